//! The arithmetic between a number on the wire and the amount that it stands for.

#[cfg(alloc)]
use alloc::{vec, vec::Vec};

use super::int::Interval;

/// What can be done to one number, and undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation<'a> {
    /// The number itself.
    Value,
    /// The number less this.
    Minus(u64),
    /// The number scaled and then shifted, where that is neither of the above.
    Linear {
        /// What it is multiplied by. Never zero.
        times: u32,
        /// What is then added.
        plus: i64,
    },
    /// The number less this, or zero where that would be negative.
    SaturatingMinus(u64),
    /// How many of its bits are set.
    CountOnes,
    /// These of its bits.
    Mask(u64),
    /// 1 if it is one of these, else 0.
    Equals(&'a [i128]),
    /// 1 if it is in this range, else 0.
    Within(&'a Interval),
}

impl Operation<'_> {
    /// The plainest operation that multiplies by `times` and then adds `plus`.
    pub const fn linear(times: u32, plus: i64) -> Self {
        match (times, plus) {
            (1, 0) => Self::Value,
            (1, ..0) => Self::Minus(plus.unsigned_abs()),
            _ => Self::Linear { times, plus },
        }
    }

    /// The result for this number.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn apply(self, number: i128) -> i128 {
        match self {
            Self::Value => number,
            Self::Minus(less) => number.saturating_sub(less.into()),
            Self::Linear { times, plus } => {
                number.saturating_mul(times.into()).saturating_add(plus.into())
            }
            Self::SaturatingMinus(less) => number.saturating_sub(less.into()).max(0),
            Self::CountOnes => number.count_ones().into(),
            Self::Mask(mask) => number & i128::from(mask),
            Self::Equals(values) => values.contains(&number).into(),
            Self::Within(range) => range.contains(number).into(),
        }
    }

    /// The one number that has this result, if the operation only scales and shifts.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn invert(self, result: i128) -> Option<i128> {
        let scales = matches!(self, Self::Value | Self::Minus(_) | Self::Linear { .. });
        Some(self.floor_inverse(result)).filter(|&number| scales && self.apply(number) == result)
    }

    /// The greatest number whose result is at most this, for an operation that only scales and shifts.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn floor_inverse(self, result: i128) -> i128 {
        match self {
            Self::Minus(less) => result.saturating_add(less as i128),
            // A 64-bit division by a constant is a multiplication, and a wider one is a call.
            Self::Linear { times: times @ 1.., plus } => {
                (result as i64).wrapping_sub(plus).div_euclid(times as i64) as i128
            }
            _ => result,
        }
    }

    /// Some of the numbers that have this result.
    #[cfg(alloc)]
    pub fn undo(self, result: i128) -> Vec<i128> {
        let mut numbers = match self {
            Self::Value | Self::Minus(_) | Self::Linear { .. } => {
                Vec::from_iter(self.invert(result))
            }
            Self::SaturatingMinus(less) => vec![result.saturating_add(less.into()), 0],
            Self::CountOnes => vec![(1 << result.clamp(0, 126)) - 1],
            Self::Mask(_) => vec![result],
            Self::Equals(values) if result == 0 => {
                (0..).find(|number| !values.contains(number)).into_iter().collect()
            }
            Self::Equals(values) => values.to_vec(),
            Self::Within(&Interval { first, last }) => {
                vec![first, last, first.saturating_sub(1), last.saturating_add(1)]
            }
        };
        numbers.retain(|&number| self.apply(number) == result);
        numbers.dedup();
        numbers
    }
}

macro_rules! operators {
    ($($name:ident $symbol:literal |$left:ident, $right:ident| $result:expr;)*) => {
        /// What a [`Formula`](super::Formula) does. A comparison gives 1 or 0, and sums saturate.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Operator {
            $(#[doc = concat!("`", $symbol, "`")] $name,)*
        }

        impl Operator {
            /// How it is spelt.
            pub const fn symbol(self) -> &'static str {
                match self { $(Self::$name => $symbol,)* }
            }

            /// The result. It is absent where a number is, though that is false to `&&` and `||`, and
            /// after a division by zero or a shift by more than 127.
            #[cfg_attr(not(debug_assertions), inline(always))]
            pub fn apply(self, left: Option<i128>, right: Option<i128>) -> Option<i128> {
                let missing = matches!(self, Self::And | Self::Or).then_some(0);
                let (left, right) = (left.or(missing)?, right.or(missing)?);
                Some(match self { $(Self::$name => { let ($left, $right) = (left, right); $result })* })
            }

            /// Whether both numbers are there, and have no result.
            pub fn is_undefined(self, left: Option<i128>, right: Option<i128>) -> bool {
                left.and(right).is_some() && self.apply(left, right).is_none()
            }
        }
    };
}

operators! {
    Add "+" |a, b| a.saturating_add(b);
    Subtract "-" |a, b| a.saturating_sub(b);
    Multiply "*" |a, b| a.saturating_mul(b);
    Divide "/" |a, b| a.checked_div(b)?;
    Remainder "%" |a, b| a.checked_rem(b)?;
    ShiftLeft "<<" |a, b| a.saturating_mul(2i128.checked_pow(b.try_into().ok()?)?);
    ShiftRight ">>" |a, b| a.checked_shr(b.try_into().ok()?)?;
    BitAnd "&" |a, b| a & b;
    BitOr "|" |a, b| a | b;
    BitXor "^" |a, b| a ^ b;
    Equal "==" |a, b| (a == b).into();
    NotEqual "!=" |a, b| (a != b).into();
    Less "<" |a, b| (a < b).into();
    LessOrEqual "<=" |a, b| (a <= b).into();
    Greater ">" |a, b| (a > b).into();
    GreaterOrEqual ">=" |a, b| (a >= b).into();
    And "&&" |a, b| (a != 0 && b != 0).into();
    Or "||" |a, b| (a != 0 || b != 0).into();
}
