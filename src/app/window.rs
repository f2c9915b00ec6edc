//! Ties a screen to miniquad's events.

use std::{cell::RefCell, path::PathBuf, rc::Rc};

use miniquad::conf::Conf;
use miniquad::{EventHandler, KeyCode, KeyMods, PassAction, RenderingBackend, date, window};

use super::{BoardScreen, platform};
use crate::Result;
use crate::geometry::vec2;
use crate::render::Renderer;

/// After a longer stall than this, the board takes up where it left off.
const LONGEST_FRAME_SECONDS: f32 = 0.25;

/// How a run ended.
pub(crate) enum Outcome {
    Closed,
    /// No window could be opened. The screen is handed back.
    NoDisplay(Box<BoardScreen>),
}

/// What the window shares with whoever opened it.
struct Shared {
    screen: Option<BoardScreen>,
    result: Result<()>,
}

struct Window {
    gl: Box<dyn RenderingBackend>,
    renderer: Renderer,
    screen: BoardScreen,
    shot: Option<PathBuf>,
    report: fn(&str),
    last_frame_at: f64,
    size: [u32; 2],
    shared: Rc<RefCell<Shared>>,
}

/// Shows a screen until its window is closed. `report` is told what each key did.
/// Given a `shot`, it only draws one frame on the GPU and saves it there.
pub(crate) fn run(screen: BoardScreen, shot: Option<PathBuf>, report: fn(&str)) -> Result<Outcome> {
    let [window_width, window_height] = screen.scene().size.map(|side| side as i32);
    let window_title = "Menagerie".to_owned();
    let conf = Conf {
        window_title,
        window_width,
        window_height,
        high_dpi: true,
        sample_count: 4,
        ..Conf::default()
    };
    let shared = Rc::new(RefCell::new(Shared { screen: Some(screen), result: Ok(()) }));
    let theirs = shared.clone();
    let opened = platform::open_window(conf, move || {
        let mut gl = window::new_rendering_backend();
        let screen = theirs.borrow_mut().screen.take();
        match (Renderer::new(&mut *gl), screen) {
            (Ok(renderer), Some(screen)) => Box::new(Window {
                gl,
                renderer,
                screen,
                shot,
                report,
                last_frame_at: date::now(),
                size: [0; 2],
                shared: theirs,
            }),
            (renderer, _) => {
                theirs.borrow_mut().result = renderer.map(drop);
                Box::new(Closing)
            }
        }
    });
    let Shared { screen, result } = shared.replace(Shared { screen: None, result: Ok(()) });
    result.map(|()| {
        screen.filter(|_| !opened).map_or(Outcome::Closed, |screen| Outcome::NoDisplay(Box::new(screen)))
    })
}

impl Window {
    fn frame(&mut self) -> Result<()> {
        if let Some(path) = self.shot.take() {
            window::order_quit();

            return self.renderer.screenshot(&mut *self.gl, self.screen.scene()).save_png(path);
        }
        let size = <[f32; 2]>::from(window::screen_size()).map(|side| (side as u32).max(1));
        if std::mem::replace(&mut self.size, size) != size {
            self.screen.resize(size, window::dpi_scale())?;
        }
        let before = std::mem::replace(&mut self.last_frame_at, date::now());
        self.screen.advance(((self.last_frame_at - before) as f32).clamp(0.0, LONGEST_FRAME_SECONDS))?;
        self.gl.begin_default_pass(PassAction::Nothing);
        self.renderer.draw(&mut *self.gl, self.screen.scene());
        self.gl.end_render_pass();
        self.gl.commit_frame();
        Ok(())
    }

    /// Closes the window on an error.
    fn check(&self, result: Result<()>) {
        if result.is_err() {
            self.shared.borrow_mut().result = result;
            window::order_quit();
        }
    }
}

impl EventHandler for Window {
    fn update(&mut self) {}

    fn draw(&mut self) {
        let result = self.frame();
        self.check(result);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.screen.point_at(vec2(x, y));
    }

    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, repeat: bool) {
        let letter = match key {
            KeyCode::R => 'r',
            KeyCode::I if !repeat => 'i',
            KeyCode::S if !repeat => 's',
            KeyCode::P if !repeat => 'p',
            KeyCode::Escape => return window::order_quit(),
            _ => return,
        };
        let result =
            self.screen.press(letter).map(|notice| notice.as_deref().into_iter().for_each(self.report));
        self.check(result);
    }
}

/// Stands in for a window that could not be set up.
struct Closing;

impl EventHandler for Closing {
    fn update(&mut self) {
        window::order_quit();
    }

    fn draw(&mut self) {}
}
