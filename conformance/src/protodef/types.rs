//! The kinds of type that all of ProtoDef comes down to.

use wire_core::layout::{Accepts, Float, Int, TextEncoding};

use crate::json::JsonError;

/// A byte that is 0 or 1.
pub(super) const BOOL: Int<'static> = Int { accepts: Accepts::Only(&[0, 1]), ..Int::unsigned(8) };

pub(super) type Checked<T> = Result<T, JsonError>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Type<'s> {
    Void,
    /// Any integer, a `bool` or a `mapper`.
    Int(Int<'s>),
    /// A byte, whose bit fields can be named though they are not fields.
    Packed(&'s [Part<'s>]),
    Float(Float),
    Text {
        length: Length<'s>,
        encoding: TextEncoding,
        raw: bool,
    },
    Bytes(Length<'s>),
    Array(Length<'s>, &'s Self),
    Option(&'s Self),
    /// It is absent where its first number is this.
    Unless(i128, &'s Self),
    Container(&'s [Member<'s>]),
    /// The container with this name, which takes no number from outside.
    Struct(&'s str),
    Switch(&'s Switch<'s>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Part<'s> {
    pub name: &'s str,
    pub mask: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Length<'s> {
    Prefix(Int<'s>),
    Literal(usize),
    /// What the field at this path says, less a constant.
    Field(&'s str, u64),
    Remaining,
    Until(i128),
    Continued,
}

/// A member of a container. Only a switch has no name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Member<'s> {
    pub name: Option<&'s str>,
    pub ty: Type<'s>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Switch<'s> {
    /// The name of the type that it is, if it has one.
    pub name: Option<&'s str>,
    pub on: Selector<'s>,
    pub cases: &'s [Case<'s>],
    /// Without one, any other value is an error.
    pub default: Option<Type<'s>>,
    /// What to call the arm for the default, if anything says.
    pub default_name: Option<&'s str>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Selector<'s> {
    /// The field at this path, or only these bits of it.
    Field(&'s str, Option<u64>),
    Prefix(Int<'s>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Case<'s> {
    pub key: &'s str,
    pub ty: Type<'s>,
}

impl<'s> Member<'s> {
    pub fn new(name: &'s str, ty: Type<'s>) -> Self {
        Self { name: Some(name), ty }
    }

    /// The switch that it is, if that is on a field.
    pub fn switch(&self) -> Option<&'s Switch<'s>> {
        match self.ty {
            Type::Switch(switch @ Switch { on: Selector::Field(..), .. }) => Some(switch),
            _ => None,
        }
    }
}

impl<'s> Switch<'s> {
    /// The type of each case, and then that of the default.
    pub fn outcomes(&self) -> impl Iterator<Item = Type<'s>> {
        self.cases.iter().map(|case| case.ty).chain(self.default)
    }
}

/// A decimal or hex number, as the keys of a `mapper` and a `switch` have it.
pub(super) fn number(key: &str) -> Option<i128> {
    match crate::hex_text::after_0x(key) {
        Some(hex) => i128::from_str_radix(hex, 16).ok(),
        None => key.parse().ok(),
    }
}

impl Type<'_> {
    /// How many of the paths in it pass a test, which is also told how many containers are around each.
    pub fn count_paths(&self, depth: usize, test: &impl Fn(&str, usize) -> bool) -> usize {
        let own = match *self {
            Self::Text { length: Length::Field(path, _), .. }
            | Self::Bytes(Length::Field(path, _))
            | Self::Array(Length::Field(path, _), _)
            | Self::Switch(&Switch { on: Selector::Field(path, _), .. }) => test(path, depth),
            _ => false,
        };
        let inside = match *self {
            Self::Array(_, inner) | Self::Option(inner) | Self::Unless(_, inner) => {
                inner.count_paths(depth, test)
            }
            Self::Container(all) => all.iter().map(|it| it.ty.count_paths(depth + 1, test)).sum(),
            Self::Switch(switch) => switch.outcomes().map(|it| it.count_paths(depth, test)).sum(),
            Self::Void | Self::Int(_) | Self::Packed(_) | Self::Float(_) => 0,
            Self::Text { .. } | Self::Bytes(_) | Self::Struct(_) => 0,
        };
        usize::from(own) + inside
    }
}
