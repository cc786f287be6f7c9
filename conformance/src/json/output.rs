//! A value to JSON.

use serde_json::{Value as Json, json};
use wire_core::Value;
use wire_core::layout::{Layout, Shape, Union};

use super::places::{CASE, FIELDS, Place, Spread};
use super::scalar::{integer_json, scalar};
use super::{Fault, Form, JsonError, Object, SECRET};

impl Form {
    pub(super) fn put_object(
        self,
        layout: &Layout<'_>,
        values: &[Value],
    ) -> Result<Object, JsonError> {
        if let ([field], [value]) = (layout.fields(), values)
            && layout.is_selecting_enum()
            && !self.dissolves_unions
            && let Json::Object(tagged) = self.put_value(field.shape, value)?
        {
            return Ok(tagged);
        }
        let mut object = Object::new();
        self.put_fields(layout, values, None, &mut object)?;
        Ok(object)
    }

    fn put_fields(
        self,
        layout: &Layout<'_>,
        values: &[Value],
        selector_key: Option<&str>,
        object: &mut Object,
    ) -> Result<(), JsonError> {
        if values.len() != layout.fields().len() {
            return Err(Fault::Mismatch.into());
        }
        let places = self.places(layout, selector_key);
        for (place, value) in places.iter().zip(values) {
            if let Some((absent, outer)) = absent_group(place, &places, values) {
                group(object, outer)?.entry(absent).or_insert(Json::Null);
            } else if !matches!(place.spread, Spread::Nowhere) {
                let put =
                    group(object, &place.group).and_then(|group| self.put(place, value, group));
                put.map_err(|error| error.in_keys(&place.group))?;
            }
        }
        Ok(())
    }

    fn put(self, place: &Place<'_>, value: &Value, group: &mut Object) -> Result<(), JsonError> {
        if let Spread::Key = place.spread {
            let json = match place.field.secret && !self.shows_secrets && *value != Value::Absent {
                true => Ok(SECRET.into()),
                false => self.put_value(place.field.shape, value),
            };
            return insert(group, &place.key, json.map_err(|error| error.in_key(&place.key))?);
        }
        for key in self.own_keys(place) {
            group.entry(key).or_insert(Json::Null);
        }
        match (place.spread, value) {
            (_, Value::Absent) => Ok(()),
            (Spread::Flattened { layout, .. }, Value::Record(values)) => {
                self.put_fields(layout, values, place.selector_key(), group)
            }
            (Spread::Dissolved(union), Value::Arm { case, fields }) => {
                if place.has_selector_key() {
                    insert(group, &place.key, integer_json(*case))?;
                }
                self.put_fields(arm(union, *case)?, fields, None, group)
            }
            _ => Err(Fault::Mismatch.into()),
        }
    }

    fn put_value(self, shape: Shape<'_>, value: &Value) -> Result<Json, JsonError> {
        match (shape.content(), value) {
            (_, Value::Absent) => Ok(Json::Null),
            (Shape::List(list), Value::List(items)) => {
                let item = |(index, item)| {
                    self.put_value(list.item, item).map_err(|error| error.in_item(index))
                };
                items.iter().enumerate().map(item).collect()
            }
            (Shape::Struct(layout), Value::Record(values)) => {
                match (layout.fields(), &values[..]) {
                    ([union], [value]) if layout.is_selecting_enum() => {
                        self.put_value(union.shape, value)
                    }
                    _ => self.put_object(layout, values).map(Json::Object),
                }
            }
            (Shape::Union(union), Value::Arm { case, fields }) => {
                let fields = self.put_object(arm(union, *case)?, fields);
                let fields = fields.map_err(|error| error.in_key(FIELDS))?;
                Ok(json!({ CASE: integer_json(*case), FIELDS: fields }))
            }
            _ => Ok(scalar(shape, value).ok_or(Fault::Mismatch)?),
        }
    }
}

/// The outermost of a field's groups whose fields are all absent, and the groups around that. It is
/// how a layout has a bit word under a presence rule.
fn absent_group<'p>(
    place: &'p Place<'_>,
    places: &[Place<'_>],
    values: &[Value],
) -> Option<(&'p String, &'p [String])> {
    let is_absent = |group: &&[String]| {
        let mut members = places.iter().zip(values).filter(|(at, _)| at.group.starts_with(group));
        members.all(|(at, value)| {
            *value == Value::Absent && !matches!(at.field.shape, Shape::Number(_))
        })
    };
    (1..=place.group.len()).map(|depth| &place.group[..depth]).find(is_absent)?.split_last()
}

fn arm<'a>(union: &Union<'a>, case: i128) -> Result<&'a Layout<'a>, Fault> {
    union.arm(case).map(|arm| arm.layout).ok_or(Fault::Mismatch)
}

/// The nested object at these keys, made if it is not there yet.
fn group<'o>(object: &'o mut Object, keys: &[String]) -> Result<&'o mut Object, JsonError> {
    keys.iter().try_fold(object, |object, key| {
        let group = object.entry(key).or_insert(Json::Null);
        if group.is_null() {
            *group = Object::new().into();
        }
        group.as_object_mut().ok_or_else(|| Fault::Duplicate.into())
    })
}

fn insert(object: &mut Object, key: &str, json: Json) -> Result<(), JsonError> {
    match object.insert(key.into(), json) {
        None | Some(Json::Null) => Ok(()),
        Some(_) => Err(JsonError::from(Fault::Duplicate).in_key(key)),
    }
}
