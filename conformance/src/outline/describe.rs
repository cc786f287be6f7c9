//! The parts of an outline, in words.

use std::fmt;

use wire_core::layout::{Endian, Operation};

use super::{Content, Guard, ListForm, Measure, Quantity, Values};
use crate::schema::words::{CHARSETS, spell};

impl fmt::Display for Content<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number { number, word: Some(word), .. } => {
                write!(f, "{number} in a big-endian word of {} bytes", word.bytes)
            }
            Self::Number { number, .. } if number.endian == Endian::Big => {
                write!(f, "big-endian {number}")
            }
            Self::Number { number, .. } => number.fmt(f),
            Self::Padding(bits) => write!(f, "{bits} bits of padding"),
            Self::Bytes(size) => write!(f, "bytes of size {size}"),
            Self::Text(charset, size) => {
                write!(f, "{} text of size {size}", spell(CHARSETS, *charset))
            }
            Self::List { form, measure, .. } => match form {
                ListForm::Counted => write!(f, "an array of count {measure}"),
                ListForm::Sized => write!(f, "an array of size {measure}"),
                ListForm::Bits => write!(f, "a bit array of count {measure}"),
            },
            Self::Enclosure { size: Some(size), .. } => write!(f, "a struct of size {size}"),
            Self::Enclosure { size: None, .. } => f.write_str("a record"),
            Self::Refusal => f.write_str("no arm"),
            Self::Foreign(what) => f.write_str(what),
        }
    }
}

impl fmt::Display for Measure<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Literal(literal) => literal.fmt(f),
            Self::Remaining => f.write_str("remaining"),
            Self::Terminated => f.write_str("terminated"),
            Self::Of(quantity) => quantity.fmt(f),
            Self::Unknown => f.write_str("unknown"),
        }
    }
}

impl fmt::Display for Quantity<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        self.steps.iter().try_for_each(|step| match step {
            Operation::Value => Ok(()),
            Operation::Minus(less) | Operation::SaturatingMinus(less) => write!(f, " - {less}"),
            Operation::CountOnes => f.write_str(".count_ones()"),
            Operation::Equals(values) => write!(f, " in {values:?}"),
        })
    }
}

impl fmt::Display for Guard<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Test(quantity, values) = self else { return f.write_str("bytes remain") };
        let not = if matches!(values, Values::Except(_)) { "not " } else { "" };
        match values.listed() {
            [value] => write!(f, "{quantity} is {not}{value}"),
            values => write!(f, "{quantity} is {not}one of {values:?}"),
        }
    }
}
