//! Field types beyond the basic ones. Each travels as a record, a list, text or bytes.
//!
//! Their impls are kept out of the compiler's suggestions, so that its messages are the same
//! whichever features are on.

#[cfg(feature = "bytes")]
mod bytes;
#[cfg(alloc)]
mod cow;
#[cfg(feature = "heapless")]
mod heapless;
#[cfg(alloc)]
mod map;
mod tuple;
#[cfg(feature = "uuid")]
mod uuid;

pub use tuple::Tuple;
