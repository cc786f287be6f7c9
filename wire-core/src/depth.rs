//! The limit on how deeply a type may hold itself.

/// How many lists and boxes may lie one inside another in a value that is read or written.
///
/// Large values in an unoptimised build may meet a second limit first: 1 MiB of stack.
pub const MAX_NESTING: usize = 256;

const MOST_STACK: usize = 1 << 20;

/// Types that do not hold themselves stay above this level, where the count folds away.
const FIRST_MEASURED: usize = 8;

#[derive(Clone, Copy, Default)]
pub(crate) struct Depth {
    levels: usize,
    /// Where the stack was at the first level that is measured.
    stack: usize,
}

impl Depth {
    pub const TOP: Self = Self { levels: 0, stack: 0 };

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn is_shallow(self) -> bool {
        self.levels < FIRST_MEASURED
    }

    /// One level further in, unless that is past a limit.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn deeper(self) -> Option<Self> {
        let levels = self.levels + 1;
        if levels < FIRST_MEASURED {
            return Some(Self { levels, stack: 0 });
        }
        let here = stack_address();
        let stack = if levels == FIRST_MEASURED { here } else { self.stack };
        (levels <= MAX_NESTING && stack.abs_diff(here) < MOST_STACK)
            .then_some(Self { levels, stack })
    }
}

#[inline(never)]
fn stack_address() -> usize {
    let local = 0u8;
    core::ptr::from_ref(core::hint::black_box(&local)).addr()
}
