//! Empty values that are not quite empty, because their declaration leaves no choice.

use alloc::boxed::Box;

use once_cell::race::OnceBox;

use crate::Arena;

/// The empty value of a field that borrows its items. It is made once, in an arena that is never
/// freed, and every `empty()` shares it.
pub struct SharedEmpty<T>(OnceBox<T>);

impl<T: Clone> SharedEmpty<T> {
    #[expect(clippy::new_without_default, reason = "it is only made in a `static`")]
    pub const fn new() -> Self {
        Self(OnceBox::new())
    }

    pub fn get(&self, make: impl FnOnce(Option<&'static Arena>) -> T) -> T {
        let arena = || Box::leak(Box::new(Arena::with_budget(usize::MAX)));
        self.0.get_or_init(|| Box::new(make(Some(arena())))).clone()
    }
}

/// The least number that suits all that a field governs. Each need is a count, size or selector, and
/// what its expression takes off the field.
pub fn least(needs: &[(Option<i128>, u64)]) -> Option<i128> {
    needs.iter().map(|&(need, less)| need.unwrap_or(0) + i128::from(less)).max()
}
