//! Both protocols in safe Rust, tuned for their four messages. Its errors name no place.

use std::io::{self, ErrorKind::InvalidData};

use tokio_util::bytes::{Buf, BufMut, BytesMut};
use tokio_util::codec::{Decoder, Encoder};

use super::Action;

const MAX_FRAME: usize = 1 << 20;

/// Reads the body of the message at this position in [`Action`].
#[inline(always)]
pub fn read_body(kind: usize, body: &[u8]) -> Option<Action<'_>> {
    Some(match (kind, body) {
        (0, _) if let (&[unit, x, y, z], []) = body.as_chunks() => {
            Action::Step { unit: u32::from_le_bytes(unit), to: [x, y, z].map(f32::from_le_bytes) }
        }
        (1, &[a, b, c, d, e, f]) => Action::Cast {
            spell: u16::from_le_bytes([a, b]),
            target: u32::from_le_bytes([c, d, e, f]),
        },
        (2, [len, text @ ..]) if usize::from(*len) == text.len() => {
            Action::Chat(str::from_utf8(text).ok()?)
        }
        (3, _) => Action::Ping(u64::from_le_bytes(body.try_into().ok()?)),
        _ => return None,
    })
}

/// Appends a message, after the header that `write_header` makes of its position and its size.
#[inline(always)]
fn write<B: BufMut>(
    action: &Action<'_>,
    out: &mut B,
    write_header: impl Fn(&mut B, usize, usize),
) -> Option<()> {
    match *action {
        Action::Step { unit, to: [x, y, z] } => {
            write_header(out, 0, 16);
            out.put_slice(
                [unit, x.to_bits(), y.to_bits(), z.to_bits()].map(u32::to_le_bytes).as_flattened(),
            );
        }
        Action::Cast { spell, target } => {
            write_header(out, 1, 6);
            out.put_slice(&(u64::from(target) << 16 | u64::from(spell)).to_le_bytes()[..6]);
        }
        Action::Chat(text) => {
            let len = u8::try_from(text.len()).ok()?;
            write_header(out, 2, 1 + text.len());
            out.put_slice(&[len]);
            out.put_slice(text.as_bytes());
        }
        Action::Ping(time) => {
            write_header(out, 3, 8);
            out.put_slice(&time.to_le_bytes());
        }
    }
    Some(())
}

/// The protocol with opcodes. Like Wire's codec, it gives frames that own their bytes.
pub struct Codec;

impl Decoder for Codec {
    type Item = (u16, BytesMut);
    type Error = io::Error;

    #[inline]
    fn decode(&mut self, bytes: &mut BytesMut) -> io::Result<Option<Self::Item>> {
        let Some(&[size @ .., low, high]) = bytes.first_chunk::<6>() else { return Ok(None) };
        match (u32::from_le_bytes(size) as usize).checked_sub(2).filter(|&len| len <= MAX_FRAME) {
            None => Err(InvalidData.into()),
            Some(len) if bytes.len() < 6 + len => Ok(None),
            Some(len) => {
                bytes.advance(6);
                Ok(Some((u16::from_le_bytes([low, high]), bytes.split_to(len))))
            }
        }
    }
}

impl Encoder<&Action<'_>> for Codec {
    type Error = io::Error;

    #[inline]
    fn encode(&mut self, action: &Action<'_>, out: &mut BytesMut) -> io::Result<()> {
        let write_header = |out: &mut BytesMut, opcode: usize, len: usize| {
            out.put_slice(&((opcode as u64) << 32 | (len as u64 + 2)).to_le_bytes()[..6]);
        };
        write(action, out, write_header).ok_or_else(|| InvalidData.into())
    }
}

/// One end of the protocol with states. It reads frames in place.
#[derive(Default)]
pub struct Connection {
    waiting: Vec<u8>,
    /// `None` until the greeting.
    version: Option<usize>,
}

impl Connection {
    /// A client that has sent its greeting.
    pub fn greeted(version: u8) -> Self {
        Self { waiting: Vec::new(), version: Some(version.into()) }
    }

    /// Takes a chunk, and passes on each message that is now whole.
    #[inline]
    pub fn receive(&mut self, chunk: &[u8], mut handle: impl FnMut(Action<'_>)) -> Option<()> {
        self.waiting.extend_from_slice(chunk);
        let mut rest = &self.waiting[..];
        while let Some((size, after)) = read_varint(rest, 3)? {
            let Some((frame, after)) = after.split_at_checked((size <= MAX_FRAME).then_some(size)?)
            else {
                break;
            };
            match (self.version, read_varint(frame, 2)??) {
                (None, (0, &[version @ 1..=3])) => self.version = Some(version.into()),
                (Some(version), (command @ ..4, body)) => {
                    handle(read_body((command + version + 2) % 4, body)?);
                }
                _ => return None,
            }
            rest = after;
        }
        self.waiting.drain(..self.waiting.len() - rest.len());
        Some(())
    }

    #[inline]
    pub fn send(&self, action: &Action<'_>, out: &mut Vec<u8>) -> Option<()> {
        let version = self.version?;
        write(action, out, |out, kind, len| match ((kind + 6 - version) as u8 % 4, len + 1) {
            (command, size @ ..0x80) => out.extend([size as u8, command]),
            (command, size) => out.extend([size as u8 | 0x80, (size >> 7) as u8, command]),
        })
    }
}

/// `None` if it is too long, and `Some(None)` if the bytes end first.
#[inline(always)]
fn read_varint(bytes: &[u8], most_bytes: usize) -> Option<Option<(usize, &[u8])>> {
    let mut value = 0;
    for at in 0..most_bytes {
        let Some(&byte) = bytes.get(at) else { return Some(None) };
        value |= usize::from(byte & 0x7f) << (7 * at);
        if byte < 0x80 {
            return Some(Some((value, &bytes[at + 1..])));
        }
    }
    None
}
