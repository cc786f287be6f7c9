//! Takes one frame through every stage: cipher, delimit, layers, header, envelopes and rules, or back.

use alloc::{boxed::Box, sync::Arc, vec::Vec};
use core::{iter, mem::swap};

use super::format::AnyProtocol;
use super::header::Values;
use super::layer::{Layer, StreamCipher};
use super::link::{Extras, Keyless, Link};
use super::packet::{InStream, OwnedPacket};
use super::session::Session;
use crate::framing::outgoing::{self, Buffer, is_oversized};
use crate::framing::{AnyMessage, Fault, Key, Role};
use crate::{Error, Result, Wire};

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
    pub fn new(link: Link<P, Key>) -> Self {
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

    /// Whether its link alone can read its frames.
    #[inline]
    pub fn is_stateless(&self) -> bool {
        let Session { link, incoming, .. } = &self.session;
        link.format().rules().is_empty()
            && self.layers.is_empty()
            && self.seal.is_none()
            && incoming.compression.is_none()
            && !incoming.is_enciphered
    }

    /// How much of a buffer is in use, or will be once the frame that these bytes begin is whole.
    pub fn room_for(&self, bytes: &[u8]) -> usize {
        let Session { link, incoming, .. } = &self.session;
        let clear = if incoming.is_enciphered { &bytes[..self.deciphered] } else { bytes };
        link.frame_len(clear).ok().flatten().unwrap_or(0).max(bytes.len())
    }

    /// The packet of the first frame of the waiting bytes, and that frame's length, once it is whole.
    pub fn read(&mut self, bytes: &mut [u8]) -> Result<Option<(OwnedPacket<P>, usize)>> {
        let Some(len) = self.delimit(bytes)? else { return Ok(None) };
        let link = self.session.link_for(&self.session.incoming);
        let mut origin = InStream::new(link, 0);
        let (mut bytes, end, unwrapped) = self.unwrap(&bytes[..len]);
        self.scratch.clear();
        let frame = &mut Arc::make_mut(&mut bytes)[..end];
        let mut start = end;
        let error = unwrapped.and_then(|()| self.open(&mut origin, frame, &mut start)).err();
        self.spare = (!is_oversized(bytes.len(), 0)).then(|| Arc::clone(&bytes));
        let shared = self.session.link.key.clone();
        Ok(Some((OwnedPacket { shared, origin, bytes, body: start..end, error }, len)))
    }

    /// Deciphers as far as the end of the first frame, and gives its length if it is whole.
    fn delimit(&mut self, bytes: &mut [u8]) -> Result<Option<usize>> {
        if let Some(error) = &self.lost {
            return Err(error.clone());
        }
        let link = self.session.link.with(Keyless);
        let is_enciphered = self.session.incoming.is_enciphered && !bytes.is_empty();
        let mut cipher = self.session.cipher_if(is_enciphered)?;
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

    /// Copies a frame with its layers taken off, and gives its length. After an error that is 0.
    fn unwrap(&mut self, frame: &[u8]) -> (Arc<[u8]>, usize, Result<()>) {
        let (outer, content, result) = match self.unwrap_content(frame) {
            Ok(None) => (frame, &[][..], Ok(())),
            Ok(Some(outer_len)) => (&frame[..outer_len], &self.scratch.content[..], Ok(())),
            Err(error) => (&[][..], &[][..], Err(error)),
        };
        let len = outer.len() + content.len();
        let spare = self.spare.take().filter(|it| Arc::strong_count(it) == 1 && it.len() >= len);
        let mut bytes = spare.unwrap_or_else(|| iter::repeat_n(0, len).collect());
        let (outer_room, content_room) = Arc::make_mut(&mut bytes)[..len].split_at_mut(outer.len());
        outer_room.copy_from_slice(outer);
        content_room.copy_from_slice(content);
        (bytes, len, result)
    }

    /// If there are layers, leaves a frame's content in the scratch, and gives the length of its outer fields.
    fn unwrap_content(&mut self, frame: &[u8]) -> Result<Option<usize>> {
        let Session { link, incoming, .. } = &mut self.session;
        let mut layers = self.layers.iter_mut().rev().chain(&mut incoming.compression);
        let Some(first) = layers.next() else { return Ok(None) };
        let limit = link.limits.frame_bytes;
        let outer_len = link.format().header().read_outer(frame, &mut Values::default())?;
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

    /// Reads a frame's header, opens its envelopes and follows its rules. `start` is where its body starts.
    fn open(
        &mut self,
        origin: &mut InStream<P>,
        frame: &mut [u8],
        start: &mut usize,
    ) -> Result<()> {
        let (end, (opcode, body)) = (frame.len(), origin.link.format().split(frame)?);
        (origin.opened.opcode, *start) = (opcode, end - body.len());
        *start = end - origin.unbundle(body)?.len();
        while let Some(seal) = &mut self.seal
            && let Some(sealed) = origin.sealed(&frame[*start..])?
        {
            let at = end - sealed.len();
            seal.decipher(&mut frame[at..])?;
            *start = end - origin.unseal(&frame[at..])?.len();
        }
        let InStream { link, opened, .. } = origin;
        let changes =
            self.session.changes(link, opened.opcode, link.role, || Ok(&frame[*start..]))?;
        self.session.apply_all(changes);
        Ok(())
    }

    pub fn write_with<'h>(
        &mut self,
        header: &impl Wire<'h>,
        message: &(impl AnyMessage + ?Sized),
        out: &mut impl Buffer,
    ) -> Result<usize> {
        let header = Some(&self.session.link.values_of(header)?);
        self.write(Extras { header, ..Extras::NONE }, message, out)
    }

    /// Appends a message's frame, and follows its rules. On an error, `out` is as it was.
    #[inline]
    pub fn write(
        &mut self,
        extras: Extras<'_, impl FnMut(&mut [u8])>,
        message: &(impl AnyMessage + ?Sized),
        out: &mut impl Buffer,
    ) -> Result<usize> {
        let session = &mut self.session;
        session.link.state = session.outgoing.state;
        session.cipher_if(session.outgoing.is_enciphered)?;
        let link = session.link.with(Keyless);
        let reader = Role::receiving(link.role.outgoing());
        let changes =
            session.changes(&link, link.opcode_of(message.__identity())?, reader, || {
                let mut body = Vec::new();
                outgoing::message(message, session.link.key.cipher()).append(
                    &mut body,
                    0,
                    |_| {},
                )?;
                Ok(body)
            })?;
        let start = out.len();
        let written = self.wrap(extras, message, out).and_then(|()| {
            let cipher = self.session.cipher_if(self.session.outgoing.is_enciphered)?;
            cipher.map_or(Ok(()), |cipher| cipher.encipher(&mut out[start..]))
        });
        self.scratch.clear();
        written.inspect_err(|_| out.resize(start))?;
        self.session.apply_all(changes);
        Ok(out.len() - start)
    }

    /// Appends a frame with its layers on.
    #[inline]
    fn wrap(
        &mut self,
        Extras { envelopes, seal: mut given_seal, header }: Extras<'_, impl FnMut(&mut [u8])>,
        message: &(impl AnyMessage + ?Sized),
        out: &mut impl Buffer,
    ) -> Result<()> {
        let (can_seal, mut sealed) = (given_seal.is_some() || self.seal.is_some(), Ok(()));
        let seal = can_seal.then_some(|bytes: &mut [u8]| match (&mut given_seal, &mut self.seal) {
            (Some(seal), _) => seal(bytes),
            (None, Some(seal)) if sealed.is_ok() => sealed = seal.encipher(bytes),
            (None, _) => {}
        });
        let (extras, Session { link, outgoing, .. }) =
            (Extras { envelopes, seal, header }, &mut self.session);
        if self.layers.is_empty() && outgoing.compression.is_none() {
            return link.write_frame(extras, message, out, false).and(sealed);
        }
        link.write_frame(extras, message, &mut self.scratch.content, true).and(sealed)?;
        self.wrap_content(out).map_err(|error| message.__identity().blame(error))
    }

    /// Appends the frame that is in the scratch, with its layers on.
    fn wrap_content(&mut self, out: &mut impl Buffer) -> Result<()> {
        let Session { link, outgoing, .. } = &mut self.session;
        let (header, mut values) = (link.format().header(), Values::default());
        let mut skip = header.read_outer(&self.scratch.content, &mut values)?;
        for layer in outgoing.compression.iter_mut().chain(&mut self.layers) {
            self.scratch.pass(|content, out| layer.wrap(&content[skip..], out))?;
            skip = 0;
        }
        let outer_len = link.fit_size(&mut values, self.scratch.content.len())?;
        outgoing::bytes(&self.scratch.content).append(out, outer_len, |room| {
            // It has been measured, so it fits.
            _ = header.write(0..header.outer().len(), &values, room);
        })?;
        Ok(())
    }
}
