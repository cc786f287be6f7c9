//! Takes one frame through every stage: cipher, delimit, layers, header, envelopes and rules, or back.

use alloc::{boxed::Box, sync::Arc, vec::Vec};
use core::mem::{replace, swap};

use super::format::AnyProtocol;
use super::header::HeaderValues;
use super::layer::{Layer, StreamCipher};
use super::link::{Keyless, Link};
use super::receive::{InStream, OwnedPacket, Packet};
use super::send::Extras;
use super::session::{Session, Way};
use crate::framing::outgoing::{self, AnyOutgoing, Buffer, is_oversized};
use crate::framing::packet::{self, PacketParts};
use crate::framing::{AnyMessage, Fault, Key};
use crate::{Error, Result};

/// All that a connection keeps, apart from the bytes that wait to be read.
pub(super) struct Pipeline<P> {
    pub session: Session,
    /// The layer of each way that has a threshold.
    inflater: Option<Box<dyn Layer>>,
    deflater: Option<Box<dyn Layer>>,
    /// The other layers, in the order of sending.
    pub layers: Vec<Box<dyn Layer>>,
    /// The cipher of the whole stream, which a way may have yet to come to.
    pub cipher: Option<Box<dyn StreamCipher>>,
    /// The cipher of sealed envelopes.
    pub seal: Option<Box<dyn StreamCipher>>,
    /// Why the next frame cannot be found.
    pub lost: Option<Error>,
    /// How many of the waiting bytes have been deciphered. They are never those of a later frame, which
    /// might belong to another cipher.
    pub deciphered: usize,
    scratch: Scratch,
    /// The last packet, whose memory is used again if it has been dropped. It holds a clone of the key,
    /// so a new key drops it.
    pub spare: Option<Arc<PacketParts<InStream<P>, Key>>>,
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

    /// Appends a frame with these layers on.
    fn write_frame<'l>(
        &mut self,
        link: &Link<impl AnyProtocol>,
        extras: Extras<'_>,
        opcode: u16,
        body: &AnyOutgoing<'_>,
        mut layers: impl Iterator<Item = &'l mut Box<dyn Layer>>,
        out: &mut impl Buffer,
    ) -> Result<usize> {
        let limit = link.limits.frame_bytes;
        let (header, mut values) = (&link.format().header, HeaderValues::default());
        link.write_frame(extras, opcode, body, &mut self.content, Some(&mut values))?;
        let wrapped = layers.try_for_each(|layer| self.pass(|it, out| layer.wrap(it, out)));
        let outer_len =
            wrapped.and_then(|()| header.set_size(&mut values, self.content.len(), limit));
        let outer_len = outer_len.map_err(|error| body.blame(error))?;
        // It has been measured, so it fits.
        let write_header = |room: &mut [u8]| _ = header.write(0..header.outer, &values, room);
        outgoing::encoded(&self.content).append(out, outer_len, write_header)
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
    pub fn new(link: Link) -> Self {
        Self {
            layers: link.format().layers.iter().map(|kind| (kind.new)()).collect(),
            session: Session::new(link),
            inflater: None,
            deflater: None,
            cipher: None,
            seal: None,
            lost: None,
            deciphered: 0,
            scratch: Scratch::default(),
            spare: None,
        }
    }

    /// Takes on a session, with the compression that it calls for.
    pub fn enter(&mut self, session: Session) {
        let old = replace(&mut self.session, session);
        for (layer, old, new) in [
            (&mut self.inflater, old.incoming, session.incoming),
            (&mut self.deflater, old.outgoing, session.outgoing),
        ] {
            if new.threshold != old.threshold {
                let compression = new.link.format().compression.zip(new.threshold);
                *layer = compression.map(|(it, least)| (it.new)(it.size, least as usize));
            }
        }
    }

    /// Follows the rules of a packet that this end or the other has read.
    pub fn follow(&mut self, origin: &InStream<P>, key: &Key, body: &[u8]) -> Result<()> {
        let way = Way::new(origin.link.with(Keyless), origin.link.role());
        self.enter(self.session.after(&way, origin.opcode, key, &|| Ok(body.into()))?);
        Ok(())
    }

    /// Whether the frames of this way have no layer and no cipher, so that a link can read or write them.
    #[inline]
    pub fn is_bare(&self, way: &Way) -> bool {
        self.layers.is_empty()
            && self.seal.is_none()
            && way.threshold.is_none()
            && !way.is_enciphered
    }

    /// How much of a buffer is in use, or will be once the frame that these bytes begin is whole.
    pub fn room_for(&self, bytes: &[u8]) -> usize {
        let Way { link, is_enciphered, .. } = &self.session.incoming;
        let clear = if *is_enciphered { &bytes[..self.deciphered.min(bytes.len())] } else { bytes };
        link.frame_len(clear).ok().flatten().unwrap_or(0).max(bytes.len())
    }

    /// The packet of the first frame of the waiting bytes, and that frame's length, once it is whole.
    #[inline]
    pub fn read(
        &mut self,
        key: &Key,
        waiting: &mut [u8],
    ) -> Result<Option<(OwnedPacket<P>, usize)>> {
        let Some(len) = self.delimit(waiting)? else { return Ok(None) };
        let origin = InStream::new(self.session.incoming.typed_link());
        let mut packet = match self.spare.take() {
            Some(spare) if Arc::strong_count(&spare) == 1 => spare,
            _ => Packet::of(key, origin, &[], &[]).into_owned().0,
        };
        let parts = Arc::get_mut(&mut packet).expect("nothing else has it");
        parts.origin = origin;
        parts.bytes.clear();
        let opened = self
            .unwrap(&waiting[..len], &mut parts.bytes)
            .and_then(|()| self.open(&mut parts.origin, key, &mut parts.bytes));
        (parts.body_len, parts.error) = (*opened.as_ref().unwrap_or(&0), opened.err());
        if !is_oversized(parts.bytes.capacity(), 0) {
            self.spare = Some(Arc::clone(&packet));
        }
        Ok(Some((packet::OwnedPacket(packet), len)))
    }

    /// Deciphers as far as the end of the first frame, and gives its length if it is whole.
    #[inline]
    fn delimit(&mut self, bytes: &mut [u8]) -> Result<Option<usize>> {
        if let Some(error) = &self.lost {
            return Err(error.clone());
        }
        let link = self.session.incoming.typed_link::<P>();
        let len = if self.session.incoming.is_enciphered && !bytes.is_empty() {
            let cipher = self.cipher.as_mut().ok_or(Fault::NoKey)?;
            let mut decipher = || loop {
                let start = self.deciphered.min(bytes.len());
                let len = link.frame_len(&bytes[..start])?;
                self.deciphered = len.unwrap_or(start + 1).min(bytes.len());
                if self.deciphered <= start {
                    return Ok(len);
                }
                cipher.decipher(&mut bytes[start..self.deciphered])?;
            };
            decipher()
        } else {
            link.frame_len(bytes)
        };
        let len = len.inspect_err(|error| self.lost = Some(error.clone()))?;
        Ok(len.filter(|&len| len <= bytes.len()).inspect(|_| self.deciphered = 0))
    }

    /// Copies a frame with its layers taken off.
    #[inline]
    fn unwrap(&mut self, frame: &[u8], out: &mut Vec<u8>) -> Result<()> {
        if self.layers.is_empty() && self.inflater.is_none() {
            out.reserve_exact(frame.len());
            out.extend_from_slice(frame);
            return Ok(());
        }
        let unwrapped = self.unwrap_layers(frame, out);
        self.scratch.clear();
        unwrapped
    }

    fn unwrap_layers(&mut self, frame: &[u8], out: &mut Vec<u8>) -> Result<()> {
        let link = self.session.incoming.typed_link::<P>();
        let (_, outer_len) = link.format().header.stated_len(frame)?.unwrap_or_default();
        let ((outer, content), limit) = (frame.split_at(outer_len), link.limits.frame_bytes);
        let mut arrived = Some(content);
        for layer in self.layers.iter_mut().rev().chain(&mut self.inflater) {
            self.scratch.pass(|it, out| layer.unwrap(arrived.take().unwrap_or(it), limit, out))?;
            if self.scratch.content.len() > limit {
                Err(Fault::ContentTooLarge { size: self.scratch.content.len() as u64, limit })?;
            }
        }
        out.reserve_exact(outer_len + self.scratch.content.len());
        out.extend_from_slice(outer);
        out.extend_from_slice(&self.scratch.content);
        Ok(())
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
        if self.session.incoming.may_have_rule(origin.opcode) {
            self.follow(origin, key, &frame[end - len..])?;
        }
        Ok(len)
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
        let (way, link) = (&self.session.outgoing, self.session.outgoing.typed_link::<P>());
        let (to, body) = link.end.outgoing(message, key, link.via())?;
        if self.is_bare(way) && !way.may_have_rule(to.number) {
            return link.write_frame(extras, to.number, &body, out, None);
        }
        let start = out.len();
        let written = self.write_through_stages(extras, key, to.number, &body.erased(), out);
        self.scratch.clear();
        written.inspect_err(|_| out.truncate(start)).map(|()| out.len() - start)
    }

    // It does not know the message's type, or every type that is sent would have a copy.
    fn write_through_stages(
        &mut self,
        Extras { envelopes, seal, header }: Extras<'_>,
        key: &Key,
        opcode: u16,
        body: &AnyOutgoing<'_>,
        out: &mut impl Buffer,
    ) -> Result<()> {
        let (way, link) = (&self.session.outgoing, self.session.outgoing.typed_link::<P>());
        let cipher =
            way.is_enciphered.then(|| self.cipher.as_mut().ok_or(Fault::NoKey)).transpose()?;
        let encoded = || {
            let mut bytes = Vec::new();
            body.append(&mut bytes, 0, |_| {}).map(|_| bytes)
        };
        let after = || self.session.after(way, opcode, key, &encoded);
        let next = way.may_have_rule(opcode).then(after).transpose()?;

        let mut own_seal = self.seal.as_mut().map(|it| |bytes: &mut [u8]| it.encipher(bytes));
        let seal = seal.map(|it| it as _).or(own_seal.as_mut().map(|it| it as _));
        let (extras, start) = (Extras { envelopes, seal, header }, out.len());
        let mut layers = self.deflater.iter_mut().chain(&mut self.layers).peekable();
        match layers.peek() {
            None => link.write_frame(extras, opcode, body, out, None)?,
            Some(_) => self.scratch.write_frame(&link, extras, opcode, body, layers, out)?,
        };
        if let Some(cipher) = cipher {
            cipher.encipher(&mut out[start..])?;
        }
        next.into_iter().for_each(|session| self.enter(session));
        Ok(())
    }
}
