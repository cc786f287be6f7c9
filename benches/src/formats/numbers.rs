//! Lists of numbers.

use super::parts::*;

const LONG: usize = 4096;

/// The bytes of a list after its 16-bit count, where each item takes this many bits.
#[inline(always)]
fn counted<'a>(rest: &mut &'a [u8], bits: usize) -> Result<(usize, &'a [u8])> {
    let count = usize::from(u16::from_be_bytes(array(rest)?));
    Ok((count, take(rest, (count * bits).div_ceil(8))?))
}

/// Writes that count, and has `fill` write those bytes.
#[inline(always)]
fn put_counted(
    count: usize,
    bits: usize,
    buffer: &mut [u8],
    fill: impl FnOnce(&mut [u8]),
) -> Result<usize> {
    written(buffer, |rest| {
        put(rest, &u16::try_from(count).map_err(drop)?.to_be_bytes())?;
        rest.split_off_mut(..(count * bits).div_ceil(8)).map(fill).ok_or(())
    })
}

macro_rules! whole_bytes {
    ($module:ident $name:ident $ty:ident $order:ident $from:ident $to:ident) => {
        pub mod $module {
            use super::*;

            #[derive(Wire, Clone, Debug)]
            #[wire(be)]
            pub struct $name<'a>(#[wire(count = u16, each($ty, $order))] &'a [$ty]);

            pub fn draw(random: &mut Rng) -> $name<'static> {
                $name(draw_many(random, LONG, |random| random.$ty(..)))
            }

            #[inline]
            pub fn decode<'a>(bytes: &'a [u8], arena: &'a mut Arena) -> Result<$name<'a>> {
                whole(bytes, arena, |rest, arena| {
                    let items = counted(rest, $ty::BITS as usize)?.1.as_chunks().0;
                    Ok($name(arena.alloc(items.len(), |at| $ty::$from(items[at])).map_err(drop)?))
                })
            }

            #[inline]
            pub fn encode(it: &$name<'static>, buffer: &mut [u8]) -> Result<usize> {
                put_counted(it.0.len(), $ty::BITS as usize, buffer, |out| {
                    let pairs = out.as_chunks_mut().0.iter_mut().zip(it.0);
                    pairs.for_each(|(out, item)| *out = item.$to());
                })
            }
        }
    };
}
whole_bytes!(words32 Little u32 le from_le_bytes to_le_bytes);
whole_bytes!(words64 Big u64 be from_be_bytes to_be_bytes);

pub mod enums {
    use super::*;

    #[derive(Wire, Clone, Copy, Debug)]
    pub enum Tile {
        Air,
        Stone,
        Sand,
        Water,
    }

    const TILES: [Tile; 4] = [Tile::Air, Tile::Stone, Tile::Sand, Tile::Water];

    #[derive(Wire, Clone, Debug)]
    #[wire(be)]
    pub struct Enums<'a>(#[wire(u8, count = u16)] &'a [Tile]);

    pub fn draw(random: &mut Rng) -> Enums<'static> {
        Enums(draw_many(random, LONG, |random| TILES[random.usize(..4)]))
    }

    #[inline]
    pub fn decode<'a>(bytes: &'a [u8], arena: &'a mut Arena) -> Result<Enums<'a>> {
        whole(bytes, arena, |rest, arena| {
            let items = counted(rest, 8)?.1;
            ensure(items.iter().fold(0, |all, item| all | item) < 4)?;
            let tile = |at: usize| match items[at] & 3 {
                0 => Tile::Air,
                1 => Tile::Stone,
                2 => Tile::Sand,
                _ => Tile::Water,
            };
            Ok(Enums(arena.alloc(items.len(), tile).map_err(drop)?))
        })
    }

    #[inline]
    pub fn encode(it: &Enums<'static>, buffer: &mut [u8]) -> Result<usize> {
        put_counted(it.0.len(), 8, buffer, |out| {
            out.iter_mut().zip(it.0).for_each(|(out, &tile)| *out = tile as u8);
        })
    }
}

macro_rules! packed {
    ($module:ident $name:ident $width:ident $bits:literal $ty:ident $word:ident) => {
        pub mod $module {
            use super::*;

            #[derive(Wire, Clone, Debug)]
            #[wire(be)]
            pub struct $name<'a>(#[wire(count = u16, each($width, le))] &'a [$ty]);

            pub fn draw(random: &mut Rng) -> $name<'static> {
                $name(draw_many(random, LONG, |random| random.$ty(..1 << $bits)))
            }

            /// Eight items at a time, which take whole bytes.
            #[inline]
            pub fn decode<'a>(bytes: &'a [u8], arena: &'a mut Arena) -> Result<$name<'a>> {
                let unpack = |group: &[u8]| -> [$ty; 8] {
                    let mut word = [0; _];
                    word[..group.len()].copy_from_slice(group);
                    let word = $word::from_le_bytes(word);
                    std::array::from_fn(|k| (word >> (k * $bits)) as $ty & ((1 << $bits) - 1))
                };
                whole(bytes, arena, |rest, arena| {
                    let (count, bytes) = counted(rest, $bits)?;
                    let (groups, tail) = bytes.as_chunks::<$bits>();
                    let group =
                        |at| groups.get(at).map_or_else(|| unpack(tail), |it: &[u8; _]| unpack(it));
                    let items = arena.alloc(count.div_ceil(8), group).map_err(drop)?;
                    Ok($name(&items.as_flattened()[..count]))
                })
            }

            #[inline]
            pub fn encode(it: &$name<'static>, buffer: &mut [u8]) -> Result<usize> {
                let pack = |items: &[$ty], out: &mut [u8]| {
                    let word =
                        items.iter().rfold(0, |word, &item| word << $bits | $word::from(item));
                    out.copy_from_slice(&word.to_le_bytes()[..out.len()]);
                };
                ensure(it.0.iter().fold(0, |all, item| all | item) >> $bits == 0)?;
                put_counted(it.0.len(), $bits, buffer, |out| {
                    let (groups, tail) = it.0.as_chunks::<8>();
                    let (whole, last) = out.split_at_mut(groups.len() * $bits);
                    let pairs = groups.iter().zip(whole.as_chunks_mut::<$bits>().0);
                    pairs.for_each(|(group, out)| pack(group, out));
                    pack(tail, last);
                })
            }
        }
    };
}
packed!(fives Fives u5 5 u8 u64);
packed!(twelves Twelves u12 12 u16 u128);

pub mod steps {
    use super::*;

    #[derive(Wire, Clone, Debug)]
    pub struct Steps<'a> {
        #[wire(u8)]
        width: u8,
        #[wire(count = u8, each(u16, bits = width))]
        steps: &'a [u16],
    }

    pub fn draw(random: &mut Rng) -> Steps<'static> {
        let width = random.u8(1..16);
        Steps { width, steps: draw_many(random, 32, |random| random.u16(..1 << width)) }
    }

    #[inline]
    pub fn decode<'a>(bytes: &'a [u8], arena: &'a mut Arena) -> Result<Steps<'a>> {
        whole(bytes, arena, |rest, arena| {
            let [width @ ..=16, count] = array(rest)? else { return Err(()) };
            let (bits, count) = (usize::from(width), usize::from(count));
            let packed = take(rest, (bits * count).div_ceil(8))?;
            let step = |at: usize| {
                let from = &packed[at * bits / 8..];
                let short = || from.iter().rfold(0, |word, &byte| word << 8 | u32::from(byte));
                let word = from.first_chunk().map_or_else(short, |word| u32::from_le_bytes(*word));
                (word >> (at * bits % 8) & ((1 << bits) - 1)) as u16
            };
            Ok(Steps { width, steps: arena.alloc(count, step).map_err(drop)? })
        })
    }

    #[inline]
    pub fn encode(it: &Steps<'static>, buffer: &mut [u8]) -> Result<usize> {
        ensure(it.width <= 16 && it.steps.iter().all(|&step| u32::from(step) >> it.width == 0))?;
        written(buffer, |rest| {
            put(rest, &[it.width, it.steps.len().try_into().map_err(drop)?])?;
            let (mut word, mut bits) = (0u64, 0);
            for &step in it.steps {
                (word, bits) = (word | u64::from(step) << bits, bits + usize::from(it.width));
                if bits >= 32 {
                    put(rest, &(word as u32).to_le_bytes())?;
                    (word, bits) = (word >> 32, bits - 32);
                }
            }
            put(rest, &word.to_le_bytes()[..bits.div_ceil(8)])
        })
    }
}

pub mod chain {
    use super::*;

    #[derive(Wire, Clone, Debug)]
    #[wire(msb_first)]
    pub struct Chain<'a>(#[wire(u7, count = continued)] &'a [u8]);

    pub fn draw(random: &mut Rng) -> Chain<'static> {
        let len = random.usize(1..8);
        Chain(draw_many(random, len, |random| random.u8(..128)))
    }

    #[inline]
    pub fn decode<'a>(bytes: &'a [u8], arena: &'a mut Arena) -> Result<Chain<'a>> {
        whole(bytes, arena, |rest, arena| {
            let items = take(rest, rest.iter().position(|&byte| byte < 128).ok_or(())? + 1)?;
            Ok(Chain(arena.alloc(items.len(), |at| items[at] & 127).map_err(drop)?))
        })
    }

    #[inline]
    pub fn encode(it: &Chain<'static>, buffer: &mut [u8]) -> Result<usize> {
        let (&last, others) = it.0.split_last().ok_or(())?;
        written(buffer, |rest| {
            others
                .iter()
                .try_for_each(|&item| ensure(item < 128).and_then(|()| put(rest, &[item | 128])))?;
            ensure(last < 128).and_then(|()| put(rest, &[last]))
        })
    }
}
