//! What a source of traffic gives.

use crate::payload::Row;

/// One recorded payload.
#[derive(Clone, Debug)]
pub struct Payload {
    /// Where it travelled. Its own `bytes` are not read.
    pub row: Row,
    /// A body, or a deciphered header and body, or a container.
    pub bytes: Vec<u8>,
    /// Where to find it again, such as `game.jsonl:12`.
    pub source: String,
}
