//! A value to JSON, straight into a serializer.

use indexmap::IndexMap;
use serde::ser::{Error, Serialize, Serializer};
use wire_core::Value;
use wire_core::normal::{Kind, Leaf, Node, Parts};

use super::error::{JsonError, JsonFault};
use super::keys::{JsonForm, JsonLayout, KeyedField, KeyedRecord, Object, SECRET, Spread};
use super::scalar;

const MISMATCH: &str = "the value is not of the shape that the layout has here";
const DUPLICATE: &str = "two fields have this name";

/// Picks the fields for which [`SECRET`] stands.
pub type Hides<'s> = &'s dyn Fn(Node<'_>) -> bool;

impl JsonLayout<'_> {
    /// A value, which serialises as an object. That fails if it is not one of this layout.
    pub fn show<'s>(&'s self, value: &'s Value, hides: Hides<'s>) -> Result<Shown<'s>, JsonError> {
        let root = self.interpreter.root()?;
        let parts = match (root.open(value), value) {
            // An enum that is a whole body has no holder, so it spreads over an object of its own.
            (Some(_), Value::Record(all)) if self.form == JsonForm::Versioned => {
                Some(Parts::Fields(root, all))
            }
            (parts, _) => parts,
        };
        Ok(Shown { layout: self, hides, node: root, parts })
    }

    /// A value as an object of its own, with nothing hidden.
    pub fn to_json(&self, value: &Value) -> Result<Object, JsonError> {
        match serde_json::to_value(self.show(value, &|_| false)?).map_err(JsonError::new)? {
            serde_json::Value::Object(object) => Ok(object),
            other => Err(JsonFault::expected("an object", &other).into()),
        }
    }
}

/// A part of a value, at its node.
#[derive(Clone, Copy)]
pub struct Shown<'s> {
    layout: &'s JsonLayout<'s>,
    hides: Hides<'s>,
    node: Node<'s>,
    /// There are none if the value is not one of the node.
    parts: Option<Parts<'s, 's>>,
}

/// A union that is an object of its own.
#[derive(serde::Serialize)]
struct Tagged<'s> {
    case: serde_json::Value,
    fields: Shown<'s>,
}

/// The keys of an object over which some field spreads, or that has groups.
type GatheredObject<'s> = IndexMap<&'s str, Gathered<'s>, foldhash::fast::RandomState>;

#[derive(serde::Serialize)]
#[serde(untagged)]
enum Gathered<'s> {
    Null,
    Selector(serde_json::Value),
    Field(Shown<'s>),
    Group(GatheredObject<'s>),
}

impl Serialize for Shown<'_> {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let (node, mismatch) = (self.node, || fault(self.node, MISMATCH));
        match self.parts.ok_or_else(mismatch)? {
            Parts::Absent => json.serialize_none(),
            _ if node.parent().is_some() && (self.hides)(node) => json.serialize_str(SECRET),
            Parts::Padding => Object::new().serialize(json),
            Parts::Scalar(at, it) => scalar::to_json(at, it).ok_or_else(mismatch)?.serialize(json),
            Parts::Items(item, items) => json.collect_seq(items.iter().map(|it| self.at(item, it))),
            Parts::Arm { case, arm, fields } => {
                let text = scalar::text_cases(node.content()).iter().find(|it| it.value == case);
                let case = text.map_or_else(|| scalar::integer(case), |named| named.name.into());
                let fields = Self { parts: Some(Parts::Fields(arm, fields)), ..*self };
                Tagged { case, fields }.serialize(json)
            }
            Parts::Fields(record, values) => match self.layout.record(record) {
                KeyedRecord { members, is_plain: true } => {
                    let all = members.iter().zip(values).filter(|it| it.0.spread == Spread::Key);
                    json.collect_map(
                        all.map(|(it, value)| (&it.key, self.at(node.at(it.id), value))),
                    )
                }
                KeyedRecord { members, .. } => {
                    let mut all =
                        GatheredObject::with_capacity_and_hasher(values.len(), <_>::default());
                    self.gather(members, values, &mut all)?;
                    all.serialize(json)
                }
            },
        }
    }
}

impl<'s> Shown<'s> {
    fn at(self, node: Node<'s>, value: &'s Value) -> Self {
        Self { node, parts: node.open(value), ..self }
    }

    fn gather<E: Error>(
        self,
        members: &'s [KeyedField],
        values: &'s [Value],
        object: &mut GatheredObject<'s>,
    ) -> Result<(), E> {
        // A derived number has no value until it is filled in, but it is there.
        let is_number =
            |id| matches!(self.node.at(id).kind(), Kind::Int(_) | Kind::Leaf(Leaf::Float(_)));
        let is_absent =
            |(it, value): (&KeyedField, _)| value == &Value::Absent && !is_number(it.id);
        // A group whose fields are all absent is how a layout has an optional bit word.
        let is_absent_group = |group: &&[String]| {
            members.iter().zip(values).filter(|it| it.0.group.starts_with(group)).all(is_absent)
        };
        for (member, value) in members.iter().zip(values) {
            let (field, key) = (self.at(self.node.at(member.id), value), &member.key);
            let taken = || fault::<E>(field.node, DUPLICATE);
            let mut groups = (1..=member.group.len()).map(|depth| &member.group[..depth]);
            if let Some([outer @ .., absent]) = groups.find(is_absent_group) {
                group(object, outer).ok_or_else(taken)?.entry(absent).or_insert(Gathered::Null);
                continue;
            } else if member.spread == Spread::Nowhere {
                continue;
            }
            let group = group(object, &member.group).ok_or_else(taken)?;
            if member.spread == Spread::Key || (self.hides)(field.node) {
                insert(group, key, Gathered::Field(field)).ok_or_else(taken)?;
                continue;
            }
            member.own_keys().for_each(|key| _ = group.entry(key).or_insert(Gathered::Null));
            let (record, values) = match (field.parts, value) {
                (Some(Parts::Absent), _) => continue,
                (Some(_), Value::Record(values)) => (field.node.content(), &values[..]),
                (Some(Parts::Arm { case, arm, fields }), _) => {
                    if member.has_selector_key() {
                        let case = Gathered::Selector(scalar::integer(case));
                        insert(group, key, case).ok_or_else(taken)?;
                    }
                    (arm, fields)
                }
                _ => return Err(fault(field.node, MISMATCH)),
            };
            self.gather(self.layout.members(record), values, group)?;
        }
        Ok(())
    }
}

fn fault<E: Error>(node: Node<'_>, cause: &str) -> E {
    E::custom(format_args!("{}: {cause}", node.path()))
}

/// The nested object at these keys, made if it is not there yet.
fn group<'o, 's>(
    object: &'o mut GatheredObject<'s>,
    keys: &'s [String],
) -> Option<&'o mut GatheredObject<'s>> {
    keys.iter().try_fold(object, |object, key| {
        let group = object.entry(key).or_insert(Gathered::Null);
        if let Gathered::Null = group {
            *group = Gathered::Group(GatheredObject::default());
        }
        if let Gathered::Group(group) = group { Some(group) } else { None }
    })
}

/// Fills a key, unless it has a value already.
fn insert<'s>(object: &mut GatheredObject<'s>, key: &'s str, entry: Gathered<'s>) -> Option<()> {
    let was = object.insert(key, entry).unwrap_or(Gathered::Null);
    matches!(was, Gathered::Null | Gathered::Field(Shown { parts: Some(Parts::Absent), .. }))
        .then_some(())
}
