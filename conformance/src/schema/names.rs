//! What the name in a size, a count or a rule leads to, and the names that fields get in a layout.

use std::collections::HashSet;

use wire_core::layout::{Field, FieldPath, Int, Store};

use super::words::wire_path;
use crate::builder::LayoutBuilder;

/// The number that `name`, `name.run` or `array[item].name` stands for, or why there is none. `items`
/// are the names of the items around this place, outermost first.
pub(super) fn find_number<'s>(
    builder: &LayoutBuilder<'s, Field<'s>>,
    items: &[&str],
    text: &str,
    store: &'s Store,
) -> Result<(FieldPath<'s>, Int<'s>), String> {
    let (name, peer) = text.split_once('[').map_or((text, None), |(a, b)| (a, Some(b)));
    let found = builder.find(name).next();
    let (mut path, &Field { mut shape, .. }) =
        found.ok_or_else(|| format!("`{name}` is not an earlier field"))?;
    let not_a_number = || format!("`{text}` does not hold an integer");

    // The runs of a word that is a group are fields themselves.
    let mut rest = name.find('.').filter(|_| shape.int().is_none()).map_or("", |dot| &name[dot..]);
    if let Some(peer) = peer {
        let item;
        (item, rest) = peer.split_once(']').ok_or_else(|| format!("`{text}` lacks a `]`"))?;
        let no_item = || format!("`{item}` is not the item of an array around this field");
        path.lists_out = Some(items.iter().rev().position(|it| *it == item).ok_or_else(no_item)?);
        shape = shape.content().item().ok_or_else(|| format!("`{name}` is not an array"))?;
    }
    let mut members = Vec::new();
    while !rest.is_empty() {
        let (steps, record) =
            rest.strip_prefix('.').zip(shape.content().layout()).ok_or_else(not_a_number)?;
        let found = record.fields().iter().find_map(|field| {
            let after = steps.strip_prefix(&wire_path(field))?;
            (after.is_empty() || after.starts_with('.')).then_some((field.name, field.shape, after))
        });
        let member;
        (member, shape, rest) =
            found.ok_or_else(|| format!("the items of `{name}` have no `{steps}`"))?;
        members.push(member);
    }
    Ok((
        FieldPath { members: store.slice(&members), ..path },
        shape.int().ok_or_else(not_a_number)?,
    ))
}

/// Groups share one layout, so a name that several have gets its group's in front.
pub(super) fn make_distinct<'s>(fields: &mut [Field<'s>], store: &'s Store) {
    let mut taken = HashSet::new();
    let (plain, grouped): (Vec<_>, _) = fields.iter_mut().partition(|it| it.group.is_empty());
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
}
