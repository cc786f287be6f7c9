//! The server list, logins and chat.

use wire_core::{Arena, Direction};
use wire_messages::minecraft::{self as mc, Intent, RELEASES, v1_8_8, v1_21_4};

use crate::harness::{Lobby, supported};

#[test]
fn the_server_list_is_answered_at_every_release_and_at_unknown_ones() {
    let (lobby, arena) = (Lobby::start(&[]), Arena::new());
    for number in RELEASES.iter().map(|release| release.number as i32).chain([-1, 4, 1 << 30]) {
        let mut client = lobby.handshake(number, Intent::Status);
        client.send(&mc::PingStart);
        client.send(&mc::StatusPingToServer { time: -7 });
        let [info, pong] = [(); 2].map(|()| client.receive().unwrap());
        let info: mc::ServerInfo = info.decode(&arena).unwrap().unwrap();
        let status: serde_json::Value = serde_json::from_str(info.response).unwrap();
        assert_eq!(status["version"]["protocol"], number);
        assert_eq!(pong.decode(&arena), Ok(Some(mc::StatusPingToClient { time: -7 })));
        assert!(client.receive().is_none());
    }
}

#[test]
fn a_ping_that_comes_a_byte_at_a_time_is_answered() {
    let lobby = Lobby::start(&[]);
    let mut client = lobby.connect();
    let ping = b"\x09\x01\0\0\0\0\0\0\0\x2a";
    for byte in b"\x07\x00\x2f\x01x\x63\xdd\x01".iter().chain(ping) {
        client.send_bytes(&[*byte]);
    }
    let mut answer = Vec::new();
    std::io::Read::read_to_end(&mut client.socket, &mut answer).unwrap();
    assert_eq!(answer, ping);
}

#[test]
fn everyone_hears_each_line_as_it_was_said() {
    let lobby = Lobby::start(&[]);
    let mut players = supported().map(|version| lobby.join(version, "Ann"));
    for speaker in 0..players.len() {
        assert_eq!(players[speaker].framer.threshold(Direction::ToServer), Some(256));
        for line in ["\"}, \\ \0 🦀", &"語".repeat(256)] {
            players[speaker].say(line);
            players.iter_mut().for_each(|it| assert_eq!(it.hear(), format!("<Ann> {line}")));
        }
    }
}

#[test]
fn chat_waits_for_a_player_who_is_still_being_configured() {
    let lobby = Lobby::start(&[]);
    let (mut early, mut late) =
        (lobby.join(v1_8_8::VERSION, "Ann"), lobby.knock(v1_21_4::VERSION, "Bob"));
    // The threshold, and then the success.
    (0..2).for_each(|_| drop(late.receive()));
    early.say("hi");
    assert_eq!(early.hear(), "<Ann> hi");
    drop(early);
    late.finish_login();
    assert_eq!(late.hear(), "<Ann> hi");
}

#[test]
fn a_login_that_cannot_be_served_is_told_why() {
    let lobby = Lobby::start(&[]);
    let unsupported = "dropped: this lobby is for 1.8.8, 1.12.2, 1.20.1 and 1.21.4";
    assert_eq!(lobby.knock("1.16.5".parse().unwrap(), "Ann").hear(), unsupported);
    assert_eq!(lobby.handshake(9999, Intent::Login).hear(), unsupported);
    let bad_name = "dropped: a name has 1 to 16 printable characters";
    assert_eq!(lobby.knock(v1_8_8::VERSION, &"a".repeat(17)).hear(), bad_name);
}
