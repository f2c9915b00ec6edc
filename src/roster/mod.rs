//! A team's list, read a row at a time, and the creature that each row stands for.

mod json;
mod lines;
mod member;
#[expect(clippy::module_inception, reason = "the type is one file among its module's others")]
mod roster;
mod row;
mod table;
mod text;

pub use member::Member;
pub use roster::Roster;
