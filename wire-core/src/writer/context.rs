//! The part of a writer that few fields need. It is held by reference, so a call need not copy it.

use core::cell::Cell;

use crate::Cipher;

pub(crate) struct BodyContext<'b> {
    pub(super) enclosure: Cell<Enclosure>,
    pub cipher: Option<&'b dyn Cipher>,
}

impl<'b> BodyContext<'b> {
    /// That of a body which starts at this bit.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new(start: usize, cipher: Option<&'b (dyn Cipher + '_)>) -> Self {
        Self {
            enclosure: Cell::new(Enclosure::at(start)),
            cipher: cipher.map(|cipher| cipher as _),
        }
    }
}

/// What `remaining` must know about the body, or the sized field, that is being written.
#[derive(Clone, Copy)]
pub struct Enclosure {
    pub(super) start: usize,
    /// A field under `when = remaining` was absent.
    pub(super) stopped: bool,
    /// The end must reach this bit for such fields that were present to read back as present.
    pub(super) reach: usize,
    /// The end must stay below this bit, or a field that runs to the end would read more.
    pub(super) limit: usize,
    /// It is a range whose last byte may reach past the end of the enclosure around it. A reader stops
    /// at the earlier of the two, so only that enclosure can judge the limit.
    pub(super) may_be_cut: bool,
}

impl Enclosure {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn at(start: usize) -> Self {
        Self { start, stopped: false, reach: 0, limit: usize::MAX, may_be_cut: false }
    }
}
