//! The result of reading one value.

use core::mem::MaybeUninit;

use crate::Result;

/// A value that has been read, or why there is none.
pub type Read<T> = Result<Decoded<T>>;

/// A value that shares no bytes with the error beside it in a `Result`.
///
/// Where they do share, the compiler cuts the value at the edges of the error's pointer. A struct inside another
/// is then cut in two places and goes through memory, which made `{ u32, [f32; 3] }` four times as slow.
#[repr(C)]
pub struct Decoded<T> {
    /// Always [`GAP`].
    pub under_error: MaybeUninit<usize>,
    /// What was read.
    pub value: T,
}

/// What lies where the error would.
pub const GAP: MaybeUninit<usize> = MaybeUninit::uninit();

/// Success with this value.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn decoded<T>(value: T) -> Read<T> {
    Ok(Decoded { under_error: GAP, value })
}
