//! Where each field of a layout goes in its object.

use std::collections::HashSet;

use wire_core::layout::{Field, Layout, Presence, Selector, Shape, Union, camel_case};

use super::Form;

/// The key of a union's selector, where it has no better name.
pub(super) const CASE: &str = "case";
/// The key of the arm's fields, in a union that is an object.
pub(super) const FIELDS: &str = "fields";

/// The keys that lead from an object to something in it.
pub(super) type Keys = Vec<String>;

/// A field, and where it goes.
pub(super) struct Place<'a> {
    pub field: &'a Field<'a>,
    /// The nested object that its keys are in.
    pub group: Keys,
    pub key: String,
    pub spread: Spread<'a>,
}

/// How a field spreads over the keys of its holder.
#[derive(Clone, Copy)]
pub(super) enum Spread<'a> {
    /// Padding has no key.
    Nowhere,
    /// It has one key.
    Key,
    /// The struct's fields are its holder's. With `names_selector` it is an enum that carries its
    /// own selector, and that takes the field's key.
    Flattened { layout: &'a Layout<'a>, names_selector: bool },
    /// The arm's fields are its holder's. A selector that is a prefix takes the field's key.
    Dissolved(&'a Union<'a>),
}

impl Form {
    /// The places of a layout's fields. `selector_key` names the union of an enum that carries its
    /// own selector.
    pub(super) fn places<'a>(
        self,
        layout: &'a Layout<'a>,
        selector_key: Option<&str>,
    ) -> Vec<Place<'a>> {
        let place = |field: &'a Field<'a>| Place {
            field,
            group: field.group.iter().map(|label| camel_case(label)).collect(),
            key: match layout.is_selecting_enum() && self.dissolves_unions {
                true => selector_key.unwrap_or(CASE).into(),
                false => field.wire_name(),
            },
            spread: self.spread(field),
        };
        let mut places: Vec<_> = layout.fields().iter().map(place).collect();
        if places.iter().any(|place| !matches!(place.spread, Spread::Key | Spread::Nowhere)) {
            self.keep_apart(&mut places);
        }
        places
    }

    fn spread<'a>(self, field: &Field<'a>) -> Spread<'a> {
        // A prefix's flag has no key, and the keys of what it governs cannot always stand for it. A
        // secret needs one key to be hidden under.
        let spreads =
            !field.secret && !matches!(presence(field.shape), Some(Presence::Prefix { .. }));
        match field.shape.content() {
            _ if matches!(field.shape, Shape::Padding(_)) => Spread::Nowhere,
            Shape::Struct(layout) if spreads => {
                let names_selector = self.dissolves_unions && layout.is_selecting_enum();
                match field.flatten || names_selector {
                    true => Spread::Flattened { layout, names_selector },
                    false => Spread::Key,
                }
            }
            Shape::Union(union) if spreads && self.dissolves_unions => Spread::Dissolved(union),
            _ => Spread::Key,
        }
    }

    /// Gives one key to each field that would spread over a key which is taken.
    fn keep_apart(self, places: &mut [Place<'_>]) {
        let is_plain = |place: &&Place<'_>| matches!(place.spread, Spread::Key);
        let mut taken: HashSet<Keys> = places.iter().filter(is_plain).map(Place::keys).collect();
        for place in places.iter_mut().filter(|place| !is_plain(&&**place)) {
            let mut wanted = self.spread_keys(place);
            let selector_clashes = place.has_selector_key()
                && wanted.iter().filter(|keys| **keys == place.keys()).count() > 1;
            if selector_clashes || wanted.iter().any(|keys| taken.contains(keys)) {
                place.spread = Spread::Key;
                wanted = vec![place.keys()];
            }
            taken.extend(wanted);
        }
    }

    /// Every key that a field can fill, from its holder's object.
    pub(super) fn spread_keys(self, place: &Place<'_>) -> Vec<Keys> {
        let inner = match place.spread {
            Spread::Nowhere => Vec::new(),
            Spread::Key => vec![vec![place.key.clone()]],
            Spread::Flattened { layout, .. } => self.keys(layout, place.selector_key()),
            Spread::Dissolved(union) => {
                let selector = place.has_selector_key().then(|| vec![place.key.clone()]);
                let arms = union.arms.iter().flat_map(|arm| self.keys(arm.layout, None));
                selector.into_iter().chain(arms).collect()
            }
        };
        inner.into_iter().map(|keys| [place.group.clone(), keys].concat()).collect()
    }

    /// Every key that a layout can fill.
    pub(super) fn keys(self, layout: &Layout<'_>, selector_key: Option<&str>) -> Vec<Keys> {
        self.places(layout, selector_key).iter().flat_map(|place| self.spread_keys(place)).collect()
    }

    /// The keys of a field's group that it can fill. They are `null` where it does not.
    pub(super) fn own_keys(self, place: &Place<'_>) -> Vec<String> {
        let all = self.spread_keys(place).into_iter();
        all.filter_map(|keys| keys.into_iter().nth(place.group.len())).collect()
    }
}

impl Place<'_> {
    pub fn keys(&self) -> Keys {
        self.group.iter().chain([&self.key]).cloned().collect()
    }

    pub fn has_selector_key(&self) -> bool {
        matches!(self.spread, Spread::Dissolved(Union { selector: Selector::Prefix(_), .. }))
    }

    /// The key that a flattened enum's selector takes.
    pub fn selector_key(&self) -> Option<&str> {
        matches!(self.spread, Spread::Flattened { names_selector: true, .. }).then_some(&self.key)
    }
}

/// The rule under which a shape is there, if it has one.
pub(super) fn presence(shape: Shape<'_>) -> Option<Presence> {
    match shape {
        Shape::Optional(optional) => Some(optional.presence),
        Shape::Sized(sized) => presence(sized.shape),
        _ => None,
    }
}
