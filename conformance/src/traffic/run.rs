//! Reads each payload as `decode --batch` does, and keeps count.

use std::collections::BTreeMap;

use wire_core::Version;
use wire_facts::{Check, Report, Subject};

use super::{
    claims::Claims,
    failures::{Failures, Sighting},
    report::{Exercised, Tally, TrafficReport},
};
use crate::payload::{Catalog, Decoded, PayloadCodec, PayloadError, Received};

/// Holds declarations against payloads, one at a time.
pub struct TrafficCheck<'a> {
    failures: Failures<'a>,
    claims: Claims<'a>,
    tallies: BTreeMap<Option<Version>, Tally>,
    exercised: BTreeMap<Subject, usize>,
}

/// How a payload came through. The worst of its messages decides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Same,
    /// The same, less padding or trailing bytes that a reader accepts.
    Shortened,
    Failed,
}

impl<'a> TrafficCheck<'a> {
    /// A check that has seen no payload yet.
    pub fn new(catalog: &'a Catalog<'a>) -> Self {
        let (failures, claims) = (Failures::new(catalog), Claims::of(catalog));
        Self { failures, claims, tallies: BTreeMap::new(), exercised: BTreeMap::new() }
    }

    /// Judges a payload by the codec of where it travelled, or counts it as failed for having none.
    /// It is counted under `version`, and `source` says where to find it again, as `game.jsonl:12` does.
    pub fn add(
        &mut self,
        codec: Result<&PayloadCodec<'a>, &PayloadError>,
        payload: &[u8],
        version: Option<Version>,
        source: &str,
    ) {
        let outcome = match codec {
            Ok(codec) => self.read(codec, payload, source),
            Err(error) => {
                self.failures.unaddressed(error, source);
                Outcome::Failed
            }
        };
        let tally = self.tallies.entry(version).or_insert(Tally { version, ..Tally::default() });
        tally.payloads += 1;
        tally.agree += usize::from(outcome != Outcome::Failed);
        tally.shortened += usize::from(outcome == Outcome::Shortened);
    }

    fn read(&mut self, codec: &PayloadCodec<'a>, payload: &[u8], source: &str) -> Outcome {
        let Decoded { is_container, entries } = codec.inspect(payload);
        let outcomes = entries.into_iter().enumerate().map(|(index, entry)| {
            let sighting = Sighting { codec, source, entry: is_container.then_some(index) };
            match entry {
                Ok(message) => self.judge(&message, &sighting),
                Err(unread) => {
                    self.failures.unread(unread, &sighting);
                    Outcome::Failed
                }
            }
        });
        outcomes.max().unwrap_or(Outcome::Same)
    }

    fn judge(&mut self, message: &Received<'a>, sighting: &Sighting<'_, 'a>) -> Outcome {
        let (ty, codec) = (&message.ty, sighting.codec);
        let ignored = match codec.check_rewritten(message) {
            Ok(ignored) => ignored,
            Err(error) => {
                self.failures.refused(message, &error, sighting);
                return Outcome::Failed;
            }
        };
        let subject = ty.subject_at(codec.destination());
        subject.into_iter().for_each(|it| *self.exercised.entry(it).or_default() += 1);
        let revision = codec.destination().version().and_then(|version| ty.revision_at(version));
        self.claims.back(ty, revision, || codec.interpreter(ty).trace(&message.raw_body));
        if ignored == 0 { Outcome::Same } else { Outcome::Shortened }
    }

    /// Each group of failures is a disagreement of the [`Report`], to which no pins are applied yet.
    pub fn finish(self) -> (Report, TrafficReport) {
        let exercised = self.exercised.into_iter();
        let traffic = TrafficReport {
            tallies: self.tallies.into_values().collect(),
            exercised: exercised.map(|(subject, count)| Exercised { subject, count }).collect(),
            unbacked: self.claims.unbacked(),
        };
        let report = Report {
            agreeing_payloads: traffic.tallies.iter().map(|tally| tally.agree).sum(),
            disagreements: self.failures.into_disagreements(),
            ..Report::new(Check::Traffic)
        };
        (report, traffic)
    }
}
