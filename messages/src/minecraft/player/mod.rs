//! The player.

mod actions;
mod actions_to_1_18_2;
mod advancements;
mod advancements_to_1_13_1;
mod advancements_to_1_21_3;
mod joining;
mod joining_to_1_16_1;
mod list;
mod list_to_1_19_2;
mod movement;
mod movement_to_1_20_4;
mod profiles;
mod respawning;
mod respawning_to_1_13_2;
mod riding;
mod state;
mod state_to_1_14_4;

use super::*;
pub use actions::*;
pub use actions_to_1_18_2::*;
pub use advancements::*;
pub use advancements_to_1_13_1::*;
pub use advancements_to_1_21_3::*;
pub use joining::*;
pub use joining_to_1_16_1::*;
pub use list::*;
pub use list_to_1_19_2::*;
pub use movement::*;
pub use movement_to_1_20_4::*;
pub use profiles::*;
pub use respawning::*;
pub use respawning_to_1_13_2::*;
pub use riding::*;
pub use state::*;
pub use state_to_1_14_4::*;
