//! Opening miniquad's window. It gives up by panicking, and that is turned into a reason.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;

use miniquad::EventHandler;
use miniquad::conf::{Conf, LinuxBackend, WaylandDecorations};

use super::desktop::Desktop;

/// What a Linux desktop knows the window by.
const CLASS: &str = "menagerie";

/// Runs a window until it is closed, or says why none could be opened.
pub(super) fn launch(
    size: [u32; 2],
    start: impl FnOnce(Desktop) -> Box<dyn EventHandler> + 'static,
) -> Result<(), String> {
    let start = Rc::new(RefCell::new(Some(start)));
    let mut reason = None;
    for desktop in Desktop::offered() {
        let start = start.clone();
        match launch_on(desktop, size, move || start.take().expect("only one window opens")(desktop)) {
            Ok(()) => return Ok(()),
            Err(panic) => _ = reason.get_or_insert(explain(desktop, &panic)),
        }
    }
    Err(reason.unwrap_or_else(|| "there is no display".to_owned()))
}

/// A panic is kept quiet and handed back, unless it comes after the window has opened.
fn launch_on(
    desktop: Desktop,
    size: [u32; 2],
    start: impl FnOnce() -> Box<dyn EventHandler> + 'static,
) -> Result<(), String> {
    let usual_hook = Rc::new(RefCell::new(Some(panic::take_hook())));
    let restore_hook = move || usual_hook.take().map(panic::set_hook);
    panic::set_hook(Box::new(|_| {}));
    let restore_on_opening = restore_hook.clone();
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        miniquad::start(conf(desktop, size), move || {
            restore_on_opening();
            #[cfg(target_os = "linux")]
            if desktop == Desktop::X11 {
                super::x11::repaint_when_uncovered(CLASS);
            }
            #[cfg(windows)]
            super::win32::refuse_drops();
            start()
        });
    }));
    let never_opened = restore_hook().is_some();
    match outcome {
        Ok(()) if never_opened => Err("it has no windows on this system".to_owned()),
        Ok(()) => Ok(()),
        Err(panic) if never_opened => {
            let formatted = panic.downcast_ref::<String>().map(String::as_str);
            Err(formatted.or(panic.downcast_ref().copied()).unwrap_or_default().to_owned())
        }
        Err(panic) => panic::resume_unwind(panic),
    }
}

fn conf(desktop: Desktop, size: [u32; 2]) -> Conf {
    let mut conf = Conf {
        window_title: "Menagerie".to_owned(),
        window_width: size[0] as i32,
        window_height: size[1] as i32,
        high_dpi: true,
        sample_count: 4,
        ..Conf::default()
    };
    // A frame is drawn only when one is asked for.
    conf.platform.blocking_event_loop = true;
    conf.platform.linux_wm_class = CLASS;
    if desktop == Desktop::Wayland {
        conf.platform.linux_backend = LinuxBackend::WaylandOnly;
    }
    // miniquad uses libdecor before that is ready, and its own border makes a resized window the wrong size.
    conf.platform.wayland_decorations = WaylandDecorations::ServerOnly;
    conf
}

/// What miniquad's panic means to a user.
fn explain(desktop: Desktop, panic: &str) -> String {
    let display = desktop.display().unwrap_or_default();
    if let Some((_, rest)) = panic.split_once("DlOpenError(\"") {
        format!("the library {} cannot be loaded", rest.split('"').next().unwrap_or(rest))
    } else if panic.contains("XOpenDisplay") {
        format!("the X display {display:?} does not answer, or refuses this user")
    } else if panic.contains("Wayland backend failed") {
        format!(
            "the Wayland display {display:?} does not answer, \
             or libwayland-client, libwayland-egl, libxkbcommon or libEGL is missing"
        )
    } else {
        format!("OpenGL could not be started, so its driver may be missing (miniquad says: {panic})")
    }
}
