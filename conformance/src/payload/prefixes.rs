//! A schema names every count, size and flag, where a declaration may have a prefix with no name.
//! The two agree, so a stated field that stands for a prefix is held against that prefix.

use std::collections::HashMap;

use serde_json::Value as Json;
use wire_core::{
    Value,
    interpreter::{Role, Trace},
};

use crate::json::Object;

/// The prefixes of one body that no stated field has yet stood for, and how many there are of each.
pub(crate) struct Prefixes(HashMap<Prefix, usize>);

/// All that a field has in common with the prefix that it stands for.
#[derive(PartialEq, Eq, Hash)]
struct Prefix {
    /// Its position in each list around it.
    items: Vec<usize>,
    value: i128,
}

impl Prefixes {
    pub(crate) fn of(trace: &Trace) -> Self {
        let mut prefixes = HashMap::new();
        for span in &trace.spans {
            if let (Role::Count | Role::Size | Role::Flag, Some(Value::Number(value))) =
                (span.role, &span.value)
            {
                let indices = span.path.split(['[', ']']).skip(1).step_by(2);
                let items = indices.filter_map(|index| index.parse().ok()).collect();
                *prefixes.entry(Prefix { items, value: *value }).or_default() += 1;
            }
        }
        Self(prefixes)
    }

    /// Takes out of the stated fields each that was not read, and has the value of a prefix.
    pub(crate) fn strip(mut self, stated: &mut Object, read: &Object) {
        self.strip_object(stated, read, &[]);
    }

    fn strip_object(&mut self, stated: &mut Object, read: &Object, items: &[usize]) {
        stated.retain(|key, json| match read.get(key) {
            Some(read) => {
                self.strip_within(json, read, items);
                true
            }
            None => self.claim(json, items).is_none(),
        });
    }

    fn strip_within(&mut self, stated: &mut Json, read: &Json, items: &[usize]) {
        match (stated, read) {
            (Json::Object(stated), Json::Object(read)) => self.strip_object(stated, read, items),
            (Json::Array(stated), Json::Array(read)) => {
                for (index, (stated, read)) in stated.iter_mut().zip(read).enumerate() {
                    self.strip_within(stated, read, &[items, &[index]].concat());
                }
            }
            _ => {}
        }
    }

    fn claim(&mut self, json: &Json, items: &[usize]) -> Option<()> {
        let value = json.as_u64().map(i128::from).or_else(|| json.as_str()?.parse().ok())?;
        let left = self.0.get_mut(&Prefix { items: items.into(), value })?;
        *left = left.checked_sub(1)?;
        Some(())
    }
}
