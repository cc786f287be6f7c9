//! Draws a layout's fields, some of which come several at a time.

use wire_core::layout::{
    Amount, Charset, Encoding, Endian, List, Number, Operation, Optional, Presence, Reference,
    Shape, Text, TextForm, Unseen, Word,
};

use super::{DEEPEST, Draft, Generator, Place};

impl<'a> Generator<'a> {
    pub(super) fn fill(&mut self, draft: &mut Draft<'a>, constructs: std::ops::Range<usize>) {
        for _ in 0..self.random.usize(constructs) {
            draft.endian = if self.one_in(4) { Endian::Big } else { Endian::Little };
            match self.random.u32(..24) {
                0 => self.word(draft),
                1 if draft.depth < DEEPEST => self.peers(draft),
                2 => {
                    let padding = Shape::Padding(self.random.usize(1..80));
                    self.push(draft, padding);
                }
                3 => self.enciphered(draft),
                4..8 => {
                    let shape = self.optional(draft, Place::Whole);
                    let unseen =
                        self.pick(&[None, None, Some(Unseen::Present), Some(Unseen::Absent)]);
                    self.push(draft, shape).unseen = unseen;
                }
                _ => {
                    let shape = self.shape(draft, Place::Whole);
                    let is_struct =
                        matches!(shape, Shape::Struct(layout) if layout.given.is_empty());
                    let (secret, flatten) = (self.one_in(20), is_struct && self.one_in(8));
                    let field = self.push(draft, shape);
                    (field.secret, field.flatten) = (secret, flatten);
                }
            }
        }
    }

    /// Fields that run to the end of the enclosure.
    pub(super) fn tail(&mut self, draft: &mut Draft<'a>) {
        let rest = Amount::Remaining;
        let shape = match self.random.u32(..4) {
            0 => Shape::Bytes(rest),
            1 => Shape::Text(Text {
                form: TextForm::Sized(Charset::Utf8, rest),
                raw: self.one_in(2),
            }),
            2 => {
                let item = self.item(draft);
                Shape::List(self.store.keep(List { count: rest, item, bit_array: false }))
            }
            _ => {
                let first = self.shape(draft, Place::Inner);
                let second = Shape::Number(self.number(draft));
                for shape in [first, second].into_iter().take(self.random.usize(1..3)) {
                    let optional = Optional { presence: Presence::Remaining, shape };
                    self.push(draft, Shape::Optional(self.store.keep(optional)));
                }
                return;
            }
        };
        self.push(draft, shape);
    }

    /// The runs of a bit word, in either byte order.
    fn word(&mut self, draft: &mut Draft<'a>) {
        let label = self.store.text(&format!("word{}", draft.fields.len()));
        let (bytes, mut offset) = (self.random.u8(1..=8), 0);
        while offset < 8 * bytes {
            let bits = self.random.u8(1..=8 * bytes - offset);
            let encoding = self.pick(&[Encoding::Unsigned, Encoding::Unsigned, Encoding::Signed]);
            let word = (draft.endian == Endian::Big).then_some(Word { bytes, offset });
            let field = self.push(draft, Shape::Number(Number::new(encoding, bits.into())));
            (field.group, field.word) = (self.store.slice(&[label]), word);
            offset += bits;
        }
    }

    fn enciphered(&mut self, draft: &mut Draft<'a>) {
        let block = Shape::Number(draft.number(Encoding::Unsigned, 64));
        let halves = List {
            count: Amount::Literal(4),
            item: Shape::Number(draft.number(Encoding::Float, 32)),
            bit_array: false,
        };
        let shape = self.pick(&[
            block,
            Shape::Bytes(Amount::Literal(16)),
            Shape::List(self.store.keep(halves)),
        ]);
        self.push(draft, Shape::Enciphered(self.store.keep(shape)));
    }

    /// Two lists under one count, where each item of the second is handed a number of the first's.
    fn peers(&mut self, draft: &mut Draft<'a>) {
        let count =
            Reference::Field(self.governor(draft, Number::new(Encoding::Unsigned, 3), true));
        let mut flags = Draft::new(&[], DEEPEST);
        self.push(&mut flags, Shape::Number(Number::new(Encoding::Unsigned, 2)));
        let item = Shape::Struct(self.finish("Flags", &flags));
        let count_at = Amount::Input(draft.input(count, Operation::Value));
        let list = List { count: count_at, item, bit_array: self.random.bool() };
        self.push(draft, Shape::List(self.store.keep(list)));

        draft
            .input(Reference::Peer { list: draft.fields.len() - 1, field: "x0" }, Operation::Value);
        let mut step = Draft::new(&["a"], draft.depth + 1);
        let always = self.number(&step);
        self.push(&mut step, Shape::Number(always));
        let sometimes = self.optional(&mut step, Place::Whole);
        self.push(&mut step, sometimes);
        let item = Shape::Struct(self.finish("Step", &step));
        let count = Amount::Input(draft.input(count, Operation::Value));
        self.push(draft, Shape::List(self.store.keep(List { count, item, bit_array: false })));
    }
}
