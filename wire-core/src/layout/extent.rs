//! What a layout says about its size without a value.

use super::{Amount, Blob, Field, Layout, Presence, Selector, Shape, Text, TextForm};

/// What is known of a shape's size. Sums saturate, so an absurd layout fits no payload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    /// No value takes fewer bits than this.
    pub min_bits: usize,
    /// Every value takes exactly `min_bits`.
    pub fixed: bool,
    /// Whether it depends on where its enclosure ends.
    pub tail: Tail,
    /// It holds an aligned blob.
    pub aligned: bool,
    /// It holds a `secret` field.
    pub secret: bool,
}

/// How a shape depends on the end of its enclosure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tail {
    /// It does not.
    Closed,
    /// The sender may stop inside it, so only optional fields can follow.
    MayStop,
    /// It takes all that is left, so nothing can follow.
    Greedy,
}

impl Extent {
    const NOTHING: Self = Self::exactly(0);

    const fn exactly(bits: usize) -> Self {
        Self { min_bits: bits, fixed: true, tail: Tail::Closed, aligned: false, secret: false }
    }

    const fn at_least(bits: usize) -> Self {
        Self { fixed: false, ..Self::exactly(bits) }
    }

    /// The size in bits, if every value has the same.
    pub const fn fixed_bits(self) -> Option<usize> {
        if self.fixed { Some(self.min_bits) } else { None }
    }

    /// How many bits must be left for a list that runs to the end to have another such item. Fewer
    /// are the last byte's spare bits.
    pub const fn item_threshold(self) -> usize {
        match self.min_bits {
            0 => 1,
            bits @ 1..8 => bits,
            _ => 8,
        }
    }

    /// The same for a reader, which stops at the last whole item where items have a fixed size.
    pub const fn room_for_item(self) -> usize {
        if self.fixed && self.min_bits > 0 { self.min_bits } else { self.item_threshold() }
    }

    /// This, and then the next.
    const fn then(self, next: Self) -> Self {
        Self {
            min_bits: self.min_bits.saturating_add(next.min_bits),
            fixed: self.fixed && next.fixed,
            tail: if next.tail as u8 > self.tail as u8 { next.tail } else { self.tail },
            aligned: self.aligned || next.aligned,
            secret: self.secret || next.secret,
        }
    }

    /// This, or nothing at all.
    const fn or_nothing(self) -> Self {
        Self { min_bits: 0, fixed: false, ..self }
    }

    const fn times(self, amount: Amount) -> Self {
        match amount {
            Amount::Literal(count) => {
                Self { min_bits: self.min_bits.saturating_mul(count), ..self }
            }
            Amount::Prefix(prefix) => Self::exactly(prefix.bits as usize).then(self.or_nothing()),
            Amount::Input(_) => self.or_nothing(),
            Amount::Remaining => Self { tail: Tail::Greedy, ..self.or_nothing() },
        }
    }

    pub(super) const fn of_sequence(mut fields: &[Field<'_>]) -> Self {
        let mut extent = Self::NOTHING;
        while let [field, rest @ ..] = fields {
            extent = extent.then(field.shape.extent());
            extent.secret |= field.secret;
            fields = rest;
        }
        extent
    }
}

impl Shape<'_> {
    /// What is known of its size without a value.
    pub const fn extent(&self) -> Extent {
        const BYTE: Extent = Extent::exactly(8);
        match *self {
            Shape::Number(number) => Extent::exactly(number.bits as usize),
            Shape::Padding(bits) => Extent::exactly(bits),
            Shape::Bytes(size) => BYTE.times(size),
            Shape::Blob(blob) => {
                Extent { aligned: blob.aligned, ..Extent::at_least(blob.length.bits as usize) }
            }
            Shape::Text(text) => match text.form {
                TextForm::Wide | TextForm::Narrow | TextForm::Terminated(_) => Extent::at_least(8),
                TextForm::WideTerminated => Extent::at_least(16),
                TextForm::Sized(_, size) => BYTE.times(size),
            },
            Shape::List(list) => {
                let mut extent = list.item.extent().times(list.count);
                if list.bit_array && matches!(list.count, Amount::Literal(_)) {
                    extent.min_bits = extent.min_bits.div_ceil(8).saturating_mul(8);
                }
                extent
            }
            Shape::Struct(layout) => layout.extent(),
            Shape::Sized(sized) => {
                let Extent { aligned, secret, .. } = sized.shape.extent();
                Extent { aligned, secret, ..BYTE.times(sized.size) }
            }
            Shape::Union(union) => {
                let (mut arms, mut any, mut least) = (union.arms, Extent::NOTHING, usize::MAX);
                while let [arm, rest @ ..] = arms {
                    let extent = arm.layout.extent();
                    any = any.then(extent);
                    least = if extent.min_bits < least { extent.min_bits } else { least };
                    arms = rest;
                }
                let selector = match union.selector {
                    Selector::Prefix(prefix) => prefix.bits as usize,
                    Selector::Input(_) => 0,
                };
                Extent::at_least(selector).then(Extent { min_bits: least, ..any })
            }
            Shape::Optional(optional) => {
                let rule = match optional.presence {
                    Presence::Prefix { flag, .. } => Extent::exactly(flag.bits as usize),
                    Presence::Input(_) => Extent::NOTHING,
                    Presence::Remaining => Extent { tail: Tail::MayStop, ..Extent::NOTHING },
                };
                rule.then(optional.shape.extent().or_nothing())
            }
            Shape::Enciphered(shape) => shape.extent(),
        }
    }

    /// The bits that every value starts with: all of a fixed shape, or another's prefix.
    pub(crate) const fn leading_bits(&self) -> usize {
        let extent = self.extent();
        let amount = match *self {
            _ if extent.fixed => return extent.min_bits,
            Shape::Struct(layout) => return layout.run_bits(0),
            Shape::Bytes(size) | Shape::Text(Text { form: TextForm::Sized(_, size), .. }) => size,
            Shape::Text(Text { form: TextForm::Terminated(_), .. }) => return 0,
            Shape::Text(_) => return extent.min_bits,
            Shape::Blob(Blob { length, aligned: false, .. }) => Amount::Prefix(length),
            Shape::List(list) => list.count,
            Shape::Sized(sized) => sized.size,
            Shape::Union(&super::Union { selector: Selector::Prefix(prefix), .. })
            | Shape::Optional(&super::Optional {
                presence: Presence::Prefix { flag: prefix, .. },
                ..
            }) => Amount::Prefix(prefix),
            _ => return 0,
        };
        if let Amount::Prefix(prefix) = amount { prefix.bits as usize } else { 0 }
    }
}

impl Layout<'_> {
    /// The size of the run that starts at this field: the fixed fields from there on, and the
    /// prefix of the one that ends them.
    #[doc(hidden)]
    pub const fn run_bits(&self, mut field: usize) -> usize {
        let mut bits = 0usize;
        while field < self.fields.len() {
            let shape = &self.fields[field].shape;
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
