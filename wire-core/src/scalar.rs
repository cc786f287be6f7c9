//! Types that travel as one number.

use crate::layout::{Accepts, NamedValue};

/// A type that travels as one number, with the width on its field.
///
/// The integers, `bool` and the floats are scalars, and the derive makes one of a value enum or a
/// `transparent` struct.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a number, so a width does not describe it",
    label = "a width needs an integer, bool, float, value enum or `transparent` struct",
    note = "a list also needs `count` or `size`, and an `Option` needs `when`",
    note = "a struct takes no width, a union takes `select`, and `with = …` converts any other type"
)]
pub trait Scalar: Sized {
    /// Which numbers it holds. A width that asks for more does not compile.
    const HOLDS: Holds;

    /// Its enumerated values.
    const VALUES: &'static [NamedValue<'static>] = &[];

    /// Its value in [`Wire::empty`](crate::Wire::empty).
    fn empty() -> Self;

    /// The value for this number, if there is one. A float is made from its bits.
    fn from_number(number: i128) -> Option<Self>;

    /// Its number. A float gives its bits.
    fn to_number(&self) -> i128;

    /// Whether its number reads back as this value. That is not so for a catch-all variant that
    /// holds a listed value.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn reads_back(&self) -> bool {
        true
    }

    /// Only `u8` has this, so that its lists are borrowed and copied whole.
    #[doc(hidden)]
    const AS_BYTES: Option<AsBytes<Self>> = None;
}

/// Which numbers a [`Scalar`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    /// Every unsigned number of this many bits.
    Unsigned(u32),
    /// Every two's complement number of this many bits.
    Signed(u32),
    /// A float of this many bits.
    Float(u32),
    /// 0 and 1.
    Bool,
    /// Its enumerated values.
    Listed,
    /// Whatever its width does.
    Any,
}

impl Holds {
    pub(crate) const fn accepts(self) -> Accepts<'static> {
        match self {
            Self::Bool => Accepts::Only(&[0, 1]),
            Self::Listed => Accepts::Named,
            _ => Accepts::Any,
        }
    }
}

/// Proof that `T` is `u8`, in the form of the casts that it allows.
#[doc(hidden)]
pub struct AsBytes<T> {
    pub(crate) from_bytes: fn(&[u8]) -> &[T],
    pub(crate) bytes: fn(&[T]) -> &[u8],
    pub(crate) bytes_mut: fn(&mut [T]) -> &mut [u8],
}

macro_rules! integers {
    ($($integer:ty: $holds:ident $(, $as_bytes:expr)?;)*) => {$(
        impl Scalar for $integer {
            const HOLDS: Holds = Holds::$holds(Self::BITS);
            $(const AS_BYTES: Option<AsBytes<Self>> = Some($as_bytes);)?

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn empty() -> Self {
                0
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn from_number(number: i128) -> Option<Self> {
                let narrowed = number as Self;
                if narrowed as i128 == number { Some(narrowed) } else { None }
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn to_number(&self) -> i128 {
                *self as i128
            }
        }
    )*};
}

integers! {
    u8: Unsigned, AsBytes { from_bytes: |b| b, bytes: |b| b, bytes_mut: |b| b };
    u16: Unsigned;
    u32: Unsigned;
    u64: Unsigned;
    u128: Unsigned;
    usize: Unsigned;
    i8: Signed;
    i16: Signed;
    i32: Signed;
    i64: Signed;
    i128: Signed;
    isize: Signed;
}

macro_rules! floats {
    ($($float:ty: $bits:ty;)*) => {$(
        impl Scalar for $float {
            const HOLDS: Holds = Holds::Float(<$bits>::BITS);

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn empty() -> Self {
                0.0
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn from_number(number: i128) -> Option<Self> {
                <$bits>::from_number(number).map(Self::from_bits)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn to_number(&self) -> i128 {
                self.to_bits().into()
            }
        }
    )*};
}

floats! {
    f32: u32;
    f64: u64;
}

impl Scalar for bool {
    const HOLDS: Holds = Holds::Bool;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> Self {
        false
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn from_number(number: i128) -> Option<Self> {
        if matches!(number, 0 | 1) { Some(number == 1) } else { None }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn to_number(&self) -> i128 {
        (*self).into()
    }
}
