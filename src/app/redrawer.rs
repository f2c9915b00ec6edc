//! The sheet for an SVG that has been opened or dropped: see it redrawn, save that, or put it on the creature.

use std::path::Path;

use super::notice::Notice;
use super::session::{Session, Tab};
use super::ui::{Button, Flow, ROW, Style, Ui};
use crate::Result;
use crate::compose::{Picture, Redrawing};
use crate::export::{Format, escaped};
use crate::keyword::capitalised;
use crate::medium::{Artwork, Material};
use crate::parts::{Attachment, Extra};
use crate::scene::Scene;

const PREVIEW_PX: f32 = 250.0;
/// A saved picture's longer side is its own, but no less and no more than these many pixels.
const SAVED_PX: [f32; 2] = [512.0, 2048.0];
const FORMATS: [(Format, &str); 3] = [(Format::Png, "PNG"), (Format::Svg, "SVG"), (Format::Gif, "GIF")];

pub(super) struct Redrawer {
    name: String,
    artwork: Artwork,
    material: Material,
    /// And the size that it was drawn to fit.
    preview: Option<([u32; 2], Result<Scene>)>,
}

enum Choice {
    Save(Format),
    Wear(Attachment),
}

pub(super) fn is_svg(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("svg") || end.eq_ignore_ascii_case("svgz"))
}

impl Session {
    pub(super) fn show_artwork(&mut self, path: &Path, artwork: Artwork) {
        if let Some(warning) = artwork.warning() {
            self.say(Notice::trouble(format!("{}: {warning}", path.display())));
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        self.opener = None;
        self.redrawer = Some(Redrawer { name, artwork, material: Material::Crayon, preview: None });
    }

    fn wear(&mut self, Redrawer { name, artwork, .. }: &Redrawer, at: Attachment) {
        self.tab = Tab::Editor;
        self.errand = Some(super::session::Errand::PlaceExtra);
        self.attempt(|work| {
            let extra = Extra::new(artwork, at).map_err(|error| error.within(name))?.named(name);
            let mut recipe = work.creature.clone();
            for setting in extra.displaces() {
                recipe.set(&setting.parse()?);
            }
            recipe.wear(extra).map(|()| work.edit(recipe))
        });
    }
}

pub(super) fn show(ui: &mut Ui, session: &mut Session) {
    let (Some(mut redrawer), mut choice) = (session.redrawer.take(), None) else { return };
    let is_open = ui.sheet("Your own picture", |ui, flow| choice = redrawer.fill(ui, flow));
    match choice {
        Some(Choice::Wear(at)) => session.wear(&redrawer, at),
        Some(Choice::Save(format)) => {
            let side = redrawer.artwork.size.max_element().clamp(SAVED_PX[0], SAVED_PX[1]) as u32;
            let picture = redrawer.picture([side; 2]);
            let stem = Path::new(&redrawer.name).file_stem().unwrap_or_default().to_string_lossy();
            session.export_picture(escaped(&stem) + "-redrawn", format, None, || picture);
        }
        None => session.redrawer = is_open.then_some(redrawer),
    }
}

impl Redrawer {
    fn picture(&self, [width, height]: [u32; 2]) -> Picture {
        Picture::of_redrawing(&Redrawing::new(&self.artwork).with_material(self.material))
            .with_size(width, height)
    }

    fn fill(&mut self, ui: &mut Ui, flow: &mut Flow) -> Option<Choice> {
        let room = flow.row(PREVIEW_PX);
        let rect = room.middle(self.artwork.size * (room.size / self.artwork.size).min_element());
        let size = ui.canvas.pixels(rect);
        if ui.canvas.painting && self.preview.as_ref().is_none_or(|(drawn, _)| *drawn != size) {
            self.preview = Some((size, self.picture(size).scene()));
        }
        match &self.preview {
            Some((_, Ok(scene))) => ui.canvas.framed(scene, rect),
            Some((_, Err(error))) => ui.label(room, &error.to_string(), Style::SMALL),
            None => {}
        }
        for &material in Material::ALL {
            let (label, name) = (capitalised(&material.to_string()), format!("tool {material}"));
            if ui.chip(flow, Button::new(&label).named(&name).chosen(material == self.material)) {
                self.material = material;
                self.preview = None;
            }
        }
        ui.heading(flow, "Save it as");
        let mut choice = ui
            .buttons(flow.row(ROW), &FORMATS.map(|(format, label)| (format, Button::new(label))))
            .map(Choice::Save);
        ui.heading(flow, "Or wear it on the");
        for &at in Attachment::ALL {
            let (label, name) = (capitalised(&at.to_string().replace('-', " ")), format!("wear on {at}"));
            if ui.chip(flow, Button::new(&label).named(&name)) {
                choice = Some(Choice::Wear(at));
            }
        }
        choice
    }
}
