//! One end of a stream: its role, version, state, limits and key.

use core::{borrow::Borrow, fmt, marker::PhantomData};

use super::format::{AnyProtocol, Format, Limits, Protocol};
use crate::framing::compile_time::NameHash;
use crate::framing::end::{End, Via};
use crate::framing::packet_address::{PacketAddress, Space};
use crate::framing::{Fault, Key, Role};
use crate::layout::Verified;
use crate::{Cipher, Result, Version};

/// One end of a stream of frames. It keeps nothing between calls, so it follows no rules and has no layers:
/// its [`Framer`](super::Framer) does. It is `Copy` until it is given a key, which makes it a `Link<P, Key>`.
pub struct Link<P = (), K = Keyless> {
    format: &'static Format,
    pub(super) end: End,
    pub(super) limits: Limits,
    /// Whether its end's version is known to be the connection's.
    knows_version: bool,
    /// Its state's name, with the hash that is compared in its place.
    state: (&'static str, NameHash),
    pub(super) key: K,
    protocol: PhantomData<fn() -> P>,
}

/// Stands in place of the [`Key`] of a [`Link`] that has none.
#[derive(Clone, Copy, Debug)]
pub struct Keyless;

impl Borrow<Key> for Keyless {
    #[inline]
    fn borrow(&self) -> &Key {
        Key::NONE
    }
}

impl<P: Protocol> Link<P> {
    /// The server's end.
    pub const fn server() -> Self {
        Self::new(Role::Server)
    }

    /// The client's end.
    pub const fn client() -> Self {
        Self::new(Role::Client)
    }

    /// Either end.
    pub const fn new(role: Role) -> Self {
        let server = const { Self::start(&P::FORMAT, Role::Server) };
        Self { end: End { role, ..server.end }, ..server }
    }
}

impl Link {
    /// Either end of any protocol, such as one that a tool is given.
    pub const fn of(format: &'static Format, role: Role) -> Self {
        Self::start(format, role)
    }
}

impl<P> Link<P> {
    const fn start(format: &'static Format, role: Role) -> Self {
        let version = match format.releases.last() {
            Some(release) => release.version,
            None => Version::new(0, 0, 0, 0),
        };
        let state = if let Some(state) = format.first_state { state } else { "" };
        let (end, limits) = (End { role, version, least_verified: Verified::No }, format.limits);
        let (state, protocol) = ((state, NameHash::of(state)), PhantomData);
        Self { format, end, limits, knows_version: false, state, key: Keyless, protocol }
    }
}

impl<P: AnyProtocol, K: Borrow<Key>> Link<P, K> {
    /// The same end, at this version.
    pub const fn at(mut self, version: Version) -> Self {
        (self.end.version, self.knows_version) = (version, true);
        self
    }

    /// The same end, in this state.
    pub const fn in_state(mut self, state: &'static str) -> Self {
        self.state = (state, NameHash::of(state));
        self
    }

    /// The same end, which refuses to read or write a message that is `verified` to less than this.
    pub const fn requiring(mut self, level: Verified) -> Self {
        self.end.least_verified = level;
        self
    }

    /// The same end, with other limits.
    pub const fn with_limits(mut self, limits: Limits) -> Self {
        self.limits = limits;
        self
    }

    /// The same end with a [`Blowfish`](crate::Blowfish) key, for enciphered fields.
    #[cfg(feature = "blowfish")]
    pub fn with_key(self, key: &[u8]) -> Result<Link<P, Key>> {
        Ok(self.with_cipher(crate::Blowfish::new(key)?))
    }

    /// The same end with a cipher, for enciphered fields.
    pub fn with_cipher(self, cipher: impl Cipher + Send + Sync + 'static) -> Link<P, Key> {
        self.with(Key::new(cipher))
    }

    /// The length of the frame that these bytes begin, as soon as they have its size. A bad size is an
    /// error as soon as it can be read.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn frame_len(&self, bytes: &[u8]) -> Result<Option<usize>> {
        let (header, limit) = (&self.format().header, self.limits.frame_bytes);
        let Some((size, outer_len)) = header.stated_len(bytes)? else { return Ok(None) };
        let header = outer_len.max(header.plain_len);
        if size < header as u64 {
            Err(Fault::FrameTooSmall { size, header }.into())
        } else if size > limit as u64 {
            Err(Fault::FrameTooLarge { size, limit }.into())
        } else {
            Ok(Some(size as usize))
        }
    }

    /// Which end this is.
    pub const fn role(&self) -> Role {
        self.end.role
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn format(&self) -> &'static Format {
        P::format(self.format)
    }

    pub(super) fn known_version(&self) -> Option<Version> {
        self.knows_version.then_some(self.end.version)
    }

    pub(super) fn state_name(&self) -> Option<&'static str> {
        self.format().first_state.map(|_| self.state.0)
    }

    /// The address of a packet with this opcode, in the link's state.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn address(&self, opcode: u16, reader: Role) -> PacketAddress<'static> {
        let space = Space { version: self.end.version, channel: self.state.1, families: &[] };
        PacketAddress { number: opcode.into(), reader, space: self.state_name().and(Some(space)) }
    }

    /// How it addresses what it sends.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn via(&self) -> Via<'static> {
        self.state_name().map_or(Via::Opcode, |state| Via::State(state, self.state.1))
    }
}

impl<P, K> Link<P, K> {
    /// The same end with this in place of its key. `Q` is `P`, or one of the two is `()`.
    #[inline]
    pub(super) fn with<Q, T>(&self, key: T) -> Link<Q, T> {
        let Self { format, end, limits, knows_version, state, .. } = *self;
        Link { format, end, limits, knows_version, state, key, protocol: PhantomData }
    }
}

// Deriving these would ask them of `P`, which is only a name.
impl<P> Copy for Link<P> {}

impl<P, K: Clone> Clone for Link<P, K> {
    fn clone(&self) -> Self {
        self.with(self.key.clone())
    }
}

impl<P, K> fmt::Debug for Link<P, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Link").field("role", &self.end.role).field("limits", &self.limits).finish()
    }
}
