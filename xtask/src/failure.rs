//! How a command ends when it does not succeed.

use std::{fmt::Display, path::Path};

pub(crate) type Result<T = ()> = std::result::Result<T, Failure>;

/// Why a command did not succeed.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// The check or the payload failed.
    #[error("{0}")]
    Rejected(String),
    /// Bad usage, or an unreadable file.
    #[error("{0}")]
    Usage(String),
    /// Whoever was reading has seen enough.
    #[error("standard output is closed")]
    ClosedPipe,
}

impl Failure {
    pub(crate) fn rejected(why: impl Display) -> Self {
        Self::Rejected(why.to_string())
    }

    pub(crate) fn usage(why: impl Display) -> Self {
        Self::Usage(why.to_string())
    }

    /// A file or folder that cannot be read or written.
    pub(crate) fn file(path: &Path, why: impl Display) -> Self {
        Self::Usage(format!("{}: {why}", path.display()))
    }
}

impl From<wire_facts::FileError> for Failure {
    fn from(error: wire_facts::FileError) -> Self {
        Self::usage(error)
    }
}

impl From<wire_core::Error> for Failure {
    fn from(error: wire_core::Error) -> Self {
        Self::usage(error)
    }
}
