//! Unions and options.

use alloc::vec::Vec;

use super::{derived::Need, mark::marked, reader::Reader, trace::Role, writer::Writer};
use crate::normal::{Amount, Node};
use crate::{Cause, Error, Governed, Result, Value};

impl<'a> Reader<'a> {
    pub(super) fn union(&mut self, node: Node<'a>) -> Result<Value> {
        let (case, arm) = selected(node, self.number(node, Role::Selector)?)?;
        self.fields(arm).map(|fields| Value::Arm { case, fields })
    }

    pub(super) fn option(&mut self, node: Node<'a>) -> Result<Value> {
        let start = self.position();
        let Some(value) = self.number(node, Role::Flag)? else { return Ok(Value::Absent) };
        let unlisted = || Error::new(Cause::UnlistedValue { value }, start);
        if node.arm(value).ok_or_else(unlisted)? != node.inner() {
            return Ok(Value::Absent);
        } else if node.runs_to_end() {
            self.last_present = Some(start);
        }
        let value = self.beside_mark(node)?;
        Ok(if node.inner().is_filler() { Value::Record(Vec::new()) } else { value })
    }
}

impl<'a> Writer<'a> {
    pub(super) fn union(&mut self, node: Node<'a>, case: i128, fields: &'a [Value]) -> Result<()> {
        let (_, arm) = selected(node, Some(case))?;
        self.state(node, Governed::Selector, case)?;
        self.fields(arm, fields)
    }

    pub(super) fn option(&mut self, node: Node<'a>, value: &'a Value) -> Result<()> {
        let follows = self.rule(node, *value != Value::Absent)?;
        if follows { self.beside_mark(node, value) } else { Ok(()) }
    }

    /// Writes or checks the rule of an option, and says whether a value follows.
    fn rule(&mut self, node: Node<'a>, present: bool) -> Result<bool> {
        let (arm, inner) = (node.child(present.into()).unwrap_or(node), node.inner());
        match node.kind().amount() {
            Some(Amount::Prefix { int, .. }) => {
                self.sink.int(int, arm.some_cases().first().copied().unwrap_or(0))?
            }
            Some(Amount::Remaining) => {
                self.refuse_if(present && self.ending.stopped, Cause::AfterStop);
                self.ending.may_stop(self.position(), present);
            }
            Some(Amount::Terminated(_)) if present => {}
            Some(Amount::Terminated(mark)) => self.sink.int(marked(node)?.int, mark)?,
            _ => {
                let governor = self.governor(node)?;
                let holds = governor.stated.is_some_and(|case| inner.is_picked_by(case));
                let filled = governor.filled.filter(|_| !node.is_derived());
                self.stack.guesses.demand(filled, node, Need::Arm(arm))?;
                // These have no value of their own to say that they are there.
                if holds && (node.is_derived() || inner.is_option() || inner.is_filler()) {
                    return Ok(true);
                }
                self.refuse_if(holds != present, Cause::PresenceDisagrees { present });
            }
        }
        Ok(present)
    }
}

/// A union's selector, which is never absent, and the arm that it picks.
pub(crate) fn selected(union: Node<'_>, case: Option<i128>) -> Result<(i128, Node<'_>)> {
    let case = case.ok_or(Cause::GovernorAbsent)?;
    Ok((case, union.arm(case).ok_or(Cause::UnknownSelector { case })?))
}
