//! Writes random structs and unions as source text.

use std::collections::BTreeSet;

use fastrand::Rng;

use crate::field::{Field, Fields};
use crate::part::{Order, Part, Selection};

/// Those that count as words.
const OPERATORS: &str = "* & >= %";

/// One type, on one line with its `Any` impl.
#[derive(Clone)]
pub struct Declaration {
    pub part: Part,
    pub source: String,
    pub is_message: bool,
    /// The types that it holds directly.
    pub holds: BTreeSet<String>,
    /// The words in it and in all that it holds.
    pub words: BTreeSet<String>,
}

/// A type that holds only some of these `parts`. A small one may be a union, or have `given`.
pub fn declare(
    index: usize,
    is_small: bool,
    parts: &[Declaration],
    random: &mut Rng,
) -> Declaration {
    let most_fields = if is_small { 2 } else { 5 };
    let name = format!("T{index}");
    let selection = match random.u8(..16) {
        0 | 1 if is_small => Selection::Own,
        2 | 3 if is_small => Selection::Number,
        4 if is_small => Selection::Text,
        _ => Selection::None,
    };
    let order = match random.u8(..16) {
        0 | 1 => Order::Big,
        2 => Order::Little,
        3..8 => Order::MsbFirst,
        _ => Order::Unstated,
    };
    let (is_union, is_given) = (selection != Selection::None, is_small && random.u8(..5) == 0);
    let is_message = !is_given && matches!(selection, Selection::None | Selection::Own);
    let own = Part { name: name.clone(), order, selection, is_given, borrows: false };
    let words = [
        (is_message, format!("opcode = {index}, to_client")),
        (is_given, "given(outer)".into()),
        (selection == Selection::Own, format!("select = {}", ["u2", "u2", "var_u9"][index % 3])),
        (order == Order::Little, "le".into()),
        (order == Order::Big, "be".into()),
        (order == Order::MsbFirst, "msb_first".into()),
        (!is_union && random.u8(..6) == 0, "trailing_bytes".into()),
    ];
    let words: Vec<_> = words.into_iter().filter_map(|(has, word)| has.then_some(word)).collect();
    let holdable = Vec::from_iter(parts.iter().map(|it| &it.part));
    let mut fields = |least| {
        let count = random.usize(least..=most_fields);
        Fields::new(&own, &holdable, random).generate(count)
    };
    let (kind, body, any) = if is_union {
        let kept = Field { name: "kept".into(), words: "selector".into(), ty: "u8".into() };
        let cases: &[_] = match index % 4 {
            _ if selection == Selection::Text => &["case = \"a\"", "case = b\"bc\""],
            0 => &["case = 0", "case = [1, 3]", "default"],
            1 => &["case = 0", "case = [1, 3]"],
            2 => &["case = 0", "case = 2..=LAST_CASE", "default"],
            _ => &["case = LAST_CASE", "case = 0..=1"],
        };
        let mut arms = Vec::from_iter(cases.iter().map(|case| (case, fields(0))));
        if selection != Selection::Text {
            arms[1..].iter_mut().for_each(|(_, fields)| fields.push(kept.clone()));
        }
        let (mut body, mut any) = (String::new(), String::new());
        for (arm, (case, fields)) in arms.iter().enumerate() {
            body += &format!("#[wire({case})] A{arm} {{ {} }}, ", declared(fields));
            any += &format!("{arm} => Self::A{arm} {{ {} }}, ", drawn(fields));
        }
        ("enum", body, format!("match random.u8(..{}) {{ {any} _ => unreachable!() }}", arms.len()))
    } else {
        let fields = fields(1);
        ("struct", declared(&fields), format!("Self {{ {} }}", drawn(&fields)))
    };
    let borrows = body.contains("'a");
    let (generics, leaked) = if borrows { ("<'a>", "<'static>") } else { ("", "") };
    let declared = format!("#[wire({})] {kind} {name}{generics} {{ {body} }}", words.join(", "));
    let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let mut words: BTreeSet<_> = declared.split(is_gap).map(String::from).collect();
    words.extend(
        OPERATORS.split(' ').filter(|it| body.contains(&format!(" {it} "))).map(String::from),
    );
    let held: Vec<_> = parts.iter().filter(|it| words.contains(&it.part.name)).collect();
    words.extend(held.iter().flat_map(|part| part.words.iter().cloned()));
    let source = format!(
        "#[derive(Wire, Clone, Debug)] {declared} \
         impl Any for {name}{leaked} {{ fn any(random: &mut Rng) -> Self {{ {any} }} }}"
    );
    let holds = held.iter().map(|it| it.part.name.clone()).collect();
    Declaration { part: Part { borrows, ..own }, source, is_message, holds, words }
}

fn declared(fields: &[Field]) -> String {
    fields
        .iter()
        .map(|Field { name, words, ty }| {
            format!("#[wire({})] {name}: {ty}, ", words.trim_start_matches(", "))
        })
        .collect()
}

fn drawn(fields: &[Field]) -> String {
    let value = |field: &Field| match &*field.words {
        "skip" => "0",
        _ if field.recurs() => "any::seldom(random)",
        _ => "Any::any(random)",
    };
    fields.iter().map(|field| format!("{}: {}, ", field.name, value(field))).collect()
}
