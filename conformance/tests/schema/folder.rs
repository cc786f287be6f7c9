//! A small schema in a temporary folder, for tests to change.

use std::{fs, path::Path};

use serde_json::{Value, json};
use wire_conformance::{
    Schema, compare,
    payload::{Catalog, MessageType},
};
use wire_core::{
    Address, Delivery, Direction, Layout, Revision, Route, Version, Versions, layout::Store,
};
use wire_facts::Report;

/// The revision that [`revision`] writes.
pub const REVISION: Revision<'static> = Revision {
    versions: versions(1, 3),
    command: 7,
    direction: Direction::ToClient,
    route: Route { channel: "events", delivery: Delivery::Reliable },
    also_on: &[],
    basis: None,
};

pub const fn versions(from: u32, until: u32) -> Versions {
    Versions { from: Version::new(from, 0, 0, 0), until: Version::new(until, 0, 0, 0) }
}

/// An object with the range from one major version to another.
pub fn dated(from: u32, until: u32, mut rest: Value) -> Value {
    (rest["from"], rest["until"]) =
        (format!("{from}.0.0.0").into(), format!("{until}.0.0.0").into());
    rest
}

/// A revision with these fields, and these keys in place of the usual ones.
pub fn revision(fields: Value, changes: Value) -> Value {
    let mut revision = dated(
        1,
        3,
        json!({
            "channel": "events", "command": 7, "direction": "serverToClient", "reliability": "reliable",
            "fields": fields,
        }),
    );
    revision.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    revision
}

pub struct Folder(tempfile::TempDir);

impl Folder {
    /// The framing of versions 1 to 9, and no message.
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        let file = |rest| json!({"revisions": [dated(1, 9, rest)]});
        folder.write("protocol.json", &file(json!({"endian": "little"})));
        folder.write(
            "channels.json",
            &file(json!({"channels": [
                {"name": "events", "id": 0, "family": "game"},
                {"name": "extra", "id": 1, "family": "game"},
                {"name": "talk", "id": 2, "family": "bare"},
                {"name": "shout", "id": 3, "family": "bare"},
            ]})),
        );
        folder.write(
            "families.json",
            &file(json!({"families": [
                {"name": "game", "command": {"field": "command", "reserved": [255]}, "header": [
                    {"name": "command", "type": "u8"},
                    {"name": "netId", "type": "u32"},
                ]},
                {"name": "bare", "header": []},
            ]})),
        );
        folder
    }

    /// With the one message `Probe`, which has these fields.
    pub fn with_fields(fields: Value) -> Self {
        Self::new().message("Probe", [revision(fields, json!({}))])
    }

    pub fn message(self, name: &str, revisions: impl Into<Vec<Value>>) -> Self {
        self.write(
            &format!("messages/{name}.json"),
            &json!({"message": name, "revisions": revisions.into()}),
        );
        self
    }

    pub fn structure(self, name: &str, revisions: impl Into<Vec<Value>>) -> Self {
        self.write(
            &format!("types/{name}.json"),
            &json!({"struct": name, "revisions": revisions.into()}),
        );
        self
    }

    /// Puts a value at a JSON pointer in a file. Its last step need not be there yet.
    pub fn set(self, file: &str, pointer: &str, value: Value) -> Self {
        let mut content: Value = serde_json::from_str(&self.text(file)).unwrap();
        let (holder, key) = pointer.rsplit_once('/').unwrap();
        content.pointer_mut(holder).unwrap()[key] = value;
        self.write(file, &content);
        self
    }

    pub fn write(&self, file: &str, content: &Value) {
        self.write_text(file, &format!("{content:#}"));
    }

    pub fn write_text(&self, file: &str, text: &str) {
        let path = self.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn text(&self, file: &str) -> String {
        fs::read_to_string(self.path().join(file)).unwrap()
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    #[track_caller]
    pub fn load<'s>(&self, store: &'s Store) -> Schema<'s> {
        Schema::load(self.path(), store).unwrap_or_else(|error| panic!("{error}"))
    }

    /// Why it does not load, with paths from the folder.
    #[track_caller]
    pub fn refusal(&self) -> String {
        let error = Schema::load(self.path(), &Store::new()).expect_err("the schema loaded");
        error
            .to_string()
            .replace('\\', "/")
            .replace(&format!("{}/", self.path().display()).replace('\\', "/"), "")
    }

    #[track_caller]
    pub fn assert_refused(&self, cause: &str) {
        let refusal = self.refusal();
        assert!(refusal.contains(cause), "expected {cause:?} in: {refusal}");
    }

    #[track_caller]
    pub fn compare(&self, declarations: Catalog<'_>) -> Report {
        compare(declarations, &self.load(&Store::new()))
    }
}

/// `Probe` with this layout, in these revisions.
pub fn probe<'a>(layout: &'a Layout<'a>, revisions: &'a [Revision<'a>]) -> Catalog<'a> {
    let probe = MessageType {
        name: "Probe",
        address: Address::Revisions(revisions),
        layout,
        compiled: None,
    };
    Catalog { name: "probe", types: vec![probe], tables: None }
}

/// Each disagreement as `path: what the schema has / what is declared`.
pub fn lines(report: &Report) -> Vec<String> {
    let differences = report.disagreements.iter().map(|found| &found.difference);
    differences.map(|it| format!("{}: {} / {}", it.path, it.expected, it.declared)).collect()
}

/// How a layout differs from a body of these fields.
#[track_caller]
pub fn differences(layout: &Layout<'_>, fields: Value) -> Vec<String> {
    let report = Folder::with_fields(fields).compare(probe(layout, &[REVISION]));
    assert_eq!(report.agree, usize::from(report.disagreements.is_empty()));
    lines(&report)
}

pub const NONE: [&str; 0] = [];
