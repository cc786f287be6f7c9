//! Entities.

mod attributes;
mod attributes_to_1_20_4;
mod equipment;
mod events;
mod metadata;
mod metadata_entry;
mod metadata_entry_to_1_21_1;
mod metadata_entry_to_1_21_8;
mod metadata_item;
mod metadata_item_to_1_13_1;
mod metadata_item_to_1_19_2;
mod movement;
mod movement_to_1_7;
mod spawning;
mod spawning_mobs;
mod spawning_players;
mod variants;

use super::*;
pub use attributes::*;
pub use attributes_to_1_20_4::*;
pub use equipment::*;
pub use events::*;
pub use metadata::*;
pub use metadata_entry::*;
pub use metadata_entry_to_1_21_1::*;
pub use metadata_entry_to_1_21_8::*;
pub use metadata_item::*;
pub use metadata_item_to_1_13_1::*;
pub use metadata_item_to_1_19_2::*;
pub use movement::*;
pub use movement_to_1_7::*;
pub use spawning::*;
pub use spawning_mobs::*;
pub use spawning_players::*;
pub use variants::*;
