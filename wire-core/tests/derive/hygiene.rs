//! That the derive works whatever names are in scope, and adds no warning of its own.

#![deny(warnings, clippy::pedantic)]

use crate::harness::travels_as;

#[no_implicit_prelude]
mod bare {
    #![allow(dead_code, reason = "most of these are here only to be in the way")]

    use ::wire_core as renamed;

    struct Result;
    struct Option;
    struct Ok;
    struct Err;
    struct Some;
    struct None;
    struct Default;
    mod core {}
    mod wire_core {}

    #[derive(renamed::Wire, ::core::fmt::Debug, ::core::cmp::PartialEq)]
    #[wire(crate = renamed, opcode = 1, to_client, verified = layout)]
    pub struct Awkward<'reader, 'w> {
        #[wire(u2)]
        pub r#type: renamed::Derived,
        #[wire(u2)]
        pub len: renamed::Derived,
        #[wire(u1, count = len)]
        pub reader: &'reader [bool],
        #[wire(select = r#type)]
        pub writer: Choice,
        #[wire(u3, when = u1)]
        pub arena: ::core::option::Option<Id>,
        #[wire(narrow)]
        pub value: &'w str,
        #[wire(u1, count = len, each(when = reader[]))]
        pub error: &'w [::core::option::Option<Kind>],
        #[wire(skip)]
        pub given: u8,
    }

    #[derive(renamed::Wire, ::core::fmt::Debug, ::core::cmp::PartialEq)]
    #[wire(crate = renamed)]
    pub enum Choice {
        #[wire(case = 1)]
        Ok(#[wire(f32)] f32),
        #[wire(default)]
        Err {
            #[wire(selector)]
            case: u8,
        },
    }

    #[derive(renamed::Wire, ::core::fmt::Debug, ::core::cmp::PartialEq)]
    #[wire(crate = renamed)]
    pub enum Kind {
        None,
        Some,
    }

    #[derive(renamed::Wire, ::core::fmt::Debug, ::core::cmp::PartialEq)]
    #[wire(crate = renamed, transparent)]
    pub struct Id(pub u8);
}

#[test]
fn no_prelude_shadowed_names_and_a_renamed_crate() {
    use bare::{Awkward, Choice, Id, Kind};
    use wire_core::Wire;

    let awkward = Awkward {
        reader: &[true],
        writer: Choice::Err { case: 2 },
        arena: Some(Id(5)),
        error: &[Some(Kind::Some)],
        ..Awkward::empty()
    };
    travels_as(&awkward, &[(2, 2), (2, 1), (1, 1), (1, 1), (3, 5), (8, 0), (1, 1)]);
    assert_eq!(Awkward::LAYOUT.fields()[0].name, "type");
}

#[test]
fn a_declaration_made_by_a_macro() {
    macro_rules! declare {
        ($name:ident { $($field:ident: $ty:ty = $width:ty $([$count:expr])?),* } $rule:meta) => {
            #[derive(wire_core::Wire, Debug, PartialEq)]
            struct $name {
                $(#[wire($width $(, count = $count)?)] $field: $ty,)*
                #[wire(u1, $rule)] last: Option<bool>,
            }
        };
    }
    declare!(Made { len: u8 = u3, items: Vec<i8> = i4 [len - 1] } when = len);

    travels_as(&Made { len: 2, items: vec![-1], last: Some(true) }, &[(3, 2), (4, 15), (1, 1)]);
}

#[test]
fn fields_and_arms_that_are_configured_out() {
    #[derive(wire_core::Wire, Debug, PartialEq)]
    #[wire(select = u2)]
    enum Configured {
        #[cfg(not(test))]
        #[wire(case = 1)]
        Gone(Missing),
        #[wire(case = 1)]
        Here {
            #[cfg(not(test))]
            #[wire(u8)]
            gone: u8,
            #[cfg_attr(test, wire(u3))]
            here: u8,
        },
    }

    travels_as(&Configured::Here { here: 5 }, &[(2, 1), (3, 5)]);
}

#[test]
fn generics_aliases_tuples_and_units() {
    type Level = u16;
    type Levels<'a> = &'a [Level];
    type Maybe<T> = Option<T>;
    type Key = [u8; 2];

    #[derive(wire_core::Wire, Debug, PartialEq)]
    struct Unit;

    #[derive(wire_core::Wire, Debug, PartialEq)]
    struct Aliased<'a>(#[wire(u9, count = u2)] Levels<'a>, #[wire(u4, when = u1)] Maybe<Key>, Unit);

    #[derive(wire_core::Wire, Debug, PartialEq)]
    enum Either<L, R = Unit> {
        #[wire(case = 0)]
        Left(L),
        #[wire(case = 1)]
        Right(#[wire(count = u2)] Vec<R>),
    }

    #[derive(wire_core::Wire, Debug, PartialEq)]
    struct Generic<'a, T, N: Copy, const LEN: usize>
    where
        T: PartialEq,
    {
        #[wire(u3)]
        numbers: [N; LEN],
        #[wire(select = u1)]
        either: Either<Unit, T>,
        #[wire(count = u1)]
        borrowed: &'a [T],
        #[wire(skip)]
        marker: std::marker::PhantomData<N>,
    }

    let aliased = Aliased(&[300], Some([1, 2]), Unit);
    let generic = Generic {
        numbers: [6u8, 7],
        either: Either::Right(vec![aliased]),
        borrowed: &[],
        marker: std::marker::PhantomData,
    };
    let inner = [(2, 1), (9, 300), (1, 1), (4, 1), (4, 2)];
    travels_as(&generic, &[&[(3, 6), (3, 7), (1, 1), (2, 1)], &inner[..], &[(1, 0)]].concat());
    travels_as(&Unit, &[]);
}
