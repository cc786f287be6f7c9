//! How the kind of a reference decides what is written for it.

use wire_core::Version;

use crate::target::ReferenceKind;

impl ReferenceKind {
    /// Whether it names its fields and types. If not, fields are named for their roles, and one that
    /// only governs the next becomes a prefix.
    pub fn has_names(self) -> bool {
        self != Self::Facts
    }

    /// Whether its revisions have a `state`, in place of a `channel` and a delivery.
    pub fn has_states(self) -> bool {
        self == Self::ProtoDef
    }

    /// A version as it spells one: with four numbers or, beside states, without the final zeros.
    pub fn version(self, version: Version) -> String {
        if self.has_states() { format!("{version:#}") } else { version.to_string() }
    }

    /// The same, as a part of an identifier.
    pub fn version_in_name(self, version: Version) -> String {
        self.version(version).replace('.', "_")
    }
}
