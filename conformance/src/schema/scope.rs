//! The fields that a size, a count or a rule can name, and how a layout reaches them.

use std::collections::{HashMap, HashSet};

use wire_core::layout::{Field, FieldPath, Int, Layout, Reference, Store};

use super::words::wire_path;

/// One layout that is being built. A record or an item sees the fields of those around it too.
#[derive(Default)]
pub(super) struct Scope<'s> {
    pub fields: Vec<Field<'s>>,
    /// The records that are open, as group labels.
    pub group: Vec<&'s str>,
    /// The item names of the arrays that the field being built has opened.
    pub items: Vec<&'s str>,
    /// The fields that can be named, by the records around them and the name.
    names: HashMap<(Vec<&'s str>, String), usize>,
}

impl<'s> Scope<'s> {
    /// Adds a field that later ones know by these names.
    pub fn push(&mut self, names: Vec<String>, field: Field<'s>) {
        self.names
            .extend(names.into_iter().map(|it| ((self.group.clone(), it), self.fields.len())));
        self.fields.push(field);
    }

    fn find(&self, name: &str) -> Option<usize> {
        let within = |records| self.names.get(&(self.group[..records].into(), name.into()));
        (0..=self.group.len()).rev().find_map(within).copied()
    }

    /// Finishes the layout. Groups share one layout, so names that clash across them are qualified.
    pub fn close(mut self, name: &'s str, store: &'s Store) -> Layout<'s> {
        let mut taken = HashSet::new();
        let (plain, grouped): (Vec<_>, _) =
            self.fields.iter_mut().partition(|it| it.group.is_empty());
        for field in plain.into_iter().chain(grouped) {
            if !taken.insert(field.name) {
                let qualified = format!("{}_{}", field.group.last().unwrap_or(&""), field.name);
                let numbered = (taken.len() + 2..).map(|number| format!("{qualified}{number}"));
                let names = [qualified.clone()].into_iter().chain(numbered);
                field.rename = Some(store.text(&field.wire_name()));
                field.name =
                    names.map(|it| store.text(&it)).find(|it| taken.insert(it)).unwrap_or_default();
            }
        }
        Layout::new(name, store.slice(&self.fields))
    }
}

/// The number that `name`, `name.run` or `array[item].name` stands for, or why there is none. The
/// scopes are given innermost first.
pub(super) fn resolve<'o, 's: 'o>(
    scopes: impl Iterator<Item = &'o Scope<'s>> + Clone,
    text: &str,
    store: &'s Store,
) -> Result<(Reference<'s>, Int<'s>), String> {
    let (name, peer) = text.split_once('[').map_or((text, None), |(a, b)| (a, Some(b)));
    let found = scopes.clone().enumerate().find_map(|(out, it)| Some((out, it, it.find(name)?)));
    let (layouts_out, scope, field) =
        found.ok_or_else(|| format!("`{name}` is not an earlier field"))?;
    let not_a_number = || format!("`{text}` does not hold an integer");

    let (mut shape, mut lists_out) = (scope.fields[field].shape, None);
    // The runs of a word that is spread are fields themselves.
    let mut rest = name.split_once('.').filter(|_| shape.int().is_none()).map(|it| it.1);
    if let Some(peer) = peer {
        let (item, path) = peer.split_once(']').ok_or_else(|| format!("`{text}` lacks a `]`"))?;
        let mut items = scopes.flat_map(|scope| scope.items.iter().rev());
        let no_item = || format!("`{item}` is not the item of an array around this field");
        lists_out = Some(items.position(|it| *it == item).ok_or_else(no_item)?);
        shape = shape.content().item().ok_or_else(|| format!("`{name}` is not an array"))?;
        rest = if path.is_empty() {
            None
        } else {
            Some(path.strip_prefix('.').ok_or_else(not_a_number)?)
        };
    }
    let mut members = Vec::new();
    while let Some(path) = rest {
        let fields = shape.content().layout().ok_or_else(not_a_number)?.fields();
        let found = fields.iter().find_map(|it| Some((it, after(it, path)?)));
        let (member, path) =
            found.ok_or_else(|| format!("the items of `{name}` have no `{path}`"))?;
        (shape, rest) = (member.shape, Some(path).filter(|path| !path.is_empty()));
        members.push(member.name);
    }
    let path = FieldPath { layouts_out, field, lists_out, members: store.slice(&members) };
    let is_sibling = layouts_out == 0 && lists_out.is_none() && members.is_empty();
    let reference =
        if is_sibling { Reference::Field(field) } else { Reference::Path(store.keep(path)) };
    Ok((reference, shape.int().ok_or_else(not_a_number)?))
}

/// What follows the field in a path such as `word.run`, if the path starts with it.
pub(super) fn after<'p>(field: &Field<'_>, path: &'p str) -> Option<&'p str> {
    path.strip_prefix(&wire_path(field))
        .and_then(|rest| rest.strip_prefix('.').or(rest.is_empty().then_some("")))
}
