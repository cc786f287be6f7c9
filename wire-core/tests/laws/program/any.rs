//! Random Rust values, made without regard to whether they can be written, and the scalar types of
//! the random declarations. Numbers and lengths are small, so that they often agree by chance.

use fastrand::Rng;
use wire_core::{Convert, Derived, NumberCode, RawText, Wire};

pub trait Any {
    fn any(random: &mut Rng) -> Self;
}

/// Mostly nothing, so that a type which holds itself comes to an end.
pub fn seldom<T: Any + Default>(random: &mut Rng) -> T {
    if random.u8(..4) == 0 { T::any(random) } else { T::default() }
}

/// A struct whose field governs those of its holder.
#[derive(Wire, Clone, Copy, Debug)]
pub struct Head {
    #[wire(u8)]
    pub len: u8,
}

/// A value enum with no zero.
#[derive(Wire, Clone, Copy, Debug)]
pub enum Side {
    Blue = 1,
    Red = 2,
}

#[derive(Wire, Clone, Copy, Debug)]
pub enum Weather {
    #[wire(value = 0)]
    Clear,
    #[wire(value = 3)]
    Rain,
    #[wire(other)]
    Other(u8),
}

#[derive(Wire, Clone, Copy, Debug)]
#[wire(transparent)]
pub struct Forecast(Weather);

/// An even number, which travels halved.
pub struct Doubled;

impl Convert<u16> for Doubled {
    type Repr = u8;

    fn empty() -> u16 {
        0
    }

    fn from_wire(half: u8) -> Result<u16, &'static str> {
        Ok(u16::from(half) * 2)
    }

    fn to_wire(&value: &u16) -> Result<u8, &'static str> {
        u8::try_from(value / 2).ok().filter(|_| value % 2 == 0).ok_or("not a byte doubled")
    }
}

/// One byte, or `ff` and then two. The long form of a small number is read too.
pub struct Escaped;

impl NumberCode for Escaped {
    const NAME: &str = "escaped";
    const BITS: u32 = 16;

    fn read(next: &mut dyn FnMut() -> Option<u8>) -> Option<i128> {
        Some(match next()? {
            0xff => u16::from_be_bytes([next()?, next()?]).into(),
            small => small.into(),
        })
    }

    fn write(number: i128, out: &mut [u8; 16]) -> Option<usize> {
        let [high, low] = u16::try_from(number).ok()?.to_be_bytes();
        let bytes: &[u8] = if number < 0xff { &[low] } else { &[0xff, high, low] };
        out[..bytes.len()].copy_from_slice(bytes);
        Some(bytes.len())
    }
}

macro_rules! any {
    ($random:ident: $($([$($generics:tt)*] for)? $(@$ty:ty)|+ => $value:expr;)*) => {
        $(any!(@each $random, [$($($generics)*)?], $value, $($ty),+);)*
    };
    (@each $random:ident, $generics:tt, $value:expr, $($ty:ty),+) => {
        $(any!(@one $random, $generics, $value, $ty);)+
    };
    (@one $random:ident, [$($generics:tt)*], $value:expr, $ty:ty) => {
        impl<$($generics)*> Any for $ty {
            fn any($random: &mut Rng) -> Self {
                $value
            }
        }
    };
}

any! { random:
    @u8 | @u16 | @u64 | @i8 | @i32 | @u128 | @i128 => match random.u8(..32) {
        0 => random.i128(..),
        1 | 2 => random.i128(..) >> random.u8(..128),
        _ => random.i128(0..4),
    } as _;
    @Head => Self { len: Any::any(random) };
    @bool => random.bool();
    // A packed float rounds by its declaration, so these are ones that it holds exactly.
    @f32 => random.choice([0.0, -0.0, 1.5, -1024.0, f32::NAN, f32::INFINITY]).unwrap();
    @() => ();
    @Derived => Derived;
    @Side => if random.bool() { Side::Blue } else { Side::Red };
    @Weather => [Self::Clear, Self::Rain, Self::Other(u8::any(random))][random.usize(..3)];
    @Forecast => Self(Any::any(random));
    @String => (0..random.u8(..4)).map(|_| random.choice(['a', 'b', 'c', 'd', '\0', 'é']).unwrap()).collect();
    @&'static str => String::any(random).leak();
    @RawText<'static> => RawText::new(<&[u8]>::any(random));
    [T: Any] for @Vec<T> => (0..random.u8(..5)).map(|_| T::any(random)).collect();
    [T: Any] for @&'static [T] => Vec::any(random).leak();
    [T: Any] for @Option<T> => random.bool().then(|| T::any(random));
    [T: Any] for @Box<T> => Box::new(T::any(random));
    [T: Any, const N: usize] for @[T; N] => std::array::from_fn(|_| T::any(random));
}
