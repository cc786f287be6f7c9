//! Writes a normal form out as a tree.

use alloc::{collections::BTreeMap, format, rc::Rc, string::String, vec, vec::Vec};

use super::context::Context;
use super::foreign::foreign;
use super::segment::{
    AmountLink, Arms, ListForm, Position, Provenance, Segment, SegmentKind, Tree, TreeArm, View,
};
use crate::layout::Endian;
use crate::normal::{
    Amount, Cases, Code, Int, Kind, Layer, Leaf, Node, NodeId, Operand, Repeat, Source, Sugar,
};

/// The most segments and arms that a layout is written out to. In a larger one, fixed arrays stay
/// arrays.
pub const MAX_SEGMENTS: usize = 1 << 18;

impl<'a> Tree<'a> {
    /// The tree of a layout, from its record in a normal form.
    pub fn of(root: Node<'a>, view: View) -> Self {
        let context = Context::new(Provenance { node: root, items: Rc::default() }, view);
        let build = |compact| {
            let ((open, names), slots) =
                (Default::default(), vec![None; root.id().index() + root.walk().len()]);
            let mut builder = TreeBuilder { view, compact, size: 0, open, slots, names };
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
    open: Vec<Vec<Segment<'a>>>,
    /// The slot of each number so far, by node. In a fixed array, that of the latest item.
    slots: Vec<Option<NumberPlace>>,
    /// The wire path of each field so far, from the nearest list or enclosure.
    names: BTreeMap<NodeId, String>,
}

/// Where a number is among the sequences that are being built.
#[derive(Clone, Copy)]
struct NumberPlace {
    depth: usize,
    index: usize,
}

impl<'a> TreeBuilder<'a> {
    fn add(&mut self, context: &Context<'a>) {
        let (node, labels) = (context.origin.node, &context.labels);
        let by_fields = self.view == View::Fields;
        if by_fields {
            self.names.insert(node.id(), labels.names.join("."));
        }
        match *node.kind() {
            _ if self.is_too_large() => {}
            Kind::Int(mut int) => {
                if !by_fields && node.field().and_then(|it| it.word).is_some_and(|it| it.bytes > 1)
                {
                    int.code = Code::Fixed { bits: int.bits(), endian: Endian::Big };
                }
                self.push_number(SegmentKind::Int(int), context);
            }
            Kind::Leaf(ref leaf) => self.leaf(leaf, context),
            Kind::Record(_) if node.definition() != node => {
                self.push(SegmentKind::Recursion, None, context)
            }
            Kind::Record(_)
                if by_fields && (labels.enciphered || labels.may_stop) && !node.is_variant() =>
            {
                let fields = self.nested(&context.inside(), Self::add);
                self.push(SegmentKind::Enclosure(fields), None, context);
            }
            Kind::Record(_) => node.children().for_each(|field| self.add(&context.enter(field))),
            Kind::Repeat(Repeat { count, bit_array }) => {
                let form = if bit_array { ListForm::Bits } else { ListForm::Counted };
                self.list(form, count, node.inner(), context);
            }
            Kind::Choice(choice) if by_fields && choice.on == Amount::Remaining => {
                self.add(&context.enter(node.inner()));
            }
            Kind::Choice(choice) => self.choice(choice.on, context),
            Kind::Layer(Layer::Size(size)) => self.sized(size, context),
            Kind::Layer(Layer::Cipher | Layer::Aligned) => self.add(&context.enter(node.inner())),
            Kind::Layer(Layer::PaddedTo(size)) => self.enclose(Amount::Literal(size), context),
            Kind::Layer(Layer::Width(bits)) => self.run(Int::unsigned(1), bits, context),
        }
    }

    fn leaf(&mut self, leaf: &'a Leaf<'a>, context: &Context<'a>) {
        let node = context.origin.node;
        let (amount, unit) = match *leaf {
            Leaf::Magic(bytes) => (Some(Amount::Literal(bytes.len())), Int::unsigned(8)),
            Leaf::Text(text) => (Some(text.length), text.encoding.unit()),
            _ => (leaf.amount(), Int::unsigned(8)),
        };
        let sugar = node.sugar();
        match (self.view, *leaf, amount) {
            (_, Leaf::Nothing, _) => {}
            (_, Leaf::Float(_), _) => self.push_number(SegmentKind::Leaf(leaf), context),
            (View::Widths, Leaf::Padding(bits), _) => self.padding(bits, context),
            (View::Widths, _, Some(size))
                if sugar.is_none() && !matches!(size, Amount::Terminated(_)) =>
            {
                self.run(unit, size, context);
            }
            (View::Fields, _, Some(size)) if matches!(sugar, None | Some(Sugar::Blob)) => {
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
        let is_list = matches!(
            content.kind(),
            Kind::Repeat(Repeat { count: Amount::Remaining, bit_array: false })
        );
        let has_bits = |node: Node<'_>, bits| node.extent().fixed_bits() == Some(bits);
        match (self.view, size) {
            (View::Fields, _) if is_list => {
                self.list(ListForm::Sized, size, content.inner(), context);
            }
            // Where the size says no more than a count would, or nothing new, a table shows no size.
            (View::Widths, _) if is_list && has_bits(content.inner(), 8) => {
                self.list(ListForm::Counted, size, content.inner(), context);
            }
            (View::Widths, Amount::Literal(bytes))
                if has_bits(content, bytes.saturating_mul(8)) =>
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
        let mut arms = Vec::new();
        for (cases, arm) in node.arms() {
            let cases = match (cases, selector.and_then(Int::domain)) {
                // A default arm stands for no more values than its selector can have.
                (Cases::Other, Some(domain)) => {
                    Cases::Listed(domain.filter(|&case| node.arm(case) == Some(arm)).collect())
                }
                // A named rule says only when a field is there.
                _ if self.view == View::Fields && on.prefix().is_some() && is_nothing(arm) => {
                    Cases::Other
                }
                _ => cases.clone(),
            };
            let before = self.size;
            let tree = self.nested(&context.enter(arm), Self::add);
            let text = (self.size - before).saturating_add(1);
            self.size = before.saturating_add(text.saturating_mul(cases.listed().len().max(1)));
            arms.push(TreeArm { cases, tree });
        }
        let mut arms = Arms::new(arms);
        arms.compact = self.compact;
        self.push(SegmentKind::Choice(Rc::new(arms)), Some(link), context);
    }

    /// Resolves the amount of the context's node, after adding its prefix if it has one.
    fn link(&mut self, amount: Amount<'a>, context: &Context<'a>) -> AmountLink<'a> {
        let node = context.origin.node;
        if let Some(int) = amount.prefix() {
            let mut prefix = context.clone();
            prefix.labels.anonymous = true;
            prefix.labels.unseen.take_if(|_| node.is_option());
            self.push_number(SegmentKind::Prefix(int), &prefix);
        }
        let source = node.source();
        let number = match (&source, node.expr().map(|expr| expr.operand)) {
            (Some(source), _) => source.peer.is_none().then(|| source.node.id()),
            // Tree text lets a float count.
            (None, Some(Operand::Field(field, None))) => Some(field.id()),
            (None, _) => None,
        };
        let position = number.and_then(|number| {
            let NumberPlace { depth, index } = (*self.slots.get(number.index())?)?;
            // The sequence that had it may have been closed since.
            let segment = self.open.get(depth)?.get(index)?;
            (segment.origin.node.id() == number)
                .then_some(Position { up: self.open.len() - 1 - depth, index })
        });
        let name = match (&source, node.expr()) {
            (Some(source), Some(_)) => self.name(source),
            (None, Some(expr)) => format!("{expr:#}"),
            _ => "its prefix".into(),
        };
        AmountLink { amount, expr: node.expr(), source, position, name }
    }

    fn name(&self, source: &Source<'a>) -> String {
        let name = |node: Node<'a>| match self.view {
            View::Widths => node.field().map_or("", |field| field.name),
            View::Fields => self.names.get(&node.id()).map_or("", String::as_str),
        };
        let Some(peer) = source.peer else { return name(source.node).into() };
        let list = peer.earlier.ancestors().find(|node| node.as_field().is_some());
        let is_item = source.node == peer.earlier.inner().content();
        let member = if is_item { "" } else { name(source.node) };
        let dot = if is_item && self.view == View::Fields { "" } else { "." };
        format!("{}[]{dot}{member}", name(list.unwrap_or(peer.earlier)))
    }

    /// The sequence inside a list, an arm or an enclosure.
    fn nested(&mut self, context: &Context<'a>, add: impl Fn(&mut Self, &Context<'a>)) -> Tree<'a> {
        self.open.push(Vec::new());
        add(self, context);
        let segments = self.open.pop().unwrap_or_default();
        Tree { segments: segments.into(), origin: context.origin.clone() }
    }

    fn push_number(&mut self, kind: SegmentKind<'a>, context: &Context<'a>) {
        let (depth, index) = (self.open.len() - 1, self.open.last().map_or(0, Vec::len));
        self.slots[context.origin.node.id().index()] = Some(NumberPlace { depth, index });
        self.push(kind, None, context);
    }

    fn push(&mut self, kind: SegmentKind<'a>, link: Option<AmountLink<'a>>, context: &Context<'a>) {
        let (origin, mut labels) = (context.origin.clone(), context.labels.clone());
        labels.foreign = foreign(origin.node, self.view).map(Rc::from);
        self.size = self.size.saturating_add(1);
        if let Some(sequence) = self.open.last_mut() {
            sequence.push(Segment { kind, link: link.map(Rc::new), origin, labels });
        }
    }

    fn is_too_large(&self) -> bool {
        !self.compact && self.size > MAX_SEGMENTS
    }
}

fn is_nothing(node: Node<'_>) -> bool {
    matches!(node.kind(), Kind::Leaf(Leaf::Nothing))
}
