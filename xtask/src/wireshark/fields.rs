//! The fields that the dissector registers, and their names in filters.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::{Value as Json, json};
use wire_core::{layout::NamedValue, normal::Int};
use wire_facts::printable;

use super::lua;

/// How Wireshark holds a field's value.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum FieldType {
    /// It has none, and heads a subtree.
    None,
    Uint32,
    Int32,
    Uint64,
    Int64,
    Uint128,
    Int128,
    Float,
    Double,
    String,
    Bytes,
}

impl FieldType {
    pub fn of(int: Int<'_>) -> Self {
        match (int.bits(), int.signed) {
            (..=32, false) => Self::Uint32,
            (..=32, true) => Self::Int32,
            (..=64, false) => Self::Uint64,
            (..=64, true) => Self::Int64,
            (_, false) => Self::Uint128,
            (_, true) => Self::Int128,
        }
    }
}

/// What a field is called.
#[derive(Clone, Default)]
pub(super) struct Caption {
    /// In filters, after the protocol's name.
    pub filter: String,
    /// In the tree.
    pub label: String,
    pub doc: String,
    /// It is each item of a list, and is shown after its index.
    pub is_item: bool,
}

impl Caption {
    /// A field of the frame, and of no message.
    pub fn shared(filter: &str, label: &str) -> Self {
        Self { filter: filter_name(filter), label: label.into(), ..Self::default() }
    }

    /// A prefix of this field, such as its `count`.
    pub fn part(&self, role: &str) -> Self {
        let (filter, label) =
            (format!("{}.{role}", self.filter), format!("{} ({role})", self.label));
        Self { filter, label, doc: String::new(), is_item: self.is_item }
    }
}

/// A name with only what a filter can have in it. Its dots stay.
pub(super) fn filter_name(name: &str) -> String {
    let parts = name.split('.').map(|part| match part {
        "" => "_".into(),
        _ => part.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_"),
    });
    Vec::from_iter(parts).join(".")
}

/// The runtime's `protocol.fields`.
#[derive(Default)]
pub(super) struct Fields {
    pub list: Vec<Json>,
    /// The place of each, by its JSON.
    places: HashMap<String, usize>,
    /// Fields may share a name in filters only if they have one type.
    types: HashMap<String, FieldType>,
}

impl Fields {
    /// Adds a field unless it is there, and gives its place, counted from 1.
    pub fn add(&mut self, caption: &Caption, ty: FieldType, names: &[NamedValue<'_>]) -> usize {
        let mut filter = caption.filter.clone();
        while *self.types.entry(filter.clone()).or_insert(ty) != ty {
            filter = format!("{filter}_{}", json!(ty).as_str().unwrap_or_default());
        }
        let named = |it: &NamedValue<'_>| json!({ "value": lua::number(it.value), "name": printable(it.name) });
        let field = json!({
            "filter": filter,
            "label": if caption.label.is_empty() { filter.clone() } else { printable(&caption.label) },
            "doc": (!caption.doc.is_empty()).then(|| printable(&caption.doc)),
            "type": ty,
            "names": (!names.is_empty()).then(|| Json::from_iter(names.iter().map(named))),
            "is_item": caption.is_item,
        });
        *self.places.entry(field.to_string()).or_insert_with(|| {
            self.list.push(field);
            self.list.len()
        })
    }
}
