//! The same inputs in the hands of Wire and of a peer, and the cases that time both.

use std::{hint::black_box, iter::repeat_n, rc::Rc};

use wire_core::{Arena, Wire};

use crate::{Case, Load};

const LEAST_INPUTS: usize = 32;

/// Writes a value at the end of a `Vec`.
pub type Append = Box<dyn Fn(&mut Vec<u8>)>;
/// Writes a value at the start of a slice, and gives its length.
type Fill = Box<dyn Fn(&mut [u8]) -> usize>;

/// Wire's two ways to write a value.
pub struct Writers {
    /// It measures the value first.
    append: Append,
    fill: Fill,
}

impl Writers {
    pub fn of(value: impl Wire<'static> + Clone + 'static) -> Self {
        let copy = value.clone();
        Self {
            append: Box::new(move |out| _ = value.append_to(out).unwrap()),
            fill: Box::new(move |buffer| copy.encode(buffer).unwrap()),
        }
    }
}

/// A packet's body or an NBT document, which both sides have read.
pub struct Input {
    /// A packet's id.
    pub id: i32,
    pub bytes: &'static [u8],
    ours: Writers,
    theirs: Append,
}

impl Input {
    /// It panics unless Wire writes back the same bytes in both ways.
    pub fn new(id: i32, bytes: &'static [u8], ours: Writers, theirs: Append) -> Rc<Self> {
        let (mut appended, mut filled) = (Vec::new(), vec![0; bytes.len()]);
        (ours.append)(&mut appended);
        assert_eq!((ours.fill)(&mut filled), bytes.len());
        assert!(appended == bytes && filled == bytes);
        Rc::new(Self { id, bytes, ours, theirs })
    }

    /// What the peer writes.
    pub fn written_by_peer(&self) -> Vec<u8> {
        let mut out = Vec::new();
        (self.theirs)(&mut out);
        out
    }
}

/// An arena for values that are kept until the end.
pub fn lasting_arena() -> &'static Arena {
    Box::leak(Box::new(Arena::new()))
}

/// Times both sides on these inputs. `ours` and `theirs` decode one.
pub fn cases(
    name: &str,
    inputs: &[Rc<Input>],
    ours: impl Fn(&Input, &Arena) + 'static,
    theirs: impl Fn(&Input) + 'static,
) -> [Case; 5] {
    // A short pass would be mostly the time of starting it.
    let inputs =
        &Vec::from_iter(repeat_n(inputs, LEAST_INPUTS.div_ceil(inputs.len())).flatten().cloned());
    let bytes = inputs.iter().map(|input| input.bytes.len()).sum();
    let load = Load { messages: inputs.len(), bytes };
    let named = |what| format!("{name}/{what}");
    let appending = |what, writer: fn(&Input) -> &Append| {
        let (inputs, mut out) = (inputs.clone(), Vec::new());
        Case::new(named(what), inputs, load, move |input| {
            out.clear();
            writer(input)(&mut out);
            black_box(&out);
        })
    };
    let (mut arena, mut buffer) = (Arena::new(), vec![0; bytes]);
    [
        Case::new(named("decode/wire"), inputs.clone(), load, move |input| {
            arena.reset();
            ours(input, &arena);
        }),
        Case::new(named("decode/peer"), inputs.clone(), load, move |input| theirs(input)),
        appending("append/wire", |input| &input.ours.append),
        appending("append/peer", |input| &input.theirs),
        Case::new(named("fill/wire"), inputs.clone(), load, move |input| {
            black_box((input.ours.fill)(&mut buffer));
        }),
    ]
}
