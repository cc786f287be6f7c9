//! What a write does to the buffer, when it works and when it fails.

use wire_core::{Cause, Wire};

#[derive(Wire)]
struct Fixed(#[wire(u64)] u64, #[wire(u3)] u8);

#[derive(Wire)]
struct Variable<'a> {
    #[wire(u32, count = u8)]
    words: &'a [u32],
    #[wire(size = u8)]
    bytes: &'a [u8],
    #[wire(wide)]
    text: &'a str,
    #[wire(u3)]
    last: u8,
}

const VARIABLE: Variable =
    Variable { words: &[1, 2, 3], bytes: &[4; 11], text: "some text", last: 7 };

#[test]
fn a_short_buffer_is_an_error_that_says_how_much_is_needed() {
    fn check<'a>(value: &impl Wire<'a>, needed: usize) {
        for available in 0..needed {
            let error = value.encode(&mut vec![0; available]).unwrap_err();
            assert_eq!(error.cause(), &Cause::BufferTooSmall { needed, available });
        }
        assert_eq!(value.encode(&mut vec![0; needed]), Ok(needed));
    }

    check(&Fixed(1, 2), 9);
    check(&VARIABLE, 13 + 12 + 19 + 1);
}

#[test]
fn a_write_that_fails_on_its_last_field_leaves_a_vector_as_it_was() {
    let mut out = vec![1, 2, 3];
    Variable { last: 8, ..VARIABLE }.append_to(&mut out).unwrap_err();
    assert_eq!(out, [1, 2, 3]);
    assert_eq!(Fixed(4, 5).append_to(&mut out), Ok(9));
    assert_eq!(out, [1, 2, 3, 4, 0, 0, 0, 0, 0, 0, 0, 5]);
}

#[test]
fn a_body_of_any_length_is_appended_whatever_room_the_vector_has() {
    #[derive(Wire)]
    struct Rest<'a>(#[wire(size = remaining)] &'a [u8]);

    for (len, room) in (0..70).flat_map(|len| [0, 63, 64, 200].map(|room| (len, room))) {
        let (body, mut out) = (vec![7; len], Vec::with_capacity(1 + room));
        out.push(1);
        assert_eq!(Rest(&body).append_to(&mut out), Ok(len));
        assert_eq!(out, [&[1], &body[..]].concat());
    }
}
