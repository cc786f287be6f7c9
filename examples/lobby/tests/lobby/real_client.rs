//! npm's `minecraft-protocol`, which `npm ci` installs in `client/`.

use std::process::Command;

use serde_json::{Value, json};
use wire_messages::minecraft::RELEASES;

use crate::harness::{Lobby, supported};

/// What `drive.js` reports.
fn drive(
    lobby: &Lobby,
    mode: &str,
    releases: impl IntoIterator<Item = wire_core::Version>,
) -> Vec<Value> {
    let mut node = Command::new("node");
    node.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/client/drive.js"));
    node.args([&lobby.address.port().to_string(), mode]);
    let output = node.args(releases.into_iter().map(|it| format!("{it:#}"))).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

fn chats(options: &[&str], enciphered: bool) {
    let lobby = Lobby::start(&[&["--patience", "60"], options].concat());
    let said = supported().into_iter().enumerate().flat_map(|(index, release)| {
        let lines = [format!("hello from \"{release:#}\""), "語".repeat(100)];
        lines.map(|line| format!("<player{index}> {line}"))
    });
    let (said, players) = (json!(Vec::from_iter(said)), drive(&lobby, "chat", supported()));
    assert_eq!(players.len(), 4);
    for player in &players {
        assert_eq!(player["heard"], said, "{}", player["release"]);
        assert_eq!(
            (&player["threshold"], &player["enciphered"]),
            (&json!(256), &json!(enciphered))
        );
    }
    // The MD5 of `OfflinePlayer:player0`, as a UUID of version 3.
    assert_eq!(players[0]["uuid"], "03669086-1c06-3be3-8e20-550d91a2e47b");
}

#[test]
#[ignore = "needs node, and `npm ci` in examples/lobby/client"]
fn a_real_client_chats_at_each_release() {
    chats(&[], false);
}

#[test]
#[ignore = "needs node, and `npm ci` in examples/lobby/client"]
fn a_real_client_chats_under_the_cipher() {
    chats(&["--encrypt"], true);
}

#[test]
#[ignore = "needs node, and `npm ci` in examples/lobby/client"]
fn a_real_client_pings_at_every_release() {
    let lobby = Lobby::start(&["--patience", "60"]);
    let answers = drive(&lobby, "ping", RELEASES.iter().map(|release| release.version));
    let expected = RELEASES.iter().map(|it| {
        json!({ "release": format!("{:#}", it.version), "protocol": it.number, "ponged": true })
    });
    assert_eq!(answers, Vec::from_iter(expected));
}
