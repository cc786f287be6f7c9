//! Refuses a message that has not been checked as far as a link asks.

use crate::fault::Fault;
use crate::layout::Verified;
use crate::{Error, Layout, Result};

/// A type's name, and how far it has been checked. Unlike its layout, it links no doc comments.
#[derive(Clone, Copy, Debug)]
pub struct Level {
    pub(super) type_name: &'static str,
    verified: Verified,
}

impl Level {
    pub(super) const NONE: Self = Self { type_name: "", verified: Verified::No };

    pub(super) const fn of(layout: &Layout<'static>) -> Self {
        Self { type_name: layout.name, verified: layout.verified }
    }

    #[inline]
    pub(super) fn require(self, needs: Verified) -> Result<()> {
        if self.verified >= needs {
            return Ok(());
        }
        Err(Error::from(Fault::Unverified { has: self.verified, needs }).in_type(self.type_name))
    }
}
