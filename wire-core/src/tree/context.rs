//! The names and labels that a node takes from the fields around it.

use alloc::string::String;

use super::segment::{Labels, Provenance, View};
use crate::layout::{Field, camel_case};
use crate::normal::{Amount, Kind, Layer, Node};

/// A node, and what is known of it on the way down.
#[derive(Clone)]
pub(super) struct Context<'a> {
    pub origin: Provenance<'a>,
    pub labels: Labels,
    view: View,
    /// How many of the names a record here gives its fields, which is fewer under `flatten`.
    record: usize,
    /// How many a union here gives its arms' fields, which count as its holder's own.
    holder: usize,
}

impl<'a> Context<'a> {
    pub fn new(origin: Provenance<'a>, view: View) -> Self {
        Self { origin, labels: Labels::default(), view, record: 0, holder: 0 }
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
        // An enum that carries its own selector goes by the name of the field or list that holds it.
        let is_held =
            !self.labels.names.is_empty() || self.origin.node.parent().is_some_and(Node::is_list);
        match (node.as_field(), node.name()) {
            _ if self.view == View::Widths => return context,
            (Some(field), Some(_)) => context.name(field, field.wire_name()),
            (Some(field), None) if !is_held => context.name(field, "case".into()),
            (None, Some(_)) => context.record = self.holder,
            (_, None) => {}
        }
        let (labels, prefix) = (&mut context.labels, node.kind().amount().and_then(Amount::prefix));
        labels.anonymous |= labels.names.is_empty() && prefix.is_some();
        labels.enciphered |= matches!(node.kind(), Kind::Layer(Layer::Cipher));
        labels.may_stop |= node.is_option() && node.runs_to_end();
        context
    }

    fn name(&mut self, field: &Field<'_>, name: String) {
        let labels = &mut self.labels;
        labels.names.truncate(self.record);
        labels.names.extend(field.group.iter().map(|label| camel_case(label)).chain([name]));
        (labels.anonymous, labels.unseen) = (false, field.unseen.or(labels.unseen));
        self.holder = labels.names.len() - 1;
        self.record = self.holder + usize::from(!field.flatten);
    }
}
