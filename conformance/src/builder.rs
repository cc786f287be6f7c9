//! Builds layouts from a reference whose fields name earlier ones. A layout has indices for those names.

use std::{collections::HashMap, mem};

use wire_core::layout::{Amount, Field, FieldPath, Input, Operation, Reference, Store};

/// Records that are being built, one inside another. `T` is what a reader keeps with each name.
pub(crate) struct LayoutBuilder<'s, T> {
    store: &'s Store,
    /// Those of the innermost record.
    pub fields: Vec<Field<'s>>,
    /// The numbers that its next field takes.
    inputs: Vec<Input<'s>>,
    /// The fields and inputs of the records around it.
    outer: Vec<(Vec<Field<'s>>, Vec<Input<'s>>)>,
    /// The names in each open record or group, outermost first.
    scopes: Vec<HashMap<String, Earlier<T>>>,
}

/// The field that a name leads to.
struct Earlier<T> {
    /// How many records are around its own.
    depth: usize,
    field: usize,
    detail: T,
}

impl<'s, T> LayoutBuilder<'s, T> {
    pub fn new(store: &'s Store) -> Self {
        Self { store, fields: vec![], inputs: vec![], outer: vec![], scopes: vec![] }
    }

    pub fn open_record(&mut self) {
        self.outer.push((mem::take(&mut self.fields), mem::take(&mut self.inputs)));
        self.open_group();
    }

    pub fn close_record(&mut self) -> Vec<Field<'s>> {
        self.close_group();
        let fields = mem::take(&mut self.fields);
        (self.fields, self.inputs) = self.outer.pop().unwrap_or_default();
        fields
    }

    /// The fields of a group stay in their record, but their names end with the group.
    pub fn open_group(&mut self) {
        self.scopes.push(HashMap::new());
    }

    pub fn close_group(&mut self) {
        self.scopes.pop();
    }

    /// Gives the next field a name. It may have several.
    pub fn name_next(&mut self, name: String, detail: T) {
        let Some(scope) = self.scopes.last_mut() else { return };
        scope.insert(name, Earlier { depth: self.outer.len(), field: self.fields.len(), detail });
    }

    /// An amount of the next field, which is worked out from an earlier one.
    pub fn amount(&mut self, path: FieldPath<'s>, operation: Operation<'s>) -> Amount<'s> {
        let reference = match path {
            FieldPath { layouts_out: 0, lists_out: None, members: [], field } => {
                Reference::Field(field)
            }
            _ => Reference::Path(self.store.keep(path)),
        };
        self.inputs.push(Input { reference, operation });
        Amount::Expr(self.inputs.len() - 1)
    }

    pub fn push(&mut self, field: Field<'s>) {
        self.fields.push(Field { inputs: self.store.slice(&mem::take(&mut self.inputs)), ..field });
    }

    /// Takes away the last field, which must go by its name in the layout.
    pub fn pop(&mut self) {
        self.fields.pop().zip(self.scopes.last_mut()).map(|(it, scope)| scope.remove(it.name));
    }

    /// The way to each earlier field with this name, the nearest first.
    pub fn find(&self, name: &str) -> impl Iterator<Item = (FieldPath<'s>, &T)> {
        let found = self.scopes.iter().rev().filter_map(move |scope| scope.get(name));
        found.map(|&Earlier { depth, field, ref detail }| {
            let layouts_out = self.outer.len() - depth;
            (FieldPath { layouts_out, field, lists_out: None, members: &[] }, detail)
        })
    }
}
