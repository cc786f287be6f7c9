//! One end of a stream, and the writing of its frames.

use alloc::vec::Vec;
use core::{fmt, marker::PhantomData};

use super::envelope::Envelope;
use super::format::{AnyProtocol, Format, Limits, Protocol};
use super::header::{MAX_HEADER_LEN, Values};
use crate::framing::address::{PacketAddress, Space};
use crate::framing::any_message::Identity;
use crate::framing::compile_time::NameHash;
use crate::framing::outgoing::{self, Buffer};
use crate::framing::{AnyMessage, Fault, Key, Role};
use crate::layout::Verified;
use crate::{Address, Cipher, Result, Version, Wire};

/// One end of a stream of frames. It keeps nothing between calls, so it follows no rules and has no layers:
/// its [`Framer`](super::Framer) does. It is `Copy` until it is given a key, which makes it a `Link<P, Key>`.
pub struct Link<P = (), K = Keyless> {
    format: &'static Format,
    pub(super) role: Role,
    pub(super) limits: Limits,
    pub(super) least_verified: Verified,
    /// The version that messages are addressed at, whether or not it is known to be the connection's.
    pub(super) version: Version,
    pub(super) knows_version: bool,
    pub(super) state: State,
    pub(super) key: K,
    protocol: PhantomData<fn() -> P>,
}

/// A state's name, with the hash that is compared in its place.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub name: &'static str,
    hash: NameHash,
}

impl State {
    pub const fn new(name: &'static str) -> Self {
        Self { name, hash: NameHash::of(name) }
    }
}

/// What a frame has besides its message.
pub(super) struct Extras<'e, S = fn(&mut [u8])> {
    pub envelopes: &'e [Envelope],
    pub seal: Option<S>,
    /// The header's fields, where they are not blank.
    pub header: Option<&'e Values>,
}

impl Extras<'_> {
    pub const NONE: Self = Self { envelopes: &[], seal: None, header: None };
}

/// Stands in place of the [`Key`] of a [`Link`] that has none.
#[derive(Clone, Copy, Debug)]
pub struct Keyless;

impl AsRef<Key> for Keyless {
    #[inline]
    fn as_ref(&self) -> &Key {
        Key::NONE
    }
}

impl AsRef<Key> for Key {
    #[inline]
    fn as_ref(&self) -> &Key {
        self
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
        Self { role, ..const { Self::start(&P::FORMAT, Role::Server) } }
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
        Self {
            format,
            role,
            limits: format.limits(),
            least_verified: Verified::No,
            version: match format.releases().last() {
                Some(release) => release.version,
                None => Version::new(0, 0, 0, 0),
            },
            knows_version: false,
            state: State::new(if let Some(state) = format.first_state() { state } else { "" }),
            key: Keyless,
            protocol: PhantomData,
        }
    }
}

impl<P: AnyProtocol, K: AsRef<Key>> Link<P, K> {
    /// The same end, at this version.
    pub const fn at(mut self, version: Version) -> Self {
        (self.version, self.knows_version) = (version, true);
        self
    }

    /// The same end, in this state.
    pub const fn in_state(mut self, state: &'static str) -> Self {
        self.state = State::new(state);
        self
    }

    /// The same end, which refuses to read or write a message that is `verified` to less than this.
    pub const fn requiring(mut self, level: Verified) -> Self {
        self.least_verified = level;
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

    /// The length of the frame that these bytes begin, as soon as they have its size.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn frame_len(&self, bytes: &[u8]) -> Result<Option<usize>> {
        self.format().frame_len(bytes, self.limits)
    }

    /// Which end this is.
    pub const fn role(&self) -> Role {
        self.role
    }

    #[inline]
    pub(super) fn key(&self) -> &Key {
        self.key.as_ref()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn format(&self) -> &'static Format {
        P::format(self.format)
    }

    pub(super) fn known_version(&self) -> Option<Version> {
        self.knows_version.then_some(self.version)
    }

    /// The address of a packet with this opcode, in the link's state.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn address(&self, opcode: u16, reader: Role) -> PacketAddress<'_> {
        let space = self.format().first_state().map(|_| Space::of(&self.version, self.state.hash));
        PacketAddress { number: opcode.into(), reader, space }
    }

    /// Appends a message's frame, and says how many bytes it took. On an error, `out` is as it was.
    #[inline]
    pub fn write(&self, message: &(impl AnyMessage + ?Sized), out: &mut Vec<u8>) -> Result<usize> {
        self.write_frame(Extras::NONE, message, out, false)
    }

    /// As [`write`](Self::write), with the other fields of the format's header. Its size and its opcode are
    /// filled in.
    pub fn write_with<'h>(
        &self,
        header: &impl Wire<'h>,
        message: &(impl AnyMessage + ?Sized),
        out: &mut Vec<u8>,
    ) -> Result<usize> {
        let header = Some(&self.values_of(header)?);
        self.write_frame(Extras { header, ..Extras::NONE }, message, out, false)
    }

    /// As [`write`](Self::write), inside clear envelopes, outermost first.
    pub fn write_in(
        &self,
        envelopes: &[Envelope],
        message: &(impl AnyMessage + ?Sized),
        out: &mut Vec<u8>,
    ) -> Result<usize> {
        self.write_frame(Extras { envelopes, ..Extras::NONE }, message, out, false)
    }

    /// As [`write_in`](Self::write_in), with `seal` to encipher the content of each sealed envelope,
    /// innermost first. A write that fails never calls it, so a stream cipher stays in step.
    pub fn write_sealed(
        &self,
        envelopes: &[Envelope],
        message: &(impl AnyMessage + ?Sized),
        out: &mut Vec<u8>,
        seal: impl FnMut(&mut [u8]),
    ) -> Result<usize> {
        self.write_frame(Extras { envelopes, seal: Some(seal), header: None }, message, out, false)
    }

    pub(super) fn values_of<'h, H: Wire<'h>>(&self, given: &H) -> Result<Values> {
        let (header, mut bytes, mut values) =
            (self.format().header(), [0; MAX_HEADER_LEN], Values::default());
        let len = given.encode(&mut bytes)?;
        match header.read(header.fields().len(), &bytes[..len], &mut values)? {
            Some(read) if read == len => Ok(values),
            _ => Err(Fault::WrongHeader { header: H::LAYOUT.name }.into()),
        }
    }

    /// Appends a frame with no layers. If they are yet to come, its size is left for the caller to set.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn write_frame(
        &self,
        extras: Extras<'_, impl FnMut(&mut [u8])>,
        message: &(impl AnyMessage + ?Sized),
        out: &mut impl Buffer,
        before_layers: bool,
    ) -> Result<usize> {
        let (format, identity) = (self.format(), message.__identity());
        let wrapping = self.wrapping_len(extras.envelopes, extras.seal.is_some())?;
        let opcode = self.opcode_of(identity)?;
        let body = outgoing::message(message, self.key().cipher());
        let Some(plain) = &format.plain else {
            let (header, values) = (format.header(), extras.header);
            let mut values = values.copied().unwrap_or_else(|| header.blank());
            values[header.opcode_index()] = opcode.into();
            let len = self.fit_header(&mut values, body.len, before_layers);
            return body.append(out, len.map_err(|fault| identity.blame(fault))?, |room| {
                // It has been measured, so it fits.
                _ = header.write(0..header.fields().len(), &values, room);
            });
        };
        let header = wrapping + plain.header_len();
        let statable = (plain.size.max() as usize).saturating_add(plain.uncounted);
        let statable = if before_layers && wrapping == 0 { usize::MAX } else { statable };
        let (len, limit) = (header + body.len, self.limits.frame_bytes.min(statable));
        if len > limit {
            return Err(identity.blame(Fault::FrameTooLarge { size: len as u64, limit }));
        }
        let start = out.len();
        body.append(out, header, |room| plain.write_header(&mut room[wrapping..], opcode))?;
        plain.wrap(extras.envelopes, &mut out[start..], wrapping, extras.seal);
        Ok(len)
    }

    /// The bytes that these envelopes put before a frame.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn wrapping_len(&self, envelopes: &[Envelope], can_seal: bool) -> Result<usize, Fault> {
        if envelopes.len() > self.limits.nesting {
            return Err(Fault::NestedTooDeep { limit: self.limits.nesting });
        }
        let (mut len, direction) = (0, self.role.outgoing());
        for &envelope @ Envelope { opcode, sealed, .. } in envelopes {
            if sealed && !can_seal {
                return Err(Fault::NeedsSealing { opcode });
            }
            let plain = self.format().plain.as_ref();
            len += plain
                .ok_or(Fault::NotAnEnvelope { opcode, direction })?
                .wrapping_len(envelope, direction)?;
        }
        Ok(len)
    }

    /// Sets the size for a body of this length, and gives the bytes that the header takes.
    fn fit_header(
        &self,
        values: &mut Values,
        body_len: usize,
        before_layers: bool,
    ) -> Result<usize, Fault> {
        let (header, limit) = (self.format().header(), self.limits.frame_bytes);
        let (outer, all) = (header.outer().len(), header.fields().len());
        let inner_len = header.write(outer..all, values, &mut [])?;
        let content_len = inner_len + body_len;
        if !before_layers {
            Ok(self.fit_size(values, content_len)? + inner_len)
        } else if content_len > limit {
            Err(Fault::ContentTooLarge { size: content_len as u64, limit })
        } else {
            header.write(0..all, values, &mut [])
        }
    }

    /// Sets the size for content of this length, and gives the bytes that the outer fields take.
    pub(super) fn fit_size(&self, values: &mut Values, content_len: usize) -> Result<usize, Fault> {
        let outer_len = self.format().header().set_size(values, content_len)?;
        match (outer_len + content_len, self.limits.frame_bytes) {
            (size, limit) if size > limit => Err(Fault::FrameTooLarge { size: size as u64, limit }),
            _ => Ok(outer_len),
        }
    }

    /// A message's opcode or command, if this end may send it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn opcode_of(&self, identity: &Identity) -> Result<u16> {
        identity.level.require(self.least_verified)?;
        self.route(identity).map_err(|fault| identity.blame(fault))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn route(&self, identity: &Identity) -> Result<u16, Fault> {
        let (format, version) = (self.format(), self.version);
        let (opcode, direction) = match (identity.address, format.first_state()) {
            (Address::Opcode { opcode, direction }, None) => (opcode, direction),
            (address @ Address::Revisions(_), Some(_)) => {
                let revision =
                    address.revision_at(version).ok_or(Fault::NotInVersion { version })?;
                let State { name: state, hash } = self.state;
                let mut routes = revision.also_on.iter().chain([&revision.route]);
                if identity.channel != Some(hash) && !routes.any(|route| route.channel == state) {
                    return Err(Fault::WrongState { state, version });
                }
                (revision.command, revision.direction)
            }
            (_, None) => return Err(Fault::WrongAddress { has: "revisions", needs: "opcode" }),
            (_, Some(_)) => {
                return Err(Fault::WrongAddress { has: "an opcode", needs: "revision" });
            }
        };
        let header = format.header();
        if !direction.overlaps(self.role.outgoing()) {
            Err(Fault::WrongDirection { direction: self.role.outgoing() })
        } else if u64::from(opcode) > header.fields()[header.opcode_index()].most {
            Err(Fault::OpcodeDoesNotFit { opcode })
        } else {
            Ok(opcode)
        }
    }
}

impl<P, K> Link<P, K> {
    /// The same end with this in place of its key.
    #[inline]
    pub(super) fn with<T>(&self, key: T) -> Link<P, T> {
        let Self {
            format,
            role,
            limits,
            least_verified,
            version,
            knows_version,
            state,
            protocol,
            ..
        } = *self;
        Link { format, role, limits, least_verified, version, knows_version, state, key, protocol }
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
        f.debug_struct("Link").field("role", &self.role).field("limits", &self.limits).finish()
    }
}
