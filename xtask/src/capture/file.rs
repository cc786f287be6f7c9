//! Reads the packets of a pcap or pcapng file, one at a time.

use std::{
    io::{self, Cursor, Read},
    time::Duration,
};

use flate2::read::MultiGzDecoder;
use pcap_parser::{
    Block, InterfaceDescriptionBlock, Linktype, OptionCode, PcapError, PcapHeader, nom,
    traits::PcapNGPacketBlock,
};

use super::event::Stamp;

/// The longest record or block. Wireshark's limit is the same.
const MAX_RECORD_BYTES: usize = 16 << 20;
/// The most interfaces in one section.
const MAX_INTERFACES: usize = 1 << 16;
const READ_BYTES: usize = 256 << 10;

const GZIP_MAGIC: &[u8] = &[0x1f, 0x8b];
const PCAPNG_MAGIC: &[u8] = b"\n\r\r\n";

/// Whether a file that begins with these bytes is a capture, or may be a compressed one.
pub(crate) fn is_capture(start: &[u8]) -> bool {
    let is_pcap = pcap_parser::parse_pcap_header(start).is_ok();
    is_pcap || start.starts_with(PCAPNG_MAGIC) || start.starts_with(GZIP_MAGIC)
}

/// Why a file cannot be read, or read to its end.
#[derive(Debug, thiserror::Error)]
pub(super) enum FileError {
    #[error("it is not a pcap or pcapng file")]
    NotCapture,
    #[error("it is cut short after packet {0}")]
    CutShort(u64),
    #[error("it is damaged after packet {0}: {1}")]
    Damaged(u64, &'static str),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// One packet, from its link layer's header on.
pub(super) struct Record<'a> {
    pub stamp: Stamp,
    pub link: Linktype,
    pub bytes: &'a [u8],
}

/// A capture that is being read.
pub(super) struct CaptureFile<'r> {
    input: Box<dyn Read + 'r>,
    buffer: Vec<u8>,
    /// The part of the buffer that has been read and not yet parsed.
    start: usize,
    end: usize,
    parser: Parser,
}

impl<'r> CaptureFile<'r> {
    pub(super) fn open(mut input: impl Read + 'r) -> Result<Self, FileError> {
        let mut magic = Vec::new();
        input.by_ref().take(2).read_to_end(&mut magic)?;
        let is_compressed = magic == GZIP_MAGIC;
        let input = Cursor::new(magic).chain(input);
        let input: Box<dyn Read> =
            if is_compressed { Box::new(MultiGzDecoder::new(input)) } else { Box::new(input) };
        Ok(Self { input, buffer: vec![0; READ_BYTES], start: 0, end: 0, parser: Parser::default() })
    }

    /// The next packet, if the buffer has all of it.
    pub(super) fn next_buffered(&mut self) -> Result<Option<Record<'_>>, FileError> {
        loop {
            match self.parser.parse(&self.buffer[self.start..self.end]) {
                Ok((rest, record)) => {
                    self.start = self.end - rest.len();
                    if record.is_some() {
                        return Ok(record);
                    }
                }
                Err(Stop::Incomplete) => return Ok(None),
                Err(Stop::Bad(_)) if self.parser.format.is_none() => Err(FileError::NotCapture)?,
                Err(Stop::Bad(why)) => Err(FileError::Damaged(self.parser.last.packet, why))?,
            }
        }
    }

    /// Waits for more of the file. It gives `false` at the end.
    pub(super) fn fill(&mut self) -> Result<bool, FileError> {
        let packets = self.parser.last.packet;
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.end == MAX_RECORD_BYTES {
            return Err(FileError::Damaged(packets, "a record is longer than the limit of 16 MiB"));
        } else if self.end == self.buffer.len() {
            self.buffer.resize(self.end * 2, 0);
        }
        match self.input.read(&mut self.buffer[self.end..]) {
            Ok(0) if self.parser.format.is_none() && self.end < 4 => Err(FileError::NotCapture),
            Ok(0) if self.end > 0 => Err(FileError::CutShort(packets)),
            Ok(read) => {
                self.end += read;
                Ok(read > 0)
            }
            Err(error) => match error.kind() {
                io::ErrorKind::Interrupted => Ok(true),
                io::ErrorKind::UnexpectedEof => Err(FileError::CutShort(packets)),
                _ => Err(error.into()),
            },
        }
    }
}

/// What the headers so far say of the records after them.
#[derive(Default)]
struct Parser {
    format: Option<Format>,
    /// Those of the current pcapng section.
    interfaces: Vec<Interface>,
    last: Stamp,
}

enum Format {
    Pcap(PcapHeader),
    Pcapng { is_big_endian: bool },
}

enum Stop {
    Incomplete,
    Bad(&'static str),
}

impl From<nom::Err<PcapError<&[u8]>>> for Stop {
    fn from(error: nom::Err<PcapError<&[u8]>>) -> Self {
        if error.is_incomplete() { Self::Incomplete } else { Self::Bad("a block is malformed") }
    }
}

/// The bytes after a header or a record, and its packet if it has one.
type Parsed<'a> = Result<(&'a [u8], Option<Record<'a>>), Stop>;

impl Parser {
    fn parse<'a>(&mut self, bytes: &'a [u8]) -> Parsed<'a> {
        match &self.format {
            None if bytes.starts_with(PCAPNG_MAGIC) => self.block(bytes, false),
            None => {
                let (rest, header) = pcap_parser::parse_pcap_header(bytes)?;
                self.format = Some(Format::Pcap(header));
                Ok((rest, None))
            }
            Some(Format::Pcapng { is_big_endian }) => self.block(bytes, *is_big_endian),
            Some(Format::Pcap(header)) => {
                let (rest, frame) = match (header.is_modified_format(), header.is_bigendian()) {
                    (true, _) => pcap_parser::parse_pcap_frame_modified(bytes)?,
                    (false, true) => pcap_parser::parse_pcap_frame_be(bytes)?,
                    (false, false) => pcap_parser::parse_pcap_frame(bytes)?,
                };
                let unit = if header.is_nanosecond_precision() { 1 } else { 1000 };
                let time = Duration::from_secs(frame.ts_sec.into())
                    + Duration::from_nanos(u64::from(frame.ts_usec) * unit);
                // The upper half says whether frames end in a checksum.
                let link = Linktype(header.network.0 & 0xffff);
                Ok((rest, Some(self.record(time, link, frame.data))))
            }
        }
    }

    fn block<'a>(&mut self, bytes: &'a [u8], is_big_endian: bool) -> Parsed<'a> {
        let parse =
            if is_big_endian { pcap_parser::parse_block_be } else { pcap_parser::parse_block_le };
        let (rest, block) = parse(bytes)?;
        let interface = |id: u32| {
            self.interfaces.get(id as usize).ok_or(Stop::Bad("a packet names an unknown interface"))
        };
        let (time, link, data) = match block {
            Block::EnhancedPacket(packet) => {
                let interface = interface(packet.if_id)?;
                let ticks = u64::from(packet.ts_high) << 32 | u64::from(packet.ts_low);
                (interface.time(ticks), interface.link, &packet.data[..packet.packet_data().len()])
            }
            // It has no time of its own.
            Block::SimplePacket(packet) => {
                let interface = interface(0)?;
                let len = packet.packet_data().len().min(interface.snap_len);
                (self.last.time, interface.link, &packet.data[..len])
            }
            Block::SectionHeader(section) => {
                self.format = Some(Format::Pcapng { is_big_endian: section.big_endian() });
                self.interfaces.clear();
                return Ok((rest, None));
            }
            Block::InterfaceDescription(_) if self.interfaces.len() == MAX_INTERFACES => {
                return Err(Stop::Bad("a section has more than 65,536 interfaces"));
            }
            Block::InterfaceDescription(block) => {
                self.interfaces.push(Interface::new(&block, is_big_endian));
                return Ok((rest, None));
            }
            _ => return Ok((rest, None)),
        };
        Ok((rest, Some(self.record(time, link, data))))
    }

    fn record<'a>(&mut self, time: Duration, link: Linktype, bytes: &'a [u8]) -> Record<'a> {
        self.last = Stamp { packet: self.last.packet + 1, time };
        Record { stamp: self.last, link, bytes }
    }
}

struct Interface {
    link: Linktype,
    snap_len: usize,
    ticks_per_second: u128,
    offset_seconds: i64,
}

impl Interface {
    // The library's own conversions take no binary resolution, and no big-endian offset.
    fn new(block: &InterfaceDescriptionBlock<'_>, is_big_endian: bool) -> Self {
        let base: u128 = if block.if_tsresol & 0x80 == 0 { 10 } else { 2 };
        let offset = block.options.iter().find(|option| option.code == OptionCode::IfTsoffset);
        let read = if is_big_endian { i64::from_be_bytes } else { i64::from_le_bytes };
        Self {
            link: block.linktype,
            snap_len: if block.snaplen == 0 { usize::MAX } else { block.snaplen as usize },
            ticks_per_second: base.saturating_pow((block.if_tsresol & 0x7f).into()),
            offset_seconds: offset.and_then(|it| it.value.first_chunk()).map_or(0, |it| read(*it)),
        }
    }

    fn time(&self, ticks: u64) -> Duration {
        let time =
            Duration::from_nanos_u128(u128::from(ticks) * 1_000_000_000 / self.ticks_per_second);
        let seconds = time.as_secs().saturating_add_signed(self.offset_seconds);
        Duration::new(seconds, time.subsec_nanos())
    }
}
