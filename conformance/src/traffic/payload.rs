//! What a source of traffic gives.

use wire_core::Version;

/// One recorded payload.
#[derive(Clone, Debug)]
pub struct Payload {
    /// The client's version, if it has one.
    pub version: Option<Version>,
    /// A body, or a deciphered header and body, or a container.
    pub bytes: Vec<u8>,
    /// Where to find it again, such as `game.jsonl:12`.
    pub source: String,
}
