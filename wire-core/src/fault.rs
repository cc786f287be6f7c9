//! What can be wrong with the bytes around a body, or with where a message is sent.

use alloc::string::String;

use crate::layout::{Interval, Verified};
use crate::{Direction, Version, Versions};

/// Why a frame, packet or container cannot be read or written. It reaches callers as
/// [`Cause::Framing`](crate::Cause::Framing).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it and its fields are")]
pub enum Fault {
    #[error("a frame of {size} bytes is over the limit of {limit}")]
    FrameTooLarge { size: u64, limit: usize },
    #[error("a frame of {size} bytes is smaller than its own header of {header}")]
    FrameTooSmall { size: u64, header: usize },
    #[error("the stream ends {has} {} into a frame", if *has == 1 { "byte" } else { "bytes" })]
    FrameCutShort { has: usize },
    #[error("envelopes are nested more than {limit} deep")]
    NestedTooDeep { limit: usize },
    #[error("envelope {opcode:#06X} is too short to hold a message")]
    EnvelopeCutShort { opcode: u16 },
    #[error("envelope {opcode:#06X} states a length of {stated} bytes, and has {has}")]
    EnvelopeLength { opcode: u16, stated: u64, has: usize },
    #[error("{opcode:#06X} is not one of the protocol's envelopes in direction {direction}")]
    NotAnEnvelope { opcode: u16, direction: Direction },
    #[error("tag {tag} does not fit the {bits} bits that envelope {opcode:#06X} has for it")]
    TagDoesNotFit { opcode: u16, tag: u8, bits: u8 },
    #[error("envelope {opcode:#06X} travels enciphered: use `write_sealed`")]
    NeedsSealing { opcode: u16 },
    #[error("opcode {opcode:#06X} does not fit a frame's header")]
    OpcodeDoesNotFit { opcode: u16 },
    #[error("a frame's `{field}` is not a number from 0 to {most}")]
    MalformedHeader { field: &'static str, most: u64 },
    #[error(
        "a frame's `{field}` is {value}, which is {} {}",
        if least == most { "not the expected" } else { "outside" },
        Interval::new((*least).into(), (*most).into())
    )]
    HeaderOutOfRange { field: &'static str, value: u64, least: u64, most: u64 },
    #[error("`{header}` is not the header of this link's frames")]
    WrongHeader { header: &'static str },
    #[error("a frame's content ends inside its header")]
    ContentCutShort,
    #[error("a frame's content of {size} bytes is over the limit of {limit}")]
    ContentTooLarge { size: u64, limit: usize },
    #[error("a compressed frame does not hold exactly one zlib stream")]
    BadZlib,
    #[error("a compressed frame states {stated} bytes, and inflates to more")]
    InflatesPastSize { stated: u64 },
    #[error("a compressed frame states {stated} bytes, and inflates to {has}")]
    InflatesShortOfSize { stated: u64, has: usize },
    #[error("the format names no {0}")]
    NotInFormat(&'static str),
    #[error("the cipher's key has {needed} bytes, and this one has {len}")]
    KeySize { len: usize, needed: usize },
    #[error("the cipher's keystream has run out")]
    KeystreamEnded,
    #[error("{value} chooses no state")]
    NoSuchState { value: i128 },
    #[error("this stream has rules or layers: read it with `push` and `next_packet`")]
    NeedsNextPacket,

    #[error("the protocol has no version {version}: its tables lie within {known}")]
    UnknownVersion { version: Version, known: Versions },
    #[error("there is no channel {channel} at version {version}")]
    UnknownChannel { channel: String, version: Version },
    #[error("the tables are inconsistent at version {version}: {problem}")]
    BadTables { version: Version, problem: String },
    #[error("a header on channel `{channel}` needs {needed} bytes, and the payload has {has}")]
    HeaderCutShort { channel: String, needed: usize, has: usize },
    #[error("command {command} is reserved on channel `{channel}`, or does not fit its header")]
    BadCommand { channel: String, command: i128 },
    #[error("the header on channel `{channel}` has no room for {what}")]
    HeaderDoesNotFit { channel: String, what: &'static str },
    #[error("the header on channel `{channel}` names an object that does not fit a `u32`")]
    ObjectTooWide { channel: String },
    #[error("the header on channel `{channel}` is irregular, so only `write_fields` can write it")]
    IrregularHeader { channel: String },
    #[error("`{layout}` is handled by the interpreter: turn on the feature `tools` of wire-core")]
    NeedsTools { layout: String },
    #[error("a key has 4 to 56 bytes, and this one has {len}")]
    KeyLength { len: usize },
    #[error("the link has no key")]
    NoKey,

    #[error("it does not exist at version {version}")]
    NotInVersion { version: Version },
    #[error("it does not travel {direction}, which is the way that this link sends")]
    WrongDirection { direction: Direction },
    #[error("it does not travel on channel `{channel}` at version {version}")]
    WrongChannel { channel: String, version: Version },
    #[error("it is not sent in state `{state}` at version {version}")]
    WrongState { state: &'static str, version: Version },
    #[error("its `verified` level is `{has}`, and this link requires `{needs}`")]
    Unverified { has: Verified, needs: Verified },
    #[error("it has {has}, and this link addresses messages by {needs}")]
    WrongAddress { has: &'static str, needs: &'static str },
    #[error(
        "this end pads it with {padding} {}, and the other would read that as part of it",
        if *padding == 1 { "byte" } else { "bytes" }
    )]
    ChangedByPadding { padding: usize },
    #[error("on channel `{channel}` it would begin with {marker}, and be read as a container")]
    ReadsAsContainer { channel: String, marker: u8 },
    #[error("it measures {measured} bytes, and wrote {written}")]
    Mismeasured { measured: usize, written: usize },

    #[error("no container travels {direction} on channel `{channel}` at version {version}")]
    NoContainers { channel: String, direction: Direction, version: Version },
    #[error("a container ends before its count")]
    NoCount,
    #[error("a container counts {count} entries, and ends after {whole} whole ones")]
    MissingEntries { count: u8, whole: u8 },
    #[error("a container counts {count} entries, and has {bytes} more bytes after them")]
    UncountedEntries { count: u8, bytes: usize },
    #[error("a container's entry {entry} is shorter than its own header")]
    EntryTooSmall { entry: u8 },
}
