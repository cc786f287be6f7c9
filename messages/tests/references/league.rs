//! League against its published schema, and against copies of it with one kind of change.
//!
//! Those that read it need `WIRE_REFERENCE`.

use std::{collections::BTreeSet, fs};

use serde_json::{Value, json};
use wire_core::{Message, Version, layout::Store};
use wire_facts::{Report, Subject};
use wire_messages::league::{self, REGISTRY, v1_0_0_126, v4_20};

#[wire_reference::test]
fn every_revision_agrees_but_for_the_two_fields_that_real_servers_add() {
    let schema = wire_reference::path!("league/schema");
    let pins = concat!(env!("CARGO_MANIFEST_DIR"), "/src/league/pins.toml");
    let report = wire_conformance::check(&REGISTRY, schema, Some(pins.as_ref())).unwrap();
    let pinned = report.disagreements.iter().map(|found| &*found.difference.path);
    assert_eq!(BTreeSet::from_iter(pinned), ["convergence", "total"].into());
    assert_eq!((report.agree + report.disagreements.len(), report.undeclared.len()), (1945, 0));
}

#[test]
fn every_message_has_a_line_of_documentation() {
    let is_sentence = |doc: &str| doc.ends_with('.') && doc.split(' ').count() > 2;
    let bare = REGISTRY.entries().iter().filter(|entry| !is_sentence(entry.layout.doc));
    assert_eq!(Vec::from_iter(bare.map(|entry| entry.layout.name)), [""; 0]);
}

#[test]
fn a_version_module_names_the_layouts_of_its_client() {
    fn covers<T: Message>(version: Version) -> bool {
        let wire_core::Address::Revisions(revisions) = T::ADDRESS else { return false };
        revisions.iter().any(|revision| revision.versions.contains(version))
    }
    assert!(covers::<v4_20::Damage>(v4_20::VERSION));
    assert!(covers::<v1_0_0_126::Damage>(v1_0_0_126::VERSION));
    assert!(!covers::<league::Damage>(v1_0_0_126::VERSION));

    let modules = [
        (v4_20::VERSION, include_str!("../../src/league/v4_20.rs"), 262),
        (v1_0_0_126::VERSION, include_str!("../../src/league/v1_0_0_126.rs"), 196),
    ];
    for (version, source, messages) in modules {
        let named: BTreeSet<_> = source.split([',', '{', '}', ';']).map(str::trim).collect();
        let types = REGISTRY.entries().iter().filter(|it| it.revision_at(version).is_some());
        assert_eq!(types.clone().count(), messages);
        for entry in types {
            let renamed = format!("{} as {}", entry.layout.name, entry.name);
            let export = if entry.layout.name == entry.name { entry.name } else { &renamed };
            assert!(named.contains(export), "the module for {version} lacks `{export}`");
        }
    }
}

/// Changes each revision that `change` can, and expects the check to name every one of them, at the
/// path that `change` gives.
fn each_change_is_named(at_least: usize, change: impl Fn(&str, &mut Value) -> Option<String>) {
    let schema = wire_reference::path!("league/schema");
    let copy = tempfile::tempdir().unwrap();
    let mut changed = Vec::new();
    for folder in ["", "types", "messages"] {
        fs::create_dir_all(copy.path().join(folder)).unwrap();
        let paths = fs::read_dir(schema.join(folder)).unwrap().map(|entry| entry.unwrap().path());
        for path in paths.filter(|path| path.is_file()) {
            let mut file: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
            if let Some(message) = file["message"].as_str().map(str::to_owned) {
                for revision in file["revisions"].as_array_mut().unwrap() {
                    let from = revision["from"].as_str().unwrap().parse().unwrap();
                    let subject = Subject::Revision { message: message.clone(), from };
                    changed.extend(change(&message, revision).map(|path| (subject, path)));
                }
            }
            let name = path.strip_prefix(&schema).unwrap();
            fs::write(copy.path().join(name), file.to_string()).unwrap();
        }
    }

    let store = Store::new();
    let report: Report = wire_conformance::compare(
        &REGISTRY,
        &wire_conformance::Schema::load(&copy, &store).unwrap(),
    );
    let found = report.disagreements.iter().map(|found| &found.difference);
    let found: BTreeSet<_> = found.map(|it| (it.subject.clone(), it.path.clone())).collect();
    assert!(changed.len() >= at_least, "only {} revisions were changed", changed.len());
    assert_eq!(changed.iter().find(|change| !found.contains(change)), None);
    assert!(!report.passed());
}

/// The fields of a revision that are plain numbers of this type, which nothing else names.
fn free(revision: &Value, ty: &str) -> Vec<usize> {
    let text = revision["fields"].to_string();
    let is_free = |field: &Value| {
        *field == json!({"name": field["name"], "type": ty})
            && text.matches(&field["name"].to_string()).count() == 1
    };
    let fields = revision["fields"].as_array().unwrap();
    (0..fields.len()).filter(|&index| is_free(&fields[index])).collect()
}

fn retype(revision: &mut Value, from: &str, to: &str) -> Option<String> {
    let index = *free(revision, from).last()?;
    let field = &mut revision["fields"][index];
    field["type"] = to.into();
    field["name"].as_str().map(Into::into)
}

#[wire_reference::test]
fn a_changed_width_is_named() {
    each_change_is_named(800, |_, revision| retype(revision, "u32", "u16"));
}

#[wire_reference::test]
fn a_changed_sign_is_named() {
    each_change_is_named(800, |_, revision| retype(revision, "u32", "i32"));
}

#[wire_reference::test]
fn two_names_in_the_other_order_are_named() {
    each_change_is_named(300, |_, revision| {
        let &[first, second, ..] = &free(revision, "f32")[..] else { return None };
        revision["fields"].as_array_mut()?.swap(first, second);
        revision["fields"][first]["name"].as_str().map(Into::into)
    });
}

/// Beside the test that every revision agrees, this shows that each has the schema's values.
#[wire_reference::test]
fn a_renamed_value_is_named() {
    each_change_is_named(100, |_, revision| {
        let fields = revision["fields"].as_array_mut()?;
        let field = fields.iter_mut().find(|field| field["values"].is_object())?;
        field["values"].as_object_mut()?.values_mut().next()?["name"] = "renamed".into();
        field["name"].as_str().map(Into::into)
    });
}

#[wire_reference::test]
fn a_changed_command_is_named() {
    each_change_is_named(1, |message, revision| {
        (message == "Damage" && revision["until"] == "4.21.0.0").then(|| {
            revision["command"] = 1000.into();
            "command".into()
        })
    });
}

#[wire_reference::test]
fn a_changed_delivery_is_named() {
    each_change_is_named(1945, |_, revision| {
        let other = if revision["reliability"] == "reliable" { "unreliable" } else { "reliable" };
        revision["reliability"] = other.into();
        Some("reliability".into())
    });
}

#[wire_reference::test]
fn a_shortened_range_is_named() {
    each_change_is_named(261, |_, revision| {
        (revision["until"] == "4.21.0.0").then(|| {
            revision["until"] = "4.20.0.400".into();
            "range".into()
        })
    });
}

#[test]
fn the_declarations_export_as_a_schema_that_the_check_accepts() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("schema");
    assert_eq!(wire_conformance::export(&REGISTRY, &folder).unwrap(), 285);
    assert_eq!(wire_conformance::check(&REGISTRY, folder, None).unwrap().undeclared, []);
}
