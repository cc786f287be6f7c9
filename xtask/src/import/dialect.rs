//! What a kind of reference can state, which decides how its declarations are written.

use wire_core::Version;

#[derive(Clone, Copy, Default)]
pub(super) struct Dialect {
    /// If not, fields are named for their roles, and one that only governs the next becomes a prefix.
    pub has_names: bool,
    /// If not, optional fields that one selector picks between become a union.
    pub has_unions: bool,
    /// Its revisions have a `state`, in place of a `channel` and a delivery.
    pub has_states: bool,
}

impl Dialect {
    /// A version as it spells one: with four numbers or, beside states, without the final zeros.
    pub fn version(self, version: Version) -> String {
        if self.has_states { format!("{version:#}") } else { version.to_string() }
    }

    /// The same, as a part of an identifier.
    pub fn version_in_name(self, version: Version) -> String {
        self.version(version).replace('.', "_")
    }
}
