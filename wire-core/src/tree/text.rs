//! Prints trees as tree text.

use alloc::{format, string::String, string::ToString, vec, vec::Vec};
use core::fmt::{self, Display, Formatter};

use super::segment::{
    AmountLink, Arms, ListForm, Position, Segment, SegmentKind, Tree, View, Width,
};
use crate::layout::{Encoding, Endian, Layout, Operation};
use crate::normal::{Amount, Code, Expr, Int, Leaf, NormalForm, Operand, Sugar};

/// The shortest run that the alternate form folds.
const FOLDED_RUN: usize = 5;

/// A layout that has no normal form prints as `?`.
impl Display for Layout<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Ok(form) = NormalForm::of(self) else { return f.write_str("?") };
        f.write_str(&tree_text(&Tree::of(form.root(), View::Widths), f.alternate()))
    }
}

/// Segments of [`View::Widths`] as tree text. `folds` asks for the alternate form.
pub fn tree_text(segments: &[Segment<'_>], folds: bool) -> String {
    let runs = segments.chunk_by(|a, b| a.width().is_some() && a.width() == b.width());
    let runs = runs.map(|run| match run[0].width() {
        Some(width) if folds && run.len() >= FOLDED_RUN => format!("{width}*{}", run.len()),
        Some(width) => vec![width.to_string(); run.len()].join(" "),
        None => varying(&run[0], folds),
    });
    Vec::from_iter(runs).join(" ")
}

/// A segment that has no one width.
fn varying(segment: &Segment<'_>, folds: bool) -> String {
    let node = segment.origin.node;
    let link = segment.link.as_ref().map(ToString::to_string).unwrap_or_default();
    match (&segment.kind, node.sugar()) {
        (SegmentKind::List(form, item), _) => {
            format!("[{link}:{}]{}", tree_text(item, folds), mark(*form == ListForm::Bits, "a"))
        }
        (SegmentKind::Enclosure(content), _) => format!("<{link}:{}>", tree_text(content, folds)),
        (SegmentKind::Choice(arms), _) => format!("{{{link}{}}}", choice(arms, folds)),
        (SegmentKind::Int(int) | SegmentKind::Prefix(int), _) => number(*int),
        (SegmentKind::Recursion, _) => "?".into(),
        (_, Some(Sugar::Wide)) => "w".into(),
        (_, Some(Sugar::Narrow)) => "n".into(),
        (_, Some(Sugar::WideTerminated)) => "t".into(),
        (_, Some(Sugar::Blob)) => node.source().map_or_else(String::new, |length| {
            let (aligned, counts_itself) = (segment.is_aligned(), !length.operations.is_empty());
            format!("b{}{}{}", number(length.int), mark(aligned, "a"), mark(counts_itself, "c"))
        }),
        (SegmentKind::Leaf(Leaf::Align(bytes)), None) => format!("align({bytes})"),
        // Any other leaf of this view has a width, or ends at a mark.
        (SegmentKind::Leaf(leaf), None) => {
            let unit = number(leaf.unit());
            let end = match leaf.amount() {
                Some(Amount::Terminated(mark)) if mark != 0 => format!("={mark}"),
                _ => String::new(),
            };
            format!("z{}{end}", mark(unit != "8", &unit))
        }
    }
}

fn number(int: Int<'_>) -> String {
    match int.code {
        Code::Fixed { .. } | Code::ShortOrLong => Width::from(int).to_string(),
        Code::Custom(_) => format!("code({int})"),
        _ => int.to_string(),
    }
}

/// What follows a choice's selector.
fn choice(arms: &Arms<'_>, folds: bool) -> String {
    if let ([_, value], true) = (&arms.all[..], arms.states_once)
        && let cases @ [_, _, ..] = value.cases.listed()
    {
        let test = operation(Operation::Equals(cases));
        return format!("{test}:0=(),_=({})", tree_text(&value.tree, folds));
    }
    let listed = arms.listed().map(|(case, arm)| (case.to_string(), arm));
    let ranges = arms.ranges().map(|(range, arm)| (range.to_string(), arm));
    let all = listed.chain(ranges).chain(arms.default().map(|arm| ("_".into(), arm)));
    let all = all.map(|(cases, arm)| format!("{cases}=({})", tree_text(&arm.tree, folds)));
    format!(":{}", Vec::from_iter(all).join(","))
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
            (Some(Position { up, index }), ..) => write!(f, "{}{index}", "^".repeat(up)),
            (_, Some(_), _) => write!(f, "${}", self.name),
            _ if let Some(Expr {
                operand: Operand::Given(record, at), operation: last, ..
            }) = self.expr
                && let Some(name) = record.layout().map(|layout| layout.given[at])
                && self.name.starts_with(name) =>
            {
                write!(f, "${name}{}", operation(last))
            }
            (.., Amount::Literal(amount)) => write!(f, "={amount}"),
            (.., Amount::Expr(_)) => write!(f, "$({})", self.name),
            (.., Amount::Terminated(mark)) => write!(f, "until({mark})"),
            (.., Amount::Continued) => f.write_str("continued"),
            (.., Amount::Remaining | Amount::Prefix { .. }) => f.write_str("*"),
        }?;
        let mut operations = self.source.iter().flat_map(|source| &source.operations);
        operations.try_for_each(|&it| f.write_str(&operation(it)))
    }
}

fn operation(operation: Operation<'_>) -> String {
    match operation {
        Operation::Value => String::new(),
        Operation::Minus(less) | Operation::SaturatingMinus(less) => format!("-{less}"),
        Operation::Linear { times, plus } => format!("*{times}{plus:+}"),
        Operation::Mask(mask) => format!("&{mask}"),
        Operation::Within(range) => format!("?{range}"),
        Operation::CountOnes => "#".into(),
        Operation::Equals(values) => {
            format!("?{}", Vec::from_iter(values.iter().map(ToString::to_string)).join("|"))
        }
    }
}

fn mark(applies: bool, text: &str) -> &str {
    if applies { text } else { "" }
}
