//! Tuples, which travel as a struct of their members does.

use core::marker::PhantomData;

use crate::form::codec::{Codec, Element, Problem, first_problem};
use crate::form::nested::Nested;
use crate::form::rules::{field_problem, refuse};
use crate::layout::{Field, Order, OrderUse, Shape, Summary};
use crate::reader::{Read, decoded};
use crate::{Container, Layout, Owned, Reader, Result, Scope, Visitor, Wire, Writer};

/// `tuple(…)`, with a tuple of the members' forms. With `ENTRY`, `key(…), value(…)`.
pub struct Tuple<Forms, const ENTRY: bool>(PhantomData<Forms>);

impl<Forms, const ENTRY: bool> Element for Tuple<Forms, ENTRY> {}

/// The name of a member, in the layout and in errors.
const fn name(is_entry: bool, index: usize) -> &'static str {
    if is_entry { ["key", "value"][index] } else { ["0", "1", "2", "3", "4", "5", "6", "7"][index] }
}

const fn layout(tuple: Shape<'static>) -> &'static Layout<'static> {
    tuple.layout().expect("a tuple is a record")
}

/// The form of a member that has a layout of its own.
macro_rules! nested {
    ($member:ident) => {
        Nested
    };
}

macro_rules! tuple {
    ($($index:tt $member:ident $form:ident),+) => {
        #[diagnostic::do_not_recommend]
        impl<'a, $($member, $form: Codec<'a, $member>,)+ const ENTRY: bool> Codec<'a, ($($member,)+)>
            for Tuple<($($form,)+), ENTRY>
        {
            const SHAPE: Shape<'static> = Shape::Record(&Layout { order: Some(Order::Inherited), is_entry: ENTRY, ..Layout::new(
                if ENTRY { "Entry" } else { "Tuple" },
                const { &[$(Field::new(name(ENTRY, $index), 0, $form::SHAPE)),+] },
            ) });
            const SUMMARY: Summary = Summary { is_type: true, order_use: OrderUse::None$(.or($form::SUMMARY.order_use))+ };
            const PROBLEM: Problem = {
                let layout = layout(<Self as Codec<'a, ($($member,)+)>>::SHAPE);
                first_problem(&[$(field_problem($form::PROBLEM, &$form::INNERMOST, layout, $index, &[])),+])
            };

            #[inline]
            fn empty() -> ($($member,)+) {
                ($($form::empty(),)+)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Read<($($member,)+)> {
                decoded(($(
                    $form::read(reader, scope.inner(&[]))
                        .map_err(|error| error.in_field(name(ENTRY, $index)))?
                        .value,
                )+))
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn write(tuple: &($($member,)+), writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
                $(
                    $form::write(&tuple.$index, writer, scope.inner(&[]))
                        .map_err(|error| error.in_field(name(ENTRY, $index)))?;
                )+
                Ok(())
            }

            fn visit(tuple: &($($member,)+), visitor: &mut dyn Visitor, scope: Scope<'_>) {
                visitor.begin(Container::Record);
                $($form::visit(&tuple.$index, visitor, scope.inner(&[]));)+
                visitor.end();
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn end(tuple: &($($member,)+), mut at: usize, scope: Scope<'_>) -> usize {
                $(at = $form::end(&tuple.$index, at, scope.inner(&[]));)+
                at
            }
        }

        const _: () = {
            type Form = Tuple<($(nested!($member),)+), false>;

            #[diagnostic::do_not_recommend]
            impl<'a, $($member: Wire<'a>),+> Wire<'a> for ($($member,)+) {
                const LAYOUT: &'static Layout<'static> = {
                    refuse(<Form as Codec<'a, Self>>::PROBLEM);
                    layout(<Form as Codec<'a, Self>>::SHAPE)
                };
                const ORDER_USE: OrderUse = <Form as Codec<'a, Self>>::SUMMARY.order_use;

                #[inline]
                fn empty() -> Self {
                    <Form as Codec<'a, Self>>::empty()
                }

                #[cfg_attr(not(debug_assertions), inline(always))]
                fn read(reader: &mut Reader<'a>, given: Scope<'_>) -> Result<Self> {
                    Ok(Form::read(reader, given)?.value)
                }

                #[cfg_attr(not(debug_assertions), inline(always))]
                fn write(&self, writer: &mut Writer<'_>, given: Scope<'_>) -> Result<()> {
                    Form::write(self, writer, given)
                }

                #[inline]
                fn end(&self, start: usize, given: Scope<'_>) -> usize {
                    Form::end(self, start, given)
                }

                fn visit(&self, visitor: &mut dyn Visitor, scope: Scope<'_>) {
                    $(Nested::visit(&self.$index, visitor, scope.inner(&[]));)+
                }
            }
        };

        #[diagnostic::do_not_recommend]
        impl<$($member: Owned),+> Owned for ($($member,)+) {}
    };
}

tuple!(0 A FA, 1 B FB);
tuple!(0 A FA, 1 B FB, 2 C FC);
tuple!(0 A FA, 1 B FB, 2 C FC, 3 D FD);
tuple!(0 A FA, 1 B FB, 2 C FC, 3 D FD, 4 E FE);
tuple!(0 A FA, 1 B FB, 2 C FC, 3 D FD, 4 E FE, 5 F FF);
tuple!(0 A FA, 1 B FB, 2 C FC, 3 D FD, 4 E FE, 5 F FF, 6 G FG);
tuple!(0 A FA, 1 B FB, 2 C FC, 3 D FD, 4 E FE, 5 F FF, 6 G FG, 7 H FH);
