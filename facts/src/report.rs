//! The outcome of a check, which all kinds of reference share.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::disagreement::{Check, Disagreement, Subject};
use crate::pins::{Pin, Pins};

/// What a check found. It displays as compiler errors do, and serialises under the keys that `check --json` has for it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The checks that ran. A pin of any other is not judged.
    pub checks: BTreeSet<Check>,
    /// How many sides or revisions agree in full.
    pub agree: usize,
    /// How many recorded payloads decode and write back the same.
    pub agreeing_payloads: usize,
    /// What the reference has and we do not declare. It does not fail the check.
    pub undeclared: Vec<Subject>,
    /// What we declare and the reference cannot confirm: it is unknown there, or holds itself.
    pub not_comparable: Vec<Subject>,
    /// The files of a schema's framing, if the registry has no tables to compare them with.
    pub without_framing: Vec<Subject>,
    /// Revisions with a union that refuses a selector to which the schema gives no fields. Nothing is
    /// compared for such a value.
    pub without_arm: BTreeSet<Subject>,
    /// Revisions that the reference does not speak for: they reach versions which it lacks and say what they
    /// rest on there, or are of no release that it lists.
    pub beyond_schema: BTreeSet<Subject>,
    /// Every disagreement, pinned or not.
    pub disagreements: Vec<Disagreement>,
    /// The pins that name no disagreement.
    pub stale_pins: Vec<Pin>,
}

impl Report {
    /// The report of a check that has found nothing yet.
    #[doc(hidden)]
    pub fn new(check: Check) -> Self {
        Self { checks: [check].into(), ..Self::default() }
    }

    /// Adds what another check found.
    #[doc(hidden)]
    pub fn merge(&mut self, other: Self) {
        self.checks.extend(other.checks);
        self.agree += other.agree;
        self.agreeing_payloads += other.agreeing_payloads;
        self.undeclared.extend(other.undeclared);
        self.not_comparable.extend(other.not_comparable);
        self.without_framing.extend(other.without_framing);
        self.without_arm.extend(other.without_arm);
        self.beyond_schema.extend(other.beyond_schema);
        self.disagreements.extend(other.disagreements);
        self.stale_pins.extend(other.stale_pins);
    }

    /// Marks the disagreements that these pins name, and lists the pins that name none. It
    /// replaces the pins applied before.
    #[doc(hidden)]
    pub fn apply(&mut self, pins: &Pins) {
        let reasons: BTreeMap<_, _> =
            pins.iter().map(|pin| (&pin.difference, &pin.reason)).collect();
        for disagreement in &mut self.disagreements {
            disagreement.reason = reasons.get(&disagreement.difference).copied().cloned();
        }
        self.stale_pins = self.stale(pins).cloned().collect();
    }

    /// Whether every disagreement is pinned with a reason and no pin is stale. A check that
    /// compared nothing has not passed.
    pub fn passed(&self) -> bool {
        !self.compared_nothing()
            && self.stale_pins.is_empty()
            && self.disagreements.iter().all(Disagreement::pinned)
    }

    /// Whether it compared all that either side has.
    #[doc(hidden)]
    pub fn is_complete(&self) -> bool {
        let gaps = [&self.undeclared, &self.not_comparable, &self.without_framing];
        gaps.iter().all(|gap| gap.is_empty()) && self.without_arm.is_empty()
    }

    /// Whether a table or a schema had nothing to be compared with.
    #[doc(hidden)]
    pub fn compared_nothing(&self) -> bool {
        let is_of_traffic = |it: &Disagreement| it.difference.subject.check() == Check::Traffic;
        self.has_compared_layouts()
            && self.agree == 0
            && self.disagreements.iter().all(is_of_traffic)
    }

    pub(crate) fn has_compared_layouts(&self) -> bool {
        self.checks.iter().any(|&check| check != Check::Traffic)
    }

    pub(crate) fn stale<'p>(&self, pins: &'p Pins) -> impl Iterator<Item = &'p Pin> {
        let found: BTreeSet<_> = self.disagreements.iter().map(|found| &found.difference).collect();
        pins.iter().filter(move |Pin { difference, .. }| {
            self.checks.contains(&difference.subject.check()) && !found.contains(difference)
        })
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let object = json!({
            "agree": self.agree,
            "undeclared": self.undeclared.len(),
            "disagreements": self.disagreements,
            "stale_pins": self.stale_pins,
            "undeclared_list": self.undeclared,
            "not_comparable": self.not_comparable,
            "without_framing": self.without_framing,
            "without_arm": self.without_arm,
        });
        object.serialize(serializer)
    }
}
