//! The fields of a struct or an arm: their names, attributes and types.

use itertools::Itertools;
use wire_core::layout::{Endian, Unseen, camel_case};
use wire_core::normal::{Amount, Int, Kind, Layer, Leaf, Node, Repeat, Text};

use super::hints::{Group, Whole};
use super::limits::{byte_order, inner_order, must_own};
use super::plan::{Piece, PieceKind, is_flag, optional_content};
use super::printer::Printer;
use super::union::Union;
use crate::import::names::{self, NameSet};
use crate::import::value::Value;
use crate::view::attribute::flag;

pub(super) struct Field {
    pub name: String,
    pub value: Value,
}

impl<'a> Printer<'_, 'a> {
    /// Prints pieces as fields. `preferred` has names for the first of them, and `outer_labels` is how
    /// many of their `group` labels the field that holds them has.
    pub(super) fn fields(
        &mut self,
        mut pieces: Vec<Piece<'a>>,
        preferred: &[&str],
        outer_labels: usize,
    ) -> Vec<Field> {
        let mut taken = NameSet::of(self.scope.given.iter().map(|(name, _)| name.clone()));
        for (index, Piece { name, node, kind }) in pieces.iter_mut().enumerate() {
            *name = taken.claim(&names::field(preferred.get(index).unwrap_or(&name.as_str())));
            self.scope.names.taken.insert(name.clone());
            if let PieceKind::Plain | PieceKind::Derived = kind {
                self.idents.insert(node.content().id(), name.clone());
            }
        }
        pieces.into_iter().map(|piece| self.field(piece, outer_labels)).collect()
    }

    fn field(&mut self, piece: Piece<'a>, outer_labels: usize) -> Field {
        let (name, node) = (piece.name.clone(), piece.node);
        let is_whole = matches!(piece.kind, PieceKind::Plain | PieceKind::Derived);
        let usual = if self.root.is_msb_first() { Endian::Big } else { Endian::Little };
        let mut value =
            self.piece(piece).with(order(byte_order(node).filter(|&it| is_whole && it != usual)));
        let passed = flag(!value.passed.is_empty(), format!("pass({})", value.passed.join(", ")));
        value = value.with(passed);
        if let Some(field) = node.field().filter(|_| self.folder.kind.has_names()) {
            let group = field.group[outer_labels..].iter().map(|it| names::field(it)).join(".");
            let stated = field.wire_name();
            let is_renamed = camel_case(name.trim_start_matches("r#")) != stated;
            value = value
                .with(flag(!group.is_empty(), format!("group = {group}")))
                .with(flag(is_whole && field.word.is_some(), "be_word"))
                .with(flag(is_whole && is_renamed, format!("name = {stated:?}")))
                .with(flag(is_whole && field.unseen == Some(Unseen::Present), "unseen = present"))
                .with(flag(is_whole && field.unseen == Some(Unseen::Absent), "unseen = absent"));
        }
        Field { name, value }
    }

    fn piece(&mut self, Piece { node, kind, .. }: Piece<'a>) -> Value {
        let is_byte = matches!(node.kind(), Kind::Int(int) if *int == Int::unsigned(8));
        match kind {
            PieceKind::Plain => self.value(node),
            PieceKind::Derived => Value::new("Derived", 0).with(self.words(node)),
            PieceKind::Union(union) => self.union(union),
            PieceKind::Group(Group::Struct(filing), nodes) => self.shared(&filing, &nodes),
            PieceKind::Group(Group::Array(1), nodes) if is_byte => {
                bytes(Some(nodes.len()), nodes.len().to_string(), must_own(node))
            }
            PieceKind::Group(Group::Array(period), nodes) => {
                let (item, count) = (self.unnamed_item(&nodes[..period]), nodes.len() / period);
                item.repeated(Some(count), format!("count = {count}"), must_own(node))
            }
        }
    }

    /// The item of a list, where the reference has no names: its only field, or else a struct.
    fn unnamed_item(&mut self, nodes: &[Node<'a>]) -> Value {
        match self.plan(nodes, Whole::Item).into_iter().exactly_one() {
            Ok(only) if optional_content(only.node, false).is_none() => self.piece(only),
            _ => self.part("Entry", nodes),
        }
    }

    fn value(&mut self, node: Node<'a>) -> Value {
        let inner = node.inner();
        match *node.kind() {
            _ if node.is_option() => self.value(inner).optional(self.words(node)),
            _ if let Some(content) = optional_content(node, self.folder.kind.has_names()) => {
                self.value(content).optional(format!("when = {}", self.amount(node)))
            }
            Kind::Int(_) if let Some(text) = node.spelling() => self.value(text),
            Kind::Int(int @ Int { values: [_, ..], .. }) => self.value_enum(node, int).with(int),
            Kind::Int(int) if is_flag(int) => Value::new("bool", 1).with(int),
            Kind::Int(int) => Value::integer(int).with(int),
            Kind::Leaf(leaf) => self.leaf(node, leaf),
            Kind::Record(_) => self.record(node),
            Kind::Repeat(Repeat { count, bit_array }) => {
                // A type cannot hold itself in an array.
                let recurs = node.walk().any(|it| it.definition() != it);
                self.list(node, node, literal(count).filter(|_| !bit_array && !recurs))
            }
            Kind::Choice(_) => self.union(Union::of(node)),
            Kind::Layer(Layer::Size(_)) if inner.is_list() => self.list(inner, node, None),
            Kind::Layer(_) => self.value(inner).measured(self.words(node)),
        }
    }

    fn leaf(&mut self, node: Node<'a>, leaf: Leaf<'a>) -> Value {
        let (words, owns) = (self.words(node), must_own(node));
        match leaf {
            Leaf::Float(float) if float.bits() == 64 => Value::new("f64", 8).with(words),
            Leaf::Float(_) => Value::new("f32", 4).with(words),
            Leaf::Text(Text { raw, .. }) => {
                let ty = match (raw, owns) {
                    (true, true) => "Vec<u8>",
                    (true, false) => "RawText<'a>",
                    (false, true) => "String",
                    (false, false) => "&'a str",
                };
                let text = Value::pointer(ty, owns);
                if node.sugar().is_some() { text.with(words) } else { text.measured(words) }
            }
            Leaf::Bytes(size) if node.sugar().is_none() => {
                bytes(literal(size), self.amount(node), owns)
            }
            Leaf::Bytes(_) => Value::new("u8", 1).repeated(None, words, owns),
            Leaf::Padding(_) | Leaf::Align(_) | Leaf::Magic(_) | Leaf::Nothing => {
                Value::new("()", 0).measured(words)
            }
        }
    }

    fn record(&mut self, node: Node<'a>) -> Value {
        let (name, fields) = (node.type_name(), Vec::from_iter(node.definition().children()));
        match self.hints.shared(node) {
            Some(filing) => self.shared(&filing, &fields),
            None if self.folder.kind.has_names() => self.part(name.unwrap_or_default(), &fields),
            None => self.unnamed_item(&fields),
        }
    }

    /// A list, whose amount is that of `measured`: the list itself, or a size around it.
    fn list(&mut self, list: Node<'a>, measured: Node<'a>, length: Option<usize>) -> Value {
        let mut item = self.value(list.inner()).with(order(inner_order(list)));
        item.is_measured |= inner_order(list).is_some();
        item.repeated(length, self.words(measured), must_own(list))
    }
}

fn bytes(length: Option<usize>, size: String, owns: bool) -> Value {
    let byte = Value::new("u8", 1);
    let word = flag(length.is_some_and(|length| byte.fits_array(length)), "bytes");
    byte.with(word).repeated(length, format!("size = {size}"), owns)
}

fn literal(amount: Amount<'_>) -> Option<usize> {
    if let Amount::Literal(literal) = amount { Some(literal) } else { None }
}

fn order(endian: Option<Endian>) -> &'static str {
    endian.map_or("", |endian| if endian == Endian::Big { "be" } else { "le" })
}
