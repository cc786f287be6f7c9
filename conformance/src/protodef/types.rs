//! The kinds of type that all of ProtoDef comes down to.

use std::collections::{BTreeMap, HashMap, HashSet};

use itertools::Itertools;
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
    Packed(&'s [BitField<'s>]),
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
pub(super) struct BitField<'s> {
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
    pub on: SwitchOn<'s>,
    pub cases: &'s [SwitchCase<'s>],
    /// Without one, any other value is an error.
    pub default: Option<Type<'s>>,
    /// What to call the arm for the default, if anything says.
    pub default_name: Option<&'s str>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SwitchOn<'s> {
    /// The field at this path, or only these bits of it.
    Field(&'s str, Option<u64>),
    Prefix(Int<'s>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct SwitchCase<'s> {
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
            Type::Switch(switch @ Switch { on: SwitchOn::Field(..), .. }) => Some(switch),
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

impl<'s> Type<'s> {
    /// Gives each path in it to `visit`, with the number of containers around that, from `depth` on.
    pub fn paths(self, depth: usize, visit: &mut impl FnMut(&'s str, usize)) {
        if let Self::Text { length: Length::Field(path, _), .. }
        | Self::Bytes(Length::Field(path, _))
        | Self::Array(Length::Field(path, _), _)
        | Self::Switch(&Switch { on: SwitchOn::Field(path, _), .. }) = self
        {
            visit(path, depth);
        }
        match self {
            Self::Array(_, it) | Self::Option(it) | Self::Unless(_, it) => it.paths(depth, visit),
            Self::Container(all) => all.iter().for_each(|it| it.ty.paths(depth + 1, visit)),
            Self::Switch(switch) => switch.outcomes().for_each(|it| it.paths(depth, visit)),
            Self::Void | Self::Int(_) | Self::Packed(_) | Self::Float(_) => {}
            Self::Text { .. } | Self::Bytes(_) | Self::Struct(_) => {}
        }
    }
}

/// How many paths go through each name.
pub(super) type NameUses<'s> = HashMap<&'s str, usize>;

pub(super) fn uses<'s>(members: &[Member<'s>]) -> NameUses<'s> {
    let mut steps = Vec::new();
    members.iter().for_each(|it| it.ty.paths(0, &mut |path, _| steps.extend(path.split('/'))));
    steps.into_iter().counts()
}

/// The first of `name`, `name2` and so on that is free.
pub(super) fn free_name(name: &str, mut is_free: impl FnMut(&str) -> bool) -> String {
    let mut names = [name.into()].into_iter().chain((2..).map(|it| format!("{name}{it}")));
    names.find(|it| is_free(it)).unwrap_or_default()
}

/// What is known of one file as a whole.
#[derive(Default)]
pub(super) struct Definitions<'s> {
    /// Its named containers.
    pub structs: BTreeMap<&'s str, &'s [Member<'s>]>,
    /// The members that any path reaches from outside their container, as `head/kind` does `kind`.
    pub reached: HashSet<&'s str>,
}

impl<'s> Definitions<'s> {
    /// Those of a container or a struct.
    pub fn members(&self, ty: Type<'s>) -> Option<&'s [Member<'s>]> {
        match ty {
            Type::Container(members) => Some(members),
            Type::Struct(name) => self.structs.get(name).copied(),
            _ => None,
        }
    }

    /// Whether a type is the struct with this name, or holds it with no list on the way.
    pub fn holds_directly(&self, ty: Type<'s>, name: &str) -> bool {
        let (mut waiting, mut seen) = (vec![ty], HashSet::new());
        while let Some(ty) = waiting.pop() {
            match ty {
                Type::Struct(own) if own == name => return true,
                Type::Struct(own) if !seen.insert(own) => {}
                Type::Option(&inner) | Type::Unless(_, &inner) => waiting.push(inner),
                Type::Switch(switch) => waiting.extend(switch.outcomes()),
                _ => waiting.extend(self.members(ty).into_iter().flatten().map(|it| it.ty)),
            }
        }
        false
    }
}
