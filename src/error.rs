//! The one error type.

use std::fmt::Display;

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why something could not be read, drawn or written.
///
/// ```
/// let error = menagerie::Recipe::from_json(r#"{"seed": 7, "species": "kat"}"#).unwrap_err();
/// assert!(error.to_string().contains(r#"did you mean "cat"?"#));
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is wrong.
    #[error("{place}{}{problem}", if place.is_empty() { "" } else { ": " })]
    #[non_exhaustive]
    Invalid {
        /// Where: a file, a path such as `parts.eyes.params.style`, both, or nothing.
        place: String,
        /// What is wrong, and what would be right.
        problem: String,
    },
    /// The input is past one of the documented limits.
    #[error("{what} is past the limit of {limit}")]
    #[non_exhaustive]
    Limit {
        /// The thing that is too large.
        what: String,
        /// The limit, with its unit.
        limit: &'static str,
    },
    /// The system refused to do something.
    ///
    /// Its message ends with the system's reason, so [`std::error::Error::source`] does not give that again.
    #[error("cannot {action}: {source}")]
    #[non_exhaustive]
    Io {
        /// What was tried, such as `write board.png`.
        action: String,
        /// The system's reason.
        // The raw name keeps thiserror from making this the next link of the chain.
        r#source: std::io::Error,
    },
}

impl Error {
    pub(crate) fn invalid(problem: impl Display) -> Self {
        Self::Invalid { place: String::new(), problem: problem.to_string() }
    }

    pub(crate) fn limit(what: impl Display, limit: &'static str) -> Self {
        Self::Limit { what: what.to_string(), limit }
    }

    /// For `map_err`: says what could not be written.
    #[cfg(any(feature = "export", feature = "sound"))]
    pub(crate) fn writing(what: impl Display) -> impl FnOnce(std::io::Error) -> Self {
        move |source| Self::Io { action: format!("write {what}"), source }
    }

    /// Says that the error lies under `key` of a JSON document.
    pub(crate) fn under(self, key: impl Display) -> Self {
        match self {
            Self::Invalid { place, problem } => {
                let dot = if place.is_empty() || place.starts_with('[') { "" } else { "." };
                Self::Invalid { place: format!("{key}{dot}{place}"), problem }
            }
            other => other,
        }
    }

    /// Says which file, line or flag the error came from.
    pub(crate) fn within(self, source: impl Display) -> Self {
        match self {
            Self::Invalid { place, problem } if place.is_empty() => {
                Self::Invalid { place: source.to_string(), problem }
            }
            Self::Invalid { place, problem } => {
                Self::Invalid { place: format!("{source}: {place}"), problem }
            }
            Self::Limit { what, limit } => Self::Limit { what: format!("{source}: {what}"), limit },
            other => other,
        }
    }
}
