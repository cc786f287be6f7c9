//! One end of a stream, and the writing of its frames.

use alloc::vec::Vec;
use core::{borrow::Borrow, fmt, marker::PhantomData};

use super::envelope::Envelope;
use super::format::{AnyProtocol, Format, Limits, Protocol};
use super::header::{MAX_HEADER_LEN, Values};
use super::unbundle::{Seal, infallible};
use crate::framing::any_message::Identity;
use crate::framing::compile_time::NameHash;
use crate::framing::end::{End, check_verified};
use crate::framing::outgoing::{self, Buffer, Fill, Outgoing};
use crate::framing::packet_address::{PacketAddress, Space};
use crate::framing::{AnyMessage, Fault, Key, Role};
use crate::layout::Verified;
use crate::{Cipher, Error, Result, Version, Wire};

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

/// What a frame has besides its message.
#[derive(Default)]
pub(super) struct Extras<'e> {
    pub envelopes: &'e [Envelope],
    pub seal: Option<Seal<'e>>,
    /// The header's fields, where they are not blank.
    pub header: Option<&'e Values>,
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
        let version = match format.releases().last() {
            Some(release) => release.version,
            None => Version::new(0, 0, 0, 0),
        };
        let state = if let Some(state) = format.first_state() { state } else { "" };
        let (end, limits) = (End { role, version, least_verified: Verified::No }, format.limits());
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

    /// The length of the frame that these bytes begin, as soon as they have its size.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn frame_len(&self, bytes: &[u8]) -> Result<Option<usize>> {
        self.format().frame_len(bytes, self.limits.frame_bytes)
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
        self.format().first_state().map(|_| self.state.0)
    }

    /// The address of a packet with this opcode, in the link's state.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn address(&self, opcode: u16, reader: Role) -> PacketAddress<'static> {
        let space = Space { version: self.end.version, channel: self.state.1, families: &[] };
        PacketAddress { number: opcode.into(), reader, space: self.state_name().and(Some(space)) }
    }

    /// Appends a message's frame, and says how many bytes it took. On an error, `out` is as it was.
    #[inline]
    pub fn write(&self, message: &(impl AnyMessage + ?Sized), out: &mut Vec<u8>) -> Result<usize> {
        self.send(Extras::default(), message, out)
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
        self.send(Extras { header, ..Extras::default() }, message, out)
    }

    /// As [`write`](Self::write), inside clear envelopes, outermost first.
    pub fn write_in(
        &self,
        envelopes: &[Envelope],
        message: &(impl AnyMessage + ?Sized),
        out: &mut Vec<u8>,
    ) -> Result<usize> {
        self.send(Extras { envelopes, ..Extras::default() }, message, out)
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
        let seal = &mut infallible(seal);
        self.send(Extras { envelopes, seal: Some(seal), header: None }, message, out)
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

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn send(
        &self,
        extras: Extras<'_>,
        message: &(impl AnyMessage + ?Sized),
        out: &mut Vec<u8>,
    ) -> Result<usize> {
        let opcode = self.opcode_of(message.__identity())?;
        let body = outgoing::message(message, self.key.borrow().cipher());
        self.write_frame(extras, opcode, &body, out, Self::fit_size)
    }

    /// Appends a frame with no layers. `delimit` is given the length of its content, and gives the bytes of
    /// its outer fields. If that is 0, only the content is appended.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn write_frame(
        &self,
        Extras { envelopes, seal, header: given }: Extras<'_>,
        opcode: u16,
        body: &Outgoing<impl Fill>,
        out: &mut impl Buffer,
        delimit: impl FnOnce(&Self, &mut Values, usize) -> Result<usize>,
    ) -> Result<usize> {
        let (header, blame) = (self.format().header(), |error| body.blame(error));
        let wrapping = self.wrapping_len(envelopes, seal.is_some())?;
        let mut values = given.map_or_else(|| header.blank(), |values| *values);
        values[header.opcode_index()] = envelopes.first().map_or(opcode, |it| it.opcode).into();

        let all = header.fields().len();
        let inner_len = header.write(header.outer..all, &values, &mut []).map_err(blame)?;
        let outer_len =
            delimit(self, &mut values, inner_len + wrapping + body.len).map_err(blame)?;
        let fields = if outer_len == 0 { header.outer..all } else { 0..all };

        let (start, header_len) = (out.len(), outer_len + inner_len);
        // It has been measured, so it fits.
        let write_header = |room: &mut [u8]| _ = header.write(fields, &values, room);
        let len = body.append(out, header_len + wrapping, write_header)?;
        if wrapping > 0 {
            self.format().wrap(
                envelopes,
                (opcode, wrapping),
                &mut out[start + header_len..],
                seal,
            )?;
        }
        Ok(len)
    }

    /// Sets the size for content of this length, and gives the bytes that the outer fields take.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn fit_size(&self, values: &mut Values, content_len: usize) -> Result<usize> {
        let (format, limit) = (self.format(), self.limits.frame_bytes);
        let check = |size: usize, limit| match size <= limit {
            true => Ok(()),
            false => Err(Error::from(Fault::FrameTooLarge { size: size as u64, limit })),
        };
        if format.plain_len > 0 {
            // What a plain header cannot state is told as a limit on the frame.
            let (header, outer_len) = (format.header(), format.header().plain_outer_len());
            let most = header.frame_len(header.fields()[0].most, outer_len);
            check(outer_len + content_len, most.min(limit as u64) as usize)?;
        }
        let outer_len = format.header().set_size(values, content_len)?;
        check(outer_len + content_len, limit).map(|()| outer_len)
    }

    /// The bytes that these envelopes add to a frame.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn wrapping_len(&self, envelopes: &[Envelope], can_seal: bool) -> Result<usize> {
        if envelopes.len() > self.limits.nesting {
            return Err(Fault::NestedTooDeep { limit: self.limits.nesting }.into());
        }
        let mut len = 0;
        for &envelope @ Envelope { opcode, sealed, .. } in envelopes {
            if sealed && !can_seal {
                return Err(Fault::NeedsSealing { opcode }.into());
            }
            len += self.format().wrapping_len(envelope, self.role().outgoing())?;
        }
        Ok(len)
    }

    /// A message's opcode or command, if this end may send it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn opcode_of(&self, identity: &Identity) -> Result<u16> {
        check_verified(identity.layout, self.end.least_verified)?;
        let opcode = self.route(identity).map_err(|error| identity.blame(error))?;
        self.format().header().check_opcode(opcode).map_err(|error| identity.blame(error))?;
        Ok(opcode)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn route(&self, identity: &Identity) -> Result<u16> {
        let Some(state) = self.state_name() else { return self.end.opcode(identity.address) };
        let revision = self.end.revision(identity.address)?;
        let mut routes = revision.also_on.iter().chain([&revision.route]);
        if identity.channel != Some(self.state.1) && !routes.any(|route| route.channel == state) {
            return Err(Fault::WrongState { state, version: self.end.version }.into());
        }
        Ok(revision.command)
    }
}

impl<P, K> Link<P, K> {
    /// The same end with this in place of its key.
    #[inline]
    pub(super) fn with<T>(&self, key: T) -> Link<P, T> {
        let Self { format, end, limits, knows_version, state, protocol, .. } = *self;
        Link { format, end, limits, knows_version, state, key, protocol }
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
