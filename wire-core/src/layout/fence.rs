//! Where a field's `remaining` ends, if that is short of the end of its enclosure.

use super::extent::Tail;
use super::shape::{Field, Layout};

/// What bounds a field that depends on where the bytes end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fence {
    /// The earlier field whose `spans` states the end. With none, it is the enclosure's.
    pub spans: Option<usize>,
    /// The index after the last field before that end.
    pub end: usize,
    /// The bits before that end which later fields take.
    pub held: usize,
}

impl Layout<'_> {
    /// What bounds the field with this index, if anything does.
    pub const fn fence(&self, index: usize) -> Option<Fence> {
        let fields = self.fields();
        let (spans, end) = match Field::spanned_by(fields, index) {
            Some((own, end)) => (Some(own), end),
            None if fields[index].leaves_room => (None, fields.len()),
            None => return None,
        };
        let tail = fields[index].shape.extent().tail;
        let (mut held, mut later) = (0usize, index + 1);
        while matches!(tail, Tail::Greedy) && later < end && later < fields.len() {
            held = held.saturating_add(fields[later].shape.extent().min_bits);
            later += 1;
        }
        if matches!(tail, Tail::Closed) { None } else { Some(Fence { spans, end, held }) }
    }

    /// Whether the `spans` of the field with this index bounds another.
    pub const fn bounds(&self, own: usize) -> bool {
        let mut index = own + 1;
        while index < self.fields().len() {
            if matches!(self.fence(index), Some(Fence { spans: Some(by), .. }) if by == own) {
                return true;
            }
            index += 1;
        }
        false
    }
}
