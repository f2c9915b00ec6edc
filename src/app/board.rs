//! The live board. It needs no window, so it can be tested without one.

use std::path::PathBuf;

use crate::Result;
use crate::creature::{Board, Species};
use crate::export::{unused_name, write_whole};
use crate::geometry::{Color, Detail, Vec2, vec2};
use crate::medium::{Letters, Size, Sketch};
use crate::scene::{Acting, Background, Scene, Stage};

const KEYS: &str = "R new   I boil   S save   P picture";
const NOTICE_SECONDS: f32 = 4.0;
const CAPTION_HEIGHT_PX: f32 = 11.0;

/// A board, its keys and its caption.
pub(crate) struct BoardScreen {
    board: Board,
    /// What a new board is rolled from.
    species: Vec<Species>,
    /// The file that this board came from, which is the only one that saving may replace.
    file: Option<PathBuf>,
    stage: Stage,
    acting: Acting,
    /// Device pixels to a layout pixel.
    density: f32,
    boil: bool,
    /// Seconds until the caption goes back to listing the keys.
    notice_left: Option<f32>,
}

impl BoardScreen {
    pub(crate) fn new(
        board: Board,
        species: Vec<Species>,
        file: Option<PathBuf>,
        size: [u32; 2],
        acting: Acting,
    ) -> Result<Self> {
        let stage = Stage::new(&board, size, Background::Paper, acting)?;
        let mut screen =
            Self { board, species, file, stage, acting, density: 1.0, boil: true, notice_left: None };
        screen.caption(KEYS)?;
        Ok(screen)
    }

    pub(crate) fn scene(&self) -> &Scene {
        &self.stage.scene
    }

    pub(crate) fn resize(&mut self, size: [u32; 2], density: f32) -> Result<()> {
        self.density = density;
        self.stage.resize(&self.board, size)?;
        self.caption(KEYS)
    }

    /// The pointer has moved to a pixel.
    pub(crate) fn point_at(&mut self, pixel: Vec2) {
        self.stage.point_at(pixel);
    }

    /// Moves time on.
    pub(crate) fn advance(&mut self, seconds: f32) -> Result<()> {
        self.stage.advance(seconds);
        self.notice_left = self.notice_left.map(|left| left - seconds);
        match self.notice_left.take_if(|left| *left < 0.0) {
            Some(_) => self.caption(KEYS),
            None => Ok(()),
        }
    }

    /// Acts on a key. What came of it, good or bad, is shown in the caption and returned.
    pub(crate) fn press(&mut self, key: char) -> Result<Option<String>> {
        let outcome = match key.to_ascii_lowercase() {
            'r' => self.roll(super::fresh_seed()).map(|()| format!("seed {}", self.board.seed())),
            'i' => {
                self.boil = !self.boil;
                self.stage.set_boil(self.boil);
                Ok(format!("boil {}", if self.boil { "on" } else { "off" }))
            }
            's' => self.save().map(|path| format!("saved {}", path.display())),
            'p' => self.save_picture().map(|path| format!("saved {}", path.display())),
            _ => return Ok(None),
        };
        let notice = outcome.unwrap_or_else(|error| error.to_string());
        self.caption(if notice.starts_with("seed") { KEYS } else { &notice })?;
        self.notice_left = Some(NOTICE_SECONDS);
        Ok(Some(notice))
    }

    fn roll(&mut self, seed: u64) -> Result<()> {
        let board = Board::roll(seed, self.board.columns(), self.board.rows(), &self.species)?;
        self.stage = Stage::new(&board, self.scene().size, Background::Paper, self.acting)?;
        self.stage.set_boil(self.boil);
        (self.board, self.file) = (board, None);
        Ok(())
    }

    fn fresh_name(&self, extension: &str) -> PathBuf {
        unused_name(&format!("menagerie-{}", self.board.seed()), extension)
    }

    fn save(&mut self) -> Result<PathBuf> {
        let path = self.file.clone().unwrap_or_else(|| self.fresh_name("json"));
        write_whole(&path, |out| writeln!(out, "{}", self.board.to_json()))?;
        Ok(self.file.insert(path).clone())
    }

    /// Writes the board held still, with no caption, to a new file in the current folder.
    pub(crate) fn save_picture(&self) -> Result<PathBuf> {
        let path = self.fresh_name("png");
        Scene::board_on(&self.board, self.scene().size, Background::Paper, self.acting)?.save_png(&path)?;
        Ok(path)
    }

    /// Letters the seed at the lower left, and a text at the lower right.
    fn caption(&mut self, text: &str) -> Result<()> {
        let (view, scale) = (self.scene().view(), self.scene().pixels_per_unit());
        let (seed, text) = (format!("seed {}", self.board.seed()), Letters::writable(text));
        let length = Letters::new(1.0).width(&seed) + Letters::new(1.0).width(&text) + 6.0;
        let height = (CAPTION_HEIGHT_PX * self.density / scale).min(view.size().x / length);
        // Lettered as if on a board of the usual size, so the caption's hand is the same on any board.
        let units = height / 0.075;
        let mut sketch = Sketch::new(0)
            .with_scale(units)
            .with_detail(Detail::for_scale(2.0 * scale * units))
            .with_boil(false);
        let (letters, y) = (Letters::new(height), view.min.y + height * 0.7);
        sketch.letters(&seed, vec2(view.min.x + 2.0 * height, y), &letters.with_size(Size::L));
        let start = vec2(view.max.x - 2.0 * height - letters.width(&text), y);
        sketch.letters(&text, start, &letters.with_color(Color::hex(0x6e645a)));
        self.stage.overlay(&sketch.finish()?);
        Ok(())
    }
}
