//! What differs between a schema and a ProtoDef folder, when declarations are held against them.

use wire_core::{Layout, Versions};

use super::words::Comparison;

/// How a reference with revisions is compared.
#[derive(Clone, Copy)]
pub(super) struct Terms<'r> {
    /// Compares its layout with ours.
    pub compare: fn(&Layout<'_>, &Layout<'_>) -> Comparison,
    /// Whether it says anything of a range of versions.
    pub describes: &'r dyn Fn(Versions) -> bool,
    /// What it calls the protocol's rows, the channels and the families, if it states them.
    pub tables: [Option<&'static str>; 3],
}
