//! A report as the one object that `check --json` prints.

use serde::{Serialize, Serializer};

use super::{Difference, Disagreement, Place, Report, Subject};
use crate::Pin;

#[derive(Serialize)]
struct ReportObject<'a> {
    agree: usize,
    undeclared: usize,
    disagreements: &'a [Disagreement],
    stale_pins: &'a [Pin],
    undeclared_list: &'a [Subject],
    not_comparable: &'a [Subject],
}

#[derive(Serialize)]
struct DisagreementObject<'a> {
    #[serde(flatten)]
    difference: &'a Difference,
    text: String,
    pinned: bool,
    reason: Option<&'a str>,
    #[serde(flatten)]
    place: &'a Place,
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let object = ReportObject {
            agree: self.agree,
            undeclared: self.undeclared.len(),
            disagreements: &self.disagreements,
            stale_pins: &self.stale_pins,
            undeclared_list: &self.undeclared,
            not_comparable: &self.not_comparable,
        };
        object.serialize(serializer)
    }
}

impl Serialize for Disagreement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let object = DisagreementObject {
            difference: &self.difference,
            text: self.to_string(),
            pinned: self.pinned(),
            reason: self.reason.as_deref(),
            place: &self.place,
        };
        object.serialize(serializer)
    }
}
