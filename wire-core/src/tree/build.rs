//! Writes a normal form out as a tree.

use alloc::{collections::BTreeMap, format, rc::Rc, string::String, vec::Vec};

use super::context::Context;
use super::foreign::foreign;
use super::segment::{
    AmountLink, Arms, ListForm, Position, Provenance, Segment, SegmentKind, Tree, TreeArm, View,
};
use crate::layout::Endian;
use crate::normal::{Amount, Cases, Code, Int, Kind, Layer, Leaf, Node, NodeId, Operand, Sugar};

/// The most segments and arms that a layout is written out to. In a larger one, fixed arrays stay
/// arrays.
pub const MAX_SEGMENTS: usize = 1 << 18;

impl<'a> Tree<'a> {
    /// The tree of a layout, from its record in a normal form.
    pub fn of(root: Node<'a>, view: View) -> Self {
        let context = Context::new(Provenance { node: root, items: Rc::default() }, view);
        let build = |compact| {
            let (size, open, names) = Default::default();
            let mut builder = TreeBuilder { view, compact, size, open, names };
            let tree = builder.nested(&context, TreeBuilder::add);
            if builder.is_too_large() { Err(tree) } else { Ok(tree) }
        };
        build(view == View::Fields).or_else(|_| build(true)).unwrap_or_else(|tree| tree)
    }
}

struct TreeBuilder<'a> {
    view: View,
    /// Fixed arrays stay arrays.
    compact: bool,
    /// How many segments and arms the text has so far.
    size: usize,
    /// The sequences that are being built, outermost first.
    open: Vec<OpenSequence<'a>>,
    /// The wire path of each field so far, from the nearest list or enclosure.
    names: BTreeMap<NodeId, String>,
}

#[derive(Default)]
struct OpenSequence<'a> {
    segments: Vec<Segment<'a>>,
    /// The index of each node's latest segment.
    indices: BTreeMap<NodeId, usize>,
}

impl<'a> TreeBuilder<'a> {
    fn add(&mut self, context: &Context<'a>) {
        let (node, labels) = (context.origin.node, &context.labels);
        let by_fields = self.view == View::Fields;
        if by_fields {
            self.names.insert(node.id(), labels.names.join("."));
        }
        let is_enclosed = (labels.enciphered || labels.may_stop) && !node.is_variant();
        match node.kind() {
            _ if self.is_too_large() => {}
            &Kind::Int(mut int) => {
                let word = node.field().and_then(|field| field.word);
                if !by_fields && word.is_some_and(|word| word.bytes > 1) {
                    int.code = Code::Fixed { bits: int.bits(), endian: Endian::Big };
                }
                self.push(SegmentKind::Int(int), None, context);
            }
            Kind::Leaf(leaf) => self.leaf(leaf, context),
            Kind::Record(_) if node.definition() != node => {
                self.push(SegmentKind::Recursion, None, context)
            }
            Kind::Record(_) if is_enclosed => {
                let fields = self.nested(&context.inside(), Self::add);
                self.push(SegmentKind::Enclosure(fields), None, context);
            }
            Kind::Record(_) => node.children().for_each(|field| self.add(&context.enter(field))),
            Kind::Repeat(repeat) => {
                let form = if repeat.bit_array { ListForm::Bits } else { ListForm::Counted };
                self.list(form, repeat.count, node.inner(), context);
            }
            Kind::Choice(choice) if !(by_fields && node.is_option() && node.runs_to_end()) => {
                self.choice(choice.on, context)
            }
            Kind::Choice(_) | Kind::Layer(Layer::Cipher | Layer::Aligned) => {
                self.add(&context.enter(node.inner()))
            }
            &Kind::Layer(Layer::Size(size)) => self.sized(size, context),
            &Kind::Layer(Layer::Width(bits)) => self.run(Int::unsigned(1), bits, context),
            Kind::Layer(layer) => self.enclose(layer.size().unwrap_or(Amount::Remaining), context),
        }
    }

    fn leaf(&mut self, leaf: &'a Leaf<'a>, context: &Context<'a>) {
        let magic = if let Leaf::Magic(bytes) = leaf { Some(bytes.len()) } else { None };
        let amount = leaf.amount().or(magic.map(Amount::Literal));
        match (self.view, *leaf, amount, context.origin.node.sugar()) {
            (_, Leaf::Nothing, ..) => {}
            (View::Widths, Leaf::Padding(bits), ..) => self.padding(bits, context),
            (View::Widths, _, Some(size), None) if !matches!(size, Amount::Terminated(_)) => {
                self.run(leaf.unit(), size, context);
            }
            (View::Fields, _, Some(size), None | Some(Sugar::Blob)) => {
                let link = self.link(size, context);
                self.push(SegmentKind::Leaf(leaf), Some(link), context);
            }
            _ => self.push(SegmentKind::Leaf(leaf), None, context),
        }
    }

    fn padding(&mut self, bits: usize, context: &Context<'a>) {
        self.run(Int::unsigned(64), Amount::Literal(bits / 64), context);
        if let rest @ 1.. = bits % 64 {
            self.push(SegmentKind::Int(Int::unsigned(rest as u32)), None, context);
        }
    }

    /// Adds a list of one plain width.
    fn run(&mut self, unit: Int<'a>, count: Amount<'a>, context: &Context<'a>) {
        self.repeat(ListForm::Counted, count, context, |builder, item| {
            builder.push(SegmentKind::Int(unit), None, item);
        });
    }

    fn list(&mut self, form: ListForm, count: Amount<'a>, item: Node<'a>, context: &Context<'a>) {
        self.repeat(form, count, context, |builder, inside| builder.add(&inside.enter(item)));
        if let (ListForm::Bits, Some(count)) = (form, self.dissolved(count)) {
            self.padding(count.wrapping_mul(item.extent().min_bits).wrapping_neg() % 8, context);
        }
    }

    fn repeat(
        &mut self,
        form: ListForm,
        count: Amount<'a>,
        context: &Context<'a>,
        add_item: impl Fn(&mut Self, &Context<'a>),
    ) {
        let Some(count) = self.dissolved(count) else {
            let link = self.link(count, context);
            let item = self.nested(&context.item(None), add_item);
            return self.push(SegmentKind::List(form, item), Some(link), context);
        };
        for index in 0..count {
            let before = self.size;
            add_item(self, &context.item(Some(index)));
            if self.size == before || self.is_too_large() {
                break;
            }
        }
    }

    /// The count of an array whose items join the sequence around it.
    fn dissolved(&self, count: Amount<'_>) -> Option<usize> {
        let Amount::Literal(count) = count else { return None };
        (self.view == View::Widths && (count <= 1 || !self.compact)).then_some(count)
    }

    fn sized(&mut self, size: Amount<'a>, context: &Context<'a>) {
        let content = context.origin.node.inner();
        let is_list =
            matches!(content.kind(), Kind::Repeat(it) if !it.bit_array) && content.runs_to_end();
        let bits = |node: Node<'_>| node.extent().fixed_bits();
        match (self.view, size) {
            (View::Fields, _) if is_list => {
                self.list(ListForm::Sized, size, content.inner(), context)
            }
            // Where the size says no more than a count would, or nothing new, a table shows no size.
            (View::Widths, _) if is_list && bits(content.inner()) == Some(8) => {
                self.list(ListForm::Counted, size, content.inner(), context);
            }
            (View::Widths, Amount::Literal(size))
                if bits(content) == Some(size.saturating_mul(8)) =>
            {
                self.add(&context.enter(content));
            }
            _ => self.enclose(size, context),
        }
    }

    fn enclose(&mut self, size: Amount<'a>, context: &Context<'a>) {
        let link = self.link(size, context);
        let content = self.nested(&context.inside().enter(context.origin.node.inner()), Self::add);
        self.push(SegmentKind::Enclosure(content), Some(link), context);
    }

    fn choice(&mut self, on: Amount<'a>, context: &Context<'a>) {
        let (node, link) = (context.origin.node, self.link(on, context));
        let selector = link.sibling().filter(|_| self.view == View::Widths);
        let is_flag = selector.is_some_and(|selector| selector.bits() == 1) && node.is_option();
        if is_flag && node.arm(1) == Some(node.inner()) && node.arm(0) != node.arm(1) {
            let value = self.nested(&context.enter(node.inner()), Self::add);
            return self.push(SegmentKind::List(ListForm::Counted, value), Some(link), context);
        }
        let has_named_rule = self.view == View::Fields && on.prefix().is_some() && node.is_option();
        let mut arms = Vec::new();
        for (cases, arm) in node.arms() {
            let cases = match (cases, selector.and_then(Int::domain)) {
                // A default arm stands for no more values than its selector can have.
                (Cases::Other, Some(domain)) => {
                    Cases::Listed(domain.filter(|&case| node.arm(case) == Some(arm)).collect())
                }
                // A named rule says only when a field is there.
                _ if has_named_rule && arm != node.inner() => Cases::Other,
                _ => cases.clone(),
            };
            let before = self.size;
            let tree = self.nested(&context.enter(arm), Self::add);
            let text = (self.size - before).saturating_add(1);
            self.size = before.saturating_add(text.saturating_mul(cases.listed().len().max(1)));
            arms.push(TreeArm { cases, tree });
        }
        let mut arms = Arms::new(arms);
        arms.states_once = self.compact && node.is_option();
        self.push(SegmentKind::Choice(Rc::new(arms)), Some(link), context);
    }

    /// Resolves the amount of the context's node, after adding its prefix if it has one.
    fn link(&mut self, amount: Amount<'a>, context: &Context<'a>) -> AmountLink<'a> {
        let node = context.origin.node;
        if let Some(int) = amount.prefix() {
            let mut prefix = context.clone();
            prefix.labels.anonymous = true;
            prefix.labels.unseen.take_if(|_| node.is_option());
            self.push(SegmentKind::Prefix(int), None, &prefix);
        }
        let (source, expr) = (node.source(), node.expr());
        let number = match (&source, expr.as_ref().map(|expr| &expr.operand)) {
            (Some(source), _) => source.peer.is_none().then_some(source.node),
            // Tree text lets a float count.
            (None, Some(&Operand::Field(field, None))) => Some(field),
            (None, _) => None,
        };
        let position = self.open.iter().rev().enumerate().find_map(|(up, sequence)| {
            Some(Position { up, index: *sequence.indices.get(&number?.id())? })
        });
        let name = match (&source, &expr) {
            (Some(source), Some(_)) => self.name(source.node, source.peer.map(|peer| peer.earlier)),
            (None, Some(expr)) => format!("{expr:#}"),
            (_, None) => "its prefix".into(),
        };
        AmountLink { amount, expr, source, position, name }
    }

    /// What the view calls an integer, which may be in an item of an earlier list.
    fn name(&self, number: Node<'a>, list: Option<Node<'a>>) -> String {
        let name = |node: Node<'a>| match self.view {
            View::Widths => node.field().map_or("", |field| field.name),
            View::Fields => self.names.get(&node.id()).map_or("", String::as_str),
        };
        let Some(list) = list else { return name(number).into() };
        let is_item = number == list.inner().content();
        let list = name(list.whole_field().unwrap_or(list));
        match self.view {
            View::Fields if is_item => format!("{list}[]"),
            _ => format!("{list}[].{}", if is_item { "" } else { name(number) }),
        }
    }

    /// The sequence inside a list, an arm or an enclosure.
    fn nested(&mut self, context: &Context<'a>, add: impl Fn(&mut Self, &Context<'a>)) -> Tree<'a> {
        self.open.push(OpenSequence::default());
        add(self, context);
        let segments = self.open.pop().unwrap_or_default().segments;
        Tree { segments: segments.into(), origin: context.origin.clone() }
    }

    fn push(&mut self, kind: SegmentKind<'a>, link: Option<AmountLink<'a>>, context: &Context<'a>) {
        let (origin, mut labels) = (context.origin.clone(), context.labels.clone());
        labels.foreign = foreign(origin.node, self.view).map(Rc::from);
        self.size = self.size.saturating_add(1);
        let Some(OpenSequence { segments, indices }) = self.open.last_mut() else { return };
        indices.insert(origin.node.id(), segments.len());
        segments.push(Segment { kind, link: link.map(Rc::new), origin, labels });
    }

    fn is_too_large(&self) -> bool {
        !self.compact && self.size > MAX_SEGMENTS
    }
}
