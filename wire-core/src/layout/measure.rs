//! Works out the extent of each shape, how much it depends on an order, and the runs of fixed fields in a layout.

use super::amount::Amount;
use super::extent::{Extent, Tail};
use super::labels::{Order, OrderUse};
use super::layer::Layer;
use super::lead::Lead;
use super::parts::{Leaf, Repeat, Text};
use super::shape::{Arm, Field, Layout, Shape};

impl Shape<'_> {
    /// What is known of its size without a value.
    pub const fn extent(&self) -> Extent {
        match *self {
            Self::Int(int) => Extent::of_int(int),
            Self::Leaf(Leaf::Float(float), _) => Extent::exactly(float.bits() as usize),
            Self::Leaf(Leaf::Padding(bits), _) => Extent::exactly(*bits),
            Self::Leaf(Leaf::Nothing, _) => Extent::NOTHING,
            Self::Leaf(Leaf::Magic(bytes), _) => Extent::BYTE.times(Amount::Literal(bytes.len())),
            Self::Leaf(leaf @ (Leaf::Bytes(length) | Leaf::Text(Text { length, .. })), _) => {
                Extent::of_int(leaf.unit()).times(*length)
            }
            Self::Leaf(Leaf::Align(_), _) => Extent::at_least(0),
            Self::Lazy(lazy) => {
                Extent { boxed: true, may_recur: lazy.summary.is_type, ..Extent::at_least(0) }
            }
            Self::Again(_) => Extent { boxed: true, may_recur: true, ..Extent::at_least(0) },
            // Only the mark is sure to be there, and it may be all that an item starts with.
            Self::Repeat(Repeat { count: Amount::Terminated(_) | Amount::Continued, .. }, item) => {
                Extent::at_least(1).around(item.extent().or_nothing())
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
                on.then(Extent { min_bits: least, boxed: false, ..any })
            }
            Self::Layer(layer, inner) => layer.extent(inner.extent()),
            Self::Bounded(_, inner) | Self::Named(_, inner) => inner.extent(),
        }
    }

    /// How much it depends on an order that nothing in it states.
    pub const fn order_use(&self) -> OrderUse {
        let mut order_use =
            if let Some(amount) = self.amount() { amount.order_use() } else { OrderUse::None };
        match *self {
            Self::Int(int) => int.order_use(),
            Self::Lazy(lazy) => lazy.summary.order_use,
            Self::Leaf(Leaf::Float(_), _) => OrderUse::Bytes,
            Self::Leaf(Leaf::Text(text), _) if text.encoding.is_wide() => OrderUse::Bytes,
            Self::Leaf(..) | Self::Again(_) => order_use,
            Self::Record(layout) if !matches!(layout.order, None | Some(Order::Inherited)) => {
                order_use
            }
            Self::Record(layout) => {
                let mut fields = layout.fields();
                while let ([field, rest @ ..], OrderUse::None | OrderUse::Bits) =
                    (fields, order_use)
                {
                    if !field.states_order && field.word.is_none() {
                        order_use = order_use.or(field.shape.order_use());
                    }
                    fields = rest;
                }
                order_use
            }
            Self::Choice(_, arms) => order_use.or(Arm::order_use_of(arms)),
            Self::Repeat(_, inner)
            | Self::Layer(_, inner)
            | Self::Bounded(_, inner)
            | Self::Named(_, inner) => order_use.or(inner.order_use()),
        }
    }

    /// Its size, if every value has the same. A choice has none, so its many arms need not be measured.
    const fn fixed_bits(&self) -> Option<usize> {
        if let Self::Choice(..) = self { None } else { self.extent().fixed_bits() }
    }

    /// The bits that every value starts with: all of a fixed shape, or another's prefix.
    pub(crate) const fn leading_bits(&self) -> usize {
        match (self.fixed_bits(), self, self.amount()) {
            (Some(bits), ..) => bits,
            (_, Self::Record(layout), _) => layout.run_bits(0),
            (.., Some(Amount::Prefix { int, .. })) => int.min_bits(),
            _ => 0,
        }
    }
}

impl<'a> Shape<'a> {
    /// The number that every value starts with, if there is one.
    pub const fn lead(self) -> Option<Lead<'a>> {
        let (mut first, mut least_size) = (self, None);
        loop {
            first = match (first, first.amount()) {
                (Self::Bounded(_, inner) | Self::Named(_, inner), _)
                | (Self::Layer(Layer::PaddedTo(_), inner), _)
                | (Self::Layer(_, inner) | Self::Repeat(_, inner), Some(Amount::Literal(1..))) => {
                    *inner
                }
                (Self::Record(layout), _)
                    if let [Field { word: None, shape, .. }, ..] = layout.fields() =>
                {
                    least_size = layout.least_first_size();
                    *shape
                }
                _ => break,
            };
        }
        let (int, grows, least) = match (first, first.amount()) {
            (Self::Int(int), _) => (int, None, least_size),
            (Self::Leaf(Leaf::Text(text), _), Some(Amount::Prefix { int, operation })) => {
                let short = operation.floor_inverse(0);
                let grows = text.counts_terminator && operation.floor_inverse(1) > short;
                (int, if grows { Some(short) } else { None }, None)
            }
            (Self::Layer(Layer::Size(_), inner), Some(Amount::Prefix { int, operation })) => {
                (int, None, Some(operation.floor_inverse(inner.extent().min_bytes())))
            }
            (_, Some(Amount::Prefix { int, .. })) => (int, None, None),
            (Self::Leaf(Leaf::Float(float), _), _) => (float.as_int(), None, None),
            (Self::Leaf(leaf @ Leaf::Magic([_, ..]), _), _)
            | (Self::Leaf(leaf, _), Some(Amount::Literal(1..) | Amount::Terminated(_))) => {
                (leaf.unit(), None, None)
            }
            _ => return None,
        };
        Some(Lead { int, grows, least })
    }
}

impl Arm<'_> {
    /// How much any of these depends on an order that nothing in it states.
    pub(crate) const fn order_use_of(mut arms: &[Self]) -> OrderUse {
        let mut order_use = OrderUse::None;
        while let [arm, rest @ ..] = arms {
            (order_use, arms) = (order_use.or(arm.shape.order_use()), rest);
        }
        order_use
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
    /// The least that its first field can be, if the writer derives that from the size of other fields.
    const fn least_first_size(&self) -> Option<i128> {
        let all @ [first @ Field { derived: true, .. }, ..] = self.fields() else { return None };
        if let Some(range) = first.spans
            && let Some((through, _)) = all.split_at_checked(range.end)
            && let Some((_, spanned)) = through.split_at_checked(range.start)
        {
            return Some(Field::extent_of(spanned).min_bytes());
        }
        let mut fields = all;
        while let [field, rest @ ..] = fields {
            let mut shape = field.shape;
            while let (Shape::Bounded(_, &inner), _) | (_, Some((_, inner))) =
                (shape, shape.option())
            {
                shape = inner;
            }
            if let Shape::Layer(&Layer::Size(Amount::Expr(input)), content) = shape
                && input < field.inputs.len()
                && field.inputs[input].names(0)
            {
                let least = content.extent().min_bytes();
                return Some(field.inputs[input].operation.floor_inverse(least));
            }
            fields = rest;
        }
        None
    }

    /// The size of the run that starts at this field: the fixed fields from there on, and the
    /// prefix of the one that ends them.
    #[doc(hidden)]
    pub const fn run_bits(&self, mut field: usize) -> usize {
        let (fields, mut bits) = (self.fields(), 0usize);
        while field < fields.len() {
            let shape = &fields[field].shape;
            let Some(own) = shape.fixed_bits() else {
                return bits.saturating_add(shape.leading_bits());
            };
            bits = bits.saturating_add(own);
            field += 1;
        }
        bits
    }
}
