//! Minecraft's frames and rules, at every release.

use wire_core::Direction::{self, ToClient, ToServer};
use wire_core::framing::Role;
use wire_core::sample::Sampler;
use wire_core::{Arena, Version, Wire};
use wire_messages::minecraft::{
    Compress, Framer, Intent, Link, REGISTRY, RELEASES, SetCompression, SetProtocol,
};

use crate::bytes;

/// A client and a server, and all that the one writes is read by the other.
struct Connection([Framer; 2]);

impl Connection {
    fn log_in(number: i64, intent: Intent) -> Self {
        let mut connection =
            Self([Role::Client, Role::Server].map(|role| Link::new(role).framer()));
        let protocol_version = number as i32;
        connection
            .send(ToServer, &SetProtocol { protocol_version, next_state: intent, ..Wire::empty() });
        connection
    }

    fn send(&mut self, way: Direction, message: &dyn wire_core::AnyMessage) {
        let ([client, server], mut frame) = (&mut self.0, Vec::new());
        let (writer, reader) = if way == ToServer { (client, server) } else { (server, client) };
        writer.write(message, &mut frame).unwrap();
        reader.push(&frame);
        let packet = reader.next_packet().unwrap().unwrap();
        assert_eq!(REGISTRY.find_packet(&packet.packet()).unwrap().name, message.name());
    }

    /// Sends a sample of the packet with this name, and gives the states to the server and to the client.
    fn after(&mut self, name: &str) -> [&'static str; 2] {
        let version = self.0[0].version().unwrap();
        let (entry, revision) = REGISTRY
            .named(name)
            .find_map(|entry| Some((entry, entry.revision_at(version)?)))
            .unwrap();
        let body = Sampler::of(entry).unwrap().sample(1).unwrap().bytes;
        entry.decode(&body, &Arena::new(), None, |it| self.send(revision.direction, it)).unwrap();
        let [client, server] =
            self.0.each_ref().map(|it| [ToServer, ToClient].map(|way| it.state(way).unwrap()));
        assert_eq!(client, server);
        client
    }
}

#[test]
fn a_frame_is_a_varint_length_and_id_and_then_has_an_inflated_size() {
    let link = Link::server().at("1.8.8".parse().unwrap()).in_state("login");
    let (mut server, mut out) = (link.framer(), Vec::new());
    server.write(&Compress { threshold: 256 }, &mut out).unwrap();
    server.set_state(ToClient, "play");
    server.write(&SetCompression { threshold: -1 }, &mut out).unwrap();
    assert_eq!(out, bytes("03 03 8002  07 00 46 ffffffff0f"));
    assert_eq!(server.threshold(ToServer), None);
}

#[test]
fn every_release_logs_in_under_the_cipher_and_reaches_play() {
    for release in RELEASES {
        let mut connection = Connection::log_in(release.number, Intent::Login);
        connection.0.iter_mut().for_each(|end| end.set_stream_key(&[7; 16]).unwrap());
        connection.after("login.to_client.EncryptionBegin");
        assert!(!connection.0[1].is_enciphered(ToServer));
        connection.after("login.to_server.EncryptionBegin");
        assert!(
            connection
                .0
                .iter()
                .all(|end| end.is_enciphered(ToServer) && end.is_enciphered(ToClient))
        );
        if release.version >= Version::new(1, 8, 0, 0) {
            connection.send(ToClient, &Compress { threshold: 0 });
            assert_eq!(connection.0[0].threshold(ToServer), Some(0));
        }
        let states = connection.after("login.to_client.Success");
        if release.version < Version::new(1, 20, 2, 0) {
            assert_eq!(states, ["play"; 2]);
            continue;
        }
        assert_eq!(states, ["login", "configuration"]);
        for (name, states) in [
            ("login.to_server.LoginAcknowledged", ["configuration"; 2]),
            ("configuration.to_client.FinishConfiguration", ["configuration", "play"]),
            ("configuration.to_server.FinishConfiguration", ["play"; 2]),
            ("play.to_client.StartConfiguration", ["play", "configuration"]),
            ("play.to_server.ConfigurationAcknowledged", ["configuration"; 2]),
        ] {
            assert_eq!(connection.after(name), states, "{name} at {}", release.version);
        }
    }
}

#[test]
fn a_transfer_is_a_login() {
    assert_eq!(Connection::log_in(769, Intent::Transfer).0[1].state(ToServer), Some("login"));
}
