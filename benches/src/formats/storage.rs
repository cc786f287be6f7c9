//! The Rust types that can hold a list, text or a struct.

use super::parts::*;

/// An item of whole bytes, as most lists have.
#[derive(Wire, Clone, Copy, Debug, Default)]
pub struct Spot(#[wire(u32)] pub u32, #[wire(f32)] pub [f32; 3], #[wire(u8)] pub bool);

impl Spot {
    const BYTES: usize = 17;

    fn draw(random: &mut Rng) -> Self {
        Self(random.u32(..), [(); 3].map(|()| random.f32()), random.bool())
    }

    #[inline(always)]
    fn of(bytes: &[u8; Self::BYTES]) -> Self {
        let word = |at: usize| u32::from_le_bytes(bytes.as_chunks().0[at]);
        Self(word(0), [1, 2, 3].map(|at| f32::from_bits(word(at))), bytes[16] == 1)
    }

    #[inline(always)]
    fn fill(&self, out: &mut [u8; Self::BYTES]) {
        out[..4].copy_from_slice(&self.0.to_le_bytes());
        out[4..16].copy_from_slice(self.1.map(f32::to_le_bytes).as_flattened());
        out[16] = self.2.into();
    }
}

/// The bytes of each spot of a whole body, once they are checked.
#[inline(always)]
fn spots(mut rest: &[u8]) -> Result<&[[u8; Spot::BYTES]]> {
    ensure(usize::from(u16::from_le_bytes(array(&mut rest)?)) * Spot::BYTES == rest.len())?;
    let spots = rest.as_chunks::<{ Spot::BYTES }>().0;
    ensure(spots.iter().all(|spot| spot[16] < 2)).map(|()| spots)
}

#[inline(always)]
fn put_spots(spots: &[Spot], buffer: &mut [u8]) -> Result<usize> {
    written(buffer, |rest| {
        put(rest, &u16::try_from(spots.len()).map_err(drop)?.to_le_bytes())?;
        let out = rest.split_off_mut(..spots.len() * Spot::BYTES).ok_or(())?;
        out.as_chunks_mut().0.iter_mut().zip(spots).for_each(|(out, spot)| spot.fill(out));
        Ok(())
    })
}

/// A list of spots in a type that owns them.
macro_rules! owned_spots {
    ($module:ident $name:ident $list:ty, $len:expr, $most:expr) => {
        pub mod $module {
            use super::*;

            #[derive(Wire, Clone, Debug)]
            pub struct $name(#[wire(count = u16)] pub $list);

            pub fn draw(random: &mut Rng) -> $name {
                $name((0..random.usize($len)).map(|_| Spot::draw(random)).collect())
            }

            #[inline]
            pub fn decode(bytes: &[u8], _: &mut ()) -> Result<$name> {
                let spots = spots(bytes)?;
                ensure(spots.len() <= $most)?;
                Ok($name(spots.iter().map(Spot::of).collect()))
            }

            #[inline]
            pub fn encode(it: &$name, buffer: &mut [u8]) -> Result<usize> {
                put_spots(&it.0, buffer)
            }
        }
    };
}
owned_spots!(vector Vector Vec<Spot>, 200..=200, 0xffff);
owned_spots!(inline Inline smallvec::SmallVec<[Spot; 4]>, 0..=4, 0xffff);
owned_spots!(capped Capped heapless::Vec<Spot, 4>, 0..=4, 4);

pub mod borrowed {
    use super::*;

    #[derive(Wire, Clone, Debug)]
    pub struct Borrowed<'a>(#[wire(count = u16)] &'a [Spot]);

    pub fn draw(random: &mut Rng) -> Borrowed<'static> {
        Borrowed(draw_many(random, 200, Spot::draw))
    }

    #[inline]
    pub fn decode<'a>(bytes: &'a [u8], arena: &'a mut Arena) -> Result<Borrowed<'a>> {
        let spots = spots(bytes)?;
        arena.reset();
        Ok(Borrowed(arena.alloc(spots.len(), |at| Spot::of(&spots[at])).map_err(drop)?))
    }

    #[inline]
    pub fn encode(it: &Borrowed<'static>, buffer: &mut [u8]) -> Result<usize> {
        put_spots(it.0, buffer)
    }
}

pub mod matrix {
    use super::*;

    #[derive(Wire, Clone, Debug)]
    pub struct Matrix {
        #[wire(f32)]
        cells: [f32; 16],
        #[wire(u8)]
        hash: [u8; 20],
        #[wire(u16)]
        slots: [u16; 40],
    }

    pub fn draw(random: &mut Rng) -> Matrix {
        Matrix {
            cells: [(); _].map(|()| random.f32()),
            hash: [(); _].map(|()| random.u8(..)),
            slots: [(); _].map(|()| random.u16(..)),
        }
    }

    #[inline]
    pub fn decode(mut rest: &[u8], _: &mut ()) -> Result<Matrix> {
        ensure(rest.len() == 164)?;
        let (cells, hash) = (take(&mut rest, 64)?.as_chunks().0, array(&mut rest)?);
        Ok(Matrix {
            cells: std::array::from_fn(|at| f32::from_le_bytes(cells[at])),
            hash,
            slots: std::array::from_fn(|at| u16::from_le_bytes(rest.as_chunks().0[at])),
        })
    }

    #[inline]
    pub fn encode(it: &Matrix, buffer: &mut [u8]) -> Result<usize> {
        written(buffer.get_mut(..164).ok_or(())?, |rest| {
            put(rest, it.cells.map(f32::to_le_bytes).as_flattened())?;
            put(rest, &it.hash)?;
            put(rest, it.slots.map(u16::to_le_bytes).as_flattened())
        })
    }
}

pub mod table {
    use std::collections::BTreeMap;

    use super::*;

    #[derive(Wire, Clone, Debug)]
    pub struct Table(#[wire(key(u16), value(u32), count = u8)] BTreeMap<u16, u32>);

    pub fn draw(random: &mut Rng) -> Table {
        Table((0..16).map(|_| (random.u16(..), random.u32(..))).collect())
    }

    #[inline]
    pub fn decode(mut rest: &[u8], _: &mut ()) -> Result<Table> {
        let mut map = BTreeMap::new();
        for _ in 0..byte(&mut rest)? {
            let [a, b, value @ ..] = array::<6>(&mut rest)?;
            ensure(map.insert(u16::from_le_bytes([a, b]), u32::from_le_bytes(value)).is_none())?;
        }
        ensure(rest.is_empty()).map(|()| Table(map))
    }

    #[inline]
    pub fn encode(it: &Table, buffer: &mut [u8]) -> Result<usize> {
        written(buffer, |rest| {
            put(rest, &[it.0.len().try_into().map_err(drop)?])?;
            it.0.iter().try_for_each(|(&key, &value)| {
                put(rest, &(u64::from(key) | u64::from(value) << 16).to_le_bytes()[..6])
            })
        })
    }
}

pub mod profile {
    use std::borrow::Cow;

    use super::*;

    #[derive(Wire, Clone, Debug)]
    pub struct Profile<'a> {
        id: uuid::Uuid,
        #[wire(utf8, size = u8)]
        name: Cow<'a, str>,
        #[wire(utf8, size = u8)]
        clan: heapless::String<16>,
        #[wire(tuple(u16, u16))]
        place: (u16, u16),
        #[wire(when = u8)]
        home: Option<Box<Spot>>,
        #[wire(size = u16)]
        skin: bytes::Bytes,
    }

    pub fn draw(random: &mut Rng) -> Profile<'static> {
        Profile {
            id: uuid::Uuid::from_u128(random.u128(..)),
            name: text(random).into(),
            clan: text(random).try_into().unwrap(),
            place: (random.u16(..), random.u16(..)),
            home: random.bool().then(|| Spot::draw(random).into()),
            skin: bytes(random, 32).into(),
        }
    }

    #[inline]
    pub fn decode<'a>(mut rest: &'a [u8], _: &'a mut ()) -> Result<Profile<'a>> {
        let rest = &mut rest;
        let id = uuid::Uuid::from_bytes(array(rest)?);
        let name = byte(rest).and_then(|len| utf8(rest, len.into()))?.into();
        let clan = byte(rest).and_then(|len| utf8(rest, len.into()))?.try_into().map_err(drop)?;
        let [a, b, c, d, has_home @ ..2] = array(rest)? else { return Err(()) };
        let place = (u16::from_le_bytes([a, b]), u16::from_le_bytes([c, d]));
        let home = match has_home {
            0 => None,
            _ => match array::<{ Spot::BYTES }>(rest)? {
                spot @ [.., ..2] => Some(Box::new(Spot::of(&spot))),
                _ => return Err(()),
            },
        };
        ensure(usize::from(u16::from_le_bytes(array(rest)?)) == rest.len())?;
        Ok(Profile { id, name, clan, place, home, skin: rest.to_vec().into() })
    }

    #[inline]
    pub fn encode(it: &Profile<'static>, buffer: &mut [u8]) -> Result<usize> {
        written(buffer, |rest| {
            put(rest, it.id.as_bytes())?;
            for text in [&*it.name, &it.clan] {
                put(rest, &[text.len().try_into().map_err(drop)?])?;
                put(rest, text.as_bytes())?;
            }
            let ([a, b], [c, d]) = (it.place.0.to_le_bytes(), it.place.1.to_le_bytes());
            put(rest, &[a, b, c, d, it.home.is_some().into()])?;
            if let Some(home) = &it.home {
                home.fill(&mut rest.split_off_mut(..17).ok_or(())?.as_chunks_mut().0[0]);
            }
            put(rest, &u16::try_from(it.skin.len()).map_err(drop)?.to_le_bytes())?;
            put(rest, &it.skin)
        })
    }
}
