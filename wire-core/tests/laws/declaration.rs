//! Writes random structs and unions as source text.

use std::collections::BTreeSet;

use fastrand::Rng;

use crate::field::{Field, Fields};

/// One type, on one line with its `Any` impl.
#[derive(Clone)]
pub struct Declaration {
    pub name: String,
    pub source: String,
    pub is_message: bool,
    pub is_union: bool,
    /// It has `given(outer)`.
    pub is_given: bool,
    /// It, or a type that it holds, has a reference.
    pub borrows: bool,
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
    let is_union = is_small && random.u8(..4) == 0;
    let is_given = is_small && random.u8(..5) == 0;
    let selects = is_union && random.bool();
    let is_message = !is_given && (selects || !is_union);
    let words = [
        (is_message, format!("opcode = {index}, to_client")),
        (is_given, "given(outer)".into()),
        (selects, "select = u2".into()),
        (random.u8(..8) == 0, "be".into()),
        (!is_union && random.u8(..6) == 0, "trailing_bytes".into()),
    ];
    let words: Vec<_> = words.into_iter().filter_map(|(has, word)| has.then_some(word)).collect();
    let mut fields = |least| {
        let count = random.usize(least..=most_fields);
        Fields::new(parts, is_given, random).generate(count)
    };
    let (kind, body, any) = if is_union {
        let kept = Field { name: "kept".into(), words: "selector".into(), ty: "u8".into() };
        let mut arms = vec![("case = 0", fields(0)), ("case = [1, 3]", fields(0))];
        arms.extend(index.is_multiple_of(2).then(|| ("default", fields(0))));
        arms[1..].iter_mut().for_each(|(_, fields)| fields.push(kept.clone()));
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
    let held: Vec<_> = parts.iter().filter(|part| words.contains(&part.name)).collect();
    words.extend(held.iter().flat_map(|part| part.words.iter().cloned()));
    let source = format!(
        "#[derive(Wire, Clone, Debug)] {declared} \
         impl Any for {name}{leaked} {{ fn any(random: &mut Rng) -> Self {{ {any} }} }}"
    );
    let holds = held.iter().map(|part| part.name.clone()).collect();
    Declaration { name, source, is_message, is_union, is_given, borrows, holds, words }
}

fn declared(fields: &[Field]) -> String {
    fields
        .iter()
        .map(|Field { name, words, ty }| format!("#[wire({words})] {name}: {ty}, "))
        .collect()
}

fn drawn(fields: &[Field]) -> String {
    let value = |field: &Field| if field.words == "skip" { "0" } else { "Any::any(random)" };
    fields.iter().map(|field| format!("{}: {}, ", field.name, value(field))).collect()
}
