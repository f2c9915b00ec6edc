//! A pose as a flag names it.

use std::str::FromStr;

use super::host::Host;
use crate::motion::{Move, Pose};
use crate::recipe::is_file;
use crate::{Error, Result};

#[derive(Clone)]
pub(crate) enum PoseName {
    BuiltIn(Pose),
    File(String),
}

impl FromStr for PoseName {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        if is_file(word) { Ok(Self::File(word.to_owned())) } else { word.parse().map(Self::BuiltIn) }
    }
}

impl PoseName {
    pub(crate) fn open(&self, host: Host) -> Result<Move> {
        match self {
            Self::BuiltIn(pose) => Ok((*pose).into()),
            Self::File(path) => Move::from_file(&host.bytes(path)?, path).map_err(|error| error.within(path)),
        }
    }

    /// No two may have one name, as each is an animation of that name.
    pub(crate) fn open_all(names: &[Self], host: Host) -> Result<Vec<Move>> {
        let mut poses = Vec::<Move>::new();
        for name in names {
            let pose = name.open(host)?;
            if poses
                .iter()
                .any(|other| *other != pose && other.to_string().eq_ignore_ascii_case(&pose.to_string()))
            {
                return Err(Error::invalid(format!(
                    "two poses are called \"{pose}\"; give one another \"id\""
                )));
            }
            poses.push(pose);
        }
        Ok(poses)
    }
}
