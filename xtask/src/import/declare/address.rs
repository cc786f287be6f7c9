//! The attribute words that make a type a message.

use wire_core::{Address, Delivery, Direction, Revision};

use crate::import::folder::{Claim, Spelling};
use crate::import::names::word_or_string;
use crate::view::attribute::joined;

/// The words of a type's first attribute, and a `revision(…)` for each of the others.
pub(super) fn words(address: Address<'_>, spelling: Spelling) -> (String, Vec<String>) {
    match address {
        Address::Opcode { opcode, direction } => {
            (format!("opcode = {opcode:#06X}, {}", ways(direction)), Vec::new())
        }
        Address::Revisions(revisions) => {
            // What all revisions have in common stands once, on the type.
            let common = revisions
                .iter()
                .map(|it| routing_of(it, spelling))
                .reduce(|all, own| all.into_iter().filter(|word| own.contains(word)).collect());
            let common = common.unwrap_or_default();
            (
                common.join(", "),
                revisions.iter().map(|it| revision(it, &common, spelling)).collect(),
            )
        }
    }
}

/// One more `revision(…)` for a declared type, unless it goes against what the type states.
pub(in crate::import) fn revision_for(
    ty: &Claim,
    new: &Revision<'_>,
    spelling: Spelling,
) -> Option<String> {
    let stated = routing(ty.direction, ty.channel.as_deref(), ty.delivery, spelling);
    let own = routing_of(new, spelling);
    stated.iter().all(|word| own.contains(word)).then(|| revision(new, &stated, spelling))
}

/// A `revision(…)`, without the words that are on its type.
fn revision(it: &Revision<'_>, on_type: &[String], spelling: Spelling) -> String {
    let [from, until] = [it.versions.from, it.versions.until].map(|end| spelling.version(end));
    let until = if it.versions.is_open() { String::new() } else { format!("{until:?}") };
    let own = routing_of(it, spelling).into_iter().filter(|word| !on_type.contains(word));
    let also_on = it.also_on.iter();
    let also_on =
        also_on.map(|it| format!("also_on({}, {})", word_or_string(it.channel), it.delivery));
    let first = format!("{from:?}..{until}, command = {}", it.command);
    format!("revision({})", joined([first].into_iter().chain(own).chain(also_on)))
}

fn routing_of(it: &Revision<'_>, spelling: Spelling) -> Vec<String> {
    routing(Some(it.direction), Some(it.route.channel), Some(it.route.delivery), spelling)
}

/// A word for each of these that is given. A state has no delivery.
fn routing(
    direction: Option<Direction>,
    channel: Option<&str>,
    delivery: Option<Delivery>,
    spelling: Spelling,
) -> Vec<String> {
    let (key, delivery) = match spelling {
        Spelling::Channels => ("channel", delivery.map(|it| it.to_string())),
        Spelling::States => ("state", None),
    };
    let channel = channel.map(|name| format!("{key} = {}", word_or_string(name)));
    [direction.map(|it| ways(it).into()), channel, delivery].into_iter().flatten().collect()
}

fn ways(direction: Direction) -> &'static str {
    match direction {
        Direction::ToServer => "to_server",
        Direction::ToClient => "to_client",
        Direction::Both => "to_client, to_server",
    }
}
