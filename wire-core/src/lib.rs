//! Codecs for protocols that someone else has fixed.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod cipher;
mod error;
pub mod framing;
pub mod interpreter;
pub mod layout;
mod message;
pub mod packed_float;
pub mod sample;
pub mod tree;
mod value;
mod version;

pub use cipher::Cipher;
pub use error::{Cause, Error, Governed, Result};
pub use layout::Layout;
pub use message::{Address, Delivery, Direction, Message, Revision, Route};
pub use value::{Container, Value, Visitor};
pub use version::{ParseVersionError, Version, Versions};
