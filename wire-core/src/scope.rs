//! The numbers that a field takes from elsewhere, while it is read or written.

use core::cell::Cell;

use crate::depth::Depth;

/// The values of a field's [inputs](crate::layout::Field::inputs), by index. For a type, the first
/// of them are the numbers that it is [given](field@crate::Layout::given).
#[derive(Clone, Copy)]
pub struct Scope<'s> {
    numbers: &'s [Option<i128>],
    peers: Option<Peers<'s>>,
    /// The position in the field's outermost list.
    item: Option<usize>,
    depth: Depth,
    /// The bit at which the field starts, while its size is worked out.
    pub(crate) start: usize,
    /// Set by an `align` that is measured, since the size then depends on where it starts.
    has_align: Option<&'s Cell<bool>>,
}

/// The inputs that come from the items of earlier lists.
#[derive(Clone, Copy)]
struct Peers<'s> {
    /// The length of the shortest of those lists.
    len: usize,
    /// From an input's index and an item's position, its value. Absent for every other input.
    number: &'s dyn Fn(usize, usize) -> Option<i128>,
}

impl<'s> Scope<'s> {
    /// No inputs: the scope of a message.
    pub const EMPTY: Self = Self::new(&[]);

    /// These inputs. `None` is a number that is absent.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn new(numbers: &'s [Option<i128>]) -> Self {
        Self { numbers, peers: None, item: None, depth: Depth::TOP, start: 0, has_align: None }
    }

    /// These inputs, for a field of the type that has this scope. It carries on the count of how
    /// deeply a type has held itself.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn inner<'i>(&self, numbers: &'i [Option<i128>]) -> Scope<'i>
    where
        's: 'i,
    {
        Scope { depth: self.depth, has_align: self.has_align, ..Scope::new(numbers) }
    }

    #[doc(hidden)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn starting_at(self, start: usize) -> Self {
        Self { start, ..self }
    }

    /// Notes that an `align` has been measured.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn note_align(&self) {
        if let Some(has_align) = self.has_align {
            has_align.set(true);
        }
    }

    /// What `measure` gives, and whether it is worth measuring again from another start: it met an
    /// `align`, and is not so deep that doing so at each level would take long.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn watching_align<T>(self, measure: impl FnOnce(Scope<'_>) -> T) -> (T, bool) {
        let has_align = Cell::new(false);
        let measured = measure(Scope { has_align: Some(&has_align), ..self });
        if has_align.get() {
            self.note_align();
        }
        (measured, has_align.get() && self.depth.is_shallow())
    }

    /// The same scope a level further in, unless that is too deep.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn deeper(self) -> Option<Self> {
        Some(Self { depth: self.depth.deeper()?, ..self })
    }

    #[doc(hidden)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn with_peers(
        self,
        lengths: &[usize],
        number: &'s dyn Fn(usize, usize) -> Option<i128>,
    ) -> Self {
        let len = lengths.iter().copied().min().unwrap_or(0);
        Self { peers: Some(Peers { len, number }), ..self }
    }

    /// The input with this index, unless it is absent.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn get(&self, input: usize) -> Option<i128> {
        let number = if input < self.numbers.len() { self.numbers[input] } else { None };
        match (number, self.peers, self.item) {
            (None, Some(peers), Some(item)) => (peers.number)(input, item),
            _ => number,
        }
    }

    /// The scope of a list's item.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn at(mut self, index: usize) -> Self {
        if self.item.is_none() {
            self.item = Some(index);
        }
        self
    }

    /// How many items of a list here have a peer.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn items_with_peers(&self) -> usize {
        match (self.peers, self.item) {
            (Some(peers), None) => peers.len,
            (Some(peers), Some(outer)) if outer >= peers.len => 0,
            _ => usize::MAX,
        }
    }
}
