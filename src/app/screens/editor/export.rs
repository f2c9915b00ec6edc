//! The sheet that makes files of the editor's creature.

use crate::app::exports::{card_picture, card_text};
use crate::app::files::creature_stem;
use crate::app::session::Session;
use crate::app::thumbnail::{Focus, thumbnail};
use crate::app::ui::{Button, Flow, Icon, ROW, Rect, Style, Tone, Ui};
use crate::compose::{Acting, Picture, SpriteSheet};
use crate::export::{Format, Model};
use crate::geometry::{Bounds, Color, Frame, Path, Vec2, vec2};
use crate::medium::{Paint, Size, Sketch};
use crate::recipe::Recipe;
use crate::scene::{Background, Scene, Shape};

/// A page has no encoder for the last.
const FORMATS: [Format; 6] = [Format::Svg, Format::Gif, Format::Apng, Format::Jpg, Format::Pdf, Format::Webp];

#[derive(Clone, Copy, Default, PartialEq, Hash)]
enum Subject {
    #[default]
    Creature,
    Avatar,
    Card,
}

/// What is behind it. An avatar's own is one of its cast's colours, and anything else's is paper.
#[derive(Clone, Copy, Default, PartialEq)]
enum Backing {
    #[default]
    Own,
    Round,
    None,
}

#[derive(Clone, Copy)]
enum Wanted {
    Picture(Format),
    Sprites,
    /// Whether it is for an engine that blends in linear light.
    Model(bool),
    Voice,
    #[cfg(not(target_family = "wasm"))]
    Kit(crate::kit::Genre),
}

/// The choices, which last from one export to the next.
#[derive(Default)]
pub(super) struct Exporter {
    subject: Subject,
    backing: Backing,
    /// The avatar that is shown, and whose it is.
    avatar: Option<(Recipe, Scene)>,
}

impl Subject {
    fn draw(self, sketch: &mut Sketch, tile: Bounds, recipe: &Recipe) {
        let side = tile.size().min_element();
        let middle = |size: Vec2| Bounds { min: tile.center() - 0.5 * size, max: tile.center() + 0.5 * size };
        match self {
            Self::Creature => thumbnail(sketch, tile, recipe, Focus::Whole),
            // That is a scene, which is laid over its tile.
            Self::Avatar => {}
            Self::Card => {
                let card = middle(vec2(0.72, 1.0) * side);
                sketch.paint(&Path::rounded(card, 4.0), &Paint::flat(Tone::Panel.color()));
                sketch.line(&Path::rounded(card, 4.0), Color::ink(), Size::S);
                let name = [0.2, 0.8].map(|x| card.min + card.size() * vec2(x, 0.14));
                sketch.line(&Path::line(name), Color::ink(), Size::L);
                let window = Bounds { min: card.min + vec2(0.0, 0.22 * side), ..card }.grown(-4.0);
                thumbnail(sketch, window, recipe, Focus::Whole);
            }
        }
    }
}

impl Exporter {
    pub(super) fn choose_avatar(&mut self) {
        self.subject = Subject::Avatar;
    }

    /// Shows the avatar as its file will have it.
    fn show_avatar(&mut self, ui: &mut Ui, rect: Rect, recipe: &Recipe) {
        let size @ [width, height] = ui.canvas.pixels(rect);
        if ui.canvas.painting
            && self.avatar.as_ref().is_none_or(|(shown, scene)| shown != recipe || scene.size != size)
        {
            let scene = Picture::of_avatar(recipe).with_size(width, height).scene();
            self.avatar = scene.ok().map(|scene| (recipe.clone(), scene));
        }
        let Some((_, scene)) = &self.avatar else { return };
        let backing = if self.subject == Subject::Avatar { self.backing } else { Backing::Own };
        if let (Background::Color(color), false) = (scene.background, backing == Backing::None) {
            ui.canvas.piece(("backing", color.to_srgb()), rect, |sketch, bounds| {
                sketch.paint(&Path::boxed(bounds), &Paint::flat(color));
            });
        }
        ui.canvas.framed(scene, rect);
        if backing == Backing::Round {
            ui.canvas.piece("corners", rect, |sketch, bounds| {
                let disc = Frame::at(bounds.center()).scaled(0.5 * bounds.size().x).disc(0.0, 0.0, 1.0);
                sketch.paint(&[Path::boxed(bounds.grown(1.0)), disc][..], &Paint::flat(Tone::Chosen.color()));
            });
        }
    }

    /// Returns whether it stays open.
    pub(super) fn sheet(&mut self, ui: &mut Ui, acting: Acting, session: &mut Session) -> bool {
        let recipe = session.work().creature.clone();
        let mut wanted = None;
        let open = ui.sheet("Export", |ui, flow| {
            self.choose(ui, flow, &recipe);
            wanted = self.formats(ui, flow).or(for_a_game(ui, flow));
        });
        match wanted {
            None => return open,
            Some(Wanted::Picture(format)) => self.export(recipe, format, acting, session),
            Some(Wanted::Sprites) => {
                let sheet = SpriteSheet::new(&recipe).with_views(&[acting.view]);
                session.export_sheet(acting.expression.into_iter().fold(sheet, SpriteSheet::with_expression));
            }
            Some(Wanted::Model(is_linear)) => {
                session
                    .export_model(&recipe, Model::new(&recipe).with_view(acting.view).with_linear(is_linear));
            }
            Some(Wanted::Voice) => session.export_voice(recipe),
            #[cfg(not(target_family = "wasm"))]
            Some(Wanted::Kit(genre)) => session.export_kit(recipe, genre),
        }
        false
    }

    fn choose(&mut self, ui: &mut Ui, flow: &mut Flow, recipe: &Recipe) {
        for (subject, label) in
            [(Subject::Creature, "Whole"), (Subject::Avatar, "Avatar"), (Subject::Card, "Name card")]
        {
            let (rect, button) =
                (flow.place(flow.share(3), 116.0), Button::new(label).chosen(subject == self.subject));
            let key = (subject, recipe.fingerprint());
            if ui.tile_in(rect, button, key, |sketch, bounds| subject.draw(sketch, bounds, recipe)) {
                self.subject = subject;
            }
            if subject == Subject::Avatar {
                let side = 84.0_f32.min(rect.size.x - 12.0);
                self.show_avatar(ui, rect.middle(Vec2::splat(side)).moved(vec2(0.0, -9.0)), recipe);
            }
        }
        let backings: &[_] = match self.subject {
            Subject::Avatar => {
                &[(Backing::Own, "Square"), (Backing::Round, "Round"), (Backing::None, "No background")]
            }
            _ => &[(Backing::Own, "On paper"), (Backing::None, "No background")],
        };
        if backings.iter().all(|(backing, _)| *backing != self.backing) {
            self.backing = Backing::Own;
        }
        let buttons: Vec<_> = backings
            .iter()
            .map(|&(each, label)| (each, Button::new(label).chosen(each == self.backing)))
            .collect();
        self.backing = ui.buttons(flow.row(ROW), &buttons).unwrap_or(self.backing);
    }

    fn formats(&self, ui: &mut Ui, flow: &mut Flow) -> Option<Wanted> {
        flow.skip(6.0);
        let usual = Button::new("Save as a picture").named("PNG").marked(Some(Icon::Save)).lead(true);
        let mut wanted = ui.button(flow.row(ROW + 8.0), usual).then_some(Wanted::Picture(Format::Png));
        ui.paragraph(
            flow,
            "That is a PNG. Or save it as one of these; a GIF or an APNG moves.",
            Style::SMALL,
        );
        for &format in &FORMATS[..FORMATS.len() - usize::from(cfg!(target_family = "wasm"))] {
            let name = format.to_string().to_uppercase();
            let is_possible = format != Format::Jpg || self.backing == Backing::Own;
            let button = Button::new(&name).enabled(is_possible);
            if ui.button(flow.place(flow.share(3), ROW), button) {
                wanted = Some(Wanted::Picture(format));
            }
        }
        wanted
    }

    fn export(&self, recipe: Recipe, format: Format, acting: Acting, session: &mut Session) {
        let Self { subject, backing, .. } = *self;
        let (suffix, size) = match subject {
            Subject::Creature => ("", [1024, 1024]),
            Subject::Avatar => ("-avatar", [512, 512]),
            Subject::Card => ("-card", [1000, 1400]),
        };
        // A loop is half the size, which keeps it quick to make and small to send.
        let [width, height] = size.map(|side| if format.moves() { side / 2 } else { side });
        let text = (subject == Subject::Card).then(|| card_text(&recipe));
        session.export_picture(creature_stem(&recipe) + suffix, format, text, move || {
            let picture = match subject {
                Subject::Creature => Picture::of_creature(&recipe),
                Subject::Avatar => Picture::of_avatar(&recipe).with_embedded_recipe(true),
                Subject::Card => card_picture(&recipe),
            };
            let acting = Acting { restraint: picture.acting.restraint, ..acting };
            let picture = picture.with_size(width, height).with_acting(acting);
            match backing {
                Backing::Own => picture,
                Backing::Round => picture.with_shape(Shape::Circle),
                Backing::None => picture.with_background(Background::Transparent),
            }
        });
    }
}

fn for_a_game(ui: &mut Ui, flow: &mut Flow) -> Option<Wanted> {
    ui.heading(flow, "For a game");
    let files = [
        (Wanted::Sprites, Button::new("Sprite sheet").named("Sprite sheet and atlas").icon(Icon::Grid)),
        (Wanted::Voice, Button::new("Its voice").icon(Icon::Speaker)),
        (Wanted::Model(false), Button::new("glTF for the web").named("Animated glTF").icon(Icon::Boil)),
        (Wanted::Model(true), Button::new("glTF for an engine").icon(Icon::Boil)),
        #[cfg(not(target_family = "wasm"))]
        (Wanted::Kit(crate::kit::Genre::Platformer), Button::new("Platformer kit").icon(Icon::Folder)),
        #[cfg(not(target_family = "wasm"))]
        (Wanted::Kit(crate::kit::Genre::Topdown), Button::new("Top-down kit").icon(Icon::Folder)),
        #[cfg(not(target_family = "wasm"))]
        (Wanted::Kit(crate::kit::Genre::Dialogue), Button::new("Dialogue kit").icon(Icon::Folder)),
    ];
    let rects = files.iter().map(|_| flow.place(flow.share(2), ROW)).collect();
    ui.pressed(rects, &files)
}
