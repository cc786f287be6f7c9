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
use crate::{Error, Result, Wire};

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
        self.write_frame(extras, to.number, &body, out, Self::fit_size)
    }

    /// Appends a frame with no layers. `delimit` is given the length of its content, and gives the bytes of
    /// its outer fields. If that is 0, only the content is appended.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn write_frame(
        &self,
        Extras { envelopes, seal, header: given }: Extras<'_>,
        opcode: u16,
        body: &Outgoing<impl Fill>,
        out: &mut impl Buffer,
        delimit: impl FnOnce(&Self, &mut HeaderValues, usize) -> Result<usize>,
    ) -> Result<usize> {
        let (format @ Format { header, .. }, blame) = (self.format(), |error| body.blame(error));
        header.check_opcode(opcode).map_err(blame)?;
        let wrapping = self.wrapping_len(envelopes, seal.is_some())?;
        let mut values = given.map_or_else(|| header.blank(), |values| *values);
        values[header.opcode_index] = envelopes.first().map_or(opcode, |it| it.opcode).into();

        let all = header.fields().len();
        let inner_len = header.write(header.outer..all, &values, &mut []).map_err(blame)?;
        let outer_len =
            delimit(self, &mut values, inner_len + wrapping + body.len).map_err(blame)?;
        let fields = if outer_len == 0 { header.outer..all } else { 0..all };

        let (start, header_len) = (out.len(), outer_len + inner_len);
        // It has been measured, so it fits.
        let write_header = |room: &mut [u8]| _ = header.write(fields, &values, room);
        let len = body.append(out, header_len + wrapping, write_header)?;
        if wrapping > 0 {
            format.wrap(envelopes, (opcode, wrapping), &mut out[start + header_len..], seal)?;
        }
        Ok(len)
    }

    /// Sets the size for content of this length, and gives the bytes that the outer fields take.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn fit_size(&self, values: &mut HeaderValues, content_len: usize) -> Result<usize> {
        let (header, limit) = (&self.format().header, self.limits.frame_bytes);
        let check = |size: usize, limit| match size <= limit {
            true => Ok(()),
            false => Err(Error::from(Fault::FrameTooLarge { size: size as u64, limit })),
        };
        if header.plain_len > 0 {
            // A frame too long for a plain header's size gets the same error as one over the limit.
            let outer_len = header.plain_outer_len();
            let most = header.len_stated_by(header.fields()[0].most, outer_len);
            check(outer_len + content_len, most.min(limit as u64) as usize)?;
        }
        let outer_len = header.set_size(values, content_len)?;
        check(outer_len + content_len, limit).map(|()| outer_len)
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
