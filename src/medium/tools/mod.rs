//! The tools, as they draw on a bare ground. Each is one file that fills in a [`Tool`].

mod charcoal;
mod crayon;
mod graphite;
mod ink;
mod line;
mod marker;
mod oil;
mod spec;
mod watercolor;

pub(super) use self::spec::Tool;
use super::Material;

impl Material {
    /// Every material but `Flat` is a tool.
    pub(super) fn tool(self) -> Option<&'static Tool> {
        Some(match self {
            Self::Flat => return None,
            Self::Graphite => &graphite::TOOL,
            Self::Ink => &ink::TOOL,
            Self::Watercolor => &watercolor::TOOL,
            Self::Oil => &oil::TOOL,
            Self::Charcoal => &charcoal::TOOL,
            Self::Marker => &marker::TOOL,
            Self::Crayon => &crayon::TOOL,
            Self::Line => &line::TOOL,
        })
    }
}
