//! A small protocol of opcodes and frames, for the other modules.

use wire_core::Direction::{ToClient, ToServer};
use wire_core::framing::stream::{self, Envelope, Format, Protocol};
use wire_core::layout::Endian;
use wire_core::{Dispatch, Wire};

pub const CLEAR: Envelope = Envelope::clear(0x025C, ToServer);
pub const TAGGED: Envelope = Envelope::clear(0x038C, ToServer).with_tag_bits(5);
pub const SEALED: Envelope = Envelope::sealed(0x0244, ToServer);
pub const DOWNWARD: Envelope = Envelope::sealed(0x0076, ToClient);

#[derive(Clone, Copy, Debug)]
pub struct Streamed;

impl Protocol for Streamed {
    const FORMAT: Format = Format::new(4, 2, Endian::Little)
        .size_counts_itself()
        .with_envelopes(&[CLEAR, TAGGED, SEALED, DOWNWARD]);
}

pub type Link = stream::Link<Streamed>;

#[derive(Wire, Debug, PartialEq)]
#[wire(opcode = 0x0102, to_server)]
pub struct Step {
    #[wire(u8)]
    pub x: u8,
    #[wire(u3)]
    pub facing: u8,
}

/// Shares its opcode with [`Step`], the other way.
#[derive(Wire, Debug, PartialEq)]
#[wire(opcode = 0x0102, to_client)]
pub struct Stepped {
    #[wire(u16)]
    pub who: u16,
}

#[derive(Wire, Debug, PartialEq)]
#[wire(opcode = 7, to_server, to_client)]
pub struct Note<'a> {
    #[wire(size = remaining)]
    pub bytes: &'a [u8],
}

#[derive(Wire, Debug, PartialEq)]
#[wire(opcode = 0, to_server)]
pub struct Ping;

#[derive(Dispatch, Debug, PartialEq)]
pub enum Any<'a> {
    Step(Step),
    Stepped(Stepped),
    Note(Note<'a>),
    Ping(Ping),
}

wire_core::registry! {
    pub static REGISTRY = [Step, Stepped, Note, Ping];
}
