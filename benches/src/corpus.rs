//! Messages with their right bytes, and the cases that time a codec on them once it has got every
//! one right.

use std::fmt::{self, Debug};
use std::hint::black_box;

use wire_core::{Wire, interpreter::Interpreter};

use crate::{Case, Load};

/// A message that can spell out its own bits, by the protocol's rules and with no codec's help.
pub(crate) trait Spell {
    fn spell(&self, bits: &mut Bits);
}

/// The plainest writer that there can be: one bit at a time, the lowest first.
#[derive(Default)]
pub(crate) struct Bits {
    bytes: Vec<u8>,
    len: usize,
}

impl Bits {
    pub fn push(&mut self, width: usize, value: impl Into<u64>) -> &mut Self {
        let value = value.into();
        for place in 0..width {
            self.bytes.resize(self.len / 8 + 1, 0);
            self.bytes[self.len / 8] |= u8::from(value >> place & 1 == 1) << (self.len % 8);
            self.len += 1;
        }
        self
    }

    pub fn wide(&mut self, text: &str) -> &mut Self {
        let units = text.encode_utf16().count() as u64;
        let long = units > 127;
        self.push(1, long).push(if long { 15 } else { 7 }, units);
        text.encode_utf16().fold(self, |bits, unit| bits.push(16, unit))
    }

    /// A count, and then the items.
    pub fn list(&mut self, count_width: usize, items: &[impl Spell]) {
        self.push(count_width, items.len() as u64);
        items.iter().for_each(|item| item.spell(self));
    }
}

/// Which way a codec works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// From bytes to a value.
    Decode,
    /// From a value to bytes.
    Encode,
}

impl Operation {
    /// Both, in the order of a report.
    pub const ALL: [Self; 2] = [Self::Decode, Self::Encode];
}

impl fmt::Display for Operation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Decode => "decode",
            Self::Encode => "encode",
        })
    }
}

/// A function that decodes into storage `S`. It is a trait since the result may borrow.
pub(crate) trait Decode<'a, S> {
    type Message: Debug;
    type Error: Debug;

    fn decode(&self, bytes: &'a [u8], storage: &'a mut S) -> Result<Self::Message, Self::Error>;
}

impl<'a, S: 'a, M: Debug, E: Debug, F> Decode<'a, S> for F
where
    F: Fn(&'a [u8], &'a mut S) -> Result<M, E>,
{
    type Message = M;
    type Error = E;

    #[inline(always)]
    fn decode(&self, bytes: &'a [u8], storage: &'a mut S) -> Result<M, E> {
        self(bytes, storage)
    }
}

/// Seeded messages of one layout. They live as long as the process, so that every codec can read
/// the same bytes at the same addresses.
pub(crate) struct Corpus<W> {
    messages: Vec<W>,
    bodies: Vec<&'static [u8]>,
}

impl<W: Clone> Corpus<W> {
    /// Messages that spell their own bytes.
    pub fn new(count: usize, draw: impl FnMut(&mut fastrand::Rng) -> W) -> Self
    where
        W: Spell,
    {
        Self::with_bodies(count, draw, |message| {
            let mut bits = Bits::default();
            message.spell(&mut bits);
            bits.bytes
        })
    }

    /// Messages whose bytes come from the interpreter, which shares no code with a codec.
    pub fn interpreted(count: usize, draw: impl FnMut(&mut fastrand::Rng) -> W) -> Self
    where
        W: Wire<'static>,
    {
        let interpreter = Interpreter::new(W::LAYOUT);
        Self::with_bodies(count, draw, |message| interpreter.encode(&message.to_value()).unwrap())
    }

    fn with_bodies(
        count: usize,
        mut draw: impl FnMut(&mut fastrand::Rng) -> W,
        body: impl Fn(&W) -> Vec<u8>,
    ) -> Self {
        let mut random = fastrand::Rng::with_seed(0x5749_5245);
        let messages: Vec<W> = (0..count).map(|_| draw(&mut random)).collect();
        let kept = |message| &*Box::leak(body(message).into_boxed_slice());
        Self { bodies: messages.iter().map(kept).collect(), messages }
    }

    /// A decoding and an encoding case for a codec, whose own type for these messages is `M`.
    ///
    /// # Panics
    /// If the codec gets any message wrong.
    pub fn cases<M, S, E>(
        &self,
        name: impl Fn(Operation) -> String,
        decode: impl for<'a> Decode<'a, S> + 'static,
        encode: impl Fn(&M, &mut [u8]) -> Result<usize, E> + 'static,
    ) -> [Case; 2]
    where
        M: From<W> + Debug + 'static,
        S: Default + 'static,
        E: Debug,
    {
        let messages = Vec::from_iter(self.messages.iter().map(|it| M::from(it.clone())));
        let (decoding, mut storage) = (name(Operation::Decode), S::default());
        for (message, body) in messages.iter().zip(&self.bodies) {
            // As text, which is exact for floats too: the two differ in their lifetimes.
            let decoded = format!("{:?}", decode.decode(body, &mut storage));
            assert_eq!(decoded, format!("Ok({message:?})"), "{decoding} gives a wrong value");
        }
        self.timed(name, messages, decode, encode)
    }

    /// The same for a codec whose type holds other fields than ours. It must write back what it read.
    #[cfg(feature = "peers")]
    pub fn round_trips<M: Debug + 'static, E: Debug + 'static>(
        &self,
        name: impl Fn(Operation) -> String,
        decode: impl Fn(&[u8], &mut ()) -> Result<M, E> + 'static,
        encode: impl Fn(&M, &mut [u8]) -> Result<usize, E> + 'static,
    ) -> [Case; 2] {
        let messages = self.bodies.iter().map(|body| decode(body, &mut ()).unwrap()).collect();
        self.timed(name, messages, decode, encode)
    }

    /// The two cases, once each message has been written to its bytes.
    fn timed<M: 'static, S: Default + 'static, E: Debug>(
        &self,
        name: impl Fn(Operation) -> String,
        messages: Vec<M>,
        decode: impl for<'a> Decode<'a, S> + 'static,
        encode: impl Fn(&M, &mut [u8]) -> Result<usize, E> + 'static,
    ) -> [Case; 2] {
        let (decoding, encoding) = (name(Operation::Decode), name(Operation::Encode));
        let sizes = self.bodies.iter().map(|body| body.len());
        let load = Load { messages: self.bodies.len(), bytes: sizes.clone().sum() };
        let (mut buffer, mut storage) = (vec![0; sizes.clone().max().unwrap_or(0)], S::default());
        for (message, &body) in messages.iter().zip(&self.bodies) {
            buffer.fill(0xA5);
            let written = encode(message, &mut buffer[..body.len()]);
            let written = written.unwrap_or_else(|error| panic!("{encoding} fails: {error:?}"));
            assert_eq!(&buffer[..written], body, "{encoding} gives wrong bytes");
        }
        [
            Case::new(decoding, self.bodies.clone(), load, move |body| {
                keep(&decode_one(&decode, body, &mut storage));
            }),
            Case::new(
                encoding,
                messages.into_iter().zip(sizes).collect(),
                load,
                move |(message, size)| {
                    keep(&encode_one(&encode, message, &mut buffer[..*size]));
                },
            ),
        ]
    }
}

#[inline(never)]
fn decode_one<'a, S, D: Decode<'a, S>>(
    decode: &D,
    bytes: &'a [u8],
    storage: &'a mut S,
) -> Result<D::Message, D::Error> {
    decode.decode(bytes, storage)
}

#[inline(never)]
fn encode_one<M, R>(encode: &impl Fn(&M, &mut [u8]) -> R, message: &M, buffer: &mut [u8]) -> R {
    encode(message, buffer)
}

/// Looks at a result as a caller would, and makes the compiler believe that the value is used.
#[inline(always)]
fn keep<T, E>(result: &Result<T, E>) {
    match result {
        Ok(value) => _ = black_box(value),
        Err(_) => panic!("a message that passed the check has failed"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Spell for u8 {
        fn spell(&self, bits: &mut Bits) {
            bits.push(8, *self);
        }
    }

    /// Makes the cases of a codec of one byte, which flips these bits.
    fn make_cases<const ON_READ: u8, const ON_WRITE: u8>() {
        let decode = |bytes: &[u8], _: &mut ()| Ok::<_, ()>(bytes[0] ^ ON_READ);
        let encode = |byte: &u8, buffer: &mut [u8]| {
            buffer[0] = byte ^ ON_WRITE;
            Ok::<_, ()>(1)
        };
        Corpus::new(4, |random| random.u8(..)).cases(|way| way.to_string(), decode, encode);
    }

    #[test]
    #[should_panic(expected = "decode gives a wrong value")]
    fn a_codec_that_misreads_is_not_timed() {
        make_cases::<1, 0>();
    }

    #[test]
    #[should_panic(expected = "encode gives wrong bytes")]
    fn a_codec_that_miswrites_is_not_timed() {
        make_cases::<0, 1>();
    }
}
