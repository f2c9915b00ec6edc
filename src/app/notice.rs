//! A message that lies over the screen for a while, clear of the widgets.

use std::path::PathBuf;

use super::deferred;
use super::session::Session;
use super::ui::{Button, GAP, Icon, ROW, Rect, Style, Tone, Ui, span};
use crate::Result;
use crate::geometry::{Vec2, vec2};
use crate::keyword::is_invisible;

/// The widths that its words may be set in. The second fits beside a panel.
const TEXT_WIDTHS_PX: [f32; 2] = [680.0, 250.0];

pub(super) struct Notice {
    pub(super) text: String,
    tone: Tone,
    seconds_left: f32,
    about: About,
    /// Where it is, and the area that it was put in.
    pub(super) placed: Option<(Rect, Rect)>,
}

#[derive(PartialEq)]
enum About {
    Anything,
    /// Something that was typed or chosen, which the next thing may put right.
    Refusal,
    Draft(PathBuf),
    /// A draft's key, and what it held.
    Deleted(PathBuf, Vec<u8>),
    Fonts,
    Export,
}

#[derive(Clone, Copy)]
enum Answer {
    Accept,
    Discard,
    Dismiss,
}

impl Notice {
    pub(super) fn plain(text: String) -> Self {
        // It may quote a file, which must not be able to steer a terminal.
        let text = text
            .chars()
            .map(|c| if c.is_control() { ' ' } else { c })
            .filter(|&c| !is_invisible(c) || c == '\u{200d}')
            .collect::<String>();
        // Long enough to be read.
        let seconds_left = (text.chars().count() as f32 / 10.0).clamp(4.0, 15.0);
        Self { text, tone: Tone::Card, seconds_left, about: About::Anything, placed: None }
    }

    pub(super) fn trouble(text: String) -> Self {
        Self { tone: Tone::Trouble, seconds_left: 15.0, ..Self::plain(text) }
    }

    pub(super) fn refusal(text: String) -> Self {
        Self { about: About::Refusal, ..Self::trouble(text) }
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub(super) fn retry(text: String) -> Self {
        Self { seconds_left: f32::INFINITY, about: About::Fonts, ..Self::trouble(text) }
    }

    /// It stays until the export ends.
    pub(super) fn progress(text: String) -> Self {
        Self { seconds_left: f32::INFINITY, about: About::Export, ..Self::plain(text) }
    }

    pub(super) fn offer(draft: PathBuf) -> Self {
        let text = "There is unsaved work from before.".to_owned();
        Self { seconds_left: 20.0, about: About::Draft(draft), ..Self::plain(text) }
    }

    /// Both at once, unless this one has a button of its own.
    pub(super) fn followed_by(self, next: Self) -> Self {
        if !matches!(self.about, About::Anything | About::Refusal) || self.text.contains(&next.text) {
            return next;
        }
        let text = format!("{}. {}", self.text.trim_end_matches('.'), next.text);
        let is_worse = next.tone == Tone::Trouble && self.tone != Tone::Trouble;
        Self { text, seconds_left: 15.0, ..if is_worse { next } else { self } }
    }

    /// Whether it will go by itself.
    pub(super) fn is_passing(&self) -> bool {
        self.seconds_left.is_finite()
    }

    pub(super) fn is_refusal(&self) -> bool {
        self.about == About::Refusal
    }

    pub(super) fn is_about_fonts(&self) -> bool {
        self.about == About::Fonts
    }

    pub(super) fn is_progress(&self) -> bool {
        self.about == About::Export
    }

    fn buttons(&self) -> Vec<(Answer, Button<'static>)> {
        let accept = |label| (Answer::Accept, Button::new(label).lead(true));
        let dismiss = (Answer::Dismiss, Button::sign("Dismiss", Icon::Close));
        match self.about {
            About::Draft(_) => vec![accept("Restore"), (Answer::Discard, Button::new("Discard")), dismiss],
            About::Deleted(..) => vec![accept("Put back"), dismiss],
            About::Fonts => vec![accept("Try again"), dismiss],
            About::Export => vec![(Answer::Discard, Button::new("Cancel").named("Cancel the export"))],
            About::Anything | About::Refusal => vec![dismiss],
        }
    }

    /// Its size in an area with its words at most so wide, and so much room `beside` them.
    fn size(&self, ui: &mut Ui, area: Rect, widest: f32, beside: f32) -> Vec2 {
        let room = (area.size.x - 2.0 * GAP - beside).min(widest);
        let width = (ui.text_width(&self.text, Style::BODY) + 4.0).min(room).max(40.0).floor();
        let height = ui.wrapped(&self.text, width, Style::BODY).len() as f32 * Style::BODY.line_height();
        vec2(width + beside, height.max(ROW) + 3.0 * GAP)
    }
}

/// Shows the notice, if there is one, in an area. A tap on anything but its buttons goes through it.
pub(super) fn show(ui: &mut Ui, area: Rect, session: &mut Session) {
    let Some(notice) = &mut session.notice else { return };
    notice.seconds_left -= ui.seconds;
    let buttons = notice.buttons();
    let buttons_width = span(&ui.button_widths(&buttons));
    let beside = (buttons_width + 6.0 * GAP).ceil();
    let sizes = TEXT_WIDTHS_PX.map(|widest| notice.size(ui, area, widest, beside));
    let before = notice.placed.filter(|&(rect, within)| within == area && sizes.contains(&rect.size));
    let rect = ui.clear_place(area.shrunk(GAP, GAP), &sizes, before.map(|(rect, _)| rect));
    notice.placed = Some((rect, area));

    ui.slip(rect, notice.tone);
    let mut room = rect.shrunk(1.5 * GAP, 0.0);
    let answer = ui.buttons(room.cut_right(buttons_width).middle(vec2(buttons_width, ROW)), &buttons);
    let width = rect.size.x - beside;
    let lines = ui.wrapped(&notice.text, width, Style::BODY);
    let mut words = room.middle(vec2(width, lines.len() as f32 * Style::BODY.line_height()));
    for line in lines {
        ui.label(words.cut_top(Style::BODY.line_height()), line, Style::BODY);
    }
    if answer.is_some() || notice.seconds_left < 0.0 {
        let about = std::mem::replace(&mut notice.about, About::Anything);
        session.notice = None;
        let done = act(answer.unwrap_or(Answer::Dismiss), about, session);
        session.check(done);
    }
}

fn act(answer: Answer, about: About, session: &mut Session) -> Result<()> {
    match (answer, about) {
        (Answer::Accept, About::Draft(key)) => deferred::restore_draft(session, &key),
        (Answer::Discard, About::Draft(key)) => {
            let bytes = session.data.take_draft(&key)?;
            let deleted = Notice::plain("That work has been deleted.".to_owned());
            session.say(Notice { seconds_left: 15.0, about: About::Deleted(key, bytes), ..deleted });
        }
        (Answer::Accept, About::Deleted(key, bytes)) => {
            session.data.write_draft(&key, &bytes, &session.drafts_in_use())?;
            session.notice = Some(Notice::offer(key));
        }
        (Answer::Accept, About::Fonts) => session.retry_fonts(),
        (Answer::Discard, About::Export) => session.export = None,
        _ => {}
    }
    Ok(())
}
