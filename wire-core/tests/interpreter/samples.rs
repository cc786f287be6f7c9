//! What samples reach, and that they are valid.

use wire_core::interpreter::{Interpreter, Written};
use wire_core::sample::{BASE_SAMPLES, Sample, Sampler};
use wire_core::{Arena, Layout, Value, Wire};

use crate::declarations::*;
use crate::{AddOne, number};

fn covering(layout: &Layout<'_>, seed: u64) -> Vec<Sample> {
    Sampler::new(layout).unwrap().with_cipher(Some(&AddOne)).covering(seed).unwrap()
}

#[test]
fn samples_reach_every_branch_and_both_codecs_read_them() {
    macro_rules! check {
        ($($type:ident)*) => {$(
            for seed in 0..20 {
                let samples = covering($type::LAYOUT, seed);
                assert_eq!(Sampler::new($type::LAYOUT).unwrap().unreached(&samples), [""; 0]);
                for Sample { value, bytes } in samples {
                    let interpreter = Interpreter::new($type::LAYOUT).with_cipher(Some(&AddOne));
                    assert_eq!(interpreter.decode(&bytes).as_ref(), Ok(&value));
                    let arena = Arena::new();
                    let decoded = $type::decode_with(&bytes, &arena, Some(&AddOne)).unwrap();
                    assert_eq!(decoded.to_value(), value);
                }
            }
        )*};
    }
    check!(Loot Numbers Texts Envelope Route Enclosures Nibbles Login Event Boxed);
}

#[test]
fn unreached_branches_are_named() {
    let branches = [
        "first absent",
        "first present",
        "detail absent",
        "detail present",
        "notes absent",
        "notes present",
        "notes[].order absent",
        "notes[].order present",
        "notes[].order.Stop",
        "notes[].order.Attack",
        "notes[].order.Attack.target absent",
        "notes[].order.Attack.target present",
        "notes[].order.Other",
    ];
    assert_eq!(Sampler::new(Event::LAYOUT).unwrap().unreached(&[]), branches);
    assert!(covering(Event::LAYOUT, 0).len() <= BASE_SAMPLES + branches.len());
}

#[test]
fn a_branch_behind_five_rules_is_reached() {
    // The kind, the detail, and later an attack's flag.
    let opening = [0x40, 0xe2, 0x01, 0x00, 0xe1, 0x10];
    let has_target = |sample: &Sample| {
        let leaves = Interpreter::new(Event::LAYOUT).leaves(&sample.value).unwrap();
        leaves.windows(2).any(|pair| {
            matches!(
                pair,
                [Written::Bits { width: 16, value: 1 | 20000 }, Written::Bits { value: 77, .. }]
            )
        })
    };
    let samples = covering(Event::LAYOUT, 0);
    assert!(samples.iter().any(|sample| sample.bytes.starts_with(&opening) && has_target(sample)));
}

#[test]
fn a_branch_that_no_value_takes_is_left_unreached() {
    #[derive(Wire)]
    struct Never {
        #[wire(u8)]
        kind: u8,
        #[wire(when = kind, equals = 1, pass(far = kind))]
        step: Option<Step>,
    }
    let unreached = Sampler::new(Never::LAYOUT).unwrap().unreached(&covering(Never::LAYOUT, 0));
    assert_eq!(unreached, ["step.long absent", "step.short present"]);
}

#[test]
fn the_numbers_of_a_formula_may_be_less_than_the_size_that_they_give() {
    #[derive(Wire)]
    struct Cell(#[wire(u8)] [u8; 35]);

    #[derive(Wire)]
    struct Grid {
        #[wire(magic = b"GRID")]
        magic: (),
        #[wire(u16)]
        rows: u16,
        #[wire(u16)]
        columns: u16,
        #[wire(size = rows * columns)]
        cell: Cell,
    }

    for Sample { bytes, .. } in covering(Grid::LAYOUT, 0) {
        let grid = Grid::decode(&bytes).unwrap();
        assert_eq!(grid.rows * grid.columns, 35);
    }
}

#[test]
fn the_first_two_samples_have_the_least_and_the_greatest_values() {
    let samples = covering(Numbers::LAYOUT, 5);
    assert_eq!(samples[0].bytes, [0x10, 0, 0, 0, 0, 0]);
    assert_eq!(samples[1].bytes, [0x0f, 0xff, 0xff, 0xff, 0xff, 1]);
}

#[test]
fn some_text_is_long_and_not_ascii() {
    let Value::Record(fields) = &covering(Texts::LAYOUT, 0)[1].value else {
        panic!("not a record")
    };
    let Value::Units(wide) = &fields[0] else { panic!("not wide text") };
    assert!(wide.len() > 127 && wide.iter().any(|unit| (0xd800..0xdc00).contains(unit)));
    assert_eq!(fields[4], number(255));
}

#[test]
fn a_seed_decides_the_sample() {
    let sampler = Sampler::new(Texts::LAYOUT).unwrap();
    assert_eq!(sampler.sample(7), sampler.sample(7));
    assert_ne!(sampler.sample(7), sampler.sample(8));
}
