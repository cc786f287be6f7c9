//! Layouts as the runtime's `protocol.records`, each written once however many types hold it.

use std::{
    collections::{BTreeSet, HashMap},
    hash::Hasher,
    ptr,
};

use serde_json::{Value as Json, json};
use wire_core::{
    Layout, Result,
    checksum::Internet,
    layout::{Accepts, Algorithm, Endian, Field, FieldRange, NamedValue, Order, UNLISTED_NAME},
    normal::{Amount, Cases, Code, Int, Kind, Layer, Leaf, Node},
};
use wire_facts::printable;

use super::{
    amounts::{self, constant},
    constructs::{Construct, code},
    fields::{Caption, FieldType, Fields, filter_name},
    lua::{self, merged},
};
use crate::{
    hidden::Hidden,
    target::normal_form,
    view::{attribute, notation},
};

/// All that has been written of a protocol's layouts.
#[derive(Default)]
pub(super) struct Records {
    pub list: Vec<Json>,
    pub fields: Fields,
    /// What the dissector cannot show or check, as sentences.
    pub gaps: BTreeSet<String>,
    places: HashMap<RecordKey, usize>,
    /// Those of the message that is being written.
    hidden: Hidden,
}

/// All that the table of a record depends on.
#[derive(PartialEq, Eq, Hash)]
struct RecordKey {
    /// The address of its layout. A `const` may have a few, and is then written once for each.
    layout: usize,
    filter: String,
    is_msb_first: bool,
    /// Which of its nodes are hidden. A holder can make a secret of a type that has none.
    hidden: Vec<usize>,
}

impl Records {
    /// Writes the body of a message, and gives its place in the list, counted from 1. The layout
    /// is known by its address, so it must outlive these records.
    pub fn body(&mut self, message: &str, layout: &Layout<'_>) -> Result<usize> {
        let form = normal_form(layout)?;
        self.hidden =
            if layout.has_secret() { Hidden::new(form.root(), &[]) } else { Hidden::default() };
        Ok(self.record(form.root(), filter_name(message)))
    }

    /// An integer that is shown under a caption.
    pub fn int(&mut self, int: Int<'_>, caption: &Caption, names: &[NamedValue<'_>]) -> Json {
        if let Code::Custom(code) = int.code {
            self.gap(
                caption,
                &format!("is in the code `{}`, so its message is read no further", code.name),
            );
        }
        let (ranges, mask) = match int.accepts {
            Accepts::Within(&range) => (Some(lua::ranges([range])), None),
            Accepts::Flags(mask) => (None, Some(lua::number(mask.into()))),
            Accepts::Any | Accepts::Named | Accepts::Only(_) => {
                (int.domain().map(lua::listed), None)
            }
        };
        let field = self.fields.add(caption, FieldType::of(int), names);
        merged(code(int), json!({ "kind": "int", "field": field, "ranges": ranges, "mask": mask }))
    }

    fn gap(&mut self, caption: &Caption, what: &str) {
        self.gaps.insert(format!("`{}` {what}", caption.filter));
    }

    /// `filter` is what the names of its fields start with.
    fn record(&mut self, node: Node<'_>, filter: String) -> usize {
        let node = node.definition();
        let is_hidden = |it: Node<'_>| self.hidden.has(it) || self.hidden.has_size_of(it);
        let walked = node.walk().enumerate().take_while(|_| !self.hidden.is_empty());
        let key = RecordKey {
            layout: node.layout().map_or(0, |layout| ptr::from_ref(layout).addr()),
            filter: filter.clone(),
            is_msb_first: node.is_msb_first(),
            hidden: walked.filter(|it| is_hidden(it.1)).map(|it| it.0).collect(),
        };
        if let Some(&place) = self.places.get(&key) {
            return place;
        }
        // It has its place before its fields are written, since they may hold it.
        self.list.push(Json::Null);
        let place = self.list.len();
        self.places.insert(key, place);
        let members =
            Json::from_iter(node.fields().map(|(field, it)| self.member(field, it, &filter)));
        self.list[place - 1] = json!({ "is_msb_first": node.is_msb_first(), "members": members });
        place
    }

    fn member(&mut self, field: &Field<'_>, node: Node<'_>, holder: &str) -> Json {
        let caption = match node.name() {
            Some(name) => Caption {
                filter: format!("{holder}.{}", filter_name(name)),
                label: attribute::name(node),
                doc: notation::headline(field.doc),
                is_item: false,
            },
            None => Caption::shared(holder, node.type_name().unwrap_or_default()),
        };
        let label = printable(&caption.label);
        let checksum = field.checksum.filter(|sum| is_internet(sum.algorithm));
        let mut table = self.node(node, &caption);
        if let (Some(sum), None) = (field.checksum, checksum) {
            self.gap(
                &caption,
                &format!("is shown, but not checked against `{}`", sum.algorithm.name),
            );
            table["note"] = " [not checked]".into();
        }
        table["secret"] = json!(self.hidden.has(node).then_some(&label));

        let range = |range: FieldRange| json!({ "first": range.start + 1, "after": range.end + 1 });
        let layout = node.parent().and_then(Node::layout);
        let fence = node.fence().map(|fence| {
            let spanned = fence.spans.and_then(|own| layout?.fields().get(own)?.spans);
            let (spans, first) = (fence.spans.map(|own| own + 1), spanned.map(|it| it.start + 1));
            json!({ "spans": spans, "first": first, "held": fence.held })
        });
        json!({
            "label": label,
            "node": table,
            "word": field.word.map(|word| json!({ "bytes": word.bytes, "offset": word.offset })),
            "spans": field.spans.map(range),
            "checksum": checksum.map(|sum| range(sum.over)),
            "fence": fence,
        })
    }

    fn node(&mut self, node: Node<'_>, caption: &Caption) -> Json {
        let own = match *node.kind() {
            Kind::Int(int) => match node.spelling() {
                Some(text) => merged(self.node(text, caption), text_cases(int, text)),
                None => self.int(int, caption, int.values),
            },
            Kind::Leaf(leaf) => self.construct(node, Construct::leaf(node, leaf), caption),
            Kind::Record(layout) => {
                // An arm is shown in its union's subtree, and a tuple has no name of its own.
                let is_arm = node.is_variant();
                let filter = match node.parent().and_then(Node::type_name) {
                    _ if layout.order == Some(Order::Inherited) => caption.filter.clone(),
                    Some(union) if is_arm => filter_name(&format!("{union}.{}", layout.name)),
                    _ => filter_name(layout.name),
                };
                let passed = Vec::from_iter(node.passed().map(|it| amounts::expression(&it)));
                json!({
                    "kind": "record",
                    "field": (!is_arm).then(|| self.fields.add(caption, FieldType::None, &[])),
                    "passed": (!passed.is_empty()).then_some(passed),
                    "record": self.record(node, filter),
                })
            }
            Kind::Repeat(repeat) => {
                let list = Caption { filter: caption.part("list").filter, ..caption.clone() };
                json!({
                    "kind": "list",
                    "field": self.fields.add(&list, FieldType::None, &[]),
                    "amount": self.amount(node, caption),
                    "inner": self.node(node.inner(), &Caption { is_item: true, ..caption.clone() }),
                    "least": node.inner().extent().min_bits,
                    "room": node.inner().extent().room_for_item(),
                    "is_bit_array": repeat.bit_array,
                })
            }
            Kind::Choice(_) => self.choice(node, caption),
            Kind::Layer(layer) => {
                if matches!(layer, Layer::Cipher) {
                    self.gap(caption, "is enciphered, and is shown as it travels");
                }
                self.construct(node, Construct::layer(node.inner(), layer), caption)
            }
        };
        merged(json!({ "is_nesting": node.is_nesting(), "max": node.max() }), own)
    }

    fn construct(&mut self, node: Node<'_>, own: Construct, caption: &Caption) -> Json {
        let reads_inner = own.shown_as.is_none() && node.inner() != node;
        let common = json!({
            "field": own.shown_as.map(|ty| self.fields.add(caption, ty, &[])),
            "amount": self.amount(node, caption),
            "inner": reads_inner.then(|| self.node(node.inner(), caption)),
        });
        merged(common, own.table)
    }

    fn choice(&mut self, node: Node<'_>, caption: &Caption) -> Json {
        let kind = if node.is_option() { "option" } else { "union" };
        // The union of an enum that carries its own selector is shown in that enum's subtree.
        let has_subtree = !node.is_option() && node.parent().and_then(Node::own_union).is_none();
        let field = has_subtree.then(|| self.fields.add(caption, FieldType::None, &[]));
        let amount = self.amount(node, caption);
        let arms = node.arms().map(|(cases, arm)| {
            json!({
                "ranges": (*cases != Cases::Other).then(|| lua::ranges(cases.ranges())),
                "name": arm.name().map(printable),
                "inner": self.node(arm, caption),
            })
        });
        json!({ "kind": kind, "field": field, "amount": amount, "arms": Json::from_iter(arms) })
    }

    /// A node's count, size, selector or flag, if it has one.
    fn amount(&mut self, node: Node<'_>, caption: &Caption) -> Option<Json> {
        Some(match node.kind().amount()? {
            Amount::Literal(count) => constant(count as i128),
            Amount::Expr(_) => node.expr().as_ref().map(amounts::expression).into(),
            Amount::Remaining => json!({ "kind": "remaining" }),
            Amount::Prefix { int, operation } => {
                let caption = caption.part(prefix_name(node));
                let names = node.arms().flat_map(|(cases, arm)| {
                    let named = move |&value| Some(NamedValue { name: arm.name()?, value, of: "" });
                    cases.listed().iter().filter_map(named)
                });
                let mut table = self.int(int, &caption, &Vec::from_iter(names));
                let is_hidden =
                    matches!(node.kind(), Kind::Layer(_)) && self.hidden.has_size_of(node);
                table["secret"] = json!(is_hidden.then(|| printable(&caption.label)));
                amounts::applied(json!({ "kind": "prefix", "int": table }), operation)
            }
            Amount::Terminated(mark) => {
                // The mark of text is one of its units, and is shown with it.
                let first =
                    node.inner().lead().map(|lead| lead.int).filter(|_| node.inner() != node);
                let int = first.map(|int| self.int(int.width(), &caption.part("mark"), &[]));
                json!({ "kind": "mark", "value": lua::number(mark), "int": int })
            }
            Amount::Continued => {
                let int = self.int(Int::flag(node.is_msb_first()), &caption.part("more"), &[]);
                json!({ "kind": "continued", "int": int })
            }
        })
    }
}

/// What filters call a node's prefix.
fn prefix_name(node: Node<'_>) -> &'static str {
    match node.kind() {
        Kind::Repeat(_) => "count",
        Kind::Leaf(Leaf::Text(text)) if text.encoding.is_wide() => "count",
        Kind::Choice(_) if node.is_option() => "flag",
        Kind::Choice(_) => "selector",
        Kind::Layer(Layer::Width(_)) => "bits",
        Kind::Int(_) | Kind::Leaf(_) | Kind::Record(_) | Kind::Layer(_) => "size",
    }
}

/// The numbers that some text stands for.
fn text_cases(int: Int<'_>, text: Node<'_>) -> Json {
    let unit = match text.content().kind() {
        Kind::Leaf(Leaf::Text(text)) if text.encoding.is_wide() => {
            Some(text.encoding.unit().endian())
        }
        _ => None,
    };
    let cases = int.values.iter().map(|NamedValue { name, value, .. }| {
        let bytes: Vec<u8> = match unit {
            Some(Endian::Big) => name.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Some(Endian::Little) => name.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            None => name.bytes().collect(),
        };
        (format!("={}", hex::encode(bytes)), lua::number(*value))
    });
    json!({ "cases": Json::from_iter(cases), "unlisted": (int.accepts == Accepts::Any).then(|| lua::number(UNLISTED_NAME)) })
}

/// Whether a hash is the one that the runtime has. Its name is only what a user called it.
fn is_internet(algorithm: Algorithm) -> bool {
    [&b"123456789"[..], &[0xff; 64], &[]].into_iter().all(|bytes| {
        let mut internet = Internet::default();
        internet.write(bytes);
        (algorithm.hash)(&[bytes]) == internet.finish()
    })
}
