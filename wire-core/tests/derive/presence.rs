//! Optional fields, and the rules that govern them.

use wire_core::{Derived, Wire};

use crate::harness::{octets, travels_as, unreadable, unwritable};

#[test]
fn a_prefix_says_whether_the_field_is_there() {
    #[derive(Wire, Debug, PartialEq)]
    struct Flags(#[wire(u7, when = u1)] Option<u8>, #[wire(u3, when = u2, equals = 0)] Option<u8>);

    travels_as(&Flags(Some(9), None), &[(1, 1), (7, 9), (2, 1)]);
    travels_as(&Flags(None, Some(5)), &[(1, 0), (2, 0), (3, 5)]);
    assert!(unreadable::<Flags>(&[(1, 0), (2, 2)]).starts_with("Flags.1 at bit 1: 2 is not"));
}

#[derive(Wire, Debug, PartialEq)]
struct Ruled {
    #[wire(u8)]
    kind: u8,
    #[wire(u8, when = kind)]
    any: Option<u8>,
    #[wire(u8, when = kind, equals = [2, 3])]
    some: Option<u8>,
    #[wire(u8, when = some, equals = 0)]
    chained: Option<u8>,
}

#[test]
fn a_rule_takes_any_value_but_zero_or_those_it_lists() {
    travels_as(&Ruled { kind: 9, any: Some(1), ..Ruled::empty() }, &octets(&[9, 1]));
    let all = Ruled { kind: 3, any: Some(1), some: Some(0), chained: Some(4) };
    travels_as(&all, &octets(&[3, 1, 0, 4]));
}

#[test]
fn a_rule_that_names_an_absent_field_does_not_hold() {
    travels_as(&Ruled::empty(), &octets(&[0]));
    assert!(unwritable(&Ruled { chained: Some(1), ..Ruled::empty() }).starts_with("Ruled.chained"));
}

#[test]
fn a_plain_flag_must_agree_both_ways() {
    assert_eq!(
        unwritable(&Ruled { any: Some(1), ..Ruled::empty() }),
        "Ruled.any at bit 8: it is present, but what governs it says otherwise"
    );
    assert_eq!(
        unwritable(&Ruled { kind: 1, ..Ruled::empty() }),
        "Ruled.any at bit 8: it is absent, but what governs it says otherwise"
    );
}

#[test]
fn a_derived_flag_refuses_a_value_that_it_could_not_write_back() {
    #[derive(Wire, Debug, PartialEq)]
    struct Choice {
        #[wire(u8)]
        kind: Derived,
        #[wire(u8, when = kind, equals = 0)]
        zero: Option<u8>,
        #[wire(u8, when = kind, equals = 5)]
        five: Option<u8>,
    }

    travels_as(&Choice { zero: Some(7), ..Choice::empty() }, &octets(&[0, 7]));
    travels_as(&Choice { five: Some(7), ..Choice::empty() }, &octets(&[5, 7]));
    travels_as(&Choice::empty(), &octets(&[1]));
    assert!(unreadable::<Choice>(&octets(&[2])).starts_with("Choice.kind at bit 0: 2 is not"));
    let both = Choice { kind: Derived, zero: Some(1), five: Some(2) };
    assert!(unwritable(&both).starts_with("Choice.five"));
}

#[test]
fn the_empty_value_has_what_a_zero_makes_present() {
    #[derive(Wire, Debug, PartialEq)]
    struct Voice {
        #[wire(u1)]
        reset: bool,
        #[wire(u7, when = reset, equals = 0)]
        id: Option<u8>,
    }

    travels_as(&Voice::empty(), &[(1, 0), (7, 0)]);
}

#[test]
fn a_count_can_be_absent_with_its_list() {
    #[derive(Wire, Debug, PartialEq)]
    struct Targets<'a> {
        #[wire(u8)]
        kind: u8,
        #[wire(u8, when = kind, equals = 7)]
        count: Derived,
        #[wire(u8, count = count, when = kind, equals = 7)]
        targets: Option<&'a [u8]>,
        #[wire(u8)]
        more: Derived,
        #[wire(u8, count = more, when = more)]
        others: Option<&'a [u8]>,
    }

    let full = Targets { kind: 7, targets: Some(&[4, 5]), others: Some(&[6]), ..Targets::empty() };
    travels_as(&full, &octets(&[7, 2, 4, 5, 1, 6]));
    travels_as(&Targets::empty(), &octets(&[0, 0]));
    assert!(unwritable(&Targets { others: Some(&[]), ..full }).starts_with("Targets.others"));
}

#[test]
fn an_absent_field_cannot_count() {
    #[derive(Wire, Debug, PartialEq)]
    struct Lost {
        #[wire(u7, when = u1)]
        count: Option<u8>,
        #[wire(u8, count = count)]
        items: Vec<u8>,
    }

    let message = "Lost.items at bit 1: the field that governs it is absent";
    assert_eq!(unreadable::<Lost>(&[(1, 0)]), message);
    assert_eq!(unwritable(&Lost { count: None, items: vec![] }), message);
    travels_as(&Lost::empty(), &[(1, 1), (7, 0)]);
}

#[derive(Wire, Debug, PartialEq)]
struct Early<'a> {
    #[wire(u8)]
    first: u8,
    #[wire(u16, when = remaining)]
    second: Option<u16>,
    #[wire(size = remaining, when = remaining)]
    third: Option<&'a [u8]>,
}

#[test]
fn a_sender_may_stop_only_where_such_a_field_begins() {
    travels_as(&Early::empty(), &octets(&[0]));
    travels_as(&Early { first: 1, second: Some(2), third: None }, &octets(&[1, 2, 0]));
    travels_as(&Early { first: 1, second: Some(2), third: Some(&[3]) }, &octets(&[1, 2, 0, 3]));
    assert!(unreadable::<Early>(&octets(&[1, 2])).starts_with("Early.second at bit 8"));
    assert_eq!(
        unwritable(&Early { first: 1, second: None, third: Some(&[3]) }),
        "Early.third at bit 8: it is present after a field that the sender stopped at"
    );
}

#[test]
fn a_present_field_must_leave_a_byte_to_show_it() {
    let invisible = Early { first: 1, second: Some(2), third: Some(&[]) };
    assert!(unwritable(&invisible).ends_with("leaves no byte to show it"));
}

#[test]
fn stopping_early_ends_with_the_enclosure() {
    #[derive(Wire, Debug, PartialEq)]
    struct Two<'a>(#[wire(size = u8)] Early<'a>, #[wire(u8, when = remaining)] Option<u8>);

    travels_as(&Two(Early::empty(), Some(9)), &octets(&[1, 0, 9]));
    let invisible = Early { first: 1, second: Some(2), third: Some(&[]) };
    assert!(unwritable(&Two(invisible, Some(9))).starts_with("Two.0 "));
}

#[test]
fn a_flagged_field_after_a_stop_can_lie_in_the_last_byte() {
    #[derive(Wire, Debug, PartialEq)]
    struct Late {
        #[wire(u1)]
        flag: bool,
        #[wire(u8, when = remaining)]
        maybe: Option<u8>,
        #[wire(u3, when = flag)]
        small: Option<u8>,
    }

    travels_as(&Late { flag: true, maybe: None, small: Some(6) }, &[(1, 1), (3, 6)]);
}

#[test]
fn optional_padding_keeps_its_presence() {
    #[derive(Wire, Debug, PartialEq)]
    struct Gap(#[wire(pad = 8, when = u1)] Option<()>);

    travels_as(&Gap(Some(())), &[(1, 1), (8, 0)]);
    assert_ne!(Gap(Some(())).to_value(), Gap(None).to_value());
}

#[test]
fn a_type_with_given_needs_its_numbers_at_the_top() {
    #[derive(Wire, Debug, PartialEq)]
    #[wire(given(far))]
    struct Step(#[wire(u8, when = far)] Option<u8>);

    let message = "Step: it needs the numbers that its `given(…)` names: 1, and it has 0";
    assert_eq!(unreadable::<Step>(&[]), message);
    assert_eq!(unwritable(&Step(None)), message);
    assert_eq!(Step::decode_given(&[7], &wire_core::Arena::new(), [1]), Ok(Step(Some(7))));
    assert_eq!(Step(Some(7)).to_bytes_given([1]), Ok(vec![7]));
    Step(Some(7)).to_bytes_given([1, 1]).unwrap_err();
}
