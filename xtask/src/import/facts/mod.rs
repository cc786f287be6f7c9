//! Declares the messages of a facts table.
//!
//! Each side becomes a sequence of [`Node`](node::Node)s, from its tree or else from its summary.
//! What recurs across the table is found next, and then each sequence is drafted as a layout.

mod draft;
mod node;
mod recurring;
mod runs;
mod summary;

use std::collections::HashSet;
use std::path::Path;

use wire_core::layout::Store;
use wire_core::{Address, Direction};
use wire_facts::{Kind, Side, Table};

use self::draft::Drafter;
use self::node::Node;
use self::recurring::Recurring;
use super::{Error, Imported, Module, ModuleTree};

/// A file is closed once it has about this many fields and messages, which makes some 300 lines.
const FIELDS_IN_A_FILE: usize = 140;

/// One or both sides of a row, which one type will declare.
struct Message {
    opcode: u16,
    direction: Direction,
    nodes: Vec<Node>,
    /// What whoever keeps the declaration should know.
    doc: &'static str,
}

impl Message {
    fn of(side: &Side) -> Result<Self, &'static str> {
        let (nodes, doc) = match &side.tree {
            Some(_) => (node::of_tree(side)?, ""),
            None if side.kind == Kind::Unknown => {
                (vec![Node::Rest { item_bits: 8 }], "The table has no layout for this message.")
            }
            None if side.kind == Kind::Fixed && side.widths.is_some() => {
                (summary::nodes(side)?, "")
            }
            None => (
                summary::nodes(side)?,
                "The table only sums this message up. Its fields agree with that summary, but where\n\
                 they start and end is a guess: confirm it against real payloads.",
            ),
        };
        node::declarable(&nodes)?;
        Ok(Self { opcode: side.op, direction: side.dir, nodes, doc })
    }

    fn name(&self) -> String {
        let sender = match self.direction {
            Direction::ToServer => "Client",
            Direction::ToClient => "Server",
            Direction::Both => "Message",
        };
        format!("{sender}{:04X}", self.opcode)
    }
}

/// Adds to the folder `out` a declaration for each side of the table in `file` that has none there.
///
/// A side that no declaration can match is left out, and the result says why.
pub fn facts(file: &Path, out: &Path) -> Result<Imported, Error> {
    let table = Table::load(file)?;
    let mut tree = ModuleTree::open(out)?;
    let declared = declared_sides(&tree);

    let (mut old, mut new, mut left_out) = (Vec::new(), Vec::new(), Vec::new());
    for side in table.sides() {
        match (Message::of(side), declared.contains(&(side.op, side.dir))) {
            (Ok(message), true) => push_or_merge(&mut old, message),
            (Ok(message), false) => push_or_merge(&mut new, message),
            (Err(_), true) => {}
            (Err(cause), false) => left_out.push(format!("{:#06X} {}: {cause}", side.op, side.dir)),
        }
    }

    // What is declared already counts too, so that a structure keeps its name from run to run.
    let recurring = Recurring::find(old.iter().chain(&new).map(|m| (m.opcode, &m.nodes[..])));
    let store = Store::new();
    let mut drafter = Drafter::new(&store, &recurring);
    let shared = Module::new("shared", "Structures that several messages hold.");
    let (mut file, mut fields) = (None, 0);
    for message in &new {
        let name = message.name();
        let draft = drafter.message(&name, message.doc, &message.nodes);
        for record in draft.records {
            tree.declare(&shared, record)?;
        }
        let module = file.get_or_insert_with(|| {
            let doc = format!("Messages from opcode {:#06X} on.", message.opcode);
            Module::new(&format!("from_{:04x}", message.opcode), &doc)
        });
        let address = Address::Opcode { opcode: message.opcode, direction: message.direction };
        tree.declare_message(module, draft.layout, &name, address)?;
        fields += draft.fields + 2;
        if fields >= FIELDS_IN_A_FILE {
            (file, fields) = (None, 0);
        }
    }
    Ok(Imported { left_out, ..tree.write()? })
}

fn declared_sides(tree: &ModuleTree) -> HashSet<(u16, Direction)> {
    let claimed = tree.claims().iter().filter_map(|claim| claim.opcode.zip(claim.direction));
    claimed.flat_map(|(opcode, direction)| direction.ways().map(move |way| (opcode, way))).collect()
}

/// Two sides of a row that are alike are one message.
fn push_or_merge(messages: &mut Vec<Message>, message: Message) {
    match messages.last_mut() {
        Some(last) if last.opcode == message.opcode && last.nodes == message.nodes => {
            last.direction = Direction::Both;
        }
        _ => messages.push(message),
    }
}
