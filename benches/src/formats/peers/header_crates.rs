//! zerocopy and etherparse on the fixed network headers. They give the same values as Wire.

use etherparse::{EtherType, Ethernet2Header, TcpHeader, TcpHeaderSlice};
use zerocopy::network_endian::{U16, U32};
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use super::Peer;
use crate::Case;
use crate::corpus::Corpus;
use crate::formats::network::ethernet::{self, Ethernet};
use crate::formats::network::segment::{self, Segment};
use crate::formats::parts::{Result, ensure};
use crate::formats::{MANY, case_name};

pub fn cases() -> Vec<Case> {
    let name = |format, peer| move |way| case_name(format, way, peer);
    let (frames, segments) =
        (Corpus::interpreted(MANY, ethernet::draw), Corpus::interpreted(MANY, segment::draw));
    let cases = [
        frames.cases(name("Ethernet", Peer::Zerocopy), cast_frame, fill_frame),
        segments.cases(name("Segment", Peer::Zerocopy), cast_segment, fill_segment),
        frames.cases(name("Ethernet", Peer::Etherparse), parse_frame, write_frame),
        segments.cases(name("Segment", Peer::Etherparse), parse_segment, write_segment),
    ];
    cases.into_iter().flatten().collect()
}

#[derive(FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
struct RawFrame {
    target: [u8; 6],
    source: [u8; 6],
    kind: U16,
}

#[derive(FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
struct RawSegment {
    ports: [U16; 2],
    numbers: [U32; 2],
    others: [U16; 4],
}

#[inline]
fn cast_frame(bytes: &[u8], _: &mut ()) -> Result<Ethernet> {
    let raw = RawFrame::ref_from_bytes(bytes).map_err(drop)?;
    Ok(Ethernet { target: raw.target, source: raw.source, kind: raw.kind.get() })
}

#[inline]
fn fill_frame(it: &Ethernet, buffer: &mut [u8]) -> Result<usize> {
    let raw = RawFrame { target: it.target, source: it.source, kind: it.kind.into() };
    raw.write_to_prefix(buffer).map(|()| size_of::<RawFrame>()).map_err(drop)
}

#[inline]
fn cast_segment(bytes: &[u8], _: &mut ()) -> Result<Segment> {
    let raw = RawSegment::ref_from_bytes(bytes).map_err(drop)?;
    let ([source, target], [sequence, acknowledged]) =
        (raw.ports.map(U16::get), raw.numbers.map(U32::get));
    let [flags, window, sum, urgent] = raw.others.map(U16::get);
    ensure(flags >> 12 == 5)?;
    let (words, reserved, flags) = ((), (), flags & 511);
    Ok(Segment {
        source,
        target,
        sequence,
        acknowledged,
        words,
        reserved,
        flags,
        window,
        sum,
        urgent,
    })
}

#[inline]
fn fill_segment(it: &Segment, buffer: &mut [u8]) -> Result<usize> {
    ensure(it.flags < 512)?;
    let raw = RawSegment {
        ports: [it.source, it.target].map(U16::new),
        numbers: [it.sequence, it.acknowledged].map(U32::new),
        others: [5 << 12 | it.flags, it.window, it.sum, it.urgent].map(U16::new),
    };
    raw.write_to_prefix(buffer).map(|()| size_of::<RawSegment>()).map_err(drop)
}

#[inline]
fn parse_frame(bytes: &[u8], _: &mut ()) -> Result<Ethernet> {
    let (header, []) = Ethernet2Header::from_slice(bytes).map_err(drop)? else { return Err(()) };
    Ok(Ethernet { target: header.destination, source: header.source, kind: header.ether_type.0 })
}

#[inline]
fn write_frame(it: &Ethernet, buffer: &mut [u8]) -> Result<usize> {
    let header = Ethernet2Header {
        destination: it.target,
        source: it.source,
        ether_type: EtherType(it.kind),
    };
    header.write_to_slice(buffer).map(|_| Ethernet2Header::LEN).map_err(drop)
}

/// The nine flags are taken from the bytes, which is quicker than asking for each.
#[inline]
fn parse_segment(bytes: &[u8], _: &mut ()) -> Result<Segment> {
    let header = TcpHeaderSlice::from_slice(bytes).map_err(drop)?;
    ensure(header.data_offset() == 5 && bytes.len() == TcpHeader::MIN_LEN)?;
    Ok(Segment {
        source: header.source_port(),
        target: header.destination_port(),
        sequence: header.sequence_number(),
        acknowledged: header.acknowledgment_number(),
        words: (),
        reserved: (),
        flags: u16::from_be_bytes([bytes[12], bytes[13]]) & 511,
        window: header.window_size(),
        sum: header.checksum(),
        urgent: header.urgent_pointer(),
    })
}

#[inline]
fn write_segment(it: &Segment, mut buffer: &mut [u8]) -> Result<usize> {
    let [fin, syn, rst, psh, ack, urg, ece, cwr, ns] =
        std::array::from_fn(|bit| it.flags >> bit & 1 == 1);
    let (acknowledgment_number, checksum, urgent_pointer) = (it.acknowledged, it.sum, it.urgent);
    let header = TcpHeader {
        fin,
        syn,
        rst,
        psh,
        ack,
        urg,
        ece,
        cwr,
        ns,
        acknowledgment_number,
        checksum,
        urgent_pointer,
        ..TcpHeader::new(it.source, it.target, it.sequence, it.window)
    };
    header.write(&mut buffer).map(|()| TcpHeader::MIN_LEN).map_err(drop)
}
