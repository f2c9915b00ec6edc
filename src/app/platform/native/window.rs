//! Ties the app to miniquad's events.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use miniquad::conf::{Conf, LinuxBackend};
use miniquad::{
    EventHandler, KeyCode, KeyMods, MouseButton, PassAction, RenderingBackend, TouchPhase, date, window,
};

use super::speaker::Devices;
use crate::Result;
use crate::app::App;
use crate::app::platform::LONGEST_FRAME_SECONDS;
use crate::app::ui::{Event, Key};
use crate::geometry::{Vec2, vec2};
use crate::render::Renderer;

/// The pixels to scroll for a unit of the wheel.
/// One notch is 1 unit on Linux, 10 on macOS and 120 on Windows.
const WHEEL_PX: f32 = if cfg!(windows) {
    0.7
} else if cfg!(target_os = "macos") {
    1.0
} else {
    84.0
};

/// How a run ended.
pub(crate) enum Outcome {
    Closed,
    /// No window could be opened. The app is handed back.
    NoDisplay(Box<App>),
}

/// Runs a window until it is closed. Returns `false` if none could be opened.
fn open_window(mut conf: Conf, start: impl FnOnce() -> Box<dyn EventHandler> + 'static) -> bool {
    if std::env::var_os("DISPLAY").is_none() && std::env::var_os("WAYLAND_DISPLAY").is_some() {
        conf.platform.linux_backend = LinuxBackend::WaylandOnly;
    }
    // With no display miniquad panics. That panic is kept quiet; any after the window opens is not.
    let opened = Arc::new(AtomicBool::new(false));
    let seen_by_hook = opened.clone();
    let set_on_start = opened.clone();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if seen_by_hook.load(Ordering::Relaxed) {
            usual_hook(info);
        }
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        miniquad::start(conf, move || {
            set_on_start.store(true, Ordering::Relaxed);
            start()
        });
    }));
    match (opened.swap(true, Ordering::Relaxed), outcome) {
        (true, Err(payload)) => panic::resume_unwind(payload),
        (opened, _) => opened,
    }
}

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
    last_frame_at: f64,
    finger: Option<u64>,
    shared: Rc<RefCell<Shared>>,
}

/// Shows the app until its window is closed.
/// Given a `shot`, it only draws one frame on the GPU and saves it there.
pub(crate) fn run(mut app: App, shot: Option<PathBuf>) -> Result<Outcome> {
    app.connect(Devices::default());
    let [window_width, window_height] = app.scene().size.map(|side| side as i32);
    let window_title = "Menagerie".to_owned();
    let mut conf = Conf {
        window_title,
        window_width,
        window_height,
        high_dpi: true,
        sample_count: 4,
        ..Conf::default()
    };
    // A frame is drawn only when one is asked for.
    conf.platform.blocking_event_loop = true;
    let shared = Rc::new(RefCell::new(Shared { app: Some(app), result: Ok(()) }));
    let theirs = shared.clone();
    let opened = open_window(conf, move || {
        window::schedule_update();
        let mut gl = window::new_rendering_backend();
        let app = theirs.borrow_mut().app.take();
        match (Renderer::new(&mut *gl), app) {
            (Ok(renderer), Some(app)) => Box::new(Window {
                gl,
                renderer,
                app,
                shot,
                last_frame_at: date::now(),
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
    result.map(|()| app.filter(|_| !opened).map_or(Outcome::Closed, |app| Outcome::NoDisplay(Box::new(app))))
}

impl Window {
    fn frame(&mut self) -> Result<()> {
        if let Some(path) = self.shot.take() {
            window::order_quit();
            return self.renderer.screenshot(&mut *self.gl, self.app.scene()).save_png(path);
        }
        self.app.resize(
            <[f32; 2]>::from(window::screen_size()).map(|side| (side as u32).max(1)),
            window::dpi_scale(),
        );
        let before = std::mem::replace(&mut self.last_frame_at, date::now());
        self.app.frame(((self.last_frame_at - before) as f32).clamp(0.0, LONGEST_FRAME_SECONDS));
        self.gl.begin_default_pass(PassAction::Nothing);
        self.renderer.draw(&mut *self.gl, self.app.scene());
        self.gl.end_render_pass();
        self.gl.commit_frame();
        if !self.app.pace.is_resting() {
            window::schedule_update();
        }
        Ok(())
    }

    fn hear(&mut self, event: Event) {
        self.app.hear(event);
        window::schedule_update();
    }
}

fn point(x: f32, y: f32) -> Vec2 {
    vec2(x, y) / window::dpi_scale()
}

/// Whether Ctrl or Cmd is held. Ctrl with Alt is how some keyboards type a character.
fn is_command(mods: KeyMods) -> bool {
    (mods.ctrl || mods.logo) && !mods.alt
}

fn key(code: KeyCode, mods: KeyMods) -> Option<Key> {
    Some(match code {
        KeyCode::Tab if mods.shift => Key::BackTab,
        KeyCode::Tab => Key::Tab,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Escape => Key::Escape,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        // The codes of letters and digits are their ASCII capitals.
        _ => {
            let letter =
                char::from_u32(code as u32).filter(|c| c.is_ascii_alphanumeric() && is_command(mods))?;
            Key::Command(if mods.shift { letter } else { letter.to_ascii_lowercase() })
        }
    })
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
        window::schedule_update();
    }

    fn window_restored_event(&mut self) {
        window::schedule_update();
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
        self.hear(Event::Wheel(-y * WHEEL_PX));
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
        if !character.is_control() && !is_command(mods) {
            self.hear(Event::Text(character.to_string()));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, _: bool) {
        match key(code, mods) {
            Some(Key::Command('q')) => window::request_quit(),
            Some(Key::Command('v')) => {
                if let Some(text) = window::clipboard_get() {
                    self.hear(Event::Paste(text));
                }
            }
            Some(key) => self.hear(Event::Key(key)),
            None => {}
        }
    }

    fn files_dropped_event(&mut self) {
        self.app.drop_file(window::dropped_file_path(0).as_deref());
        window::schedule_update();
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
