//! The links of a versioned protocol, and the versions at which to try them.

use std::iter::successors;

use wire_core::framing::{Role, Tables, channels::Link};
use wire_core::{Revision, Version};

use crate::{CIPHER, Case};

/// A revision's first version, and each later one with other framing. Where a nested struct changes,
/// so does the type.
pub fn changes(tables: &Tables<'_>, revision: &Revision<'_>) -> impl Iterator<Item = Version> {
    successors(Some(revision.versions.from), |&version| tables.next_change(version))
        .take_while(|&version| revision.versions.contains(version))
}

/// One end of a connection of the case's protocol.
pub fn link(case: &Case, version: Version, role: Role) -> Link<'static> {
    Link::new(case.registry.tables().unwrap(), version, role).unwrap().with_cipher(CIPHER.clone())
}
