//! Ranges, commands, channels and framing against a schema, and what the report counts.

use serde_json::{Value, json};
use wire_conformance::payload::Catalog;
use wire_core::{Delivery, Layout, Revision, Route, Wire, layout::Store};
use wire_facts::Report;

use crate::{fields::*, folder::*};

const EMPTY: &Layout<'_> = &Layout::new("Probe", &[]);

fn schema(changes: &[Value]) -> Folder {
    Folder::new().message(
        "Probe",
        changes.iter().map(|it| revision(json!([]), it.clone())).collect::<Vec<_>>(),
    )
}

fn ranges(schema_ranges: &[(u32, u32)], declared: &[(u32, u32)]) -> Report {
    let theirs: Vec<_> =
        schema_ranges.iter().map(|&(from, until)| dated(from, until, json!({}))).collect();
    let ours: Vec<_> = declared
        .iter()
        .map(|&(from, until)| Revision { versions: versions(from, until), ..REVISION })
        .collect();
    schema(&theirs).compare(probe(EMPTY, &ours))
}

#[test]
fn each_part_of_an_address_is_compared() {
    let against = |changes| lines(&schema(&[changes]).compare(probe(EMPTY, &[REVISION])));
    assert_eq!(against(json!({"command": 8})), ["command: command 8 / command 7"]);
    assert_eq!(
        against(json!({"channel": "extra"})),
        ["channel: channel `extra` / channel `events`"]
    );
    assert_eq!(
        against(json!({"direction": "bidirectional"})),
        ["direction: bidirectional / serverToClient"]
    );
    assert_eq!(
        against(json!({"reliability": "unsequenced"})),
        ["reliability: unsequenced delivery / reliable delivery"]
    );

    let also_on = |delivery| json!({"alsoOn": [{"channel": "extra", "reliability": delivery}]});
    assert_eq!(against(also_on("reliable")), ["alsoOn: `extra` (reliable) / no other channel"]);
    let ours = [Revision {
        also_on: &[Route { channel: "extra", delivery: Delivery::Reliable }],
        ..REVISION
    }];
    let passes = |delivery| schema(&[also_on(delivery)]).compare(probe(EMPTY, &ours)).passed();
    assert_eq!([passes("reliable"), passes("unreliable")], [true, false]);
}

#[test]
fn the_report_counts_the_schemas_revisions_however_they_are_declared() {
    let counts =
        |report: Report| (report.agree, report.undeclared.len(), report.disagreements.len());
    assert_eq!(counts(ranges(&[(1, 2), (2, 4)], &[(1, 4)])), (2, 0, 0));
    assert_eq!(counts(ranges(&[(1, 4)], &[(2, 4), (1, 2)])), (1, 0, 0));
    let partly = ranges(&[(1, 2), (2, 4)], &[(1, 2)]);
    assert_eq!(partly.undeclared[0].to_string(), "Probe from 2.0.0.0");
    assert!(partly.passed());
}

#[test]
fn a_range_that_is_longer_on_either_side_disagrees() {
    assert_eq!(
        lines(&ranges(&[(1, 4)], &[(1, 3)])),
        ["range: the range 1.0.0.0..4.0.0.0 / nothing for 3.0.0.0..4.0.0.0"]
    );
    assert_eq!(
        lines(&ranges(&[(1, 2), (3, 4)], &[(1, 4)])),
        ["range: no revision for 2.0.0.0..3.0.0.0 / the range 1.0.0.0..4.0.0.0"]
    );
    let other = Folder::new().message("Other", [revision(json!([]), json!({}))]);
    assert!(lines(&other.compare(probe(EMPTY, &[REVISION])))[0].contains("no such message"));
}

#[test]
fn a_nested_struct_is_compared_at_each_version_where_it_changes() {
    #[derive(Wire)]
    struct Probe {
        #[wire(u8, group = outer.inner)]
        a: u8,
    }
    let inner = |from, until, ty| dated(from, until, json!({"fields": [field("a", ty)]}));
    let report = Folder::with_fields(json!([holding("outer", "Outer")]))
        .structure("Outer", [dated(1, 9, json!({"fields": [holding("inner", "Inner")]}))])
        .structure("Inner", [inner(1, 2, "u8"), inner(2, 9, "u16")])
        .compare(probe(Probe::LAYOUT, &[REVISION]));
    assert_eq!(lines(&report), ["outer.inner.a: u16 / u8"]);
    assert_eq!(report.disagreements[0].difference.subject.to_string(), "Probe from 2.0.0.0");
}

#[test]
fn declared_tables_are_held_to_the_three_files() {
    let store = Store::new();
    let header = |ty| json!({"header": [field("peer", ty)]});
    let base = || schema(&[json!({})]).set("protocol.json", "/revisions/0/transport", header("u8"));
    let tables = Some(base().load(&store).tables);
    let against = |file, pointer: &str, value| {
        let changed = base().set(file, &format!("/revisions/0{pointer}"), value);
        let report = changed.compare(Catalog { tables, ..probe(EMPTY, &[REVISION]) });
        assert!(
            report.disagreements.iter().all(|it| it
                .difference
                .subject
                .to_string()
                .starts_with(file))
        );
        lines(&report)
    };
    assert_eq!(against("channels.json", "/until", "10.0.0.0".into()), NONE);
    assert!(
        against("channels.json", "/until", "8.0.0.0".into())[0]
            .starts_with("range: no revision for 8")
    );
    assert_eq!(
        against("channels.json", "/channels/1/id", 9.into()),
        ["extra: id 9, carrying `game` / id 1, carrying `game`"]
    );
    assert_eq!(against("channels.json", "/channels/1/name", "more".into()).len(), 2);
    assert_eq!(
        against("families.json", "/families/0/header/1/type", "u16".into()),
        ["game.netId: u16 / u32"]
    );
    assert_eq!(
        against(
            "families.json",
            "/families/0/command",
            json!({"field": "command", "escape": 9, "extendedField": "netId"})
        ),
        [
            "game: the command in `command`, or after 9 in `netId` / the command in `command`, with {255} reserved"
        ]
    );
    assert_eq!(
        against("protocol.json", "/cipher", json!({"padded": ["clientToServer"]})),
        ["cipher.padded: clientToServer padding / no padding"]
    );
    assert_eq!(against("protocol.json", "/transport", header("i8")), ["transport.peer: i8 / u8"]);
    assert_eq!(
        against("protocol.json", "/transport", json!({})),
        ["transport: no header / a header"]
    );
}

#[test]
fn the_one_call_fails_with_the_whole_report() {
    let check = |changes| {
        wire_conformance::check(probe(EMPTY, &[REVISION]), schema(&[changes]).path(), None)
    };
    assert_eq!(check(json!({})).unwrap().agree, 1);
    let error = format!("{:?}", check(json!({"command": 8})).unwrap_err());
    assert!(
        error.contains(
            "Probe from 1.0.0.0 at command: the schema has command 8, we declare command 7"
        )
    );
}

#[test]
fn a_registry_is_compared_and_a_wrong_address_points_at_its_type() {
    #[derive(Wire)]
    #[wire(to_client, channel = events, reliable)]
    #[wire(revision("1.0.0.0".."2.0.0.0", command = 7))]
    struct Probe;

    wire_core::registry! { static REGISTRY = [Probe]; }

    let report = schema(&[dated(1, 2, json!({"command": 8}))]).compare((&REGISTRY).into());
    assert_eq!(lines(&report), ["command: command 8 / command 7"]);
    let place = &report.disagreements[0].place;
    assert_eq!((&*place.field, &*place.file, place.line), ("Probe", file!(), Probe::LAYOUT.line));
}

#[test]
fn the_report_says_that_a_registry_without_tables_has_its_framing_uncompared() {
    let (store, folder) = (Store::new(), Folder::with_fields(json!([])));
    let report = folder.compare(probe(EMPTY, &[REVISION]));
    let line =
        "not compared, as the registry has no tables: protocol.json from 1.0.0.0, channels.json";
    assert!(
        report.passed() && !report.is_complete() && report.to_string().contains(line),
        "{report}"
    );
    let tables = Some(folder.load(&store).tables);
    assert!(folder.compare(Catalog { tables, ..probe(EMPTY, &[REVISION]) }).is_complete());
}
