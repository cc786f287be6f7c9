//! The limits of size and depth, and layouts that no declaration could give, as a file might.

use wire_core::interpreter::Interpreter;
use wire_core::layout::{
    Amount, Endian, Field, Input, Int, Layout, Leaf, Operation, Reference, Shape, Store,
};
use wire_core::{Cause, Value, sample::Sampler};

use crate::record;

const BIT: Shape<'static> = Shape::Int(Int::unsigned(1));
const NOTHING: Shape<'static> = Shape::Record(&Layout::new("Nothing", &[]));

fn layout<'a>(store: &'a Store, shapes: &[Shape<'a>]) -> &'a Layout<'a> {
    let fields: Vec<_> = shapes.iter().map(|&shape| Field::new("field", 0, shape)).collect();
    store.keep(Layout::new("Loaded", store.slice(&fields)))
}

fn prefix(bits: u32) -> Amount<'static> {
    Amount::prefixed(Int::unsigned(bits))
}

fn cause(layout: &Layout<'_>, payload: &[u8]) -> Cause {
    Interpreter::new(layout).decode(payload).unwrap_err().cause().clone()
}

#[test]
fn a_count_of_all_ones_is_refused_even_for_empty_items() {
    let store = Store::new();
    for (bits, item) in [(32, BIT), (64, BIT), (32, NOTHING), (64, NOTHING)] {
        let count = u64::MAX >> (64 - bits);
        let layout = layout(&store, &[store.list(prefix(bits), item)]);
        let expected = match item {
            _ if item == BIT => Cause::CountTooLarge { count, needed: count.into(), left: 0 },
            _ => Cause::TooManyEmptyItems { count },
        };
        assert_eq!(cause(layout, &[0xff; 8][..bits as usize / 8]), expected);
    }
}

#[test]
fn empty_items_never_loop() {
    let store = Store::new();
    let empty_items = |count| layout(&store, &[store.list(count, NOTHING)]);
    assert_eq!(cause(empty_items(Amount::Remaining), &[1]), Cause::EmptyItem);
    assert_eq!(
        cause(empty_items(prefix(24)), &[1, 0, 1]),
        Cause::TooManyEmptyItems { count: 65537 }
    );
}

#[test]
fn a_huge_literal_count_costs_no_more_than_the_payload() {
    let store = Store::new();
    let huge = |item| layout(&store, &[store.list(Amount::Literal(usize::MAX), item)]);
    assert_eq!(cause(huge(BIT), &[0]), Cause::Truncated { needed: 1, left: 0 });
    assert!(cause(huge(NOTHING), &[0]).to_string().contains("too many parts"));
    assert!(Sampler::new(huge(BIT)).unwrap().sample(0).is_err());
}

#[test]
fn a_value_has_65536_parts_and_16_more_for_each_bit() {
    let store = Store::new();
    for payload in [&[][..], &[0; 3]] {
        let bits = 8 * payload.len();
        // The padding and the list are a part each, and the items are the rest.
        let of_parts = |parts: usize| {
            let items = store.list(Amount::Literal(parts - 2), NOTHING);
            layout(&store, &[store.leaf(Leaf::Padding(bits)), items])
        };
        let most = 65_536 + 16 * bits;
        assert_eq!(Interpreter::new(of_parts(most)).decode(payload).err(), None);
        assert!(cause(of_parts(most + 1), payload).to_string().contains("too many parts"));
    }
}

#[test]
fn a_sample_has_at_most_2_to_the_20_parts() {
    let store = Store::new();
    let sample = |size| {
        let sampler =
            Sampler::new(layout(&store, &[store.leaf(Leaf::Bytes(Amount::Literal(size)))]))
                .unwrap();
        sampler.sample(0).map(|sample| sample.bytes.len())
    };
    // The field is a part, and so is each of its bytes.
    let most = (1 << 20) - 1;
    assert_eq!(sample(most), Ok(most));
    let error = sample(most + 1).unwrap_err();
    assert_eq!(error.cause().to_string(), "a sample would have more than 1048576 parts");
}

#[test]
fn empty_structs_that_double_at_each_level_are_refused() {
    let store = Store::new();
    let doubled = (0..60).fold(layout(&store, &[]), |inner, _| {
        layout(&store, &[Shape::Record(inner), Shape::Record(inner)])
    });
    assert!(cause(doubled, &[]).to_string().contains("past the limit"));
    assert!(Sampler::new(doubled).is_err());
}

#[test]
fn nesting_is_read_up_to_the_limit_and_refused_past_it() {
    let store = Store::new();
    let nested = |depth| {
        (0..depth).fold(layout(&store, &[BIT]), |inner, _| layout(&store, &[Shape::Record(inner)]))
    };
    let deepest = nested(200);
    let sample = Sampler::new(deepest).unwrap().sample(0).unwrap();
    assert_eq!(Interpreter::new(deepest).decode(&sample.bytes), Ok(sample.value.clone()));

    let too_deep = nested(201);
    assert!(cause(too_deep, &[0]).to_string().contains("nested at most 200 deep"));
    assert!(Interpreter::new(too_deep).encode(&record([sample.value])).is_err());
    assert!(Sampler::new(nested(10_000)).is_err());
}

#[test]
fn a_body_is_written_up_to_64_mib_and_refused_past_it() {
    let store = Store::new();
    let write = |bits| {
        let interpreter = Interpreter::new(layout(&store, &[store.leaf(Leaf::Padding(bits))]));
        interpreter.encode(&record([Value::Absent])).map(|body| body.len())
    };
    let most = 64 << 20;
    assert_eq!(write(8 * most), Ok(most));
    for bits in [8 * most + 1, usize::MAX] {
        let error = write(bits).unwrap_err();
        assert_eq!(error.cause().to_string(), "the body would be longer than 67108864 bytes");
    }
}

#[test]
fn a_malformed_layout_is_an_error() {
    let store = Store::new();
    for bits in [0, 129] {
        let layout = layout(&store, &[Shape::Int(Int::fixed(bits, true, Endian::Little))]);
        assert!(matches!(cause(layout, &[0; 9]), Cause::Invalid(_)));
    }
    let mut field = Field::new("bytes", 0, store.leaf(Leaf::Bytes(Amount::Expr(0))));
    field.inputs = &[Input { reference: Reference::Field(3), operation: Operation::Value }];
    assert!(matches!(cause(&Layout::new("Loaded", &[field]), &[]), Cause::Invalid(_)));
}
