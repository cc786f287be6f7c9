//! Frames whose header is a declared struct.

use wire_core::framing::Role;
use wire_core::framing::stream::{Format, Link};
use wire_core::{Arena, Wire};

use crate::streamed::Note;
use crate::{bytes, refusal};

#[derive(Wire)]
struct SizeFirst {
    #[wire(var_u21)]
    size: u32,
    #[wire(var_i32)]
    id: i32,
}

#[derive(Wire)]
struct OpcodeFirst {
    #[wire(var_u14)]
    id: u16,
    #[wire(var_u32)]
    size: u32,
}

#[derive(Wire, Debug, PartialEq)]
#[wire(msb_first)]
struct Nibbles {
    #[wire(u4)]
    id: u8,
    #[wire(u12)]
    size: u16,
    #[wire(u3)]
    flags: u8,
    #[wire(u5)]
    turn: u8,
}

#[derive(Wire)]
struct Marked {
    #[wire(magic = b"WF")]
    magic: (),
    #[wire(u12)]
    size: u16,
    #[wire(u4, magic = 9)]
    edition: (),
    #[wire(u32, be)]
    id: u32,
}

const SIZE_FIRST: Format = Format::declared(SizeFirst::LAYOUT, "size", "id");
const OPCODE_FIRST: Format = Format::declared(OpcodeFirst::LAYOUT, "size", "id");
const NIBBLES: Format = Format::declared(Nibbles::LAYOUT, "size", "id");
const MARKED: Format = Format::declared(Marked::LAYOUT, "size", "id");

/// The body of each packet, or its error, when the stream comes a byte at a time.
fn read(format: &'static Format, stream: &[u8]) -> Vec<String> {
    let (mut framer, mut lines) = (Link::of(format, Role::Server).framer(), Vec::new());
    for byte in stream {
        framer.push(&[*byte]);
        match framer.next_packet() {
            Ok(packet) => {
                lines.extend(packet.map(|packet| match packet.decode::<Note>(&Arena::new()) {
                    Ok(note) => hex::encode(note.unwrap().bytes),
                    Err(error) => error.to_string(),
                }))
            }
            Err(error) => return [lines, vec![format!("lost: {error}")]].concat(),
        }
    }
    lines
}

#[test]
fn a_size_can_be_anywhere_in_any_code_and_count_any_part() {
    const FORMATS: [(Format, usize, &str); 12] = [
        (SIZE_FIRST, 2, "03 07"),
        (SIZE_FIRST, 299, "ac02 07"),
        (SIZE_FIRST.size_counts_body_alone(), 2, "02 07"),
        (SIZE_FIRST.size_counts_itself(), 125, "7f 07"),
        (SIZE_FIRST.size_counts_itself(), 126, "8101 07"),
        (OPCODE_FIRST, 0, "07 00"),
        (OPCODE_FIRST, 128, "07 8001"),
        (NIBBLES, 0x122, "7123 00"),
        (NIBBLES.size_leaves_out(-2), 0, "7003 00"),
        (MARKED, 0x11f, "5746 2391 00000007"),
        (MARKED.size_counts_itself().size_leaves_out(2), 1, "5746 0790 00000007"),
        (OPCODE_FIRST.size_counts_itself().size_leaves_out(2), 0, "07 00"),
    ];
    for (format, len, header) in &FORMATS {
        let (body, mut frame) = (vec![0xab; *len], Vec::new());
        Link::of(format, Role::Client).write(&Note { bytes: &body }, &mut frame).unwrap();
        assert_eq!(frame, [bytes(header), body.clone()].concat(), "{header}");
        assert_eq!(read(format, &frame.repeat(2)), [hex::encode(&body), hex::encode(&body)]);
        let packet = Link::of(format, Role::Server).packets(&frame).next().unwrap().unwrap();
        assert_eq!((packet.opcode(), packet.body()), (7, &body[..]));
    }
}

#[test]
fn a_headers_other_fields_are_written_and_read() {
    let (header, mut frame) = (Nibbles { id: 0, size: 0, flags: 5, turn: 3 }, Vec::new());
    let client = Link::of(&NIBBLES, Role::Client);
    client.write_with(&header, &Note { bytes: &[9] }, &mut frame).unwrap();
    client.framer().write_with(&header, &Note { bytes: &[9] }, &mut frame).unwrap();
    assert_eq!(frame, bytes("7002 a3 09").repeat(2));
    let packet = Link::of(&NIBBLES, Role::Server).packets(&frame).next().unwrap().unwrap();
    assert_eq!(packet.header(&Arena::new()), Ok(Nibbles { id: 7, size: 2, ..header }));
    assert_eq!(packet.content(), [0xa3, 9]);

    let other = client.write_with(&SizeFirst { size: 0, id: 0 }, &Note { bytes: &[] }, &mut frame);
    assert_eq!(refusal(other), "`SizeFirst` is not the header of this link's frames");
}

#[test]
fn a_bad_outer_field_is_refused_as_soon_as_it_shows() {
    for (format, stream, error) in [
        (&SIZE_FIRST, "808080", "a frame's `size` is not a number from 0 to 2097151"),
        (&SIZE_FIRST, "ffff7f", "a frame of 2097154 bytes is over the limit of 1048576"),
        (&OPCODE_FIRST, "07 ffffffff1f", "a frame's `size` is not a number from 0 to 4294967295"),
        (&MARKED, "5747", "a frame's `magic` is 22343, which is not the expected 22342"),
        (&MARKED, "5746 0480", "a frame's `edition` is 8, which is not the expected 9"),
    ] {
        assert_eq!(read(format, &bytes(stream)), [format!("lost: {error}")]);
    }
}

#[test]
fn a_bad_inner_field_is_its_frames_alone() {
    for (frame, error) in [
        ("00", "a frame's content ends inside its header"),
        ("02 8080", "a frame's content ends inside its header"),
        ("06 808080808000", "a frame's `id` is not a number from 0 to 2147483647"),
        ("05 ffffffff0f", "a frame's `id` is 4294967295, which is outside 0..=2147483647"),
        ("03 878004", "a frame's `id` is 65543, which is outside 0..=65535"),
    ] {
        assert_eq!(read(&SIZE_FIRST, &bytes(&format!("{frame} 828000 07 aa"))), [error, "aa"]);
    }
}

#[test]
fn a_frame_that_its_size_cannot_state_is_not_written() {
    let mut out = vec![1];
    let written = Link::of(&NIBBLES, Role::Client).write(&Note { bytes: &[0; 4095] }, &mut out);
    assert_eq!(refusal(written), "Note: a frame of 4098 bytes is over the limit of 4097");
    assert_eq!(out, [1]);
}

#[test]
fn a_size_can_be_in_a_code_of_ones_own() {
    /// One byte, or 255 and then two.
    struct Escaped;

    impl wire_core::NumberCode for Escaped {
        const NAME: &str = "escaped";
        const BITS: u32 = 16;

        fn read(next: &mut dyn FnMut() -> Option<u8>) -> Option<i128> {
            let first = next()?;
            Some(if first < 255 {
                first.into()
            } else {
                u16::from_le_bytes([next()?, next()?]).into()
            })
        }

        fn write(number: i128, out: &mut [u8; 16]) -> Option<usize> {
            let [low, high] = u16::try_from(number).ok()?.to_le_bytes();
            out[..3].copy_from_slice(&if number < 255 { [low, 0, 0] } else { [255, low, high] });
            Some(if number < 255 { 1 } else { 3 })
        }
    }

    #[derive(Wire)]
    struct Header {
        #[wire(code = Escaped)]
        size: u16,
        #[wire(u8)]
        id: u8,
        #[wire(bytes)]
        session: [u8; 9],
    }

    const FORMAT: Format = Format::declared(Header::LAYOUT, "size", "id").size_counts_body_alone();
    let (header, mut frame) = (Header { session: *b"123456789", ..Header::empty() }, Vec::new());
    let note = Note { bytes: &[0xab; 256] };
    Link::of(&FORMAT, Role::Client).write_with(&header, &note, &mut frame).unwrap();
    assert_eq!(frame[..14], *b"\xff\x00\x01\x07123456789\xab");
    assert_eq!(read(&FORMAT, &frame), ["ab".repeat(256)]);
}

#[test]
fn a_size_in_a_code_that_takes_no_bytes_or_too_many_is_refused() {
    struct Broken;

    impl wire_core::NumberCode for Broken {
        const NAME: &str = "broken";
        const BITS: u32 = 8;

        fn read(_: &mut dyn FnMut() -> Option<u8>) -> Option<i128> {
            Some(0)
        }

        fn write(number: i128, _: &mut [u8; 16]) -> Option<usize> {
            Some(if number == 1 { 0 } else { 17 })
        }
    }

    #[derive(Wire)]
    struct Header {
        #[wire(code = Broken)]
        size: u8,
        #[wire(u8)]
        id: u8,
    }

    const FORMAT: Format = Format::declared(Header::LAYOUT, "size", "id");
    assert_eq!(read(&FORMAT, &[7]), ["lost: a frame's `size` is not a number from 0 to 255"]);
    for bytes in [&[][..], &[1]] {
        let written = Link::of(&FORMAT, Role::Client).write(&Note { bytes }, &mut Vec::new());
        assert!(refusal(written).starts_with("Note: a frame's `size` is "));
    }
}

#[cfg(feature = "tokio")]
#[test]
fn the_codec_writes_a_header_and_reads_what_was_pushed_first() {
    use tokio_util::codec::{Decoder, Encoder};
    use wire_core::framing::stream::Headed;

    let (header, mut wire) =
        (Nibbles { flags: 5, turn: 3, ..Nibbles::empty() }, Default::default());
    let mut codec = Link::of(&NIBBLES, Role::Server).codec();
    codec.encode(Headed(header, &Note { bytes: &[9] }), &mut wire).unwrap();
    assert_eq!(wire, bytes("7002 a3 09"));
    codec.push(&wire.split_to(1));
    assert_eq!(codec.decode_eof(&mut wire).unwrap().unwrap().packet().body(), [9]);
    assert!(codec.decode_eof(&mut wire).unwrap().is_none());
}

#[test]
fn a_lost_framer_keeps_no_bytes_until_it_discards_them() {
    let mut framer = Link::of(&SIZE_FIRST, Role::Server).framer();
    framer.push(&[0x80; 3]);
    let error = refusal(framer.next_packet());
    framer.push(&[1, 7]);
    assert_eq!((refusal(framer.next_packet()), framer.pending()), (error, 3));
    framer.discard();
    framer.push(&[1, 7]);
    assert_eq!(framer.next_packet().unwrap().unwrap().packet().opcode(), 7);
}
