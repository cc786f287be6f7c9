//! A loop that is unrolled in the source.

/// Repeats the body with `$k` as each index below `$len`, which is a constant of at most 8. A loop
/// would be unrolled too late, if at all, for the offsets in it to fold.
macro_rules! unrolled {
    ($k:ident < $len:expr => $body:expr) => {
        unrolled!(@ $k, $len, $body, 0 1 2 3 4 5 6 7)
    };
    (@ $k:ident, $len:expr, $body:expr, $($index:literal)*) => {$(
        if const { $index < $len } {
            let $k: usize = $index;
            $body;
        }
    )*};
}
pub(super) use unrolled;
