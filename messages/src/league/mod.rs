//! League of Legends, clients 0.8.13.26 to 4.20: 285 messages in 2,089 revisions.
//!
//! Each distinct layout of a message is a type of its own.
//!
//! | Name | What it is |
//! |---|---|
//! | [`Damage`] | The newest layout of a message, or of something that messages hold. |
//! | [`DamageV1_0_0_147`] | An earlier one, named for the first version that has it. |
//! | [`v4_20::Damage`], [`v1_0_0_126::Damage`] | Whichever layout that client has. |
//! | `unused`, `unknown` | Bits that a client fills with junk, or that nobody has explained. They are kept. |
//!
//! A comment's "from A until B" includes version A and not B. "In some clients" means that another
//! layout has a part of that range. The type's `revision`s are exact.
//!
//! A [`Derived`](wire_core::Derived) field is a count, size, flag or selector that the writer fills in.
//! End a struct with `..T::empty()` to leave those and the unused bits out.
//!
//! The layouts, names and values are those of [trueshot-spec], and are held against it. A revision that
//! it lacks has a `basis`, and a layout that real traffic has says `verified = live`. The comments say
//! what the names suggest, and have not been confirmed with a client. Most messages are known for 4.20,
//! 4.12, 1.0.0.154, 1.0.0.136 and 1.0.0.126, and about 70 for the other early versions.
//!
//! [`ValueGroup`] reads and writes replicated values, and [`name_hash`] gives the number for a name.
//!
//! [trueshot-spec]: https://github.com/dacevedo12/trueshot-spec

// A field's name is all that is known of it.
#![allow(missing_docs)]

pub mod combat;
mod common;
pub mod communication;
pub mod effects;
pub mod game;
pub mod headers;
pub mod interface;
pub mod joining;
mod link;
pub mod movement;
mod name_hash;
pub mod objectives;
#[cfg(feature = "registry")]
mod registry;
pub mod replication;
pub mod shop;
pub mod spells;
pub mod units;
pub mod v1_0_0_126;
pub mod v4_20;
pub mod vision;
pub mod votes;

pub use combat::*;
pub use common::*;
pub use communication::*;
pub use effects::*;
pub use game::*;
pub use interface::*;
pub use joining::*;
pub use link::*;
pub use movement::*;
pub use name_hash::name_hash;
pub use objectives::*;
#[cfg(feature = "registry")]
pub use registry::REGISTRY;
pub use replication::*;
pub use shop::*;
pub use spells::*;
pub use units::*;
pub use vision::*;
pub use votes::*;

/// The pins, for a program that runs away from this folder: the file's name, and its text.
pub const REFERENCES: &[(&str, &str)] = &[("pins.toml", include_str!("pins.toml"))];
