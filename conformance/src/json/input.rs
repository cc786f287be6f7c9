//! JSON to a value. Each field takes its keys out of the object, so that what is left is unknown.

use serde_json::Value as Json;
use wire_core::interpreter::Site;
use wire_core::layout::{Arm, Layout, Presence, Selector, Shape, Union};
use wire_core::{Cause, Value};

use super::places::{CASE, FIELDS, Place, Spread, presence};
use super::scalar::{parse_bytes, parse_integer, parse_number, parse_text};
use super::{Fault, Form, JsonError, Object, SECRET, expected};

impl Form {
    pub(super) fn take_object(
        self,
        layout: &Layout<'_>,
        mut object: Object,
        holder: Option<&Site>,
    ) -> Result<Vec<Value>, JsonError> {
        let values = self.take_body(layout, &mut object, holder);
        // A misspelt key is both missing and unknown, and the unknown one is what the user typed.
        match &values {
            Err(JsonError { fault: Fault::Missing, .. }) => {
                let known = self.keys(layout, None);
                object.retain(|key, _| !known.iter().any(|keys| keys.first() == Some(key)));
            }
            Err(_) => object.clear(),
            Ok(_) => {}
        }
        if self.passes_over_numbers {
            object.retain(|_, json| !holds_only_numbers(json));
        }
        refuse_leftover(&object).and(values)
    }

    /// Takes the fields of a layout that has an object to itself.
    pub(super) fn take_body(
        self,
        layout: &Layout<'_>,
        object: &mut Object,
        holder: Option<&Site>,
    ) -> Result<Vec<Value>, JsonError> {
        match layout.fields() {
            [union] if layout.is_selecting_enum() && !self.dissolves_unions => {
                let site = Site::new(layout, union, &[], holder);
                Ok(vec![self.take_value(union.shape, std::mem::take(object).into(), &site)?])
            }
            _ => self.take_fields(layout, None, object, holder),
        }
    }

    fn take_fields(
        self,
        layout: &Layout<'_>,
        selector_key: Option<&str>,
        object: &mut Object,
        holder: Option<&Site>,
    ) -> Result<Vec<Value>, JsonError> {
        let mut values = Vec::new();
        let places = self.places(layout, selector_key);
        places.iter().for_each(|place| self.open_null_groups(place, &places, object));
        for place in places {
            let site = Site::new(layout, place.field, &values, holder);
            let value = in_group(object, &place.group, &|group| self.take(&place, group, &site))?;
            values.push(value);
        }
        Ok(values)
    }

    /// A group that is `null` stands for one whose fields all are.
    fn open_null_groups(self, place: &Place<'_>, places: &[Place<'_>], mut object: &mut Object) {
        for (depth, key) in place.group.iter().enumerate() {
            let Some(json) = object.get_mut(key) else { return };
            if json.is_null() {
                let members =
                    places.iter().filter(|at| at.group.starts_with(&place.group[..=depth]));
                let keys = members.flat_map(|member| self.spread_keys(member));
                let keys = keys.filter_map(|keys| keys.into_iter().nth(depth + 1));
                *json = keys.map(|key| (key, Json::Null)).collect();
            }
            let Json::Object(group) = json else { return };
            object = group;
        }
    }

    fn take(self, place: &Place<'_>, group: &mut Object, site: &Site) -> Result<Value, JsonError> {
        let value = match place.spread {
            Spread::Nowhere => return Ok(Value::Absent),
            Spread::Key => {
                let value = self.take_key(place, group.remove(&place.key), site);
                return value.map_err(|error| error.in_key(&place.key));
            }
            _ if !self.is_present(place, group, site) => Value::Absent,
            Spread::Flattened { layout, .. } => {
                Value::Record(self.take_fields(layout, place.selector_key(), group, Some(site))?)
            }
            Spread::Dissolved(union) => {
                let case = self.take_case(place, union, group, site);
                let case = case.map_err(|fault| JsonError::from(fault).in_key(&place.key))?;
                let arm = arm(union, case).map_err(|error| error.in_key(&place.key))?;
                Value::Arm { case, fields: self.take_fields(arm, None, group, Some(site))? }
            }
        };
        for key in self.own_keys(place) {
            match group.get(&key) {
                Some(Json::Null) => drop(group.remove(&key)),
                // A group may be shared with a later field. If it is not, it is left over.
                None | Some(Json::Object(_)) => {}
                Some(_) => return Err(JsonError::from(Fault::NotNull).in_key(&key)),
            }
        }
        Ok(value)
    }

    fn take_key(
        self,
        place: &Place<'_>,
        json: Option<Json>,
        site: &Site,
    ) -> Result<Value, JsonError> {
        let field = place.field;
        match json {
            None | Some(Json::Null) if field.derived => Ok(Value::Absent),
            None => Err(Fault::Missing.into()),
            Some(json) if !field.secret => self.take_value(field.shape, json, site),
            Some(json) if json == SECRET => Err(Fault::Hidden.into()),
            Some(json) => self.take_value(field.shape, json, site).map_err(JsonError::in_secret),
        }
    }

    /// Whether a field that spreads over its holder's keys is there.
    fn is_present(self, place: &Place<'_>, group: &Object, site: &Site) -> bool {
        match presence(place.field.shape) {
            None => true,
            Some(Presence::Input(index)) if let Ok(Some(rule)) = site.input(index) => rule != 0,
            Some(_) => !self.given_keys(place, group).is_empty(),
        }
    }

    /// The keys that a field can fill, and that are not null.
    fn given_keys(self, place: &Place<'_>, group: &Object) -> Vec<String> {
        let mut keys = self.own_keys(place);
        keys.retain(|key| group.get(key).is_some_and(|json| !json.is_null()));
        keys.sort();
        keys.dedup();
        keys
    }

    /// The selector of a dissolved union: as it is stated, or else from the one arm that has all the
    /// fields given and needs no others.
    fn take_case(
        self,
        place: &Place<'_>,
        union: &Union<'_>,
        group: &mut Object,
        site: &Site,
    ) -> Result<i128, Fault> {
        let stated = match union.selector {
            Selector::Input(index) => {
                site.input(index).map_err(|cause| Fault::Wire(cause.into()))?
            }
            Selector::Prefix(_) => {
                group.remove(&place.key).as_ref().map(parse_integer).transpose()?
            }
        };
        if let Some(case) = stated {
            return Ok(case);
        }
        let given = self.given_keys(place, group);
        let mut fitting = union.arms.iter().filter(|arm| {
            let places = self.places(arm.layout, None);
            let keys: Vec<_> = places.iter().flat_map(|place| self.spread_keys(place)).collect();
            let mut needed = places.iter().filter(|place| {
                let optional = place.field.derived || presence(place.field.shape).is_some();
                matches!(place.spread, Spread::Key) && !optional
            });
            given.iter().all(|key| keys.iter().any(|keys| keys.first() == Some(key)))
                && needed.all(|place| given.contains(place.group.first().unwrap_or(&place.key)))
        });
        match (fitting.next().map(|arm| arm.cases), fitting.next()) {
            (Some(&[case]), None) => Ok(case),
            _ => Err(Fault::UnclearArm(union.name.into())),
        }
    }

    fn take_value(self, shape: Shape<'_>, json: Json, site: &Site) -> Result<Value, JsonError> {
        match (shape.content(), json) {
            (_, Json::Null) if presence(shape).is_some() => Ok(Value::Absent),
            (Shape::Number(number), json) => Ok(parse_number(number, &json)?),
            (Shape::Bytes(_) | Shape::Blob(_), json) => Ok(parse_bytes(&json)?),
            (Shape::Text(text), json) => Ok(parse_text(text, &json)?),
            (Shape::List(list), Json::Array(items)) => {
                let item = |(index, item)| {
                    let item = self.take_value(list.item, item, &site.item(index));
                    item.map_err(|error| error.in_item(index))
                };
                items.into_iter().enumerate().map(item).collect::<Result<_, _>>().map(Value::List)
            }
            (Shape::List(_), json) => Err(expected("an array", &json).into()),
            (Shape::Struct(layout), Json::Object(object)) => match layout.fields() {
                [union] if layout.is_selecting_enum() => {
                    let site = Site::new(layout, union, &[], Some(site));
                    Ok(Value::Record(vec![self.take_value(union.shape, object.into(), &site)?]))
                }
                _ => self.take_object(layout, object, Some(site)).map(Value::Record),
            },
            (Shape::Union(union), Json::Object(object)) => self.take_arm(union, object, site),
            (Shape::Struct(_) | Shape::Union(_), json) => Err(expected("an object", &json).into()),
            (_, Json::Null) => Ok(Value::Absent),
            (_, json) => Err(expected("null, for padding", &json).into()),
        }
    }

    fn take_arm(
        self,
        union: &Union<'_>,
        mut object: Object,
        site: &Site,
    ) -> Result<Value, JsonError> {
        let (case, fields) = (object.remove(CASE), object.remove(FIELDS));
        refuse_leftover(&object)?;
        let case = case.ok_or(Fault::Missing).and_then(|case| {
            match union.arms.iter().find(|arm| case == arm.layout.name) {
                Some(Arm { cases: [only], .. }) => Ok(*only),
                _ => parse_integer(&case),
            }
        });
        let case = case.map_err(|fault| JsonError::from(fault).in_key(CASE))?;
        let arm = arm(union, case).map_err(|error| error.in_key(CASE))?;
        let fields = match fields.unwrap_or_else(|| Object::new().into()) {
            Json::Object(fields) => self.take_object(arm, fields, Some(site)),
            other => Err(expected("an object", &other).into()),
        };
        Ok(Value::Arm { case, fields: fields.map_err(|error| error.in_key(FIELDS))? })
    }
}

fn arm<'a>(union: &Union<'a>, case: i128) -> Result<&'a Layout<'a>, JsonError> {
    Ok(union.arm(case).ok_or(Fault::Wire(Cause::UnknownSelector { case }.into()))?.layout)
}

/// Takes from the nested object at these keys, and removes that once it is empty.
fn in_group(
    object: &mut Object,
    keys: &[String],
    take: &dyn Fn(&mut Object) -> Result<Value, JsonError>,
) -> Result<Value, JsonError> {
    let Some((key, deeper)) = keys.split_first() else { return take(object) };
    let value = match object.get_mut(key) {
        Some(Json::Object(group)) => in_group(group, deeper, take),
        None => in_group(&mut Object::new(), deeper, take),
        Some(other) => Err(expected("an object", other).into()),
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

fn refuse_leftover(object: &Object) -> Result<(), JsonError> {
    let Some((key, json)) = object.iter().next() else { return Ok(()) };
    // What is left of a group is named in full.
    let inner = json.as_object().and_then(|group| refuse_leftover(group).err());
    Err(inner.unwrap_or_else(|| Fault::Unknown.into()).in_key(key))
}
