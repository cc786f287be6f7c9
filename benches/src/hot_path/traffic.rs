//! What real games sent, from the folder that `WIRE_REFERENCE` names. Without that there are no cases.

use std::{env, fs, hint::black_box, path::Path};

use serde::Deserialize;
use wire_core::{Arena, Wire};

use super::handle;
use crate::{Case, Load};

pub const LEAGUE_READ: &str = "League traffic, unpacked and dispatched";
pub const LEAGUE_WRITTEN: &str = "League traffic, bare bodies written";
pub const WILDSTAR_READ: &str = "WildStar traffic, bare bodies read";
pub const WILDSTAR_WRITTEN: &str = "WildStar traffic, bare bodies written";

/// A row of a batch.
#[derive(Deserialize)]
#[cfg_attr(not(feature = "league"), expect(dead_code))]
struct Row {
    channel: Option<String>,
    dir: String,
    #[serde(with = "hex")]
    bytes: Vec<u8>,
}

fn rows(file: &str) -> Option<&'static [Row]> {
    let folder = env::var_os("WIRE_REFERENCE").filter(|folder| !folder.is_empty())?;
    let text =
        fs::read_to_string(Path::new(&folder).join(file)).expect("the references have traffic");
    let rows = serde_json::Deserializer::from_str(&text).into_iter().map(|row| row.expect("a row"));
    Some(Vec::from_iter(rows).leak())
}

fn lasting_arena() -> &'static Arena {
    Box::leak(Box::new(Arena::with_budget(usize::MAX)))
}

/// Every body of WildStar's widest message.
#[cfg(feature = "wildstar")]
pub fn wildstar() -> Option<[Case; 2]> {
    use wire_messages::wildstar::UnitCreated;

    let (rows, kept) = (rows("wildstar/traffic/0262.jsonl")?, lasting_arena());
    let read = |row: &'static Row| {
        let unit = UnitCreated::decode_in(&row.bytes, kept).unwrap();
        assert_eq!(unit.to_bytes().unwrap(), row.bytes);
        unit
    };
    let load = Load { messages: rows.len(), bytes: rows.iter().map(|row| row.bytes.len()).sum() };
    let (mut arena, mut out) = (Arena::new(), Vec::new());
    Some([
        Case::new(WILDSTAR_READ, rows.iter().collect(), load, move |row| {
            arena.reset();
            handle(&UnitCreated::decode_in(&row.bytes, &arena).unwrap());
        }),
        Case::new(WILDSTAR_WRITTEN, rows.iter().map(read).collect(), load, move |unit| {
            out.clear();
            black_box(unit.append_to(&mut out).unwrap());
        }),
    ])
}

/// A game at 4.12. Its twelve commonest messages are handled, and the others are only unpacked.
#[cfg(feature = "league")]
pub fn league() -> Option<[Case; 2]> {
    use wire_messages::league::{self as declared, Link};

    macro_rules! handled {
        ($($message:ident $(<$a:lifetime>)?),*) => {
            #[derive(wire_core::Dispatch)]
            enum Event<'a> {
                $($message(declared::$message $(<$a>)?)),*
            }

            fn append(event: &Event<'_>, out: &mut Vec<u8>) -> wire_core::Result<usize> {
                match event {
                    $(Event::$message(message) => message.append_to(out)),*
                }
            }
        };
    }
    handled!(
        UnitLookAt,
        Replication<'a>,
        MissileLaunched,
        TransientAck,
        WaypointGroup<'a>,
        AttackFromV1_0_0_79,
        StopAttackV3_8_0_226,
        QueryStatus,
        QueryStatusAnswer,
        WaypointAck<'a>,
        EnterSightV4_1_0_171<'a>,
        EnterLocalSightV4_1_0_171<'a>
    );

    struct Received {
        link: &'static Link,
        channel: u8,
        bytes: &'static [u8],
    }

    let (rows, version) = (rows("league/traffic/4.12.0.356.jsonl")?, "4.12.0.356".parse().unwrap());
    let [client, server] = [Link::client(version), Link::server(version)]
        .map(|link| &*Box::leak(Box::new(link.unwrap())));
    let payloads = Vec::from_iter(rows.iter().map(|row| {
        let link = if row.dir == "s2c" { client } else { server };
        let channel = link.channel(row.channel.as_deref().unwrap_or_default()).unwrap();
        Received { link, channel, bytes: &row.bytes }
    }));
    let (kept, mut events, mut out) = (lasting_arena(), Vec::new(), Vec::new());
    let mut read = Load { messages: 0, bytes: rows.iter().map(|row| row.bytes.len()).sum() };
    for packet in payloads.iter().flat_map(|it| it.link.packets(it.channel, it.bytes)) {
        let packet = &*Box::leak(Box::new(packet.unwrap()));
        read.messages += 1;
        if let Some(event) = packet.decode::<Event>(kept).unwrap() {
            let len = append(&event, &mut out).unwrap();
            assert_eq!(&out[out.len() - len..], packet.body());
            events.push(event);
        }
    }
    let (written, mut arena) = (Load { messages: events.len(), bytes: out.len() }, Arena::new());
    Some([
        Case::new(LEAGUE_READ, payloads, read, move |payload| {
            arena.reset();
            for packet in payload.link.packets(payload.channel, payload.bytes) {
                handle(&packet.unwrap().decode::<Event>(&arena).unwrap());
            }
        }),
        Case::new(LEAGUE_WRITTEN, events, written, move |event| {
            out.clear();
            black_box(append(event, &mut out).unwrap());
        }),
    ])
}
