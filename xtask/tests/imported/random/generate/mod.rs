//! Draws layouts from a seed, across every construct that a declaration has.

mod choices;
mod draft;
mod fields;
mod governors;
mod shapes;

use fastrand::Rng;
use wire_core::layout::{Blob, Encoding, Field, Layout, Number, Shape, Store};
use wire_core::sample::Sampler;

use super::scrambler::Scrambler;
use draft::{Draft, Place};

const DEEPEST: usize = 3;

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
}
