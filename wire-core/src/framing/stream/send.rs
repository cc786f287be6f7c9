//! Writes a frame with no layers: its header, its envelopes and its body.

use alloc::vec::Vec;
use core::borrow::Borrow;

use super::envelope::Envelope;
use super::format::{AnyProtocol, Format};
use super::header::HeaderValues;
use super::link::Link;
use super::unbundle::{Seal, infallible};
use crate::framing::outgoing::{Buffer, Fill, Outgoing};
use crate::framing::{AnyMessage, Fault, Key};
use crate::{Result, Wire};

/// What a frame has besides its message.
#[derive(Default)]
pub(super) struct Extras<'e> {
    pub envelopes: &'e [Envelope],
    pub seal: Option<Seal<'e>>,
    /// The header's fields, where they are not blank.
    pub header: Option<&'e HeaderValues>,
}

impl<P: AnyProtocol, K: Borrow<Key>> Link<P, K> {
    /// Appends a message's frame, and says how many bytes it took. On an error, `out` is as it was.
    #[inline]
    pub fn write(&self, message: &(impl AnyMessage + ?Sized), out: &mut Vec<u8>) -> Result<usize> {
        self.send(Extras::default(), message, out)
    }

    /// As [`write`](Self::write), with the other fields of the format's header. Its size and its opcode are
    /// filled in.
    pub fn write_with<'h>(
        &self,
        header: &impl Wire<'h>,
        message: &(impl AnyMessage + ?Sized),
        out: &mut Vec<u8>,
    ) -> Result<usize> {
        let header = Some(&self.format().header.values_of(header)?);
        self.send(Extras { header, ..Extras::default() }, message, out)
    }

    /// As [`write`](Self::write), inside clear envelopes, outermost first.
    pub fn write_in(
        &self,
        envelopes: &[Envelope],
        message: &(impl AnyMessage + ?Sized),
        out: &mut Vec<u8>,
    ) -> Result<usize> {
        self.send(Extras { envelopes, ..Extras::default() }, message, out)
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
        self.send(
            Extras { envelopes, seal: Some(&mut infallible(seal)), header: None },
            message,
            out,
        )
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn send(
        &self,
        extras: Extras<'_>,
        message: &(impl AnyMessage + ?Sized),
        out: &mut Vec<u8>,
    ) -> Result<usize> {
        let (to, body) = self.end.outgoing(message, self.key.borrow(), self.via())?;
        self.write_frame(extras, to.number, &body, out, None)
    }

    /// Appends a frame with no layers. Given a place for its header's values, it leaves those there and appends
    /// only the frame's content, for layers to transform.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn write_frame(
        &self,
        Extras { envelopes, seal, header: given }: Extras<'_>,
        opcode: u16,
        body: &Outgoing<impl Fill>,
        out: &mut impl Buffer,
        for_layers: Option<&mut HeaderValues>,
    ) -> Result<usize> {
        let (format @ Format { header, .. }, blame) = (self.format(), |error| body.blame(error));
        header.check_opcode(opcode).map_err(blame)?;
        let wrapping = self.wrapping_len(envelopes, seal.is_some())?;
        let mut values = given.map_or_else(|| header.blank(), |values| *values);
        values[header.opcode_index] = envelopes.first().map_or(opcode, |it| it.opcode).into();

        let all = header.fields().len();
        let inner_len = header.write(header.outer..all, &values, &mut []).map_err(blame)?;
        let (content_len, limit) = (inner_len + wrapping + body.len, self.limits.frame_bytes);
        let (fields, outer_len) = match for_layers {
            None => (0..all, header.set_size(&mut values, content_len, limit).map_err(blame)?),
            Some(kept) => {
                if wrapping > 0 {
                    // The frames inside must be able to state their sizes.
                    header.set_size(&mut values, content_len, limit).map_err(blame)?;
                } else if content_len > limit {
                    Err(blame(Fault::ContentTooLarge { size: content_len as u64, limit }.into()))?;
                }
                *kept = values;
                (header.outer..all, 0)
            }
        };

        let (start, header_len) = (out.len(), outer_len + inner_len);
        // It has been measured, so it fits.
        let write_header = |room: &mut [u8]| _ = header.write(fields, &values, room);
        let len = body.append(out, header_len + wrapping, write_header)?;
        if wrapping > 0 {
            format.wrap(envelopes, (opcode, wrapping), &mut out[start + header_len..], seal)?;
        }
        Ok(len)
    }

    /// The bytes that these envelopes add to a frame.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn wrapping_len(&self, envelopes: &[Envelope], can_seal: bool) -> Result<usize> {
        if envelopes.len() > self.limits.nesting {
            return Err(Fault::NestedTooDeep { limit: self.limits.nesting }.into());
        }
        let (format, direction, mut len) = (self.format(), self.role().outgoing(), 0);
        for &envelope @ Envelope { opcode, sealed, tag, tag_bits: bits, .. } in envelopes {
            if sealed && !can_seal {
                Err(Fault::NeedsSealing { opcode })?;
            } else if format.envelope(opcode, direction).map(|it| it.tagged(tag)) != Some(envelope)
            {
                Err(Fault::NotAnEnvelope { opcode, direction })?;
            } else if tag > envelope.tag_mask() {
                Err(Fault::TagDoesNotFit { opcode, tag, bits })?;
            }
            format.header.check_opcode(opcode)?;
            len += envelope.tag_len() + format.header.plain_len;
        }
        Ok(len)
    }
}
