//! What an `enciphered` field needs of a cipher.

/// A block cipher with its key, applied to each block alone.
pub trait Cipher {
    /// Enciphers one block in place.
    fn encipher_block(&self, block: &mut [u8; 8]);

    /// Deciphers one block in place.
    fn decipher_block(&self, block: &mut [u8; 8]);

    /// Enciphers each whole block. A tail that does not fill one stays in the clear.
    fn encipher(&self, bytes: &mut [u8]) {
        bytes.as_chunks_mut().0.iter_mut().for_each(|block| self.encipher_block(block));
    }

    /// Deciphers each whole block. A tail that does not fill one is left as it is.
    fn decipher(&self, bytes: &mut [u8]) {
        bytes.as_chunks_mut().0.iter_mut().for_each(|block| self.decipher_block(block));
    }
}
