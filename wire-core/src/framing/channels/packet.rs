//! One received message, out of its payload or its container.

use alloc::{borrow::Cow, boxed::Box, string::ToString, sync::Arc, vec};
use core::fmt;

use super::Header;
use super::header::Numbering;
use super::lane::{Lane, Resolved};
use crate::framing::Dispatch;
use crate::framing::any_message::Identity;
use crate::framing::body::{Body, Ending, Terms};
use crate::framing::const_text::NameKey;
use crate::framing::dispatch::{Addressed, dispatch};
use crate::framing::lookup::Lookup;
use crate::{Address, Arena, Layout, Result, Route};

/// A received message that is yet to be decoded.
#[derive(Clone, Copy)]
pub struct Packet<'a> {
    pub(super) link: &'a Arc<Resolved>,
    pub(super) lane: &'a Lane,
    pub(super) command: Numbering,
    pub(super) object: u32,
    /// Its header's bytes, unless it is an entry of a container.
    pub(super) head: Option<&'a [u8]>,
    pub(super) body: &'a [u8],
    /// Up to this many of the body's last bytes may be padding.
    pub(super) padding: u8,
}

impl<'a> Packet<'a> {
    /// The id of the channel that it came on.
    #[inline]
    pub fn channel(&self) -> u8 {
        self.lane.id
    }

    /// Its command, and never the escape. 0 in a family that has none.
    #[inline]
    pub fn command(&self) -> u16 {
        self.command.command
    }

    /// The object that its header names, or 0.
    #[inline]
    pub fn object(&self) -> u32 {
        self.object
    }

    /// Its header, which writes back as it came.
    #[inline]
    pub fn header(&self) -> Header {
        let mut header = Header::new(self.object);
        if let (Some(forms), Some(head)) = (&self.lane.forms, self.head) {
            header.extra = forms.pick(self.command.escaped).read_extra(head, self.command);
        }
        header
    }

    /// Its header's bytes. For an entry of a container, those that it would have had alone.
    pub fn header_bytes(&self) -> Cow<'a, [u8]> {
        let (None, Some(forms)) = (self.head, &self.lane.forms) else {
            return self.head.unwrap_or_default().into();
        };
        let form = forms.pick(self.command.escaped);
        let mut bytes = vec![0; form.len];
        form.write(&mut bytes, self.command, &self.header());
        bytes.into()
    }

    /// The bytes after its header, with any padding.
    #[inline]
    pub fn body(&self) -> &'a [u8] {
        self.body
    }

    /// Decodes it, or gives `None` if it is not one of `D`'s messages at the link's version.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn decode<D: Dispatch<'a>>(&self, arena: &'a Arena) -> Result<Option<D>> {
        dispatch(self, self.padded_body(), arena)
    }

    /// Whether it is the message that has this address.
    #[inline]
    pub fn is_addressed_to(&self, address: &Address<'_>) -> bool {
        self.matches(address, None)
    }

    /// `own` stands for the name of the revision's own channel, where that is known already.
    #[inline]
    fn matches(&self, address: &Address<'_>, own: Option<NameKey>) -> bool {
        let Address::Revisions(revisions) = *address else { return false };
        let Some(revision) = self.link.revision_of(revisions) else { return false };
        let key = |route: &Route<'_>| NameKey::of(route.channel);
        revision.command == self.command()
            && revision.direction.overlaps(self.link.role.incoming())
            && (self.lane.numbers_like(own.unwrap_or_else(|| key(&revision.route)))
                || revision.also_on.iter().any(|route| self.lane.key == key(route)))
    }

    /// Reads the body with a reader of your own, such as the interpreter's, which gives a value and
    /// the bytes after it. Those are an error unless they are padding, or the layout allows them.
    pub fn read_with<T>(
        &self,
        layout: &Layout<'_>,
        read_prefix: impl FnMut(&'a [u8]) -> Result<(T, &'a [u8])>,
    ) -> Result<T> {
        let blame = |error: crate::Error| error.in_type(layout.name.to_string());
        self.padded_body().read_with(Ending::of(layout), blame, read_prefix)
    }

    /// A copy that borrows nothing, to be decoded later or on another thread.
    pub fn into_owned(self) -> OwnedPacket {
        let Self { link, lane, command, object, head, body, padding } = self;
        OwnedPacket {
            link: Arc::clone(link),
            channel: lane.id,
            command,
            object,
            head_len: head.map(<[u8]>::len),
            bytes: [head.unwrap_or_default(), body].concat().into(),
            padding,
        }
    }

    #[inline]
    pub(in crate::framing) fn padded_body(&self) -> Body<'a> {
        Body {
            bytes: self.body,
            terms: Terms { key: &self.link.key, padding: self.padding.into() },
        }
    }
}

impl Addressed for Packet<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn position(&self, lookup: Lookup) -> Option<usize> {
        let Resolved { version, role, ref hints, .. } = **self.link;
        let (command, in_family) = (self.command(), |key| self.lane.numbers_like(key));
        lookup.command(version, role, command, hints.of(command), in_family)
    }

    #[inline]
    fn is(&self, identity: &Identity) -> bool {
        self.matches(&identity.address, identity.channel)
    }
}

/// It leaves the body out, as a field may be secret.
impl fmt::Debug for Packet<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (command, channel) = (self.command(), &self.lane.name);
        write!(f, "Packet({command} on {channel}, {} bytes)", self.body.len())
    }
}

/// A [`Packet`] that owns its bytes, so that it can cross threads and be decoded where it is handled.
/// It shares its link's tables and key.
#[derive(Clone)]
pub struct OwnedPacket {
    link: Arc<Resolved>,
    channel: u8,
    command: Numbering,
    object: u32,
    head_len: Option<usize>,
    bytes: Box<[u8]>,
    padding: u8,
}

impl OwnedPacket {
    /// The packet, borrowed from this.
    pub fn packet(&self) -> Packet<'_> {
        let Self { ref link, channel, command, object, head_len, ref bytes, padding } = *self;
        let Ok(lane) = link.lane(channel) else { unreachable!("the packet came on this channel") };
        let (head, body) = bytes.split_at(head_len.unwrap_or(0));
        Packet { link, lane, command, object, head: head_len.and(Some(head)), body, padding }
    }

    /// [`Packet::decode`].
    pub fn decode<'a, D: Dispatch<'a>>(&'a self, arena: &'a Arena) -> Result<Option<D>> {
        self.packet().decode(arena)
    }
}

impl fmt::Debug for OwnedPacket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.packet().fmt(f)
    }
}
