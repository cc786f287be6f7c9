//! Codecs for protocols that someone else has fixed.
//!
//! Declare a message once, with every width stated, and [derive](macro@Wire) its reader, writer,
//! size and layout.
//!
//! ```
//! use wire_core::Wire;
//!
//! #[derive(Wire, Debug, PartialEq)]
//! struct Step {
//!     #[wire(u3)] stance: u8,
//!     #[wire(i5)] turn: i8,
//! }
//!
//! assert_eq!(Step::decode(&[0b11111_010])?, Step { stance: 2, turn: -1 });
//!
//! let error = Step { stance: 8, turn: 0 }.encode(&mut [0; 1]).unwrap_err();
//! assert_eq!(error.to_string(), "Step.stance at bit 0: 8 does not fit u3");
//! # Ok::<(), wire_core::Error>(())
//! ```
//!
//! | For | See |
//! |---|---|
//! | Declaring | [The attribute reference](macro@Wire) |
//! | Reading and writing a body | [`Wire`](trait@Wire), [`Arena`], [`Error`] |
//! | Sending and receiving | [`framing`], [`Dispatch`](macro@Dispatch) |
//! | Tools and tests | [`Layout`], and with the default feature `tools`: [`normal`], [`tree`], [`interpreter`], [`sample`] |

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(not(alloc), allow(clippy::result_large_err, reason = "there is no `Box` for an error"))]

#[cfg(alloc)]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod address;
#[cfg_attr(not(alloc), path = "no_alloc/arena.rs")]
mod arena;
#[cfg(feature = "blowfish")]
mod blowfish;
mod body;
#[cfg(alloc)]
mod boxed;
mod cause;
pub mod checksum;
mod cipher;
#[cfg(not(alloc))]
#[path = "no_alloc/cow.rs"]
mod cow;
mod depth;
mod error;
#[cfg(alloc)]
mod fault;
#[doc(hidden)]
pub mod form;
#[cfg(alloc)]
pub mod framing;
#[cfg(feature = "tools")]
pub mod interpreter;
pub mod layout;
mod message;
#[cfg(feature = "tools")]
pub mod normal;
mod number_code;
pub mod packed_float;
mod path;
mod raw_text;
mod reader;
#[cfg(feature = "tools")]
pub mod sample;
mod scalar;
mod scope;
#[cfg(feature = "serde")]
mod serde_impls;
#[cfg(feature = "tools")]
pub mod tree;
mod value;
mod version;
mod wire;
mod writer;

pub use address::{Address, Basis, Delivery, Direction, Revision, Route};
pub use arena::Arena;
#[cfg(feature = "blowfish")]
pub use blowfish::Blowfish;
pub use cause::{Cause, Governed};
pub use cipher::Cipher;
pub use depth::MAX_NESTING;
pub use error::{Error, Result};
pub use form::{Convert, Selector};
#[cfg(alloc)]
pub use framing::{AnyMessage, Dispatch};
pub use layout::Layout;
pub use message::Message;
pub use number_code::NumberCode;
pub use raw_text::RawText;
pub use reader::Reader;
pub use scalar::{Holds, Scalar};
pub use scope::Scope;
#[cfg(alloc)]
pub use value::Value;
pub use value::{Container, Visitor};
pub use version::{ParseVersionError, Version, Versions};
pub use wire::{Derived, Owned, Wire};
pub use wire_derive::SecretDebug;
#[doc = include_str!("../attributes.md")]
pub use wire_derive::Wire;
pub use writer::Writer;
