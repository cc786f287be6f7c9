//! Tables that are built at run time, with headers unlike any bundled one.

use wire_core::framing::channels::{Fit, Link};
use wire_core::framing::{Channel, ChannelsRevision, FamiliesRevision, Role, Tables};
use wire_core::layout::Store;
use wire_core::{Layout, Result, Wire};

use crate::versioned::{Data, ESCAPING, EVENTS, TABLES, Wide, between, families, version};
use crate::{bytes, refusal};

fn link<'s>(store: &'s Store, header: &'static Layout<'static>, role: Role) -> Result<Link<'s>> {
    let families = store.slice(&families(header, ESCAPING));
    let families = store.slice(&[FamiliesRevision { versions: between(1, 6), families }]);
    Link::new(&Tables { families, ..TABLES }, version(5), role)
}

#[derive(Wire)]
#[wire(be)]
struct BigEndian {
    #[wire(u8)]
    command: u8,
    #[wire(u16, when = command, equals = 254)]
    extended: Option<u16>,
    #[wire(u8)]
    flags: u8,
    #[wire(u32)]
    object: u32,
}

#[derive(Wire)]
struct Irregular<'a> {
    #[wire(u8)]
    command: u8,
    #[wire(utf8, size = terminated)]
    sender: &'a str,
    #[wire(u32)]
    object: u32,
    #[wire(u16, when = command, equals = 254)]
    extended: Option<u16>,
}

#[test]
fn a_header_may_have_any_order_of_fields_and_of_bytes() {
    let (store, mut out) = (Store::new(), Vec::new());
    let server = link(&store, BigEndian::LAYOUT, Role::Server).unwrap();
    server.write(0x1122_3344, &Wide { bytes: &[9] }, &mut out).unwrap();
    let alone = bytes("fe 0123 00 11223344 09");
    assert_eq!(out, alone);

    out.clear();
    let client = link(&store, BigEndian::LAYOUT, Role::Client).unwrap();
    let flagged = bytes("20 01 11223344");
    let flagged = client.packets(EVENTS, &flagged).next().unwrap().unwrap().header();
    let mut packer = server.packer(EVENTS, 99, &mut out).unwrap();
    assert_eq!(packer.push(flagged, &Data { bytes: &[] }), Ok(Fit::Alone));
    assert_eq!(packer.push(0x1122_3344, &Wide { bytes: &[9] }), Ok(Fit::Packed));
    assert_eq!(out, bytes("ff 01 08 fe 11223344 0123 09"));
    let packet = client.packets(EVENTS, &out).next().unwrap().unwrap();
    assert_eq!([&packet.header_bytes(), packet.body()].concat(), alone);
}

#[test]
#[cfg(feature = "tools")]
fn a_header_of_no_fixed_size_is_read_and_written_by_its_fields() {
    let (store, payload) = (Store::new(), bytes("fe 616200 07000000 2301 09"));
    let client = link(&store, Irregular::LAYOUT, Role::Client).unwrap();
    let packet = client.packets(EVENTS, &payload).next().unwrap().unwrap();
    assert_eq!((packet.command(), packet.object(), packet.body()), (0x0123, 7, &[9][..]));

    let (server, mut out) = (link(&store, Irregular::LAYOUT, Role::Server).unwrap(), Vec::new());
    let fields = client.header_fields(&packet).unwrap();
    assert_eq!(server.write_fields(EVENTS, &fields, packet.body(), &mut out), Ok(0x0123));
    assert!(refusal(server.write(7, &Wide { bytes: &[9] }, &mut out)).contains("is irregular"));
    assert_eq!(out, payload);
}

#[test]
fn inconsistent_tables_are_refused_when_a_link_is_made() {
    let problem = |error: String| error.split_once(": ").unwrap().1.to_owned();
    let missing = refusal(link(&Store::new(), Data::LAYOUT, Role::Server));
    assert_eq!(problem(missing), "the header of family `game` has no field `command`");

    let with = |channels: &[Channel]| {
        let channels = &[ChannelsRevision { versions: between(1, 6), channels }];
        problem(refusal(Link::new(&Tables { channels, ..TABLES }, version(5), Role::Server)))
    };
    let a = Channel { name: "a", id: 0, family: "game" };
    let stray = Channel { family: "b", ..a };
    assert_eq!(with(&[stray]), "channel `a` carries `b`, which is not a family");
    assert_eq!(
        with(&[a, Channel { name: "b", ..a }]),
        "channels `a` and `b` share an id or a name"
    );
    assert_eq!(with(&[a, Channel { id: 1, ..a }]), "channels `a` and `a` share an id or a name");
}

#[test]
fn a_lone_message_that_would_be_read_as_a_container_is_refused() {
    #[derive(Wire)]
    struct ObjectFirst {
        #[wire(u32)]
        object: u32,
        #[wire(u8)]
        command: u8,
        #[wire(u16, when = command, equals = 254)]
        extended: Option<u16>,
    }

    let (store, mut out) = (Store::new(), Vec::new());
    let server = link(&store, ObjectFirst::LAYOUT, Role::Server).unwrap();
    server.write(0x01fe, &Data { bytes: &[] }, &mut out).unwrap();
    let error = refusal(server.write(0x01ff, &Data { bytes: &[] }, &mut out));
    assert_eq!(error, "on channel `events` it would begin with 255, and be read as a container");
    assert_eq!(out, bytes("fe010000 20"));
}

#[test]
#[cfg(feature = "tools")]
fn an_object_of_over_32_bits_is_an_error_and_not_zero() {
    #[derive(Wire)]
    struct WideObject {
        #[wire(u8)]
        command: u8,
        #[wire(u40)]
        object: u64,
        #[wire(u16, when = command, equals = 254)]
        extended: Option<u16>,
    }

    let store = Store::new();
    let client = link(&store, WideObject::LAYOUT, Role::Client).unwrap();
    let object = |hex| client.packets(EVENTS, &bytes(hex)).next().unwrap().map(|it| it.object());
    assert_eq!(object("20 ffffffff00"), Ok(u32::MAX));
    assert!(refusal(object("20 0000000001")).ends_with("does not fit a `u32`"));
}

#[test]
#[cfg(not(feature = "tools"))]
fn a_header_of_no_fixed_size_is_refused_without_the_interpreter() {
    let (store, payload) = (Store::new(), bytes("fe 616200 07000000 2301 09"));
    let client = link(&store, Irregular::LAYOUT, Role::Client).unwrap();
    assert_eq!(
        refusal(client.packets(EVENTS, &payload).next().unwrap()),
        "`Irregular` is handled by the interpreter: turn on the feature `tools` of wire-core"
    );
}
