//! Searches for samples, and keeps track of the arms that they reach.

use alloc::{collections::BTreeSet, format, string::String, vec::Vec};

use super::choices::{Condition, Use, conditions, uses};
use super::generate::{Generator, MAX_PARTS};
use super::random::{Bias, Random};
use crate::framing::Entry;
use crate::interpreter::{Interpreter, has_map};
use crate::normal::{Amount, Node, NodeId};
use crate::{AnyMessage, Arena, Cause, Cipher, Error, Layout, Result, Value};

/// How many samples [`Sampler::covering`] gives before those that aim at one branch.
pub const BASE_SAMPLES: usize = 4;

/// How many values are drawn in search of one that keeps all of a layout's rules.
const ATTEMPTS: usize = 64;

/// The same, where it is a conversion that refuses them. That may accept few of a width's values.
const CONVERSION_ATTEMPTS: usize = 4096;

/// How many random payloads are read after that, of a layout that takes at most so many bytes.
const NOISE_ATTEMPTS: usize = 8192;
const MOST_NOISE: usize = 1024;

/// After that, more values are drawn until they have had this many parts in all.
const PERSISTENCE: usize = 1 << 16;

/// A valid value, and its payload.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    /// The value, with its derived fields.
    pub value: Value,
    /// The body that the interpreter writes for it.
    pub bytes: Vec<u8>,
}

/// Makes samples of one layout. The same seed gives the same samples on every machine.
///
/// Numbers favour the edges of their range, floats include NaNs, infinities and subnormals, and text
/// is often not ASCII and sometimes long. A NaN is not equal to itself, so compare bytes.
pub struct Sampler<'a> {
    interpreter: Interpreter<'a>,
    /// The message whose conversions every sample must pass.
    message: Option<&'a Entry>,
}

impl<'a> Sampler<'a> {
    /// It fails only on a layout that is past the limits of size or depth, or that has `given` numbers.
    ///
    /// A layout does not say what a `with =` conversion refuses, so a sample may hold such a number.
    /// [`of`](Self::of) leaves those out.
    pub fn new(layout: &'a Layout<'a>) -> Result<Self> {
        let interpreter = Interpreter::new(layout);
        interpreter.run(|_| Ok(()))?;
        Ok(Self { interpreter, message: None })
    }

    /// The sampler of a registry's message, which gives only values that its conversions accept.
    pub fn of(message: &'a Entry) -> Result<Self> {
        Ok(Self { message: Some(message), ..Self::new(message.layout)? })
    }

    /// Sets the cipher of its enciphered fields.
    pub fn with_cipher(self, cipher: Option<&'a dyn Cipher>) -> Self {
        Self { interpreter: self.interpreter.with_cipher(cipher), ..self }
    }

    /// One sample. If no value that keeps the layout's rules is found, the error is the last one's.
    pub fn sample(&self, seed: u64) -> Result<Sample> {
        self.interpreter.run(|root| Search::new(self, root, seed).any(Bias::Mixed))
    }

    /// Samples that together reach every arm and both sides of every optional, however deep.
    ///
    /// There are [`BASE_SAMPLES`], the first with the least values and the second with the greatest,
    /// and at most one more for each arm and side. [`unreached`](Self::unreached) names any that the
    /// layout's own rules keep out of reach.
    pub fn covering(&self, seed: u64) -> Result<Vec<Sample>> {
        self.reaching(seed, |_| true)
    }

    /// As [`covering`](Self::covering), but it aims only at the arms and sides that are `wanted`. Where
    /// many messages hold one large type, that type need be covered only once.
    pub fn reaching(
        &self,
        seed: u64,
        mut wanted: impl FnMut(Node<'_>) -> bool,
    ) -> Result<Vec<Sample>> {
        self.interpreter.run(|root| {
            let mut search = Search::new(self, root, seed);
            let biases: [_; BASE_SAMPLES] = [Bias::Least, Bias::Greatest, Bias::Mixed, Bias::Mixed];
            let mut samples: Vec<_> =
                biases.iter().map(|&it| search.any(it)).collect::<Result<_>>()?;
            let mut reached = reached_by(root, &samples);
            for arm in arms(root).filter(|&arm| wanted(arm)) {
                let reaches = |sample: &Sample| reached_by(root, [sample]).contains(&arm.id());
                if !reached.contains(&arm.id())
                    && let Ok(sample) = search.drawn(Bias::Mixed, &conditions(arm), reaches)
                {
                    reached.extend(reached_by(root, [&sample]));
                    samples.push(sample);
                }
            }
            Ok(samples)
        })
    }

    /// The arms and sides of optionals that none of these samples has, such as `items[].extra absent`.
    pub fn unreached(&self, samples: &[Sample]) -> Vec<String> {
        let name = |arm: Node<'_>| match arm.parent().filter(|choice| choice.is_option()) {
            Some(option) if option.inner() == arm => format!("{} present", arm.path()),
            Some(_) => format!("{} absent", arm.path()),
            None => arm.path(),
        };
        let missed = self.interpreter.run(|root| {
            let reached = reached_by(root, samples);
            Ok(arms(root).filter(|arm| !reached.contains(&arm.id())).map(name).collect())
        });
        missed.unwrap_or_default()
    }
}

struct Search<'a> {
    sampler: &'a Sampler<'a>,
    root: Node<'a>,
    uses: Vec<Vec<Use<'a>>>,
    random: Random,
}

impl<'a> Search<'a> {
    fn new(sampler: &'a Sampler<'a>, root: Node<'a>, seed: u64) -> Self {
        Self { sampler, root, uses: uses(root), random: Random::new(seed) }
    }

    fn any(&mut self, bias: Bias) -> Result<Sample> {
        self.drawn(bias, &[], |_| true)
            .or_else(|error| self.read_noise().or_else(|| self.persist()).ok_or(error))
    }

    /// Goes on drawing while that is cheap. Every other value has the least lengths that it can,
    /// which suits a tight `pad_to` or `max`.
    fn persist(&mut self) -> Option<Sample> {
        let (mut parts, mut is_brief) = (0usize, true);
        while parts < PERSISTENCE {
            let mut generator = Generator::new(&self.uses, &[], self.random.fork(Bias::Mixed));
            generator.is_brief = is_brief;
            if let Ok(sample) = generator.body(self.root).and_then(|value| self.write(&value)) {
                return Some(sample);
            }
            (parts, is_brief) = (parts.saturating_add(generator.parts.max(1)), !is_brief);
        }
        None
    }

    /// Where the rules are so tight that the generator breaks one every time, reading finds a valid
    /// value sooner than writing does. Bytes that are mostly zero make lists short.
    fn read_noise(&mut self) -> Option<Sample> {
        let least =
            Some(self.root.extent().min_bits.div_ceil(8)).filter(|&len| len <= MOST_NOISE)?;
        (0..NOISE_ATTEMPTS).find_map(|attempt| {
            let len = least + self.random.up_to(1 << (attempt % 8));
            let noise = self.random.sparse_bytes(len, 2 << (attempt / 8 % 4));
            self.write(&self.sampler.interpreter.decode_prefix(&noise).ok()?.0).ok()
        })
    }

    /// The generator keeps the rules between a field and what governs it. The rarer ones, such as
    /// those on where a body may end, are left for the writer to refuse.
    fn drawn(
        &mut self,
        bias: Bias,
        conditions: &[Condition<'a>],
        wanted: impl Fn(&Sample) -> bool,
    ) -> Result<Sample> {
        let mut refusal = Error::from(Cause::Invalid("no sample takes this branch".into()));
        for attempt in 0..CONVERSION_ATTEMPTS {
            let bias = if attempt == 0 { bias } else { Bias::Mixed };
            let mut generator = Generator::new(&self.uses, conditions, self.random.fork(bias));
            match generator.body(self.root).and_then(|value| self.write(&value)) {
                Ok(sample) if wanted(&sample) => return Ok(sample),
                Ok(_) => {}
                Err(error) => refusal = error,
            }
            let is_conversion = matches!(refusal.cause(), Cause::Unconvertible(_));
            if generator.parts > MAX_PARTS || attempt + 1 >= ATTEMPTS && !is_conversion {
                break;
            }
        }
        Err(refusal)
    }

    fn write(&self, value: &Value) -> Result<Sample> {
        let Sampler { interpreter, message } = self.sampler;
        let value = interpreter.rederive(value)?;
        let bytes = interpreter.encode(&value)?;
        let Some(message) = message else { return Ok(Sample { value, bytes }) };
        let reordered = |own: &dyn AnyMessage| has_map(self.root).then(|| own.to_value());
        match message.decode(&bytes, &Arena::new(), interpreter.cipher, reordered) {
            Err(error) if matches!(error.cause(), Cause::Unconvertible(_)) => Err(error),
            Ok(Some(value)) => Ok(Sample { bytes: interpreter.encode(&value)?, value }),
            // Any other refusal is a fault of the type's code, which a test must get to see.
            _ => Ok(Sample { value, bytes }),
        }
    }
}

/// Every arm of a union, and both sides of every option.
fn arms(root: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let is_never = |node: Node<'_>| node.kind().amount() == Some(Amount::Literal(0));
    root.walk().filter(move |node| node.cases().is_some() && !node.ancestors().any(is_never))
}

/// The nodes that some samples have.
fn reached_by<'s>(
    root: Node<'_>,
    samples: impl IntoIterator<Item = &'s Sample>,
) -> BTreeSet<NodeId> {
    let mut reached = BTreeSet::new();
    for sample in samples {
        root.visit(&mut sample.value.clone(), &mut |node, _| _ = reached.insert(node.id()));
    }
    reached
}
