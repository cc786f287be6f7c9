//! Works out the extent of each shape, and the runs of fixed fields in a layout.

use super::amount::Amount;
use super::extent::{Extent, Tail};
use super::parts::{Layer, Leaf, Repeat};
use super::shape::{Field, Layout, Shape};

const BYTE: Extent = Extent::exactly(8);

impl Shape<'_> {
    /// What is known of its size without a value.
    pub const fn extent(&self) -> Extent {
        match *self {
            Self::Int(int) => Extent::of_int(int),
            Self::Leaf(Leaf::Float(float), _) => Extent::exactly(float.bits() as usize),
            Self::Leaf(Leaf::Padding(bits), _) => Extent::exactly(*bits),
            Self::Leaf(Leaf::Nothing, _) => Extent::NOTHING,
            Self::Leaf(Leaf::Bytes(size), _) => BYTE.times(*size),
            Self::Leaf(Leaf::Magic(bytes), _) => BYTE.times(Amount::Literal(bytes.len())),
            Self::Leaf(Leaf::Text(text), _) => {
                Extent::of_int(text.encoding.unit()).times(text.length)
            }
            Self::Leaf(Leaf::Align(_), _) | Self::Layer(Layer::Width(_), _) | Self::Lazy(_) => {
                Extent::at_least(0)
            }
            // Only the mark is sure to be there, and it may be all that an item starts with.
            Self::Repeat(Repeat { count: Amount::Terminated(_) | Amount::Continued, .. }, _) => {
                Extent::at_least(1)
            }
            Self::Record(layout) => layout.extent(),
            Self::Repeat(repeat, item) => {
                let mut extent = item.extent().times(repeat.count);
                if repeat.bit_array && matches!(repeat.count, Amount::Literal(_)) {
                    extent.min_bits = extent.min_bits.div_ceil(8).saturating_mul(8);
                }
                extent
            }
            Self::Choice(choice, mut arms) => {
                let (mut any, mut least) = (Extent::NOTHING, usize::MAX);
                while let [arm, rest @ ..] = arms {
                    let extent = arm.shape.extent();
                    any = any.then(extent);
                    least = if extent.min_bits < least { extent.min_bits } else { least };
                    arms = rest;
                }
                let on = match choice.on {
                    Amount::Remaining => Extent { tail: Tail::MayStop, ..Extent::at_least(0) },
                    Amount::Terminated(_) => Extent::at_least(1),
                    on => Extent::at_least(0).times(on),
                };
                on.then(Extent { min_bits: least, ..any })
            }
            Self::Layer(Layer::Size(size), inner) => {
                Extent { aligned: inner.extent().aligned, ..BYTE.times(*size) }
            }
            Self::Layer(Layer::PaddedTo(size), _) => BYTE.times(Amount::Literal(*size)),
            Self::Layer(Layer::Cipher, inner) | Self::Bounded(_, inner) | Self::Named(_, inner) => {
                inner.extent()
            }
            Self::Layer(Layer::Aligned, inner) => {
                Extent { aligned: true, fixed: false, ..inner.extent() }
            }
        }
    }

    /// The bits that every value starts with: all of a fixed shape, or another's prefix.
    pub(crate) const fn leading_bits(&self) -> usize {
        match (self.extent(), self, self.amount()) {
            (Extent { fixed: true, min_bits, .. }, ..) => min_bits,
            (_, Self::Record(layout), _) => layout.run_bits(0),
            (.., Some(Amount::Prefix { int, .. })) => int.min_bits(),
            _ => 0,
        }
    }
}

impl Field<'_> {
    pub(super) const fn extent_of(fields: &[Self]) -> Extent {
        let (mut extent, mut index) = (Extent::NOTHING, 0);
        while index < fields.len() {
            let mut own = fields[index].shape.extent();
            if !matches!(own.tail, Tail::Closed) && Self::spanned_by(fields, index).is_some() {
                own.tail = Tail::Closed;
            }
            extent = extent.then(own);
            index += 1;
        }
        extent
    }

    /// The earlier field with `spans` whose range has this one and ends soonest, and that end.
    pub(super) const fn spanned_by(fields: &[Self], index: usize) -> Option<(usize, usize)> {
        let (mut nearest, mut own) = (None, 0);
        while own < index {
            if let Some(range) = fields[own].spans
                && range.contains(index)
                && !matches!(nearest, Some((_, end)) if end < range.end)
            {
                nearest = Some((own, range.end));
            }
            own += 1;
        }
        nearest
    }
}

impl Layout<'_> {
    /// The size of the run that starts at this field: the fixed fields from there on, and the
    /// prefix of the one that ends them.
    #[doc(hidden)]
    pub const fn run_bits(&self, mut field: usize) -> usize {
        let (fields, mut bits) = (self.fields(), 0usize);
        while field < fields.len() {
            let shape = &fields[field].shape;
            let extent = shape.extent();
            if !extent.fixed {
                return bits.saturating_add(shape.leading_bits());
            }
            bits = bits.saturating_add(extent.min_bits);
            field += 1;
        }
        bits
    }
}
