//! The state of printing one message or shared struct, and how its attributes name numbers.

use std::collections::{HashMap, HashSet};

use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;
use syn::{DeriveInput, Ident};
use wire_core::normal::{Amount, Node, NodeId, Source};
use wire_core::tree::applied;

use super::hints::Hints;
use super::uses::{position, within};
use super::value::Value;
use crate::import::folder::{Folder, Wish};
use crate::import::format::tokens;
use crate::import::names::{self, NameSet};

/// Prints one normal form. It must have no [`obstacle`](super::obstacle).
pub(in crate::import) struct Printer<'p, 'a> {
    pub(super) folder: &'p mut Folder,
    pub(super) hints: &'p dyn Hints,
    pub(super) root: Node<'a>,
    /// The numbers in items that a later list looks at.
    pub(super) watched: HashSet<NodeId>,
    /// What an attribute calls each field, by the id of its content. A prefix goes by its width.
    pub(super) idents: HashMap<NodeId, Ident>,
    /// The message or shared struct that is being printed. The types inside it are named after it.
    pub(super) owner: Wish,
    /// The arm that they are named after too, or nothing.
    pub(super) variant: String,
    /// Its new types so far, each after those that it holds.
    pub(super) items: Vec<DeriveInput>,
    pub(super) scope: Scope<'a>,
    /// Inside an enciphered field, where nothing can borrow from the payload.
    pub(super) must_own: bool,
    /// The product of the numbers of arms of the unions around this place.
    pub(super) copies: usize,
    /// The shared structs around this place, each with its name if it has been met inside itself.
    pub(super) open: HashMap<Wish, Option<Ident>>,
    pub(super) declared: &'p mut Declared,
}

/// The shared structs that an import has declared, if they need no number from outside.
#[derive(Default)]
pub(in crate::import) struct Declared(pub(super) HashMap<Wish, Value>);

/// The struct or enum whose fields are being printed.
#[derive(Default)]
pub(super) struct Scope<'a> {
    /// All that it stands for.
    pub nodes: Vec<Node<'a>>,
    /// The names of its fields and of the numbers that it is given.
    pub names: NameSet,
    /// The numbers that it takes from outside.
    pub given: Vec<(Ident, Source<'a>)>,
}

impl<'p, 'a> Printer<'p, 'a> {
    pub fn new(
        folder: &'p mut Folder,
        declared: &'p mut Declared,
        hints: &'p dyn Hints,
        root: Node<'a>,
    ) -> Self {
        let peers = within(std::slice::from_ref(&root)).filter(|it| it.source.peer.is_some());
        let watched = peers.map(|it| it.source.node.id()).collect();
        let owner = Wish { name: String::new(), since: None };
        let (idents, items, scope, must_own, open, variant) = Default::default();
        Self {
            folder,
            hints,
            root,
            watched,
            idents,
            owner,
            items,
            scope,
            must_own,
            copies: 1,
            open,
            variant,
            declared,
        }
    }

    /// How an attribute says a node's count, size, selector or flag.
    pub(super) fn amount(&mut self, node: Node<'a>) -> TokenStream {
        let source = match node.kind().amount() {
            Some(Amount::Literal(literal)) => return tokens(literal),
            Some(Amount::Prefix { int, .. }) => return tokens(int),
            Some(Amount::Remaining) => return quote!(remaining),
            Some(Amount::Terminated(_)) => return quote!(terminated),
            Some(Amount::Continued) => return quote!(continued),
            Some(Amount::Expr(_)) | None => node.source(),
        };
        let Some(source) = source else { return quote!() };
        let number = self.number(&source, node).to_string();
        tokens(source.operations.iter().fold(number, |number, &it| applied(&number, it)))
    }

    /// How the current type names a number. One from outside becomes one that it is given.
    pub(super) fn number(&mut self, source: &Source<'a>, user: Node<'a>) -> TokenStream {
        // The structs on the way to it may have been declared elsewhere, under their fields' own names.
        let holders = source.node.ancestors().take_while(|it| !it.contains(user));
        let mut path = Vec::from_iter(holders.filter(|it| it.as_field().is_some()));
        let top = path.pop().filter(|_| source.peer.is_none() && !path.is_empty());
        let members = path.iter().rev().filter(|_| top.is_some()).filter_map(|it| it.as_field());
        let members = Vec::from_iter(members.map(|it| names::ident(&names::field(it.name))));
        let field = self.idents.get(&top.map_or(source.node, Node::content).id());
        let list = source.peer.and_then(|peer| self.idents.get(&peer.earlier.id()));
        if position(&self.scope.nodes, source.node).is_some() {
            let dot = list.and(field).map(|_| quote!(.));
            let item = list.map(|list| quote!(#list[]));
            return quote!(#item #dot #field #(.#members)*);
        }
        let Scope { given, names, .. } = &mut self.scope;
        let is_same = |known: &Source<'_>| (known.node, known.peer) == (source.node, source.peer);
        let index = given.iter().position(|(_, known)| is_same(known)).unwrap_or_else(|| {
            let name = members
                .last()
                .or(field)
                .or(list)
                .map_or_else(String::new, |it| it.unraw().to_string());
            given.push((names.claim(&names::field(&name)), source.clone()));
            given.len() - 1
        });
        let name = &given[index].0;
        quote!(#name)
    }
}
