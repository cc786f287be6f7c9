//! A small protocol of our own, for a game of trading ships, that uses the constructs of both games.
//!
//! Six bit-packed messages go by opcode, and eight more have revisions over three versions. The
//! facts table, schema and vectors in `reference/` are worked out from the wire rules and not from
//! these declarations, so `wire check demo` is a real check that needs no other files.

mod link;
mod packed;
mod papers;
mod sailing;
mod session;

pub use link::*;
pub use packed::*;
pub use papers::*;
pub use sailing::*;
pub use session::*;

wire_core::registry! {
    /// Every message of the demo.
    pub static REGISTRY for TABLES = [
        Login, Say, Ship, Fleet, Chart, Upload,
        Join, Joined, Hail, RepairV1, Repair, Course, Order, Manifest, Survey,
    ];
}

macro_rules! embedded {
    ($($path:literal,)*) => {
        &[$(($path, include_str!(concat!("reference/", $path)))),*]
    };
}

/// The demo's references and pins, for a program that runs away from this folder: each file's path
/// within `reference/`, and its text.
pub const REFERENCES: &[(&str, &str)] = embedded![
    "facts.jsonl",
    "pins.toml",
    "schema/channels.json",
    "schema/families.json",
    "schema/messages/Course.json",
    "schema/messages/Hail.json",
    "schema/messages/Join.json",
    "schema/messages/Joined.json",
    "schema/messages/Manifest.json",
    "schema/messages/Order.json",
    "schema/messages/Repair.json",
    "schema/messages/Survey.json",
    "schema/protocol.json",
    "schema/types/Lot.json",
    "schema/types/Seal.json",
    "schema/types/Spot.json",
    "vectors/cipher/a-block-and-a-tail.json",
    "vectors/course/three-legs.json",
    "vectors/hail/beyond-ascii.json",
    "vectors/join/with-a-ticket.json",
    "vectors/joined/an-unlisted-verdict.json",
    "vectors/joined/welcome.json",
    "vectors/manifest/two-lots.json",
    "vectors/order/board-with-escorts.json",
    "vectors/order/moor-alone.json",
    "vectors/packed.jsonl",
    "vectors/repair/big-endian.json",
    "vectors/repair/escaped.json",
    "vectors/repair/stopping-early.json",
    "vectors/survey/two-by-three.json",
    "vectors/transport/timed.json",
];
