//! Groups, flattened structs and unions, and JSON that does not have their shape.

use serde_json::json;
use wire_conformance::json::{JsonForm, JsonLayout};
use wire_core::{Derived, Value, Wire};

use crate::{both_ways, encode, through_text};

#[derive(Wire)]
struct Base {
    #[wire(u8)]
    net_id: u8,
}

#[derive(Wire)]
struct Slot<'a> {
    #[wire(flatten)]
    base: Base,
    #[wire(u4, group = which)]
    kind: Derived,
    #[wire(u2, group = which, name = "loop")]
    repeats: u8,
    #[wire(pad = 2)]
    unused: (),
    #[wire(select = kind)]
    change: Change,
    #[wire(count = u8)]
    orders: &'a [Order],
}

#[derive(Wire)]
enum Change {
    #[wire(case = 0)]
    Nothing,
    #[wire(case = 1)]
    Icon(#[wire(u8)] u8),
    #[wire(case = 2)]
    Range {
        #[wire(u8)]
        icon: u8,
        #[wire(u8)]
        range: u8,
    },
}

#[derive(Wire)]
#[wire(select = u8)]
enum Order {
    #[wire(case = 0)]
    Stop,
    #[wire(case = 5)]
    Target(#[wire(u8)] u8),
}

const SLOT: &[u8] = &[7, 0x11, 9, 1, 5, 3];

fn slot() -> serde_json::Value {
    json!({
        "netId": 7, "which": {"kind": 1, "loop": 1}, "icon": 9, "range": null,
        "orders": [{"case": 5, "fields": {"target": 3}}],
    })
}

#[test]
fn a_versioned_union_dissolves_unless_it_is_an_item() {
    both_ways(JsonForm::Versioned, Slot::LAYOUT, SLOT, slot());
}

#[test]
fn an_opcode_union_is_an_object() {
    let json = json!({
        "netId": 7, "which": {"kind": 1, "loop": 1}, "change": {"case": 1, "fields": {"icon": 9}},
        "orders": [{"case": 5, "fields": {"target": 3}}],
    });
    both_ways(JsonForm::Opcode, Slot::LAYOUT, SLOT, json);
    both_ways(JsonForm::Opcode, Order::LAYOUT, &[0], json!({"case": 0, "fields": {}}));
}

#[test]
fn a_prefix_takes_the_unions_name_and_a_second_union_keeps_apart() {
    #[derive(Wire)]
    struct Pair {
        first: Order,
        second: Order,
    }
    let json = json!({"first": 5, "target": 1, "second": {"case": 5, "fields": {"target": 2}}});
    both_ways(JsonForm::Versioned, Pair::LAYOUT, &[5, 1, 5, 2], json);
    both_ways(JsonForm::Versioned, Order::LAYOUT, &[0], json!({"case": 0, "target": null}));
}

#[test]
fn a_derived_selector_that_is_left_out_follows_from_the_fields() {
    let mut json = slot();
    json["which"] = json!({"loop": 1});
    assert_eq!(encode(JsonForm::Versioned, Slot::LAYOUT, &json).unwrap(), SLOT);
}

#[test]
fn a_field_that_a_sender_may_stop_before_can_be_left_out() {
    #[derive(Wire)]
    struct Grown {
        #[wire(u8)]
        first: u8,
        #[wire(u8, when = first)]
        second: Option<u8>,
        #[wire(u8, when = remaining)]
        third: Option<u8>,
    }
    let encoded = |json| encode(JsonForm::Versioned, Grown::LAYOUT, &json);
    assert_eq!(encoded(json!({"first": 1, "second": 2})), Ok(vec![1, 2]));
    assert_eq!(encoded(json!({"first": 0})), Err("second: missing".into()));
    assert!(encoded(json!({"first": 1, "second": 2, "thrid": 3})).unwrap_err().contains("thrid"));
}

#[test]
fn a_group_whose_fields_are_all_absent_is_null() {
    #[derive(Wire)]
    struct Maybe {
        #[wire(u8)]
        has: u8,
        #[wire(u4, when = has, group = word)]
        low: Option<u8>,
        #[wire(u4, when = has, group = word)]
        high: Option<u8>,
    }
    both_ways(JsonForm::Versioned, Maybe::LAYOUT, &[0], json!({"has": 0, "word": null}));
    let json = json!({"has": 1, "word": {"low": 1, "high": 2}});
    both_ways(JsonForm::Versioned, Maybe::LAYOUT, &[1, 0x21], json);
}

#[test]
fn a_header_takes_its_own_keys_and_leaves_the_rest() {
    let mut object = through_text(&json!({"netId": 7, "other": 1}));
    let header =
        JsonLayout::new(Base::LAYOUT, JsonForm::Versioned).take_from(&mut object, &|_| None);
    assert_eq!(header, Ok(Value::Record(vec![Value::Number(7)])));
    assert_eq!(object, through_text(&json!({"other": 1})));
}

#[test]
fn mistakes_are_refused_with_their_path() {
    let refusal = |change: fn(&mut serde_json::Value)| {
        let mut json = slot();
        change(&mut json);
        encode(JsonForm::Versioned, Slot::LAYOUT, &json).unwrap_err()
    };
    assert_eq!(refusal(|json| json["extra"] = json!(null)), "extra: the layout has no such field");
    assert_eq!(
        refusal(|json| json["which"]["extra"] = json!(1)),
        "which.extra: the layout has no such field"
    );
    assert_eq!(refusal(|json| json["which"] = json!({"kind": 1})), "which.loop: missing");
    assert_eq!(
        refusal(|json| json["orders"][0]["fields"] = json!({"taget": 3})),
        "orders[0].fields.taget: the layout has no such field"
    );
    assert_eq!(refusal(|json| json["netId"] = json!(256)), "netId: 256 does not fit u8");
    assert_eq!(refusal(|json| json["icon"] = json!(1.5)), "icon: expected an integer, found 1.5");
    assert_eq!(
        refusal(|json| json["range"] = json!(1)),
        "range: it belongs to an arm or an option that is not there, so it must be null"
    );
    assert_eq!(
        refusal(|json| json["orders"][0]["case"] = json!(4)),
        "orders[0].case: unknown selector 4: no arm has it"
    );
}

#[test]
fn optional_padding_keeps_whether_it_was_there() {
    #[derive(Wire)]
    struct Padded {
        #[wire(pad = 7, when = u1)]
        gap: Option<()>,
    }
    both_ways(JsonForm::Opcode, Padded::LAYOUT, &[1], json!({"gap": {}}));
    both_ways(JsonForm::Opcode, Padded::LAYOUT, &[0], json!({"gap": null}));
}

#[test]
fn text_that_no_case_names_is_kept_beside_the_default_arm() {
    #[derive(Wire)]
    enum Properties {
        #[wire(case = "int")]
        Int(#[wire(u8)] u8),
        #[wire(default)]
        Other,
    }
    #[derive(Wire)]
    struct Argument {
        #[wire(utf8, size = u8)]
        parser: String,
        #[wire(select = parser)]
        properties: Properties,
    }
    let tagged = |parser, case, fields| json!({"parser": parser, "properties": {"case": case, "fields": fields}});
    let (opcode, layout) = (JsonForm::Opcode, Argument::LAYOUT);
    both_ways(opcode, layout, b"\x03int\x07", tagged("int", json!("int"), json!({"int": 7})));
    both_ways(opcode, layout, b"\x02id", tagged("id", json!(-1), json!({})));
    both_ways(JsonForm::Versioned, layout, b"\x02id", json!({"parser": "id", "int": null}));
}
