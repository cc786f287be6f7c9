//! NBT, the game's tree of named values. Its text is Java's modified UTF-8, so it is kept raw.

use super::*;

/// A value of any kind. From 1.20.2 it is the root, which has no name.
#[cfg(since = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum NbtValue<'a> {
    #[wire(case = 0)]
    End,
    #[wire(case = 1)]
    Byte(#[wire(i8)] i8),
    #[wire(case = 2)]
    Short(#[wire(i16)] i16),
    #[wire(case = 3)]
    Int(#[wire(i32)] i32),
    #[wire(case = 4)]
    Long(#[wire(i64)] i64),
    #[wire(case = 5)]
    Float(#[wire(f32)] f32),
    #[wire(case = 6)]
    Double(#[wire(f64)] f64),
    #[wire(case = 7)]
    ByteArray(#[wire(size = i32)] &'a [u8]),
    #[wire(case = 8)]
    String(#[wire(utf8, size = u16)] RawText<'a>),
    #[wire(case = 9)]
    List(NbtList<'a>),
    #[wire(case = 10)]
    Compound(NbtCompound<'a>),
    #[wire(case = 11)]
    IntArray(#[wire(i32, count = i32)] &'a [i32]),
    #[wire(case = 12)]
    LongArray(#[wire(i64, count = i32)] &'a [i64]),
}

/// A named value: an entry of a compound, or before 1.20.2 the root.
#[cfg(since = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct NbtEntry<'a> {
    #[wire(u8)]
    pub kind: Derived,
    #[wire(utf8, size = u16)]
    pub name: RawText<'a>,
    #[wire(select = kind)]
    pub value: NbtValue<'a>,
}

/// Named values, in the order sent.
#[cfg(since = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct NbtCompound<'a> {
    #[wire(until = 0)]
    pub entries: &'a [NbtEntry<'a>],
}

/// Values of one kind.
#[cfg(since = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first, select = u8)]
pub enum NbtList<'a> {
    #[wire(case = 0)]
    End {
        #[wire(i32)]
        count: i32,
    },
    #[wire(case = 1)]
    Byte(#[wire(size = i32)] &'a [u8]),
    #[wire(case = 2)]
    Short(#[wire(i16, count = i32)] &'a [i16]),
    #[wire(case = 3)]
    Int(#[wire(i32, count = i32)] &'a [i32]),
    #[wire(case = 4)]
    Long(#[wire(i64, count = i32)] &'a [i64]),
    #[wire(case = 5)]
    Float(#[wire(f32, count = i32)] &'a [f32]),
    #[wire(case = 6)]
    Double(#[wire(f64, count = i32)] &'a [f64]),
    #[wire(case = 7)]
    ByteArray(#[wire(count = i32, each(size = i32))] &'a [&'a [u8]]),
    #[wire(case = 8)]
    String(#[wire(count = i32, each(utf8, size = u16))] &'a [RawText<'a>]),
    #[wire(case = 9)]
    List(#[wire(count = i32)] &'a [NbtList<'a>]),
    #[wire(case = 10)]
    Compound(#[wire(count = i32)] &'a [NbtCompound<'a>]),
    #[wire(case = 11)]
    IntArray(#[wire(count = i32, each(i32, count = i32))] &'a [&'a [i32]]),
    #[wire(case = 12)]
    LongArray(#[wire(count = i32, each(i64, count = i32))] &'a [&'a [i64]]),
}
