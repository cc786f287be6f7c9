//! binrw. It has no bit fields, so a byte of them is one field here, and stays packed.

use std::io::Cursor;

use binrw::{BinRead, BinResult, BinWrite, Endian};

use super::{flags_of, movement_as_bytes, same_fields, step_count};
use crate::codecs::movement::{Coordinate, Step};
use crate::codecs::workloads;
use crate::codecs::{Contender, ContenderCases, Corpora};

pub(super) fn cases(corpora: &Corpora) -> ContenderCases {
    ContenderCases::new(Contender::Binrw)
        .add(&corpora.small, decode::<Small>, encode::<Small>)
        .add(&corpora.damage, decode::<Damage>, encode::<Damage>)
        .add(&corpora.movement, decode::<Movement>, encode::<Movement>)
}

/// Not `#[inline]`, which would move it away from the derived code and keep that from inlining.
pub(crate) fn decode<T: for<'a> BinRead<Args<'a> = ()>>(bytes: &[u8], _: &mut ()) -> BinResult<T> {
    T::read_le(&mut Cursor::new(bytes))
}

pub(crate) fn encode<T: for<'a> BinWrite<Args<'a> = ()>>(
    message: &T,
    buffer: &mut [u8],
) -> BinResult<usize> {
    let mut cursor = Cursor::new(buffer);
    message.write_le(&mut cursor)?;
    Ok(cursor.position() as usize)
}

#[derive(BinRead, BinWrite, Debug)]
struct Small {
    a: u32,
    b: u16,
    c: u32,
    #[br(map = |byte: u8| byte & 1 == 1)]
    #[bw(map = |&flag| u8::from(flag))]
    d: bool,
}
same_fields!(Small: a b c d);

#[derive(BinRead, BinWrite, Debug)]
struct Damage {
    a: u8,
    b: u32,
    flags: u8,
    g: u32,
    h: u32,
    i: f32,
}

impl From<workloads::Damage> for Damage {
    fn from(workloads::Damage { a, b, c, d, e, f, g, h, i }: workloads::Damage) -> Self {
        Self { a, b, flags: c | u8::from(d) << 3 | e << 4 | f << 6, g, h, i }
    }
}

#[derive(BinRead, BinWrite, Debug)]
struct Movement {
    header: u8,
    unit: u32,
    #[br(if(header & 1 == 1))]
    teleport_token: Option<u8>,
    #[br(count = step_count(header).div_ceil(4))]
    flags: Vec<u8>,
    first_x: i16,
    first_z: i16,
    #[br(parse_with = read_steps, args(step_count(header), &flags))]
    #[bw(write_with = write_steps)]
    steps: Vec<Step>,
}
movement_as_bytes!();

#[binrw::parser(reader)]
fn read_steps(count: usize, flags: &[u8]) -> BinResult<Vec<Step>> {
    let mut coordinate = |relative| -> BinResult<_> {
        let value = if relative { i8::read(reader)?.into() } else { i16::read_le(reader)? };
        Ok(Coordinate { value, relative })
    };
    let mut steps = Vec::with_capacity(count);
    for [x, z] in (0..count).map(|index| flags_of(flags, index)) {
        steps.push(Step { x: coordinate(x)?, z: coordinate(z)? });
    }
    Ok(steps)
}

fn write_steps(
    steps: &impl AsRef<[Step]>,
    writer: &mut (impl std::io::Write + std::io::Seek),
    _: Endian,
    (): (),
) -> BinResult<()> {
    for step in steps.as_ref() {
        for Coordinate { value, relative } in [step.x, step.z] {
            if relative { (value as i8).write(writer) } else { value.write_le(writer) }?;
        }
    }
    Ok(())
}
