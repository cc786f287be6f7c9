//! WildStar, client build 16042: all 1,119 opcodes.
//!
//! The messages whose meaning is known are filed by subject, and every type can also be imported
//! from this module. In the order in which a server needs them, start with [`login`],
//! [`characters`], [`world`], [`units`], [`movement`], [`chat`], [`items`] and [`spells`].
//!
//! The meanings are those that the [NexusForever](https://github.com/NexusForever/NexusForever)
//! emulator worked out, and `verified = meaning` marks a message that is known from it. The names
//! are model-made from that source, and have not been tried against a live client. Every layout is
//! held against the client's own table, which wins where the two differ.
//!
//! | Name | What it is |
//! |---|---|
//! | `CastSpell`, `JoinChannel` | An order is a message from the client. |
//! | `CastStarted`, `GuildRoster` | A report or a noun is usually a message from the server. |
//! | `unit`, `caster`, `target`, `owner` | The id that [`UnitCreated`] gave to a unit. |
//! | `quest_id`, `creature_id` | Mostly a row in one of the client's tables. |
//! | `count`, `option_count` | A count that stands apart from its lists. It is written for you. |
//! | `Other(7)` | A value that an enum has no name for. Flags keep their unnamed bits too. |
//! | `unknown0`, `Case2` | A field, or the arm for selector 2, that the source does not explain. |
//!
//! The other messages have neutral names. Rename one when you know what it is: the check looks at
//! no name.
//!
//! | Name | What it is |
//! |---|---|
//! | `Client0072`, `Server0015`, `Message003D` | The message with that opcode: from the client, from the server, or either way. |
//! | `Server026AEntry`, `Server0359Choice` | An item of one of its lists, and one of its unions. A letter tells several apart. |
//! | `Record024A` | A structure that several messages or arms share, filed with the opcode in its name. |
//!
//! The client's table marks most floats, few signed fields and no packed floats, and lists some
//! arrays of numbers as bytes. Where NexusForever knows better, the field has the Rust type that
//! it means, and the widths that the table has.

// A field has a line only where there is more to say than its name.
#![allow(missing_docs)]

pub mod account;
pub mod characters;
pub mod chat;
pub mod combat;
pub mod common;
pub mod guilds;
pub mod housing;
pub mod items;
pub mod login;
pub mod mail;
pub mod matches;
pub mod movement;
pub mod quests;
pub mod spells;
pub mod units;
pub mod world;

mod envelopes;
mod link;
mod opcodes;
#[cfg(feature = "registry")]
mod registry;
mod support;
mod transport;

pub use account::*;
pub use characters::*;
pub use chat::*;
pub use combat::*;
pub use common::*;
pub use envelopes::*;
pub use guilds::*;
pub use housing::*;
pub use items::*;
pub use link::*;
pub use login::*;
pub use mail::*;
pub use matches::*;
pub use movement::*;
pub use opcodes::*;
pub use quests::*;
#[cfg(feature = "registry")]
pub use registry::*;
pub use spells::*;
pub use transport::*;
pub use units::*;
pub use world::*;

/// The name and text of the pins file, for a program that has no copy of this folder.
pub const REFERENCES: &[(&str, &str)] = &[("pins.toml", include_str!("pins.toml"))];
