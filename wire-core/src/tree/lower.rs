//! Lowers a layout to its tree.

use alloc::{collections::BTreeMap, format, vec, vec::Vec};

use super::{Arm, Kind, Link, MAX_NODES, Node, Origin, Source, Tree, Width, size};
use crate::layout::{
    Accepts, Amount, Encoding, Endian, Input, Layout, List, Number, Operation, Optional, Prefix,
    Presence, Reference, Selector, Shape, Sized, TextForm, Union,
};

const BYTE: Shape<'static> = Shape::Number(Number::new(Encoding::Unsigned, 8));

impl<'a> Tree<'a> {
    /// The tree of this layout.
    pub fn of(layout: &Layout<'a>) -> Self {
        let Layout { name, file, line, .. } = *layout;
        let origin = Origin { path: name.into(), file, line };
        let compact = size::of_layout(layout) > MAX_NODES;
        let mut sequence = Sequence { compact, ..Sequence::default() };
        sequence.layout(layout, &Scope { origin: origin.clone(), inputs: Vec::new() });
        Self { nodes: sequence.nodes, origin }
    }
}

impl From<Number<'_>> for Width {
    fn from(number: Number<'_>) -> Self {
        Self { bits: number.bits, encoding: number.encoding, endian: number.endian }
    }
}

/// The field that is being lowered.
#[derive(Clone)]
struct Scope<'a> {
    origin: Origin<'a>,
    inputs: Vec<Link<'a>>,
}

impl<'a> Scope<'a> {
    fn input(&self, index: usize, name: &str) -> Link<'a> {
        self.inputs.get(index).cloned().unwrap_or_else(|| Source::Named(name.into()).into())
    }

    /// The same field, with more on its path.
    fn step(&self, step: core::fmt::Arguments<'_>) -> Self {
        let mut scope = self.clone();
        scope.origin.path = format!("{}{step}", self.origin.path);
        scope
    }

    /// The place of a field or an arm within this one.
    fn member(&self, name: &str, file: &'a str, line: u32) -> Origin<'a> {
        Origin { path: format!("{}.{name}", self.origin.path), file, line }
    }
}

/// The nodes of one sequence, as far as they have been lowered.
#[derive(Default)]
struct Sequence<'a> {
    nodes: Vec<Node<'a>>,
    /// By index, the values that a field can have, where its type holds only some.
    domains: BTreeMap<usize, Vec<i128>>,
    /// The layout is too large to write out.
    compact: bool,
}

impl<'a> Sequence<'a> {
    fn layout(&mut self, layout: &Layout<'a>, holder: &Scope<'a>) {
        let mut sources = Vec::new();
        for field in layout.fields() {
            let inputs = field.inputs.iter().map(|input| link(input, layout, &sources, holder));
            let mut origin = holder.member(field.name, layout.file, field.line);
            // An enum that carries its own selector has a field that nobody wrote.
            if layout.is_selecting_enum() {
                origin.path.clone_from(&holder.origin.path);
            }
            let scope = Scope { origin, inputs: inputs.collect() };
            sources.push(match field.shape {
                Shape::Number(_) | Shape::Enciphered(Shape::Number(_)) => self.next_node(),
                _ => Source::Named(field.name.into()),
            });
            match field.shape {
                Shape::Number(run) if field.word.is_some_and(|word| word.bytes > 1) => {
                    self.number(Number { endian: Endian::Big, ..run }, &scope);
                }
                shape => self.shape(shape, &scope),
            }
        }
    }

    fn shape(&mut self, shape: Shape<'a>, scope: &Scope<'a>) {
        match shape {
            Shape::Number(number) => self.number(number, scope),
            Shape::Padding(bits) => self.padding(bits, scope),
            Shape::Bytes(size) => self.repeated(size, BYTE, scope),
            Shape::Blob(blob) => self.push(Kind::Blob(blob), scope),
            Shape::Text(text) => match text.form {
                TextForm::Wide => self.push(Kind::Wide, scope),
                TextForm::Narrow => self.push(Kind::Narrow, scope),
                TextForm::WideTerminated => self.push(Kind::WideTerminated, scope),
                TextForm::Terminated(_) => self.push(Kind::ZeroTerminated, scope),
                TextForm::Sized(_, size) => self.repeated(size, BYTE, scope),
            },
            Shape::List(list) => self.list(*list, scope),
            Shape::Struct(layout) => self.layout(layout, scope),
            Shape::Sized(sized) => self.sized(sized, scope),
            Shape::Union(union) => self.union(union, scope),
            Shape::Optional(optional) => self.optional(optional, scope),
            Shape::Enciphered(shape) => self.shape(*shape, scope),
        }
    }

    fn number(&mut self, number: Number<'_>, scope: &Scope<'a>) {
        let domain = match number.accepts {
            Accepts::Any => None,
            Accepts::Named => Some(number.values.iter().map(|named| named.value).collect()),
            Accepts::Only(values) => Some(values.to_vec()),
        };
        self.domains.extend(domain.map(|domain| (self.nodes.len(), domain)));
        self.push(Kind::Field(number.into()), scope);
    }

    fn padding(&mut self, bits: usize, scope: &Scope<'a>) {
        let word = Shape::Number(Number::new(Encoding::Unsigned, 64));
        self.repeated(Amount::Literal(bits / 64), word, scope);
        if let rest @ 1.. = bits % 64 {
            self.number(Number::new(Encoding::Unsigned, rest as u32), scope);
        }
    }

    fn repeated(&mut self, count: Amount, item: Shape<'a>, scope: &Scope<'a>) {
        self.list(List { count, item, bit_array: false }, scope);
    }

    fn list(&mut self, List { count, item, bit_array }: List<'a>, scope: &Scope<'a>) {
        if let Amount::Literal(count) = count
            && (count <= 1 || !self.compact)
        {
            for index in 0..count {
                self.shape(item, &scope.step(format_args!("[{index}]")));
            }

            if bit_array {
                self.padding(count.wrapping_mul(item.extent().min_bits).wrapping_neg() % 8, scope);
            }
            return;
        }
        let count = self.amount(count, scope);
        let element = self.nested(Some(item), scope.step(format_args!("[]")));
        self.push(Kind::Array { count, element, bit_array }, scope);
    }

    fn sized(&mut self, sized: &Sized<'a>, scope: &Scope<'a>) {
        // Where the size says no more than a count would, or nothing new, a table shows no size.
        match (sized.size, sized.shape) {
            (size, Shape::List(&List { count: Amount::Remaining, item, .. }))
                if item.extent().fixed_bits() == Some(8) =>
            {
                self.repeated(size, item, scope);
            }
            (Amount::Literal(bytes), shape)
                if shape.extent().fixed_bits() == Some(bytes.saturating_mul(8)) =>
            {
                self.shape(shape, scope);
            }
            (size, shape) => {
                let size = self.amount(size, scope);
                let content = self.nested(Some(shape), scope.clone());
                self.push(Kind::Sized { size, content }, scope);
            }
        }
    }

    fn union(&mut self, union: &Union<'a>, scope: &Scope<'a>) {
        let selector = match union.selector {
            Selector::Prefix(prefix) => self.prefix(prefix, scope),
            Selector::Input(index) => scope.input(index, "selector"),
        };
        let mut arms = Vec::new();
        for arm in union.arms {
            let origin = scope.member(arm.layout.name, arm.layout.file, arm.layout.line);
            let scope = Scope { origin, inputs: scope.inputs.clone() };
            let tree = self.nested(Some(Shape::Struct(arm.layout)), scope);
            let cases = arm.cases.iter().copied().map(Some);
            let cases = cases.chain(arm.cases.is_empty().then_some(None));
            arms.extend(cases.map(|case| Arm { case, tree: tree.clone() }));
        }
        self.push_union(selector, arms, scope);
    }

    fn optional(&mut self, optional: &Optional<'a>, scope: &Scope<'a>) {
        let non_zero = || (vec![None], Some(0));
        let (selector, (present, absent)) = match optional.presence {
            Presence::Prefix { flag, present } => {
                let absent = Some((present == 0).into());
                (self.prefix(flag, scope), (vec![Some(present.into())], absent))
            }
            Presence::Input(index) => {
                let mut flag = scope.input(index, "flag");
                if let Some(&Operation::Equals(values)) = flag.operations.last()
                    && !self.compact
                {
                    flag.operations.pop();
                    (flag, (values.iter().copied().map(Some).collect(), None))
                } else {
                    (flag, non_zero())
                }
            }
            Presence::Remaining => (Source::Remaining.into(), non_zero()),
        };
        let tree = self.nested(Some(optional.shape), scope.clone());
        let flag = selector.sibling().and_then(|index| self.nodes.get(index)?.width());
        if flag.is_some_and(|flag| flag.bits == 1) && matches!(*present, [None | Some(1)]) {
            self.push(Kind::Array { count: selector, element: tree, bit_array: false }, scope);
        } else {
            let mut arms = vec![Arm { case: absent, tree: self.nested(None, scope.clone()) }];
            arms.extend(present.into_iter().map(|case| Arm { case, tree: tree.clone() }));
            self.push_union(selector, arms, scope);
        }
    }

    fn amount(&mut self, amount: Amount, scope: &Scope<'a>) -> Link<'a> {
        match amount {
            Amount::Literal(amount) => Source::Literal(amount).into(),
            Amount::Prefix(prefix) => self.prefix(prefix, scope),
            Amount::Input(index) => scope.input(index, "amount"),
            Amount::Remaining => Source::Remaining.into(),
        }
    }

    fn prefix(&mut self, prefix: Prefix, scope: &Scope<'a>) -> Link<'a> {
        let source = self.next_node();
        self.number(prefix.number(), scope);
        source.into()
    }

    /// The sequence inside an array, an arm or a size.
    fn nested(&self, shape: Option<Shape<'a>>, mut scope: Scope<'a>) -> Tree<'a> {
        for input in &mut scope.inputs {
            if let Source::Node { up, .. } = &mut input.source {
                *up += 1;
            }
        }
        let mut inner = Sequence { compact: self.compact, ..Sequence::default() };
        if let Some(shape) = shape {
            inner.shape(shape, &scope);
        }
        Tree { nodes: inner.nodes, origin: scope.origin }
    }

    fn next_node(&self) -> Source {
        Source::Node { up: 0, index: self.nodes.len() }
    }

    fn push_union(&mut self, selector: Link<'a>, mut arms: Vec<Arm<'a>>, scope: &Scope<'a>) {
        // A default arm stands for no more values than its selector can have.
        if let Some(domain) = selector.sibling().and_then(|index| self.domains.get(&index))
            && let Some(default) = arms.iter().position(|arm| arm.case.is_none())
        {
            let tree = arms.swap_remove(default).tree;
            for &case in domain {
                if arms.iter().all(|arm| arm.case != Some(case)) {
                    arms.push(Arm { case: Some(case), tree: tree.clone() });
                }
            }
        }
        arms.sort_by_key(|arm| (arm.case.is_none(), arm.case));
        self.push(Kind::Union { selector, arms }, scope);
    }

    fn push(&mut self, kind: Kind<'a>, scope: &Scope<'a>) {
        self.nodes.push(Node { kind, origin: scope.origin.clone() });
    }
}

/// What an input of one of `layout`'s fields names. `earlier` is where each field before it went.
fn link<'a>(
    input: &Input<'a>,
    layout: &Layout<'a>,
    earlier: &[Source],
    holder: &Scope<'a>,
) -> Link<'a> {
    let name = |index: usize| layout.fields().get(index).map_or("", |field| field.name);
    let mut link = match input.reference {
        Reference::Field(index) => {
            earlier.get(index).cloned().unwrap_or_else(|| Source::Named(name(index).into())).into()
        }
        Reference::Given(index) => holder.input(index, layout.given.get(index).unwrap_or(&"")),
        Reference::Peer { list, field } => {
            Source::Named(format!("{}[].{field}", name(list))).into()
        }
    };
    if input.operation != Operation::Value {
        link.operations.push(input.operation);
    }
    link
}
