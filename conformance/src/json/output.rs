//! A value to JSON.

use serde_json::Value as Json;
use wire_core::Value;
use wire_core::normal::{Kind, Leaf, Node, Parts};

use super::error::{JsonError, JsonFault};
use super::keys::{CASE, FIELDS, KeyedField, Keys, Object, SECRET, Spread, Unions};
use super::scalar;

pub(super) struct JsonWriter<'h, 'a> {
    pub keys: Keys<'a>,
    pub hides: &'h dyn Fn(Node<'_>) -> bool,
}

impl<'a> JsonWriter<'_, 'a> {
    pub fn body(&self, root: Node<'a>, value: &Value) -> Result<Object, JsonError> {
        let is_tagged = root.own_union().is_some() && self.keys.unions == Unions::Tagged;
        match (root.open(value), value) {
            (Some(Parts::Arm { case, arm, fields }), _) if is_tagged => {
                self.tagged(root, case, arm, fields)
            }
            (Some(_), Value::Record(values)) => self.object(root, values),
            _ => Err(JsonFault::Mismatch.into()),
        }
    }

    fn value(&self, node: Node<'a>, value: &Value) -> Result<Json, JsonError> {
        match node.open(value).ok_or(JsonFault::Mismatch)? {
            Parts::Absent => Ok(Json::Null),
            _ if (self.hides)(node) => Ok(SECRET.into()),
            Parts::Padding => Ok(Object::new().into()),
            Parts::Scalar(leaf, value) => {
                Ok(scalar::to_json(leaf, value).ok_or(JsonFault::Mismatch)?)
            }
            Parts::Items(item, items) => {
                let json = |(index, value)| self.value(item, value).map_err(|it| it.in_item(index));
                items.iter().enumerate().map(json).collect()
            }
            Parts::Fields(record, values) => self.object(record, values).map(Json::Object),
            Parts::Arm { case, arm, fields } => {
                self.tagged(node.content(), case, arm, fields).map(Json::Object)
            }
        }
    }

    fn tagged(
        &self,
        union: Node<'a>,
        case: i128,
        arm: Node<'a>,
        fields: &[Value],
    ) -> Result<Object, JsonError> {
        let fields = self.object(arm, fields).map_err(|error| error.in_key(FIELDS))?;
        let text = scalar::text_cases(union).iter().find(|named| named.value == case);
        let case = text.map_or_else(|| scalar::integer(case), |named| named.name.into());
        Ok(Object::from_iter([(CASE.into(), case), (FIELDS.into(), fields.into())]))
    }

    fn object(&self, record: Node<'a>, values: &[Value]) -> Result<Object, JsonError> {
        let mut object = Object::new();
        self.fields(record, values, &mut object).map(|()| object)
    }

    fn fields(
        &self,
        record: Node<'a>,
        values: &[Value],
        object: &mut Object,
    ) -> Result<(), JsonError> {
        let members = self.keys.members(record);
        for (member, value) in members.iter().zip(values) {
            if let Some((absent, outer)) = absent_group(member, members, values) {
                group(object, outer)?.entry(absent).or_insert(Json::Null);
            } else if member.spread != Spread::Nowhere {
                let put = group(object, &member.group).and_then(|it| self.field(member, value, it));
                put.map_err(|error| {
                    member.group.iter().rfold(error, |error, key| error.in_key(key))
                })?;
            }
        }
        Ok(())
    }

    fn field(
        &self,
        member: &KeyedField<'a>,
        value: &Value,
        group: &mut Object,
    ) -> Result<(), JsonError> {
        let KeyedField { node, ref key, .. } = *member;
        if member.spread == Spread::Key || (self.hides)(node) {
            return insert(group, key, self.value(node, value).map_err(|error| error.in_key(key))?);
        }
        for key in member.own_keys() {
            group.entry(key).or_insert(Json::Null);
        }
        match (node.open(value), value) {
            (Some(Parts::Absent), _) => Ok(()),
            (Some(_), Value::Record(values)) => self.fields(node.content(), values, group),
            (Some(Parts::Arm { case, arm, fields }), _) => {
                if member.has_selector_key() {
                    insert(group, key, scalar::integer(case))?;
                }
                self.fields(arm, fields, group)
            }
            _ => Err(JsonFault::Mismatch.into()),
        }
    }
}

/// The outermost of a field's groups whose fields are all absent, and the groups around that. That
/// is how a layout has an optional bit word.
fn absent_group<'m>(
    member: &'m KeyedField<'_>,
    members: &[KeyedField<'_>],
    values: &[Value],
) -> Option<(&'m String, &'m [String])> {
    // A derived number has no value until it is filled in, but it is there.
    let is_number =
        |node: Node<'_>| matches!(node.kind(), Kind::Int(_) | Kind::Leaf(Leaf::Float(_)));
    let is_absent = |group: &&[String]| {
        let mut inside = members.iter().zip(values).filter(|(it, _)| it.group.starts_with(group));
        inside.all(|(member, value)| *value == Value::Absent && !is_number(member.node))
    };
    (1..=member.group.len()).map(|depth| &member.group[..depth]).find(is_absent)?.split_last()
}

/// The nested object at these keys, made if it is not there yet.
fn group<'o>(object: &'o mut Object, keys: &[String]) -> Result<&'o mut Object, JsonError> {
    keys.iter().try_fold(object, |object, key| {
        let group = object.entry(key).or_insert(Json::Null);
        if group.is_null() {
            *group = Object::new().into();
        }
        group.as_object_mut().ok_or_else(|| JsonFault::Duplicate.into())
    })
}

fn insert(object: &mut Object, key: &str, json: Json) -> Result<(), JsonError> {
    match object.insert(key.into(), json) {
        None | Some(Json::Null) => Ok(()),
        Some(_) => Err(JsonError::from(JsonFault::Duplicate).in_key(key)),
    }
}
