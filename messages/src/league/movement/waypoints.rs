//! A path as a list of points.
//!
//! On the wire a path is two flags for each point after the first, then the first point, then each
//! later coordinate as a one-byte step from the last or as a whole. [`PackedPath`] declares that,
//! and the checks and the interpreter hold the hand-written codec here to it.

use core::hint::select_unpredictable;

use wire_core::{
    Cause, Container, Convert, Error, Governed, Layout, Reader, Result, Scope, Visitor, Wire,
    Writer,
};

/// A point of a path, in the map's packed coordinates.
///
/// A coordinate travels as a step from the point before wherever that fits a byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Waypoint {
    pub x: i16,
    pub z: i16,
    /// `x` travels whole although a step would fit. A decoded path keeps its sender's choice here,
    /// so that it writes back the same bytes.
    pub x_whole: bool,
    /// The same for `z`.
    pub z_whole: bool,
}

impl Waypoint {
    /// The point, to travel in the fewest bytes.
    pub const fn new(x: i16, z: i16) -> Self {
        Self { x, z, x_whole: false, z_whole: false }
    }
}

/// A path's points as they travel: the first whole, and each later one as steps where those fit.
#[derive(Wire)]
#[wire(given(point_count))]
struct PackedPath<'a> {
    #[wire(count = point_count - 1, bit_array)]
    flags: &'a [StepFlags],
    #[wire(i16)]
    first_x: i16,
    #[wire(i16)]
    first_z: i16,
    #[wire(count = point_count - 1)]
    #[wire(pass(x_is_step = flags[].x_is_step, z_is_step = flags[].z_is_step))]
    steps: &'a [Step],
}

/// The same bytes as [`PackedPath`], in an early move order. A hold order has no points at all.
#[derive(Wire)]
#[wire(given(point_count))]
struct PackedOrderPath<'a> {
    #[wire(count = point_count.saturating_sub(1), bit_array)]
    flags: &'a [StepFlags],
    #[wire(i16, when = point_count)]
    first_x: Option<i16>,
    #[wire(i16, when = point_count)]
    first_z: Option<i16>,
    #[wire(count = point_count.saturating_sub(1))]
    #[wire(pass(x_is_step = flags[].x_is_step, z_is_step = flags[].z_is_step))]
    steps: &'a [Step],
}

/// Which of a point's coordinates are steps.
#[derive(Wire)]
struct StepFlags {
    #[wire(u1)]
    x_is_step: bool,
    #[wire(u1)]
    z_is_step: bool,
}

/// A point after the first. Each coordinate is either a step from the point before, or whole.
#[derive(Wire)]
#[wire(given(x_is_step, z_is_step))]
struct Step {
    #[wire(i8, when = x_is_step)]
    x_step: Option<i8>,
    #[wire(i16, when = x_is_step, equals = 0)]
    x_whole: Option<i16>,
    #[wire(i8, when = z_is_step)]
    z_step: Option<i8>,
    #[wire(i16, when = z_is_step, equals = 0)]
    z_whole: Option<i16>,
}

/// The conversion that gives a `&[Waypoint]` its codec.
pub struct AsPath<const MOVE_ORDER: bool = false>;

/// [`AsPath`] with the layout of [`PackedOrderPath`].
pub type AsOrderPath = AsPath<true>;

/// The points, with the hand-written codec. `MOVE_ORDER` picks the layout that it reports.
pub struct Points<'a, const MOVE_ORDER: bool>(&'a [Waypoint]);

/// The empty value. Only a move order's path can have no points.
const AT_ORIGIN: &[Waypoint] = &[Waypoint::new(0, 0)];

/// The count has seven bits.
const MOST_POINTS: usize = 127;

/// No input leads to this, since [`pack`] is handed room for the longest path. A mistake in that
/// measuring must be an error, and not a wrong path.
const MISMEASURED: &str = "the path does not fit the bytes that were measured for it";

impl<'a, const MOVE_ORDER: bool> Convert<&'a [Waypoint]> for AsPath<MOVE_ORDER> {
    type Repr = Points<'a, MOVE_ORDER>;

    fn empty() -> &'a [Waypoint] {
        AT_ORIGIN
    }

    fn from_wire(path: Self::Repr) -> Result<&'a [Waypoint], &'static str> {
        Ok(path.0)
    }

    fn to_wire(points: &&'a [Waypoint]) -> Result<Self::Repr, &'static str> {
        Ok(Points(points))
    }
}

impl<'w: 'a, 'a, const MOVE_ORDER: bool> Wire<'w> for Points<'a, MOVE_ORDER> {
    const LAYOUT: &'static Layout<'static> = if MOVE_ORDER {
        const LAYOUT: Layout = PackedOrderPath::LAYOUT.derives_given();
        &LAYOUT
    } else {
        const LAYOUT: Layout = PackedPath::LAYOUT.derives_given();
        &LAYOUT
    };

    fn empty() -> Self {
        Self(AT_ORIGIN)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn demand(&self, _point_count: usize) -> Option<i128> {
        Some(self.0.len() as i128)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'w>, given: Scope<'_>) -> Result<Self> {
        if MOVE_ORDER && given.get(0) == Some(0) {
            return Ok(Self(&[]));
        }
        let steps = step_count(given, reader.position())?;
        let flags = reader.bytes(steps.div_ceil(4))?;
        if !steps.is_multiple_of(4) && flags[steps / 4] >> (steps % 4 * 2) != 0 {
            return Err(reader.error(Cause::SpareBitsSet));
        }
        let short: usize = flags.iter().map(|&byte| usize::from(BITS_SET[usize::from(byte)])).sum();
        let mut path = Unpacker::new(flags, reader.bytes(4 * (steps + 1) - short)?);
        Ok(Self(reader.alloc(steps + 1, |index| path.point(index))?))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(&self, writer: &mut Writer<'_>, given: Scope<'_>) -> Result<()> {
        if MOVE_ORDER && self.0.is_empty() && given.get(0) == Some(0) {
            return Ok(());
        }
        let (actual, stated) =
            (self.0.len() as i128, step_count(given, writer.position())? as i128 + 1);
        if actual != stated {
            return Err(writer.error(Cause::Disagreement {
                what: Governed::Count,
                actual,
                stated,
            }));
        }
        if !writer.bytes_in_place(|room| pack(self.0, room)) {
            // The writer has no room to lend, so pack into a buffer that holds the longest path.
            let mut packed = [0; MOST_POINTS.div_ceil(4) + MOST_POINTS * 4];
            let Some(len) = pack(self.0, &mut packed) else {
                return Err(writer.error(Cause::Invalid(MISMEASURED.into())));
            };
            writer.bytes(&packed[..len]);
        }
        Ok(())
    }

    fn end(&self, start: usize, _: Scope<'_>) -> usize {
        let later: usize = legs(self.0).flatten().map(Coordinate::bytes).sum();
        let first = if self.0.is_empty() { 0 } else { 4 };
        start + 8 * (self.0.len().saturating_sub(1).div_ceil(4) + first + later)
    }

    fn visit(&self, visitor: &mut dyn Visitor, _: Scope<'_>) {
        let each_leg = |visitor: &mut dyn Visitor, show: fn(Coordinate, &mut dyn Visitor)| {
            visitor.begin(Container::List);
            for leg in legs(self.0) {
                visitor.begin(Container::Record);
                leg.into_iter().for_each(|coordinate| show(coordinate, visitor));
                visitor.end();
            }
            visitor.end();
        };
        each_leg(visitor, |coordinate, visitor| visitor.number(coordinate.is_step.into()));
        if let Some(first) = self.0.first() {
            visitor.number(first.x.into());
            visitor.number(first.z.into());
        } else {
            visitor.absent();
            visitor.absent();
        }
        each_leg(visitor, |coordinate, visitor| {
            for slot_is_step in [true, false] {
                if coordinate.is_step == slot_is_step {
                    visitor.number(coordinate.value.into());
                } else {
                    visitor.absent();
                }
            }
        });
    }
}

/// The points after the first, from the count that the holder hands down.
#[cfg_attr(not(debug_assertions), inline(always))]
fn step_count(given: Scope<'_>, bit: usize) -> Result<usize> {
    match given.get(0) {
        Some(count) if (1..=MOST_POINTS as i128).contains(&count) => Ok(count as usize - 1),
        _ => Err(Error::new(Cause::Invalid("a path has 1 to 127 points".into()), bit)),
    }
}

/// `count_ones` by table, since the baseline x86-64 has no instruction for it.
const BITS_SET: [u8; 256] = {
    let (mut table, mut byte) = ([0; 256], 0);
    while byte < table.len() {
        table[byte] = byte.count_ones() as u8;
        byte += 1;
    }
    table
};

/// A coordinate after the first point's, as it travels.
#[derive(Clone, Copy)]
struct Coordinate {
    is_step: bool,
    value: i16,
}

impl Coordinate {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn between(from: i16, to: i16, whole: bool) -> Self {
        let change = to.wrapping_sub(from);
        let is_step = i8::try_from(change).is_ok() & !whole;
        Self { is_step, value: select_unpredictable(is_step, change, to) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bytes(self) -> usize {
        2 - usize::from(self.is_step)
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn leg(from: Waypoint, to: Waypoint) -> [Coordinate; 2] {
    [Coordinate::between(from.x, to.x, to.x_whole), Coordinate::between(from.z, to.z, to.z_whole)]
}

/// The two coordinates of each point after the first.
fn legs(points: &[Waypoint]) -> impl Iterator<Item = [Coordinate; 2]> {
    points.array_windows().map(|&[from, to]| leg(from, to))
}

/// Adds up a path's steps. The flags are as good as random, so nothing here branches on one.
struct Unpacker<'p> {
    flags: &'p [u8],
    /// As many bytes as the flags ask for.
    coordinates: &'p [u8],
    /// The bytes of those that have been read, past the first point's.
    used: usize,
    last: Waypoint,
}

impl<'p> Unpacker<'p> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn new(flags: &'p [u8], coordinates: &'p [u8]) -> Self {
        Self { flags, coordinates, used: 0, last: Waypoint::default() }
    }

    /// The next point, which has this index.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn point(&mut self, index: usize) -> Waypoint {
        let flags = match index.checked_sub(1) {
            Some(step) => self.flags[step / 4] >> (step % 4 * 2),
            None => 0,
        };
        let [x_is_step, z_is_step] = [flags & 1 != 0, flags & 2 != 0];
        self.used +=
            if index == 0 { 0 } else { 4 - usize::from(x_is_step) - usize::from(z_is_step) };
        // The load ends where the point does, so it never overruns. A step is the high byte of its pair.
        let word = u32::from_le_bytes(self.coordinates[self.used..][..4].as_chunks().0[0]);
        let follow = |from: i16, pair: i16, is_step: bool| {
            let change = select_unpredictable(is_step, pair >> 8, pair.wrapping_sub(from));
            (from.wrapping_add(change), i8::try_from(change).is_ok() & !is_step & (index != 0))
        };
        let (x, x_whole) =
            follow(self.last.x, select_unpredictable(z_is_step, word >> 8, word) as i16, x_is_step);
        let (z, z_whole) = follow(self.last.z, (word >> 16) as i16, z_is_step);
        self.last = Waypoint { x, z, x_whole, z_whole };
        self.last
    }
}

/// Writes the flags and coordinates, and gives their length. `None` if there is no first point, or
/// too little room.
#[must_use]
fn pack(points: &[Waypoint], room: &mut [u8]) -> Option<usize> {
    let (&(mut last), later) = points.split_first()?;
    let (flags, coordinates) = room.split_at_mut_checked(later.len().div_ceil(4))?;
    let mut end = 0;
    // A point takes two to four bytes. Two stores that may overlap write those, with no branch.
    let mut put = |[x, z]: [Coordinate; 2]| {
        let [x_bits, z_bits] = [x.value, z.value].map(|value| u32::from(value as u16));
        let bits =
            select_unpredictable(x.is_step, x_bits & 0xff | z_bits << 8, x_bits | z_bits << 16);
        let len = x.bytes() + z.bytes();
        let out = coordinates.get_mut(end..)?.get_mut(..len)?;
        *out.first_chunk_mut()? = (bits as u16).to_le_bytes();
        *out.last_chunk_mut()? = ((bits >> (len * 8 - 16)) as u16).to_le_bytes();
        end += len;
        Some(u8::from(x.is_step) | u8::from(z.is_step) << 1)
    };
    put([last.x, last.z].map(|value| Coordinate { is_step: false, value }))?;
    let mut gathered = 0;
    for (index, &point) in later.iter().enumerate() {
        gathered = gathered >> 2 | put(leg(last, point))? << 6;
        flags[index / 4] = gathered;
        last = point;
    }
    if let Some(partial) = flags.last_mut() {
        *partial >>= later.len().wrapping_neg() % 4 * 2;
    }
    Some(flags.len() + end)
}
