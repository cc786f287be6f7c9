//! The lists and text of `heapless`.

use heapless::{String, Vec};
use wire_core::Wire;

use crate::harness::{decode, octets, travels_as};

/// A field that holds `$full`, which travels as `$fits`, and that refuses `$over`.
macro_rules! holds {
    (#[$words:meta] $ty:ty = $full:expr, $fits:expr, $over:expr) => {{
        #[derive(Wire, Debug, PartialEq)]
        struct Holder(#[$words] $ty);

        let holder = Holder(<$ty>::try_from($full).unwrap());
        travels_as(&holder, &octets($fits));
        let heap = allocation_counter::measure(|| assert_eq!(Holder::decode($fits), Ok(holder)));
        assert_eq!(heap.count_total, 0);
        let error = decode::<Holder>($over).unwrap_err();
        assert_eq!(error.cause().to_string(), "it is longer than the capacity of its type");
        assert_eq!((error.path().as_str(), error.needed()), ("0", None));
    }};
}

#[test]
fn a_list_is_read_up_to_its_capacity_and_refused_past_it() {
    holds!(#[wire(u4, count = u8)] Vec<u8, 2> = [1, 2], &[2, 0x21], &[3, 0x21, 3]);
    holds!(#[wire(u8, count = u8)] Vec<u8, 2, u8> = [1, 2], &[2, 1, 2], &[3, 1, 2, 3]);
    holds!(#[wire(u16, size = u8)] Vec<u16, 1> = [7], &[2, 7, 0], &[4, 7, 0, 8, 0]);
    holds!(#[wire(size = u8)] Vec<u8, 2> = [1, 2], &[2, 1, 2], &[3, 1, 2, 3]);
    holds!(#[wire(blob = u8)] Vec<u8, 1> = [1], &[1, 1], &[2, 1, 2]);
}

#[test]
fn items_of_no_fixed_size_run_to_the_end_within_any_capacity() {
    holds!(#[wire(count = remaining, each(u8, when = u8))] Vec<Option<u8>, 1> = [None], &[0], &[0; 2]);
    holds!(#[wire(count = remaining, each(u8, when = u8))] Vec<Option<u8>, 5> = [None; 5], &[0; 5], &[0; 6]);
}

#[test]
fn text_is_read_up_to_its_capacity_and_never_cut() {
    holds!(#[wire(utf8, size = u8)] String<2> = "é", &[2, 0xc3, 0xa9], b"\x03abc");
    holds!(#[wire(ascii, size = 4)] String<2> = "ab", b"ab\0\0", b"abc\0");
    holds!(#[wire(ascii, size = terminated)] Vec<u8, 1> = [0xff], b"\xff\0", b"ab\0");
    holds!(#[wire(wide)] String<2> = "Ā", &[2, 0, 1], &[4, 0, 1, 97, 0]);
    holds!(#[wire(wide)] Vec<u16, 1> = [0xd800], &[2, 0, 0xd8], &[4, 1, 0, 1, 0]);
}

#[test]
fn text_that_is_not_valid_is_refused() {
    #[derive(Wire, Debug)]
    struct Texts(#[wire(utf8, size = u8)] String<4>, #[wire(wide)] String<4>);

    assert!(Texts::decode(&[1, 0xff, 0]).unwrap_err().to_string().ends_with("not UTF-8"));
    assert!(Texts::decode(&[0, 2, 0, 0xd8]).unwrap_err().to_string().ends_with("lone surrogate"));
}
