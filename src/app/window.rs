//! Ties a screen to miniquad's events.

use std::{cell::RefCell, path::PathBuf, rc::Rc};

use miniquad::conf::Conf;
use miniquad::{EventHandler, KeyCode, KeyMods, PassAction, RenderingBackend, date, window};

use super::{BoardScreen, platform};
use crate::Result;
use crate::render::Renderer;

/// Asks for one frame to be drawn on the GPU and saved, in place of running.
pub(crate) struct Shot {
    pub(crate) path: PathBuf,
    /// When; at rest if not given.
    pub(crate) seconds: Option<f32>,
}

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
    shot: Option<Shot>,
    report: fn(&str),
    opened_at: f64,
    size: [u32; 2],
    shared: Rc<RefCell<Shared>>,
}

/// Shows a screen until its window is closed. `report` is told what each key did.
pub(crate) fn run(screen: BoardScreen, shot: Option<Shot>, report: fn(&str)) -> Result<Outcome> {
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
                opened_at: date::now(),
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
        if let Some(Shot { path, seconds }) = self.shot.take() {
            window::order_quit();
            seconds.map(|seconds| self.screen.advance_to(seconds)).transpose()?;
            return self.renderer.screenshot(&mut *self.gl, self.screen.scene()).save_png(path);
        }
        let size = <[f32; 2]>::from(window::screen_size()).map(|side| (side as u32).max(1));
        if std::mem::replace(&mut self.size, size) != size {
            self.screen.resize(size, window::dpi_scale())?;
        }
        self.screen.advance_to((date::now() - self.opened_at) as f32)?;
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
