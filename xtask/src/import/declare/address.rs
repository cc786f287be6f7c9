//! The attribute words that make a type a message.

use wire_core::{Address, Direction, Revision, Route};

use crate::import::dialect::Dialect;
use crate::import::folder::Declared;
use crate::import::names::word_or_string;
use crate::view::attribute::{flag, joined};

/// The words of a type's first attribute, and a `revision(…)` for each of the others.
pub(super) fn words(address: Address<'_>, dialect: Dialect) -> (String, Vec<String>) {
    let revisions = match address {
        Address::Opcode { opcode, direction } => {
            return (format!("opcode = {opcode:#06X}, {}", ways(direction)), Vec::new());
        }
        Address::Revisions(revisions) => revisions,
    };
    // What all revisions have in common stands once, on the type.
    let mut common = routing(&revisions[0], dialect);
    common.retain(|word| revisions.iter().all(|it| routing(it, dialect).contains(word)));
    (common.join(", "), revisions.iter().map(|it| revision(it, &common, dialect)).collect())
}

/// One more `revision(…)` for a declared type, unless it goes against what the type states.
pub(in crate::import) fn revision_for(
    ty: &Declared,
    new: &Revision<'_>,
    dialect: Dialect,
) -> Option<String> {
    let stated = Vec::from_iter(ty.direction.map(ways).into_iter().chain(ty.route.clone()));
    let own = routing(new, dialect);
    stated.iter().all(|word| own.contains(word)).then(|| revision(new, &stated, dialect))
}

/// A `revision(…)`, without the words that are on its type.
fn revision(it: &Revision<'_>, on_type: &[String], dialect: Dialect) -> String {
    let [from, until] = [it.versions.from, it.versions.until].map(|end| dialect.version(end));
    let until = flag(!it.versions.is_open(), format!("{until:?}"));
    let mut words = vec![format!("{from:?}..{until}, command = {}", it.command)];
    words.extend(routing(it, dialect).into_iter().filter(|word| !on_type.contains(word)));
    for Route { channel, delivery } in it.also_on {
        words.push(format!("also_on({}, {delivery})", word_or_string(channel)));
    }
    format!("revision({})", joined(words))
}

/// The words for a revision's direction and route.
fn routing(it: &Revision<'_>, dialect: Dialect) -> Vec<String> {
    let (way, name) = (ways(it.direction), word_or_string(it.route.channel));
    match dialect.has_states {
        true => vec![way, format!("state = {name}")],
        false => vec![way, format!("channel = {name}"), it.route.delivery.to_string()],
    }
}

fn ways(direction: Direction) -> String {
    match direction {
        Direction::ToServer => "to_server".into(),
        Direction::ToClient => "to_client".into(),
        Direction::Both => "to_client, to_server".into(),
    }
}
