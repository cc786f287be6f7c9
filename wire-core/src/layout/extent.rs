//! What a layout says about its size without a value.

use super::amount::Amount;
use super::int::Int;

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
    /// Every value has a `Box`.
    pub boxed: bool,
    /// It has a type in a list or a `Box`, through which a type may hold itself.
    pub may_recur: bool,
}

/// How a shape depends on the end of its enclosure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tail {
    /// It does not.
    Closed,
    /// The sender may stop inside it, so only optional fields can follow.
    MayStop,
    /// It takes all that is left, so only fields that it leaves room for can follow.
    Greedy,
}

impl Extent {
    pub(super) const NOTHING: Self = Self::exactly(0);
    pub(super) const BYTE: Self = Self::exactly(8);

    pub(super) const fn exactly(bits: usize) -> Self {
        Self {
            min_bits: bits,
            fixed: true,
            tail: Tail::Closed,
            aligned: false,
            boxed: false,
            may_recur: false,
        }
    }

    pub(super) const fn at_least(bits: usize) -> Self {
        Self { fixed: false, ..Self::exactly(bits) }
    }

    /// The size in bits, if every value has the same.
    pub const fn fixed_bits(self) -> Option<usize> {
        if self.fixed { Some(self.min_bits) } else { None }
    }

    /// No value takes fewer bytes than this.
    pub(super) const fn min_bytes(self) -> i128 {
        self.min_bits.div_ceil(8) as i128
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
    pub(super) const fn then(self, next: Self) -> Self {
        Self {
            min_bits: self.min_bits.saturating_add(next.min_bits),
            fixed: self.fixed && next.fixed,
            tail: if next.tail as u8 > self.tail as u8 { next.tail } else { self.tail },
            aligned: self.aligned || next.aligned,
            boxed: self.boxed || next.boxed,
            may_recur: self.may_recur || next.may_recur,
        }
    }

    /// This size, around content that has that extent.
    pub(super) const fn around(self, content: Self) -> Self {
        Self { boxed: content.boxed, may_recur: content.may_recur, ..self }
    }

    /// This, or nothing at all.
    pub(super) const fn or_nothing(self) -> Self {
        Self { min_bits: 0, fixed: false, boxed: false, ..self }
    }

    pub(super) const fn of_int(int: Int<'_>) -> Self {
        Self { fixed: int.is_fixed(), ..Self::exactly(int.min_bits()) }
    }

    /// This, as many times as the amount says, after any prefix.
    pub(super) const fn times(self, amount: Amount<'_>) -> Self {
        match amount {
            Amount::Literal(count) => {
                Self { min_bits: self.min_bits.saturating_mul(count), ..self }
            }
            Amount::Prefix { int, .. } => Self::of_int(int).then(self.or_nothing()),
            Amount::Expr(_) => self.or_nothing(),
            Amount::Remaining => Self { tail: Tail::Greedy, ..self.or_nothing() },
            Amount::Terminated(_) | Amount::Continued => Self { fixed: false, ..self },
        }
    }
}
