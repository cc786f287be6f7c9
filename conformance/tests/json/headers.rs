//! The fields of a header and of a body, in one object.

use std::fs;

use serde_json::{Value as Json, json};
use wire_conformance::payload::{Catalog, PayloadCodec, Row};
use wire_conformance::{traffic::TrafficCheck, vectors::Vectors};
use wire_core::framing::{
    Channel, ChannelsRevision, Command, FamiliesRevision, Family, ProtocolRevision, Tables,
};
use wire_core::{Layout, Versions, Wire};

#[derive(Wire)]
struct FixedHeader {
    #[wire(u8)]
    command: u8,
    #[wire(u8)]
    unit: u8,
    #[wire(u4, group = flags)]
    urgent: u8,
    #[wire(u4, group = flags)]
    hops: u8,
}

#[derive(Wire)]
struct VaryingHeader {
    #[wire(var_u21)]
    command: u32,
    #[wire(u8)]
    unit: u8,
}

#[derive(Wire)]
#[wire(to_client, channel = fixed, revision("1".., command = 1))]
struct Order {
    #[wire(u8)]
    command: u8,
    #[wire(u8)]
    flags: u8,
}

#[derive(Wire)]
struct Aim {
    #[wire(u8)]
    unit: u8,
}

#[derive(Wire)]
#[wire(to_client, channel = fixed, revision("1".., command = 2))]
struct Attack {
    #[wire(flatten)]
    aim: Aim,
    #[wire(u8)]
    header: u8,
}

#[derive(Wire)]
#[wire(to_client, channel = varying, revision("1".., command = 200))]
struct Rest {
    #[wire(u8)]
    header: u8,
}

const fn family(name: &'static str, header: &'static Layout<'static>) -> Family<'static> {
    let command = Some(Command { field: "command", reserved: &[], escape: None });
    Family { name, header, command, object: None }
}

const ALL: Versions = Versions::since([1, 0, 0, 0]);
const TABLES: Tables<'static> = Tables {
    protocol: &[ProtocolRevision::new(ALL)],
    channels: &[ChannelsRevision {
        versions: ALL,
        channels: &[
            Channel { name: "fixed", id: 0, family: "fixed" },
            Channel { name: "varying", id: 1, family: "varying" },
        ],
    }],
    families: &[FamiliesRevision {
        versions: ALL,
        families: &[family("fixed", FixedHeader::LAYOUT), family("varying", VaryingHeader::LAYOUT)],
    }],
    containers: &[],
};

wire_core::registry! { static REGISTRY for TABLES = [Order, Attack, Rest]; }

fn row(message: &str, fields: &Json) -> Row {
    Row::parse(&json!({"message": message, "fields": fields}).to_string()).unwrap()
}

fn encode(message: &str, fields: &Json) -> Result<Vec<u8>, String> {
    let (catalog, row) = (Catalog::from(&REGISTRY), row(message, fields));
    PayloadCodec::for_row(&catalog, &row).unwrap().encode(&row).map_err(|it| it.to_string())
}

/// The JSON is compared as text, which would show a key that is there twice.
#[track_caller]
fn both_ways(message: &str, bytes: &[u8], fields: Json) {
    let catalog = Catalog::from(&REGISTRY);
    let codec = PayloadCodec::for_row(&catalog, &row(message, &fields)).unwrap();
    let decoded = codec.decode(bytes).unwrap();
    let read = decoded.messages().next().unwrap().fields([&|_| false; 2]).unwrap();
    assert_eq!(serde_json::to_string(&read).unwrap(), fields.to_string());
    assert_eq!(encode(message, &fields).as_deref(), Ok(bytes));
}

#[test]
fn a_headers_field_whose_key_the_body_has_is_under_header() {
    let header = json!({"command": 1, "flags": {"urgent": 3, "hops": 4}});
    let fields = json!({"header": header, "unit": 2, "command": 5, "flags": 6});
    both_ways("Order", &[1, 2, 0x43, 5, 6], fields);
}

#[test]
fn a_body_keeps_its_own_key_header() {
    let flags = json!({"urgent": 0, "hops": 0});
    let fields =
        json!({"command": 2, "header_": {"unit": 7}, "flags": flags, "unit": 8, "header": 9});
    both_ways("Attack", &[2, 7, 0, 8, 9], fields);
    both_ways("Rest", &[0xc8, 1, 7, 9], json!({"command": 200, "unit": 7, "header": 9}));
}

#[test]
fn the_command_may_be_left_out_wherever_the_header_has_it() {
    let header = json!({"flags": {"urgent": 3, "hops": 4}});
    let fields = json!({"header": header, "unit": 2, "command": 5, "flags": 6});
    assert_eq!(encode("Order", &fields), Ok(vec![1, 2, 0x43, 5, 6]));
    assert_eq!(encode("Rest", &json!({"unit": 7, "header": 9})), Ok(vec![0xc8, 1, 7, 9]));
}

#[test]
fn a_fault_under_header_is_named_there() {
    let refusal = |header| {
        encode(
            "Attack",
            &json!({"header_": header, "flags": {"urgent": 0, "hops": 0}, "unit": 8, "header": 9}),
        )
        .unwrap_err()
    };
    assert_eq!(refusal(json!({})), "fields.header_.unit: missing");
    assert_eq!(refusal(json!({"unit": 256})), "fields.header_.unit: 256 does not fit u8");
    assert_eq!(
        refusal(json!({"unit": 7, "army": "a"})),
        "fields.header_.army: the layout has no such field"
    );
}

#[test]
fn a_vector_is_held_to_both_fields_of_one_name() {
    let run = |in_header: u8, in_body: u8| {
        let fields = json!({"header_": {"unit": in_header}, "flags": {"urgent": 0, "hops": 0}, "unit": in_body, "header": 9});
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(
            &file,
            json!({"message": "Attack", "bytes": "0207000809", "fields": fields}).to_string(),
        )
        .unwrap();
        Vectors::load(&file).unwrap().run(&REGISTRY, &[]).to_string()
    };
    assert_eq!(run(7, 8), "ok: 1 vector passes");
    assert!(run(8, 8).contains("fields.header_.unit: the vector has 8, and its bytes read as 7"));
    assert!(run(7, 7).contains("fields.unit: the vector has 7, and its bytes read as 8"));
}

#[test]
fn traffic_that_needs_no_version_exercises_its_revision() {
    let catalog = Catalog::from(&REGISTRY);
    let row = Row::parse(r#"{"channel": "varying", "dir": "s2c"}"#).unwrap();
    let mut check = TrafficCheck::new(&catalog);
    check.add(PayloadCodec::for_row(&catalog, &row).as_ref(), &[0xc8, 1, 7, 9], None, "a.jsonl:1");
    let report = check.finish().1.to_string();
    assert!(report.contains("exercised 1: Rest from 1.0.0.0 (1)"), "{report}");
}
