//! Finds what a command is about: a protocol by its name or its path, and a message in it.

use std::path::Path;

use wire_conformance::{
    Schema,
    json::{JsonError, JsonFault},
    payload::{Catalog, Destination, MessageType, PayloadError, parse_opcode},
    protodef::ProtoDef,
};
use wire_core::{Error, Layout, Version, layout::Store, normal::NormalForm};
use wire_facts::Table;

use crate::{
    failure::{Failure, Result},
    protocol::Protocol,
    suggest,
};

/// The compiled protocols, and room for any that is loaded from files.
pub(crate) struct Subjects<'a> {
    pub protocols: &'a [Protocol],
    pub store: &'a Store,
}

impl<'a> Subjects<'a> {
    /// The protocol with this name, or else the ProtoDef folder, schema folder or facts table at this path.
    pub(crate) fn open(&self, name: &str) -> Result<Catalog<'a>> {
        let path = Path::new(name);
        match Protocol::named(name, self.protocols) {
            Ok(protocol) => Ok(protocol.catalog().framed_by(protocol.format, self.store)),
            Err(_) if ProtoDef::is_in(path) => self.protodef(path),
            Err(_) if path.is_dir() => self.schema(path),
            Err(_) if path.exists() || path.extension().is_some() || name.contains('/') => {
                self.table(path)
            }
            Err(unknown) => Err(unknown),
        }
    }

    pub(crate) fn schema(&self, folder: &Path) -> Result<Catalog<'a>> {
        let schema = Schema::load(folder, self.store).map_err(Failure::usage)?;
        Ok(Catalog::of_schema(self.name_of(folder), &schema, self.store))
    }

    pub(crate) fn protodef(&self, folder: &Path) -> Result<Catalog<'a>> {
        let name =
            self.store.text(&folder.file_name().unwrap_or(folder.as_os_str()).to_string_lossy());
        Ok(Catalog::of_schema(name, &ProtoDef::load(folder, self.store)?.schema, self.store))
    }

    pub(crate) fn table(&self, file: &Path) -> Result<Catalog<'a>> {
        Ok(Catalog::of_table(self.name_of(file), &Table::load(file)?, self.store))
    }

    fn name_of(&self, path: &Path) -> &'a str {
        self.store.text(&path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy())
    }
}

/// The normal form of a layout, unless it is too large to write out.
pub(crate) fn normal_form<'a>(layout: &'a Layout<'a>) -> wire_core::Result<NormalForm<'a>> {
    NormalForm::of(layout).map_err(|cause| Error::from(cause).in_type(layout.name.to_owned()))
}

/// The types that a message's name, a type's name, an opcode or a command stands for, oldest first.
/// A version leaves those that it has. There is always at least one.
pub(crate) fn find<'a>(
    catalog: &Catalog<'a>,
    name: &str,
    version: Option<Version>,
) -> Result<Vec<MessageType<'a>>> {
    let types = catalog.find(name, version).or_else(|error| {
        let is_meant =
            |ty: &MessageType<'_>| parse_opcode(name).is_ok_and(|op| is_numbered(ty, op, version));
        let numbered = Vec::from_iter(catalog.types.iter().copied().filter(is_meant));
        if numbered.is_empty() { Err(error) } else { Ok(numbered) }
    });
    types.map_err(|error| Failure::usage(with_hint(catalog, &error)))
}

/// Whether a type has this opcode, or this command: at the version, if one is given.
fn is_numbered(ty: &MessageType<'_>, number: u16, version: Option<Version>) -> bool {
    let mut commanded = ty.revisions().iter().filter(|revision| revision.command == number);
    ty.opcode() == Some(number)
        || commanded.any(|revision| version.is_none_or(|it| revision.versions.contains(it)))
}

/// Refuses a version that the protocol does not reach, which is most likely a slip.
pub(crate) fn require(catalog: &Catalog<'_>, version: Version) -> Result {
    let name = catalog.name;
    match catalog.boundaries()[..] {
        [first, .., end] if first <= version && version < end => Ok(()),
        [first, .., end] => Err(Failure::usage(format_args!(
            "{name} has no version {version}: its messages cover {first}..{end}"
        ))),
        _ => Err(Failure::usage(format_args!("{name} has no versions"))),
    }
}

/// An error's text, with a suggestion where there is a likely slip.
pub(crate) fn with_hint(catalog: &Catalog<'_>, error: &PayloadError) -> String {
    let hint = match error {
        PayloadError::UnknownMessage(name) => {
            suggest::hint(name, catalog.types.iter().map(|ty| ty.name))
        }
        PayloadError::UnknownChannel { channel, .. } => {
            let revisions = catalog.tables.iter().flat_map(|tables| tables.channels);
            suggest::hint(channel, revisions.flat_map(|at| at.channels).map(|channel| channel.name))
        }
        PayloadError::Undeclared(Destination::Opcode { op, .. }) => {
            let other_way = catalog.types.iter().find(|ty| ty.opcode() == Some(*op));
            other_way
                .map_or_else(String::new, |ty| format!("; {} has it {}", ty.name, ty.direction()))
        }
        PayloadError::Fields(JsonError { path, fault: JsonFault::Unknown })
            if path.contains('_') =>
        {
            "; keys are in camel case".into()
        }
        _ => String::new(),
    };
    format!("{error}{hint}")
}
