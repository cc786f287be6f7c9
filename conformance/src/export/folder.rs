//! The files of an exported schema. A key whose value is `null` here is left out of its file.

use std::{collections::BTreeMap, fs, io, path::Path};

use serde_json::{Value as Json, json};
use wire_core::framing::{Channel, ChannelsRevision, Family, ProtocolRevision, Tables};
use wire_core::{Direction, Layout, Route, Versions, layout::Store};
use wire_facts::FileError;

use super::fields::{self, joined, listed};
use crate::schema::words::{self, CONTAINER_MARKER, DELIVERIES, DIRECTIONS, spell, wire_path};
use crate::schema::{RevisionLayout, Schema, SchemaError};
use crate::{compare::compare, payload::Catalog};

/// Why nothing was exported.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    #[error("no message has revisions, so there is no schema to write")]
    NoMessages,
    #[error("a schema needs framing tables: declare the registry as `REGISTRY for TABLES`")]
    NoTables,
    #[error("a schema cannot say what is declared: {0}")]
    Inexpressible(String),
    #[error(transparent)]
    File(#[from] FileError),
}

type Result<T = Json> = std::result::Result<T, ExportError>;

/// Writes declarations, usually a `&Registry`, as a new schema folder that [`check`](crate::check())
/// accepts, and gives the number of messages. Nothing is written if the folder is not empty, or a schema
/// cannot say what is declared.
pub fn export<'a>(declarations: impl Into<Catalog<'a>>, folder: impl AsRef<Path>) -> Result<usize> {
    let (declarations, folder) = (declarations.into(), folder.as_ref());
    let messages = Some(declarations.revisions()).filter(|it| !it.is_empty());
    let (messages, mut files) = (messages.ok_or(ExportError::NoMessages)?, SchemaFiles::default());
    files.framing(declarations.tables.ok_or(ExportError::NoTables)?)?;
    for (&name, declared) in &messages {
        if !words::is_type_name(name) {
            let cause = format!("the name {name:?} is not a capital, then letters and digits");
            return Err(ExportError::Inexpressible(cause));
        }
        let revisions: Json = declared.iter().map(|it| files.revision(it)).collect::<Result>()?;
        files.add(format!("messages/{name}"), json!({"message": name, "revisions": revisions}));
    }

    if fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(FileError::new(folder, "is not empty, and an export overwrites nothing").into());
    }
    let unwritable = |cause| FileError::new(folder, format!("cannot be written: {cause}"));
    let stage = files.write_beside(folder).map_err(unwritable)?;
    let draft = stage.path().join(DRAFT);
    first_fault(declarations, &draft).map_or(Ok(()), |it| Err(ExportError::Inexpressible(it)))?;
    Ok(fs::rename(&draft, folder).map(|()| messages.len()).map_err(unwritable)?)
}

/// The folder that becomes the schema, inside a temporary one.
const DRAFT: &str = "schema";

/// Declarations can say more than a schema can. Reading the draft back finds every such case, with
/// the one set of rules that the check has.
fn first_fault(declarations: Catalog<'_>, draft: &Path) -> Option<String> {
    match Schema::load(draft, &Store::new()) {
        Ok(schema) => compare(declarations, &schema).disagreements.first().map(ToString::to_string),
        Err(SchemaError::Invalid(faults)) => faults.first().map(|fault| {
            format!("{}: {}", fault.file.file_stem().unwrap_or_default().display(), fault.cause)
        }),
        Err(error) => Some(error.to_string()),
    }
}

#[derive(Default)]
struct SchemaFiles {
    /// By their paths, without the extension.
    files: BTreeMap<String, Json>,
    structs: usize,
}

impl SchemaFiles {
    fn add(&mut self, path: String, mut content: Json) {
        drop_nulls(&mut content);
        self.files.insert(path, content);
    }

    /// Writes the draft where a rename reaches `folder`.
    fn write_beside(&self, folder: &Path) -> io::Result<tempfile::TempDir> {
        let folder = std::path::absolute(folder)?;
        let parent = folder.parent().unwrap_or(&folder);
        let stage = fs::create_dir_all(parent).and_then(|()| tempfile::tempdir_in(parent))?;
        for (path, content) in &self.files {
            let path = stage.path().join(format!("{DRAFT}/{path}.json"));
            fs::create_dir_all(path.parent().unwrap_or(parent))?;
            fs::write(path, format!("{content:#}\n"))?;
        }
        Ok(stage)
    }

    /// A layout's fields. The structs that they need get files of their own.
    fn fields(&mut self, layout: &Layout<'_>, versions: Versions) -> Result {
        let mut add_struct = |stem: &str, fields| {
            self.structs += 1;
            let name = format!("{stem}{}", self.structs);
            let revisions = [dated(versions, json!({"fields": fields}))];
            self.add(format!("types/{name}"), json!({"struct": name, "revisions": revisions}));
            name
        };
        let fields = fields::write(layout, &mut add_struct);
        fields.map_err(|cause| ExportError::Inexpressible(format!("{}.{cause}", layout.name)))
    }

    fn revision(&mut self, declared: &RevisionLayout<'_>) -> Result {
        let RevisionLayout { message, revision, layout } = *declared;
        let is_usual = layout.trailing_bytes == words::always_trails(message, revision.direction);
        let rest = json!({
            "command": revision.command,
            "direction": spell(DIRECTIONS, revision.direction),
            "alsoOn": listed(revision.also_on.iter().map(route)),
            words::TRAILING_BYTES: (!is_usual).then_some(layout.trailing_bytes),
            "fields": self.fields(layout, revision.versions)?,
        });
        Ok(dated(revision.versions, joined(route(&revision.route), rest)))
    }

    fn framing(&mut self, tables: Tables<'_>) -> Result<()> {
        // A schema's containers are those of its specification, and it has no way to state others.
        let usual = (CONTAINER_MARKER, Direction::ToClient);
        if let Some(it) = tables.containers.iter().find(|it| (it.marker, it.direction) != usual) {
            let cause =
                format!("the containers of `{}` are not marked 255 and to the client", it.family);
            return Err(ExportError::Inexpressible(cause));
        }
        let protocol = tables.protocol.iter().map(|it| self.protocol(it)).collect::<Result>()?;
        self.add("protocol".into(), json!({"revisions": protocol}));
        let families = tables.families.iter().map(|row| {
            let families = row.families.iter().map(|it| self.family(it, row.versions));
            Ok(dated(row.versions, json!({"families": families.collect::<Result>()?})))
        });
        let families = families.collect::<Result>()?;
        self.add("families".into(), json!({"revisions": families}));
        let channel = |it: &Channel<'_>| json!({"name": it.name, "id": it.id, "family": it.family});
        let channels = tables.channels.iter().map(|&ChannelsRevision { versions, channels }| {
            dated(versions, json!({"channels": Json::from_iter(channels.iter().map(channel))}))
        });
        self.add("channels".into(), json!({"revisions": Json::from_iter(channels)}));
        Ok(())
    }

    /// A field that is big endian says so itself.
    fn protocol(&mut self, row: &ProtocolRevision<'_>) -> Result {
        let padded = row.padded.iter().flat_map(|it| it.ways()).map(|way| spell(DIRECTIONS, way));
        let cipher = json!({
            "name": "Blowfish", "mode": "ECB", "blockSize": 8, "blockEndian": "big",
            "padded": listed(padded), "keySize": row.key_size, "keyForm": row.key_form,
        });
        let constants = row.constants.iter();
        let constants =
            constants.map(|it| json!({"name": it.name, "value": it.value, "stock": it.stock}));
        let transport = json!({
            "base": row.base.map(|base| json!({"name": base.name, "version": base.version})),
            "header": row.transport_header.map(|it| self.fields(it, row.versions)).transpose()?,
            "constants": listed(constants),
        });
        let rest = json!({"endian": "little", "cipher": cipher, "transport": transport});
        Ok(dated(row.versions, rest))
    }

    fn family(&mut self, family: &Family<'_>, versions: Versions) -> Result {
        let path = |name| family.header.fields().iter().find(|it| it.name == name).map(wire_path);
        let command = family.command.map(|command| {
            json!({
                "field": path(command.field),
                "escape": command.escape.map(|escape| escape.value),
                "extendedField": command.escape.map(|escape| path(escape.field)),
                "reserved": listed(command.reserved.iter().copied()),
            })
        });
        let header = self.fields(family.header, versions)?;
        Ok(json!({"name": family.name, "command": command, "header": header}))
    }
}

fn route(&Route { channel, delivery }: &Route<'_>) -> Json {
    json!({"channel": channel, "reliability": spell(DELIVERIES, delivery)})
}

/// A revision: its range, and then the keys of `rest`.
fn dated(versions: Versions, rest: Json) -> Json {
    joined(json!({"from": versions.from.to_string(), "until": versions.until.to_string()}), rest)
}

/// Drops each key that has `null`, or an object with no other keys.
fn drop_nulls(json: &mut Json) {
    json.as_array_mut().into_iter().flatten().for_each(drop_nulls);
    if let Json::Object(object) = json {
        object.values_mut().for_each(drop_nulls);
        object.retain(|_, it| !it.is_null() && *it != json!({}));
    }
}
