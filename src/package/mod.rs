//! The npm package's side of the library. It is public only so that `web/package/module.rs` can call it.

mod pictures;
mod request;
#[cfg(all(feature = "svg", feature = "text"))]
mod svg;
mod troupe;

use std::io::{ErrorKind, Write};

use serde_json::{Value as Json, json};

pub use self::request::Rest;
use self::request::{Command, Request};
#[cfg(all(feature = "svg", feature = "text"))]
pub use self::svg::resolve_svg;
pub use self::troupe::{Frame, Triangles, Troupe};
use crate::compose::Picture;
pub use crate::flags::Host;
use crate::flags::{Who, read_document};
use crate::recipe::Folding;
use crate::recipe::extras::OUTFITTER;
use crate::{Error, Result};

/// The linker follows this to all the rest.
pub static REST: Rest = Rest {
    command: pictures::other,
    job: Picture::job,
    decoded: Who::decoded,
    read_document,
    folding: Folding::ANY,
    outfit: OUTFITTER,
};

impl Troupe {
    /// Carries out a request from `web/package/engine.js`. Any bytes go to `out`, and the rest of the answer is
    /// returned as JSON: a `value`, an `error`, or that it `waits` for the [`REST`].
    pub fn answer(
        &mut self,
        request: &[u8],
        host: Host,
        rest: Option<&'static Rest>,
        out: &mut dyn Write,
    ) -> String {
        match Request::read(request, host, rest).and_then(|request| self.carry_out(request, out)) {
            Ok(value) => json!({ "value": value }),
            Err(Error::Io { source, .. }) if source.kind() == ErrorKind::WouldBlock => {
                json!({ "waits": true })
            }
            Err(error) => json!({ "error": error.to_string() }),
        }
        .to_string()
    }

    fn carry_out(&mut self, request: Request, out: &mut dyn Write) -> Result<Json> {
        match request.command {
            Command::Avatar => pictures::avatar(request, out),
            Command::Shaders => Ok(json!(crate::render::SHADERS)),
            Command::Enter => self.enter(request),
            Command::Order => self.order(request, out),
            _ => (request.rest()?.command)(request, out),
        }
    }
}
