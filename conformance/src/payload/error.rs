//! Why a payload cannot be addressed, read or written.

use wire_core::Version;

use super::destination::Destination;
use crate::json::JsonError;

pub(super) type Result<T, E = PayloadError> = std::result::Result<T, E>;

/// Why a payload cannot be addressed, read or written.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PayloadError {
    #[error("`{0}` is missing")]
    Missing(&'static str),
    #[error("`{0}` and `{1}` cannot both be given")]
    Conflict(&'static str, &'static str),
    #[error("an entry travels with its container, and this one says otherwise")]
    EntryElsewhere,
    #[error("there is no message `{0}`")]
    UnknownMessage(String),
    #[error("`{0}` could be any of {1}")]
    Ambiguous(String, String),
    #[error("version {version} has no {message}")]
    NotInVersion { message: String, version: Version },
    #[error("version {version} has no channel `{channel}`")]
    UnknownChannel { channel: String, version: Version },
    #[error("no message has {0}")]
    Undeclared(Destination),
    #[error("no message has command {command} on {destination}")]
    UnknownCommand { command: u16, destination: Destination },
    #[error("{message} does not have {destination}")]
    Misaddressed { message: String, destination: Destination },
    #[error("the header's fields state command {stated}, and {message} has {command}")]
    WrongCommand { message: String, command: u16, stated: u16 },
    #[error(
        "the protocol has no channels: one with revisions is declared as `REGISTRY for TABLES`"
    )]
    NotVersioned,
    #[error("it does not fit the container: it is too long, has another delivery, or is the 256th")]
    DoesNotPack,
    #[error("entry {index}: {error}")]
    InEntry { index: usize, error: Box<Self> },
    #[error("fields.{0}")]
    Fields(#[from] JsonError),
    #[error(transparent)]
    Wire(#[from] wire_core::Error),
}

impl PayloadError {
    pub(super) fn in_entry(self, index: usize) -> Self {
        Self::InEntry { index, error: Box::new(self) }
    }
}
