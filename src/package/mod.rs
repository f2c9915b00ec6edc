//! The npm package's side of the library. It is public only so that `web/package/module.rs` can call it.

mod pictures;
mod request;
mod troupe;

use std::io::Write;

use serde_json::{Value as Json, json};

use self::request::{Command, Request};
pub use self::troupe::{Frame, Triangles, Troupe};
use crate::Result;
pub use crate::flags::Host;

impl Troupe {
    /// Carries out a request from `web/package/engine.js`. Any bytes go to `out`, and the rest of the answer is
    /// returned as JSON: a `value`, or an `error`.
    pub fn answer(&mut self, request: &[u8], host: Host, out: &mut dyn Write) -> String {
        match Request::read(request, host).and_then(|request| self.carry_out(request, out)) {
            Ok(value) => json!({ "value": value }),
            Err(error) => json!({ "error": error.to_string() }),
        }
        .to_string()
    }

    fn carry_out(&mut self, request: Request, out: &mut dyn Write) -> Result<Json> {
        match request.command {
            Command::Avatar => pictures::avatar(request, out),
            Command::Roll => pictures::roll(request),
            Command::Render => pictures::render(request, out),
            Command::Sheet => pictures::sheet(request, out),
            Command::List => pictures::list(request),
            Command::Flags => pictures::flags_of(&request),
            Command::Shaders => Ok(json!(crate::render::SHADERS)),
            Command::Enter => self.enter(request),
            Command::Order => self.order(request, out),
        }
    }
}
