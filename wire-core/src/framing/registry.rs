//! The list of every message of a protocol.

use super::compile_time::NameHash;
use super::entry::Entry;
use super::index::Member;
use super::packet::{Origin, Packet};
use super::packet_address::{PacketAddress, Space};
use super::role::Role;
use super::tables::Tables;
use crate::{Address, Direction, Layout, Version};

/// Lists every message type of a protocol in a [`Registry`](crate::framing::Registry).
///
/// ```
/// use wire_core::{Direction, Wire};
///
/// #[derive(Wire)]
/// #[wire(opcode = 7, to_server)]
/// struct Say<'a> {
///     #[wire(wide)] text: &'a str,
/// }
///
/// wire_core::registry! {
///     /// Every message. A versioned protocol writes `static REGISTRY for TABLES = […]`.
///     pub static REGISTRY = [Say];
/// }
///
/// assert_eq!(REGISTRY.find_opcode(7, Direction::ToServer).map(|entry| entry.name), Some("Say"));
/// ```
///
/// The build fails, naming the types, if an opcode or a command is claimed twice, or if two types of
/// one message cover the same version. Given [`Tables`](crate::framing::Tables), it also fails if a
/// revision names a channel or a version that they lack, or a command that its header cannot carry.
#[macro_export]
macro_rules! registry {
    (
        $(#[$attribute:meta])*
        $visibility:vis static $name:ident $(for $tables:path)? = [$($message:ty),* $(,)?];
    ) => {
        $(#[$attribute])*
        #[allow(long_running_const_eval)]
        $visibility static $name: $crate::framing::Registry = {
            use $crate::framing::__private as __wire;
            // A `const` for each keeps this body small, which type checking rewards.
            const __ENTRIES: &[$crate::framing::Entry] = &[$({
                const __ENTRY: $crate::framing::Entry = $crate::framing::Entry::new::<$message>(
                    ::core::stringify!($message),
                    |reader, then| __wire::decode_as::<$message>(reader, then),
                );
                __ENTRY
            }),*];
            const __TABLES: ::core::option::Option<&$crate::framing::Tables<'static>> =
                <[_]>::first(&[$($tables)?]);
            const _: () = __wire::check_entries::<{ __ENTRIES.len() }>(__ENTRIES, __TABLES);
            $crate::__index!(__wire::members::<{ __ENTRIES.len() }>(__ENTRIES), __TABLES);
            $crate::framing::Registry::new(__ENTRIES, __TABLES, |address| __INDEX.position(address))
        };
    };
}

/// Every message of a protocol, for tools and tests. [`registry!`](crate::registry) makes one.
///
/// Using a registry links all of its messages. A server wants [`Dispatch`](trait@super::Dispatch).
#[derive(Clone, Copy, Debug)]
pub struct Registry {
    entries: &'static [Entry],
    tables: Option<&'static Tables<'static>>,
    position: fn(PacketAddress<'_>) -> Option<usize>,
}

impl Registry {
    #[doc(hidden)]
    pub const fn new(
        entries: &'static [Entry],
        tables: Option<&'static Tables<'static>>,
        position: fn(PacketAddress<'_>) -> Option<usize>,
    ) -> Self {
        Self { entries, tables, position }
    }

    /// Every type, in the order listed.
    pub const fn entries(&self) -> &'static [Entry] {
        self.entries
    }

    /// The framing of a versioned protocol.
    pub const fn tables(&self) -> Option<&'static Tables<'static>> {
        self.tables
    }

    /// The message with this opcode, in constant time.
    pub fn find_opcode(&self, opcode: u16, direction: Direction) -> Option<&'static Entry> {
        self.find(opcode, direction, None)
    }

    /// The message with this command in a family.
    pub fn find_command(
        &self,
        version: Version,
        family: &str,
        direction: Direction,
        command: u16,
    ) -> Option<&'static Entry> {
        let channels = self.tables?.channels_at(version)?.channels;
        channels.iter().filter(|channel| channel.family == family).find_map(|channel| {
            let channel = NameHash::of(channel.name);
            self.find(command, direction, Some(Space { version, channel, families: &[] }))
        })
    }

    fn find(
        &self,
        number: u16,
        way: Direction,
        space: Option<Space<'_>>,
    ) -> Option<&'static Entry> {
        let position =
            |&reader| (self.position)(PacketAddress { number: number.into(), reader, space });
        self.entries.get(Role::readers(way).iter().find_map(position)?)
    }

    /// The message that a packet holds.
    pub fn find_packet(&self, packet: &Packet<'_, impl Origin>) -> Option<&'static Entry> {
        self.entries.get((self.position)(packet.arrival().address)?)
    }

    /// The types of the message with this name.
    pub fn named(&self, name: &str) -> impl Iterator<Item = &'static Entry> {
        self.entries.iter().filter(move |entry| entry.name == name)
    }
}

/// What an index needs of `N` entries.
pub const fn members<const N: usize>(entries: &[Entry]) -> [Member; N] {
    let (address, layout) = (Address::Revisions(&[]), const { &Layout::new("", &[]) });
    let (mut members, mut at) = ([Member { label: "", address, layout, leaks: false }; N], 0);
    while at < N {
        let Entry { path, address, layout, .. } = entries[at];
        members[at] = Member { label: path, address, layout, leaks: false };
        at += 1;
    }
    members
}
