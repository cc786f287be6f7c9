//! A row's `fields`: those of a header and of a body, in one object.

use std::{cell::Cell, collections::HashMap};

use serde::Serialize;
use wire_core::interpreter::{Interpreter, Role};
use wire_core::{Layout, Value};

use super::error::Result;
use crate::json::{Hides, JsonError, JsonFault, JsonForm, JsonLayout, Object, Shown, Unkeyed};

/// The keys of one message's fields. No key is both the header's and the body's.
pub(crate) struct MessageJson<'a> {
    /// A message has a header only on a channel.
    pub header: Option<JsonLayout<'a>>,
    pub body: JsonLayout<'a>,
}

/// Two objects as one.
#[derive(Serialize)]
struct Merged<'s> {
    #[serde(flatten)]
    header: Option<Shown<'s>>,
    #[serde(flatten)]
    body: Shown<'s>,
}

impl<'a> MessageJson<'a> {
    pub fn new(header: Option<&'a Layout<'a>>, body: &'a Layout<'a>) -> Self {
        let form = if header.is_some() { JsonForm::Versioned } else { JsonForm::Opcode };
        let body = JsonLayout::new(body, form);
        Self { header: header.map(|layout| JsonLayout::of_header(layout, &body)), body }
    }

    /// The header's fields and then the body's. `hides` picks the secret fields of each of the two.
    pub fn show<'s>(
        &'s self,
        header: Option<&'s Value>,
        body: &'s Value,
        hides: [Hides<'s>; 2],
    ) -> Result<impl Serialize> {
        let header = self.header.as_ref().zip(header).map(|(json, it)| json.show(it, hides[0]));
        Ok(Merged { header: header.transpose()?, body: self.body.show(body, hides[1])? })
    }

    /// The value of the body's fields. A schema names every count, size and flag, where a declaration
    /// may have a prefix with no name. So a number may be under a key that the layout lacks, if it is
    /// that of a prefix in the same items of any lists.
    pub fn read_with_prefixes(
        &self,
        fields: Object,
        interpreter: &Interpreter<'_>,
    ) -> Result<Value> {
        let unknown = match self.body.read(fields.clone()) {
            Err(error) if error.fault == JsonFault::Unknown => error,
            value => return Ok(value?),
        };
        let bytes = match self.body.read_allowing(fields.clone(), &|_| true) {
            Err(JsonError { fault: JsonFault::Missing, .. }) => return Err(unknown.into()),
            value => interpreter.encode(&value?)?,
        };
        let mut counts = HashMap::<_, Cell<usize>>::new();
        for span in interpreter.trace_with_secrets(&bytes).spans {
            let is_prefix = matches!(span.role, Role::Count | Role::Size | Role::Flag);
            let (Some(Value::Number(value)), true) = (span.value, is_prefix) else { continue };
            let indices = span.path.split(['[', ']']).skip(1).step_by(2);
            let items = indices.filter_map(|index| index.parse().ok()).collect();
            *counts.entry(Unkeyed { items, value }).or_default().get_mut() += 1;
        }
        let claim = |left: &Cell<usize>| left.replace(left.get().saturating_sub(1)) > 0;
        Ok(self.body.read_allowing(fields, &|number| counts.get(&number).is_some_and(claim))?)
    }
}
