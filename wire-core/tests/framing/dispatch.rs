//! From a packet to a variant.

use wire_core::framing::AnyMessage;
use wire_core::{Address, Arena, Direction, Dispatch, Message, Wire};

use crate::streamed::{Any, Link, Note, Ping, Step, Stepped};
use crate::versioned::{self, CHAT, EVENTS, LOBBY, REQUESTS, TRANSIENT, WHISPERS, client, server};
use crate::{bytes, refusal};

fn decoded<'a, D: Dispatch<'a>>(
    link: Link,
    frame: &'a [u8],
    arena: &'a Arena,
) -> wire_core::Result<Option<D>> {
    link.packets(frame).next().unwrap()?.decode(arena)
}

fn read(link: &versioned::Link, channel: u8, hex: &str) -> String {
    versioned::read(link, channel, &bytes(hex)).concat()
}

#[test]
fn one_opcode_is_two_messages_in_opposite_directions() {
    let (frame, arena) = (bytes("08000000 0201 2a05"), Arena::new());
    let (step, stepped) = (Step { x: 42, facing: 5 }, Stepped { who: 0x052a });
    assert_eq!(decoded(Link::server(), &frame, &arena), Ok(Some(Any::Step(step))));
    assert_eq!(decoded(Link::client(), &frame, &arena), Ok(Some(Any::Stepped(stepped))));
    assert_eq!(decoded::<Step>(Link::client(), &frame, &arena), Ok(None));
}

#[test]
fn what_the_enum_does_not_hold_is_none() {
    #[derive(Dispatch, Debug, PartialEq)]
    enum Nothing {}

    let arena = Arena::new();
    for frame in ["06000000 0100", "06000000 0301", "06000000 ffff"].map(bytes) {
        assert_eq!(decoded::<Any>(Link::server(), &frame, &arena), Ok(None));
        assert_eq!(decoded::<Ping>(Link::server(), &frame, &arena), Ok(None));
        assert_eq!(decoded::<Nothing>(Link::server(), &frame, &arena), Ok(None));
    }
    assert_eq!(read(&client(5), EVENTS, "99 01000000"), "1 unknown");
    assert_eq!(read(&client(5), EVENTS, "fe 01000000 ffff"), "1 unknown");
}

#[test]
fn a_bad_body_is_an_error_that_names_its_type() {
    let (frame, arena) = (bytes("09000000 0201 2a0500"), Arena::new());
    let error = refusal(decoded::<Any>(Link::server(), &frame, &arena));
    assert_eq!(error, "Step at bit 11: 1 byte left over");
    assert_eq!(read(&client(3), EVENTS, "10 01000000 0700 ff"), "Hit at bit 16: 1 byte left over");
}

#[test]
fn the_version_picks_the_type_and_the_command() {
    assert_eq!(read(&client(2), EVENTS, "10 000000 01000000 07"), "1 OldHit(OldHit { amount: 7 })");
    assert_eq!(read(&client(3), EVENTS, "10 01000000 0700"), "1 Hit(Hit { amount: 7 })");
    assert_eq!(read(&client(5), EVENTS, "10 01000000 0700"), "1 unknown");
    assert_eq!(read(&client(5), EVENTS, "11 01000000 0700"), "1 Hit(Hit { amount: 7 })");
}

#[test]
fn a_command_means_one_message_in_a_family_and_a_direction() {
    let payload = "10 01000000 0700";
    assert_eq!(read(&server(3), REQUESTS, payload), "1 Buy(Buy { item: 7 })");
    assert_eq!(read(&server(3), EVENTS, payload), "1 Buy(Buy { item: 7 })");
    assert_eq!(read(&client(3), TRANSIENT, payload), "1 Hit(Hit { amount: 7 })");
    assert_eq!(read(&client(3), LOBBY, payload), "0 Joined(Joined { seat: 1 })");
}

#[test]
fn a_headerless_family_has_one_message_on_each_channel() {
    assert_eq!(read(&server(4), CHAT, "00"), "0 Chat(Chat { text: \"\" })");
    assert_eq!(read(&server(4), WHISPERS, "00"), "0 Whisper(Whisper { to: 0 })");
    assert_eq!(read(&client(4), WHISPERS, "00"), "0 unknown");
}

#[test]
fn one_message_needs_no_enum() {
    let (link, payload, arena) = (client(3), bytes("10 01000000 0700"), Arena::new());
    let packet = link.packets(TRANSIENT, &payload).next().unwrap().unwrap();
    assert_eq!(packet.decode(&arena), Ok(Some(versioned::Hit { amount: 7 })));
    assert_eq!(packet.decode::<versioned::OldHit>(&arena), Ok(None));
    assert_eq!(packet.decode::<versioned::Buy>(&arena), Ok(None));
    assert_eq!(packet.decode::<versioned::Path>(&arena), Ok(None));
    assert_eq!(packet.decode::<versioned::Joined>(&arena), Ok(None));
    assert_eq!(packet.decode::<Stepped>(&arena), Ok(None));
}

#[test]
fn unlike_messages_wait_in_one_queue() {
    let queue: Vec<Box<dyn AnyMessage + Send>> =
        vec![Box::new(Ping), Box::new(Note { bytes: &[9] })];
    let sender = std::thread::spawn(move || {
        let mut out = Vec::new();
        for message in &queue {
            Link::client().write(&**message, &mut out).unwrap();
        }
        out
    });
    assert_eq!(sender.join().unwrap(), bytes("06000000 0000 07000000 0700 09"));
}

#[test]
fn a_variant_shows_its_message_as_an_object() {
    let any = Any::Step(Step { x: 42, facing: 5 });
    let (message, mut out) = (any.as_message(), vec![1]);
    assert_eq!((message.name(), message.layout()), ("Step", Step::LAYOUT));
    assert_eq!((message.bit_len(), message.byte_len()), (11, 2));
    assert_eq!((message.append_with(&mut out, None), out), (Ok(2), vec![1, 42, 5]));
    assert_eq!(format!("{message:?}"), "Step { .. }");
}

mod hygiene {
    #![no_implicit_prelude]
    #![allow(dead_code, non_camel_case_types, non_upper_case_globals)]

    use ::wire_core as renamed;

    struct Option;
    struct Result;
    struct usize;
    const arena: u8 = 0;

    #[derive(renamed::Dispatch)]
    #[wire(crate = renamed)]
    pub enum Request<'a, 'b: 'a> {
        Ok(crate::streamed::Note<'a>),
        None(crate::versioned::Data<'b>),
        #[cfg(any())]
        Gone(Missing),
    }
}

#[test]
fn the_derive_needs_no_prelude_and_takes_several_lifetimes() {
    let (frame, arena) = (bytes("07000000 0700 09"), Arena::new());
    let request = decoded(Link::server(), &frame, &arena);
    assert!(matches!(request, Ok(Some(hygiene::Request::Ok(Note { bytes: [9] })))));
}

#[test]
fn one_link_serves_several_enums_and_families_in_any_order() {
    #[derive(Dispatch, Debug, PartialEq)]
    enum Few {
        Path(versioned::Path),
        Hit(versioned::Hit),
    }

    let (link, payload, arena) = (client(3), bytes("10 01000000 0700"), Arena::new());
    for _ in 0..2 {
        let [game, lobby] = [EVENTS, LOBBY].map(|id| link.packets(id, &payload).next().unwrap());
        assert_eq!(game.unwrap().decode(&arena), Ok(Some(Few::Hit(versioned::Hit { amount: 7 }))));
        assert_eq!(lobby.unwrap().decode::<Few>(&arena), Ok(None));
        assert_eq!(versioned::read(&link, EVENTS, &payload), ["1 Hit(Hit { amount: 7 })"]);
        assert_eq!(versioned::read(&link, LOBBY, &payload), ["0 Joined(Joined { seat: 1 })"]);
    }
    // This command has the low byte of 0x0123.
    let link = client(5);
    assert_eq!(read(&link, EVENTS, "fe 01000000 2301"), "1 Wide(Wide { bytes: [] })");
    assert_eq!(read(&link, EVENTS, "fe 01000000 2303"), "1 unknown");
}

#[test]
fn a_command_that_many_revisions_share_is_found_by_version_state_and_direction() {
    use wire_core::framing::{Packet, Role};
    use wire_core::{Delivery, Revision, Route, Version, Versions};

    const STATES: [&str; 2] = ["login", "play"];

    /// Command 5 for one version of every other, in the state and the direction that its low bits give.
    #[derive(Wire)]
    struct Shared<const N: u32>;

    impl<const N: u32> Message for Shared<N> {
        const NAME: &'static str = "Shared";
        const ADDRESS: Address<'static> = Address::Revisions(&[Revision {
            versions: Versions::between([N / 4 * 2 + 1, 0, 0, 0], [N / 4 * 2 + 2, 0, 0, 0]),
            command: 5,
            direction: [Direction::ToServer, Direction::ToClient][N as usize % 2],
            route: Route { channel: STATES[N as usize / 2 % 2], delivery: Delivery::Reliable },
            also_on: &[],
            basis: None,
        }]);
    }

    macro_rules! shared {
        ($($name:ident $number:literal)*) => {
            #[derive(Dispatch)]
            enum All { $($name(Shared<$number>)),* }

            fn number(all: All) -> u32 {
                match all { $(All::$name(_) => $number),* }
            }
        };
    }
    shared!(A 9 B 0 C 17 D 4 E 13 F 2 G 19 H 6 I 11 J 1 K 16 L 5 M 14 N 3 O 18 P 7 Q 10 R 15 S 8 T 12);

    for (major, low_bits) in (0..12).flat_map(|major| (0..4).map(move |bits| (major, bits))) {
        let packet = Packet::new([Role::Server, Role::Client][low_bits % 2], 5, &[]);
        let packet = packet.on(STATES[low_bits / 2], Version::new(major, 0, 0, 0));
        let expected = (major % 2 == 1 && major < 10).then_some(major / 2 * 4 + low_bits as u32);
        assert_eq!(packet.decode(&Arena::new()).unwrap().map(number), expected, "{major}");
    }
}

#[test]
fn a_variant_may_keep_its_message_in_the_arena() {
    #[derive(Dispatch, Debug, PartialEq)]
    enum Small<'a> {
        Step(&'a Step),
    }

    let (frame, arena) = (bytes("08000000 0201 2a05"), Arena::new());
    let small: Small = decoded(Link::server(), &frame, &arena).unwrap().unwrap();
    assert_eq!(small, Small::Step(&Step { x: 42, facing: 5 }));
    assert_eq!(small.as_message().name(), "Step");
    let error = refusal(decoded::<Small>(Link::server(), &frame, &Arena::with_budget(0)));
    assert_eq!(error, "needs more than the arena's budget of 0 bytes");
}

#[test]
fn many_variants_beside_a_large_one_do_not_exhaust_the_stack() {
    #[derive(Wire)]
    #[wire(opcode = 1000, to_server)]
    struct Large(#[wire(bytes)] [u8; 1 << 16]);

    #[derive(Wire)]
    struct Numbered<const N: u16>;

    impl<const N: u16> Message for Numbered<N> {
        const NAME: &'static str = "Numbered";
        const ADDRESS: Address<'static> = Address::Opcode { opcode: N, direction: Direction::Both };
    }

    macro_rules! many {
        ($($name:ident)*) => {
            enum Opcode { $($name),* }

            #[derive(Dispatch)]
            #[allow(clippy::large_enum_variant)]
            enum Many { Large(Large), $($name(Numbered<{ Opcode::$name as u16 }>)),* }
        };
    }
    many!(A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Aa Ab Ac Ad Ae Af Ag Ah Ai Aj Ak Al);

    let (frame, arena) = (bytes("06000000 1900"), Arena::new());
    assert!(matches!(decoded(Link::server(), &frame, &arena), Ok(Some(Many::Z(_)))));
}
