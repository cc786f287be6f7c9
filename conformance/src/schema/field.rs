//! Fields as a schema writes them, and the rules that each must keep by itself.

use std::collections::HashSet;

use wire_core::layout::{Endian, Int, NamedValue, Operation, Store, TextEncoding, Unseen, Word};

use super::{
    document::{Node, Object},
    error::{Checked, Place},
    words::{self, CHARSETS, ENDIANS, UNSEEN},
};

/// How deep fields may nest, through records, arrays and structs.
pub(super) const MAX_DEPTH: usize = 32;
/// The largest literal count or size.
const MAX_LITERAL: usize = 1 << 24;
const WIDEST_RUN: u32 = 32;
const WIDEST_WORD: u32 = 64;

/// A field whose references, structs and byte order are yet to be resolved.
pub(super) struct FieldDef<'s> {
    pub name: String,
    pub place: Place<'s>,
    pub kind: Kind<'s>,
    pub rule: Option<Rule>,
    pub enciphered: bool,
}

pub(super) enum Kind<'s> {
    Number { number: Int<'s>, is_float: bool, endian: Option<Endian> },
    Bytes(Measure),
    Text { charset: TextEncoding, size: Measure },
    TerminatedText(TextEncoding),
    CountedArray { count: Measure, item: Box<FieldDef<'s>> },
    SizedArray { size: Measure, item: Box<FieldDef<'s>> },
    Struct { name: String, size: Option<Measure> },
    Bits(Vec<Run<'s>>),
    BitArray { count: Measure, runs: Vec<Run<'s>> },
    Record(Vec<FieldDef<'s>>),
}

/// A count or a size.
pub(super) enum Measure {
    Literal(usize),
    Remaining,
    Field(Named),
}

/// An earlier field, and what is computed from it.
#[derive(Clone)]
pub(super) struct Named {
    pub field: String,
    pub operation: Operation<'static>,
}

/// When a field is present.
#[derive(Clone)]
pub(super) struct Rule {
    /// Nothing stands for `remaining`.
    pub when: Option<Named>,
    pub equals: Option<Vec<i128>>,
    pub unseen: Option<Unseen>,
}

#[derive(Clone)]
pub(super) struct Run<'s> {
    pub name: String,
    pub line: u32,
    pub number: Int<'s>,
    pub word: Option<Word>,
}

impl FieldDef<'_> {
    /// A rule for each run of this word that holds exactly when the word's own does, if there are such.
    ///
    /// A run inside the word's last byte cannot ask whether a byte remains. It is there when an
    /// earlier run has any value at all, which can be listed if that run is narrow.
    pub fn rules_of_runs(&self, runs: &[Run<'_>]) -> Option<Vec<Rule>> {
        let rule = self.rule.as_ref().filter(|_| !self.enciphered && runs[0].word.is_none())?;
        let of_run = |index| {
            let (earlier, rest) = runs.split_at(index);
            if rule.when.is_some()
                || rest.iter().take(8).map(|it| it.number.bits()).sum::<u32>() >= 8
            {
                return Some(rule.clone());
            }
            let Run { name, number, .. } = earlier.iter().min_by_key(|run| run.number.bits())?;
            let when =
                Named { field: format!("{}.{name}", self.name), operation: Operation::Value };
            let equals = (number.bits() <= 8).then(|| (0..=number.max()).collect())?;
            Some(Rule { when: Some(when), equals: Some(equals), unseen: rule.unseen })
        };
        (0..runs.len()).map(of_run).collect()
    }

    /// Whether this field, or one inside it, names a run of the bit word.
    pub fn names_run_of(&self, word: &str) -> bool {
        let is_run = |named: &Named| named.field.split_once('.').is_some_and(|(of, _)| of == word);
        let measures = |measure: &Measure| matches!(measure, Measure::Field(of) if is_run(of));
        self.rule.iter().filter_map(|rule| rule.when.as_ref()).any(is_run)
            || match &self.kind {
                Kind::Bytes(by)
                | Kind::Text { size: by, .. }
                | Kind::BitArray { count: by, .. } => measures(by),
                Kind::CountedArray { count: by, item } | Kind::SizedArray { size: by, item } => {
                    measures(by) || item.names_run_of(word)
                }
                Kind::Struct { size, .. } => size.iter().any(measures),
                Kind::Record(fields) => fields.iter().any(|field| field.names_run_of(word)),
                Kind::Number { .. } | Kind::TerminatedText(_) | Kind::Bits(_) => false,
            }
    }
}

/// Reads a list of fields that nothing encloses.
pub(super) fn read_fields<'s>(list: &Node<'_, 's>, store: &'s Store) -> Checked<Vec<FieldDef<'s>>> {
    FieldReader { store, enclosing: Vec::new() }.fields(list)
}

struct FieldReader<'s> {
    store: &'s Store,
    /// The names of the fields around the one being read.
    enclosing: Vec<String>,
}

impl<'s> FieldReader<'s> {
    fn fields(&mut self, list: &Node<'_, 's>) -> Checked<Vec<FieldDef<'s>>> {
        let mut names = HashSet::new();
        list.objects(|object| {
            let field = self.field(object)?;
            unique(&mut names, &field.name, &field.place)?;
            Ok(field)
        })
    }

    fn field(&mut self, object: &mut Object<'_, 's>) -> Checked<FieldDef<'s>> {
        let name = name(object)?;
        let place = object.place.clone();
        place.require(
            name != "remaining" && name != "terminated",
            format_args!("`{name}` is a reserved word, which no field may be called"),
        )?;
        place.require(
            self.enclosing.len() < MAX_DEPTH,
            format_args!("fields nest more than {MAX_DEPTH} deep"),
        )?;
        let type_name = object.required("type")?.text()?;
        self.enclosing.push(name.clone());
        let kind = self.kind(&type_name, object)?;
        self.enclosing.pop();
        let rule = object.optional("present", |node| node.object(rule))?;
        let enciphered = object.optional("enciphered", Node::flag)?.unwrap_or(false);
        object.refuse_rest(&format!("a field of type {type_name}"))?;
        Ok(FieldDef { name, place, kind, rule, enciphered })
    }

    fn kind(&mut self, type_name: &str, object: &mut Object<'_, 's>) -> Checked<Kind<'s>> {
        Ok(match type_name {
            "bytes" => Kind::Bytes(measure(&object.required("size")?)?),
            "string" => {
                let charset = object.required("encoding")?.word(CHARSETS)?;
                match object.required("size")? {
                    size if is_word(&size, "terminated") => Kind::TerminatedText(charset),
                    size => Kind::Text { charset, size: measure(&size)? },
                }
            }
            "array" => self.array(object)?,
            "struct" => {
                let size = object.optional("size", measure)?;
                object.place.require(
                    !matches!(size, Some(Measure::Remaining)),
                    format_args!("a struct's size is a literal or an earlier field"),
                )?;
                Kind::Struct { name: object.required("struct")?.text()?, size }
            }
            "bits" => self.bits(object)?,
            "bitArray" => Kind::BitArray {
                count: measure(&object.required("count")?)?,
                runs: self.runs(&object.required("bits")?)?,
            },
            "record" => Kind::Record(self.fields(&object.required("fields")?)?),
            _ => {
                let unknown = || object.place.fault(format_args!("unknown type `{type_name}`"));
                let mut number = number_type(type_name).ok_or_else(unknown)?;
                let is_float = type_name.starts_with('f');
                if !is_float {
                    number = self.with_values(number, object)?;
                }
                let endian = object.optional("endian", |node| node.word(ENDIANS))?;
                Kind::Number { number, is_float, endian }
            }
        })
    }

    fn array(&mut self, object: &mut Object<'_, 's>) -> Checked<Kind<'s>> {
        let item = Box::new(object.required("items")?.object(|item| self.field(item))?);
        item.place.require(
            !self.enclosing.contains(&item.name),
            format_args!("the item takes the name of `{}`, a field that encloses it", item.name),
        )?;
        match (object.optional("count", measure)?, object.optional("size", measure)?) {
            (Some(count), None) | (None, Some(count @ Measure::Remaining)) => {
                Ok(Kind::CountedArray { count, item })
            }
            (None, Some(size)) => Ok(Kind::SizedArray { size, item }),
            _ => Err(object.place.fault("an array states either a `count` or a `size`")),
        }
    }

    fn bits(&self, object: &mut Object<'_, 's>) -> Checked<Kind<'s>> {
        let bytes = literal(&object.required("size")?)?;
        let runs = self.runs(&object.required("bits")?)?;
        let total: usize = runs.iter().map(|run| run.number.bits() as usize).sum();
        object.place.require(
            total == bytes * 8,
            format_args!("the runs total {total} bits, but a size of {bytes} holds {}", bytes * 8),
        )?;
        let is_big = object.optional("endian", |node| node.word(ENDIANS))? == Some(Endian::Big);
        Ok(Kind::Bits(if is_big && bytes > 1 { big_endian(&runs, &object.place)? } else { runs }))
    }

    fn runs(&self, list: &Node<'_, 's>) -> Checked<Vec<Run<'s>>> {
        let mut names = HashSet::new();
        let runs = list.objects(|object| {
            let name = name(object)?;
            unique(&mut names, &name, &object.place)?;
            let width = object.required("width")?.integer()?;
            object.place.require(
                (1..=WIDEST_RUN).contains(&width),
                format_args!("a run is 1 to {WIDEST_RUN} bits wide, not {width}"),
            )?;
            let number = self.with_values(Int::unsigned(width), object)?;
            object.refuse_rest("a run")?;
            Ok(Run { name, line: object.place.line, number, word: None })
        })?;
        list.place.require(!runs.is_empty(), format_args!("there is no run"))?;
        Ok(runs)
    }

    fn with_values(&self, number: Int<'s>, of: &mut Object<'_, 's>) -> Checked<Int<'s>> {
        let Some(entries) = of.optional("values", Node::members)? else { return Ok(number) };
        let (mut values, mut names, mut keys) = (Vec::new(), HashSet::new(), HashSet::new());
        for (key, entry) in entries.rest() {
            let place = &entry.place;
            let value = key.parse().ok().filter(|&value| number.holds(value));
            let value = value.ok_or_else(|| place.fault(format_args!("`{key}` is no {number}")))?;
            place.require(keys.insert(value), format_args!("{value} is listed twice"))?;
            let name = entry.object(name)?;
            unique(&mut names, &name, place)?;
            values.push(NamedValue { name: self.store.text(&words::variant_name(&name)), value });
        }
        values.sort_by_key(|named| named.value);
        Ok(Int { values: self.store.slice(&values), ..number })
    }
}

/// Places runs in a big-endian word. One that is too wide for a layout is cut into several where a run
/// ends on a byte, and those travel from the most significant.
fn big_endian<'s>(mut runs: &[Run<'s>], place: &Place<'s>) -> Checked<Vec<Run<'s>>> {
    let mut words = Vec::new();
    while !runs.is_empty() {
        let ends = runs.iter().scan(0, |end, run| {
            *end += run.number.bits();
            Some(*end)
        });
        let ends: Vec<_> = ends.take_while(|&end| end <= WIDEST_WORD).collect();
        let cause =
            "a big-endian word with over 8 bytes between runs that end on a byte is not supported";
        let last = ends.iter().rposition(|end| end % 8 == 0).ok_or_else(|| place.fault(cause))?;
        let placed = runs[..=last].iter().zip(&ends).map(|(run, end)| {
            let word =
                Word { bytes: (ends[last] / 8) as u8, offset: (end - run.number.bits()) as u8 };
            Run { word: Some(word), ..run.clone() }
        });
        words.push(placed.collect::<Vec<_>>());
        runs = &runs[last + 1..];
    }
    Ok(words.into_iter().rev().flatten().collect())
}

/// The integer type of this name, or for a float the integer with its bits.
fn number_type(name: &str) -> Option<Int<'static>> {
    let (("u" | "i", bits @ ("8" | "16" | "32" | "64")) | ("f", bits @ ("32" | "64"))) =
        name.split_at_checked(1)?
    else {
        return None;
    };
    Some(Int::fixed(bits.parse().ok()?, name.starts_with('i'), Endian::Little))
}

/// Takes an object's name. Faults inside the object then go by that name, and not by its position.
pub(super) fn name(object: &mut Object<'_, '_>) -> Checked<String> {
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

pub(super) fn unique(names: &mut HashSet<String>, name: &str, place: &Place<'_>) -> Checked<()> {
    place.require(names.insert(name.into()), format_args!("the name `{name}` is used twice"))
}

fn is_word(node: &Node<'_, '_>, word: &str) -> bool {
    node.is_text() && node.text().is_ok_and(|text| text == word)
}

fn literal(node: &Node<'_, '_>) -> Checked<usize> {
    let literal = node.integer()?;
    let over = format_args!("{literal} is over the limit of {MAX_LITERAL}");
    node.place.require(literal <= MAX_LITERAL, over).map(|()| literal)
}

fn measure(node: &Node<'_, '_>) -> Checked<Measure> {
    if is_word(node, "remaining") {
        Ok(Measure::Remaining)
    } else if is_word(node, "terminated") {
        Err(node.place.fault("only a string can be `terminated`"))
    } else if node.is_text() || node.is_object() {
        named(node).map(Measure::Field)
    } else {
        literal(node).map(Measure::Literal)
    }
}

fn named(node: &Node<'_, '_>) -> Checked<Named> {
    if node.is_object() {
        node.object(computed)
    } else {
        Ok(Named { field: node.text()?, operation: Operation::Value })
    }
}

fn computed(object: &mut Object<'_, '_>) -> Checked<Named> {
    let field = object.required("field")?.text()?;
    let (minus, bits_set) =
        (object.optional("minus", Node::integer)?, object.optional("bitsSet", Node::flag)?);
    object.refuse_rest("a computed amount")?;
    let operation = match (minus, bits_set) {
        (Some(0), None) => Operation::Value,
        (Some(less), None) => Operation::SaturatingMinus(less),
        (None, Some(true)) => Operation::CountOnes,
        _ => return Err(object.place.fault("expected either `minus` or `\"bitsSet\": true`")),
    };
    Ok(Named { field, operation })
}

fn rule(object: &mut Object<'_, '_>) -> Checked<Rule> {
    let when = object.required("when")?;
    let when = if is_word(&when, "remaining") { None } else { Some(named(&when)?) };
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
    Ok(Rule { when, equals, unseen })
}
