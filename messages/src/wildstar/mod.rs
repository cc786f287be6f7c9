//! WildStar, client build 16042: all 1,119 opcodes.
//!
//! Every layout is held against the client's own, but few meanings are established, so most names
//! are neutral. Rename a thing once you know what it is: the check looks at no name.
//!
//! | Name | What it is |
//! |---|---|
//! | `Client009A`, `Server0015`, `Message0003` | The message with that opcode: from the client, from the server, or either way. |
//! | `Server00E0Entry`, `Server0247Choice` | An item of one of its lists, and one of its unions. A letter tells several apart. |
//! | `Record024A`, `Choice0637` | A structure that several messages or arms share, filed with the opcode in its name. A last letter, as in `Record07FDA`, tells several apart. |
//! | `unknown0`, `Case2` | A field, and the arm for selector 2. |
//! | `count`, `kind` | A count or a selector that stands apart from what it governs. |
//!
//! The client's table marks few fields as signed, and none as a packed float. A field is
//! declared a packed float only where NexusForever reads or writes one.

// There is nothing true to say of a field whose meaning nobody has established.
#![allow(missing_docs)]

mod chat;
mod common;
mod envelopes;
mod item;
mod link;
mod opcodes;
#[cfg(feature = "registry")]
mod registry;

pub use chat::*;
pub use common::*;
pub use envelopes::*;
pub use item::*;
pub use link::*;
pub use opcodes::*;
#[cfg(feature = "registry")]
pub use registry::*;

/// The name and text of the pins file, for a program that has no copy of this folder.
pub const REFERENCES: &[(&str, &str)] = &[("pins.toml", include_str!("pins.toml"))];
