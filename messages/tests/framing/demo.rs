//! The demo's frames and headers.

use wire_messages::demo::{Chart, Link, RepairV1, SpotV1, StreamLink};

use crate::bytes;

#[test]
fn the_links_put_big_endian_headers_before_a_body() {
    let mut frame = Vec::new();
    StreamLink::server().write(&Chart { depths: &[], picture: &[7] }, &mut frame).unwrap();
    assert_eq!(frame, bytes("0006 12 0000 0100 07"));

    let (link, mut payload) = (Link::server("1.0.0.0".parse().unwrap()).unwrap(), Vec::new());
    link.write(42, &RepairV1 { amount: -2, at: SpotV1 { x: 3, y: 4 } }, &mut payload).unwrap();
    assert_eq!(payload, bytes("14 00 0000002a fffe 03 04"));
}
