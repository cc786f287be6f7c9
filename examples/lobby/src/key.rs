//! The RSA key under which a client sends the key of the stream's cipher.

use rsa::PrivateKey;
use rsa::pkcs8::EncodePublicKey;

use crate::client::Result;

pub struct ServerKey {
    private: PrivateKey,
    /// In DER.
    pub public: Vec<u8>,
}

impl ServerKey {
    /// A key of the size that the game's own server has.
    pub fn generate() -> Result<Self> {
        let private = PrivateKey::new(&mut getrandom::SysRng, 1024)?;
        Ok(Self { public: private.to_public_key().to_public_key_der()?.into_vec(), private })
    }

    /// Something for a client to send back under the key.
    pub fn token() -> Result<[u8; 4]> {
        Ok(getrandom::u32()?.to_le_bytes())
    }

    /// The client's secret, if its proof is the token.
    pub fn open(&self, secret: &[u8], proof: &[u8], token: &[u8]) -> Option<Vec<u8>> {
        let [secret, proof] =
            [secret, proof].map(|bytes| self.private.pkcs1v15_decrypt(bytes).ok());
        secret.filter(|_| proof.as_deref() == Some(token))
    }
}
