//! Codecs for protocols that someone else has fixed.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod arena;
#[cfg(feature = "blowfish")]
mod blowfish;
mod cipher;
mod error;
#[doc(hidden)]
pub mod form;
pub mod framing;
pub mod interpreter;
pub mod layout;
mod message;
pub mod packed_float;
mod raw_text;
mod reader;
pub mod sample;
mod scalar;
mod scope;
pub mod tree;
mod value;
mod version;
mod wire;
mod writer;

pub use arena::Arena;
#[cfg(feature = "blowfish")]
pub use blowfish::Blowfish;
pub use cipher::Cipher;
pub use error::{Cause, Error, Governed, Result};
pub use form::Convert;
pub use framing::Dispatch;
pub use layout::Layout;
pub use message::{Address, Delivery, Direction, Message, Revision, Route};
pub use raw_text::RawText;
pub use reader::Reader;
pub use scalar::{Holds, Scalar};
pub use scope::Scope;
pub use value::{Container, Value, Visitor};
pub use version::{ParseVersionError, Version, Versions};
pub use wire::{Derived, Owned, Wire};
#[doc = include_str!("../attributes.md")]
pub use wire_derive::Wire;
pub use writer::Writer;
