//! A node in the words of its `#[wire(…)]` attribute, for `show`, `diff`, the site and the importer.

use itertools::Itertools;
use wire_core::{
    layout::{Accepts, Endian, FieldRange, Interval, Operation, Order},
    normal::{Amount, Cases, Code, Int, Kind, Layer, Leaf, Node, Repeat, Text, applied},
};

/// Whether a node has a line of its own in a layout: a field, or an arm of a union.
pub(crate) fn is_named(node: &Node<'_>) -> bool {
    node.as_field().is_some() || node.name().is_some()
}

/// The name of an arm, or that of a field under its group labels: `header.point_count`.
pub(crate) fn name(node: Node<'_>) -> String {
    let group = node.as_field().map_or(&[][..], |field| field.group);
    [group, &[own_name(node)]].concat().join(".")
}

/// The name of a field or an arm alone. The union of an enum that carries its own selector has none.
pub(crate) fn own_name(node: Node<'_>) -> &str {
    node.name().unwrap_or("(arm)")
}

/// What a field is on the wire, as in `u18, count = u3`, or which selectors pick an arm.
pub(crate) fn describe(node: Node<'_>) -> String {
    let is_run = node.as_field().is_some_and(|field| field.word.is_some());
    match node.cases() {
        Some(Cases::Other) => "default".into(),
        Some(cases) => format!("case {}", cases.ranges().map(|it| case(node, it)).join(", ")),
        None => joined([words(node), flag(is_run, "be_word"), computed(node)]),
    }
}

/// As [`describe`], without the names of types and the amounts.
pub(crate) fn outline(node: Node<'_>) -> String {
    let words = node.unwrapped().flat_map(|it| [own_words(it, ""), limits(it)]);
    if node.cases().is_some() { describe(node) } else { joined(words.chain([computed(node)])) }
}

/// The enumerated values of a field or of its items: `Blue = 1, Red = 2`.
pub(crate) fn values(node: Node<'_>) -> String {
    let Kind::Int(int) = node.innermost().kind() else { return String::new() };
    let values = int.values.iter().filter(|_| int.code != Code::Text);
    values.map(|named| format!("{} = {}", named.name, named.value)).join(", ")
}

/// The width of an integer or a float, with its byte order.
pub(crate) fn width(kind: &Kind<'_>) -> Option<String> {
    match *kind {
        Kind::Int(int) => Some(integer(int)),
        Kind::Leaf(Leaf::Float(float)) => Some(format!("{float}{}", order(float.endian))),
        Kind::Leaf(_) | Kind::Record(_) | Kind::Repeat(_) | Kind::Choice(_) | Kind::Layer(_) => {
            None
        }
    }
}

/// The words that a node adds to those of what it holds, apart from its byte order and its limits.
/// `amount` is how to name its count, size, selector or flag.
pub(crate) fn own_words(node: Node<'_>, amount: &str) -> String {
    let measure = |word: &str| match (node.kind(), node.kind().amount()) {
        (Kind::Leaf(_), Some(Amount::Terminated(0))) => "size = terminated".into(),
        (Kind::Choice(_), Some(Amount::Terminated(mark))) => format!("unless = {mark}"),
        (_, Some(Amount::Terminated(mark))) => format!("until = {mark}"),
        _ => format!("{word} = {amount}"),
    };
    match *node.kind() {
        Kind::Int(Int { code: Code::Custom(code), .. }) => format!("code = {}", code.name),
        Kind::Int(int) => int.to_string(),
        Kind::Leaf(Leaf::Float(float)) => float.to_string(),
        Kind::Leaf(Leaf::Bytes(Amount::Prefix { operation, .. })) if node.sugar().is_some() => {
            let aligned =
                matches!(node.parent().map(Node::kind), Some(Kind::Layer(Layer::Aligned)));
            let counts_itself = flag(operation != Operation::Value, "counts_itself");
            joined([measure("blob"), flag(aligned, "aligned"), counts_itself])
        }
        Kind::Leaf(_) if let Some(sugar) = node.sugar() => sugar.to_string(),
        Kind::Leaf(Leaf::Bytes(_)) => format!("bytes, {}", measure("size")),
        Kind::Leaf(Leaf::Text(Text { encoding, length, counts_terminator, .. })) => {
            let has_units = encoding.is_wide() && length != Amount::Remaining;
            let length = measure(if has_units { "count" } else { "size" });
            joined([encoding.to_string(), length, flag(counts_terminator, "terminated")])
        }
        Kind::Leaf(Leaf::Padding(bits)) => format!("pad = {bits}"),
        Kind::Leaf(Leaf::Align(bytes)) => format!("align = {bytes}"),
        Kind::Leaf(Leaf::Magic(bytes)) => format!("bytes, magic = b\"{}\"", bytes.escape_ascii()),
        Kind::Repeat(Repeat { bit_array, .. }) => {
            joined([measure("count"), flag(bit_array, "bit_array")])
        }
        Kind::Choice(choice) if node.is_option() => match node.inner().cases().map(Cases::listed) {
            None | Some([]) => measure("when"),
            Some([1]) if choice.on.prefix().is_some() => measure("when"),
            Some(present) => format!("{}, equals = {}", measure("when"), numbers(present)),
        },
        Kind::Choice(_) => measure("select"),
        Kind::Layer(Layer::Aligned) | Kind::Record(_) | Kind::Leaf(Leaf::Nothing) => String::new(),
        Kind::Layer(layer) if layer.amount().is_some() => measure(&layer.to_string()),
        Kind::Layer(layer) => layer.to_string(),
    }
}

/// A node's count, size, selector or flag, in the names of its own declaration.
pub(crate) fn amount(node: Node<'_>) -> String {
    match node.kind().amount() {
        Some(Amount::Literal(count)) => count.to_string(),
        Some(Amount::Remaining) => "remaining".into(),
        Some(Amount::Continued) => "continued".into(),
        Some(Amount::Prefix { int, .. }) if node.sugar().is_some() => integer(int),
        Some(Amount::Prefix { int, operation }) => applied(&integer(int), operation),
        Some(Amount::Expr(_)) => node.expr().iter().join(""),
        Some(Amount::Terminated(_)) | None => String::new(),
    }
}

/// `3`, or `[1, 2]`.
pub(crate) fn numbers(numbers: &[i128]) -> String {
    if let [one] = numbers { one.to_string() } else { format!("{numbers:?}") }
}

/// The words, or nothing.
pub(crate) fn flag(is_set: bool, words: impl Into<String>) -> String {
    if is_set { words.into() } else { String::new() }
}

/// The words that are not empty, with commas between them.
pub(crate) fn joined(words: impl IntoIterator<Item = String>) -> String {
    words.into_iter().filter(|word| !word.is_empty()).join(", ")
}

/// The words of a node and of all that it wraps, with the name of the type inside.
fn words(node: Node<'_>) -> String {
    let (inner, own) = (node.inner(), own_words(node, &amount(node)));
    let fills_a_size = inner.kind().amount() == Some(Amount::Remaining) && !inner.is_option();
    let held = match (node.kind(), inner.kind()) {
        _ if let Some(text) = node.spelling() => return joined([words(text), limits(node)]),
        (Kind::Int(Int { code: Code::Custom(_), .. }), _) => String::new(),
        (kind, _) if let Some(width) = width(kind) => return joined([width, limits(node)]),
        _ if inner == node => node.type_name().unwrap_or_default().into(),
        (Kind::Repeat(_), _) => item(node),
        (Kind::Layer(Layer::Size(_)), Kind::Repeat(_)) if fills_a_size => {
            joined([format!("list of {}", item(inner)), limits(inner)])
        }
        (Kind::Layer(Layer::Size(_)), _) if fills_a_size => {
            words(inner).replace(", size = remaining", "")
        }
        _ => words(inner),
    };
    joined([held, own, limits(node)])
}

fn item(list: Node<'_>) -> String {
    let item = words(list.inner());
    if item.contains(',') { format!("each({item})") } else { item }
}

/// A node's own `range`, `max` or `msb_first`, or the `magic` of a number.
fn limits(node: Node<'_>) -> String {
    let layout = node.layout().or_else(|| node.arms().find(|_| !node.is_option())?.1.layout());
    let own = if let Kind::Int(Int { accepts: Accepts::Within(range), .. }) = node.kind() {
        format!("{} = {range}", if range.first == range.last { "magic" } else { "range" })
    } else {
        flag(layout.is_some_and(|it| it.order == Some(Order::MsbFirst)), "msb_first")
    };
    joined([own].into_iter().chain(node.max().map(|max| format!("max = {max}"))))
}

/// A field's `spans` or `checksum`.
fn computed(node: Node<'_>) -> String {
    let Some(field) = node.as_field() else { return String::new() };
    let spans = field.spans.map(|range| format!("spans = {}", spanned(node, range)));
    let checksum = field.checksum.map(|sum| {
        format!("checksum = {}, over = {}", sum.algorithm.name, spanned(node, sum.over))
    });
    joined(spans.into_iter().chain(checksum))
}

/// A range of the fields beside this one: `..`, `topic..` or `a..=b`.
fn spanned(node: Node<'_>, FieldRange { start, end }: FieldRange) -> String {
    let names: Vec<_> = node.parent().into_iter().flat_map(Node::children).map(own_name).collect();
    let first = names.get(start).filter(|_| start > 0).unwrap_or(&"");
    match end.checked_sub(1).and_then(|last| names.get(last)).filter(|_| end < names.len()) {
        Some(last) => format!("{first}..={last}"),
        None => format!("{first}.."),
    }
}

/// Some of an arm's numbers, or the text that stands for one.
fn case(arm: Node<'_>, range: Interval) -> String {
    let selector = arm.parent().and_then(Node::source).filter(|it| it.int.code == Code::Text);
    let text = selector.and_then(|it| it.int.values.iter().find(|it| it.value == range.first));
    text.map_or_else(|| range.to_string(), |text| format!("{:?}", text.name))
}

fn integer(int: Int<'_>) -> String {
    match int.code {
        Code::Custom(code) => format!("code({})", code.name),
        Code::Fixed { bits, endian } if bits.is_multiple_of(8) => format!("{int}{}", order(endian)),
        _ => int.to_string(),
    }
}

fn order(endian: Endian) -> &'static str {
    if endian == Endian::Big { " be" } else { "" }
}
