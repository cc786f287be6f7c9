//! Draws unions and options.

use wire_core::layout::{
    Accepts, Arm, Encoding, Endian, Number, Operation, Optional, Prefix, Presence, Reference,
    Selector, Shape, Union,
};

use super::{Draft, Generator, Place};

impl<'a> Generator<'a> {
    pub(super) fn union(&mut self, draft: &mut Draft<'a>, place: Place) -> Shape<'a> {
        let given = self.pass(draft);
        let prefix =
            Prefix { signed: self.one_in(4), ..draft.prefix(self.pick(&[3, 5, 8, 16, 64])) };
        let number = prefix.number();
        let selector = if place == Place::Whole && self.random.bool() {
            let derived = !self.one_in(4);
            let field = self.governor(draft, number, derived);
            Selector::Input(draft.input(Reference::Field(field), Operation::Value))
        } else {
            Selector::Prefix(prefix)
        };

        let mut cases = vec![0, 1, 2, number.max(), if prefix.signed { number.min() } else { 5 }];
        self.random.shuffle(&mut cases);
        let (mut rest, mut arms) = (&cases[..], Vec::new());
        for _ in 0..self.random.usize(1..4) {
            let taken = rest.split_off(..self.pick(&[1, 1, 2]).min(rest.len())).unwrap();
            let layout = self.nested("Arm", given, draft.depth, 0..3);
            arms.push(Arm { cases: self.store.slice(taken), layout });
        }
        if self.one_in(4) {
            arms.push(Arm { cases: &[], layout: self.nested("Arm", given, draft.depth, 0..2) });
        }
        let (name, arms) = (self.type_name("Choice"), self.store.slice(&arms));
        Shape::Union(self.store.keep(Union { name, selector, arms }))
    }

    pub(super) fn optional(&mut self, draft: &mut Draft<'a>, place: Place) -> Shape<'a> {
        let shape = self.shape(draft, Place::Inner);
        // A field has one byte order, and much that it can hold is only ever little endian.
        let is_wide_allowed = draft.endian == Endian::Little || matches!(shape, Shape::Struct(_));
        let bits = self.pick(&[1, 1, 3, 8, if is_wide_allowed { 16 } else { 8 }]);
        let presence = match self.random.u32(..5) {
            0 | 1 => {
                let operations =
                    [Operation::Value, Operation::Equals(&[0]), Operation::Equals(&[1, 2])];
                let (reference, operation) = (self.plain(draft), self.pick(&operations));
                Presence::Input(draft.input(reference, operation))
            }
            2 if place == Place::Whole => {
                let accepts = Accepts::Only(&[0, 1]);
                let flag = Number { accepts, ..draft.number(Encoding::Unsigned, bits) };
                let flag = self.governor(draft, flag, true);
                Presence::Input(draft.input(Reference::Field(flag), Operation::Value))
            }
            _ => {
                let present = self.pick(&[1, 1, 0, (1 << bits) - 1]);
                Presence::Prefix { flag: draft.prefix(bits), present }
            }
        };
        Shape::Optional(self.store.keep(Optional { presence, shape }))
    }
}
