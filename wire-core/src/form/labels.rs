//! The short calls with which the derive builds a layout's fields.

use crate::layout::{Accepts, Arm, Encoding, Endian, Field, Input, Interval, Layout, Shape};

/// Each `&[]` in a function would be one more constant for the compiler to check.
pub const NO_INPUTS: &[Option<i128>] = &[];

/// The same array. Before it makes a constant of one, the compiler searches the type of each
/// item for cells. It searches that of a call's result only once.
pub const fn all<T, const N: usize>(parts: [T; N]) -> [T; N] {
    parts
}

#[doc(hidden)]
impl<'a> Arm<'a> {
    /// An arm of a union.
    pub const fn of(cases: &'a [i128], layout: &'a Layout<'a>) -> Self {
        Self::new(cases, Shape::Record(layout))
    }

    pub const fn with_ranges(self, ranges: &'a [Interval]) -> Self {
        Self { ranges, ..self }
    }

    /// One of its cases or, after those, of its ranges.
    pub(super) const fn range(&self, index: usize) -> Option<Interval> {
        match index.checked_sub(self.cases.len()) {
            None => Some(Interval::new(self.cases[index], self.cases[index])),
            Some(index) if index < self.ranges.len() => Some(self.ranges[index]),
            Some(_) => None,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn layout(&self) -> &'a Layout<'a> {
        let Shape::Record(layout) = self.shape else { panic!("a union's arms are records") };
        layout
    }
}

#[doc(hidden)]
impl<'a> Field<'a> {
    /// A number of a primitive type, which needs no form.
    pub const fn plain(name: &'a str, line: u32, encoding: Encoding, bits: u32) -> Self {
        Self::new(name, line, Shape::number(encoding, bits, Endian::Little))
    }

    /// Limits a number to these values.
    pub const fn only(mut self, values: &'a [i128]) -> Self {
        if let Shape::Int(number) = &mut self.shape {
            number.accepts = Accepts::Only(values);
        }
        self
    }

    /// Limits a number to these bits.
    pub const fn only_flags(mut self, mask: u64) -> Self {
        if let Shape::Int(number) = &mut self.shape {
            number.accepts = Accepts::Flags(mask);
        }
        self
    }

    pub const fn with_doc(self, doc: &'a str) -> Self {
        Self { doc, ..self }
    }

    pub const fn with_inputs(self, inputs: &'a [Input<'a>]) -> Self {
        Self { inputs, ..self }
    }

    pub const fn with_group(self, group: &'a [&'a str]) -> Self {
        Self { group, ..self }
    }

    pub const fn with_derived(self) -> Self {
        Self { derived: true, ..self }
    }
}
