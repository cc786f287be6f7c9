//! Integer fields, with the values that they accept and the names that they may travel as.

use super::derived::NumberId;
use super::rules::{at, mismatch, refuse};
use super::{code::shortest, reader::Reader, trace::Role, writer::Writer};
use crate::layout::{Accepts, Code, Int, UNLISTED_NAME};
use crate::{Cause, Error, Result, Value, normal::Node, reader::Resize};

impl<'a> Reader<'a> {
    pub(super) fn int(&mut self, node: Node<'a>, int: Int<'a>, role: Role) -> Result<i128> {
        let (start, value, end) = (self.position(), self.cursor.int(int)?, self.position());
        if int.code == Code::ShortOrLong {
            let (is_long, length) = (end - start > 8, Int::unsigned((end - start - 1) as u32));
            let flag = Some(Int::unsigned(1));
            self.note(node, start..start + 1, Role::Flag, flag, &Value::Number(is_long.into()));
            self.note(node, start + 1..end, role, Some(length), &Value::Number(value));
        } else {
            self.note(node, start..end, role, Some(int), &Value::Number(value));
        }
        if end - start > shortest(int, value) {
            self.require_resize(Resize::Shrink)?;
        }
        check_accepted(int, value).map(|()| value).map_err(at(start))
    }

    /// An integer field, which may travel as the name of its value.
    pub(super) fn integer(&mut self, node: Node<'a>, int: &Int<'a>) -> Result<Value> {
        let Some(text) = node.spelling() else {
            return self.int(node, *int, Role::Value).map(Value::Number);
        };
        let (start, read) = (self.position(), self.node(text)?);
        match node.names().iter().zip(int.values).find(|(name, _)| **name == read) {
            Some((_, named)) => Ok(Value::Number(named.value)),
            None if int.accepts(UNLISTED_NAME) => Ok(read),
            None => Err(Error::new(Cause::UnknownName, start)),
        }
    }
}

impl<'a> Writer<'a> {
    pub(super) fn int(&mut self, node: Node<'a>, int: &Int<'a>, value: &'a Value) -> Result<()> {
        let number = match (value, node.spelling()) {
            _ if (self.rederives || *value == Value::Absent) && node.is_derived() => {
                self.stack.guesses.reach(NumberId::of(value, None), *int)
            }
            (&Value::Number(number), _) => number,
            (_, Some(text)) if !node.names().contains(value) => {
                self.refuse_if(!int.accepts(UNLISTED_NAME), Cause::UnknownName);
                return self.node(text, value);
            }
            _ => return Err(mismatch()),
        };
        self.check(check_accepted(*int, number));
        let Some(text) = node.spelling() else { return self.sink.int(*int, number) };
        let name = node.names().iter().zip(int.values).find(|(_, named)| named.value == number);
        self.refuse_if(name.is_none(), Cause::UnknownName);
        name.map_or(Ok(()), |(name, _)| self.node(text, name))
    }
}

/// Checks that an integer accepts a value, if its width holds that.
pub(super) fn check_accepted(int: Int<'_>, value: i128) -> Result<()> {
    match int.accepts {
        Accepts::Any => Ok(()),
        _ if !int.holds(value) => Ok(()),
        Accepts::Within(&range) => refuse(!int.accepts(value), Cause::OutOfRange { value, range }),
        _ => refuse(!int.accepts(value), Cause::UnlistedValue { value }),
    }
}
