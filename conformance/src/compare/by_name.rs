//! The policy of a schema, which knows each field by its name and sees nearly all of it.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::slice;

use wire_core::layout::{Accepts, NamedValue, Word};
use wire_core::normal::{Amount, Leaf, NodeId};
use wire_core::tree::{Labels, Segment, SegmentKind, Tree};
use wire_facts::{Comparer, MismatchKind, Policy, Taken};

use super::choice::Window;
use super::flat::{arm_names, fields, is_namesake, variant_names};
use crate::schema::words::value_name;

/// The names of some values.
pub(super) type ValueNames = BTreeMap<i128, String>;

/// The policy that pairs fields by their names.
#[derive(Default)]
pub struct ByName {
    /// The names of our fields that they have later than we do.
    moved: HashSet<Vec<String>>,
    /// Our fields that each of theirs was compared with. There are several where arms repeat a field.
    pub counterparts: HashMap<NodeId, HashSet<NodeId>>,
    /// Some union of ours refuses a value that the schema allows, and gives no fields.
    pub lacks_an_arm: bool,
}

impl Policy for ByName {
    fn step<'a>(
        comparer: &mut Comparer<'a, Self>,
        theirs: &[Segment<'a>],
        ours: &[Segment<'a>],
    ) -> Taken {
        if let Some(window) = Window::at_start(comparer, theirs, ours) {
            if let Some([theirs, ours]) = window.under_the_same_rules(comparer) {
                theirs.iter().zip(&ours).for_each(|(a, b)| pair(comparer, &a.segment, &b.segment));
                return Taken::of(window.theirs, window.ours);
            }
            let cases = window.cases(comparer);
            comparer.policy.lacks_an_arm |= cases.lacks_an_arm;
            return comparer.cases(window.theirs, window.ours, window.selector, cases.to_try);
        }
        let [own_theirs, own_ours] = [theirs, ours].map(|side| side.get(..1).unwrap_or_default());
        let ([their], [our]) = (own_theirs, own_ours) else {
            return comparer.report(MismatchKind::Replaced, own_theirs, own_ours);
        };
        if our.labels.anonymous || our.labels.names == their.labels.names {
            pair(comparer, their, our);
        } else if let Some((record, length)) = as_enclosure(theirs, our) {
            pair(comparer, &record, our);
            return Taken { theirs: length, ours: 1 };
        } else if let Some((record, length)) = as_enclosure(ours, their) {
            pair(comparer, their, &record);
            return Taken { theirs: 1, ours: length };
        } else {
            let is_among = |field, others| fields(others).any(|other| is_namesake(other, field));
            let kind = match (is_among(their, ours), is_among(our, theirs)) {
                (true, false) => return comparer.report(MismatchKind::Replaced, &[], own_ours),
                (false, true) => return comparer.report(MismatchKind::Replaced, own_theirs, &[]),
                (true, true) => {
                    comparer.policy.moved.insert(our.labels.names.clone());
                    MismatchKind::Moved
                }
                _ if comparer.policy.moved.contains(&their.labels.names) => MismatchKind::Moved,
                _ => MismatchKind::Renamed,
            };
            comparer.report(kind, own_theirs, own_ours);
            // Under another name it is still that field.
            if kind == MismatchKind::Renamed {
                pair(comparer, their, our);
            }
        }
        Taken::PAIR
    }

    fn differences(&self, theirs: &Segment<'_>, ours: &Segment<'_>) -> Vec<MismatchKind> {
        let (their_labels, our_labels) = (&theirs.labels, &ours.labels);
        let aspects = [
            (MismatchKind::MayStop, their_labels.may_stop == our_labels.may_stop),
            (MismatchKind::Enciphered, their_labels.enciphered == our_labels.enciphered),
            (MismatchKind::Unseen, their_labels.unseen == our_labels.unseen),
            (MismatchKind::Values, value_names(theirs, ours).is_none_or(|[a, b]| a == b)),
            (MismatchKind::Content, same_content(theirs, ours)),
        ];
        aspects.into_iter().filter(|(_, same)| !same).map(|(kind, _)| kind).collect()
    }
}

fn pair<'a>(comparer: &mut Comparer<'a, ByName>, theirs: &Segment<'a>, ours: &Segment<'a>) {
    let counterparts = comparer.policy.counterparts.entry(theirs.origin.node.id()).or_default();
    counterparts.insert(ours.origin.node.id());
    comparer.pair(theirs, ours);
}

/// Where the other side has an enclosure and this side the record's fields one after another: those
/// fields as an enclosure too, and how many they were. So the two differ once and not in every field.
fn as_enclosure<'a>(segments: &[Segment<'a>], other: &Segment<'_>) -> Option<(Segment<'a>, usize)> {
    fn shortened<'a>(segments: &[Segment<'a>], names: usize) -> Vec<Segment<'a>> {
        let shorten = |segment: &Segment<'a>| {
            let mut segment = segment.map_arms(|arm| shortened(arm, names));
            segment.labels.names = segment.labels.names.get(names..).unwrap_or_default().to_vec();
            segment
        };
        segments.iter().map(shorten).collect()
    }
    let SegmentKind::Enclosure(_) = other.kind else { return None };
    let names = &other.labels.names;
    let is_inside =
        |it: &Segment<'_>| it.labels.names.starts_with(names) && it.labels.names != *names;
    let length =
        segments.iter().take_while(|it| fields(slice::from_ref(it)).all(is_inside)).count();
    let origin = segments[..length].first()?.origin.clone();
    let content = Tree { segments: shortened(&segments[..length], names.len()).into(), origin };
    let labels = Labels { names: names.clone(), ..Labels::default() };
    let origin = content.origin.clone();
    Some((Segment { kind: SegmentKind::Enclosure(content), link: None, origin, labels }, length))
}

pub(super) fn same_content(theirs: &Segment<'_>, ours: &Segment<'_>) -> bool {
    use SegmentKind::{Enclosure, Int, Leaf as Plain, List, Prefix, Recursion};
    let sugar = |segment: &Segment<'_>| segment.origin.node.sugar();
    match (&theirs.kind, &ours.kind) {
        (Int(int), Plain(Leaf::Padding(bits))) => {
            theirs.width().is_some_and(|width| width.bits as usize == *bits)
                && !int.signed
                && int.values.is_empty()
                && word(theirs).is_none()
        }
        (Plain(Leaf::Bytes(Amount::Literal(size))), Plain(Leaf::Padding(bits))) => {
            *bits == size * 8
        }
        (Plain(Leaf::Padding(a)), Plain(Leaf::Padding(b)))
        | (Plain(Leaf::Align(a)), Plain(Leaf::Align(b))) => a == b,
        (Plain(Leaf::Bytes(_) | Leaf::Magic(_)), Plain(Leaf::Bytes(_) | Leaf::Magic(_)))
        | (Recursion, Recursion) => true,
        (Int(a) | Prefix(a), Int(b) | Prefix(b)) if theirs.width().is_none() => {
            a.width() == b.width()
        }
        (Plain(Leaf::Text(a)), Plain(Leaf::Text(b))) => {
            a.encoding == b.encoding && sugar(theirs) == sugar(ours)
        }
        (List(a, _), List(b, _)) => a == b,
        (Enclosure(_), Enclosure(_)) => theirs.link.is_some() == ours.link.is_some(),
        // A run's offset only repeats the widths before it.
        _ => {
            theirs.width().is_some_and(|width| Some(width) == ours.width())
                && word(theirs).map(|word| word.bytes) == word(ours).map(|word| word.bytes)
        }
    }
}

/// The big-endian word that it is a run of. A word of one byte has no byte order.
pub(crate) fn word(segment: &Segment<'_>) -> Option<Word> {
    segment.int().and(segment.origin.node.field()?.word).filter(|word| word.bytes > 1)
}

/// What each of two integers, or two choices, calls its values. Ours may leave that to the arms that it selects.
pub(super) fn value_names(theirs: &Segment<'_>, ours: &Segment<'_>) -> Option<[ValueNames; 2]> {
    if theirs.arms().and(ours.arms()).is_some() {
        return Some([theirs, ours].map(|it| names_of(variant_names(it.origin.node))));
    }
    let (theirs, mut our_values) = (theirs.int()?.values.to_vec(), ours.int()?.values.to_vec());
    if our_values.is_empty() && !theirs.is_empty() {
        our_values = arm_names(ours.origin.node);
    }
    Some([theirs, our_values].map(names_of))
}

/// Values under the names that a schema would give them.
pub(super) fn names_of<'a>(all: impl IntoIterator<Item = NamedValue<'a>>) -> ValueNames {
    all.into_iter().map(|it| (it.value, value_name(it.name))).collect()
}

/// Whether it is a `bool`, if it is an integer that a user states.
pub(super) fn is_bool(segment: &Segment<'_>) -> Option<bool> {
    let SegmentKind::Int(int) = segment.kind else { return None };
    let is_stated = int.bits() > 1 && !segment.origin.node.is_derived();
    is_stated.then(|| int.accepts == Accepts::Only(&[0, 1]))
}
