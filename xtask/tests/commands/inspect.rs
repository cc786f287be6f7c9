//! `show`, `list`, `diff` and `sample`.

use crate::sandbox::{Sandbox, wire};

#[test]
fn show_prints_a_layout_by_name_or_by_opcode() {
    let run =
        wire("show demo Say").exits(0).prints("A line of chat.").prints("opcode 0x0002 (2) both");
    let run = run
        .prints("0 audience u3")
        .prints("Crew = 0, Harbour = 3")
        .prints("mentions Mention, count = u4");
    let run = run.prints("Goods case 2").prints("3 w 4 [2:2 {0:0=(),1=(32),2=(18 7)}]");
    assert_eq!(wire("show demo 0x2").exits(0).stdout, run.stdout);
}

#[test]
fn show_prints_every_revision_or_those_of_one_layout() {
    let run = wire("show demo Repair")
        .exits(0)
        .prints("1.0.0.0..2.0.0.0 command 20 s2c events (reliable)");
    run.prints("command 300 s2c events (reliable), drift (unreliable)")
        .prints("u32, when = remaining");
    wire("show demo Repair --version 1.5.0.0").exits(0).prints("i16 be").omits("yard");
    wire("show demo Survey --version 1.0.0.0").exits(2).says("version 1.0.0.0 has no Survey");
}

#[test]
fn list_says_what_is_declared_verified_pinned_and_missing() {
    wire("list").exits(0).prints("demo 14 messages");
    let sandbox = Sandbox::with_references();
    sandbox.write("wire.toml", "[protocols.demo]\nfacts = 'facts.jsonl'\npins = 'pins.toml'");
    sandbox.add_undeclared_row();
    let run = sandbox.run("list demo").exits(0).prints("Login 0x0001 c2s meaning verified");
    run.prints("Chart 0x0012 s2c pinned")
        .prints("0x0063 s2c missing")
        .prints("14 declared, 2 verified, 3 pinned, 1 missing");
    wire("list demo --version 2.0.0.0")
        .exits(0)
        .prints("Repair command 21 on events")
        .omits("Survey");
}

#[test]
fn diff_says_what_changed_between_two_versions() {
    let run = wire("diff demo 1.0.0.0 3.0.0.0").exits(0).prints("Survey: added").omits("Hail");
    let run = run
        .prints("command moved: 20 -> 300")
        .prints("added yard: u32")
        .prints("resized amount: i16 be -> f32");
    run.prints("resized at.x: u8 -> i16")
        .prints("at now comes before amount")
        .prints("removed padding")
        .prints("radio: 4");
    wire("diff demo 3.0.0.0 2.0.0.0").exits(0).prints("Survey: removed").omits("yard");
    assert_eq!(wire("diff demo 2.0.0.0 2.5.0.0").exits(0).says("nothing changed").stdout, "");
    wire("diff demo 1.0.0.0 9.0.0.0").exits(2).says("no version 9.0.0.0");
}

#[test]
fn diff_says_what_changed_between_two_tables() {
    let sandbox = Sandbox::with_references();
    sandbox.write("new.jsonl", sandbox.read("facts.jsonl"));
    sandbox.widen_a_field("new.jsonl");
    sandbox.edit("new.jsonl", "\"op\":16,", "\"op\":48,");
    sandbox
        .run("diff facts.jsonl new.jsonl")
        .exits(0)
        .prints("`16` is now `17`")
        .prints("0x0030 s2c: moved from 0x0010");
}

#[test]
fn samples_follow_their_seed_and_hold_as_vectors() {
    let sandbox = Sandbox::new();
    let sample =
        |seed| sandbox.run(&format!("sample demo --count 8 --seed {seed}")).exits(0).stdout;
    assert_eq!(sample(7), sample(7));
    assert_ne!(sample(7), sample(8));
    sandbox.write("samples.jsonl", sample(7));
    sandbox.run("check demo --vectors samples.jsonl").exits(0).prints("120 vectors pass");

    let hex = sandbox.run("sample demo Repair --version 3.0.0.0 --hex").exits(0).stdout;
    sandbox
        .run(&format!("decode demo --version 3.0.0.0 --channel events {hex}"))
        .exits(0)
        .prints("Repair");
}

#[test]
fn show_finds_a_versioned_message_by_its_command() {
    wire("show demo 21 --version 2.0.0.0").exits(0).prints("Repair").omits("RepairV1");
    wire("show demo 20").exits(0).prints("RepairV1");
    wire("show demo 300 --version 2.0.0.0").exits(2);
}

#[test]
fn diff_follows_a_renamed_field_and_what_is_inside_it() {
    let sandbox = Sandbox::with_references();
    let revision = |from: u8, place: &str, inner: &str, last: &str| {
        serde_json::json!({
            "from": format!("{from}.0.0.0"), "until": format!("{}.0.0.0", from + 1), "command": 99,
            "direction": "serverToClient", "channel": "events", "reliability": "reliable",
            "fields": [
                {"name": place, "type": "array", "count": 2, "items": {
                    "name": "item", "type": "record",
                    "fields": [{"name": "a", "type": "u8"}, {"name": "b", "type": inner}],
                }},
                {"name": format!("last{last}"), "type": last},
            ],
        })
    };
    let revisions = [revision(2, "buoys", "u8", "u16"), revision(3, "beacons", "u32", "f32")];
    let message = serde_json::json!({"message": "Marks", "revisions": revisions});
    sandbox.write("schema/messages/Marks.json", message.to_string());
    sandbox.run("diff schema 2.0.0.0 3.0.0.0").exits(0).prints(
        "Marks\n  renamed buoys -> beacons\n  removed lastu16: u16\n  \
         resized beacons.b: u8 -> u32\n  added lastf32: f32\n",
    );
}

#[test]
fn diff_takes_a_protocol_for_a_table() {
    let sandbox = Sandbox::with_references();
    sandbox.run("diff demo demo").exits(0).says("nothing changed");
    sandbox.run("diff demo facts.jsonl").exits(0).prints("16be").omits("0x0001");
    sandbox.widen_a_field("facts.jsonl");
    sandbox.run("diff demo facts.jsonl").exits(0).prints("`16` is now `17`");
}

#[test]
fn diff_compares_what_is_on_the_wire_and_not_how_it_is_written() {
    use serde_json::json;
    let sandbox = Sandbox::with_references();
    let revision = |from: u8, [first, second]: [&str; 2], count: &str| {
        let list = json!({"name": "marks", "type": "array", "count": count,
            "items": {"name": "item", "type": "u8"}});
        json!({
            "from": format!("{from}.0.0.0"), "until": format!("{}.0.0.0", from + 1), "command": 99,
            "direction": "serverToClient", "channel": "events", "reliability": "reliable",
            "fields": [
                {"name": first, "type": "u8"}, {"name": second, "type": "u8"},
                {"name": "chart", "type": "record", "fields": [list]},
            ],
        })
    };
    let revisions = [
        revision(1, ["count", "spare"], "count"),
        revision(2, ["total", "spare"], "total"),
        revision(3, ["total", "spare"], "spare"),
    ];
    let message = json!({"message": "Marks", "revisions": revisions});
    sandbox.write("schema/messages/Marks.json", message.to_string());
    let diff = |versions| sandbox.run(&format!("diff schema {versions}")).exits(0);
    diff("1.0.0.0 2.0.0.0").prints("Marks\n  renamed count -> total\n").omits("chart.marks");
    diff("2.0.0.0 3.0.0.0").prints("changed chart.marks: u8, count = total -> u8, count = spare");
}

#[test]
fn diff_passes_over_a_new_name_for_a_type_under_a_varint() {
    use serde_json::json;
    let sandbox = Sandbox::new();
    for (release, item, width) in [("1", "spot", "i8"), ("2", "place", "i8"), ("3", "place", "i16")]
    {
        let mapper = json!(["mapper", {"type": "varint", "mappings": {"0x00": "path"}}]);
        let switch = json!(["switch", {"compareTo": "name", "fields": {"path": "path"}}]);
        let list = json!(["array", {"countType": "varint", "type": item}]);
        let types = json!({
            item: ["container", [{"name": "x", "type": width}]],
            "path": ["container", [{"name": "stops", "type": list}]],
            "packet": ["container", [{"name": "name", "type": mapper}, {"name": "params", "type": switch}]],
        });
        let file = json!({"types": {}, "play": {"toClient": {"types": types}}});
        sandbox.write(&format!("def/{release}/protocol.json"), file.to_string());
    }
    let release = |number: u8| json!({"number": number, "protodef": number.to_string()});
    sandbox.write(
        "def/versions.json",
        json!({"1.0": release(1), "2.0": release(2), "3.0": release(3)}).to_string(),
    );
    sandbox.run("diff def 1.0 2.0").exits(0).says("nothing changed");
    sandbox.run("diff def 1.0 3.0").exits(0).prints("Path\n  resized stops.x: i8 -> i16 be\n");
}
