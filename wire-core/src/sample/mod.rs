//! Seeded valid values and payloads of any layout.
//!
//! ```
//! use wire_core::layout::{Encoding, Field, Layout, Number, Shape};
//! use wire_core::{interpreter::Interpreter, sample::Sampler};
//!
//! // A declared type's layout is `T::LAYOUT`.
//! let fields = [Field::new("step", 0, Shape::Number(Number::new(Encoding::Signed, 5)))];
//! let layout = Layout::new("Move", &fields);
//!
//! for sample in Sampler::new(&layout)?.covering(1)? {
//!     assert_eq!(Interpreter::new(&layout).decode(&sample.bytes)?, sample.value);
//! }
//! # Ok::<(), wire_core::Error>(())
//! ```

mod choice;
mod generate;
mod random;
mod reach;
mod survey;

use alloc::{string::String, vec::Vec};

use crate::framing::Entry;
use crate::interpreter::Interpreter;
use crate::{Arena, Cause, Cipher, Error, Layout, Result, Value};
use choice::Condition;
use generate::Generator;
use random::{Mood, Random};
use reach::Reached;
use survey::Survey;

/// How many samples [`Sampler::covering`] gives before those that aim at one branch.
pub const BASE_SAMPLES: usize = 4;

/// A layout, or one sample of it, with more parts than this is refused.
pub const MAX_PARTS: usize = 1 << 20;

/// How many values are drawn in search of one that keeps all of a layout's rules.
const ATTEMPTS: usize = 64;

/// The same, where it is a conversion that refuses them. That may accept few of a width's values.
const CONVERSION_ATTEMPTS: usize = 4096;

/// How many random payloads are read after that, of a layout that takes at most so many bytes.
const NOISE_ATTEMPTS: usize = 8192;
const MOST_NOISE: usize = 1024;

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
    layout: &'a Layout<'a>,
    survey: Survey<'a>,
    cipher: Option<&'a dyn Cipher>,
    /// The message whose conversions every sample must pass.
    message: Option<&'a Entry>,
}

impl<'a> Sampler<'a> {
    /// Surveys the layout. It fails only on one that is past the limits of size or depth.
    ///
    /// A layout does not say what a `with =` conversion refuses, so a sample may hold such a number.
    /// [`of`](Self::of) leaves those out.
    pub fn new(layout: &'a Layout<'a>) -> Result<Self> {
        let survey = Survey::of(layout).map_err(|cause| in_layout(cause.into(), layout))?;
        Ok(Self { layout, survey, cipher: None, message: None })
    }

    /// The sampler of a registry's message, which gives only values that its conversions accept.
    pub fn of(message: &'a Entry) -> Result<Self> {
        Ok(Self { message: Some(message), ..Self::new(message.layout)? })
    }

    /// Sets the cipher of its enciphered fields.
    pub fn with_cipher(self, cipher: Option<&'a dyn Cipher>) -> Self {
        Self { cipher, ..self }
    }

    /// One sample. If no value that keeps the layout's rules is found, the error is the last one's.
    pub fn sample(&self, seed: u64) -> Result<Sample> {
        self.any(&mut Random::new(seed), Mood::Mixed)
    }

    /// Samples that together reach every arm and both sides of every optional, however deep.
    ///
    /// There are [`BASE_SAMPLES`], the first with the least values and the second with the greatest,
    /// and at most one more for each arm and side. [`unreached`](Self::unreached) names any that the
    /// layout's own rules keep out of reach.
    pub fn covering(&self, seed: u64) -> Result<Vec<Sample>> {
        let mut random = Random::new(seed);
        let moods: [_; BASE_SAMPLES] = [Mood::Least, Mood::Greatest, Mood::Mixed, Mood::Mixed];
        let base = moods.map(|mood| self.any(&mut random, mood));
        let mut samples = base.into_iter().collect::<Result<Vec<_>>>()?;
        let mut reached = Reached::by(self.layout, &samples);
        for branch in &self.survey.branches {
            if reached.has(branch) {
                continue;
            }
            let reaches = |sample: &Sample| Reached::by(self.layout, [sample]).has(branch);
            if let Ok(sample) = self.search(&mut random, Mood::Mixed, &branch.conditions, reaches) {
                reached.add(self.layout, &sample);
                samples.push(sample);
            }
        }
        Ok(samples)
    }

    /// The arms and sides of optionals that none of these samples has, such as `items[].extra absent`.
    pub fn unreached(&self, samples: &[Sample]) -> Vec<String> {
        let reached = Reached::by(self.layout, samples);
        let missed = self.survey.branches.iter().filter(|branch| !reached.has(branch));
        missed.map(|branch| branch.name.clone()).collect()
    }

    fn any(&self, random: &mut Random, mood: Mood) -> Result<Sample> {
        self.search(random, mood, &[], |_| true)
            .or_else(|error| self.read_noise(random).ok_or(error))
    }

    /// Where the rules are so tight that the generator breaks one every time, reading finds a valid
    /// value sooner than writing does. Bytes that are mostly zero make lists short.
    fn read_noise(&self, random: &mut Random) -> Option<Sample> {
        let interpreter = Interpreter::new(self.layout).with_cipher(self.cipher);
        let least =
            Some(self.layout.extent().min_bits.div_ceil(8)).filter(|&len| len <= MOST_NOISE)?;
        (0..NOISE_ATTEMPTS).find_map(|attempt| {
            let len = least + random.up_to(1 << (attempt % 8));
            let noise = random.sparse_bytes(len, 2 << (attempt / 8 % 4));
            self.write(&interpreter.decode_prefix(&noise).ok()?.0).ok()
        })
    }

    /// The generator keeps the rules between a field and what governs it. The rarer ones, such as
    /// those on where a body may end, are left for the writer to refuse.
    fn search(
        &self,
        random: &mut Random,
        mood: Mood,
        conditions: &[Condition<'a>],
        wanted: impl Fn(&Sample) -> bool,
    ) -> Result<Sample> {
        let mut refusal = Error::from(Cause::Invalid("no sample takes this branch".into()));
        for attempt in 0..CONVERSION_ATTEMPTS {
            let mood = if attempt == 0 { mood } else { Mood::Mixed };
            let mut generator = Generator::new(&self.survey, conditions, random.fork(mood));
            match generator.body(self.layout).and_then(|value| self.write(&value)) {
                Ok(sample) if wanted(&sample) => return Ok(sample),
                Ok(_) => {}
                Err(error) => refusal = error,
            }
            let is_conversion = matches!(refusal.cause(), Cause::Unconvertible(_));
            if generator.is_exhausted() || attempt + 1 >= ATTEMPTS && !is_conversion {
                break;
            }
        }
        Err(in_layout(refusal, self.layout))
    }

    fn write(&self, value: &Value) -> Result<Sample> {
        let interpreter = Interpreter::new(self.layout).with_cipher(self.cipher);
        let value = interpreter.rederive(value)?;
        let bytes = interpreter.encode(&value)?;
        // Any other refusal is a fault of the type's code, which a test must get to see.
        if let Some(message) = self.message
            && let Err(error) = message.decode(&bytes, &Arena::new(), self.cipher, |_| ())
            && matches!(error.cause(), Cause::Unconvertible(_))
        {
            return Err(error);
        }
        Ok(Sample { value, bytes })
    }
}

fn in_layout(error: Error, layout: &Layout<'_>) -> Error {
    error.in_type(String::from(layout.name))
}

fn too_large() -> Cause {
    Cause::Invalid(alloc::format!("a sample would have more than {MAX_PARTS} parts").into())
}
