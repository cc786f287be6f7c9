//! Prints trees as tree text.

use core::fmt::{self, Display, Formatter};

use super::{Kind, Link, Node, Source, Tree, Width};
use crate::layout::{Encoding, Endian, Layout, Operation};

/// The shortest run that the alternate form folds.
const FOLDED_RUN: usize = 5;

impl Display for Layout<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Tree::of(self).fmt(f)
    }
}

impl Display for Tree<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let runs = self.nodes.chunk_by(|a, b| a.width().is_some() && a.width() == b.width());
        separated(f, " ", runs, |f, run| match run {
            [first, ..] if f.alternate() && run.len() >= FOLDED_RUN => {
                write!(f, "{first}*{}", run.len())
            }
            _ => separated(f, " ", run, |f, node| node.fmt(f)),
        })
    }
}

impl Display for Node<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.kind {
            Kind::Field(width) => write!(f, "{width}"),
            Kind::Wide => f.write_str("w"),
            Kind::Narrow => f.write_str("n"),
            Kind::WideTerminated => f.write_str("t"),
            Kind::ZeroTerminated => f.write_str("z"),
            Kind::Blob(blob) => write!(
                f,
                "b{}{}{}",
                Width::from(blob.length.number()),
                mark(blob.aligned, "a"),
                mark(blob.counts_itself, "c"),
            ),
            Kind::Array { count, element, bit_array } => {
                enclosed(f, format_args!("[{count}:"), element, if *bit_array { "]a" } else { "]" })
            }
            Kind::Union { selector, arms } => {
                write!(f, "{{{selector}:")?;
                separated(f, ",", arms, |f, arm| match arm.case {
                    Some(case) => enclosed(f, format_args!("{case}=("), &arm.tree, ")"),
                    None => enclosed(f, format_args!("_=("), &arm.tree, ")"),
                })?;
                f.write_str("}")
            }
            Kind::Sized { size, content } => enclosed(f, format_args!("<{size}:"), content, ">"),
        }
    }
}

impl Display for Width {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let encoding = match self.encoding {
            Encoding::Unsigned => "",
            Encoding::Signed => "s",
            Encoding::Float => "f",
            Encoding::PackedFloat => "h",
        };
        write!(f, "{}{encoding}{}", self.bits, mark(self.endian == Endian::Big, "be"))
    }
}

impl Display for Link<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.source {
            Source::Node { up, index } => write!(f, "{}{index}", "^".repeat(*up))?,
            Source::Literal(amount) => write!(f, "={amount}")?,
            Source::Remaining => f.write_str("*")?,
            Source::Named(name) => write!(f, "${name}")?,
        }
        self.operations.iter().try_for_each(|operation| match operation {
            Operation::Value => Ok(()),
            Operation::Minus(less) | Operation::SaturatingMinus(less) => write!(f, "-{less}"),
            Operation::CountOnes => f.write_str("#"),
            Operation::Equals(values) => {
                f.write_str("?")?;
                separated(f, "|", *values, |f, value| write!(f, "{value}"))
            }
        })
    }
}

fn mark(applies: bool, text: &str) -> &str {
    if applies { text } else { "" }
}

/// Hands the formatter on, so that the alternate form reaches the nested tree.
fn enclosed(
    f: &mut Formatter<'_>,
    open: fmt::Arguments<'_>,
    tree: &Tree<'_>,
    close: &str,
) -> fmt::Result {
    f.write_fmt(open)?;
    tree.fmt(f)?;
    f.write_str(close)
}

fn separated<T>(
    f: &mut Formatter<'_>,
    separator: &str,
    items: impl IntoIterator<Item = T>,
    write: impl Fn(&mut Formatter<'_>, T) -> fmt::Result,
) -> fmt::Result {
    items.into_iter().enumerate().try_for_each(|(index, item)| {
        f.write_str(mark(index > 0, separator))?;
        write(f, item)
    })
}
