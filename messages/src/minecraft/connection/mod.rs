//! The connection itself, in the states after login.

mod configuration;
mod cookies;
mod ending;
mod keep_alive;
mod plugins;
mod resource_packs;
mod server;
mod settings;
mod tags;

use super::*;
pub use configuration::*;
pub use cookies::*;
pub use ending::*;
pub use keep_alive::*;
pub use plugins::*;
pub use resource_packs::*;
pub use server::*;
pub use settings::*;
pub use tags::*;
