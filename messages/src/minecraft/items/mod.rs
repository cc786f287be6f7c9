//! Items and their components.

mod client_slots;
mod component;
mod component_to_1_20_6;
mod component_to_1_21_1;
mod component_to_1_21_10;
mod component_to_1_21_11;
mod component_to_1_21_3;
mod component_to_1_21_4;
mod component_to_1_21_5;
mod component_to_1_21_8;
mod component_type;
mod component_type_to_1_21_11;
mod component_type_to_1_21_4;
mod effects;
mod parts;
mod predicates;
mod slot;

use super::*;
pub use client_slots::*;
pub use component::*;
pub use component_to_1_20_6::*;
pub use component_to_1_21_1::*;
pub use component_to_1_21_3::*;
pub use component_to_1_21_4::*;
pub use component_to_1_21_5::*;
pub use component_to_1_21_8::*;
pub use component_to_1_21_10::*;
pub use component_to_1_21_11::*;
pub use component_type::*;
pub use component_type_to_1_21_4::*;
pub use component_type_to_1_21_11::*;
pub use effects::*;
pub use parts::*;
pub use predicates::*;
pub use slot::*;
