//! What miniquad gets wrong on X11.

use std::error::Error;
use std::sync::OnceLock;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ConnectionExt, EventMask, FOCUS_IN_EVENT, FocusInEvent,
    NO_EXPOSURE_EVENT, NoExposureEvent, Window,
};
use x11rb::rust_connection::RustConnection;

/// How far below the root a window manager may have put a window.
const DEEPEST: usize = 4;

/// A connection of our own, and the windows that may be ours.
static OURS: OnceLock<(RustConnection, Vec<Window>)> = OnceLock::new();

/// At rest, miniquad reads one event more than it has before it sees that a frame was asked for. This sends it one
/// that means nothing.
pub(super) fn nudge() {
    let Some((server, windows)) = OURS.get() else { return };
    let nothing = NoExposureEvent { response_type: NO_EXPOSURE_EVENT, ..Default::default() };
    for &window in windows {
        _ = server.send_event(false, window, EventMask::NO_EVENT, nothing);
    }
    _ = server.flush();
}

/// With no compositor, what was covered is lost, and miniquad ignores the event that says so. A thread listens
/// for it, and sends the window one that miniquad does hand on. If that fails, the window is still repainted
/// when the pointer reaches it.
pub(super) fn repaint_when_uncovered(class: &'static str) {
    std::thread::spawn(move || _ = relay_exposures(class));
}

fn relay_exposures(class: &str) -> Result<(), Box<dyn Error>> {
    let (server, screen) = x11rb::connect(None)?;
    let exposures = ChangeWindowAttributesAux::new().event_mask(EventMask::EXPOSURE);
    // miniquad does not say which window is ours. Another copy's is only drawn once more.
    let windows = windows_of_class(&server, server.setup().roots[screen].root, class);
    let (server, windows) = OURS.get_or_init(|| (server, windows));
    for &window in windows {
        server.change_window_attributes(window, &exposures)?;
    }
    loop {
        server.flush()?;
        if let Event::Expose(exposed) = server.wait_for_event()? {
            let window = exposed.window;
            let restored =
                FocusInEvent { response_type: FOCUS_IN_EVENT, event: window, ..Default::default() };
            server.send_event(false, window, EventMask::NO_EVENT, restored)?;
        }
    }
}

/// Any other window may close while it is being looked at.
fn windows_of_class(server: &impl Connection, root: Window, class: &str) -> Vec<Window> {
    let children = |&window: &Window| Some(server.query_tree(window).ok()?.reply().ok()?.children);
    let class_of = |window: Window| {
        let asked = server.get_property(false, window, AtomEnum::WM_CLASS, AtomEnum::STRING, 0, 16).ok()?;
        asked.reply().ok()?.value.split(|&byte| byte == 0).next().map(<[u8]>::to_vec)
    };
    let mut level = vec![root];
    let mut found = Vec::new();
    for _ in 0..DEEPEST {
        level = level.iter().filter_map(children).flatten().collect();
        found.extend(level.iter().filter(|&&window| class_of(window).as_deref() == Some(class.as_bytes())));
    }
    found
}
