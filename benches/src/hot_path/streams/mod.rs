//! A whole connection beside hand-written code: the tokio codec, and a stream with varints and states.

mod by_hand;
mod declared;

use std::hint::black_box;

use fastrand::Rng;
use tokio_util::bytes::BytesMut;
use tokio_util::codec::{Decoder, Encoder};
use wire_core::Arena;
use wire_core::framing::stream::{Framer, Link};

use self::by_hand::Connection;
use self::declared::{Hello, Plain, Stateful, by_opcode, by_state};
use crate::{Case, Load};

/// Wire's cases, each with the hand-written one that does the same.
pub const PAIRS: [[&str; 2]; 4] = [
    ["tokio codec, decoded and dispatched", "tokio codec, decoded by hand"],
    ["tokio codec, encoded", "tokio codec, encoded by hand"],
    ["Varint stream with states, read and dispatched", "Varint stream with states, read by hand"],
    ["Varint stream with states, written", "Varint stream with states, written by hand"],
];

const CHUNKS: usize = 512;
/// The frames of one read from a socket, or of one write.
const FRAMES_A_CHUNK: usize = 32;
/// It is neither the first nor the last, so no search starts at its revisions.
const VERSION: u8 = 2;

/// A message, as the server that handles it sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action<'a> {
    Step { unit: u32, to: [f32; 3] },
    Cast { spell: u16, target: u32 },
    Chat(&'a str),
    Ping(u64),
}

fn action(random: &mut Rng) -> Action<'static> {
    match random.u8(..4) {
        0 => Action::Step { unit: random.u32(..), to: [(); 3].map(|()| random.f32()) },
        1 => Action::Cast { spell: random.u16(..), target: random.u32(..) },
        2 => Action::Chat(
            String::from_iter((0..random.u8(4..48)).map(|_| random.alphabetic())).leak(),
        ),
        _ => Action::Ping(random.u64(..)),
    }
}

/// Sends an action as the message that a module declares for it.
macro_rules! send {
    ($action:expr, $module:ident, |$message:ident| $send:expr) => {
        match *$action {
            Action::Step { unit, to } => {
                let $message = &$module::Step(unit, to);
                $send
            }
            Action::Cast { spell, target } => {
                let $message = &$module::Cast(spell, target);
                $send
            }
            Action::Chat(text) => {
                let $message = &$module::Chat(text);
                $send
            }
            Action::Ping(time) => {
                let $message = &$module::Ping(time);
                $send
            }
        }
    };
}

/// A way to write actions as frames, and to read them back.
trait Contender: 'static {
    fn write(&mut self, actions: &[Action<'_>]) -> &[u8];

    fn read(&mut self, frames: &[u8], handle: impl FnMut(Action<'_>));
}

/// A tokio codec for each end, and the buffer between them.
struct Codecs<C> {
    client: C,
    server: C,
    buffer: BytesMut,
}

impl Contender for Codecs<Framer<Plain>> {
    fn write(&mut self, actions: &[Action<'_>]) -> &[u8] {
        self.buffer.clear();
        for action in actions {
            send!(action, by_opcode, |it| self.client.encode(it, &mut self.buffer)).unwrap();
        }
        &self.buffer
    }

    fn read(&mut self, frames: &[u8], mut handle: impl FnMut(Action<'_>)) {
        let arena = Arena::new();
        self.buffer.clear();
        self.buffer.extend_from_slice(frames);
        while let Some(packet) = self.server.decode(&mut self.buffer).unwrap() {
            handle(packet.decode::<by_opcode::Request>(&arena).unwrap().unwrap().into());
        }
    }
}

impl Contender for Codecs<by_hand::Codec> {
    fn write(&mut self, actions: &[Action<'_>]) -> &[u8] {
        self.buffer.clear();
        actions.iter().for_each(|action| self.client.encode(action, &mut self.buffer).unwrap());
        &self.buffer
    }

    fn read(&mut self, frames: &[u8], mut handle: impl FnMut(Action<'_>)) {
        self.buffer.clear();
        self.buffer.extend_from_slice(frames);
        while let Some((opcode, body)) = self.server.decode(&mut self.buffer).unwrap() {
            handle(by_hand::read_body(opcode.into(), &body).unwrap());
        }
    }
}

/// Both ends of a connection that is past its greeting, and the client's output.
struct Ends<E> {
    client: E,
    server: E,
    out: Vec<u8>,
}

impl Contender for Ends<Framer<Stateful>> {
    fn write(&mut self, actions: &[Action<'_>]) -> &[u8] {
        self.out.clear();
        for action in actions {
            send!(action, by_state, |it| self.client.write(it, &mut self.out)).unwrap();
        }
        &self.out
    }

    fn read(&mut self, frames: &[u8], mut handle: impl FnMut(Action<'_>)) {
        let arena = Arena::new();
        self.server.push(frames);
        while let Some(packet) = self.server.next_packet().unwrap() {
            handle(packet.decode::<by_state::Request>(&arena).unwrap().unwrap().into());
        }
    }
}

impl Contender for Ends<Connection> {
    fn write(&mut self, actions: &[Action<'_>]) -> &[u8] {
        self.out.clear();
        actions.iter().for_each(|action| self.client.send(action, &mut self.out).unwrap());
        &self.out
    }

    fn read(&mut self, frames: &[u8], handle: impl FnMut(Action<'_>)) {
        self.server.receive(frames, handle).unwrap();
    }
}

fn wire_codecs() -> Codecs<Framer<Plain>> {
    Codecs {
        client: Link::client().codec(),
        server: Link::server().codec(),
        buffer: BytesMut::new(),
    }
}

fn codecs_by_hand() -> Codecs<by_hand::Codec> {
    Codecs { client: by_hand::Codec, server: by_hand::Codec, buffer: BytesMut::new() }
}

fn wire_ends() -> Ends<Framer<Stateful>> {
    let (mut client, mut server) = (Link::client().framer(), Link::server().framer());
    let mut out = Vec::new();
    client.write(&Hello { version: VERSION }, &mut out).unwrap();
    server.push(&out);
    server.next_packet().unwrap();
    Ends { client, server, out }
}

fn ends_by_hand() -> Ends<Connection> {
    let mut server = Connection::default();
    server.receive(&[2, 0, VERSION], |_| unreachable!()).unwrap();
    Ends { client: Connection::greeted(VERSION), server, out: Vec::new() }
}

/// Some actions, and their frames as the hand-written code makes them.
struct Chunk {
    actions: Vec<Action<'static>>,
    frames: Vec<u8>,
}

fn chunks(mut by_hand: impl Contender) -> &'static [Chunk] {
    let mut random = Rng::with_seed(5);
    let chunk = |_| {
        let actions = Vec::from_iter((0..FRAMES_A_CHUNK).map(|_| action(&mut random)));
        Chunk { frames: by_hand.write(&actions).to_vec(), actions }
    };
    Vec::from_iter((0..CHUNKS).map(chunk)).leak()
}

/// A contender's cases of reading and of writing, once it has got every chunk right both ways.
fn timed<C: Contender>(names: [&str; 2], new: fn() -> C, chunks: &'static [Chunk]) -> [Case; 2] {
    let (mut reader, mut writer) = (new(), new());
    for Chunk { actions, frames } in chunks {
        let mut expected = actions.iter();
        reader.read(frames, |action| assert_eq!(Some(&action), expected.next()));
        assert!(expected.next().is_none() && writer.write(actions) == frames);
    }
    let bytes = chunks.iter().map(|chunk| chunk.frames.len()).sum();
    let (load, inputs) =
        (Load { messages: CHUNKS * FRAMES_A_CHUNK, bytes }, Vec::from_iter(chunks));
    [
        Case::new(names[0], inputs.clone(), load, move |chunk| {
            reader.read(&chunk.frames, |action| _ = black_box(&action));
        }),
        Case::new(names[1], inputs, load, move |chunk| _ = black_box(writer.write(&chunk.actions))),
    ]
}

pub fn cases() -> Vec<Case> {
    let [decoded, encoded, read, written] = PAIRS;
    let (plain, stateful) = (chunks(codecs_by_hand()), chunks(ends_by_hand()));
    let cases = [
        timed([decoded[0], encoded[0]], wire_codecs, plain),
        timed([decoded[1], encoded[1]], codecs_by_hand, plain),
        timed([read[0], written[0]], wire_ends, stateful),
        timed([read[1], written[1]], ends_by_hand, stateful),
    ];
    cases.into_iter().flatten().collect()
}
