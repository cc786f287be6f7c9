//! Type, length and value, and cases that are ranges, constants or text.

use wire_core::interpreter::Interpreter;
use wire_core::sample::Sampler;
use wire_core::{Derived, Selector, Wire};

use crate::harness::{both_ways, refused, unwritable};

const PING: u8 = 1;

enum Kind {
    Name = 2,
}

#[derive(Wire, Debug, PartialEq)]
enum Body {
    #[wire(case = PING)]
    Ping,
    #[wire(case = Kind::Name)]
    Name(#[wire(utf8, size = remaining)] String),
    #[wire(case = [b'Q', 100..=255])]
    Other {
        #[wire(selector)]
        kind: u8,
        #[wire(size = remaining)]
        data: Vec<u8>,
    },
}

#[test]
fn a_union_has_a_selector_and_a_size() {
    #[derive(Wire, Debug, PartialEq)]
    struct ByFields {
        #[wire(u8)]
        length: Derived,
        #[wire(u8)]
        kind: Derived,
        #[wire(select = kind, size = length)]
        body: Body,
    }
    #[derive(Wire, Debug, PartialEq)]
    struct ByPrefixes {
        #[wire(select = u8, size = u8 - 2)]
        body: Body,
    }
    both_ways(ByFields { body: Body::Name("hi".into()), ..ByFields::empty() }, "02 02 68 69");
    both_ways(ByPrefixes { body: Body::Other { kind: 200, data: vec![7] } }, "c8 03 07");
    assert_eq!(Body::Other { kind: 200, data: vec![] }.selector(), 200);
    assert_eq!(refused::<ByFields>("01 01 00"), "ByFields.body at bit 16: 1 byte left over");
    assert_eq!(
        refused::<ByFields>("00 63"),
        "ByFields.body at bit 16: unknown selector 99: no arm has it"
    );
    let wrong = ByPrefixes { body: Body::Other { kind: 1, data: vec![] } };
    assert_eq!(
        unwritable(wrong),
        "ByPrefixes.body at bit 16: the arm keeps selector 1, which does not pick that arm"
    );
}

#[test]
fn text_selects_an_arm() {
    #[derive(Wire, Debug, PartialEq)]
    enum Value {
        #[wire(case = "int")]
        Int(#[wire(i16)] i16),
        #[wire(case = "flag")]
        Flag,
    }
    #[derive(Wire, Debug, PartialEq)]
    struct Attribute {
        #[wire(utf8, size = terminated)]
        kind: Derived,
        #[wire(select = kind, size = u8)]
        value: Value,
    }
    both_ways(Attribute { kind: Derived, value: Value::Int(-2) }, "69 6e 74 00 02 fe ff");
    both_ways(Attribute { kind: Derived, value: Value::Flag }, "66 6c 61 67 00 00");
    assert_eq!(
        refused::<Attribute>("69 00 00"),
        "Attribute.kind at bit 0: the text is not one that a case names"
    );
}

#[test]
fn plain_text_selects_an_arm_or_else_the_default() {
    #[derive(Wire, Debug, PartialEq)]
    enum Properties {
        #[wire(default)]
        Other(#[wire(u8)] u8),
        #[wire(case = "int")]
        Int(#[wire(i16)] i16),
    }
    #[derive(Wire, Debug, PartialEq)]
    struct Argument<'a> {
        #[wire(utf8, size = var_i32)]
        parser: &'a str,
        #[wire(select = parser)]
        properties: Properties,
    }
    let argument = |parser, properties| Argument { parser, properties };
    both_ways(argument("int", Properties::Int(-2)), "03 69 6e 74 fe ff");
    both_ways(argument("id", Properties::Other(7)), "02 69 64 07");
    assert_eq!(Argument::empty(), argument("int", Properties::Int(0)));
    for wrong in [argument("int", Properties::Other(7)), argument("id", Properties::Int(7))] {
        assert!(Interpreter::new(Argument::LAYOUT).encode(&wrong.to_value()).is_err());
        assert!(unwritable(wrong).ends_with("the text that selects it names another arm"));
    }
    let sampler = Sampler::new(Argument::LAYOUT).unwrap();
    assert_eq!(sampler.unreached(&sampler.covering(1).unwrap()), [""; 0]);
}

#[test]
fn plain_text_must_be_a_case_where_there_is_no_default() {
    #[derive(Wire, Debug, PartialEq)]
    enum Cell {
        #[wire(case = "u")]
        Byte(#[wire(u8)] u8),
    }
    #[derive(Wire, Debug, PartialEq)]
    struct Column {
        #[wire(utf16, count = u8)]
        kind: String,
        #[wire(select = kind, count = u8)]
        cells: Vec<Cell>,
    }
    both_ways(Column { kind: "u".into(), cells: vec![Cell::Byte(7)] }, "01 75 00 01 07");
    let unknown = "Column.kind at bit 0: the text is not one that a case names";
    assert_eq!(refused::<Column>("01 76 00 00"), unknown);
    assert_eq!(unwritable(Column { kind: "v".into(), cells: vec![] }), unknown);
}
