//! A running lobby, and a blocking client for it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, ChildStderr, Command, Stdio};
use std::time::Duration;

use wire_core::{AnyMessage, Arena, Direction, Dispatch, Version, Wire};
use wire_messages::minecraft::{
    self as mc, Framer, Intent, Link, NbtValue, OwnedPacket, RELEASES, v1_8_8, v1_20_1, v1_21_4,
};

pub struct Lobby {
    process: Child,
    log: BufReader<ChildStderr>,
    pub address: SocketAddr,
}

impl Lobby {
    pub fn start(options: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wire-lobby"));
        command.args(["--listen", "127.0.0.1:0"]).args(options);
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let address = line.strip_prefix("listening on ").unwrap().parse().unwrap();
        Self { log: BufReader::new(process.stderr.take().unwrap()), process, address }
    }

    /// Waits until it drops a client, and gives the reason.
    pub fn next_refusal(&mut self) -> String {
        let line = self.log.by_ref().lines().next().unwrap().unwrap();
        line.split_once(": ").unwrap().1.into()
    }

    /// The most memory that it has had, in MiB, where the system says.
    pub fn peak_memory(&self) -> Option<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
        let kib = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
        Some(kib.parse::<u64>().unwrap() >> 10)
    }

    pub fn connect(&self) -> Client {
        let socket = TcpStream::connect(self.address).unwrap();
        // It only keeps a broken lobby from hanging the tests.
        socket.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        socket.set_nodelay(true).unwrap();
        Client { socket, framer: Link::client().framer() }
    }

    pub fn handshake(&self, protocol_version: i32, next_state: Intent) -> Client {
        let mut client = self.connect();
        client.send(&mc::SetProtocol { protocol_version, next_state, ..Wire::empty() });
        client
    }

    /// A client that has asked to log in.
    pub fn knock(&self, version: Version, username: &str) -> Client {
        let release = RELEASES.iter().find(|release| release.version == version).unwrap();
        let mut client = self.handshake(release.number as i32, Intent::Login);
        client.send_any(&[
            &v1_8_8::login::to_server::LoginStart { username },
            &v1_20_1::login::to_server::LoginStart { username, player_uuid: None },
            &v1_21_4::login::to_server::LoginStart { username, ..Wire::empty() },
        ]);
        client
    }

    pub fn join(&self, version: Version, name: &str) -> Client {
        let mut client = self.knock(version, name);
        client.finish_login();
        client
    }
}

impl Drop for Lobby {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

pub struct Client {
    pub socket: TcpStream,
    pub framer: Framer,
}

#[derive(Dispatch)]
enum Heard<'a> {
    OldBeat(v1_8_8::play::to_client::KeepAlive),
    Beat(v1_21_4::play::to_client::KeepAlive),
    OldChat(v1_8_8::play::to_client::Chat<'a>),
    MiddleChat(v1_20_1::play::to_client::SystemChat<'a>),
    Chat(v1_21_4::play::to_client::SystemChat<'a>),
    Refused(mc::LoginDisconnect<'a>),
    OldKick(v1_8_8::play::to_client::KickDisconnect<'a>),
    Kick(v1_21_4::play::to_client::KickDisconnect<'a>),
}

impl Client {
    pub fn send(&mut self, message: &dyn AnyMessage) {
        self.send_any(&[message]);
    }

    /// Sends the one that its release has.
    pub fn send_any(&mut self, layouts: &[&dyn AnyMessage]) {
        let mut frame = Vec::new();
        assert!(layouts.iter().any(|layout| self.framer.write(*layout, &mut frame).is_ok()));
        self.send_bytes(&frame);
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.socket.write_all(bytes).unwrap();
    }

    /// `None` once the lobby has closed the connection.
    pub fn receive(&mut self) -> Option<OwnedPacket> {
        loop {
            if let Some(packet) = self.framer.next_packet().unwrap() {
                return Some(packet);
            }
            let mut chunk = [0; 4096];
            let len = self.socket.read(&mut chunk).unwrap();
            self.framer.push(chunk.get(..len).filter(|_| len > 0)?);
        }
    }

    pub fn finish_login(&mut self) {
        while self.framer.state(Direction::ToClient) == Some("login") {
            self.receive().unwrap();
        }
        if self.framer.state(Direction::ToServer) == Some("login") {
            self.send(&mc::LoginAcknowledged);
            self.receive().unwrap();
            self.send(&mc::FinishConfigurationToServer);
        }
        // The packet that joins it to the world.
        self.receive().unwrap();
    }

    pub fn say(&mut self, message: &str) {
        let new = v1_21_4::play::to_server::ChatMessage { message, ..Wire::empty() };
        self.send_any(&[&v1_8_8::play::to_server::Chat { message }, &new]);
    }

    /// The next line of chat, or `dropped: ` and the reason. It answers keep-alives meanwhile.
    pub fn hear(&mut self) -> String {
        let json = |text| serde_json::from_str::<serde_json::Value>(text).unwrap()["text"].take();
        let json = |text| json(text).as_str().unwrap().to_owned();
        let nbt = |text: NbtValue<'_>| match text {
            NbtValue::String(text) => cesu8::from_java_cesu8(text.as_bytes()).unwrap().into_owned(),
            other => panic!("{other:?} is not text"),
        };
        let (packet, arena) = (self.receive().expect("the lobby hung up"), Arena::new());
        match packet.decode(&arena).unwrap().expect("an unknown packet") {
            Heard::OldBeat(_) | Heard::Beat(_) => {
                let old = v1_8_8::play::to_server::KeepAlive::empty();
                self.send_any(&[&old, &v1_21_4::play::to_server::KeepAlive::empty()]);
                self.hear()
            }
            Heard::OldChat(chat) => json(chat.message),
            Heard::MiddleChat(chat) => json(chat.content),
            Heard::Chat(chat) => nbt(chat.content),
            Heard::Refused(refusal) => format!("dropped: {}", json(refusal.reason)),
            Heard::OldKick(kick) => format!("dropped: {}", json(kick.reason)),
            Heard::Kick(kick) => format!("dropped: {}", nbt(kick.reason)),
        }
    }
}

/// The releases at which a player can log in.
pub fn supported() -> [Version; 4] {
    ["1.8.8", "1.12.2", "1.20.1", "1.21.4"].map(|release| release.parse().unwrap())
}
