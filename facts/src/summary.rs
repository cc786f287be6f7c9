//! What a side says of a layout beside its tree: its kind, its empty path and its parts.

use std::{collections::HashMap, fmt::Display, ptr, slice};

use wire_core::normal::{Amount, Int, Leaf, Sugar};
use wire_core::tree::{Segment, SegmentKind, Tree, View};
use wire_core::{Direction, Layout, layout::Endian};

use crate::compare::{self, UNSTATED, foreign, optional_content, quote, unlike_start, with_trees};
use crate::disagreement::Finding;
use crate::side::{Part, Side, SideKind};

/// Says where a finding is, given our segment that it is about. With none, it is about the whole message.
type Locate<'l> = &'l dyn Fn(Option<&Segment<'_>>, Finding) -> Finding;

/// Every place where a layout differs from a side that has no tree. Paths follow the layout.
pub(crate) fn compare(side: &Side, ours: &Layout<'_>) -> Vec<Finding> {
    with_trees([ours], View::Widths, |[ours]| {
        let mut paths = HashMap::new();
        compare::visit(&ours, &mut Vec::new(), &mut |trail, index, segment| {
            paths.insert(ptr::from_ref(segment).addr(), compare::node_path(trail, index));
        });
        let locate = |segment: Option<&Segment<'_>>, found| {
            let path = segment.map_or("", |it| &paths[&ptr::from_ref(it).addr()]).into();
            Finding { path, ..found }.at(segment.map_or(&ours.origin, |it| &it.origin))
        };
        let blocked = ours.walk().find(|it| it.arms().is_some() && it.arm(0).is_none());
        let mut found = match blocked.map_or_else(|| empty_path(&ours, side.dir), Err) {
            Ok(path) => differences(side, &ours, Some(&path), &locate),
            Err(segment) => vec![locate(Some(segment), without_empty_path(side, &ours, segment))],
        };
        // A tree that is compared by its summary has a `?`, so it holds itself too.
        for it in ours
            .foreign()
            .filter(|it| side.tree.is_none() || !matches!(it.kind, SegmentKind::Recursion))
        {
            found.push(locate(Some(it), Finding::new("", UNSTATED, foreign(it))));
        }
        let mut big_endian = Vec::from_iter(ours.walk().filter(is_big_endian));
        big_endian.dedup_by_key(|segment| (segment.origin.node, segment.width()));
        for it in big_endian {
            let declared = quote(slice::from_ref(it));
            found.push(locate(Some(it), Finding::new("", "only little endian", declared)));
        }
        found
    })
}

/// The first thing that a side states and its own tree does not bear out.
pub(crate) fn contradiction(side: &Side, tree: &Layout<'_>) -> Option<Finding> {
    if matches!(side, Side { kind: SideKind::Computed, bits: None, widths: None, parts: None, .. })
    {
        return None;
    }
    let found = with_trees([tree], View::Widths, |[tree]| {
        // To call a layout computed, or unknown, is to claim less than its tree does.
        let kind = if side.kind == SideKind::Fixed { side.kind } else { kind(&tree) };
        let path = empty_path(&tree, side.dir).ok();
        differences(&Side { kind, ..side.clone() }, &tree, path.as_deref(), &|_, found| found)
    });
    found.into_iter().next()
}

/// All that a side can state of a tree.
pub(crate) fn side(op: u16, dir: Direction, tree: &Tree<'_>) -> Side {
    let (kind, path) = (kind(tree), empty_path(tree, dir).ok());
    let parts = parts(tree, dir).iter().map(|declared| declared.part).collect::<Option<_>>();
    let (bits, parts) = (path.as_deref().map(bits), parts.filter(|_| kind == SideKind::Computed));
    let widths = path.map(|path| path.iter().map(|step| step.bits).collect());
    Side { op, dir, kind, bits, widths, parts, tree: None }
}

fn differences(
    side: &Side,
    ours: &Tree<'_>,
    path: Option<&[Step<'_>]>,
    locate: Locate<'_>,
) -> Vec<Finding> {
    let mut found = Vec::new();
    let mut add = |segment: Option<&Segment<'_>>, expected: String, declared: String| {
        found.push(locate(segment, Finding::new("", expected, declared)));
    };
    if kind(ours) != side.kind {
        let varying = ours.iter().find(|it| it.width().is_none());
        add(varying, format!("a {} layout", side.kind), format!("a {} layout", kind(ours)));
    }
    if let Some((widths, path)) = side.widths.as_ref().zip(path) {
        let mut report = |at, theirs: &[u32], ours: &[Step<'_>], rest: &[Step<'_>]| {
            let declared = list(ours.iter().map(|step| step.bits), " ");
            let step = rest.first().or(path.last());
            add(
                step.map(|it| it.segment),
                format!("{} at width {at}", list(theirs, " ")),
                declared,
            );
        };
        each_unlike(widths, path, |&width, step| width == step.bits, &mut report);
    } else if let Some((theirs, ours)) = side.bits.zip(path.map(bits)).filter(|(a, b)| a != b) {
        add(None, format!("{theirs} bits on the empty path"), format!("{ours} bits"));
    }
    if let Some(stated) = &side.parts {
        each_unlike(stated, &parts(ours, side.dir), is_part, |at, theirs, ours, rest| {
            let expected = format!("{} at part {at}", list(theirs, " and "));
            add(
                rest.first().map(|it| it.segment),
                expected,
                list(ours.iter().map(describe), " and "),
            );
        });
    }
    found
}

/// Nothing more can be compared then, so the finding holds all of both sides.
fn without_empty_path(side: &Side, ours: &Tree<'_>, segment: &Segment<'_>) -> Finding {
    let why = match segment.arms() {
        Some(_) => ", which has no arm 0 to give its empty path",
        None => " in a layout too large to compare",
    };
    let detail =
        format!("the client has {}, and we declare {}", serde_json::json!(side), quote(ours));
    Finding { detail, ..Finding::new("", "no tree", quote(slice::from_ref(segment)) + why) }
}

/// Reports each run of items that stand in place of each other: where theirs start, theirs, ours, and
/// all of ours from there on.
fn each_unlike<T, O>(
    all: &[T],
    mut ours: &[O],
    alike: impl Fn(&T, &O) -> bool,
    mut report: impl FnMut(usize, &[T], &[O], &[O]),
) {
    let mut theirs = all;
    while !theirs.is_empty() || !ours.is_empty() {
        let unlike = unlike_start(theirs, ours, &alike);
        unlike.inspect(|it| {
            report(all.len() - theirs.len(), &theirs[..it.theirs], &ours[..it.ours], ours)
        });
        let taken = unlike.unwrap_or(compare::Taken::PAIR);
        (theirs, ours) = (&theirs[taken.theirs..], &ours[taken.ours..]);
    }
}

fn list(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if items.is_empty() { "nothing".into() } else { items.join(separator) }
}

fn kind(tree: &Tree<'_>) -> SideKind {
    if tree.iter().all(|it| it.width().is_some()) { SideKind::Fixed } else { SideKind::Computed }
}

fn is_big_endian(segment: &&Segment<'_>) -> bool {
    let endian = segment.width().map(|it| it.endian).or(blob_length(segment).map(Int::endian));
    segment.labels.foreign.is_none() && endian == Some(Endian::Big)
}

fn blob_length<'a>(segment: &Segment<'a>) -> Option<Int<'a>> {
    if let SegmentKind::Leaf(Leaf::Bytes(size)) = segment.kind { size.prefix() } else { None }
}

/// One width of an empty path, and the segment that it is or is a part of.
struct Step<'t> {
    bits: u32,
    segment: &'t Segment<'t>,
}

fn bits(path: &[Step<'_>]) -> u64 {
    path.iter().map(|step| u64::from(step.bits)).sum()
}

/// The widths of the value whose lists are empty and whose unions take arm 0.
///
/// The error is a union with no arm 0, or a fixed array that was too long to dissolve.
fn empty_path<'t>(tree: &'t Tree<'t>, way: Direction) -> Result<Vec<Step<'t>>, &'t Segment<'t>> {
    use SegmentKind::{Choice, Enclosure, Int as Number, Leaf as Plain, List, Prefix, Recursion};
    let (mut path, mut bit_in_byte) = (Vec::new(), 0);
    let mut waiting: Vec<_> = tree.iter().rev().collect();
    while let Some(segment) = waiting.pop() {
        let mut widths = Vec::from_iter(segment.width().map(|width| width.bits));
        let is_fixed =
            matches!(segment.link.as_ref().map(|it| it.amount), Some(Amount::Literal(_)));
        match (&segment.kind, segment.origin.node.sugar()) {
            (Plain(_), Some(Sugar::Wide | Sugar::Narrow)) => widths = vec![1, 7],
            // A client writes an empty one as a count and a zero, and reads it as a count alone.
            (Plain(_), Some(Sugar::WideTerminated)) if way == Direction::ToClient => {
                widths = vec![16]
            }
            (Plain(_), Some(Sugar::WideTerminated)) => widths = vec![16, 16],
            (Plain(_), Some(Sugar::Blob)) => {
                widths.extend((segment.is_aligned() && bit_in_byte != 0).then(|| 8 - bit_in_byte));
                widths.extend(blob_length(segment).map(Int::bits));
            }
            (Plain(Leaf::Text(text)), None) => widths = vec![text.encoding.unit().bits()],
            (List(..), _) if is_fixed => return Err(segment),
            (Choice(_), _) => waiting.extend(segment.arm(0).ok_or(segment)?.tree.iter().rev()),
            (Enclosure(content), _) => waiting.extend(content.iter().rev()),
            (Number(_) | Prefix(_) | List(..) | Recursion, _) | (Plain(_), None) => {}
        }
        bit_in_byte = (bit_in_byte + widths.iter().sum::<u32>()) % 8;
        path.extend(widths.into_iter().map(|bits| Step { bits, segment }));
    }
    Ok(path)
}

/// A top-level segment whose size varies.
struct DeclaredPart<'t> {
    /// `None` for one that a table cannot describe.
    part: Option<Part>,
    segment: &'t Segment<'t>,
}

/// What is there or not under one bit may be called an array or a union.
fn is_part(stated: &Part, ours: &DeclaredPart<'_>) -> bool {
    match stated {
        Part::Union if optional_content(ours.segment).is_some() => true,
        Part::Array { elem_bits: None } => matches!(ours.part, Some(Part::Array { .. })),
        _ => ours.part == Some(*stated),
    }
}

fn describe(ours: &DeclaredPart<'_>) -> String {
    ours.part.map_or_else(|| quote(slice::from_ref(ours.segment)), |part| part.to_string())
}

fn parts<'t>(tree: &'t Tree<'t>, way: Direction) -> Vec<DeclaredPart<'t>> {
    let mut parts: Vec<DeclaredPart<'t>> = Vec::new();
    // Arrays that share a count are one part, which sits where the first of them does.
    let mut part_of_count = HashMap::new();
    for segment in tree.iter().filter(|segment| segment.width().is_none()) {
        let part = match (&segment.kind, optional_content(segment)) {
            (SegmentKind::List(_, item), _) | (_, Some(item)) => {
                let elem_bits = empty_path(item, way).ok().map(|path| bits(&path));
                let count =
                    segment.link.as_ref().and_then(|link| link.sibling().and(link.position));
                let first = count.map(|it| *part_of_count.entry(it.index).or_insert(parts.len()));
                if let Some(DeclaredPart { part: Some(Part::Array { elem_bits: sum }), .. }) =
                    first.and_then(|first| parts.get_mut(first))
                {
                    *sum = sum.zip(elem_bits).map(|(sum, more)| sum + more);
                    continue;
                }
                Some(Part::Array { elem_bits })
            }
            (SegmentKind::Choice(_), None) => Some(Part::Union),
            _ => segment.origin.node.sugar().map(|sugar| match sugar {
                Sugar::Wide => Part::WideString,
                Sugar::Narrow => Part::NarrowString,
                Sugar::WideTerminated => Part::TerminatedWideString,
                Sugar::Blob => Part::Blob,
            }),
        };
        parts.push(DeclaredPart { part, segment });
    }
    parts
}
