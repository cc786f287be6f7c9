//! A node in the words of its `#[wire(…)]` attribute, which its author already knows.

use wire_core::{
    layout::{Accepts, Endian, FieldRange, Operation, Order},
    normal::{
        Amount, Cases, Choice, ChoiceKind, Code, Int, Kind, Layer, Leaf, Node, Relation, Repeat,
        Text,
    },
    tree::{applied, expression},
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
    let words = match node.cases() {
        Some(Cases::Other) => "default".into(),
        Some(cases) => format!("case {}", self::cases(node, cases)),
        None => words(node) + &flag(node.as_field().is_some_and(|it| it.word.is_some()), "be_word"),
    };
    words + &computed(node)
}

/// What a field says of its values and its bit order, which no width or amount shows.
pub(crate) fn rules(node: Node<'_>) -> String {
    node.unwrapped().map(limits).chain([computed(node)]).collect()
}

/// A field's `spans` or `checksum`.
fn computed(node: Node<'_>) -> String {
    let Relation::Field(field) = node.relation() else { return String::new() };
    let spans = field.spans.map(|range| format!(", spans = {}", spanned(node, range)));
    let checksum = field.checksum.map(|sum| {
        format!(", checksum = {}, over = {}", sum.algorithm.name, spanned(node, sum.over))
    });
    spans.into_iter().chain(checksum).collect()
}

/// A node's own `magic`, `range`, `max` or `msb_first`.
fn limits(node: Node<'_>) -> String {
    let layout = node.layout().or_else(|| node.arms().find(|_| !node.is_option())?.1.layout());
    let own = match *node.kind() {
        Kind::Int(Int { accepts: Accepts::Within(range), .. }) => {
            format!(", {} = {range}", if range.first == range.last { "magic" } else { "range" })
        }
        Kind::Leaf(Leaf::Magic(bytes)) => format!(", magic = b\"{}\"", bytes.escape_ascii()),
        _ => flag(layout.is_some_and(|it| it.order == Some(Order::MsbFirst)), "msb_first"),
    };
    own + &node.max().map(|max| format!(", max = {max}")).unwrap_or_default()
}

fn cases(arm: Node<'_>, cases: &Cases) -> String {
    let selector = arm.parent().and_then(Node::source).filter(|it| it.int.code == Code::Text);
    let texts = selector.map_or(&[][..], |it| it.int.values);
    let cases = cases.ranges().map(|range| match texts.iter().find(|it| it.value == range.first) {
        Some(text) => format!("{:?}", text.name),
        None => range.to_string(),
    });
    cases.collect::<Vec<_>>().join(", ")
}

/// The enumerated values of a field or of its items: `Blue = 1, Red = 2`.
pub(crate) fn values(node: Node<'_>) -> String {
    let Kind::Int(int) = node.innermost().kind() else { return String::new() };
    let values = int
        .values
        .iter()
        .filter(|_| int.code != Code::Text)
        .map(|named| format!("{} = {}", named.name, named.value));
    values.collect::<Vec<_>>().join(", ")
}

/// The width of an integer or a float.
pub(crate) fn width(kind: &Kind<'_>) -> Option<String> {
    match kind {
        Kind::Int(int) => Some(integer(*int)),
        Kind::Leaf(Leaf::Float(float)) => Some(format!("{float}{}", order(float.endian))),
        Kind::Leaf(_) | Kind::Record(_) | Kind::Repeat(_) | Kind::Choice(_) | Kind::Layer(_) => {
            None
        }
    }
}

fn words(node: Node<'_>) -> String {
    let (inner, amount) = (node.inner(), |it| amount(node, it));
    let words = match *node.kind() {
        Kind::Int(_) if let Some(text) = node.children().next() => words(text),
        Kind::Int(Int { code: Code::Custom(code), .. }) => format!("code = {}", code.name),
        Kind::Int(_) | Kind::Leaf(Leaf::Float(_)) => width(node.kind()).unwrap_or_default(),
        Kind::Leaf(Leaf::Bytes(Amount::Prefix { int, operation })) if node.sugar().is_some() => {
            let parent = node.parent().map(Node::kind);
            let aligned = matches!(parent, Some(Kind::Layer(Layer::Aligned)));
            let counts_itself = operation != Operation::Value;
            format!(
                "blob = {}{}{}",
                integer(int),
                flag(aligned, "aligned"),
                flag(counts_itself, "counts_itself")
            )
        }
        Kind::Leaf(Leaf::Bytes(size)) => format!("bytes, {}", measure(node, "size", size)),
        Kind::Leaf(Leaf::Text(Text { encoding, length, counts_terminator, .. })) => {
            let is_counted =
                encoding.is_wide() && !matches!(length, Amount::Remaining | Amount::Terminated(_));
            let length = measure(node, if is_counted { "count" } else { "size" }, length);
            let words = format!("{encoding}, {length}{}", flag(counts_terminator, "terminated"));
            node.sugar().map_or(words, |word| word.to_string())
        }
        Kind::Leaf(Leaf::Padding(bits)) => format!("pad = {bits}"),
        Kind::Leaf(Leaf::Align(bytes)) => format!("align = {bytes}"),
        Kind::Leaf(Leaf::Magic(_)) => "bytes".into(),
        Kind::Leaf(Leaf::Nothing) => "nothing".into(),
        Kind::Record(ref record) => record.layout.name.into(),
        Kind::Repeat(Repeat { count, bit_array }) => {
            format!(
                "{}, {}{}",
                item(node),
                measure(node, "count", count),
                flag(bit_array, "bit_array")
            )
        }
        Kind::Choice(Choice { on, kind: ChoiceKind::Union(name) }) => {
            format!("{name}, select = {}", amount(on))
        }
        Kind::Choice(Choice { on: Amount::Terminated(mark), .. }) => {
            format!("{}, unless = {mark}", words(inner))
        }
        Kind::Choice(Choice { on, kind: ChoiceKind::Option }) => {
            let equals = match node.arms().last().map_or(&[][..], |(cases, _)| cases.listed()) {
                [] => String::new(),
                [1] if on.prefix().is_some() => String::new(),
                present => equals(present),
            };
            format!("{}, when = {}{equals}", words(inner), amount(on))
        }
        Kind::Layer(Layer::Size(size))
            if inner.kind().amount() == Some(Amount::Remaining) && !inner.is_option() =>
        {
            let content = match inner.kind() {
                Kind::Repeat(_) => format!("list of {}{}", item(inner), limits(inner)),
                _ => words(inner).replace(", size = remaining", ""),
            };
            format!("{content}, size = {}", amount(size))
        }
        Kind::Layer(Layer::Size(size)) => format!("{}, size = {}", words(inner), amount(size)),
        Kind::Layer(Layer::PaddedTo(bytes)) => format!("{}, pad_to = {bytes}", words(inner)),
        Kind::Layer(Layer::Width(bits)) => format!("{}, bits = {}", words(inner), amount(bits)),
        Kind::Layer(Layer::Cipher) => format!("{}, enciphered", words(inner)),
        Kind::Layer(Layer::Aligned) => words(inner),
    };
    words + &limits(node)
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

fn item(list: Node<'_>) -> String {
    let item = words(list.inner());
    if item.contains(',') { format!("each({item})") } else { item }
}

/// `count = …` or `size = …`, or the `until` that stands in its place.
fn measure(node: Node<'_>, word: &str, length: Amount<'_>) -> String {
    match length {
        Amount::Terminated(0) if matches!(node.kind(), Kind::Leaf(_)) => "size = terminated".into(),
        Amount::Terminated(_) => amount(node, length),
        _ => format!("{word} = {}", amount(node, length)),
    }
}

fn amount(node: Node<'_>, amount: Amount<'_>) -> String {
    match amount {
        Amount::Literal(count) => count.to_string(),
        Amount::Remaining => "remaining".into(),
        Amount::Terminated(mark) => format!("until = {mark}"),
        Amount::Continued => "continued".into(),
        Amount::Prefix { int, operation } => applied(&integer(int), operation),
        Amount::Expr(expr) => expression(node, expr, false),
    }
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

fn flag(is_set: bool, word: &str) -> String {
    if is_set { format!(", {word}") } else { String::new() }
}

fn equals(values: &[i128]) -> String {
    match values {
        [value] => format!(", equals = {value}"),
        _ => format!(", equals = [{}]", numbers(values)),
    }
}

fn numbers(numbers: &[i128]) -> String {
    numbers.iter().map(i128::to_string).collect::<Vec<_>>().join(", ")
}
