//! The protocol's releases, and the states that each has.

use wire_core::{Version, Versions, Wire};

use super::PacketHeader;
use wire_core::framing::stream::Release;
use wire_core::framing::{
    Channel, ChannelsRevision, Command, FamiliesRevision, Family, ProtocolRevision, Tables,
};

/// Each release that has a protocol number, oldest first.
#[rustfmt::skip]
pub const RELEASES: &[Release] = &[
    Release { version: Version::new(1, 7, 0, 0), number: 5 },
    Release { version: Version::new(1, 8, 0, 0), number: 47 },
    Release { version: Version::new(1, 8, 8, 0), number: 47 },
    Release { version: Version::new(1, 9, 0, 0), number: 107 },
    Release { version: Version::new(1, 9, 2, 0), number: 109 },
    Release { version: Version::new(1, 9, 4, 0), number: 110 },
    Release { version: Version::new(1, 10, 0, 0), number: 210 },
    Release { version: Version::new(1, 10, 1, 0), number: 210 },
    Release { version: Version::new(1, 10, 2, 0), number: 210 },
    Release { version: Version::new(1, 11, 0, 0), number: 315 },
    Release { version: Version::new(1, 11, 2, 0), number: 316 },
    Release { version: Version::new(1, 12, 0, 0), number: 335 },
    Release { version: Version::new(1, 12, 1, 0), number: 338 },
    Release { version: Version::new(1, 12, 2, 0), number: 340 },
    Release { version: Version::new(1, 13, 0, 0), number: 393 },
    Release { version: Version::new(1, 13, 1, 0), number: 401 },
    Release { version: Version::new(1, 13, 2, 0), number: 404 },
    Release { version: Version::new(1, 14, 0, 0), number: 477 },
    Release { version: Version::new(1, 14, 1, 0), number: 480 },
    Release { version: Version::new(1, 14, 3, 0), number: 490 },
    Release { version: Version::new(1, 14, 4, 0), number: 498 },
    Release { version: Version::new(1, 15, 0, 0), number: 573 },
    Release { version: Version::new(1, 15, 1, 0), number: 575 },
    Release { version: Version::new(1, 15, 2, 0), number: 578 },
    Release { version: Version::new(1, 16, 0, 0), number: 735 },
    Release { version: Version::new(1, 16, 1, 0), number: 736 },
    Release { version: Version::new(1, 16, 2, 0), number: 751 },
    Release { version: Version::new(1, 16, 3, 0), number: 753 },
    Release { version: Version::new(1, 16, 4, 0), number: 754 },
    Release { version: Version::new(1, 16, 5, 0), number: 754 },
    Release { version: Version::new(1, 17, 0, 0), number: 755 },
    Release { version: Version::new(1, 17, 1, 0), number: 756 },
    Release { version: Version::new(1, 18, 0, 0), number: 757 },
    Release { version: Version::new(1, 18, 1, 0), number: 757 },
    Release { version: Version::new(1, 18, 2, 0), number: 758 },
    Release { version: Version::new(1, 19, 0, 0), number: 759 },
    Release { version: Version::new(1, 19, 2, 0), number: 760 },
    Release { version: Version::new(1, 19, 3, 0), number: 761 },
    Release { version: Version::new(1, 19, 4, 0), number: 762 },
    Release { version: Version::new(1, 20, 0, 0), number: 763 },
    Release { version: Version::new(1, 20, 1, 0), number: 763 },
    Release { version: Version::new(1, 20, 2, 0), number: 764 },
    Release { version: Version::new(1, 20, 3, 0), number: 765 },
    Release { version: Version::new(1, 20, 4, 0), number: 765 },
    Release { version: Version::new(1, 20, 5, 0), number: 766 },
    Release { version: Version::new(1, 20, 6, 0), number: 766 },
    Release { version: Version::new(1, 21, 0, 0), number: 767 },
    Release { version: Version::new(1, 21, 1, 0), number: 767 },
    Release { version: Version::new(1, 21, 3, 0), number: 768 },
    Release { version: Version::new(1, 21, 4, 0), number: 769 },
    Release { version: Version::new(1, 21, 5, 0), number: 770 },
    Release { version: Version::new(1, 21, 6, 0), number: 771 },
    Release { version: Version::new(1, 21, 8, 0), number: 772 },
    Release { version: Version::new(1, 21, 9, 0), number: 773 },
    Release { version: Version::new(1, 21, 10, 0), number: 773 },
    Release { version: Version::new(1, 21, 11, 0), number: 774 },
    Release { version: Version::new(26, 1, 0, 0), number: 775 },
];

const EARLY: Versions = Versions::between([1, 7, 0, 0], [1, 20, 2, 0]);
const LATE: Versions = Versions::between([1, 20, 2, 0], [26, 2, 0, 0]);

/// The states. Releases before 1.20.2 lack the last.
const STATES: [Channel; 5] = [
    state("handshaking", 0),
    state("status", 1),
    state("login", 2),
    state("play", 3),
    state("configuration", 4),
];
const FAMILIES: [Family; 5] = [family(0), family(1), family(2), family(3), family(4)];

const fn state(name: &'static str, id: u8) -> Channel<'static> {
    Channel { name, id, family: name }
}

const fn family(state: usize) -> Family<'static> {
    let command = Some(Command { field: "packet_id", reserved: &[], escape: None });
    Family { name: STATES[state].name, header: PacketHeader::LAYOUT, command, object: None }
}

/// The states of each release, and what comes before a body in each.
pub const TABLES: Tables<'static> = Tables {
    protocol: &[ProtocolRevision::new(Versions::between([1, 7, 0, 0], [26, 2, 0, 0]))],
    channels: &[
        ChannelsRevision { versions: EARLY, channels: STATES.split_at(4).0 },
        ChannelsRevision { versions: LATE, channels: &STATES },
    ],
    families: &[
        FamiliesRevision { versions: EARLY, families: FAMILIES.split_at(4).0 },
        FamiliesRevision { versions: LATE, families: &FAMILIES },
    ],
    containers: &[],
};
