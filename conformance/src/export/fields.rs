//! Writes a layout's fields as a schema's JSON.

use std::collections::{HashMap, HashSet};

use serde_json::{Value as Json, json};
use wire_core::layout::{Encoding, Endian, Layout, NamedValue, Number, Operation};

use super::merge::{Merged, merge};
use crate::{
    outline::{Content, Guard, ListForm, Measure, NumberId, Outline, Part, Quantity, Values},
    schema::words::{self, CHARSETS, UNSEEN, spell},
};

/// The widest selector whose other values are listed, for the fields of a default arm.
const WIDEST_LISTED: u32 = 8;

/// The error is a field's path and the cause.
type Written<T = Json> = Result<T, String>;

/// A struct that needs a file. Only a struct can have a size, so each record with one becomes one.
pub(super) struct NamedStruct {
    pub name: String,
    pub fields: Vec<Json>,
}

pub(super) struct FieldWriter<'a> {
    arm_names: HashMap<NumberId, Vec<NamedValue<'a>>>,
    /// The numbers that any field names.
    named: HashSet<NumberId>,
    /// How later fields name each number so far.
    spellings: HashMap<NumberId, Spelling>,
    /// The arrays around the field being written, outermost first.
    arrays: Vec<Array>,
    structs: Vec<NamedStruct>,
    earlier_structs: usize,
}

struct Spelling {
    /// `name`, or `word.run`.
    name: String,
    /// Its path in the item that holds it.
    path: String,
    array: Option<Holder>,
}

/// The array that holds a number.
struct Holder {
    name: String,
    /// How many other arrays are around it.
    depth: usize,
}

struct Array {
    name: String,
    item: String,
}

/// The names and guards that the fields around a run of parts have stated already.
#[derive(Clone, Copy, Default)]
struct Stated {
    names: usize,
    guards: usize,
}

impl<'a> FieldWriter<'a> {
    /// A layout's fields, and the structs that they name, which are numbered after the earlier ones.
    pub fn write(
        layout: &Layout<'a>,
        earlier_structs: usize,
    ) -> Written<(Vec<Json>, Vec<NamedStruct>)> {
        let Outline { parts, arm_names } = Outline::of(layout);
        let (mut named, spellings, arrays, structs) = Default::default();
        add_named(&parts, &mut named);
        let mut writer = Self { arm_names, named, spellings, arrays, structs, earlier_structs };
        Ok((writer.fields(&merge(&parts)?, Stated::default())?, writer.structs))
    }

    fn fields(&mut self, parts: &[Merged<'a>], stated: Stated) -> Written<Vec<Json>> {
        let name = |it: &Merged<'_>| it.part.path.get(stated.names).cloned().unwrap_or_default();
        let inside = Stated { names: stated.names + 1, ..stated };
        let runs = parts.chunk_by(|a, b| name(a) == name(b));
        runs.map(|run| self.field(&name(&run[0]), run, inside)).collect()
    }

    /// The field that these parts make up: one part, a bit word or a record.
    fn field(&mut self, name: &str, parts: &[Merged<'a>], stated: Stated) -> Written {
        let first = &parts.first().ok_or_else(|| format!("{name}: it has no fields"))?.part;
        let is_leaf = parts.len() == 1 && first.path.len() <= stated.names;
        let is_shared = |&at: &usize| {
            is_leaf
                || parts.iter().all(|it| same_test(it.part.guards.get(at), first.guards.get(at)))
        };
        let guards =
            stated.guards + (stated.guards..first.guards.len()).take_while(is_shared).count();
        // One rule is all that a field has. The last implies the rest where it names one of their fields.
        let rule = first.guards[stated.guards..guards].last().map(|it| self.rule(it, first));
        let stated = Stated { guards, ..stated };

        let content = if is_leaf {
            self.leaf(name, &parts[0])
        } else if self.is_word(parts, stated) {
            self.word(name, parts)
        } else {
            self.fields(parts, stated).map(|fields| json!({"type": "record", "fields": fields}))
        };
        let mut field = joined(json!({"name": name}), content.map_err(|it| within(name, &it))?);
        if is_leaf && first.enciphered {
            field["enciphered"] = true.into();
        }
        if let Some(rule) = rule {
            field["present"] = rule.map_err(|cause| within(name, &cause))?;
        }
        Ok(field)
    }

    /// Whether the parts are the runs of a word. Whole numbers are a record, unless one is named:
    /// later fields can reach into a word, and not into a record.
    fn is_word(&self, parts: &[Merged<'_>], stated: Stated) -> bool {
        let can_be_run = |Merged { part, .. }: &Merged<'_>| {
            (part.path.len(), part.guards.len()) == (stated.names + 1, stated.guards)
                && run_width(part).is_some()
        };
        let must_be_run = |Merged { part, ids }: &Merged<'_>| match &part.content {
            Content::Number { number, word: None, .. } if is_whole(number) => {
                ids.iter().any(|id| self.named.contains(id))
            }
            Content::Padding(bits) => bits % 8 != 0,
            _ => true,
        };
        parts.iter().all(can_be_run) && parts.iter().any(must_be_run)
    }

    fn leaf(&mut self, name: &str, merged: &Merged<'a>) -> Written {
        Ok(match &merged.part.content {
            Content::Number { number, .. } if !is_whole(number) => {
                return Err(format!(
                    ": {number} is no type of a schema, outside a `group` that fills its bytes"
                ));
            }
            Content::Number { number, .. } => {
                let mut field = json!({"type": number.to_string()});
                if number.endian == Endian::Big {
                    field["endian"] = "big".into();
                }
                joined(field, self.number(name.into(), merged))
            }
            Content::Padding(bits) => json!({"type": "bytes", "size": bits.div_ceil(8)}),
            Content::Bytes(size) => json!({"type": "bytes", "size": self.measure(size)?}),
            Content::Text(charset, size) => {
                json!({"type": "string", "encoding": spell(CHARSETS, *charset), "size": self.measure(size)?})
            }
            Content::List { form, measure, item } => self.list(name, *form, measure, item)?,
            Content::Enclosure { size, parts } => {
                let fields = self.fields(&merge(parts)?, Stated::default())?;
                let Some(size) = size else {
                    return Ok(json!({"type": "record", "fields": fields}));
                };
                let number = self.earlier_structs + self.structs.len() + 1;
                let stem: String = name.chars().filter(char::is_ascii_alphabetic).collect();
                let name = format!("{}{number}", words::variant_name(&stem));
                self.structs.push(NamedStruct { name: name.clone(), fields });
                json!({"type": "struct", "struct": name, "size": self.measure(size)?})
            }
            other @ (Content::Refusal | Content::Foreign(_)) => {
                return Err(format!(": it is {other}"));
            }
        })
    }

    fn list(
        &mut self,
        name: &str,
        form: ListForm,
        measure: &Measure<'_>,
        item: &[Part<'a>],
    ) -> Written {
        let (measure, item, item_name) =
            (self.measure(measure)?, merge(item)?, format!("{name}Item"));
        self.arrays.push(Array { name: name.into(), item: item_name.clone() });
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

    fn word(&mut self, name: &str, runs: &[Merged<'a>]) -> Written {
        let bits: usize = runs.iter().filter_map(|run| run_width(&run.part)).sum();
        let mut word = json!({"type": "bits", "size": bits.div_ceil(8)});
        if matches!(runs[0].part.content, Content::Number { word: Some(_), .. }) {
            word["endian"] = "big".into();
        }
        word["bits"] = self.runs(name, runs);
        Ok(word)
    }

    fn runs(&mut self, word: &str, runs: &[Merged<'a>]) -> Json {
        let run = |run: &Merged<'a>| {
            let name = run.part.path.last().map_or("", String::as_str);
            let values = self.number(format!("{word}.{name}"), run);
            joined(json!({"name": name, "width": run_width(&run.part)}), values)
        };
        runs.iter().map(run).collect()
    }

    /// Records how to name a number, and gives its enumerated values.
    fn number(&mut self, name: String, merged: &Merged<'a>) -> Json {
        for &id in &merged.ids {
            let array = self
                .arrays
                .last()
                .map(|it| Holder { name: it.name.clone(), depth: self.arrays.len() - 1 });
            let path = merged.part.path.iter().map(|step| format!(".{step}")).collect();
            self.spellings.insert(id, Spelling { name: name.clone(), path, array });
        }
        let Content::Number { id, number, .. } = &merged.part.content else { return json!({}) };
        let by_arm = self.arm_names.get(id).filter(|names| {
            number.values.is_empty() && names.iter().all(|it| words::is_identity(it.name))
        });
        let entry = |it: &NamedValue<'_>| {
            (it.value.to_string(), json!({"name": words::value_name(it.name)}))
        };
        match by_arm.map_or(number.values, Vec::as_slice) {
            [] => json!({}),
            values => json!({"values": values.iter().map(entry).collect::<Json>()}),
        }
    }

    fn measure(&self, measure: &Measure<'_>) -> Written {
        match measure {
            Measure::Literal(literal) => Ok((*literal).into()),
            Measure::Of(quantity) => self.quantity(quantity),
            word => Ok(word.to_string().into()),
        }
    }

    fn quantity(&self, quantity: &Quantity<'_>) -> Written {
        let unsayable = || format!(": it depends on {quantity}");
        let spelling = self.spellings.get(&quantity.source).ok_or_else(unsayable)?;
        let name = match &spelling.array {
            Some(Holder { name: array, depth }) if quantity.peer => {
                format!(
                    "{array}[{}]{}",
                    self.arrays.get(*depth).ok_or_else(unsayable)?.item,
                    spelling.path
                )
            }
            _ => spelling.name.clone(),
        };
        match quantity.steps[..] {
            [] => Ok(name.into()),
            [Operation::Minus(less) | Operation::SaturatingMinus(less)] => {
                Ok(json!({"field": name, "minus": less}))
            }
            [Operation::CountOnes] => Ok(json!({"field": name, "bitsSet": true})),
            _ => Err(unsayable()),
        }
    }

    fn rule(&self, guard: &Guard<'_>, part: &Part<'_>) -> Written {
        let mut rule = json!({"when": "remaining"});
        if let Guard::Test(quantity, values) = guard {
            rule["when"] = self.quantity(quantity)?;
            let number = quantity.number;
            let listed: Vec<_> = match values {
                Values::Only(listed) => listed.clone(),
                Values::Except(zero) if *zero == [0] => Vec::new(),
                Values::Except(_) if number.bits <= WIDEST_LISTED => {
                    (number.min()..=number.max()).filter(|&it| values.contains(it)).collect()
                }
                Values::Except(_) => return Err(format!(": it is there when {guard}")),
            };
            match listed[..] {
                [] => {}
                [value] => rule["equals"] = json!(value),
                _ => rule["equals"] = json!(listed),
            }
        }
        if let Some(side) = part.unseen {
            rule["unseen"] = spell(UNSEEN, side).into();
        }
        Ok(rule)
    }
}

/// The error of something inside the field with this name.
fn within(name: &str, error: &str) -> String {
    format!("{name}{}{error}", if error.starts_with(':') { "" } else { "." })
}

fn same_test(a: Option<&Guard<'_>>, b: Option<&Guard<'_>>) -> bool {
    matches!((a, b), (Some(Guard::Test(a, values)), Some(Guard::Test(b, other))) if a.is(b) && values == other)
}

/// Whether a schema has a type for the number.
fn is_whole(number: &Number<'_>) -> bool {
    matches!(number.bits, 8 | 16 | 32 | 64) && number.encoding != Encoding::PackedFloat
}

/// The part's width, if it could be a run of a bit word.
fn run_width(part: &Part<'_>) -> Option<usize> {
    match part.content {
        Content::Padding(bits) => Some(bits),
        Content::Number {
            number: Number { bits, encoding: Encoding::Unsigned, endian: Endian::Little, .. },
            ..
        } => Some(bits as usize),
        _ => None,
    }
    .filter(|&bits| bits <= 32 && !part.enciphered)
}

/// Adds every number that these parts name.
fn add_named(parts: &[Part<'_>], named: &mut HashSet<NumberId>) {
    for part in parts {
        let (measure, inside) = match &part.content {
            Content::Bytes(measure) | Content::Text(_, measure) => (Some(measure), &[][..]),
            Content::List { measure, item, .. } => (Some(measure), &item[..]),
            Content::Enclosure { size, parts } => (size.as_ref(), &parts[..]),
            _ => (None, &[][..]),
        };
        if let Some(Measure::Of(quantity)) = measure {
            named.insert(quantity.source);
        }
        named.extend(part.tests().map(|(quantity, _)| quantity.source));
        add_named(inside, named);
    }
}

/// The keys of two objects, in order.
pub(super) fn joined(mut first: Json, second: Json) -> Json {
    if let (Json::Object(first), Json::Object(second)) = (&mut first, second) {
        first.extend(second);
    }
    first
}
