//! Unions and optional fields against a schema's presence rules.

use serde_json::{Value, json};
use wire_core::{Derived, Wire};

use crate::{fields::*, folder::*};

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
fn a_rule_after_a_field_of_every_arm_is_tried_with_the_arms() {
    let mut fields = closed(field("order", "u8"), &[1]);
    fields.as_array_mut().unwrap().push(when("order", &[0], field("wait", "u8")));
    assert_eq!(differences(Closed::LAYOUT, fields), ["wait: u8 when order is 0 / no such field"]);
}

#[test]
fn a_field_that_is_always_there_agrees_with_a_rule_that_lists_every_value() {
    #[derive(Wire)]
    struct Order {
        #[wire(u8)]
        moving: bool,
        #[wire(u8)]
        unit: u8,
        #[wire(u16, when = moving)]
        distance: Option<u16>,
    }
    let (moving, unit) = (field("moving", "u8"), when("moving", &[0, 1], field("unit", "u8")));
    let distance = flagged("moving", field("distance", "u16"));
    assert_eq!(differences(Order::LAYOUT, json!([moving, unit, distance])), NONE);
    assert_eq!(
        differences(Order::LAYOUT, json!([moving, unit])),
        ["distance: no such field when moving is 1 / u16"]
    );
}

#[test]
fn an_arm_that_is_named_for_its_number_gives_that_value_no_name() {
    #[derive(Wire)]
    #[wire(select = u8)]
    enum Order {
        #[wire(case = 0)]
        Case0,
        #[wire(case = 1)]
        Go,
    }
    let against =
        |values| differences(Order::LAYOUT, json!([enumerated(field("order", "u8"), values)]));
    assert_eq!(against(&[(1, "go")]), NONE);
    assert_eq!(against(&[(0, "stop"), (1, "go")]), ["order: 0 as `stop` / 0 with no name"]);
}

#[test]
fn a_missing_arm_is_not_taken_for_a_field_of_the_unions_name() {
    #[derive(Wire)]
    struct Quiet {
        #[wire(u8)]
        kind: Derived,
        #[wire(select = kind)]
        details: Nothing,
    }
    #[derive(Wire)]
    enum Nothing {
        #[wire(case = 0)]
        None,
    }
    let fields = json!([field("kind", "u8"), flagged("kind", field("details", "u8"))]);
    assert_eq!(
        differences(Quiet::LAYOUT, fields),
        ["details: a case when kind is 1 / no arm for it"]
    );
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
    assert_eq!(
        against(when("flags.a", &[0], first.clone()), usual.clone()),
        [
            "first: u8 when flags.a is 0 / no such field",
            "first: no such field when flags.a is 1 / u8"
        ]
    );
    assert_eq!(
        against(flagged("flags.b", first.clone()), usual),
        [
            "first: u8 when flags.a is 0 and flags.b is 1 / no such field",
            "first: no such field when flags.a is 1 and flags.b is 0 / u8"
        ]
    );
    assert_eq!(
        against(flagged("flags.a", first), when("flags.b", &[1], second)),
        ["second: no such field when flags.b is 2 / u8"]
    );
}

#[derive(Wire)]
struct Chained {
    #[wire(u8)]
    kind: u8,
    #[wire(u8, when = kind)]
    more: Option<u8>,
    #[wire(when = more)]
    steps: Option<[Offset; 4]>,
}

#[derive(Wire)]
struct Offset {
    #[wire(u4)]
    x: u8,
    #[wire(u4)]
    y: u8,
}

/// How `Chained` differs from a schema with this name for `more`, and this rule and item for `steps`.
fn against_chained(more: &str, rule: &str, runs: &[(&str, u32)]) -> Vec<String> {
    let steps = flagged(rule, array("steps", 4.into(), bits("step", 1, runs)));
    let fields = json!([field("kind", "u8"), flagged("kind", field(more, "u8")), steps]);
    differences(Chained::LAYOUT, fields)
}

#[test]
fn a_difference_under_the_same_rules_names_no_value() {
    let against = |runs| against_chained("more", "more", runs);
    assert_eq!(against(&[("x", 4), ("y", 4)]), NONE);
    assert_eq!(against(&[("x", 4), ("z", 4)]), ["steps[].z: `z` here / `y` here"]);
}

#[test]
fn the_same_rule_agrees_only_on_the_same_number_and_for_the_same_name() {
    let against = |more, rule| against_chained(more, rule, &[("x", 4), ("y", 4)]);
    assert_eq!(
        against("more", "kind"),
        ["steps: an array of count 4 when kind is 1 and more is 0 / no such field"]
    );
    assert_eq!(against("extra", "extra"), ["extra: `extra` here when kind is 1 / `more` here"]);
}

#[test]
fn a_flag_stands_for_any_number_but_zero_only_if_it_is_one() {
    #[derive(Wire)]
    struct One {
        #[wire(u32, when = u8)]
        extra: Option<u32>,
    }
    #[derive(Wire)]
    struct Two {
        #[wire(u32, when = u8, equals = 2)]
        extra: Option<u32>,
    }
    let against = |layout, extra| differences(layout, json!([field("has", "u8"), extra]));
    let extra = || field("extra", "u32");
    assert_eq!(against(One::LAYOUT, flagged("has", extra())), NONE);
    assert_eq!(against(Two::LAYOUT, when("has", &[2], extra())), NONE);
    assert_eq!(
        against(Two::LAYOUT, flagged("has", extra())),
        ["extra: u32 when has is 1 / no such field"]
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

#[derive(Wire)]
struct Later {
    #[wire(u8)]
    kind: Derived,
    #[wire(select = kind)]
    order: Bare,
    #[wire(u8)]
    unit: u8,
    #[wire(u8, when = kind, equals = 1)]
    far: Option<u8>,
}

#[derive(Wire)]
enum Bare {
    #[wire(case = 0)]
    Stop,
    #[wire(case = 1)]
    Go,
}

#[test]
fn a_union_needs_an_arm_for_a_value_that_has_fields_anywhere_later() {
    let against = |far| {
        let far = when("kind", far, field("far", "u8"));
        differences(Later::LAYOUT, json!([field("kind", "u8"), field("unit", "u8"), far]))
    };
    assert_eq!(against(&[1]), NONE);
    assert_eq!(against(&[1, 7])[0], "order: a case when kind is 7 / no arm for it");
}

#[test]
fn the_report_names_a_union_that_refuses_what_the_schema_allows() {
    let without_arm = |layout, fields| {
        let report = Folder::with_fields(fields).compare(probe(layout, &[REVISION]));
        assert!(report.passed(), "{report}");
        report.to_string().contains("selectors that have no arm: Probe from 1.0.0.0")
    };
    let named = enumerated(field("order", "u8"), &[(0, "stop"), (1, "go")]);
    assert!(without_arm(Closed::LAYOUT, closed(field("order", "u8"), &[1])));
    assert!(!without_arm(Closed::LAYOUT, closed(named, &[1])));
    assert!(!without_arm(Event::LAYOUT, event(&[1, 2, 3], &[2, 3])));
}
