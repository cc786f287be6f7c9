//! Chat and commands.

mod command_node;
mod command_node_to_1_19_2;
mod command_node_to_1_20_2;
mod command_node_to_1_21_4;
mod command_node_to_1_21_5;
mod commands;
mod messages;
mod player_chat;
mod signing;

use super::*;
pub use command_node::*;
pub use command_node_to_1_19_2::*;
pub use command_node_to_1_20_2::*;
pub use command_node_to_1_21_4::*;
pub use command_node_to_1_21_5::*;
pub use commands::*;
pub use messages::*;
pub use player_chat::*;
pub use signing::*;
