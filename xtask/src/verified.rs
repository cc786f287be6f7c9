//! How far each message says that it is verified, what revisions rest on, and the claims that no traffic backs.

use std::{cmp::Reverse, fmt};

use itertools::Itertools;
use serde::Serialize;
use wire_conformance::{payload::Catalog, traffic::Claim};
use wire_facts::Subject;

use crate::{coverage::write_some, output::BAD};

/// What a check says of `verified`. It displays as each failure, and a line for each level.
#[derive(Default)]
pub(crate) struct Verification {
    /// Each layout of each message, from the highest level.
    pub verified: Vec<Level>,
    /// The revisions that have a `basis`.
    pub bases: Vec<Evidence>,
    /// The claims that fail the check.
    pub unbacked_claims: Vec<Claim>,
    /// The claims that may rest on traffic which was not run.
    pub unjudged_claims: Vec<Claim>,
}

#[derive(Serialize)]
pub(crate) struct Level {
    message: &'static str,
    #[serde(rename = "type")]
    type_name: &'static str,
    level: String,
}

#[derive(Serialize)]
pub(crate) struct Evidence {
    #[serde(flatten)]
    revision: Subject,
    basis: String,
}

impl Verification {
    /// `open` are the claims that no traffic backed. They fail only if all of the traffic was run.
    pub(crate) fn new(catalog: &Catalog<'static>, open: &[Claim], has_all_traffic: bool) -> Self {
        let mut found = Self::default();
        for it in catalog.types.iter().sorted_by_key(|it| Reverse(it.layout.verified)) {
            let level = it.layout.verified.to_string();
            found.verified.push(Level { message: it.name, type_name: it.layout.name, level });
        }
        let revisions =
            catalog.types.iter().flat_map(|ty| ty.revisions().iter().map(move |it| (ty, it)));
        for (ty, it) in revisions.sorted_by_key(|(_, it)| it.basis) {
            let revision = ty.subject_of(it);
            found.bases.extend(it.basis.map(|it| Evidence { revision, basis: it.to_string() }));
        }
        match has_all_traffic {
            true => Self { unbacked_claims: open.into(), ..found },
            false => Self { unjudged_claims: open.into(), ..found },
        }
    }
}

impl fmt::Display for Verification {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A protocol that makes no use of `verified` is not told of it.
        let has_any = self.verified.first().is_some_and(|it| it.level != "no");
        for alike in self.verified.chunk_by(|a, b| a.level == b.level).filter(|_| has_any) {
            let lead = match &*alike[0].level {
                "no" => "not verified,".into(),
                level => format!("verified = {level},"),
            };
            write_some(f, &lead, "layout", alike.iter().map(|it| it.type_name))?;
        }
        for alike in self.bases.chunk_by(|a, b| a.basis == b.basis) {
            let lead = format!("basis = {},", alike[0].basis);
            write_some(f, &lead, "revision", alike.iter().map(|it| &it.revision))?;
        }
        let unjudged = self.unjudged_claims.iter().map(|it| &it.name);
        write_some(f, "not judged without all of the traffic,", "claim", unjudged)?;
        self.unbacked_claims.iter().try_for_each(|it| writeln!(f, "{BAD}error{BAD:#}: {it}"))?;
        if !self.unbacked_claims.is_empty() {
            writeln!(f, "FAILED: add traffic that backs each claim, or claim less")?;
        }
        Ok(())
    }
}
