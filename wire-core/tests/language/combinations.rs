//! Constructs that bear on each other.

use std::collections::BTreeMap;

use wire_core::interpreter::{Agreed, Interpreter};
use wire_core::sample::Sampler;
use wire_core::{Cause, Derived, Wire};

use crate::harness::{agree, both_ways, hex, refused, unwritable};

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

    // The room that a later field leaves for a trailer is not the first field's.
    #[derive(Wire, Debug, PartialEq)]
    struct Trailed(Box<Words>, #[wire(size = remaining)] Vec<u8>, #[wire(u8)] u8);

    let value = Trailed(value.words, vec![], 2);
    assert_eq!(*value.to_bytes().unwrap_err().cause(), Cause::Swallowed);
    let interpreted = Interpreter::new(Trailed::LAYOUT).encode(&value.to_value());
    assert_eq!(*interpreted.unwrap_err().cause(), Cause::Swallowed);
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

#[test]
fn a_size_never_shrinks_to_its_mark() {
    #[derive(Wire, Debug, PartialEq)]
    struct Id(#[wire(var_u16)] u16);
    #[derive(Wire, Debug, PartialEq)]
    struct Prefixed(#[wire(size = u8, unless = 1)] Option<Id>);
    #[derive(Wire, Debug, PartialEq)]
    struct Spanned {
        #[wire(u8, spans = id..)]
        size: Derived,
        id: Id,
    }
    #[derive(Wire, Debug, PartialEq)]
    struct Governed {
        #[wire(u8)]
        size: Derived,
        #[wire(size = size)]
        id: Id,
    }
    #[derive(Wire, Debug, PartialEq)]
    struct Lists(#[wire(until = 1)] Vec<Spanned>, #[wire(until = 1)] Vec<Governed>);
    #[derive(Wire, Debug, PartialEq)]
    struct OutOfReach(#[wire(size = u8, unless = 0)] Option<Id>);

    both_ways(Prefixed(Some(Id(128))), "02 80 01");
    let not_kept = "which the size around it does not allow";
    assert!(refused::<Prefixed>("02 80 00").ends_with(not_kept));
    assert!(refused::<Lists>("02 80 00 01 01").ends_with(not_kept));
    assert!(refused::<Lists>("01 02 80 00 01").ends_with(not_kept));
    assert_eq!(OutOfReach::decode(&hex("02 80 00")).unwrap().to_bytes().unwrap(), [1, 0]);
}

#[test]
fn optional_padding_counts_towards_what_is_around_it() {
    #[derive(Wire, Debug, PartialEq)]
    struct Padded(#[wire(pad = 3, pad_to = 2, when = u8)] Option<()>);
    #[derive(Wire, Debug, PartialEq)]
    struct Aligned(
        #[wire(u8, spans = ..)] Derived,
        #[wire(align = 4, when = remaining)] Option<()>,
    );
    #[derive(Wire, Debug, PartialEq)]
    struct Moved(#[wire(size = u8)] Aligned);

    both_ways(Padded(Some(())), "01 00 00");
    both_ways(Moved(Aligned(Derived, Some(()))), "03 03 00 00");
}

#[test]
fn an_align_follows_the_width_of_a_varint_size_before_it() {
    #[derive(Wire, Debug, PartialEq)]
    struct Block(#[wire(bytes)] [u8; 129], #[wire(align = 4)] ());
    #[derive(Wire, Debug, PartialEq)]
    struct Prefixed(#[wire(size = var_u32)] Vec<Block>);
    #[derive(Wire, Debug, PartialEq)]
    struct Governed {
        #[wire(var_u32)]
        size: Derived,
        #[wire(size = size)]
        block: Block,
    }
    #[derive(Wire, Debug, PartialEq)]
    struct Spanned {
        #[wire(var_u32, spans = data..)]
        size: Derived,
        #[wire(bytes)]
        data: [u8; 129],
        #[wire(align = 4)]
        gap: (),
    }

    // Two bytes of size and 129 of data leave one of padding, so the size is 130.
    let bytes = format!("82 01{}", " 00".repeat(130));
    both_ways(Prefixed(vec![Block::empty()]), &bytes);
    both_ways(Governed::empty(), &bytes);
    both_ways(Spanned::empty(), &bytes);
}

#[test]
fn a_size_that_no_width_of_its_varint_can_state_is_not_written() {
    // The size is 128 after a varint of one byte, and 127 after one of two.
    #[derive(Wire, Debug, PartialEq)]
    struct Block(#[wire(bytes)] [u8; 127], #[wire(align = 3)] ());
    #[derive(Wire, Debug, PartialEq)]
    struct Sized(#[wire(size = var_u32)] Block);

    assert!(unwritable(Sized::empty()).contains("its size in bytes is"));
    assert!(Interpreter::new(Sized::LAYOUT).encode(&Sized::empty().to_value()).is_err());
}

#[test]
fn a_range_that_its_enclosure_cuts_short_has_no_spare_item() {
    #[derive(Wire, Debug, PartialEq)]
    struct Nibbles {
        #[wire(u4)]
        kind: u8,
        #[wire(u8, spans = items..)]
        size: Derived,
        #[wire(u4, count = remaining)]
        items: Vec<u8>,
    }
    #[derive(Wire, Debug, PartialEq)]
    struct Followed(Nibbles, #[wire(u8)] u8);

    let nibbles = || Nibbles { kind: 7, size: Derived, items: vec![9] };
    both_ways(nibbles(), "17 90");
    assert_eq!(*Followed(nibbles(), 1).to_bytes().unwrap_err().cause(), Cause::Swallowed);
}

#[test]
fn a_division_by_zero_is_named_as_one() {
    #[derive(Wire, Debug, PartialEq)]
    struct Rows {
        #[wire(u8)]
        total: u8,
        #[wire(u8)]
        rows: u8,
        #[wire(size = total / rows + 1)]
        row: Vec<u8>,
    }

    let Agreed::Refused { compiled, interpreted } = agree::<Rows>(&[4, 0]) else { panic!() };
    assert_eq!([compiled.cause(), interpreted.cause()], [&Cause::UndefinedFormula; 2]);
    assert!(
        unwritable(Rows::empty()).starts_with("Rows.row at bit 16: its formula divides by zero")
    );
}

#[test]
fn a_map_is_known_at_every_depth_of_a_type_that_holds_itself() {
    #[derive(Wire, Debug, PartialEq)]
    struct Scopes {
        #[wire(key(u8), value(u8), count = u8)]
        names: BTreeMap<u8, u8>,
        #[wire(when = u8)]
        inner: Option<Box<Self>>,
    }

    let Agreed::Accepted { bytes, .. } = agree::<Scopes>(&hex("00 01 02 09 00 02 00 00")) else {
        panic!()
    };
    assert_eq!(bytes, hex("00 01 02 02 00 09 00 00"));
}

#[test]
fn the_sampler_finds_the_one_size_that_fixed_content_has() {
    #[derive(Wire)]
    struct Head(#[wire(u16)] u16);
    #[derive(Wire)]
    struct Tight {
        head: Head,
        #[wire(size = head.0)]
        first: Head,
        other: Head,
        #[wire(size = other.0)]
        second: Head,
        #[wire(u8, range = 200..)]
        last: u8,
    }

    for sample in Sampler::new(Tight::LAYOUT).unwrap().covering(1).unwrap() {
        assert_eq!([&sample.bytes[..2], &sample.bytes[4..6]], [[2, 0]; 2]);
    }
}

/// No content fills any of these sizes, and trials inside trials would never end.
#[test]
fn the_sampler_gives_up_on_sizes_that_nothing_fills() {
    #[derive(Wire)]
    struct Even(#[wire(u16, count = u16)] Vec<u16>);
    #[derive(Wire)]
    struct Around<T, const ODD: usize>(Even, #[wire(size = ODD)] T, #[wire(u8)] u8);
    type Nested = Around<Around<Around<Around<Even, 33>, 133>, 233>, 333>;

    assert!(Sampler::new(Nested::LAYOUT).unwrap().sample(1).is_err());
}

#[test]
fn a_size_is_filled_in_after_its_content_on_a_boundary_or_off_one() {
    #[derive(Wire, Debug, PartialEq)]
    struct Words(#[wire(size = u8 - 1, each(utf8, size = u8))] Vec<String>);
    #[derive(Wire, Debug, PartialEq)]
    struct Nested(#[wire(size = u16, be)] Words, #[wire(u4)] u8, #[wire(size = u8)] Words);

    let words = |word: &str| Words(vec![word.into()]);
    both_ways(Nested(words("a"), 7, words("b")), "00 03 03 01 61 37 30 10 20 06");
    assert_eq!(unwritable(words(&"a".repeat(254))), "Words.0 at bit 0: 256 does not fit u8");
}
