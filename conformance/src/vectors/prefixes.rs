//! A schema names every count, size and flag, where a declaration may have a prefix with no name.
//! The two agree, so a vector's field that stands for a prefix is held against that prefix.

use serde_json::Value as Json;
use wire_core::{
    Value,
    interpreter::{Role, Trace},
};

use crate::json::Object;

/// The prefixes of one body that no field of the vector has yet stood for, in wire order.
pub(super) struct Prefixes(Vec<i128>);

impl Prefixes {
    pub(super) fn of(trace: &Trace<'_>) -> Self {
        let prefixes = trace
            .spans
            .iter()
            .filter(|span| matches!(span.role, Role::Count | Role::Size | Role::Flag));
        let values = prefixes.filter_map(|span| match span.value {
            Some(Value::Number(number)) => Some(number),
            _ => None,
        });
        Self(values.collect())
    }

    /// Takes out of a vector's fields each that was not read, and has the value of a prefix.
    pub(super) fn strip(&mut self, stated: &mut Object, read: &Object) {
        stated.retain(|key, json| match read.get(key) {
            Some(read) => {
                self.strip_within(json, read);
                true
            }
            None => !self.claim(json),
        });
    }

    fn strip_within(&mut self, stated: &mut Json, read: &Json) {
        match (stated, read) {
            (Json::Object(stated), Json::Object(read)) => self.strip(stated, read),
            (Json::Array(stated), Json::Array(read)) => {
                stated
                    .iter_mut()
                    .zip(read)
                    .for_each(|(stated, read)| self.strip_within(stated, read));
            }
            _ => {}
        }
    }

    fn claim(&mut self, json: &Json) -> bool {
        let number = json.as_u64().map(i128::from).or_else(|| json.as_str()?.parse().ok());
        let position = self.0.iter().position(|prefix| Some(*prefix) == number);
        position.map(|position| self.0.remove(position)).is_some()
    }
}
