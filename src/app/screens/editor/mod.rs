//! The editor: one creature, large and alive, and panels that change it.

mod controls;
mod export;
mod extras;
mod pages;
mod preview;

use self::preview::Preview;

use self::export::Exporter;
use self::pages::{Page, chip_name};
use super::Room;
use crate::Result;
use crate::app::platform::fresh_seed;
use crate::app::session::{Session, Tab};
use crate::app::ui::{Button, GAP, Icon, Key, ROW, Rect, Role, Signal, Tone, Ui};
use crate::compose::Acting;
use crate::geometry::{Frame, Vec2, curve};
use crate::keyword::capitalised;
use crate::medium::{Outline, Pencil};
use crate::motion::Pose;
use crate::parts::parts;
use crate::recipe::Recipe;

/// The widths of the two panels, and of the least screen that has room for both.
const PANELS_PX: [f32; 2] = [350.0, 500.0];
const TWO_PANELS_PX: f32 = 1350.0;
/// How near a tap has to come to a thin part, such as a brow.
const SLACK_PX: f32 = 5.0;
const PANEL: &str = "controls";

pub(crate) struct Editor {
    pub(crate) preview: Option<Preview>,
    page: Page,
    /// The part whose controls show.
    pub(crate) part: Option<usize>,
    /// The same for the extras.
    extra: usize,
    pub(crate) acting: Acting,
    /// Who wears the choices in their pictures. It catches up with the work when a drag ends.
    model: Option<Recipe>,
    exporter: Exporter,
    exporting: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Return,
    Regenerate,
    Talk,
    Open,
    Save,
    Export,
}

impl Editor {
    /// Where there is room for both the list and a part's controls, it begins on the eyes.
    pub(crate) fn new(ui: &Ui, acting: Acting) -> Self {
        let part = parts().iter().position(|part| part.id == "eyes").filter(|_| is_roomy(ui));
        Self {
            preview: None,
            page: Page::Parts,
            part,
            extra: 0,
            acting,
            model: None,
            exporter: Exporter::default(),
            exporting: false,
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, Room { mut area, spare }: Room, session: &mut Session) {
        if std::mem::take(&mut session.has_new_extra) {
            self.page = Page::Extras;
            self.extra = usize::MAX;
            ui.rewind(PANEL);
        }
        ui.beneath(self.exporting, |ui| {
            self.tools(ui, spare, &mut area, session);
            if !ui.is_dragging() && self.model.as_ref() != Some(&session.work().creature) {
                let new = session.work().creature.clone();
                // It tries out a voice that has just been changed.
                if self.model.take().is_some_and(|old| old.seed() == new.seed() && old.sounds_unlike(&new)) {
                    session.audio.greet(&new);
                }
                self.model = Some(new);
            }
            let mut area = area.shrunk(GAP, 0.0);
            area.cut_bottom(if area.end().y < ui.canvas.screen().end().y { 0.0 } else { GAP });
            let side = (area.size.x >= TWO_PANELS_PX).then(|| area.cut_left(PANELS_PX[0]));
            let main = match area.size.x > area.size.y * 0.9 {
                true => area.cut_right(PANELS_PX[1].min(area.size.x * 0.55)),
                false => area.cut_bottom(area.size.y * 0.6),
            };
            let shown = self.stand(ui, area, session);
            session.check(shown);
            session.audio.show_microphone(ui, area);
            if let Some(side) = side {
                ui.panel(side, Tone::Panel);
                ui.scroll(side.shrunk(0.0, 3.0), "side", |ui, flow| {
                    self.fill(Page::Kind, ui, flow, session);
                    self.fill(Page::Moves, ui, flow, session);
                });
            }
            self.panel(ui, main, &Page::ALL[..if side.is_some() { 3 } else { 5 }], session);
        });
        self.exporting = self.exporting && self.exporter.sheet(ui, self.acting, session);
    }

    fn tools(&mut self, ui: &mut Ui, spare: Rect, area: &mut Rect, session: &mut Session) {
        let work = session.work();
        let tools = [
            (
                Tool::Return,
                Button::new(if ui.is_narrow() { "Back" } else { "Back to its cell" })
                    .named("Back to its cell")
                    .icon(Icon::Back)
                    .lead(true),
            ),
            (Tool::Regenerate, Button::new("Regenerate").icon(Icon::Dice).lead(work.cell.is_none())),
            (Tool::Talk, session.audio.talk_button()),
            (Tool::Open, Button::new("Open").icon(Icon::Folder)),
            (Tool::Save, Button::new("Save").icon(Icon::Save).lead(work.creature_needs_draft())),
            (Tool::Export, Button::new("Export").icon(Icon::Picture)),
        ];
        let keys = [
            ('r', Tool::Regenerate),
            ('t', Tool::Talk),
            ('o', Tool::Open),
            ('s', Tool::Save),
            ('p', Tool::Export),
        ];
        let keyed = keys
            .into_iter()
            .find(|&(letter, tool)| ui.letter(letter) || tool == Tool::Save && ui.key(Key::Command('s')));
        match ui
            .tools(spare, area, &tools[usize::from(work.cell.is_none())..])
            .or(keyed.map(|(_, tool)| tool))
        {
            Some(Tool::Return) => session.tab = Tab::Board,
            Some(Tool::Regenerate) => session.change(|work| work.edit(work.creature.renewed(fresh_seed()))),
            Some(Tool::Talk) => session.toggle_talk(),
            Some(Tool::Open) => session.browse(),
            Some(Tool::Save) => session.save(Tab::Editor),
            Some(Tool::Export) => self.exporting = true,
            None => {}
        }
        if self.part.is_some() && ui.key(Key::Escape) {
            self.go_back_to_list(ui);
        }
    }

    fn go_back_to_list(&mut self, ui: &mut Ui) {
        ui.set_focus(self.part.map(chip_name).as_deref());
        self.choose(ui, None);
    }

    fn choose(&mut self, ui: &mut Ui, part: Option<usize>) {
        (self.part, self.page) = (part, Page::Parts);
        ui.rewind(PANEL);
    }

    /// The panel that shows one of some pages, under their tabs.
    fn panel(&mut self, ui: &mut Ui, mut rect: Rect, pages: &[Page], session: &mut Session) {
        ui.panel(rect, Tone::Panel);
        let names: Vec<_> = pages.iter().map(|page| capitalised(&page.to_string())).collect();
        let page = if pages.contains(&self.page) { self.page } else { pages[0] };
        let tabs: Vec<_> = pages
            .iter()
            .zip(&names)
            .map(|(&each, name)| (each, Button::new(name).chosen(each == page)))
            .collect();
        if let Some(page) = ui.buttons(rect.cut_top(ROW + 20.0).shrunk(14.0, 10.0), &tabs) {
            self.page = page;
            ui.rewind(PANEL);
        }
        rect.cut_bottom(3.0);
        ui.scroll(rect, PANEL, |ui, flow| self.fill(page, ui, flow, session));
    }

    /// The creature itself. A tap on it chooses a part.
    fn stand(&mut self, ui: &mut Ui, area: Rect, session: &mut Session) -> Result<()> {
        let (recipe, size) = (&session.history.now().creature, ui.canvas.pixels(area));
        if let (Some(Signal::Press(Some(point))), Some(preview)) =
            (ui.sense("creature", area, Role::Backdrop).signal, &self.preview)
        {
            let slack = ui.canvas.pixel_in(area, area.at + SLACK_PX).x;
            let part = preview.part_at(ui.canvas.pixel_in(area, point), slack);
            if part.is_some() {
                session.audio.greet(recipe);
            }
            self.choose(ui, part);
        }
        if !ui.canvas.painting {
            return Ok(());
        }
        let preview = match &mut self.preview {
            Some(preview) => preview,
            none => none.insert(Preview::new(recipe, size, self.acting)?),
        };
        preview.act(self.acting);
        preview.animator.set_loudness(session.audio.loudness());
        if let Some(point) = ui.stirring().filter(|&point| area.contains(point)) {
            preview.point_at(ui.canvas.pixel_in(area, point));
        }
        preview.advance(recipe, size, ui.seconds, ui.is_dragging())?;
        ui.canvas.inset(&preview.scene, area);
        let at_rest = self.page == Page::Parts && self.acting.pose.is_none_or(|pose| pose == Pose::Idle);
        if let Some(pixels) = self.part.filter(|_| at_rest).and_then(|part| preview.part_pixels(part)) {
            brackets(ui, ui.canvas.rect_in(area, pixels).shrunk(-8.0, -8.0));
        }
        Ok(())
    }
}

/// Whether a panel can hold the list of parts as well as one part's controls.
fn is_roomy(ui: &Ui) -> bool {
    ui.canvas.screen().size.min_element() > 760.0
}

/// A tick at each corner of a box.
fn brackets(ui: &mut Ui, rect: Rect) {
    let side = (rect.size.min_element() * 0.4).min(if ui.is_narrow() { 14.0 } else { 26.0 });
    for corner in [[0_u8, 0], [1, 0], [0, 1], [1, 1]] {
        let far = Vec2::from(corner.map(f32::from));
        ui.canvas.piece(
            ("bracket", corner),
            Rect::new(rect.at + far * (rect.size - side), Vec2::splat(side)),
            |sketch, bounds| {
                let frame = Frame::at(bounds.center()).stretched(side * (far.x - 0.5), side * (0.5 - far.y));
                // The pale line under it shows on a dark creature.
                for (width, tone) in [(0.036, Tone::Card), (0.018, Tone::Accent)] {
                    let pencil = Pencil { wander: 0.0, grit: 0.0, tip: 0.9, ..Pencil::new(width) };
                    sketch.stroke(
                        &curve![frame; v(-1, 1) v(1, 1) v(1, -1)],
                        Outline::Stroke,
                        pencil,
                        tone.color(),
                    );
                }
            },
        );
    }
}
