//! Empty values that are not quite empty, because their declaration leaves no choice.

#[cfg(alloc)]
use {alloc::boxed::Box, once_cell::race::OnceBox};

use crate::Arena;
use crate::layout::Operation;

/// With no allocator there is no arena, so nothing to share.
#[cfg(not(alloc))]
type OnceBox<T> = core::marker::PhantomData<fn() -> T>;

/// The empty value of a field that borrows its items. It is made once, in an arena that is never
/// freed, and every `empty()` shares it.
pub struct SharedEmpty<T>(OnceBox<T>);

impl<T: Clone> SharedEmpty<T> {
    #[expect(clippy::new_without_default, reason = "it is only made in a `static`")]
    pub const fn new() -> Self {
        Self(cfg_select! { alloc => OnceBox::new(), _ => core::marker::PhantomData })
    }

    pub fn get(&self, make: impl FnOnce(Option<&'static Arena>) -> T) -> T {
        cfg_select! {
            alloc => {
                let arena = || Box::leak(Box::new(Arena::with_budget(usize::MAX)));
                self.0.get_or_init(|| Box::new(make(Some(arena())))).clone()
            }
            _ => make(None),
        }
    }
}

/// The least number that suits all that a field governs. Each need is a count, size or selector, and
/// what its expression does to the field.
pub fn least(needs: &[(Option<i128>, Operation<'_>)]) -> Option<i128> {
    let least = |&(need, operation): &(Option<i128>, Operation<'_>)| {
        let need = need.unwrap_or(0);
        // Only a selector is left negative.
        (operation.floor_inverse(need - 1) + 1).max(need.min(0))
    };
    needs.iter().map(least).max()
}

/// The least number from zero up that is none of these.
pub const fn unclaimed(claimed: &[i128]) -> i128 {
    let (mut free, mut index) = (0, 0);
    while index < claimed.len() {
        (free, index) = if claimed[index] == free { (free + 1, 0) } else { (free, index + 1) };
    }
    free
}
