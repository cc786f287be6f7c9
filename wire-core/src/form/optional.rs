//! Fields that are there only under a rule.

use core::marker::PhantomData;

use super::amount::{FromInput, Remaining, prefix};
use super::number::{read_bits, unlisted, write_bits};
use super::{Blank, Codec, Problem};
use crate::layout::{self, Presence, Shape};
use crate::{Cause, Container, Error, Reader, Result, Scope, Visitor, Writer};

/// A [`Presence`] as a type.
pub trait Rule {
    const PRESENCE: Presence;
}

/// `when = u1`
pub struct Flag<const BITS: u32, const BIG_ENDIAN: bool, const PRESENT: u64>;

impl<const BITS: u32, const BIG_ENDIAN: bool, const PRESENT: u64> Rule
    for Flag<BITS, BIG_ENDIAN, PRESENT>
{
    const PRESENCE: Presence =
        Presence::Prefix { flag: prefix(BITS, false, BIG_ENDIAN), present: PRESENT };
}

impl<const INPUT: usize> Rule for FromInput<INPUT> {
    const PRESENCE: Presence = Presence::Input(INPUT);
}

impl Rule for Remaining {
    const PRESENCE: Presence = Presence::Remaining;
}

/// `when = …`
pub struct Optional<R, F>(PhantomData<(R, F)>);

impl<'a, T, R: Rule, F: Codec<'a, T>> Codec<'a, Option<T>> for Optional<R, F> {
    const SHAPE: Shape<'static> =
        Shape::Optional(&layout::Optional { presence: R::PRESENCE, shape: F::SHAPE });
    const PROBLEM: Problem = F::PROBLEM;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> Option<T> {
        None
    }

    fn empty_as(number: Option<i128>) -> Option<T> {
        number.map(|_| F::empty_as(number))
    }

    fn empty_in(blank: Blank<'_, 'a>) -> Option<T> {
        let present = matches!(R::PRESENCE, Presence::Input(input) if holds(blank.scope, input));
        present.then(|| F::empty_in(blank))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Result<Option<T>> {
        if !R::PRESENCE.read(reader, scope)? {
            return Ok(None);
        }
        let value = F::read(reader, scope)?;
        reader.close();
        Ok(Some(value))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(value: &Option<T>, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        if let Some(value) = value {
            let (start, stopped) = (writer.position(), writer.stopped());
            R::PRESENCE.write(true, writer, scope)?;
            F::write(value, writer, scope)?;
            writer.close();
            // After a stop, a field can only lie in the spare bits of the last byte.
            if stopped && writer.is_past_end() {
                return Err(Error::new(Cause::AfterStop, start));
            }
        } else {
            R::PRESENCE.write(false, writer, scope)?;
            writer.close();
        }
        Ok(())
    }

    fn visit(value: &Option<T>, visitor: &mut dyn Visitor, scope: Scope<'_>) {
        match value {
            Some(_) if const { matches!(F::SHAPE, Shape::Padding(_)) } => {
                visitor.begin(Container::Record);
                visitor.end();
            }
            Some(value) => F::visit(value, visitor, scope),
            None => visitor.absent(),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(value: &Option<T>, mut start: usize, scope: Scope<'_>) -> usize {
        if let Presence::Prefix { flag, .. } = R::PRESENCE {
            start += flag.bits as usize;
        }
        match value {
            Some(value) => F::end(value, start, scope),
            None => start,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn number(value: &Option<T>) -> Option<i128> {
        F::number(value.as_ref()?)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn demand(value: &Option<T>, input: usize, scope: Scope<'_>) -> Option<i128> {
        match R::PRESENCE {
            Presence::Input(own) if own == input => Some(value.is_some().into()),
            _ => F::demand(value.as_ref()?, input, scope),
        }
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn holds(scope: Scope<'_>, input: usize) -> bool {
    !matches!(scope.get(input), None | Some(0))
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn absent_value(present: u64) -> i128 {
    (present == 0).into()
}

impl Presence {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(self, reader: &mut Reader<'_>, scope: Scope<'_>) -> Result<bool> {
        let is_present = match self {
            Self::Prefix { flag, present } => {
                let start = reader.position();
                let number = read_bits(reader, flag.number())?;
                if number != present.into() && number != absent_value(present) {
                    return Err(unlisted(number, start));
                }
                number == present.into()
            }
            Self::Input(input) => holds(scope, input),
            Self::Remaining => reader.has_another_byte(),
        };
        reader.close();
        Ok(is_present)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(self, is_present: bool, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        if writer.stopped() && is_present && matches!(self, Self::Remaining) {
            return Err(writer.error(Cause::AfterStop));
        }
        match self {
            Self::Prefix { flag, present } => {
                let number = if is_present { present.into() } else { absent_value(present) };
                write_bits(writer, flag.number(), number)?;
            }
            Self::Input(input) if holds(scope, input) != is_present => {
                return Err(writer.error(Cause::PresenceDisagrees { present: is_present }));
            }
            Self::Input(_) => {}
            Self::Remaining => writer.note_remaining(is_present),
        }
        Ok(())
    }
}
