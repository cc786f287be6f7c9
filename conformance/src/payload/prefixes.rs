//! A schema names every count, size and flag, where a declaration may have a prefix with no name.
//! The two agree, so a stated field that stands for a prefix is held against that prefix.

use std::{cell::Cell, collections::HashMap};

use wire_core::{Value, interpreter::Role};

use super::{catalog::MessageType, codec::PayloadCodec, error::Result};
use crate::json::{JsonError, JsonFault, Object, Unkeyed};

impl<'a> PayloadCodec<'a> {
    /// The value of a body's fields. A number under a key that the layout lacks must be that of one of
    /// its prefixes, in the same items of any lists.
    pub(crate) fn read_with_prefixes(
        &self,
        of: &MessageType<'a>,
        fields: &Object,
    ) -> Result<Value> {
        let (json, interpreter) = (self.json(of.layout), self.interpreter(of.layout));
        let unknown = match json.read(fields.clone()) {
            Err(error) if error.fault == JsonFault::Unknown => error,
            value => return Ok(value?),
        };
        let bytes = match json.read_allowing(fields.clone(), &|_| true) {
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
        Ok(json.read_allowing(fields.clone(), &|number| counts.get(&number).is_some_and(claim))?)
    }
}
