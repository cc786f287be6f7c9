//! Which keys of its object each field of a record has.

use std::{cell::OnceCell, collections::HashSet, rc::Rc};

use serde_json::{Map, Value as Json};
use wire_core::layout::{Field, camel_case};
use wire_core::normal::{Amount, Kind, Node, NodeId};
use wire_core::{Layout, interpreter::Interpreter};

/// A JSON object.
pub type Object = Map<String, Json>;

/// What stands for the value of a secret field.
pub const SECRET: &str = "<secret>";
/// The key of a union's selector, where it has no better name.
pub(super) const CASE: &str = "case";
/// The key of the arm's fields, in a union that is an object.
pub(super) const FIELDS: &str = "fields";

/// The key of those fields of a header whose own keys its body has.
const HEADER: &str = "header";

/// The keys that lead from an object to something in it.
type KeyPath = Vec<String>;

/// How unions are spelt as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JsonForm {
    /// For protocols with one version. A union is `{"case": 2, "fields": {…}}`.
    Opcode,
    /// For protocols with a schema, where a choice is a run of optional fields. A union dissolves
    /// into its holder: its arm's fields, and `null` for those of the other arms. A selector that
    /// has no field of its own takes the union's name.
    ///
    /// Where that would lose something, a union is as by opcode: as a list's item, or where its
    /// fields' names are taken.
    Versioned,
}

/// A layout with the keys of its records, each of which is worked out when it is first met.
pub struct JsonLayout<'a> {
    pub(super) form: JsonForm,
    /// It has no cipher.
    pub(crate) interpreter: Rc<Interpreter<'a>>,
    records: Vec<OnceCell<KeyedRecord>>,
}

pub(super) struct KeyedRecord {
    pub members: Vec<KeyedField>,
    /// No field spreads, is in a group, or has the key of another.
    pub is_plain: bool,
}

/// A field, and the keys that it has.
pub(super) struct KeyedField {
    pub id: NodeId,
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
    Dissolved { has_prefix: bool },
}

impl<'a> JsonLayout<'a> {
    pub fn new(layout: &'a Layout<'a>, form: JsonForm) -> Self {
        let interpreter = Rc::new(Interpreter::new(layout));
        let nodes = interpreter.root().into_iter().flat_map(Node::walk);
        Self { form, records: nodes.map(|_| OnceCell::new()).collect(), interpreter }
    }

    /// A header whose fields share an object with this body's. Any whose key the body has are in a
    /// group of their own.
    pub(crate) fn of_header(layout: &'a Layout<'a>, body: &Self) -> Self {
        let mut header = Self::new(layout, body.form);
        let (Ok(root), Ok(body_root)) = (header.interpreter.root(), body.interpreter.root()) else {
            return header;
        };
        let mut members = header.keyed_fields(root);
        let taken = HashSet::<_>::from_iter(
            body.members(body_root).iter().flat_map(KeyedField::outer_keys),
        );
        let mut group = String::from(HEADER);
        while taken.contains(&group)
            || members.iter().flat_map(KeyedField::outer_keys).any(|it| *it == group)
        {
            group.push('_');
        }
        for member in &mut members {
            if member.outer_keys().any(|key| taken.contains(key)) {
                member.group.insert(0, group.clone());
            }
        }
        header.records[root.id().index()] = KeyedRecord::new(members).into();
        header
    }

    pub(super) fn members(&self, record: Node<'_>) -> &[KeyedField] {
        &self.record(record).members
    }

    pub(super) fn record(&self, record: Node<'_>) -> &KeyedRecord {
        let record = record.definition();
        self.records[record.id().index()]
            .get_or_init(|| KeyedRecord::new(self.keyed_fields(record)))
    }

    fn keyed_fields(&self, record: Node<'_>) -> Vec<KeyedField> {
        keep_apart(record.fields().map(|(field, node)| self.member(record, field, node)).collect())
    }

    /// Every key that a record can fill.
    pub(super) fn paths(&self, record: Node<'_>) -> impl Iterator<Item = KeyPath> {
        self.members(record).iter().flat_map(KeyedField::paths)
    }

    fn member(&self, record: Node<'_>, field: &Field<'_>, node: Node<'_>) -> KeyedField {
        let key = match record.own_union().filter(|_| self.form == JsonForm::Versioned) {
            // The union has no name, so its selector takes that of the field which holds the enum.
            Some(_) => record.field().map_or(CASE.into(), Field::wire_name),
            None => field.wire_name(),
        };
        let (spread, content) = (self.spread(field, node), node.content());
        let fills = match spread {
            Spread::Nowhere => Vec::new(),
            Spread::Key => vec![vec![key.clone()]],
            Spread::Flattened => self.paths(content).collect(),
            Spread::Dissolved { has_prefix } => {
                let of_arms = content.children().flat_map(|arm| self.paths(arm));
                has_prefix.then(|| vec![key.clone()]).into_iter().chain(of_arms).collect()
            }
        };
        let group = field.group.iter().map(|label| camel_case(label)).collect();
        KeyedField { id: node.id(), group, key, spread, fills }
    }

    fn spread(&self, field: &Field<'_>, node: Node<'_>) -> Spread {
        let (content, dissolves) = (node.content(), self.form == JsonForm::Versioned);
        let has_prefix = |node: Node<'_>| node.kind().amount().and_then(Amount::prefix).is_some();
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
            Kind::Record(_) if field.flatten || dissolves && is_union => Spread::Flattened,
            Kind::Choice(_) if dissolves => Spread::Dissolved { has_prefix: has_prefix(content) },
            Kind::Int(_) | Kind::Leaf(_) | Kind::Record(_) => Spread::Key,
            Kind::Repeat(_) | Kind::Choice(_) | Kind::Layer(_) => Spread::Key,
        }
    }
}

/// Gives one key to each field that would spread over a key which is taken.
fn keep_apart(mut members: Vec<KeyedField>) -> Vec<KeyedField> {
    let plain = members.iter().filter(|member| member.spread == Spread::Key);
    let mut taken: HashSet<_> = plain.flat_map(KeyedField::paths).collect();
    for member in members.iter_mut().filter(|member| member.spread != Spread::Key) {
        let own = vec![member.key.clone()];
        let selector_clashes = member.has_selector_key() && member.fills[1..].contains(&own);
        if selector_clashes || member.paths().any(|path| taken.contains(&path)) {
            (member.spread, member.fills) = (Spread::Key, vec![own]);
        }
        taken.extend(member.paths());
    }
    members
}

impl KeyedRecord {
    fn new(members: Vec<KeyedField>) -> Self {
        let mut keys = HashSet::new();
        let mut keyed = members.iter().filter(|it| it.spread != Spread::Nowhere);
        let is_plain = members.iter().all(|it| it.group.is_empty())
            && keyed.all(|it| it.spread == Spread::Key && keys.insert(&it.key));
        Self { members, is_plain }
    }
}

impl KeyedField {
    /// Every key that it can fill, from its record's object.
    pub fn paths(&self) -> impl Iterator<Item = KeyPath> {
        self.fills.iter().map(|path| [&self.group[..], path].concat())
    }

    /// The keys of its group that it can fill. They are `null` where it does not.
    pub fn own_keys(&self) -> impl Iterator<Item = &String> {
        self.fills.iter().filter_map(|path| path.first())
    }

    /// The keys of its record's own object that it is at, or under.
    fn outer_keys(&self) -> impl Iterator<Item = &String> {
        self.group.first().into_iter().chain(self.own_keys().filter(|_| self.group.is_empty()))
    }

    pub fn has_selector_key(&self) -> bool {
        self.spread == Spread::Dissolved { has_prefix: true }
    }
}

/// The outermost option around a node's content, if there is one.
pub(super) fn option(node: Node<'_>) -> Option<Node<'_>> {
    let content = node.content();
    node.unwrapped().take_while(|wrapper| *wrapper != content).find(|wrapper| wrapper.is_option())
}
