//! Choices: unions with their selectors, and fields that are there only under a rule.

use core::marker::PhantomData;

use super::amount::Measure;
use super::codec::{Codec, Element, EmptyHints, Problem, first_problem, forward, problem_if};
use super::lazy::{read_apart, write_apart};
use super::marks;
use super::number::{holds_range, unlisted};
use super::order::OuterOrder;
use crate::layout::{
    Amount, Arm, Choice, ChoiceKind, Extent, Int, Leaf, NamedValue, Operation, OrderUse, Shape,
    Summary,
};
use crate::reader::{Read, decoded};
use crate::{Cause, Container, Error, Governed, Reader, Result, Scalar, Scope, Visitor, Writer};

/// An enum whose variants carry `case`. The methods are [`Wire`](crate::Wire)'s, for the arm alone.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a union, so `select` does not describe it",
    label = "`select` needs an enum that derives `Wire`, with `#[wire(case = …)]` on its variants",
    note = "an enum without cases is a value enum, which takes a width such as `u3`"
)]
pub trait Union<'a>: Sized {
    const NAME: &'static str;
    const ARMS: &'static [Arm<'static>];
    /// The cases that are text, each with the number that stands for it in `ARMS`.
    const NAMES: &'static [NamedValue<'static>] = &[];
    const ORDER_USE: OrderUse = OrderUse::None;

    /// The selector of this value's arm.
    fn case(&self) -> i128;
    fn empty() -> Self;
    fn __read(case: i128, reader: &mut Reader<'a>, given: Scope<'_>) -> Read<Self>;
    fn write(&self, writer: &mut Writer<'_>, given: Scope<'_>) -> Result<()>;
    fn end(&self, start: usize, given: Scope<'_>) -> usize;
    fn visit(&self, visitor: &mut dyn Visitor, given: Scope<'_>);
}

/// Asks a union which selector its value has. Every enum whose variants have `case` has this.
pub trait Selector {
    /// The arm's case, or the one that it keeps. A case that is text gives its position among those,
    /// and the `default` arm beside them gives -1.
    fn selector(&self) -> i128;
}

impl<'a, U: Union<'a>> Selector for U {
    #[inline]
    fn selector(&self) -> i128 {
        self.case()
    }
}

const fn order_of(arms: &[Arm<'_>]) -> Option<bool> {
    if let [arm, ..] = arms { arm.layout().is_msb_first() } else { None }
}

/// A layout does not say what type an arm keeps its selector in, so this counts as a conversion's.
pub const SELECTOR_NOT_KEPT: Cause =
    Cause::Unconvertible("the selector does not fit the field that keeps it");

/// `select = …`. With `BY_TEXT`, it names a field of text.
pub struct Select<On, const BY_TEXT: bool = false>(PhantomData<On>);

impl<On, const BY_TEXT: bool> Element for Select<On, BY_TEXT> {}

impl<'a, U: Union<'a>, On: Measure, const BY_TEXT: bool> Codec<'a, U> for Select<On, BY_TEXT> {
    const SHAPE: Shape<'static> =
        Shape::Choice(&Choice { on: On::AMOUNT, kind: ChoiceKind::Union(U::NAME) }, U::ARMS);
    const SUMMARY: Summary =
        Summary { is_type: true, order_use: U::ORDER_USE }.under(On::AMOUNT.order_use());
    const PROBLEM: Problem = match On::AMOUNT {
        _ if BY_TEXT == U::NAMES.is_empty() => Some(
            "cases that are text go with a selector that is: `#[wire(utf8, size = …)] kind: Derived`",
        ),
        Amount::Prefix { int, operation: Operation::Value } => case_problem(U::ARMS, int),
        _ => None,
    };

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> U {
        U::empty()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Read<U> {
        let Some(case) = On::read(reader, scope, 8)? else {
            return Err(reader.error(Cause::GovernorAbsent));
        };
        let (start, own) = (reader.position(), const { order_of(U::ARMS) });
        let outer = OuterOrder::enter(&mut reader.msb, own, start);
        let value = if const { is_shared(On::AMOUNT, U::ARMS, <Self as Codec<'a, U>>::EXTENT) } {
            read_apart::<true, _>(
                reader,
                #[cfg_attr(not(debug_assertions), inline(always))]
                move |reader| U::__read(case, reader, scope),
            )
        } else {
            U::__read(case, reader, scope)
        }?;
        let end = reader.position();
        outer.leave(&mut reader.msb, end)?;
        Ok(value)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(value: &U, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        if BY_TEXT && On::stated(scope) != Some(value.case()) {
            return Err(writer.error(Cause::WrongName));
        }
        On::write(value.case(), Governed::Selector, writer, scope)?;
        let (start, own) = (writer.position(), const { order_of(U::ARMS) });
        let outer = OuterOrder::enter(&mut writer.msb, own, start);
        if const { is_shared(On::AMOUNT, U::ARMS, <Self as Codec<'a, U>>::EXTENT) } {
            write_apart::<true, _>(
                writer,
                #[cfg_attr(not(debug_assertions), inline(always))]
                move |writer| value.write(writer, scope),
            )
        } else {
            value.write(writer, scope)
        }?;
        let end = writer.position();
        outer.leave(&mut writer.msb, end)
    }

    fn visit(value: &U, visitor: &mut dyn Visitor, scope: Scope<'_>) {
        visitor.begin(Container::Arm(value.case()));
        value.visit(visitor, scope);
        visitor.end();
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(value: &U, start: usize, scope: Scope<'_>) -> usize {
        value.end(start + On::bits(value.case()), scope)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn demand(value: &U, input: usize, _: Scope<'_>) -> Option<i128> {
        On::demand(input, || value.case())
    }
}

/// Whether a union's code is worth sharing among all that hold it. One of many arms that may hold itself
/// is a format of its own, such as a tree of tagged values, and would add tens of kilobytes to each.
const fn is_shared(selector: Amount<'_>, arms: &[Arm<'_>], extent: Extent) -> bool {
    selector.prefix().is_some() && arms.len() >= 8 && extent.may_recur
}

/// The rule that every case fits its selector.
pub(super) const fn case_problem(mut arms: &[Arm<'_>], selector: Int<'_>) -> Problem {
    while let [arm, later_arms @ ..] = arms {
        let mut index = 0;
        while let Some(range) = arm.range(index) {
            if !holds_range(selector, range) {
                return Some(
                    "a case of this union does not fit its selector: widen the selector, or give it a signed width for a negative case",
                );
            }
            index += 1;
        }
        arms = later_arms;
    }
    None
}

/// `when = …` and `unless = …`. A prefix is `PRESENT` for a value that is there, and otherwise 0, or 1 if `PRESENT` is 0.
/// Any other number says that the value is there by not being zero.
pub struct Optional<On, F, const PRESENT: u64 = 1>(PhantomData<(On, F)>);

impl<On: Measure, F, const PRESENT: u64> Optional<On, F, PRESENT> {
    const HAS_FLAG: bool = On::AMOUNT.prefix().is_some();
    const AT_END: bool = matches!(On::AMOUNT, Amount::Remaining);

    const fn flag(present: bool) -> i128 {
        if present { PRESENT as i128 } else { (PRESENT == 0) as i128 }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read_rule(reader: &mut Reader<'_>, scope: Scope<'_>) -> Result<bool> {
        if Self::AT_END {
            return Ok(reader.has_another_byte());
        } else if !Self::HAS_FLAG {
            return Ok(On::says_present(scope));
        }
        let start = reader.position();
        match On::read(reader, scope, 8)?.unwrap_or(0) {
            flag if flag == Self::flag(true) || flag == Self::flag(false) => {
                Ok(flag == Self::flag(true))
            }
            flag => Err(unlisted(flag, start)),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write_rule(present: bool, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        if Self::HAS_FLAG {
            On::write(Self::flag(present), Governed::Selector, writer, scope)
        } else if Self::AT_END {
            writer.note_remaining(present)
        } else if On::says_present(scope) != present {
            Err(writer.error(Cause::PresenceDisagrees { present }))
        } else {
            Ok(())
        }
    }
}

impl<'a, T, On: Measure, F: Codec<'a, T>, const PRESENT: u64> Codec<'a, Option<T>>
    for Optional<On, F, PRESENT>
{
    const SHAPE: Shape<'static> = Shape::Choice(
        &Choice { on: On::AMOUNT, kind: ChoiceKind::Option },
        &[
            Arm::absent(&[Self::flag(false)]),
            Arm::new(if Self::HAS_FLAG { &[PRESENT as i128] } else { &[] }, F::SHAPE),
        ],
    );

    const PROBLEM: Problem =
        first_problem(&[F::PROBLEM, marks::problem(On::AMOUNT, F::SHAPE.lead())]);
    const INNERMOST: Shape<'static> = F::INNERMOST;
    const SUMMARY: Summary = F::SUMMARY.under(On::AMOUNT.order_use());

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> Option<T> {
        None
    }

    fn empty_as(number: Option<i128>) -> Option<T> {
        number.map(|_| F::empty_as(number))
    }

    fn empty_in(hints: EmptyHints<'_, 'a>) -> Option<T> {
        On::says_present(hints.scope).then(|| F::empty_in(hints))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Read<Option<T>> {
        let present = if const { marks::is_mark(On::AMOUNT) } {
            !marks::take::<T, On, F>(reader)?
        } else {
            Self::read_rule(reader, scope)?
        };
        reader.close();
        if !present {
            return decoded(None);
        }
        let resize = reader.limit_resize(const { marks::resize(On::AMOUNT, F::SHAPE.lead()) });
        let value = F::read(reader, scope)?.value;
        reader.resize = resize;
        reader.close();
        decoded(Some(value))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(value: &Option<T>, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        if const { marks::is_mark(On::AMOUNT) } {
            let start = writer.position();
            let Some(value) = value else { return marks::write::<T, On, F>(writer) };
            F::write(value, writer, scope)?;
            return marks::check::<T, On, F>(value, start, writer);
        }
        if let Some(value) = value {
            let (start, stopped) = (writer.position(), writer.stopped());
            Self::write_rule(true, writer, scope)?;
            F::write(value, writer, scope)?;
            writer.close();
            // After a stop, a field can only lie in the spare bits of the last byte.
            if stopped && writer.is_past_end() {
                return Err(Error::new(Cause::AfterStop, start));
            }
        } else {
            Self::write_rule(false, writer, scope)?;
            writer.close();
        }
        Ok(())
    }

    fn visit(value: &Option<T>, visitor: &mut dyn Visitor, scope: Scope<'_>) {
        match value {
            Some(_)
                if let (None, Shape::Leaf(leaf, _)) =
                    const { (F::SHAPE.option(), F::SHAPE.content()) }
                    && leaf.is_filler() =>
            {
                if let Leaf::Align(_) = leaf {
                    visitor.positional();
                }
                visitor.begin(Container::Record);
                visitor.end();
            }
            Some(value) => F::visit(value, visitor, scope),
            None => visitor.absent(),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(value: &Option<T>, start: usize, scope: Scope<'_>) -> usize {
        match value {
            Some(value) => F::end(value, start + On::bits(Self::flag(true)), scope),
            None if const { marks::is_mark(On::AMOUNT) } => start + marks::bits::<T, On, F>(),
            None => start + On::bits(Self::flag(false)),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn number(value: &Option<T>) -> Option<i128> {
        F::number(value.as_ref()?)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn demand(value: &Option<T>, input: usize, scope: Scope<'_>) -> Option<i128> {
        match On::demand(input, || value.is_some().into()) {
            None => F::demand(
                value.as_ref()?,
                input,
                scope.starting_at(scope.start + On::bits(Self::flag(true))),
            ),
            own => own,
        }
    }
}

/// `when = field, default = DEFAULT`
pub struct Defaulted<On, F, const DEFAULT: i128>(PhantomData<(On, F)>);

impl<'a, T: Scalar, On: Measure, F: Codec<'a, T>, const DEFAULT: i128> Codec<'a, T>
    for Defaulted<On, F, DEFAULT>
{
    const SHAPE: Shape<'static> = <Optional<On, F> as Codec<'a, Option<T>>>::SHAPE;
    const PROBLEM: Problem = first_problem(&[
        F::PROBLEM,
        problem_if(
            !matches!(F::SHAPE, Shape::Int(int) if int.holds(DEFAULT)),
            "a `default` is a value of the field's integer width",
        ),
    ]);

    forward!(F, T: INNERMOST);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> T {
        F::empty_as(Some(DEFAULT))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Read<T> {
        let value: Option<T> = Optional::<On, F>::read(reader, scope)?.value;
        decoded(
            value
                .or(T::from_number(DEFAULT))
                .ok_or_else(|| unlisted(DEFAULT, reader.position()))?,
        )
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(value: &T, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        if On::says_present(scope) {
            F::write(value, writer, scope)?;
        } else if value.to_number() != DEFAULT {
            return Err(writer.error(Cause::PresenceDisagrees { present: true }));
        }
        writer.close();
        Ok(())
    }

    fn visit(value: &T, visitor: &mut dyn Visitor, scope: Scope<'_>) {
        match On::says_present(scope) {
            true => F::visit(value, visitor, scope),
            false => visitor.absent(),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(value: &T, start: usize, scope: Scope<'_>) -> usize {
        if On::says_present(scope) { F::end(value, start, scope) } else { start }
    }
}
