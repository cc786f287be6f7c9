//! The messages of workload G, League's Movement from 1.0.0.141.

use fastrand::Rng;

use super::workloads::draw_many;
use crate::corpus::{Bits, Spell};

/// The message as it travels. The peers stop here.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Movement<'a> {
    pub unit: u32,
    pub teleport_token: Option<u8>,
    pub first_x: i16,
    pub first_z: i16,
    pub steps: &'a [Step],
}

/// A point after the first.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Step {
    pub x: Coordinate,
    pub z: Coordinate,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Coordinate {
    pub value: i16,
    /// It counts from the point before, and takes one byte instead of two.
    pub relative: bool,
}

impl Movement<'static> {
    pub fn draw(random: &mut Rng, points: usize) -> Self {
        let coordinate = |random: &mut Rng| {
            let relative = random.bool();
            let value = if relative { random.i8(..).into() } else { random.i16(..) };
            Coordinate { value, relative }
        };
        let step = |random: &mut Rng| Step { x: coordinate(random), z: coordinate(random) };
        Self {
            unit: random.u32(..),
            teleport_token: random.bool().then(|| random.u8(..)),
            first_x: random.i16(..),
            first_z: random.i16(..),
            steps: draw_many(random, points - 1, step),
        }
    }
}

impl Spell for Movement<'_> {
    fn spell(&self, bits: &mut Bits) {
        bits.push(1, self.teleport_token.is_some()).push(7, self.steps.len() as u64 + 1);
        bits.push(32, self.unit);
        if let Some(token) = self.teleport_token {
            bits.push(8, token);
        }
        for step in self.steps {
            bits.push(1, step.x.relative).push(1, step.z.relative);
        }
        bits.push(2 * (self.steps.len().next_multiple_of(4) - self.steps.len()), 0u8);
        bits.push(16, self.first_x as u16).push(16, self.first_z as u16);
        for coordinate in self.steps.iter().flat_map(|step| [step.x, step.z]) {
            bits.push(if coordinate.relative { 8 } else { 16 }, coordinate.value as u16);
        }
    }
}

/// The message as a server wants it, with its steps added up. `wire-messages` has this form, so the
/// hand-written code does the same work.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Path<'a> {
    pub unit: u32,
    pub teleport_token: Option<u8>,
    pub points: &'a [Point],
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Point {
    pub x: i16,
    pub z: i16,
    /// `x` takes two bytes although one would do. It must be written back that way.
    pub x_whole: bool,
    pub z_whole: bool,
}

impl From<Movement<'_>> for Path<'static> {
    fn from(movement: Movement<'_>) -> Self {
        let follow = |from: i16, Coordinate { value, relative }| match relative {
            true => (from.wrapping_add(value), false),
            false => (value, (-128..128).contains(&value.wrapping_sub(from))),
        };
        let mut last = Point { x: movement.first_x, z: movement.first_z, ..Point::default() };
        let mut points = vec![last];
        for step in movement.steps {
            let ((x, x_whole), (z, z_whole)) = (follow(last.x, step.x), follow(last.z, step.z));
            last = Point { x, z, x_whole, z_whole };
            points.push(last);
        }
        Self { unit: movement.unit, teleport_token: movement.teleport_token, points: points.leak() }
    }
}

#[cfg(feature = "league")]
impl From<Movement<'_>> for wire_messages::league::v4_20::Movement<'static> {
    fn from(movement: Movement<'_>) -> Self {
        use wire_messages::league::v4_20::Waypoint;

        let Path { unit, teleport_token, points } = movement.into();
        let waypoint = |&Point { x, z, x_whole, z_whole }| Waypoint { x, z, x_whole, z_whole };
        let points = points.iter().map(waypoint).collect::<Vec<_>>().leak();
        Self { unit, teleport_token, points, ..wire_core::Wire::empty() }
    }
}
