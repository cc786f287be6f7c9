//! The protocol that a site describes.

use wire_conformance::payload::Catalog;
use wire_core::framing::stream::Format;

use super::picker::Picker;

/// A protocol's messages, and what is known of their framing.
pub(crate) struct Site<'a> {
    pub catalog: Catalog<'a>,
    /// Its frames, if it travels in a stream.
    pub format: Option<&'static Format>,
    /// What its revisions call channels are a connection's states, which have no numbers.
    pub has_states: bool,
    pub picker: Picker,
}

impl<'a> Site<'a> {
    pub fn new(catalog: Catalog<'a>, format: Option<&'static Format>, has_states: bool) -> Self {
        let picker = Picker::of(&catalog, format.map_or(&[], |it| it.releases));
        let has_states = has_states || format.and_then(|it| it.first_state).is_some();
        Self { catalog, format, has_states, picker }
    }
}
