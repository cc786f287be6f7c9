//! What a side says of a layout beside its tree: its kind, its empty path and its parts.

use std::{collections::HashMap, fmt::Display, ops::Range, ptr, slice};

use wire_core::normal::{Amount, Int, Leaf, Sugar};
use wire_core::tree::{Segment, SegmentKind, Tree, View};
use wire_core::{Direction, Layout, layout::Endian};

use crate::compare::{self, UNSTATED, foreign, optional_content, quote, unlike_start, with_trees};
use crate::disagreement::Finding;
use crate::side::{Part, Side, SideKind};

/// Takes a finding, and our segment that it is about. With none, it is about the whole message.
type Add<'f> = &'f mut dyn FnMut(Option<&Segment<'_>>, Finding);

/// Every place where a layout differs from a side that has no tree. Paths follow the layout.
pub(crate) fn compare(side: &Side, ours: &Layout<'_>) -> Vec<Finding> {
    with_trees([ours], View::Widths, |[ours]| {
        let (mut paths, mut found) = (HashMap::new(), Vec::new());
        compare::visit(&ours, &mut Vec::new(), &mut |trail, index, segment| {
            paths.insert(ptr::from_ref(segment).addr(), compare::node_path(trail, index));
        });
        let add: Add<'_> = &mut |segment, it| {
            let path = segment.map_or("", |it| &paths[&ptr::from_ref(it).addr()]).into();
            found.push(Finding { path, ..it }.at(segment.map_or(&ours.origin, |it| &it.origin)));
        };
        let blocked = ours.walk().find(|it| it.arms().is_some() && it.arm(0).is_none());
        match blocked.map_or_else(|| empty_path(&ours, side.dir), Err) {
            Ok(path) => differences(side, &ours, Some(&path), add),
            Err(segment) => add(Some(segment), without_empty_path(side, &ours, segment)),
        }
        // A tree that is compared by its summary has a `?`, so it holds itself too.
        let recurs = |it: &Segment<'_>| matches!(it.kind, SegmentKind::Recursion);
        for it in ours.foreign().filter(|it| side.tree.is_none() || !recurs(it)) {
            add(Some(it), Finding::new("", UNSTATED, foreign(it)));
        }
        let mut big_endian = Vec::from_iter(ours.walk().filter(is_big_endian));
        big_endian.dedup_by_key(|segment| (segment.origin.node, segment.width()));
        for it in big_endian {
            add(Some(it), Finding::new("", "only little endian", quote(slice::from_ref(it))));
        }
        found
    })
}

/// The first thing that a side states and its own tree does not bear out.
pub(crate) fn contradiction(side: &Side, tree: &Layout<'_>) -> Option<Finding> {
    if let Side { kind: SideKind::Computed, bits: None, widths: None, parts: None, .. } = side {
        return None;
    }
    let found = with_trees([tree], View::Widths, |[tree]| {
        // To call a layout computed, or unknown, is to claim less than its tree does.
        let kind = if side.kind == SideKind::Fixed { side.kind } else { kind(&tree) };
        let (path, side, mut all) = (empty_path(&tree, side.dir), side.clone(), Vec::new());
        differences(&Side { kind, ..side }, &tree, path.as_deref().ok(), &mut |_, it| all.push(it));
        all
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

fn differences(side: &Side, ours: &Tree<'_>, path: Option<&[PathWidth<'_>]>, add: Add<'_>) {
    if kind(ours) != side.kind {
        let [expected, declared] = [side.kind, kind(ours)].map(|it| format!("a {it} layout"));
        add(ours.iter().find(|it| it.width().is_none()), Finding::new("", expected, declared));
    }
    if let Some((widths, path)) = side.widths.as_ref().zip(path) {
        for [theirs, ours] in unlike(widths, path, |&width, step| width == step.bits) {
            let segment = path.get(ours.start).or(path.last()).map(|step| step.segment);
            let expected =
                format!("{} at width {}", list(&widths[theirs.clone()], " "), theirs.start);
            add(
                segment,
                Finding::new("", expected, list(path[ours].iter().map(|it| it.bits), " ")),
            );
        }
    } else if let Some((theirs, ours)) = side.bits.zip(path.map(bits)).filter(|(a, b)| a != b) {
        let expected = format!("{theirs} bits on the empty path");
        add(None, Finding::new("", expected, format!("{ours} bits")));
    }
    let Some(stated) = &side.parts else { return };
    let parts = parts(ours, side.dir);
    for [theirs, ours] in unlike(stated, &parts, is_part) {
        let expected =
            format!("{} at part {}", list(&stated[theirs.clone()], " and "), theirs.start);
        let declared = list(parts[ours.clone()].iter().map(describe), " and ");
        add(parts.get(ours.start).map(|it| it.segment), Finding::new("", expected, declared));
    }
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

/// Each run of their items, with the run of ours that stands in its place.
fn unlike<T, O>(
    theirs: &[T],
    ours: &[O],
    alike: impl Fn(&T, &O) -> bool,
) -> Vec<[Range<usize>; 2]> {
    let (mut runs, mut their, mut our) = (Vec::new(), 0, 0);
    while their < theirs.len() || our < ours.len() {
        let unlike = unlike_start(&theirs[their..], &ours[our..], &alike);
        runs.extend(unlike.map(|it| [their..their + it.theirs, our..our + it.ours]));
        let taken = unlike.unwrap_or(compare::Taken::PAIR);
        (their, our) = (their + taken.theirs, our + taken.ours);
    }
    runs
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
struct PathWidth<'t> {
    bits: u32,
    segment: &'t Segment<'t>,
}

fn bits(path: &[PathWidth<'_>]) -> u64 {
    path.iter().map(|step| u64::from(step.bits)).sum()
}

/// The widths of the value whose lists are empty and whose unions take arm 0.
///
/// The error is a union with no arm 0, or a fixed array that was too long to dissolve.
fn empty_path<'t>(
    tree: &'t Tree<'t>,
    way: Direction,
) -> Result<Vec<PathWidth<'t>>, &'t Segment<'t>> {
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
        path.extend(widths.into_iter().map(|bits| PathWidth { bits, segment }));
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
