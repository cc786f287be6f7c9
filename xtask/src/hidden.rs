//! The fields of one header or body that are not shown.

use std::collections::{BTreeMap, BTreeSet};

use wire_core::{
    interpreter::{Role, Span},
    normal::{Kind, Leaf, Node, NodeId},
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
    /// For each place where a type holds itself, the path that has that type's fields.
    recurring: BTreeMap<String, String>,
    /// Whether each node of the form is hidden, once that is settled.
    nodes: Vec<bool>,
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
        let recurring: Vec<_> = root.walk().filter(|&it| it.definition() != it).collect();
        let mut hidden = Self {
            recurring: recurring.iter().map(|it| (it.path(), it.definition().path())).collect(),
            ..Self::default()
        };
        hidden
            .paths
            .extend(traced.iter().map(|path| node_path(path).trim_end_matches("[]").into()));
        hidden.paths.extend(root.walk().filter(|node| node.is_secret()).map(Node::path));

        // A count gives away the size of what it counts, and so does all else that it governs.
        let governed = || {
            root.walk().flat_map(|node| node.sources().into_iter().map(move |it| (node, it.node)))
        };
        let governors = governed().filter(|&(node, _)| !node.is_option() && hidden.has(node));
        hidden.paths.extend(Vec::from_iter(governors.map(|(_, governor)| governor.path())));
        let dependents = governed().filter(|&(_, governor)| hidden.has(governor));
        hidden.paths.extend(Vec::from_iter(dependents.map(|(node, _)| node.path())));

        // So does the padding that aligns a later field.
        let later = root.walk().skip_while(|&it| it.extent().fixed || !hidden.has(it));
        let gaps = later.filter(|it| matches!(it.kind(), Kind::Leaf(Leaf::Align(_))));
        hidden.paths.extend(Vec::from_iter(gaps.map(Node::path)));

        let variable: Vec<_> =
            root.walk().filter(|&it| !it.extent().fixed && hidden.has(it)).collect();
        hidden.variable.extend(variable.iter().map(|node| node.path()));
        let mut around: BTreeSet<_> =
            variable.iter().flat_map(|it| it.ancestors()).map(Node::id).collect();
        for node in recurring {
            if around.contains(&node.definition().id()) {
                around.extend(node.ancestors().map(Node::id));
            }
        }
        root.walk().for_each(|node| hidden.hide_size(node, &around));
        root.walk().for_each(|node| hidden.hide_checksum(node));
        hidden.nodes = root.walk().map(|node| hidden.has(node)).collect();
        hidden
    }

    /// Hides a checksum of anything hidden, which would let guesses be tested.
    fn hide_checksum(&mut self, node: Node<'_>) {
        let Some((sum, record)) = node.as_field().and_then(|it| it.checksum).zip(node.parent())
        else {
            return;
        };
        let mut hashed =
            record.children().take(sum.over.end).skip(sum.over.start).flat_map(Node::walk);
        let again =
            |it: Node<'_>| it.definition() != it && it.definition().walk().any(|it| self.has(it));
        if hashed.any(|it| self.has(it) || again(it)) {
            self.paths.insert(node.path());
        }
    }

    /// Hides the size that a layer has or a field states, if it includes that of any of these nodes.
    fn hide_size(&mut self, node: Node<'_>, secret: &BTreeSet<NodeId>) {
        let is_secret = |node: Node<'_>| secret.contains(&node.id());
        let is_sized = matches!(node.kind(), Kind::Layer(_)) && is_secret(node);
        for size in node.sources().into_iter().filter(|_| is_sized) {
            let hidden = if size.node == node { &mut self.enclosures } else { &mut self.paths };
            hidden.insert(size.node.path());
        }
        if let Some((range, record)) = node.as_field().and_then(|it| it.spans).zip(node.parent())
            && record.children().take(range.end).skip(range.start).any(is_secret)
        {
            self.paths.insert(node.path());
        }
    }

    /// The hidden field that a part of a trace belongs to.
    pub(crate) fn field_of<'p>(&self, span: &'p Span) -> Option<HiddenField<'p>> {
        let is_size = span.role == Role::Size
            && self.steps(&span.path).last().is_some_and(|it| self.enclosures.contains(&it.node));
        let size = is_size.then_some(HiddenField { path: &span.path, is_variable: false });
        self.field_on(&span.path).or(size)
    }

    /// Whether a layer's prefix is hidden, and not its content.
    pub(crate) fn has_size_of(&self, layer: Node<'_>) -> bool {
        !self.enclosures.is_empty() && self.enclosures.contains(&layer.path())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.paths.is_empty()
    }

    pub(crate) fn has(&self, node: Node<'_>) -> bool {
        let settled = self.nodes.get(node.id().index()).copied();
        settled.unwrap_or_else(|| !self.is_empty() && self.field_on(&node.path()).is_some())
    }

    /// The hidden field that the path of a trace or of an error leads to, or through.
    pub(crate) fn field_on<'p>(&self, path: &'p str) -> Option<HiddenField<'p>> {
        let step = self.steps(path).find(|step| self.paths.contains(&step.node))?;
        Some(HiddenField { path: step.traced, is_variable: self.variable.contains(&step.node) })
    }

    /// Each field and item on the way along the path of a trace.
    fn steps<'p>(&self, path: &'p str) -> impl Iterator<Item = Step<'p>> {
        let ends = path.match_indices(['.', '[']).map(|(end, _)| end).chain([path.len()]);
        let (mut node, mut start) = (String::new(), 0);
        ends.map(move |end| {
            let holder = self.recurring.get(&node).unwrap_or(&node);
            let own = holder.clone() + &node_path(&path[start..end]);
            (node, start) = (own.trim_start_matches('.').into(), end);
            Step { traced: &path[..end], node: node.clone() }
        })
    }
}

/// The start of the path of a trace, and the path of the node that it leads to.
struct Step<'p> {
    traced: &'p str,
    node: String,
}

/// The path of a trace without its indices, which is that of a node: `items[].slot`.
fn node_path(traced: &str) -> String {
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
