//! Decides what each field of a Rust type stands for, and which numbers the writer fills in.

use std::collections::HashSet;

use wire_core::normal::{Int, Kind, Node, NodeId};

use super::hints::{GroupKind, Hints, Shared, Whole};
use super::selection::Selection;
use super::uses::{Role, Uses};

/// What one Rust field stands for.
pub(super) enum Piece<'a> {
    Field(Node<'a>),
    /// A number that other fields take.
    Governor(Governor<'a>),
    Struct(Shared, Vec<Node<'a>>),
    /// This many items, which are all like the first.
    Array {
        first: Vec<Node<'a>>,
        count: usize,
    },
    Union(Selection<'a>),
}

impl<'a> Piece<'a> {
    /// The field of the reference that it is, if it is only one.
    pub fn node(&self) -> Option<Node<'a>> {
        match self {
            Self::Field(node) | Self::Governor(Governor { node, .. }) => Some(*node),
            Self::Struct(..) | Self::Array { .. } | Self::Union(_) => None,
        }
    }
}

pub(super) struct Governor<'a> {
    pub node: Node<'a>,
    pub int: Int<'a>,
    /// What it is to all that take it, unless they differ.
    pub role: Option<Role>,
    /// The writer can work it out from them.
    pub derived: bool,
    /// It only governs the next field and has no name, so it is declared as part of that.
    pub is_prefix: bool,
}

/// The pieces of a sequence of fields. `watched` has the numbers that other lists look at, which must
/// stay plain fields. `may_select` allows optional fields to become a union.
pub(super) fn pieces<'a>(
    fields: &[Node<'a>],
    whole: Whole,
    hints: &dyn Hints,
    watched: &HashSet<NodeId>,
    may_select: bool,
) -> Vec<Piece<'a>> {
    let uses = Uses::among(fields);
    let mut groups = hints.groups(fields, whole).into_iter().peekable();
    let (mut pieces, mut index) = (Vec::new(), 0);
    while index < fields.len() {
        if let Some(group) = groups.next_if(|group| group.fields.start == index) {
            index = group.fields.end;
            let nodes = &fields[group.fields];
            pieces.push(match group.kind {
                GroupKind::Struct(shared) => Piece::Struct(shared, nodes.into()),
                GroupKind::Array { period } => {
                    Piece::Array { first: nodes[..period].into(), count: nodes.len() / period }
                }
            });
        } else if may_select && let Some(selection) = Selection::at(index, fields, &uses, watched) {
            index += selection.fields.len();
            let mut earlier = pieces.iter_mut().rev();
            if let Some(Piece::Governor(selector)) = earlier
                .find(|it| matches!(it, Piece::Governor(it) if it.node == selection.selector))
            {
                (selector.role, selector.derived) = (Some(Role::Selector), true);
            }
            pieces.push(Piece::Union(selection));
        } else {
            let governor = governor(index, fields, &uses, hints.has_names(), watched);
            pieces.push(governor.map_or(Piece::Field(fields[index]), Piece::Governor));
            index += 1;
        }
    }
    pieces
}

fn governor<'a>(
    index: usize,
    fields: &[Node<'a>],
    uses: &Uses<'a>,
    has_names: bool,
    watched: &HashSet<NodeId>,
) -> Option<Governor<'a>> {
    let node = fields[index];
    let Kind::Int(int) = *node.kind() else { return None };
    let uses = uses.of(node);
    let role = uses.first()?.role(has_names);
    let role = uses.iter().all(|it| it.role(has_names) == role).then_some(role);
    let is_field = |user: Node<'_>| fields.binary_search_by_key(&user.id(), |it| it.id()).is_ok();
    let derived = role.is_some()
        && (role != Some(Role::Selector) || uses.len() == 1)
        && !watched.contains(&node.id())
        && uses.iter().all(|it| is_field(it.user) && it.gives_back(has_names));
    let is_prefix = derived
        && !has_names
        && matches!(uses, [only] if fields.get(index + 1) == Some(&only.user));
    Some(Governor { node, int, role, derived, is_prefix })
}
