//! The one model of what is on the wire.
//!
//! A declaration, a facts tree and a schema revision all become a [`Layout`] of fields, each with a
//! [`Shape`]. The model borrows, so that the derive can build it in a `const` and a loader can build
//! it in a [`Store`]. Tools read its [normal form](crate::normal).

mod amount;
mod custom;
mod extent;
mod fence;
mod int;
mod labels;
mod layer;
mod lead;
mod measure;
#[cfg(alloc)]
mod names;
mod operation;
mod parts;
mod shape;
#[cfg(alloc)]
mod store;

pub use amount::{Amount, FieldPath, Fit, Formula, Input, Reference};
pub(crate) use amount::{MOST_EMPTY_ITEMS, MOST_PADDED};
pub use custom::{Algorithm, CustomCode, MAX_CODE_LEN};
pub use extent::{Extent, Tail};
pub use fence::Fence;
pub use int::{Accepts, Code, Endian, Int, Interval, NamedValue, UNLISTED_NAME};
pub use labels::{Checksum, FieldRange, Order, OrderUse, Summary, Unseen, Verified, Word};
pub use layer::Layer;
pub use lead::Lead;
#[cfg(alloc)]
pub use names::{camel_case, snake_case, unnamed_arm};
pub use operation::{Operation, Operator};
pub use parts::{
    Choice, ChoiceKind, Encoding, Float, FloatFormat, Leaf, Repeat, Sugar, Text, TextEncoding,
};
pub use shape::{Arm, Field, Layout, Lazy, Shape};
#[cfg(alloc)]
pub use store::Store;
