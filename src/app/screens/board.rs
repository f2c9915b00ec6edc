//! The live board, its tools, and the menu of whoever is picked.

use std::rc::Rc;

use super::Room;
use super::board_sheets::Sheet;
use crate::Result;
use crate::app::deferred;
use crate::app::platform::fresh_seed;
use crate::app::session::{Session, Tab, typed_seed};
use crate::app::ui::{Button, Entry, GAP, Icon, Key, ROW, Rect, Role, Signal, Tone, Ui, span};
use crate::compose::Stage;
use crate::export::Format;
use crate::geometry::{Blob, Vec2, vec2};
use crate::medium::{Density, Material, Paint};
use crate::recipe::Board;
use crate::scene::Background;
use crate::sound::Sound;

/// The name of the creatures, as a widget.
const CROWD: &str = "creatures";

#[derive(Default)]
pub(crate) struct BoardScreen {
    /// The board that is on the stage.
    staged: Option<(Rc<Board>, Stage)>,
    pub(crate) selected: Option<usize>,
    sheet: Option<Sheet>,
    /// The last seed that was typed, and how: it may have been a name.
    typed: Option<(u64, String)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::app) enum Tool {
    New,
    Choose(Sheet),
    Boil,
    Music,
    Open,
    Save,
    Picture,
}

#[derive(Clone, Copy)]
pub(in crate::app) enum Deed {
    Reroll,
    Keep,
    Save,
    Adopt,
    Edit,
}

impl BoardScreen {
    pub(crate) fn show(&mut self, ui: &mut Ui, Room { mut area, spare }: Room, session: &mut Session) {
        ui.beneath(self.sheet.is_some(), |ui| {
            let tool = tools(ui, spare, &mut area, &mut self.typed, session);
            self.selected = self.selected.filter(|&cell| cell < session.work().board.creatures().len());
            let shown = self.crowd(ui, area, session);
            session.check(shown);
            if let Some(tool) = tool {
                deferred::use_tool(self, tool, ui, session);
            }
        });
        self.sheet = self.sheet.filter(|&sheet| deferred::show_sheet(sheet, ui, session));
    }

    pub(in crate::app) fn use_tool(&mut self, tool: Tool, ui: &Ui, session: &mut Session) {
        match tool {
            Tool::New => {
                session.attempt(|work| work.roll(fresh_seed()));
                session.play(Sound::PencilScratch);
            }
            Tool::Choose(sheet) => self.sheet = Some(sheet),
            Tool::Boil => (session.boil, session.still) = (!session.boil || session.still, false),
            Tool::Music => session.audio.toggle_music(),
            Tool::Open => session.browse(),
            Tool::Save => session.save(Tab::Board),
            Tool::Picture => {
                let (stem, picture) = session.board_picture(ui.canvas.scene.size);
                session.export_picture(stem, Format::Png, None, || picture);
            }
        }
    }

    fn crowd(&mut self, ui: &mut Ui, area: Rect, session: &mut Session) -> Result<()> {
        let (board, size) = (session.work().board.clone(), ui.canvas.pixels(area));
        let response = ui.sense(CROWD, area, Role::Grid);
        // Baking waits for a frame, so that a burst of events costs no more than one.
        match &mut self.staged {
            None if ui.canvas.painting => {
                self.staged =
                    Some((board.clone(), Stage::new(&board, size, Background::Paper, session.acting)?))
            }
            Some((shown, stage))
                if ui.canvas.painting && (!Rc::ptr_eq(shown, &board) || stage.scene.size != size) =>
            {
                stage.recast(&board, size)?;
                *shown = board.clone();
            }
            _ => {}
        }
        let Some((_, stage)) = &mut self.staged else { return Ok(()) };

        let before = self.selected;
        self.selected = match response.signal.clone() {
            Some(Signal::Press(Some(point))) => {
                stage.nearest(ui.canvas.pixel_in(area, point)).filter(|&cell| before != Some(cell))
            }
            Some(Signal::Press(None)) => before.xor(Some(0)),
            Some(Signal::Key(key)) => {
                Some(before.zip(key.way()).map_or(0, |(cell, way)| beside(&board, cell, way)))
            }
            _ => before.filter(|_| !ui.key(Key::Escape)),
        }
        .filter(|&cell| cell < board.creatures().len());
        if let Some(cell) = self.selected.filter(|_| self.selected != before) {
            stage.greet(cell);
            session.audio.greet(&board.creatures()[cell]);
        }

        let cell_rect = |ui: &Ui, stage: &Stage, cell: usize| ui.canvas.rect_in(area, stage.cell(cell));
        let picked = self.selected.map(|cell| (cell, cell_rect(ui, stage, cell)));
        match picked {
            Some((_, rect)) => spotlight(ui, rect),
            None => ui.focus_ring(area.shrunk(GAP, GAP), &response),
        }
        if ui.canvas.painting {
            if let Some(point) = ui.stirring() {
                stage.point_at(ui.canvas.pixel_in(area, point));
            }
            stage.set_boil(session.boil);
            stage.set_loudness(session.audio.loudness());
            stage.advance(if session.still { 0.0 } else { ui.seconds });
            ui.canvas.inset(&stage.scene, area);
        }
        for &cell in &session.work().choices.kept {
            let rect = cell_rect(ui, stage, cell);
            let side = (rect.size.y * 0.11).clamp(9.0, 22.0);
            ui.icon(Rect::new(rect.at + vec2(0.4, 0.5) * side, Vec2::splat(side)), Icon::Heart, Tone::Accent);
        }
        if let Some((cell, rect)) = picked {
            menu(ui, area, rect, cell, session);
        }
        Ok(())
    }
}

/// The cell that an arrow leads to, or the same one at an edge.
fn beside(board: &Board, cell: usize, way: Vec2) -> usize {
    let step = way.x as isize + way.y as isize * board.columns() as isize;
    cell.checked_add_signed(step).filter(|&next| next < board.creatures().len()).unwrap_or(cell)
}

fn tools(
    ui: &mut Ui,
    spare: Rect,
    area: &mut Rect,
    last: &mut Option<(u64, String)>,
    session: &mut Session,
) -> Option<Tool> {
    let (work, [columns, rows]) = (session.work(), session.work().grid());
    let grid = format!("{columns} × {rows}");
    let as_typed = last.clone().filter(|(seed, _)| *seed == work.board.seed());
    let seed = as_typed.map_or_else(|| work.board.seed().to_string(), |(_, typed)| typed);
    let tools = [
        (Tool::New, Button::new("New").icon(Icon::Dice).lead(true)),
        (Tool::Choose(Sheet::Species), Button::new("Species").icon(Icon::Paw)),
        (Tool::Choose(Sheet::Material), Button::new("Material").icon(Icon::Pencil)),
        (Tool::Choose(Sheet::Grid), Button::new(&grid).named("Grid").icon(Icon::Grid)),
        (
            Tool::Boil,
            Button::new(if session.still { "Wake" } else { "Boil" }).icon(Icon::Boil).chosen(session.boil),
        ),
        (Tool::Music, Button::sign("Music", Icon::Note).chosen(session.audio.music)),
        (Tool::Open, Button::new("Open").icon(Icon::Folder)),
        (Tool::Save, Button::new("Save").icon(Icon::Save).lead(!work.board_is_saved())),
        (Tool::Picture, Button::new("Picture").icon(Icon::Picture)),
    ];
    let mut widths = ui.button_widths(&tools);
    widths.insert(1, 136.0);
    let mut rects = ui.toolbar(spare, area, &widths);
    let field = rects.remove(1);
    let new = ui.pressed(vec![rects.remove(0)], &tools[..1]);
    if let Some(typed) = ui.labelled_field(field, "Seed", &seed).and_then(Entry::finished) {
        session.attempt(|work| {
            let (seed, _) = last.insert((typed_seed(&typed)?, typed.trim().to_owned()));
            work.roll(*seed)
        });
    }
    let keys =
        [('r', Tool::New), ('i', Tool::Boil), ('s', Tool::Save), ('p', Tool::Picture), ('o', Tool::Open)];
    let keyed = keys
        .into_iter()
        .find(|&(letter, tool)| ui.letter(letter) || tool == Tool::Save && ui.key(Key::Command('s')));
    ui.pressed(rects, &tools[1..]).or(new).or(keyed.map(|(_, tool)| tool))
}

/// A wash of colour behind whoever is picked.
fn spotlight(ui: &mut Ui, cell: Rect) {
    ui.canvas.piece("spotlight", cell, |sketch, bounds| {
        let blob = Blob::new(bounds.center(), bounds.size() * 0.5).with_square(0.45).with_lumps(0.35);
        let paint =
            Paint::new(Tone::Chosen.color().mix(Tone::Card.color(), 0.5), Material::Graphite).with_skin(true);
        sketch.paint(&blob.path(), &paint.with_density(Density::Light).with_shading(false));
    });
}

/// What can be done with one creature, under its cell or else over it.
fn menu(ui: &mut Ui, area: Rect, rect: Rect, cell: usize, session: &mut Session) {
    let kept = session.work().choices.kept.contains(&cell);
    let deeds = [
        (Deed::Reroll, Button::new("Reroll").icon(Icon::Dice)),
        (Deed::Keep, Button::new("Keep").marked(Some(Icon::Heart)).chosen(kept)),
        (Deed::Save, Button::new("Save").named("Save creature").icon(Icon::Save)),
        (Deed::Adopt, Button::new("Adopt").icon(Icon::Paw)),
        (Deed::Edit, Button::new("Edit").icon(Icon::Pencil).lead(true)),
    ];
    let size = vec2(span(&ui.button_widths(&deeds)), ROW) + 2.0 * GAP;
    let y = if rect.end().y + size.y <= area.end().y { rect.end().y } else { rect.at.y - size.y };
    let panel = Rect::new(vec2(rect.center().x - size.x / 2.0, y), size.min(area.size)).kept_in(area);
    ui.panel(panel, Tone::Panel);
    let keyed = [('n', Deed::Reroll), ('k', Deed::Keep), ('a', Deed::Adopt), ('e', Deed::Edit)]
        .into_iter()
        .find(|&(letter, _)| ui.letter(letter));
    if let Some(deed) = ui.buttons(panel.shrunk(GAP, GAP), &deeds).or(keyed.map(|(_, deed)| deed)) {
        deferred::carry_out(deed, cell, session);
    }
}

impl Deed {
    pub(in crate::app) fn carry_out(self, cell: usize, session: &mut Session) {
        match self {
            Deed::Reroll => session.attempt(|work| work.reroll_cell(cell, fresh_seed())),
            Deed::Keep => session.change(|work| work.toggle_kept(cell)),
            Deed::Save => session.save_copy(&session.work().board.creatures()[cell].clone()),
            Deed::Adopt => session.adopt(session.work().board.creatures()[cell].clone()),
            Deed::Edit => session.edit(|work| work.edit_cell(cell)),
        }
    }
}
