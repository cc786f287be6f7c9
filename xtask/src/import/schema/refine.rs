//! Turns a schema's layout into the one that a server's author would have declared.
//!
//! The bytes stay the same, and so does all that a payload can say: a number becomes `Derived` only
//! where what it governs gives it back.

use std::collections::{BTreeSet, HashMap};

use wire_core::layout::{
    Amount, Field, Input, Layout, List, Number, Operation, Optional, Presence, Reference, Selector,
    Shape, Sized, Store, Text, TextForm,
};

use super::choice;

/// The fields of a list's item that a later list looks at. A writer needs their values.
type Watched<'s> = BTreeSet<&'s str>;

/// Refines layouts. Results carry no file or line, so equal ones compare equal.
pub(super) struct Refiner<'s> {
    store: &'s Store,
    done: HashMap<(*const Layout<'s>, Watched<'s>), &'s Layout<'s>>,
}

impl<'s> Refiner<'s> {
    pub fn new(store: &'s Store) -> Self {
        Self { store, done: HashMap::new() }
    }

    pub fn refine(&mut self, layout: &'s Layout<'s>) -> &'s Layout<'s> {
        self.layout(layout, &Watched::new())
    }

    /// A header keeps its fields, since the framing finds them by name.
    pub fn header(&mut self, layout: &'s Layout<'s>, name: &str) -> Layout<'s> {
        Layout::new(self.store.text(name), self.store.slice(&self.fields(layout)))
    }

    fn layout(&mut self, layout: &'s Layout<'s>, watched: &Watched<'s>) -> &'s Layout<'s> {
        let key = (std::ptr::from_ref(layout), watched.clone());
        if let Some(refined) = self.done.get(&key) {
            return refined;
        }
        let mut fields = self.fields(layout);
        if watched.is_empty() {
            fields = choice::gather(fields, layout.given, self.store);
        }
        mark_derived(&mut fields, watched);
        let refined = Layout::new(layout.name, self.store.slice(&fields)).given(layout.given);
        self.done.entry(key).or_insert(self.store.keep(refined))
    }

    fn fields(&mut self, layout: &Layout<'s>) -> Vec<Field<'s>> {
        let mut watched = vec![Watched::new(); layout.fields().len()];
        for input in layout.fields().iter().flat_map(|field| field.inputs) {
            if let Reference::Peer { list, field } = input.reference {
                watched[list].insert(field);
            }
        }
        let refine = |(field, watched): (&Field<'s>, _)| Field {
            shape: self.shape(field.shape, &watched),
            line: 0,
            ..*field
        };
        layout.fields().iter().zip(watched).map(refine).collect()
    }

    fn shape(&mut self, shape: Shape<'s>, watched: &Watched<'s>) -> Shape<'s> {
        let store = self.store;
        let mut inner = |shape| self.shape(shape, watched);
        match shape {
            Shape::List(list) => Shape::List(store.keep(List { item: inner(list.item), ..*list })),
            Shape::Sized(it) => Shape::Sized(store.keep(Sized { shape: inner(it.shape), ..*it })),
            Shape::Optional(it) => {
                Shape::Optional(store.keep(Optional { shape: inner(it.shape), ..*it }))
            }
            Shape::Enciphered(shape) => Shape::Enciphered(store.keep(inner(*shape))),
            Shape::Struct(layout) => Shape::Struct(self.layout(layout, watched)),
            other => other,
        }
    }
}

/// Leaves to the writer each number that can be told from everything that names it.
pub(super) fn mark_derived(fields: &mut [Field<'_>], watched: &Watched<'_>) {
    let mut derivable = vec![None; fields.len()];
    for user in &*fields {
        for (position, input) in user.inputs.iter().enumerate() {
            if let Reference::Field(index) = input.reference {
                let tells = matches!(fields[index].shape, Shape::Number(number)
                    if gives_back(user.shape, position, input, number));
                derivable[index] = Some(tells && derivable[index] != Some(false));
            }
        }
    }
    for (field, derivable) in fields.iter_mut().zip(derivable) {
        field.derived = derivable == Some(true) && !watched.contains(field.name);
    }
}

/// Whether any value of this shape tells the number that is its input at `position`.
fn gives_back(shape: Shape<'_>, position: usize, input: &Input<'_>, number: Number<'_>) -> bool {
    let measures = |amount| {
        amount == Amount::Input(position)
            && matches!(input.operation, Operation::Value | Operation::Minus(_))
            && number.values.is_empty()
    };
    match shape {
        Shape::Bytes(size) | Shape::Text(Text { form: TextForm::Sized(_, size), .. }) => {
            measures(size)
        }
        Shape::List(list) => measures(list.count),
        Shape::Sized(sized) => measures(sized.size),
        Shape::Union(union) => union.selector == Selector::Input(position),
        // A wider flag has more than one way to say present, or absent.
        Shape::Optional(optional) => {
            optional.presence == Presence::Input(position)
                && number.bits == 1
                && number.values.is_empty()
                && matches!(input.operation, Operation::Value | Operation::Equals([_]))
        }
        _ => false,
    }
}
