//! The fields that a size, a count or a rule can name, and how a layout reaches them.
//!
//! A schema's record or item sees the fields around it. A layout sees only its own, so a name from
//! outside becomes one of its `given` numbers, handed down by each holder on the way.

use std::collections::{HashMap, HashSet};

use wire_core::layout::{Field, FieldPath, Int, Layout, Reference, Store, camel_case};

/// The layouts that are being built, outermost first.
#[derive(Default)]
pub(super) struct NameScope<'s> {
    outer: Vec<OpenLayout<'s>>,
    pub current: OpenLayout<'s>,
}

/// One layout that is being built.
#[derive(Default)]
pub(super) struct OpenLayout<'s> {
    pub fields: Vec<Field<'s>>,
    /// The records that are open, as group labels.
    pub group: Vec<&'s str>,
    /// The item names of the arrays that the field being built has opened.
    pub items: Vec<String>,
    /// The fields that can be named, by the records around them and the name.
    names: HashMap<(Vec<&'s str>, String), usize>,
    given: Vec<Target<'s>>,
}

/// A number that a name stands for.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Target<'s> {
    /// How many layouts enclose the one that holds it.
    depth: usize,
    reference: Reference<'s>,
    name: &'s str,
    pub number: Int<'s>,
}

/// A finished layout, and what its holder must hand down.
pub(super) struct Closed<'s> {
    pub layout: Layout<'s>,
    pub needs: Vec<Target<'s>>,
}

impl<'s> OpenLayout<'s> {
    /// Adds a field that later ones know by these names.
    pub fn push(&mut self, names: impl IntoIterator<Item = String>, field: Field<'s>) {
        self.names
            .extend(names.into_iter().map(|it| ((self.group.clone(), it), self.fields.len())));
        self.fields.push(field);
    }

    fn find(&self, name: &str) -> Option<usize> {
        let within = |records| self.names.get(&(self.group[..records].into(), name.into()));
        (0..=self.group.len()).rev().find_map(within).copied()
    }

    /// Finishes the layout. Groups share one layout, so names that clash across them are qualified.
    pub fn close(mut self, name: &'s str, store: &'s Store) -> Closed<'s> {
        let mut taken = HashSet::new();
        let (plain, grouped) =
            self.fields.iter_mut().partition::<Vec<_>, _>(|field| field.group.is_empty());
        for field in plain.into_iter().chain(grouped) {
            let unique = claim(&mut taken, field.name, field.group.last().unwrap_or(&""));
            if unique != field.name {
                field.rename = Some(store.text(&field.wire_name()));
                field.name = store.text(&unique);
            }
        }
        let given = self.given.iter().map(|it| store.text(&claim(&mut taken, it.name, "outer")));
        let given = store.slice(&given.collect::<Vec<_>>());
        Closed {
            layout: Layout { given, ..Layout::new(name, store.slice(&self.fields)) },
            needs: self.given,
        }
    }
}

fn claim(taken: &mut HashSet<String>, name: &str, qualifier: &str) -> String {
    let mut unique = name.to_owned();
    let mut clashes = 0;
    while !taken.insert(unique.clone()) {
        clashes += 1;
        unique = format!("{qualifier}_{name}");
        if clashes > 1 {
            unique += &(taken.len() + clashes).to_string();
        }
    }
    unique
}

impl<'s> NameScope<'s> {
    /// Starts a layout inside the current one.
    pub fn enter(&mut self) {
        self.outer.push(std::mem::take(&mut self.current));
    }

    /// Returns to the layout around the current one.
    pub fn leave(&mut self) -> OpenLayout<'s> {
        std::mem::replace(&mut self.current, self.outer.pop().unwrap_or_default())
    }

    /// How the current layout reaches the target.
    pub fn reach(&mut self, target: Target<'s>) -> Reference<'s> {
        if target.depth == self.outer.len() {
            return target.reference;
        }
        let given = &mut self.current.given;
        Reference::Given(given.iter().position(|known| *known == target).unwrap_or_else(|| {
            given.push(target);
            given.len() - 1
        }))
    }

    /// The number that `name`, `name.run` or `array[item].name` stands for, or why there is none.
    pub fn resolve(&self, text: &str, store: &'s Store) -> Result<Target<'s>, String> {
        let (name, peer) = text.split_once('[').map_or((text, None), |(a, b)| (a, Some(b)));
        let frames: Vec<_> = self.outer.iter().chain([&self.current]).collect();
        let found = (0..frames.len()).rev().find_map(|at| Some((at, frames[at].find(name)?)));
        let (depth, index) = found.ok_or_else(|| format!("`{name}` is not an earlier field"))?;
        let field = &frames[depth].fields[index];
        let not_a_number = || format!("`{text}` does not hold an integer");

        let (mut shape, mut lists_out) = (field.shape, None);
        // The runs of a word that is spread are fields themselves.
        let mut members = name.split_once('.').filter(|_| shape.int().is_none()).map(|it| it.1);
        let mut is_declarable = false;
        if let Some(peer) = peer {
            let (item, rest) =
                peer.split_once(']').ok_or_else(|| format!("`{text}` lacks a `]`"))?;
            let mut items = frames.iter().flat_map(|frame| &frame.items).rev();
            let no_item = || format!("`{item}` is not the item of an array around this field");
            lists_out = Some(items.position(|it| it == item).ok_or_else(no_item)?);
            shape = shape.content().item().ok_or_else(|| format!("`{name}` is not an array"))?;
            members = (!rest.is_empty())
                .then(|| rest.strip_prefix('.').ok_or_else(not_a_number))
                .transpose()?;
            is_declarable = frames[depth].items.first().is_some_and(|outermost| outermost == item);
        }

        let mut names = Vec::new();
        while let Some(path) = members {
            let layout = shape.content().layout().ok_or_else(not_a_number)?;
            let mut found = layout.fields().iter().filter_map(|it| Some((it, after(it, path)?)));
            let (member, rest) =
                found.next().ok_or_else(|| format!("the items of `{name}` have no `{path}`"))?;
            (shape, members) = (member.shape, Some(rest).filter(|rest| !rest.is_empty()));
            names.push(member.name);
        }
        let number = shape.int().ok_or_else(not_a_number)?;
        let (depth, reference) = match (lists_out, &names[..]) {
            (None, []) => (depth, Reference::Field(index)),
            (Some(_), [] | [_]) if is_declarable => {
                (depth, Reference::Peer { list: index, field: names.first().unwrap_or(&"") })
            }
            _ => {
                let (here, members) = (self.outer.len(), store.slice(&names));
                let path =
                    FieldPath { layouts_out: here - depth, field: index, lists_out, members };
                (here, Reference::Path(store.keep(path)))
            }
        };
        Ok(Target { depth, reference, name: names.last().unwrap_or(&field.name), number })
    }
}

/// What follows the field in a path such as `word.run`, if the path starts with it.
pub(super) fn after<'p>(field: &Field<'_>, path: &'p str) -> Option<&'p str> {
    let mut names = field.group.iter().map(|label| camel_case(label)).chain([field.wire_name()]);
    names.try_fold(path, |path, name| {
        let (first, rest) = path.split_once('.').unwrap_or((path, ""));
        (first == name).then_some(rest)
    })
}
