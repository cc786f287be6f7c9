//! The same formats in tuned safe code. It makes Wire's checks, and its errors name no place.

use wire_core::{Arena, Derived};

use super::declared::{Body, Chunk, Datagram, Login, Name, Options, Tree};

type Result<T> = std::result::Result<T, ()>;

#[inline(always)]
fn ensure(holds: bool) -> Result<()> {
    if holds { Ok(()) } else { Err(()) }
}

#[inline(always)]
fn take<'a>(rest: &mut &'a [u8], len: usize) -> Result<&'a [u8]> {
    rest.split_off(..len).ok_or(())
}

#[inline(always)]
fn array<const N: usize>(rest: &mut &[u8]) -> Result<[u8; N]> {
    take(rest, N)?.try_into().map_err(drop)
}

#[inline(always)]
fn put(rest: &mut &mut [u8], bytes: &[u8]) -> Result<()> {
    rest.split_off_mut(..bytes.len()).ok_or(())?.copy_from_slice(bytes);
    Ok(())
}

/// Writes into a buffer, and gives how much of it that took.
#[inline(always)]
fn written(
    mut buffer: &mut [u8],
    write: impl FnOnce(&mut &mut [u8]) -> Result<()>,
) -> Result<usize> {
    let len = buffer.len();
    write(&mut buffer).map(|()| len - buffer.len())
}

pub mod datagram {
    use super::*;

    #[inline(always)]
    fn sum(header: &[u8]) -> u16 {
        let mut sum: u64 =
            header.as_chunks().0.iter().map(|word| u64::from(u32::from_le_bytes(*word))).sum();
        sum = (sum & 0xffff_ffff) + (sum >> 32);
        sum = (sum & 0xffff) + (sum >> 16);
        sum = (sum & 0xffff) + (sum >> 16);
        !(sum + (sum >> 16)) as u16
    }

    #[inline]
    pub fn decode<'a>(bytes: &'a [u8], _: &'a mut ()) -> Result<Datagram<'a>> {
        let head: &[u8; 20] = bytes.first_chunk().ok_or(())?;
        let half = |at: usize| u16::from_be_bytes([head[at], head[at + 1]]);
        let whole = |at: usize| u32::from(half(at)) << 16 | u32::from(half(at + 2));
        let (header, payload) = bytes.split_at_checked(usize::from(head[0] & 15) * 4).ok_or(())?;
        ensure(
            head[0] >> 4 == 4
                && head[8] != 0
                && usize::from(half(2)) == bytes.len()
                && sum(header) == 0,
        )?;
        Ok(Datagram {
            version: (),
            words: Derived,
            class: head[1] >> 2,
            congestion: head[1] & 3,
            total: Derived,
            id: half(4),
            flags: head[6] >> 5,
            offset: half(6) & 0x1fff,
            hops: head[8],
            protocol: head[9],
            sum: Derived,
            source: whole(12),
            target: whole(16),
            options: header.get(20..).ok_or(())?,
            payload,
        })
    }

    #[inline]
    pub fn encode(it: &Datagram<'static>, buffer: &mut [u8]) -> Result<usize> {
        let len = 20 + it.options.len();
        let total = u16::try_from(len + it.payload.len()).map_err(drop)?;
        ensure(len.is_multiple_of(4) && len <= 60 && it.hops != 0)?;
        ensure(it.class < 64 && it.congestion < 4 && it.flags < 8 && it.offset < 1 << 13)?;
        let (header, payload) = buffer.get_mut(..total.into()).ok_or(())?.split_at_mut(len);
        header[..2].copy_from_slice(&[0x40 | (len as u8 / 4), it.class << 2 | it.congestion]);
        header[2..4].copy_from_slice(&total.to_be_bytes());
        header[4..6].copy_from_slice(&it.id.to_be_bytes());
        header[6..8].copy_from_slice(&(u16::from(it.flags) << 13 | it.offset).to_be_bytes());
        header[8..12].copy_from_slice(&[it.hops, it.protocol, 0, 0]);
        header[12..16].copy_from_slice(&it.source.to_be_bytes());
        header[16..20].copy_from_slice(&it.target.to_be_bytes());
        header[20..].copy_from_slice(it.options);
        let sum = sum(header);
        header[10..12].copy_from_slice(&sum.to_le_bytes());
        payload.copy_from_slice(it.payload);
        Ok(total.into())
    }
}

pub mod login {
    use super::*;

    #[inline(always)]
    fn varint<const BITS: u32>(rest: &mut &[u8]) -> Result<u64> {
        let (mut number, mut shift) = (0, 0);
        loop {
            let byte = u64::from(*rest.split_off_first().ok_or(())?);
            ensure(shift + 7 < BITS || byte >> (BITS - shift) == 0)?;
            number |= (byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
            shift += 7;
        }
    }

    #[inline(always)]
    fn put_varint(rest: &mut &mut [u8], mut number: u64) -> Result<()> {
        while number >= 0x80 {
            put(rest, &[number as u8 | 0x80])?;
            number >>= 7;
        }
        put(rest, &[number as u8])
    }

    #[inline]
    pub fn decode<'a>(mut rest: &'a [u8], _: &'a mut ()) -> Result<Login<'a>> {
        let (version, len) = (varint::<32>(&mut rest)? as i32, varint::<32>(&mut rest)?);
        let host = str::from_utf8(take(&mut rest, len as usize)?).map_err(drop)?;
        let (token, skew) = (varint::<64>(&mut rest)?, varint::<32>(&mut rest)? as u32);
        ensure(rest.is_empty())?;
        Ok(Login { version, host, token, skew: (skew >> 1) as i32 ^ -(skew as i32 & 1) })
    }

    #[inline]
    pub fn encode(it: &Login<'static>, buffer: &mut [u8]) -> Result<usize> {
        written(buffer, |rest| {
            put_varint(rest, (it.version as u32).into())?;
            put_varint(rest, u32::try_from(it.host.len()).map_err(drop)?.into())?;
            put(rest, it.host.as_bytes())?;
            put_varint(rest, it.token)?;
            put_varint(rest, ((it.skew << 1 ^ it.skew >> 31) as u32).into())
        })
    }
}

pub mod name {
    use super::*;

    #[inline]
    pub fn decode<'a>(bytes: &'a [u8], arena: &'a mut Arena) -> Result<Name<'a>> {
        let (mut count, mut at) = (0, 0);
        while let len @ 1.. = *bytes.get(at).ok_or(())? {
            ensure(len <= 63)?;
            (count, at) = (count + 1, at + 1 + usize::from(len));
        }
        ensure(at + 1 == bytes.len())?;
        arena.reset();
        let mut rest = bytes;
        let label =
            |_| array(&mut rest).and_then(|[len]| take(&mut rest, len.into())).unwrap_or_default();
        Ok(Name(arena.alloc(count, label).map_err(drop)?))
    }

    #[inline]
    pub fn encode(it: &Name<'static>, buffer: &mut [u8]) -> Result<usize> {
        written(buffer, |rest| {
            for label in it.0 {
                ensure(matches!(label.len(), 1..=63))?;
                put(rest, &[label.len() as u8])?;
                put(rest, label)?;
            }
            put(rest, &[0])
        })
    }
}

pub mod chunk {
    use super::*;

    #[inline]
    pub fn decode<'a>(bytes: &'a [u8], _: &'a mut ()) -> Result<Chunk<'a>> {
        let (&[a, b, c, d, kind, low, high], rest) = bytes.split_first_chunk().ok_or(())?;
        let mut data = rest.get(..u16::from_le_bytes([low, high]).into()).ok_or(())?;
        ensure([a, b, c, d] == *b"CHNK" && bytes.len() == (7 + data.len()).next_multiple_of(4))?;
        let body = match (kind, data.len()) {
            (1, 8) => Body::Size(
                u32::from_le_bytes(array(&mut data)?),
                u32::from_le_bytes(array(&mut data)?),
            ),
            (2.., _) => Body::Other(kind, data),
            _ => return Err(()),
        };
        Ok(Chunk { magic: (), body, gap: () })
    }

    #[inline]
    pub fn encode(it: &Chunk<'static>, buffer: &mut [u8]) -> Result<usize> {
        written(buffer, |rest| match it.body {
            Body::Size(width, height) => {
                put(rest, b"CHNK\x01\x08\0")?;
                put(rest, &(u64::from(width) | u64::from(height) << 32).to_le_bytes())?;
                put(rest, &[0])
            }
            Body::Other(kind, data) => {
                let [low, high] = u16::try_from(data.len()).map_err(drop)?.to_le_bytes();
                ensure(kind >= 2)?;
                put(rest, &[b'C', b'H', b'N', b'K', kind, low, high])?;
                put(rest, data)?;
                put(rest, &[0; 3][..(7 + data.len()).wrapping_neg() % 4])
            }
        })
    }
}

pub mod options {
    use super::*;

    #[inline]
    pub fn decode<'a>(mut rest: &'a [u8], _: &'a mut ()) -> Result<Options<'a>> {
        let [flags @ ..4, width, height] = array(&mut rest)? else { return Err(()) };
        let id = if flags & 1 != 0 { Some(u128::from_le_bytes(array(&mut rest)?)) } else { None };
        let time = if flags & 2 != 0 { Some(u32::from_le_bytes(array(&mut rest)?)) } else { None };
        let stride = if width >= 3 { Some(u16::from_le_bytes(array(&mut rest)?)) } else { None };
        let pixels = take(&mut rest, usize::from(width) * usize::from(height))?;
        let (note, &trailer) = rest.split_last_chunk().ok_or(())?;
        Ok(Options {
            flags: Derived,
            width,
            height,
            id,
            time,
            stride,
            pixels,
            note,
            trailer: u16::from_le_bytes(trailer),
        })
    }

    #[inline]
    pub fn encode(it: &Options<'static>, buffer: &mut [u8]) -> Result<usize> {
        ensure(
            it.stride.is_some() == (it.width >= 3)
                && it.pixels.len() == usize::from(it.width) * usize::from(it.height),
        )?;
        written(buffer, |rest| {
            put(
                rest,
                &[
                    u8::from(it.id.is_some()) | u8::from(it.time.is_some()) << 1,
                    it.width,
                    it.height,
                ],
            )?;
            it.id.map_or(Ok(()), |id| put(rest, &id.to_le_bytes()))?;
            it.time.map_or(Ok(()), |time| put(rest, &time.to_le_bytes()))?;
            it.stride.map_or(Ok(()), |stride| put(rest, &stride.to_le_bytes()))?;
            put(rest, it.pixels)?;
            put(rest, it.note)?;
            put(rest, &it.trailer.to_le_bytes())
        })
    }
}

pub mod tree {
    use super::*;

    fn read<'a>(rest: &mut &[u8], arena: &'a Arena, levels: usize) -> Result<Tree<'a>> {
        let [a, b, c, d, count] = array(rest)?;
        let levels = levels.checked_sub(1).ok_or(())?;
        let children = arena.alloc(count.into(), |_| Tree(0, &[])).map_err(drop)?;
        for child in &mut *children {
            *child = read(rest, arena, levels)?;
        }
        Ok(Tree(u32::from_le_bytes([a, b, c, d]), children))
    }

    fn write(tree: &Tree<'_>, rest: &mut &mut [u8], levels: usize) -> Result<()> {
        let ([a, b, c, d], levels) = (tree.0.to_le_bytes(), levels.checked_sub(1).ok_or(())?);
        put(rest, &[a, b, c, d, tree.1.len().try_into().map_err(drop)?])?;
        tree.1.iter().try_for_each(|child| write(child, rest, levels))
    }

    #[inline]
    pub fn decode<'a>(mut rest: &'a [u8], arena: &'a mut Arena) -> Result<Tree<'a>> {
        arena.reset();
        let tree = read(&mut rest, arena, wire_core::MAX_NESTING)?;
        ensure(rest.is_empty()).map(|()| tree)
    }

    #[inline]
    pub fn encode(it: &Tree<'static>, buffer: &mut [u8]) -> Result<usize> {
        written(buffer, |rest| write(it, rest, wire_core::MAX_NESTING))
    }
}
