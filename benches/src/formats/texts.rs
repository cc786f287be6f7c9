//! Text and bytes.

use super::parts::*;

pub mod name {
    use super::*;

    #[derive(Wire, Clone, Copy, Debug)]
    pub struct Name<'a>(#[wire(until = 0, each(size = u8, max = 63))] pub &'a [&'a [u8]]);

    pub fn draw(random: &mut Rng) -> Name<'static> {
        let len = random.usize(2..=5);
        Name(draw_many(random, len, |random| text(random).as_bytes()))
    }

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

pub mod words {
    use super::*;

    #[derive(Wire, Clone, Debug)]
    pub struct Words<'a>(#[wire(count = var_i32, each(utf8, size = var_i32))] &'a [&'a str]);

    pub fn draw(random: &mut Rng) -> Words<'static> {
        Words(draw_many(random, 200, text))
    }

    #[inline]
    pub fn decode<'a>(bytes: &'a [u8], arena: &'a mut Arena) -> Result<Words<'a>> {
        whole(bytes, arena, |rest, arena| {
            list(arena, count(rest)?, "", || count(rest).and_then(|len| utf8(rest, len))).map(Words)
        })
    }

    #[inline(always)]
    pub fn put_words(words: &[impl AsRef<[u8]>], buffer: &mut [u8]) -> Result<usize> {
        written(buffer, |rest| {
            put_count(rest, words.len())?;
            let mut words = words.iter().map(AsRef::as_ref);
            words.try_for_each(|word| put_count(rest, word.len()).and_then(|()| put(rest, word)))
        })
    }

    #[inline]
    pub fn encode(it: &Words<'static>, buffer: &mut [u8]) -> Result<usize> {
        put_words(it.0, buffer)
    }
}

pub mod owned {
    use super::*;

    #[derive(Wire, Clone, Debug)]
    pub struct Owned(#[wire(count = var_i32, each(utf8, size = var_i32))] pub Vec<String>);

    pub fn draw(random: &mut Rng) -> Owned {
        Owned((0..6).map(|_| text(random).into()).collect())
    }

    #[inline]
    pub fn decode(mut rest: &[u8], _: &mut ()) -> Result<Owned> {
        let len = count(&mut rest)?;
        let mut words = Vec::with_capacity(len);
        for _ in 0..len {
            words.push(count(&mut rest).and_then(|len| utf8(&mut rest, len))?.to_owned());
        }
        ensure(rest.is_empty()).map(|()| Owned(words))
    }

    #[inline]
    pub fn encode(it: &Owned, buffer: &mut [u8]) -> Result<usize> {
        words::put_words(&it.0, buffer)
    }
}

pub mod padded {
    use super::*;

    #[derive(Wire, Clone, Debug)]
    pub struct Padded<'a>(#[wire(count = var_i32, each(size = 16, utf8))] &'a [&'a str]);

    pub fn draw(random: &mut Rng) -> Padded<'static> {
        Padded(draw_many(random, 200, text))
    }

    #[inline]
    pub fn decode<'a>(bytes: &'a [u8], arena: &'a mut Arena) -> Result<Padded<'a>> {
        whole(bytes, arena, |rest, arena| {
            let names = list(arena, count(rest)?, "", || {
                let mut name = take(rest, 16)?;
                let len = name.iter().position(|&byte| byte == 0).unwrap_or(16);
                utf8(&mut name, len)
            });
            names.map(Padded)
        })
    }

    #[inline]
    pub fn encode(it: &Padded<'static>, buffer: &mut [u8]) -> Result<usize> {
        written(buffer, |rest| {
            put_count(rest, it.0.len())?;
            it.0.iter().try_for_each(|name| {
                ensure(!name.bytes().any(|byte| byte == 0))?;
                let mut field = rest.split_off_mut(..16).ok_or(())?;
                field.fill(0);
                put(&mut field, name.as_bytes())
            })
        })
    }
}

pub mod title {
    use super::*;

    #[derive(Wire, Clone, Debug)]
    #[wire(be)]
    pub struct Title(#[wire(utf16, count = u16)] String);

    pub fn draw(random: &mut Rng) -> Title {
        Title([text(random), text(random), text(random)].concat())
    }

    #[inline]
    pub fn decode(mut rest: &[u8], _: &mut ()) -> Result<Title> {
        ensure(usize::from(u16::from_be_bytes(array(&mut rest)?)) * 2 == rest.len())?;
        let units = rest.as_chunks().0.iter().map(|unit| u16::from_be_bytes(*unit));
        if units.clone().fold(0, |all, unit| all | unit) < 0x80 {
            return String::from_utf8(units.map(|unit| unit as u8).collect())
                .map(Title)
                .map_err(drop);
        }
        char::decode_utf16(units).collect::<std::result::Result<_, _>>().map(Title).map_err(drop)
    }

    #[inline]
    pub fn encode(it: &Title, buffer: &mut [u8]) -> Result<usize> {
        let count = if it.0.is_ascii() { it.0.len() } else { it.0.encode_utf16().count() };
        let (head, units) = buffer.as_chunks_mut().0.get_mut(..=count).ok_or(())?.split_at_mut(1);
        head[0] = u16::try_from(count).map_err(drop)?.to_be_bytes();
        if count == it.0.len() {
            units.iter_mut().zip(it.0.bytes()).for_each(|(out, byte)| *out = [0, byte]);
        } else {
            units
                .iter_mut()
                .zip(it.0.encode_utf16())
                .for_each(|(out, unit)| *out = unit.to_be_bytes());
        }
        Ok(2 + count * 2)
    }
}

pub mod property {
    use super::*;

    #[derive(Wire, Clone, Debug)]
    pub struct Property<'a> {
        #[wire(ascii, size = u8)]
        kind: Derived,
        #[wire(select = kind)]
        value: Typed,
        #[wire(size = i32, unless = -1)]
        note: Option<&'a [u8]>,
        #[wire(size = u8, pad_to = 20)]
        key: &'a [u8],
    }

    #[derive(Wire, Clone, Debug)]
    pub enum Typed {
        #[wire(case = "int")]
        Int(#[wire(i32)] i32),
        #[wire(case = "float")]
        Float(#[wire(f32)] f32),
        #[wire(case = "nothing")]
        Nothing,
    }

    pub fn draw(random: &mut Rng) -> Property<'static> {
        let values = [Typed::Int(random.i32(..)), Typed::Float(random.f32()), Typed::Nothing];
        Property {
            kind: Derived,
            value: values[random.usize(..3)].clone(),
            note: random.bool().then(|| text(random).as_bytes()),
            key: text(random).as_bytes(),
        }
    }

    #[inline]
    pub fn decode<'a>(mut rest: &'a [u8], _: &'a mut ()) -> Result<Property<'a>> {
        let value = match byte(&mut rest).and_then(|len| take(&mut rest, len.into()))? {
            b"int" => Typed::Int(i32::from_le_bytes(array(&mut rest)?)),
            b"float" => Typed::Float(f32::from_le_bytes(array(&mut rest)?)),
            b"nothing" => Typed::Nothing,
            _ => return Err(()),
        };
        let note = match i32::from_le_bytes(array(&mut rest)?) {
            -1 => None,
            len => Some(take(&mut rest, len.try_into().map_err(drop)?)?),
        };
        ensure(rest.len() == 20)?;
        let key = byte(&mut rest).and_then(|len| take(&mut rest, len.into()))?;
        Ok(Property { kind: Derived, value, note, key })
    }

    #[inline]
    pub fn encode(it: &Property<'static>, buffer: &mut [u8]) -> Result<usize> {
        written(buffer, |rest| {
            match it.value {
                Typed::Int(value) => {
                    put(rest, b"\x03int").and_then(|()| put(rest, &value.to_le_bytes()))
                }
                Typed::Float(value) => {
                    put(rest, b"\x05float").and_then(|()| put(rest, &value.to_le_bytes()))
                }
                Typed::Nothing => put(rest, b"\x07nothing"),
            }?;
            let len = it.note.map_or(Ok(-1), |note| i32::try_from(note.len())).map_err(drop)?;
            put(rest, &len.to_le_bytes())?;
            it.note.map_or(Ok(()), |note| put(rest, note))?;
            let field = &mut rest.split_off_mut(..20).ok_or(())?;
            field.fill(0);
            put(field, &[it.key.len() as u8]).and_then(|()| put(field, it.key))
        })
    }
}

pub mod shifted {
    use super::*;

    #[derive(Wire, Clone, Debug)]
    pub struct Shifted<'a>(#[wire(u3)] u8, #[wire(size = 4096)] &'a [u8]);

    pub fn draw(random: &mut Rng) -> Shifted<'static> {
        Shifted(random.u8(..8), bytes(random, 4096))
    }

    #[inline]
    pub fn decode<'a>(bytes: &'a [u8], arena: &'a mut Arena) -> Result<Shifted<'a>> {
        whole(bytes, arena, |rest, arena| {
            let all = take(rest, 4097)?;
            let data = arena.alloc(4096, |at| all[at] >> 3 | all[at + 1] << 5).map_err(drop)?;
            Ok(Shifted(all[0] & 7, data))
        })
    }

    #[inline]
    pub fn encode(it: &Shifted<'static>, buffer: &mut [u8]) -> Result<usize> {
        ensure(it.0 < 8 && it.1.len() == 4096)?;
        let out = buffer.get_mut(..4097).ok_or(())?;
        (out[0], out[4096]) = (it.0 | it.1[0] << 3, it.1[4095] >> 5);
        (1..4096).for_each(|at| out[at] = it.1[at - 1] >> 5 | it.1[at] << 3);
        Ok(4097)
    }
}
