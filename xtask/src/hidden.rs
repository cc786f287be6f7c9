//! The fields of one header or body that are not shown.

use std::collections::BTreeSet;

use wire_core::{
    interpreter::{Role, Span},
    normal::{Kind, Node, NodeId},
};

/// A set of fields. All that is inside one of them is hidden with it.
#[derive(Default)]
pub(crate) struct Hidden {
    /// As [`Node::path`] has them.
    paths: BTreeSet<String>,
    /// Those whose size varies, and so is a part of the secret.
    variable: BTreeSet<String>,
    /// The fields around those whose size is a prefix. Only that prefix is hidden.
    enclosures: BTreeSet<String>,
}

/// The outermost hidden field on some path.
#[derive(PartialEq)]
pub(crate) struct HiddenField<'p> {
    /// Its own path, with the indices of any lists around it.
    pub path: &'p str,
    pub is_variable: bool,
}

impl Hidden {
    /// A layout's `secret` fields, those at some more paths of a trace, and the fields that would
    /// give either away.
    pub(crate) fn new(root: Node<'_>, traced: &[String]) -> Self {
        let mut hidden = Self::default();
        hidden
            .paths
            .extend(traced.iter().map(|path| node_path(path).trim_end_matches("[]").into()));
        hidden.paths.extend(root.walk().filter(|node| node.is_secret()).map(Node::path));

        // A count gives away the size of what it counts, and so does all else that it governs.
        let governed = || root.walk().filter_map(|node| Some((node, node.source()?.node)));
        let governors = governed().filter(|&(node, _)| !node.is_option() && hidden.has(node));
        hidden.paths.extend(Vec::from_iter(governors.map(|(_, governor)| governor.path())));
        let dependents = governed().filter(|&(_, governor)| hidden.has(governor));
        hidden.paths.extend(Vec::from_iter(dependents.map(|(node, _)| node.path())));

        let variable: Vec<_> =
            root.walk().filter(|&it| !it.extent().fixed && hidden.has(it)).collect();
        hidden.variable.extend(variable.iter().map(|node| node.path()));
        let around = variable.iter().flat_map(|node| node.ancestors()).map(Node::id).collect();
        root.walk().for_each(|node| hidden.hide_size(node, &around));
        hidden
    }

    /// Hides the size that a layer has or a field states, if it includes that of any of these nodes.
    fn hide_size(&mut self, node: Node<'_>, secret: &BTreeSet<NodeId>) {
        let is_secret = |node: Node<'_>| secret.contains(&node.id());
        match node.source().filter(|_| matches!(node.kind(), Kind::Layer(_)) && is_secret(node)) {
            Some(size) if size.node == node => _ = self.enclosures.insert(node.path()),
            size => self.paths.extend(size.map(|size| size.node.path())),
        }
        if let Some((range, record)) = node.as_field().and_then(|it| it.spans).zip(node.parent())
            && record.children().take(range.end).skip(range.start).any(is_secret)
        {
            self.paths.insert(node.path());
        }
    }

    /// The hidden field that a part of a trace belongs to.
    pub(crate) fn field_of<'p>(&self, span: &'p Span) -> Option<HiddenField<'p>> {
        let is_size = span.role == Role::Size && self.enclosures.contains(&node_path(&span.path));
        let size = is_size.then_some(HiddenField { path: &span.path, is_variable: false });
        self.field_on(&span.path).or(size)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.paths.is_empty()
    }

    pub(crate) fn has(&self, node: Node<'_>) -> bool {
        !self.is_empty() && self.field_on(&node.path()).is_some()
    }

    /// The hidden field that the path of a trace or of an error leads to, or through.
    pub(crate) fn field_on<'p>(&self, path: &'p str) -> Option<HiddenField<'p>> {
        let ends = path.match_indices(['.', '[']).map(|(end, _)| end).chain([path.len()]);
        let path = ends.map(|end| &path[..end]).find(|it| self.paths.contains(&node_path(it)))?;
        Some(HiddenField { path, is_variable: self.variable.contains(&node_path(path)) })
    }
}

/// The path of a trace without its indices, which is that of a node: `items[].slot`.
pub(crate) fn node_path(traced: &str) -> String {
    traced.split(['[', ']']).step_by(2).collect::<Vec<_>>().join("[]")
}

#[cfg(test)]
mod tests {
    use wire_core::{Derived, Wire, interpreter::Interpreter, normal::NormalForm};

    use super::Hidden;

    #[derive(Wire)]
    struct Token(#[wire(size = remaining, secret)] Vec<u8>);

    #[derive(Wire)]
    struct Login {
        #[wire(u8, spans = id..)]
        total: Derived,
        #[wire(u8)]
        id: u8,
        #[wire(u8)]
        size: Derived,
        #[wire(size = size)]
        first: Token,
        #[wire(size = u8)]
        second: Token,
    }

    #[test]
    fn a_size_that_includes_a_secrets_is_hidden() {
        let hidden = Hidden::new(NormalForm::of(Login::LAYOUT).unwrap().root(), &[]);
        let trace = Interpreter::new(Login::LAYOUT).trace_with_secrets(&[5, 7, 1, 0xaa, 1, 0xbb]);
        assert_eq!((trace.result.is_ok(), trace.spans.len()), (true, 6));
        let shown = trace.spans.iter().filter(|span| hidden.field_of(span).is_none());
        assert_eq!(Vec::from_iter(shown.map(|span| &*span.path)), ["id"]);
    }
}
