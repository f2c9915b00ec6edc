//! The sheets that choose a board's cast, species, material and grid.

use super::{USUAL_MODELS, cast_chips, species_tiles};
use crate::app::session::Session;
use crate::app::ui::{Button, Flow, ROW, Style, Ui};
use crate::geometry::{Blob, Bounds, Color, Vec2, vec2};
use crate::keyword::{Keyword, capitalised};
use crate::medium::{Density, Material, Paint, Sketch};
use crate::params::Value;
use crate::recipe::Species;

/// The most columns and rows that can be chosen.
pub(crate) const LARGEST_GRID: [usize; 2] = [20, 12];
const GRIDS: [[usize; 2]; 6] = [[1, 1], [3, 4], [4, 3], [7, 5], [12, 7], LARGEST_GRID];

#[derive(Clone, Copy, PartialEq)]
pub(in crate::app) enum Sheet {
    Species,
    Material,
    Grid,
}

impl Sheet {
    /// Returns whether it stays open.
    pub(in crate::app) fn show(self, ui: &mut Ui, session: &mut Session) -> bool {
        match self {
            Self::Species => ui.sheet("Who is on the board", |ui, flow| species(ui, flow, session)),
            Self::Material => ui.sheet("What they are drawn in", |ui, flow| material(ui, flow, session)),
            Self::Grid => ui.sheet("How many", |ui, flow| grid(ui, flow, session)),
        }
    }
}

fn species(ui: &mut Ui, flow: &mut Flow, session: &mut Session) {
    let cast = session.work().cast.clone();
    if let Some(other) = cast_chips(ui, flow, &session.work().casts, cast.id()) {
        session.attempt(|work| work.set_cast(other));
    }
    ui.heading(flow, "Species");
    let mut chosen = cast.species().to_vec();
    let place = |species: &Species| cast.species().iter().position(|each| each.id() == species.id());
    let all = cast.all_species();
    let pressed = species_tiles(ui, flow, &all, |species| place(species).is_some(), USUAL_MODELS);
    ui.paragraph(flow, "They take turns. At least one stays chosen.", Style::SMALL);
    match pressed.map(|species| (species, place(species))) {
        Some((species, None)) => chosen.push(species.clone()),
        Some((_, Some(index))) if chosen.len() > 1 => _ = chosen.remove(index),
        _ => return,
    }
    session.attempt(|work| work.set_cast(cast.with_species(&chosen)?));
}

/// A ball of paint that fills a tile, its marks about as large as they are on a creature.
fn paint_ball(sketch: &mut Sketch, bounds: Bounds, paint: &Paint) {
    sketch.zoomed(bounds.center(), bounds.size().min_element() / 0.45, |sketch| {
        sketch.shape(&Blob::new(Vec2::ZERO, [0.2, 0.195]).path(), paint);
    });
}

/// The colour that a material is shown in when it is nobody's.
fn sample_color() -> Color {
    Color::hex(0x8fb3b0)
}

fn material(ui: &mut Ui, flow: &mut Flow, session: &mut Session) {
    let ground = session.work().board.creatures()[0].ground();
    let ball =
        |material| Paint::new(sample_color(), material).with_ground(ground).with_density(Density::Hatch);
    for material in [None].into_iter().chain(Material::ALL.iter().copied().map(Some)) {
        let (label, value) = (
            material.map_or("mixed".into(), |each| each.to_string()),
            material.map(|each| Value::Choice(each.index())),
        );
        let label = capitalised(&label);
        let pressed = ui.tile(
            flow,
            Button::new(&label).chosen(value == session.work().choices.material),
            format!("{material:?} {ground}"),
            |sketch, bounds| {
                if let Some(material) = material {
                    return paint_ball(sketch, bounds, &ball(material));
                }
                for (corner, material) in [
                    ([0.0, 0.4], Material::Graphite),
                    ([0.4, 0.3], Material::Oil),
                    ([0.15, 0.0], Material::Watercolor),
                ] {
                    let corner = bounds.size() * vec2(corner[0], corner[1]);
                    paint_ball(
                        sketch,
                        Bounds::between(corner, corner + bounds.size() * 0.6),
                        &ball(material),
                    );
                }
            },
        );
        if pressed {
            session.change(|work| work.set_material(value));
        }
    }
}

fn grid(ui: &mut Ui, flow: &mut Flow, session: &mut Session) {
    let (now, mut wanted) = (session.work().grid(), session.work().grid());
    for (axis, name) in ["Columns", "Rows"].into_iter().enumerate() {
        ui.heading(flow, &format!("{name}: {}", now[axis]));
        let moved = ui.slider(flow.row(ROW), name, now[axis] as f32, [1.0, LARGEST_GRID[axis] as f32], 1.0);
        wanted[axis] = moved.map_or(now[axis], |count| (count + 0.5) as usize);
    }
    for grid @ [columns, rows] in GRIDS {
        if ui.chip(flow, Button::new(&format!("{columns} × {rows}")).chosen(grid == now)) {
            wanted = grid;
        }
    }
    if wanted != now {
        session.regrid(wanted);
    }
}
