//! The app's sound: what is playing, whether it is muted, and the microphone.

use super::notice::Notice;
use super::platform::{Fault, Speaker, local_hour};
use super::ui::{Button, GAP, Icon, ROW, Rect, Style, Tone, Ui};
use crate::geometry::{Vec2, vec2};
use crate::recipe::Recipe;
use crate::sound::{Channel, Cue, Order, Sound, Status, Talk};

/// The name of the microphone's button.
const TALK: &str = "Talk back";

/// The hours of the day tune.
const DAYTIME: std::ops::Range<f32> = 6.5..19.5;

#[derive(Default)]
pub(super) struct Audio {
    /// There is none until a window connects one, or once it has failed.
    pub(super) speaker: Option<Box<dyn Speaker>>,
    muted: bool,
    pub(super) music: bool,
    /// Whether the user has asked for the microphone.
    listening: bool,
    /// The endless sounds that are playing, and those that this frame has asked for.
    held: Vec<Sound>,
    wanted: Vec<Cue>,
    takes: u64,
    status: Status,
}

impl Audio {
    pub(super) fn new(muted: bool) -> Self {
        Self { muted, ..Self::default() }
    }

    fn send(&mut self, order: Order) {
        if let Some(speaker) = &mut self.speaker {
            speaker.send(order);
        }
    }

    pub(super) fn play(&mut self, sound: Sound, who: &Recipe) {
        self.takes += 1;
        if !self.muted {
            self.send(Order::Play(Cue::new(sound, who, self.takes)));
        }
    }

    /// Has a creature answer in its own voice.
    pub(super) fn greet(&mut self, who: &Recipe) {
        self.play(Sound::call_of(who), who);
    }

    /// Plays an endless sound for as long as every frame asks for it.
    pub(super) fn hold(&mut self, sound: Sound, who: &Recipe) {
        if self.wanted.iter().all(|cue| cue.sound.channel() != sound.channel()) {
            self.wanted.push(Cue::new(sound, who, self.takes));
        }
    }

    /// Keeps the music box going, if it is on, with the tune for an hour or else for the present one.
    pub(super) fn wind_music_box(&mut self, hour: Option<f32>, who: &Recipe) {
        if self.music {
            let day = DAYTIME.contains(&hour.unwrap_or_else(local_hour));
            self.hold(if day { Sound::MusicDay } else { Sound::MusicNight }, who);
        }
    }

    pub(super) fn toggle_music(&mut self) {
        (self.music, self.muted) = (!self.music || self.muted, false);
    }

    /// How far open the mouth of whoever last spoke is.
    pub(super) fn loudness(&self) -> f32 {
        self.status.loudness
    }

    pub(super) fn mute_button(&self) -> Button<'static> {
        Button::sign("Mute", if self.muted { Icon::Muted } else { Icon::Speaker }).chosen(self.muted)
    }

    pub(super) fn talk_button(&self) -> Button<'static> {
        Button::sign(TALK, Icon::Microphone).chosen(self.listening)
    }

    pub(super) fn is_muted(&self) -> bool {
        self.muted
    }

    pub(super) fn toggle_mute(&mut self) {
        self.muted = !self.muted;
        if self.muted {
            self.listen(false);
            for &channel in Channel::ALL {
                self.send(Order::Stop(channel));
            }
        }
    }

    pub(super) fn is_listening(&self) -> bool {
        self.listening
    }

    pub(super) fn listen(&mut self, on: bool) {
        self.muted &= !on;
        let on = on && self.speaker.is_some();
        if std::mem::replace(&mut self.listening, on) != on {
            self.send(Order::Listen(on));
        }
    }

    /// Shows at the top of an area that the microphone is open.
    pub(super) fn show_microphone(&self, ui: &mut Ui, area: Rect) {
        let words = match self.status.talk {
            _ if !self.listening => return,
            None => "Asking for the microphone",
            Some(Talk::Listening) => "Microphone on: say something",
            Some(Talk::Hearing) => "Microphone on: listening",
            Some(Talk::Speaking) => "Microphone on: my turn!",
        };
        let size = vec2(ui.text_width(words, Style::BODY) + ROW + 2.0 * GAP, ROW);
        let mut slip = Rect::new(vec2(area.center().x - size.x / 2.0, area.at.y + GAP), size);
        ui.slip(slip, Tone::Trouble);
        ui.icon(slip.cut_left(ROW).middle(Vec2::splat(20.0)), Icon::Microphone, Tone::Accent);
        ui.label(slip, words, Style::BODY);
    }

    /// Starts and stops the endless sounds, and returns anything that the user has to be told.
    /// The microphone is open only while its button can be pressed.
    pub(super) fn end_frame(&mut self, ui: &Ui) -> Option<Notice> {
        if ui.targets.iter().all(|target| target.name != TALK) {
            self.listen(false);
        }
        // An open microphone would have to shout over them.
        let wanted: Vec<_> = self.wanted.drain(..).filter(|_| !self.muted && !self.listening).collect();
        let held = std::mem::replace(&mut self.held, wanted.iter().map(|cue| cue.sound).collect());
        for old in held.iter().filter(|&&old| wanted.iter().all(|cue| cue.sound != old)) {
            self.send(Order::Stop(old.channel()));
        }
        for cue in wanted.into_iter().filter(|cue| !held.contains(&cue.sound)) {
            self.send(Order::Play(cue));
        }

        let (status, fault) = self.speaker.as_mut()?.poll();
        self.status = status;
        let fault = fault?;
        self.listen(false);
        match fault {
            Fault::NoOutput(reason) => {
                (self.speaker, self.status) = (None, Status::default());
                Some(Notice::plain(format!("There will be no sound: {reason}.")))
            }
            Fault::NoMicrophone(reason) => Some(Notice::refusal(format!("It cannot hear you: {reason}."))),
            Fault::Interrupted => None,
        }
    }
}
