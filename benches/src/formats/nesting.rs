//! Types inside types.

use super::parts::*;

pub mod tree {
    use super::*;

    #[derive(Wire, Clone, Copy, Debug)]
    pub struct Tree<'a>(#[wire(u32)] pub u32, #[wire(count = u8)] pub &'a [Self]);

    pub fn draw(random: &mut Rng) -> Tree<'static> {
        of_depth(random, 3)
    }

    fn of_depth(random: &mut Rng, depth: usize) -> Tree<'static> {
        let children = if depth == 0 { 0 } else { random.usize(1..4) };
        Tree(
            random.u32(..),
            Vec::from_iter((0..children).map(|_| of_depth(random, depth - 1))).leak(),
        )
    }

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

pub mod nbt {
    use super::*;

    #[derive(Wire, Clone, Copy, Debug)]
    #[wire(be)]
    pub struct Nbt<'a> {
        #[wire(u8)]
        kind: Derived,
        #[wire(utf8, size = u16)]
        name: &'a str,
        #[wire(select = kind)]
        tag: Tag<'a>,
    }

    #[derive(Wire, Clone, Copy, Debug)]
    #[wire(be)]
    pub enum Tag<'a> {
        #[wire(case = 1)]
        Byte(#[wire(i8)] i8),
        #[wire(case = 3)]
        Int(#[wire(i32)] i32),
        #[wire(case = 6)]
        Double(#[wire(f64)] f64),
        #[wire(case = 8)]
        Text(#[wire(utf8, size = u16)] &'a str),
        #[wire(case = 9)]
        List {
            #[wire(u8)]
            kind: u8,
            #[wire(select = kind, count = i32)]
            items: &'a [Tag<'a>],
        },
        #[wire(case = 10)]
        Compound(#[wire(until = 0)] &'a [Nbt<'a>]),
    }

    const EMPTY: Nbt<'_> = Nbt { kind: Derived, name: "", tag: Tag::Byte(0) };

    pub fn draw(random: &mut Rng) -> Nbt<'static> {
        Nbt { tag: draw_tag(random, 10, 3), ..EMPTY }
    }

    fn draw_tag(random: &mut Rng, kind: u8, depth: usize) -> Tag<'static> {
        let any = |random: &mut Rng| {
            [1, 3, 6, 8, 8, 9, 10][random.usize(..if depth > 1 { 7 } else { 5 })]
        };
        let (len, own) = (random.usize(1..7), any(random));
        match kind {
            1 => Tag::Byte(random.i8(..)),
            3 => Tag::Int(random.i32(..)),
            6 => Tag::Double(random.f64()),
            8 => Tag::Text(text(random)),
            9 => Tag::List {
                kind: own,
                items: draw_many(random, len, |random| draw_tag(random, own, depth - 1)),
            },
            _ => Tag::Compound(draw_many(random, len, |random| {
                let (name, kind) = (text(random), any(random));
                Nbt { name, tag: draw_tag(random, kind, depth - 1), ..EMPTY }
            })),
        }
    }

    #[inline(always)]
    fn read_text<'a>(rest: &mut &'a [u8]) -> Result<&'a str> {
        array(rest).and_then(|len| utf8(rest, u16::from_be_bytes(len).into()))
    }

    #[inline(always)]
    fn read_named<'a>(
        rest: &mut &'a [u8],
        arena: &'a Arena,
        levels: usize,
    ) -> Result<Option<Nbt<'a>>> {
        let kind @ 1.. = byte(rest)? else { return Ok(None) };
        Ok(Some(Nbt { name: read_text(rest)?, tag: read(kind, rest, arena, levels)?, ..EMPTY }))
    }

    fn read<'a>(kind: u8, rest: &mut &'a [u8], arena: &'a Arena, levels: usize) -> Result<Tag<'a>> {
        Ok(match (kind, levels) {
            (1, _) => Tag::Byte(byte(rest)? as i8),
            (3, _) => Tag::Int(i32::from_be_bytes(array(rest)?)),
            (6, _) => Tag::Double(f64::from_be_bytes(array(rest)?)),
            (8, _) => Tag::Text(read_text(rest)?),
            (9, 1..) => {
                let (kind, count) = (byte(rest)?, u32::from_be_bytes(array(rest)?) as usize);
                ensure(count <= rest.len())?;
                let items = list(arena, count, EMPTY.tag, || read(kind, rest, arena, levels - 1))?;
                Tag::List { kind, items }
            }
            (10, 1..) => {
                Tag::Compound(open_list(arena, EMPTY, || read_named(rest, arena, levels - 1))?)
            }
            _ => return Err(()),
        })
    }

    #[inline(always)]
    fn kind_of(tag: &Tag<'_>) -> u8 {
        wire_core::Selector::selector(tag) as u8
    }

    #[inline(always)]
    fn write_text(text: &str, rest: &mut &mut [u8]) -> Result<()> {
        put(rest, &u16::try_from(text.len()).map_err(drop)?.to_be_bytes())?;
        put(rest, text.as_bytes())
    }

    #[inline(always)]
    fn write_named(it: &Nbt<'_>, rest: &mut &mut [u8], levels: usize) -> Result<()> {
        put(rest, &[kind_of(&it.tag)])?;
        write_text(it.name, rest).and_then(|()| write(&it.tag, rest, levels))
    }

    fn write(tag: &Tag<'_>, rest: &mut &mut [u8], levels: usize) -> Result<()> {
        match *tag {
            Tag::Byte(value) => put(rest, &value.to_be_bytes()),
            Tag::Int(value) => put(rest, &value.to_be_bytes()),
            Tag::Double(value) => put(rest, &value.to_be_bytes()),
            Tag::Text(text) => write_text(text, rest),
            _ if levels == 0 => Err(()),
            Tag::List { kind, items } => {
                let [a, b, c, d] = i32::try_from(items.len()).map_err(drop)?.to_be_bytes();
                put(rest, &[kind, a, b, c, d])?;
                items.iter().try_for_each(|it| {
                    ensure(kind_of(it) == kind).and_then(|()| write(it, rest, levels - 1))
                })
            }
            Tag::Compound(entries) => {
                entries.iter().try_for_each(|it| write_named(it, rest, levels - 1))?;
                put(rest, &[0])
            }
        }
    }

    #[inline]
    pub fn decode<'a>(bytes: &'a [u8], arena: &'a mut Arena) -> Result<Nbt<'a>> {
        whole(bytes, arena, |rest, arena| {
            read_named(rest, arena, wire_core::MAX_NESTING)?.ok_or(())
        })
    }

    #[inline]
    pub fn encode(it: &Nbt<'static>, buffer: &mut [u8]) -> Result<usize> {
        written(buffer, |rest| write_named(it, rest, wire_core::MAX_NESTING))
    }
}

/// The same lists three deep, under counts and under sizes.
macro_rules! three_deep {
    ($module:ident $name:ident $amount:ident, $read:item $write:item) => {
        pub mod $module {
            use super::*;

            #[derive(Wire, Clone, Copy, Debug)]
            pub struct $name<'a>(#[wire($amount = u16)] &'a [Row<'a>]);

            #[derive(Wire, Clone, Copy, Debug)]
            pub struct Row<'a>(#[wire(u32)] u32, #[wire($amount = u16)] &'a [Cell<'a>]);

            #[derive(Wire, Clone, Copy, Debug)]
            pub struct Cell<'a>(#[wire(u32)] u32, #[wire(size = u16)] &'a [u8]);

            pub fn draw(random: &mut Rng) -> $name<'static> {
                let cell = |random: &mut Rng| Cell(random.u32(..), text(random).as_bytes());
                $name(draw_many(random, 4, |random| {
                    let len = random.usize(1..6);
                    Row(random.u32(..), draw_many(random, len, cell))
                }))
            }

            #[inline(always)]
            $read

            #[inline(always)]
            $write

            #[inline]
            pub fn decode<'a>(bytes: &'a [u8], arena: &'a mut Arena) -> Result<$name<'a>> {
                whole(bytes, arena, |rest, arena| {
                    let cell = |rest: &mut &'a [u8]| {
                        let [a, b, c, d, low, high] = array(rest)?;
                        let data = take(rest, u16::from_le_bytes([low, high]).into())?;
                        Ok(Cell(u32::from_le_bytes([a, b, c, d]), data))
                    };
                    let row = |rest: &mut &'a [u8]| {
                        Ok(Row(u32::from_le_bytes(array(rest)?), read(rest, arena, Cell(0, &[]), cell)?))
                    };
                    read(rest, arena, Row(0, &[]), row).map($name)
                })
            }

            #[inline]
            pub fn encode(it: &$name<'static>, buffer: &mut [u8]) -> Result<usize> {
                written(buffer, |rest| {
                    write(it.0, rest, |row, rest| {
                        put(rest, &row.0.to_le_bytes())?;
                        write(row.1, rest, |cell, rest| {
                            let len = u16::try_from(cell.1.len()).map_err(drop)?;
                            put(rest, &(u64::from(cell.0) | u64::from(len) << 32).to_le_bytes()[..6])?;
                            put(rest, cell.1)
                        })
                    })
                })
            }
        }
    };
}

three_deep! {
    counts Counts count,
    fn read<'a, T: Copy>(rest: &mut &'a [u8], arena: &'a Arena, empty: T, item: impl Fn(&mut &'a [u8]) -> Result<T>) -> Result<&'a [T]> {
        let count = usize::from(u16::from_le_bytes(array(rest)?));
        ensure(count <= rest.len())?;
        list(arena, count, empty, || item(rest))
    }
    fn write<T>(items: &[T], rest: &mut &mut [u8], item: impl Fn(&T, &mut &mut [u8]) -> Result<()>) -> Result<()> {
        put(rest, &u16::try_from(items.len()).map_err(drop)?.to_le_bytes())?;
        items.iter().try_for_each(|it| item(it, rest))
    }
}

three_deep! {
    sizes Sizes size,
    fn read<'a, T: Copy>(rest: &mut &'a [u8], arena: &'a Arena, empty: T, item: impl Fn(&mut &'a [u8]) -> Result<T>) -> Result<&'a [T]> {
        let size = u16::from_le_bytes(array(rest)?);
        let mut inner = take(rest, size.into())?;
        open_list(arena, empty, || if inner.is_empty() { Ok(None) } else { item(&mut inner).map(Some) })
    }
    fn write<T>(items: &[T], rest: &mut &mut [u8], item: impl Fn(&T, &mut &mut [u8]) -> Result<()>) -> Result<()> {
        let (size, room) = (rest.split_off_mut(..2).ok_or(())?, rest.len());
        items.iter().try_for_each(|it| item(it, rest))?;
        size.copy_from_slice(&u16::try_from(room - rest.len()).map_err(drop)?.to_le_bytes());
        Ok(())
    }
}
