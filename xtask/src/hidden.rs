//! The fields of one header or body that are not shown.

use std::{collections::BTreeSet, iter};

use wire_core::{
    interpreter::{Role, Span},
    normal::{Kind, Leaf, Node, NodeId, Relation},
};

/// What is hidden of one normal form. Its methods take nodes of that form.
#[derive(Default)]
pub(crate) struct Hidden {
    /// Each hidden field, with all that is inside it.
    nodes: BTreeSet<NodeId>,
    /// The fields whose size is a prefix, and includes a secret's. Only that prefix is hidden.
    sizes: BTreeSet<NodeId>,
}

/// The outermost hidden field on some path.
#[derive(PartialEq)]
pub(crate) struct HiddenField<'p> {
    /// Its own path, with the indices of any lists around it.
    pub path: &'p str,
    /// Its size varies, and so is a part of the secret.
    pub is_variable: bool,
}

impl Hidden {
    /// A layout's `secret` fields, the fields that have some more nodes, and those that would give
    /// either away.
    pub(crate) fn new(root: Node<'_>, more: &[Node<'_>]) -> Self {
        let mut hidden = Self::default();
        let named = more.iter().filter_map(|node| node.ancestors().find(|it| it.name().is_some()));
        hidden.add(named.collect());
        hidden.add(root.walk().filter(|it| it.as_field().is_some_and(|it| it.secret)).collect());

        // A count gives away the size of what it counts, and so does all else that it governs.
        let governed = || {
            root.walk().flat_map(|node| node.sources().into_iter().map(move |it| (node, it.node)))
        };
        let governors = governed().filter(|&(node, _)| !node.is_option() && hidden.has(node));
        hidden.add(governors.map(|(_, governor)| governor).collect());
        let dependents = governed().filter(|&(_, governor)| hidden.has(governor));
        hidden.add(dependents.map(|(node, _)| node).collect());

        // So does the padding that aligns a later field.
        let later = root.walk().skip_while(|&it| it.extent().fixed || !hidden.has(it));
        hidden.add(later.filter(|it| matches!(it.kind(), Kind::Leaf(Leaf::Align(_)))).collect());

        let variable = root.walk().filter(|&it| !it.extent().fixed && hidden.has(it));
        let mut around: BTreeSet<_> = variable.flat_map(Node::ancestors).map(Node::id).collect();
        for node in root.walk().filter(|&it| it.definition() != it) {
            if around.contains(&node.definition().id()) {
                around.extend(node.ancestors().map(Node::id));
            }
        }
        root.walk().for_each(|node| hidden.hide_size(node, &around));
        root.walk().for_each(|node| hidden.hide_checksum(node));
        hidden
    }

    fn add(&mut self, nodes: Vec<Node<'_>>) {
        self.nodes.extend(nodes.into_iter().map(with_wrappers).flat_map(Node::walk).map(Node::id));
    }

    /// Hides a checksum of anything hidden, which would let guesses be tested.
    fn hide_checksum(&mut self, node: Node<'_>) {
        let Some((sum, record)) = node.as_field().and_then(|it| it.checksum).zip(node.parent())
        else {
            return;
        };
        let hashed = record.children().take(sum.over.end).skip(sum.over.start);
        let again =
            |it: Node<'_>| it.definition() != it && it.definition().walk().any(|it| self.has(it));
        if hashed.flat_map(Node::walk).any(|it| self.has(it) || again(it)) {
            self.add(vec![node]);
        }
    }

    /// Hides the size that a layer has or a field states, if it includes that of any of these nodes.
    fn hide_size(&mut self, node: Node<'_>, secret: &BTreeSet<NodeId>) {
        let is_secret = |node: Node<'_>| secret.contains(&node.id());
        let is_sized = matches!(node.kind(), Kind::Layer(_)) && is_secret(node);
        for size in node.sources().into_iter().filter(|_| is_sized) {
            match size.node == node {
                true => _ = self.sizes.insert(with_wrappers(node).id()),
                false => self.add(vec![size.node]),
            }
        }
        if let Some((range, record)) = node.as_field().and_then(|it| it.spans).zip(node.parent())
            && record.children().take(range.end).skip(range.start).any(is_secret)
        {
            self.add(vec![node]);
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    pub(crate) fn has(&self, node: Node<'_>) -> bool {
        self.nodes.contains(&node.id())
    }

    /// Whether a layer's prefix is hidden, and not its content.
    pub(crate) fn has_size_of(&self, layer: Node<'_>) -> bool {
        self.sizes.contains(&with_wrappers(layer).id())
    }

    /// The hidden field that a part of a trace belongs to.
    pub(crate) fn field_of<'p>(&self, root: Node<'_>, span: &'p Span) -> Option<HiddenField<'p>> {
        let node = root.at(span.node);
        let is_hidden = self.has(node) || span.role == Role::Size && self.has_size_of(node);
        let is_variable = self.has(node) && !node.extent().fixed;
        let own = is_hidden.then_some(HiddenField { path: &span.path, is_variable });
        self.field_on(root, &span.path).or(own)
    }

    /// The hidden field that the path of a trace or of an error leads to, or through.
    pub(crate) fn field_on<'p>(&self, root: Node<'_>, path: &'p str) -> Option<HiddenField<'p>> {
        let (node, rest) = follow(root, path).find(|&(node, _)| self.has(node))?;
        let is_variable = !node.extent().fixed || !node.content().extent().fixed;
        Some(HiddenField { path: &path[..path.len() - rest.len()], is_variable })
    }
}

/// The field, arm or item that a node is the value of, with any options and layers around it.
fn with_wrappers(node: Node<'_>) -> Node<'_> {
    let is_step = |it: &Node<'_>| {
        it.name().is_some() || matches!(it.relation(), Relation::Item | Relation::Root)
    };
    node.ancestors().find(is_step).unwrap_or(node)
}

/// The root, and then each field, arm and item along a path such as `items[2].slot`. Each comes with
/// what is left of the path.
pub(crate) fn follow<'n, 'p>(
    root: Node<'n>,
    path: &'p str,
) -> impl Iterator<Item = (Node<'n>, &'p str)> {
    iter::successors(Some((root, path)), |&(node, rest)| {
        let holder = node.content().definition();
        if holder.is_list() {
            return Some((holder.inner(), rest.strip_prefix('[')?.split_once(']')?.1));
        }
        holder.own_union().map_or(holder, Node::content).children().find_map(|child| {
            let rest = rest.trim_start_matches('.').strip_prefix(child.name()?)?;
            (rest.is_empty() || rest.starts_with(['.', '['])).then_some((child, rest))
        })
    })
}

#[cfg(test)]
mod tests {
    use wire_core::{Derived, Wire, interpreter::Interpreter, normal::NormalForm};

    use super::{Hidden, follow};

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
        let form = NormalForm::of(Login::LAYOUT).unwrap();
        let hidden = Hidden::new(form.root(), &[]);
        let trace = Interpreter::new(Login::LAYOUT).trace_with_secrets(&[5, 7, 1, 0xaa, 1, 0xbb]);
        assert_eq!((trace.result.is_ok(), trace.spans.len()), (true, 6));
        let shown = trace.spans.iter().filter(|span| hidden.field_of(form.root(), span).is_none());
        assert_eq!(Vec::from_iter(shown.map(|span| &*span.path)), ["id"]);
    }

    #[derive(Wire)]
    struct Ring {
        #[wire(u8)]
        id: u8,
        #[wire(u8)]
        code: u8,
        #[wire(count = u8)]
        rings: Vec<Ring>,
    }

    #[test]
    fn a_field_that_is_hidden_deep_in_a_type_that_holds_itself_is_hidden_at_every_depth() {
        let form = NormalForm::of(Ring::LAYOUT).unwrap();
        let (code, rest) = follow(form.root(), "rings[0].rings[12].code").last().unwrap();
        assert_eq!((&*code.path(), rest), ("code", ""));
        let hidden = Hidden::new(form.root(), &[code]);
        let spans = Interpreter::new(Ring::LAYOUT).trace(&[1, 7, 1, 2, 8, 0]).spans;
        let fields = spans.iter().filter_map(|span| hidden.field_of(form.root(), span));
        assert_eq!(Vec::from_iter(fields.map(|it| it.path)), ["code", "rings[0].code"]);
    }
}
