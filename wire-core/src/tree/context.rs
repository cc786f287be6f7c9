//! The names and labels that a node takes from the fields around it.

use alloc::{string::String, vec::Vec};

use super::segment::{Labels, Provenance, View};
use crate::layout::{Field, camel_case};
use crate::normal::{Amount, Choice, Kind, Layer, Node, Relation};

/// A node, and what is known of it on the way down.
#[derive(Clone)]
pub(super) struct Context<'a> {
    pub origin: Provenance<'a>,
    pub labels: Labels,
    view: View,
    /// The names that a record here gives its fields, which are fewer under `flatten`.
    record: Vec<String>,
    /// The names that a union here gives its arms' fields, which count as its holder's own.
    holder: Vec<String>,
}

impl<'a> Context<'a> {
    pub fn new(origin: Provenance<'a>, view: View) -> Self {
        Self { origin, labels: Labels::default(), view, record: Vec::new(), holder: Vec::new() }
    }

    /// The context inside an enclosure that stands here.
    pub fn inside(&self) -> Self {
        Self::new(self.origin.clone(), self.view)
    }

    /// The context of the items of a list that stands here, or of one of them.
    pub fn item(&self, index: Option<usize>) -> Self {
        let items = self.origin.items.iter().copied().chain([index]).collect();
        Self::new(Provenance { items, ..self.origin }, self.view)
    }

    /// The context of a node below this one.
    pub fn enter(&self, node: Node<'a>) -> Self {
        let mut context = self.clone();
        context.origin.node = node;
        if self.view == View::Widths {
            return context;
        } else if let Some(field) = node.as_field() {
            context.name(field, self.origin.node);
        } else if node.name().is_some() {
            context.record.clone_from(&self.holder);
        }
        let (labels, kind) = (&mut context.labels, node.kind());
        labels.anonymous |= labels.names.is_empty() && is_prefixed(kind);
        labels.enciphered |= matches!(kind, Kind::Layer(Layer::Cipher));
        labels.may_stop |= matches!(kind, Kind::Choice(Choice { on: Amount::Remaining, .. }));
        context
    }

    fn name(&mut self, field: &Field<'_>, record: Node<'_>) {
        let name = match self.origin.node.name() {
            Some(_) => field.wire_name(),
            // An enum that carries its own selector goes by the name of the field that holds it.
            None if !self.labels.names.is_empty() => return,
            None if matches!(record.relation(), Relation::Item) => return,
            None => "case".into(),
        };
        let groups = field.group.iter().map(|label| camel_case(label));
        self.holder = self.record.iter().cloned().chain(groups).collect();
        self.labels.names = [&self.holder[..], &[name]].concat();
        self.record = if field.flatten { &self.holder } else { &self.labels.names }.clone();
        self.labels.anonymous = false;
        self.labels.unseen = field.unseen.or(self.labels.unseen);
    }
}

fn is_prefixed(kind: &Kind<'_>) -> bool {
    kind.amount().and_then(Amount::prefix).is_some()
}
