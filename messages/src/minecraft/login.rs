//! Logging in: the player's name, the key and the threshold of compression.

use super::*;

/// Starts a login under a player's name.
#[cfg(since = "1.20.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "login.to_server.LoginStart", to_server, state = login, msb_first)]
#[wire(revision("1.20.2".."26.2", command = 0))]
pub struct LoginStart<'a> {
    #[wire(utf8, size = var_i32)]
    pub username: &'a str,
    #[wire(name = "playerUUID")]
    pub player_uuid: Uuid,
}

/// Starts a login under a player's name.
#[cfg(all(since = "1.19.3", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "login.to_server.LoginStart", to_server, state = login, msb_first)]
#[wire(revision("1.19.3".."1.20.2", command = 0))]
pub struct LoginStartV1_19_3<'a> {
    #[wire(utf8, size = var_i32)]
    pub username: &'a str,
    #[wire(when = u8, name = "playerUUID")]
    pub player_uuid: Option<Uuid>,
}

/// Starts a login under a player's name.
#[cfg(all(since = "1.19.2", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "login.to_server.LoginStart", to_server, state = login, msb_first)]
#[wire(revision("1.19.2".."1.19.3", command = 0))]
pub struct LoginStartV1_19_2<'a> {
    #[wire(utf8, size = var_i32)]
    pub username: &'a str,
    #[wire(when = u8)]
    pub signature: Option<LoginStartSignature<'a>>,
    #[wire(when = u8, name = "playerUUID")]
    pub player_uuid: Option<Uuid>,
}

#[cfg(all(since = "1.19", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct LoginStartSignature<'a> {
    #[wire(i64)]
    pub timestamp: i64,
    #[wire(size = var_i32)]
    pub public_key: &'a [u8],
    #[wire(size = var_i32)]
    pub signature: &'a [u8],
}

/// Starts a login under a player's name.
#[cfg(all(since = "1.19", before = "1.19.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "login.to_server.LoginStart", to_server, state = login, msb_first)]
#[wire(revision("1.19".."1.19.1", command = 0))]
pub struct LoginStartV1_19<'a> {
    #[wire(utf8, size = var_i32)]
    pub username: &'a str,
    #[wire(when = u8)]
    pub signature: Option<LoginStartSignature<'a>>,
}

/// Starts a login under a player's name.
#[cfg(before = "1.19")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "login.to_server.LoginStart", to_server, state = login, msb_first)]
#[wire(revision("1.7".."1.19", command = 0))]
pub struct LoginStartV1_7<'a> {
    #[wire(utf8, size = var_i32)]
    pub username: &'a str,
}

/// Offers the server's public key, and a token to encrypt with it.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "login.to_client.EncryptionBegin", to_client, state = login, msb_first)]
#[wire(revision("1.20.5".."26.2", command = 1))]
pub struct EncryptionBeginToClient<'a> {
    #[wire(utf8, size = var_i32)]
    pub server_id: &'a str,
    #[wire(size = var_i32)]
    pub public_key: &'a [u8],
    #[wire(size = var_i32)]
    pub verify_token: &'a [u8],
    #[wire(u8)]
    pub should_authenticate: bool,
}

/// Offers the server's public key, and a token to encrypt with it.
#[cfg(all(since = "1.8", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "login.to_client.EncryptionBegin", to_client, state = login, msb_first)]
#[wire(revision("1.8".."1.20.5", command = 1))]
pub struct EncryptionBeginToClientV1_8<'a> {
    #[wire(utf8, size = var_i32)]
    pub server_id: &'a str,
    #[wire(size = var_i32)]
    pub public_key: &'a [u8],
    #[wire(size = var_i32)]
    pub verify_token: &'a [u8],
}

/// Offers the server's public key, and a token to encrypt with it.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "login.to_client.EncryptionBegin", to_client, state = login, msb_first)]
#[wire(revision("1.7".."1.8", command = 1))]
pub struct EncryptionBeginToClientV1_7<'a> {
    #[wire(utf8, size = var_i32)]
    pub server_id: &'a str,
    #[wire(size = i16)]
    pub public_key: &'a [u8],
    #[wire(size = i16)]
    pub verify_token: &'a [u8],
}

/// The shared secret and the proof, under the server's public key. The cipher starts after it.
#[cfg(since = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "login.to_server.EncryptionBegin", to_server, state = login, msb_first)]
#[wire(revision("1.8".."1.19", command = 1))]
#[wire(revision("1.19.3".."26.2", command = 1))]
pub struct EncryptionBeginToServer<'a> {
    #[wire(size = var_i32)]
    pub shared_secret: &'a [u8],
    #[wire(size = var_i32)]
    pub verify_token: &'a [u8],
}

/// The shared secret and the proof, under the server's public key. The cipher starts after it.
#[cfg(all(since = "1.19", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "login.to_server.EncryptionBegin", to_server, state = login, msb_first)]
#[wire(revision("1.19".."1.19.3", command = 1))]
pub struct EncryptionBeginToServerV1_19<'a> {
    #[wire(size = var_i32)]
    pub shared_secret: &'a [u8],
    #[wire(select = u8)]
    pub crypto: EncryptionBeginToServerCrypto<'a>,
}

#[cfg(all(since = "1.19", before = "1.19.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub enum EncryptionBeginToServerCrypto<'a> {
    #[wire(case = 0)]
    NoVerifyToken {
        #[wire(i64)]
        salt: i64,
        #[wire(size = var_i32)]
        message_signature: &'a [u8],
    },
    #[wire(case = 1)]
    VerifyToken(#[wire(size = var_i32)] &'a [u8]),
}

/// The shared secret and the proof, under the server's public key. The cipher starts after it.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "login.to_server.EncryptionBegin", to_server, state = login, msb_first)]
#[wire(revision("1.7".."1.8", command = 1))]
pub struct EncryptionBeginToServerV1_7<'a> {
    #[wire(size = i16)]
    pub shared_secret: &'a [u8],
    #[wire(size = i16)]
    pub verify_token: &'a [u8],
}

/// Turns compression on for frames of at least this size.
#[cfg(since = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "login.to_client.Compress", to_client, state = login, msb_first)]
#[wire(revision("1.8".."26.2", command = 3))]
pub struct Compress {
    #[wire(var_i32)]
    pub threshold: i32,
}

/// Accepts the login, with the player's id and name.
#[cfg(since = "1.19")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "login.to_client.Success", to_client, state = login, msb_first)]
#[wire(revision("1.19".."1.20.5", command = 2))]
#[wire(revision("1.21.3".."26.2", command = 2))]
pub struct Success<'a> {
    pub uuid: Uuid,
    #[wire(utf8, size = var_i32)]
    pub username: &'a str,
    #[wire(count = var_i32)]
    pub properties: &'a [GameProfileProperty<'a>],
}

/// Accepts the login, with the player's id and name.
#[cfg(all(since = "1.20.5", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "login.to_client.Success", to_client, state = login, msb_first)]
#[wire(revision("1.20.5".."1.21.2", command = 2))]
pub struct SuccessV1_20_5<'a> {
    pub uuid: Uuid,
    #[wire(utf8, size = var_i32)]
    pub username: &'a str,
    #[wire(count = var_i32)]
    pub properties: &'a [GameProfileProperty<'a>],
    #[wire(u8)]
    pub strict_error_handling: bool,
}

/// Accepts the login, with the player's id and name.
#[cfg(all(since = "1.16", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "login.to_client.Success", to_client, state = login, msb_first)]
#[wire(revision("1.16".."1.19", command = 2))]
pub struct SuccessV1_16<'a> {
    pub uuid: Uuid,
    #[wire(utf8, size = var_i32)]
    pub username: &'a str,
}

/// Accepts the login, with the player's id and name.
#[cfg(before = "1.16")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "login.to_client.Success", to_client, state = login, msb_first)]
#[wire(revision("1.7".."1.16", command = 2))]
pub struct SuccessV1_7<'a> {
    #[wire(utf8, size = var_i32)]
    pub uuid: &'a str,
    #[wire(utf8, size = var_i32)]
    pub username: &'a str,
}

/// Confirms the login, and starts the configuration.
#[cfg(since = "1.20.2")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "login.to_server.LoginAcknowledged",
    to_server,
    state = login,
    msb_first
)]
#[wire(revision("1.20.2".."26.2", command = 3))]
pub struct LoginAcknowledged;

/// Refuses the login, with a reason as JSON text.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "login.to_client.Disconnect", to_client, state = login, msb_first)]
#[wire(revision("1.7".."26.2", command = 0))]
pub struct LoginDisconnect<'a> {
    #[wire(utf8, size = var_i32)]
    pub reason: &'a str,
}

/// A request on a plugin's channel, which the client must answer.
#[cfg(since = "1.13")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "login.to_client.LoginPluginRequest",
    to_client,
    state = login,
    msb_first
)]
#[wire(revision("1.13".."26.2", command = 4))]
pub struct LoginPluginRequest<'a> {
    #[wire(var_i32)]
    pub message_id: i32,
    #[wire(utf8, size = var_i32)]
    pub channel: &'a str,
    #[wire(size = remaining)]
    pub data: &'a [u8],
}

/// The answer to a plugin's request. A client that does not know the channel sends no data.
#[cfg(since = "1.13")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "login.to_server.LoginPluginResponse",
    to_server,
    state = login,
    msb_first
)]
#[wire(revision("1.13".."26.2", command = 2))]
pub struct LoginPluginResponse<'a> {
    #[wire(var_i32)]
    pub message_id: i32,
    #[wire(size = remaining, when = u8)]
    pub data: Option<&'a [u8]>,
}
