//! Writes a layout's fields as a schema's JSON. A key whose value is `null` is to be left out.

use std::collections::{HashMap, HashSet};
use std::{fmt::Display, slice};

use serde_json::{Value as Json, json};
use wire_core::Layout;
use wire_core::layout::{Encoding, Endian, NamedValue, Operation};
use wire_core::normal::{Amount, Kind, Layer, Leaf, Node, NodeId, NormalForm};
use wire_core::tree::{AmountLink, ListForm, Segment, SegmentKind, Tree, View};
use wire_facts::Values;

use super::merge::{MergedField, merge};
use crate::compare::by_name::word;
use crate::compare::flat::{Rule, arm_names};
use crate::compare::words::{amount, content, when};
use crate::schema::words::{self, UNSEEN, spell};

/// The widest selector whose other values are listed, for the fields of a default arm.
const WIDEST_LISTED: u32 = 8;

/// The error is a field's path and the cause.
type Exported<T = Json> = Result<T, String>;

/// Gives some fields a struct's file, and returns the struct's name, which starts with this stem.
pub(super) type AddStruct<'w> = &'w mut dyn FnMut(&str, Json) -> String;

/// A layout's fields. Only a struct can have a size, so each record with one becomes a struct.
pub(super) fn write(layout: &Layout<'_>, add_struct: AddStruct<'_>) -> Exported {
    let form = NormalForm::of(layout).map_err(|cause| format!(": {cause}"))?;
    let trails = |node: &Node<'_>| {
        matches!(node.kind(), Kind::Layer(Layer::Size(_))) && node.inner().accepts_trailing_bytes()
    };
    let tree = Tree::of(form.root(), View::Fields);
    if let Some(sized) = form.root().walk().find(trails) {
        return refuse(sized, "it has `trailing_bytes`, where a struct fills its size");
    } else if let Some(Segment { origin, labels, .. }) = tree.foreign().next() {
        let what = labels.foreign.as_deref().unwrap_or_default();
        return refuse(origin.node, format!("it has {what}"));
    }
    let used = tree.walk().filter_map(|it| Some(it.source()?.node.id())).collect();
    let mut writer = FieldWriter { used, names: HashMap::new(), arrays: vec![], add_struct };
    writer.fields(&merge(&tree)?, Stated::default())
}

fn refuse<T>(node: Node<'_>, cause: impl Display) -> Exported<T> {
    Err(format!("{}: {cause}", node.path()))
}

struct FieldWriter<'w> {
    /// The numbers that any field names.
    used: HashSet<NodeId>,
    /// How later fields name each number so far.
    names: HashMap<NodeId, NumberName>,
    /// The names of the arrays around the field being written, outermost first.
    arrays: Vec<String>,
    add_struct: AddStruct<'w>,
}

/// How a schema names a number.
#[derive(Clone)]
struct NumberName {
    /// `name`, or `word.run`.
    name: String,
    /// The arrays around it, and its path in the item of the last.
    arrays: Vec<String>,
    path: String,
}

/// The names and rules that the records around some fields have stated already.
#[derive(Clone, Copy, Default)]
struct Stated {
    names: usize,
    rules: usize,
}

impl FieldWriter<'_> {
    fn fields(&mut self, parts: &[MergedField<'_>], stated: Stated) -> Exported {
        let name = |it: &MergedField<'_>| it.segment.labels.names.get(stated.names).cloned();
        let inside = Stated { names: stated.names + 1, ..stated };
        let runs = parts.chunk_by(|a, b| name(a) == name(b));
        runs.map(|run| self.field(&name(&run[0]).unwrap_or_default(), run, inside)).collect()
    }

    /// The field that these parts make up: one part, a bit word or a record. There is at least one.
    fn field(&mut self, name: &str, parts: &[MergedField<'_>], stated: Stated) -> Exported {
        let MergedField { segment: Segment { labels, origin, .. }, rules, .. } = &parts[0];
        let is_leaf = parts.len() == 1 && labels.names.len() <= stated.names;
        let is_shared = |&at: &usize| {
            let Rule { number, values } = &rules[at];
            let is_same = |it: &Rule<'_>| it.number.source == number.source && it.values == *values;
            parts.iter().all(|part| part.rules.get(at).is_some_and(is_same))
        };
        let shared = stated.rules + (stated.rules..rules.len()).take_while(is_shared).count();
        // One rule is all that a field has. The last implies the rest where it names one of their fields.
        let rule = match rules[stated.rules..shared].last() {
            _ if is_leaf && labels.may_stop => Some(json!({"when": "remaining"})),
            rule => rule.map(|rule| self.rule(rule, origin.node)).transpose()?,
        };
        let stated = Stated { rules: shared, ..stated };
        let content = if is_leaf {
            self.leaf(name, &parts[0])?
        } else if self.is_word(parts, stated) {
            let bits: usize = parts.iter().filter_map(|run| run_width(&run.segment)).sum();
            let endian = word(&parts[0].segment).map(|_| "big");
            let runs = self.runs(name, parts);
            json!({"type": "bits", "size": bits.div_ceil(8), "endian": endian, "bits": runs})
        } else {
            json!({"type": "record", "fields": self.fields(parts, stated)?})
        };
        let unseen = json!({"unseen": labels.unseen.map(|side| spell(UNSEEN, side))});
        let mut field = joined(json!({"name": name}), content);
        field["enciphered"] = (is_leaf && labels.enciphered).then_some(true).into();
        field["present"] = rule.map(|rule| joined(rule, unseen)).into();
        Ok(field)
    }

    /// Whether the parts are the runs of a word. Whole numbers are a record, unless one is named:
    /// later fields can reach into a word, and not into a record.
    fn is_word(&self, parts: &[MergedField<'_>], stated: Stated) -> bool {
        let can_be_run = |MergedField { segment, rules, .. }: &MergedField<'_>| {
            (segment.labels.names.len(), rules.len()) == (stated.names + 1, stated.rules)
                && run_width(segment).is_some()
        };
        let must_be_run = |it: &MergedField<'_>| match it.segment.kind {
            SegmentKind::Leaf(Leaf::Padding(bits)) => bits % 8 != 0,
            _ => !is_whole(&it.segment) || word(&it.segment).is_some() || self.is_named(it),
        };
        parts.iter().all(can_be_run) && parts.iter().any(must_be_run)
    }

    fn is_named(&self, merged: &MergedField<'_>) -> bool {
        merged.ids.iter().any(|id| self.used.contains(id))
    }

    fn leaf(&mut self, name: &str, merged: &MergedField<'_>) -> Exported {
        use SegmentKind::{Choice, Enclosure, Int, Leaf as Plain, List, Prefix, Recursion};
        let (segment, node) = (&merged.segment, merged.segment.origin.node);
        let size = segment.link.as_ref().map(|link| self.measure(link, node)).transpose()?;
        let endian = segment.width().filter(|width| width.endian == Endian::Big).map(|_| "big");
        let not_a_type = " is no type of a schema, outside a `group` that fills its bytes";
        let number = |ty: String, values: Json| match is_whole(segment) {
            true => Ok(json!({"type": ty, "endian": endian, "values": values})),
            false => refuse(node, ty + not_a_type),
        };
        Ok(match &segment.kind {
            Int(int) | Prefix(int) => number(int.to_string(), self.number(name.into(), merged))?,
            Plain(Leaf::Float(float)) => number(float.to_string(), Json::Null)?,
            Plain(Leaf::Padding(bits)) => json!({"type": "bytes", "size": bits.div_ceil(8)}),
            Plain(Leaf::Bytes(_) | Leaf::Magic(_)) => json!({"type": "bytes", "size": size}),
            Plain(Leaf::Text(text)) if size.is_some() => {
                json!({"type": "string", "encoding": text.encoding.to_string(), "size": size})
            }
            List(form, item) => {
                let (parts, item) = (merge(item)?, format!("{name}Item"));
                let key = if *form == ListForm::Sized { "size" } else { "count" };
                self.arrays.push(name.into());
                let list = if *form == ListForm::Bits {
                    json!({"type": "bitArray", key: size, "bits": self.runs(name, &parts)})
                } else if parts.is_empty() {
                    return refuse(node, "its items have no fields");
                } else {
                    let item = self.field(&item, &parts, Stated::default())?;
                    json!({"type": "array", key: size, "items": item})
                };
                self.arrays.pop();
                list
            }
            Enclosure(parts) => {
                let fields = self.fields(&merge(parts)?, Stated::default())?;
                let Some(size) = size else {
                    return Ok(json!({"type": "record", "fields": fields}));
                };
                let stem: String = name.chars().filter(char::is_ascii_alphabetic).collect();
                let name = (self.add_struct)(&words::variant_name(&stem), fields);
                json!({"type": "struct", "struct": name, "size": size})
            }
            Plain(Leaf::Text(_) | Leaf::Align(_) | Leaf::Nothing) | Choice(_) | Recursion => {
                return refuse(node, format!("it is {}", content(segment)));
            }
        })
    }

    fn runs(&mut self, word: &str, runs: &[MergedField<'_>]) -> Json {
        let run = |run: &MergedField<'_>| {
            let name = run.segment.labels.names.last().map_or("", String::as_str);
            let values = self.number(format!("{word}.{name}"), run);
            json!({"name": name, "width": run_width(&run.segment), "values": values})
        };
        runs.iter().map(run).collect()
    }

    /// Records how to name a number, and gives its enumerated values.
    fn number(&mut self, name: String, merged: &MergedField<'_>) -> Json {
        let MergedField { segment, ids, .. } = merged;
        let path = segment.labels.names.iter().map(|step| format!(".{step}")).collect();
        let named = NumberName { name, arrays: self.arrays.clone(), path };
        self.names.extend(ids.iter().map(|&id| (id, named.clone())));
        let mut values = segment.int().map_or(Vec::new(), |int| int.values.to_vec());
        if values.is_empty() && self.is_named(merged) {
            let by_arm = arm_names(segment.origin.node);
            values =
                if by_arm.iter().all(|it| words::is_type_name(it.name)) { by_arm } else { values };
        }
        let entry = |it: &NamedValue<'_>| json!({"name": words::value_name(it.name)});
        values.iter().map(|it| (it.value.to_string(), entry(it))).collect()
    }

    /// A count, size or selector of the field at a node.
    fn measure(&self, link: &AmountLink<'_>, node: Node<'_>) -> Exported {
        let source = match (&link.source, link.amount) {
            (Some(source), _) => source,
            (None, Amount::Literal(literal)) => return Ok(literal.into()),
            (None, _) => return Ok(amount(link).into()),
        };
        let name = self.names.get(&source.node.id()).and_then(|it| match it.arrays.split_last() {
            Some((array, outer)) if source.peer.is_some() => {
                Some(format!("{array}[{}Item]{}", self.arrays.get(outer.len())?, it.path))
            }
            _ => Some(it.name.clone()),
        });
        match (name, &source.operations[..]) {
            (Some(name), []) => Ok(name.into()),
            (Some(name), [Operation::Minus(less) | Operation::SaturatingMinus(less)]) => {
                Ok(json!({"field": name, "minus": less}))
            }
            (Some(name), [Operation::CountOnes]) => Ok(json!({"field": name, "bitsSet": true})),
            _ => refuse(node, format!("it depends on {}", amount(link))),
        }
    }

    fn rule(&self, rule: &Rule<'_>, node: Node<'_>) -> Exported {
        let number = self.measure(&rule.number, node)?;
        let int = rule.number.source.as_ref().map(|source| source.int);
        let listed: Vec<_> = match (&rule.values, int.filter(|int| int.bits() <= WIDEST_LISTED)) {
            (Values::Only(listed), _) => listed.iter().copied().collect(),
            (Values::Except(zero), _) if *zero == [0].into() => return Ok(json!({"when": number})),
            (values, Some(int)) => {
                (int.min()..=int.max()).filter(|&it| values.contains(it)).collect()
            }
            (_, None) => {
                return refuse(node, format!("it is there {}", when(slice::from_ref(rule))));
            }
        };
        let equals = if let [only] = listed[..] { json!(only) } else { json!(listed) };
        Ok(json!({"when": number, "equals": equals}))
    }
}

/// Whether it is a number that a schema has a type for.
fn is_whole(segment: &Segment<'_>) -> bool {
    let width = segment.width().filter(|width| width.encoding != Encoding::PackedFloat);
    width.is_some_and(|width| matches!(width.bits, 8 | 16 | 32 | 64))
}

/// Its width, if it could be a run of a bit word.
fn run_width(segment: &Segment<'_>) -> Option<usize> {
    let bits = match segment.kind {
        SegmentKind::Leaf(&Leaf::Padding(bits)) => bits,
        _ => segment.int().filter(|int| !int.signed && int.endian() == Endian::Little)?.bits()
            as usize,
    };
    (bits <= 32 && !segment.labels.enciphered && !segment.labels.may_stop).then_some(bits)
}

/// The keys of two objects, in order.
pub(super) fn joined(mut first: Json, second: Json) -> Json {
    if let (Json::Object(first), Json::Object(second)) = (&mut first, second) {
        first.extend(second);
    }
    first
}

/// A list, or `null` for an empty one.
pub(super) fn listed(items: impl Iterator<Item: Into<Json>>) -> Json {
    Some(Json::from_iter(items)).filter(|it| *it != json!([])).into()
}
