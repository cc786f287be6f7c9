//! Which fields depend on a selector, and which of its values are worth trying.
//!
//! A union and a run of optional fields agree when every value of the selector gives the same fields.
//! Values that no rule lists all behave alike, so one of them is tried for the rest.

use std::{collections::BTreeSet, slice};

use indexmap::IndexMap;
use wire_core::layout::NamedValue;
use wire_core::normal::{Int, Node, Source};
use wire_core::tree::{Arms, Segment, walk};
use wire_facts::{Case, Comparer, Policy, Selector, Values, decide};

use super::flat::{Guarded, Rule, fields, guarded, is_namesake};

/// The first segments of each side, which depend on one selector.
pub(super) struct Window<'s, 'a> {
    pub theirs: &'s [Segment<'a>],
    pub ours: &'s [Segment<'a>],
    pub selector: Selector<'a>,
}

impl<'s, 'a> Window<'s, 'a> {
    /// There is one if either side starts with a choice. It also has the fields that one side has in
    /// every arm, where the other has them outside.
    pub fn at_start(
        comparer: &Comparer<'a, impl Policy>,
        theirs: &'s [Segment<'a>],
        ours: &'s [Segment<'a>],
    ) -> Option<Self> {
        let (their, our) =
            match [theirs, ours].map(|it| it.first().filter(|it| it.arms().is_some())) {
                [_, Some(b)] => (choices(theirs).find(|a| comparer.same_amount(a, b)), Some(b)),
                [Some(a), None] => (Some(a), choices(ours).find(|b| comparer.same_amount(a, b))),
                [None, None] => return None,
            };
        let (mut their_end, mut our_end) = (dependents(theirs, their), dependents(ours, our));
        let their_more = repeated(&theirs[their_end..], &ours[..our_end]);
        let our_more = repeated(&ours[our_end..], &theirs[..their_end]);
        if their_more + our_more > 0 {
            their_end += their_more + dependents(&theirs[their_end + their_more..], their);
            our_end += our_more + dependents(&ours[our_end + our_more..], our);
        }
        let selector = Selector { theirs: their.cloned(), ours: our.cloned() };
        Some(Self { theirs: &theirs[..their_end], ours: &ours[..our_end], selector })
    }

    /// The fields of each side, if they are the same under the same rules, so that no value need be
    /// tried.
    pub fn under_the_same_rules(
        &self,
        comparer: &mut Comparer<'a, impl Policy>,
    ) -> Option<[Vec<Guarded<'a>>; 2]> {
        let is_open = |side| choices(side).all(|it| it.arms().and_then(Arms::default).is_some());
        let [theirs, ours] = [self.theirs, self.ours].map(guarded);
        let is_same = |(their, our): (&Guarded<'a>, &Guarded<'a>)| {
            let same_rule = |(a, b): (&Rule<'a>, &Rule<'a>)| {
                let sources = a.number.source.as_ref().zip(b.number.source.as_ref());
                a.values == b.values && sources.is_some_and(|(a, b)| comparer.same_source(a, b))
            };
            let (labels, their_names) = (&our.segment.labels, &their.segment.labels.names);
            let same = (labels.anonymous || labels.names == *their_names)
                && their.rules.len() == our.rules.len()
                && their.rules.iter().zip(&our.rules).all(same_rule);
            if same {
                comparer.match_up(slice::from_ref(&their.segment), slice::from_ref(&our.segment));
            }
            same
        };
        let may_be_same = theirs.len() == ours.len() && is_open(self.theirs) && is_open(self.ours);
        (may_be_same && theirs.iter().zip(&ours).all(is_same)).then_some([theirs, ours])
    }

    /// The selector's values, gathered by the fields that they give.
    pub fn cases(&self, comparer: &Comparer<'a, impl Policy>) -> SelectorValues {
        let (their, our) = (self.selector.theirs.as_ref(), self.selector.ours.as_ref());
        let sources: Vec<_> = [our, their].into_iter().filter_map(|it| it?.source()).collect();
        let stated = match their.and_then(Segment::source) {
            Some(source) => Some(source.node),
            None => our.and_then(Segment::source).and_then(|it| comparer.counterpart(it)),
        };
        let is_closed = on(self.ours, our).any(|it| it.arms().and_then(Arms::default).is_none());
        let meaning = MeantValues::of(stated, is_closed);
        let mut listed = meaning.listed();
        let all_choices = on(self.theirs, their).chain(on(self.ours, our));
        listed.extend(all_choices.filter_map(Segment::arms).flat_map(Arms::listed).map(|it| it.0));
        listed.retain(|&value| sources.is_empty() || sources.iter().any(|it| it.int.holds(value)));
        let others = sources.first().map_or(Vec::new(), |source| unlisted(source, &listed));

        let outcome = |segments, selector, value| {
            let kept = decide(segments, selector, value).ok()?;
            Some(fields(&kept).map(|field| field.origin.node.id()).collect::<Vec<_>>())
        };
        let (mut groups, mut lacks_an_arm) = (IndexMap::<_, Vec<_>>::new(), false);
        for &value in listed.iter().chain(others.first()) {
            let outcomes = [outcome(self.theirs, their, value), outcome(self.ours, our, value)];
            if outcomes[1].is_some() || meaning.has(value) {
                groups.entry(outcomes).or_default().push(value);
            } else {
                lacks_an_arm |= meaning.named.is_empty();
            }
        }
        let case = |group: Vec<i128>| {
            let (value, own) = (group[0], BTreeSet::from_iter(group));
            let is_open = others.len() > 1 && own.contains(&others[0]);
            let values = if is_open { Values::Except(&listed - &own) } else { Values::Only(own) };
            Case { value, values }
        };
        SelectorValues { to_try: groups.into_values().map(case).collect(), lacks_an_arm }
    }
}

/// The values of a selector.
pub(super) struct SelectorValues {
    pub to_try: Vec<Case>,
    /// Our union refuses a value that the schema allows, and gives no fields.
    pub lacks_an_arm: bool,
}

/// The values to which a schema gives a name or fields. A union needs an arm for each.
#[derive(Default)]
struct MeantValues<'a> {
    named: &'a [NamedValue<'a>],
    /// The optional fields that test the number, wherever in the layout they are.
    options: Vec<(Node<'a>, Source<'a>)>,
}

impl<'a> MeantValues<'a> {
    /// Finding the options takes a walk of the layout, and only a union with no default needs them.
    fn of(number: Option<Node<'a>>, is_closed: bool) -> Self {
        let Some(number) = number else { return Self::default() };
        let root = number.ancestors().last().filter(|_| is_closed);
        let options = root.into_iter().flat_map(Node::walk).filter(|node| node.is_option());
        let options =
            options.filter_map(|it| Some((it, it.source().filter(|it| it.node == number)?)));
        let named = Source::of(number, None).map_or(&[][..], |source| source.int.values);
        Self { named, options: options.collect() }
    }

    fn listed(&self) -> BTreeSet<i128> {
        let tested = self.options.iter().flat_map(|(option, source)| {
            option.arms().flat_map(|(cases, _)| cases.listed()).flat_map(|&case| source.undo(case))
        });
        self.named.iter().map(|named| named.value).chain(tested).collect()
    }

    fn has(&self, value: i128) -> bool {
        self.named.iter().any(|named| named.value == value)
            || self.options.iter().any(|(it, source)| it.inner().is_picked_by(source.apply(value)))
    }
}

fn choices<'s, 'a>(segments: &'s [Segment<'a>]) -> impl Iterator<Item = &'s Segment<'a>> {
    walk(segments, |_| None).filter(|segment| segment.arms().is_some())
}

/// The choices that are on the same number as the selector, which is of the same side.
fn on<'s, 'a>(
    segments: &'s [Segment<'a>],
    selector: Option<&'s Segment<'a>>,
) -> impl Iterator<Item = &'s Segment<'a>> {
    choices(segments).filter(move |choice| selector.is_some_and(|it| it.has_selector_of(choice)))
}

/// How many of the first segments test the selector, or a number among them.
fn dependents<'a>(segments: &[Segment<'a>], selector: Option<&Segment<'a>>) -> usize {
    let depends = |&index: &usize| {
        let (earlier, segment) = (&segments[..index], &segments[index..=index]);
        let is_earlier =
            |source: &Source<'a>| earlier.iter().any(|it| it.origin.node.contains(source.node));
        on(segment, selector).next().is_some()
            || choices(segment).filter_map(Segment::source).any(is_earlier)
    };
    (0..segments.len()).take_while(depends).count()
}

/// How many of the first segments have only fields that the other side has in its arms.
fn repeated(segments: &[Segment<'_>], arms: &[Segment<'_>]) -> usize {
    let is_in_arms = |it: &_| fields(arms).any(|of| is_namesake(of, it) && is_namesake(it, of));
    segments.iter().take_while(|segment| fields(slice::from_ref(segment)).all(is_in_arms)).count()
}

/// The first two values that are not listed, and that a reader of the number accepts.
fn unlisted(source: &Source<'_>, listed: &BTreeSet<i128>) -> Vec<i128> {
    // An option's own flag is 0 or 1, unless it stands for another value.
    let is_flag =
        source.node.is_option() && source.node.arms().all(|it| matches!(it.0.listed(), [0 | 1]));
    let int = if is_flag { Int::unsigned(1) } else { source.int };
    let is_free = |value: &i128| !listed.contains(value);
    match int.domain() {
        Some(domain) => domain.filter(is_free).take(2).collect(),
        None => (0..=int.max()).chain(int.min()..0).filter(is_free).take(2).collect(),
    }
}
