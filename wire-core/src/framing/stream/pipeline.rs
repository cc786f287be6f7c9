//! Takes one frame through every stage: cipher, delimit, layers, header, envelopes and rules, or back.

use alloc::{boxed::Box, sync::Arc, vec::Vec};
use core::{iter, mem::swap};

use super::format::AnyProtocol;
use super::header::Values;
use super::layer::{Layer, StreamCipher};
use super::link::{Extras, Link};
use super::receive::{InStream, OwnedPacket};
use super::session::{Session, Way};
use crate::framing::outgoing::{self, Buffer, Fill, Outgoing, is_oversized};
use crate::framing::{AnyMessage, Fault, Key, Role};
use crate::{Error, Result};

/// All that a connection keeps, apart from the bytes that wait to be read.
pub(super) struct Pipeline<P> {
    pub session: Session<P>,
    /// In the order of sending.
    pub layers: Vec<Box<dyn Layer>>,
    /// The cipher of sealed envelopes.
    pub seal: Option<Box<dyn StreamCipher>>,
    /// Why the next frame cannot be found.
    pub lost: Option<Error>,
    /// How many of the waiting bytes have been deciphered. They are never those of a later frame, which
    /// might belong to another cipher.
    pub deciphered: usize,
    scratch: Scratch,
    /// The bytes of the last packet, which are used again if that has been dropped.
    spare: Option<Arc<[u8]>>,
}

/// The content of a frame, on its way through the layers.
#[derive(Default)]
struct Scratch {
    content: Vec<u8>,
    next: Vec<u8>,
}

impl Scratch {
    /// Replaces the content with what a layer makes of it.
    fn pass(&mut self, layer: impl FnOnce(&[u8], &mut Vec<u8>) -> Result<()>) -> Result<()> {
        self.next.clear();
        layer(&self.content, &mut self.next).map(|()| swap(&mut self.content, &mut self.next))
    }

    /// Empties it, and gives back memory that only a large frame needed.
    #[inline]
    fn clear(&mut self) {
        for buffer in [&mut self.content, &mut self.next] {
            buffer.clear();
            if is_oversized(buffer.capacity(), 0) {
                *buffer = Vec::new();
            }
        }
    }
}

impl<P: AnyProtocol> Pipeline<P> {
    pub fn new(link: Link<P>) -> Self {
        Self {
            layers: link.format().layers().iter().map(|kind| (kind.new)()).collect(),
            session: Session::new(link),
            seal: None,
            lost: None,
            deciphered: 0,
            scratch: Scratch::default(),
            spare: None,
        }
    }

    /// Whether a link alone can read or write the frames of this way, rules apart.
    #[inline]
    pub fn is_bare(&self, way: &Way<P>) -> bool {
        self.layers.is_empty()
            && self.seal.is_none()
            && way.compression.is_none()
            && !way.is_enciphered
    }

    /// How much of a buffer is in use, or will be once the frame that these bytes begin is whole.
    pub fn room_for(&self, bytes: &[u8]) -> usize {
        let Way { link, is_enciphered, .. } = &self.session.incoming;
        let clear = if *is_enciphered { &bytes[..self.deciphered] } else { bytes };
        link.frame_len(clear).ok().flatten().unwrap_or(0).max(bytes.len())
    }

    /// The packet of the first frame of the waiting bytes, and that frame's length, once it is whole.
    #[inline]
    pub fn read(
        &mut self,
        key: &Key,
        waiting: &mut [u8],
    ) -> Result<Option<(OwnedPacket<P>, usize)>> {
        let Some(frame_len) = self.delimit(waiting)? else { return Ok(None) };
        let (frame, mut origin) =
            (&waiting[..frame_len], InStream::new(self.session.incoming.link));
        let (outer, content, error) = match self.unwrap(frame) {
            Ok(None) => (frame, None, None),
            Ok(Some(outer_len)) => (&frame[..outer_len], Some(&self.scratch.content), None),
            Err(error) => (&[][..], None, Some(error)),
        };
        let len = outer.len() + content.map_or(0, Vec::len);
        let spare = self.spare.take().filter(|it| Arc::strong_count(it) == 1 && it.len() >= len);
        let mut bytes = spare.unwrap_or_else(|| iter::repeat_n(0, len).collect());
        let frame = &mut Arc::make_mut(&mut bytes)[..len];
        frame[..outer.len()].copy_from_slice(outer);
        content.inspect(|content| frame[outer.len()..].copy_from_slice(content));
        self.scratch.clear();
        let (body, error) = match error.map_or_else(|| self.open(&mut origin, key, frame), Err) {
            Ok(body_len) => (len - body_len..len, None),
            Err(error) => (len..len, Some(error)),
        };
        self.spare = (!is_oversized(bytes.len(), 0)).then(|| Arc::clone(&bytes));
        Ok(Some((OwnedPacket { shared: key.clone(), origin, bytes, body, error }, frame_len)))
    }

    /// Deciphers as far as the end of the first frame, and gives its length if it is whole.
    #[inline]
    fn delimit(&mut self, bytes: &mut [u8]) -> Result<Option<usize>> {
        if let Some(error) = &self.lost {
            return Err(error.clone());
        }
        let Way { link, is_enciphered, .. } = self.session.incoming;
        let mut cipher = self.session.cipher_if(is_enciphered && !bytes.is_empty())?;
        let mut find = || loop {
            let Some(cipher) = &mut cipher else { return link.frame_len(bytes) };
            let start = self.deciphered.min(bytes.len());
            let len = link.frame_len(&bytes[..start])?;
            self.deciphered = len.unwrap_or(start + 1).min(bytes.len());
            if self.deciphered <= start {
                return Ok(len);
            }
            cipher.decipher(&mut bytes[start..self.deciphered])?;
        };
        let len = find().inspect_err(|error| self.lost = Some(error.clone()))?;
        Ok(len.filter(|&len| len <= bytes.len()).inspect(|_| self.deciphered = 0))
    }

    /// If there are layers, leaves a frame's content in the scratch, and gives the length of its outer fields.
    #[inline]
    fn unwrap(&mut self, frame: &[u8]) -> Result<Option<usize>> {
        let Way { link, compression, .. } = &mut self.session.incoming;
        let mut layers = self.layers.iter_mut().rev().chain(compression);
        let Some(first) = layers.next() else { return Ok(None) };
        let limit = link.limits.frame_bytes;
        let (_, outer_len) = link.format().header().stated_len(frame)?.unwrap_or_default();
        first.unwrap(&frame[outer_len..], limit, &mut self.scratch.content)?;
        loop {
            match (self.scratch.content.len(), layers.next()) {
                (size, _) if size > limit => {
                    Err(Fault::ContentTooLarge { size: size as u64, limit })?
                }
                (_, Some(layer)) => self.scratch.pass(|it, out| layer.unwrap(it, limit, out))?,
                (_, None) => return Ok(Some(outer_len)),
            }
        }
    }

    /// Reads a frame's header, opens its envelopes and follows its rules. It gives the length of the body.
    #[inline]
    fn open(&mut self, origin: &mut InStream<P>, key: &Key, frame: &mut [u8]) -> Result<usize> {
        let (end, mut len) = (frame.len(), origin.open(frame)?.len());
        while let Some(seal) = &mut self.seal
            && let Some(sealed) = origin.sealed(&frame[end - len..])?
        {
            let sealed = end - sealed.len()..;
            seal.decipher(&mut frame[sealed.clone()])?;
            len = origin.unseal(&frame[sealed])?.len();
        }
        self.session
            .follow(&origin.link, origin.opened.opcode, key, &frame[end - len..])
            .map(|()| len)
    }

    /// Appends a message's frame, and follows its rules. On an error, `out` is as it was.
    #[inline]
    pub fn write(
        &mut self,
        extras: Extras<'_>,
        key: &Key,
        message: &(impl AnyMessage + ?Sized),
        out: &mut impl Buffer,
    ) -> Result<usize> {
        let link = &self.session.outgoing.link;
        let opcode = link.opcode_of(message.__identity())?;
        let body = outgoing::message(message, key.cipher());
        if self.is_bare(&self.session.outgoing) && !link.format().may_have_rule(opcode) {
            return link.write_frame(extras, opcode, &body, out, None);
        }
        let start = out.len();
        let written = self.write_through_stages(extras, key, opcode, &body.erased(), out);
        self.scratch.clear();
        written.inspect_err(|_| out.resize(start)).map(|()| out.len() - start)
    }

    // It does not know the message's type, or every type that is sent would have a copy.
    fn write_through_stages(
        &mut self,
        Extras { envelopes, seal, header }: Extras<'_>,
        key: &Key,
        opcode: u16,
        body: &Outgoing<&dyn Fill>,
        out: &mut impl Buffer,
    ) -> Result<()> {
        let Way { link, is_enciphered, .. } = self.session.outgoing;
        self.session.cipher_if(is_enciphered)?;
        let changes = match link.format().may_have_rule(opcode) {
            true => link
                .changes(opcode, Role::receiving(link.role().outgoing()), key, &|| body.to_vec())?,
            false => Vec::new(),
        };

        let mut own_seal = self.seal.as_mut().map(|it| |bytes: &mut [u8]| it.encipher(bytes));
        let seal = seal.map(|it| it as _).or(own_seal.as_mut().map(|it| it as _));
        let (extras, start) = (Extras { envelopes, seal, header }, out.len());
        let mut layers =
            self.session.outgoing.compression.iter_mut().chain(&mut self.layers).peekable();
        if layers.peek().is_none() {
            link.write_frame(extras, opcode, body, out, None)?;
        } else {
            let (scratch, format, mut values) =
                (&mut self.scratch, link.format(), Values::default());
            link.write_frame(extras, opcode, body, &mut scratch.content, Some(&mut values))?;
            let outer_len = layers
                .try_for_each(|layer| scratch.pass(|content, out| layer.wrap(content, out)))
                .and_then(|()| {
                    format.fit_size(&mut values, scratch.content.len(), link.limits.frame_bytes)
                });
            // It has been measured, so it fits.
            let write = |room: &mut [u8]| {
                _ = format.header().write(0..format.header().outer, &values, room)
            };
            outgoing::bytes(&scratch.content).append(
                out,
                outer_len.map_err(|it| body.blame(it))?,
                write,
            )?;
        }
        if let Some(cipher) = self.session.cipher_if(is_enciphered)? {
            cipher.encipher(&mut out[start..])?;
        }
        self.session.apply_all(changes);
        Ok(())
    }
}
