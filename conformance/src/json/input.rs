//! JSON to a value. Each field takes its keys out of the object, so that what is left is unknown.

use std::mem;

use serde_json::Value as Json;
use wire_core::normal::{Kind, Node, Operand};
use wire_core::{Cause, MAX_NESTING, Value, interpreter::Stack, layout::UNLISTED_NAME};

use super::error::{JsonError, JsonFault, Result};
use super::keys::{CASE, FIELDS, JsonForm, JsonLayout, KeyedField, Object, SECRET, Spread, option};
use super::scalar::{self, parse_integer};

/// A whole number under a key that the layout lacks.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Unkeyed {
    /// Its position in each list around it.
    pub items: Vec<usize>,
    pub value: i128,
}

/// Says which numbers under keys that the layout lacks are no error.
type Allows<'s> = &'s dyn Fn(Unkeyed) -> bool;

/// Gives the value of a field that may be left out.
type Supplies<'s> = &'s dyn Fn(Node<'_>) -> Option<Value>;

impl JsonLayout<'_> {
    /// The value that this JSON stands for. A derived field that is left out is
    /// [`Value::Absent`], for the interpreter's writer to fill in. That writer also checks that
    /// fields agree with those that govern them.
    pub fn read(&self, object: Object) -> Result<Value> {
        self.read_allowing(object, &|_| false)
    }

    /// The same, where some keys that the layout lacks are no error.
    pub(crate) fn read_allowing(&self, object: Object, allows: Allows<'_>) -> Result<Value> {
        let mut reader = JsonReader { allows, ..JsonReader::new(self) };
        reader.whole_object(self.interpreter.root()?, object).map(Value::Record)
    }

    /// As [`read`](Self::read), but it takes this layout's keys out of the object and leaves the
    /// others, as for a header whose fields share an object with its body's.
    pub fn take_from(&self, object: &mut Object, supplies: Supplies<'_>) -> Result<Value> {
        let mut reader = JsonReader { supplies, ..JsonReader::new(self) };
        reader.object(self.interpreter.root()?, object).map(Value::Record)
    }
}

struct JsonReader<'s> {
    layout: &'s JsonLayout<'s>,
    allows: Allows<'s>,
    supplies: Supplies<'s>,
    /// How many lists and boxes are around the place that is being read.
    nesting: usize,
    /// What has been read so far, for the fields that depend on earlier ones.
    stack: Stack<'s>,
}

impl<'s> JsonReader<'s> {
    fn new(layout: &'s JsonLayout<'s>) -> Self {
        Self {
            layout,
            allows: &|_| false,
            supplies: &|_| None,
            nesting: 0,
            stack: Stack::default(),
        }
    }

    /// The fields of a record, from an object that has no other keys.
    fn whole_object(&mut self, record: Node<'s>, mut object: Object) -> Result<Vec<Value>> {
        let values = self.object(record, &mut object);
        // A misspelt key is both missing and unknown, and the unknown one is what the user typed.
        match &values {
            Err(JsonError { fault: JsonFault::Missing, .. }) => {
                self.layout.paths(record).for_each(|path| _ = object.remove(&path[0]));
            }
            Err(_) => object.clear(),
            Ok(_) => {}
        }
        let is_allowed = |value| (self.allows)(Unkeyed { items: self.stack.items(), value });
        refuse_leftover(&object, &is_allowed).and(values)
    }

    /// Takes the fields of a record out of its object.
    fn object(&mut self, record: Node<'s>, object: &mut Object) -> Result<Vec<Value>> {
        match record.own_union().filter(|_| self.layout.form == JsonForm::Opcode) {
            Some(union) => Ok(vec![self.tagged(union, mem::take(object))?]),
            None => self.fields(record, object),
        }
    }

    fn fields(&mut self, record: Node<'s>, object: &mut Object) -> Result<Vec<Value>> {
        let members = self.layout.members(record);
        members.iter().for_each(|member| open_null_groups(member, members, object));
        self.stack.open(record, &[]).map_err(JsonFault::Wire)?;
        let read = members.iter().try_for_each(|member| {
            let take = |group: &mut Object| self.field(member, record.at(member.id), group);
            in_group(object, &member.group, take).map(|value| self.stack.push(value))
        });
        read.and(Ok(self.stack.close().into_owned()))
    }

    fn field(&mut self, member: &KeyedField, node: Node<'s>, group: &mut Object) -> Result<Value> {
        let in_key = |error: JsonError| error.in_key(&member.key);
        let is_absent = |option: Node<'s>| match self.selector(option) {
            Some(flag) => option.arm(flag) != Some(option.inner()),
            None => given_keys(member, group).next().is_none(),
        };
        let value = match member.spread {
            Spread::Nowhere => return Ok(Value::Absent),
            Spread::Key => return self.keyed(node, group.remove(&member.key)).map_err(in_key),
            _ if option(node).is_some_and(is_absent) => Value::Absent,
            Spread::Flattened => Value::Record(self.fields(node.content(), group)?),
            Spread::Dissolved { .. } => {
                let case = self.case(member, node.content(), group).map_err(in_key)?;
                let arm = arm(node.content(), case).map_err(in_key)?;
                Value::Arm { case, fields: self.fields(arm, group)? }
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

    /// The number that picks a choice's arm, if earlier fields have stated all that it comes from.
    fn selector(&self, choice: Node<'s>) -> Option<i128> {
        let stated = |source| self.stack.number(self.stack.find(&source).ok()??);
        let mut read = |it: &Operand<'s>| it.source().map(|it| stated(it).ok_or(())).transpose();
        choice.expr()?.evaluate(&mut read).ok()?
    }

    /// A field that has one key.
    fn keyed(&mut self, node: Node<'s>, json: Option<Json>) -> Result<Value> {
        match json {
            None if let Some(value) = (self.supplies)(node) => Ok(value),
            None | Some(Json::Null) if node.is_derived() => Ok(Value::Absent),
            // What was written before a message gained such a field is that of a sender that stops early.
            None if node.is_option() && node.runs_to_end() => Ok(Value::Absent),
            None => Err(JsonFault::Missing.into()),
            Some(json) if !node.as_field().is_some_and(|it| it.secret) => self.value(node, json),
            Some(json) if json == SECRET => Err(JsonFault::Hidden.into()),
            Some(json) => self.value(node, json).map_err(JsonError::in_secret),
        }
    }

    /// The selector of a dissolved union: as it is stated, or else from the one arm that has all the
    /// fields given and needs no others.
    fn case(&self, member: &KeyedField, union: Node<'s>, group: &mut Object) -> Result<i128> {
        let stated = match member.has_selector_key() {
            true => group.remove(&member.key).as_ref().map(parse_integer).transpose()?,
            false => self.selector(union),
        };
        if let Some(case) = stated {
            return Ok(case);
        }
        let given: Vec<_> = given_keys(member, group).collect();
        let mut fitting = union.arms().filter(|&(_, arm)| {
            let known: Vec<_> = self.layout.paths(arm).collect();
            let mut needed = self.layout.members(arm).iter().filter(|member| {
                let node = arm.at(member.id);
                member.spread == Spread::Key && !node.is_derived() && option(node).is_none()
            });
            given.iter().all(|&key| known.iter().any(|path| path.first() == Some(key)))
                && needed.all(|member| given.contains(&member.group.first().unwrap_or(&member.key)))
        });
        match (fitting.next().map(|(cases, _)| cases.listed()), fitting.next()) {
            (Some(&[case]), None) => Ok(case),
            _ => Err(JsonFault::UnclearArm(union.type_name().unwrap_or_default().into()).into()),
        }
    }

    fn value(&mut self, node: Node<'s>, json: Json) -> Result<Value> {
        let (outer, content) = (self.nesting, node.content().definition());
        self.nesting += usize::from(!json.is_null() && node.content().is_nesting());
        let value = match (content.kind(), json) {
            _ if self.nesting > MAX_NESTING => Err(Cause::TooDeep.into()),
            (_, Json::Null) if option(node).is_some() => Ok(Value::Absent),
            (Kind::Int(int), json)
                if let Some(text) = content.spelling()
                    && int.accepts(UNLISTED_NAME)
                    && int.values.iter().all(|named| json != named.name) =>
            {
                self.value(text, json)
            }
            (Kind::Int(int), json) => Ok(Value::Number(scalar::parse_int(*int, &json)?)),
            (Kind::Leaf(leaf), json) => Ok(scalar::parse_leaf(*leaf, &json)?),
            (Kind::Repeat(_), Json::Array(items)) => self.items(content, items).map(Value::List),
            (Kind::Repeat(_), json) => Err(JsonFault::expected("an array", &json).into()),
            (Kind::Record(_), Json::Object(object)) => match content.own_union() {
                Some(union) => Ok(Value::Record(vec![self.tagged(union, object)?])),
                None => self.whole_object(content, object).map(Value::Record),
            },
            (Kind::Choice(_), Json::Object(object)) => self.tagged(content, object),
            (Kind::Record(_) | Kind::Choice(_) | Kind::Layer(_), json) => {
                Err(JsonFault::expected("an object", &json).into())
            }
        };
        value.inspect(|_| self.nesting = outer)
    }

    fn items(&mut self, list: Node<'s>, items: Vec<Json>) -> Result<Vec<Value>> {
        let read = |(index, item)| {
            // An item that lacks its peer is for the writer to refuse.
            _ = self.stack.open_item(list, index);
            let value = self.value(list.inner(), item);
            self.stack.close();
            value.map_err(|error| error.in_item(index))
        };
        items.into_iter().enumerate().map(read).collect()
    }

    /// A union that is an object of its own.
    fn tagged(&mut self, union: Node<'s>, mut object: Object) -> Result<Value> {
        let (case, fields) = (object.remove(CASE), object.remove(FIELDS));
        refuse_leftover(&object, &|_| false)?;
        let case = case.ok_or(JsonFault::Missing).and_then(|case| scalar::parse_case(union, &case));
        let case = case.map_err(|fault| JsonError::from(fault).in_key(CASE))?;
        let arm = arm(union, case).map_err(|error| error.in_key(CASE))?;
        let fields = match fields.unwrap_or_else(|| Object::new().into()) {
            Json::Object(fields) => self.whole_object(arm, fields),
            other => Err(JsonFault::expected("an object", &other).into()),
        };
        Ok(Value::Arm { case, fields: fields.map_err(|error| error.in_key(FIELDS))? })
    }
}

/// Refuses every key, but for those of the numbers that are allowed. What is left of a group is named in full.
fn refuse_leftover(object: &Object, is_allowed: &dyn Fn(i128) -> bool) -> Result<()> {
    object.iter().try_for_each(|(key, json)| {
        let checked = match json {
            Json::Object(group) if !group.is_empty() => refuse_leftover(group, is_allowed),
            _ if !json.is_boolean() && parse_integer(json).is_ok_and(is_allowed) => Ok(()),
            _ => Err(JsonFault::Unknown.into()),
        };
        checked.map_err(|error| error.in_key(key))
    })
}

fn arm(union: Node<'_>, case: i128) -> Result<Node<'_>> {
    Ok(union.arm(case).ok_or(Cause::UnknownSelector { case })?.definition())
}

/// The keys that a field can fill, and that are not null.
fn given_keys<'m>(member: &'m KeyedField, group: &Object) -> impl Iterator<Item = &'m String> {
    member.own_keys().filter(|key| group.get(*key).is_some_and(|json| !json.is_null()))
}

/// A group that is `null` stands for one whose fields all are.
fn open_null_groups(member: &KeyedField, members: &[KeyedField], mut object: &mut Object) {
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
    take: impl FnOnce(&mut Object) -> Result<Value>,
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
