//! A message that lies over the screen for a while.

use std::path::PathBuf;

use super::session::Session;
use super::ui::{Button, GAP, Icon, ROW, Rect, Style, Tone, Ui, span};
use crate::geometry::vec2;
use crate::keyword::is_invisible;

const WIDEST_PX: f32 = 760.0;

pub(super) struct Notice {
    pub(super) text: String,
    tone: Tone,
    seconds_left: f32,
    offer: Option<Offer>,
}

enum Offer {
    Draft(PathBuf),
    #[cfg_attr(
        not(any(test, target_family = "wasm")),
        expect(dead_code, reason = "only a browser fetches fonts")
    )]
    Fonts,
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
            .collect();
        Self { text, tone: Tone::Card, seconds_left: 4.0, offer: None }
    }

    pub(super) fn trouble(text: String) -> Self {
        Self { tone: Tone::Trouble, seconds_left: 15.0, ..Self::plain(text) }
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub(super) fn retry(text: String) -> Self {
        Self { seconds_left: f32::INFINITY, offer: Some(Offer::Fonts), ..Self::trouble(text) }
    }

    /// Whether it will go by itself.
    pub(super) fn is_passing(&self) -> bool {
        self.seconds_left.is_finite()
    }

    pub(super) fn offer(draft: PathBuf) -> Self {
        Self {
            seconds_left: 20.0,
            offer: Some(Offer::Draft(draft)),
            ..Self::plain("There is unsaved work from before.".to_owned())
        }
    }
}

/// Shows the notice, if there is one, at the top of an area.
pub(super) fn show(ui: &mut Ui, area: Rect, session: &mut Session) {
    let Some(notice) = &mut session.notice else { return };
    notice.seconds_left -= ui.seconds;
    let accept = |label| (Answer::Accept, Button::new(label).lead(true));
    let dismiss = (Answer::Dismiss, Button::sign("Dismiss", Icon::Close));
    let buttons = match notice.offer {
        Some(Offer::Draft(_)) => &[accept("Restore"), (Answer::Discard, Button::new("Discard")), dismiss][..],
        Some(Offer::Fonts) => &[accept("Try again"), dismiss],
        None => &[dismiss],
    };
    let (widths, style) = (ui.button_widths(buttons), Style::BODY);
    let beside = span(&widths) + 6.0 * GAP;
    let width = (ui.text_width(&notice.text, style) + 4.0)
        .min((area.size.x - 2.0 * GAP).min(WIDEST_PX) - beside)
        .max(40.0);
    let lines = ui.wrapped(&notice.text, width, style);
    let text_height = lines.len() as f32 * style.line_height();
    let size = vec2(width + beside, text_height.max(ROW) + 3.0 * GAP);
    // On a phone it keeps clear of a field at the top of the screen.
    let top = if ui.is_narrow() { 64.0 } else { GAP };
    let rect = Rect::new(vec2(area.center().x - size.x / 2.0, area.at.y + top), size);
    ui.panel(rect, notice.tone);
    let mut room = rect.shrunk(1.5 * GAP, 0.0);
    let answer = ui.buttons(room.cut_right(span(&widths)).middle(vec2(span(&widths), ROW)), buttons);
    let mut words = room.middle(vec2(width, text_height));
    lines.into_iter().for_each(|line| ui.label(words.cut_top(style.line_height()), line, style));
    if answer.is_some() || notice.seconds_left < 0.0 {
        match (answer, session.notice.take().and_then(|notice| notice.offer)) {
            (Some(Answer::Accept), Some(Offer::Draft(draft))) => session.restore(&draft),
            (Some(Answer::Discard), Some(Offer::Draft(draft))) => session.storage.discard(&draft),
            (Some(Answer::Accept), Some(Offer::Fonts)) => session.storage.fetch_fonts_again(),
            _ => {}
        }
    }
}
