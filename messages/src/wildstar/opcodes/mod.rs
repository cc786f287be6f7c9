//! The messages whose meaning is not known, in order of opcode. A file is named after the first
//! that it covers.

mod from_0000;
mod from_00da;
mod from_0135;
mod from_0176;
mod from_0211;
mod from_0261;
mod from_0399;
mod from_03c1;
mod from_041f;
mod from_0456;
mod from_04b2;
mod from_054c;
mod from_05b6;
mod from_0670;
mod from_06f5;
mod from_076d;
mod from_07dc;
mod from_0849;
mod from_088a;
mod from_0928;
mod from_0983;

pub use from_0000::*;
pub use from_00da::*;
pub use from_03c1::*;
pub use from_04b2::*;
pub use from_05b6::*;
pub use from_06f5::*;
pub use from_07dc::*;
pub use from_041f::*;
pub use from_054c::*;
pub use from_076d::*;
pub use from_088a::*;
pub use from_0135::*;
pub use from_0176::*;
pub use from_0211::*;
pub use from_0261::*;
pub use from_0399::*;
pub use from_0456::*;
pub use from_0670::*;
pub use from_0849::*;
pub use from_0928::*;
pub use from_0983::*;
