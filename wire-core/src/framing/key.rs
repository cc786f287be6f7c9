//! The cipher that a link shares with its packets.

use alloc::sync::Arc;
use core::fmt;

use crate::Cipher;

/// A cipher with its key. A clone shares it.
#[derive(Clone)]
pub struct Key(Option<Arc<dyn Cipher + Send + Sync>>);

impl Key {
    /// The key of a link that has been given none.
    pub(super) const NONE: &Self = &Self(None);

    /// Makes a cipher shareable.
    pub fn new(cipher: impl Cipher + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(cipher)))
    }

    #[inline]
    pub(super) fn cipher(&self) -> Option<&dyn Cipher> {
        self.0.as_deref().map(|cipher| cipher as _)
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Key").finish_non_exhaustive()
    }
}
