//! `check --json`: the findings of all protocols as one object.

use serde::Serialize;
use serde_json::{Value as Json, json};
use wire_conformance::{schema::broken_rule, vectors::VectorReport};

use crate::findings::Findings;

/// An item of a list, with the protocol that it is about.
#[derive(Serialize)]
struct Listed<T> {
    #[serde(flatten)]
    item: T,
    protocol: &'static str,
}

/// Its keys are those of the manual's table. `unknown` are the names in `wire.toml` that the binary lacks.
pub(super) fn object(all: &[Findings], unknown: &[String]) -> Json {
    let sum = |count: fn(&Findings) -> usize| all.iter().map(count).sum::<usize>();
    let vectors = |count: fn(&VectorReport) -> usize| {
        all.iter().flat_map(|it| &it.vectors).map(count).sum::<usize>()
    };
    let disagreements = list(all, |it| {
        let broken = it.broken_rules.iter().map(broken_rule);
        it.report.disagreements.iter().map(|it| json!(it)).chain(broken)
    });
    let wrong_tables =
        list(all, |it| it.wrong_table.iter().map(|table| json!({"text": table.to_string()})));
    let traffic_not_read = list(all, |it| {
        it.coverage.traffic_not_read.iter().map(|file| json!({"file": file.to_string_lossy()}))
    });
    json!({
        "passed": all.iter().all(Findings::passed),
        "protocols": Vec::from_iter(all.iter().filter(|it| it.has_source).map(|it| it.protocol)),
        "unknown_protocols": unknown,
        "agree": sum(|it| it.report.agree),
        "undeclared": sum(|it| it.report.undeclared.len()),
        "disagreements": disagreements,
        "stale_pins": list(all, |it| &it.report.stale_pins),
        "undeclared_list": list(all, |it| &it.report.undeclared),
        "not_comparable": list(all, |it| &it.report.not_comparable),
        "without_framing": list(all, |it| &it.report.without_framing),
        "without_arm": list(all, |it| &it.report.without_arm),
        "passed_vectors": vectors(|run| run.passes),
        "undeclared_vectors": vectors(|run| run.undeclared),
        "failed_vectors": list(all, |it| it.vectors.iter().flat_map(|run| &run.failures)),
        "vectors_not_run": list(all, |it| it.vectors.iter().flat_map(|run| &run.not_run)),
        "wrong_tables": wrong_tables,
        "traffic": list(all, |it| &it.traffic.tallies),
        "exercised": list(all, |it| &it.traffic.exercised),
        "absent_references": list(all, |it| &it.coverage.absent_references),
        "uncovered": list(all, |it| &it.coverage.uncovered),
        "without_vector": list(all, |it| &it.coverage.without_vector),
        "without_tree": list(all, |it| &it.coverage.without_tree),
        "traffic_not_read": traffic_not_read,
        "verified": list(all, |it| &it.verification.verified),
        "bases": list(all, |it| &it.verification.bases),
        "unbacked_claims": list(all, |it| &it.verification.unbacked_claims),
        "unjudged_claims": list(all, |it| &it.verification.unjudged_claims),
    })
}

/// Some items of each protocol, as one list.
fn list<'f, I: IntoIterator>(
    all: &'f [Findings],
    items: impl Fn(&'f Findings) -> I,
) -> Vec<Listed<I::Item>> {
    let listed =
        |it: &'f Findings| items(it).into_iter().map(|item| Listed { item, protocol: it.protocol });
    all.iter().flat_map(listed).collect()
}
