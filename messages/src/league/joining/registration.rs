//! The first exchange, before payloads are enciphered.

use wire_core::{RawText, SecretDebug, Wire};

use crate::league::YesOrNo;

/// The client says who it is, and proves that it has the key.
#[derive(Wire, Clone, Copy, SecretDebug, PartialEq)]
#[wire(to_server, channel = registration, reliable, verified = layout)]
#[wire(revision("1.0.0.142".."4.18.0.271", command = 0))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 0))]
pub struct Register {
    #[wire(bytes)]
    pub leading: [u8; 3],
    #[wire(u32)]
    pub client_id: u32,
    #[wire(i64)]
    pub player_id: i64,
    #[wire(u32)]
    pub version: u32,
    #[wire(i64, enciphered, secret)]
    pub proof: i64,
    #[wire(bytes)]
    pub trailing: [u8; 4],
}

/// [`Register`] from 0.8.13.26 until 1.0.0.142, without `version` and `trailing`.
#[derive(Wire, Clone, Copy, SecretDebug, PartialEq)]
#[wire(message = Register, to_server, channel = registration, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."1.0.0.128", command = 0))]
#[wire(revision("1.0.0.128".."1.0.0.142", command = 0))]
pub struct RegisterV0_8_13_26 {
    #[wire(bytes)]
    pub leading: [u8; 3],
    #[wire(u32)]
    pub client_id: u32,
    #[wire(i64)]
    pub player_id: i64,
    #[wire(i64, enciphered, secret)]
    pub proof: i64,
}

/// The server's answer to a [`Register`]. A client accepts bytes after it.
#[derive(Wire, Clone, Copy, SecretDebug, PartialEq)]
#[wire(to_client, channel = registration, reliable, trailing_bytes, verified = layout)]
#[wire(revision("1.0.0.142".."4.18.0.271", command = 0))]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 0))]
pub struct Registered {
    #[wire(bytes)]
    pub leading: [u8; 3],
    #[wire(u32)]
    pub client_id: u32,
    #[wire(i64)]
    pub player_id: i64,
    #[wire(u32)]
    pub version: u32,
    #[wire(bytes, secret)]
    pub proof: [u8; 8],
    #[wire(bytes)]
    pub trailing: [u8; 4],
}

/// [`Registered`] from 0.8.13.26 until 1.0.0.142, without `version`, `proof` and `trailing`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Registered, to_client, channel = registration, reliable, verified = layout)]
#[wire(trailing_bytes)]
#[wire(revision("0.8.13.26".."1.0.0.128", command = 0))]
#[wire(revision("1.0.0.128".."1.0.0.142", command = 0))]
pub struct RegisteredV0_8_13_26 {
    #[wire(bytes)]
    pub leading: [u8; 3],
    #[wire(u32)]
    pub client_id: u32,
    #[wire(i64)]
    pub player_id: i64,
}

/// The client asks whether the server is ready.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = live)]
#[wire(revision("0.8.13.26".."1.0.0.110", command = 3))]
#[wire(revision("1.0.0.110".."1.0.0.144", command = 23))]
#[wire(revision("1.0.0.144".."4.21.0.0", command = 20))]
pub struct QueryStatus;

/// Whether the server is ready.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = live)]
#[wire(revision("0.8.13.26".."1.0.0.110", command = 4))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 133))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 134))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 135))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 136))]
#[wire(revision("1.0.0.124".."1.0.0.126", command = 140))]
#[wire(revision("1.0.0.126".."1.0.0.128", command = 141))]
#[wire(revision("1.0.0.128".."1.0.0.132", command = 141))]
#[wire(revision("1.0.0.132".."1.0.0.138", command = 142))]
#[wire(revision("1.0.0.138".."1.0.0.139", command = 144))]
#[wire(revision("1.0.0.139".."1.0.0.144", command = 143))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 137))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 134))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 136))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 135))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 136))]
pub struct QueryStatusAnswer {
    #[wire(u8)]
    pub ready: YesOrNo,
}

/// The client's build, as text.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = live)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 186))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 189))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 188))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 189))]
pub struct ClientVersion<'a> {
    #[wire(u32)]
    pub client_id: u32,
    #[wire(ascii, size = 256)]
    pub text: RawText<'a>,
}

/// [`ClientVersion`] in some clients from 1.0.0.126 until 1.0.0.138, with `clock`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ClientVersion, to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 197))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 198, basis = inferred))]
pub struct ClientVersionV1_0_0_126<'a> {
    #[wire(f32)]
    pub clock: f32,
    #[wire(u32)]
    pub client_id: u32,
    #[wire(ascii, size = 256)]
    pub text: RawText<'a>,
}

/// The match's number and name.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.12.0.356".."4.21.0.0", command = 146))]
pub struct MatchIdentity<'a> {
    #[wire(i64)]
    pub game: i64,
    #[wire(utf8, size = 128)]
    pub name: RawText<'a>,
}

/// [`MatchIdentity`] from 4.11.0.386 until 4.12.0.356.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MatchIdentity, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.11.0.386".."4.12.0.356", command = 146))]
pub struct MatchIdentityV4_11_0_386<'a> {
    #[wire(i64)]
    pub game: i64,
    #[wire(utf8, size = 32)]
    pub label: RawText<'a>,
    #[wire(utf8, size = 32)]
    pub platform: RawText<'a>,
}

/// [`MatchIdentity`] from 1.0.0.154 until 4.11.0.386, with `platform`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MatchIdentity, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 143))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 146))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 145))]
pub struct MatchIdentityV1_0_0_154<'a> {
    #[wire(i64)]
    pub game: i64,
    #[wire(utf8, size = 32)]
    pub platform: RawText<'a>,
    #[wire(utf8, size = 128)]
    pub name: RawText<'a>,
}

/// [`MatchIdentity`] in some clients from 1.0.0.126 until 1.0.0.138, without `name`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = MatchIdentity, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 152))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 153, basis = inferred))]
pub struct MatchIdentityV1_0_0_126 {
    #[wire(i64)]
    pub game: i64,
}
