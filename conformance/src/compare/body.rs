//! Compares a declared layout with a schema's, part by part.

use std::collections::{HashMap, HashSet};

use wire_core::{
    Layout,
    layout::{Encoding, NamedValue, Number},
};

use crate::{
    outline::{Content, Guard, Measure, NumberId, Outline, Part, Quantity, Site},
    schema::words::{UNSEEN, spell, value_name},
};

/// One way in which a declaration is not what the schema says.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Difference<'a> {
    /// The field, under the schema's names.
    pub path: String,
    pub expected: String,
    pub declared: String,
    /// Where it is declared.
    pub site: Site<'a>,
}

/// Every difference, in wire order.
pub(crate) fn differences<'a>(declared: &Layout<'a>, schema: &Layout<'_>) -> Vec<Difference<'a>> {
    let (ours, theirs) = (Outline::of(declared), Outline::of(schema));
    let mut walk = Walk::new(ours.arm_names, Site { file: declared.file, line: declared.line });
    walk.sequence(&ours.parts, &theirs.parts);
    walk.found
}

/// A comparison under way. "Ours" is the declaration's, and "theirs" the schema's.
pub(super) struct Walk<'a> {
    /// Which of their numbers each of ours has been matched with.
    pub matched: HashMap<NumberId, NumberId>,
    /// The selectors' values that are being tried, in words.
    pub assumed: Vec<String>,
    arm_names: HashMap<NumberId, Vec<NamedValue<'a>>>,
    /// Our parts that the schema has later than we do.
    moved: HashSet<Vec<String>>,
    /// The path of the list or enclosure that is being compared.
    within: String,
    /// The last of our parts that was reached, which is where a missing one belongs.
    site: Site<'a>,
    found: Vec<Difference<'a>>,
    /// The same, without their sites.
    reported: HashSet<Difference<'a>>,
}

impl<'a> Walk<'a> {
    fn new(arm_names: HashMap<NumberId, Vec<NamedValue<'a>>>, site: Site<'a>) -> Self {
        let (matched, assumed, moved, within, found, reported) = Default::default();
        Self { matched, assumed, arm_names, moved, within, site, found, reported }
    }

    pub fn sequence(&mut self, mut ours: &[Part<'a>], mut theirs: &[Part<'_>]) {
        while !(ours.is_empty() && theirs.is_empty()) {
            let (our_step, their_step) =
                self.choice(ours, theirs).unwrap_or_else(|| self.next(ours, theirs));
            (ours, theirs) = (&ours[our_step..], &theirs[their_step..]);
        }
    }

    /// Compares the first parts, or reports the one that has no counterpart. Says how many of ours
    /// and of theirs that dealt with.
    fn next(&mut self, ours: &[Part<'a>], theirs: &[Part<'_>]) -> (usize, usize) {
        if let (Some(our), Some(their)) = (ours.first(), theirs.first())
            && !same_name(our, their)
        {
            if let Some(plain) = our.plain_counterpart(theirs) {
                self.part(our, &plain.record);
                return (1, plain.parts);
            }
            if let Some(plain) = their.plain_counterpart(ours) {
                self.part(&plain.record, their);
                return (plain.parts, 1);
            }
        }
        let comes_later = |part, among: &[Part<'_>]| position(part, among).is_some();
        match (ours.first(), theirs.first()) {
            (Some(our), Some(their)) if same_name(our, their) => {
                self.part(our, their);
                (1, 1)
            }
            (Some(our), Some(their)) if comes_later(our, theirs) == comes_later(their, ours) => {
                self.site = our.site;
                let named = |part: &Part<'_>| match &part.path[..] {
                    [] => "the item itself".into(),
                    path => format!("`{}` here", path.join(".")),
                };
                self.report_case(their, named(their), named(our));
                self.pair(our, their);
                // Under another name it is still that field. In another place it is not.
                if comes_later(our, theirs) {
                    self.moved.insert(our.path.clone());
                } else if !self.moved.contains(&their.path) {
                    self.part(our, their);
                }
                (1, 1)
            }
            (Some(our), _) if !comes_later(our, theirs) => {
                self.site = our.site;
                self.report_case(our, "no such field".into(), our.content.to_string());
                (1, 0)
            }
            (_, their) => {
                if let Some(their) = their {
                    self.report_case(their, their.content.to_string(), "no such field".into());
                }
                (0, 1)
            }
        }
    }

    /// Records that two parts stand for each other.
    pub fn pair(&mut self, our: &Part<'_>, their: &Part<'_>) {
        self.matched.extend(our.id().zip(their.id()));
    }

    /// Compares two parts that stand at the same place, under the same tests.
    pub fn part(&mut self, our: &Part<'a>, their: &Part<'_>) {
        self.site = our.site;
        self.pair(our, their);
        self.aspect(our, their, |part| {
            let may_stop = part.guards.iter().any(|guard| matches!(guard, Guard::Remaining));
            if may_stop { "it only when bytes remain" } else { "it whether or not bytes remain" }
                .into()
        });
        self.aspect(our, their, |part| {
            if part.enciphered { "it enciphered" } else { "it in the clear" }.into()
        });
        self.aspect(our, their, |part| match part.unseen {
            Some(side) => format!("it never seen {}", spell(UNSEEN, side)),
            None => "no unseen side".into(),
        });
        if !self.content(our, their) {
            self.report(their, their.content.to_string(), our.content.to_string());
        }
    }

    fn aspect(&mut self, our: &Part<'_>, their: &Part<'_>, say: fn(&Part<'_>) -> String) {
        let (expected, declared) = (say(their), say(our));
        if expected != declared {
            self.report(their, expected, declared);
        }
    }

    /// Whether the parts themselves agree. What they hold reports its own differences.
    fn content(&mut self, our: &Part<'a>, their: &Part<'_>) -> bool {
        match (&our.content, &their.content) {
            (
                Content::Number { id, number: a, word },
                Content::Number { number: b, word: other, .. },
            ) => {
                self.values(*id, a, b, their);
                // A run's offset only repeats the widths before it.
                (a.bits, a.encoding, a.endian, word.map(|word| word.bytes))
                    == (b.bits, b.encoding, b.endian, other.map(|word| word.bytes))
            }
            (Content::Padding(bits), Content::Number { number, word: None, .. }) => {
                (number.bits as usize, number.encoding) == (*bits, Encoding::Unsigned)
                    && number.values.is_empty()
            }
            (Content::Padding(bits), Content::Bytes(Measure::Literal(size))) => *bits == size * 8,
            (Content::Bytes(a), Content::Bytes(b)) => self.same_measure(a, b),
            (Content::Text(charset, a), Content::Text(other, b)) => {
                charset == other && self.same_measure(a, b)
            }
            (
                Content::List { form, measure: a, item },
                Content::List { form: other_form, measure: b, item: other_item },
            ) => {
                self.inside(their, "[]", item, other_item);
                self.site = our.site;
                form == other_form && self.same_measure(a, b)
            }
            (
                Content::Enclosure { size: a, parts, .. },
                Content::Enclosure { size: b, parts: other, .. },
            ) => {
                self.inside(their, "", parts, other);
                self.site = our.site;
                match (a, b) {
                    (Some(a), Some(b)) => self.same_measure(a, b),
                    _ => a.is_none() && b.is_none(),
                }
            }
            _ => false,
        }
    }

    fn inside(&mut self, holder: &Part<'_>, suffix: &str, ours: &[Part<'a>], theirs: &[Part<'_>]) {
        let within = self.path(holder) + suffix;
        let outer = std::mem::replace(&mut self.within, within);
        self.sequence(ours, theirs);
        self.within = outer;
    }

    fn values(&mut self, id: NumberId, our: &Number<'_>, their: &Number<'_>, part: &Part<'_>) {
        let by_arm =
            self.arm_names.get(&id).filter(|_| our.values.is_empty() && !their.values.is_empty());
        let ours = by_arm.map_or(our.values, Vec::as_slice);
        let names = |values: &[NamedValue<'_>]| -> HashMap<_, _> {
            values.iter().map(|named| (named.value, value_name(named.name))).collect()
        };
        let (ours, theirs) = (names(ours), names(their.values));
        let mut differing: Vec<_> = ours.keys().chain(theirs.keys()).collect();
        differing.retain(|value| ours.get(value) != theirs.get(value));
        differing.sort_unstable();
        differing.dedup();
        let say = |names: &HashMap<i128, String>| {
            let say = |value: &&i128| match names.get(value) {
                Some(name) => format!("{value} as `{name}`"),
                None => format!("{value} with no name"),
            };
            differing.iter().map(say).collect::<Vec<_>>().join(", ")
        };
        if !differing.is_empty() {
            self.report(part, say(&theirs), say(&ours));
        }
    }

    fn same_measure(&self, our: &Measure<'_>, their: &Measure<'_>) -> bool {
        match (our, their) {
            (Measure::Literal(a), Measure::Literal(b)) => a == b,
            (Measure::Remaining, Measure::Remaining)
            | (Measure::Terminated, Measure::Terminated) => true,
            (Measure::Of(a), Measure::Of(b)) => self.same_quantity(a, b),
            _ => false,
        }
    }

    pub fn same_quantity(&self, our: &Quantity<'_>, their: &Quantity<'_>) -> bool {
        self.matched.get(&our.source) == Some(&their.source)
            && (our.peer, &our.steps) == (their.peer, &their.steps)
    }

    fn path(&self, part: &Part<'_>) -> String {
        let steps = [&self.within].into_iter().chain(&part.path).filter(|step| !step.is_empty());
        steps.map(String::as_str).collect::<Vec<_>>().join(".")
    }

    fn report(&mut self, part: &Part<'_>, expected: String, declared: String) {
        let difference = Difference { path: self.path(part), expected, declared, site: self.site };
        // A field that several arms hold is compared once for each.
        if self.reported.insert(Difference { site: Site::default(), ..difference.clone() }) {
            self.found.push(difference);
        }
    }

    /// Reports a difference that depends on the selectors' values.
    pub fn report_case(&mut self, part: &Part<'_>, mut expected: String, declared: String) {
        if !self.assumed.is_empty() {
            expected += &format!(" when {}", self.assumed.join(" and "));
        }
        self.report(part, expected, declared);
    }

    /// Says where the next report is declared.
    pub fn reach(&mut self, our: &Part<'a>) {
        self.site = our.site;
    }
}

pub(super) fn same_name(our: &Part<'_>, their: &Part<'_>) -> bool {
    our.anonymous || our.path == their.path
}

/// Where a part of this name is.
pub(super) fn position(part: &Part<'_>, among: &[Part<'_>]) -> Option<usize> {
    among.iter().position(|other| !other.anonymous && other.path == part.path)
}
