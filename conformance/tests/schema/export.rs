//! Declarations written out as a schema.

use std::fs;

use serde_json::{Value, json};
use wire_conformance::{ExportError, Schema, export, payload::Catalog};
use wire_core::{
    Direction, Layout, Wire,
    framing::{ContainerRevision, Tables},
    interpreter::Interpreter,
    layout::Store,
};

use crate::{
    choices::{Closed, Event, Route},
    fields::*,
    folder::*,
};

/// The fields that a layout is exported as. The folder must pass the check, or else not be there.
fn exported(layout: &Layout<'_>) -> Result<Value, ExportError> {
    let (store, scratch) = (Store::new(), tempfile::tempdir().unwrap());
    let tables = Some(Folder::with_fields(json!([])).load(&store).tables);
    let declarations = Catalog { tables, ..probe(layout, &[REVISION]) };
    let out = scratch.path().join("out");
    export(declarations.clone(), &out)
        .inspect_err(|_| assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0))?;
    wire_conformance::check(declarations, &out, None).unwrap();
    let file: Value =
        serde_json::from_slice(&fs::read(out.join("messages/Probe.json")).unwrap()).unwrap();
    Ok(file["revisions"][0]["fields"].clone())
}

#[test]
fn a_union_becomes_a_run_of_rules() {
    let expected = json!([
        enumerated(field("kind", "u8"), &[(1, "gold")]),
        when("kind", &[1, 2, 3], field("gold", "u32")),
        when("kind", &[2, 3], field("victim", "u16")),
        field("last", "u8"),
    ]);
    assert_eq!(exported(Event::LAYOUT).unwrap(), expected);
}

#[test]
fn prefixes_peers_and_sized_structs_get_the_names_that_a_schema_needs() {
    #[derive(Wire)]
    struct Holder<'a> {
        order: Closed,
        #[wire(size = u16)]
        route: Route<'a>,
        #[wire(count = u8, when = u8, each(utf8, size = u8))]
        names: Option<&'a [&'a str]>,
    }
    let fields = exported(Holder::LAYOUT).unwrap();
    let names: Vec<_> = fields.as_array().unwrap().iter().map(|field| &field["name"]).collect();
    assert_eq!(
        names,
        [
            "order",
            "unit",
            "far",
            "distance",
            "routePrefix",
            "route",
            "namesPrefixPrefix",
            "namesPrefix",
            "names"
        ]
    );
}

#[test]
fn what_a_schema_cannot_say_is_named_and_nothing_is_written() {
    #[derive(Wire)]
    struct Packed {
        #[wire(u3)]
        level: u8,
    }
    #[derive(Wire)]
    #[wire(select = u8)]
    enum TwoTypes {
        #[wire(case = 0)]
        Small {
            #[wire(u8)]
            value: u8,
        },
        #[wire(case = 1)]
        Large {
            #[wire(u32)]
            value: u32,
        },
    }
    let refusal = |layout| exported(layout).unwrap_err().to_string();
    assert!(refusal(Packed::LAYOUT).contains("Packed.level: u3 is no type of a schema"));
    assert!(refusal(TwoTypes::LAYOUT).contains("at value: the schema has u8, we declare u32"));
}

#[test]
fn a_folder_that_holds_something_is_left_alone() {
    let (store, folder) = (Store::new(), Folder::with_fields(json!([])));
    let before = folder.text("messages/Probe.json");
    let tables = Some(folder.load(&store).tables);
    let result = export(Catalog { tables, ..probe(Event::LAYOUT, &[REVISION]) }, folder.path());
    assert!(result.unwrap_err().to_string().contains("is not empty"));
    assert_eq!(folder.text("messages/Probe.json"), before);
}

/// A schema whose `protocol.json` states all that it can.
fn stating_its_transport() -> Folder {
    let cipher = json!({
        "name": "Blowfish", "mode": "ECB", "blockSize": 8, "blockEndian": "big",
        "keySize": 16, "keyForm": "text",
    });
    let transport = json!({
        "base": {"name": "ENet", "version": "1.2.5"},
        "header": [field("peer", "u8")],
        "constants": [{"name": "maximumPeerId", "value": 127, "stock": 32767}],
    });
    let folder = Folder::with_fields(json!([])).set("protocol.json", "/revisions/0/cipher", cipher);
    folder.set("protocol.json", "/revisions/0/transport", transport)
}

#[test]
fn the_transport_and_the_key_are_exported_and_compared() {
    let (store, folder, out) =
        (Store::new(), stating_its_transport(), tempfile::tempdir().unwrap());
    let tables = Some(folder.load(&store).tables);
    let declarations =
        Catalog { tables, ..probe(const { &Layout::new("Probe", &[]) }, &[REVISION]) };
    export(declarations.clone(), out.path()).unwrap();
    let read = |folder: &std::path::Path| {
        fs::read_to_string(folder.join("protocol.json")).unwrap().parse::<Value>().unwrap()
    };
    assert_eq!(read(out.path()), read(folder.path()));

    let changed = folder.set("protocol.json", "/revisions/0/transport/base/version", "1.3".into());
    assert_eq!(lines(&changed.compare(declarations)), ["transport.base: ENet 1.3 / ENet 1.2.5"]);
}

#[test]
fn containers_that_a_schema_would_read_otherwise_are_refused() {
    let (store, out) = (Store::new(), tempfile::tempdir().unwrap());
    let tables = Folder::with_fields(json!([])).load(&store).tables;
    let containers = &[ContainerRevision { direction: Direction::Both, ..tables.containers[0] }];
    let tables = Some(Tables { containers, ..tables });
    let error = export(Catalog { tables, ..probe(Event::LAYOUT, &[REVISION]) }, out.path());
    assert!(error.unwrap_err().to_string().contains("the containers of `game`"));
}

#[derive(Wire)]
#[wire(trailing_bytes)]
struct Lenient {
    #[wire(u8)]
    code: u8,
}

#[test]
fn an_exported_body_accepts_trailing_bytes_exactly_where_the_declaration_does() {
    let strict = &Layout::new("Strict", Lenient::LAYOUT.fields());
    // The format's own rule is that only `Registered` accepts them.
    for (message, layout, key) in [
        ("Probe", strict, Value::Null),
        ("Probe", Lenient::LAYOUT, true.into()),
        ("Registered", strict, false.into()),
        ("Registered", Lenient::LAYOUT, Value::Null),
    ] {
        let (store, out) = (Store::new(), tempfile::tempdir().unwrap());
        let tables = Some(Folder::with_fields(json!([])).load(&store).tables);
        let mut declarations = Catalog { tables, ..probe(layout, &[REVISION]) };
        declarations.types[0].name = message;
        export(declarations, &out).unwrap();
        let file = fs::read_to_string(out.path().join(format!("messages/{message}.json"))).unwrap();
        assert_eq!(file.parse::<Value>().unwrap()["revisions"][0]["trailingBytes"], key);
        let read = Schema::load(&out, &store).unwrap().layouts().next().unwrap().layout;
        assert_eq!(Interpreter::new(read).decode(&[1, 2]).is_ok(), layout.trailing_bytes);
    }
}

#[test]
fn trailing_bytes_under_a_size_are_refused() {
    #[derive(Wire)]
    struct Holder {
        #[wire(size = u8)]
        inner: Lenient,
    }
    let refusal = exported(Holder::LAYOUT).unwrap_err().to_string();
    assert!(refusal.contains("Holder.inner: it has `trailing_bytes`"), "{refusal}");
}
