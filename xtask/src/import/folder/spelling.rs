//! The two ways in which a folder writes its addresses.

use wire_core::Version;

/// Which words a folder's revisions use.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::import) enum Spelling {
    /// A `channel` and a delivery, and versions of four numbers.
    #[default]
    Channels,
    /// A `state`, and versions without their final zeros.
    States,
}

impl Spelling {
    pub fn version(self, version: Version) -> String {
        match self {
            Self::Channels => version.to_string(),
            Self::States => format!("{version:#}"),
        }
    }

    /// The same, as a part of an identifier.
    pub fn version_in_name(self, version: Version) -> String {
        self.version(version).replace('.', "_")
    }
}
