//! JSON to a value. Each field takes its keys out of the object, so that what is left is unknown.

use std::cell::Cell;

use serde_json::Value as Json;
use wire_core::layout::UNLISTED_NAME;
use wire_core::normal::{Amount, Kind, Node};
use wire_core::{Cause, MAX_NESTING, Value};

use super::error::{JsonError, JsonFault};
use super::keys::{CASE, FIELDS, KeyedField, Keys, Object, SECRET, Spread, Unions, option};
use super::scalar::{self, parse_integer};
use super::scope::PartialValue;

type Result<T, E = JsonError> = std::result::Result<T, E>;
type Outer<'s, 'a> = Option<&'s PartialValue<'s, 'a>>;

pub(super) struct JsonReader<'a> {
    pub keys: Keys<'a>,
    pub skips_unknown_numbers: bool,
    /// How many lists and boxes are around what is being read.
    pub nesting: Cell<usize>,
}

impl<'a> JsonReader<'a> {
    /// The fields of a record, from an object that has no other keys.
    pub fn whole_object(
        &self,
        record: Node<'a>,
        mut object: Object,
        outer: Outer<'_, 'a>,
    ) -> Result<Vec<Value>> {
        let values = self.object(record, &mut object, outer);
        // A misspelt key is both missing and unknown, and the unknown one is what the user typed.
        match &values {
            Err(JsonError { fault: JsonFault::Missing, .. }) => {
                self.keys.of_record(record).for_each(|path| _ = object.remove(&path[0]));
            }
            Err(_) => object.clear(),
            Ok(_) => {}
        }
        if self.skips_unknown_numbers {
            object.retain(|_, json| !holds_only_numbers(json));
        }
        refuse_leftover(&object).and(values)
    }

    /// Takes the fields of a record out of its object.
    pub fn object(
        &self,
        record: Node<'a>,
        object: &mut Object,
        outer: Outer<'_, 'a>,
    ) -> Result<Vec<Value>> {
        match record.own_union().filter(|_| self.keys.unions == Unions::Tagged) {
            Some(union) => Ok(vec![self.tagged(union, std::mem::take(object), outer)?]),
            None => self.fields(record, object, outer),
        }
    }

    fn fields(
        &self,
        record: Node<'a>,
        object: &mut Object,
        outer: Outer<'_, 'a>,
    ) -> Result<Vec<Value>> {
        let (members, mut values) = (self.keys.members(record), Vec::new());
        members.iter().for_each(|member| open_null_groups(member, members, object));
        for member in members {
            let scope = PartialValue { node: record, earlier: &values, outer };
            values
                .push(in_group(object, &member.group, &|group| self.field(member, group, &scope))?);
        }
        Ok(values)
    }

    fn field(
        &self,
        member: &KeyedField<'a>,
        group: &mut Object,
        scope: &PartialValue<'_, 'a>,
    ) -> Result<Value> {
        let (content, in_key) =
            (member.node.content(), |error: JsonError| error.in_key(&member.key));
        let value = match member.spread {
            Spread::Nowhere => return Ok(Value::Absent),
            Spread::Key => {
                return self.keyed(member, group.remove(&member.key), scope).map_err(in_key);
            }
            _ if !is_present(member, group, scope) => Value::Absent,
            Spread::Flattened => Value::Record(self.fields(content, group, Some(scope))?),
            Spread::Dissolved => {
                let case = self.case(member, group, scope).map_err(in_key)?;
                let arm = arm(content, case).map_err(in_key)?;
                Value::Arm { case, fields: self.fields(arm, group, Some(scope))? }
            }
        };
        for key in member.own_keys() {
            match group.get(key) {
                Some(Json::Null) => drop(group.remove(key)),
                // A group may be shared with a later field. If it is not, it is left over.
                None | Some(Json::Object(_)) => {}
                Some(_) => return Err(JsonError::from(JsonFault::NotNull).in_key(key)),
            }
        }
        Ok(value)
    }

    /// A field that has one key.
    fn keyed(
        &self,
        member: &KeyedField<'a>,
        json: Option<Json>,
        scope: &PartialValue<'_, 'a>,
    ) -> Result<Value> {
        let KeyedField { field, node, .. } = *member;
        match json {
            None | Some(Json::Null) if field.derived => Ok(Value::Absent),
            // What was written before a message gained such a field is that of a sender that stops early.
            None if node.is_option() && node.kind().amount() == Some(Amount::Remaining) => {
                Ok(Value::Absent)
            }
            None => Err(JsonFault::Missing.into()),
            Some(json) if !field.secret => self.value(node, json, Some(scope)),
            Some(json) if json == SECRET => Err(JsonFault::Hidden.into()),
            Some(json) => self.value(node, json, Some(scope)).map_err(JsonError::in_secret),
        }
    }

    /// The selector of a dissolved union: as it is stated, or else from the one arm that has all the
    /// fields given and needs no others.
    fn case(
        &self,
        member: &KeyedField<'a>,
        group: &mut Object,
        scope: &PartialValue<'_, 'a>,
    ) -> Result<i128> {
        let union = member.node.content();
        let stated = match member.has_selector_key() {
            true => group.remove(&member.key).as_ref().map(parse_integer).transpose()?,
            false => scope.selector(union),
        };
        if let Some(case) = stated {
            return Ok(case);
        }
        let given: Vec<_> = given_keys(member, group).collect();
        let mut fitting = union.arms().filter(|&(_, arm)| {
            let known: Vec<_> = self.keys.of_record(arm).collect();
            let mut needed = self.keys.members(arm).iter().filter(|member| {
                member.spread == Spread::Key
                    && !member.field.derived
                    && option(member.node).is_none()
            });
            given.iter().all(|&key| known.iter().any(|path| path.first() == Some(key)))
                && needed.all(|member| given.contains(&member.group.first().unwrap_or(&member.key)))
        });
        match (fitting.next().map(|(cases, _)| cases.listed()), fitting.next()) {
            (Some(&[case]), None) => Ok(case),
            _ => Err(JsonFault::UnclearArm(union.type_name().unwrap_or_default().into()).into()),
        }
    }

    fn value(&self, node: Node<'a>, json: Json, outer: Outer<'_, 'a>) -> Result<Value> {
        let outside = self.nesting.get();
        let is_nesting = !json.is_null() && node.content().is_nesting();
        if is_nesting && outside == MAX_NESTING {
            return Err(Cause::TooDeep.into());
        }
        self.nesting.set(outside + usize::from(is_nesting));
        let value = self.content(node, json, outer);
        self.nesting.set(outside);
        value
    }

    fn content(&self, node: Node<'a>, json: Json, outer: Outer<'_, 'a>) -> Result<Value> {
        let content = node.content().definition();
        match (content.kind(), json) {
            (_, Json::Null) if option(node).is_some() => Ok(Value::Absent),
            (Kind::Int(int), json)
                if int.accepts(UNLISTED_NAME)
                    && let Some(text) = content.spelling()
                    && int.values.iter().all(|named| json != named.name) =>
            {
                self.content(text, json, outer)
            }
            (Kind::Int(int), json) => Ok(Value::Number(scalar::parse_int(*int, &json)?)),
            (Kind::Leaf(leaf), json) => Ok(scalar::parse_leaf(*leaf, &json)?),
            (Kind::Repeat(_), Json::Array(items)) => {
                let mut values = Vec::new();
                for (index, item) in items.into_iter().enumerate() {
                    let scope = PartialValue { node: content, earlier: &values, outer };
                    let value = self.value(content.inner(), item, Some(&scope));
                    values.push(value.map_err(|error| error.in_item(index))?);
                }
                Ok(Value::List(values))
            }
            (Kind::Repeat(_), json) => Err(JsonFault::expected("an array", &json).into()),
            (Kind::Record(_), Json::Object(object)) => {
                Ok(Value::Record(match content.own_union() {
                    Some(union) => vec![self.tagged(union, object, outer)?],
                    None => self.whole_object(content, object, outer)?,
                }))
            }
            (Kind::Choice(_), Json::Object(object)) => self.tagged(content, object, outer),
            (Kind::Record(_) | Kind::Choice(_) | Kind::Layer(_), json) => {
                Err(JsonFault::expected("an object", &json).into())
            }
        }
    }

    /// A union that is an object of its own.
    fn tagged(&self, union: Node<'a>, mut object: Object, outer: Outer<'_, 'a>) -> Result<Value> {
        let (case, fields) = (object.remove(CASE), object.remove(FIELDS));
        refuse_leftover(&object)?;
        let case = case.ok_or(JsonFault::Missing).and_then(|case| {
            if let Some(text) = scalar::text_cases(union).iter().find(|text| case == text.name) {
                return Ok(text.value);
            }
            let named = union.arms().find(|(_, arm)| arm.name().is_some_and(|name| case == name));
            match named.map(|(cases, _)| cases.listed()) {
                Some(&[only]) => Ok(only),
                _ => parse_integer(&case),
            }
        });
        let case = case.map_err(|fault| JsonError::from(fault).in_key(CASE))?;
        let arm = arm(union, case).map_err(|error| error.in_key(CASE))?;
        let fields = match fields.unwrap_or_else(|| Object::new().into()) {
            Json::Object(fields) => self.whole_object(arm, fields, outer),
            other => Err(JsonFault::expected("an object", &other).into()),
        };
        Ok(Value::Arm { case, fields: fields.map_err(|error| error.in_key(FIELDS))? })
    }
}

fn arm(union: Node<'_>, case: i128) -> Result<Node<'_>> {
    Ok(union.arm(case).ok_or(Cause::UnknownSelector { case })?.definition())
}

/// Whether a field that spreads over its holder's keys is there.
fn is_present<'a>(member: &KeyedField<'a>, group: &Object, scope: &PartialValue<'_, 'a>) -> bool {
    option(member.node).is_none_or(|option| match scope.selector(option) {
        Some(flag) => option.arm(flag) == Some(option.inner()),
        None => given_keys(member, group).next().is_some(),
    })
}

/// The keys that a field can fill, and that are not null.
fn given_keys<'m>(member: &'m KeyedField<'_>, group: &Object) -> impl Iterator<Item = &'m String> {
    member.own_keys().filter(|key| group.get(*key).is_some_and(|json| !json.is_null()))
}

/// A group that is `null` stands for one whose fields all are.
fn open_null_groups(member: &KeyedField<'_>, members: &[KeyedField<'_>], mut object: &mut Object) {
    for (depth, key) in member.group.iter().enumerate() {
        let Some(json) = object.get_mut(key) else { return };
        if json.is_null() {
            let inside = members.iter().filter(|it| it.group.starts_with(&member.group[..=depth]));
            let keys =
                inside.flat_map(KeyedField::paths).filter_map(|it| it.into_iter().nth(depth + 1));
            *json = keys.map(|key| (key, Json::Null)).collect();
        }
        let Json::Object(group) = json else { return };
        object = group;
    }
}

/// Takes from the nested object at these keys, and removes that once it is empty.
fn in_group(
    object: &mut Object,
    keys: &[String],
    take: &dyn Fn(&mut Object) -> Result<Value>,
) -> Result<Value> {
    let Some((key, deeper)) = keys.split_first() else { return take(object) };
    let value = match object.get_mut(key) {
        Some(Json::Object(group)) => in_group(group, deeper, take),
        None => in_group(&mut Object::new(), deeper, take),
        Some(other) => Err(JsonFault::expected("an object", other).into()),
    };
    if object.get(key).and_then(Json::as_object).is_some_and(Object::is_empty) {
        object.remove(key);
    }
    value.map_err(|error| error.in_key(key))
}

/// Whether it is a whole number, or what is left of a group is.
fn holds_only_numbers(json: &Json) -> bool {
    match json {
        Json::Object(group) => group.values().all(holds_only_numbers),
        _ => parse_integer(json).is_ok(),
    }
}

fn refuse_leftover(object: &Object) -> Result<()> {
    let Some((key, json)) = object.iter().next() else { return Ok(()) };
    // What is left of a group is named in full.
    let inner = json.as_object().and_then(|group| refuse_leftover(group).err());
    Err(inner.unwrap_or_else(|| JsonFault::Unknown.into()).in_key(key))
}
