//! The interpreter's public face.

use alloc::{string::String, vec::Vec};

use super::reader::Reader;
use super::trace::{self, Trace, Written};
use super::writer::Writer;
use crate::normal::{Node, NormalForm};
use crate::{Cause, Cipher, Error, Layout, Result, Value};

/// The codec of one layout.
#[derive(Clone)]
pub struct Interpreter<'a> {
    layout: &'a Layout<'a>,
    form: Result<NormalForm<'a>, Cause>,
    pub(crate) cipher: Option<&'a dyn Cipher>,
}

/// Stands in for a cipher where only sizes and values matter.
struct Clear;

impl Cipher for Clear {
    fn encipher_block(&self, _: &mut [u8; 8]) {}
    fn decipher_block(&self, _: &mut [u8; 8]) {}
}

impl<'a> Interpreter<'a> {
    /// The codec of this layout, with no cipher.
    pub fn new(layout: &'a Layout<'a>) -> Self {
        // A body has no holder to hand anything down.
        let form = match layout.given.len() {
            0 => NormalForm::of(layout),
            needed => Err(Cause::NotGiven { needed, supplied: 0 }),
        };
        Self { layout, form, cipher: None }
    }

    /// Sets the cipher of its enciphered fields.
    pub fn with_cipher(self, cipher: Option<&'a dyn Cipher>) -> Self {
        Self { cipher, ..self }
    }

    /// Reads a whole body. Derived fields have the values that were on the wire.
    pub fn decode(&self, bytes: &[u8]) -> Result<Value> {
        self.run(|root| Reader::new(bytes, self.cipher, None).whole(root))
    }

    /// Reads a value from the start of the bytes, and gives the bytes after it.
    pub fn decode_prefix<'b>(&self, bytes: &'b [u8]) -> Result<(Value, &'b [u8])> {
        let mut reader = Reader::new(bytes, self.cipher, None);
        let value = self.run(|root| reader.body(root))?;
        Ok((value, &bytes[reader.cursor.position.div_ceil(8)..]))
    }

    /// Reads a whole body, and says where each part of it was.
    pub fn trace(&self, bytes: &[u8]) -> Trace {
        let mut trace = self.trace_with_secrets(bytes);
        let is_secret = |id| self.form.as_ref().is_ok_and(|form| form.root().at(id).is_secret());
        trace.spans.iter_mut().filter(|it| is_secret(it.node)).for_each(|it| it.value = None);
        trace
    }

    /// As [`trace`](Self::trace), but the spans of secret fields have their values too.
    pub fn trace_with_secrets(&self, bytes: &[u8]) -> Trace {
        let mut reader = Reader::new(bytes, self.cipher, Some(Vec::new()));
        let result = self.run(|root| reader.whole(root));
        Trace { spans: reader.spans.unwrap_or_default(), result }
    }

    /// Writes a body. A derived field that is [`Value::Absent`] is filled in from what it governs.
    /// One that holds a number is checked, like any other field that governs.
    pub fn encode(&self, value: &Value) -> Result<Vec<u8>> {
        self.run(|root| Ok(Writer::body(root, value, self.cipher)?.bytes))
    }

    /// How many bits the value takes.
    pub fn bit_len(&self, value: &Value) -> Result<usize> {
        self.run(|root| Ok(Writer::body(root, value, self.cipher.or(Some(&Clear)))?.position))
    }

    /// All that is written for the value, in order, with the counts, selectors and flags that have
    /// no field of their own.
    pub fn leaves(&self, value: &Value) -> Result<Vec<Written>> {
        self.run(|root| {
            let body = Writer::body(root, value, self.cipher.or(Some(&Clear)))?;
            let mut reader =
                Reader::new(&body.bytes, self.cipher.or(Some(&Clear)), Some(Vec::new()));
            reader.body(root)?;
            Ok(trace::written(root, reader.spans.unwrap_or_default(), body.position))
        })
    }

    /// The value with its absent derived fields filled in, as [`encode`](Self::encode) writes them.
    pub fn complete(&self, value: &Value) -> Result<Value> {
        self.filled(value, Writer::default())
    }

    /// The value with every derived field worked out afresh, as a declared type has it. That differs
    /// from what was read where a sender chose a longer form than it needed.
    pub fn rederive(&self, value: &Value) -> Result<Value> {
        self.filled(value, Writer { rederives: true, ..Writer::default() })
    }

    fn filled<'s>(&'s self, value: &'s Value, mut writer: Writer<'s>) -> Result<Value> {
        writer.cipher = self.cipher;
        self.run(|root| Ok(writer.settled(root, value)?.stack.guesses.fill(value)))
    }

    /// The root of the layout's normal form, if it has one.
    #[doc(hidden)]
    pub fn root(&self) -> Result<Node<'_>, Cause> {
        self.form.as_ref().map(NormalForm::root).map_err(Clone::clone)
    }

    /// Walks the layout, and names it in any error.
    pub(crate) fn run<'s, T>(&'s self, walk: impl FnOnce(Node<'s>) -> Result<T>) -> Result<T> {
        self.root().map_err(Error::from).and_then(walk).map_err(|error| match self.layout.name {
            "" => error,
            name => error.in_type(String::from(name)),
        })
    }
}
