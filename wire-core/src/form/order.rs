//! Where a type of one bit order holds a type of the other.

use crate::{Cause, Error, Result};

/// The holder's order, while a type inside it is read or written. Once inlined it is a constant.
pub(super) struct OuterOrder {
    msb: bool,
    start: usize,
}

impl OuterOrder {
    /// Sets the cursor's order to that of a type which starts at this bit, if it has one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn enter(msb: &mut bool, own: Option<bool>, start: usize) -> Self {
        let outer = Self { msb: *msb, start };
        if let Some(own) = own {
            *msb = own;
        }
        outer
    }

    /// Sets it back, once the type has ended at this bit.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn leave(self, msb: &mut bool, end: usize) -> Result<()> {
        if *msb != self.msb && end != self.start && !(end | self.start).is_multiple_of(8) {
            return Err(Error::new(Cause::ORDER_OFF_BOUNDARY, self.start));
        }
        *msb = self.msb;
        Ok(())
    }
}
