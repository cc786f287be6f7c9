//! `bytes`, `uuid` and `serde`.

#[test]
#[cfg(feature = "bytes")]
fn bytes_stand_where_a_vector_of_them_does() {
    use bytes::Bytes;

    use crate::harness::{octets, travels_as, unreadable};

    #[derive(wire_core::Wire, Debug, PartialEq)]
    struct Parts {
        #[wire(size = u4)]
        sized: Bytes,
        #[wire(u8, count = u4)]
        counted: Bytes,
        #[wire(blob = u8)]
        blob: Bytes,
        #[wire(utf8, size = terminated)]
        text: Bytes,
    }

    let [sized, counted, blob, text] = [&[1][..], &[2], &[3], &[0xff]].map(Bytes::from_static);
    let leaves = [&[(4, 1), (8, 1), (4, 1)], &octets(&[2, 1, 3, 0xff, 0])[..]].concat();
    travels_as(&Parts { sized, counted, blob, text }, &leaves);
    assert!(unreadable::<Parts>(&[(4, 2), (8, 1)]).starts_with("Parts.sized at bit 4: read past"));
}

#[test]
#[cfg(feature = "uuid")]
fn a_uuid_is_its_bytes_in_the_order_of_its_text() {
    use uuid::{Uuid, uuid};

    use crate::harness::{octets, travels_as, unreadable};

    #[derive(wire_core::Wire, Debug, PartialEq)]
    struct Player(#[wire(u1)] bool, Uuid, #[wire(bytes)] Uuid);

    let id = uuid!("00112233-4455-6677-8899-aabbccddeeff");
    let bytes = octets(&Vec::from_iter((0..16).map(|index| index * 0x11)));
    travels_as(&id, &bytes);
    travels_as(&Player(true, id, id), &[&[(1, 1)], &bytes[..], &bytes].concat());
    assert!(unreadable::<Player>(&bytes).starts_with("Player.1.bytes at bit 1: read past"));
}

#[test]
#[cfg(feature = "serde")]
fn a_declaration_derives_serde_too() {
    use serde_json::{from_str, to_string};
    use wire_core::{Derived, RawText, Wire};

    #[derive(Wire, serde::Serialize, serde::Deserialize, Debug, PartialEq)]
    struct Greeting<'a> {
        #[wire(u8)]
        len: Derived,
        #[wire(utf8, size = len)]
        #[serde(borrow)]
        name: RawText<'a>,
    }

    let greeting = Greeting { len: Derived, name: "Ann".into() };
    assert_eq!(to_string(&greeting).unwrap(), r#"{"len":null,"name":"Ann"}"#);
    assert_eq!(from_str::<Greeting>(r#"{"len":null,"name":"Ann"}"#).unwrap(), greeting);
    assert_eq!(from_str::<Greeting>(r#"{"name":"Ann"}"#).unwrap().to_bytes().unwrap(), b"\x03Ann");
    assert!(from_str::<Greeting>(r#"{"len":4,"name":"Ann"}"#).is_err());
    assert_eq!(to_string(&RawText::new(b"a\xff")).unwrap(), "[97,255]");
    assert!(from_str::<RawText>(r#""a\n""#).is_err());
}
