//! Decides what each field of a Rust type stands for, and which numbers the writer fills in.

use std::collections::HashMap;

use itertools::Itertools;
use wire_core::layout::{Accepts, Operation};
use wire_core::normal::{Cases, Code, Int, Kind, Node, Source};

use self::NumberRole::{Count, Flag, Selector};
use super::hints::{FieldsOf, Grouping};
use super::printer::Printer;
use super::union::UnionPlan;
use super::uses::{NumberUse, Uses, holder};

/// A field can be in every arm of a union, so unions inside unions multiply it. Past this many copies,
/// optional fields stay `Option`s.
const MOST_COPIES: usize = 64;

/// One Rust field.
pub(super) struct FieldPlan<'a> {
    pub name: String,
    /// The first field of the reference that it stands for.
    pub node: Node<'a>,
    pub kind: PlanKind<'a>,
}

pub(super) enum PlanKind<'a> {
    Plain,
    /// A number that the writer works out from the fields that take it.
    Derived,
    Group(Grouping, Vec<Node<'a>>),
    Union(UnionPlan<'a>),
}

/// What a number is to a node that takes it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum NumberRole {
    Count,
    Selector,
    Flag,
}

impl<'a> Printer<'_, 'a> {
    /// The Rust fields for these nodes. A number that becomes a prefix is not among them.
    pub(super) fn plan(&mut self, fields: &[Node<'a>], of: FieldsOf) -> Vec<FieldPlan<'a>> {
        let (uses, has_names) = (Uses::among(fields), self.has_names);
        let finds_unions = !self.folder.dialect.has_unions && self.scope.copies <= MOST_COPIES;
        let mut groups = self.hints.groups(fields, of).into_iter().peekable();
        let (mut plans, mut index) = (Vec::<FieldPlan<'a>>::new(), 0);
        while let Some(&node) = fields.get(index) {
            let group = groups.next_if(|(range, _)| range.start == index);
            let (name, kind) = if let Some((range, group)) = group {
                index = range.end;
                ("unknown", PlanKind::Group(group, fields[range].into()))
            } else if finds_unions
                && let Some(union) = UnionPlan::of_options(fields, index, &uses, &self.watched)
            {
                // The union takes its selector's name.
                let selector = node.source().map(|source| source.node);
                if let Some(selector) = plans.iter_mut().rfind(|it| Some(it.node) == selector) {
                    selector.name += "_case";
                    selector.kind = PlanKind::Derived;
                }
                index += union.nodes.len();
                (union.name, PlanKind::Union(union))
            } else {
                index += 1;
                let uses = if let Kind::Int(_) = node.kind() { uses.of(node) } else { &[] };
                let role = uses.iter().map(|it| role(it.user, has_names)).all_equal_value().ok();
                let is_field = |user| holder(fields, user) == Some(user);
                let is_derived = role.is_some_and(|it| it != Selector || uses.len() == 1)
                    && !self.watched.contains(&node.id())
                    && uses.iter().all(|it| is_field(it.user) && gives_back(it, has_names));
                let name = match (role, uses) {
                    _ if has_names => node.field().map_or("", |field| field.name),
                    (_, [only]) if is_derived && fields.get(index) == Some(&only.user) => {
                        self.idents.insert(node.id(), only.source.int.to_string());
                        continue;
                    }
                    (_, []) => "unknown",
                    (Some(Count), _) => "count",
                    (Some(Flag), _) => "present",
                    (Some(Selector) | None, _) => "kind",
                };
                (name, if is_derived { PlanKind::Derived } else { PlanKind::Plain })
            };
            plans.push(FieldPlan { name: name.into(), node, kind });
        }
        if !has_names {
            number(&mut plans);
        }
        plans
    }
}

/// Numbers each field among those that are named for the same role.
fn number(plans: &mut [FieldPlan<'_>]) {
    let (totals, mut numbers) = (plans.iter().counts_by(|it| it.name.clone()), HashMap::new());
    for FieldPlan { name, .. } in plans {
        let number: &mut usize = numbers.entry(name.clone()).and_modify(|it| *it += 1).or_default();
        if totals[name] > 1 || name == "unknown" {
            *name += &number.to_string();
        }
    }
}

fn role(user: Node<'_>, has_names: bool) -> NumberRole {
    match optional_content(user, has_names) {
        Some(_) => Flag,
        None if matches!(user.kind(), Kind::Choice(_)) => Selector,
        None => Count,
    }
}

/// Whether the user's value always tells what the number was.
fn gives_back(NumberUse { user, source }: &NumberUse<'_>, has_names: bool) -> bool {
    let Source { int, operations, .. } = source;
    match (role(*user, has_names), &operations[..]) {
        (Selector, []) => int.code != Code::Text,
        (Count, [] | [Operation::Minus(_)]) => int.values.is_empty(),
        // A wider flag has more than one way to say present, or absent.
        (Flag, []) => {
            let present = user.inner().cases().map_or(&[][..], Cases::listed);
            (int.bits() == 1 || is_flag(*int)) && int.values.is_empty() && present.len() <= 1
        }
        _ => false,
    }
}

/// Whether it is declared as a `bool`.
pub(super) fn is_flag(int: Int<'_>) -> bool {
    int.bits() == 1 && !int.signed || int.accepts == Accepts::Only(&[0, 1])
}

/// What is there or not, if the node is declared as an `Option`. A reference with no names cannot tell
/// an option from a list or a union under one bit, so those count too.
pub(super) fn optional_content(node: Node<'_>, has_names: bool) -> Option<Node<'_>> {
    let is_empty = |node: Node<'_>| node.extent().fixed_bits() == Some(0);
    let content = match node.children().collect_tuple() {
        _ if node.is_option() => return Some(node.inner()),
        Some((absent, present)) if is_empty(absent) => present,
        _ => Some(node.inner()).filter(|_| node.is_list())?,
    };
    let int = node.source()?.int;
    (!has_names && int.bits() == 1 && !int.signed && !is_empty(content)).then_some(content)
}
