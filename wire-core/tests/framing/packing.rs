//! Writing containers.

use wire_core::Delivery::{Reliable, Unreliable, Unsequenced};
use wire_core::framing::channels::{Fit, Header, Outbox, Packer, Payload, Sent};

use crate::versioned::{
    Chat, Data, EVENTS, FOUR_WAYS, Hit, LOBBY, Path, REQUESTS, Spark, TRANSIENT, Wide, client,
    server,
};
use crate::{bytes, refusal};

const ROOMY: usize = 4096;

/// The container that `fill` packs on `events` at version 5.
fn packed(max_len: usize, fill: impl FnOnce(&mut Packer)) -> Vec<u8> {
    let (link, mut out) = (server(5), Vec::new());
    let mut packer = link.packer(EVENTS, max_len, &mut out).unwrap();
    fill(&mut packer);
    assert_eq!(packer.finish().map_or(0, |sent| sent.len), out.len());
    out
}

fn data(packer: &mut Packer, object: u32, len: usize) -> Fit {
    packer.push(object, &Data { bytes: &vec![0; len] }).unwrap()
}

/// What comes between an empty first entry of object 1000 and the body of a second.
fn second_lead(object: u32, len: usize) -> String {
    let out = packed(ROOMY, |packer| {
        assert_eq!([data(packer, 1000, 0), data(packer, object, len)], [Fit::Packed; 2]);
    });
    assert_eq!(out[..8], bytes("ff 02 05 20 e8030000"));
    hex::encode(&out[8..out.len() - len])
}

#[test]
fn each_entry_takes_its_shortest_form() {
    let (link, mut out) = (server(3), vec![0xee]);
    let mut packer = link.packer(EVENTS, ROOMY, &mut out).unwrap();
    let fits = [
        packer.push(0x100, &Data { bytes: &[0xa1] }),
        packer.push(0x200, &Path { to: 9 }),
        packer.push(0x300, &Path { to: 8 }),
        packer.push_body(0x37f, 0x20, Reliable, &[0xa2]),
        packer.push(0x2ff, &Data { bytes: &[] }),
    ];
    assert_eq!(fits.map(Result::unwrap), [Fit::Packed; 5]);
    assert_eq!(packer.finish(), Some(Sent { channel: EVENTS, delivery: Reliable, len: 28 }));
    assert_eq!(out, [&[0xee][..], &bytes(FOUR_WAYS)].concat());
}

#[test]
fn a_size_has_its_own_byte_from_63() {
    let leads = [62, 63, 255].map(|len| second_lead(1000, len));
    assert_eq!(leads, ["fb00", "ff003f", "ff00ff"]);
}

#[test]
fn a_step_reaches_from_minus_128_to_127() {
    let leads = [871, 872, 1127, 1128].map(|object| second_lead(object, 0));
    assert_eq!(leads, ["0167030000", "0380", "037f", "0168040000"]);
}

#[test]
fn an_extended_command_counts_as_part_of_the_body() {
    let out = packed(ROOMY, |packer| {
        assert_eq!(packer.push(1, &Wide { bytes: &[0; 249] }), Ok(Fit::Alone));
        assert_eq!(packer.push(1, &Wide { bytes: &[0xaa] }), Ok(Fit::Packed));
        assert_eq!(packer.push_body(2, 0x0124, Reliable, &[]), Ok(Fit::Packed));
        assert_eq!(packer.push(1, &Wide { bytes: &[0; 254] }), Ok(Fit::Alone));
        assert_eq!(packer.push(2, &Wide { bytes: &[0; 61] }), Ok(Fit::Packed));
    });
    assert_eq!(out[..20], bytes("ff 03  08 fe 01000000 2301 aa  0b 01 2401  ff 00 3f 2301"));
}

#[test]
fn a_first_body_has_at_most_250_bytes_and_a_later_one_255() {
    let out = packed(ROOMY, |packer| {
        assert_eq!([data(packer, 1, 251), data(packer, 1, 250)], [Fit::Alone, Fit::Packed]);
        assert_eq!([data(packer, 1, 256), data(packer, 1, 255)], [Fit::Alone, Fit::Packed]);
    });
    assert_eq!(out[..3], [0xff, 2, 0xff]);
}

#[test]
fn a_container_has_at_most_255_entries() {
    let out = packed(ROOMY, |packer| {
        assert!((0..255).all(|_| data(packer, 1, 0) == Fit::Packed));
        assert_eq!(data(packer, 1, 0), Fit::NextContainer);
    });
    assert_eq!((out[1], out.len()), (255, 8 + 254 * 2));
}

#[test]
fn a_container_keeps_to_the_callers_size() {
    let out = packed(12, |packer| {
        assert_eq!([data(packer, 1, 5), data(packer, 1, 1)], [Fit::Alone, Fit::Packed]);
        assert_eq!([data(packer, 1, 5), data(packer, 1, 4)], [Fit::Alone, Fit::NextContainer]);
        assert_eq!([data(packer, 1, 2), data(packer, 1, 1)], [Fit::NextContainer, Fit::Packed]);
    });
    assert_eq!(out.len(), 12);
    assert_eq!(packed(0, |packer| assert_eq!(data(packer, 1, 0), Fit::Alone)), bytes(""));
}

#[test]
fn a_container_has_one_delivery() {
    packed(ROOMY, |packer| {
        assert_eq!(packer.push(1, &Spark), Ok(Fit::Packed));
        assert_eq!(data(packer, 1, 0), Fit::NextContainer);
    });
}

#[test]
fn a_failed_push_leaves_the_container_unchanged() {
    let too_much = Hit { amount: 65536 };
    assert_eq!(packed(ROOMY, |packer| assert!(packer.push(1, &too_much).is_err())), bytes(""));
    let out = packed(ROOMY, |packer| {
        assert_eq!(data(packer, 1, 0), Fit::Packed);
        assert!(packer.push(900, &too_much).is_err());
        assert!(refusal(packer.push(0, &Chat { text: "" })).contains("not travel on channel"));
        assert_eq!(data(packer, 2, 0), Fit::Packed);
    });
    assert_eq!(out, bytes("ff 02 05 20 01000000 03 01"));
}

#[test]
fn a_packer_is_gated_by_version_channel_and_direction() {
    let packs = |link: &crate::versioned::Link| {
        [EVENTS, TRANSIENT, LOBBY].map(|channel| link.packer(channel, 9, &mut Vec::new()).is_ok())
    };
    assert_eq!([packs(&server(1)), packs(&server(2)), packs(&client(5))], [[false; 3]; 3]);
    assert_eq!([packs(&server(3)), packs(&server(4))], [[true, false, false], [true, true, false]]);
    assert_eq!(
        refusal(client(5).packer(REQUESTS, ROOMY, &mut Vec::new())),
        "no container travels c2s on channel `requests` at version 5.0.0.0"
    );
}

fn tick(outbox: &mut Outbox) -> Vec<Payload> {
    outbox.push(1, &Data { bytes: &[0xa1] }).unwrap();
    outbox.push(1, &Path { to: 9 }).unwrap();
    outbox.push(2, &Data { bytes: &[0xa2] }).unwrap();
    outbox.push(2, &Path { to: 8 }).unwrap();
    outbox.take().to_vec()
}

#[test]
fn an_outbox_packs_each_channel_where_the_version_lets_it() {
    let payload = |channel, delivery, hex| Payload { channel, delivery, bytes: bytes(hex) };
    let events = payload(EVENTS, Reliable, "ff 02 06 20 01000000 a1 07 01 a2");
    let paths = ["ff 02 06 30 01000000 09 07 01 08", "30 01000000 09", "30 02000000 08"];
    let [both, first, second] = paths.map(|hex| payload(TRANSIENT, Unreliable, hex));
    let mut outbox = server(4).outbox(ROOMY);
    for _ in 0..2 {
        assert_eq!(tick(&mut outbox), [events.clone(), both.clone()]);
        assert!(outbox.is_empty());
    }
    assert_eq!(tick(&mut server(3).outbox(ROOMY)), [events, first, second]);
    assert_eq!(tick(&mut server(2).outbox(ROOMY)).len(), 4);
}

#[test]
fn an_outbox_keeps_a_channels_order_and_survives_a_failed_push() {
    let mut outbox = server(5).outbox(12);
    outbox.push(1, &Data { bytes: &[0xa1] }).unwrap();
    outbox.push(1, &Data { bytes: &[0xa2; 5] }).unwrap();
    outbox.push_on(EVENTS, 1, &Path { to: 9 }).unwrap();
    assert!(outbox.push(900, &Hit { amount: 65536 }).is_err());
    outbox.push(1, &Data { bytes: &[] }).unwrap();
    outbox.push(1, &Spark).unwrap();
    outbox.push(Header::NONE, &Chat { text: "" }).unwrap();
    assert!(!outbox.is_empty());
    let sent: Vec<_> = outbox.take().iter().map(|it| (it.delivery, it.bytes.clone())).collect();
    let expected = [
        (Reliable, "ff 01 06 20 01000000 a1"),
        (Reliable, "20 01000000 a2a2a2a2a2"),
        (Reliable, "ff 02 06 30 01000000 09 02 20 00"),
        (Unsequenced, "ff 01 05 31 01000000"),
        (Reliable, "68 00"),
    ];
    assert_eq!(sent, expected.map(|(delivery, hex)| (delivery, bytes(hex))));
}
