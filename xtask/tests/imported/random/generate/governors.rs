//! Draws the numbers that counts, sizes and choices come from.

use wire_core::layout::{Amount, Encoding, Number, Operation, Reference, Shape};

use super::{Draft, Generator, Place};

impl<'a> Generator<'a> {
    /// Adds a number for the field that is being drawn to name, sometimes with another between them.
    pub(super) fn governor(
        &mut self,
        draft: &mut Draft<'a>,
        number: Number<'a>,
        derived: bool,
    ) -> usize {
        let (inputs, index) = (std::mem::take(&mut draft.inputs), draft.fields.len());
        self.push(draft, Shape::Number(number)).derived = derived;
        if self.one_in(3) {
            let between = self.number(draft);
            self.push(draft, Shape::Number(between));
        }
        draft.inputs = inputs;
        index
    }

    /// A small number that is stated and not derived: a new field, or one that is handed down.
    pub(super) fn plain(&mut self, draft: &mut Draft<'a>) -> Reference<'a> {
        if !draft.given.is_empty() && !self.one_in(4) {
            return Reference::Given(self.random.usize(..draft.given.len()));
        }
        Reference::Field(self.governor(draft, Number::new(Encoding::Unsigned, 2), false))
    }

    pub(super) fn amount(&mut self, draft: &mut Draft<'a>, place: Place, widths: &[u32]) -> Amount {
        let bits = self.pick(widths);
        let (reference, operation) = match self.random.u32(..10) {
            0 | 1 => return Amount::Literal(self.random.usize(1..6)),
            2 | 3 => {
                let operations = [Operation::Value, Operation::Minus(1), Operation::CountOnes];
                (self.plain(draft), self.pick(&operations))
            }
            4 if place == Place::Whole && !draft.counts.is_empty() => {
                (Reference::Field(self.pick(&draft.counts)), Operation::Value)
            }
            4..7 if place == Place::Whole => {
                let count = self.governor(draft, draft.number(Encoding::Unsigned, bits), true);
                let operation =
                    self.pick(&[Operation::Value, Operation::Value, Operation::Minus(1)]);
                draft.counts.extend((operation == Operation::Value).then_some(count));
                (Reference::Field(count), operation)
            }
            _ => return Amount::Prefix(draft.prefix(bits)),
        };
        Amount::Input(draft.input(reference, operation))
    }

    /// Hands down some numbers. They are a field's first inputs, so what holds them is drawn first.
    pub(super) fn pass(&mut self, draft: &mut Draft<'a>) -> &'a [&'a str] {
        let given = self.pick::<&[&str]>(&[&[], &[], &["a"], &["a", "b"]]);
        for _ in given {
            let reference = self.plain(draft);
            draft.input(reference, Operation::Value);
        }
        given
    }
}
