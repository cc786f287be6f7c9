//! bitter, in whichever of its two safe modes measured faster: the one that checks each read on A,
//! B, E and F, and the manual one on C, D and G.
//!
//! Its writer does not check that a value fits its width, and nothing here makes up for that.

use std::io::Result;

use bitter::{BitReader, BitWriter, LittleEndianReader, LittleEndianWriter};

use super::{WideText, flag_byte, flags_of, header_byte, unit_count};
use crate::codecs::movement::{Coordinate, Movement, Step};
use crate::codecs::workloads::{Arm, Damage, Element, Large, List, Small, Text, Unions};
use crate::codecs::{Contender, ContenderCases, Corpora};

type Writer<'a, 'b> = LittleEndianWriter<&'a mut &'b mut [u8]>;
type Decoded<T> = std::result::Result<T, Malformed>;

#[derive(Debug)]
struct Malformed;

pub(super) fn cases(corpora: &Corpora) -> ContenderCases {
    ContenderCases::new(Contender::Bitter)
        .add(&corpora.small, decode_small, encode_small)
        .add(&corpora.large, decode_large, encode_large)
        .add(&corpora.ascii, decode_text, encode_text)
        .add(&corpora.cyrillic, decode_text, encode_text)
        .add(&corpora.list, decode_list, encode_list)
        .add(&corpora.unions, decode_unions, encode_unions)
        .add(&corpora.damage, decode_damage, encode_damage)
        .add(&corpora.movement, decode_movement, encode_movement)
}

/// The manual mode: one length check for many fields, and one refill for up to 56 bits.
struct Reader<'a>(LittleEndianReader<'a>);

impl<'a> Reader<'a> {
    #[inline(always)]
    fn new(bytes: &'a [u8]) -> Self {
        Self(LittleEndianReader::new(bytes))
    }

    #[inline(always)]
    fn need(&self, bits: usize) -> Decoded<()> {
        if self.0.has_bits_remaining(bits) { Ok(()) } else { Err(Malformed) }
    }

    /// Fields of up to 56 bits together, which [`need`](Self::need) has found to be there.
    #[inline(always)]
    fn take<const N: usize>(&mut self, widths: [u32; N]) -> [u64; N] {
        if self.0.lookahead_bits() < widths.iter().sum() {
            self.0.refill_lookahead();
        }
        let mut fields = [0; N];
        for (field, width) in fields.iter_mut().zip(widths) {
            *field = self.0.peek(width);
            self.0.consume(width);
        }
        fields
    }

    #[inline(always)]
    fn u32(&mut self) -> u32 {
        self.take([32])[0] as u32
    }

    #[inline(always)]
    fn u64(&mut self) -> u64 {
        u64::from(self.u32()) | u64::from(self.u32()) << 32
    }
}

#[inline(always)]
fn read_checked<T>(
    bytes: &[u8],
    fields: impl FnOnce(&mut LittleEndianReader<'_>) -> Option<T>,
) -> Decoded<T> {
    fields(&mut LittleEndianReader::new(bytes)).ok_or(Malformed)
}

#[inline(always)]
fn write(
    mut buffer: &mut [u8],
    fields: impl FnOnce(&mut Writer<'_, '_>) -> Result<()>,
) -> Result<usize> {
    let room = buffer.len();
    let mut bits = Writer::new(&mut buffer);
    fields(&mut bits)?;
    bits.flush()?;
    drop(bits);
    Ok(room - buffer.len())
}

#[inline]
fn decode_small(bytes: &[u8], _: &mut ()) -> Decoded<Small> {
    read_checked(bytes, |bits| {
        Some(Small {
            a: bits.read_u32()?,
            b: bits.read_u16()?,
            c: bits.read_u32()?,
            d: bits.read_bit()?,
        })
    })
}

#[inline]
fn encode_small(small: &Small, buffer: &mut [u8]) -> Result<usize> {
    write(buffer, |bits| {
        bits.write_u32(small.a)?;
        bits.write_u16(small.b)?;
        bits.write_u32(small.c)?;
        bits.write_bit(small.d)
    })
}

#[inline]
fn decode_large(bytes: &[u8], _: &mut ()) -> Decoded<Large> {
    read_checked(bytes, |bits| {
        Some(Large {
            a: bits.read_u32()?,
            b: bits.read_u32()?,
            c: bits.read_u32()?,
            d: bits.read_u32()?,
            e: bits.read_u64()?,
            f: bits.read_u16()?,
            g: bits.read_bits(5)? as u8,
            h: bits.read_u32()?,
            i: bits.read_u32()?,
            j: bits.read_u64()?,
            k: bits.read_u32()?,
        })
    })
}

#[inline]
fn encode_large(large: &Large, buffer: &mut [u8]) -> Result<usize> {
    write(buffer, |bits| {
        bits.write_u32(large.a)?;
        bits.write_u32(large.b)?;
        bits.write_u32(large.c)?;
        bits.write_u32(large.d)?;
        bits.write_u64(large.e)?;
        bits.write_u16(large.f)?;
        bits.write_bits(5, large.g.into())?;
        bits.write_u32(large.h)?;
        bits.write_u32(large.i)?;
        bits.write_u64(large.j)?;
        bits.write_u32(large.k)
    })
}

#[inline]
fn decode_text<'a>(bytes: &[u8], storage: &'a mut WideText) -> Decoded<Text<'a>> {
    let mut bits = Reader::new(bytes);
    bits.need(62)?;
    let [a, b, long] = bits.take([14, 32, 1]);
    let length = bits.take([if long == 1 { 15 } else { 7 }])[0] as usize;
    bits.need(length * 16 + 64)?;
    storage.units.resize(length, 0);
    let (threes, rest) = storage.units.as_chunks_mut();
    for three in threes {
        *three = bits.take([16; 3]).map(|unit| unit as u16);
    }
    for unit in rest {
        *unit = bits.take([16])[0] as u16;
    }
    Ok(Text {
        a: a as u16,
        b: b as u32,
        text: storage.transcode().ok_or(Malformed)?,
        c: bits.u64(),
    })
}

#[inline]
fn encode_text(message: &Text<'_>, buffer: &mut [u8]) -> Result<usize> {
    write(buffer, |bits| {
        bits.write_bits(14, message.a.into())?;
        bits.write_u32(message.b)?;
        let length = unit_count(message.text) as u64;
        bits.write_bit(length > 127)?;
        bits.write_bits(if length > 127 { 15 } else { 7 }, length)?;
        for unit in message.text.encode_utf16() {
            bits.write_u16(unit)?;
        }
        bits.write_u64(message.c)
    })
}

#[inline]
fn decode_list<'a>(bytes: &[u8], elements: &'a mut Vec<Element>) -> Decoded<List<'a>> {
    let mut bits = Reader::new(bytes);
    bits.need(32)?;
    let count = bits.u32() as usize;
    bits.need(count * 143)?;
    elements.clear();
    elements.extend((0..count).map(move |_| {
        let ([a, b], [c, low], [high]) =
            (bits.take([15, 32]), bits.take([32, 24]), bits.take([40]));
        Element { a: a as u16, b: b as u32, c: c as u32, d: low | high << 24 }
    }));
    Ok(List { elements })
}

#[inline]
fn encode_list(list: &List<'_>, buffer: &mut [u8]) -> Result<usize> {
    write(buffer, |bits| {
        bits.write_u32(list.elements.len() as u32)?;
        for element in list.elements {
            bits.write_bits(15, element.a.into())?;
            bits.write_u32(element.b)?;
            bits.write_u32(element.c)?;
            bits.write_u64(element.d)?;
        }
        Ok(())
    })
}

#[inline]
fn decode_unions<'a>(bytes: &[u8], arms: &'a mut Vec<Arm>) -> Decoded<Unions<'a>> {
    #[inline(always)]
    fn arm(bits: &mut LittleEndianReader<'_>) -> Option<Arm> {
        Some(match bits.read_bits(3)? {
            0 => Arm::Byte(bits.read_u8()?),
            1 => Arm::Word(bits.read_u32()?),
            2 => Arm::Vector(bits.read_f32()?, bits.read_f32()?, bits.read_f32()?),
            3 => Arm::Item(bits.read_bits(18)? as u32, bits.read_bit()?),
            _ => return None,
        })
    }
    let mut bits = LittleEndianReader::new(bytes);
    arms.resize(bits.read_bits(5).ok_or(Malformed)? as usize, Arm::Byte(0));
    for slot in arms.iter_mut() {
        *slot = arm(&mut bits).ok_or(Malformed)?;
    }
    Ok(Unions { arms })
}

#[inline]
fn encode_unions(unions: &Unions<'_>, buffer: &mut [u8]) -> Result<usize> {
    write(buffer, |bits| {
        bits.write_bits(5, unions.arms.len() as u64)?;
        for arm in unions.arms {
            match *arm {
                Arm::Byte(byte) => {
                    bits.write_bits(3, 0)?;
                    bits.write_u8(byte)?;
                }
                Arm::Word(word) => {
                    bits.write_bits(3, 1)?;
                    bits.write_u32(word)?;
                }
                Arm::Vector(x, y, z) => {
                    bits.write_bits(3, 2)?;
                    for float in [x, y, z] {
                        bits.write_f32(float)?;
                    }
                }
                Arm::Item(id, flag) => {
                    bits.write_bits(3, 3)?;
                    bits.write_bits(18, id.into())?;
                    bits.write_bit(flag)?;
                }
            }
        }
        Ok(())
    })
}

#[inline]
fn decode_damage(bytes: &[u8], _: &mut ()) -> Decoded<Damage> {
    read_checked(bytes, |bits| {
        Some(Damage {
            a: bits.read_u8()?,
            b: bits.read_u32()?,
            c: bits.read_bits(3)? as u8,
            d: bits.read_bit()?,
            e: bits.read_bits(2)? as u8,
            f: bits.read_bits(2)? as u8,
            g: bits.read_u32()?,
            h: bits.read_u32()?,
            i: bits.read_f32()?,
        })
    })
}

#[inline]
fn encode_damage(damage: &Damage, buffer: &mut [u8]) -> Result<usize> {
    write(buffer, |bits| {
        bits.write_u8(damage.a)?;
        bits.write_u32(damage.b)?;
        bits.write_bits(3, damage.c.into())?;
        bits.write_bit(damage.d)?;
        bits.write_bits(2, damage.e.into())?;
        bits.write_bits(2, damage.f.into())?;
        bits.write_u32(damage.g)?;
        bits.write_u32(damage.h)?;
        bits.write_f32(damage.i)
    })
}

#[inline]
fn decode_movement<'a>(bytes: &[u8], steps: &'a mut Vec<Step>) -> Decoded<Movement<'a>> {
    let mut bits = Reader::new(bytes);
    bits.need(48)?;
    let [has_token, points, unit] = bits.take([1, 7, 32]);
    let count = (points as usize).checked_sub(1).ok_or(Malformed)?;
    let teleport_token = (has_token == 1).then(|| bits.take([8])[0] as u8);
    let flags = &mut [0; 32][..count.div_ceil(4)];
    bits.need(flags.len() * 8 + 32)?;
    flags.fill_with(|| bits.take([8])[0] as u8);
    let [first_x, first_z] = bits.take([16, 16]).map(|first| first as i16);
    steps.resize(count, Step::default());
    for (index, step) in steps.iter_mut().enumerate() {
        let [x_relative, z_relative] = flags_of(flags, index);
        let width = |relative| 16 >> u32::from(relative);
        bits.need((width(x_relative) + width(z_relative)) as usize)?;
        let [x, z] = bits.take([width(x_relative), width(z_relative)]);
        let coordinate = |field, relative| Coordinate {
            value: bitter::sign_extend(field, width(relative)) as i16,
            relative,
        };
        *step = Step { x: coordinate(x, x_relative), z: coordinate(z, z_relative) };
    }
    Ok(Movement { unit: unit as u32, teleport_token, first_x, first_z, steps })
}

#[inline]
fn encode_movement(movement: &Movement<'_>, buffer: &mut [u8]) -> Result<usize> {
    write(buffer, |bits| {
        bits.write_u8(header_byte(movement))?;
        bits.write_u32(movement.unit)?;
        if let Some(token) = movement.teleport_token {
            bits.write_u8(token)?;
        }
        for four in movement.steps.chunks(4) {
            bits.write_u8(flag_byte(four))?;
        }
        bits.write_i16(movement.first_x)?;
        bits.write_i16(movement.first_z)?;
        for step in movement.steps {
            for Coordinate { value, relative } in [step.x, step.z] {
                if relative { bits.write_i8(value as i8) } else { bits.write_i16(value) }?;
            }
        }
        Ok(())
    })
}
