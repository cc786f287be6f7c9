//! Makes a framer for one way of a connection, and payloads of its packets.

use itertools::iproduct;
use wire_conformance::payload::Row;
use wire_core::{
    Direction, Value, Version,
    framing::{
        Role,
        stream::{Format, Framer, Link, Packet},
    },
    interpreter::Interpreter,
};

use super::{
    context::Context,
    event::{Content, Payload, is_message},
};

/// All that a connection's messages have changed about one way of it, apart from the cipher.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Setting {
    pub dir: Direction,
    pub version: Option<Version>,
    pub state: Option<&'static str>,
    pub threshold: Option<u32>,
}

impl Setting {
    /// That of a new connection.
    pub(super) fn first(dir: Direction, context: &Context<'_>) -> Self {
        Self { dir, version: context.version, state: None, threshold: None }
    }

    pub(super) fn of(framer: &Framer, dir: Direction) -> Self {
        let (state, threshold) = (framer.state(dir), framer.threshold(dir));
        Self { dir, version: framer.version(), state, threshold }
    }

    /// What a way may have come to while it was not being read, the likeliest first.
    pub(super) fn guesses(
        self,
        dirs: impl Iterator<Item = Direction>,
        context: &Context<'_>,
    ) -> Vec<Self> {
        let compressed = self.threshold.or(context.target.format.and_then(Format::zlib).map(|_| 0));
        let mut guesses = Vec::new();
        let (states, thresholds) =
            ([self.state, context.busiest_state], [self.threshold, compressed]);
        for (dir, state, threshold) in iproduct!(dirs, states, thresholds) {
            let guess = Self { dir, state, threshold, ..self };
            guesses.extend((!guesses.contains(&guess)).then_some(guess));
        }
        guesses
    }

    pub(super) fn framer(self, format: &'static Format) -> Framer {
        let link = Link::of(format, Role::receiving(self.dir));
        let link = self.version.map_or(link, |version| link.at(version));
        let mut framer = self.state.map_or(link, |state| link.in_state(state)).framer();
        // A format that refuses this has no compression, and so no threshold.
        let _ = self.threshold.map(|threshold| framer.set_threshold(Some(threshold)));
        framer
    }
}

/// The payload of a packet that this framer has just read.
pub(super) fn content(
    packet: &Packet<'_>,
    framer: &Framer,
    dir: Direction,
    context: &Context<'_>,
) -> Content {
    packet.check()?;
    let address = Row { dir: Some(dir), ..Row::default() };
    let (Some(state), Some(format)) = (packet.state(), context.target.format) else {
        let codec = context.codec(Row { op: Some(packet.opcode()), ..address })?;
        return Ok(Payload { codec, bytes: packet.body().into() });
    };
    // A handshake is taken to be of the version that it states.
    let latest = format.releases.last().map(|release| release.version);
    let version = packet.version().or(framer.version()).or(latest);
    let codec = context.codec(Row { version, channel: Some(state.into()), ..address })?;

    // A packet of a state runs from its opcode on, even where the frame has that elsewhere.
    let (header, tables) = (format.header(), context.target.catalog.tables);
    let is_apart = header.inner() != [header.fields()[header.opcode_index]];
    let family = tables.filter(|_| is_apart).and_then(|tables| tables.family_of(version?, state));
    let Some(family) = family.filter(|it| it.header.fields().len() == 1) else {
        return Ok(Payload { codec, bytes: packet.content().into() });
    };
    let opcode = Value::Record(vec![Value::Number(packet.opcode().into())]);
    Ok(Payload {
        codec,
        bytes: [&Interpreter::new(family.header).encode(&opcode)?, packet.body()].concat(),
    })
}

/// Whether this is a whole frame, and a good message or a sealed envelope.
pub(super) fn is_good(
    frame: &[u8],
    framer: &mut Framer,
    dir: Direction,
    context: &Context<'_>,
) -> bool {
    framer.push(frame);
    let Ok(Some(owned)) = framer.next_packet() else { return false };
    let packet = owned.packet();
    matches!(packet.sealed(), Ok(Some(_))) || is_message(&content(&packet, framer, dir, context))
}

/// The payloads of these bytes, if they are whole frames and nothing else.
pub(super) fn whole(bytes: &[u8], dir: Direction, context: &Context<'_>) -> Option<Vec<Content>> {
    let (mut framer, mut contents) =
        (Setting::first(dir, context).framer(context.target.format?), vec![]);
    framer.push(bytes);
    while let Some(owned) = framer.next_packet().ok()? {
        contents.push(content(&owned.packet(), &framer, dir, context));
    }
    (framer.pending() == 0).then_some(contents)
}
