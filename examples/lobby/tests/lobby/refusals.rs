//! A client that misbehaves is dropped with a reason, in bounded memory, and the others go on.

use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use wire_core::Message;
use wire_messages::minecraft::{v1_8_8, v1_21_4};

use crate::harness::{Client, Lobby};

fn varint(number: usize) -> Vec<u8> {
    match number {
        ..0x80 => vec![number as u8],
        _ => [vec![number as u8 | 0x80], varint(number >> 7)].concat(),
    }
}

/// A frame of this content, compressed, that states this size for it.
fn compressed(stated: usize, content: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(varint(stated), Compression::fast());
    encoder.write_all(content).unwrap();
    let frame = encoder.finish().unwrap();
    [varint(frame.len()), frame].concat()
}

#[track_caller]
fn goes_on(lobby: &Lobby, bystander: &mut Client) {
    bystander.say("still here");
    assert_eq!(bystander.hear(), "<Ann> still here");
    assert!(lobby.peak_memory().is_none_or(|mib| mib < 40), "{:?} MiB", lobby.peak_memory());
}

/// The reason that a player is dropped for these bytes. The lobby's patience is so long that it cannot be
/// a timeout.
#[track_caller]
fn refusal(version: wire_core::Version, bytes: &[u8]) -> String {
    let mut lobby = Lobby::start(&["--patience", "600"]);
    let (mut bystander, mut rogue) = (lobby.join(version, "Ann"), lobby.join(version, "Eve"));
    rogue.send_bytes(bytes);
    let told = rogue.hear();
    assert!(rogue.receive().is_none());
    let reason = lobby.next_refusal();
    assert_eq!(told, format!("dropped: {reason}"));
    goes_on(&lobby, &mut bystander);
    reason
}

#[test]
fn a_zip_bomb_is_refused() {
    let (zeros, version) = (vec![0; 48 << 20], v1_21_4::VERSION);
    let bomb = compressed(1000, &zeros);
    assert_eq!(
        refusal(version, &bomb),
        "a compressed frame states 1000 bytes, and inflates to more"
    );
    let honest = compressed(8 << 20, &zeros[..8 << 20]);
    assert_eq!(
        refusal(version, &honest),
        "a frame's content of 8388608 bytes is over the limit of 262144"
    );
}

#[test]
fn a_lying_size_is_refused() {
    for (bytes, reason) in [
        (varint(2_000_000), "a frame of 2000003 bytes is over the limit of 262144"),
        (compressed(300, &[0; 299]), "a compressed frame states 300 bytes, and inflates to 299"),
        // A line of chat that has one of its 2^28 - 1 bytes.
        (b"\x07\x00\x01\xff\xff\xff\x7fa".into(), "read past the end"),
    ] {
        let refusal = refusal(v1_8_8::VERSION, &bytes);
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn an_endless_varint_is_refused() {
    let length = "a frame's `length` is not a number from 0 to 2097151";
    assert_eq!(refusal(v1_8_8::VERSION, &[0x80; 3]), length);
    let id = "a frame's `id` is not a number from 0 to 2147483647";
    assert_eq!(refusal(v1_8_8::VERSION, &[&[100, 0][..], &[0x80; 99]].concat()), id);

    let mut lobby = Lobby::start(&["--patience", "600"]);
    let mut stranger = lobby.connect();
    stranger.send_bytes(&[0xff; 3]);
    assert!(stranger.receive().is_none());
    assert_eq!(lobby.next_refusal(), length);
}

#[test]
fn nbt_nested_past_the_limit_is_refused() {
    // Slot 1 is given one stone, whose NBT is compounds with no names, each in the last.
    let address = v1_8_8::play::to_server::SetCreativeSlot::ADDRESS;
    let id = address.revision_at(v1_8_8::VERSION).unwrap().command as u8;
    let content =
        [&[id, 0, 1, 0, 1, 1, 0, 0][..], &[10, 0, 0].repeat(50_000), &[0; 50_000]].concat();
    let refusal = refusal(v1_8_8::VERSION, &compressed(content.len(), &content));
    assert!(refusal.contains("nest too deeply"), "{refusal}");
}

#[test]
fn a_client_that_stops_sending_is_dropped() {
    let mut lobby = Lobby::start(&["--patience", "3"]);
    let (mut bystander, mut rogue) =
        (lobby.join(v1_8_8::VERSION, "Ann"), lobby.join(v1_8_8::VERSION, "Eve"));
    let (silent, mut halfway) = (lobby.connect(), lobby.connect());
    halfway.send_bytes(&[20, 0]);
    rogue.send_bytes(&[20, 0]);
    // Another thread answers the bystander's keep-alives.
    let listening = std::thread::spawn(move || (bystander.hear(), bystander));
    let mut reasons = [(); 3].map(|()| lobby.next_refusal());
    reasons.sort();
    let slow = "you took too long to log in";
    assert_eq!(reasons, ["you have gone silent", slow, slow]);
    for mut client in [silent, halfway, rogue] {
        while client.receive().is_some() {}
    }
    lobby.join(v1_8_8::VERSION, "Bob").say("hi");
    let (heard, mut bystander) = listening.join().unwrap();
    assert_eq!(heard, "<Bob> hi");
    goes_on(&lobby, &mut bystander);
}

#[test]
fn a_client_that_stops_reading_is_dropped() {
    let mut lobby = Lobby::start(&["--patience", "3"]);
    let (mut bystander, rogue) =
        (lobby.join(v1_8_8::VERSION, "Ann"), lobby.join(v1_8_8::VERSION, "Eve"));
    // The rogue is never silent: it sends keep-alives until its socket is closed. The bystander fills that
    // socket with lines that are just too short to be compressed.
    let line = "a".repeat(230);
    while (&rogue.socket).write_all(&[3, 0, 0, 0]).is_ok() {
        (0..200).for_each(|_| bystander.say(&line));
        (0..200).for_each(|_| assert!(bystander.hear().ends_with(&line)));
    }
    assert_eq!(lobby.next_refusal(), "you have stopped reading");
    goes_on(&lobby, &mut bystander);
}
