//! "Needs more bytes", told apart from "malformed".

use wire_core::interpreter::Interpreter;
use wire_core::sample::Sampler;
use wire_core::{Arena, Derived, Error, Wire};

/// What the generated code and the interpreter each need, when both refuse the bytes.
#[track_caller]
fn both_need<T: for<'a> Wire<'a>>(bytes: &[u8]) -> [Option<usize>; 2] {
    let compiled = T::decode_prefix(bytes, &Arena::new(), None).err().expect("it is refused");
    let interpreted = Interpreter::new(T::LAYOUT).decode_prefix(bytes).unwrap_err();
    [compiled, interpreted].map(|error: Error| error.needed().map(usize::from))
}

#[track_caller]
fn needed<T: for<'a> Wire<'a>>(bytes: &[u8]) -> Option<usize> {
    let [compiled, interpreted] = both_need::<T>(bytes);
    assert_eq!(compiled, interpreted);
    compiled
}

#[derive(Wire)]
struct Port(#[wire(u16)] u16);

#[derive(Wire)]
struct Name(#[wire(utf8, size = terminated)] String);

#[derive(Wire)]
struct Framed<T: for<'a> Wire<'a>>(#[wire(size = u8)] T);

#[test]
fn a_size_that_is_not_all_there_needs_more_and_one_that_is_too_small_is_malformed() {
    assert_eq!(needed::<Framed<Port>>(&[]), Some(1));
    assert_eq!(needed::<Framed<Port>>(&[0x02]), Some(2));
    assert_eq!(needed::<Framed<Port>>(&[0x02, 0x34]), Some(1));
    assert_eq!(needed::<Framed<Port>>(&[0x01, 0x34, 0x12]), None);
    assert_eq!(needed::<Framed<Port>>(&[0x01, 0x34]), None);
    assert_eq!(needed::<Framed<Port>>(&[0x03, 0x34, 0x12, 0]), None);
    assert_eq!(needed::<Framed<Framed<Port>>>(&[0x02, 0x02, 0x34]), None);
}

#[test]
fn text_needs_its_terminator_only_where_more_input_could_bring_one() {
    #[derive(Wire)]
    struct Counted(#[wire(wide_terminated)] String);

    assert_eq!(needed::<Name>(b"ab"), Some(1));
    assert_eq!(needed::<Framed<Name>>(b"\x02ab"), None);
    assert_eq!(needed::<Counted>(b"\x02\0a\0"), Some(2));
    assert_eq!(needed::<Counted>(b"\x02\0a\0b\0"), None);
}

#[test]
fn a_count_needs_the_least_that_its_items_take() {
    #[derive(Wire)]
    struct Twelves(#[wire(u12, count = u4)] Vec<u16>);

    #[derive(Wire)]
    struct Huge(#[wire(u64, count = u64)] Vec<u64>);

    // 4 + 3 × 12 bits are 5 bytes.
    assert_eq!(needed::<Twelves>(&[0x03]), Some(4));
    assert_eq!(needed::<Framed<Twelves>>(&[1, 0x03, 0, 0, 0, 0]), None);
    assert_eq!(needed::<Huge>(&[0xff; 8]), Some(usize::MAX));
}

#[test]
fn many_items_that_may_be_empty_need_a_bit_each() {
    #[derive(Wire)]
    struct Rows {
        #[wire(u8)]
        width: u8,
        #[wire(count = u24, each(u1, count = width))]
        rows: Vec<Vec<u8>>,
    }

    let mut payload = vec![1, 0, 0, 2];
    assert_eq!(needed::<Rows>(&payload), Some(0x2_0000 / 8));
    payload.resize(4 + 0x2_0000 / 8, 0);
    assert_eq!(Rows::decode(&payload).unwrap().rows.len(), 0x2_0000);
    payload[0] = 0;
    assert_eq!(needed::<Rows>(&payload), None);
}

#[test]
fn a_size_of_all_that_remains_grows_with_the_input() {
    #[derive(Wire)]
    #[wire(trailing_bytes)]
    struct Lenient(#[wire(u16)] u16);

    #[derive(Wire)]
    struct Rest(#[wire(size = remaining)] Lenient);

    assert_eq!(needed::<Rest>(&[1]), Some(1));
    assert_eq!(needed::<Framed<Rest>>(&[1, 1]), None);
}

#[test]
fn a_secret_amount_needs_one_byte_whatever_it_is() {
    #[derive(Wire)]
    struct Login {
        #[wire(u8, secret)]
        len: Derived,
        #[wire(size = len)]
        password: Vec<u8>,
        #[wire(u16, count = u8, secret)]
        codes: Vec<u16>,
    }

    for len in [1, 9, 200] {
        assert_eq!(needed::<Login>(&[len]), Some(1));
        assert_eq!(needed::<Login>(&[0, len]), Some(1));
        assert_eq!(needed::<Framed<Login>>(&[1, len]), None);
    }
}

#[derive(Wire)]
#[wire(select = u2)]
enum Event {
    #[wire(case = 0)]
    Idle,
    #[wire(case = 1)]
    Said(#[wire(wide)] String, #[wire(narrow)] String, Name),
    #[wire(case = 2)]
    Moved(#[wire(i13)] [i16; 7], #[wire(u9, when = u1)] Option<u16>),
}

#[test]
fn a_bad_value_or_a_failed_write_needs_nothing() {
    assert_eq!(needed::<Event>(&[3]), None);
    assert_eq!(needed::<Name>(b"\xff\0"), None);
    assert_eq!(Port(1).encode(&mut [0]).unwrap_err().needed(), None);
}

#[test]
fn every_proper_prefix_needs_more_and_never_more_than_was_cut() {
    #[derive(Wire)]
    struct Everything {
        #[wire(u4, group = word, be_word)]
        events: Derived,
        #[wire(u12, group = word, be_word)]
        flags: u16,
        #[wire(count = events)]
        log: Vec<Event>,
        last: Framed<Event>,
        #[wire(u5, size = u4)]
        small: Vec<u8>,
        #[wire(wide_terminated)]
        title: String,
        #[wire(ascii, size = 3)]
        code: String,
        #[wire(u1, count = u4, bit_array)]
        bits: Vec<bool>,
        #[wire(blob = u8, aligned)]
        blob: Vec<u8>,
    }

    let sampler = Sampler::new(Everything::LAYOUT).unwrap();
    for bytes in (0..40).map(|seed| sampler.sample(seed).unwrap().bytes) {
        for len in (0..bytes.len()).filter(|&len| len < 300 || bytes.len() - len < 100) {
            for needed in both_need::<Everything>(&bytes[..len]) {
                let is_bound = needed.is_some_and(|needed| len + needed <= bytes.len());
                assert!(is_bound, "{needed:?} after {len} of {bytes:02x?}");
            }
        }
    }
}
