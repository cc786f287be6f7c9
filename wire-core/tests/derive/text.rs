//! Every kind of text, and its rule for zeros.

use wire_core::{Derived, RawText, Wire};

use crate::harness::{Leaf, bits, decode, octets, travels_as, unreadable, unwritable};

fn header(len: usize) -> [Leaf; 2] {
    if len < 128 { [(1, 0), (7, len as u64)] } else { [(1, 1), (15, len as u64)] }
}

fn units(text: &str) -> Vec<Leaf> {
    text.encode_utf16().map(|unit| (16, unit.into())).collect()
}

#[derive(Wire, Debug, PartialEq)]
struct Wide<'a>(#[wire(wide)] &'a str);

#[test]
fn wide_text_travels_at_every_length_and_offset() {
    #[derive(Wire, Debug, PartialEq)]
    struct Texts<'a> {
        #[wire(u1, count = u8)]
        shift: &'a [bool],
        #[wire(wide)]
        borrowed: &'a str,
        #[wire(wide_terminated)]
        owned: String,
        #[wire(wide)]
        raw: &'a [u16],
    }

    for len in (0..36).chain([127, 128, 300]) {
        let ascii: String = ('!'..='\x7f').cycle().take(len).collect();
        // A unit whose only high bit is its last is the one that a shifted load can miss.
        let odd_ones = ['\u{80}', '\u{8041}', 'ж', '😀'].into_iter().flat_map(|odd| {
            [0, len / 2, len].map(|at| format!("{}{odd}{}", &ascii[..at], &ascii[at..]))
        });
        for text in odd_ones.chain([ascii.clone(), "ж".repeat(len)]) {
            let (units, raw) = (units(&text), Vec::leak(text.encode_utf16().collect()));
            let (borrowed, wide) =
                (&*text.clone().leak(), [&header(units.len())[..], &units].concat());
            let terminated = [&[(16, units.len() as u64 + 1)], &units[..], &[(16, 0)]].concat();
            for shift in 0..8 {
                let texts =
                    Texts { shift: &[true; 7][..shift], borrowed, owned: text.clone(), raw };
                let head = [(8, shift as u64), (shift as u32, u64::MAX)];
                travels_as(&texts, &[&head[..], &wide, &terminated, &wide].concat());
            }
        }
    }
}

#[test]
fn the_long_header_is_read_for_a_short_text() {
    assert_eq!(decode(&bits(&[(1, 1), (15, 1), (16, 65)])), Ok(Wide("A")));
}

#[test]
fn wide_text_has_a_longest_length() {
    #[derive(Wire)]
    struct Terminated<'a>(#[wire(wide_terminated)] &'a str);

    assert_eq!(Wide(&"a".repeat(32_767)).to_bytes().map(|bytes| bytes.len()), Ok(65_536));
    assert_eq!(
        unwritable(&Wide(&"a".repeat(32_768))),
        "Wide.0 at bit 0: text of length 32768 does not fit: at most 32767"
    );
    assert_eq!(Terminated(&"a".repeat(65_534)).to_bytes().unwrap()[..2], [0xff, 0xff]);
    assert!(unwritable(&Terminated(&"a".repeat(65_535))).ends_with("at most 65534"));
}

#[test]
fn a_lone_surrogate_needs_the_raw_form() {
    #[derive(Wire, Debug, PartialEq)]
    struct Raw(#[wire(wide)] Vec<u16>);

    let leaves = [(8, 2), (16, 0xd800)];
    travels_as(&Raw(vec![0xd800]), &leaves);
    assert_eq!(
        unreadable::<Wide>(&leaves),
        "Wide.0 at bit 0: the text is not UTF-16: it has a lone surrogate"
    );
}

#[test]
fn terminated_wide_text_reads_a_count_of_zero_and_needs_its_zero() {
    #[derive(Wire, Debug, PartialEq)]
    struct Terminated<'a>(#[wire(wide_terminated)] &'a str);

    assert_eq!(decode(&[0, 0]), Ok(Terminated("")));
    assert!(unreadable::<Terminated>(&[(16, 1), (16, 65)]).ends_with("no terminating zero"));
}

#[test]
fn narrow_text_is_ascii() {
    #[derive(Wire, Debug, PartialEq)]
    struct Narrow<'a>(#[wire(u3)] u8, #[wire(narrow)] &'a str);

    for text in ["", "hi", "x".repeat(200).leak()] {
        let leaves = [&[(3, 1)], &header(text.len())[..], &octets(text.as_bytes())].concat();
        travels_as(&Narrow(1, text), &leaves);
    }
    let message = "Narrow.1 at bit 3: the text is not ASCII";
    assert_eq!(unwritable(&Narrow(0, "é")), message);
    assert_eq!(unreadable::<Narrow>(&[(3, 0), (8, 4), (8, 0xc3), (8, 0xa9)]), message);
}

#[test]
fn text_of_a_literal_size_is_padded_and_ends_at_its_first_zero() {
    #[derive(Wire, Debug, PartialEq)]
    struct Name<'a>(
        #[wire(utf8, size = 20)] &'a str,
        #[wire(u1)] bool,
        #[wire(ascii, size = 3)] String,
    );

    let leaves =
        |name: &[u8]| [&octets(name)[..], &[(64, 0), (32, 0), (1, 1)], &octets(b"c\0\0")].concat();
    travels_as(&Name("admin", true, "c".into()), &leaves(b"admin\0\0\0"));
    assert_eq!(decode(&bits(&leaves(b"admin\0\xff\0"))), Ok(Name("admin", true, "c".into())));
    assert!(unwritable(&Name("admin\0x", true, String::new())).ends_with("terminator or padding"));
    assert_eq!(
        unwritable(&Name("", true, "four".into())),
        "Name.2 at bit 161: text of length 4 does not fit: at most 3"
    );
    assert!(unwritable(&Name("a\0", true, String::new())).ends_with("terminator or padding"));
}

#[test]
fn text_under_a_plain_size_is_padded_to_it() {
    #[derive(Wire, Debug, PartialEq)]
    struct Stated<'a> {
        #[wire(u8)]
        size: u8,
        #[wire(utf8, size = size)]
        text: &'a str,
    }

    travels_as(&Stated { size: 4, text: "é" }, &octets(&[4, 0xc3, 0xa9, 0, 0]));
    assert!(unwritable(&Stated { size: 1, text: "é" }).ends_with("at most 1"));
    assert!(unreadable::<Stated>(&octets(&[1, 0xc3])).ends_with("not UTF-8"));
    assert_eq!(decode(b"\x03a\0x"), Ok(Stated { size: 3, text: "a" }));

    #[derive(Wire, Debug, PartialEq)]
    struct Raw<'a> {
        #[wire(u8)]
        size: u8,
        #[wire(utf8, size = size)]
        text: RawText<'a>,
    }

    travels_as(&Raw { size: 3, text: "hi".into() }, &octets(b"\x03hi\0"));
    assert!(unwritable(&Raw { size: 3, text: "hi\0".into() }).ends_with("terminator or padding"));
}

#[test]
fn a_length_that_the_writer_derives_is_never_padding() {
    #[derive(Wire, Debug, PartialEq)]
    struct Prefixed<'a>(#[wire(utf8, size = u8)] &'a str);
    #[derive(Wire, Debug, PartialEq)]
    struct Two<'a> {
        #[wire(u8)]
        size: Derived,
        #[wire(utf8, size = size)]
        first: &'a str,
        #[wire(utf8, size = size, when = size)]
        second: Option<&'a str>,
    }
    #[derive(Wire, Debug, PartialEq)]
    struct Sized<'a>(#[wire(size = 4)] Prefixed<'a>);

    travels_as(&Prefixed("hi\0"), &octets(b"\x03hi\0"));
    travels_as(&Sized(Prefixed("hi\0")), &octets(b"\x03hi\0"));
    let two = |first, second| Two { size: Derived, first, second: Some(second) };
    travels_as(&two("Al\0", "Bob"), &octets(b"\x03Al\0Bob"));
    travels_as(&two("\0", "\0"), &octets(&[1, 0, 0]));
    assert!(unwritable(&two("Bob", "Al")).starts_with("Two.second"));
}

#[test]
fn a_long_header_is_refused_where_a_stated_size_needs_it_written_back() {
    #[derive(Wire, Debug, PartialEq)]
    struct Stated<'a>(#[wire(size = 4)] Wide<'a>);
    #[derive(Wire, Debug, PartialEq)]
    struct Prefixed<'a>(#[wire(size = u8)] Wide<'a>);

    let long = [(1, 1), (15, 1), (16, 65)];
    assert!(unreadable::<Stated>(&long).ends_with("which the size around it does not allow"));
    assert_eq!(decode(&bits(&[&[(8, 4)], &long[..]].concat())), Ok(Prefixed(Wide("A"))));
}

#[test]
fn raw_text_writes_back_the_junk_after_its_zero() {
    #[derive(Wire, Debug, PartialEq)]
    struct Junk<'a> {
        #[wire(utf8, size = 6)]
        fixed: RawText<'a>,
        #[wire(u8)]
        size: Derived,
        #[wire(utf8, size = size)]
        sized: RawText<'a>,
    }

    let junk = Junk { fixed: RawText::new(b"ab\0\xff\xfe"), size: Derived, sized: "c\0\0".into() };
    travels_as(&junk, &octets(b"ab\0\xff\xfe\0\x03c\0\0"));
    assert_eq!(junk.fixed.until_zero(), "ab");
    assert_ne!(junk.fixed, "ab");
    junk.fixed.to_str().unwrap_err();
    assert_eq!(format!("{0:?} {0}", junk.sized.until_zero()), "\"c\" c");
}

#[test]
fn terminated_text_ends_at_its_first_zero_and_remaining_text_keeps_all() {
    #[derive(Wire, Debug, PartialEq)]
    struct Two<'a>(
        #[wire(utf8, size = terminated)] &'a str,
        #[wire(u2)] u8,
        #[wire(utf8, size = terminated)] &'a str,
        #[wire(utf8, size = remaining)] &'a str,
    );

    let leaves = [&octets(b"a\0")[..], &[(2, 3)], &octets(b"bc\0d\0")].concat();
    travels_as(&Two("a", 3, "bc", "d\0"), &leaves);
    assert!(unwritable(&Two("a\0b", 0, "", "")).starts_with("Two.0 at bit 0: the text has a zero"));
    assert_eq!(
        unreadable::<Two>(&octets(b"ab")),
        "Two.0 at bit 0: the text has no terminating zero"
    );
}

#[test]
fn converted_text_derives_its_size() {
    struct Decimal;

    impl wire_core::Convert<u32> for Decimal {
        type Repr = String;

        fn empty() -> u32 {
            0
        }

        fn from_wire(digits: String) -> Result<u32, &'static str> {
            digits.parse().map_err(|_| "not a number")
        }

        fn to_wire(number: &u32) -> Result<String, &'static str> {
            Ok(number.to_string())
        }
    }

    #[derive(Wire, Debug, PartialEq)]
    struct Price {
        #[wire(u8)]
        size: Derived,
        #[wire(ascii, size = size, with = Decimal)]
        amount: u32,
    }

    travels_as(&Price { size: Derived, amount: 250 }, &octets(b"\x03250"));
    travels_as(&Price::empty(), &octets(b"\x010"));
}

#[test]
fn a_vector_holds_raw_text() {
    #[derive(Wire, Debug, PartialEq)]
    struct Owned(#[wire(narrow)] Vec<u8>);

    travels_as(&Owned(vec![0xff, 0]), &octets(&[2 << 1, 0xff, 0]));
}

#[test]
fn declared_text_is_padded_up_to_16_mib_and_refused_past_it() {
    #[derive(Wire)]
    struct Padded<'a> {
        #[wire(u32)]
        size: u32,
        #[wire(utf8, size = size)]
        text: &'a str,
    }
    let write = |size| Padded { size, text: "a" }.to_bytes().map(|body| body.len());
    let most = 16 << 20;
    assert_eq!(write(most), Ok(4 + most as usize));
    let error = write(most + 1).unwrap_err();
    assert_eq!(error.to_string(), "Padded.text at bit 32: text is padded to at most 16 MiB");

    let read = |size: u32, byte| {
        let body = [&size.to_le_bytes()[..], &vec![byte; size as usize]].concat();
        let arena = wire_core::Arena::new();
        Padded::decode_in(&body, &arena).map(|text| text.to_bytes() == Ok(body.clone()))
    };
    assert_eq!((read(most, 0), read(most + 1, b'a')), (Ok(true), Ok(true)));
    assert_eq!(read(most + 1, 0), Err(error));
}

#[test]
fn wide_text_has_the_same_limit_on_padding() {
    #[derive(Wire)]
    struct Padded<'a> {
        #[wire(u32)]
        count: u32,
        #[wire(utf16, count = count)]
        text: &'a str,
    }
    let error = Padded { count: (16 << 20) + 1, text: "a" }.encode(&mut [0; 8]).unwrap_err();
    assert_eq!(error.to_string(), "Padded.text at bit 32: text is padded to at most 16 MiB");
}

#[test]
fn the_terminator_of_long_text_is_not_padding() {
    #[derive(Wire)]
    struct Long<'a> {
        #[wire(u32)]
        size: Derived,
        #[wire(utf8, size = size, terminated)]
        text: &'a [u8],
    }
    let text = vec![b'a'; 16 << 20];
    let body = [&[1, 0, 0, 1][..], &text, &[0]].concat();
    assert!(Long { size: Derived, text: &text }.to_bytes().unwrap() == body);
    assert!(Long::decode_in(&body, &wire_core::Arena::new()).unwrap().text == text);
}
