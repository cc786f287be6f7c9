//! A `Derived` field that states how many bytes a range of its struct's fields takes.

use super::amount::disagreement;
use crate::{Governed, Result};

/// Checks the number of the field at bit `at` against the bits where the range starts and ends.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn check_spans(stated: Option<i128>, at: usize, start: usize, end: usize) -> Result<()> {
    let actual = (end - start).div_ceil(8) as i128;
    if Some(actual) == stated {
        Ok(())
    } else {
        Err(disagreement(Governed::Size, actual, stated, at))
    }
}
