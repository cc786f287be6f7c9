//! deku.
//!
//! Version 0.20.3 misreads a field of 16, 32 or 64 bits, lowest bit first, that is off the byte
//! boundary. Those fields are read in two pieces here, which is right but slower. They are written
//! in one, and fields on the boundary take deku's quicker path for whole bytes.

use std::io::{Read, Seek, Write};
use std::ops::{BitOr, Shl};

use deku::ctx::{BitSize, Endian, Order};
use deku::prelude::*;

use super::{flags_of, movement_as_bytes, same_fields, step_count, unit_count};
use crate::codecs::movement::{Coordinate, Step};
use crate::codecs::workloads;
use crate::codecs::{Contender, ContenderCases, Corpora};

type Decoded<T> = Result<T, DekuError>;

pub(super) fn cases(corpora: &Corpora) -> ContenderCases {
    ContenderCases::new(Contender::Deku)
        .add(&corpora.small, decode::<Small>, Small::to_slice)
        .add(&corpora.large, decode::<Large>, Large::to_slice)
        .add(&corpora.ascii, decode::<Text>, Text::to_slice)
        .add(&corpora.cyrillic, decode::<Text>, Text::to_slice)
        .add(&corpora.list, decode::<List>, List::to_slice)
        .add(&corpora.unions, decode::<Unions>, Unions::to_slice)
        .add(&corpora.damage, decode::<Damage>, Damage::to_slice)
        .add(&corpora.movement, decode::<Movement>, Movement::to_slice)
}

pub(crate) fn decode<T: for<'a> DekuContainerRead<'a>>(bytes: &[u8], _: &mut ()) -> Decoded<T> {
    Ok(T::from_bytes((bytes, 0))?.1)
}

fn bits(width: usize) -> (Endian, BitSize, Order) {
    (Endian::Little, BitSize(width), Order::Lsb0)
}

/// Reads a field of the type's full width as all but its top bit, and then that bit.
fn split<T>(reader: &mut Reader<impl Read + Seek>) -> Decoded<T>
where
    T: for<'a> DekuReader<'a, (Endian, BitSize, Order)>,
    T: From<u8> + Shl<usize, Output = T> + BitOr<Output = T>,
{
    let top = size_of::<T>() * 8 - 1;
    let low = T::from_reader_with_ctx(reader, bits(top))?;
    Ok(low | T::from(u8::from_reader_with_ctx(reader, bits(1))?) << top)
}

#[derive(DekuRead, DekuWrite, Debug)]
#[deku(endian = "little")]
struct Small {
    a: u32,
    b: u16,
    c: u32,
    #[deku(bits = 1, bit_order = "lsb")]
    d: bool,
}
same_fields!(Small: a b c d);

#[derive(DekuRead, DekuWrite, Debug)]
#[deku(endian = "little")]
struct Large {
    a: u32,
    b: u32,
    c: u32,
    d: u32,
    e: u64,
    f: u16,
    #[deku(bits = 5, bit_order = "lsb")]
    g: u8,
    #[deku(bits = 32, bit_order = "lsb", reader = "split::<u32>(deku::reader)")]
    h: u32,
    #[deku(bits = 32, bit_order = "lsb", reader = "split::<u32>(deku::reader)")]
    i: u32,
    #[deku(bits = 64, bit_order = "lsb", reader = "split::<u64>(deku::reader)")]
    j: u64,
    #[deku(bits = 32, bit_order = "lsb", reader = "split::<u32>(deku::reader)")]
    k: u32,
}
same_fields!(Large: a b c d e f g h i j k);

#[derive(DekuRead, DekuWrite, Debug)]
#[deku(endian = "little", bit_order = "lsb")]
struct Text {
    #[deku(bits = 14)]
    a: u16,
    #[deku(bits = 32, reader = "split::<u32>(deku::reader)")]
    b: u32,
    #[deku(reader = "read_wide(deku::reader)", writer = "write_wide(deku::writer, text)")]
    text: String,
    #[deku(bits = 64, reader = "split::<u64>(deku::reader)")]
    c: u64,
}

impl From<workloads::Text<'_>> for Text {
    fn from(workloads::Text { a, b, text, c }: workloads::Text<'_>) -> Self {
        Self { a, b, text: text.into(), c }
    }
}

fn read_wide(reader: &mut Reader<impl Read + Seek>) -> Decoded<String> {
    let long = bool::from_reader_with_ctx(reader, bits(1))?;
    let length = u16::from_reader_with_ctx(reader, bits(if long { 15 } else { 7 }))?;
    let mut units = vec![0; length.into()];
    for unit in &mut units {
        *unit = split(reader)?;
    }
    String::from_utf16(&units).map_err(|_| DekuError::Parse("not UTF-16"))
}

fn write_wide(writer: &mut Writer<impl Write + Seek>, text: &str) -> Result<(), DekuError> {
    let length = unit_count(text) as u32;
    (length > 127).to_writer(writer, bits(1))?;
    length.to_writer(writer, bits(if length > 127 { 15 } else { 7 }))?;
    text.encode_utf16().try_for_each(|unit| unit.to_writer(writer, bits(16)))
}

#[derive(DekuRead, DekuWrite, Debug)]
struct List {
    #[deku(endian = "little")]
    count: u32,
    #[deku(count = "count")]
    elements: Vec<Element>,
}

impl From<workloads::List<'_>> for List {
    fn from(workloads::List { elements }: workloads::List<'_>) -> Self {
        Self {
            count: elements.len() as u32,
            elements: elements.iter().map(|&it| it.into()).collect(),
        }
    }
}

#[derive(DekuRead, DekuWrite, Debug)]
#[deku(endian = "little", bit_order = "lsb")]
struct Element {
    #[deku(bits = 15)]
    a: u16,
    #[deku(bits = 32, reader = "split::<u32>(deku::reader)")]
    b: u32,
    #[deku(bits = 32, reader = "split::<u32>(deku::reader)")]
    c: u32,
    #[deku(bits = 64, reader = "split::<u64>(deku::reader)")]
    d: u64,
}
same_fields!(Element: a b c d);

#[derive(DekuRead, DekuWrite, Debug)]
struct Unions {
    #[deku(bits = 5, bit_order = "lsb")]
    count: u8,
    #[deku(count = "count")]
    arms: Vec<Arm>,
}

#[derive(DekuRead, DekuWrite, Debug)]
#[deku(id_type = "u8", bits = 3, endian = "little", bit_order = "lsb")]
enum Arm {
    #[deku(id = 0)]
    Byte(#[deku(bits = 8)] u8),
    #[deku(id = 1)]
    Word(#[deku(bits = 32, reader = "split::<u32>(deku::reader)")] u32),
    /// The floats' bits, since only integers can be read in pieces.
    #[deku(id = 2)]
    Vector(
        #[deku(bits = 32, reader = "split::<u32>(deku::reader)")] u32,
        #[deku(bits = 32, reader = "split::<u32>(deku::reader)")] u32,
        #[deku(bits = 32, reader = "split::<u32>(deku::reader)")] u32,
    ),
    #[deku(id = 3)]
    Item(#[deku(bits = 18)] u32, #[deku(bits = 1)] bool),
}

impl From<workloads::Unions<'_>> for Unions {
    fn from(workloads::Unions { arms }: workloads::Unions<'_>) -> Self {
        let arm = |&arm| match arm {
            workloads::Arm::Byte(byte) => Arm::Byte(byte),
            workloads::Arm::Word(word) => Arm::Word(word),
            workloads::Arm::Vector(x, y, z) => Arm::Vector(x.to_bits(), y.to_bits(), z.to_bits()),
            workloads::Arm::Item(id, flag) => Arm::Item(id, flag),
        };
        Self { count: arms.len() as u8, arms: arms.iter().map(arm).collect() }
    }
}

#[derive(DekuRead, DekuWrite, Debug)]
#[deku(endian = "little")]
struct Damage {
    a: u8,
    b: u32,
    #[deku(bits = 3, bit_order = "lsb")]
    c: u8,
    #[deku(bits = 1, bit_order = "lsb")]
    d: bool,
    #[deku(bits = 2, bit_order = "lsb")]
    e: u8,
    #[deku(bits = 2, bit_order = "lsb")]
    f: u8,
    g: u32,
    h: u32,
    i: f32,
}
same_fields!(Damage: a b c d e f g h i);

#[derive(DekuRead, DekuWrite, Debug)]
struct Movement {
    header: u8,
    #[deku(endian = "little")]
    unit: u32,
    #[deku(cond = "header & 1 == 1")]
    teleport_token: Option<u8>,
    #[deku(count = "step_count(*header).div_ceil(4)")]
    flags: Vec<u8>,
    #[deku(endian = "little")]
    first_x: i16,
    #[deku(endian = "little")]
    first_z: i16,
    #[deku(reader = "read_steps(deku::reader, step_count(*header), flags)")]
    #[deku(writer = "write_steps(deku::writer, steps)")]
    steps: Vec<Step>,
}
movement_as_bytes!();

fn read_steps(
    reader: &mut Reader<impl Read + Seek>,
    count: usize,
    flags: &[u8],
) -> Decoded<Vec<Step>> {
    let mut coordinate = |relative| -> Decoded<_> {
        let value = if relative {
            i8::from_reader_with_ctx(reader, ())?.into()
        } else {
            i16::from_reader_with_ctx(reader, Endian::Little)?
        };
        Ok(Coordinate { value, relative })
    };
    let mut steps = Vec::with_capacity(count);
    for [x, z] in (0..count).map(|index| flags_of(flags, index)) {
        steps.push(Step { x: coordinate(x)?, z: coordinate(z)? });
    }
    Ok(steps)
}

fn write_steps(writer: &mut Writer<impl Write + Seek>, steps: &[Step]) -> Result<(), DekuError> {
    for step in steps {
        for Coordinate { value, relative } in [step.x, step.z] {
            if relative {
                (value as i8).to_writer(writer, ())?;
            } else {
                value.to_writer(writer, Endian::Little)?;
            }
        }
    }
    Ok(())
}
