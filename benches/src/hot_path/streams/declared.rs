//! Four short messages, in a protocol with opcodes and in one with states.

use wire_core::framing::stream::{Effect, Format, Protocol, Release, Rule};
use wire_core::layout::Endian;
use wire_core::{Version, Wire};

/// Declares the messages with these addresses.
macro_rules! messages {
    ($step:meta, $cast:meta, $chat:meta, $ping:meta) => {
        use wire_core::{Dispatch, Wire};

        use crate::hot_path::streams::Action;

        #[derive(Wire)]
        #[$step]
        pub struct Step(#[wire(u32)] pub u32, #[wire(f32)] pub [f32; 3]);

        #[derive(Wire)]
        #[$cast]
        pub struct Cast(#[wire(u16)] pub u16, #[wire(u32)] pub u32);

        #[derive(Wire)]
        #[$chat]
        pub struct Chat<'a>(#[wire(utf8, size = u8)] pub &'a str);

        #[derive(Wire)]
        #[$ping]
        pub struct Ping(#[wire(u64)] pub u64);

        #[derive(Dispatch)]
        pub enum Request<'a> {
            Step(Step),
            Cast(Cast),
            Chat(Chat<'a>),
            Ping(Ping),
        }

        impl<'a> From<Request<'a>> for Action<'a> {
            #[inline]
            fn from(request: Request<'a>) -> Self {
                match request {
                    Request::Step(Step(unit, to)) => Self::Step { unit, to },
                    Request::Cast(Cast(spell, target)) => Self::Cast { spell, target },
                    Request::Chat(Chat(text)) => Self::Chat(text),
                    Request::Ping(Ping(time)) => Self::Ping(time),
                }
            }
        }
    };
}

pub mod by_opcode {
    messages!(
        wire(opcode = 0, to_server),
        wire(opcode = 1, to_server),
        wire(opcode = 2, to_server),
        wire(opcode = 3, to_server)
    );
}

/// Each version numbers the messages in another order.
pub mod by_state {
    messages!(
        wire(
            to_server,
            state = play,
            revision("1".."2", command = 1),
            revision("2".."3", command = 0),
            revision("3".., command = 3)
        ),
        wire(
            to_server,
            state = play,
            revision("1".."2", command = 2),
            revision("2".."3", command = 1),
            revision("3".., command = 0)
        ),
        wire(
            to_server,
            state = play,
            revision("1".."2", command = 3),
            revision("2".."3", command = 2),
            revision("3".., command = 1)
        ),
        wire(
            to_server,
            state = play,
            revision("1".."2", command = 0),
            revision("2".."3", command = 3),
            revision("3".., command = 2)
        )
    );
}

/// A size of four bytes, an opcode of two, and the body.
pub struct Plain;

impl Protocol for Plain {
    const FORMAT: Format = Format::new(4, 2, Endian::Little);
}

/// A size and a command as varints, after a greeting that names the version.
pub struct Stateful;

impl Protocol for Stateful {
    const FORMAT: Format = Format::declared(Header::LAYOUT, "size", "command")
        .starting_in("greeting")
        .with_releases(&[release(1), release(2), release(3)])
        .with_rules(&[
            Rule::after::<Hello>(Effect::Version { field: "version" }),
            Rule::after::<Hello>(Effect::State("play")),
        ]);
}

const fn release(major: u32) -> Release {
    Release { version: Version::new(major, 0, 0, 0), number: major as i64 }
}

#[derive(Wire)]
struct Header {
    #[wire(var_u21)]
    size: u32,
    #[wire(var_u14)]
    command: u16,
}

#[derive(Wire)]
#[wire(to_server, state = greeting, revision("1".., command = 0))]
pub struct Hello {
    #[wire(u8)]
    pub version: u8,
}
