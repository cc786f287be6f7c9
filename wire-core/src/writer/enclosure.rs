//! Where the body, or the sized field that is being written, may end for `remaining` to read it back.

use super::Writer;
use super::context::Enclosure;
use crate::{Cause, Result};

impl Writer<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn enclosure(&self) -> Enclosure {
        self.context.enclosure.get()
    }

    /// Starts a sized field, and returns the enclosure to go back to.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn enter(&mut self) -> Enclosure {
        self.context.enclosure.replace(Enclosure::at(self.position()))
    }

    /// Ends a sized field, and fills its last byte.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn leave(&mut self, outer: Enclosure) -> Result<()> {
        self.check_end()?;
        self.pad_to_byte(self.enclosure().start);
        self.context.enclosure.set(outer);
        Ok(())
    }

    /// Starts a range of fields whose `spans` bounds a `remaining`, if it does.
    #[doc(hidden)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn enter_range(&mut self, bounds: bool) -> Option<Enclosure> {
        let may_be_cut = self.enclosure().may_be_cut || self.spare_bits() != 0;
        let outer = bounds.then(|| self.enter())?;
        self.context.enclosure.set(Enclosure { may_be_cut, ..self.enclosure() });
        Some(outer)
    }

    /// Ends such a range.
    #[doc(hidden)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn leave_range(&mut self, outer: Option<Enclosure>) -> Result<()> {
        let (Some(outer), range) = (outer, self.enclosure()) else { return Ok(()) };
        self.check_end()?;
        // The range's last byte may lie beyond the end of the enclosure.
        let limit = if self.is_past_limit() { outer.limit.min(range.limit) } else { outer.limit };
        let reach = outer.reach.max(range.reach);
        self.context.enclosure.set(Enclosure { reach, limit, ..outer });
        Ok(())
    }

    /// Sets aside the limit that earlier fields have noted, and returns it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn take_limit(&mut self) -> usize {
        self.context.enclosure.replace(Enclosure { limit: usize::MAX, ..self.enclosure() }).limit
    }

    /// Notes that the field just written leaves this many bits to those after it. The fields that
    /// noted the `earlier` limit do not.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn hold_back(&mut self, bits: usize, earlier: usize) {
        self.note_end(8);
        let mut enclosure = self.enclosure();
        enclosure.limit = enclosure.limit.saturating_add(bits).min(earlier);
        enclosure.reach += if enclosure.reach == 0 { 0 } else { bits };
        self.context.enclosure.set(enclosure);
    }

    /// Bits up to the end of the enclosure's current byte.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn spare_bits(&self) -> usize {
        self.enclosure().start.wrapping_sub(self.position()) % 8
    }

    /// Notes whether a field under `when = remaining` is present.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn note_remaining(&mut self, present: bool) -> Result<()> {
        if !present {
            self.context.enclosure.set(Enclosure { stopped: true, ..self.enclosure() });
            self.note_end(8);
        } else if self.stopped() {
            return Err(self.error(Cause::AfterStop));
        } else {
            let reach = self.position() + 8;
            self.context.enclosure.set(Enclosure { reach, ..self.enclosure() });
        }
        Ok(())
    }

    /// Notes that a reader would go on here if this many more bits were left in the enclosure.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn note_end(&mut self, bits: usize) {
        let limit = self.enclosure().limit.min(self.position().saturating_add(bits));
        self.context.enclosure.set(Enclosure { limit, ..self.enclosure() });
    }

    /// Whether what has been written since a noted end would make a reader go on there.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn is_past_end(&self) -> bool {
        !self.enclosure().may_be_cut && self.is_past_limit()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_past_limit(&self) -> bool {
        let limit = self.enclosure().limit;
        limit != usize::MAX && self.position() + self.spare_bits() >= limit
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn stopped(&self) -> bool {
        self.enclosure().stopped
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn check_end(&self) -> Result<()> {
        if self.position() + self.spare_bits() < self.enclosure().reach {
            return Err(self.error(Cause::Invisible));
        }
        if self.is_past_end() {
            return Err(self.error(Cause::Swallowed));
        }
        Ok(())
    }

    /// Ends the body, and returns its bytes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn finish(self) -> Result<usize> {
        self.check_end()?;
        self.flush().finish()
    }
}
