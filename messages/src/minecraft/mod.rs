//! Minecraft, Java Edition: every packet of 57 releases, from 1.7 to 26.1.
//!
//! Each distinct layout of a packet is a type of its own, and the module of a release names those that
//! the release has.
//!
//! | Name | What it is |
//! |---|---|
//! | `v1_21_4::play::to_server::ChatMessage` | A packet of one release, by its state and direction. |
//! | `v1_21_4::Slot` | Whichever layout that release has of something that packets hold. |
//! | `ChatMessage` | The newest layout. |
//! | `ChatMessageV1_19` | An earlier one, named for the first release that has it. |
//!
//! The feature `minecraft` has every release. One such as `minecraft-1-21-4` compiles only the types of
//! that release, and several compile those from the oldest to the newest.
//!
//! The layouts and most names are those of PrismarineJS's [minecraft-data], and are held against it. The
//! comments, and the enums and flags of [`values`], were written by a model and have not been confirmed
//! with a client.
//!
//! [minecraft-data]: https://github.com/PrismarineJS/minecraft-data

// A field's name is all that is known of it, and which imports are used depends on the releases.
#![allow(missing_docs, unused_imports)]

pub mod chat;
pub mod common;
pub mod connection;
pub mod effects;
pub mod entities;
pub mod handshaking;
pub mod interface;
pub mod inventory;
pub mod items;
mod link;
pub mod login;
pub mod nbt;
pub mod operators;
pub mod player;
pub mod recipes;
#[cfg(all(feature = "minecraft", feature = "registry"))]
mod registry;
pub mod status;
mod tables;
pub mod values;
pub mod world;

#[cfg(feature = "minecraft-1-10")]
pub mod v1_10;
#[cfg(feature = "minecraft-1-10-1")]
pub mod v1_10_1;
#[cfg(feature = "minecraft-1-10-2")]
pub mod v1_10_2;
#[cfg(feature = "minecraft-1-11")]
pub mod v1_11;
#[cfg(feature = "minecraft-1-11-2")]
pub mod v1_11_2;
#[cfg(feature = "minecraft-1-12")]
pub mod v1_12;
#[cfg(feature = "minecraft-1-12-1")]
pub mod v1_12_1;
#[cfg(feature = "minecraft-1-12-2")]
pub mod v1_12_2;
#[cfg(feature = "minecraft-1-13")]
pub mod v1_13;
#[cfg(feature = "minecraft-1-13-1")]
pub mod v1_13_1;
#[cfg(feature = "minecraft-1-13-2")]
pub mod v1_13_2;
#[cfg(feature = "minecraft-1-14")]
pub mod v1_14;
#[cfg(feature = "minecraft-1-14-1")]
pub mod v1_14_1;
#[cfg(feature = "minecraft-1-14-3")]
pub mod v1_14_3;
#[cfg(feature = "minecraft-1-14-4")]
pub mod v1_14_4;
#[cfg(feature = "minecraft-1-15")]
pub mod v1_15;
#[cfg(feature = "minecraft-1-15-1")]
pub mod v1_15_1;
#[cfg(feature = "minecraft-1-15-2")]
pub mod v1_15_2;
#[cfg(feature = "minecraft-1-16")]
pub mod v1_16;
#[cfg(feature = "minecraft-1-16-1")]
pub mod v1_16_1;
#[cfg(feature = "minecraft-1-16-2")]
pub mod v1_16_2;
#[cfg(feature = "minecraft-1-16-3")]
pub mod v1_16_3;
#[cfg(feature = "minecraft-1-16-4")]
pub mod v1_16_4;
#[cfg(feature = "minecraft-1-16-5")]
pub mod v1_16_5;
#[cfg(feature = "minecraft-1-17")]
pub mod v1_17;
#[cfg(feature = "minecraft-1-17-1")]
pub mod v1_17_1;
#[cfg(feature = "minecraft-1-18")]
pub mod v1_18;
#[cfg(feature = "minecraft-1-18-1")]
pub mod v1_18_1;
#[cfg(feature = "minecraft-1-18-2")]
pub mod v1_18_2;
#[cfg(feature = "minecraft-1-19")]
pub mod v1_19;
#[cfg(feature = "minecraft-1-19-2")]
pub mod v1_19_2;
#[cfg(feature = "minecraft-1-19-3")]
pub mod v1_19_3;
#[cfg(feature = "minecraft-1-19-4")]
pub mod v1_19_4;
#[cfg(feature = "minecraft-1-20")]
pub mod v1_20;
#[cfg(feature = "minecraft-1-20-1")]
pub mod v1_20_1;
#[cfg(feature = "minecraft-1-20-2")]
pub mod v1_20_2;
#[cfg(feature = "minecraft-1-20-3")]
pub mod v1_20_3;
#[cfg(feature = "minecraft-1-20-4")]
pub mod v1_20_4;
#[cfg(feature = "minecraft-1-20-5")]
pub mod v1_20_5;
#[cfg(feature = "minecraft-1-20-6")]
pub mod v1_20_6;
#[cfg(feature = "minecraft-1-21")]
pub mod v1_21;
#[cfg(feature = "minecraft-1-21-1")]
pub mod v1_21_1;
#[cfg(feature = "minecraft-1-21-10")]
pub mod v1_21_10;
#[cfg(feature = "minecraft-1-21-11")]
pub mod v1_21_11;
#[cfg(feature = "minecraft-1-21-3")]
pub mod v1_21_3;
#[cfg(feature = "minecraft-1-21-4")]
pub mod v1_21_4;
#[cfg(feature = "minecraft-1-21-5")]
pub mod v1_21_5;
#[cfg(feature = "minecraft-1-21-6")]
pub mod v1_21_6;
#[cfg(feature = "minecraft-1-21-8")]
pub mod v1_21_8;
#[cfg(feature = "minecraft-1-21-9")]
pub mod v1_21_9;
#[cfg(feature = "minecraft-1-7")]
pub mod v1_7;
#[cfg(feature = "minecraft-1-8")]
pub mod v1_8;
#[cfg(feature = "minecraft-1-8-8")]
pub mod v1_8_8;
#[cfg(feature = "minecraft-1-9")]
pub mod v1_9;
#[cfg(feature = "minecraft-1-9-2")]
pub mod v1_9_2;
#[cfg(feature = "minecraft-1-9-4")]
pub mod v1_9_4;
#[cfg(feature = "minecraft-26-1")]
pub mod v26_1;

use uuid::Uuid;
use wire_core::{Derived, RawText, Wire};

pub use chat::*;
pub use common::*;
pub use connection::*;
pub use effects::*;
pub use entities::*;
pub use handshaking::*;
pub use interface::*;
pub use inventory::*;
pub use items::*;
pub use link::{Framer, Link, Minecraft, OwnedPacket, Packet};
pub use login::*;
pub use nbt::*;
pub use operators::*;
pub use player::*;
pub use recipes::*;
#[cfg(all(feature = "minecraft", feature = "registry"))]
pub use registry::REGISTRY;
pub use status::*;
pub use tables::{RELEASES, TABLES};
pub use values::*;
pub use world::*;
