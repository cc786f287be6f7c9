//! A node in the words of its `#[wire(…)]` attribute, which its author already knows.

use wire_core::{
    layout::{Endian, FieldRange, Operation},
    normal::{
        Amount, Cases, Choice, ChoiceKind, Expr, Int, Kind, Layer, Leaf, Node, Operand, Relation,
        Repeat,
    },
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
    match node.relation() {
        Relation::Arm(Cases::Other) => "default".into(),
        Relation::Arm(Cases::Listed(cases)) => format!("case {}", numbers(cases)),
        Relation::Arm(Cases::Ranges(ranges)) => {
            format!("case {}", Vec::from_iter(ranges.iter().map(ToString::to_string)).join(", "))
        }
        Relation::Field(field) if field.word.is_some() => format!("{}, be_word", words(node)),
        Relation::Field(field) if let Some(range) = field.spans => {
            format!("{}, spans = {}", words(node), spanned(node, range))
        }
        Relation::Field(_) | Relation::Root | Relation::Item | Relation::Content => words(node),
    }
}

/// The enumerated values of a field or of its items: `Blue = 1, Red = 2`.
pub(crate) fn values(node: Node<'_>) -> String {
    let Kind::Int(int) = node.innermost().kind() else { return String::new() };
    let values = int.values.iter().map(|named| format!("{} = {}", named.name, named.value));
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
    match *node.kind() {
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
        Kind::Leaf(Leaf::Bytes(size)) => format!("bytes, size = {}", amount(size)),
        Kind::Leaf(Leaf::Text(text)) => match node.sugar() {
            Some(word) => word.to_string(),
            None => format!("{}, size = {}", text.encoding, amount(text.length)),
        },
        Kind::Leaf(Leaf::Padding(bits)) => format!("pad = {bits}"),
        Kind::Leaf(Leaf::Align(bytes)) => format!("align = {bytes}"),
        Kind::Leaf(Leaf::Magic(bytes)) => format!("magic = b\"{}\"", bytes.escape_ascii()),
        Kind::Leaf(Leaf::Nothing) => "nothing".into(),
        Kind::Record(ref record) => record.layout.name.into(),
        Kind::Repeat(Repeat { count, bit_array }) => {
            format!("{}, count = {}{}", item(node), amount(count), flag(bit_array, "bit_array"))
        }
        Kind::Choice(Choice { on, kind: ChoiceKind::Union(name) }) => {
            format!("{name}, select = {}", amount(on))
        }
        Kind::Choice(Choice { on, kind: ChoiceKind::Option }) => {
            let equals = match node.arms().last().map_or(&[][..], |(cases, _)| cases.listed()) {
                [] => String::new(),
                [1] if on.prefix().is_some() => String::new(),
                present => equals(present),
            };
            format!("{}, when = {}{equals}", words(inner), amount(on))
        }
        Kind::Layer(Layer::Size(size)) if matches!(inner.kind(), Kind::Repeat(_)) => {
            format!("list of {}, size = {}", item(inner), amount(size))
        }
        Kind::Layer(Layer::Size(size)) => format!("{}, size = {}", words(inner), amount(size)),
        Kind::Layer(Layer::PaddedTo(bytes)) => format!("{}, pad_to = {bytes}", words(inner)),
        Kind::Layer(Layer::Width(bits)) => format!("{}, bits = {}", words(inner), amount(bits)),
        Kind::Layer(Layer::Cipher) => format!("{}, enciphered", words(inner)),
        Kind::Layer(Layer::Aligned) => words(inner),
    }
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

fn amount(node: Node<'_>, amount: Amount<'_>) -> String {
    let (source, operation) = match amount {
        Amount::Literal(count) => return count.to_string(),
        Amount::Remaining => return "remaining".into(),
        Amount::Terminated(0) => return "terminated".into(),
        Amount::Terminated(mark) => return format!("until {mark}"),
        Amount::Continued => return "continued".into(),
        Amount::Prefix { int, operation } => (integer(int), operation),
        Amount::Expr(Expr { operand, operation }) => (operand_name(node, operand), operation),
    };
    match operation {
        Operation::Value => source,
        Operation::Minus(less) => format!("{source} - {less}"),
        Operation::SaturatingMinus(less) => format!("{source}.saturating_sub({less})"),
        Operation::Linear { times, plus } => format!("{source} * {times} + {plus}"),
        Operation::Mask(mask) => format!("{source} & {mask:#04x}"),
        Operation::Within(range) => format!("{source} in {range}"),
        Operation::CountOnes => format!("{source}.count_ones()"),
        Operation::Equals(values) => source + &equals(values),
    }
}

fn operand_name(node: Node<'_>, operand: Operand<'_>) -> String {
    match operand {
        Operand::Field(field) => name(node.at(field)),
        Operand::Constant(number) => number.to_string(),
        Operand::Formula(id) => {
            let formula = node.formula(id);
            let [left, right] =
                [formula.left, formula.right].map(|it| amount(node, Amount::Expr(it)));
            format!("({left} {} {right})", formula.operator.symbol())
        }
        Operand::Given { name, .. } => name.into(),
        Operand::Peer { list, member, .. } => {
            let member = node.at(member).name().map(|name| format!(".{name}"));
            format!("{}[]{}", name(node.at(list)), member.unwrap_or_default())
        }
    }
}

fn integer(int: Int<'_>) -> String {
    format!("{int}{}", order(int.endian()))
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
