//! Random references that combine every feature of their formats. They are imported into one crate,
//! which must compile and agree with them. `WIRE_SEED` chooses another set.

mod fields;
mod trees;

use fastrand::Rng;
use serde_json::{Value, json};

use self::fields::Generator;
use crate::harness::{Project, import, table};

const MESSAGES: usize = 160;
const STRUCTS: usize = 6;
const ROWS: usize = 100;

/// Systems name files, and may be any text.
const SYSTEMS: [&str; 7] =
    ["", "mod", "registry", "9 é", "../../escaped", "x\"] fn f() {} /*", "line\nbreak\r\u{202e}"];

/// Bodies that chance seldom gives, each of which must be declared.
fn corner_cases() -> [Value; 4] {
    let byte = json!({"name": "byte", "type": "u8"});
    let item = json!({"name": "item", "type": "u8"});
    let list = |name| json!({"name": name, "type": "array", "count": 2, "items": item, "present": {"when": "byte"}});
    let part = json!({"name": "part", "type": "bytes", "size": "sizes[part]"});
    let parts = json!({"name": "parts", "type": "array", "count": 0, "items": part});
    [
        // The first two lists would be a union, but the third runs beside one of them.
        json!([byte, list("sizes"), list("more"), parts]),
        json!([{"name": "key", "type": "bytes", "size": 264, "enciphered": true}]),
        json!([{"name": "key", "type": "array", "count": 4104, "items": byte, "enciphered": true}]),
        json!([{"name": "all", "type": "bitArray", "count": "remaining", "bits": [{"name": "on", "width": 3}]}]),
    ]
}

fn write_schema(project: &Project, rng: &mut Rng) {
    let write = |path: &str, mut file: Value, mut revision: Value| {
        (revision["from"], revision["until"]) = ("1.0.0.0".into(), "2.0.0.0".into());
        file["revisions"] = json!([revision]);
        project.write(&format!("schema/{path}.json"), &format!("{file:#}"));
    };
    let header = json!([{"name": "command", "type": "u16"}]);
    let family = json!({"name": "game", "command": {"field": "command"}, "header": header});
    write("protocol", json!({}), json!({"endian": *rng.choice(&["little", "big"]).unwrap()}));
    write(
        "channels",
        json!({}),
        json!({"channels": [{"name": "main", "id": 0, "family": "game"}]}),
    );
    write("families", json!({}), json!({"families": [family]}));

    for index in 0..STRUCTS {
        let (name, fields) = (format!("S{index}"), Generator::new(rng, index).structure());
        write(&format!("types/{name}"), json!({"struct": name}), json!({"fields": fields}));
    }
    for index in 0..MESSAGES {
        let corner = corner_cases().into_iter().nth(index);
        let name = format!("{}{index}", if corner.is_some() { "Corner" } else { "M" });
        let revision = json!({
            "channel": "main", "command": index, "direction": "serverToClient", "reliability": "reliable",
            "fields": corner.unwrap_or_else(|| Generator::new(rng, STRUCTS).body()),
        });
        let file = json!({"message": name, "system": SYSTEMS[index % SYSTEMS.len()]});
        write(&format!("messages/{name}"), file, revision);
    }
}

/// A crate that has imported both references, and what its program should print.
fn project(name: &str) -> (Project, String) {
    let mut rng =
        Rng::with_seed(std::env::var("WIRE_SEED").map_or(1, |seed| seed.parse().unwrap()));
    let project = Project::checking(name, include_str!("../programs/check_generated.rs"));
    write_schema(&project, &mut rng);
    let trees: Vec<_> = (0..ROWS).map(|_| trees::tree(&mut rng)).collect();
    let facts = project.write("facts.jsonl", &table(&trees));

    let summary = import(&facts.with_file_name("schema"), &project.out()).unwrap();
    let messages_out = summary.matches("left out").count();
    assert!(messages_out < MESSAGES / 2 && !summary.contains("Corner"), "{summary}");
    let summary = import(&facts, &project.out().with_file_name("table")).unwrap();
    let rows_out = summary.matches("left out").count();
    assert!(rows_out < ROWS / 3, "{summary}");
    (project, format!("{} {messages_out} {}", MESSAGES - messages_out, ROWS - rows_out))
}

#[test]
fn whatever_is_not_left_out_by_name_compiles_and_agrees() {
    let (project, expected) = project("imported-generated");
    assert_eq!(project.run(&[]), expected);
}

#[test]
#[ignore = "needs rustfmt and clippy"]
fn whatever_is_imported_is_formatted_and_lint_free() {
    project("imported-generated-linted").0.lint();
}
