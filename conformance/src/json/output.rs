//! A value to JSON, straight into a serializer.

use indexmap::IndexMap;
use serde::ser::{Error, Serialize, Serializer};
use wire_core::Value;
use wire_core::normal::{Kind, Leaf, Node, Parts};

use super::error::{JsonError, JsonFault};
use super::keys::{JsonForm, JsonLayout, KeyedField, Object, SECRET, Spread};
use super::scalar;

const MISMATCH: &str = "the value is not of the shape that the layout has here";
const DUPLICATE: &str = "two fields have this name";

/// Picks the fields for which [`SECRET`] stands.
pub type Hides<'s> = &'s dyn Fn(Node<'_>) -> bool;

impl JsonLayout<'_> {
    /// A value, which serialises as an object. That fails if it is not one of this layout.
    pub fn show<'s>(&'s self, value: &'s Value, hides: Hides<'s>) -> impl Serialize {
        Shown { layout: self, hides, node: self.root(), part: Part::Value(value) }
    }

    /// A value as an object of its own, with nothing hidden.
    pub fn to_json(&self, value: &Value) -> Result<Object, JsonError> {
        match serde_json::to_value(self.show(value, &|_| false))? {
            serde_json::Value::Object(object) => Ok(object),
            other => Err(JsonFault::expected("an object", &other).into()),
        }
    }
}

/// A part of a value, at its node.
#[derive(Clone, Copy)]
struct Shown<'s> {
    layout: &'s JsonLayout<'s>,
    hides: Hides<'s>,
    node: Node<'s>,
    part: Part<'s>,
}

#[derive(Clone, Copy)]
enum Part<'s> {
    Value(&'s Value),
    /// Those of a record or an arm.
    Fields(&'s [Value]),
}

/// A union that is an object of its own.
#[derive(serde::Serialize)]
struct Tagged<'s> {
    case: serde_json::Value,
    fields: Shown<'s>,
}

/// The keys of an object over which some field spreads, or that has groups.
type Entries<'s> = IndexMap<&'s str, Entry<'s>, foldhash::fast::RandomState>;

#[derive(serde::Serialize)]
#[serde(untagged)]
enum Entry<'s> {
    Null,
    Selector(serde_json::Value),
    Field(Shown<'s>),
    Group(Entries<'s>),
}

impl Serialize for Shown<'_> {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let (Self { layout, node, .. }, mismatch) = (*self, || fault(self.node, MISMATCH));
        let is_root = node.parent().is_none();
        let is_spread = is_root && layout.form == JsonForm::Versioned;
        let parts = match self.part {
            // An enum that is the whole of a body has no holder, so it spreads over an object of its own.
            Part::Value(it @ Value::Record(values)) if is_spread && node.open(it).is_some() => {
                Parts::Fields(node, values)
            }
            Part::Value(value) => node.open(value).ok_or_else(mismatch)?,
            Part::Fields(values) => Parts::Fields(node, values),
        };
        match parts {
            Parts::Absent => json.serialize_none(),
            _ if !is_root && (self.hides)(node) => json.serialize_str(SECRET),
            Parts::Padding => Object::new().serialize(json),
            Parts::Scalar(leaf, value) => {
                scalar::to_json(leaf, value).ok_or_else(mismatch)?.serialize(json)
            }
            Parts::Items(item, items) => json.collect_seq(items.iter().map(|it| self.at(item, it))),
            Parts::Arm { case, arm, fields } => {
                let text = scalar::text_cases(node.content()).iter().find(|it| it.value == case);
                let case = text.map_or_else(|| scalar::integer(case), |named| named.name.into());
                Tagged { case, fields: Self { node: arm, part: Part::Fields(fields), ..*self } }
                    .serialize(json)
            }
            Parts::Fields(record, values) if layout.is_plain(record) => {
                let keyed = layout
                    .members(record)
                    .iter()
                    .zip(values)
                    .filter(|it| it.0.spread == Spread::Key);
                json.collect_map(keyed.map(|(it, value)| (&it.key, self.at(node.at(it.id), value))))
            }
            Parts::Fields(record, values) => {
                let mut entries =
                    Entries::with_capacity_and_hasher(values.len(), Default::default());
                self.gather(record, values, &mut entries)?;
                entries.serialize(json)
            }
        }
    }
}

impl<'s> Shown<'s> {
    fn at(self, node: Node<'s>, value: &'s Value) -> Self {
        Self { node, part: Part::Value(value), ..self }
    }

    fn gather<E: Error>(
        self,
        record: Node<'s>,
        values: &'s [Value],
        object: &mut Entries<'s>,
    ) -> Result<(), E> {
        let members = self.layout.members(record);
        // A derived number has no value until it is filled in, but it is there.
        let is_absent = |(member, value): (&KeyedField, &Value)| {
            *value == Value::Absent
                && !matches!(record.at(member.id).kind(), Kind::Int(_) | Kind::Leaf(Leaf::Float(_)))
        };
        // A group whose fields are all absent is how a layout has an optional bit word.
        let is_absent_group = |group: &&[String]| {
            members.iter().zip(values).filter(|it| it.0.group.starts_with(group)).all(is_absent)
        };
        for (member, value) in members.iter().zip(values) {
            let (node, key) = (record.at(member.id), &member.key);
            let taken = || fault::<E>(node, DUPLICATE);
            let mut groups = (1..=member.group.len()).map(|depth| &member.group[..depth]);
            if let Some([outer @ .., absent]) = groups.find(is_absent_group) {
                group(object, outer).ok_or_else(taken)?.entry(absent).or_insert(Entry::Null);
                continue;
            } else if member.spread == Spread::Nowhere {
                continue;
            }
            let group = group(object, &member.group).ok_or_else(taken)?;
            if member.spread == Spread::Key || (self.hides)(node) {
                insert(group, key, Entry::Field(self.at(node, value))).ok_or_else(taken)?;
                continue;
            }
            member.own_keys().for_each(|key| _ = group.entry(key).or_insert(Entry::Null));
            match (node.open(value), value) {
                (Some(Parts::Absent), _) => {}
                (Some(_), Value::Record(values)) => self.gather(node.content(), values, group)?,
                (Some(Parts::Arm { case, arm, fields }), _) => {
                    if member.has_selector_key() {
                        insert(group, key, Entry::Selector(scalar::integer(case)))
                            .ok_or_else(taken)?;
                    }
                    self.gather(arm, fields, group)?;
                }
                _ => return Err(fault(node, MISMATCH)),
            }
        }
        Ok(())
    }
}

fn fault<E: Error>(node: Node<'_>, cause: &str) -> E {
    E::custom(format_args!("{}: {cause}", node.path()))
}

/// The nested object at these keys, made if it is not there yet.
fn group<'o, 's>(object: &'o mut Entries<'s>, keys: &'s [String]) -> Option<&'o mut Entries<'s>> {
    keys.iter().try_fold(object, |object, key| {
        let group = object.entry(key).or_insert(Entry::Null);
        if let Entry::Null = group {
            *group = Entry::Group(Entries::default());
        }
        if let Entry::Group(group) = group { Some(group) } else { None }
    })
}

/// Fills a key, unless it has a value already.
fn insert<'s>(object: &mut Entries<'s>, key: &'s str, entry: Entry<'s>) -> Option<()> {
    let is_null = |it: Entry<'_>| {
        matches!(it, Entry::Null | Entry::Field(Shown { part: Part::Value(Value::Absent), .. }))
    };
    object.insert(key, entry).is_none_or(is_null).then_some(())
}
