//! The fields of a struct or an arm: their names, attributes and types.

use itertools::Itertools;
use wire_core::layout::{Endian, Unseen, camel_case};
use wire_core::normal::{Amount, Int, Kind, Layer, Leaf, Node, Repeat, Text};

use super::hints::{FieldsOf, Grouping};
use super::limits::{byte_order, inner_order, must_own};
use super::plan::{FieldPlan, PlanKind, is_flag, optional_content};
use super::printer::Printer;
use super::union::UnionPlan;
use crate::import::names::{self, NameSet};
use crate::import::rust_type::RustType;
use crate::view::attribute::flag;

pub(super) struct RustField {
    pub name: String,
    pub value: RustType,
}

impl<'a> Printer<'_, 'a> {
    /// Prints planned fields. `preferred` has names for the first of them, and `outer_labels` is how
    /// many of their `group` labels the field that holds them has.
    pub(super) fn fields(
        &mut self,
        mut plans: Vec<FieldPlan<'a>>,
        preferred: &[&str],
        outer_labels: usize,
    ) -> Vec<RustField> {
        let mut taken = NameSet::of(self.scope.given.iter().map(|(name, _)| name.clone()));
        for (index, FieldPlan { name, node, kind }) in plans.iter_mut().enumerate() {
            *name = taken.claim(&names::field(preferred.get(index).unwrap_or(&name.as_str())));
            self.scope.names.taken.insert(name.clone());
            if let PlanKind::Plain | PlanKind::Derived = kind {
                self.idents.insert(node.content().id(), name.clone());
            }
        }
        plans.into_iter().map(|plan| self.field(plan, outer_labels)).collect()
    }

    fn field(&mut self, plan: FieldPlan<'a>, outer_labels: usize) -> RustField {
        let (name, node) = (plan.name.clone(), plan.node);
        let is_whole = matches!(plan.kind, PlanKind::Plain | PlanKind::Derived);
        let usual = if self.root.is_msb_first() { Endian::Big } else { Endian::Little };
        let mut value =
            self.planned(plan).with(order(byte_order(node).filter(|&it| is_whole && it != usual)));
        let passed = flag(!value.passed.is_empty(), format!("pass({})", value.passed.join(", ")));
        value = value.with(passed);
        if let Some(field) = node.field().filter(|_| self.has_names) {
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
        RustField { name, value }
    }

    fn planned(&mut self, FieldPlan { node, kind, .. }: FieldPlan<'a>) -> RustType {
        let is_byte = matches!(node.kind(), Kind::Int(int) if *int == Int::unsigned(8));
        match kind {
            PlanKind::Plain => self.value(node),
            PlanKind::Derived => RustType::new("Derived", 0).with(self.words(node)),
            PlanKind::Union(union) => self.union(union),
            PlanKind::Group(Grouping::Struct(info), nodes) => self.shared(&info, &nodes),
            PlanKind::Group(Grouping::Array(1), nodes) if is_byte => {
                bytes(Some(nodes.len()), nodes.len().to_string(), must_own(node))
            }
            PlanKind::Group(Grouping::Array(period), nodes) => {
                let (item, count) = (self.unnamed_item(&nodes[..period]), nodes.len() / period);
                item.repeated(Some(count), format!("count = {count}"), must_own(node))
            }
        }
    }

    /// The item of a list, where the reference has no names: its only field, or else a struct.
    fn unnamed_item(&mut self, nodes: &[Node<'a>]) -> RustType {
        match self.plan(nodes, FieldsOf::Item).into_iter().exactly_one() {
            Ok(only) if optional_content(only.node, false).is_none() => self.planned(only),
            _ => self.part("Entry", nodes),
        }
    }

    fn value(&mut self, node: Node<'a>) -> RustType {
        let inner = node.inner();
        match *node.kind() {
            _ if node.is_option() => self.value(inner).optional(self.words(node)),
            _ if let Some(content) = optional_content(node, self.has_names) => {
                self.value(content).optional(format!("when = {}", self.amount(node)))
            }
            Kind::Int(_) if let Some(text) = node.spelling() => self.value(text),
            Kind::Int(int @ Int { values: [_, ..], .. }) => self.value_enum(node, int).with(int),
            Kind::Int(int) if is_flag(int) => RustType::new("bool", 1).with(int),
            Kind::Int(int) => RustType::integer(int).with(int),
            Kind::Leaf(leaf) => self.leaf(node, leaf),
            Kind::Record(_) => self.record(node),
            Kind::Repeat(Repeat { count, bit_array }) => {
                // A type cannot hold itself in an array.
                let recurs = node.walk().any(|it| it.definition() != it);
                self.list(node, node, literal(count).filter(|_| !bit_array && !recurs))
            }
            Kind::Choice(_) => self.union(UnionPlan::of(node)),
            Kind::Layer(Layer::Size(_)) if inner.is_list() => self.list(inner, node, None),
            Kind::Layer(_) => self.value(inner).measured(self.words(node)),
        }
    }

    fn leaf(&mut self, node: Node<'a>, leaf: Leaf<'a>) -> RustType {
        let (words, owns) = (self.words(node), must_own(node));
        match leaf {
            Leaf::Float(float) if float.bits() == 64 => RustType::new("f64", 8).with(words),
            Leaf::Float(_) => RustType::new("f32", 4).with(words),
            Leaf::Text(Text { raw, .. }) => {
                let ty = match (raw, owns) {
                    (true, true) => "Vec<u8>",
                    (true, false) => "RawText<'a>",
                    (false, true) => "String",
                    (false, false) => "&'a str",
                };
                let text = RustType::pointer(ty, owns);
                if node.sugar().is_some() { text.with(words) } else { text.measured(words) }
            }
            Leaf::Bytes(size) if node.sugar().is_none() => {
                bytes(literal(size), self.amount(node), owns)
            }
            Leaf::Bytes(_) => RustType::new("u8", 1).repeated(None, words, owns),
            Leaf::Padding(_) | Leaf::Align(_) | Leaf::Magic(_) | Leaf::Nothing => {
                RustType::new("()", 0).measured(words)
            }
        }
    }

    fn record(&mut self, node: Node<'a>) -> RustType {
        let (name, fields) = (node.type_name(), Vec::from_iter(node.definition().children()));
        match self.hints.shared(node, self.owner.info.since) {
            Some(info) => self.shared(&info, &fields),
            None if self.has_names => self.part(name.unwrap_or_default(), &fields),
            None => self.unnamed_item(&fields),
        }
    }

    /// A list, whose amount is that of `measured`: the list itself, or a size around it.
    fn list(&mut self, list: Node<'a>, measured: Node<'a>, length: Option<usize>) -> RustType {
        let mut item = self.value(list.inner()).with(order(inner_order(list)));
        item.is_measured |= inner_order(list).is_some();
        item.repeated(length, self.words(measured), must_own(list))
    }
}

fn bytes(length: Option<usize>, size: String, owns: bool) -> RustType {
    let byte = RustType::new("u8", 1);
    let word = flag(length.is_some_and(|length| byte.fits_array(length)), "bytes");
    byte.with(word).repeated(length, format!("size = {size}"), owns)
}

fn literal(amount: Amount<'_>) -> Option<usize> {
    if let Amount::Literal(literal) = amount { Some(literal) } else { None }
}

fn order(endian: Option<Endian>) -> &'static str {
    endian.map_or("", |endian| if endian == Endian::Big { "be" } else { "le" })
}
