//! A file of a schema. Each is a list of revisions.

use std::path::Path;

use wire_core::{Version, Versions};

use super::dated::Dated;
use super::document::{Checked, JsonObject};
use super::words;

#[derive(Clone, Copy)]
pub(super) struct SchemaFile<'s> {
    /// The message or the struct that it defines, if any.
    pub name: &'s str,
    pub root: JsonObject<'s>,
    /// In order. There is at least one, and none overlap.
    pub revisions: &'s [Dated<JsonObject<'s>>],
}

impl<'s> SchemaFile<'s> {
    /// It defines a name under any `name_key`. `keys` are those of a revision, besides its range.
    pub fn read(root: JsonObject<'s>, name_key: Option<&str>, keys: &[&str]) -> Checked<Self> {
        let name = name_key.map_or(Ok(""), |key| defined_name(root, key))?;
        let list = root.spelt_as(&["revisions"])?.required("revisions")?;
        let mut revisions = list.each(|node| {
            let object = node.object(&[])?;
            let (from, until) = (version(object, "from")?, version(object, "until")?);
            let value = object.labelled(node.store().text(&from.to_string()));
            let versions = Versions { from, until };
            value.require(from < until, format_args!("the range {versions} holds no version"))?;
            Ok(Dated { versions, value: value.spelt_as(&[&["from", "until"], keys].concat())? })
        })?;
        list.require(!revisions.is_empty(), "there is no revision")?;
        revisions.sort_by_key(|revision| revision.versions);
        for [earlier, Dated { versions, value }] in revisions.array_windows() {
            let cause = format_args!("the range {versions} overlaps {}", earlier.versions);
            value.require(!earlier.versions.overlaps(*versions), cause)?;
        }
        Ok(Self { name, root, revisions: root.store().slice(&revisions) })
    }
}

fn defined_name<'s>(root: JsonObject<'s>, key: &str) -> Checked<&'s str> {
    let node = root.spelt_as(&[key])?.required(key)?;
    let name = node.text()?;
    let cause = format_args!("{name:?} is not a name: a capital, then letters and digits");
    node.require(words::is_type_name(name), cause)?;
    let cause = format_args!("the file that defines `{name}` is named {name}.json");
    node.require(Path::new(root.file()).ends_with(format!("{name}.json")), cause).map(|()| name)
}

fn version(revision: JsonObject<'_>, key: &str) -> Checked<Version> {
    let node = revision.required(key)?;
    let text = node.text()?;
    let cause = format_args!("`{text}` is not a version: a schema gives all four numbers");
    node.require(text.split('.').count() == 4, cause)?;
    text.parse().map_err(|error| node.fault(error))
}
