//! Short messages of fixed fields, sizes and flags.

use wire_core::checksum::Internet;

use super::parts::*;

pub mod datagram {
    use super::*;

    #[derive(Wire, Clone, Copy, Debug)]
    #[wire(msb_first)]
    pub struct Datagram<'a> {
        #[wire(u4, magic = 4)]
        version: (),
        #[wire(u4)]
        words: Derived,
        #[wire(u6)]
        class: u8,
        #[wire(u2)]
        congestion: u8,
        #[wire(u16, spans = ..)]
        total: Derived,
        #[wire(u16)]
        id: u16,
        #[wire(u3)]
        flags: u8,
        #[wire(u13)]
        offset: u16,
        #[wire(u8, range = 1..=255)]
        hops: u8,
        #[wire(u8)]
        protocol: u8,
        #[wire(u16, checksum = Internet, over = ..=options)]
        sum: Derived,
        #[wire(u32)]
        source: u32,
        #[wire(u32)]
        target: u32,
        #[wire(size = words * 4 - 20)]
        options: &'a [u8],
        #[wire(size = remaining)]
        payload: &'a [u8],
    }

    pub fn draw(random: &mut Rng) -> Datagram<'static> {
        let (options, payload) = (if random.u8(..8) == 0 { 4 } else { 0 }, random.usize(8..64));
        Datagram {
            class: random.u8(..64),
            congestion: random.u8(..4),
            id: random.u16(..),
            flags: random.u8(..8),
            offset: random.u16(..1 << 13),
            hops: random.u8(1..),
            protocol: random.u8(..),
            source: random.u32(..),
            target: random.u32(..),
            options: bytes(random, options),
            payload: bytes(random, payload),
            ..Datagram::empty()
        }
    }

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

pub mod chunk {
    use super::*;

    #[derive(Wire, Clone, Copy, Debug)]
    pub struct Chunk<'a> {
        #[wire(magic = b"CHNK")]
        magic: (),
        #[wire(select = u8, size = u16)]
        body: Body<'a>,
        #[wire(align = 4)]
        gap: (),
    }

    #[derive(Wire, Clone, Copy, Debug)]
    pub enum Body<'a> {
        #[wire(case = 1)]
        Size(#[wire(u32)] u32, #[wire(u32)] u32),
        #[wire(case = 2..=255)]
        Other(#[wire(selector)] u8, #[wire(size = remaining)] &'a [u8]),
    }

    pub fn draw(random: &mut Rng) -> Chunk<'static> {
        let body = match random.usize(..32) {
            ..16 => Body::Size(random.u32(..), random.u32(..)),
            len => Body::Other(random.u8(2..), bytes(random, len)),
        };
        Chunk { magic: (), body, gap: () }
    }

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

    #[derive(Wire, Clone, Copy, Debug)]
    pub struct Options<'a> {
        #[wire(u8)]
        flags: Derived,
        #[wire(u8)]
        width: u8,
        #[wire(u8)]
        height: u8,
        #[wire(u128, when = flags & 1)]
        id: Option<u128>,
        #[wire(u32, when = flags & 2)]
        time: Option<u32>,
        #[wire(u16, when = width >= 3)]
        stride: Option<u16>,
        #[wire(size = width * height)]
        pixels: &'a [u8],
        #[wire(size = remaining)]
        note: &'a [u8],
        #[wire(u16)]
        trailer: u16,
    }

    pub fn draw(random: &mut Rng) -> Options<'static> {
        let (width, height) = (random.u8(1..6), random.u8(1..6));
        Options {
            flags: Derived,
            width,
            height,
            id: random.bool().then(|| random.u128(..)),
            time: random.bool().then(|| random.u32(..)),
            stride: (width >= 3).then(|| random.u16(..)),
            pixels: bytes(random, (width * height).into()),
            note: text(random).as_bytes(),
            trailer: random.u16(..),
        }
    }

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

pub mod flags {
    use super::*;

    macro_rules! flags {
        ($($field:ident $mask:tt)*) => {
            #[derive(Wire, Clone, Debug)]
            pub struct Flags {
                #[wire(u16)]
                mask: Derived,
                $(#[wire(u32, when = mask & $mask)] $field: Option<u32>,)*
            }

            pub fn draw(random: &mut Rng) -> Flags {
                Flags { mask: Derived, $($field: random.bool().then(|| random.u32(..)),)* }
            }

            /// It has no branch on a flag.
            #[inline]
            pub fn decode(mut rest: &[u8], _: &mut ()) -> Result<Flags> {
                let mask = u16::from_le_bytes(array(&mut rest)?);
                ensure(mask < 1 << 12 && rest.len() == mask.count_ones() as usize * 4)?;
                let (words, mut at) = (rest.as_chunks().0, 0);
                let mut next = |present: bool| {
                    let word = words.get(at).unwrap_or(&[0; 4]);
                    at += usize::from(present);
                    present.then_some(u32::from_le_bytes(*word))
                };
                Ok(Flags { mask: Derived, $($field: next(mask & $mask != 0),)* })
            }

            #[inline]
            pub fn encode(it: &Flags, buffer: &mut [u8]) -> Result<usize> {
                written(buffer, |rest| {
                    put(rest, &(0u16 $(| if it.$field.is_some() { $mask } else { 0 })*).to_le_bytes())?;
                    $(it.$field.map_or(Ok(()), |value| put(rest, &value.to_le_bytes()))?;)*
                    Ok(())
                })
            }
        };
    }
    flags!(a 1 b 2 c 4 d 8 e 16 f 32 g 64 h 128 i 256 j 512 k 1024 l 2048);
}
