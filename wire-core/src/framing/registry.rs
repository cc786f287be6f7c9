//! The list of every message of a protocol.

#![allow(clippy::result_large_err, reason = "complaints exist only while compiling")]

use core::sync::atomic::AtomicUsize;

use super::channels::Packet;
use super::const_text::{Complaint, NameKey, check, same};
use super::dispatch::Addressed;
use super::index::{Member, common};
use super::lookup::Lookup;
use super::tables::{Tables, earlier};
use super::{Entry, Role};
use crate::{Address, Direction, Revision, Version};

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
                const __ENTRY: $crate::framing::Entry = $crate::__registry_entry!($message);
                __ENTRY
            }),*];
            const __TABLES: ::core::option::Option<&$crate::framing::Tables<'static>> =
                <[_]>::first(&[$($tables)?]);
            const _: () = $crate::__or_fail!(
                __wire::check_entries::<{ __ENTRIES.len() }>(__ENTRIES, __TABLES)
            );
            $crate::__index!(__wire::members::<{ __ENTRIES.len() }>(__ENTRIES), __TABLES);
            __wire::registry(__ENTRIES, __TABLES, __INDEX.lookup())
        };
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __registry_entry {
    ($message:ty) => {
        $crate::framing::Entry::new(
            ::core::stringify!($message),
            <$message as $crate::Message>::NAME,
            <$message as $crate::Message>::ADDRESS,
            <$message as $crate::Wire>::LAYOUT,
            |input, viewer| $crate::framing::__private::show::<$message>(input, viewer),
        )
    };
}

/// Every message of a protocol, for tools and tests. [`registry!`](crate::registry) makes one.
///
/// Using a registry links all of its messages. A server wants [`Dispatch`](trait@super::Dispatch).
#[derive(Clone, Copy, Debug)]
pub struct Registry {
    entries: &'static [Entry],
    tables: Option<&'static Tables<'static>>,
    lookup: Lookup,
}

impl Registry {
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
        self.entries.get(readers(direction).find_map(|reader| self.lookup.opcode(opcode, reader))?)
    }

    /// The message with this command in a family, in time that does not grow with the registry.
    pub fn find_command(
        &self,
        version: Version,
        family: &str,
        direction: Direction,
        command: u16,
    ) -> Option<&'static Entry> {
        let channels = self.tables?.channels_at(version)?.channels;
        let in_family = |key| {
            let mut carriers = channels.iter().filter(|channel| channel.family == family);
            carriers.any(|channel| NameKey::of(channel.name) == key)
        };

        let find =
            |reader| self.lookup.command(version, reader, command, &AtomicUsize::new(0), in_family);
        self.entries.get(readers(direction).find_map(find)?)
    }

    /// The message that a packet holds.
    pub fn find_packet(&self, packet: &Packet<'_>) -> Option<&'static Entry> {
        self.entries.get(packet.position(self.lookup)?)
    }

    /// The types of the message with this name.
    pub fn named(&self, name: &str) -> impl Iterator<Item = &'static Entry> {
        self.entries.iter().filter(move |entry| entry.name == name)
    }
}

fn readers(direction: Direction) -> impl Iterator<Item = Role> {
    direction.ways().map(Role::receiving)
}

/// Puts a registry together.
pub const fn registry(
    entries: &'static [Entry],
    tables: Option<&'static Tables<'static>>,
    lookup: Lookup,
) -> Registry {
    Registry { entries, tables, lookup }
}

/// What an index needs of `N` entries.
pub const fn members<const N: usize>(entries: &[Entry]) -> [Member; N] {
    let (mut members, mut at) =
        ([Member { label: "", address: Address::Revisions(&[]), leaks: false }; N], 0);
    while at < N {
        (members[at].label, members[at].address) = (entries[at].path, entries[at].address);
        at += 1;
    }
    members
}

/// Holds the revisions of `N` entries against each other and against the tables.
pub const fn check_entries<const N: usize>(
    entries: &[Entry],
    tables: Option<&Tables<'_>>,
) -> Result<(), Complaint> {
    // Entries are chained by the hash of their name, so that only likely namesakes are compared.
    let (mut latest, mut previous) = ([None::<usize>; N], [None::<usize>; N]);
    let mut at = 0;
    while at < N {
        let entry = &entries[at];
        if let Address::Revisions(mut revisions) = entry.address {
            previous[at] = latest[(NameKey::of(entry.name).0 % N as u64) as usize].replace(at);
            let mut other = previous[at];
            while let Some(position) = other {
                check!(check_namesakes(&entries[position], entry));
                other = previous[position];
            }
            while let (Some(tables), [revision, rest @ ..]) = (tables, revisions) {
                check!(check_revision(entry, revision, tables));
                revisions = rest;
            }
        }
        at += 1;
    }
    Ok(())
}

/// Fails if two types of one message cover the same version.
const fn check_namesakes(first: &Entry, second: &Entry) -> Result<(), Complaint> {
    if !same(first.name, second.name) {
        return Ok(());
    }
    // Both ascend, so one pass over each is enough.
    let (mut ours, mut theirs) = (first.revisions(), second.revisions());
    while let ([a, a_rest @ ..], [b, b_rest @ ..]) = (ours, theirs) {
        if a.versions.overlaps(b.versions) {
            let complaint = Complaint::new().text("message ").name(first.name);
            let complaint = complaint.text(" has two layouts at version ");
            let complaint = complaint.version(common(a.versions, b.versions).from).text(": ");
            return Err(complaint.name(first.path).text(" and ").name(second.path));
        }
        if a.versions.from.is_before(b.versions.from) { ours = a_rest } else { theirs = b_rest }
    }
    Ok(())
}

/// Fails unless the tables can carry a revision at each of its versions.
const fn check_revision(
    entry: &Entry,
    revision: &Revision<'_>,
    tables: &Tables<'_>,
) -> Result<(), Complaint> {
    const fn about(entry: &Entry, version: Version) -> Complaint {
        Complaint::new().name(entry.path).text(" at version ").version(version).text(": ")
    }
    let mut version = revision.versions.from;
    while version.is_before(revision.versions.until) {
        let (Some(protocol), Some(next)) =
            (tables.protocol_at(version), tables.next_change(version))
        else {
            return Err(
                about(entry, version).text("the protocol's tables do not reach that version")
            );
        };
        let channel = revision.route.channel;
        let Some(family) = tables.family_of(version, channel) else {
            return Err(no_family(about(entry, version), tables, version, channel));
        };
        if let Some(field) = family.missing_field() {
            let complaint = about(entry, version).text("the header of family ").name(family.name);
            return Err(complaint.text(" has no field ").name(field));
        }
        if !family.can_number(revision.command) {
            let complaint = about(entry, version).text("command ").number(revision.command as u32);
            let complaint = complaint.text(" is reserved, or does not fit the header of family ");
            return Err(complaint.name(family.name));
        }
        let mut others = revision.also_on;
        while let [route, rest @ ..] = others {
            let Some(other) = tables.family_of(version, route.channel) else {
                return Err(no_family(about(entry, version), tables, version, route.channel));
            };
            if !same(other.name, family.name) {
                let complaint = about(entry, version).text("channels ").name(channel).text(" and ");
                return Err(complaint.name(route.channel).text(" carry different families"));
            }
            others = rest;
        }
        version = earlier(next, protocol.versions.until);
    }
    Ok(())
}

/// Adds why a channel carries no family at a version.
const fn no_family(
    complaint: Complaint,
    tables: &Tables<'_>,
    version: Version,
    channel: &str,
) -> Complaint {
    if let Some(channels) = tables.channels_at(version)
        && let Some(found) = channels.get(channel)
    {
        let complaint = complaint.text("channel ").name(channel).text(" carries ");
        return complaint.name(found.family).text(", which is not a family");
    }
    complaint.text("there is no channel ").name(channel)
}
