//! bitstream-io, straight over the slices.
//!
//! It reads fastest with each width as a constant. It writes fastest that way too, except on a byte
//! boundary, where a whole value is quicker.

use std::io::{ErrorKind::InvalidData, Result};

use bitstream_io::{
    BitRead, BitReader, BitWrite, BitWriter, ByteRead, ByteReader, ByteWrite, ByteWriter,
    LittleEndian,
};

use super::{WideText, flag_byte, flags_of, header_byte, step_count, unit_count};
use crate::codecs::movement::{Coordinate, Movement, Step};
use crate::codecs::workloads::{Arm, Damage, Element, Large, List, Small, Text, Unions};
use crate::codecs::{Contender, ContenderCases, Corpora};

type Reader<'a> = BitReader<&'a [u8], LittleEndian>;
type Writer<'a> = BitWriter<&'a mut [u8], LittleEndian>;

pub(super) fn cases(corpora: &Corpora) -> ContenderCases {
    ContenderCases::new(Contender::BitstreamIo)
        .add(&corpora.small, decode_small, encode_small)
        .add(&corpora.large, decode_large, encode_large)
        .add(&corpora.ascii, decode_text, encode_text)
        .add(&corpora.cyrillic, decode_text, encode_text)
        .add(&corpora.list, decode_list, encode_list)
        .add(&corpora.unions, decode_unions, encode_unions)
        .add(&corpora.damage, decode_damage, encode_damage)
        .add(&corpora.movement, decode_movement, encode_movement)
}

#[inline(always)]
fn write(buffer: &mut [u8], fields: impl FnOnce(&mut Writer<'_>) -> Result<()>) -> Result<usize> {
    let room = buffer.len();
    let mut bits = Writer::new(buffer);
    fields(&mut bits)?;
    bits.byte_align()?;
    Ok(room - bits.into_writer().len())
}

#[inline]
fn decode_small(bytes: &[u8], _: &mut ()) -> Result<Small> {
    let mut bits = Reader::new(bytes);
    Ok(Small {
        a: bits.read::<32, _>()?,
        b: bits.read::<16, _>()?,
        c: bits.read::<32, _>()?,
        d: bits.read_bit()?,
    })
}

#[inline]
fn encode_small(small: &Small, buffer: &mut [u8]) -> Result<usize> {
    write(buffer, |bits| {
        bits.write_from(small.a)?;
        bits.write_from(small.b)?;
        bits.write_from(small.c)?;
        bits.write_bit(small.d)
    })
}

#[inline]
fn decode_large(bytes: &[u8], _: &mut ()) -> Result<Large> {
    let mut bits = Reader::new(bytes);
    Ok(Large {
        a: bits.read::<32, _>()?,
        b: bits.read::<32, _>()?,
        c: bits.read::<32, _>()?,
        d: bits.read::<32, _>()?,
        e: bits.read::<64, _>()?,
        f: bits.read::<16, _>()?,
        g: bits.read::<5, _>()?,
        h: bits.read::<32, _>()?,
        i: bits.read::<32, _>()?,
        j: bits.read::<64, _>()?,
        k: bits.read::<32, _>()?,
    })
}

#[inline]
fn encode_large(large: &Large, buffer: &mut [u8]) -> Result<usize> {
    write(buffer, |bits| {
        bits.write_from(large.a)?;
        bits.write_from(large.b)?;
        bits.write_from(large.c)?;
        bits.write_from(large.d)?;
        bits.write_from(large.e)?;
        bits.write_from(large.f)?;
        bits.write::<5, _>(large.g)?;
        bits.write::<32, _>(large.h)?;
        bits.write::<32, _>(large.i)?;
        bits.write::<64, _>(large.j)?;
        bits.write::<32, _>(large.k)
    })
}

#[inline]
fn decode_text<'a>(bytes: &[u8], storage: &'a mut WideText) -> Result<Text<'a>> {
    let mut bits = Reader::new(bytes);
    let (a, b) = (bits.read::<14, _>()?, bits.read::<32, _>()?);
    let length: u16 = if bits.read_bit()? { bits.read::<15, _>()? } else { bits.read::<7, _>()? };
    storage.units.clear();
    for _ in 0..length {
        storage.units.push(bits.read::<16, _>()?);
    }
    Ok(Text { a, b, text: storage.transcode().ok_or(InvalidData)?, c: bits.read::<64, _>()? })
}

#[inline]
fn encode_text(message: &Text<'_>, buffer: &mut [u8]) -> Result<usize> {
    write(buffer, |bits| {
        bits.write::<14, _>(message.a)?;
        bits.write::<32, _>(message.b)?;
        let length = unit_count(message.text) as u64;
        bits.write_bit(length > 127)?;
        if length > 127 { bits.write::<15, _>(length) } else { bits.write::<7, _>(length) }?;
        for unit in message.text.encode_utf16() {
            bits.write::<16, _>(unit)?;
        }
        bits.write::<64, _>(message.c)
    })
}

#[inline]
fn decode_list<'a>(bytes: &[u8], elements: &'a mut Vec<Element>) -> Result<List<'a>> {
    let mut bits = Reader::new(bytes);
    elements.clear();
    for _ in 0..bits.read::<32, u32>()? {
        elements.push(Element {
            a: bits.read::<15, _>()?,
            b: bits.read::<32, _>()?,
            c: bits.read::<32, _>()?,
            d: bits.read::<64, _>()?,
        });
    }
    Ok(List { elements })
}

#[inline]
fn encode_list(list: &List<'_>, buffer: &mut [u8]) -> Result<usize> {
    write(buffer, |bits| {
        bits.write::<32, _>(list.elements.len() as u64)?;
        for element in list.elements {
            bits.write::<15, _>(element.a)?;
            bits.write::<32, _>(element.b)?;
            bits.write::<32, _>(element.c)?;
            bits.write::<64, _>(element.d)?;
        }
        Ok(())
    })
}

#[inline]
fn decode_unions<'a>(bytes: &[u8], arms: &'a mut Vec<Arm>) -> Result<Unions<'a>> {
    let mut bits = Reader::new(bytes);
    arms.clear();
    for _ in 0..bits.read::<5, u8>()? {
        arms.push(match bits.read::<3, u8>()? {
            0 => Arm::Byte(bits.read::<8, _>()?),
            1 => Arm::Word(bits.read::<32, _>()?),
            2 => {
                let mut float = || bits.read::<32, _>().map(f32::from_bits);
                Arm::Vector(float()?, float()?, float()?)
            }
            3 => Arm::Item(bits.read::<18, _>()?, bits.read_bit()?),
            _ => return Err(InvalidData.into()),
        });
    }
    Ok(Unions { arms })
}

#[inline]
fn encode_unions(unions: &Unions<'_>, buffer: &mut [u8]) -> Result<usize> {
    write(buffer, |bits| {
        bits.write::<5, _>(unions.arms.len() as u64)?;
        for arm in unions.arms {
            match *arm {
                Arm::Byte(byte) => {
                    bits.write_const::<3, 0>()?;
                    bits.write::<8, _>(byte)?;
                }
                Arm::Word(word) => {
                    bits.write_const::<3, 1>()?;
                    bits.write::<32, _>(word)?;
                }
                Arm::Vector(x, y, z) => {
                    bits.write_const::<3, 2>()?;
                    for float in [x, y, z] {
                        bits.write::<32, _>(float.to_bits())?;
                    }
                }
                Arm::Item(id, flag) => {
                    bits.write_const::<3, 3>()?;
                    bits.write::<18, _>(id)?;
                    bits.write_bit(flag)?;
                }
            }
        }
        Ok(())
    })
}

#[inline]
fn decode_damage(bytes: &[u8], _: &mut ()) -> Result<Damage> {
    let mut bits = Reader::new(bytes);
    Ok(Damage {
        a: bits.read::<8, _>()?,
        b: bits.read::<32, _>()?,
        c: bits.read::<3, _>()?,
        d: bits.read_bit()?,
        e: bits.read::<2, _>()?,
        f: bits.read::<2, _>()?,
        g: bits.read::<32, _>()?,
        h: bits.read::<32, _>()?,
        i: f32::from_bits(bits.read::<32, _>()?),
    })
}

#[inline]
fn encode_damage(damage: &Damage, buffer: &mut [u8]) -> Result<usize> {
    write(buffer, |bits| {
        bits.write_from(damage.a)?;
        bits.write_from(damage.b)?;
        bits.write::<3, _>(damage.c)?;
        bits.write_bit(damage.d)?;
        bits.write::<2, _>(damage.e)?;
        bits.write::<2, _>(damage.f)?;
        bits.write_from(damage.g)?;
        bits.write_from(damage.h)?;
        bits.write_from(damage.i)
    })
}

/// Movement is all whole bytes, for which the crate has a quicker reader and writer.
#[inline]
fn decode_movement<'a>(bytes: &[u8], steps: &'a mut Vec<Step>) -> Result<Movement<'a>> {
    let mut bytes = ByteReader::endian(bytes, LittleEndian);
    let (header, unit) = (bytes.read::<u8>()?, bytes.read()?);
    let teleport_token = if header & 1 == 1 { Some(bytes.read()?) } else { None };
    let count = step_count(header);
    let flags = &mut [0; 32][..count.div_ceil(4)];
    bytes.read_bytes(flags)?;
    let (first_x, first_z) = (bytes.read()?, bytes.read()?);
    steps.clear();
    for index in 0..count {
        let [x, z] = flags_of(flags, index);
        steps.push(Step { x: coordinate(&mut bytes, x)?, z: coordinate(&mut bytes, z)? });
    }
    Ok(Movement { unit, teleport_token, first_x, first_z, steps })
}

#[inline(always)]
fn coordinate(bytes: &mut impl ByteRead, relative: bool) -> Result<Coordinate> {
    let value = if relative { bytes.read::<i8>()?.into() } else { bytes.read()? };
    Ok(Coordinate { value, relative })
}

#[inline]
fn encode_movement(movement: &Movement<'_>, buffer: &mut [u8]) -> Result<usize> {
    let room = buffer.len();
    let mut bytes = ByteWriter::endian(buffer, LittleEndian);
    bytes.write(header_byte(movement))?;
    bytes.write(movement.unit)?;
    if let Some(token) = movement.teleport_token {
        bytes.write(token)?;
    }
    for four in movement.steps.chunks(4) {
        bytes.write(flag_byte(four))?;
    }
    bytes.write(movement.first_x)?;
    bytes.write(movement.first_z)?;
    for step in movement.steps {
        for Coordinate { value, relative } in [step.x, step.z] {
            if relative { bytes.write(value as i8) } else { bytes.write(value) }?;
        }
    }
    Ok(room - bytes.into_writer().len())
}
