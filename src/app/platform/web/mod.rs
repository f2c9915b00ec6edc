//! A browser. miniquad draws; everything else passes through the page's own scripts, as letters in and calls out.
//!
//! Its functions are public only so that the page's three modules can call them.

mod bridge;
mod speaker;
mod storage;
mod typesetter;

use std::cell::RefCell;

use miniquad::conf::{Conf, WebGLVersion};
use miniquad::{EventHandler, PassAction, RenderingBackend, window};
use serde_json::Value as Json;

use self::bridge::{ask, ask_json, page_seconds, send, tell};
pub use self::speaker::{open_mixer, order_mixer, run_mixer};
pub(crate) use self::storage::Storage;
pub use self::typesetter::typeset;
use super::LONGEST_FRAME_SECONDS;
use crate::app::page::Page;
use crate::render::Renderer;
use crate::{Result, recipe, text};

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
    /// There is none while the context is lost.
    static GPU: RefCell<Option<(Box<dyn RenderingBackend>, Renderer)>> = const { RefCell::new(None) };
}

/// A seed that differs from run to run, short enough to type.
pub(crate) fn fresh_seed() -> u64 {
    ask("seed", "").and_then(|seed| seed.parse().ok()).unwrap_or(0)
}

/// The hours since midnight on the user's clock.
pub(crate) fn local_hour() -> f32 {
    ask("hour", "").and_then(|hour| hour.parse().ok()).unwrap_or(12.0)
}

/// Whole seconds since 1970.
pub(crate) fn unix_seconds() -> f64 {
    ask_json("now", "").as_f64().unwrap_or(0.0)
}

/// A short knock, where the browser can vibrate.
pub(crate) fn buzz() {
    tell("buzz", "");
}

/// How far the phone is tipped to the right, from −1 to 1.
pub(crate) fn tilt() -> f32 {
    ask_json("tilt", "").as_f64().unwrap_or(0.0).clamp(-1.0, 1.0) as f32
}

/// Starts the app.
pub fn start() {
    let mut conf = Conf { high_dpi: true, sample_count: 4, ..Conf::default() };
    conf.platform.webgl_version = WebGLVersion::WebGL2;
    miniquad::start(conf, || {
        bridge::report_panics();
        text::SETTER.get_or_init(|| typesetter::request);
        recipe::NORMALISER.get_or_init(|| |text, form| ask(form, text));
        check(
            Page::open(&ask_json("opening", ""), Storage, || page_seconds()).map(|page| PAGE.set(Some(page))),
        );
        with_page(|page| page.app.connect(speaker::Worklet::default()));
        check(connect());
        Box::new(Frames { last_at: page_seconds() })
    });
}

fn check(result: Result<()>) {
    result.unwrap_or_else(|error| tell("panic", &error.to_string()));
}

/// The scene is retained, so a new context needs only its shaders; meshes are sent as they are drawn.
fn connect() -> Result<()> {
    let mut gl = window::new_rendering_backend();
    Renderer::new(&mut *gl).map(|renderer| GPU.set(Some((gl, renderer))))
}

/// Reads the letter that the page holds.
pub fn deliver() {
    let letter = ask_json("letter", "");
    match letter["kind"].as_str() {
        Some("lost") => GPU.set(None),
        Some("restored") => {
            check(connect());
            with_page(|page| page.app.pace = Default::default());
        }
        _ => with_page(|page| {
            let answer = page.read(&letter, || send("enclosure", "", &[]).unwrap_or_default());
            answer.iter().map(Json::to_string).for_each(|answer| tell("answer", &answer));
        }),
    }
}

/// Works on the page, and then tells the browser whatever has changed.
fn with_page(work: impl FnOnce(&mut Page)) {
    PAGE.with_borrow_mut(|page| {
        if let Some(page) = page {
            work(page);
            page.news(tell);
        }
    });
}

struct Frames {
    last_at: f64,
}

impl EventHandler for Frames {
    fn update(&mut self) {}

    fn draw(&mut self) {
        let before = std::mem::replace(&mut self.last_at, page_seconds());
        with_page(|page| {
            page.app.frame(((self.last_at - before) as f32).clamp(0.0, LONGEST_FRAME_SECONDS));
            if page.app.pace.is_resting() {
                tell("rest", "");
            }
            // A canvas keeps its picture.
            GPU.with_borrow_mut(|gpu| {
                let Some((gl, renderer)) = gpu.as_mut().filter(|_| page.app.pace.changed) else { return };
                gl.begin_default_pass(PassAction::Nothing);
                renderer.draw(&mut **gl, page.app.scene());
                gl.end_render_pass();
                gl.commit_frame();
            });
        });
    }
}
