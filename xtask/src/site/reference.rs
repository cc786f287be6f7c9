//! What a site is about.

use wire_conformance::payload::Catalog;
use wire_core::framing::stream::Format;

use crate::protocol::Protocol;

/// A protocol's messages, and what is known of their framing.
pub(crate) struct Reference<'a> {
    pub catalog: Catalog<'a>,
    /// Its frames, if it travels in a stream.
    pub format: Option<&'static Format>,
    /// What its revisions call channels are a connection's states, which have no numbers.
    pub has_states: bool,
}

impl From<&Protocol> for Reference<'_> {
    fn from(protocol: &Protocol) -> Self {
        let has_states = protocol.format.and_then(Format::first_state).is_some();
        Self { catalog: protocol.catalog(), format: protocol.format, has_states }
    }
}
