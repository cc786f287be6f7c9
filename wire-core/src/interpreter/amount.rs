//! Counts, sizes, selectors and flags: what a reader takes them to be, and how a writer states them.

use super::derived::{Need, NumberId};
use super::rules::{self, at, refuse};
use super::{reader::Reader, trace::Role, writer::Writer};
use crate::normal::{Amount, Node};
use crate::{Cause, Governed, Result};

/// What a literal, an expression or a guessed prefix says of a node that begins at bit `start`.
pub(super) struct Governor<'a> {
    pub node: Node<'a>,
    pub start: usize,
    /// The amount, unless it is absent.
    pub stated: Option<i128>,
    /// The number behind that, if the writer fills it in.
    pub filled: Option<NumberId>,
}

impl<'a> Reader<'a> {
    /// A node's count, size, selector or flag, unless it is absent.
    pub(super) fn number(&mut self, node: Node<'a>, role: Role) -> Result<Option<i128>> {
        Ok(Some(match node.kind().amount() {
            Some(Amount::Prefix { int, operation }) => operation.apply(self.int(node, int, role)?),
            Some(Amount::Remaining) => (self.cursor.left() / rules::unit_bits(node)) as i128,
            Some(Amount::Terminated(mark)) => (!self.mark(node, mark)?).into(),
            _ => return self.stack.stated(node),
        }))
    }

    /// A count or a size, which is never absent or negative.
    pub(super) fn length(&mut self, node: Node<'a>, role: Role) -> Result<u128> {
        let (start, amount) = (self.position(), self.number(node, role)?);
        let what = if role == Role::Count { Governed::Count } else { Governed::Size };
        check_max(node, what, amount.unwrap_or(0)).map_err(at(start))?;
        length(amount).map_err(at(start))
    }
}

impl<'a> Writer<'a> {
    pub(super) fn governor(&mut self, node: Node<'a>) -> Result<Governor<'a>> {
        let stated = self.check(self.stack.stated(node)).flatten();
        let source = node.expr().and_then(|expr| expr.source());
        let key =
            source.map_or(Ok(None), |it| self.stack.find(&it))?.map(|it| NumberId::of(it, None));
        let filled = key.filter(|&key| self.stack.guesses.get(key).is_some());
        Ok(Governor { node, start: self.position(), stated, filled })
    }

    /// Writes a node's prefix for this count, size or selector, or holds its governor to that.
    pub(super) fn state(&mut self, node: Node<'a>, what: Governed, actual: i128) -> Result<()> {
        let Some(Amount::Prefix { int, operation }) = node.kind().amount() else {
            return self.governor(node).and_then(|governor| self.govern(governor, what, actual));
        };
        check_max(node, what, actual)?;
        let number = operation.undo(actual).first().copied();
        self.sink.int(int, number.ok_or(Cause::Unstatable { what, actual })?)
    }

    /// Asks a governor to come to this amount, and checks that it does.
    pub(super) fn govern(&mut self, by: Governor<'a>, what: Governed, actual: i128) -> Result<()> {
        let Governor { node, start, stated, filled } = by;
        check_max(node, what, actual).map_err(at(start))?;
        self.stack.guesses.demand(filled, node, Need::Exactly(actual)).map_err(at(start))?;
        let cause = match (node.kind().amount(), node.source()) {
            (Some(Amount::Remaining | Amount::Terminated(_) | Amount::Continued), _) => {
                return Ok(());
            }
            _ if stated == Some(actual) => return Ok(()),
            (_, Some(it)) if filled.is_some() && it.undo(actual).is_empty() => {
                Cause::Unstatable { what, actual }
            }
            (_, Some(it)) if it.node.spelling().is_some() && stated.is_some() => Cause::WrongName,
            _ => Cause::disagreement(what, actual, stated),
        };
        self.refuse_at(start, cause);
        Ok(())
    }
}

/// A count or a size, which is never absent or negative.
pub(crate) fn length(amount: Option<i128>) -> Result<u128> {
    let amount = amount.ok_or(Cause::GovernorAbsent)?;
    Ok(amount.try_into().map_err(|_| Cause::NegativeAmount { amount })?)
}

pub(super) fn check_max(node: Node<'_>, what: Governed, actual: i128) -> Result<()> {
    node.max()
        .map_or(Ok(()), |max| refuse(actual > max as i128, Cause::PastMax { what, actual, max }))
}
