//! Recipes.

mod book;
mod book_to_1_12;
mod declare_recipes;
mod declare_recipes_to_1_16_5;
mod declare_recipes_to_1_19_4;
mod declare_recipes_to_1_20_6;
mod recipe_display;
mod showing;
mod showing_to_1_20_4;
mod slot_display;

use super::*;
pub use book::*;
pub use book_to_1_12::*;
pub use declare_recipes::*;
pub use declare_recipes_to_1_16_5::*;
pub use declare_recipes_to_1_19_4::*;
pub use declare_recipes_to_1_20_6::*;
pub use recipe_display::*;
pub use showing::*;
pub use showing_to_1_20_4::*;
pub use slot_display::*;
