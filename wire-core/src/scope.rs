//! The numbers that a field takes from elsewhere, while it is read or written.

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
        Self { numbers, peers: None, item: None, depth: Depth::TOP, start: 0 }
    }

    /// These inputs, for a field of the type that has this scope. It carries on the count of how
    /// deeply a type has held itself.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn inner<'i>(&self, numbers: &'i [Option<i128>]) -> Scope<'i> {
        Scope { depth: self.depth, ..Scope::new(numbers) }
    }

    #[doc(hidden)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn starting_at(self, start: usize) -> Self {
        Self { start, ..self }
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

    /// Whether this is an item whose peer does not exist.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn lacks_peer(&self) -> bool {
        matches!((self.peers, self.item), (Some(peers), Some(item)) if item >= peers.len)
    }
}
