//! Names for the types of a versioned protocol, where one thing has several layouts.

use wire_core::Version;

/// The message or struct that is being declared.
pub(in crate::import) struct Lineage {
    pub owner: String,
    /// The first version that has this layout of it.
    pub since: Version,
}

impl Lineage {
    /// The name for a part that the schema names only by its field.
    pub(super) fn part(&self, name: &str) -> String {
        let stutters = self.owner.ends_with(name);
        format!("{}{}", self.owner, if stutters { "Kind" } else { name })
    }

    /// The name, and then the one for when another layout has it: `Damage` and `DamageV1_0_0_58`.
    pub(super) fn wishes(&self, name: &str) -> Vec<String> {
        vec![name.into(), format!("{name}V{}", self.since.to_string().replace('.', "_"))]
    }
}

/// A type's name without the version that tells it from its other layouts.
pub(in crate::import) fn without_version(name: &str) -> &str {
    let is_version = |text: &str| {
        text.split('_').count() == 4 && text.replace('_', ".").parse::<Version>().is_ok()
    };
    name.rsplit_once('V').filter(|(_, version)| is_version(version)).map_or(name, |(stem, _)| stem)
}
