//! What the comparison sees in a body, and what it sees through.

use serde_json::{Value, json};
use wire_core::{Derived, Wire};

use crate::{fields::*, folder::*};

#[derive(Wire)]
struct Hit {
    #[wire(u32)]
    target: u32,
    #[wire(i16)]
    r#true: i16,
}

fn hit() -> Value {
    json!([field("target", "u32"), field("true", "i16")])
}

#[test]
fn every_difference_of_a_number_is_named() {
    let against = |first, second| differences(Hit::LAYOUT, json!([first, second]));
    assert_eq!(differences(Hit::LAYOUT, hit()), NONE);
    assert_eq!(
        against(field("target", "u16"), field("true", "u16")),
        ["target: u16 / u32", "true: u16 / i16"]
    );
    let first = |field| against(field, hit()[1].clone());
    assert_eq!(first(field("target", "f32")), ["target: f32 / u32"]);
    assert_eq!(
        first(with(field("target", "u32"), "endian", "big".into())),
        ["target: big-endian u32 / u32"]
    );
    assert_eq!(first(bytes("target", 4.into())), ["target: bytes of size 4 / u32"]);
}

#[test]
fn a_missing_extra_renamed_or_moved_field_is_named_without_the_rest() {
    let [target, last] = [0, 1].map(|at| hit()[at].clone());
    let against = |fields| differences(Hit::LAYOUT, fields);
    assert_eq!(against(json!([field("new", "u8"), target, last])), ["new: u8 / no such field"]);
    assert_eq!(against(json!([target, last, field("new", "u8")])), ["new: u8 / no such field"]);
    assert_eq!(against(json!([last])), ["target: no such field / u32"]);
    assert_eq!(against(json!([target])), ["true: no such field / i16"]);
    assert_eq!(
        against(json!([field("unit", "u16"), last])),
        ["unit: `unit` here / `target` here", "unit: u16 / u32"]
    );
    assert_eq!(
        against(json!([last, target])),
        ["true: `true` here / `target` here", "target: `target` here / `true` here"]
    );
}

#[test]
fn a_disagreement_points_at_the_declared_field() {
    let folder = Folder::with_fields(json!([hit()[0], field("true", "i32")]));
    let report = folder.compare(probe(Hit::LAYOUT, &[REVISION]));
    let place = &report.disagreements[0].place;
    assert_eq!((&*place.field, &*place.file), ("Hit.true", file!()));
    assert_eq!(place.line, Hit::LAYOUT.fields()[1].line);
}

#[test]
fn a_group_a_struct_and_a_flattened_base_are_ways_to_say_a_record() {
    #[derive(Wire)]
    struct Grouped {
        #[wire(u32, group = hit)]
        target: u32,
        #[wire(i16, group = hit, name = "true")]
        pure: i16,
    }
    #[derive(Wire)]
    struct Nested {
        hit: Hit,
    }
    #[derive(Wire)]
    struct Flattened {
        #[wire(flatten, group = hit)]
        base: Hit,
    }
    for layout in [Grouped::LAYOUT, Nested::LAYOUT, Flattened::LAYOUT] {
        assert_eq!(differences(layout, json!([record("hit", hit())])), NONE);
        assert_eq!(
            differences(layout, json!([record("miss", hit())])),
            [
                "miss.target: `miss.target` here / `hit.target` here",
                "miss.true: `miss.true` here / `hit.true` here"
            ]
        );
        assert_eq!(
            differences(layout, hit()),
            ["target: `target` here / `hit.target` here", "true: `true` here / `hit.true` here"]
        );
    }
}

#[test]
fn a_prefix_agrees_with_the_field_that_it_stands_for() {
    #[derive(Wire)]
    struct Prefixed<'a> {
        #[wire(count = u8, each(utf8, size = u16))]
        names: &'a [&'a str],
        #[wire(blob = u16, counts_itself)]
        data: &'a [u8],
        #[wire(u32, when = u8)]
        extra: Option<u32>,
    }
    let fields = |count: &str, flag: Value| {
        let text = json!({"name": "text", "type": "string", "encoding": "utf8", "size": "length"});
        json!([
            field("n", count),
            array("names", "n".into(), record("entry", json!([field("length", "u16"), text]))),
            field("size", "u16"),
            bytes("data", json!({"field": "size", "minus": 2})),
            field("has", "u8"),
            with(field("extra", "u32"), "present", flag),
        ])
    };
    let against = |count, flag| differences(Prefixed::LAYOUT, fields(count, flag));
    assert_eq!(against("u8", json!({"when": "has"})), NONE);
    assert_eq!(against("u8", json!({"when": "has", "equals": 1})), NONE);
    assert_eq!(against("u16", json!({"when": "has"})), ["n: u16 / u8"]);
    assert_eq!(
        against("u8", json!({"when": "has", "equals": 0})),
        ["extra: u32 when has is 0 / no such field", "extra: no such field when has is 1 / u32"]
    );
    assert_eq!(
        against("u8", json!({"when": "size"})),
        [
            "extra: no such field when its prefix is 1 and size is 0 / u32",
            "extra: u32 when its prefix is 0 and size is 1 / no such field"
        ]
    );
}

#[test]
fn an_item_with_no_prefix_is_not_a_record_of_one_field() {
    #[derive(Wire)]
    struct Bare {
        #[wire(u16)]
        items: [u16; 2],
    }
    let against = |item| differences(Bare::LAYOUT, json!([array("items", 2.into(), item)]));
    assert_eq!(against(field("id", "u16")), NONE);
    assert_eq!(
        against(record("entry", json!([field("id", "u16")]))),
        ["items[].id: `id` here / the item itself"]
    );
}

#[test]
fn an_amount_names_the_same_field_and_computes_the_same() {
    #[derive(Wire)]
    struct Counted<'a> {
        #[wire(u8)]
        a: u8,
        #[wire(u8)]
        b: Derived,
        #[wire(u16, count = b - 1)]
        items: &'a [u16],
    }
    let against = |key: &str, amount| {
        let items =
            json!({"name": "items", "type": "array", key: amount, "items": field("item", "u16")});
        differences(Counted::LAYOUT, json!([field("a", "u8"), field("b", "u8"), items]))
    };
    let less = |name, less| json!({"field": name, "minus": less});
    assert_eq!(against("count", less("b", 1)), NONE);
    assert_eq!(
        against("count", less("a", 1)),
        ["items: an array of count a - 1 / an array of count b - 1"]
    );
    for amount in [
        less("b", 2),
        json!({"field": "b", "bitsSet": true}),
        "b".into(),
        3.into(),
        "remaining".into(),
    ] {
        assert_eq!(against("count", amount).len(), 1);
    }
    assert_eq!(
        against("size", less("b", 1)),
        ["items: an array of size b - 1 / an array of count b - 1"]
    );
}

#[test]
fn text_has_its_encoding_and_its_size() {
    #[derive(Wire)]
    struct Named<'a> {
        #[wire(ascii, size = 8)]
        name: &'a str,
    }
    let against = |encoding, size: Value| {
        let text = json!([{"name": "name", "type": "string", "encoding": encoding, "size": size}]);
        differences(Named::LAYOUT, text).len()
    };
    let sizes = [8.into(), 9.into(), "terminated".into()];
    assert_eq!(sizes.map(|size| against("ascii", size)), [0, 1, 1]);
    assert_eq!(against("utf8", 8.into()), 1);
}

#[test]
fn enumerated_values_have_their_numbers_and_names() {
    #[derive(Wire)]
    enum Mode {
        Off = 0,
        FullOn = 2,
    }
    #[derive(Wire)]
    struct Switch {
        #[wire(u8)]
        mode: Mode,
    }
    let against =
        |values| differences(Switch::LAYOUT, json!([enumerated(field("mode", "u8"), values)]));
    assert_eq!(against(&[(2, "fullOn"), (0, "off")]), NONE);
    assert_eq!(against(&[(0, "off"), (2, "on")]), ["mode: 2 as `on` / 2 as `fullOn`"]);
    assert_eq!(against(&[(0, "off")]), ["mode: 2 with no name / 2 as `fullOn`"]);
    assert_eq!(
        against(&[(0, "off"), (1, "low"), (2, "fullOn")]),
        ["mode: 1 as `low` / 1 with no name"]
    );
}

#[test]
fn words_and_padding_have_their_widths_and_byte_order() {
    #[derive(Wire)]
    struct Padded {
        #[wire(u3, group = word)]
        on: u8,
        #[wire(pad = 13, group = word)]
        unused: (),
        #[wire(pad = 16)]
        gap: (),
    }
    let word = |on, unused| bits("word", 2, &[("on", on), ("unused", unused)]);
    let against =
        |word, gap: u8| differences(Padded::LAYOUT, json!([word, bytes("gap", gap.into())]));
    assert_eq!(against(word(3, 13), 2), NONE);
    assert_eq!(against(word(3, 13), 4), ["gap: bytes of size 4 / 16 bits of padding"]);
    assert_eq!(
        against(word(4, 12), 2),
        ["word.on: u4 / u3", "word.unused: u12 / 13 bits of padding"]
    );
    assert_eq!(
        against(with(word(3, 13), "endian", "big".into()), 2)[0],
        "word.on: u3 in a big-endian word of 2 bytes / u3"
    );
    let named = with(
        word(3, 13),
        "bits",
        json!([word(3, 13)["bits"][0], enumerated(word(3, 13)["bits"][1].clone(), &[(0, "no")])]),
    );
    assert_eq!(against(named, 2).len(), 1);
}

#[test]
fn a_word_of_one_byte_has_no_byte_order() {
    #[derive(Wire)]
    struct Little {
        #[wire(u3, group = word)]
        low: u8,
        #[wire(u5, group = word)]
        high: u8,
    }
    #[derive(Wire)]
    struct Big {
        #[wire(u3, group = word, be_word)]
        low: u8,
        #[wire(u5, group = word, be_word)]
        high: u8,
    }
    for layout in [Little::LAYOUT, Big::LAYOUT] {
        for endian in ["little", "big"] {
            let word = with(bits("word", 1, &[("low", 3), ("high", 5)]), "endian", endian.into());
            assert_eq!(differences(layout, json!([word])), NONE);
        }
    }
}

#[test]
fn a_cipher_an_early_stop_and_an_unseen_side_are_compared() {
    #[derive(Wire)]
    struct Marked {
        #[wire(u64, enciphered)]
        proof: u64,
        #[wire(when = remaining, unseen = absent)]
        hit: Option<Hit>,
    }
    let against = |enciphered: bool, hit| {
        differences(
            Marked::LAYOUT,
            json!([with(field("proof", "u64"), "enciphered", enciphered.into()), hit]),
        )
    };
    let last = |fields| {
        with(record("hit", fields), "present", json!({"when": "remaining", "unseen": "absent"}))
    };
    assert_eq!(against(true, last(hit())), NONE);
    assert_eq!(against(false, last(hit())), ["proof: it in the clear / it enciphered"]);
    assert_eq!(against(true, last(json!([hit()[0]]))), ["hit.true: no such field / i16"]);
    assert_eq!(
        against(true, flagged("remaining", record("hit", hit()))),
        ["hit: no unseen side / it never seen absent"]
    );
    assert_eq!(
        against(true, record("hit", hit())),
        [
            "hit: it whether or not bytes remain / it only when bytes remain",
            "hit: no unseen side / it never seen absent",
        ]
    );
    let narrower = record("hit", json!([field("target", "u16"), hit()[1]]));
    assert_eq!(against(true, narrower)[2..], ["hit.target: u16 / u32"]);
}

#[test]
fn a_struct_that_lacks_its_size_differs_once() {
    #[derive(Wire)]
    struct Plain {
        hit: Hit,
    }
    let folder = Folder::with_fields(json!([with(holding("hit", "Hit"), "size", 6.into())]))
        .structure("Hit", [dated(1, 9, json!({"fields": hit()}))]);
    let report = folder.compare(probe(Plain::LAYOUT, &[REVISION]));
    assert_eq!(lines(&report), ["hit: a struct of size 6 / a record"]);
}

#[test]
fn a_struct_has_its_size() {
    #[derive(Wire)]
    struct Boxed {
        #[wire(size = 6)]
        hit: Hit,
    }
    let against = |held| {
        let folder = Folder::with_fields(json!([held]))
            .structure("Hit", [dated(1, 9, json!({"fields": hit()}))]);
        lines(&folder.compare(probe(Boxed::LAYOUT, &[REVISION])))
    };
    let sized = |size: u8| with(holding("hit", "Hit"), "size", size.into());
    assert_eq!(against(sized(6)), NONE);
    assert_eq!(against(sized(7)), ["hit: a struct of size 7 / a struct of size 6"]);
    assert_eq!(against(holding("hit", "Hit")), ["hit: a record / a struct of size 6"]);
    assert_eq!(
        against(flagged("remaining", holding("hit", "Hit"))),
        [
            "hit: it only when bytes remain / it whether or not bytes remain",
            "hit: a record / a struct of size 6"
        ]
    );
}
