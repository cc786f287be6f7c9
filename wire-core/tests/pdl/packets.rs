//! PDL's canonical packets, declared once for both byte orders.
//!
//! A type has its packet's name, less any `Packet_` and the underscores. A field that the vectors
//! do not show, such as a size, has a name that starts with an underscore.

use std::hash::Hasher;

use wire_core::{Derived, Wire};

use crate::vectors::Packet;

#[derive(Wire)]
enum Enum7 {
    A = 1,
    B = 2,
}

#[derive(Wire)]
enum Enum16 {
    A = 0xaabb,
    B = 0xccdd,
}

#[derive(Wire)]
enum Closed {
    A = 0,
    B = 1,
}

#[rustfmt::skip]
#[derive(Wire)]
enum Open {
    #[wire(value = 0)] A,
    #[wire(value = 1)] B,
    #[wire(other)]     Other(u8),
}

#[rustfmt::skip]
#[derive(Wire)]
enum Complete { A = 0, B = 1, C = 2, D = 3, E = 4, F = 5, G = 6, H = 7 }

/// The suite's checksum: the sum of the bytes.
#[derive(Default)]
struct Sum(u64);

impl Hasher for Sum {
    fn write(&mut self, bytes: &[u8]) {
        self.0 += bytes.iter().copied().map(u64::from).sum::<u64>();
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// Gives each struct its derive and its byte order, and lists them as `PACKETS`.
macro_rules! listed {
    ($order:ident; $(struct $name:ident $fields:tt)*) => {
        $(#[derive(Wire)] #[wire($order)] struct $name $fields)*

        pub const PACKETS: &[Packet] = &[$(Packet::of::<$name>()),*];
    };
}

/// `$run` marks a bit field in a run of more than one byte. Within one byte the two orders agree.
macro_rules! packets {
    ($order:ident, $($run:tt)*) => {
        #[derive(Wire)]
        #[wire($order)]
        enum ScalarChild {
            #[wire(case = 0)] ScalarChildA { #[wire(u8)] b: u8 },
            #[wire(case = 1)] ScalarChildB { #[wire(u16)] c: u16 },
            #[wire(case = 2)] AliasedChildA { #[wire(u8)] b: u8 },
            #[wire(case = 3)] AliasedChildB { #[wire(u16)] c: u16 },
            #[wire(default)]  Other(#[wire(selector)] u8, #[wire(size = remaining)] Vec<u8>),
        }

        #[derive(Wire)]
        #[wire($order)]
        enum EnumChild {
            #[wire(case = Enum16::A)] EnumChildA { #[wire(u8)] b: u8 },
            #[wire(case = Enum16::B)] EnumChildB { #[wire(u16)] c: u16 },
        }

        listed! {
            $order;

            struct SizedStruct { #[wire(u8)] a: u8 }
            struct UnsizedStruct {
                #[wire(u2)]           _size: Derived,
                #[wire(pad = 6)]      _reserved: (),
                #[wire(size = _size)] array: Vec<u8>,
            }
            struct UnknownSizeStruct { #[wire(size = remaining)] array: Vec<u8> }
            struct StructField { a: SizedStruct, b: UnsizedStruct }

            struct ScalarField {
                #[wire(u7, $($run)*)]  a: u8,
                #[wire(u57, $($run)*)] c: u64,
            }
            struct EnumField {
                #[wire(u7, $($run)*)]  a: Enum7,
                #[wire(u57, $($run)*)] c: u64,
            }
            // A run of a big-endian word is a number, so these reserved bits are kept.
            struct ReservedField {
                #[wire(u7, $($run)*)]  a: u8,
                #[wire(u2, $($run)*)]  _reserved: u8,
                #[wire(u55, $($run)*)] c: u64,
            }
            struct SizeField {
                #[wire(u3, $($run)*)]  _size: Derived,
                #[wire(u61, $($run)*)] a: u64,
                #[wire(size = _size)]  b: Vec<u8>,
            }
            struct CountField {
                #[wire(u3, $($run)*)]       _count: Derived,
                #[wire(u61, $($run)*)]      a: u64,
                #[wire(u8, count = _count)] b: Vec<u8>,
            }
            struct FixedScalarField {
                #[wire(u7, magic = 7, $($run)*)] _fixed: (),
                #[wire(u57, $($run)*)]           b: u64,
            }
            struct FixedEnumField {
                #[wire(u7, magic = Enum7::A, $($run)*)] _fixed: (),
                #[wire(u57, $($run)*)]                  b: u64,
            }
            struct ScalarGroupField { #[wire(u16, magic = 42)] _fixed: () }
            struct EnumGroupField { #[wire(u16, magic = Enum16::A)] _fixed: () }

            struct PayloadFieldVariableSize {
                #[wire(u3)]           _size: Derived,
                #[wire(pad = 5)]      _reserved: (),
                #[wire(size = _size)] payload: Vec<u8>,
            }
            struct PayloadFieldSizeModifier {
                #[wire(u3)]               _size: Derived,
                #[wire(pad = 5)]          _reserved: (),
                #[wire(size = _size - 2)] payload: Vec<u8>,
            }
            struct PayloadFieldUnknownSize {
                #[wire(size = remaining)] payload: Vec<u8>,
                #[wire(u16)]              a: u16,
            }
            struct PayloadFieldUnknownSizeTerminal {
                #[wire(u16)]              a: u16,
                #[wire(size = remaining)] payload: Vec<u8>,
            }
            struct BodyFieldVariableSize {
                #[wire(u3)]           _size: Derived,
                #[wire(pad = 5)]      _reserved: (),
                #[wire(size = _size)] payload: Vec<u8>,
            }
            struct BodyFieldUnknownSize {
                #[wire(size = remaining)] payload: Vec<u8>,
                #[wire(u16)]              a: u16,
            }
            struct BodyFieldUnknownSizeTerminal {
                #[wire(u16)]              a: u16,
                #[wire(size = remaining)] payload: Vec<u8>,
            }

            struct ChecksumFieldFromStart {
                #[wire(u16)]                              a: u16,
                #[wire(u16)]                              b: u16,
                #[wire(u8, checksum = Sum, over = ..crc)] crc: Derived,
            }
            struct ChecksumFieldFromEnd {
                #[wire(size = remaining)]                 payload: Vec<u8>,
                #[wire(u8, checksum = Sum, over = ..crc)] crc: Derived,
                #[wire(u16)]                              a: u16,
                #[wire(u16)]                              b: u16,
            }

            struct ArrayFieldByteElementConstantSize { #[wire(u8)] array: [u8; 4] }
            struct ArrayFieldByteElementVariableSize {
                #[wire(u4)]               _size: Derived,
                #[wire(pad = 4)]          _reserved: (),
                #[wire(u8, size = _size)] array: Vec<u8>,
            }
            struct ArrayFieldByteElementVariableCount {
                #[wire(u4)]                 _count: Derived,
                #[wire(pad = 4)]            _reserved: (),
                #[wire(u8, count = _count)] array: Vec<u8>,
            }
            struct ArrayFieldByteElementUnknownSize {
                #[wire(u8, count = remaining)] array: Vec<u8>,
            }

            struct ArrayFieldScalarElementConstantSize { #[wire(u16)] array: [u16; 4] }
            struct ArrayFieldScalarElementVariableSize {
                #[wire(u4)]                _size: Derived,
                #[wire(pad = 4)]           _reserved: (),
                #[wire(u16, size = _size)] array: Vec<u16>,
            }
            struct ArrayFieldScalarElementVariableCount {
                #[wire(u4)]                  _count: Derived,
                #[wire(pad = 4)]             _reserved: (),
                #[wire(u16, count = _count)] array: Vec<u16>,
            }
            struct ArrayFieldScalarElementUnknownSize {
                #[wire(u16, count = remaining)] array: Vec<u16>,
            }

            struct ArrayFieldEnumElementConstantSize { #[wire(u16)] array: [Enum16; 4] }
            struct ArrayFieldEnumElementVariableSize {
                #[wire(u4)]                _size: Derived,
                #[wire(pad = 4)]           _reserved: (),
                #[wire(u16, size = _size)] array: Vec<Enum16>,
            }
            struct ArrayFieldEnumElementVariableCount {
                #[wire(u4)]                  _count: Derived,
                #[wire(pad = 4)]             _reserved: (),
                #[wire(u16, count = _count)] array: Vec<Enum16>,
            }
            struct ArrayFieldEnumElementUnknownSize {
                #[wire(u16, count = remaining)] array: Vec<Enum16>,
            }

            struct ArrayFieldSizedElementConstantSize { array: [SizedStruct; 4] }
            struct ArrayFieldSizedElementVariableSize {
                #[wire(u4)]           _size: Derived,
                #[wire(pad = 4)]      _reserved: (),
                #[wire(size = _size)] array: Vec<SizedStruct>,
            }
            struct ArrayFieldSizedElementVariableCount {
                #[wire(u4)]             _count: Derived,
                #[wire(pad = 4)]        _reserved: (),
                #[wire(count = _count)] array: Vec<SizedStruct>,
            }
            struct ArrayFieldSizedElementUnknownSize {
                #[wire(count = remaining)] array: Vec<SizedStruct>,
            }

            struct ArrayFieldUnsizedElementConstantSize { array: [UnsizedStruct; 4] }
            struct ArrayFieldUnsizedElementVariableSize {
                #[wire(u4)]           _size: Derived,
                #[wire(pad = 4)]      _reserved: (),
                #[wire(size = _size)] array: Vec<UnsizedStruct>,
            }
            struct ArrayFieldUnsizedElementVariableCount {
                #[wire(u4)]             _count: Derived,
                #[wire(pad = 4)]        _reserved: (),
                #[wire(count = _count)] array: Vec<UnsizedStruct>,
            }
            struct ArrayFieldUnsizedElementUnknownSize {
                #[wire(count = remaining)] array: Vec<UnsizedStruct>,
            }
            struct ArrayFieldUnsizedElementSizeModifier {
                #[wire(u4)]               _size: Derived,
                #[wire(pad = 4)]          _reserved: (),
                #[wire(size = _size - 2)] array: Vec<UnsizedStruct>,
            }

            struct ArrayFieldSizedElementVariableSizePadded {
                #[wire(u4)]                             _size: Derived,
                #[wire(pad = 4)]                        _reserved: (),
                #[wire(u16, size = _size, pad_to = 16)] array: Vec<u16>,
            }
            struct ArrayFieldUnsizedElementVariableCountPadded {
                #[wire(u8)]                          _count: Derived,
                #[wire(count = _count, pad_to = 16)] array: Vec<UnsizedStruct>,
            }

            struct ArrayFieldVariableElementSizeConstantSize {
                #[wire(u4)]                 _each: Derived,
                #[wire(pad = 4)]            _reserved: (),
                #[wire(each(size = _each))] array: [UnknownSizeStruct; 4],
            }
            struct ArrayFieldVariableElementSizeVariableSize {
                #[wire(u4)]                               _size: Derived,
                #[wire(pad = 4)]                          _reserved: (),
                #[wire(u4)]                               _each: Derived,
                #[wire(pad = 4)]                          _spare: (),
                #[wire(size = _size, each(size = _each))] array: Vec<UnknownSizeStruct>,
                #[wire(size = remaining)]                 tail: Vec<u8>,
            }
            struct ArrayFieldVariableElementSizeVariableCount {
                #[wire(u4)]                                 _count: Derived,
                #[wire(pad = 4)]                            _reserved: (),
                #[wire(u4)]                                 _each: Derived,
                #[wire(pad = 4)]                            _spare: (),
                #[wire(count = _count, each(size = _each))] array: Vec<UnknownSizeStruct>,
                #[wire(size = remaining)]                   tail: Vec<u8>,
            }
            struct ArrayFieldVariableElementSizeUnknownSize {
                #[wire(u4)]                                    _each: Derived,
                #[wire(pad = 4)]                               _reserved: (),
                #[wire(count = remaining, each(size = _each))] array: Vec<UnknownSizeStruct>,
            }

            struct OptionalScalarField {
                #[wire(u1)]                   _c0: Derived,
                #[wire(u1)]                   _c1: Derived,
                #[wire(pad = 6)]              _reserved: (),
                #[wire(u24, when = _c0 == 0)] a: Option<u32>,
                #[wire(u32, when = _c1)]      b: Option<u32>,
            }
            struct OptionalEnumField {
                #[wire(u1)]                   _c0: Derived,
                #[wire(u1)]                   _c1: Derived,
                #[wire(pad = 6)]              _reserved: (),
                #[wire(u16, when = _c0 == 0)] a: Option<Enum16>,
                #[wire(u16, when = _c1)]      b: Option<Enum16>,
            }
            struct OptionalStructField {
                #[wire(u1)]              _c0: Derived,
                #[wire(u1)]              _c1: Derived,
                #[wire(pad = 6)]         _reserved: (),
                #[wire(when = _c0 == 0)] a: Option<SizedStruct>,
                #[wire(when = _c1)]      b: Option<UnsizedStruct>,
            }

            struct ScalarParent {
                #[wire(u8)]                    a: Derived,
                #[wire(select = a, size = u8)] child: ScalarChild,
            }
            struct EnumParent {
                #[wire(u16, values = Enum16)]  a: Derived,
                #[wire(select = a, size = u8)] child: EnumChild,
            }

            struct EnumIncompleteTruncatedClosed {
                #[wire(u3)]      e: Closed,
                #[wire(pad = 5)] _reserved: (),
            }
            struct EnumIncompleteTruncatedOpen {
                #[wire(u3)]      e: Open,
                #[wire(pad = 5)] _reserved: (),
            }
            struct EnumIncompleteTruncatedClosedWithRange {
                #[wire(u3, range = 0..=6)] e: Open,
                #[wire(pad = 5)]           _reserved: (),
            }
            struct EnumIncompleteTruncatedOpenWithRange {
                #[wire(u3)]      e: Open,
                #[wire(pad = 5)] _reserved: (),
            }
            struct EnumCompleteTruncated {
                #[wire(u3)]      e: Complete,
                #[wire(pad = 5)] _reserved: (),
            }
            struct EnumCompleteTruncatedWithRange {
                #[wire(u3)]      e: Open,
                #[wire(pad = 5)] _reserved: (),
            }
            struct EnumCompleteWithRange { #[wire(u8)] e: Open }
        }
    };
}

pub mod little {
    use super::*;

    packets!(le, group = bits);
}

pub mod big {
    use super::*;

    packets!(be, group = bits, be_word);
}
