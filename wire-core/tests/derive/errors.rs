//! What an error says, and that a damaged payload always gets one.

use wire_core::{Cause, Derived, Wire};

use crate::harness::{decode, unreadable, unwritable};

#[derive(Wire, Debug, PartialEq)]
struct Point {
    #[wire(u12)]
    x: u16,
    #[wire(u12)]
    y: u16,
}

#[derive(Wire, Debug, PartialEq)]
struct Shape {
    #[wire(u8)]
    kind: u8,
    corners: [Point; 2],
    centre: Point,
}

#[derive(Wire, Debug, PartialEq)]
struct Drawing<'a> {
    #[wire(u5)]
    count: Derived,
    #[wire(wide)]
    title: &'a str,
    #[wire(count = count)]
    shapes: &'a [Shape],
    #[wire(utf8, size = terminated)]
    author: &'a str,
    #[wire(u16, when = u1)]
    year: Option<u16>,
}

fn drawing() -> Drawing<'static> {
    let shapes = vec![Shape::empty(), Shape::empty()].leak();
    Drawing { count: Derived, title: "Two", shapes, author: "me", year: Some(2014) }
}

#[test]
fn a_fused_run_that_is_cut_short_names_the_very_field() {
    let error = Shape::decode(&[0; 6]).unwrap_err();
    assert_eq!(
        error.to_string(),
        "Shape.corners[1].y at bit 44: read past the end: needs 12 bits, has 4"
    );
    assert_eq!((error.type_name(), error.bit_offset()), (Some("Shape"), Some(44)));
    assert_eq!(error.path(), "corners[1].y");
    assert_eq!(error.cause(), &Cause::Truncated { needed: 12, left: 4 });
    assert_eq!(format!("{error:?}"), error.to_string());
    assert_eq!(Shape::decode(&[0; 7]).unwrap_err().path(), "centre.x");
}

#[test]
fn every_proper_prefix_is_an_error() {
    let bytes = drawing().to_bytes().unwrap();
    assert_eq!(decode(&bytes), Ok(drawing()));
    for len in 0..bytes.len() {
        let error = decode::<Drawing>(&bytes[..len]).unwrap_err();
        assert!(!error.path().is_empty() && error.bit_offset() <= Some(len * 8), "{error}");
    }
}

#[test]
fn leftover_bytes_are_counted() {
    assert_eq!(unreadable::<Point>(&[(32, 0)]), "Point at bit 24: 1 byte left over");
    let bytes = [drawing().to_bytes().unwrap(), vec![0; 3]].concat();
    assert_eq!(decode::<Drawing>(&bytes).unwrap_err().cause(), &Cause::Leftover { bytes: 3 });
}

#[test]
fn a_prefix_or_a_marked_message_may_leave_bytes() {
    #[derive(Wire, Debug, PartialEq)]
    #[wire(trailing_bytes)]
    struct Lenient(#[wire(u4)] u8);

    let arena = wire_core::Arena::new();
    let prefix = Point::decode_prefix(&[1, 0, 0, 7, 8], &arena, None);
    assert_eq!(prefix, Ok((Point { x: 1, y: 0 }, &[7, 8][..])));
    assert_eq!(Lenient::decode(&[1, 2, 3]), Ok(Lenient(1)));
    Lenient::decode(&[]).unwrap_err();
}

#[test]
fn a_secret_value_stays_out_of_errors() {
    #[derive(Wire)]
    struct Login {
        #[wire(u20, secret)]
        pin: u32,
        #[wire(secret)]
        nested: Point,
    }

    let hidden = "its value, which is secret, does not fit its declaration";
    let login = Login { pin: 99_999_999, ..Login::empty() };
    assert_eq!(unwritable(&login), format!("Login.pin at bit 0: {hidden}"));
    let login = Login { pin: 0, nested: Point { x: 0, y: 31_337 } };
    assert_eq!(unwritable(&login), format!("Login.nested.y at bit 32: {hidden}"));
}

#[test]
fn a_secret_count_size_or_selector_stays_out_of_errors() {
    use crate::harness::{decode, octets, unreadable, unwritable};

    #[derive(Wire, Debug)]
    struct Counted {
        #[wire(u8, secret)]
        pin: u8,
        #[wire(u8, count = pin)]
        items: Vec<u8>,
    }
    #[derive(Wire, Debug)]
    struct Inside(#[wire(size = u8, secret)] Vec<u8>);
    #[derive(Wire, Debug)]
    struct Hidden {
        #[wire(u8, secret)]
        size: u8,
    }
    #[derive(Wire, Debug)]
    struct Beside {
        sizes: [Hidden; 1],
        #[wire(each(size = sizes[].size))]
        parts: [Vec<u8>; 1],
    }

    let cut = "at bit 8: read past the end, by an amount that is secret";
    assert!(unreadable::<Counted>(&octets(&[77])).ends_with(cut));
    assert!(unreadable::<Inside>(&octets(&[77])).ends_with(cut));
    assert!(unreadable::<Beside>(&octets(&[77])).ends_with(cut));
    assert!(!unwritable(&Counted { pin: 77, items: vec![] }).contains("77"));
    let interpreted = wire_core::interpreter::Interpreter::new(Counted::LAYOUT).decode(&[77]);
    assert_eq!(interpreted.unwrap_err(), decode::<Counted>(&[77]).unwrap_err());
}
