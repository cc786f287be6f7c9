//! The layer around a whole payload: a block cipher, and the padding that some senders add for it.

use alloc::{string::ToString, sync::Arc, vec::Vec};

use super::link::{Endpoint, Link};
use crate::framing::any_message::OpenEnded;
use crate::framing::body::{Body, Ending, Options};
use crate::framing::by_layout;
use crate::framing::{Fault, Key};
use crate::{Arena, Cipher, Direction, Error, Result};

/// The bytes of a [`Cipher`]'s block.
const BLOCK: usize = 8;

impl<P> Link<'_, P> {
    /// The same end with a [`Blowfish`](crate::Blowfish) key, for payloads and enciphered fields.
    #[cfg(feature = "blowfish")]
    pub fn with_key(self, key: &[u8]) -> Result<Self> {
        Ok(self.with_cipher(crate::Blowfish::new(key)?))
    }

    /// The same end with a cipher, for payloads and enciphered fields.
    pub fn with_cipher(mut self, cipher: impl Cipher + Send + Sync + 'static) -> Self {
        Arc::make_mut(&mut self.endpoint).key = Key::new(cipher);
        self
    }

    /// Its cipher, if it has been given one.
    pub fn cipher(&self) -> Option<&dyn Cipher> {
        self.endpoint.key.cipher()
    }

    /// Enciphers one whole payload, first padding it with zeros where this end pads at this version.
    pub fn encipher(&self, payload: &mut Vec<u8>) -> Result<()> {
        let cipher = self.cipher().ok_or(Fault::NoKey)?;
        payload.resize(payload.len() + self.endpoint.padding_to_add(payload.len()), 0);
        cipher.encipher(payload);
        Ok(())
    }

    /// Deciphers one whole payload, ready for [`packets`](Self::packets).
    pub fn decipher(&self, payload: &mut [u8]) -> Result<()> {
        self.cipher().ok_or(Fault::NoKey)?.decipher(payload);
        Ok(())
    }
}

impl Endpoint {
    #[inline]
    fn pads(&self, way: Direction) -> bool {
        self.padded.is_some_and(|padded| padded.overlaps(way))
    }

    #[inline]
    pub(super) fn padding_to_add(&self, len: usize) -> usize {
        if self.pads(self.role.outgoing()) { len.wrapping_neg() % BLOCK } else { 0 }
    }

    /// How many of a received payload's last bytes may be padding.
    #[inline]
    pub(super) fn padding_to_accept(&self, payload: &[u8]) -> u8 {
        let padded = self.pads(self.role.incoming()) && payload.len().is_multiple_of(BLOCK);
        if padded { BLOCK as u8 - 1 } else { 0 }
    }

    /// Reads a body as the other end will, once it is padded, and refuses it if that changes it.
    #[cold]
    pub(super) fn check_padding(
        &self,
        OpenEnded { layout, visit_prefix }: OpenEnded,
        payload: &[u8],
        body_len: usize,
    ) -> Result<()> {
        let (padding, body) =
            (self.padding_to_add(payload.len()), &payload[payload.len() - body_len..]);
        let bytes = &[body, &[0; BLOCK][..padding]].concat();
        let padded = Body { bytes, options: Options { key: &self.key, padding: BLOCK - 1 } };
        // The sender made this body, so there is no budget to hold it to.
        let (arena, cipher) = (&Arena::with_budget(usize::MAX), self.key.cipher());
        let read = |bytes| by_layout::visit(visit_prefix, layout, bytes, arena, cipher);
        let (sent, _) = read(body)?;
        match padded.read_with(&Ending::of(layout), read) {
            Ok(arrived) if arrived == sent => Ok(()),
            _ => {
                Err(Error::from(Fault::ChangedByPadding { padding })
                    .in_type(layout.name.to_string()))
            }
        }
    }
}
