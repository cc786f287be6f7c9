//! A League session at two client versions, with the transport left out: the client registers with
//! its enciphered proof, and the server packs a tick, enciphers it, and has it read back.
//!
//! `cargo run -p wire-messages --example league`

use std::error::Error;

use wire_core::{AnyMessage, Arena, Dispatch, Wire};
use wire_messages::league::{Header, Link, v1_0_0_126 as early, v4_20 as late};

/// Both ends have this from the lobby.
const KEY: &[u8; 16] = b"sixteen byte key";
const PLAYER: i64 = 47;
const HERO: u32 = 0x4000_0019;
const MOST_BYTES: usize = 996;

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

type Outcome = Result<(), Box<dyn Error>>;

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
    let arena = Arena::new();

    // The first payload travels in the clear, but for the proof, which shows who has the key.
    let mut hello = Vec::new();
    let sent = client.write(Header::NONE, register, &mut hello)?;
    for packet in server.packets(sent.channel, &hello) {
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

    let mut outbox = server.outbox(MOST_BYTES);
    for minion in HERO + 1..=HERO + 3 {
        outbox.push(minion, &damage(minion, 62.5))?;
    }
    outbox.push(HERO, &late::GoldGained { unit: HERO, source: HERO + 3, amount: 21.0 })?;

    for payload in outbox.take() {
        server.encipher(&mut payload.bytes)?;
        let (len, channel) = (payload.bytes.len(), server.channel_name(payload.channel)?);
        println!("  {len} bytes on {channel}, {}", payload.delivery);

        client.decipher(&mut payload.bytes)?;
        for packet in client.packets(payload.channel, &payload.bytes) {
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

#[test]
fn both_sessions_run() {
    main().unwrap();
}
