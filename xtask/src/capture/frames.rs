//! Makes a framer for one way of a connection, and payloads of its packets.

use wire_core::{
    Direction, Value, Version,
    framing::{
        Role,
        stream::{Format, Framer, Link, Packet},
    },
    interpreter::Interpreter,
};

use super::{
    context::{Context, Route},
    event::Content,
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
        Self { dir, version: context.options.version, state: None, threshold: None }
    }

    pub(super) fn of(framer: &Framer, dir: Direction) -> Self {
        let (state, threshold) = (framer.state(dir), framer.threshold(dir));
        Self { dir, version: framer.version(), state, threshold }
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
pub(super) fn content<'a>(
    packet: &Packet<'_>,
    framer: &Framer,
    dir: Direction,
    context: &Context<'a>,
) -> Content<'a> {
    let latest = || Some(context.format?.releases().last()?.version);
    // A handshake is taken to be of the version that it states.
    let version = packet.version().or(framer.version()).or_else(latest);
    let addressed = || {
        packet.check()?;
        let (route, bytes) = match packet.state() {
            Some(state) => {
                (Route::State(state, version), numbered(packet, state, version, context)?)
            }
            None => (Route::Opcode(packet.opcode()), packet.body().into()),
        };
        Ok(Content::Payload { codec: context.codec(route, dir)?, bytes })
    };
    addressed().unwrap_or_else(Content::Broken)
}

/// A packet from its opcode on, as a batch's row has one that travels in a state.
fn numbered(
    packet: &Packet<'_>,
    state: &str,
    version: Option<Version>,
    context: &Context<'_>,
) -> wire_core::Result<Vec<u8>> {
    let is_content = context
        .format
        .map(Format::header)
        .is_some_and(|header| header.inner() == [header.fields()[header.opcode_index()]]);
    let family = || context.catalog.tables?.family_of(version?, state);
    match (!is_content).then(family).flatten().filter(|it| it.header.fields().len() == 1) {
        Some(family) => {
            let opcode = Value::Record(vec![Value::Number(packet.opcode().into())]);
            Ok([&Interpreter::new(family.header).encode(&opcode)?, packet.body()].concat())
        }
        None => Ok(packet.content().into()),
    }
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
    matches!(packet.sealed(), Ok(Some(_))) || content(&packet, framer, dir, context).is_message()
}

/// The payloads of these bytes, if they are whole frames and nothing else.
pub(super) fn whole<'a>(
    bytes: &[u8],
    dir: Direction,
    context: &Context<'a>,
) -> Option<Vec<Content<'a>>> {
    let (mut framer, mut contents) = (Setting::first(dir, context).framer(context.format?), vec![]);
    framer.push(bytes);
    while let Some(owned) = framer.next_packet().ok()? {
        contents.push(content(&owned.packet(), &framer, dir, context));
    }
    (framer.pending() == 0).then_some(contents)
}
