//! RustCrypto's ciphers as [`StreamCipher`]s.

use super::layer::StreamCipher;
use crate::Result;
use crate::fault::Fault;

/// Any of RustCrypto's keystream ciphers, such as ChaCha20, RC4 or a block cipher in CTR: one for each way.
pub struct Keystreams<C> {
    /// For what this end sends.
    pub outgoing: C,
    /// For what it receives.
    pub incoming: C,
}

impl<C: cipher::StreamCipher + Send + Sync + 'static> StreamCipher for Keystreams<C> {
    fn encipher(&mut self, bytes: &mut [u8]) -> Result<()> {
        Ok(self.outgoing.try_apply_keystream(bytes).map_err(|_| Fault::KeystreamEnded)?)
    }

    fn decipher(&mut self, bytes: &mut [u8]) -> Result<()> {
        Ok(self.incoming.try_apply_keystream(bytes).map_err(|_| Fault::KeystreamEnded)?)
    }
}

#[cfg(feature = "cfb8")]
mod aes_cfb8 {
    use alloc::boxed::Box;

    use aes::Aes128;
    use cfb8::{Decryptor, Encryptor};
    use cipher::KeyIvInit;

    use super::{Fault, Result, StreamCipher};
    use crate::framing::stream::layer::CipherKind;

    struct Aes128Cfb8(Encryptor<Aes128>, Decryptor<Aes128>);

    impl CipherKind {
        /// AES-128 in CFB8, with the key as the first vector of each way.
        pub const AES_128_CFB8: Self = Self {
            name: "aes-128-cfb8",
            new: |key| {
                let key =
                    key.try_into().map_err(|_| Fault::KeySize { len: key.len(), needed: 16 })?;
                Ok(Box::new(Aes128Cfb8(Encryptor::new(key, key), Decryptor::new(key, key))))
            },
        };
    }

    impl StreamCipher for Aes128Cfb8 {
        fn encipher(&mut self, bytes: &mut [u8]) -> Result<()> {
            self.0.encrypt(bytes);
            Ok(())
        }

        fn decipher(&mut self, bytes: &mut [u8]) -> Result<()> {
            self.1.decrypt(bytes);
            Ok(())
        }
    }
}
