//! Each rule of the format, broken once.

use serde_json::{Value, json};
use wire_core::layout::Store;

use crate::{fields::*, folder::*};

#[track_caller]
fn refuses(fields: Value, cause: &str) {
    Folder::with_fields(fields).assert_refused(cause);
}

fn empty(changes: Value) -> Value {
    revision(json!([]), changes)
}

#[test]
fn a_fault_names_its_file_line_revision_and_field() {
    let folder = Folder::new();
    folder.write_text(
        "messages/Probe.json",
        r#"{"message": "Probe", "revisions": [{
            "from": "1.0.0.0", "until": "2.0.0.0", "channel": "events", "command": 7,
            "direction": "bidirectional", "reliability": "reliable", "fields": [
                {"name": "outer", "type": "record", "fields": [
                    {"name": "inner", "type": "u24"}]}]}]}"#,
    );
    assert_eq!(
        folder.refusal(),
        "messages/Probe.json:5: revisions[1.0.0.0].fields[outer].fields[inner]: unknown type `u24`"
    );
}

#[test]
fn a_key_that_could_change_a_layout_is_refused_by_name() {
    let unknown = |field| with(field, "aligned", true.into());
    refuses(
        json!([unknown(field("a", "u8"))]),
        "`aligned` is not a known key of a field of type u8",
    );
    refuses(json!([enumerated(field("a", "f32"), &[(0, "no")])]), "`values` is not a known key");
    let run = unknown(json!({"name": "b", "width": 8}));
    refuses(json!([with(bits("a", 1, &[]), "bits", json!([run]))]), "not a known key of a run");
    let rule = unknown(json!({"when": "remaining"}));
    refuses(json!([with(field("a", "u8"), "present", rule)]), "not a known key of a presence rule");
}

#[test]
fn names_have_their_form_and_are_unique() {
    refuses(json!([field("Loud", "u8")]), "\"Loud\" is not a name");
    refuses(json!([field("a_b", "u8")]), "\"a_b\" is not a name");
    refuses(json!([field("remaining", "u8")]), "`remaining` is a reserved word");
    refuses(json!([field("terminated", "u8")]), "`terminated` is a reserved word");
    refuses(json!([field("a", "u8"), field("a", "u8")]), "the name `a` is used twice");
    refuses(json!([bits("a", 1, &[("b", 4), ("b", 4)])]), "the name `b` is used twice");
    refuses(json!([record("a", json!([array("b", 2.into(), field("a", "u8"))]))]), "encloses it");
    refuses(json!([field("netId", "u32")]), "the `game` family's header has the name `netId`");
    Folder::new().message("probe", [empty(json!({}))]).assert_refused("\"probe\" is not a name");
    let misfiled =
        Folder::with_fields(json!([])).set("messages/Probe.json", "/message", "Other".into());
    misfiled.assert_refused("the file that defines `Other` is named Other.json");
}

#[test]
fn an_amount_names_an_earlier_unsigned_integer() {
    let sized = |by: &str| bytes("data", by.into());
    refuses(json!([sized("n"), field("n", "u8")]), "`n` is not an earlier field");
    refuses(json!([sized("command")]), "`command` is not an earlier field");
    refuses(json!([field("n", "i8"), sized("n")]), "`n` is i8, but a count or a size is unsigned");
    refuses(json!([field("n", "f32"), sized("n")]), "`n` does not hold an integer");
    refuses(json!([record("r", json!([field("n", "u8")])), sized("n")]), "not an earlier field");
    refuses(json!([record("r", json!([field("n", "u8")])), sized("r.n")]), "not an earlier field");
    let computed = |amount| json!([field("n", "u8"), bytes("data", amount)]);
    refuses(computed(json!({"field": "n", "minus": 256})), "`minus` is more than `n` can hold");
    refuses(computed(json!({"field": "n", "minus": 1, "bitsSet": true})), "either `minus` or");
    refuses(computed(json!({"field": "n", "times": 2})), "`times` is not a known key");
    refuses(computed("terminated".into()), "only a string can be `terminated`");
    refuses(computed((-1).into()), "-1 is out of range");
}

#[test]
fn a_struct_does_not_reach_the_fields_around_it() {
    Folder::with_fields(json!([field("n", "u8"), holding("inner", "Inner")]))
        .structure("Inner", [dated(1, 9, json!({"fields": [bytes("data", "n".into())]}))])
        .assert_refused("types/Inner.json");
}

#[test]
fn two_arrays_run_together_only_through_the_naming_item() {
    let first = array("first", 2.into(), record("one", json!([field("n", "u8")])));
    let second = |size: &str| json!([first, array("second", 2.into(), bytes("two", size.into()))]);
    Folder::with_fields(second("first[two].n")).load(&Store::new());
    refuses(second("first[one].n"), "`one` is not the item of an array around this field");
    refuses(second("first[two].m"), "the items of `first` have no `m`");
    refuses(second("first[two]"), "`first[two]` does not hold an integer");
}

#[test]
fn what_is_measured_by_remaining_comes_last() {
    let rest = bytes("rest", "remaining".into());
    refuses(json!([rest, field("a", "u8")]), "nothing can follow `rest`");
    refuses(json!([record("r", json!([rest])), field("a", "u8")]), "nothing can follow `r`");
    let all = array("all", 2.into(), rest.clone());
    refuses(json!([all, field("a", "u8")]), "nothing can follow `all`");

    let holder = |inner| {
        Folder::with_fields(json!([inner, field("a", "u8")]))
            .structure("Open", [dated(1, 9, json!({"fields": [rest]}))])
    };
    holder(holding("open", "Open")).assert_refused("nothing can follow `open`");
    holder(with(holding("open", "Open"), "size", 4.into())).load(&Store::new());
}

#[test]
fn an_array_has_one_measure() {
    let both = with(array("a", 2.into(), field("b", "u8")), "size", 2.into());
    refuses(json!([both]), "either a `count` or a `size`");
}

#[test]
fn runs_fill_their_bytes() {
    refuses(json!([bits("a", 1, &[("b", 3), ("c", 4)])]), "total 7 bits, but a size of 1 holds 8");
    refuses(json!([bits("a", 5, &[("b", 33), ("c", 7)])]), "1 to 32 bits wide, not 33");
    refuses(json!([bits("a", 0, &[])]), "there is no run");
}

#[test]
fn a_rule_tests_a_value_that_its_field_can_hold() {
    refuses(json!([field("k", "u8"), when("k", &[256], field("a", "u8"))]), "it is never 256");
    refuses(json!([field("k", "u8"), when("k", &[], field("a", "u8"))]), "lists no value");
    refuses(json!([when("remaining", &[1], field("a", "u8"))]), "has no value to equal");
}

#[test]
fn an_enciphered_field_is_whole_blocks() {
    refuses(json!([with(field("a", "u32"), "enciphered", true.into())]), "whole 8-byte blocks");
}

#[test]
fn a_valid_form_that_is_not_supported_says_so() {
    let list = with(array("a", "n".into(), field("b", "u64")), "enciphered", true.into());
    refuses(json!([field("n", "u8"), list]), "with no size in bytes is not supported");
    let word = bits("w", 9, &[("a", 31), ("b", 32), ("c", 9)]);
    refuses(json!([with(word, "endian", "big".into())]), "end on a byte is not supported");
    let rule = json!({"when": {"field": "n", "bitsSet": true}, "equals": 16});
    refuses(
        json!([field("n", "u32"), with(field("a", "u8"), "present", rule)]),
        "over 1024 values",
    );
}

#[test]
fn a_header_field_may_be_present_while_bytes_remain() {
    let header = json!([flagged("remaining", field("tag", "u8"))]);
    Folder::with_fields(json!([]))
        .set("families.json", "/revisions/0/families/1/header", header)
        .load(&Store::new());
}

#[test]
fn enumerated_values_fit_and_have_distinct_names() {
    refuses(json!([enumerated(field("a", "u8"), &[(-1, "low")])]), "`-1` is no u8");
    refuses(json!([enumerated(field("a", "i8"), &[(128, "high")])]), "`128` is no i8");
    refuses(json!([enumerated(field("a", "u8"), &[(0, "on"), (1, "on")])]), "`on` is used twice");
    let twice = json!({"1": {"name": "one"}, "01": {"name": "uno"}});
    refuses(json!([with(field("a", "u8"), "values", twice)]), "1 is listed twice");
}

#[test]
fn ranges_are_described_and_do_not_overlap() {
    let probe = |revisions: Vec<Value>| Folder::new().message("Probe", revisions);
    let between = |from, until| empty(dated(from, until, json!({})));
    probe(vec![between(2, 4), between(1, 3)])
        .assert_refused("2.0.0.0..4.0.0.0 overlaps 1.0.0.0..3");
    probe(vec![between(2, 2)]).assert_refused("holds no version");
    probe(vec![between(8, 10)]).assert_refused("9.0.0.0..10.0.0.0, which protocol.json does not");
    probe(vec![empty(json!({"until": "3.0"}))]).assert_refused("`3.0` is not a version");
    probe(vec![]).assert_refused("there is no revision");
}

#[test]
fn a_command_is_one_message_each_way_in_a_family() {
    let pair =
        |first, second| Folder::new().message("A", [empty(first)]).message("B", [empty(second)]);
    let twice = "command 7 of `game` is claimed twice at 2.0.0.0: by A and by B";
    pair(json!({}), json!({"channel": "extra", "from": "2.0.0.0"})).assert_refused(twice);
    pair(json!({"direction": "bidirectional"}), json!({"direction": "clientToServer"}))
        .assert_refused("twice");
    let bare = |channel| json!({"channel": channel, "command": 0});
    pair(bare("talk"), bare("talk")).assert_refused("command 0 of `talk` is claimed twice");

    let store = Store::new();
    pair(json!({}), json!({"direction": "clientToServer"})).load(&store);
    pair(json!({}), dated(3, 4, json!({}))).load(&store);
    pair(bare("talk"), bare("shout")).load(&store);
}

#[test]
fn a_revision_fits_its_channels_and_their_family() {
    let refuses =
        |changes, cause| Folder::new().message("Probe", [empty(changes)]).assert_refused(cause);
    let also_on = |channel| json!({"alsoOn": [{"channel": channel, "reliability": "reliable"}]});
    refuses(json!({"channel": "nowhere"}), "there is no channel `nowhere` at 1.0.0.0");
    refuses(json!({"command": 255}), "no command 255");
    refuses(json!({"command": 256}), "no command 256");
    refuses(json!({"channel": "talk"}), "its messages are numbered 0");
    refuses(also_on("talk"), "`events` and `talk` carry different families");
    refuses(also_on("events"), "the channel `events` is named twice");
    refuses(json!({"reliability": "certain"}), "`certain` is not one of reliable,");
}

#[test]
fn a_held_struct_is_defined_for_the_whole_revision() {
    let holder = || Folder::with_fields(json!([holding("inner", "Inner")]));
    let nothing = |from, until| dated(from, until, json!({"fields": []}));
    holder().assert_refused("types/ defines no struct `Inner`");
    holder().structure("Inner", [nothing(2, 9)]).assert_refused("has no revision at 1.0.0.0");
    holder()
        .structure("Inner", [nothing(1, 2), nothing(2, 9)])
        .assert_refused("within one revision");
}

#[test]
fn the_framing_files_hold_together() {
    let refuses = |file, pointer: &str, value, cause| {
        Folder::with_fields(json!([]))
            .set(file, &format!("/revisions/0{pointer}"), value)
            .assert_refused(cause);
    };
    refuses("channels.json", "/channels/1/id", 0.into(), "the id 0 is used twice");
    refuses("channels.json", "/channels/1/family", "lost".into(), "which families.json lacks");
    refuses("families.json", "/families/0/command/field", "op".into(), "has no integer `op`");
    refuses("families.json", "/families/0/command/reserved", json!([256]), "cannot hold 256");
    refuses(
        "families.json",
        "/families/0/command/escape",
        254.into(),
        "`extendedField` is missing",
    );
    refuses(
        "families.json",
        "/families/1/header",
        json!([bytes("all", "remaining".into())]),
        "a body follows",
    );
    refuses("protocol.json", "/cipher", json!({"name": "AES"}), "`AES` is not one of Blowfish");
}

#[test]
fn a_misspelt_key_is_placed_by_its_revisions_version_and_its_fields_name() {
    refuses(json!([with(field("a", "u8"), "presnet", 1.into())]), "[1.0.0.0].fields[a].presnet: ");
    let folder = Folder::new().message("Probe", [empty(json!({"also_on": []}))]);
    folder.assert_refused("revisions[1.0.0.0].also_on: ");
}
