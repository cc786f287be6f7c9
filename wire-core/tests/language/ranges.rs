//! Fields that are about other fields' bytes, and where `remaining` ends.

use wire_core::checksum::Internet;
use wire_core::{Arena, Derived, Wire};

use crate::harness::{both_ways, refused, unwritable};

#[derive(Wire, Debug, PartialEq)]
#[wire(msb_first)]
struct Datagram<'a> {
    #[wire(u4, magic = 4)]
    version: (),
    #[wire(u4)]
    words: Derived,
    #[wire(u8, range = 1..=255)]
    hops: u8,
    #[wire(u16, spans = ..)]
    total: Derived,
    #[wire(u16, checksum = Internet, over = ..=options)]
    sum: Derived,
    #[wire(size = words * 4 - 8)]
    options: &'a [u8],
    #[wire(size = remaining)]
    payload: &'a [u8],
}

#[test]
fn a_header_derives_its_length_its_total_and_its_checksum() {
    let datagram =
        || Datagram { hops: 64, options: &[1, 2, 3, 4], payload: b"hi", ..Datagram::empty() };
    // 0x4340 + 0x000c + 0x0102 + 0x0304 = 0x4752, whose complement is 0xb8ad.
    both_ways(datagram(), "43 40 00 0c b8 ad 01 02 03 04 68 69");
    let (bytes, arena) =
        (crate::harness::hex("43 40 00 0c b8 ad 01 02 03 04 68 69 ff"), Arena::new());
    assert_eq!(Datagram::decode_prefix(&bytes, &arena, None).unwrap(), (datagram(), &[0xff][..]));
    assert_eq!(
        Datagram::decode_prefix(&bytes[..10], &arena, None).unwrap_err().needed().unwrap().get(),
        2
    );
    assert_eq!(
        refused::<Datagram>("43 41 00 0c b8 ad 01 02 03 04 68 69"),
        "Datagram.sum at bit 32: the checksum is 0xb8ad, and the bytes that it covers give 0xb8ac"
    );
    assert_eq!(
        refused::<Datagram>("42 40 00 03 00 00"),
        "Datagram.total at bit 16: its size in bytes is 6, but what governs it says 3"
    );
}

#[test]
fn the_internet_checksum_is_that_of_rfc_1071_however_its_bytes_are_split() {
    use std::hash::Hasher;
    let bytes = [0x00, 0x01, 0xf2, 0x03, 0xf4, 0xf5, 0xf6, 0xf7];
    for cut in 0..bytes.len() {
        let mut hasher = Internet::default();
        hasher.write(&bytes[..cut]);
        hasher.write(&bytes[cut..]);
        assert_eq!(hasher.finish(), u64::from(!0xddf2u16));
    }
}

#[test]
fn fixed_fields_are_taken_off_the_end() {
    #[derive(Wire, Debug, PartialEq)]
    struct Trailed {
        #[wire(u16, count = remaining)]
        words: Vec<u16>,
        #[wire(u16, be, checksum = Internet, over = ..sum)]
        sum: Derived,
        #[wire(u8, magic = 3)]
        end: (),
    }
    both_ways(Trailed { words: vec![1, 2], ..Trailed::empty() }, "01 00 02 00 fc ff 03");
    assert_eq!(refused::<Trailed>("01 ff ff 03"), "Trailed.words at bit 0: 1 byte left over");
    assert_eq!(
        refused::<Trailed>("ff 03"),
        "Trailed.words at bit 0: read past the end: needs 24 bits, has 16"
    );
}

#[test]
fn spans_closes_a_struct_and_may_be_a_varint_that_counts_itself() {
    #[derive(Wire, Debug, PartialEq)]
    struct Ack {
        #[wire(var_u28, spans = id..)]
        len: Derived,
        #[wire(u8)]
        id: u8,
        #[wire(u8, when = remaining)]
        reason: Option<u8>,
    }
    #[derive(Wire, Debug, PartialEq)]
    struct Acks(#[wire(count = remaining)] Vec<Ack>);
    let ack = |reason| Ack { len: Derived, id: 7, reason };
    both_ways(Acks(vec![ack(None), ack(Some(1)), ack(None)]), "01 07 02 07 01 01 07");

    #[derive(Wire, Debug, PartialEq)]
    struct Whole {
        #[wire(var_u16, spans = ..)]
        len: Derived,
        #[wire(size = remaining)]
        data: Vec<u8>,
    }
    both_ways(Whole { len: Derived, data: vec![0; 126] }, &format!("7f{}", " 00".repeat(126)));
    both_ways(Whole { len: Derived, data: vec![0; 127] }, &format!("81 01{}", " 00".repeat(127)));
    assert_eq!(
        unwritable(Whole { len: Derived, data: vec![0; 1 << 16] }).split_once(':').unwrap().0,
        "Whole.len at bit 0"
    );
}

#[test]
fn align_counts_from_the_start_of_the_message() {
    #[derive(Wire, Debug, PartialEq)]
    struct Chunk(#[wire(size = u8)] Vec<u8>, #[wire(align = 4)] ());
    #[derive(Wire, Debug, PartialEq)]
    struct File {
        #[wire(u8)]
        len: Derived,
        #[wire(size = len)]
        chunks: Vec<Chunk>,
    }
    both_ways(
        File { len: Derived, chunks: vec![Chunk(vec![9], ()), Chunk(vec![], ())] },
        "07 01 09 00 00 00 00 00",
    );
    assert_eq!(
        refused::<File>("02 01 09"),
        "File.chunks[0].1 at bit 24: read past the end: needs 8 bits, has 0"
    );
}
