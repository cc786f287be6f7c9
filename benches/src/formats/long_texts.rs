//! One long text.

use super::parts::*;
use crate::codecs::workloads::{ASCII, CYRILLIC, Text};

/// Words of 2,000 characters in all, of which one in four is Cyrillic.
fn prose(random: &mut Rng) -> String {
    let word = |_| {
        let alphabet = if random.u8(..4) == 0 { CYRILLIC } else { ASCII };
        Text::draw(random, alphabet, 8).text
    };
    (0..250).map(word).collect()
}

pub mod letter {
    use super::*;

    #[derive(Wire, Clone, Debug)]
    pub struct Letter(#[wire(utf8, size = u16)] String);

    pub fn draw(random: &mut Rng) -> Letter {
        Letter(prose(random))
    }

    #[inline]
    pub fn decode(mut rest: &[u8], _: &mut ()) -> Result<Letter> {
        let len = usize::from(u16::from_le_bytes(array(&mut rest)?));
        ensure(len == rest.len())?;
        utf8(&mut rest, len).map(|text| Letter(text.into()))
    }

    #[inline]
    pub fn encode(it: &Letter, buffer: &mut [u8]) -> Result<usize> {
        written(buffer, |rest| {
            put(rest, &u16::try_from(it.0.len()).map_err(drop)?.to_le_bytes())?;
            put(rest, it.0.as_bytes())
        })
    }
}

pub mod scroll {
    use super::*;

    #[derive(Wire, Clone, Debug)]
    pub struct Scroll(#[wire(wide_terminated)] String);

    pub fn draw(random: &mut Rng) -> Scroll {
        Scroll(prose(random))
    }

    #[inline]
    pub fn decode(mut rest: &[u8], _: &mut ()) -> Result<Scroll> {
        ensure(usize::from(u16::from_le_bytes(array(&mut rest)?)) * 2 == rest.len())?;
        let [units @ .., [0, 0]] = rest.as_chunks().0 else { return Err(()) };
        let mut text = String::with_capacity(units.len() * 3);
        for character in char::decode_utf16(units.iter().map(|unit| u16::from_le_bytes(*unit))) {
            text.push(character.map_err(drop)?);
        }
        Ok(Scroll(text))
    }

    #[inline]
    pub fn encode(it: &Scroll, buffer: &mut [u8]) -> Result<usize> {
        let (count, room) = buffer.as_chunks_mut().0.split_first_mut().ok_or(())?;
        let mut len = 0;
        for unit in it.0.encode_utf16() {
            *room.get_mut(len).ok_or(())? = unit.to_le_bytes();
            len += 1;
        }
        *room.get_mut(len).ok_or(())? = [0, 0];
        *count = u16::try_from(len + 1).map_err(drop)?.to_le_bytes();
        Ok(len * 2 + 4)
    }
}
