//! The normal form of a layout, which every tool reads.
//!
//! A [`Layout`](crate::Layout) shares its nested types, and names numbers by index. Its
//! [`NormalForm`] is a view of it as a flat tree of [`Node`]s, with each nested type written out where it is used.
//! So every node has one path, and every count, size and selector leads to one [`Source`].
//!
//! | Declared as | In the normal form |
//! |---|---|
//! | `count = …`, `[T; N]` | A [`Repeat`] |
//! | `select = …` | A [`Choice`] of records |
//! | `when = …` | A [`Choice`] of [`Leaf::Nothing`] and the value |
//! | `size = …` on a struct or list; `enciphered` | A [`Layer`] |
//! | `wide`, `narrow`, `wide_terminated` | [`Text`] under a prefix, marked with its [`Sugar`] |
//! | `blob` | [`Leaf::Bytes`] under a prefix, marked likewise. An `aligned` one is in a [`Layer`] |
//!
//! ```
//! use wire_core::normal::NormalForm;
//! use wire_core::{Derived, Wire};
//!
//! #[derive(Wire)]
//! struct Path {
//!     #[wire(u4)]                   points: Derived,
//!     #[wire(u12, count = points)]  heights: Vec<u16>,
//! }
//!
//! let form = NormalForm::of(Path::LAYOUT)?;
//! let paths: Vec<_> = form.root().walk().map(|node| node.path()).collect();
//! assert_eq!(paths, ["", "points", "heights", "heights[]"]);
//!
//! let heights = form.root().children().last().unwrap();
//! assert_eq!(heights.offset(), Some(4));
//! assert_eq!(heights.source().unwrap().node.path(), "points");
//! # Ok::<(), wire_core::Cause>(())
//! ```

mod build;
mod expr;
mod kind;
mod node;
mod parts;
mod spelling;

pub use crate::layout::{
    Amount, Choice, ChoiceKind, Code, Float, FloatFormat, Formula, Int, Layer, Leaf, Repeat, Sugar,
    Text, TextEncoding,
};
pub use expr::{Expr, Operand, Peer, Source};
pub use kind::{Cases, Kind, Relation};
pub use node::{Location, Node, NodeId, NormalForm};
pub use parts::Parts;
#[doc(hidden)]
pub use spelling::applied;
