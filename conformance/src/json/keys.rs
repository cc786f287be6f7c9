//! Which keys of its object each field of a record has.

use std::{cell::OnceCell, collections::HashSet};

use serde_json::{Map, Value as Json};
use wire_core::layout::{Field, camel_case};
use wire_core::normal::{Amount, Kind, Node};

/// A JSON object.
pub type Object = Map<String, Json>;

/// What stands for the value of a secret field.
pub const SECRET: &str = "<secret>";
/// The key of a union's selector, where it has no better name.
pub(super) const CASE: &str = "case";
/// The key of the arm's fields, in a union that is an object.
pub(super) const FIELDS: &str = "fields";

/// The keys that lead from an object to something in it.
type KeyPath = Vec<String>;

/// How a union is spelt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unions {
    /// As an object with [`CASE`] and [`FIELDS`].
    Tagged,
    /// As keys of its holder, where that loses nothing.
    Dissolved,
}

/// The members of each record of one form. Those of a record are worked out when it is first met.
pub(super) struct Keys<'a> {
    pub unions: Unions,
    records: Vec<OnceCell<Vec<KeyedField<'a>>>>,
}

/// A field, and the keys that it has.
pub(super) struct KeyedField<'a> {
    pub node: Node<'a>,
    pub field: &'a Field<'a>,
    /// The nested object that its keys are in.
    pub group: KeyPath,
    pub key: String,
    pub spread: Spread,
    /// Every key that it can fill, from that nested object.
    fills: Vec<KeyPath>,
}

/// How a field spreads over the keys of its holder.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spread {
    /// Padding and magic bytes have no key.
    Nowhere,
    /// It has one key.
    Key,
    /// The struct's fields are its holder's.
    Flattened,
    /// The arm's fields are its holder's. A selector that is a prefix takes the field's key.
    Dissolved,
}

impl<'a> Keys<'a> {
    pub fn new(root: Node<'a>, unions: Unions) -> Self {
        Self { unions, records: root.walk().map(|_| OnceCell::new()).collect() }
    }

    pub fn members(&self, record: Node<'a>) -> &[KeyedField<'a>] {
        let record = record.definition();
        self.records[record.id().index()].get_or_init(|| {
            let members = record.fields().map(|(field, node)| self.member(record, field, node));
            let mut members: Vec<_> = members.collect();
            keep_apart(&mut members);
            members
        })
    }

    /// Every key that a record can fill.
    pub fn of_record(&self, record: Node<'a>) -> impl Iterator<Item = KeyPath> {
        self.members(record).iter().flat_map(KeyedField::paths)
    }

    fn member(&self, record: Node<'a>, field: &'a Field<'a>, node: Node<'a>) -> KeyedField<'a> {
        let key = match record.own_union().filter(|_| self.unions == Unions::Dissolved) {
            // The union has no name, so its selector takes that of the field which holds the enum.
            Some(_) => record.field().map_or(CASE.into(), Field::wire_name),
            None => field.wire_name(),
        };
        let (spread, content) = (self.spread(field, node), node.content());
        let group = field.group.iter().map(|label| camel_case(label)).collect();
        let mut member = KeyedField { node, field, group, key, spread, fills: Vec::new() };
        if spread == Spread::Key || member.has_selector_key() {
            member.fills.push(vec![member.key.clone()]);
        }
        match spread {
            Spread::Nowhere | Spread::Key => {}
            Spread::Flattened => member.fills.extend(self.of_record(content)),
            Spread::Dissolved => {
                member.fills.extend(content.children().flat_map(|arm| self.of_record(arm)));
            }
        }
        member
    }

    fn spread(&self, field: &Field<'_>, node: Node<'_>) -> Spread {
        let (content, dissolves) = (node.content(), self.unions == Unions::Dissolved);
        // A flag that is a prefix has no key, and the keys of what it governs cannot always stand for
        // it. A secret needs one key to be hidden under.
        let needs_key = field.secret || option(node).is_some_and(has_prefix);
        // A type that holds itself would spread over its own keys.
        let recurs = |node: Node<'_>| node.definition() != node;
        let is_union = matches!(content.own_union().unwrap_or(content).kind(), Kind::Choice(_));
        match content.kind() {
            Kind::Leaf(leaf) if leaf.is_filler() && content == node => Spread::Nowhere,
            _ if needs_key || recurs(content) || is_union && content.walk().any(recurs) => {
                Spread::Key
            }
            Kind::Record(_) if field.flatten || dissolves && content.own_union().is_some() => {
                Spread::Flattened
            }
            Kind::Choice(_) if dissolves => Spread::Dissolved,
            Kind::Int(_) | Kind::Leaf(_) | Kind::Record(_) => Spread::Key,
            Kind::Repeat(_) | Kind::Choice(_) | Kind::Layer(_) => Spread::Key,
        }
    }
}

/// Gives one key to each field that would spread over a key which is taken.
fn keep_apart(members: &mut [KeyedField<'_>]) {
    let (plain, spreading): (Vec<_>, Vec<_>) =
        members.iter_mut().partition(|member| member.spread == Spread::Key);
    if spreading.is_empty() {
        return;
    }
    let mut taken: HashSet<_> = plain.iter().flat_map(|member| member.paths()).collect();
    for member in spreading {
        let own = vec![member.key.clone()];
        let selector_clashes = member.has_selector_key() && member.fills[1..].contains(&own);
        if selector_clashes || member.paths().any(|path| taken.contains(&path)) {
            (member.spread, member.fills) = (Spread::Key, vec![own]);
        }
        taken.extend(member.paths());
    }
}

impl KeyedField<'_> {
    /// Every key that it can fill, from its record's object.
    pub fn paths(&self) -> impl Iterator<Item = KeyPath> {
        self.fills.iter().map(|path| [&self.group[..], path].concat())
    }

    /// The keys of its group that it can fill. They are `null` where it does not.
    pub fn own_keys(&self) -> impl Iterator<Item = &String> + Clone {
        self.fills.iter().filter_map(|path| path.first())
    }

    pub fn has_selector_key(&self) -> bool {
        self.spread == Spread::Dissolved && has_prefix(self.node.content())
    }
}

/// The outermost option around a node's content, if there is one.
pub(super) fn option(node: Node<'_>) -> Option<Node<'_>> {
    let content = node.content();
    node.unwrapped().take_while(|wrapper| *wrapper != content).find(|wrapper| wrapper.is_option())
}

fn has_prefix(node: Node<'_>) -> bool {
    node.kind().amount().and_then(Amount::prefix).is_some()
}
