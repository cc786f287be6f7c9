//! The attributes that make a type a message.

use wire_core::{Address, Direction, Revision};

use crate::import::Claim;
use crate::import::names::word_or_string;

/// What a type says of its address.
pub(super) struct AddressWords {
    /// Words for the type's first attribute.
    pub shared: Vec<String>,
    /// One `revision(…)` for each range.
    pub revisions: Vec<String>,
}

pub(super) fn words(address: Address<'_>) -> AddressWords {
    match address {
        Address::Opcode { opcode, direction: way } => AddressWords {
            shared: vec![format!("opcode = {opcode:#06X}"), direction(way)],
            revisions: Vec::new(),
        },
        Address::Revisions(revisions) => revision_words(revisions),
    }
}

/// Puts one part of a revision into words.
type Aspect = fn(&Revision<'_>) -> String;

/// The parts of a revision that can stand on the type.
const ASPECTS: [Aspect; 3] = [
    |revision| direction(revision.direction),
    |revision| format!("channel = {}", word_or_string(revision.route.channel)),
    |revision| revision.route.delivery.to_string(),
];

/// What all revisions have in common stands once, on the type.
fn revision_words(revisions: &[Revision<'_>]) -> AddressWords {
    let (shared, own): (Vec<_>, Vec<_>) = ASPECTS
        .into_iter()
        .partition(|say| revisions.windows(2).all(|pair| say(&pair[0]) == say(&pair[1])));
    AddressWords {
        shared: shared.iter().filter_map(|say| revisions.first().map(say)).collect(),
        revisions: revisions.iter().map(|revision| line(revision, &own)).collect(),
    }
}

/// One more `revision(…)` for a declared type, unless it goes against what the type states.
pub(in crate::import) fn revision_line(revision: &Revision<'_>, ty: &Claim) -> Option<String> {
    let agreements = [
        ty.direction.map(|stated| stated == revision.direction),
        ty.channel.as_ref().map(|stated| stated == revision.route.channel),
        ty.delivery.map(|stated| stated == revision.route.delivery),
    ];
    let unstated = ASPECTS.into_iter().zip(agreements).filter(|(_, agrees)| agrees.is_none());
    let own: Vec<_> = unstated.map(|(say, _)| say).collect();
    (!agreements.contains(&Some(false))).then(|| line(revision, &own))
}

fn line(revision: &Revision<'_>, own: &[Aspect]) -> String {
    let mut words = vec![
        format!("\"{}\"..\"{}\"", revision.versions.from, revision.versions.until),
        format!("command = {}", revision.command),
    ];
    words.extend(own.iter().map(|say| say(revision)));
    words.extend(
        revision
            .also_on
            .iter()
            .map(|route| format!("also_on({}, {})", word_or_string(route.channel), route.delivery)),
    );
    format!("revision({})", words.join(", "))
}

fn direction(direction: Direction) -> String {
    match direction {
        Direction::ToServer => "to_server",
        Direction::ToClient => "to_client",
        Direction::Both => "to_client, to_server",
    }
    .into()
}
