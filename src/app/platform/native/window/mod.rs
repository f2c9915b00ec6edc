//! Ties the app to miniquad's events.

mod desktop;
mod keyboard;
mod launch;
#[cfg(windows)]
mod win32;
#[cfg(target_os = "linux")]
mod x11;

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Instant;

use miniquad::{
    EventHandler, KeyCode, KeyMods, MouseButton, PassAction, RenderingBackend, TouchPhase, window,
};

use self::desktop::Desktop;
use self::launch::launch;
use super::Outcome;
use super::speaker::Devices;
use crate::Result;
use crate::app::App;
use crate::app::platform::LONGEST_FRAME_SECONDS;
use crate::app::ui::{Event, Key};
use crate::geometry::{Vec2, vec2};
use crate::render::Renderer;

/// What the window shares with whoever opened it.
struct Shared {
    app: Option<App>,
    result: Result<()>,
}

struct Window {
    gl: Box<dyn RenderingBackend>,
    renderer: Renderer,
    app: App,
    shot: Option<PathBuf>,
    desktop: Desktop,
    last_frame_at: Instant,
    /// Whether no frame has been asked for.
    asleep: bool,
    finger: Option<u64>,
    shared: Rc<RefCell<Shared>>,
}

/// Shows the app until its window is closed.
/// Given a `shot`, it only draws one frame on the GPU and saves it there.
pub(crate) fn run(mut app: App, shot: Option<PathBuf>) -> Result<Outcome> {
    app.connect(Devices::default());
    let size = app.scene().size;
    let shared = Rc::new(RefCell::new(Shared { app: Some(app), result: Ok(()) }));
    let theirs = shared.clone();
    let opened = launch(size, move |desktop| {
        window::schedule_update();
        let mut gl = window::new_rendering_backend();
        let app = theirs.borrow_mut().app.take();
        match (Renderer::new(&mut *gl), app) {
            (Ok(renderer), Some(app)) => Box::new(Window {
                gl,
                renderer,
                app,
                shot,
                desktop,
                last_frame_at: Instant::now(),
                asleep: false,
                finger: None,
                shared: theirs,
            }),
            (renderer, _) => {
                theirs.borrow_mut().result = renderer.map(drop);
                Box::new(Closing)
            }
        }
    });
    let Shared { app, result } = shared.replace(Shared { app: None, result: Ok(()) });
    result.map(|()| match (opened, app) {
        (Err(reason), Some(app)) => Outcome::NoWindow(Box::new(app), reason),
        _ => Outcome::Closed,
    })
}

impl Window {
    fn frame(&mut self) -> Result<()> {
        if let Some(path) = self.shot.take() {
            window::order_quit();
            return self.renderer.screenshot(&mut *self.gl, self.app.scene()).save(&path);
        }
        self.app.resize(
            <[f32; 2]>::from(window::screen_size()).map(|side| (side as u32).max(1)),
            window::dpi_scale(),
        );
        std::thread::sleep(self.desktop.pause(self.last_frame_at.elapsed()));
        let before = std::mem::replace(&mut self.last_frame_at, Instant::now());
        self.app.frame((self.last_frame_at - before).as_secs_f32().min(LONGEST_FRAME_SECONDS));
        self.gl.begin_default_pass(PassAction::Nothing);
        self.renderer.draw(&mut *self.gl, self.app.scene());
        self.gl.end_render_pass();
        self.gl.commit_frame();
        self.asleep = self.app.pace.is_resting();
        if !self.asleep {
            window::schedule_update();
        }
        Ok(())
    }

    fn wake(&mut self) {
        if std::mem::take(&mut self.asleep) {
            window::schedule_update();
            #[cfg(target_os = "linux")]
            x11::nudge();
        }
    }

    fn hear(&mut self, event: Event) {
        self.app.hear(event);
        self.wake();
    }

    fn hear_keyboard(&mut self, event: Option<Event>) {
        match event {
            Some(Event::Key(Key::Command('q'))) => window::request_quit(),
            Some(Event::Key(Key::Command('v'))) => {
                if let Some(text) = window::clipboard_get() {
                    self.hear(Event::Paste(text));
                }
            }
            Some(event) => self.hear(event),
            None => {}
        }
    }
}

fn point(x: f32, y: f32) -> Vec2 {
    vec2(x, y) / window::dpi_scale()
}

impl EventHandler for Window {
    fn update(&mut self) {}

    fn draw(&mut self) {
        if let Err(error) = self.frame() {
            self.shared.borrow_mut().result = Err(error);
            window::order_quit();
        }
    }

    fn resize_event(&mut self, _: f32, _: f32) {
        self.wake();
    }

    fn window_restored_event(&mut self) {
        self.wake();
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.hear(Event::Move(point(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.hear(Event::Down(point(x, y)));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.hear(Event::Up(point(x, y)));
        }
    }

    fn mouse_leave_event(&mut self) {
        self.hear(Event::Leave);
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.hear(Event::Wheel(self.desktop.wheel_pixels(-y)));
    }

    /// Only the first finger counts.
    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        if *self.finger.get_or_insert(id) != id {
            return;
        }
        match phase {
            TouchPhase::Started => return self.hear(Event::Down(point(x, y))),
            TouchPhase::Moved => return self.hear(Event::Move(point(x, y))),
            TouchPhase::Ended => self.hear(Event::Up(point(x, y))),
            TouchPhase::Cancelled => self.hear(Event::Cancel),
        }
        self.finger = None;
        self.hear(Event::Leave);
    }

    fn char_event(&mut self, character: char, mods: KeyMods, _: bool) {
        self.hear_keyboard(self.desktop.typed(character, mods));
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, _: bool) {
        self.hear_keyboard(self.desktop.pressed(code, mods));
    }

    fn files_dropped_event(&mut self) {
        self.app.drop_file(window::dropped_file_path(0).as_deref());
        self.wake();
    }

    fn quit_requested_event(&mut self) {
        self.app.leave();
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
