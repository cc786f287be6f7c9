//! Draws layouts from a seed, across every construct that a declaration has.

use fastrand::Rng;
use wire_core::Cipher;
use wire_core::layout::{
    Accepts, Amount, Arm, Blob, Charset, Encoding, Endian, Field, Input, Layout, List, NamedValue,
    Number, Operation, Optional, Prefix, Presence, Reference, Selector, Shape, Sized, Store, Text,
    TextForm, Union, Unseen, Word,
};
use wire_core::sample::Sampler;

const DEEPEST: usize = 3;

/// A cipher in which every byte of a block, and its place, matters.
pub struct Scrambler;

impl Cipher for Scrambler {
    fn encipher_block(&self, block: &mut [u8; 8]) {
        *block = (!u64::from_le_bytes(*block)).rotate_left(13).to_le_bytes();
    }

    fn decipher_block(&self, block: &mut [u8; 8]) {
        *block = (!u64::from_le_bytes(*block).rotate_right(13)).to_le_bytes();
    }
}

/// That many messages. One whose rules no sample keeps is passed over.
pub fn layouts(seed: u64, count: usize, store: &Store) -> Vec<&Layout<'_>> {
    let mut generator = Generator { random: Rng::with_seed(seed), store, types: 0 };
    let drawn = std::iter::repeat_with(|| generator.message());
    let has_samples = |layout: &&Layout<'_>| {
        Sampler::new(layout).unwrap().with_cipher(Some(&Scrambler)).covering(0).is_ok()
    };
    drawn.filter(has_samples).take(count).collect()
}

struct Generator<'a> {
    random: Rng,
    store: &'a Store,
    types: usize,
}

/// The fields of a layout so far, and the one that is being drawn.
struct Draft<'a> {
    fields: Vec<Field<'a>>,
    given: &'a [&'a str],
    depth: usize,
    /// Derived counts that a later list may share.
    counts: Vec<usize>,
    inputs: Vec<Input<'a>>,
    endian: Endian,
}

impl<'a> Draft<'a> {
    fn new(given: &'a [&'a str], depth: usize) -> Self {
        let (fields, counts, inputs) = Default::default();
        Self { fields, given, depth, counts, inputs, endian: Endian::Little }
    }

    fn input(&mut self, reference: Reference<'a>, operation: Operation<'a>) -> usize {
        self.inputs.push(Input { reference, operation });
        self.inputs.len() - 1
    }

    fn number(&self, encoding: Encoding, bits: u32) -> Number<'a> {
        let endian = if bits > 8 && bits.is_multiple_of(8) { self.endian } else { Endian::Little };
        Number { endian, ..Number::new(encoding, bits) }
    }

    fn prefix(&self, bits: u32) -> Prefix {
        Prefix { bits, signed: false, endian: self.number(Encoding::Unsigned, bits).endian }
    }
}

/// Where in its field a shape is. Only what is always there, once, can fill in a derived field.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Whole,
    Inner,
}

impl<'a> Generator<'a> {
    fn one_in(&mut self, chances: u32) -> bool {
        self.random.u32(..chances) == 0
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())]
    }

    fn type_name(&mut self, kind: &str) -> &'a str {
        self.types += 1;
        self.store.text(&format!("{kind}{}", self.types))
    }

    fn message(&mut self) -> &'a Layout<'a> {
        let mut draft = Draft::new(&[], 0);
        // Whatever follows meets every offset in a byte.
        if let bits @ 1.. = self.random.u32(..8) {
            self.push(&mut draft, Shape::Number(Number::new(Encoding::Unsigned, bits)));
        }
        self.fill(&mut draft, 1..6);
        if self.one_in(12) {
            let blob = Blob { aligned: true, ..self.blob(&draft) };
            self.push(&mut draft, Shape::Blob(blob));
            self.fill(&mut draft, 0..2);
        }
        let has_tail = self.one_in(4);
        if has_tail {
            self.tail(&mut draft);
        }
        let layout = *self.finish("Random", &draft);
        let trailing = !has_tail && self.one_in(10);
        self.store.keep(if trailing { layout.trailing_bytes() } else { layout })
    }

    fn finish(&mut self, kind: &str, draft: &Draft<'a>) -> &'a Layout<'a> {
        let layout = Layout::new(self.type_name(kind), self.store.slice(&draft.fields));
        self.store.keep(layout.given(draft.given))
    }

    /// Adds a field that takes the inputs gathered so far.
    fn push<'d>(&mut self, draft: &'d mut Draft<'a>, shape: Shape<'a>) -> &'d mut Field<'a> {
        let name = self.store.text(&format!("x{}", draft.fields.len()));
        let inputs = self.store.slice(&std::mem::take(&mut draft.inputs));
        draft.fields.push(Field { inputs, ..Field::new(name, 0, shape) });
        draft.fields.last_mut().unwrap()
    }

    fn fill(&mut self, draft: &mut Draft<'a>, constructs: std::ops::Range<usize>) {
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

    /// Adds a number for the field that is being drawn to name, sometimes with another between them.
    fn governor(&mut self, draft: &mut Draft<'a>, number: Number<'a>, derived: bool) -> usize {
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
    fn plain(&mut self, draft: &mut Draft<'a>) -> Reference<'a> {
        if !draft.given.is_empty() && !self.one_in(4) {
            return Reference::Given(self.random.usize(..draft.given.len()));
        }
        Reference::Field(self.governor(draft, Number::new(Encoding::Unsigned, 2), false))
    }

    fn number(&mut self, draft: &Draft<'a>) -> Number<'a> {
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

    fn amount(&mut self, draft: &mut Draft<'a>, place: Place, widths: &[u32]) -> Amount {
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

    fn shape(&mut self, draft: &mut Draft<'a>, place: Place) -> Shape<'a> {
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

    fn blob(&mut self, draft: &Draft<'a>) -> Blob {
        let counts_itself = self.random.bool();
        let widths: &[u32] = if counts_itself { &[8, 16, 32] } else { &[5, 8, 11, 32] };
        Blob { length: draft.prefix(self.pick(widths)), aligned: false, counts_itself }
    }

    /// An item of a list, which must take a bit.
    fn item(&mut self, draft: &mut Draft<'a>) -> Shape<'a> {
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

    /// Hands down some numbers. They are a field's first inputs, so what holds them is drawn first.
    fn pass(&mut self, draft: &mut Draft<'a>) -> &'a [&'a str] {
        let given = self.pick::<&[&str]>(&[&[], &[], &["a"], &["a", "b"]]);
        for _ in given {
            let reference = self.plain(draft);
            draft.input(reference, Operation::Value);
        }
        given
    }

    fn nested(
        &mut self,
        kind: &str,
        given: &'a [&'a str],
        depth: usize,
        constructs: std::ops::Range<usize>,
    ) -> &'a Layout<'a> {
        let mut draft = Draft::new(given, depth + 1);
        self.fill(&mut draft, constructs);
        self.finish(kind, &draft)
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

    fn union(&mut self, draft: &mut Draft<'a>, place: Place) -> Shape<'a> {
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

    fn optional(&mut self, draft: &mut Draft<'a>, place: Place) -> Shape<'a> {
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

    /// Fields that run to the end of the enclosure.
    fn tail(&mut self, draft: &mut Draft<'a>) {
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
