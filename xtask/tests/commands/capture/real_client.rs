//! A capture of npm's `minecraft-protocol` talking to `wire-lobby`, read by `wire` and by tshark.
//!
//! A relay on loopback records the two streams as they pass, so no privilege is needed.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    path::Path,
    process::{Child, Command, Stdio},
    sync::Mutex,
    thread,
};

use super::harness::{C2S, S2C};
use crate::{
    pcap::{Packet, pcap},
    sandbox::{Run, Sandbox},
    tshark::{self, EXPORT},
};

const RELEASES: [&str; 4] = ["1.8.8", "1.12.2", "1.20.1", "1.21.4"];
/// Has the client write the key that it picks to a file.
const KEY_LOGGER: &str = "
    const client = require('minecraft-protocol')
    const { setEncryption } = client.Client.prototype
    client.Client.prototype.setEncryption = function (key) {
      require('node:fs').writeFileSync('key', key.toString('hex'))
      setEncryption.call(this, key)
    }";

struct Lobby {
    process: Child,
    address: String,
}

impl Lobby {
    fn start(flags: &[&str]) -> Self {
        let program = Path::new(env!("CARGO_BIN_EXE_wire")).with_file_name("wire-lobby");
        let mut command = Command::new(program);
        command.args(["--listen", "127.0.0.1:0"]).args(flags).stdout(Stdio::piped());
        let mut process =
            command.spawn().expect("no wire-lobby: build it, or test with --workspace");
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        Self { process, address: line.trim().trim_start_matches("listening on ").into() }
    }

    /// Records a player who logs in at a release and says two lines.
    fn record(&self, release: &str, sandbox: &Sandbox) -> Vec<Packet> {
        let relay = TcpListener::bind("127.0.0.1:0").unwrap();
        let (relay_address, address) = (relay.local_addr().unwrap(), self.address.clone());
        let recorder = thread::spawn(move || {
            let client = relay.accept().unwrap().0;
            relay_both_ways(&client, &TcpStream::connect(address).unwrap())
        });
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/lobby/client");
        sandbox.write("log-key.js", KEY_LOGGER);
        let mut node = Command::new("node");
        node.args(["--require", "./log-key.js"]).arg(folder.join("drive.js"));
        node.args([&relay_address.port().to_string(), "chat", release]);
        node.env("NODE_PATH", folder.join("node_modules")).current_dir(sandbox.path(""));
        Run::of(&mut node).exits(0);
        let packets = recorder.join().unwrap();
        sandbox.write("game.pcap", pcap(&packets));
        packets
    }
}

impl Drop for Lobby {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// Passes bytes on until either end closes, and gives a TCP segment for each read.
fn relay_both_ways(client: &TcpStream, server: &TcpStream) -> Vec<Packet> {
    let mut tcp = tshark::connection(1);
    let recording = Mutex::new((tcp.handshake(), tcp));
    let pass = |dir, mut from: &TcpStream, mut to: &TcpStream| {
        let mut buffer = [0; 1460];
        while let Ok(len @ 1..) = from.read(&mut buffer) {
            let (packets, tcp) = &mut *recording.lock().unwrap();
            packets.push(tcp.send(dir, &buffer[..len]));
            let _ = to.write_all(&buffer[..len]);
        }
        let _ = to.shutdown(Shutdown::Both);
    };
    thread::scope(|scope| {
        scope.spawn(|| pass(C2S, client, server));
        pass(S2C, server, client);
    });
    recording.into_inner().unwrap().0
}

/// It read a whole session at a release, from the handshake to both lines of chat, each way.
#[track_caller]
fn assert_session(run: &Run, release: &str) {
    let rows = run.rows();
    assert_eq!(rows[0]["state"], "handshaking");
    assert!(rows.iter().all(|row| row["version"].as_str().unwrap().starts_with(release)));
    assert!(rows.iter().any(|row| row["fields"]["username"] == "player0"));
    for dir in ["c2s", "s2c"] {
        for line in ["hello from", &"語".repeat(100)] {
            let mut rows = rows.iter().filter(|row| row["dir"] == dir && row["state"] == "play");
            assert!(rows.any(|row| row["fields"].to_string().contains(line)), "{dir}: {line}");
        }
    }
}

#[test]
#[ignore = "needs node, tshark and wire-lobby"]
fn a_session_reads_from_the_handshake_to_the_chat_in_wire_and_in_tshark() {
    let (lobby, sandbox) = (Lobby::start(&[]), Sandbox::new());
    sandbox.run(&format!("export minecraft {EXPORT}")).exits(0);
    for release in RELEASES {
        let packets = lobby.record(release, &sandbox);
        let run = sandbox.run("decode minecraft --capture game.pcap --json").warns(0);
        assert_session(&run, release);
        sandbox.run("check minecraft --traffic game.pcap").exits(0);

        let names = tshark::info(&sandbox, &packets, &[]).join(", ");
        assert_eq!(names, run.column("message").join(", "), "{release}");
        let tree = tshark::tshark(&sandbox, &packets, &["-V"]);
        assert!(tree.contains("hello from") && !tree.contains("Malformed"), "{tree}");
    }
}

#[test]
#[ignore = "needs node and wire-lobby"]
fn an_enciphered_session_reads_with_its_key() {
    let (lobby, sandbox) = (Lobby::start(&["--encrypt"]), Sandbox::new());
    lobby.record("1.21.4", &sandbox);
    let decode = "decode minecraft --capture game.pcap --json";
    sandbox.run(decode).warns(1).says("without --key").omits("hello from");
    let run = sandbox.run(&format!("{decode} --key {}", sandbox.read("key"))).warns(0);
    assert_session(&run, "1.21.4");
}
