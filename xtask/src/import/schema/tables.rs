//! Declares a schema's headers, and prints its channels and families as framing tables.

use wire_conformance::schema::gaps;
use wire_core::framing::{
    ChannelsRevision, Command, ContainerRevision, FamiliesRevision, Family, ProtocolRevision,
    Tables,
};
use wire_core::{Direction, Layout, Version, Versions};

use super::refine::Refiner;
use crate::import::module_tree::TableRows;
use crate::import::{Error, Module, ModuleTree, names};

/// The file that a first import writes. Rows go into its lists as they do into an edited one's.
const EMPTY_TABLES: &str = "\
use wire_core::Versions;
use wire_core::framing::{self, Tables, channels};

/// The protocol, as a type.
#[derive(Clone, Copy, Debug)]
pub struct Protocol;

impl channels::Protocol for Protocol {
    const TABLES: Tables<'static> = TABLES;
}

/// One end of a connection: `Link::server(version)?` or `Link::client(version)?`.
pub type Link = channels::Link<'static, Protocol>;

/// All that lies around a body. A schema does not say where containers travel, so each family that
/// reserves 255 has them on every channel until its `gate` is narrowed here.
#[rustfmt::skip]
pub const TABLES: Tables<'static> = Tables {
    protocol: &[
    ],
    channels: &[
    ],
    families: &[
    ],
    containers: &[
    ],
};
";

/// Adds rows for the versions that the tree's tables lack. Tables that people have rewritten are left
/// to them.
pub(super) fn declare<'s>(
    tables: &Tables<'s>,
    tree: &mut ModuleTree,
    refiner: &mut Refiner<'s>,
) -> Result<(), Error> {
    let module = Module::new("framing", "The protocol's channels and families, by version.");
    let Some(known) = tree.tables(&module, EMPTY_TABLES)? else { return Ok(()) };
    let mut printer = RowPrinter { tree, refiner, tables, top: &known.top };
    let mut rows = TableRows::default();

    // Newest first, so that the newest header takes the plain name.
    for revision in tables.protocol.iter().rev() {
        for versions in gaps(revision.versions, known.protocol.iter().copied()) {
            rows.protocol.push(printer.protocol(revision, versions)?);
        }
    }
    for revision in tables.channels.iter().rev() {
        let missing = gaps(revision.versions, known.channels.iter().copied());
        rows.channels.extend(missing.map(|versions| channels(revision, versions)));
    }
    for revision in tables.families.iter().rev() {
        for versions in gaps(revision.versions, known.families.iter().copied()) {
            rows.families.push(printer.families(revision, versions)?);
            let rules = tables.containers.iter().filter(|rule| rule.versions == revision.versions);
            rows.containers.extend(rules.map(|rule| containers(rule, versions)));
        }
    }
    for list in [&mut rows.protocol, &mut rows.channels, &mut rows.families, &mut rows.containers] {
        list.reverse();
    }
    tree.add_table_rows(&rows)
}

struct RowPrinter<'a, 's> {
    tree: &'a mut ModuleTree,
    refiner: &'a mut Refiner<'s>,
    tables: &'a Tables<'s>,
    /// The path from the tables' module to the top of the tree.
    top: &'a str,
}

impl<'s> RowPrinter<'_, 's> {
    /// Declares a header, and gives the path of its type.
    fn header(&mut self, layout: &'s Layout<'s>, since: Version) -> Result<String, Error> {
        let name = format!("{}Header", names::pascal_case(layout.name));
        let module = Module::new("headers", "What comes before a body.");
        let header = self.refiner.header(layout, &name);
        let transports =
            self.tables.protocol.iter().filter_map(|it| Some((it.versions, it.transport_header?)));
        let families = self.tables.families.iter();
        let families =
            families.flat_map(|it| it.families.iter().map(|family| (it.versions, family.header)));
        let same = transports.chain(families).filter(|(_, other)| {
            other.name == layout.name && self.refiner.header(other, &name) == header
        });
        self.tree
            .set_lineage(&name, same.fold(since, |since, (versions, _)| since.min(versions.from)));
        let ty = self.tree.declare(&module, &header)?;
        Ok(format!("{}::{ty}", self.top))
    }

    fn protocol(
        &mut self,
        revision: &ProtocolRevision<'s>,
        versions: Versions,
    ) -> Result<String, Error> {
        let mut row = format!("framing::ProtocolRevision::new({})", between(versions));
        if let Some(direction) = revision.padded {
            row += &format!("\n    .padded({})", path_of(direction));
        }
        if let Some(header) = revision.transport_header {
            row += &format!("\n    .transport::<{}>()", self.header(header, versions.from)?);
        }
        Ok(row)
    }

    fn families(
        &mut self,
        revision: &FamiliesRevision<'s>,
        versions: Versions,
    ) -> Result<String, Error> {
        let mut rows = String::new();
        for &Family { name, header, command, object } in revision.families {
            let ty = self.header(header, versions.from)?;
            let (command, object) = (option(command.map(numbering)), option(object.map(field)));
            rows += &format!(
                "    framing::Family {{\n        name: {name:?},\n        \
                 header: <{ty} as wire_core::Wire>::LAYOUT,\n        \
                 command: {command},\n        object: {object},\n    }},\n"
            );
        }
        let versions = between(versions);
        Ok(format!("framing::FamiliesRevision {{ versions: {versions}, families: &[\n{rows}] }}"))
    }
}

fn channels(revision: &ChannelsRevision<'_>, versions: Versions) -> String {
    let rows = revision.channels.iter().map(|it| {
        format!(
            "    framing::Channel {{ name: {:?}, id: {}, family: {:?} }},\n",
            it.name, it.id, it.family
        )
    });
    let (versions, rows) = (between(versions), rows.collect::<String>());
    format!("framing::ChannelsRevision {{ versions: {versions}, channels: &[\n{rows}] }}")
}

fn containers(rule: &ContainerRevision<'_>, versions: Versions) -> String {
    format!(
        "framing::ContainerRevision {{\n    versions: {},\n    family: {:?},\n    marker: {},\n    \
         direction: {},\n    gate: framing::Gate::Any,\n}}",
        between(versions),
        rule.family,
        rule.marker,
        path_of(rule.direction),
    )
}

fn numbering(command: Command<'_>) -> String {
    let escape = command.escape.map(|escape| {
        format!("framing::Escape {{ value: {}, field: {} }}", escape.value, field(escape.field))
    });
    format!(
        "framing::Command {{\n            field: {},\n            reserved: &{:?},\n            \
         escape: {},\n        }}",
        field(command.field),
        command.reserved,
        option(escape),
    )
}

/// The name that a header's field has once it is declared, as a string.
fn field(name: &str) -> String {
    format!("{:?}", names::field(name).trim_start_matches("r#"))
}

fn option(code: Option<String>) -> String {
    code.map_or("None".into(), |code| format!("Some({code})"))
}

fn path_of(direction: Direction) -> String {
    format!("wire_core::Direction::{direction:?}")
}

fn between(versions: Versions) -> String {
    format!("Versions::between({:?}, {:?})", versions.from.parts(), versions.until.parts())
}
