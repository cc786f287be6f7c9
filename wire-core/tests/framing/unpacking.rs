//! Reading containers.

use wire_core::Arena;

use crate::bytes;
use crate::versioned::{Any, EVENTS, FOUR_WAYS, LOBBY, TRANSIENT, Wide, client, read, server};

/// Each entry as if it had come alone, or its error.
fn entries(major: u32, hex: &str) -> Vec<String> {
    let (link, payload) = (client(major), bytes(hex));
    let alone = link.packets(EVENTS, &payload).map(|packet| match packet {
        Ok(packet) => hex::encode([&packet.header_bytes(), packet.body()].concat()),
        Err(error) => error.to_string(),
    });
    alone.collect()
}

#[test]
fn an_entry_may_repeat_the_command_and_step_the_object() {
    let expected = ["2000010000a1", "300002000009", "300003000008", "207f030000a2", "20ff020000"];
    assert_eq!(entries(3, FOUR_WAYS), expected);
}

#[test]
fn a_step_wraps_as_the_object_does() {
    let expected = ["2000000000", "20ffffffff", "2000000000"];
    assert_eq!(entries(3, "ff 03  05 20 00000000  03 ff  03 01"), expected);
}

#[test]
fn a_size_of_63_in_the_flags_means_that_the_size_follows_the_object() {
    let lengths =
        |hex: String| entries(3, &hex).iter().map(|it| it.len() / 2 - 5).collect::<Vec<_>>();
    let after_first = |lead, len| format!("ff 02 05 20 00000000 {lead} {}", "00".repeat(len));
    assert_eq!(lengths(after_first("fb 01", 62)), [0, 62]);
    assert_eq!(lengths(after_first("ff 01 3f", 63)), [0, 63]);
    assert_eq!(lengths(after_first("fc 21 01000000 ff", 255)), [0, 255]);
    assert_eq!(lengths(after_first("ff 01 02", 2)), [0, 2]);
    assert_eq!(lengths(format!("ff 01 ff 20 00000000 {}", "00".repeat(250))), [250]);
}

#[test]
fn an_extended_command_is_the_first_two_bytes_of_each_body() {
    let container = "ff 02  08 fe 01000000 2301 aa  0b 01 2401";
    assert_eq!(entries(5, container), ["fe010000002301aa", "fe020000002401"]);
    let payload = bytes(container);
    assert_eq!(read(&client(5), EVENTS, &payload), ["1 Wide(Wide { bytes: [170] })", "2 unknown"]);

    let owned = client(5).packets(EVENTS, &payload).next().unwrap().unwrap().into_owned();
    assert_eq!(*owned.packet().header_bytes(), bytes("fe 01000000 2301"));
    assert_eq!(owned.decode(&Arena::new()), Ok(Some(Any::Wide(Wide { bytes: &[0xaa] }))));
}

#[test]
fn a_count_that_lies_is_an_error_after_the_entries_that_are_there() {
    let (first, body) = ("2001000000", "05 20 01000000 03 00");
    let too_many = "a container counts 255 entries, and ends after 2 whole ones";
    assert_eq!(entries(3, &format!("ff ff {body}")), [first, first, too_many]);
    let too_few = "a container counts 1 entries, and has 2 more bytes after them";
    assert_eq!(entries(3, &format!("ff 01 {body}")), [first, too_few]);
    assert_eq!(entries(3, "ff 00"), [""; 0]);
    assert_eq!(entries(3, "ff"), ["a container ends before its count"]);
}

#[test]
fn every_proper_prefix_of_a_container_ends_in_an_error() {
    let (link, container) = (client(3), bytes(FOUR_WAYS));
    for len in 0..container.len() {
        assert!(link.packets(EVENTS, &container[..len]).last().unwrap().is_err(), "{len}");
    }
}

#[test]
fn an_entry_must_hold_its_own_header() {
    let expected = "a container's entry 0 is shorter than its own header";
    assert_eq!(entries(3, "ff 01 04 20 01000000"), [expected]);
    assert_eq!(entries(5, "ff 01 06 fe 01000000 23"), [expected]);
}

#[test]
fn a_container_holds_no_container() {
    let expected = "command 255 is reserved on channel `events`, or does not fit its header";
    assert_eq!(entries(3, "ff 02 05 ff 01000000 03 00"), [expected, expected]);
}

#[test]
fn an_entry_with_a_bad_header_does_not_lose_those_after_it() {
    for bad in ["05 ff 01000000", "05 fa 01000000", "06 fe 01000000 23"] {
        let (link, payload) = (client(5), bytes(&format!("ff 02 {bad} 06 30 01 09")));
        assert!(link.packets(EVENTS, &payload).next().unwrap().is_err());
        assert_eq!(read(&link, EVENTS, &payload)[1..], ["2 Path(Path { to: 9 })"]);
    }
}

#[test]
fn containers_are_gated_by_version_channel_and_direction() {
    let (container, path) = (bytes("ff 01 06 30 01000000 09"), ["1 Path(Path { to: 9 })"]);
    assert_eq!(read(&client(1), EVENTS, &container), ["1 unknown"]);
    assert_eq!(read(&client(2), EVENTS, &container), [""; 0]);
    assert_eq!(read(&client(3), EVENTS, &container), path);
    let refused = "no container travels s2c on channel `transient` at version 3.0.0.0";
    assert_eq!(read(&client(3), TRANSIENT, &container), [refused]);
    assert_eq!(read(&client(4), TRANSIENT, &container), path);
    let refused = "no container travels c2s on channel `events` at version 4.0.0.0";
    assert_eq!(read(&server(4), EVENTS, &container), [refused]);

    assert!(client(2).packets(EVENTS, &container).is_container());
    assert!(client(4).packets(EVENTS, &container).is_container());
    assert!(!client(4).packets(LOBBY, &container).is_container());
}
