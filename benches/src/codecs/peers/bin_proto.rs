//! bin-proto. Wide text and Movement's steps are beyond its attributes, and have impls by hand.

use bin_proto::{
    BitDecode, BitEncode, BitRead, BitWrite, Endianness, Error, LittleEndian, Result, Tag, Untagged,
};
use bitstream_io::{BitReader, BitWriter};

use super::{flags_of, movement_as_bytes, same_fields, step_count, unit_count};
use crate::codecs::movement::{Coordinate, Step};
use crate::codecs::workloads;
use crate::codecs::{Contender, ContenderCases, Corpora};

pub(super) fn cases(corpora: &Corpora) -> ContenderCases {
    ContenderCases::new(Contender::BinProto)
        .add(&corpora.small, decode::<Small, LittleEndian>, encode::<Small, LittleEndian>)
        .add(&corpora.large, decode::<Large, LittleEndian>, encode::<Large, LittleEndian>)
        .add(&corpora.ascii, decode::<Text, LittleEndian>, encode::<Text, LittleEndian>)
        .add(&corpora.cyrillic, decode::<Text, LittleEndian>, encode::<Text, LittleEndian>)
        .add(&corpora.list, decode::<List, LittleEndian>, encode::<List, LittleEndian>)
        .add(&corpora.unions, decode::<Unions, LittleEndian>, encode::<Unions, LittleEndian>)
        .add(&corpora.damage, decode::<Damage, LittleEndian>, encode::<Damage, LittleEndian>)
        .add(&corpora.movement, decode::<Movement, LittleEndian>, encode::<Movement, LittleEndian>)
}

/// Straight over the slice, where `decode_bytes` would put a cursor between.
pub(crate) fn decode<T: BitDecode, E: Endianness>(bytes: &[u8], _: &mut ()) -> Result<T> {
    T::decode::<_, E>(&mut BitReader::<_, E>::new(bytes), &mut (), ())
}

pub(crate) fn encode<T: BitEncode, E: Endianness>(message: &T, buffer: &mut [u8]) -> Result<usize> {
    let room = buffer.len();
    let mut bits = BitWriter::<_, E>::new(buffer);
    message.encode::<_, E>(&mut bits, &mut (), ())?;
    bits.byte_align()?;
    Ok(room - bits.into_writer().len())
}

#[derive(BitDecode, BitEncode, Debug)]
struct Small {
    a: u32,
    b: u16,
    c: u32,
    #[bin_proto(bits = 1)]
    d: bool,
}
same_fields!(Small: a b c d);

// Off the byte boundary, a stated width takes a quicker path than the type's own.
#[derive(BitDecode, BitEncode, Debug)]
struct Large {
    a: u32,
    b: u32,
    c: u32,
    d: u32,
    e: u64,
    f: u16,
    #[bin_proto(bits = 5)]
    g: u8,
    #[bin_proto(bits = 32)]
    h: u32,
    #[bin_proto(bits = 32)]
    i: u32,
    #[bin_proto(bits = 64)]
    j: u64,
    #[bin_proto(bits = 32)]
    k: u32,
}
same_fields!(Large: a b c d e f g h i j k);

#[derive(BitDecode, BitEncode, Debug)]
struct Text {
    #[bin_proto(bits = 14)]
    a: u16,
    #[bin_proto(bits = 32)]
    b: u32,
    text: Wide,
    #[bin_proto(bits = 64)]
    c: u64,
}

impl From<workloads::Text<'_>> for Text {
    fn from(workloads::Text { a, b, text, c }: workloads::Text<'_>) -> Self {
        Self { a, b, text: Wide(text.into()), c }
    }
}

#[derive(Debug)]
struct Wide(String);

impl<Ctx> BitDecode<Ctx> for Wide {
    fn decode<R: BitRead, E: Endianness>(bits: &mut R, _: &mut Ctx, (): ()) -> Result<Self> {
        let length: u16 =
            if bits.read_bit()? { bits.read::<15, _>()? } else { bits.read::<7, _>()? };
        let mut units = vec![0; length.into()];
        for unit in &mut units {
            *unit = bits.read::<16, _>()?;
        }
        String::from_utf16(&units).map(Self).map_err(|_| Error::Other("not UTF-16"))
    }
}

impl<Ctx> BitEncode<Ctx> for Wide {
    fn encode<W: BitWrite, E: Endianness>(&self, bits: &mut W, _: &mut Ctx, (): ()) -> Result<()> {
        let length = unit_count(&self.0) as u64;
        bits.write_bit(length > 127)?;
        bits.write_var(if length > 127 { 15 } else { 7 }, length)?;
        Ok(self.0.encode_utf16().try_for_each(|unit| bits.write::<16, _>(unit))?)
    }
}

#[derive(BitDecode, BitEncode, Debug)]
struct List {
    #[bin_proto(tag_type = u32, tag_value = self.elements.len() as u32)]
    elements: Vec<Element>,
}

impl From<workloads::List<'_>> for List {
    fn from(list: workloads::List<'_>) -> Self {
        Self { elements: list.elements.iter().map(|&element| element.into()).collect() }
    }
}

#[derive(BitDecode, BitEncode, Debug)]
struct Element {
    #[bin_proto(bits = 15)]
    a: u16,
    #[bin_proto(bits = 32)]
    b: u32,
    #[bin_proto(bits = 32)]
    c: u32,
    #[bin_proto(bits = 64)]
    d: u64,
}
same_fields!(Element: a b c d);

#[derive(BitDecode, BitEncode, Debug)]
struct Unions {
    #[bin_proto(tag_type = u8, tag_value = self.arms.len() as u8, tag_bits = 5)]
    arms: Vec<Arm>,
}

#[derive(BitDecode, BitEncode, Debug)]
#[bin_proto(discriminant_type = u8, bits = 3)]
enum Arm {
    #[bin_proto(discriminant = 0)]
    Byte(#[bin_proto(bits = 8)] u8),
    #[bin_proto(discriminant = 1)]
    Word(#[bin_proto(bits = 32)] u32),
    #[bin_proto(discriminant = 2)]
    Vector(f32, f32, f32),
    #[bin_proto(discriminant = 3)]
    Item(#[bin_proto(bits = 18)] u32, #[bin_proto(bits = 1)] bool),
}

impl From<workloads::Unions<'_>> for Unions {
    fn from(unions: workloads::Unions<'_>) -> Self {
        let arm = |&arm| match arm {
            workloads::Arm::Byte(byte) => Arm::Byte(byte),
            workloads::Arm::Word(word) => Arm::Word(word),
            workloads::Arm::Vector(x, y, z) => Arm::Vector(x, y, z),
            workloads::Arm::Item(id, flag) => Arm::Item(id, flag),
        };
        Self { arms: unions.arms.iter().map(arm).collect() }
    }
}

#[derive(BitDecode, BitEncode, Debug)]
struct Damage {
    a: u8,
    b: u32,
    #[bin_proto(bits = 3)]
    c: u8,
    #[bin_proto(bits = 1)]
    d: bool,
    #[bin_proto(bits = 2)]
    e: u8,
    #[bin_proto(bits = 2)]
    f: u8,
    g: u32,
    h: u32,
    i: f32,
}
same_fields!(Damage: a b c d e f g h i);

#[derive(BitDecode, BitEncode, Debug)]
struct Movement {
    header: u8,
    unit: u32,
    #[bin_proto(tag = header & 1 == 1)]
    teleport_token: Option<u8>,
    #[bin_proto(tag = step_count(header).div_ceil(4))]
    flags: Vec<u8>,
    first_x: i16,
    first_z: i16,
    #[bin_proto(tag = (step_count(header), &flags[..]))]
    steps: Steps,
}
movement_as_bytes!();

#[derive(Debug)]
struct Steps(Vec<Step>);

impl From<Vec<Step>> for Steps {
    fn from(steps: Vec<Step>) -> Self {
        Self(steps)
    }
}

impl<Ctx> BitDecode<Ctx, Tag<(usize, &[u8])>> for Steps {
    fn decode<R: BitRead, E: Endianness>(
        bits: &mut R,
        _: &mut Ctx,
        Tag((count, flags)): Tag<(usize, &[u8])>,
    ) -> Result<Self> {
        let mut coordinate = |relative| -> Result<_> {
            let value = if relative { bits.read_to::<i8>()?.into() } else { bits.read_to()? };
            Ok(Coordinate { value, relative })
        };
        let mut steps = Vec::with_capacity(count);
        for [x, z] in (0..count).map(|index| flags_of(flags, index)) {
            steps.push(Step { x: coordinate(x)?, z: coordinate(z)? });
        }
        Ok(Self(steps))
    }
}

impl<Ctx> BitEncode<Ctx, Untagged> for Steps {
    fn encode<W: BitWrite, E: Endianness>(
        &self,
        bits: &mut W,
        _: &mut Ctx,
        _: Untagged,
    ) -> Result<()> {
        for step in &self.0 {
            for Coordinate { value, relative } in [step.x, step.z] {
                if relative { bits.write_from(value as i8) } else { bits.write_from(value) }?;
            }
        }
        Ok(())
    }
}
