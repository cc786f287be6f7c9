//! A `Box` travels as what it holds. It keeps a large struct or union from making its holder large.

use alloc::boxed::Box;

use crate::form::{Read, Union, decoded};
use crate::layout::Arm;
use crate::{
    Address, Arena, Cipher, Layout, Message, Owned, Reader, Result, Scope, Visitor, Wire, Writer,
};

/// The methods that `Wire` and `Union` have in common.
macro_rules! shared_methods {
    () => {
        const ORDER_USE: crate::layout::OrderUse = T::ORDER_USE;

        fn empty() -> Self {
            Self::new(T::empty())
        }

        #[cfg_attr(not(debug_assertions), inline(always))]
        fn write(&self, writer: &mut Writer<'_>, given: Scope<'_>) -> Result<()> {
            T::write(self, writer, given)
        }

        #[inline]
        fn end(&self, start: usize, given: Scope<'_>) -> usize {
            T::end(self, start, given)
        }

        fn visit(&self, visitor: &mut dyn Visitor, given: Scope<'_>) {
            T::visit(self, visitor, given);
        }
    };
}

#[diagnostic::do_not_recommend]
impl<'a, T: Wire<'a>> Wire<'a> for Box<T> {
    const LAYOUT: &'static Layout<'static> = T::LAYOUT;

    shared_methods!();

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, given: Scope<'_>) -> Result<Self> {
        reader.charge(size_of::<T>())?;
        Ok(Self::new(T::__read(reader, given)?.value))
    }

    #[inline]
    fn demand(&self, given: usize) -> Option<i128> {
        T::demand(self, given)
    }
}

#[diagnostic::do_not_recommend]
impl<'a, T: Union<'a>> Union<'a> for Box<T> {
    const NAME: &'static str = T::NAME;
    const ARMS: &'static [Arm<'static>] = T::ARMS;
    const NAMES: &'static [crate::layout::NamedValue<'static>] = T::NAMES;

    shared_methods!();

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn case(&self) -> i128 {
        T::case(self)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn __read(case: i128, reader: &mut Reader<'a>, given: Scope<'_>) -> Read<Self> {
        reader.charge(size_of::<T>())?;
        decoded(Self::new(T::__read(case, reader, given)?.value))
    }
}

#[diagnostic::do_not_recommend]
impl<T: Message> Message for Box<T> {
    const NAME: &'static str = T::NAME;
    const ADDRESS: Address<'static> = T::ADDRESS;

    fn __visit_prefix<'a>(
        bytes: &'a [u8],
        arena: &'a Arena,
        cipher: Option<&'a dyn Cipher>,
        visitor: &mut dyn Visitor,
    ) -> Option<Result<&'a [u8]>> {
        T::__visit_prefix(bytes, arena, cipher, visitor)
    }
}

#[diagnostic::do_not_recommend]
impl<T: Owned> Owned for Box<T> {}
