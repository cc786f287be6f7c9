//! RustCrypto's Blowfish as a [`Cipher`].

use core::fmt;

use blowfish::cipher::{BlockCipherDecrypt, BlockCipherEncrypt, KeyInit};

use crate::fault::Fault;
use crate::{Cipher, Result};

/// Blowfish with big-endian blocks. It is here to talk to clients that use it, and protects nothing.
#[derive(Clone)]
pub struct Blowfish(blowfish::Blowfish);

impl Blowfish {
    /// Expands a key of 4 to 56 bytes. That is slow, so do it once a connection.
    pub fn new(key: &[u8]) -> Result<Self> {
        let cipher = blowfish::Blowfish::new_from_slice(key);
        cipher.map(Self).map_err(|_| Fault::KeyLength { len: key.len() }.into())
    }
}

impl Cipher for Blowfish {
    #[inline]
    fn encipher_block(&self, block: &mut [u8; 8]) {
        self.0.encrypt_block(block.into());
    }

    #[inline]
    fn decipher_block(&self, block: &mut [u8; 8]) {
        self.0.decrypt_block(block.into());
    }
}

impl fmt::Debug for Blowfish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Blowfish").finish_non_exhaustive()
    }
}
