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

/// No input leads to this, since [`unpack`] and [`pack`] are handed bytes that were measured for the
/// path. A mistake in that measuring must be an error, and not a wrong path.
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
        let coordinates = reader.bytes(4 * (steps + 1) - short)?;
        let points = reader.alloc(steps + 1, |_| Waypoint::default())?;
        if unpack(flags, coordinates, points).is_none() {
            return Err(reader.error(Cause::Invalid(MISMEASURED.into())));
        }
        Ok(Self(points))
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

/// Fills `points`, given two flags for each after the first. `None` if there is no first point, or
/// `coordinates` has fewer bytes than the flags ask for.
///
/// The flags are as good as random, so nothing here branches on one.
#[must_use]
#[inline]
fn unpack(flags: &[u8], coordinates: &[u8], points: &mut [Waypoint]) -> Option<()> {
    let (first, later) = points.split_first_mut()?;
    let &[x_low, x_high, z_low, z_high] = coordinates.first_chunk()?;
    let [mut x, mut z] = [[x_low, x_high], [z_low, z_high]].map(i16::from_le_bytes);
    *first = Waypoint::new(x, z);

    // Each load ends where its coordinate does. A step is then its high byte, and none overruns.
    let (mut at, last_pair) = (2, coordinates.len() - 2);
    let mut advance = |coordinate: &mut i16, is_step: bool| {
        at += 2 - usize::from(is_step);
        let pair = (at <= last_pair).then(|| [coordinates[at], coordinates[at + 1]])?;
        let pair = i16::from_le_bytes(pair);
        let change = select_unpredictable(is_step, pair >> 8, pair.wrapping_sub(*coordinate));
        *coordinate = coordinate.wrapping_add(change);
        Some(i8::try_from(change).is_ok() & !is_step)
    };
    for (four, &flags) in later.chunks_mut(4).zip(flags) {
        for (point, bit) in four.iter_mut().zip([1, 4, 16, 64]) {
            let x_whole = advance(&mut x, flags & bit != 0)?;
            let z_whole = advance(&mut z, flags & bit << 1 != 0)?;
            *point = Waypoint { x, z, x_whole, z_whole };
        }
    }
    Some(())
}

/// Writes the flags and coordinates, and gives their length. `None` if there is no first point, or
/// too little room.
#[must_use]
#[inline]
fn pack(points: &[Waypoint], room: &mut [u8]) -> Option<usize> {
    let (&(mut last), later) = points.split_first()?;
    let (flags, coordinates) = room.split_at_mut_checked(later.len().div_ceil(4))?;
    *coordinates.first_chunk_mut()? =
        (u32::from(last.x as u16) | (last.z as u32) << 16).to_le_bytes();
    // Each store ends where its coordinate does. A step is then its high byte, above the byte before.
    let (mut at, mut pair, last_pair) = (2, last.z as u16, coordinates.len() - 2);
    let mut put = |coordinate @ Coordinate { is_step, value }: Coordinate| {
        at += coordinate.bytes();
        pair = select_unpredictable(is_step, pair >> 8 | (value as u16) << 8, value as u16);
        (at <= last_pair).then(|| [coordinates[at], coordinates[at + 1]] = pair.to_le_bytes())?;
        Some(u8::from(is_step))
    };
    for (four, flags) in later.chunks(4).zip(flags.iter_mut()) {
        let mut gathered = 0;
        for (&point, shift) in four.iter().zip([0, 2, 4, 6]) {
            let [x, z] = leg(last, point);
            gathered |= (put(x)? | put(z)? << 1) << shift;
            last = point;
        }
        *flags = gathered;
    }
    Some(flags.len() + at + 2)
}
