//! Naming the field at which a payload ends, after the one check for its run has failed.

use crate::layout::{Field, Layout, Shape};
use crate::{Cause, Error};

#[cold]
#[inline(never)]
pub(super) fn truncated(needed: u128, position: usize, left: usize) -> Error {
    Error::new(Cause::Truncated { needed, left }, position)
}

#[cold]
#[inline(never)]
pub(super) fn leftover(bytes: usize, position: usize) -> Error {
    Error::new(Cause::Leftover { bytes }, position)
}

/// The error for a body of `len` bytes, where a fixed layout has another size.
#[cold]
#[inline(never)]
pub(crate) fn wrong_size(layout: &Layout<'static>, len: usize) -> Error {
    let bits = layout.extent().min_bits;
    let error = match len.checked_sub(bits.div_ceil(8)) {
        Some(extra) => leftover(extra, bits),
        None => locate(layout, 0, 0, len * 8),
    };
    error.in_type(layout.name)
}

/// The error for a run that starts at the layout's field `first`, with only `left` bits for it.
#[cold]
#[inline(never)]
pub(super) fn locate(
    layout: &Layout<'static>,
    first: usize,
    position: usize,
    left: usize,
) -> Error {
    in_fields(layout.fields().get(first..).unwrap_or_default(), position, left)
}

fn in_fields(fields: &[Field<'static>], mut position: usize, mut left: usize) -> Error {
    for field in fields {
        let bits = field.shape.leading_bits();
        if bits > left {
            return in_shape(&field.shape, position, left).in_field(field.name);
        }
        position += bits;
        left -= bits;
    }
    truncated(left as u128 + 1, position, left)
}

fn in_shape(shape: &Shape<'static>, position: usize, left: usize) -> Error {
    match shape {
        Shape::Record(layout) if !layout.is_selecting_enum() => {
            in_fields(layout.fields(), position, left)
        }
        Shape::Repeat(_, item) if shape.extent().fixed => {
            let bits = item.extent().min_bits.max(1);
            in_shape(item, position + left / bits * bits, left % bits).in_item(left / bits)
        }
        _ => truncated(shape.leading_bits() as u128, position, left),
    }
}
