//! Values as JSON, and back.

mod depth;
mod headers;
mod loaded;
mod scalars;
mod structure;

use serde_json::Value as Json;
use wire_conformance::json::{JsonForm, JsonLayout, Object};
use wire_core::Layout;
use wire_core::interpreter::Interpreter;

/// The object that is left after a trip through text, as between two programs.
fn through_text(json: &impl serde::Serialize) -> Object {
    serde_json::from_str(&serde_json::to_string(json).unwrap()).unwrap()
}

fn encode(form: JsonForm, layout: &Layout<'_>, json: &Json) -> Result<Vec<u8>, String> {
    let value = JsonLayout::new(layout, form).read(through_text(json));
    let value = value.map_err(|error| error.to_string())?;
    Interpreter::new(layout).encode(&value).map_err(|error| error.to_string())
}

fn decode(form: JsonForm, layout: &Layout<'_>, bytes: &[u8]) -> Json {
    let value = Interpreter::new(layout).decode(bytes).unwrap();
    JsonLayout::new(layout, form).to_json(&value).unwrap().into()
}

#[track_caller]
fn both_ways(form: JsonForm, layout: &Layout<'_>, bytes: &[u8], json: Json) {
    assert_eq!(decode(form, layout, bytes), json);
    assert_eq!(encode(form, layout, &json).as_deref(), Ok(bytes));
}
