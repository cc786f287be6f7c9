//! One end of a stream, and the writing of its frames.

use alloc::vec::Vec;
use core::{fmt, marker::PhantomData};

use super::{Envelope, Framer, Limits, Packets, Protocol};
use crate::framing::any_message::{append, byte_len, fill};
use crate::framing::{AnyMessage, Fault, Role};
use crate::{Address, Result};

/// One end of a stream of frames. It keeps nothing between calls, so it can be copied freely.
pub struct Link<P> {
    pub(super) role: Role,
    pub(super) limits: Limits,
    protocol: PhantomData<fn() -> P>,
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
        Self { role, limits: Limits::DEFAULT, protocol: PhantomData }
    }

    /// The same end, with other limits.
    pub const fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Which end this is.
    pub const fn role(&self) -> Role {
        self.role
    }

    /// Something that takes the stream in chunks of any size. Each connection needs its own.
    pub const fn framer(&self) -> Framer<P> {
        Framer::new(*self)
    }

    /// The packets of some whole frames, without copying them. Part of a frame is an error.
    #[inline]
    pub fn packets<'a>(&self, frames: &'a [u8]) -> Packets<'a, P> {
        Packets::whole(*self, frames)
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
        match envelopes.iter().find(|envelope| envelope.sealed) {
            Some(&Envelope { opcode, .. }) => Err(Fault::NeedsSealing { opcode }.into()),
            None => self.write_sealed(envelopes, message, out, |_| {}),
        }
    }

    /// As [`write_in`](Self::write_in), with `seal` to encipher the content of each sealed envelope,
    /// innermost first. A write that fails never calls it, so a stream cipher stays in step.
    pub fn write_sealed(
        &self,
        envelopes: &[Envelope],
        message: &(impl AnyMessage + ?Sized),
        out: &mut Vec<u8>,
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
        out: &mut Vec<u8>,
    ) -> Result<usize> {
        let (format, identity) = (&P::FORMAT, message.__identity());
        let opcode = self.opcode_of(&identity.address).map_err(|fault| identity.blame(fault))?;
        let (header, body) = (wrapping + format.header_len(), byte_len(message));
        let statable = (format.size.max() as usize).saturating_add(format.uncounted);
        let (len, limit) = (header + body, self.limits.frame_bytes.min(statable));
        if len > limit {
            return Err(identity.blame(Fault::FrameTooLarge { size: len as u64, limit }));
        }
        append(out, len, |room| {
            format.write_header(&mut room[wrapping..], len - wrapping, opcode);
            fill(message, &mut room[header..], None)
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

// Deriving these would ask them of `P`, which is only a name.
impl<P> Copy for Link<P> {}

impl<P> Clone for Link<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P> fmt::Debug for Link<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Link").field("role", &self.role).field("limits", &self.limits).finish()
    }
}
