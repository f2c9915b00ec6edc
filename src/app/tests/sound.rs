use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use super::*;
use crate::app::platform::{Fault, Speaker};
use crate::sound::{Console, Mixer, Order, Sound, Status};

const RATE: usize = 12_000;

/// A real mixer with no device, which runs for a twentieth of a second in each frame.
pub(super) struct Booth {
    mixer: (Console, Mixer),
    status: Arc<AtomicU32>,
    pub(super) played: Vec<Sound>,
    pub(super) listening: bool,
    pub(super) said: std::vec::IntoIter<f32>,
    peak: f32,
    fault: Option<Fault>,
}

impl Speaker for Rc<RefCell<Booth>> {
    fn send(&mut self, order: Order) {
        let booth = &mut *self.borrow_mut();
        match order {
            Order::Play(cue) => booth.played.push(cue.sound),
            Order::Listen(on) => booth.listening = on,
            Order::Stop(_) => {}
        }
        booth.mixer.0.obey(Order::from_numbers(order.to_numbers()).unwrap());
    }

    fn poll(&mut self) -> (Status, Option<Fault>) {
        let (booth, mut out) = (&mut *self.borrow_mut(), [0.0; RATE / 20]);
        booth.mixer.1.hear(out.iter().map(|_| booth.said.next().unwrap_or(0.0)));
        booth.mixer.1.fill(&mut out);
        booth.peak = out.into_iter().fold(0.0, f32::max);
        (Status::from_bits(booth.status.load(Ordering::Relaxed)), booth.fault.take())
    }
}

impl User {
    pub(super) fn wired(&mut self) -> Rc<RefCell<Booth>> {
        let status = Arc::<AtomicU32>::default();
        let (played, listening, said, peak, fault) = Default::default();
        let mixer = Console::new(RATE as u32, status.clone());
        let booth = Rc::new(RefCell::new(Booth { mixer, status, played, listening, said, peak, fault }));
        self.app.connect(booth.clone());
        booth
    }

    /// The face of the editor's creature in each of some frames.
    fn faces(&mut self, frames: usize) -> Vec<crate::parts::Face> {
        (0..frames)
            .map(|_| self.wait(0.05).app.screens.editor.preview.as_ref().unwrap().animator.state().face)
            .collect()
    }
}

#[test]
fn a_creature_answers_on_every_screen_unless_it_is_muted() {
    let mut user = User::new(Tab::Board, DESKTOP);
    let booth = user.wired();
    user.wait(0.5);
    assert_eq!(booth.borrow().played, []);
    user.pick(0, 1).pick(0, 2);
    assert_eq!(booth.take_played(), [Sound::Meow, Sound::Bark]);

    user.press("Editor").wait(1.0);
    assert!(user.faces(5).iter().all(|face| face.gape.is_none()));
    user.press("creature");
    assert_eq!(booth.take_played(), [Sound::call_of(&user.creature())]);
    assert!(user.faces(8).iter().any(|face| face.gape.is_some()));
    user.open("voice").press("voice.call=chirp").wait(0.1);
    assert_eq!(booth.take_played(), [Sound::Chirp]);

    user.press("Card").enter("Type a name", "Ada").press("creature");
    assert_eq!(booth.take_played(), [Sound::call_of(&Recipe::from_name("Ada").unwrap())]);
    user.type_in("m").press("creature").wait(0.1);
    assert_eq!((booth.take_played(), booth.borrow().peak), (vec![], 0.0));
    user.press("Mute").press("creature");
    assert_eq!(booth.take_played().len(), 1);
}

#[test]
fn music_plays_only_while_it_is_asked_for() {
    let mut user = User::new(Tab::Board, PHONE);
    let booth = user.wired();
    let sounding = |user: &mut User| (user.wait(0.5), booth.borrow().peak > 1e-3).1;
    assert!(!sounding(&mut user));
    assert!(sounding(user.press("Music")) && sounding(user.press("How")));
    assert!(!sounding(user.press("Mute")) && sounding(user.press("Mute")));
    assert!(!sounding(user.press("Board").press("Music")));
}

#[test]
fn the_microphone_is_open_only_where_it_shows() {
    let mut user = User::new(Tab::Editor, DESKTOP);
    let booth = user.wired();
    assert!(!booth.borrow().listening);
    user.press("Talk back").wait(0.3);
    booth.borrow_mut().said =
        Sound::Babble.samples(&user.creature(), RATE as u32, Some(1.0)).unwrap().into_iter();
    assert!(user.faces(20).iter().all(|face| face.gape.is_none()));
    assert!(user.faces(30).iter().any(|face| face.gape.is_some()));
    for way_out in ["Talk back", "Mute", "How"] {
        assert!(booth.borrow().listening);
        user.press(way_out);
        assert!(!booth.borrow().listening, "{way_out}");
        user.press("Editor").press("Talk back");
    }
}

#[test]
fn the_microphone_closes_whenever_its_button_goes() {
    let mut user = User::with_pet(PHONE);
    let booth = user.wired();
    let mut other = user.beside(Tab::Pet);
    assert!(user.press("Talk back").app.session.audio.is_listening());
    user.press("Menu").wait(0.1).press("Rename");
    assert!(!booth.borrow().listening);

    assert!(user.press("Cancel").press("Talk back").app.session.audio.is_listening());
    other.new_egg();
    user.look_at_save();
    assert!(!booth.borrow().listening);
}

#[test]
fn mute_is_remembered() {
    let mut user = User::new(Tab::How, PHONE);
    user.press("Mute");
    let mut user = user.restart(Tab::How);
    assert!(user.app.session.audio.is_muted());
    user.press("Mute");
    assert!(!user.restart(Tab::How).app.session.audio.is_muted());
}

#[test]
fn a_missing_device_is_reported_once() {
    let mut user = User::new(Tab::Editor, DESKTOP);
    let booth = user.wired();
    booth.borrow_mut().fault = Some(Fault::NoMicrophone("it was refused".into()));
    assert_eq!(user.press("Talk back").notice(), "It cannot hear you: it was refused.");
    assert!(!booth.borrow().listening);
    assert_eq!(user.press("Talk back").notice(), "");
    booth.borrow_mut().fault = Some(Fault::NoOutput("no device".into()));
    assert_eq!(user.wait(0.1).notice(), "There will be no sound: no device.");
    assert_eq!(
        (user.press("Dismiss").press("creature").wait(0.2).notice(), booth.take_played()),
        ("", vec![])
    );
}

pub(super) trait Played {
    fn take_played(&self) -> Vec<Sound>;
}

impl Played for RefCell<Booth> {
    fn take_played(&self) -> Vec<Sound> {
        std::mem::take(&mut self.borrow_mut().played)
    }
}
