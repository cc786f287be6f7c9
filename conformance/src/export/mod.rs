//! Writes declarations out as a schema folder.

mod fields;
mod merge;

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use serde_json::{Value as Json, json};
use wire_core::{
    Direction, Layout, Revision, Route, Versions,
    framing::{
        ChannelsRevision, ContainerRevision, FamiliesRevision, Family, ProtocolRevision, Tables,
    },
    layout::{Store, camel_case},
};
use wire_facts::FileError;

use self::fields::{FieldWriter, NamedStruct};
use crate::{
    compare::compare,
    payload::Catalog,
    schema::{
        Schema, SchemaError,
        words::{self, DELIVERIES, DIRECTIONS, spell},
    },
};

/// Why nothing was exported.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    /// There is no message with revisions.
    #[error("no message has revisions, so there is no schema to write")]
    NoMessages,
    /// A schema has channels and families, and the declarations do not.
    #[error("a schema needs framing tables: declare the registry as `REGISTRY for TABLES`")]
    NoTables,
    /// A schema has no way to say something that is declared.
    #[error("a schema cannot say what is declared: {0}")]
    Inexpressible(String),
    /// The folder holds something already, or cannot be written.
    #[error(transparent)]
    File(#[from] FileError),
}

/// Writes declarations, usually a `&Registry`, as a new schema folder that [`check`](crate::check())
/// accepts. Gives the number of messages.
///
/// # Errors
///
/// If the folder is not empty, or a schema cannot say what is declared. Nothing is written then.
pub fn export<'a>(
    declarations: impl Into<Catalog<'a>>,
    folder: impl AsRef<Path>,
) -> Result<usize, ExportError> {
    let (declarations, folder) = (declarations.into(), folder.as_ref());
    let messages = declarations.revisions();
    if messages.is_empty() {
        return Err(ExportError::NoMessages);
    }
    let mut files = Files::default();
    files.framing(&declarations.tables.ok_or(ExportError::NoTables)?)?;
    for (&name, declared) in &messages {
        if !words::is_identity(name) {
            let cause = format!("the name {name:?} is not a capital, then letters and digits");
            return Err(ExportError::Inexpressible(cause));
        }
        let revisions = declared.iter().map(|it| files.revision(name, &it.revision, it.layout));
        let revisions = revisions.collect::<Result<Vec<_>, _>>()?;
        files
            .add(format!("messages/{name}.json"), json!({"message": name, "revisions": revisions}));
    }

    if fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(FileError::new(folder, "is not empty, and an export overwrites nothing").into());
    }
    let unwritable = |cause| FileError::new(folder, format!("cannot be written: {cause}"));
    let stage = stage_beside(folder).map_err(unwritable)?;
    let draft = stage.path().join("schema");
    files.write(&draft).map_err(unwritable)?;
    verify(declarations, &draft)?;
    Ok(fs::rename(&draft, folder).map(|()| messages.len()).map_err(unwritable)?)
}

/// A temporary folder from which a rename reaches `folder`.
fn stage_beside(folder: &Path) -> io::Result<tempfile::TempDir> {
    let folder = std::path::absolute(folder)?;
    let parent = folder.parent().unwrap_or(&folder);
    fs::create_dir_all(parent)?;
    tempfile::tempdir_in(parent)
}

/// Declarations can say more than a schema can. Reading the draft back finds every such case, with
/// the one set of rules that the check has.
fn verify(declarations: Catalog<'_>, draft: &Path) -> Result<(), ExportError> {
    let store = Store::new();
    let cause = match Schema::load(draft, &store) {
        Ok(schema) => compare(declarations, &schema).disagreements.first().map(ToString::to_string),
        Err(SchemaError::Invalid(faults)) => faults.first().map(|fault| {
            format!("{}: {}", fault.file.file_stem().unwrap_or_default().display(), fault.cause)
        }),
        Err(error) => Some(error.to_string()),
    };
    cause.map_or(Ok(()), |cause| Err(ExportError::Inexpressible(cause)))
}

#[derive(Default)]
struct Files {
    files: Vec<(PathBuf, Json)>,
    structs: usize,
}

impl Files {
    fn add(&mut self, path: impl Into<PathBuf>, content: Json) {
        self.files.push((path.into(), content));
    }

    fn write(&self, folder: &Path) -> io::Result<()> {
        self.files.iter().try_for_each(|(path, content)| {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, format!("{content:#}\n"))
        })
    }

    /// A layout's fields. The structs that they need get files of their own.
    fn fields(&mut self, layout: &Layout<'_>, versions: Versions) -> Result<Json, ExportError> {
        let (fields, structs) = FieldWriter::write(layout, self.structs)
            .map_err(|cause| ExportError::Inexpressible(format!("{}.{cause}", layout.name)))?;
        self.structs += structs.len();
        for NamedStruct { name, fields } in structs {
            let revisions = [dated(versions, json!({"fields": fields}))];
            self.add(format!("types/{name}.json"), json!({"struct": name, "revisions": revisions}));
        }
        Ok(fields.into())
    }

    fn revision(
        &mut self,
        message: &str,
        address: &Revision<'_>,
        layout: &Layout<'_>,
    ) -> Result<Json, ExportError> {
        let route = |it: &Route<'_>| json!({"channel": it.channel, "reliability": spell(DELIVERIES, it.delivery)});
        let mut revision = dated(address.versions, route(&address.route));
        revision["command"] = address.command.into();
        revision["direction"] = spell(DIRECTIONS, address.direction).into();
        if !address.also_on.is_empty() {
            revision["alsoOn"] = address.also_on.iter().map(route).collect();
        }
        if layout.trailing_bytes != words::always_trails(message, address.direction) {
            revision[words::TRAILING_BYTES] = layout.trailing_bytes.into();
        }
        revision["fields"] = self.fields(layout, address.versions)?;
        Ok(revision)
    }

    fn framing(&mut self, tables: &Tables<'_>) -> Result<(), ExportError> {
        // A schema's containers are those of its specification, and it has no way to state others.
        let is_usual =
            |it: &&ContainerRevision<'_>| (it.marker, it.direction) == (255, Direction::ToClient);
        if let Some(rule) = tables.containers.iter().find(|it| !is_usual(it)) {
            let cause =
                format!("the containers of `{}` are not marked 255 and to the client", rule.family);
            return Err(ExportError::Inexpressible(cause));
        }
        let protocol =
            tables.protocol.iter().map(|it| self.protocol(it)).collect::<Result<Vec<_>, _>>()?;
        let families =
            tables.families.iter().map(|it| self.families(it)).collect::<Result<Vec<_>, _>>()?;
        let channels: Vec<_> = tables.channels.iter().map(channels).collect();
        self.add("protocol.json", json!({"revisions": protocol}));
        self.add("channels.json", json!({"revisions": channels}));
        self.add("families.json", json!({"revisions": families}));
        Ok(())
    }

    /// A field that is big endian says so itself.
    fn protocol(&mut self, revision: &ProtocolRevision<'_>) -> Result<Json, ExportError> {
        let mut cipher =
            json!({"name": "Blowfish", "mode": "ECB", "blockSize": 8, "blockEndian": "big"});
        if let Some(padded) = revision.padded {
            cipher["padded"] = padded.ways().map(|way| spell(DIRECTIONS, way)).collect();
        }
        revision.key_size.inspect(|&bytes| cipher["keySize"] = bytes.into());
        revision.key_form.inspect(|&form| cipher["keyForm"] = form.into());
        let mut protocol = dated(revision.versions, json!({"endian": "little", "cipher": cipher}));
        if let Some(base) = revision.base {
            protocol["transport"]["base"] = json!({"name": base.name, "version": base.version});
        }
        if let Some(header) = revision.transport_header {
            protocol["transport"]["header"] = self.fields(header, revision.versions)?;
        }
        if !revision.constants.is_empty() {
            let constants = revision.constants.iter();
            protocol["transport"]["constants"] = constants
                .map(|it| json!({"name": it.name, "value": it.value, "stock": it.stock}))
                .collect();
        }
        Ok(protocol)
    }

    fn families(&mut self, revision: &FamiliesRevision<'_>) -> Result<Json, ExportError> {
        let families = revision.families.iter().map(|family| {
            let mut entry = json!({"name": family.name});
            if let Some(command) = numbering(family) {
                entry["command"] = command;
            }
            entry["header"] = self.fields(family.header, revision.versions)?;
            Ok(entry)
        });
        let families = families.collect::<Result<Vec<_>, ExportError>>()?;
        Ok(dated(revision.versions, json!({"families": families})))
    }
}

fn channels(revision: &ChannelsRevision<'_>) -> Json {
    let channels = revision.channels.iter();
    let channels = channels.map(|it| json!({"name": it.name, "id": it.id, "family": it.family}));
    dated(revision.versions, json!({"channels": channels.collect::<Json>()}))
}

fn numbering(family: &Family<'_>) -> Option<Json> {
    let command = family.command?;
    let path = |name| {
        let field = family.header.fields().iter().find(|field| field.name == name)?;
        let labels = field.group.iter().map(|label| camel_case(label));
        Some(labels.chain([field.wire_name()]).collect::<Vec<_>>().join("."))
    };
    let mut numbering = json!({"field": path(command.field)});
    if let Some(escape) = command.escape {
        numbering["escape"] = escape.value.into();
        numbering["extendedField"] = path(escape.field).into();
    }
    if !command.reserved.is_empty() {
        numbering["reserved"] = command.reserved.into();
    }
    Some(numbering)
}

/// A revision: its range, and then the keys of `rest`.
fn dated(versions: Versions, rest: Json) -> Json {
    let range = json!({"from": versions.from.to_string(), "until": versions.until.to_string()});
    fields::joined(range, rest)
}
