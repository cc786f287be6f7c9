//! A layout that is being drawn.

use wire_core::layout::{Encoding, Endian, Field, Input, Number, Operation, Prefix, Reference};

/// The fields of a layout so far, and the one that is being drawn.
pub struct Draft<'a> {
    pub fields: Vec<Field<'a>>,
    pub given: &'a [&'a str],
    pub depth: usize,
    /// Derived counts that a later list may share.
    pub counts: Vec<usize>,
    pub inputs: Vec<Input<'a>>,
    pub endian: Endian,
}

impl<'a> Draft<'a> {
    pub fn new(given: &'a [&'a str], depth: usize) -> Self {
        let (fields, counts, inputs) = Default::default();
        Self { fields, given, depth, counts, inputs, endian: Endian::Little }
    }

    pub fn input(&mut self, reference: Reference<'a>, operation: Operation<'a>) -> usize {
        self.inputs.push(Input { reference, operation });
        self.inputs.len() - 1
    }

    pub fn number(&self, encoding: Encoding, bits: u32) -> Number<'a> {
        let endian = if bits > 8 && bits.is_multiple_of(8) { self.endian } else { Endian::Little };
        Number { endian, ..Number::new(encoding, bits) }
    }

    pub fn prefix(&self, bits: u32) -> Prefix {
        Prefix { bits, signed: false, endian: self.number(Encoding::Unsigned, bits).endian }
    }
}

/// Where in its field a shape is. Only what is always there, once, can fill in a derived field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Whole,
    Inner,
}
