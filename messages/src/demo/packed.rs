//! The bit-packed messages, which have one version and go by opcode.

use core::time::Duration;

use wire_core::{Convert, Derived, SecretDebug, Wire};

/// A ship's identity.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[wire(transparent)]
pub struct ShipId(pub u32);

/// Opens a session.
#[derive(Wire, Clone, Copy, SecretDebug, PartialEq)]
#[wire(opcode = 0x0001, to_server, verified = meaning)]
pub struct Login<'a> {
    /// The client's build number.
    #[wire(u16)]
    pub build: u16,
    /// Who logs in.
    #[wire(narrow)]
    pub account: &'a str,
    /// Their password, which no dump shows.
    #[wire(wide_terminated, secret)]
    pub password: &'a str,
    /// The machine that they are on.
    pub device: Guid,
    /// The language to answer in.
    #[wire(u3)]
    pub language: Language,
    /// Whether to keep the session after the client closes.
    #[wire(u1)]
    pub remember: bool,
    /// Fills the last byte.
    #[wire(pad = 4)]
    pub padding: (),
    /// The server's own count, which does not travel.
    #[wire(skip)]
    pub attempts: u32,
}

/// A 128-bit identifier.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
#[wire(crate = ::wire_core)]
pub struct Guid {
    /// Its first group.
    #[wire(u32)]
    pub low: u32,
    /// Its second and third.
    #[wire(u16)]
    pub middle: [u16; 2],
    /// The rest.
    #[wire(bytes)]
    pub high: [u8; 8],
}

/// A language that the game speaks. Any other value is an error.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// English.
    English = 0,
    /// Dutch.
    Dutch = 1,
    /// Portuguese.
    Portuguese = 4,
}

/// A line of chat.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0002, to_server, to_client)]
pub struct Say<'a> {
    /// Who hears it.
    #[wire(u3)]
    pub audience: Audience,
    /// What is said.
    #[wire(wide, verified = meaning)]
    pub text: &'a str,
    /// The things that it points at.
    #[wire(count = u4)]
    pub mentions: &'a [Mention],
}

/// Who hears a line of chat.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// The speaker's own ship.
    #[wire(value = 0)]
    Crew,
    /// Everyone in port.
    #[wire(value = 3)]
    Harbour,
    /// One that has no name yet.
    #[wire(other)]
    Other(u8),
}

/// Something that a line of chat points at.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
#[wire(select = u2)]
pub enum Mention {
    /// The speaker.
    #[wire(case = 0)]
    Speaker,
    /// A ship.
    #[wire(case = 1)]
    Ship(#[wire(u32)] ShipId),
    /// Goods for sale.
    #[wire(case = 2)]
    Goods {
        /// Which goods.
        #[wire(u18)]
        kind: u32,
        /// How many crates.
        #[wire(u7)]
        crates: u8,
    },
}

/// All that a client shows of one ship.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0010, to_client, verified = layout)]
pub struct Ship {
    /// What it has in common with all that floats.
    #[wire(flatten)]
    pub base: Afloat,
    /// Where it points, in radians.
    #[wire(packed_float)]
    pub heading: f32,
    /// How far it leans to starboard, in degrees.
    #[wire(i5)]
    pub heel: i8,
    /// The server's clock, in seconds.
    #[wire(f64)]
    pub clock: f64,
    /// The ship that it tows.
    #[wire(u32, when = u1)]
    pub towing: Option<ShipId>,
    /// Whether its anchor is down.
    #[wire(u8)]
    pub anchored: bool,
    /// Water under the keel, in centimetres. Negative when aground.
    #[wire(u16, unsigned = "the client reads it unsigned and then casts it")]
    pub clearance: i16,
    /// Time until the watch changes.
    #[wire(u8, with = Seconds)]
    pub watch: Duration,
    /// The colours of its flag, from the mast outwards.
    #[wire(u4)]
    pub flag: [u8; 3],
    /// The port that its voice chat listens on, in network order.
    #[wire(u16, be)]
    pub voice_port: u16,
}

/// Anything that floats.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Afloat {
    /// Its identity.
    #[wire(u32)]
    pub id: ShipId,
    /// The sea that it is on.
    #[wire(u14)]
    pub sea: u16,
    /// East, north and up, in metres.
    #[wire(f32)]
    pub position: [f32; 3],
}

/// A duration as a byte of whole seconds.
#[derive(Clone, Copy, Debug)]
pub struct Seconds;

impl Convert<Duration> for Seconds {
    type Repr = u8;

    fn empty() -> Duration {
        Duration::ZERO
    }

    fn from_wire(seconds: u8) -> Result<Duration, &'static str> {
        Ok(Duration::from_secs(seconds.into()))
    }

    fn to_wire(time: &Duration) -> Result<u8, &'static str> {
        let whole = u8::try_from(time.as_secs()).ok().filter(|_| time.subsec_nanos() == 0);
        whole.ok_or("not a whole number of seconds up to 255")
    }
}

/// Ships that sail together, column by column.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0011, to_client)]
pub struct Fleet<'a> {
    /// The length of all three lists.
    #[wire(u5)]
    pub ship_count: Derived,
    /// Which signal ends the message.
    #[wire(i4)]
    pub signal_kind: Derived,
    /// Each ship, as the body of its own message.
    #[wire(count = ship_count)]
    pub ships: &'a [Ship],
    /// Their names. Players type these, so they may not be valid UTF-16.
    #[wire(wide, count = ship_count)]
    pub names: &'a [&'a [u16]],
    /// Whether each has cargo.
    #[wire(u1, count = ship_count)]
    pub laden: &'a [bool],
    /// What the flagship flies.
    #[wire(select = signal_kind)]
    pub signal: Signal,
}

/// What a flagship tells its fleet.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// Each ship for itself.
    #[wire(case = -1)]
    Scatter,
    /// Nothing.
    #[wire(case = 0)]
    Struck,
    /// Keep station on the flagship.
    #[wire(case = [1, 2])]
    Follow {
        /// 1 for astern, 2 for abeam.
        #[wire(selector)]
        station: i8,
        /// Ship's lengths between ships.
        #[wire(u6)]
        gap: u8,
    },
    /// One that has no name yet.
    #[wire(default)]
    Other(#[wire(selector)] i8),
}

/// A piece of the sea chart.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0012, to_client)]
pub struct Chart<'a> {
    /// Depths, in fathoms.
    #[wire(u6, count = u16)]
    pub depths: &'a [u8],
    /// Its picture.
    #[wire(blob = u16)]
    pub picture: &'a [u8],
}

/// A file from the client.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0020, to_server)]
pub struct Upload<'a> {
    /// Where to keep it.
    #[wire(u5)]
    pub slot: u8,
    /// Its content.
    #[wire(blob = u32, counts_itself, aligned)]
    pub content: &'a [u8],
}
