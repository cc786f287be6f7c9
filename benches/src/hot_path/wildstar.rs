//! WildStar's messages through frame, dispatch and decode.

use fastrand::Rng;
use wire_core::framing::Role;
use wire_core::sample::Sampler;
use wire_core::{Address, Arena, Dispatch, Layout, Message, Result, Wire};
use wire_messages::wildstar::{self as declared, CLEAR_025C, CLEAR_038C, Framer, Link};

use super::{
    Bare, Decode, MIX, MIX_BARE, TEN, TEN_AMONG_ALL, TEN_BARE, bare_load, decode_bare, decoder,
    handle,
};
use crate::{Case, Load};

/// About this many messages make each case, which is more than a branch predictor learns.
const MESSAGES: usize = 4096;
/// The frames of one read from a socket.
const FRAMES_A_CHUNK: usize = 32;

/// A message type.
struct Kind {
    name: &'static str,
    address: Address<'static>,
    layout: &'static Layout<'static>,
    decode: Decode,
}

/// Declares an enum of these messages, with a list of their kinds. It holds references, as an enum
/// does that has a message of over a kilobyte.
macro_rules! handled {
    ($name:ident<$a:lifetime> { $($message:ident $(<$b:lifetime>)?),* }) => {
        #[derive(Dispatch)]

        enum $name<$a> {
            $($message(&$a declared::$message $(<$b>)?)),*
        }

        impl $name<'_> {
            const KINDS: &'static [Kind] = &[$({
                const KIND: Kind = Kind {
                    name: declared::$message::NAME,
                    address: declared::$message::ADDRESS,
                    layout: declared::$message::LAYOUT,
                    decode: decoder!(declared::$message),
                };
                KIND
            }),*];

            /// What a server does with one read from a socket.
            fn receive(framer: &mut Framer, frames: &[u8], arena: &Arena) -> Result<()> {
                for packet in framer.packets(frames) {
                    match packet?.decode::<$name>(arena)? {
                        $(Some($name::$message(message)) => handle(message),)*
                        None => unreachable!("every message is handled"),
                    }
                }
                Ok(())
            }
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/everything.rs"));

// Short messages, so that what is around them shows.
handled! {
    Ten<'a> {
        Client0072<'a>, Client0073, Client0093, Client0094, Client0096, ActivateUnitWithCast,
        ActivateUnitWithPrompt, Client0099, CastSpell, Client009B
    }
}

/// Frames that travel one way, and the same messages as bare bodies.
struct Chunk {
    reader: Role,
    frames: &'static [u8],
    bodies: Vec<Bare>,
}

/// Seeded samples of these kinds, as many of each, in seeded order.
fn chunks(kinds: &[Kind]) -> Vec<Chunk> {
    let (mut random, mut chunks) = (Rng::with_seed(3), Vec::new());
    for reader in [Role::Server, Role::Client] {
        let mut drawn = Vec::new();
        for kind in kinds {
            let Address::Opcode { opcode, direction } = kind.address else { unreachable!() };
            // A link opens these, and a sample of one holds no message.
            let opened =
                [CLEAR_025C, CLEAR_038C].iter().any(|envelope| envelope.opcode() == opcode);
            if direction.overlaps(reader.incoming()) && !opened {
                drawn.extend((0..MESSAGES.div_ceil(kinds.len())).map(|_| (opcode, kind)));
            }
        }
        random.shuffle(&mut drawn);
        chunks.extend(drawn.chunks(FRAMES_A_CHUNK).map(|kinds| chunk(reader, kinds, &mut random)));
    }
    chunks
}

fn chunk(reader: Role, kinds: &[(u16, &Kind)], random: &mut Rng) -> Chunk {
    let mut frames = Vec::new();
    for (opcode, kind) in kinds {
        let body =
            Sampler::new(kind.layout).and_then(|it| it.sample(random.u64(..))).unwrap().bytes;
        frames.extend((body.len() as u32 + 6).to_le_bytes());
        frames.extend(opcode.to_le_bytes());
        frames.extend(body);
    }
    let (frames, arena) = (&*frames.leak(), Arena::new());
    let bodies = Link::new(reader).packets(frames).zip(kinds).map(|(packet, (_, kind))| {
        let packet = packet.unwrap();
        let message = packet.decode::<Everything>(&arena).unwrap().unwrap();
        assert_eq!(message.as_message().name(), kind.name);
        Bare { bytes: packet.body(), decode: kind.decode }
    });
    Chunk { reader, frames, bodies: bodies.collect() }
}

fn framed_load(chunks: &[Chunk]) -> Load {
    Load {
        messages: chunks.iter().map(|chunk| chunk.bodies.len()).sum(),
        bytes: chunks.iter().map(|chunk| chunk.frames.len()).sum(),
    }
}

fn bare(name: &str, chunks: &'static [Chunk]) -> Case {
    let load = bare_load(chunks.iter().flat_map(|chunk| &chunk.bodies));
    let mut arena = Arena::new();
    Case::new(name, chunks.iter().collect(), load, move |chunk| {
        decode_bare(&chunk.bodies, &mut arena);
    })
}

fn dispatched(
    name: &str,
    chunks: &'static [Chunk],
    receive: fn(&mut Framer, &[u8], &Arena) -> Result<()>,
) -> Case {
    let mut arena = Arena::new();
    let (mut server, mut client) = (Link::server().framer(), Link::client().framer());
    Case::new(name, chunks.iter().collect(), framed_load(chunks), move |chunk| {
        let framer = if chunk.reader == Role::Server { &mut server } else { &mut client };
        arena.reset();
        receive(framer, chunk.frames, &arena).expect("a sample decodes");
    })
}

pub fn cases() -> Vec<Case> {
    assert!(Everything::KINDS.len() > 1000, "the build script has missed declarations");
    let (mix, ten) = (&*chunks(Everything::KINDS).leak(), &*chunks(Ten::KINDS).leak());

    vec![
        bare(MIX_BARE, mix),
        dispatched(MIX, mix, Everything::receive),
        bare(TEN_BARE, ten),
        dispatched(TEN, ten, Ten::receive),
        dispatched(TEN_AMONG_ALL, ten, Everything::receive),
    ]
}
