//! Random schemas, against one another's layouts and against declarations with unions and prefixes.

use fastrand::Rng;
use serde_json::{Value, json};
use wire_conformance::{
    Schema, compare,
    json::{JsonForm, JsonLayout},
};
use wire_core::{Derived, Layout, Wire, interpreter::Interpreter, layout::Store};
use wire_facts::Report;

use crate::{
    Format, assert_nothing_is_hidden,
    folder::{Folder, REVISION, lines, probe, revision},
    read_differently,
};

fn fields(depth: usize, random: &mut Rng) -> Value {
    let mut fields = Vec::new();
    for _ in 0..random.usize(1..3 + 2 * depth) {
        fields.push(field(&fields, depth, random));
    }
    fields.into()
}

fn name(random: &mut Rng) -> String {
    format!("{}{}", random.lowercase(), random.lowercase())
}

/// The name of an earlier byte, or else a literal.
fn amount(earlier: &[Value], random: &mut Rng) -> Value {
    let bytes: Vec<_> = earlier.iter().filter(|field| field["type"] == "u8").collect();
    random.choice(bytes).map_or(random.u8(1..3).into(), |field| field["name"].clone())
}

fn rule(earlier: &[Value], random: &mut Rng) -> Option<Value> {
    let when = Some(amount(earlier, random)).filter(Value::is_string)?;
    let equals: Vec<_> = (0..6).filter(|&value| random.u8(..2 + value / 4 * 4) == 0).collect();
    Some(if equals.is_empty() {
        json!({"when": when})
    } else {
        json!({"when": when, "equals": equals})
    })
}

fn field(earlier: &[Value], depth: usize, random: &mut Rng) -> Value {
    let mut new = match random.u8(..if depth > 0 { 12 } else { 9 }) {
        0 => json!({"type": "u16"}),
        1 => json!({"type": "u16", "endian": "big"}),
        2 => json!({"type": "i8"}),
        3 => json!({"type": "bytes", "size": amount(earlier, random)}),
        4 => {
            let low = random.u8(1..8);
            let runs = json!([{"name": "low", "width": low}, {"name": "high", "width": 8 - low}]);
            json!({"type": "bits", "size": 1, "bits": runs})
        }
        9 => json!({"type": "record", "fields": fields(depth - 1, random)}),
        10 | 11 => {
            let items = json!({"name": name(random), "type": "record", "fields": fields(depth - 1, random)});
            json!({"type": "array", "count": amount(earlier, random), "items": items})
        }
        _ => json!({"type": "u8"}),
    };
    new["name"] = name(random).into();
    if let Some(rule) = rule(earlier, random).filter(|_| random.u8(..3) == 0) {
        new["present"] = rule;
    }
    new
}

fn mutate(fields: &mut Vec<Value>, random: &mut Rng) {
    let at = random.usize(..=fields.len());
    let earlier = &fields[..at];
    let (mut new, amount, rule) =
        (field(earlier, 1, random), amount(earlier, random), rule(earlier, random));
    let Some(old) = fields.get_mut(at) else { return fields.push(new) };
    let inner = ["/fields", "/items/fields"].into_iter().find(|path| old.pointer(path).is_some());
    match (random.u8(..12), inner) {
        (0, _) => fields.insert(at, new),
        (1, _) => drop(fields.remove(at)),
        (2, _) => fields.swap(at, random.usize(..=at)),
        (3, _) => old["name"] = new["name"].take(),
        (4 | 5, _) => match rule {
            Some(rule) if random.u8(..4) > 0 => old["present"] = rule,
            _ => drop(old.as_object_mut().unwrap().remove("present")),
        },
        (6, _) if old.get("count").is_some() => old["count"] = amount,
        (6, _) => old["present"] = json!({"when": "remaining"}),
        (_, Some(path)) => mutate(old.pointer_mut(path).unwrap().as_array_mut().unwrap(), random),
        (7 | 8, None) => old["type"] = random.choice(["u8", "i8", "u16", "u32"]).into(),
        (_, None) => {
            new["name"] = old["name"].take();
            *old = new;
        }
    }
}

fn without_nulls(json: Value) -> Value {
    match json {
        Value::Object(object) => {
            let entries = object.into_iter().map(|(key, value)| (key, without_nulls(value)));
            entries.filter(|(_, value)| !value.is_null() && *value != json!({})).collect()
        }
        Value::Array(items) => items.into_iter().map(without_nulls).collect(),
        other => other,
    }
}

/// Whether any field, at any depth, has a rule that this kind satisfies.
fn has_fields(json: &Value, kind: u8) -> bool {
    match json {
        Value::Object(rule) if json["when"] == "kind" => {
            rule.get("equals").and_then(Value::as_array).is_none_or(|it| it.contains(&kind.into()))
        }
        Value::Object(object) => object.values().any(|it| has_fields(it, kind)),
        Value::Array(items) => items.iter().any(|it| has_fields(it, kind)),
        _ => false,
    }
}

struct Schemas {
    folder: Folder,
    /// A declared layout, and the schema's fields for it.
    declared: Option<(&'static Layout<'static>, Value)>,
}

impl Schemas {
    fn load<'s>(&self, fields: &Value, store: &'s Store) -> Option<Schema<'s>> {
        let revisions = [revision(fields.clone(), json!({}))];
        self.folder
            .write("messages/Probe.json", &json!({"message": "Probe", "revisions": revisions}));
        Schema::load(self.folder.path(), store).ok()
    }

    fn layout<'s>(&self, fields: &Value, store: &'s Store) -> Option<&'s Layout<'s>> {
        Some(self.load(fields, store)?.layouts().next()?.layout)
    }
}

/// A model is a body's fields, as the text of their JSON.
impl Format for Schemas {
    type Model = String;
    const TRIALS: u64 = 100;

    fn generate(&self, random: &mut Rng) -> String {
        self.declared.as_ref().map_or_else(|| fields(2, random), |it| it.1.clone()).to_string()
    }

    fn mutate(&self, model: &String, random: &mut Rng) -> String {
        let mut fields = serde_json::from_str(model).unwrap();
        mutate(&mut fields, random);
        Value::from(fields).to_string()
    }

    fn check(&self, reference: &String, declaration: &String) -> Option<Report> {
        let store = Store::new();
        let schema = self.load(&reference.parse().unwrap(), &store)?;
        let declared = self.declared.as_ref().map(|it| it.0);
        let layout = declared.or_else(|| self.layout(&declaration.parse().unwrap(), &store))?;
        Some(compare(probe(layout, &[REVISION]), &schema))
    }

    /// Any name stands for a declared prefix, so names count only between two schemas.
    fn differ(&self, a: &String, b: &String) -> bool {
        let store = Store::new();
        let layouts = [a, b].map(|model| self.layout(&model.parse().unwrap(), &store).unwrap());
        // The declared union refuses kinds from 4 on, which matters where a schema gives them fields.
        let counts = |bytes: &[u8]| {
            let kind = bytes.first().copied().unwrap_or(0);
            self.declared.is_none()
                || kind < 4
                || [a, b].iter().any(|it| has_fields(&it.parse().unwrap(), kind))
        };
        read_differently(layouts, counts, |layout, value| {
            let json = self
                .declared
                .is_none()
                .then(|| JsonLayout::new(layout, JsonForm::Versioned).to_json(value).ok());
            (Interpreter::new(layout).leaves(value).ok(), without_nulls(json.flatten().into()))
        })
    }

    fn declares_models(&self) -> bool {
        self.declared.is_none()
    }
}

#[test]
fn no_change_gets_past_a_schema() {
    assert_nothing_is_hidden(&Schemas { folder: Folder::new(), declared: None }, true);
}

#[derive(Wire)]
struct Event<'a> {
    #[wire(u8)]
    kind: Derived,
    #[wire(select = kind)]
    details: Details,
    #[wire(count = u8)]
    steps: &'a [Step],
    #[wire(u8, when = kind, equals = [1, 5])]
    note: Option<u8>,
}

#[derive(Wire)]
enum Details {
    #[wire(case = 0)]
    Case0,
    #[wire(case = 1)]
    Gold(#[wire(u16)] u16),
    #[wire(case = [2, 3])]
    Kill {
        #[wire(selector)]
        case: u8,
        #[wire(u16)]
        gold: u16,
        #[wire(u8)]
        far: u8,
        #[wire(u16, when = far)]
        distance: Option<u16>,
    },
}

#[derive(Wire)]
struct Step {
    #[wire(u8)]
    turn: u8,
    #[wire(i8, when = turn, equals = [1, 2])]
    by: Option<i8>,
}

#[test]
fn no_change_of_a_schema_gets_past_unions_and_prefixes() {
    let fields = json!([
        {"name": "kind", "type": "u8"},
        {"name": "gold", "type": "u16", "present": {"when": "kind", "equals": [1, 2, 3]}},
        {"name": "far", "type": "u8", "present": {"when": "kind", "equals": [2, 3]}},
        {"name": "distance", "type": "u16", "present": {"when": "far"}},
        {"name": "count", "type": "u8"},
        {"name": "steps", "type": "array", "count": "count", "items": {
            "name": "step", "type": "record", "fields": [
                {"name": "turn", "type": "u8"},
                {"name": "by", "type": "i8", "present": {"when": "turn", "equals": [1, 2]}},
            ],
        }},
        {"name": "note", "type": "u8", "present": {"when": "kind", "equals": [1, 5]}},
    ]);
    let schemas =
        Schemas { folder: Folder::new(), declared: Some((Event::LAYOUT, fields.clone())) };
    // Both sides give kind 5 a note, and the declared union refuses that kind.
    let report = schemas.check(&fields.to_string(), &String::new()).unwrap();
    assert_eq!(lines(&report), ["details: a case when kind is 5 / no arm for it"]);
    assert_nothing_is_hidden(&schemas, true);
}
