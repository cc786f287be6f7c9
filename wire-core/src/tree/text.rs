//! Prints trees as tree text.

use alloc::string::ToString;
use core::fmt::{self, Display, Formatter};

use super::segment::{
    AmountLink, Arms, ListForm, Position, Segment, SegmentKind, Tree, View, Width,
};
use crate::layout::{Encoding, Endian, Layout, Operation};
use crate::normal::{Amount, Expr, Leaf, NormalForm, Operand, Sugar};

/// The shortest run that the alternate form folds.
const FOLDED_RUN: usize = 5;

/// Segments of [`View::Widths`], which display as tree text.
#[derive(Clone, Copy, Debug)]
pub struct TreeText<'s, 'a>(pub &'s [Segment<'a>]);

/// A layout that has no normal form prints as `?`.
impl Display for Layout<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Ok(form) = NormalForm::of(self) else { return f.write_str("?") };
        TreeText(&Tree::of(form.root(), View::Widths)).fmt(f)
    }
}

impl Display for TreeText<'_, '_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let runs = self.0.chunk_by(|a, b| a.width().is_some() && a.width() == b.width());
        separated(f, " ", runs, |f, run| match run[0].width() {
            Some(width) if f.alternate() && run.len() >= FOLDED_RUN => {
                write!(f, "{width}*{}", run.len())
            }
            Some(width) => separated(f, " ", run, |f, _| width.fmt(f)),
            None => varying(f, &run[0]),
        })
    }
}

/// Prints a segment that has no one width.
fn varying(f: &mut Formatter<'_>, segment: &Segment<'_>) -> fmt::Result {
    let node = segment.origin.node;
    let link = segment.link.as_ref().map(ToString::to_string).unwrap_or_default();
    match &segment.kind {
        SegmentKind::List(form, item) => {
            let close = if *form == ListForm::Bits { "]a" } else { "]" };
            enclosed(f, format_args!("[{link}:"), item, close)
        }
        SegmentKind::Enclosure(content) => enclosed(f, format_args!("<{link}:"), content, ">"),
        SegmentKind::Choice(arms) => {
            write!(f, "{{{link}")?;
            choice(f, arms, node.is_option())
        }
        SegmentKind::Leaf(Leaf::Text(_)) => f.write_str(match node.sugar() {
            Some(Sugar::Wide) => "w",
            Some(Sugar::Narrow) => "n",
            Some(Sugar::WideTerminated) => "t",
            Some(Sugar::Blob) | None => "z",
        }),
        SegmentKind::Leaf(Leaf::Bytes(_)) => node.source().map_or(Ok(()), |length| {
            let (aligned, counts_itself) = (segment.is_aligned(), !length.operations.is_empty());
            write!(
                f,
                "b{}{}{}",
                Width::from(length.int),
                mark(aligned, "a"),
                mark(counts_itself, "c")
            )
        }),
        SegmentKind::Leaf(Leaf::Align(bytes)) => write!(f, "align({bytes})"),
        // These have a width, or are no segment of this view.
        SegmentKind::Int(_)
        | SegmentKind::Prefix(_)
        | SegmentKind::Leaf(Leaf::Float(_) | Leaf::Padding(_) | Leaf::Magic(_) | Leaf::Nothing) => {
            Ok(())
        }
    }
}

/// Prints what follows a choice's selector.
fn choice(f: &mut Formatter<'_>, arms: &Arms<'_>, is_option: bool) -> fmt::Result {
    if let ([_, value], true) = (&arms.all[..], arms.compact && is_option)
        && let cases @ [_, _, ..] = value.cases.listed()
    {
        operation(f, Operation::Equals(cases))?;
        return enclosed(f, format_args!(":0=(),_=("), &value.tree, ")}");
    }
    f.write_str(":")?;
    let listed = arms.listed().map(|(case, arm)| (Some(case), arm));
    let all = listed.chain(arms.default().map(|arm| (None, arm)));
    separated(f, ",", all, |f, (case, arm)| match case {
        Some(case) => enclosed(f, format_args!("{case}=("), &arm.tree, ")"),
        None => enclosed(f, format_args!("_=("), &arm.tree, ")"),
    })?;
    f.write_str("}")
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

impl Display for AmountLink<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match (self.position, &self.source, self.amount) {
            (Some(Position { up, index }), ..) => write!(f, "{}{index}", "^".repeat(up))?,
            (_, Some(_), _) => write!(f, "${}", self.name)?,
            (.., Amount::Literal(amount)) => write!(f, "={amount}")?,
            (.., Amount::Expr(Expr { operand: Operand::Given { name, .. }, operation: last })) => {
                write!(f, "${name}")?;
                operation(f, last)?;
            }
            _ => f.write_str("*")?,
        }
        self.source.iter().flat_map(|it| &it.operations).try_for_each(|&it| operation(f, it))
    }
}

fn operation(f: &mut Formatter<'_>, operation: Operation<'_>) -> fmt::Result {
    match operation {
        Operation::Value => Ok(()),
        Operation::Minus(less) | Operation::SaturatingMinus(less) => write!(f, "-{less}"),
        Operation::Linear { times, plus } => write!(f, "*{times}{plus:+}"),
        Operation::Mask(mask) => write!(f, "&{mask}"),
        Operation::Within(range) => write!(f, "?{range}"),
        Operation::CountOnes => f.write_str("#"),
        Operation::Equals(values) => {
            f.write_str("?")?;
            separated(f, "|", values, |f, value| write!(f, "{value}"))
        }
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
    TreeText(tree).fmt(f)?;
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
