//! What a side says of a layout beside its tree: its kind, its empty path and its parts.

use std::{collections::HashMap, fmt::Display, ops::Range, ptr, slice};

use wire_core::{
    Direction, Layout,
    layout::Endian,
    normal::{self, Amount, Leaf, Sugar},
    tree::{Segment, SegmentKind, Tree, View},
};

use crate::{
    compare::{UNSTATED, arm_path, foreign, optional_content, quote, unlike_start, with_trees},
    disagreement::Finding,
    side::{Part, Side, SideKind},
};

/// Every place where a layout differs from a side that has no tree. Paths follow the layout.
pub(crate) fn compare(side: &Side, ours: &Layout<'_>) -> Vec<Finding> {
    with_trees([ours], View::Widths, |[ours]| {
        let lacks_arm_zero = |it: &&Segment<'_>| it.arms().is_some() && it.arm(0).is_none();
        let blocked = ours.walk().find(lacks_arm_zero);
        let mut found = match blocked.map_or_else(|| empty_path(&ours, side.dir), Err) {
            Ok(path) => differences(side, &ours, Some(&path)),
            Err(segment) => vec![without_empty_path(side, &ours, segment)],
        };
        // A tree that is compared by its summary has a `?`, so it holds itself too.
        let is_stated =
            |it: &Segment<'_>| side.tree.is_some() && matches!(it.kind, SegmentKind::Recursion);
        let unstated = ours.foreign().filter(|it| !is_stated(it));
        found.extend(unstated.map(|it| Located::new(Some(it), UNSTATED, foreign(it))));
        let mut big_endian: Vec<_> =
            ours.walk().filter(|it| it.labels.foreign.is_none() && is_big_endian(it)).collect();
        big_endian.dedup_by_key(|segment| (segment.origin.node, segment.width()));
        found.extend(big_endian.into_iter().map(|segment| {
            Located::new(Some(segment), "only little endian", quote(slice::from_ref(segment)))
        }));
        locate(found, &ours)
    })
}

/// The first thing that a side states and its own tree does not bear out.
pub(crate) fn contradiction(side: &Side, tree: &Layout<'_>) -> Option<Finding> {
    if (side.kind, side.bits, &side.widths, &side.parts) == (SideKind::Computed, None, &None, &None)
    {
        return None;
    }
    let found = with_trees([tree], View::Widths, |[tree]| {
        // To call a layout computed, or unknown, is to claim less than its tree does.
        let kind = if side.kind == SideKind::Fixed { side.kind } else { kind(&tree) };
        let path = empty_path(&tree, side.dir).ok();
        let side = Side { kind, tree: None, ..side.clone() };
        differences(&side, &tree, path.as_deref()).into_iter().map(|it| it.finding).collect()
    });
    found.into_iter().next()
}

/// All that a side can state of a tree.
pub(crate) fn side(op: u16, dir: Direction, tree: &Tree<'_>) -> Side {
    let (kind, path) = (kind(tree), empty_path(tree, dir).ok());
    let parts = parts(tree, dir).iter().map(|declared| declared.part).collect::<Option<_>>();
    let (bits, parts) = (path.as_deref().map(bits), parts.filter(|_| kind == SideKind::Computed));
    let widths = path.map(|path| path.iter().map(|step| step.bits).collect());
    Side { op, dir, line: 0, kind, bits, widths, parts, tree: None }
}

/// A finding, and our segment that it is about. With none, it is about the message as a whole.
struct Located<'t> {
    segment: Option<&'t Segment<'t>>,
    finding: Finding,
}

impl<'t> Located<'t> {
    fn new(
        segment: Option<&'t Segment<'t>>,
        expected: impl Display,
        declared: impl Display,
    ) -> Self {
        Self { segment, finding: Finding::new("", expected.to_string(), declared.to_string()) }
    }
}

fn differences<'t>(
    side: &Side,
    ours: &'t Tree<'t>,
    path: Option<&[PathWidth<'t>]>,
) -> Vec<Located<'t>> {
    let (mut found, kind) = (Vec::new(), kind(ours));
    if kind != side.kind {
        let (varying, layout) =
            (ours.iter().find(|it| it.width().is_none()), |it| format!("a {it} layout"));
        found.push(Located::new(varying, layout(side.kind), layout(kind)));
    }
    if let Some((widths, path)) = side.widths.as_ref().zip(path) {
        for Stretch { theirs, ours } in unlike(widths, path, |&width, step| width == step.bits) {
            found.push(Located::new(
                path.get(ours.start).or(path.last()).map(|step| step.segment),
                format!("{} at width {}", list(&widths[theirs.clone()], " "), theirs.start),
                list(path[ours].iter().map(|step| step.bits), " "),
            ));
        }
    } else if let Some((theirs, ours)) = side.bits.zip(path.map(bits)).filter(|(a, b)| a != b) {
        found.push(Located::new(
            None,
            format!("{theirs} bits on the empty path"),
            format!("{ours} bits"),
        ));
    }
    if let Some(stated) = &side.parts {
        let declared = parts(ours, side.dir);
        for Stretch { theirs, ours } in unlike(stated, &declared, |their, our| our.is(*their)) {
            found.push(Located::new(
                declared.get(ours.start).map(|ours| ours.segment),
                format!("{} at part {}", list(&stated[theirs.clone()], " and "), theirs.start),
                list(declared[ours].iter().map(DeclaredPart::describe), " and "),
            ));
        }
    }
    found
}

/// Nothing more can be compared then, so the finding holds all of both sides.
fn without_empty_path<'t>(side: &Side, ours: &Tree<'_>, segment: &'t Segment<'t>) -> Located<'t> {
    let why = match segment.arms() {
        Some(_) => ", which has no arm 0 to give its empty path",
        None => " in a layout too large to compare",
    };
    let mut found = Located::new(Some(segment), "no tree", quote(slice::from_ref(segment)) + why);
    let stated = serde_json::to_string(side).unwrap_or_default();
    found.finding.detail = format!("the client has {stated}, and we declare {}", quote(ours));
    found
}

/// Gives each finding the node path and the origin of its segment.
fn locate(found: Vec<Located<'_>>, tree: &Tree<'_>) -> Vec<Finding> {
    fn add_paths(tree: &Tree<'_>, lead: &str, paths: &mut HashMap<usize, String>) {
        for (index, segment) in tree.iter().enumerate() {
            let path = format!("{lead}[{index}]");
            segment.inner().inspect(|inner| add_paths(inner, &format!("{path}.element"), paths));
            for arm in segment.arms().iter().flat_map(|arms| &arms.all) {
                let case = arm.cases.ranges().map(|range| range.first).min().unwrap_or(0);
                add_paths(&arm.tree, &(path.clone() + &arm_path(case)), paths);
            }
            paths.insert(ptr::from_ref(segment).addr(), path);
        }
    }
    let mut paths = HashMap::new();
    add_paths(tree, "", &mut paths);
    let locate = |Located { segment, finding }| {
        let path = segment.and_then(|segment| paths.get(&ptr::from_ref(segment).addr()));
        let origin = segment.map_or(&tree.origin, |segment| &segment.origin);
        Finding { path: path.cloned().unwrap_or_default(), ..finding }.at(origin)
    };
    found.into_iter().map(locate).collect()
}

/// Items of two sequences that stand in place of each other.
struct Stretch {
    theirs: Range<usize>,
    ours: Range<usize>,
}

fn unlike<T, O>(theirs: &[T], ours: &[O], alike: impl Fn(&T, &O) -> bool) -> Vec<Stretch> {
    let (mut stretches, mut their, mut our) = (Vec::new(), 0, 0);
    while their < theirs.len() || our < ours.len() {
        let taken = unlike_start(&theirs[their..], &ours[our..], &alike);
        if taken.theirs + taken.ours == 0 {
            (their, our) = (their + 1, our + 1);
        } else {
            stretches
                .push(Stretch { theirs: their..their + taken.theirs, ours: our..our + taken.ours });
            (their, our) = (their + taken.theirs, our + taken.ours);
        }
    }
    stretches
}

fn list(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if items.is_empty() { "nothing".into() } else { items.join(separator) }
}

fn kind(tree: &Tree<'_>) -> SideKind {
    if tree.iter().all(|segment| segment.width().is_some()) {
        SideKind::Fixed
    } else {
        SideKind::Computed
    }
}

fn is_big_endian(segment: &Segment<'_>) -> bool {
    let blob_length = || Some(blob_length(segment)?.endian());
    segment.width().map(|width| width.endian).or_else(blob_length) == Some(Endian::Big)
}

fn blob_length<'a>(segment: &Segment<'a>) -> Option<normal::Int<'a>> {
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
    let (mut path, mut bit_in_byte) = (Vec::new(), 0);
    let mut waiting: Vec<_> = tree.iter().rev().collect();
    while let Some(segment) = waiting.pop() {
        let node = segment.origin.node;
        let mut widths = Vec::from_iter(segment.width().map(|width| width.bits));
        match (&segment.kind, node.sugar()) {
            (
                SegmentKind::Int(_) | SegmentKind::Prefix(_) | SegmentKind::Leaf(Leaf::Float(_)),
                _,
            ) => {}
            (SegmentKind::Leaf(_), Some(Sugar::Wide | Sugar::Narrow)) => widths = vec![1, 7],
            // A client writes an empty one as a count and a zero, and reads it as a count alone.
            (SegmentKind::Leaf(_), Some(Sugar::WideTerminated)) => {
                widths = if way == Direction::ToClient { vec![16] } else { vec![16, 16] };
            }
            (SegmentKind::Leaf(_), Some(Sugar::Blob)) => {
                widths.extend((segment.is_aligned() && bit_in_byte != 0).then(|| 8 - bit_in_byte));
                widths.extend(blob_length(segment).map(normal::Int::bits));
            }
            (SegmentKind::Leaf(Leaf::Text(text)), None) => {
                widths = vec![text.encoding.unit().bits()]
            }
            (SegmentKind::Leaf(_), None) | (SegmentKind::Recursion, _) => {}
            (SegmentKind::List(..), _) => {
                if segment.link.as_ref().is_some_and(|it| matches!(it.amount, Amount::Literal(_))) {
                    return Err(segment);
                }
            }
            (SegmentKind::Choice(_), _) => {
                waiting.extend(segment.arm(0).ok_or(segment)?.tree.iter().rev())
            }
            (SegmentKind::Enclosure(content), _) => waiting.extend(content.iter().rev()),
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

impl DeclaredPart<'_> {
    /// What is there or not under one bit may be called an array or a union.
    fn is(&self, stated: Part) -> bool {
        match stated {
            Part::Union if optional_content(self.segment).is_some() => true,
            Part::Array { elem_bits: None } => matches!(self.part, Some(Part::Array { .. })),
            _ => self.part == Some(stated),
        }
    }

    fn describe(&self) -> String {
        self.part.map_or_else(|| quote(slice::from_ref(self.segment)), |part| part.to_string())
    }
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
