//! One end of a stream, and the writing of its frames.

use alloc::vec::Vec;
use core::{fmt, marker::PhantomData};

use super::envelope::Envelope;
use super::format::{Limits, Protocol};
use crate::framing::outgoing::{self, Buffer};
use crate::framing::{AnyMessage, Fault, Key, Role};
use crate::{Address, Cipher, Result};

/// One end of a stream of frames. It keeps nothing between calls. It is `Copy` until it is given a key,
/// which makes it a `Link<P, Key>`.
pub struct Link<P, K = Keyless> {
    pub(super) role: Role,
    pub(super) limits: Limits,
    key: K,
    protocol: PhantomData<fn() -> P>,
}

/// Stands in place of the [`Key`] of a [`Link`] that has none.
#[derive(Clone, Copy, Debug)]
pub struct Keyless;

impl AsRef<Key> for Keyless {
    #[inline]
    fn as_ref(&self) -> &Key {
        Key::NONE
    }
}

impl AsRef<Key> for Key {
    #[inline]
    fn as_ref(&self) -> &Key {
        self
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
        Self { role, limits: Limits::DEFAULT, key: Keyless, protocol: PhantomData }
    }
}

impl<P: Protocol, K: AsRef<Key>> Link<P, K> {
    /// The same end, with other limits.
    pub const fn with_limits(mut self, limits: Limits) -> Self {
        self.limits = limits;
        self
    }

    /// The same end with a [`Blowfish`](crate::Blowfish) key, for enciphered fields.
    #[cfg(feature = "blowfish")]
    pub fn with_key(self, key: &[u8]) -> Result<Link<P, Key>> {
        Ok(self.with_cipher(crate::Blowfish::new(key)?))
    }

    /// The same end with a cipher, for enciphered fields.
    pub fn with_cipher(self, cipher: impl Cipher + Send + Sync + 'static) -> Link<P, Key> {
        self.with(Key::new(cipher))
    }

    /// Which end this is.
    pub const fn role(&self) -> Role {
        self.role
    }

    #[inline]
    pub(super) fn key(&self) -> &Key {
        self.key.as_ref()
    }

    /// The same end with this in place of its key.
    #[inline]
    pub(super) fn with<T>(&self, key: T) -> Link<P, T> {
        Link { role: self.role, limits: self.limits, key, protocol: PhantomData }
    }

    /// Appends a message's frame, and says how many bytes it took. On an error, `out` is as it was.
    #[inline]
    pub fn write(&self, message: &(impl AnyMessage + ?Sized), out: &mut Vec<u8>) -> Result<usize> {
        self.write_frame(&[], message, out, None::<fn(&mut [u8])>)
    }

    /// As [`write`](Self::write), inside clear envelopes, outermost first.
    pub fn write_in(
        &self,
        envelopes: &[Envelope],
        message: &(impl AnyMessage + ?Sized),
        out: &mut Vec<u8>,
    ) -> Result<usize> {
        self.write_frame(envelopes, message, out, None::<fn(&mut [u8])>)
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
        self.write_frame(envelopes, message, out, Some(seal))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn write_frame(
        &self,
        envelopes: &[Envelope],
        message: &(impl AnyMessage + ?Sized),
        out: &mut impl Buffer,
        seal: Option<impl FnMut(&mut [u8])>,
    ) -> Result<usize> {
        let (format, identity) = (&P::FORMAT, message.__identity());
        if envelopes.len() > self.limits.nesting {
            Err(Fault::NestedTooDeep { limit: self.limits.nesting })?;
        }
        let mut wrapping = 0;
        for &envelope in envelopes {
            if envelope.sealed && seal.is_none() {
                Err(Fault::NeedsSealing { opcode: envelope.opcode })?;
            }
            wrapping += format.wrapping_len(envelope, self.role.outgoing())?;
        }
        let opcode = self.opcode_of(&identity.address).map_err(|fault| identity.blame(fault))?;
        let (header, body) =
            (wrapping + format.header_len(), outgoing::message(message, self.key().cipher()));
        let statable = (format.size.max() as usize).saturating_add(format.uncounted);
        let (len, limit) = (header + body.len, self.limits.frame_bytes.min(statable));
        if len > limit {
            return Err(identity.blame(Fault::FrameTooLarge { size: len as u64, limit }));
        }
        let start = out.len();
        body.append(out, header, |room| format.write_header(&mut room[wrapping..], opcode))?;
        format.wrap(envelopes, &mut out[start..], wrapping, seal);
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

// Deriving these would ask them of `P`, which is only a name.
impl<P> Copy for Link<P> {}

impl<P, K: Clone> Clone for Link<P, K> {
    fn clone(&self) -> Self {
        Self { key: self.key.clone(), ..*self }
    }
}

impl<P, K> fmt::Debug for Link<P, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Link").field("role", &self.role).field("limits", &self.limits).finish()
    }
}
