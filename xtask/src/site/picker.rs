//! The version picker, and the attributes by which it shows and hides parts of a page.

use wire_conformance::payload::MessageType;
use wire_core::{Version, Versions};

/// The versions at which something changes. The last only ends a range.
pub(super) struct Picker(pub Vec<Version>);

impl Picker {
    /// The picker itself. A protocol with no versions has none.
    pub fn html(&self) -> String {
        let [versions @ .., _] = &self.0[..] else { return String::new() };
        format!(
            "<select id=\"version\" name=\"version\" aria-label=\"Client version\">\
             <option value=\"\">All versions{}</select>",
            String::from_iter(versions.iter().map(|version| format!("<option>{version}")))
        )
    }

    /// The attribute that shows an element only under the entries for these ranges.
    pub fn shown_for(&self, ranges: impl IntoIterator<Item = Versions>) -> String {
        let entry = |version| self.0.partition_point(|listed| *listed <= version);
        let ranges =
            ranges.into_iter().map(|range| format!("{}-{}", entry(range.from), entry(range.until)));
        format!("data-versions=\"{}\"", ranges.collect::<Vec<_>>().join(" "))
    }

    /// The same for the versions of some types. One with an opcode is in all of them.
    pub fn shown_for_types(&self, types: &[MessageType<'_>]) -> String {
        if types.iter().any(|ty| ty.opcode().is_some()) {
            return format!("data-versions=\"0-{}\"", self.0.len());
        }
        self.shown_for(types.iter().flat_map(MessageType::revisions).map(|it| it.versions))
    }
}
