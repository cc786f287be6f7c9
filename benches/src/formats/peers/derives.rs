//! Other derives, on the formats that they can state with their own attributes.
//!
//! One declaration serves all three derives. It keeps counts and flags as plain fields, so they are
//! spared working those out, and it checks no magic or range that takes more than an attribute.

use bin_proto::{BigEndian, BitDecode, BitEncode, LittleEndian};
use binrw::{BinRead, BinWrite, helpers::until};
use deku::prelude::*;

use super::Peer;
use crate::Case;
use crate::codecs::peers as call;
use crate::corpus::Corpus;
use crate::formats::{
    FEW, LONG, MANY, case_name, headers, nesting, network, numbers, storage, texts,
};

macro_rules! peers {
    ($cases:ident, $name:ident, $messages:expr, $draw:path, $($peer:ident $($order:ident)?),+) => {
        let corpus = Corpus::interpreted($messages, $draw);
        $({
            let name = |way| case_name(stringify!($name), way, Peer::$peer);
            let (decode, encode) = peers!(@$peer $name $($order)?);
            $cases.extend(corpus.round_trips(name, decode, encode));
        })+
    };
    (@Deku $name:ident) => { (call::deku::decode::<$name>, $name::to_slice) };
    (@Binrw $name:ident) => { (call::binrw::decode::<$name>, call::binrw::encode::<$name>) };
    (@BinProto $name:ident $order:ident) => {
        (call::bin_proto::decode::<$name, $order>, call::bin_proto::encode::<$name, $order>)
    };
}

pub fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    peers!(cases, Ethernet, MANY, network::ethernet::draw, Deku, Binrw, BinProto BigEndian);
    peers!(cases, Segment, MANY, network::segment::draw, Deku, Binrw, BinProto BigEndian);
    peers!(cases, Chunk, MANY, headers::chunk::draw, Deku, Binrw);
    peers!(cases, Flags, MANY, headers::flags::draw, Deku, Binrw, BinProto LittleEndian);
    peers!(cases, Name, MANY, texts::name::draw, Deku, Binrw);
    peers!(cases, Big, LONG, numbers::words64::draw, Deku, Binrw, BinProto BigEndian);
    peers!(cases, Vector, FEW, storage::vector::draw, Deku, Binrw, BinProto LittleEndian);
    peers!(cases, Matrix, MANY, storage::matrix::draw, Deku, Binrw, BinProto LittleEndian);
    peers!(cases, Counts, MANY, nesting::counts::draw, Deku, Binrw, BinProto LittleEndian);
    peers!(cases, Tree, MANY, nesting::tree::draw, Deku, Binrw, BinProto LittleEndian);
    cases
}

#[derive(DekuRead, DekuWrite, BinRead, BinWrite, BitDecode, BitEncode, Debug)]
#[deku(endian = "big")]
#[brw(big)]
struct Ethernet {
    target: [u8; 6],
    source: [u8; 6],
    kind: u16,
}

#[derive(DekuRead, DekuWrite, BinRead, BinWrite, BitDecode, BitEncode, Debug)]
#[deku(endian = "big")]
#[brw(big)]
struct Segment {
    source: u16,
    target: u16,
    sequence: u32,
    acknowledged: u32,
    words_and_flags: u16,
    window: u16,
    sum: u16,
    urgent: u16,
}

#[derive(DekuRead, DekuWrite, BinRead, BinWrite, Debug)]
#[deku(magic = b"CHNK", endian = "little")]
#[brw(magic = b"CHNK")]
struct Chunk {
    kind: u8,
    len: u16,
    #[deku(count = "len", pad_bytes_after = "1u16.wrapping_sub(*len) % 4")]
    #[br(count = len)]
    #[brw(align_after = 4)]
    data: Vec<u8>,
}

#[derive(DekuRead, DekuWrite, BinRead, BinWrite, BitDecode, BitEncode, Debug)]
struct Flags {
    mask: u16,
    #[deku(cond = "mask & 1 != 0")]
    #[br(if(mask & 1 != 0))]
    #[bin_proto(tag = mask & 1 != 0)]
    a: Option<u32>,
    #[deku(cond = "mask & 2 != 0")]
    #[br(if(mask & 2 != 0))]
    #[bin_proto(tag = mask & 2 != 0)]
    b: Option<u32>,
    #[deku(cond = "mask & 4 != 0")]
    #[br(if(mask & 4 != 0))]
    #[bin_proto(tag = mask & 4 != 0)]
    c: Option<u32>,
    #[deku(cond = "mask & 8 != 0")]
    #[br(if(mask & 8 != 0))]
    #[bin_proto(tag = mask & 8 != 0)]
    d: Option<u32>,
    #[deku(cond = "mask & 16 != 0")]
    #[br(if(mask & 16 != 0))]
    #[bin_proto(tag = mask & 16 != 0)]
    e: Option<u32>,
    #[deku(cond = "mask & 32 != 0")]
    #[br(if(mask & 32 != 0))]
    #[bin_proto(tag = mask & 32 != 0)]
    f: Option<u32>,
    #[deku(cond = "mask & 64 != 0")]
    #[br(if(mask & 64 != 0))]
    #[bin_proto(tag = mask & 64 != 0)]
    g: Option<u32>,
    #[deku(cond = "mask & 128 != 0")]
    #[br(if(mask & 128 != 0))]
    #[bin_proto(tag = mask & 128 != 0)]
    h: Option<u32>,
    #[deku(cond = "mask & 256 != 0")]
    #[br(if(mask & 256 != 0))]
    #[bin_proto(tag = mask & 256 != 0)]
    i: Option<u32>,
    #[deku(cond = "mask & 512 != 0")]
    #[br(if(mask & 512 != 0))]
    #[bin_proto(tag = mask & 512 != 0)]
    j: Option<u32>,
    #[deku(cond = "mask & 1024 != 0")]
    #[br(if(mask & 1024 != 0))]
    #[bin_proto(tag = mask & 1024 != 0)]
    k: Option<u32>,
    #[deku(cond = "mask & 2048 != 0")]
    #[br(if(mask & 2048 != 0))]
    #[bin_proto(tag = mask & 2048 != 0)]
    l: Option<u32>,
}

#[derive(DekuRead, DekuWrite, BinRead, BinWrite, Debug)]
struct Name {
    #[deku(until = "|label: &Label| label.len == 0")]
    #[br(parse_with = until(|label: &Label| label.len == 0))]
    labels: Vec<Label>,
}

#[derive(DekuRead, DekuWrite, BinRead, BinWrite, Debug)]
struct Label {
    len: u8,
    #[deku(count = "len")]
    #[br(count = len)]
    data: Vec<u8>,
}

#[derive(DekuRead, DekuWrite, BinRead, BinWrite, BitDecode, BitEncode, Debug)]
#[deku(endian = "big")]
#[brw(big)]
struct Big {
    len: u16,
    #[deku(count = "len")]
    #[br(count = len)]
    #[bin_proto(tag = usize::from(len))]
    items: Vec<u64>,
}

#[derive(DekuRead, DekuWrite, BinRead, BinWrite, BitDecode, BitEncode, Debug)]
struct Vector {
    len: u16,
    #[deku(count = "len")]
    #[br(count = len)]
    #[bin_proto(tag = usize::from(len))]
    items: Vec<Spot>,
}

#[derive(DekuRead, DekuWrite, BinRead, BinWrite, BitDecode, BitEncode, Debug)]
struct Spot {
    id: u32,
    place: [f32; 3],
    flag: u8,
}

#[derive(DekuRead, DekuWrite, BinRead, BinWrite, BitDecode, BitEncode, Debug)]
struct Matrix {
    cells: [f32; 16],
    hash: [u8; 20],
    slots: [u16; 40],
}

#[derive(DekuRead, DekuWrite, BinRead, BinWrite, BitDecode, BitEncode, Debug)]
struct Counts {
    len: u16,
    #[deku(count = "len")]
    #[br(count = len)]
    #[bin_proto(tag = usize::from(len))]
    items: Vec<Row>,
}

#[derive(DekuRead, DekuWrite, BinRead, BinWrite, BitDecode, BitEncode, Debug)]
struct Row {
    id: u32,
    len: u16,
    #[deku(count = "len")]
    #[br(count = len)]
    #[bin_proto(tag = usize::from(len))]
    items: Vec<Cell>,
}

#[derive(DekuRead, DekuWrite, BinRead, BinWrite, BitDecode, BitEncode, Debug)]
struct Cell {
    id: u32,
    len: u16,
    #[deku(count = "len")]
    #[br(count = len)]
    #[bin_proto(tag = usize::from(len))]
    items: Vec<u8>,
}

#[derive(DekuRead, DekuWrite, BinRead, BinWrite, BitDecode, BitEncode, Debug)]
struct Tree {
    id: u32,
    len: u8,
    #[deku(count = "len")]
    #[br(count = len)]
    #[bin_proto(tag = usize::from(len))]
    items: Vec<Tree>,
}
