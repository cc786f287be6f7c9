//! What a disagreement with a schema records, so that its pin covers nothing else.

use serde_json::{Value, json};
use wire_conformance::payload::Catalog;
use wire_core::{Layout, Revision, Wire, layout::Store};
use wire_facts::{Pins, Report};

use crate::{choices::Event, fields::*, folder::*};

#[derive(Wire)]
struct Hit {
    #[wire(u32)]
    target: u32,
}

fn details(report: &Report) -> Vec<String> {
    report.disagreements.iter().map(|found| found.difference.detail.clone()).collect()
}

fn against(layout: &Layout<'_>, fields: Value) -> Report {
    Folder::with_fields(fields).compare(probe(layout, &[REVISION]))
}

#[test]
fn a_field_that_one_side_lacks_is_recorded_with_its_place_and_all_beneath_it() {
    let (target, extra) = (field("target", "u32"), field("extra", "u8"));
    let items = array(
        "items",
        2.into(),
        record("item", json!([extra, flagged("extra", field("more", "i16"))])),
    );
    assert_eq!(details(&against(Hit::LAYOUT, json!([extra, target]))), ["before `target`"]);
    assert_eq!(
        details(&against(Hit::LAYOUT, json!([target, items]))),
        ["of {extra: u8; more: i16 when extra is not 0}"]
    );
    assert_eq!(
        details(&against(
            Hit::LAYOUT,
            json!([target, flagged("remaining", enumerated(extra, &[(1, "on")]))])
        )),
        ["only when bytes remain, with 1 as `on`"]
    );
}

#[test]
fn a_pin_of_the_first_release_passes_unchanged_where_it_said_all_there_is() {
    let pins = r#"version = 1
        [[pin]]
        message = "Probe"
        from = "1.0.0.0"
        path = "extra"
        expected = "u8"
        declared = "no such field"
        reason = "No client sends it."
    "#;
    let passes = |fields| {
        let mut report = against(Hit::LAYOUT, fields);
        report.apply(&Pins::parse("pins.toml", pins).unwrap());
        report.passed()
    };
    let (target, extra) = (field("target", "u32"), field("extra", "u8"));
    assert_eq!([passes(json!([target, extra])), passes(json!([extra, target]))], [true, false]);
}

#[test]
fn a_field_that_differs_in_only_some_arms_is_recorded_with_their_cases() {
    let gold = |ty| when("kind", &[1, 2, 3], field("gold", ty));
    let fields = |ty| {
        json!([
            field("kind", "u8"),
            gold(ty),
            when("kind", &[2, 3], field("victim", "u16")),
            field("last", "u8")
        ])
    };
    assert_eq!(details(&against(Event::LAYOUT, fields("f32"))), [""]);

    #[derive(Wire)]
    #[wire(select = u8)]
    enum Uneven {
        #[wire(case = 0)]
        Case0 {
            #[wire(u8)]
            gold: u8,
        },
        #[wire(case = 1)]
        Case1 {
            #[wire(u32)]
            gold: u32,
        },
    }
    let fields = json!([field("kind", "u8"), field("gold", "u32")]);
    assert_eq!(details(&against(Uneven::LAYOUT, fields)), ["only when its prefix is 0"]);
}

#[test]
fn a_disagreement_is_recorded_with_the_version_where_it_ends() {
    let ours = [Revision { versions: versions(1, 4), ..REVISION }];
    let until = |end| {
        let part =
            |from, until, ty| revision(json!([field("target", ty)]), dated(from, until, json!({})));
        let folder = Folder::new().message("Probe", [part(1, end, "i32"), part(end, 4, "u32")]);
        details(&folder.compare(probe(Hit::LAYOUT, &ours)))
    };
    assert_eq!([until(2), until(3)], [["until 2.0.0.0"], ["until 3.0.0.0"]]);
}

#[test]
fn a_message_or_a_family_that_the_schema_lacks_is_recorded_whole() {
    let (store, other) =
        (Store::new(), Folder::new().message("Other", [revision(json!([]), json!({}))]));
    assert_eq!(
        details(&other.compare(probe(Hit::LAYOUT, &[REVISION]))),
        [
            "command 7, serverToClient, channel `events`, reliable delivery, no other channel, {target: u32}"
        ]
    );

    let tables = Some(other.load(&store).tables);
    let mut families: Value = serde_json::from_str(&other.text("families.json")).unwrap();
    let list = families["revisions"][0]["families"].as_array_mut().unwrap();
    list.push(json!({"name": "more", "header": [field("seat", "u16")]}));
    other.write("families.json", &families);
    assert_eq!(
        details(&other.compare(Catalog { name: "", tables, types: Vec::new() })),
        ["{seat: u16}"]
    );
}
