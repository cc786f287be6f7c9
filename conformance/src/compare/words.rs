//! Puts the mismatches with a schema into words.
//!
//! A pin holds those words, so they must say all that differs. What `expected` and `declared` leave out
//! goes in the detail, which is empty in the plainest case.

use std::collections::{BTreeSet, HashSet};
use std::iter;

use indexmap::IndexMap;
use wire_core::Layout;
use wire_core::layout::{Endian, Operation};
use wire_core::normal::{Amount, Leaf, Node, Relation, Sugar, applied};
use wire_core::tree::{AmountLink, Labels, ListForm, Segment, SegmentKind, View};
use wire_facts::{
    Case, Comparer, Finding, Mismatch, MismatchKind, Step, UNSTATED, Values, with_trees,
};

use super::by_name::{ByName, ValueNames, is_bool, names_of, value_names, word};
use super::by_position::ByPosition;
use super::flat::{Guarded, Rule, guarded};
use crate::schema::words::{UNSEEN, spell, wire_path};

/// How two layouts compare.
pub(super) struct Comparison {
    /// Every difference, in wire order, at the path that their names give.
    pub findings: Vec<Finding>,
    /// As [`ByName::lacks_an_arm`].
    pub lacks_an_arm: bool,
}

pub(super) fn compare_fields(theirs: &Layout<'_>, ours: &Layout<'_>) -> Comparison {
    let mut lacks_an_arm = false;
    let findings = with_trees([theirs, ours], View::Fields, |[theirs, ours]| {
        let Comparer { policy, mismatches, .. } = Comparer::run(ByName::default(), &theirs, &ours);
        lacks_an_arm = policy.lacks_an_arm;
        findings(&mismatches, |causes| only_in_some_arms(causes, &policy))
    });
    Comparison { findings, lacks_an_arm }
}

pub(super) fn compare_positions(theirs: &Layout<'_>, ours: &Layout<'_>) -> Comparison {
    let findings = with_trees([theirs, ours], View::Fields, |[theirs, ours]| {
        let mut mismatches = Comparer::run(ByPosition::default(), &theirs, &ours).mismatches;
        // A type that holds itself is compared again where it comes round.
        let nodes =
            |side: &[Segment<'_>]| Vec::from_iter(side.iter().map(|it| it.origin.node.id()));
        let mut seen = HashSet::new();
        mismatches.retain(|it| seen.insert((it.kind, nodes(&it.theirs), nodes(&it.ours))));
        findings(&mismatches, |_| None)
    });
    Comparison { findings, lacks_an_arm: false }
}

/// A field that several arms hold is compared once for each, and is one finding. `detail` is given
/// all the mismatches that come to it.
fn findings(
    all: &[Mismatch<'_>],
    detail: impl Fn(&[&Mismatch<'_>]) -> Option<String>,
) -> Vec<Finding> {
    let mut causes = IndexMap::<_, Vec<_>>::new();
    all.iter().for_each(|mismatch| causes.entry(finding(mismatch)).or_default().push(mismatch));
    let complete = |(finding, causes): (Finding, Vec<&Mismatch<'_>>)| {
        let (mut finding, node) = (finding.at(&causes[0].origin), causes[0].origin.node);
        let type_name = node.ancestors().last().and_then(Node::type_name).unwrap_or_default();
        finding.place.field = format!("{type_name}.{}", finding.path);
        detail(&causes).into_iter().for_each(|cases| finding.add_detail(cases));
        finding
    };
    causes.into_iter().map(complete).collect()
}

/// All of a layout, for a finding that leaves it uncompared.
pub(super) fn describe(layout: &Layout<'_>) -> String {
    let found =
        with_trees([layout], View::Fields, |[tree]| vec![Finding::new("", "", whole(&tree))]);
    found.into_iter().map(|found| found.declared).collect()
}

fn finding(mismatch: &Mismatch<'_>) -> Finding {
    use MismatchKind as Kind;
    let Mismatch { kind, theirs, ours, trail, .. } = mismatch;
    let (their, our) = (theirs.first(), ours.first());
    let each = |say: &dyn Fn(&Segment<'_>) -> String| {
        [their, our].map(|segment| segment.map_or("no such field".into(), say))
    };
    let either = |holds: fn(&Labels) -> bool, yes: &str, no: &str| {
        each(&|it| if holds(&it.labels) { yes } else { no }.into())
    };
    let [mut expected, declared] = match kind {
        Kind::Replaced | Kind::Content | Kind::Amount => each(&content),
        Kind::Renamed | Kind::Moved => each(&|it| match it.labels.names.join(".") {
            name if name.is_empty() => "the item itself".into(),
            name => format!("`{name}` here"),
        }),
        Kind::Values => differing_values(&theirs[0], &ours[0]),
        Kind::MayStop => {
            either(|it| it.may_stop, "it only when bytes remain", "it whether or not bytes remain")
        }
        Kind::Enciphered => either(|it| it.enciphered, "it enciphered", "it in the clear"),
        Kind::Unseen => each(&|it| match it.labels.unseen {
            Some(side) => format!("it never seen {}", spell(UNSEEN, side)),
            None => "no unseen side".into(),
        }),
        Kind::MissingArm => ["a case".into(), "no arm for it".into()],
        Kind::ExtraArm => ["no arm".into(), "a case".into()],
        Kind::Foreign => {
            [UNSTATED, ours[0].labels.foreign.as_deref().unwrap_or_default()].map(String::from)
        }
    };

    let mut details = Vec::new();
    match (kind, their, our) {
        (Kind::Replaced, Some(only), _) | (Kind::Replaced, _, Some(only)) => {
            details.extend(labels(&only.labels).chain(beneath(only)));
            details.extend(next_field(only.origin.node).map(|next| format!("before `{next}`")));
        }
        (Kind::Foreign, ..) => details.push(whole(ours)),
        (Kind::Moved, ..) => details.extend([whole(theirs), whole(ours)]),
        (Kind::MissingArm, Some(_), _) => details.push(whole(theirs)),
        (Kind::Content, Some(their), Some(our))
            if their.int().and(our.int()).is_none() && !their.holds_as(our) =>
        {
            details.extend(beneath(their).map(|it| format!("the schema's is {it}")));
            details.extend(beneath(our).map(|it| format!("ours is {it}")));
        }
        _ => {}
    }
    if is_of_a_case(*kind) {
        let tried = assumed(trail, |case| Values::Only([case.value].into()));
        let all = assumed(trail, |case| case.values.clone());
        details.extend((all != tried).then_some(all));
        expected.extend([if tried.is_empty() { "" } else { " " }, &tried]);
    }

    let named = if *kind == Kind::MissingArm { our } else { their.or(our) };
    Finding { detail: details.join(", "), ..Finding::new(path(trail, named), expected, declared) }
}

/// Whether it is about which fields a case has, and not about one field that both sides have.
fn is_of_a_case(kind: MismatchKind) -> bool {
    use MismatchKind::{ExtraArm, MissingArm, Moved, Renamed, Replaced};
    matches!(kind, Replaced | Renamed | Moved | MissingArm | ExtraArm)
}

/// The cases in which a field differs, if we have it in several arms and not all of them differ so.
fn only_in_some_arms(causes: &[&Mismatch<'_>], policy: &ByName) -> Option<String> {
    let first = causes.first().filter(|first| !is_of_a_case(first.kind))?;
    let counterparts = policy.counterparts.get(&first.theirs.first()?.origin.node.id())?;
    let differing: HashSet<_> = causes.iter().map(|it| it.ours[0].origin.node.id()).collect();
    let cases = causes.iter().map(|it| assumed(&it.trail, |case| case.values.clone()));
    (differing.len() < counterparts.len())
        .then(|| format!("only {}", Vec::from_iter(cases).join(", or ")))
}

fn path(trail: &[Step<'_>], field: Option<&Segment<'_>>) -> String {
    let mut path = String::new();
    let holders = trail.iter().filter_map(|step| match step {
        Step::Inside(_, holder) => Some((holder, matches!(holder.kind, SegmentKind::List(..)))),
        Step::Case(..) => None,
    });
    for (segment, enters_item) in holders.chain(field.map(|field| (field, false))) {
        for name in &segment.labels.names {
            path.extend([if path.is_empty() { "" } else { "." }, name]);
        }
        path += if enters_item { "[]" } else { "" };
    }
    path
}

/// The selectors' values along a trail, as in `when kind is 1 and more is 0`.
fn assumed(trail: &[Step<'_>], values: impl Fn(&Case) -> Values) -> String {
    let rules = trail.iter().filter_map(|step| {
        let Step::Case(_, selector, case) = step else { return None };
        let number = selector.theirs.as_ref().or(selector.ours.as_ref())?.link.clone()?;
        Some(Rule { number, values: values(case) })
    });
    when(&rules.collect::<Vec<_>>())
}

pub(crate) fn when(rules: &[Rule<'_>]) -> String {
    let rules = rules.iter().map(|Rule { number, values }| {
        let not = if matches!(values, Values::Except(_)) { "not " } else { "" };
        match &Vec::from_iter(values.listed())[..] {
            [value] => format!("{} is {not}{value}", amount(number)),
            values => format!("{} is {not}one of {values:?}", amount(number)),
        }
    });
    let words = iter::once("when ").chain(iter::repeat(" and "));
    words.zip(rules).map(|(word, rule)| word.to_owned() + &rule).collect()
}

/// What a segment is, without what it holds.
pub(crate) fn content(segment: &Segment<'_>) -> String {
    let size = segment.link.as_deref().map(amount).unwrap_or_default();
    let is_big = segment.width().is_some_and(|width| width.endian == Endian::Big);
    let order = if is_big { "big-endian " } else { "" };
    match &segment.kind {
        SegmentKind::Int(int) | SegmentKind::Prefix(int) => match word(segment) {
            Some(word) => format!("{int} in a big-endian word of {} bytes", word.bytes),
            None => format!("{order}{int}"),
        },
        SegmentKind::Leaf(leaf) => match (leaf, segment.origin.node.sugar()) {
            (Leaf::Float(float), _) => format!("{order}{float}"),
            (Leaf::Padding(bits), _) => format!("{bits} bits of padding"),
            (Leaf::Bytes(_), _) => format!("bytes of size {size}"),
            (Leaf::Text(text), None) => format!("{} text of size {size}", text.encoding),
            (Leaf::Text(_), Some(Sugar::Narrow)) => "narrow text".into(),
            (Leaf::Text(_), Some(_)) => "wide text".into(),
            (Leaf::Align(bytes), _) => format!("padding to a multiple of {bytes} bytes"),
            (Leaf::Magic(bytes), _) => format!("bytes of size {}", bytes.len()),
            (Leaf::Nothing, _) => "nothing".into(),
        },
        SegmentKind::Recursion => "a type that holds itself".into(),
        SegmentKind::List(ListForm::Counted, _) => format!("an array of count {size}"),
        SegmentKind::List(ListForm::Sized, _) => format!("an array of size {size}"),
        SegmentKind::List(ListForm::Bits, _) => format!("a bit array of count {size}"),
        SegmentKind::Enclosure(_) if segment.link.is_none() => "a record".into(),
        SegmentKind::Enclosure(_) => format!("a struct of size {size}"),
        SegmentKind::Choice(_) => format!("a choice by {size}"),
    }
}

/// A count, size or selector, by the name of the integer that it comes from.
pub fn amount(link: &AmountLink<'_>) -> String {
    let step = |&operation: &Operation<'_>| match operation {
        Operation::SaturatingMinus(less) => applied("", Operation::Minus(less)),
        Operation::Equals(values) => format!(" in {values:?}"),
        _ => applied("", operation),
    };
    match (&link.source, link.amount) {
        (Some(source), _) => {
            link.name.clone() + &String::from_iter(source.operations.iter().map(step))
        }
        (None, Amount::Literal(literal)) => literal.to_string(),
        (None, Amount::Remaining) => "remaining".into(),
        (None, Amount::Terminated(0)) => "terminated".into(),
        (None, Amount::Terminated(mark)) => format!("until {mark}"),
        (None, Amount::Continued) => "continued".into(),
        (None, Amount::Prefix { .. } | Amount::Expr(_)) => link.name.clone(),
    }
}

/// What [`content`] leaves out: a segment's enumerated values, or what it holds.
fn beneath(segment: &Segment<'_>) -> Option<String> {
    let names = names_of(segment.int().iter().flat_map(|int| int.values).copied());
    let is_terminated = segment.origin.node.sugar() == Some(Sugar::WideTerminated);
    (segment.inner().map(|inner| format!("of {}", whole(inner))))
        .or_else(|| (!names.is_empty()).then(|| format!("with {}", named(names.keys(), &names))))
        .or_else(|| is_terminated.then(|| "terminated".into()))
}

fn labels(labels: &Labels) -> impl Iterator<Item = String> {
    let unseen = labels.unseen.map(|side| format!("never seen {}", spell(UNSEEN, side)));
    let flags = [(labels.may_stop, "only when bytes remain"), (labels.enciphered, "enciphered")];
    flags.into_iter().filter(|(holds, _)| *holds).map(|(_, text)| text.into()).chain(unseen)
}

/// Everything about some segments, as in `{kind: u8; gold: u32 when kind is 1}`.
fn whole(segments: &[Segment<'_>]) -> String {
    let fields = guarded(segments).into_iter().map(|Guarded { segment, rules }| {
        let name = segment.labels.names.join(".");
        let name = (!name.is_empty()).then(|| format!("{name}:"));
        let rules = (!rules.is_empty()).then(|| when(&rules));
        let words = name.into_iter().chain([content(&segment)]).chain(beneath(&segment));
        words.chain(labels(&segment.labels)).chain(rules).collect::<Vec<_>>().join(" ")
    });
    format!("{{{}}}", fields.collect::<Vec<_>>().join("; "))
}

/// The name of the field after a node, unless the node ends its body or its item.
fn next_field(node: Node<'_>) -> Option<String> {
    let mut around = node.ancestors().take_while(|it| !matches!(it.relation(), Relation::Item));
    around.find_map(|it| it.parent()?.child(it.position() + 1)?.as_field()).map(wire_path)
}

fn differing_values(theirs: &Segment<'_>, ours: &Segment<'_>) -> [String; 2] {
    let kinds =
        [theirs, ours].map(|it| if is_bool(it) == Some(true) { "a bool" } else { "a number" });
    let [theirs, ours] = value_names(theirs, ours).unwrap_or_default();
    if theirs == ours {
        return kinds.map(String::from);
    }
    let mut differing: BTreeSet<_> = theirs.keys().chain(ours.keys()).collect();
    differing.retain(|value| theirs.get(value) != ours.get(value));
    [&theirs, &ours].map(|names| named(differing.iter().copied(), names))
}

fn named<'v>(values: impl Iterator<Item = &'v i128>, names: &ValueNames) -> String {
    let say = |value| match names.get(value) {
        Some(name) => format!("{value} as `{name}`"),
        None => format!("{value} with no name"),
    };
    values.map(say).collect::<Vec<_>>().join(", ")
}
