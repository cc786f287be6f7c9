//! Writes a layout's fields as a schema's JSON.

use std::collections::{HashMap, HashSet};

use serde_json::{Value as Json, json};
use wire_core::{
    Layout,
    layout::{Endian, NamedValue, Operation},
    normal::{Amount, FloatFormat, Kind, Layer, Leaf, Node, NodeId, NormalForm},
    tree::{AmountLink, ListForm, Segment, SegmentKind, Tree, View},
};
use wire_facts::Values;

use super::merge::{Merged, merge};
use crate::{
    compare::{
        flat::{Rule, arm_names},
        policy::word,
        words::{amount, content, when},
    },
    schema::words::{self, UNSEEN, spell},
};

/// The widest selector whose other values are listed, for the fields of a default arm.
const WIDEST_LISTED: u32 = 8;

/// The error is a field's path and the cause.
type Exported<T = Json> = Result<T, String>;

/// A struct that needs a file. Only a struct can have a size, so each record with one becomes one.
pub(super) struct NamedStruct {
    pub name: String,
    pub fields: Vec<Json>,
}

pub(super) struct FieldWriter {
    /// The numbers that any field names.
    named: HashSet<NodeId>,
    /// How later fields name each number so far.
    spellings: HashMap<NodeId, Spelling>,
    /// The arrays around the field being written, outermost first.
    arrays: Vec<OpenArray>,
    structs: Vec<NamedStruct>,
    earlier_structs: usize,
}

struct Spelling {
    /// `name`, or `word.run`.
    name: String,
    /// Its path in the item that holds it.
    path: String,
    array: Option<HoldingArray>,
}

/// The array that holds a number.
struct HoldingArray {
    name: String,
    /// How many other arrays are around it.
    depth: usize,
}

struct OpenArray {
    name: String,
    item: String,
}

/// The names and rules that the records around some fields have stated already.
#[derive(Clone, Copy, Default)]
struct Stated {
    names: usize,
    rules: usize,
}

impl FieldWriter {
    /// A layout's fields, and the structs that they name, which are numbered after the earlier ones.
    pub fn write(
        layout: &Layout<'_>,
        earlier_structs: usize,
    ) -> Exported<(Vec<Json>, Vec<NamedStruct>)> {
        let form = NormalForm::of(layout).map_err(|cause| format!(": {cause}"))?;
        let trails = |node: &Node<'_>| {
            matches!(node.kind(), Kind::Layer(Layer::Size(_)))
                && node.inner().layout().is_some_and(|it| it.trailing_bytes)
        };
        if let Some(sized) = form.root().walk().find(trails) {
            return Err(format!(
                "{}: it has `trailing_bytes`, where a struct fills its size",
                sized.path()
            ));
        }
        let tree = Tree::of(form.root(), View::Fields);
        if let Some(Segment { origin, labels, .. }) = tree.foreign().next() {
            let what = labels.foreign.as_deref().unwrap_or_default();
            return Err(format!("{}: it has {what}", origin.node.path()));
        }
        let named = tree.walk().filter_map(|it| Some(it.source()?.node.id())).collect();
        let (spellings, arrays, structs) = Default::default();
        let mut writer = Self { named, spellings, arrays, structs, earlier_structs };
        Ok((writer.fields(&merge(&tree)?, Stated::default())?, writer.structs))
    }

    fn fields(&mut self, parts: &[Merged<'_>], stated: Stated) -> Exported<Vec<Json>> {
        let name = |it: &Merged<'_>| {
            it.segment.labels.names.get(stated.names).cloned().unwrap_or_default()
        };
        let inside = Stated { names: stated.names + 1, ..stated };
        let runs = parts.chunk_by(|a, b| name(a) == name(b));
        runs.map(|run| self.field(&name(&run[0]), run, inside)).collect()
    }

    /// The field that these parts make up: one part, a bit word or a record.
    fn field(&mut self, name: &str, parts: &[Merged<'_>], stated: Stated) -> Exported {
        let first = parts.first().ok_or_else(|| format!("{name}: it has no fields"))?;
        let labels = &first.segment.labels;
        let is_leaf = parts.len() == 1 && labels.names.len() <= stated.names;
        let is_shared = |&at: &usize| {
            let Rule { number, values } = &first.rules[at];
            let is_same = |it: &Rule<'_>| it.number.source == number.source && it.values == *values;
            parts.iter().all(|part| part.rules.get(at).is_some_and(is_same))
        };
        let rules = stated.rules + (stated.rules..first.rules.len()).take_while(is_shared).count();
        // One rule is all that a field has. The last implies the rest where it names one of their fields.
        let rule = match first.rules[stated.rules..rules].last() {
            _ if is_leaf && labels.may_stop => Some(Ok(json!({"when": "remaining"}))),
            rule => rule.map(|rule| self.rule(rule)),
        };
        let stated = Stated { rules, ..stated };

        let content = if is_leaf {
            self.leaf(name, first)
        } else if self.is_word(parts, stated) {
            Ok(self.word(name, parts))
        } else {
            self.fields(parts, stated).map(|fields| json!({"type": "record", "fields": fields}))
        };
        let mut field = joined(json!({"name": name}), content.map_err(|it| within(name, &it))?);
        if is_leaf && labels.enciphered {
            field["enciphered"] = true.into();
        }
        if let Some(rule) = rule {
            field["present"] = rule.map_err(|cause| within(name, &cause))?;
            labels.unseen.inspect(|&side| field["present"]["unseen"] = spell(UNSEEN, side).into());
        }
        Ok(field)
    }

    /// Whether the parts are the runs of a word. Whole numbers are a record, unless one is named:
    /// later fields can reach into a word, and not into a record.
    fn is_word(&self, parts: &[Merged<'_>], stated: Stated) -> bool {
        let can_be_run = |Merged { segment, rules, .. }: &Merged<'_>| {
            (segment.labels.names.len(), rules.len()) == (stated.names + 1, stated.rules)
                && run_width(segment).is_some()
        };
        let must_be_run = |Merged { segment, ids, .. }: &Merged<'_>| match segment.kind {
            SegmentKind::Leaf(Leaf::Padding(bits)) => bits % 8 != 0,
            _ => {
                !is_whole(segment)
                    || word(segment).is_some()
                    || ids.iter().any(|id| self.named.contains(id))
            }
        };
        parts.iter().all(can_be_run) && parts.iter().any(must_be_run)
    }

    fn leaf(&mut self, name: &str, merged: &Merged<'_>) -> Exported {
        let segment = &merged.segment;
        let size = segment.link.as_ref().map(|link| self.measure(link)).transpose()?;
        let number = |ty: String| {
            if !is_whole(segment) {
                return Err(format!(
                    ": {ty} is no type of a schema, outside a `group` that fills its bytes"
                ));
            }
            let is_big = segment.width().is_some_and(|width| width.endian == Endian::Big);
            Ok(if is_big { json!({"type": ty, "endian": "big"}) } else { json!({"type": ty}) })
        };
        Ok(match (&segment.kind, size) {
            (SegmentKind::Int(int) | SegmentKind::Prefix(int), _) => {
                joined(number(int.to_string())?, self.number(name.into(), merged))
            }
            (SegmentKind::Leaf(Leaf::Float(float)), _) => number(float.to_string())?,
            (SegmentKind::Leaf(Leaf::Padding(bits)), _) => {
                json!({"type": "bytes", "size": bits.div_ceil(8)})
            }
            (SegmentKind::Leaf(Leaf::Bytes(_) | Leaf::Magic(_)), size) => {
                json!({"type": "bytes", "size": size})
            }
            (SegmentKind::Leaf(Leaf::Text(text)), Some(size)) => {
                json!({"type": "string", "encoding": text.encoding.to_string(), "size": size})
            }
            (SegmentKind::List(form, item), size) => self.list(name, *form, size.into(), item)?,
            (SegmentKind::Enclosure(parts), size) => {
                let fields = self.fields(&merge(parts)?, Stated::default())?;
                let Some(size) = size else {
                    return Ok(json!({"type": "record", "fields": fields}));
                };
                let number = self.earlier_structs + self.structs.len() + 1;
                let stem: String = name.chars().filter(char::is_ascii_alphabetic).collect();
                let name = format!("{}{number}", words::variant_name(&stem));
                self.structs.push(NamedStruct { name: name.clone(), fields });
                json!({"type": "struct", "struct": name, "size": size})
            }
            (
                SegmentKind::Leaf(Leaf::Text(_) | Leaf::Align(_) | Leaf::Nothing)
                | SegmentKind::Choice(_)
                | SegmentKind::Recursion,
                _,
            ) => {
                return Err(format!(": it is {}", content(segment)));
            }
        })
    }

    fn list(&mut self, name: &str, form: ListForm, measure: Json, item: &Tree<'_>) -> Exported {
        let (item, item_name) = (merge(item)?, format!("{name}Item"));
        self.arrays.push(OpenArray { name: name.into(), item: item_name.clone() });
        let list = match form {
            ListForm::Bits => {
                json!({"type": "bitArray", "count": measure, "bits": self.runs(name, &item)})
            }
            ListForm::Counted | ListForm::Sized => {
                let key = if form == ListForm::Sized { "size" } else { "count" };
                let item = self.field(&item_name, &item, Stated::default())?;
                json!({"type": "array", key: measure, "items": item})
            }
        };
        self.arrays.pop();
        Ok(list)
    }

    fn word(&mut self, name: &str, runs: &[Merged<'_>]) -> Json {
        let bits: usize = runs.iter().filter_map(|run| run_width(&run.segment)).sum();
        let mut field = json!({"type": "bits", "size": bits.div_ceil(8)});
        if word(&runs[0].segment).is_some() {
            field["endian"] = "big".into();
        }
        joined(field, json!({"bits": self.runs(name, runs)}))
    }

    fn runs(&mut self, word: &str, runs: &[Merged<'_>]) -> Json {
        let run = |run: &Merged<'_>| {
            let name = run.segment.labels.names.last().map_or("", String::as_str);
            let values = self.number(format!("{word}.{name}"), run);
            joined(json!({"name": name, "width": run_width(&run.segment)}), values)
        };
        runs.iter().map(run).collect()
    }

    /// Records how to name a number, and gives its enumerated values.
    fn number(&mut self, name: String, merged: &Merged<'_>) -> Json {
        for &id in &merged.ids {
            let array = self
                .arrays
                .last()
                .map(|it| HoldingArray { name: it.name.clone(), depth: self.arrays.len() - 1 });
            let path = merged.segment.labels.names.iter().map(|step| format!(".{step}")).collect();
            self.spellings.insert(id, Spelling { name: name.clone(), path, array });
        }
        let mut values = merged.segment.int().map_or(Vec::new(), |int| int.values.to_vec());
        if values.is_empty() && merged.ids.iter().any(|id| self.named.contains(id)) {
            let by_arm = Some(arm_names(merged.segment.origin.node));
            values = by_arm
                .filter(|all| all.iter().all(|it| words::is_identity(it.name)))
                .unwrap_or_default();
        }
        let entry = |it: &NamedValue<'_>| {
            (it.value.to_string(), json!({"name": words::value_name(it.name)}))
        };
        if values.is_empty() {
            json!({})
        } else {
            json!({"values": values.iter().map(entry).collect::<Json>()})
        }
    }

    fn measure(&self, link: &AmountLink<'_>) -> Exported {
        let source = match (&link.source, link.amount) {
            (Some(source), _) => source,
            (None, Amount::Literal(literal)) => return Ok(literal.into()),
            (None, _) => return Ok(amount(link).into()),
        };
        let unsayable = || format!(": it depends on {}", amount(link));
        let spelling = self.spellings.get(&source.node.id()).ok_or_else(unsayable)?;
        let name = match &spelling.array {
            Some(HoldingArray { name: array, depth }) if source.peer.is_some() => {
                format!(
                    "{array}[{}]{}",
                    self.arrays.get(*depth).ok_or_else(unsayable)?.item,
                    spelling.path
                )
            }
            _ => spelling.name.clone(),
        };
        match source.operations[..] {
            [] => Ok(name.into()),
            [Operation::Minus(less) | Operation::SaturatingMinus(less)] => {
                Ok(json!({"field": name, "minus": less}))
            }
            [Operation::CountOnes] => Ok(json!({"field": name, "bitsSet": true})),
            _ => Err(unsayable()),
        }
    }

    fn rule(&self, rule: &Rule<'_>) -> Exported {
        let number = self.measure(&rule.number)?;
        let int = rule.number.source.as_ref().map(|source| source.int);
        let listed: Vec<_> = match (&rule.values, int.filter(|int| int.bits() <= WIDEST_LISTED)) {
            (Values::Only(listed), _) => listed.iter().copied().collect(),
            (Values::Except(zero), _) if *zero == [0].into() => return Ok(json!({"when": number})),
            (values, Some(int)) => {
                (int.min()..=int.max()).filter(|&it| values.contains(it)).collect()
            }
            (_, None) => return Err(format!(": it is there {}", when(std::slice::from_ref(rule)))),
        };
        Ok(match listed[..] {
            [value] => json!({"when": number, "equals": value}),
            _ => json!({"when": number, "equals": listed}),
        })
    }
}

/// The error of something inside the field with this name.
fn within(name: &str, error: &str) -> String {
    format!("{name}{}{error}", if error.starts_with(':') { "" } else { "." })
}

/// Whether it is a number that a schema has a type for.
fn is_whole(segment: &Segment<'_>) -> bool {
    let is_packed = matches!(segment.kind, SegmentKind::Leaf(Leaf::Float(it)) if it.format == FloatFormat::Packed);
    !is_packed && segment.width().is_some_and(|width| matches!(width.bits, 8 | 16 | 32 | 64))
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
