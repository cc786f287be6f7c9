//! League's paths as lists of points.

use wire_core::{Arena, Wire};
use wire_messages::league::{Movement, Waypoint};

fn encode(points: &[Waypoint]) -> wire_core::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    Movement { unit: 7, points, ..Movement::empty() }.append_to(&mut bytes).map(|_| bytes)
}

#[test]
fn a_coordinate_is_a_step_where_that_fits_unless_its_sender_chose_otherwise() {
    let points = [
        Waypoint::new(1000, -1),
        Waypoint::new(1127, 127),
        Waypoint { z_whole: true, ..Waypoint::new(999, 128) },
    ];
    let expected = [
        &[3 << 1, 7, 0, 0, 0][..],
        &[0b01_01],
        &[0xe8, 0x03, 0xff, 0xff],
        &[127, 127, 0],
        &[0x80, 128, 0],
    ]
    .concat();
    assert_eq!(encode(&points).as_ref(), Ok(&expected));
    assert_eq!(Movement::decode_in(&expected, &Arena::new()).unwrap().points, points);
}

#[test]
fn a_path_has_1_to_127_points() {
    let far = |index: i16| Waypoint::new(index % 2 * 1000, index % 2 * 1000);
    let points: Vec<_> = (0..128).map(far).collect();
    assert_eq!(encode(&points[..127]).map(|bytes| bytes.len()), Ok(5 + 32 + 127 * 4));
    for points in [&points[..], &[]] {
        assert_eq!(encode(points).unwrap_err().path(), "points");
    }
    let error = Movement::decode_in(&[0; 9], &Arena::new()).unwrap_err();
    assert_eq!(error.to_string(), "Movement.points at bit 40: a path has 1 to 127 points");
}

#[test]
fn a_hold_order_has_no_points() {
    use wire_messages::league::{Link, v1_0_0_126::MoveOrder};

    let payload = "75010000400100007a44000000000080bb44000000000000000001000040";
    let (payload, arena) = (hex::decode(payload).unwrap(), Arena::new());
    let version = "1.0.0.126".parse().unwrap();
    let server = Link::server(version).unwrap();
    let packet = server.packets(server.channel("requests").unwrap(), &payload).next().unwrap();
    let order: MoveOrder = packet.unwrap().decode(&arena).unwrap().unwrap();

    let mut written = Vec::new();
    Link::client(version).unwrap().write(0x4000_0001, &order, &mut written).unwrap();
    assert_eq!(written, payload);
    assert_eq!(order.movement.points, []);
}
