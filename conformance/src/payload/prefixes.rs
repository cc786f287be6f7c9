//! A schema names every count, size and flag, where a declaration may have a prefix with no name.
//! The two agree, so a stated field that stands for a prefix is held against that prefix.

use std::collections::HashMap;

use serde_json::Value as Json;
use wire_core::Value;
use wire_core::interpreter::{Role, Span};

use crate::json::Object;

/// All that a field has in common with the prefix that it stands for.
#[derive(PartialEq, Eq, Hash)]
struct Prefix {
    /// Its position in each list around it.
    items: Vec<usize>,
    value: i128,
}

/// Takes out of the stated fields each that was not read, and has the value of a prefix among the spans.
pub(crate) fn strip_prefixes(stated: &mut Object, read: &Object, spans: &[Span]) {
    let mut unclaimed = HashMap::new();
    for span in spans.iter().filter(|it| matches!(it.role, Role::Count | Role::Size | Role::Flag)) {
        let Some(Value::Number(value)) = span.value else { continue };
        let indices = span.path.split(['[', ']']).skip(1).step_by(2);
        let items = indices.filter_map(|index| index.parse().ok()).collect();
        *unclaimed.entry(Prefix { items, value }).or_default() += 1;
    }
    let mut prefixes = Prefixes(unclaimed);
    stated.retain(|key, json| prefixes.keeps(json, read.get(key), &[]));
}

/// The prefixes of one body that no stated field has yet stood for, and how many there are of each.
struct Prefixes(HashMap<Prefix, usize>);

impl Prefixes {
    /// Strips what is inside a stated value, and says whether the value itself stays.
    fn keeps(&mut self, stated: &mut Json, read: Option<&Json>, items: &[usize]) -> bool {
        match (stated, read) {
            (stated, None) => return self.claim(stated, items).is_none(),
            (Json::Object(stated), Some(Json::Object(read))) => {
                stated.retain(|key, json| self.keeps(json, read.get(key), items));
            }
            (Json::Array(stated), Some(Json::Array(read))) => {
                for (index, (stated, read)) in stated.iter_mut().zip(read).enumerate() {
                    self.keeps(stated, Some(read), &[items, &[index]].concat());
                }
            }
            _ => {}
        }
        true
    }

    fn claim(&mut self, json: &Json, items: &[usize]) -> Option<()> {
        let value = json.as_u64().map(i128::from).or_else(|| json.as_str()?.parse().ok())?;
        let left = self.0.get_mut(&Prefix { items: items.into(), value })?;
        left.checked_sub(1).map(|fewer| *left = fewer)
    }
}
