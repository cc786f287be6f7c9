//! One end of a stream, and the writing of its frames.

use alloc::{sync::Arc, vec::Vec};
use core::{fmt, marker::PhantomData};

use super::packet::Reading;
use super::{Envelope, Framer, Limits, Packets, Protocol};
use crate::framing::any_message::{byte_len, fill};
use crate::framing::body::{Key, Terms};
use crate::framing::buffer::Buffer;
use crate::framing::{AnyMessage, Fault, Role};
use crate::{Address, Cipher, Result};

/// One end of a stream of frames. It keeps nothing between calls. Until it is given a key it is `Copy`,
/// and after that a clone is cheap.
pub struct Link<P, K = Keyless> {
    role: Role,
    limits: Limits,
    keys: K,
    protocol: PhantomData<fn() -> P>,
}

/// Marks a [`Link`] that has no cipher.
#[derive(Clone, Copy, Debug)]
pub struct Keyless;

/// Marks a [`Link`] that has been given a cipher.
#[derive(Clone)]
pub struct Keyed(Key);

/// [`Keyless`] or [`Keyed`].
pub trait Keys {
    #[doc(hidden)]
    fn key(&self) -> &Key;
}

impl Keys for Keyless {
    #[inline]
    fn key(&self) -> &Key {
        &None
    }
}

impl Keys for Keyed {
    #[inline]
    fn key(&self) -> &Key {
        &self.0
    }
}

impl<P: Protocol> Link<P> {
    /// The server's end.
    pub const fn server() -> Self {
        Self::new(Role::Server)
    }

    /// The client's end.
    pub const fn client() -> Self {
        Self::new(Role::Client)
    }

    /// Either end, with [`Limits::DEFAULT`].
    pub const fn new(role: Role) -> Self {
        Self { role, limits: Limits::DEFAULT, keys: Keyless, protocol: PhantomData }
    }

    /// The packets of some whole frames, without copying them. Part of a frame is an error.
    #[inline]
    pub fn packets<'a>(&self, frames: &'a [u8]) -> Packets<'a, P> {
        Packets::whole(Reading { role: self.role, limits: self.limits, key: &None }, frames)
    }
}

impl<P: Protocol> Link<P, Keyed> {
    /// The packets of some whole frames, without copying them. Part of a frame is an error.
    #[inline]
    pub fn packets<'a>(&'a self, frames: &'a [u8]) -> Packets<'a, P> {
        Packets::whole(self.reading(), frames)
    }
}

impl<P: Protocol, K: Keys> Link<P, K> {
    /// The same end, with other limits.
    pub const fn with_limits(mut self, limits: Limits) -> Self {
        self.limits = limits;
        self
    }

    /// The same end with a [`Blowfish`](crate::Blowfish) key, for enciphered fields.
    #[cfg(feature = "blowfish")]
    pub fn with_key(self, key: &[u8]) -> Result<Link<P, Keyed>> {
        Ok(self.with_cipher(crate::Blowfish::new(key)?))
    }

    /// The same end with a cipher, for enciphered fields.
    pub fn with_cipher(self, cipher: impl Cipher + Send + Sync + 'static) -> Link<P, Keyed> {
        Link { keys: Keyed(Some(Arc::new(cipher))), ..self.keyed() }
    }

    /// Which end this is.
    pub const fn role(&self) -> Role {
        self.role
    }

    /// Its cipher, if it has been given one.
    #[inline]
    pub fn cipher(&self) -> Option<&dyn Cipher> {
        Terms { key: self.keys.key(), padding: 0 }.cipher()
    }

    /// Something that takes the stream in chunks of any size. Each connection needs its own.
    pub fn framer(&self) -> Framer<P> {
        Framer::new(self.keyed())
    }

    pub(super) fn keyed(&self) -> Link<P, Keyed> {
        let keys = Keyed(self.keys.key().clone());
        Link { role: self.role, limits: self.limits, keys, protocol: PhantomData }
    }

    #[inline]
    pub(super) fn reading(&self) -> Reading<'_> {
        Reading { role: self.role, limits: self.limits, key: self.keys.key() }
    }

    /// Appends a message's frame, and says how many bytes it took. On an error, `out` is as it was.
    #[inline]
    pub fn write(&self, message: &(impl AnyMessage + ?Sized), out: &mut Vec<u8>) -> Result<usize> {
        self.write_after(0, message, out)
    }

    /// As [`write`](Self::write), inside clear envelopes, outermost first.
    pub fn write_in(
        &self,
        envelopes: &[Envelope],
        message: &(impl AnyMessage + ?Sized),
        out: &mut Vec<u8>,
    ) -> Result<usize> {
        needs_no_sealing(envelopes)?;
        self.write_frame(envelopes, message, out, |_| {})
    }

    /// As [`write_in`](Self::write_in), with `seal` to encipher the content of each sealed envelope,
    /// innermost first. A write that fails never calls it, so a stream cipher stays in step.
    pub fn write_sealed(
        &self,
        envelopes: &[Envelope],
        message: &(impl AnyMessage + ?Sized),
        out: &mut Vec<u8>,
        seal: impl FnMut(&mut [u8]),
    ) -> Result<usize> {
        self.write_frame(envelopes, message, out, seal)
    }

    pub(super) fn write_frame(
        &self,
        envelopes: &[Envelope],
        message: &(impl AnyMessage + ?Sized),
        out: &mut impl Buffer,
        mut seal: impl FnMut(&mut [u8]),
    ) -> Result<usize> {
        let (format, start) = (&P::FORMAT, out.len());
        let mut wrapping = self.wrapping_len(envelopes)?;
        let len = self.write_after(wrapping, message, out)?;
        for envelope in envelopes.iter().rev() {
            let inner = start + wrapping;
            if envelope.sealed {
                seal(&mut out[inner + format.size.end()..]);
            }
            if envelope.tag_bits > 0 {
                out[inner - 1] = envelope.tag;
            }
            wrapping -= format.header_len() + envelope.tag_len();
            format.write_header(&mut out[start + wrapping..], len - wrapping, envelope.opcode);
        }
        Ok(len)
    }

    /// The bytes that envelopes put before a frame, if this link may send them.
    fn wrapping_len(&self, envelopes: &[Envelope]) -> Result<usize, Fault> {
        if envelopes.len() > self.limits.nesting {
            return Err(Fault::NestedTooDeep { limit: self.limits.nesting });
        }
        let direction = self.role.outgoing();
        envelopes.iter().try_fold(0, |len, &envelope| {
            let Envelope { opcode, tag, tag_bits, .. } = envelope;
            if P::FORMAT.envelope(opcode, direction).map(|it| it.tagged(tag)) != Some(envelope) {
                Err(Fault::NotAnEnvelope { opcode, direction })
            } else if u32::from(opcode) > P::FORMAT.opcode.max() {
                Err(Fault::OpcodeDoesNotFit { opcode })
            } else if tag > envelope.tag_mask() {
                Err(Fault::TagDoesNotFit { opcode, tag, bits: tag_bits })
            } else {
                Ok(len + P::FORMAT.header_len() + envelope.tag_len())
            }
        })
    }

    /// Appends room for envelopes, then the message's frame.
    #[inline]
    fn write_after(
        &self,
        wrapping: usize,
        message: &(impl AnyMessage + ?Sized),
        out: &mut impl Buffer,
    ) -> Result<usize> {
        let (format, identity) = (&P::FORMAT, message.__identity());
        let opcode = self.opcode_of(&identity.address).map_err(|fault| identity.blame(fault))?;
        let (header, body) = (wrapping + format.header_len(), byte_len(message));
        let statable = (format.size.max() as usize).saturating_add(format.uncounted);
        let (len, limit) = (header + body, self.limits.frame_bytes.min(statable));
        if len > limit {
            return Err(identity.blame(Fault::FrameTooLarge { size: len as u64, limit }));
        }
        out.append_with(len, |room| {
            format.write_header(&mut room[wrapping..], len - wrapping, opcode);
            fill(message, &mut room[header..], self.cipher())
        })?;
        Ok(len)
    }

    #[inline]
    fn opcode_of(&self, address: &Address<'_>) -> Result<u16, Fault> {
        let outgoing = self.role.outgoing();
        match *address {
            Address::Revisions(_) => Err(Fault::WrongAddress { has: "revisions", needs: "opcode" }),
            Address::Opcode { direction, .. } if !direction.overlaps(outgoing) => {
                Err(Fault::WrongDirection { direction: outgoing })
            }
            Address::Opcode { opcode, .. } if u32::from(opcode) > P::FORMAT.opcode.max() => {
                Err(Fault::OpcodeDoesNotFit { opcode })
            }
            Address::Opcode { opcode, .. } => Ok(opcode),
        }
    }
}

pub(super) fn needs_no_sealing(envelopes: &[Envelope]) -> Result<()> {
    match envelopes.iter().find(|envelope| envelope.sealed) {
        Some(&Envelope { opcode, .. }) => Err(Fault::NeedsSealing { opcode }.into()),
        None => Ok(()),
    }
}

// Deriving these would ask them of `P`, which is only a name.
impl<P> Copy for Link<P> {}

impl<P, K: Clone> Clone for Link<P, K> {
    fn clone(&self) -> Self {
        Self { keys: self.keys.clone(), ..*self }
    }
}

impl<P, K> fmt::Debug for Link<P, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Link").field("role", &self.role).field("limits", &self.limits).finish()
    }
}
