//! Unions and optional fields against a schema's presence rules.

use serde_json::{Value, json};
use wire_core::{Derived, Wire};

use crate::folder::*;

#[derive(Wire)]
pub struct Event {
    #[wire(u8)]
    kind: Derived,
    #[wire(select = kind)]
    details: Details,
    #[wire(u8)]
    last: u8,
}

#[derive(Wire)]
enum Details {
    #[wire(case = 1)]
    Gold(#[wire(u32)] u32),
    #[wire(case = [2, 3])]
    Kill {
        #[wire(selector)]
        case: u8,
        #[wire(u32)]
        gold: u32,
        #[wire(u16)]
        victim: u16,
    },
    #[wire(default)]
    Other(#[wire(selector)] u8),
}

fn event(gold: &[i64], victim: &[i64]) -> Value {
    let (gold, victim) =
        (when("kind", gold, field("gold", "u32")), when("kind", victim, field("victim", "u16")));
    json!([field("kind", "u8"), gold, victim, field("last", "u8")])
}

#[test]
fn arms_may_overlap_the_sets_of_a_run_of_rules() {
    let against = |gold, victim| differences(Event::LAYOUT, event(gold, victim));
    assert_eq!(against(&[3, 2, 1], &[2, 3]), NONE);
    assert_eq!(against(&[1, 2, 3], &[2]), ["victim: no such field when kind is 3 / u16"]);
    assert_eq!(against(&[1, 2, 3, 9], &[2, 3]), ["gold: u32 when kind is 9 / no such field"]);
}

#[test]
fn a_field_of_several_arms_disagrees_once() {
    let mut fields = event(&[1, 2, 3], &[2, 3]);
    fields[1]["type"] = "f32".into();
    assert_eq!(differences(Event::LAYOUT, fields), ["gold: f32 / u32"]);
}

#[test]
fn a_default_arm_stands_for_every_value_that_is_not_listed() {
    let mut fields = event(&[1], &[2, 3]);
    fields[1] = flagged("kind", field("gold", "u32"));
    assert_eq!(differences(Event::LAYOUT, fields), ["gold: u32 when kind is 4 / no such field"]);
}

#[derive(Wire)]
#[wire(select = u8)]
pub enum Closed {
    #[wire(case = 0)]
    Stop {
        #[wire(u8)]
        unit: u8,
    },
    #[wire(case = 1)]
    Go {
        #[wire(u8)]
        unit: u8,
        #[wire(u8)]
        far: u8,
        #[wire(u16, when = far)]
        distance: Option<u16>,
    },
}

fn closed(selector: Value, far: &[i64]) -> Value {
    json!([
        selector,
        field("unit", "u8"),
        when("order", far, field("far", "u8")),
        flagged("far", field("distance", "u16"))
    ])
}

#[test]
fn a_field_of_every_arm_agrees_with_one_that_is_always_there() {
    assert_eq!(differences(Closed::LAYOUT, closed(field("order", "u8"), &[1])), NONE);
}

#[test]
fn a_union_needs_an_arm_for_each_value_that_has_fields_or_a_name() {
    let against = |values, far| {
        differences(Closed::LAYOUT, closed(enumerated(field("order", "u8"), values), far))
    };
    assert_eq!(against(&[(0, "stop"), (1, "go")], &[1]), NONE);
    assert_eq!(against(&[], &[1, 5]), ["case: a case when order is 5 / no arm for it"]);
    assert_eq!(against(&[(0, "halt"), (1, "go")], &[1]), ["order: 0 as `halt` / 0 as `stop`"]);
    assert_eq!(against(&[(0, "stop"), (1, "go"), (2, "hold")], &[1]).len(), 2);
}

#[derive(Wire)]
struct Flags {
    #[wire(u1, group = flags)]
    a: bool,
    #[wire(u7, group = flags)]
    b: u8,
    #[wire(u8, when = a)]
    first: Option<u8>,
    #[wire(u8, when = b)]
    second: Option<u8>,
}

#[test]
fn two_rules_agree_where_they_hold_for_the_same_values() {
    let against = |first, second| {
        differences(Flags::LAYOUT, json!([bits("flags", 1, &[("a", 1), ("b", 7)]), first, second]))
    };
    let (first, second) = (field("first", "u8"), field("second", "u8"));
    let usual = flagged("flags.b", second.clone());
    assert_eq!(against(when("flags.a", &[1], first.clone()), usual.clone()), NONE);
    assert_eq!(
        against(first.clone(), usual.clone()),
        ["first: u8 when flags.a is 0 / no such field"]
    );
    assert_ne!(against(when("flags.a", &[0], first.clone()), usual.clone()), NONE);
    assert_ne!(against(flagged("flags.b", first.clone()), usual), NONE);
    assert_eq!(
        against(flagged("flags.a", first), when("flags.b", &[1], second)),
        ["second: no such field when flags.b is 2 / u8"]
    );
}

#[test]
fn a_rule_in_the_schema_alone_disagrees() {
    #[derive(Wire)]
    struct Plain {
        #[wire(i8)]
        kind: i8,
        #[wire(u8)]
        value: u8,
    }
    let against = |value| differences(Plain::LAYOUT, json!([field("kind", "i8"), value]));
    assert_eq!(
        against(flagged("kind", field("value", "u8"))),
        ["value: no such field when kind is 0 / u8"]
    );
    let not_negative: Vec<_> = (0..128).collect();
    assert_eq!(
        against(when("kind", &not_negative, field("value", "u8"))),
        ["value: no such field when kind is -128 / u8"]
    );
    assert_eq!(against(flagged("remaining", field("value", "u8"))).len(), 1);
}

#[derive(Wire)]
pub struct Route<'a> {
    #[wire(u8)]
    stops: Derived,
    #[wire(count = stops, bit_array)]
    flags: &'a [StopFlags],
    #[wire(count = stops, pass(far = flags[].far))]
    steps: &'a [Step],
}

#[derive(Wire)]
struct StopFlags {
    #[wire(u1)]
    far: bool,
    #[wire(u1)]
    slow: bool,
}

#[derive(Wire)]
#[wire(given(far))]
struct Step {
    #[wire(u16, when = far)]
    long: Option<u16>,
}

#[test]
fn a_number_that_is_handed_down_is_the_one_that_the_schema_names() {
    let against = |name| {
        let runs = bits("", 1, &[("far", 1), ("slow", 1)])["bits"].clone();
        let flags = json!({"name": "flags", "type": "bitArray", "count": "stops", "bits": runs});
        let steps = array(
            "steps",
            "stops".into(),
            record("step", json!([flagged(name, field("long", "u16"))])),
        );
        differences(Route::LAYOUT, json!([field("stops", "u8"), flags, steps]))
    };
    assert_eq!(against("flags[step].far"), NONE);
    assert!(against("flags[step].slow")[0].starts_with("steps[].long: "));
    assert!(against("stops")[0].starts_with("steps[].long: "));
}
