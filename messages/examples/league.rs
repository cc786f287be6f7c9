//! A League session at two client versions, over ENet on loopback: the client registers with its
//! enciphered proof, and the server packs a tick, enciphers it, and sends it.
//!
//! Both ends run stock ENet 1.3. The game's own datagrams differ, as `docs/protocols.md` says, so a real
//! client needs an ENet that has been changed to match. All that is above ENet stays as it is here.
//!
//! `cargo run -p wire-messages --example league`

use std::{
    error::Error,
    net::{Ipv4Addr, UdpSocket},
    thread,
    time::{Duration, Instant},
};

use rusty_enet as enet;
use wire_core::{AnyMessage, Arena, Delivery, Dispatch, Wire};
use wire_messages::league::{Header, Link, v1_0_0_126 as early, v4_20 as late};

/// Both ends have this from the lobby.
const KEY: &[u8; 16] = b"sixteen byte key";
const PLAYER: i64 = 47;
const HERO: u32 = 0x4000_0019;
/// The game's clients drop a longer datagram.
const MOST_DATAGRAM_BYTES: u16 = 996;
/// What is left of that after ENet's own headers.
const MOST_PAYLOAD_BYTES: usize = 960;
const CHANNELS: usize = 8;

/// A link gives only the variants that its version has.
#[derive(Dispatch)]
enum Request {
    EarlyRegister(early::Register),
    Register(late::Register),
}

#[derive(Dispatch)]
enum Event {
    EarlyDamage(early::Damage),
    Damage(late::Damage),
    Gold(late::GoldGained),
}

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    let (player_id, proof) = (PLAYER, PLAYER);
    session(
        "1.0.0.126",
        &early::Register { player_id, proof, ..Wire::empty() },
        |target, amount| early::Damage { source: HERO, target, amount, ..Wire::empty() },
    )?;
    session(
        "4.20.0.315",
        &late::Register { player_id, proof, ..Wire::empty() },
        |target, amount| late::Damage { source: HERO, target, amount, ..Wire::empty() },
    )
}

fn session<D: AnyMessage>(
    version: &str,
    register: &dyn AnyMessage,
    damage: impl Fn(u32, f32) -> D,
) -> Outcome {
    println!("{version}");
    let server = Link::server(version.parse()?)?.with_key(KEY)?;
    let client = Link::client(version.parse()?)?.with_key(KEY)?;
    let (mut server_end, mut client_end) = connect()?;
    let arena = Arena::new();

    // The first payload travels in the clear, but for the proof, which shows who has the key.
    let mut hello = Vec::new();
    let sent = client.write(Header::NONE, register, &mut hello)?;
    client_end.send(sent.channel, sent.delivery, &hello)?;
    let (channel, hello) = server_end.receive(&mut client_end)?;
    for packet in server.packets(channel, &hello) {
        let (player, proof) = match packet?.decode::<Request>(&arena)? {
            Some(Request::EarlyRegister(it)) => (it.player_id, it.proof),
            Some(Request::Register(it)) => (it.player_id, it.proof),
            None => return Err("a client must register first".into()),
        };
        if proof != player {
            return Err("the client does not have the key".into());
        }
        println!("  player {player} has registered");
    }

    let mut outbox = server.outbox(MOST_PAYLOAD_BYTES);
    for minion in HERO + 1..=HERO + 3 {
        outbox.push(minion, &damage(minion, 62.5))?;
    }
    outbox.push(HERO, &late::GoldGained { unit: HERO, source: HERO + 3, amount: 21.0 })?;

    for payload in outbox.take() {
        server.encipher(&mut payload.bytes)?;
        let (len, channel) = (payload.bytes.len(), server.channel_name(payload.channel)?);
        println!("  {len} bytes on {channel}, {}", payload.delivery);
        server_end.send(payload.channel, payload.delivery, &payload.bytes)?;

        let (channel, mut bytes) = client_end.receive(&mut server_end)?;
        client.decipher(&mut bytes)?;
        for packet in client.packets(channel, &bytes) {
            let packet = packet?;
            let what = match packet.decode::<Event>(&arena)? {
                Some(Event::EarlyDamage(hit)) => format!("takes {} damage", hit.amount),
                Some(Event::Damage(hit)) => format!("takes {} damage", hit.amount),
                Some(Event::Gold(gold)) => format!("gains {} gold", gold.amount),
                None => format!("gets {packet:?}"),
            };
            println!("    {:#x} {what}", packet.object());
        }
    }
    Ok(())
}

/// One end of an ENet connection. Each host here has one peer.
struct End(enet::Host<UdpSocket>);

/// A server's end and a client's, once they have shaken hands.
fn connect() -> Outcome<(End, End)> {
    let (mut server, mut client) = (End::new()?, End::new()?);
    client.0.connect(server.0.socket().local_addr()?, CHANNELS, 0)?;
    server.wait(&mut client, |event| matches!(event, enet::Event::Connect { .. }).then_some(()))?;
    Ok((server, client))
}

impl End {
    fn new() -> Outcome<Self> {
        let socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0))?;
        let settings = enet::HostSettings { peer_limit: 1, ..Default::default() };
        let mut host = enet::Host::new(socket, settings)?;
        host.set_mtu(MOST_DATAGRAM_BYTES)?;
        Ok(Self(host))
    }

    fn send(&mut self, channel: u8, delivery: Delivery, payload: &[u8]) -> Outcome {
        let packet = match delivery {
            Delivery::Reliable => enet::Packet::reliable(payload),
            Delivery::Unreliable => enet::Packet::unreliable(payload),
            Delivery::Unsequenced => enet::Packet::unreliable_unsequenced(payload),
        };
        let peer = self.0.connected_peers_mut().next().ok_or("the connection is closed")?;
        Ok(peer.send(channel, &packet)?)
    }

    /// The next payload, and its channel.
    fn receive(&mut self, other: &mut Self) -> Outcome<(u8, Vec<u8>)> {
        self.wait(other, |event| match event {
            enet::Event::Receive { channel_id, packet, .. } => {
                Some((channel_id, packet.data().into()))
            }
            _ => None,
        })
    }

    /// Services both ends, since one thread has them, until this one has an event that `pick` takes.
    fn wait<T>(
        &mut self,
        other: &mut Self,
        pick: impl Fn(enet::Event<'_, UdpSocket>) -> Option<T>,
    ) -> Outcome<T> {
        let deadline = Instant::now() + Duration::from_secs(60);
        while Instant::now() < deadline {
            other.0.service()?;
            if let Some(picked) = self.0.service()?.and_then(&pick) {
                return Ok(picked);
            }
            thread::sleep(Duration::from_millis(1));
        }
        Err("the other end does not answer".into())
    }
}

#[test]
fn both_sessions_run() {
    main().unwrap();
}
