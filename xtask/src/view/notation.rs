//! A field's shape in the words of its `#[wire(…)]` attribute, which its author already knows.

use wire_conformance::payload::Destination;
use wire_core::{
    Direction, Revision,
    layout::{
        Amount, Charset, Endian, Extent, Field, Layout, NamedValue, Number, Operation, Presence,
        Reference, Selector, Shape, TextForm, Verified,
    },
};

/// An opcode: `0x009A`.
pub(crate) fn opcode(opcode: u16) -> String {
    format!("{opcode:#06X}")
}

/// The flags that address a payload, apart from `--version`.
pub(crate) fn flags(destination: &Destination) -> String {
    match destination {
        Destination::Opcode { op, dir } => format!("--op {} --dir {dir}", opcode(*op)),
        Destination::Channel { channel, dir, .. } => format!("--channel {channel} --dir {dir}"),
    }
}

/// Each of some directions, once: `c2s, s2c`.
pub(crate) fn directions(directions: impl Iterator<Item = Direction>) -> String {
    let directions = std::collections::BTreeSet::from_iter(directions);
    directions.iter().map(Direction::to_string).collect::<Vec<_>>().join(", ")
}

/// A revision's channels: `events (reliable), transient (unreliable)`.
pub(crate) fn routes(revision: &Revision<'_>) -> String {
    let routes = [&revision.route].into_iter().chain(revision.also_on);
    let routes = routes.map(|route| format!("{} ({})", route.channel, route.delivery));
    routes.collect::<Vec<_>>().join(", ")
}

/// What there is to say of a whole layout: its size, its labels and where it is declared.
pub(crate) fn summary(layout: &Layout<'_>) -> String {
    let facts = [
        Some(size(layout.extent())),
        layout.trailing_bytes.then(|| "may have trailing bytes".into()),
        verified(layout.verified).map(String::from),
        (layout.line > 0).then(|| format!("{}:{}", layout.file, layout.line)),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// Enumerated values: `Blue = 1, Red = 2`.
pub(crate) fn values(values: &[NamedValue<'_>]) -> String {
    let values = values.iter().map(|named| format!("{} = {}", named.name, named.value));
    values.collect::<Vec<_>>().join(", ")
}

/// The first paragraph of a doc comment, on one line.
pub(crate) fn headline(doc: &str) -> String {
    let lines = doc.trim().lines().map(str::trim).take_while(|line| !line.is_empty());
    without_links(&lines.collect::<Vec<_>>().join(" "))
}

/// A doc comment with its links to Rust items as plain `code`.
pub(crate) fn without_links(doc: &str) -> String {
    doc.replace("[`", "`").replace("`]", "`")
}

/// A field's name under its group labels: `header.point_count`.
pub(crate) fn name(field: &Field<'_>) -> String {
    let own = if is_whole_enum(field) { "(arm)" } else { field.name };
    [field.group, &[own]].concat().join(".")
}

/// Whether a field is the only one of an enum that carries its own selector. It has no name in Rust.
pub(crate) fn is_whole_enum(field: &Field<'_>) -> bool {
    field.name == "0" && matches!(field.shape, Shape::Union(_))
}

/// What a field of `holder` is on the wire: `u18, count = u3`.
pub(crate) fn shape(holder: &Layout<'_>, field: &Field<'_>) -> String {
    let shape = Notation { holder, field }.shape(&field.shape);
    if field.word.is_some() { format!("{shape}, be_word") } else { shape }
}

/// The labels of a field that change nothing on the wire.
pub(crate) fn labels(field: &Field<'_>) -> Vec<&'static str> {
    let labels = [field.derived.then_some("derived"), field.secret.then_some("secret")];
    labels.into_iter().chain([verified(field.verified)]).flatten().collect()
}

/// How far something has been checked, if at all.
pub(crate) fn verified(verified: Verified) -> Option<&'static str> {
    match verified {
        Verified::No => None,
        Verified::Layout => Some("layout verified"),
        Verified::Meaning => Some("meaning verified"),
        Verified::Live => Some("verified live"),
    }
}

/// A size: `12 bytes`, `at least 37 bits`.
pub(crate) fn size(extent: Extent) -> String {
    match (extent.fixed, extent.min_bits) {
        (true, exact) => bits(exact),
        (false, 0) => "any size".into(),
        (false, least) => format!("at least {}", bits(least)),
    }
}

/// A number of bits, in bytes where they are whole.
pub(crate) fn bits(bits: usize) -> String {
    if bits.is_multiple_of(8) { count(bits / 8, "byte") } else { count(bits, "bit") }
}

/// A count with its noun: `1 item`, `2 items`.
pub(crate) fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The selectors that pick an arm: `case 2, 5`.
pub(crate) fn cases(cases: &[i128]) -> String {
    if cases.is_empty() { "default".into() } else { format!("case {}", numbers(cases)) }
}

/// A number's width, and its byte order where that is not the usual one.
pub(crate) fn number(number: Number<'_>) -> String {
    format!("{number}{}", if number.endian == Endian::Big { " be" } else { "" })
}

fn numbers(numbers: &[i128]) -> String {
    numbers.iter().map(i128::to_string).collect::<Vec<_>>().join(", ")
}

/// A field, and the layout in which its references resolve.
struct Notation<'a> {
    holder: &'a Layout<'a>,
    field: &'a Field<'a>,
}

impl Notation<'_> {
    fn shape(&self, shape: &Shape<'_>) -> String {
        match *shape {
            Shape::Number(width) => number(width),
            Shape::Padding(bits) => format!("pad = {bits}"),
            Shape::Bytes(size) => format!("bytes, size = {}", self.amount(size)),
            Shape::Blob(blob) => format!(
                "blob = {}{}{}",
                number(blob.length.number()),
                if blob.aligned { ", aligned" } else { "" },
                if blob.counts_itself { ", counts_itself" } else { "" },
            ),
            Shape::Text(text) => self.text(text.form),
            Shape::List(list) => {
                let packing = if list.bit_array { ", bit_array" } else { "" };
                format!("{}, count = {}{packing}", self.item(&list.item), self.amount(list.count))
            }
            Shape::Struct(layout) => layout.name.into(),
            Shape::Sized(sized) => {
                let content = match sized.shape {
                    Shape::List(list) => format!("list of {}", self.item(&list.item)),
                    other => self.shape(&other),
                };
                format!("{content}, size = {}", self.amount(sized.size))
            }
            Shape::Union(union) => {
                let selector = match union.selector {
                    Selector::Prefix(prefix) => number(prefix.number()),
                    Selector::Input(index) => self.input(index),
                };
                format!("{}, select = {selector}", union.name)
            }
            Shape::Optional(optional) => {
                format!("{}, when = {}", self.shape(&optional.shape), self.rule(optional.presence))
            }
            Shape::Enciphered(inner) => format!("{}, enciphered", self.shape(inner)),
        }
    }

    fn item(&self, item: &Shape<'_>) -> String {
        let item = self.shape(item);
        if item.contains(',') { format!("each({item})") } else { item }
    }

    fn text(&self, form: TextForm) -> String {
        let (charset, size) = match form {
            TextForm::Wide => return "wide".into(),
            TextForm::Narrow => return "narrow".into(),
            TextForm::WideTerminated => return "wide_terminated".into(),
            TextForm::Sized(charset, size) => (charset, self.amount(size)),
            TextForm::Terminated(charset) => (charset, "terminated".into()),
        };
        format!("{}, size = {size}", if charset == Charset::Utf8 { "utf8" } else { "ascii" })
    }

    fn rule(&self, presence: Presence) -> String {
        match presence {
            Presence::Prefix { flag, present: 1 } => number(flag.number()),
            Presence::Prefix { flag, present } => {
                format!("{}, equals = {present}", number(flag.number()))
            }
            Presence::Input(index) => self.input(index),
            Presence::Remaining => "remaining".into(),
        }
    }

    fn amount(&self, amount: Amount) -> String {
        match amount {
            Amount::Literal(count) => count.to_string(),
            Amount::Prefix(prefix) => number(prefix.number()),
            Amount::Input(index) => self.input(index),
            Amount::Remaining => "remaining".into(),
        }
    }

    fn input(&self, index: usize) -> String {
        // Only a hand-written layout can name something that is not there.
        const UNKNOWN: &str = "?";
        let Some(input) = self.field.inputs.get(index) else { return UNKNOWN.into() };
        let sibling = |index: usize| self.holder.fields().get(index).map_or(UNKNOWN.into(), name);
        let source = match input.reference {
            Reference::Field(index) => sibling(index),
            Reference::Given(index) => (*self.holder.given.get(index).unwrap_or(&UNKNOWN)).into(),
            Reference::Peer { list, field } => format!("{}[].{field}", sibling(list)),
        };
        match input.operation {
            Operation::Value => source,
            Operation::SaturatingMinus(less) => format!("{source}.saturating_sub({less})"),
            Operation::Minus(less) => format!("{source} - {less}"),
            Operation::CountOnes => format!("{source}.count_ones()"),
            Operation::Equals([value]) => format!("{source}, equals = {value}"),
            Operation::Equals(values) => format!("{source}, equals = [{}]", numbers(values)),
        }
    }
}
