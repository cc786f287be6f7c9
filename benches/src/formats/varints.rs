//! Byte-aligned messages with varints and big-endian numbers, as Minecraft has them.

use super::parts::*;

pub mod login {
    use super::*;

    #[derive(Wire, Clone, Copy, Debug)]
    pub struct Login<'a> {
        #[wire(var_i32)]
        version: i32,
        #[wire(utf8, size = var_u32)]
        host: &'a str,
        #[wire(var_u64)]
        token: u64,
        #[wire(zigzag_i32)]
        skew: i32,
    }

    pub fn draw(random: &mut Rng) -> Login<'static> {
        let shift = random.u32(..64);
        Login {
            version: random.i32(-8..800),
            host: text(random),
            token: random.u64(..) >> shift,
            skew: random.i32(-9000..9000),
        }
    }

    #[inline]
    pub fn decode<'a>(mut rest: &'a [u8], _: &'a mut ()) -> Result<Login<'a>> {
        let (version, len) = (varint::<32>(&mut rest)? as i32, varint::<32>(&mut rest)?);
        let host = utf8(&mut rest, len as usize)?;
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

pub mod entity {
    use super::*;

    #[derive(Wire, Clone, Debug)]
    #[wire(be)]
    pub struct Entity {
        #[wire(var_i32)]
        id: i32,
        #[wire(u128)]
        uuid: u128,
        #[wire(f64)]
        place: [f64; 3],
        #[wire(var_i32, when = u8)]
        owner: Option<i32>,
        #[wire(i16)]
        velocity: [i16; 3],
        #[wire(u8)]
        grounded: bool,
    }

    pub fn draw(random: &mut Rng) -> Entity {
        Entity {
            id: small(random),
            uuid: random.u128(..),
            place: [(); 3].map(|()| random.f64()),
            owner: random.bool().then(|| small(random)),
            velocity: [(); 3].map(|()| random.i16(..)),
            grounded: random.bool(),
        }
    }

    #[inline]
    pub fn decode(mut rest: &[u8], _: &mut ()) -> Result<Entity> {
        let id = varint::<32>(&mut rest)? as i32;
        let mut fixed = take(&mut rest, 41)?;
        let uuid = u128::from_be_bytes(array(&mut fixed)?);
        let place =
            [array(&mut fixed)?, array(&mut fixed)?, array(&mut fixed)?].map(f64::from_be_bytes);
        let owner = match fixed {
            [0] => None,
            [1] => Some(varint::<32>(&mut rest)? as i32),
            _ => return Err(()),
        };
        let &[a, b, c, d, e, f, grounded @ ..2] = rest else { return Err(()) };
        let velocity = [[a, b], [c, d], [e, f]].map(i16::from_be_bytes);
        Ok(Entity { id, uuid, place, owner, velocity, grounded: grounded == 1 })
    }

    #[inline]
    pub fn encode(it: &Entity, buffer: &mut [u8]) -> Result<usize> {
        written(buffer, |rest| {
            put_varint(rest, (it.id as u32).into())?;
            let fixed = &mut rest.split_off_mut(..41).ok_or(())?;
            put(fixed, &it.uuid.to_be_bytes())?;
            put(fixed, it.place.map(f64::to_be_bytes).as_flattened())?;
            put(fixed, &[it.owner.is_some().into()])?;
            it.owner.map_or(Ok(()), |owner| put_varint(rest, (owner as u32).into()))?;
            let [[a, b], [c, d], [e, f]] = it.velocity.map(i16::to_be_bytes);
            put(rest, &[a, b, c, d, e, f, it.grounded.into()])
        })
    }
}

pub mod ids {
    use super::*;

    #[derive(Wire, Clone, Debug)]
    pub struct Ids<'a>(#[wire(var_i32, count = var_i32)] &'a [i32]);

    pub fn draw(random: &mut Rng) -> Ids<'static> {
        Ids(draw_many(random, 64, small))
    }

    #[inline]
    pub fn decode<'a>(bytes: &'a [u8], arena: &'a mut Arena) -> Result<Ids<'a>> {
        whole(bytes, arena, |rest, arena| {
            list(arena, count(rest)?, 0, || Ok(varint::<32>(rest)? as i32)).map(Ids)
        })
    }

    #[inline]
    pub fn encode(it: &Ids<'static>, buffer: &mut [u8]) -> Result<usize> {
        written(buffer, |rest| {
            put_count(rest, it.0.len())?;
            it.0.iter().try_for_each(|&id| put_varint(rest, (id as u32).into()))
        })
    }
}

pub mod metadata {
    use super::*;

    #[derive(Wire, Clone, Debug)]
    #[wire(be)]
    pub struct Metadata<'a>(#[wire(until = 255)] &'a [Entry]);

    #[derive(Wire, Clone, Copy, Debug)]
    #[wire(be)]
    pub struct Entry(#[wire(u8)] u8, #[wire(select = var_i32)] Datum);

    macro_rules! arms {
        ($($ty:ident: $($name:ident $case:tt)*;)*) => {
            #[derive(Wire, Clone, Copy, Debug)]
            #[wire(be)]
            pub enum Datum {
                $($(#[wire(case = $case)] $name(#[wire($ty)] $ty),)*)*
            }

            fn draw_datum(random: &mut Rng) -> Datum {
                let arms = [$($(Datum::$name(random.$ty(..)),)*)*];
                arms[random.usize(..arms.len())]
            }

            #[inline(always)]
            fn read(rest: &mut &[u8]) -> Result<Datum> {
                match varint::<32>(rest)? {
                    $($($case => Ok(Datum::$name($ty::from_be_bytes(array(rest)?))),)*)*
                    _ => Err(()),
                }
            }

            #[inline(always)]
            fn write(Entry(index, datum): Entry, rest: &mut &mut [u8]) -> Result<()> {
                match datum {
                    $($(Datum::$name(value) => {
                        put(rest, &[index, $case]).and_then(|()| put(rest, &value.to_be_bytes()))
                    })*)*
                }
            }
        };
    }
    arms! {
        u8: A0 0 A1 4 A2 8 A3 12 A4 16 A5 20 A6 24 A7 28 A8 32 A9 36;
        i16: B0 1 B1 5 B2 9 B3 13 B4 17 B5 21 B6 25 B7 29 B8 33 B9 37;
        i32: C0 2 C1 6 C2 10 C3 14 C4 18 C5 22 C6 26 C7 30 C8 34 C9 38;
        u64: D0 3 D1 7 D2 11 D3 15 D4 19 D5 23 D6 27 D7 31 D8 35 D9 39;
    }

    pub fn draw(random: &mut Rng) -> Metadata<'static> {
        let len = random.usize(1..12);
        Metadata(draw_many(random, len, |random| Entry(random.u8(..255), draw_datum(random))))
    }

    #[inline]
    pub fn decode<'a>(bytes: &'a [u8], arena: &'a mut Arena) -> Result<Metadata<'a>> {
        whole(bytes, arena, |rest, arena| {
            let entry = || match byte(rest)? {
                255 => Ok(None),
                index => Ok(Some(Entry(index, read(rest)?))),
            };
            open_list(arena, Entry(0, Datum::A0(0)), entry).map(Metadata)
        })
    }

    #[inline]
    pub fn encode(it: &Metadata<'static>, buffer: &mut [u8]) -> Result<usize> {
        written(buffer, |rest| {
            it.0.iter()
                .try_for_each(|&entry| ensure(entry.0 != 255).and_then(|()| write(entry, rest)))?;
            put(rest, &[255])
        })
    }
}

pub mod coded {
    use super::*;

    /// One byte up to 254. Otherwise 255, and then two bytes.
    struct Escaped;

    impl wire_core::NumberCode for Escaped {
        const NAME: &str = "escaped";
        const BITS: u32 = 16;

        fn read(next: &mut dyn FnMut() -> Option<u8>) -> Option<i128> {
            match next()? {
                255 => Some(u16::from_le_bytes([next()?, next()?]).into()),
                small => Some(small.into()),
            }
        }

        fn write(number: i128, out: &mut [u8; 16]) -> Option<usize> {
            let [low, high] = u16::try_from(number).ok()?.to_le_bytes();
            let (bytes, len) = if number < 255 { ([low, 0, 0], 1) } else { ([255, low, high], 3) };
            out[..3].copy_from_slice(&bytes);
            Some(len)
        }
    }

    #[derive(Wire, Clone, Debug)]
    pub struct Coded<'a>(#[wire(code = Escaped, count = var_i32)] &'a [u16]);

    pub fn draw(random: &mut Rng) -> Coded<'static> {
        Coded(draw_many(random, 16, |random| random.u16(..320)))
    }

    #[inline]
    pub fn decode<'a>(bytes: &'a [u8], arena: &'a mut Arena) -> Result<Coded<'a>> {
        whole(bytes, arena, |rest, arena| {
            let numbers = list(arena, count(rest)?, 0, || match byte(rest)? {
                255 => array(rest).map(u16::from_le_bytes),
                small => Ok(small.into()),
            });
            numbers.map(Coded)
        })
    }

    #[inline]
    pub fn encode(it: &Coded<'static>, buffer: &mut [u8]) -> Result<usize> {
        written(buffer, |rest| {
            put_count(rest, it.0.len())?;
            it.0.iter().try_for_each(|number| match number.to_le_bytes() {
                [low @ ..=254, 0] => put(rest, &[low]),
                [low, high] => put(rest, &[255, low, high]),
            })
        })
    }
}
