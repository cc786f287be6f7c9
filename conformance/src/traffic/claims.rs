//! What declarations claim of traffic, and whether any bears that out.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::Serialize;
use wire_core::interpreter::{Role, Trace};
use wire_core::normal::{Location, Node, NormalForm};
use wire_core::{Basis, Revision, layout::Verified};
use wire_facts::printable;

use crate::payload::{Catalog, MessageType};

/// A type, a field or a revision whose declaration says that real traffic has it. It displays as the error for
/// when none does.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Claim {
    /// The source file, or nothing.
    pub file: String,
    /// The line, or 0.
    pub line: u32,
    /// The type, `Type.field`, or `Type from 1.0.0.0`.
    pub name: String,
    /// What it says, as its attribute does.
    pub claim: String,
}

impl Claim {
    fn new(name: String, claim: &str, Location { file, line }: Location<'_>) -> Self {
        Self { file: file.into(), line, name, claim: claim.into() }
    }

    /// Those that a node makes: as a field, and as a type.
    fn of(node: Node<'_>) -> impl Iterator<Item = Self> {
        let live = |name, place| Self::new(name, "verified = live", place);
        let field = node.as_field().filter(|field| field.verified == Verified::Live).map(|field| {
            let holder = node.parent().and_then(Node::type_name).unwrap_or_default();
            live(format!("{holder}.{}", field.name), node.location())
        });
        let ty = node.layout().filter(|layout| layout.verified == Verified::Live);
        let ty = ty.map(|it| live(it.name.into(), Location { file: it.file, line: it.line }));
        field.into_iter().chain(ty)
    }

    /// The one that a revision makes, if it rests on traffic.
    fn of_revision(ty: &MessageType<'_>, revision: &Revision<'_>) -> Option<Self> {
        let place = Location { file: ty.layout.file, line: ty.layout.line };
        let name = || format!("{} from {}", ty.layout.name, revision.versions.from);
        (revision.basis == Some(Basis::Traffic))
            .then(|| Self::new(name(), "basis = traffic", place))
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, line, name, claim } = self;
        let text = format!("`{name}` says `{claim}`, and no traffic backs that ({file}:{line})");
        f.write_str(&printable(&text))
    }
}

/// The claims that no payload has backed so far.
pub(super) struct Claims<'a> {
    open: BTreeSet<Claim>,
    /// The messages that make any, by the name and the place of their type.
    forms: BTreeMap<(&'a str, &'a str, u32), NormalForm<'a>>,
}

impl<'a> Claims<'a> {
    pub(super) fn of(catalog: &Catalog<'a>) -> Self {
        let mut claims = Self { open: BTreeSet::new(), forms: BTreeMap::new() };
        for ty @ MessageType { layout, .. } in &catalog.types {
            claims.open.extend(ty.revisions().iter().filter_map(|it| Claim::of_revision(ty, it)));
            let Ok(form) = NormalForm::of(layout) else { continue };
            let made = Vec::from_iter(form.root().walk().flat_map(Claim::of));
            if !made.is_empty() {
                claims.open.extend(made);
                claims.forms.insert((layout.name, layout.file, layout.line), form);
            }
        }
        claims
    }

    /// Closes the claims of a good message, of its revision, and of each part that it has.
    pub(super) fn back(
        &mut self,
        ty: &MessageType<'a>,
        revision: Option<&Revision<'_>>,
        trace: impl FnOnce() -> Trace,
    ) {
        if let Some(claim) = revision.and_then(|revision| Claim::of_revision(ty, revision)) {
            self.open.remove(&claim);
        }
        let key = (ty.layout.name, ty.layout.file, ty.layout.line);
        let Some(root) = self.forms.get(&key).map(NormalForm::root) else { return };
        // A flag or a count is there even where what it governs is not.
        let spans = trace().spans.into_iter().filter(|span| span.role == Role::Value);
        let present = spans.flat_map(|span| root.at(span.node).ancestors()).chain([root]);
        for claim in present.flat_map(Claim::of) {
            self.open.remove(&claim);
        }
        if !root.walk().flat_map(Claim::of).any(|claim| self.open.contains(&claim)) {
            self.forms.remove(&key);
        }
    }

    pub(super) fn unbacked(self) -> Vec<Claim> {
        self.open.into_iter().collect()
    }
}
