//! A value to JSON.

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Value as Json;
use wire_core::Value;
use wire_core::normal::{Kind, Leaf, Node, Parts};

use super::error::{JsonError, JsonFault, Result};
use super::keys::{CASE, FIELDS, JsonForm, JsonLayout, KeyedField, Object, SECRET, Spread};
use super::scalar;

/// An object that is ready to be serialised. It borrows its keys from the layout, which makes it
/// much cheaper than an [`Object`].
pub type Fields<'k> = IndexMap<&'k str, Output<'k>, foldhash::fast::RandomState>;

/// The JSON under a key of [`Fields`].
#[derive(Serialize)]
#[serde(untagged)]
pub enum Output<'k> {
    Null,
    Scalar(Json),
    List(Vec<Self>),
    Object(Fields<'k>),
}

impl JsonLayout<'_> {
    /// A value as JSON, with [`SECRET`] for the fields that `hides` picks.
    pub fn write(&self, value: &Value, hides: &dyn Fn(Node<'_>) -> bool) -> Result<Fields<'_>> {
        let (writer, root) = (JsonWriter { layout: self, hides }, self.root());
        match (root.open(value), value) {
            (Some(Parts::Arm { case, arm, fields }), _) if self.form == JsonForm::Opcode => {
                writer.tagged(root, case, arm, fields)
            }
            (Some(_), Value::Record(values)) => writer.object(root, values),
            _ => Err(JsonFault::Mismatch.into()),
        }
    }

    /// A value as an object of its own, with nothing hidden.
    pub fn to_json(&self, value: &Value) -> Result<Object> {
        let fields = self.write(value, &|_| false)?.into_iter();
        Ok(fields.map(|(key, output)| (key.into(), serde_json::json!(output))).collect())
    }
}

struct JsonWriter<'k, 'h> {
    layout: &'k JsonLayout<'k>,
    hides: &'h dyn Fn(Node<'_>) -> bool,
}

impl<'k> JsonWriter<'k, '_> {
    fn value(&self, node: Node<'_>, value: &Value) -> Result<Output<'k>> {
        Ok(match node.open(value).ok_or(JsonFault::Mismatch)? {
            Parts::Absent => Output::Null,
            _ if (self.hides)(node) => Output::Scalar(SECRET.into()),
            Parts::Padding => Output::Object(Fields::default()),
            Parts::Scalar(leaf, value) => {
                Output::Scalar(scalar::to_json(leaf, value).ok_or(JsonFault::Mismatch)?)
            }
            Parts::Items(item, items) => {
                let json = |(index, value)| self.value(item, value).map_err(|it| it.in_item(index));
                Output::List(items.iter().enumerate().map(json).collect::<Result<_>>()?)
            }
            Parts::Fields(record, values) => Output::Object(self.object(record, values)?),
            Parts::Arm { case, arm, fields } => {
                Output::Object(self.tagged(node.content(), case, arm, fields)?)
            }
        })
    }

    /// A union that is an object of its own.
    fn tagged(&self, of: Node<'_>, case: i128, arm: Node<'_>, all: &[Value]) -> Result<Fields<'k>> {
        let fields = self.object(arm, all).map_err(|error| error.in_key(FIELDS))?;
        let text = scalar::text_cases(of).iter().find(|named| named.value == case);
        let case = text.map_or_else(|| scalar::integer(case), |named| named.name.into());
        Ok(Fields::from_iter([(CASE, Output::Scalar(case)), (FIELDS, Output::Object(fields))]))
    }

    fn object(&self, record: Node<'_>, values: &[Value]) -> Result<Fields<'k>> {
        let mut object = Fields::with_capacity_and_hasher(values.len(), Default::default());
        self.fields(record, values, &mut object).map(|()| object)
    }

    fn fields(&self, record: Node<'_>, values: &[Value], object: &mut Fields<'k>) -> Result<()> {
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
            let mut groups = (1..=member.group.len()).map(|depth| &member.group[..depth]);
            if let Some([outer @ .., absent]) = groups.find(is_absent_group) {
                group(object, outer)?.entry(absent).or_insert(Output::Null);
            } else if member.spread != Spread::Nowhere {
                let put = group(object, &member.group).and_then(|it| self.field(member, value, it));
                put.map_err(|error| member.group.iter().rfold(error, |it, key| it.in_key(key)))?;
            }
        }
        Ok(())
    }

    fn field(&self, member: &'k KeyedField, value: &Value, group: &mut Fields<'k>) -> Result<()> {
        let (node, key) = (self.layout.root().at(member.id), &member.key);
        if member.spread == Spread::Key || (self.hides)(node) {
            return insert(group, key, self.value(node, value).map_err(|error| error.in_key(key))?);
        }
        for key in member.own_keys() {
            group.entry(key).or_insert(Output::Null);
        }
        match (node.open(value), value) {
            (Some(Parts::Absent), _) => Ok(()),
            (Some(_), Value::Record(values)) => self.fields(node.content(), values, group),
            (Some(Parts::Arm { case, arm, fields }), _) => {
                if member.has_selector_key() {
                    insert(group, key, Output::Scalar(scalar::integer(case)))?;
                }
                self.fields(arm, fields, group)
            }
            _ => Err(JsonFault::Mismatch.into()),
        }
    }
}

/// The nested object at these keys, made if it is not there yet.
fn group<'o, 'k>(object: &'o mut Fields<'k>, keys: &'k [String]) -> Result<&'o mut Fields<'k>> {
    keys.iter().try_fold(object, |object, key| {
        let group = object.entry(key).or_insert(Output::Null);
        if let Output::Null = group {
            *group = Output::Object(Fields::default());
        }
        if let Output::Object(group) = group { Ok(group) } else { Err(JsonFault::Duplicate.into()) }
    })
}

fn insert<'k>(object: &mut Fields<'k>, key: &'k str, json: Output<'k>) -> Result<()> {
    match object.insert(key, json) {
        None | Some(Output::Null) => Ok(()),
        Some(_) => Err(JsonError::from(JsonFault::Duplicate).in_key(key)),
    }
}
