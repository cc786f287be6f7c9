//! The server against well-behaved and badly behaved clients, over loopback TCP.

use std::net::{Ipv4Addr, SocketAddr};
use std::process::Command;
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use wire_town::client::Client;
use wire_town::protocol::{Move, Say, Tile};
use wire_town::server::serve;

/// Only keeps a broken server from hanging the tests.
const FOREVER: Duration = Duration::from_secs(60);

/// A size of 1 in five bits, then the eight of `Z`, 0b01011_010.
const LOG_IN_Z: &[u8] = &[8, 0, 0, 0, 0x01, 0, 0b010_00001, 0b000_01011];
/// x = 1 and y = -1, in twelve bits each.
const MOVE: &[u8] = &[9, 0, 0, 0, 0x10, 0, 0x01, 0xf0, 0xff];
/// The short form of a wide string of two units.
const SAY_HI: &[u8] = &[11, 0, 0, 0, 0x20, 0, 2 << 1, b'h', 0, b'i', 0];

/// A town with Ann in it.
async fn town() -> (SocketAddr, Client) {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    let address = listener.local_addr().unwrap();
    tokio::spawn(serve(listener));
    let mut ann = Client::log_in(address, "Ann").await.unwrap();
    hears(&mut ann, &["in town: Ann"]).await;
    (address, ann)
}

async fn hears(client: &mut Client, lines: &[&str]) {
    for line in lines {
        assert_eq!(timeout(FOREVER, client.hear()).await.unwrap().unwrap(), *line);
    }
}

/// Reads until the server hangs up. It may do that with a reset, having left bytes unread.
async fn is_dropped(mut socket: TcpStream) {
    let _ = timeout(FOREVER, socket.read_to_end(&mut Vec::new())).await.expect("still connected");
}

#[tokio::test]
async fn everyone_hears_what_anyone_does() {
    let (address, mut ann) = town().await;
    let mut bob = Client::log_in(address, "Bob").await.unwrap();
    hears(&mut bob, &["in town: Ann, Bob"]).await;
    bob.send(&Move { to: Tile { x: -2048, y: 2047 } }).await.unwrap();
    bob.send(&Say { text: "hello" }).await.unwrap();
    let deeds = ["Bob walks to (-2048, 2047)", "Bob says \"hello\""];
    hears(&mut bob, &deeds).await;
    drop(bob);
    hears(&mut ann, &["Bob arrives", deeds[0], deeds[1], "Bob leaves"]).await;
}

#[tokio::test]
async fn frames_may_arrive_split_or_merged() {
    let (address, mut ann) = town().await;
    let stream = [LOG_IN_Z, MOVE, SAY_HI].concat();
    for chunk_len in [1, 5, stream.len()] {
        let mut socket = TcpStream::connect(address).await.unwrap();
        socket.set_nodelay(true).unwrap();
        for chunk in stream.chunks(chunk_len) {
            socket.write_all(chunk).await.unwrap();
            sleep(Duration::from_millis(2)).await;
        }
        hears(&mut ann, &["Z arrives", "Z walks to (1, -1)", "Z says \"hi\""]).await;
        drop(socket);
        hears(&mut ann, &["Z leaves"]).await;
    }
}

#[tokio::test]
async fn a_client_that_sends_garbage_is_dropped_and_the_others_go_on() {
    let (address, mut ann) = town().await;
    let garbage: [&[u8]; 6] = [
        b"GET / HTTP/1.1\r\n\r\n",
        &[0xff; 4],
        &[0; 8],
        &[6, 0, 0, 0, 0x99, 0x99],    // an unknown opcode
        &[7, 0, 0, 0, 0x10, 0, 0x01], // a third of a `Move`
        LOG_IN_Z,                     // for the second time
    ];
    for garbage in garbage {
        let mut socket = TcpStream::connect(address).await.unwrap();
        socket.write_all(&[LOG_IN_Z, garbage, SAY_HI].concat()).await.unwrap();
        is_dropped(socket).await;
        hears(&mut ann, &["Z arrives", "Z leaves"]).await;
        ann.send(&Say { text: "still here" }).await.unwrap();
        hears(&mut ann, &["Ann says \"still here\""]).await;
    }
}

#[tokio::test]
async fn nobody_hears_a_client_that_has_not_logged_in() {
    let (address, mut ann) = town().await;
    let mut socket = TcpStream::connect(address).await.unwrap();
    socket.write_all(SAY_HI).await.unwrap();
    is_dropped(socket).await;
    ann.send(&Say { text: "quiet" }).await.unwrap();
    hears(&mut ann, &["Ann says \"quiet\""]).await;
}

#[tokio::test]
async fn a_message_that_cannot_be_written_leaves_the_connection_usable() {
    let (_, mut ann) = town().await;
    let error = ann.send(&Move { to: Tile { x: 2048, y: 0 } }).await.unwrap_err();
    assert_eq!(error.to_string(), "Move.to.x at bit 0: 2048 does not fit i12");
    ann.send(&Say { text: "oops" }).await.unwrap();
    hears(&mut ann, &["Ann says \"oops\""]).await;
}

#[test]
fn one_command_runs_the_server_and_its_clients() {
    let output = Command::new(env!("CARGO_BIN_EXE_wire-town")).output().unwrap();
    assert!(output.status.success());
    let transcript = String::from_utf8(output.stdout).unwrap();
    assert!(transcript.contains("Bob hears: Ann walks to (12, -7)\n"), "{transcript}");
    assert!(transcript.ends_with("Ann hears: Bob leaves\n"), "{transcript}");
}
