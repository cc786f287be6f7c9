//! Values that a client keeps for servers.

use super::*;

/// Asks for a cookie.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_client.CookieRequest",
    to_client,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.5".."26.2", command = 0))]
pub struct ConfigurationCookieRequest<'a> {
    #[wire(utf8, size = var_i32)]
    pub cookie: &'a str,
}

/// Asks for a cookie.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "login.to_client.CookieRequest", to_client, state = login, msb_first)]
#[wire(revision("1.20.5".."26.2", command = 5))]
pub struct LoginCookieRequest<'a> {
    #[wire(utf8, size = var_i32)]
    pub cookie: &'a str,
}

/// Asks for a cookie.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.CookieRequest", to_client, state = play, msb_first)]
#[wire(revision("1.20.5".."1.21.5", command = 22))]
#[wire(revision("1.21.5".."26.2", command = 21))]
pub struct CookieRequest<'a> {
    #[wire(utf8, size = var_i32)]
    pub cookie: &'a str,
}

/// A cookie, if the client has it.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_server.CookieResponse",
    to_server,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.5".."26.2", command = 1))]
pub struct ConfigurationCookieResponse<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
    #[wire(size = var_i32, when = u8)]
    pub value: Option<&'a [u8]>,
}

/// A cookie, if the client has it.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "login.to_server.CookieResponse", to_server, state = login, msb_first)]
#[wire(revision("1.20.5".."26.2", command = 4))]
pub struct LoginCookieResponse<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
    #[wire(size = var_i32, when = u8)]
    pub value: Option<&'a [u8]>,
}

/// A cookie, if the client has it.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.CookieResponse", to_server, state = play, msb_first)]
#[wire(revision("1.20.5".."1.21.2", command = 17))]
#[wire(revision("1.21.3".."1.21.6", command = 19))]
#[wire(revision("1.21.6".."1.22", command = 20))]
#[wire(revision("26.1".."26.2", command = 21))]
pub struct CookieResponse<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
    #[wire(size = var_i32, when = u8)]
    pub value: Option<&'a [u8]>,
}

/// A cookie for the client to keep, also across a transfer.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(
    message = "configuration.to_client.StoreCookie",
    to_client,
    state = configuration,
    msb_first
)]
#[wire(revision("1.20.5".."26.2", command = 10))]
pub struct ConfigurationStoreCookie<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
    #[wire(size = var_i32)]
    pub value: &'a [u8],
}

/// A cookie for the client to keep, also across a transfer.
#[cfg(since = "1.20.5")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.StoreCookie", to_client, state = play, msb_first)]
#[wire(revision("1.20.5".."1.21.2", command = 107))]
#[wire(revision("1.21.3".."1.21.5", command = 114))]
#[wire(revision("1.21.5".."1.21.9", command = 113))]
#[wire(revision("1.21.9".."1.22", command = 118))]
#[wire(revision("26.1".."26.2", command = 120))]
pub struct StoreCookie<'a> {
    #[wire(utf8, size = var_i32)]
    pub key: &'a str,
    #[wire(size = var_i32)]
    pub value: &'a [u8],
}
