//! The attribute words that make a type a message.

use wire_core::{Address, Direction, Revision, Route};

use crate::import::folder::{Claim, Spelling};
use crate::import::names::word_or_string;
use crate::view::attribute::{flag, joined};

/// The words of a type's first attribute, and a `revision(…)` for each of the others.
pub(super) fn words(address: Address<'_>, spelling: Spelling) -> (String, Vec<String>) {
    let revisions = match address {
        Address::Opcode { opcode, direction } => {
            return (format!("opcode = {opcode:#06X}, {}", ways(direction)), Vec::new());
        }
        Address::Revisions(revisions) => revisions,
    };
    // What all revisions have in common stands once, on the type.
    let mut common = routing(&revisions[0], spelling);
    common.retain(|word| revisions.iter().all(|it| routing(it, spelling).contains(word)));
    (common.join(", "), revisions.iter().map(|it| revision(it, &common, spelling)).collect())
}

/// One more `revision(…)` for a declared type, unless it goes against what the type states.
pub(in crate::import) fn revision_for(
    ty: &Claim,
    new: &Revision<'_>,
    spelling: Spelling,
) -> Option<String> {
    let stated = Vec::from_iter(ty.direction.map(ways).into_iter().chain(ty.route.clone()));
    let own = routing(new, spelling);
    stated.iter().all(|word| own.contains(word)).then(|| revision(new, &stated, spelling))
}

/// A `revision(…)`, without the words that are on its type.
fn revision(it: &Revision<'_>, on_type: &[String], spelling: Spelling) -> String {
    let [from, until] = [it.versions.from, it.versions.until].map(|end| spelling.version(end));
    let until = flag(!it.versions.is_open(), format!("{until:?}"));
    let mut words = vec![format!("{from:?}..{until}, command = {}", it.command)];
    words.extend(routing(it, spelling).into_iter().filter(|word| !on_type.contains(word)));
    for Route { channel, delivery } in it.also_on {
        words.push(format!("also_on({}, {delivery})", word_or_string(channel)));
    }
    format!("revision({})", joined(words))
}

/// The words for a revision's direction and route.
fn routing(it: &Revision<'_>, spelling: Spelling) -> Vec<String> {
    let (way, name) = (ways(it.direction), word_or_string(it.route.channel));
    match spelling {
        Spelling::Channels => vec![way, format!("channel = {name}"), it.route.delivery.to_string()],
        Spelling::States => vec![way, format!("state = {name}")],
    }
}

fn ways(direction: Direction) -> String {
    match direction {
        Direction::ToServer => "to_server".into(),
        Direction::ToClient => "to_client".into(),
        Direction::Both => "to_client, to_server".into(),
    }
}
