//! Drafts the layout that a person would declare for a sequence of nodes.

use std::collections::HashMap;

use wire_core::layout::{
    Amount, Arm, Blob, Encoding, Endian, Field, Input, Layout, List, Number, Operation, Optional,
    Prefix, Presence, Reference, Selector, Shape, Store, Text, TextForm, Union, unnamed_arm,
};

use super::node::{self, Node, Sequence, optional_content};
use super::recurring::Recurring;
use super::runs::{self, Run};
use crate::import::names::snake_case;

const BYTE: Node = Node::unsigned(8);
const FLOAT: Node = Node::Field { bits: 32, encoding: Encoding::Float };
const GUID: &[Node] = &[
    Node::unsigned(32),
    Node::unsigned(16),
    Node::unsigned(16),
    BYTE,
    BYTE,
    BYTE,
    BYTE,
    BYTE,
    BYTE,
    BYTE,
    BYTE,
];
const VECTOR: &[Node] = &[FLOAT, FLOAT, FLOAT];

/// A structure that its shape alone gives away.
struct Familiar {
    nodes: &'static [Node],
    name: &'static str,
    doc: &'static str,
    fields: &'static [&'static str],
}

const FAMILIAR: [Familiar; 2] = [
    Familiar {
        nodes: GUID,
        name: "Guid",
        doc: "The four parts of a GUID.",
        fields: &["data1", "data2", "data3", "data4"],
    },
    Familiar { nodes: VECTOR, name: "Vector3", doc: "Three floats.", fields: &["x", "y", "z"] },
];

/// A message's layout.
pub(super) struct Draft<'a> {
    pub layout: &'a Layout<'a>,
    /// The shared structures that it is the first to hold, each after those that it holds itself.
    pub records: Vec<&'a Layout<'a>>,
    /// How many fields it and its own types have.
    pub fields: usize,
}

pub(super) struct Drafter<'a> {
    store: &'a Store,
    recurring: &'a Recurring<'a>,
    records: HashMap<&'a [Node], &'a Layout<'a>>,
    new_records: Vec<&'a Layout<'a>>,
}

/// The message or shared structure that the types inside it are named after.
struct Owner<'a> {
    name: String,
    entries: HashMap<&'a [Node], &'a Layout<'a>>,
    unions: HashMap<&'a [node::Arm], Union<'a>>,
    names_given: HashMap<&'static str, usize>,
    fields: usize,
}

impl Owner<'_> {
    fn new(name: &str) -> Self {
        let (entries, unions, names_given) = Default::default();
        Self { name: name.into(), entries, unions, names_given, fields: 0 }
    }

    /// `Server00AEEntry`, then `Server00AEEntry2`.
    fn next_name(&mut self, kind: &'static str) -> String {
        let given = self.names_given.entry(kind).or_default();
        *given += 1;
        if *given == 1 {
            format!("{}{kind}", self.name)
        } else {
            format!("{}{kind}{given}", self.name)
        }
    }
}

/// What the nodes from some index on are declared as.
#[derive(Clone, Copy)]
enum Piece<'a> {
    Node,
    Record(&'a [Node]),
    Run(Run),
}

impl Piece<'_> {
    fn len(self) -> usize {
        match self {
            Self::Node => 1,
            Self::Record(nodes) => nodes.len(),
            Self::Run(run) => run.len(),
        }
    }
}

/// What a field is to the others of its sequence.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Plain,
    Count,
    Selector,
    Flag,
    /// Several of those at once, which is more than any one thing that it governs can give.
    Mixed,
}

impl Role {
    fn name(self) -> &'static str {
        match self {
            Self::Plain => "unknown",
            Self::Count => "count",
            Self::Selector | Self::Mixed => "kind",
            Self::Flag => "present",
        }
    }
}

impl<'a> Drafter<'a> {
    pub(super) fn new(store: &'a Store, recurring: &'a Recurring<'a>) -> Self {
        Self { store, recurring, records: HashMap::new(), new_records: Vec::new() }
    }

    pub(super) fn message(&mut self, name: &str, doc: &'a str, nodes: &'a [Node]) -> Draft<'a> {
        let mut owner = Owner::new(name);
        let fields = self.fields(nodes, &mut owner, true);
        let layout = self.store.keep(self.layout(name, &fields).doc(doc));
        Draft { layout, records: std::mem::take(&mut self.new_records), fields: owner.fields }
    }

    fn layout(&self, name: &str, fields: &[Field<'a>]) -> Layout<'a> {
        Layout::new(self.store.text(name), self.store.slice(fields))
    }

    /// The longest thing that starts at this node. `whole` allows a structure that is all the nodes.
    fn piece(&self, sequence: &Sequence<'a>, start: usize, whole: bool) -> Piece<'a> {
        let nodes = sequence.nodes;
        let familiar = FAMILIAR.iter().map(|familiar| familiar.nodes).filter(|known| {
            // Where the run of its last node goes on, this is something else.
            nodes[start..].starts_with(known)
                && nodes.get(start + known.len()) != known.last()
                && sequence.is_closed(start..start + known.len())
        });
        let records = self.recurring.at(sequence, start).into_iter().chain(familiar);
        let records = records.filter(|record| whole || record.len() < nodes.len());
        let run = runs::at(sequence, start).map(Piece::Run);
        let pieces = run.into_iter().chain(records.map(Piece::Record));
        pieces.max_by_key(|piece| piece.len()).unwrap_or(Piece::Node)
    }

    fn fields(&mut self, nodes: &'a [Node], owner: &mut Owner<'a>, whole: bool) -> Vec<Field<'a>> {
        let sequence = Sequence::new(nodes);
        let (mut fields, mut roles) = (Vec::new(), Vec::new());
        // Where each governor that is a field of its own went.
        let mut field_of = HashMap::new();
        let mut index = 0;
        while index < nodes.len() {
            let (at, piece) = (index, self.piece(&sequence, index, whole));
            index += piece.len();
            let (mut inputs, mut role) = (&[][..], Role::Plain);
            let shape = match (piece, nodes[at].governor(at)) {
                (Piece::Record(record), _) => Shape::Struct(self.record(record)),
                (Piece::Run(run), _) => self.run(&nodes[at..at + run.period], run.repeats, owner),
                (Piece::Node, None) if prefix(&sequence, at).is_some() => continue,
                (Piece::Node, None) => {
                    role = governing_role(&sequence, at).unwrap_or(role);
                    field_of.insert(at, fields.len());
                    leaf(&nodes[at], self.store)
                }
                (Piece::Node, Some(governor)) => {
                    if let Some(&field) = field_of.get(&governor) {
                        let reference = Reference::Field(field);
                        inputs =
                            self.store.slice(&[Input { reference, operation: Operation::Value }]);
                    }
                    let prefix = prefix(&sequence, governor);
                    self.governed(&nodes[at], &nodes[governor], prefix, owner)
                }
            };
            let derived = !matches!(role, Role::Plain | Role::Mixed);
            fields.push(Field { inputs, derived, ..Field::new("", 0, shape) });
            roles.push(role.name());
        }
        self.name_fields(&mut fields, &roles);
        owner.fields += fields.len();
        fields
    }

    /// Each field is named for its role, and numbered among those that have the same.
    fn name_fields(&self, fields: &mut [Field<'a>], roles: &[&'static str]) {
        let mut totals = HashMap::<&str, usize>::new();
        roles.iter().for_each(|role| *totals.entry(role).or_default() += 1);
        let mut next = HashMap::<&str, usize>::new();
        for (field, &role) in fields.iter_mut().zip(roles) {
            let number = next.entry(role).or_default();
            let is_alone = role != Role::Plain.name() && totals[role] == 1;
            field.name = if is_alone { role } else { self.store.text(&format!("{role}{number}")) };
            *number += 1;
        }
    }

    fn record(&mut self, nodes: &'a [Node]) -> &'a Layout<'a> {
        if let Some(known) = self.records.get(nodes) {
            return known;
        }
        let familiar = FAMILIAR.iter().find(|familiar| familiar.nodes == nodes);
        let name = familiar.map(|familiar| familiar.name).or(self.recurring.name(nodes));
        let name = name.unwrap_or("Record");
        let mut fields = self.fields(nodes, &mut Owner::new(name), false);
        for (field, name) in fields.iter_mut().zip(familiar.map_or(&[][..], |known| known.fields)) {
            field.name = name;
        }
        let doc = familiar.map_or("", |familiar| familiar.doc);
        let layout = self.store.keep(self.layout(name, &fields).doc(doc));
        self.records.insert(nodes, layout);
        self.new_records.push(layout);
        layout
    }

    fn run(&mut self, group: &'a [Node], repeats: usize, owner: &mut Owner<'a>) -> Shape<'a> {
        let count = Amount::Literal(repeats);
        if group == [BYTE] {
            return Shape::Bytes(count);
        }
        let item = self.element(group, owner);
        Shape::List(self.store.keep(List { count, item, bit_array: false }))
    }

    /// The shape of an element: its only field's, or else a struct.
    fn element(&mut self, nodes: &'a [Node], owner: &mut Owner<'a>) -> Shape<'a> {
        if self.recurring.name(nodes).is_some() {
            return Shape::Struct(self.record(nodes));
        }
        if let Some(known) = owner.entries.get(nodes) {
            return Shape::Struct(known);
        }
        let fields = self.fields(nodes, owner, true);
        match fields[..] {
            [only] if !matches!(only.shape, Shape::Optional(_)) => only.shape,
            _ => {
                let layout = self.store.keep(self.layout(&owner.next_name("Entry"), &fields));
                owner.entries.insert(nodes, layout);
                Shape::Struct(layout)
            }
        }
    }

    fn governed(
        &mut self,
        node: &'a Node,
        governor: &Node,
        prefix: Option<Prefix>,
        owner: &mut Owner<'a>,
    ) -> Shape<'a> {
        let (presence, count, selector) = match prefix {
            Some(flag) => (
                Presence::Prefix { flag, present: 1 },
                Amount::Prefix(flag),
                Selector::Prefix(flag),
            ),
            None => (Presence::Input(0), Amount::Input(0), Selector::Input(0)),
        };
        match (governor.number().and_then(|number| optional_content(number, node)), node) {
            (Some(content), _) => {
                let shape = self.element(content, owner);
                Shape::Optional(self.store.keep(Optional { presence, shape }))
            }
            (None, Node::Array { element, .. }) => {
                let item = self.element(element, owner);
                Shape::List(self.store.keep(List { count, item, bit_array: false }))
            }
            (None, Node::Union { arms, .. }) => {
                let union = self.union(arms, owner);
                Shape::Union(self.store.keep(Union { selector, ..union }))
            }
            (None, _) => leaf(node, self.store),
        }
    }

    fn union(&mut self, arms: &'a [node::Arm], owner: &mut Owner<'a>) -> Union<'a> {
        if let Some(known) = owner.unions.get(arms) {
            return *known;
        }
        let name = self.store.text(&owner.next_name("Choice"));
        let drafted = arms.iter().map(|arm| {
            let name = unnamed_arm(arm.case);
            let mut fields = self.fields(&arm.nodes, owner, true);
            if let [only] = &mut fields[..] {
                only.name = self.store.text(&snake_case(&name));
            }
            let layout = self.store.keep(self.layout(&name, &fields));
            Arm { cases: self.store.slice(&[arm.case]), layout }
        });
        let drafted: Vec<_> = drafted.collect();
        let union = Union { name, selector: Selector::Input(0), arms: self.store.slice(&drafted) };
        owner.unions.insert(arms, union);
        union
    }
}

/// The field at this index as a prefix, where all that it governs is the next node.
fn prefix(sequence: &Sequence<'_>, index: usize) -> Option<Prefix> {
    let number = sequence.nodes[index].number()?;
    let signed = number.encoding == Encoding::Signed;
    let is_prefix = sequence.governed[index] == [index + 1];
    is_prefix.then_some(Prefix { bits: number.bits, signed, endian: Endian::Little })
}

/// What the field at this index is to those that it governs, if there are any.
fn governing_role(sequence: &Sequence<'_>, index: usize) -> Option<Role> {
    let number = sequence.nodes[index].number()?;
    let mut roles =
        sequence.governed[index].iter().map(|&governed| match &sequence.nodes[governed] {
            node if optional_content(number, node).is_some() => Role::Flag,
            Node::Union { .. } => Role::Selector,
            _ => Role::Count,
        });
    let first = roles.next()?;
    Some(if roles.all(|role| role == first) { first } else { Role::Mixed })
}

fn leaf<'a>(node: &Node, store: &'a Store) -> Shape<'a> {
    let text = |form| Shape::Text(Text { form, raw: false });
    match *node {
        Node::Field { bits, encoding } => Shape::Number(Number::new(encoding, bits)),
        Node::Wide => text(TextForm::Wide),
        Node::Narrow => text(TextForm::Narrow),
        Node::WideTerminated => text(TextForm::WideTerminated),
        Node::Blob { length_bits: bits, aligned, counts_itself } => {
            let length = Prefix { bits, signed: false, endian: Endian::Little };
            Shape::Blob(Blob { length, aligned, counts_itself })
        }
        Node::Rest { item_bits: 8 } => Shape::Bytes(Amount::Remaining),
        Node::Rest { item_bits } => {
            let item = Shape::Number(Number::new(Encoding::Unsigned, item_bits));
            Shape::List(store.keep(List { count: Amount::Remaining, item, bit_array: false }))
        }
        Node::Array { .. } | Node::Union { .. } => unreachable!("these have a governor"),
    }
}
