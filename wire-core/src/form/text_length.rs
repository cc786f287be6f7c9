//! Where text ends, whatever its encoding: at a length, at a mark, or where its padding begins.

use core::marker::PhantomData;

use super::amount::Measure;
use super::codec::{Problem, problem_if};
use super::marks::{is_mark, mark};
use crate::layout::{Amount, Fit, MOST_PADDED};
use crate::reader::Span;
use crate::{Cause, Error, Governed, Reader, Result, Scope, Writer};

/// The length of text that `M` measures in units of one or two bytes. With `TERMINATED`, it counts a
/// last zero.
pub(super) struct TextLength<M, const UNIT: usize, const TERMINATED: bool>(PhantomData<M>);

impl<M: Measure, const UNIT: usize, const TERMINATED: bool> TextLength<M, UNIT, TERMINATED> {
    const WHAT: Governed = if UNIT == 1 { Governed::Size } else { Governed::Count };
    pub const IS_PADDED: bool = matches!(M::FIT, Fit::Stated);
    const HAS_MARK: bool = is_mark(M::AMOUNT);
    /// A reader takes the first [`MARK`](Self::MARK) as the end, so the text must have none.
    pub const STOPS_AT_MARK: bool = Self::IS_PADDED || Self::HAS_MARK;
    /// The unit that ends the text, or pads it.
    pub const MARK: u16 = mark(M::AMOUNT) as u16;

    pub const PROBLEM: Problem = match mark(M::AMOUNT) >> (8 * UNIT) {
        0 => problem_if(
            TERMINATED && Self::IS_PADDED,
            "text is padded to this size, which ends it: remove `terminated`, or derive the size",
        ),
        _ if UNIT == 1 => Some("the terminator of this text is one byte"),
        _ => Some("the terminator of this text is one unit"),
    };

    /// Reads a whole field, and gives the text in it. `raw` text keeps any zeros that are not at its end.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn read<'a>(
        reader: &mut Reader<'a>,
        scope: Scope<'_>,
        raw: bool,
        big_endian: bool,
    ) -> Result<Span<'a>> {
        let start = reader.position();
        if const { Self::HAS_MARK } {
            let rest = reader.peek_rest()?.with_order(big_endian);
            let len = Self::find_mark(rest);
            M::check_max(len.unwrap_or(rest.len() / UNIT) as i128, Self::WHAT, start)?;
            let Some(len) = len else {
                return Err(reader.error(Cause::unterminated(Self::MARK.into())).needing(8));
            };
            return Ok(reader.span((len as u64 + 1) * UNIT as u64)?.first(len * UNIT));
        }
        let whole = match M::AMOUNT {
            Amount::Literal(size) if UNIT == 1 => {
                reader.split_fixed(size * 8)?.span(size as u64)?
            }
            _ => {
                let count = M::read_length(reader, scope, Self::WHAT, UNIT * 8)?;
                reader.span(count.saturating_mul(UNIT as u64))?
            }
        };
        if const { !Self::IS_PADDED } {
            return if TERMINATED { without_terminator(whole, UNIT, start) } else { Ok(whole) };
        }
        let text = match raw {
            true => whole.first(whole.len_without_zeros().next_multiple_of(UNIT)),
            false => Self::find_mark(whole).map_or(whole, |len| whole.first(len * UNIT)),
        };
        if const { matches!(M::AMOUNT, Amount::Expr(_)) }
            && whole.len() > (MOST_PADDED * UNIT).max(text.len())
        {
            return Err(Error::new(Cause::TooMuchPadding, start));
        }
        Ok(text)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn find_mark(span: Span<'_>) -> Option<usize> {
        if const { UNIT == 1 } {
            span.find(Self::MARK as u8)
        } else {
            span.units().position(|unit| unit == Self::MARK)
        }
    }

    /// The units that text of this length takes, with any padding or terminator.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn units(len: usize, scope: Scope<'_>) -> usize {
        match M::stated(scope) {
            Some(units) if const { matches!(M::AMOUNT, Amount::Literal(_)) } => units as usize,
            Some(units) if Self::IS_PADDED && (0..=MOST_PADDED as i128).contains(&units) => {
                units as usize
            }
            _ => len + (TERMINATED || Self::HAS_MARK) as usize,
        }
    }

    /// Writes or checks the length of text of `len` units, and says how many [marks](Self::MARK) must
    /// follow the text.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn write(len: usize, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<usize> {
        let units = Self::units(len, scope);
        if Self::IS_PADDED && M::stated_length(scope) > MOST_PADDED.max(units) {
            return Err(writer.error(Cause::TooMuchPadding));
        }
        let Some(marks) = units.checked_sub(len) else {
            return Err(writer.error(Cause::TextTooLong { length: len, limit: units }));
        };
        M::write((units - Self::HAS_MARK as usize) as i128, Self::WHAT, writer, scope)?;
        Ok(marks)
    }

    /// The bits that a field with text of this length takes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn bits(len: usize, scope: Scope<'_>) -> usize {
        let units = Self::units(len, scope);
        M::bits(units as i128) + units * UNIT * 8
    }
}

/// Text whose length counts a last zero of `unit` bytes, without that.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn without_terminator(whole: Span<'_>, unit: usize, start: usize) -> Result<Span<'_>> {
    match whole.len().checked_sub(unit) {
        Some(len) if whole.skip(len).iter().all(|byte| byte == 0) => Ok(whole.first(len)),
        _ => Err(Error::new(Cause::Unterminated, start)),
    }
}
