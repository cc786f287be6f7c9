//! Reads the packets of a pcap or pcapng file, one at a time.

use std::{
    io::{self, BufRead, BufReader, ErrorKind, Read},
    time::Duration,
};

use flate2::bufread::MultiGzDecoder;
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
pub(super) enum FileFault {
    #[error("it is not a pcap or pcapng file")]
    NotCapture,
    #[error("it is cut short after packet {0}")]
    CutShort(u64),
    #[error("it is damaged after packet {0}: {1}")]
    Damaged(u64, String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// One packet, from its link layer's header on.
pub(super) struct Record<'a> {
    pub stamp: Stamp,
    pub link: Linktype,
    pub bytes: &'a [u8],
}

/// Gives `each` every packet of a capture as soon as it has come, for as long as that answers `true`.
pub(super) fn read(
    input: impl Read,
    mut each: impl FnMut(Record<'_>) -> bool,
) -> Result<(), FileFault> {
    let mut input = BufReader::with_capacity(READ_BYTES, input);
    // A pipe may give one byte at first, and no capture begins with this one.
    let mut input: Box<dyn BufRead> = match input.fill_buf()?.starts_with(&GZIP_MAGIC[..1]) {
        true => Box::new(BufReader::with_capacity(READ_BYTES, MultiGzDecoder::new(input))),
        false => Box::new(input),
    };
    let (mut parser, mut buffer) = (Parser::default(), Vec::new());
    loop {
        let packets = parser.last.packet;
        let more = match input.fill_buf() {
            Ok(more) => more,
            Err(error) => match error.kind() {
                ErrorKind::Interrupted => continue,
                ErrorKind::UnexpectedEof => Err(FileFault::CutShort(packets))?,
                ErrorKind::InvalidInput => Err(parser.damage(&error.to_string()))?,
                _ => Err(error)?,
            },
        };
        let taken = more.len().min(MAX_RECORD_BYTES - buffer.len());
        match (taken, buffer.len()) {
            (1.., _) => buffer.extend_from_slice(&more[..taken]),
            (_, ..4) if parser.format.is_none() => return Err(FileFault::NotCapture),
            (_, 0) => return Ok(()),
            _ if more.is_empty() => return Err(FileFault::CutShort(packets)),
            _ => return Err(parser.damage("a record is longer than the limit of 16 MiB")),
        }
        input.consume(taken);
        let mut rest = &buffer[..];
        loop {
            match parser.parse(rest).map(|(after, record)| (after, record.is_none_or(&mut each))) {
                Ok((after, true)) => rest = after,
                Ok((_, false)) => return Ok(()),
                Err(Stop::Incomplete) => break,
                Err(Stop::Bad(why)) => return Err(parser.damage(why)),
            }
        }
        buffer.drain(..buffer.len() - rest.len());
    }
}

/// What the headers so far say of the records after them.
#[derive(Default)]
struct Parser {
    format: Option<FileFormat>,
    /// Those of the current pcapng section.
    interfaces: Vec<Interface>,
    /// The time of the first packet.
    began: Option<Duration>,
    last: Stamp,
}

enum FileFormat {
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
    fn damage(&self, why: &str) -> FileFault {
        let damaged = FileFault::Damaged(self.last.packet, why.into());
        if self.format.is_some() { damaged } else { FileFault::NotCapture }
    }

    fn parse<'a>(&mut self, bytes: &'a [u8]) -> Parsed<'a> {
        match &self.format {
            None if bytes.starts_with(PCAPNG_MAGIC) => self.block(bytes, false),
            None => {
                let (rest, header) = pcap_parser::parse_pcap_header(bytes)?;
                self.format = Some(FileFormat::Pcap(header));
                Ok((rest, None))
            }
            Some(FileFormat::Pcapng { is_big_endian }) => self.block(bytes, *is_big_endian),
            Some(FileFormat::Pcap(header)) => {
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
                self.format = Some(FileFormat::Pcapng { is_big_endian: section.big_endian() });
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
        let elapsed = time.saturating_sub(*self.began.get_or_insert(time));
        self.last = Stamp { packet: self.last.packet + 1, time, elapsed };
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
