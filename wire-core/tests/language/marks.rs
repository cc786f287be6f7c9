//! Lists, options and text that a mark ends.

use wire_core::Wire;

use crate::harness::{both_ways, refused, unwritable};

#[test]
fn a_list_ends_at_its_mark() {
    #[derive(Wire, Debug, PartialEq)]
    struct Name<'a>(
        #[wire(ascii, size = u8, max = 63, until = 0)] &'a [&'a str],
        #[wire(u4, until = 15)] Vec<u8>,
    );
    both_ways(Name(&["a", "bc"], vec![1, 2]), "01 61 02 62 63 00 21 0f");
    assert_eq!(
        unwritable(Name(&["a", ""], vec![])),
        "Name.0[1] at bit 16: it would be read as the mark 0"
    );
    assert_eq!(
        unwritable(Name(&[], vec![15])),
        "Name.1[0] at bit 8: it would be read as the mark 15"
    );
    assert_eq!(
        refused::<Name>("40"),
        "Name.0[0] at bit 0: its size in bytes is 64, which is more than the `max` of 63"
    );
    assert_eq!(
        refused::<Name>("01 61"),
        "Name.0 at bit 16: read past the end: needs 8 bits, has 0"
    );
}

#[test]
fn a_length_has_a_value_for_absent() {
    #[derive(Wire, Debug, PartialEq)]
    struct Nullable(#[wire(size = i32, unless = -1)] Option<Vec<u8>>);
    both_ways(Nullable(None), "ff ff ff ff");
    both_ways(Nullable(Some(vec![])), "00 00 00 00");
    assert_eq!(
        refused::<Nullable>("fe ff ff ff"),
        "Nullable.0 at bit 0: its count or size comes to -2, which is less than zero"
    );
}

#[test]
fn each_item_says_whether_another_follows() {
    #[derive(Wire, Debug, PartialEq)]
    #[wire(msb_first)]
    struct Slots(#[wire(u7, count = continued)] Vec<u8>);
    both_ways(Slots(vec![1, 2, 3]), "81 82 03");
    assert_eq!(
        unwritable(Slots(vec![])),
        "Slots.0 at bit 0: it has no items, and its format cannot say so"
    );
}

#[test]
fn text_takes_any_terminator_amount_and_order() {
    #[derive(Wire, Debug, PartialEq)]
    struct Texts {
        #[wire(utf16, size = terminated)]
        ended: String,
        #[wire(utf16, count = u16, be)]
        counted: String,
        #[wire(utf16, size = u8)]
        sized: String,
        #[wire(utf16, count = 2)]
        fixed: String,
        #[wire(ascii, until = b'/')]
        slashed: String,
        #[wire(utf8, size = u8, terminated)]
        both: String,
    }
    let texts = |slashed: &str| Texts {
        ended: "AĀ".into(),
        counted: "Hi".into(),
        sized: "a".into(),
        fixed: "b".into(),
        slashed: slashed.into(),
        both: "c".into(),
    };
    both_ways(
        texts("1.2"),
        "41 00 00 01 00 00 00 02 00 48 00 69 02 61 00 62 00 00 00 31 2e 32 2f 02 63 00",
    );
    assert_eq!(unwritable(texts("/")), "Texts.slashed at bit 152: it would be read as the mark 47");
    assert_eq!(
        refused::<Texts>("41 00 00"),
        "Texts.ended at bit 0: the text has no terminating zero"
    );
}

#[test]
fn a_terminator_is_found_at_every_distance() {
    #[derive(Wire, Debug, PartialEq)]
    struct Line(#[wire(utf8, until = 1)] Vec<u8>, #[wire(size = remaining)] Vec<u8>);

    // Zeros and bytes with the top bit set lie on both sides of it.
    let other = |len| Vec::from_iter([0, 0x81, 2].into_iter().cycle().take(len));
    for (before, after) in (0..50).flat_map(|before| [(before, 0), (before, 9)]) {
        let (line, bytes) =
            (Line(other(before), other(after)), [other(before), vec![1], other(after)]);
        assert_eq!(Line::decode(&bytes.concat()).as_ref(), Ok(&line));
        assert_eq!(line.to_bytes(), Ok(bytes.concat()));
        assert!(Line::decode(&other(before)).is_err());
        assert!(Line(bytes.concat(), vec![]).to_bytes().is_err());
    }
}
