//! A scrolling page of figures, drawn live.

use super::Room;
use crate::app::platform::{TYPESETTER, fresh_seed};
use crate::app::session::Session;
use crate::app::ui::{Button, Flow, Icon, Style, Ui};
use crate::compose::{Figure, figures};

const PAGE_PX: f32 = 1120.0;
/// The longest line of prose that is easy to read.
const PROSE_PX: f32 = 760.0;
const BOIL_HZ: f64 = 2.0;
const LABEL_PX: f32 = 20.0;
/// The room that is kept on each side of a caption.
const MARGIN_PX: f32 = 4.0;

const PREFACE: &str = "There are no pictures in this program, only rules for making triangles look as if a hand \
    had drawn them. Each figure below is being drawn now, by the same code that draws the creatures.";

pub(crate) struct How {
    /// There are none until they are first shown.
    figures: Vec<Figure>,
    /// The seed that everything is drawn with.
    pub(crate) hand: u64,
    seconds: f64,
}

impl How {
    pub(crate) fn new(hand: u64) -> Self {
        Self { figures: Vec::new(), hand, seconds: 0.0 }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, Room { mut area, spare }: Room, session: &mut Session) {
        if self.figures.is_empty() {
            self.figures = figures(TYPESETTER);
        }
        let tools = [
            (true, Button::new("Again").marked(Some(Icon::Dice)).lead(true)),
            (false, Button::new("Boil").marked(Some(Icon::Boil)).chosen(session.boil)),
        ];
        let again = ui.tools(spare, &mut area, &tools);
        if again == Some(true) || ui.letter('r') {
            self.hand = fresh_seed();
        }
        session.boil ^= again == Some(false) || ui.letter('i');
        self.seconds += f64::from(ui.seconds);
        ui.canvas.boil = if session.boil { (self.seconds * BOIL_HZ) as usize } else { 0 };
        ui.scroll(area, "page", |ui, flow| {
            flow.narrow_to(PAGE_PX);
            flow.skip(if ui.is_narrow() { 6.0 } else { 24.0 });
            ui.label(flow.row(50.0), "How it is drawn", Style::TITLE.sized(32));
            prose(ui, flow, PREFACE);
            for figure in &self.figures {
                self.figure(ui, flow, figure);
            }
            flow.skip(30.0);
        });
    }

    fn figure(&self, ui: &mut Ui, flow: &mut Flow, figure: &Figure) {
        flow.skip(30.0);
        ui.label(flow.row(32.0), figure.title, Style::TITLE);
        prose(ui, flow, figure.words);
        let width = flow.share(figure.columns[usize::from(ui.is_narrow())]);
        let scale = width / figure.plate.x;
        for (row_index, row) in figure.rows.iter().enumerate() {
            if let Some(heading) = &row.heading {
                ui.heading(flow, heading);
            }
            let captions: Vec<_> = row.plates.iter().map(|plate| caption(ui, &plate.label, width)).collect();
            let depth = LABEL_PX * captions.iter().map(Vec::len).max().unwrap_or(0) as f32;
            for (index, (plate, lines)) in row.plates.iter().zip(captions).enumerate() {
                let mut rect = flow.place(width, figure.plate.y * scale + depth);
                let mut under = rect.cut_bottom(depth).shrunk(MARGIN_PX, 0.0);
                for line in lines {
                    ui.label(under.cut_top(LABEL_PX), line, Style::SMALL.centred());
                }
                ui.canvas.boiling_piece(
                    (figure.title, row_index, index, self.hand),
                    rect,
                    true,
                    |sketch, bounds| {
                        sketch.zoomed(bounds.center(), scale, |sketch| (plate.draw)(sketch, self.hand));
                    },
                );
            }
        }
    }
}

/// The lines of a label under a plate. One word is shrunk to fit rather than broken.
fn caption<'a>(ui: &mut Ui, label: &'a str, width: f32) -> Vec<&'a str> {
    match label.split(' ').count() {
        _ if label.is_empty() => Vec::new(),
        1 => vec![label],
        _ => ui.wrapped(label, width - 2.0 * MARGIN_PX, Style::SMALL),
    }
}

fn prose(ui: &mut Ui, flow: &mut Flow, text: &str) {
    let width = flow.width;
    flow.skip(0.0);
    flow.width = width.min(PROSE_PX);
    ui.paragraph(flow, text, if ui.is_narrow() { Style::BODY } else { Style::BODY.sized(14) });
    flow.width = width;
    flow.skip(6.0);
}
