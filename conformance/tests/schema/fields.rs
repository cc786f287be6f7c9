//! A schema's fields, as JSON.

use serde_json::{Value, json};

pub fn field(name: &str, ty: &str) -> Value {
    json!({"name": name, "type": ty})
}

/// The field, with one more key.
pub fn with(mut field: Value, key: &str, value: Value) -> Value {
    field[key] = value;
    field
}

/// The field, present when `selector` has one of these values.
pub fn when(selector: &str, values: &[i64], field: Value) -> Value {
    with(field, "present", json!({"when": selector, "equals": values}))
}

/// The field, present when `flag` is not zero.
pub fn flagged(flag: &str, field: Value) -> Value {
    with(field, "present", json!({"when": flag}))
}

pub fn record(name: &str, fields: Value) -> Value {
    json!({"name": name, "type": "record", "fields": fields})
}

pub fn array(name: &str, count: Value, item: Value) -> Value {
    json!({"name": name, "type": "array", "count": count, "items": item})
}

pub fn bytes(name: &str, size: Value) -> Value {
    json!({"name": name, "type": "bytes", "size": size})
}

pub fn bits(name: &str, size: u32, runs: &[(&str, u32)]) -> Value {
    let runs: Value =
        runs.iter().map(|(name, width)| json!({"name": name, "width": width})).collect();
    json!({"name": name, "type": "bits", "size": size, "bits": runs})
}

pub fn holding(name: &str, structure: &str) -> Value {
    json!({"name": name, "type": "struct", "struct": structure})
}

pub fn enumerated(field: Value, values: &[(i64, &str)]) -> Value {
    with(
        field,
        "values",
        values.iter().map(|(value, name)| (value.to_string(), json!({"name": name}))).collect(),
    )
}
