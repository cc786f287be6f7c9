//! The state of printing one message or shared struct, and how its attributes name numbers.

use std::collections::{HashMap, HashSet};

use syn::DeriveInput;
use wire_core::normal::{Amount, Node, NodeId, Source, applied};

use super::hints::Hints;
use super::uses::{NumberUse, holder, within};
use crate::import::folder::{Folder, TypeInfo};
use crate::import::names::{self, NameSet};
use crate::view::attribute;

/// Prints one normal form. It must have no [`obstacle`](super::obstacle).
pub(in crate::import) struct Printer<'p, 'a> {
    pub(super) folder: &'p mut Folder,
    pub(super) hints: &'p dyn Hints,
    /// As the folder's dialect says.
    pub(super) has_names: bool,
    pub(super) root: Node<'a>,
    /// The numbers that must stay plain fields, such as those that are named from outside their struct.
    pub(super) watched: HashSet<NodeId>,
    /// What an attribute calls each field, by the id of its content. A prefix goes by its width.
    pub(super) idents: HashMap<NodeId, String>,
    pub(super) owner: Owner,
    pub(super) scope: TypeScope<'a>,
    /// The shared structs around this place, by their first fields, each with its name if it has been
    /// met inside itself.
    pub(super) open: HashMap<(TypeInfo, Option<NodeId>), Option<String>>,
}

/// The message or shared type that is being printed. The types inside it are named after it.
#[derive(Default)]
pub(super) struct Owner {
    pub info: TypeInfo,
    /// The arm that they are named after too, or nothing.
    pub variant: String,
    /// Its new types so far, each after those that it holds.
    pub items: Vec<DeriveInput>,
}

/// The struct or enum whose fields are being printed.
#[derive(Default)]
pub(super) struct TypeScope<'a> {
    /// All that it stands for.
    pub nodes: Vec<Node<'a>>,
    /// The names of its fields and of the numbers that it is given.
    pub names: NameSet,
    /// The product of the numbers of arms of it and of the unions around it.
    pub copies: usize,
    /// The numbers that it takes from outside.
    pub given: Vec<(String, Source<'a>)>,
}

impl<'p, 'a> Printer<'p, 'a> {
    pub fn new(folder: &'p mut Folder, hints: &'p dyn Hints, root: Node<'a>) -> Self {
        let reaching = within(std::slice::from_ref(&root)).filter(NumberUse::reaches_in);
        let watched = reaching.map(|it| it.source.node.id()).collect();
        let (idents, owner, open) = Default::default();
        let scope = TypeScope { copies: 1, ..TypeScope::default() };
        let has_names = folder.dialect.has_names;
        Self { folder, hints, has_names, root, watched, idents, owner, scope, open }
    }

    /// The words that a node adds to those of what it holds.
    pub(super) fn words(&mut self, node: Node<'a>) -> String {
        attribute::own_words(node, &self.amount(node))
    }

    /// How an attribute says a node's count, size, selector or flag.
    pub(super) fn amount(&mut self, node: Node<'a>) -> String {
        match (node.kind().amount(), node.source()) {
            (Some(Amount::Prefix { int, .. }), _) => int.to_string(),
            (_, Some(source)) => {
                let number = self.number(&source, node);
                source.operations.iter().fold(number, |number, &it| applied(&number, it))
            }
            (_, None) => attribute::amount(node),
        }
    }

    /// How the current type names a number. One from outside becomes one that it is given.
    pub(super) fn number(&mut self, source: &Source<'a>, user: Node<'a>) -> String {
        let ident = |node: Node<'a>| self.idents.get(&node.content().id()).cloned();
        let holders = source.node.ancestors().take_while(|it| !it.contains(user));
        let fields = Vec::from_iter(holders.filter_map(|it| Some((it, it.as_field()?.name))));
        let path: Vec<_> = match (source.peer, &fields[..]) {
            // The structs on the way may have been declared elsewhere, under their fields' own names.
            (None, [members @ .., (top, _)]) => {
                let members = members.iter().rev().map(|(_, name)| names::field(name));
                ident(*top).into_iter().chain(members).collect()
            }
            (peer, _) => {
                let list = peer.and_then(|peer| ident(peer.earlier)).map(|list| list + "[]");
                list.into_iter().chain(ident(source.node)).collect()
            }
        };
        let TypeScope { nodes, given, names, .. } = &mut self.scope;
        if holder(nodes, source.node).is_some() {
            return path.join(".");
        }
        let known = given.iter().find(|(_, it)| (it.node, it.peer) == (source.node, source.peer));
        known.map(|(name, _)| name.clone()).unwrap_or_else(|| {
            let last = path.last().map_or("", |last| last.trim_start_matches("r#"));
            let name = names.claim(&names::field(last));
            given.push((name.clone(), source.clone()));
            name
        })
    }
}
