//! Ties the app to the page's messages and to miniquad's frames.

use std::cell::RefCell;

use miniquad::conf::{Conf, Platform, WebGLVersion};
use miniquad::{EventHandler, PassAction, RenderingBackend, window};

use super::Storage;
use super::bridge::{page_seconds, report_panics, send, tell};
use super::speaker::Worklet;
use crate::Result;
use crate::app::page::{Message, Page};
use crate::app::platform::LONGEST_FRAME_SECONDS;
use crate::app::platform::service::Service;
use crate::render::Renderer;
use crate::scene::Scene;

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
    /// There is none while the context is lost.
    static GPU: RefCell<Option<(Box<dyn RenderingBackend>, Renderer)>> = const { RefCell::new(None) };
}

/// Starts the app.
pub fn start() {
    // `Conf::default` would bring miniquad's icon into the first load.
    let conf = Conf {
        window_title: String::new(),
        window_width: 0,
        window_height: 0,
        high_dpi: true,
        fullscreen: false,
        sample_count: 4,
        window_resizable: true,
        icon: None,
        platform: Platform { webgl_version: WebGLVersion::WebGL2, ..Platform::default() },
    };
    miniquad::start(conf, || {
        report_panics();
        stop_on_error(open_page());
        stop_on_error(open_gpu());
        Box::new(Frames { last_at: page_seconds() })
    });
}

/// Acts on the message that the page holds.
pub fn deliver() {
    with_page(|page| {
        let Some(message) = page.decode(&fetch(Service::Message)) else { return };
        match message {
            Message::ContextLost => GPU.set(None),
            Message::ContextRestored => stop_on_error(open_gpu()),
            _ => {}
        }
        if let Some(answer) = page.receive(message, || fetch(Service::Attachment)) {
            tell(Service::Answer, &answer.to_string());
        }
    });
}

fn fetch(service: Service) -> Vec<u8> {
    send(service, "", &[]).unwrap_or_default()
}

fn stop_on_error(result: Result<()>) {
    if let Err(error) = result {
        tell(Service::Panic, &error.to_string());
    }
}

fn open_page() -> Result<()> {
    PAGE.set(Some(Page::open(&fetch(Service::Opening), Storage, || page_seconds())?));
    with_page(|page| page.app.connect(Worklet::default()));
    Ok(())
}

/// The scene is retained, so a new context needs only its shaders; meshes are sent as they are drawn.
fn open_gpu() -> Result<()> {
    let mut gl = window::new_rendering_backend();
    let renderer = Renderer::new(&mut *gl)?;
    GPU.set(Some((gl, renderer)));
    Ok(())
}

/// Works on the page, and then tells the browser whatever has changed.
fn with_page(work: impl FnOnce(&mut Page)) {
    PAGE.with_borrow_mut(|page| {
        if let Some(page) = page {
            work(page);
            page.publish_changes(tell);
        }
    });
}

fn present(scene: &Scene) {
    GPU.with_borrow_mut(|gpu| {
        let Some((gl, renderer)) = gpu else { return };
        gl.begin_default_pass(PassAction::Nothing);
        renderer.draw(&mut **gl, scene);
        gl.end_render_pass();
        gl.commit_frame();
    });
}

struct Frames {
    last_at: f64,
}

impl EventHandler for Frames {
    fn update(&mut self) {}

    fn draw(&mut self) {
        let now = page_seconds();
        let seconds = ((now - self.last_at) as f32).clamp(0.0, LONGEST_FRAME_SECONDS);
        self.last_at = now;
        with_page(|page| {
            page.app.frame(seconds);
            if page.app.pace.is_resting() {
                tell(Service::Rest, "");
            }
            // A canvas keeps its picture.
            if page.app.pace.changed {
                present(page.app.scene());
            }
        });
    }
}
