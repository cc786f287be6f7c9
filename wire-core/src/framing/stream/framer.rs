//! One connection: its waiting bytes, and all that a user can ask of it or set on it.

use alloc::{boxed::Box, vec::Vec};
use core::{borrow::Borrow, fmt};

use super::envelope::Envelope;
use super::format::AnyProtocol;
use super::layer::{Layer, StreamCipher};
use super::link::{Keyless, Link};
use super::pipeline::Pipeline;
use super::receive::{OwnedPacket, Packet, Packets};
use super::rule::Effect;
use super::send::Extras;
use super::session::Way;
use crate::framing::outgoing::is_oversized;
use crate::framing::{AnyMessage, Fault, Key};
use crate::{Direction, Result, Version, Wire};

impl<P: AnyProtocol, K: Borrow<Key>> Link<P, K> {
    /// Something that takes the stream in chunks of any size. Each connection needs its own.
    pub fn framer(&self) -> Framer<P> {
        let (pipeline, key) = (Pipeline::new(self.with(Keyless)), self.key.borrow().clone());
        Framer { pipeline, key, buffer: Vec::new(), taken: 0, peaks: [0; 2] }
    }
}

/// One end of one connection. It takes the stream in chunks of any size, and keeps what is not yet a whole
/// frame. It follows its format's rules in what it reads and writes, and has the connection's layers.
///
/// A frame's stated size reserves nothing, so its memory follows the bytes that have really come. Once
/// its buffer has grown to a chunk and a frame, it no longer allocates. A buffer of over 64 KiB shrinks
/// at the first chunk that needs less than a quarter of it.
pub struct Framer<P = ()> {
    pub(super) pipeline: Pipeline<P>,
    pub(super) key: Key,
    buffer: Vec<u8>,
    /// How much of the buffer has been handed out.
    taken: usize,
    /// As a codec, the most bytes that its read buffer and its write buffer have held.
    #[cfg_attr(not(feature = "tokio"), expect(dead_code))]
    pub(super) peaks: [usize; 2],
}

impl<P: AnyProtocol> Framer<P> {
    /// Adds a chunk, and gives the packets that are now whole, in place. Any that are not taken from the
    /// iterator come first next time. With rules or layers it gives an error: use
    /// [`next_packet`](Self::next_packet).
    ///
    /// After a bad frame size nothing says where the next frame begins, so every later call gives
    /// that error again and keeps no more bytes. Close the connection.
    #[inline]
    pub fn packets(&mut self, chunk: &[u8]) -> Packets<'_, P> {
        let (way, link) = (&self.pipeline.session.incoming, self.link());
        let is_refused = !self.pipeline.is_bare(way) || !link.format().rules.is_empty();
        if is_refused || link.frame_len(&self.buffer[self.taken..]).is_ok() {
            self.push(chunk);
        }
        let rest = if is_refused { &[] } else { &self.buffer[self.taken..] };
        Packets { link, key: &self.key, rest, taken: Some(&mut self.taken), is_refused }
    }

    /// Adds a chunk, for [`next_packet`](Self::next_packet).
    #[inline]
    pub fn push(&mut self, chunk: &[u8]) {
        // Moving no more than was taken keeps the time linear, however the caller goes about it.
        if self.taken >= self.pending() {
            self.buffer.drain(..self.taken);
            self.taken = 0;
        }
        if self.pipeline.lost.is_none() {
            self.buffer.extend_from_slice(chunk);
        }
        if is_oversized(self.buffer.capacity(), self.pending()) {
            self.shrink();
        }
    }

    /// The next packet, if its frame is whole. Later bytes are untouched, so they belong to whichever layers
    /// there are when their turn comes. If the last packet has been dropped, this one takes over its memory.
    ///
    /// A frame with bad content is a packet whose `decode` gives the error. An error here means that the next
    /// frame cannot be found: for good, or for want of the stream cipher's key.
    #[inline]
    pub fn next_packet(&mut self) -> Result<Option<OwnedPacket<P>>> {
        let read = self.pipeline.read(&self.key, &mut self.buffer[self.taken..])?;
        Ok(read.map(|(packet, len)| {
            self.taken += len;
            packet
        }))
    }

    /// Appends a message's frame with its layers, follows its rules, and says how many bytes it took. On an
    /// error, `out` is as it was and no rule has been followed.
    #[inline]
    pub fn write(
        &mut self,
        message: &(impl AnyMessage + ?Sized),
        out: &mut Vec<u8>,
    ) -> Result<usize> {
        self.pipeline.write(Extras::default(), &self.key, message, out)
    }

    /// As [`write`](Self::write), with the other fields of the format's header.
    pub fn write_with<'h>(
        &mut self,
        header: &impl Wire<'h>,
        message: &(impl AnyMessage + ?Sized),
        out: &mut Vec<u8>,
    ) -> Result<usize> {
        let header = Some(&self.link().format().header.values_of(header)?);
        self.pipeline.write(Extras { header, ..Extras::default() }, &self.key, message, out)
    }

    /// As [`write`](Self::write), inside envelopes, outermost first. A sealed one needs
    /// [`set_envelope_cipher`](Self::set_envelope_cipher).
    pub fn write_in(
        &mut self,
        envelopes: &[Envelope],
        message: &(impl AnyMessage + ?Sized),
        out: &mut Vec<u8>,
    ) -> Result<usize> {
        self.pipeline.write(Extras { envelopes, ..Extras::default() }, &self.key, message, out)
    }

    /// Follows the rules of a packet that this end sent by other means. To watch a connection, have a framer
    /// for each end, and tell each of what the other reads.
    pub fn sent(&mut self, packet: &Packet<'_, P>) -> Result<()> {
        packet.check()?;
        self.pipeline.follow(&packet.origin, &self.key, packet.body())
    }

    /// Shrinks its buffer now, as the next small chunk would. Packets borrow the buffer, so only a
    /// call after them can do that.
    #[cold]
    pub fn shrink(&mut self) {
        if is_oversized(self.buffer.capacity(), self.pipeline.room_for(&self.buffer[self.taken..]))
        {
            (self.buffer, self.taken) = (self.buffer[self.taken..].to_vec(), 0);
        }
    }

    /// Drops the waiting bytes and any error of theirs, so that it can take up the stream at a later frame.
    pub fn discard(&mut self) {
        (self.buffer, self.taken) = (Vec::new(), 0);
        (self.pipeline.lost, self.pipeline.deciphered) = (None, 0);
    }

    /// How many bytes are waiting. If the stream ends while any are, it ended inside a frame.
    pub fn pending(&self) -> usize {
        self.buffer.len() - self.taken
    }

    /// The connection's version, if it was given one or a handshake has named one of the format's releases.
    pub fn version(&self) -> Option<Version> {
        self.link().known_version()
    }

    /// The state of what travels this way, if the protocol has states. For [`Direction::Both`], that of what
    /// this end reads.
    pub fn state(&self, direction: Direction) -> Option<&'static str> {
        self.pipeline.session.way(direction).link.state_name()
    }

    /// The least content that is compressed, of what travels this way.
    pub fn threshold(&self, direction: Direction) -> Option<u32> {
        self.pipeline.session.way(direction).threshold
    }

    /// Whether what travels this way has come to the stream cipher, with a key or without.
    pub fn is_enciphered(&self, direction: Direction) -> bool {
        self.pipeline.session.way(direction).is_enciphered
    }

    /// Sets the version, where no rule does.
    pub fn set_version(&mut self, version: Version) {
        self.change(Direction::Both, |way| way.link = way.link.at(version));
    }

    /// Sets the state of what travels this way, where no rule does.
    pub fn set_state(&mut self, direction: Direction, state: &'static str) {
        self.change(direction, |way| way.link = way.link.in_state(state));
    }

    /// Compresses content of at least this many bytes, or turns compression off, where no rule does.
    pub fn set_threshold(&mut self, threshold: Option<u32>) -> Result<()> {
        self.link().format().compression.ok_or(Fault::NotInFormat("compression"))?;
        self.change(Direction::Both, |way| way.threshold = threshold);
        Ok(())
    }

    /// Sets the key of the enciphered fields in every frame that is yet to be read or written.
    pub fn set_key(&mut self, key: Key) {
        (self.key, self.pipeline.spare) = (key, None);
    }

    /// As [`set_stream_cipher`](Self::set_stream_cipher), for the cipher that the format names.
    pub fn set_stream_key(&mut self, key: &[u8]) -> Result<()> {
        let kind = self.link().format().cipher.ok_or(Fault::NotInFormat("cipher"))?;
        self.take_cipher((kind.new)(key)?);
        Ok(())
    }

    /// Gives it the cipher of the whole stream, which starts at the next frame. If a rule says when it
    /// starts, it waits for that, and nothing is read or written from then until this is called.
    pub fn set_stream_cipher(&mut self, cipher: impl StreamCipher) {
        self.take_cipher(Box::new(cipher));
    }

    /// Gives it the cipher of sealed envelopes, which it then opens and seals by itself.
    pub fn set_envelope_cipher(&mut self, cipher: impl StreamCipher) {
        self.pipeline.seal = Some(Box::new(cipher));
    }

    /// Adds a layer outside the others, from the next frame of each way.
    pub fn add_layer(&mut self, layer: impl Layer) {
        self.pipeline.layers.push(Box::new(layer));
    }

    fn take_cipher(&mut self, cipher: Box<dyn StreamCipher>) {
        self.pipeline.cipher = Some(cipher);
        if self.link().format().rules.iter().all(|rule| rule.effect != Effect::Cipher) {
            self.change(Direction::Both, |way| way.is_enciphered = true);
        }
    }

    fn change(&mut self, direction: Direction, change: impl Fn(&mut Way)) {
        self.pipeline.enter(self.pipeline.session.changed(direction, change));
    }

    #[inline]
    pub(super) fn link(&self) -> Link<P> {
        self.pipeline.session.incoming.typed_link()
    }
}

impl<P> fmt::Debug for Framer<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (link, pending) =
            (&self.pipeline.session.incoming.link, self.buffer.len() - self.taken);
        f.debug_struct("Framer")
            .field("link", link)
            .field("pending", &pending)
            .finish_non_exhaustive()
    }
}
