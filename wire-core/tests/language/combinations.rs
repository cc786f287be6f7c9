//! Constructs that bear on each other.

use wire_core::{Cause, Derived, Wire};

use crate::harness::{both_ways, hex, refused};

#[test]
fn a_type_hands_itself_other_numbers_at_each_level() {
    #[derive(Wire, Debug, PartialEq)]
    #[wire(given(levels))]
    struct Level {
        #[wire(u8, count = levels)]
        marks: Vec<u8>,
        #[wire(when = levels > 1, pass(levels = levels - 1))]
        below: Option<Box<Self>>,
    }
    #[derive(Wire, Debug, PartialEq)]
    struct Tower {
        #[wire(u8, range = ..=4)]
        levels: u8,
        #[wire(pass(levels))]
        top: Level,
    }

    let level = |marks: &[u8], below: Option<Level>| Level {
        marks: marks.into(),
        below: below.map(Box::new),
    };
    let top = level(&[1, 2, 3], Some(level(&[4, 5], Some(level(&[6], None)))));
    both_ways(Tower { levels: 3, top }, "03 01 02 03 04 05 06");
}

#[test]
fn a_field_that_only_its_spans_would_show_is_not_written() {
    #[derive(Wire, Debug, PartialEq)]
    struct Late {
        #[wire(u4, spans = last..)]
        length: Derived,
        #[wire(u4, when = remaining)]
        last: Option<u8>,
    }

    let error = Late { length: Derived, last: Some(1) }.to_bytes().unwrap_err();
    assert_eq!(*error.cause(), Cause::Invisible);
}

#[test]
fn nothing_follows_a_boxed_type_that_takes_the_rest() {
    #[derive(Wire, Debug, PartialEq)]
    struct Words {
        #[wire(u16, count = remaining)]
        words: Vec<u16>,
        #[wire(u8)]
        end: u8,
    }
    #[derive(Wire, Debug, PartialEq)]
    struct Followed {
        words: Box<Words>,
        #[wire(u8)]
        after: u8,
    }

    let value = Followed { words: Box::new(Words { words: vec![], end: 1 }), after: 2 };
    assert_eq!(*value.to_bytes().unwrap_err().cause(), Cause::Swallowed);
}

#[test]
fn text_that_would_be_written_back_as_the_mark_is_refused() {
    #[derive(Wire, Debug, PartialEq)]
    struct Name {
        #[wire(wide_terminated, unless = 1)]
        name: Option<String>,
    }

    both_ways(Name { name: Some("a".into()) }, "02 00 61 00 00 00");
    assert_eq!(Name::decode(&hex("01 00")).unwrap(), Name { name: None });
    assert!(refused::<Name>("00 00").ends_with("it would be read as the mark 1"));
}

#[test]
fn a_size_that_counts_a_terminator_is_not_zero() {
    #[derive(Wire, Debug, PartialEq)]
    struct Name(#[wire(utf8, size = u8 * 2, terminated)] String);

    both_ways(Name("a".into()), "01 61 00");
    assert_eq!(refused::<Name>("00"), "Name.0 at bit 0: the text has no terminating zero");
}

#[test]
fn a_range_counts_the_varint_of_a_longer_one() {
    #[derive(Wire, Debug, PartialEq)]
    struct Both {
        #[wire(u8, spans = ..=total)]
        head: Derived,
        #[wire(var_u16, spans = ..)]
        total: Derived,
        #[wire(size = remaining)]
        data: Vec<u8>,
    }

    let both = Both { data: vec![0; 126], ..Both::empty() };
    both_ways(both, &format!("03 81 01{}", " 00".repeat(126)));
}

#[test]
fn a_derived_count_is_also_a_width() {
    #[derive(Wire, Debug, PartialEq)]
    struct Square {
        #[wire(u2)]
        side: Derived,
        #[wire(count = side, each(u8, bits = side))]
        rows: Vec<u8>,
    }

    both_ways(Square { side: Derived, rows: vec![1, 3] }, "36");
}
