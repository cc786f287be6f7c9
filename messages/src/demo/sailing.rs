//! The versioned messages that move and mend ships.

use wire_core::{Derived, Wire};

/// A square of the first version's small chart.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpotV1 {
    /// East.
    #[wire(u8)]
    pub x: u8,
    /// North.
    #[wire(u8)]
    pub y: u8,
}

/// A square of the chart.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// East.
    #[wire(i16)]
    pub x: i16,
    /// North.
    #[wire(i16)]
    pub y: i16,
}

/// [`Repair`] in the first version, which is big endian.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = Repair, be, to_client, channel = events, reliable)]
#[wire(revision("1.0.0.0".."2.0.0.0", command = 20))]
pub struct RepairV1 {
    /// Planks mended. A botched repair breaks some.
    #[wire(i16)]
    pub amount: i16,
    /// Where.
    pub at: SpotV1,
}

/// The header's ship has been mended. A sender may stop after the amount, or after the yard.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable)]
#[wire(revision("2.0.0.0".."3.0.0.0", command = 21))]
#[wire(revision("3.0.0.0".."4.0.0.0", command = 300, also_on(drift, unreliable)))]
pub struct Repair {
    /// Where.
    pub at: Spot,
    /// Planks mended.
    #[wire(f32)]
    pub amount: f32,
    /// The yard that did it.
    #[wire(u32, when = remaining)]
    pub yard: Option<u32>,
    /// The change to the captain's purse.
    #[wire(i64, when = remaining)]
    pub purse: Option<i64>,
}

/// The way that the header's ship will go.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = drift, unreliable)]
#[wire(revision("2.0.0.0".."4.0.0.0", command = 30))]
pub struct Course<'a> {
    /// The start, and one for each leg.
    #[wire(u6, group = header)]
    pub point_count: Derived,
    /// Whether `arrival` is there.
    #[wire(u1, group = header)]
    pub has_arrival: Derived,
    /// Whatever the sender left there.
    #[wire(u1, group = header, name = "unused")]
    pub spare: u8,
    /// Where it starts.
    pub start: Spot,
    /// How each leg is sailed.
    #[wire(count = point_count - 1, bit_array)]
    pub flags: &'a [LegFlags],
    /// How far each leg goes.
    #[wire(count = point_count - 1, pass(far = flags[].far))]
    pub legs: &'a [Leg],
    /// The server's clock when it arrives, in seconds.
    #[wire(f64, when = has_arrival, unseen = absent)]
    pub arrival: Option<f64>,
}

/// How a leg is sailed.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub struct LegFlags {
    /// Whether its distance needs two bytes.
    #[wire(u1)]
    pub far: bool,
    /// How much sail is set.
    #[wire(u2)]
    pub sail: Sail,
}

/// How much sail is set.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sail {
    /// None.
    #[wire(value = 0)]
    Furled,
    /// Some.
    #[wire(value = 1)]
    Reefed,
    /// All.
    #[wire(value = 2)]
    Full,
    /// An amount that has no name yet.
    #[wire(other)]
    Other(u8),
}

/// How far a leg goes. Its [`LegFlags::far`] says which of the two is there.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
#[wire(given(far))]
pub struct Leg {
    /// A long distance.
    #[wire(i16, when = far)]
    pub long: Option<i16>,
    /// A short one.
    #[wire(i8, when = far, equals = 0)]
    pub short: Option<i8>,
}

/// What a captain wants of the header's ship. It shares its command with [`Course`].
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = orders, reliable)]
#[wire(revision("2.0.0.0".."4.0.0.0", command = 30))]
pub struct Order {
    /// Which task follows.
    #[wire(u8, values = TaskKind)]
    pub kind: Derived,
    /// What to do.
    #[wire(select = kind)]
    pub task: Task,
    /// How many ships come along.
    #[wire(u8)]
    pub escorts: u8,
    /// How they sail, if there are any.
    #[wire(u8, when = escorts)]
    pub formation: Option<u8>,
    /// Ship's lengths between them, in the two formations that keep station.
    #[wire(u8, when = formation, equals = [1, 2], unseen = present)]
    pub spacing: Option<u8>,
}

/// The names of [`Task`]'s selectors.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskKind {
    /// Heave to.
    Stop = 0,
    /// Attack by ramming.
    Ram = 1,
    /// Attack by boarding.
    Board = 2,
    /// Tie up.
    Moor = 3,
}

/// What a ship is to do.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Heave to.
    #[wire(case = 0)]
    Stop,
    /// Go for another ship.
    #[wire(case = [1, 2])]
    Attack {
        /// 1 to ram, 2 to board.
        #[wire(selector)]
        manner: u8,
        /// The other ship.
        #[wire(u32)]
        target: u32,
    },
    /// Tie up.
    #[wire(case = 3)]
    Moor {
        /// Where.
        berth: Spot,
    },
    /// One that has no name yet.
    #[wire(default)]
    Other(#[wire(selector)] u8),
}
