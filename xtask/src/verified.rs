//! How far each message says that it is verified, what revisions rest on, and the claims that no traffic backs.

use std::fmt;

use serde::Serialize;
use wire_conformance::{payload::Catalog, traffic::Claim};
use wire_core::{Basis, layout::Verified};
use wire_facts::Subject;

use crate::{output::BAD, view::notation};

/// What a check says of `verified`. It displays as each failure, and a line for each level.
#[derive(Default, Serialize)]
pub(crate) struct Verification {
    /// Each layout of each message.
    #[serde(rename = "verified")]
    levels: Vec<Level>,
    /// The revisions that have a `basis`.
    bases: Vec<Evidence>,
    /// The claims that fail the check.
    pub unbacked_claims: Vec<Claim>,
    /// The claims that may rest on traffic which was not run.
    pub unjudged_claims: Vec<Claim>,
}

#[derive(Serialize)]
struct Level {
    message: String,
    #[serde(rename = "type")]
    type_name: String,
    level: &'static str,
}

#[derive(Serialize)]
struct Evidence {
    #[serde(flatten)]
    revision: Subject,
    basis: String,
}

/// The levels, from the highest, as the attribute spells them.
const LEVELS: [(Verified, &str); 4] = [
    (Verified::Live, "live"),
    (Verified::Meaning, "meaning"),
    (Verified::Layout, "layout"),
    (Verified::No, "no"),
];

impl Verification {
    /// `open` are the claims that no traffic backed. They fail only if all of the traffic was run.
    pub(crate) fn new(catalog: &Catalog<'_>, open: Vec<Claim>, has_all_traffic: bool) -> Self {
        let levels = LEVELS.iter().flat_map(|&(verified, level)| {
            let types = catalog.types.iter().filter(move |ty| ty.layout.verified == verified);
            types.map(move |ty| Level {
                message: ty.name.into(),
                type_name: ty.layout.name.into(),
                level,
            })
        });
        let mut bases = Vec::new();
        for basis in [Basis::Traffic, Basis::Published, Basis::Inferred] {
            for ty in &catalog.types {
                let revisions = ty.revisions().iter().filter(|it| it.basis == Some(basis));
                bases.extend(revisions.map(|it| Evidence {
                    revision: Subject::Revision { message: ty.name.into(), from: it.versions.from },
                    basis: basis.to_string(),
                }));
            }
        }
        let (unbacked_claims, unjudged_claims) =
            if has_all_traffic { (open, Vec::new()) } else { (Vec::new(), open) };
        Self { levels: levels.collect(), bases, unbacked_claims, unjudged_claims }
    }
}

impl fmt::Display for Verification {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A protocol that makes no use of `verified` is not told of it.
        let has_any = self.levels.first().is_some_and(|it| it.level != "no");
        for alike in self.levels.chunk_by(|a, b| a.level == b.level).filter(|_| has_any) {
            let count = notation::count(alike.len(), "layout");
            let names = notation::some_of(alike.iter().map(|it| &it.type_name));
            match alike[0].level {
                "no" => writeln!(f, "not verified, {count}: {names}")?,
                level => writeln!(f, "verified = {level}, {count}: {names}")?,
            }
        }
        for alike in self.bases.chunk_by(|a, b| a.basis == b.basis) {
            let count = notation::count(alike.len(), "revision");
            let names = notation::some_of(alike.iter().map(|it| &it.revision));
            writeln!(f, "basis = {}, {count}: {names}", alike[0].basis)?;
        }
        if !self.unjudged_claims.is_empty() {
            let count = notation::count(self.unjudged_claims.len(), "claim");
            let names = notation::some_of(self.unjudged_claims.iter().map(|it| &it.name));
            writeln!(f, "not judged without all of the traffic, {count}: {names}")?;
        }
        for claim in &self.unbacked_claims {
            writeln!(f, "{BAD}error{BAD:#}: {claim}")?;
        }
        if !self.unbacked_claims.is_empty() {
            writeln!(f, "FAILED: add traffic that backs each claim, or claim less")?;
        }
        Ok(())
    }
}
