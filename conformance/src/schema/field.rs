//! The parts of a field that can be read on their own: its name, its rule, its runs and its values.

use std::collections::HashSet;

use serde_json::Value as Json;
use wire_core::layout::{
    Endian, Field, Int, NamedValue, Operation, Store, Unseen, Word, snake_case,
};

use super::{
    document::{JsonNode, JsonObject},
    error::{Checked, JsonPlace},
    words::{self, ENDIANS, UNSEEN},
};

/// The largest literal count or size.
const MAX_LITERAL: usize = 1 << 24;
const WIDEST_RUN: u32 = 32;
const WIDEST_WORD: u32 = 64;

/// What a field says before its type's own keys are read.
pub(super) struct Heading<'s> {
    pub name: String,
    pub type_name: String,
    pub presence: Option<Presence>,
    pub enciphered: bool,
    /// Its runs, if it is a bit word.
    pub runs: Vec<Field<'s>>,
}

/// An earlier field, and what is computed from it.
#[derive(Clone)]
pub(super) struct Computed {
    pub field: String,
    pub operation: Operation<'static>,
}

/// When a field is present.
#[derive(Clone)]
pub(super) struct Presence {
    /// Nothing stands for `remaining`.
    pub when: Option<Computed>,
    pub equals: Option<Vec<i128>>,
    pub unseen: Option<Unseen>,
}

impl<'s> Heading<'s> {
    pub fn read(object: &mut JsonObject<'s>, store: &'s Store) -> Checked<Self> {
        let name = name(object)?;
        object.place.require(
            name != "remaining" && name != "terminated",
            format_args!("`{name}` is a reserved word, which no field may be called"),
        )?;
        let type_name = object.required("type")?.text()?;
        let presence = object.optional("present", |node| node.object(presence))?;
        let enciphered = object.optional("enciphered", JsonNode::flag)?.unwrap_or(false);
        let runs = if type_name == "bits" { word(object, store)? } else { Vec::new() };
        Ok(Self { name, type_name, presence, enciphered, runs })
    }

    /// A rule for each run of this word that holds exactly when the word's own does, if there are such.
    ///
    /// A run inside the word's last byte cannot ask whether a byte remains. It is there when an
    /// earlier run has any value at all, which can be listed if that run is narrow.
    pub fn presence_of_runs(&self) -> Option<Vec<Presence>> {
        let is_plain = !self.enciphered && self.runs.first()?.word.is_none();
        let rule = self.presence.as_ref().filter(|_| is_plain)?;
        let of_run = |index| {
            let (earlier, rest) = self.runs.split_at(index);
            if rule.when.is_some() || rest.iter().take(8).map(bits).sum::<u32>() >= 8 {
                return Some(rule.clone());
            }
            let run = earlier.iter().min_by_key(|run| bits(run)).filter(|run| bits(run) <= 8)?;
            let when = Computed { field: self.name_of(run), operation: Operation::Value };
            let equals = (0..1 << bits(run)).collect();
            Some(Presence { when: Some(when), equals: Some(equals), unseen: rule.unseen })
        };
        (0..self.runs.len()).map(of_run).collect()
    }

    /// What later fields call one of its runs.
    pub fn name_of(&self, run: &Field<'_>) -> String {
        format!("{}.{}", self.name, run.wire_name())
    }
}

/// The bit words that some fields name a run of, at any depth.
pub(super) fn words_named_in(json: &Json) -> HashSet<String> {
    let keys = ["size", "count", "when", "field"].into_iter();
    let words = keys.filter_map(|key| Some(json[key].as_str()?.split_once('.')?.0.to_owned()));
    let members = json.as_object().into_iter().flat_map(|object| object.values());
    let inner = members.chain(json.as_array().into_iter().flatten());
    words.chain(inner.flat_map(words_named_in)).collect()
}

fn bits(run: &Field<'_>) -> u32 {
    run.shape.int().map_or(0, Int::bits)
}

fn word<'s>(object: &mut JsonObject<'s>, store: &'s Store) -> Checked<Vec<Field<'s>>> {
    let bytes = literal(&object.required("size")?)?;
    let runs = runs(object, store)?;
    let total: usize = runs.iter().map(|run| bits(run) as usize).sum();
    object.place.require(
        total == bytes * 8,
        format_args!("the runs total {total} bits, but a size of {bytes} holds {}", bytes * 8),
    )?;
    let is_big = object.optional("endian", |node| node.word(ENDIANS))? == Some(Endian::Big);
    if is_big && bytes > 1 { big_endian(&runs, &object.place) } else { Ok(runs) }
}

/// The runs of a bit word or a bit array.
pub(super) fn runs<'s>(of: &mut JsonObject<'s>, store: &'s Store) -> Checked<Vec<Field<'s>>> {
    let (list, mut names) = (of.required("bits")?, HashSet::new());
    let runs = list.objects(|object| {
        let name = name(object)?;
        unique(&mut names, &name, &object.place)?;
        let width = object.required("width")?.integer()?;
        object.place.require(
            (1..=WIDEST_RUN).contains(&width),
            format_args!("a run is 1 to {WIDEST_RUN} bits wide, not {width}"),
        )?;
        let shape = with_values(Int::unsigned(width), object, store)?.into();
        object.refuse_rest("a run")?;
        Ok(Field::new(store.text(&snake_case(&name)), object.place.line, shape))
    })?;
    list.place.require(!runs.is_empty(), format_args!("there is no run"))?;
    Ok(runs)
}

pub(super) fn with_values<'s>(
    number: Int<'s>,
    of: &mut JsonObject<'s>,
    store: &'s Store,
) -> Checked<Int<'s>> {
    let Some(entries) = of.optional("values", JsonNode::members)? else { return Ok(number) };
    let (mut values, mut names, mut keys) = (Vec::new(), HashSet::new(), HashSet::new());
    for (key, entry) in entries.rest() {
        let place = &entry.place;
        let value = key.parse().ok().filter(|&value| number.holds(value));
        let value = value.ok_or_else(|| place.fault(format_args!("`{key}` is no {number}")))?;
        place.require(keys.insert(value), format_args!("{value} is listed twice"))?;
        let name = entry.object(name)?;
        unique(&mut names, &name, place)?;
        values.push(NamedValue { name: store.text(&words::variant_name(&name)), value, of: "" });
    }
    values.sort_by_key(|named| named.value);
    Ok(Int { values: store.slice(&values), ..number })
}

/// Places runs in a big-endian word. One that is too wide for a layout is cut into several where a run
/// ends on a byte, and those travel from the most significant.
fn big_endian<'s>(mut runs: &[Field<'s>], place: &JsonPlace<'s>) -> Checked<Vec<Field<'s>>> {
    let mut words = Vec::new();
    while !runs.is_empty() {
        let ends = runs.iter().scan(0, |end, run| {
            *end += bits(run);
            Some(*end)
        });
        let ends: Vec<_> = ends.take_while(|&end| end <= WIDEST_WORD).collect();
        let cause =
            "a big-endian word with over 8 bytes between runs that end on a byte is not supported";
        let last = ends.iter().rposition(|end| end % 8 == 0).ok_or_else(|| place.fault(cause))?;
        let placed = runs[..=last].iter().zip(&ends).map(|(run, end)| {
            let word = Word { bytes: (ends[last] / 8) as u8, offset: (end - bits(run)) as u8 };
            Field { word: Some(word), ..*run }
        });
        words.push(placed.collect::<Vec<_>>());
        runs = &runs[last + 1..];
    }
    Ok(words.into_iter().rev().flatten().collect())
}

/// The integer type of this name, or for a float the integer with its bits.
pub(super) fn number_type(name: &str) -> Option<Int<'static>> {
    let (("u" | "i", bits @ ("8" | "16" | "32" | "64")) | ("f", bits @ ("32" | "64"))) =
        name.split_at_checked(1)?
    else {
        return None;
    };
    Some(Int::fixed(bits.parse().ok()?, name.starts_with('i'), Endian::Little))
}

/// Takes an object's name. Faults inside the object then go by that name, and not by its position.
pub(super) fn name(object: &mut JsonObject<'_>) -> Checked<String> {
    let name = object.required("name")?.text()?;
    object.place.require(
        words::is_field_name(&name),
        format_args!("{name:?} is not a name: a lower-case letter, then letters and digits"),
    )?;
    let path = &mut object.place.path;
    if let Some(position) = path.rfind('[').filter(|_| path.ends_with(']')) {
        path.replace_range(position.., &format!("[{name}]"));
    }
    Ok(name)
}

pub(super) fn unique(
    names: &mut HashSet<String>,
    name: &str,
    place: &JsonPlace<'_>,
) -> Checked<()> {
    place.require(names.insert(name.into()), format_args!("the name `{name}` is used twice"))
}

pub(super) fn literal(node: &JsonNode<'_>) -> Checked<usize> {
    let literal = node.integer()?;
    let over = format_args!("{literal} is over the limit of {MAX_LITERAL}");
    node.place.require(literal <= MAX_LITERAL, over).map(|()| literal)
}

/// An earlier field's name, or an object that computes a number from one.
pub(super) fn computed(node: &JsonNode<'_>) -> Checked<Computed> {
    if !node.is_object() {
        return Ok(Computed { field: node.text()?, operation: Operation::Value });
    }
    node.object(|object| {
        let field = object.required("field")?.text()?;
        let (minus, bits_set) = (
            object.optional("minus", JsonNode::integer)?,
            object.optional("bitsSet", JsonNode::flag)?,
        );
        object.refuse_rest("a computed amount")?;
        let operation = match (minus, bits_set) {
            (Some(0), None) => Operation::Value,
            (Some(less), None) => Operation::SaturatingMinus(less),
            (None, Some(true)) => Operation::CountOnes,
            _ => return Err(object.place.fault("expected either `minus` or `\"bitsSet\": true`")),
        };
        Ok(Computed { field, operation })
    })
}

fn presence(object: &mut JsonObject<'_>) -> Checked<Presence> {
    let when = object.required("when")?;
    let when = if when.is_word("remaining") { None } else { Some(computed(&when)?) };
    let equals = object.optional("equals", |equals| {
        if equals.is_list() {
            equals.each(|value| value.integer())
        } else {
            Ok(vec![equals.integer()?])
        }
    })?;
    let unseen = object.optional("unseen", |side| side.word(UNSEEN))?;
    object.refuse_rest("a presence rule")?;
    if let Some(values) = &equals {
        object.place.require(when.is_some(), format_args!("`remaining` has no value to equal"))?;
        object.place.require(!values.is_empty(), format_args!("`equals` lists no value"))?;
    }
    Ok(Presence { when, equals, unseen })
}
