//! The fields of a struct or an arm: their names, attributes and types.

use std::collections::HashMap;

use proc_macro2::TokenStream;
use quote::quote;
use syn::Ident;
use syn::ext::IdentExt;
use wire_core::layout::{Endian, Unseen, camel_case};
use wire_core::normal::{Amount, Code, Int, Kind, Layer, Leaf, Node, Repeat, Sugar, Text};

use super::hints::Whole;
use super::limits::byte_orders;
use super::plan::{self, Governor, Piece};
use super::printer::Printer;
use super::selection::Union;
use super::uses::{Role, is_flag, optional_content, present_cases};
use super::value::{Field, Value, one_or_list};
use crate::import::format::tokens;
use crate::import::names::{self, NameSet};

/// A field can be in every arm of a union, so unions inside unions multiply it. Past this many copies,
/// optional fields stay `Option`s.
const MOST_COPIES: usize = 64;

impl<'a> Printer<'_, 'a> {
    /// What the Rust fields for these nodes stand for. Prefixes are not among them.
    pub(super) fn pieces(&mut self, nodes: &[Node<'a>], whole: Whole) -> Vec<Piece<'a>> {
        let mut pieces = plan::pieces(
            nodes,
            whole,
            self.hints,
            &self.watched,
            self.copies <= MOST_COPIES && !self.hints.is_idiomatic(),
        );
        pieces.retain(|piece| {
            let Piece::Governor(Governor { node, int, is_prefix: true, .. }) = piece else {
                return true;
            };
            self.idents.insert(node.id(), names::ident(&int.to_string()));
            false
        });
        pieces
    }

    /// Prints pieces as fields. `preferred` has names for the first of them, and `outer_labels` is how
    /// many of their `group` labels the field that holds them has.
    pub(super) fn fields(
        &mut self,
        pieces: Vec<Piece<'a>>,
        preferred: &[&str],
        outer_labels: usize,
    ) -> Vec<Field> {
        let mut taken = NameSet::default();
        self.scope.given.iter().for_each(|(name, _)| taken.insert(name.unraw().to_string()));
        let wanted =
            if self.hints.has_names() { stated_names(&pieces) } else { role_names(&pieces) };
        let mut idents = Vec::new();
        for (index, (piece, name)) in pieces.iter().zip(&wanted).enumerate() {
            let ident = taken.claim(&names::field(preferred.get(index).unwrap_or(&name.as_str())));
            self.scope.names.insert(ident.unraw().to_string());
            self.idents.extend(piece.node().map(|node| (node.content().id(), ident.clone())));
            idents.push(ident);
        }

        let print = |(piece, ident): (Piece<'a>, Ident)| {
            let labels = self.labels(&piece, &ident, outer_labels);
            let (other, word) = match self.root.is_msb_first() {
                true => (Endian::Little, quote!(le)),
                false => (Endian::Big, quote!(be)),
            };
            let has_other = piece.node().is_some_and(|it| byte_orders(it).any(|it| it == other));
            let mut value = self.piece(piece);
            value.words.extend(has_other.then_some(word));
            let passed = &value.passed;
            value.words.extend((!passed.is_empty()).then(|| quote!(pass(#(#passed),*))));
            value.words.extend(labels);
            Field { ident, value }
        };
        pieces.into_iter().zip(idents).map(print).collect()
    }

    fn labels(&self, piece: &Piece<'a>, ident: &Ident, outer_labels: usize) -> Vec<TokenStream> {
        let node = if let Piece::Union(it) = piece { Some(it.fields[0]) } else { piece.node() };
        let Some(field) = node.and_then(Node::field).filter(|_| self.hints.has_names()) else {
            return Vec::new();
        };
        let group = field.group[outer_labels..].iter().map(|it| names::ident(&names::field(it)));
        let mut labels = Vec::from_iter((group.len() > 0).then(|| quote!(group = #(#group).*)));
        if piece.node().is_some() {
            let name = field.wire_name();
            labels.extend(field.word.map(|_| quote!(be_word)));
            labels.extend(
                (camel_case(&ident.unraw().to_string()) != name).then(|| quote!(name = #name)),
            );
            labels.extend(field.unseen.map(|side| match side {
                Unseen::Present => quote!(unseen = present),
                Unseen::Absent => quote!(unseen = absent),
            }));
        }
        labels
    }

    fn piece(&mut self, piece: Piece<'a>) -> Value {
        match piece {
            Piece::Governor(Governor { int, derived: true, .. }) => {
                Value::new(quote!(Derived), 0).with(tokens(int))
            }
            Piece::Field(node) | Piece::Governor(Governor { node, .. }) => self.value(node),
            Piece::Struct(shared, nodes) => self.shared(&shared, None, &nodes),
            Piece::Array { first, count } => match first[..] {
                [only] if matches!(only.kind(), Kind::Int(int) if *int == Int::unsigned(8)) => {
                    self.bytes(tokens(count), Some(count))
                }
                _ => {
                    let item = self.unnamed_item(&first);
                    self.repeat(item, tokens(count), Some(count))
                }
            },
            Piece::Union(selection) => {
                let selector = self.idents.get(&selection.selector.id()).cloned();
                self.union(selection.into()).with(quote!(select = #selector))
            }
        }
    }

    /// The item of a list, where the reference has no names: its only field, or else a struct.
    fn unnamed_item(&mut self, nodes: &[Node<'a>]) -> Value {
        let mut pieces = self.pieces(nodes, Whole::Item);
        let is_optional = |node| optional_content(node, false).is_some();
        let stands_alone = matches!(&pieces[..], [only] if !only.node().is_some_and(is_optional));
        match pieces.pop_if(|_| stands_alone) {
            Some(only) => self.piece(only),
            None => self.part("Entry", nodes, pieces),
        }
    }

    fn value(&mut self, node: Node<'a>) -> Value {
        if let Some(content) = optional_content(node, self.hints.has_names()) {
            let value = self.value(content);
            return value.optional(self.rule(node));
        }
        match *node.kind() {
            Kind::Int(Int { code: Code::Text, .. }) => {
                self.value(node.children().next().unwrap_or(node))
            }
            Kind::Int(int) => self.int(node, int).with(tokens(int)),
            Kind::Leaf(leaf) => self.leaf(node, leaf),
            Kind::Record(ref record) => {
                let (name, union) = (record.layout.name, node.definition().own_union());
                let nodes: Vec<_> = node.definition().children().collect();
                match (self.hints.shared(node), union) {
                    (Some(shared), _) => self.shared(&shared, union, &nodes),
                    (None, Some(union)) => self.selecting_part(name, union),
                    (None, None) if self.hints.has_names() => {
                        let pieces = self.pieces(&nodes, Whole::Item);
                        self.part(name, &nodes, pieces)
                    }
                    (None, None) => self.unnamed_item(&nodes),
                }
            }
            Kind::Repeat(Repeat { count: Amount::Terminated(mark), .. }) => {
                self.value(node.inner()).list(tokens(format_args!("until = {mark}")), self.must_own)
            }
            Kind::Repeat(Repeat { count, bit_array }) => {
                let (item, amount) = (self.value(node.inner()), self.amount(node));
                match bit_array {
                    true => self.repeat(item, quote!(#amount, bit_array), None),
                    false => self.repeat(
                        item,
                        amount,
                        literal(count)
                            .filter(|_| node.inner().extent().fixed || !self.hints.is_idiomatic()),
                    ),
                }
            }
            Kind::Choice(_) => {
                let selector = self.amount(node);
                self.union(Union::of(node)).with(quote!(select = #selector))
            }
            Kind::Layer(layer) => self.layer(node, layer),
        }
    }

    /// The words that say when an option is there.
    fn rule(&mut self, node: Node<'a>) -> TokenStream {
        if let Some(Amount::Terminated(mark)) = node.kind().amount() {
            return tokens(format_args!("unless = {mark}"));
        }
        let (flag, is_prefix) =
            (self.amount(node), node.kind().amount().and_then(Amount::prefix).is_some());
        let values = present_cases(node).map(|cases| cases.listed());
        let equals = values
            .filter(|it| !it.is_empty() && (!is_prefix || *it != [1]))
            .map(one_or_list)
            .into_iter();
        quote!(when = #flag #(, equals = #equals)*)
    }

    fn int(&mut self, node: Node<'a>, int: Int<'a>) -> Value {
        match int {
            Int { values: [_, ..], .. } => {
                self.value_enum(node.field().map_or("", |it| it.name), int)
            }
            _ if is_flag(int) => Value::new(quote!(bool), 1),
            _ => Value::integer(int),
        }
    }

    fn leaf(&mut self, node: Node<'a>, leaf: Leaf<'a>) -> Value {
        let amount = self.amount(node);
        match leaf {
            Leaf::Float(float) if float.bits() == 64 => {
                Value::new(quote!(f64), 8).with(tokens(float))
            }
            Leaf::Float(float) => Value::new(quote!(f32), 4).with(tokens(float)),
            Leaf::Text(Text { encoding, raw, .. }) => {
                let ty = match (raw, self.must_own) {
                    (true, true) => quote!(Vec<u8>),
                    (true, false) => quote!(RawText<'a>),
                    (false, true) => quote!(String),
                    (false, false) => quote!(&'a str),
                };
                let text = Value::pointer(ty, self.must_own);
                match node.sugar() {
                    Some(sugar) => text.with(tokens(sugar)),
                    None => text.with(tokens(encoding)).measured(quote!(size = #amount)),
                }
            }
            Leaf::Bytes(_) if node.sugar() == Some(Sugar::Blob) => {
                let counts_itself = node.source().is_some_and(|it| !it.operations.is_empty());
                let counts_itself = counts_itself.then(|| quote!(, counts_itself));
                Value::new(quote!(u8), 1).list(quote!(blob = #amount #counts_itself), self.must_own)
            }
            Leaf::Bytes(size) => self.bytes(amount, literal(size)),
            Leaf::Padding(bits) => {
                Value::new(quote!(()), 0).measured(tokens(format_args!("pad = {bits}")))
            }
            Leaf::Nothing | Leaf::Align(_) | Leaf::Magic(_) => Value::new(quote!(()), 0),
        }
    }

    fn layer(&mut self, node: Node<'a>, layer: Layer<'a>) -> Value {
        let content = node.inner();
        match layer {
            Layer::Size(_) if matches!(content.kind(), Kind::Repeat(_)) => {
                let (item, size) = (self.value(content.inner()), self.amount(node));
                item.list(quote!(size = #size), self.must_own)
            }
            Layer::Size(_) => {
                let (value, size) = (self.value(content), self.amount(node));
                value.measured(quote!(size = #size))
            }
            Layer::Cipher => {
                let outer = std::mem::replace(&mut self.must_own, true);
                let value = self.value(content);
                self.must_own = outer;
                value.measured(quote!(enciphered))
            }
            Layer::Aligned | Layer::PaddedTo(_) | Layer::Width(_) => {
                self.value(content).with(quote!(aligned))
            }
        }
    }

    fn bytes(&self, size: TokenStream, literal: Option<usize>) -> Value {
        let byte = Value::new(quote!(u8), 1);
        match literal.filter(|&size| byte.fits_array(size)) {
            Some(size) => byte.array(size).with(quote!(bytes)),
            None => byte.list(quote!(size = #size), self.must_own),
        }
    }

    fn repeat(&self, item: Value, count: TokenStream, literal: Option<usize>) -> Value {
        match literal.filter(|&count| item.fits_array(count)) {
            Some(count) => item.array(count),
            None => item.list(quote!(count = #count), self.must_own),
        }
    }
}

fn literal(amount: Amount<'_>) -> Option<usize> {
    if let Amount::Literal(literal) = amount { Some(literal) } else { None }
}

/// The reference's names. A union takes its selector's, and the selector adds `_case`.
fn stated_names(pieces: &[Piece<'_>]) -> Vec<String> {
    let name =
        |node: Option<Node<'_>>| node.and_then(Node::field).map_or("", |it| it.name).to_owned();
    let each = pieces.iter().map(|piece| match piece {
        Piece::Union(selection) => name(Some(selection.selector)),
        Piece::Governor(Governor { node, .. })
            if pieces.iter().any(|it| matches!(it, Piece::Union(it) if it.selector == *node)) =>
        {
            name(piece.node()) + "_case"
        }
        piece => name(piece.node()),
    });
    each.collect()
}

/// Each field is named for its role, and numbered among those that have the same.
fn role_names(pieces: &[Piece<'_>]) -> Vec<String> {
    let role = |piece: &Piece<'_>| match piece {
        Piece::Governor(Governor { role: Some(Role::Count), .. }) => "count",
        Piece::Governor(Governor { role: Some(Role::Flag), .. }) => "present",
        Piece::Governor(_) => "kind",
        _ => "unknown",
    };
    let mut totals = HashMap::<_, usize>::new();
    let numbers = pieces
        .iter()
        .map(|piece| *totals.entry(role(piece)).and_modify(|it| *it += 1).or_default());
    let numbers: Vec<_> = numbers.collect();
    let each = pieces.iter().map(role).zip(numbers).map(|(role, number)| match totals[role] {
        0 if role != "unknown" => role.into(),
        _ => format!("{role}{number}"),
    });
    each.collect()
}
