//! Imports a facts table: a type for each side of a row, or one for both where they are alike.

mod guess;
mod sequence;
mod structures;

use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use wire_core::layout::Store;
use wire_core::normal::NormalForm;
use wire_core::{Address, Direction};
use wire_facts::{Side, SideKind, Table};

use self::sequence::NodeRun;
use self::structures::Structures;
use super::declare::{Printer, obstacle};
use super::dialect::Dialect;
use super::folder::{Folder, TypeInfo};

const DIALECT: Dialect = Dialect { has_names: false, has_unions: true, has_states: false };

const UNKNOWN: &str = "The table has no layout for this message.";
const GUESSED: &str = "The table only sums this message up. Its fields agree with that summary, but where\n\
                       they start and end is a guess: confirm it against real payloads.";

/// One or both sides of a row.
struct SideForm<'s> {
    opcode: u16,
    direction: Direction,
    form: NormalForm<'s>,
    doc: &'static str,
    /// The folder does not declare it yet.
    is_new: bool,
}

/// Adds to the folder `out` a declaration for each side of the table in `file` that has none there.
pub(crate) fn import(file: &Path, out: &Path) -> Result<String> {
    let (table, store) = (Table::load(file)?, Store::new());
    let mut folder = Folder::open(out, DIALECT)?;
    let declared = folder.opcodes()?;

    let mut declarations: Vec<SideForm<'_>> = Vec::new();
    for side in table.sides() {
        let is_new = !declared.contains(&(side.op.into(), side.dir));
        match SideForm::of(side, is_new, &store) {
            Err(_) if !is_new => {}
            Err(cause) => {
                folder.notes.push(format!("left out {:#06X} {}: {cause}", side.op, side.dir))
            }
            Ok(new) => match declarations.last_mut().filter(|last| last.is_like(&new)) {
                Some(last) => last.direction = Direction::Both,
                None => declarations.push(new),
            },
        }
    }
    let guesses = declarations.iter().filter(|it| it.is_new && it.doc == GUESSED);
    let opcodes = guesses.map(|it| format!("{:#06X}", it.opcode)).dedup().join(" ");
    if !opcodes.is_empty() {
        folder.notes.push(format!("guessed, for want of a tree, and to be confirmed: {opcodes}"));
    }

    // What is declared already counts too, so that a structure keeps its name from run to run.
    let structures = Structures::find(declarations.iter().map(|it| (it.opcode, it.form.root())));
    let mut module = None;
    for new in declarations.iter().filter(|it| it.is_new) {
        let SideForm { opcode, direction, doc, .. } = *new;
        let name = match direction {
            Direction::ToServer => format!("Client{opcode:04X}"),
            Direction::ToClient => format!("Server{opcode:04X}"),
            Direction::Both => format!("Message{opcode:04X}"),
        };
        module.take_if(|module| folder.is_full(module));
        let heading = format!("Messages from opcode {opcode:#06X} on.");
        let module =
            module.get_or_insert(TypeInfo::new(&format!("from_{opcode:04x}"), &heading, ""));
        let info = TypeInfo { name, doc, ..module.clone() };
        let printer = Printer::new(&mut folder, &structures, new.form.root());
        printer.message(&info, &info.name, Address::Opcode { opcode, direction });
    }
    folder.write()
}

impl<'s> SideForm<'s> {
    /// The declaration of a side, or why none can match it.
    fn of(side: &Side, is_new: bool, store: &'s Store) -> Result<Self, String> {
        let layout = match side.tree {
            Some(_) => side.layout("", store).ok_or("it holds itself")?,
            None => guess::layout(side, store)?,
        };
        let form = NormalForm::of(layout).map_err(|cause| cause.to_string())?;
        let doc = match side.kind {
            _ if side.tree.is_some() => "",
            SideKind::Fixed if side.widths.is_some() => "",
            SideKind::Unknown => UNKNOWN,
            SideKind::Fixed | SideKind::Computed => GUESSED,
        };
        let cause = obstacle(form.root(), false);
        cause.map_or(Ok(Self { opcode: side.op, direction: side.dir, form, doc, is_new }), Err)
    }

    fn is_like(&self, other: &Self) -> bool {
        let signatures = |it: &Self| NodeRun::inside(it.form.root()).signatures;
        (self.opcode, self.is_new) == (other.opcode, other.is_new)
            && signatures(self) == signatures(other)
    }
}
