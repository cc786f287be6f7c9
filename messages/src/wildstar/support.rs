//! What the declarations need besides the derive: conversions, and sets of flags.

use wire_core::Convert;

/// A float that the client's table lists as a plain 32 bits. Every bit pattern is kept.
pub(super) struct AsBits;

impl Convert<f32> for AsBits {
    type Repr = u32;

    fn empty() -> f32 {
        0.0
    }

    #[inline]
    fn from_wire(bits: u32) -> Result<f32, &'static str> {
        Ok(f32::from_bits(bits))
    }

    #[inline]
    fn to_wire(float: &f32) -> Result<u32, &'static str> {
        Ok(float.to_bits())
    }
}

/// A little-endian number that the client copies as bytes, so that its table lists a width of 8
/// for each. The bits are those of the number at its own width.
pub(super) struct AsBytes;

macro_rules! as_bytes {
    ($($number:ty),*) => {$(
        impl Convert<$number> for AsBytes {
            type Repr = [u8; size_of::<$number>()];

            fn empty() -> $number {
                <$number>::default()
            }

            #[inline]
            fn from_wire(bytes: Self::Repr) -> Result<$number, &'static str> {
                Ok(<$number>::from_le_bytes(bytes))
            }

            #[inline]
            fn to_wire(number: &$number) -> Result<Self::Repr, &'static str> {
                Ok(number.to_le_bytes())
            }
        }
    )*};
}

as_bytes!(u16, u32, u64, f32);

/// Declares a set of flags. Bits that have no name are read, kept and written like the others.
macro_rules! flags {
    ($(#[$doc:meta])* $name:ident: $bits:ty { $($flags:tt)* }) => {
        $(#[$doc])*
        #[derive(wire_core::Wire, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[wire(transparent)]
        pub struct $name(pub $bits);

        bitflags::bitflags! {
            impl $name: $bits { $($flags)* }
        }
    };
}

pub(super) use flags;
