//! Draws what one field or one item holds.

use wire_core::layout::{
    Accepts, Amount, Blob, Charset, Encoding, List, NamedValue, Number, Operation, Reference,
    Shape, Sized, Text, TextForm,
};

use super::{DEEPEST, Draft, Generator, Place};

impl<'a> Generator<'a> {
    pub(super) fn shape(&mut self, draft: &mut Draft<'a>, place: Place) -> Shape<'a> {
        let kinds = if draft.depth < DEEPEST { 20 } else { 11 };
        match self.random.u32(..kinds) {
            0..6 => Shape::Number(self.number(draft)),
            6 => Shape::Bytes(self.amount(draft, place, &[3, 8, 16])),
            7 => Shape::Blob(self.blob(draft)),
            8..11 => {
                let charset = self.pick(&[Charset::Utf8, Charset::Ascii]);
                let form = match self.random.u32(..6) {
                    0 => TextForm::Wide,
                    1 => TextForm::Narrow,
                    2 => TextForm::WideTerminated,
                    3 => TextForm::Terminated(charset),
                    _ => TextForm::Sized(charset, self.amount(draft, place, &[4, 8, 32])),
                };
                Shape::Text(Text { form, raw: self.one_in(3) })
            }
            11..15 => {
                let item = self.item(draft);
                let count = self.amount(draft, place, &[1, 2, 3, 5, 8, 16, 32, 64]);
                let bit_array =
                    item.extent().fixed_bits().is_some_and(|bits| bits < 8) && self.one_in(2);
                Shape::List(self.store.keep(List { count, item, bit_array }))
            }
            15 | 16 => {
                let given = self.pass(draft);
                Shape::Struct(self.nested("Part", given, draft.depth, 0..4))
            }
            17 => self.sized(draft, place),
            _ => self.union(draft, place),
        }
    }

    pub(super) fn number(&mut self, draft: &Draft<'a>) -> Number<'a> {
        let any = self.random.u32(1..=64);
        let bits = self.pick(&[any, any, any, 1, 8, 16, 32, 64]);
        let integer = draft.number(self.pick(&[Encoding::Unsigned, Encoding::Signed]), bits);
        match self.random.u32(..14) {
            0 => draft.number(Encoding::Float, self.pick(&[32, 32, 64])),
            1 => draft.number(Encoding::PackedFloat, 16),
            2 => {
                Number { accepts: Accepts::Only(&[0, 1]), ..draft.number(Encoding::Unsigned, bits) }
            }
            3 => {
                let values = [("Least", integer.min()), ("Greatest", integer.max())];
                let values =
                    self.store.slice(&values.map(|(name, value)| NamedValue { name, value }));
                Number { values, accepts: self.pick(&[Accepts::Any, Accepts::Named]), ..integer }
            }
            _ => integer,
        }
    }

    pub(super) fn blob(&mut self, draft: &Draft<'a>) -> Blob {
        let counts_itself = self.random.bool();
        let widths: &[u32] = if counts_itself { &[8, 16, 32] } else { &[5, 8, 11, 32] };
        Blob { length: draft.prefix(self.pick(widths)), aligned: false, counts_itself }
    }

    /// An item of a list, which must take a bit.
    pub(super) fn item(&mut self, draft: &mut Draft<'a>) -> Shape<'a> {
        draft.depth += 1;
        let item = loop {
            let item = match self.random.u32(..10) {
                0 => self.optional(draft, Place::Inner),
                1 => Shape::Number(Number::new(Encoding::Unsigned, self.pick(&[1, 2, 3, 8]))),
                _ => self.shape(draft, Place::Inner),
            };
            if item.extent().min_bits > 0 {
                break item;
            }
            draft.inputs.clear();
        };
        draft.depth -= 1;
        item
    }

    fn sized(&mut self, draft: &mut Draft<'a>, place: Place) -> Shape<'a> {
        let shape = if self.random.bool() {
            let item = self.item(draft);
            Shape::List(self.store.keep(List { count: Amount::Remaining, item, bit_array: false }))
        } else {
            let mut inner = Draft::new(self.pass(draft), draft.depth + 1);
            self.fill(&mut inner, 0..3);
            if self.random.bool() {
                self.tail(&mut inner);
            }
            Shape::Struct(self.finish("Enclosed", &inner))
        };
        let bits = self.pick(&[8, 12, 16, 32]);
        let size = match shape.extent().fixed_bits() {
            Some(bits) if bits > 0 && self.random.bool() => Amount::Literal(bits.div_ceil(8)),
            _ if place == Place::Whole && self.random.bool() => {
                let size = self.governor(draft, draft.number(Encoding::Unsigned, bits), true);
                Amount::Input(draft.input(Reference::Field(size), Operation::Value))
            }
            _ => Amount::Prefix(draft.prefix(bits)),
        };
        Shape::Sized(self.store.keep(Sized { size, shape }))
    }
}
