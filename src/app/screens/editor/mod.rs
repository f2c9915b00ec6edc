//! The editor: one creature, large and alive, and panels that change it.

mod controls;
mod export;
mod extras;
mod hairstyles;
mod pages;
mod preview;
mod topics;
mod variations;

use self::export::Exporter;
use self::pages::Page;
use self::preview::Preview;
use self::topics::Topic;
use self::variations::Variations;
use super::Room;
use crate::Result;
use crate::app::platform::fresh_seed;
use crate::app::session::{Errand, Session, Tab};
use crate::app::ui::{Button, Entry, GAP, Icon, Key, ROW, Rect, Role, Signal, Style, Tone, Ui};
use crate::compose::Acting;
use crate::geometry::{Frame, Vec2, curve, vec2};
use crate::keyword::capitalised;
use crate::medium::{Outline, Pencil};
use crate::motion::Pose;
use crate::recipe::Recipe;

/// The widths of the two panels, and of the least screen that has room for both.
const PANELS_PX: [f32; 2] = [350.0, 500.0];
const TWO_PANELS_PX: f32 = 1350.0;
/// No narrower screen has the panel beside the creature, however low a keyboard leaves it.
const SIDE_BY_SIDE_PX: f32 = 470.0;
/// How near a tap has to come to a thin part, such as a brow.
const SLACK_PX: f32 = 5.0;
/// On a screen that a keyboard has left no taller than this, the creature makes way for the field.
const CRAMPED_PX: f32 = 480.0;
const PANEL: &str = "controls";
const MORE: &str = "More like this";
const NAME: &str = "Name it";

pub(crate) struct Editor {
    pub(crate) preview: Option<Preview>,
    page: Page,
    /// The topic whose controls show.
    pub(crate) topic: Option<&'static Topic>,
    /// The same for the extras.
    extra: usize,
    pub(crate) acting: Acting,
    /// Who wears the choices in their pictures. It catches up with the work when a drag ends.
    model: Option<Recipe>,
    exporter: Exporter,
    exporting: bool,
    variations: Option<Variations>,
}

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Return,
    Regenerate,
    Adopt,
    Open,
    Save,
    Export,
}

impl Editor {
    pub(crate) fn new(acting: Acting) -> Self {
        Self {
            preview: None,
            page: Page::Face,
            topic: None,
            extra: 0,
            acting,
            model: None,
            exporter: Exporter::default(),
            exporting: false,
            variations: None,
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, Room { mut area, spare }: Room, session: &mut Session) {
        match session.errand.take() {
            Some(Errand::PlaceExtra) => {
                self.page = Page::Wear;
                self.extra = usize::MAX;
                self.choose(ui, None);
            }
            Some(Errand::ExportAvatar) => {
                self.exporter.choose_avatar();
                self.exporting = true;
            }
            None => {}
        }
        self.topic = self.topic.filter(|topic| topic.suits(&session.work().creature));
        ui.beneath(self.exporting || self.variations.is_some(), |ui| {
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
            let is_typing_in_panel =
                ui.focused().is_some_and(|field| field.role == Role::Field && field.name != NAME);
            let main = if area.size.x > area.size.y * 0.9 && area.size.x > SIDE_BY_SIDE_PX {
                area.cut_right(PANELS_PX[1].min(area.size.x * 0.55))
            } else if is_typing_in_panel && ui.canvas.screen().size.y < CRAMPED_PX {
                area.cut_bottom(area.size.y)
            } else {
                area.cut_bottom((area.size.y * 0.58).min(430.0_f32.max(area.size.y * 0.5)))
            };
            if !area.is_empty() {
                let row = area.cut_top(ROW);
                let shown = self.stand(ui, area, session);
                session.check(shown);
                self.naming_row(ui, row, session);
                session.audio.show_microphone(ui, area);
            }
            if let Some(side) = side {
                ui.panel(side, Tone::Panel);
                ui.scroll(side.shrunk(0.0, 3.0), "side", |ui, flow| {
                    self.fill(Page::Who, ui, flow, session);
                    self.fill(Page::Pose, ui, flow, session);
                });
            }
            let is_tabbed = |page: &Page| {
                page.suits(&session.work().creature)
                    && (side.is_none() || !matches!(page, Page::Who | Page::Pose))
            };
            let pages: Vec<_> = Page::ALL.iter().copied().filter(is_tabbed).collect();
            self.panel(ui, main, &pages, session);
        });
        self.exporting = self.exporting && self.exporter.sheet(ui, self.acting, session);
        self.variations = self.variations.take().and_then(|variations| variations.sheet(ui, session));
    }

    /// Over the creature: its name, the way to others like it, and the microphone.
    fn naming_row(&mut self, ui: &mut Ui, row: Rect, session: &mut Session) {
        let mut row = row.middle(row.size.min(vec2(480.0, ROW)));
        let [talk, _, more, _] = [ROW, GAP, 132.0, GAP].map(|width| row.cut_right(width));
        let name = session.work().creature.name().unwrap_or_default();
        let entry = ui.field(row, NAME, name, Style::BODY.sized(15));
        if matches!(entry, Some(Entry::Entered(_))) {
            // That puts a phone's keyboard away.
            ui.set_focus(Some(MORE));
        }
        if let Some(typed) = entry.and_then(Entry::finished) {
            let typed = typed.trim();
            session.attempt(|work| {
                let creature = work.creature.clone();
                work.edit(if typed.is_empty() { creature.named(None) } else { creature.with_name(typed)? });
                Ok(())
            });
            session.warn_of_boxes(typed);
        }
        if ui.button(more, Button::new(MORE)) || ui.letter('v') {
            self.variations = Some(Variations::of(&session.work().creature));
        }
        if ui.button(talk, session.audio.talk_button()) || ui.letter('t') {
            session.toggle_talk();
        }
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
            (Tool::Regenerate, Button::new("New").named("Regenerate").marked(Some(Icon::Dice))),
            (Tool::Adopt, Button::new("Adopt").icon(Icon::Paw)),
            (Tool::Open, Button::new("Open").icon(Icon::Folder)),
            (Tool::Save, Button::new("Save").icon(Icon::Save).lead(work.creature_needs_draft())),
            (Tool::Export, Button::new("Export").icon(Icon::Picture)),
        ];
        let keys = [
            ('r', Tool::Regenerate),
            ('a', Tool::Adopt),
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
            Some(Tool::Adopt) => session.adopt(session.work().creature.clone()),
            Some(Tool::Open) => session.browse(),
            Some(Tool::Save) => session.save(Tab::Editor),
            Some(Tool::Export) => self.exporting = true,
            None => {}
        }
        if self.topic.is_some() && ui.key(Key::Escape) {
            self.go_back_to_list(ui);
        }
    }

    fn go_back_to_list(&mut self, ui: &mut Ui) {
        ui.set_focus(self.topic.map(|topic| &*topic.name));
        self.choose(ui, None);
    }

    fn choose(&mut self, ui: &mut Ui, topic: Option<&'static Topic>) {
        self.topic = topic;
        self.page = topic.map_or(self.page, |topic| topic.page);
        ui.rewind(PANEL);
    }

    /// The panel that shows one of some pages, under their tabs. On a small one, a topic's heading takes their place.
    fn panel(&mut self, ui: &mut Ui, mut rect: Rect, pages: &[Page], session: &mut Session) {
        ui.panel(rect, Tone::Panel);
        let names: Vec<_> = pages.iter().map(|page| capitalised(&page.to_string())).collect();
        let page = if pages.contains(&self.page) { self.page } else { Page::Face };
        let tabs: Vec<_> = pages
            .iter()
            .zip(&names)
            .map(|(&each, name)| (each, Button::new(name).chosen(each == page)))
            .collect();
        let row = rect.cut_top(ROW + 16.0).shrunk(if ui.is_narrow() { 8.0 } else { 14.0 }, 8.0);
        if let Some(topic) = self.topic.filter(|_| !is_roomy(ui)) {
            self.heading(ui, row, topic, session);
        } else if let Some(page) = ui.buttons(row, &tabs) {
            self.page = page;
            self.topic = None;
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
            self.choose(ui, part.and_then(Topic::of_part));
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
        let is_idle = self.acting.pose.is_none_or(|pose| pose == Pose::Idle);
        preview.is_close =
            is_idle && !is_roomy(ui) && self.topic.is_some_and(|topic| topic.page == Page::Face);
        preview.advance(recipe, size, ui.seconds, ui.is_dragging())?;
        ui.canvas.framed(&preview.scene, area);
        let at_rest = is_idle && !preview.is_close;
        if let Some(pixels) =
            self.topic.filter(|_| at_rest).and_then(|topic| preview.part_pixels(topic.part?))
        {
            brackets(ui, ui.canvas.rect_in(area, pixels).shrunk(-8.0, -8.0));
        }
        Ok(())
    }
}

/// Whether a panel can hold the pictures of a page's topics as well as the controls of one.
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
