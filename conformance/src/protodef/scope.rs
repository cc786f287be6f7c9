//! The records that are being lowered, and what a path such as `../flags/hidden` leads to in them.

use heck::{ToSnakeCase, ToUpperCamelCase};
use wire_core::layout::{Field, FieldPath, Input, Int, Operation, Reference, Store, camel_case};

use super::types::{Checked, Part, Type};
use crate::json::JsonError;

/// A record, as far as it has been lowered.
#[derive(Default)]
pub(super) struct Scope<'s> {
    pub fields: Vec<Field<'s>>,
    /// The type of each field. That of an option is its value's.
    pub types: Vec<Type<'s>>,
    /// Whether `..` counts it. The arm of a union may stand for no container.
    pub is_container: bool,
}

/// An earlier field that a path leads to.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Found<'s> {
    pub path: FieldPath<'s>,
    /// It is only these bits of the field.
    pub mask: Option<u64>,
    pub ty: Type<'s>,
}

impl<'s> Scope<'s> {
    /// Adds a field under its name in the file, or a numbered one if that is taken.
    pub fn push(&mut self, name: &'s str, mut field: Field<'s>, ty: Type<'s>, store: &'s Store) {
        let numbered = (2..).map(|number| format!("{name}{number}"));
        let mut names = [name.into()].into_iter().chain(numbered);
        let is_free = |name: &String| self.fields.iter().all(|it| it.name != name.to_snake_case());
        let name = names.find(is_free).unwrap_or_default();
        field.name = store.text(&name.to_snake_case());
        field.rename = (camel_case(field.name) != name).then(|| store.text(&name));
        self.fields.push(field);
        self.types.push(ty);
    }

    /// Takes the last field away, so that it can be a prefix.
    pub fn pop(&mut self) {
        self.fields.pop();
        self.types.pop();
    }

    /// The field with this name, or the one that has a part with it.
    fn position(&self, name: &str) -> Option<(usize, Option<u64>)> {
        (0..self.fields.len()).rev().find_map(|index| match self.types[index] {
            _ if self.fields[index].wire_name() == name => Some((index, None)),
            Type::Packed(parts) => parts
                .iter()
                .find(|it| it.name == name)
                .map(|&Part { mask, .. }| (index, Some(mask))),
            _ => None,
        })
    }
}

/// Follows a path from the last of the scopes. As in ProtoDef's compiler, a name that a container
/// lacks is looked for in those around it.
pub(super) fn find<'s>(
    scopes: &[Scope<'s>],
    path: &str,
    member: impl Fn(Type<'s>, &str) -> Option<Type<'s>>,
    store: &'s Store,
) -> Checked<Found<'s>> {
    let mut names = path.split('/').skip_while(|step| *step == "..");
    let (mut ups, first) = (path.matches("../").count(), names.next().unwrap_or_default());
    let mut around = scopes.iter().rev().enumerate().skip_while(|(_, scope)| {
        let is_left = ups > 0;
        ups -= usize::from(is_left && scope.is_container);
        is_left
    });
    let found = around.find_map(|(layouts_out, scope)| {
        let (field, mask) = scope.position(first)?;
        let ty = names.clone().try_fold(scope.types[field], &member)?;
        let members = Vec::from_iter(names.clone().map(|name| store.text(&name.to_snake_case())));
        let path =
            FieldPath { layouts_out, field, lists_out: None, members: store.slice(&members) };
        Some(Found { path, mask, ty })
    });
    found.ok_or_else(|| JsonError::new(format!("`{path}` is not an earlier field")))
}

impl<'s> Found<'s> {
    /// The integer that it is.
    pub fn int(&self) -> Checked<Int<'s>> {
        match self.ty {
            Type::Int(int) | Type::Option(&Type::Int(int)) => Ok(int),
            Type::Packed(_) => Ok(Int::unsigned(8)),
            _ => Err(JsonError::new("it takes a number from a field that is not an integer")),
        }
    }

    /// Its number, after an operation or its mask.
    pub fn input(&self, operation: Operation<'s>, store: &'s Store) -> Input<'s> {
        let operation = self.mask.map_or(operation, Operation::Mask);
        Input { reference: Reference::Path(store.keep(self.path)), operation }
    }

    /// Whether it is the whole of a field of the innermost record.
    pub fn is_sibling(&self) -> bool {
        self.path.layouts_out == 0 && self.path.members.is_empty() && self.mask.is_none()
    }
}

/// A value's name as a variant, without the namespace of `namespace:name` unless it needs that.
pub(super) fn variant_name<'n>(name: &str, all: impl Iterator<Item = &'n str>) -> String {
    let short = |name: &str| name.rsplit(':').next().unwrap_or(name).to_upper_camel_case();
    let is_clear = !name.contains(':') || all.filter(|it| short(it) == short(name)).count() == 1;
    if is_clear { short(name) } else { name.to_upper_camel_case() }
}
