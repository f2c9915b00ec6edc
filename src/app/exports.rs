//! Making picture files. One can take seconds, or need a font, so it waits until the screen says that it is
//! coming.

use std::path::PathBuf;

use super::deferred;
use super::files::{creature_stem, stem};
use super::notice::Notice;
use super::platform::{Fonts, Storage, TYPESETTER};
use super::session::Session;
use crate::Result;
use crate::compose::{Card, Picture, SpriteSheet};
use crate::export::{Format, Model};
use crate::recipe::{Document, Recipe};
use crate::sound::{Sound, encode_wav};

/// The frames that are drawn before the work begins, so that the last of them is surely on the screen.
const WARNING_FRAMES: u8 = 2;

type Make = Box<dyn FnOnce(&Storage) -> Result<PathBuf>>;

/// A file that is under way.
pub(super) struct Export {
    name: String,
    /// Any words in it.
    text: Option<String>,
    frames_left: u8,
    make: Make,
}

/// Unlike [`Picture::of_card`], it is set by the platform.
pub(super) fn card_picture(recipe: &Recipe) -> Picture {
    Picture::of_set_card(Card::new(recipe, TYPESETTER))
}

/// What a creature's card has to have fonts for.
pub(super) fn card_text(recipe: &Recipe) -> String {
    Card::new(recipe, TYPESETTER).to_string()
}

impl Session {
    /// The `picture` is not made until there are fonts for its `text`.
    pub(super) fn export_picture(
        &mut self,
        stem: String,
        format: Format,
        text: Option<String>,
        picture: impl FnOnce() -> Picture + 'static,
    ) {
        self.begin_export(format!("{stem}.{format}"), text, move |storage| {
            storage.export(&stem, &format.to_string(), picture().app_job(format)?)
        });
    }

    pub(super) fn export_card(&mut self, recipe: Recipe) {
        let acting = self.acting;
        let stem = format!("{}-card", creature_stem(&recipe));
        let text = card_text(&recipe);
        self.export_picture(stem, Format::Png, Some(text), move || card_picture(&recipe).with_acting(acting));
    }

    pub(super) fn export_sheet(&mut self, sheet: SpriteSheet) {
        let stem = format!("{}-sheet", creature_stem(&sheet.recipe));
        self.begin_export(format!("{stem}.png"), None, move |storage| {
            let sprites = sheet.sprites()?;
            let path = storage.export(&stem, "png", |out| sheet.encode_png(&sprites, out))?;
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            storage.export(&stem, "atlas.json", |out| sprites.encode_atlas(out, &format!("{stem}.png")))?;
            Ok(path)
        });
    }

    pub(super) fn export_model(&mut self, recipe: &Recipe, model: Model) {
        let stem = creature_stem(recipe);
        self.begin_export(format!("{stem}.glb"), None, move |storage| {
            storage.export(&stem, "glb", model.job()?)
        });
    }

    /// What it says when it is greeted.
    pub(super) fn export_voice(&mut self, recipe: Recipe) {
        const RATE_HZ: u32 = 44_100;
        let stem = creature_stem(&recipe);
        self.begin_export(format!("{stem}.wav"), None, move |storage| {
            let samples = Sound::call_of(&recipe).samples(&recipe, RATE_HZ, None)?;
            storage.export(&stem, "wav", |out| encode_wav(out, &samples, RATE_HZ))
        });
    }

    #[cfg(not(target_family = "wasm"))]
    pub(super) fn export_kit(&mut self, recipe: Recipe, genre: crate::kit::Genre) {
        let stem = creature_stem(&recipe);
        self.begin_export(format!("the {genre} kit"), None, move |storage| {
            let folder = storage.new_folder(&stem, &genre.to_string())?;
            crate::kit::Kit::usual(genre).write(&recipe, &stem, |name, bytes| {
                crate::export::write_whole(&folder.join(name), |out| out.write_all(bytes))
            })?;
            Ok(folder)
        });
    }

    /// The board held still, with no widgets; and what its file is called before its extension.
    pub(super) fn board_picture(&self, [width, height]: [u32; 2]) -> (String, Picture) {
        let board = self.work().whole_board();
        let picture = Picture::of_board(&board).with_size(width, height).with_acting(self.acting);
        (stem(&Document::Board(board)), picture)
    }

    pub(super) fn begin_export(
        &mut self,
        name: String,
        text: Option<String>,
        make: impl FnOnce(&Storage) -> Result<PathBuf> + 'static,
    ) {
        self.notice = None;
        // A double tap asks for one file, not two.
        if self.export.as_ref().is_some_and(|export| export.name != name) {
            self.finish_export();
        }
        self.retry_fonts();
        self.export = Some(Export { name, text, frames_left: WARNING_FRAMES, make: Box::new(make) });
    }

    fn fonts_of_export(&self) -> Fonts {
        self.export.as_ref().and_then(|export| export.text.as_deref()).map_or(Fonts::Here, self.fonts_for)
    }

    /// Is called before each frame is drawn.
    pub(super) fn advance_export(&mut self) {
        let fonts = self.fonts_of_export();
        let Some(Export { name, frames_left, .. }) = &mut self.export else { return };
        let doing = match fonts {
            Fonts::Coming => format!("Waiting for the letters of {name}…"),
            Fonts::Here if *frames_left > 0 => {
                *frames_left -= 1;
                format!("Making {name}…")
            }
            Fonts::Here | Fonts::Failed => return self.finish_export(),
        };
        if self.notice.as_ref().is_none_or(|notice| notice.is_progress() && notice.text != doing) {
            self.notice = Some(Notice::progress(doing));
        }
    }

    /// Makes the file now, or says that it cannot be.
    pub(super) fn finish_export(&mut self) {
        if self.export.is_some() {
            deferred::finish_export(self);
        }
    }

    pub(super) fn make_export(&mut self) {
        let fonts = self.fonts_of_export();
        let Some(Export { name, text, make, .. }) = self.export.take() else { return };
        if fonts != Fonts::Here {
            return self.say(Notice::trouble(format!("{name} was not saved: its letters have not arrived.")));
        }
        if let (Some(_), Some(text)) = (self.announce(make(&self.storage)), text) {
            self.warn_of_boxes(&text);
        }
    }
}
