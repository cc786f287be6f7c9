//! Prints trees as tree text.

use alloc::{
    format,
    string::{String, ToString},
};
use core::fmt::{self, Display, Formatter};

use super::segment::{
    AmountLink, Arms, ListForm, Position, Segment, SegmentKind, Tree, View, Width,
};
use crate::layout::{Encoding, Endian, Interval, Layout, Operation};
use crate::normal::{Amount, Code, Expr, Int, Leaf, NormalForm, Operand, Sugar};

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
        SegmentKind::Leaf(Leaf::Text(text)) => f.write_str(match node.sugar() {
            Some(Sugar::Wide) => "w",
            Some(Sugar::Narrow) => "n",
            Some(Sugar::WideTerminated) => "t",
            Some(Sugar::Blob) | None => return terminated(f, text.encoding.unit(), text.length),
        }),
        &SegmentKind::Leaf(&Leaf::Bytes(end @ Amount::Terminated(_))) => {
            terminated(f, Int::unsigned(8), end)
        }
        SegmentKind::Leaf(Leaf::Bytes(_)) => node.source().map_or(Ok(()), |length| {
            let (aligned, counts_itself) = (segment.is_aligned(), !length.operations.is_empty());
            write!(f, "b{}{}{}", number(length.int), mark(aligned, "a"), mark(counts_itself, "c"))
        }),
        SegmentKind::Leaf(Leaf::Align(bytes)) => write!(f, "align({bytes})"),
        SegmentKind::Int(int) | SegmentKind::Prefix(int) => f.write_str(&number(*int)),
        SegmentKind::Recursion => f.write_str("?"),
        // These have a width, or are no segment of this view.
        SegmentKind::Leaf(Leaf::Float(_) | Leaf::Padding(_) | Leaf::Magic(_) | Leaf::Nothing) => {
            Ok(())
        }
    }
}

fn number(int: Int<'_>) -> String {
    match int.code {
        Code::Fixed { .. } | Code::ShortOrLong => Width::from(int).to_string(),
        Code::Custom(_) => format!("code({int})"),
        Code::Varint { .. } | Code::Text => int.to_string(),
    }
}

fn terminated(f: &mut Formatter<'_>, unit: Int<'_>, end: Amount<'_>) -> fmt::Result {
    write!(f, "z{}", mark(unit.bits() != 8, &number(unit)))?;
    match end {
        Amount::Terminated(mark) if mark != 0 => write!(f, "={mark}"),
        _ => Ok(()),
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
    let listed = arms.listed().map(|(case, arm)| (Interval::new(case, case), arm));
    let stated = listed.chain(arms.ranges()).map(|(cases, arm)| (Some(cases), arm));
    let all = stated.chain(arms.default().map(|arm| (None, arm)));
    separated(f, ",", all, |f, (cases, arm)| match cases {
        Some(cases) => enclosed(f, format_args!("{cases}=("), &arm.tree, ")"),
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
            _ if let Some(Expr {
                operand: Operand::Given(record, index), operation: last, ..
            }) = self.expr
                && let Some(name) = record.layout().map(|layout| layout.given[index])
                && self.name.starts_with(name) =>
            {
                write!(f, "${name}")?;
                operation(f, last)?;
            }
            (.., Amount::Expr(_)) => write!(f, "$({})", self.name)?,
            (.., Amount::Terminated(mark)) => write!(f, "until({mark})")?,
            (.., Amount::Continued) => f.write_str("continued")?,
            (.., Amount::Remaining | Amount::Prefix { .. }) => f.write_str("*")?,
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
