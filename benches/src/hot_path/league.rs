//! A League tick at 4.20: packed into containers, enciphered, unpacked and dispatched.

use std::hint::black_box;

use fastrand::Rng;
use wire_core::framing::channels::Payload;
use wire_core::{Arena, Dispatch, Result, Wire};
use wire_messages::league::v4_20::{Damage, Replication, VERSION, WaypointGroup};
use wire_messages::league::{Link, Outbox};

use super::{
    Bare, TICK_CIPHER, TICK_PACKED, TICK_READ_BARE, TICK_UNPACKED, TICK_WRITTEN_BARE, bare_load,
    decode_bare, decoder, handle,
};
use crate::{Case, Load};

const TICKS: usize = 80;
const MESSAGES_A_TICK: usize = 50;
/// The transport's largest datagram at this version.
const MOST_BYTES: usize = 996;

#[derive(Dispatch)]
enum Event<'a> {
    Movement(WaypointGroup<'a>),
    Damage(Damage),
    Replication(Replication<'a>),
}

/// A message, and the unit that it concerns.
struct Happening {
    unit: u32,
    event: Event<'static>,
}

/// One tick in each of its forms.
struct Tick {
    happenings: Vec<Happening>,
    payloads: Vec<Payload>,
    /// In the order of the payloads.
    bodies: Vec<Bare>,
}

/// One unit's path of two to six points, each a short step from the last.
fn movement(unit: u32, random: &mut Rng) -> Vec<u8> {
    let steps = random.usize(1..6);
    let mut body = [&random.u32(..).to_le_bytes()[..], &[1, 0, (steps as u8 + 1) << 1]].concat();
    body.extend(unit.to_le_bytes());
    body.extend(&((1_u16 << (2 * steps)) - 1).to_le_bytes()[..steps.div_ceil(4)]);
    body.extend([(); 2].map(|()| random.i16(-3000..3000).to_le_bytes()).as_flattened());
    body.extend((0..2 * steps).map(|_| random.u8(..)));
    body
}

fn damage(unit: u32, random: &mut Rng) -> Vec<u8> {
    let words = [(random.f32() * 300.0).to_bits(), unit, unit + random.u32(1..40)];
    [&[4, 0, random.u8(..3)], words.map(u32::to_le_bytes).as_flattened()].concat()
}

/// One to four changed values, in one of a unit's groups.
fn replication(unit: u32, random: &mut Rng) -> Vec<u8> {
    let values = random.u8(1..5);
    let mut body = [&random.u32(..).to_le_bytes()[..], &[1, 1 << random.u8(..6)]].concat();
    body.extend([unit, (1 << values) - 1].map(u32::to_le_bytes).as_flattened());
    body.push(4 * values);
    body.extend((0..4 * values).map(|_| random.u8(..)));
    body
}

fn happening(random: &mut Rng, arena: &'static Arena) -> Result<Happening> {
    let unit = 0x4000_0000 + random.u32(..300);
    let event = match random.u8(..3) {
        0 => Event::Movement(Wire::decode_in(movement(unit, random).leak(), arena)?),
        1 => Event::Damage(Wire::decode_in(damage(unit, random).leak(), arena)?),
        _ => Event::Replication(Wire::decode_in(replication(unit, random).leak(), arena)?),
    };
    Ok(Happening { unit, event })
}

fn pack(happenings: &[Happening], outbox: &mut Outbox) -> Result<()> {
    happenings.iter().try_for_each(|&Happening { unit, ref event }| match event {
        Event::Movement(message) => outbox.push(unit, message),
        Event::Damage(message) => outbox.push(unit, message),
        Event::Replication(message) => outbox.push(unit, message),
    })
}

fn write_bare(happenings: &[Happening], out: &mut Vec<u8>) -> Result<()> {
    happenings.iter().try_for_each(|happening| match &happening.event {
        Event::Movement(message) => message.append_to(out).map(drop),
        Event::Damage(message) => message.append_to(out).map(drop),
        Event::Replication(message) => message.append_to(out).map(drop),
    })
}

fn unpack(payloads: &[Payload], client: &Link, arena: &Arena) -> Result<()> {
    for payload in payloads {
        for packet in client.packets(payload.channel, &payload.bytes) {
            let packet = packet?;
            black_box(packet.object());
            match packet.decode::<Event>(arena)? {
                Some(Event::Movement(message)) => handle(&message),
                Some(Event::Damage(message)) => handle(&message),
                Some(Event::Replication(message)) => handle(&message),
                None => unreachable!("every message is handled"),
            }
        }
    }
    Ok(())
}

fn tick(server: &Link, client: &Link, random: &mut Rng, arena: &'static Arena) -> Result<Tick> {
    let happenings = (0..MESSAGES_A_TICK).map(|_| happening(random, arena));
    let (happenings, mut outbox) =
        (happenings.collect::<Result<Vec<_>>>()?, server.outbox(MOST_BYTES));
    pack(&happenings, &mut outbox)?;
    let (payloads, mut bodies) = (outbox.take().to_vec(), Vec::new());
    for packet in payloads.iter().flat_map(|it| client.packets(it.channel, &it.bytes)) {
        let packet = packet?;
        let decode: super::Decode = match packet.decode(arena)?.expect("one of the three") {
            Event::Movement(_) => decoder!(WaypointGroup),
            Event::Damage(_) => decoder!(Damage),
            Event::Replication(_) => decoder!(Replication),
        };
        bodies.push(Bare { bytes: packet.body().to_vec().leak(), decode });
    }
    assert_eq!(bodies.len(), MESSAGES_A_TICK);
    Ok(Tick { happenings, payloads, bodies })
}

pub fn cases() -> Vec<Case> {
    let server = Link::server(VERSION).and_then(|link| link.with_key(b"sixteen byte key")).unwrap();
    let (client, mut random) = (Link::client(VERSION).unwrap(), Rng::with_seed(4));
    let values = &*Box::leak(Box::new(Arena::new()));
    let ticks = (0..TICKS).map(|_| tick(&server, &client, &mut random, values).unwrap());
    let ticks = &*ticks.collect::<Vec<_>>().leak();
    let bytes = ticks.iter().flat_map(|tick| &tick.payloads).map(|it| it.bytes.len()).sum();
    let bare = bare_load(ticks.iter().flat_map(|tick| &tick.bodies));
    let packed = Load { bytes, ..bare };
    let inputs = || ticks.iter().collect::<Vec<_>>();

    let (mut bare_arena, mut arena) = (Arena::new(), Arena::new());
    let (mut out, mut outbox, mut copy) = (Vec::new(), server.outbox(MOST_BYTES), Vec::new());
    vec![
        Case::new(TICK_READ_BARE, inputs(), bare, move |tick| {
            decode_bare(&tick.bodies, &mut bare_arena);
        }),
        Case::new(TICK_UNPACKED, inputs(), packed, move |tick| {
            arena.reset();
            unpack(&tick.payloads, &client, &arena).expect("a tick decodes");
        }),
        Case::new(TICK_WRITTEN_BARE, inputs(), bare, move |tick| {
            out.clear();
            write_bare(&tick.happenings, &mut out).expect("a tick encodes");
            black_box(&out);
        }),
        Case::new(TICK_PACKED, inputs(), packed, move |tick| {
            pack(&tick.happenings, &mut outbox).expect("a tick encodes");
            black_box(outbox.take());
        }),
        Case::new(TICK_CIPHER, inputs(), packed, move |tick| {
            for payload in &tick.payloads {
                copy.clone_from(&payload.bytes);
                server.encipher(&mut copy).expect("the link has a key");
                black_box(&copy);
            }
        }),
    ]
}
