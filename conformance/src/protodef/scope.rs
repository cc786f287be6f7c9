//! The struct that is being lowered, and what a path such as `../flags/hidden` leads to in it.

use std::collections::BTreeSet;

use heck::ToSnakeCase;
use wire_core::layout::{Amount, Field, FieldPath, Int, Operation, Shape, Store, camel_case};

use super::types::{BitField, Checked, Definitions, Type, free_name};
use crate::{builder::LayoutBuilder, json::JsonError};

/// A struct, or else the bodies of a file's packets. No path leads out of it.
pub(super) struct OpenStruct<'d, 's> {
    store: &'s Store,
    definitions: &'d Definitions<'s>,
    /// It knows each field by its name in snake case.
    pub builder: LayoutBuilder<'s, Nameable<'s>>,
    /// How many of its open records `..` counts. The arm of a union may stand for no container.
    pub containers: usize,
    /// The structs that it holds so far, at any depth.
    pub held: BTreeSet<&'s str>,
    /// This place is inside one of its lists.
    pub in_list: bool,
}

/// A field, or some bits of one.
#[derive(Clone, Copy)]
pub(super) struct Nameable<'s> {
    /// As the file spells it.
    pub name: &'s str,
    /// That of an option is its value's.
    pub ty: Type<'s>,
    pub mask: Option<u64>,
    /// How many containers are around it.
    containers: usize,
}

/// The end of a path, and the way there.
#[derive(Clone, Copy)]
pub(super) struct Resolved<'s> {
    pub path: FieldPath<'s>,
    pub end: Nameable<'s>,
}

impl<'d, 's> OpenStruct<'d, 's> {
    pub fn new(store: &'s Store, definitions: &'d Definitions<'s>) -> Self {
        let (builder, held) = (LayoutBuilder::new(store), BTreeSet::new());
        Self { store, definitions, builder, containers: 0, held, in_list: false }
    }

    /// Adds a field under its name in the file, or a numbered one if that is taken.
    pub fn push(&mut self, name: &str, shape: Shape<'s>, ty: Type<'s>) {
        let Self { store, containers, .. } = *self;
        let name = store.text(&free_name(name, |name| {
            let nearest = self.builder.find(&name.to_snake_case()).next();
            nearest.is_none_or(|(path, it)| path.layouts_out > 0 || it.mask.is_some())
        }));
        let parts = if let Type::Packed(parts) = ty { parts } else { &[] };
        let parts = parts.iter().map(|&BitField { name, mask }| (name, Some(mask)));
        for (name, mask) in parts.chain([(name, None)]) {
            self.builder.name_next(name.to_snake_case(), Nameable { name, ty, mask, containers });
        }
        let field = Field::new(store.text(&name.to_snake_case()), 0, shape);
        let rename = (camel_case(field.name) != name).then_some(name);
        self.builder.push(Field { rename, ..field });
    }

    /// Follows a path, to these bits of its end. As in ProtoDef's compiler, a name that a container lacks
    /// is looked for in those around it.
    pub fn find(&self, text: &str, mask: Option<u64>) -> Checked<Resolved<'s>> {
        let mut names = text.split('/').skip_while(|step| *step == "..");
        let (ups, first) = (text.matches("../").count(), names.next().unwrap_or_default());
        let follow = |(path, &start): (FieldPath<'s>, &Nameable<'s>)| {
            let (mut end, mut members) = (start, Vec::new());
            for name in names.clone() {
                let member =
                    self.definitions.members(end.ty)?.iter().find(|it| it.name == Some(name))?;
                (end.name, end.ty) = (member.name?, member.ty);
                members.push(self.store.text(&name.to_snake_case()));
            }
            end.mask = mask.filter(|&mask| mask != 0).or(end.mask);
            let path = FieldPath { members: self.store.slice(&members), ..path };
            (start.name == first && start.containers + ups <= self.containers)
                .then_some(Resolved { path, end })
        };
        let found = self.builder.find(&first.to_snake_case()).find_map(follow);
        found.ok_or_else(|| JsonError::new(format!("`{text}` is not an earlier field")))
    }

    /// An amount of the next field: an earlier number, after its mask or else this operation.
    pub fn amount(&mut self, of: Resolved<'s>, operation: Operation<'s>) -> Amount<'s> {
        self.builder.amount(of.path, of.end.mask.map_or(operation, Operation::Mask))
    }
}

impl<'s> Nameable<'s> {
    /// The integer that it is.
    pub fn int(&self) -> Checked<Int<'s>> {
        match self.ty {
            Type::Int(int) | Type::Option(&Type::Int(int)) => Ok(int),
            Type::Packed(_) => Ok(Int::unsigned(8)),
            _ => Err(JsonError::new("it takes a number from a field that is not an integer")),
        }
    }
}
