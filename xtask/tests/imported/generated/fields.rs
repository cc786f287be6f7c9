//! Random fields that keep the rules of the schema format.

use fastrand::Rng;
use serde_json::{Value, json};

/// Among them are words that Rust reserves, and names that an import makes up itself.
const NAMES: [&str; 16] = [
    "kind",
    "kindCase",
    "case",
    "type",
    "self",
    "loop",
    "gen",
    "u8",
    "other",
    "netID",
    "flags",
    "flagsKind",
    "crate",
    "size",
    "none",
    "case1",
];

/// An integer that a later field can name.
#[derive(Clone)]
struct Number {
    /// How it is named. In a list, `{}` stands for the item that names it.
    path: String,
    bits: u32,
    is_signed: bool,
    may_be_absent: bool,
}

/// A field, and the integers in it by their paths from the field.
struct Made {
    json: Value,
    numbers: Vec<Number>,
}

pub struct Generator<'r> {
    rng: &'r mut Rng,
    /// How many structs there are to hold.
    structs: usize,
    in_reach: Vec<Number>,
    /// The names of the items around the field that is being made.
    items: Vec<String>,
    unused_names: Vec<&'static str>,
    fields_made: usize,
}

impl<'r> Generator<'r> {
    pub fn new(rng: &'r mut Rng, structs: usize) -> Self {
        let mut unused_names = NAMES.to_vec();
        rng.shuffle(&mut unused_names);
        Self { rng, structs, in_reach: Vec::new(), items: Vec::new(), unused_names, fields_made: 0 }
    }

    pub fn body(mut self) -> Value {
        self.record(0, true).json["fields"].take()
    }

    pub fn structure(mut self) -> Value {
        self.record(1, false).json["fields"].take()
    }

    fn one_in(&mut self, chances: u8) -> bool {
        self.rng.u8(..chances) == 0
    }

    fn name(&mut self) -> String {
        self.fields_made += 1;
        self.unused_names.pop().map_or_else(|| format!("n{}x", self.fields_made), String::from)
    }

    /// `may_end` allows it to depend on what is remaining.
    fn record(&mut self, depth: usize, may_end: bool) -> Made {
        let (outer, count) = (self.in_reach.len(), self.rng.usize(1..8 - 2 * depth.min(2)));
        let (mut fields, mut last_rule) = (Vec::new(), None);
        for index in 0..count {
            let name = self.name();
            // Neighbours often test one number, which makes them a union.
            let rule = last_rule.take().filter(|_| self.rng.bool());
            let rule = rule.or_else(|| if self.one_in(3) { self.governor(true) } else { None });
            let may_stop = may_end && index + 2 >= count && self.one_in(6);
            let mut made = self.field(&name, depth, may_end && index + 1 == count);
            self.give_rule(&mut made, rule.as_ref(), may_stop);
            let named = |it: Number| Number { path: format!("{name}{}", it.path), ..it };
            let is_record = made.json["type"] == "record";
            self.in_reach.extend(made.numbers.into_iter().filter(|_| !is_record).map(named));
            fields.push(made.json);
            last_rule = rule;
        }
        let own = self.in_reach.drain(outer..).filter(|it| !it.path.contains('['));
        let numbers = own.map(|it| Number { path: format!(".{}", it.path), ..it }).collect();
        Made { json: json!({"type": "record", "fields": fields}), numbers }
    }

    fn give_rule(&mut self, made: &mut Made, number: Option<&Number>, may_stop: bool) {
        made.json["present"] = match number {
            _ if may_stop => json!({"when": "remaining"}),
            None => return,
            Some(number) if self.one_in(3) => json!({"when": number.path}),
            Some(number) if self.one_in(20) && !number.is_signed => {
                json!({"when": {"field": number.path, "minus": 1}})
            }
            Some(number) => {
                let mut values: Vec<_> = (0..4.min(1 << number.bits.min(2))).collect();
                self.rng.shuffle(&mut values);
                json!({"when": number.path, "equals": values[..self.rng.usize(1..3)]})
            }
        };
        if self.one_in(10) {
            made.json["present"]["unseen"] = "present".into();
        }
        made.numbers.iter_mut().for_each(|number| number.may_be_absent = true);
    }

    /// An earlier number for a rule, or else for a count or a size.
    fn governor(&mut self, for_rule: bool) -> Option<Number> {
        let item = self.items.last().filter(|_| self.rng.u8(..4) > 0).or(self.items.first());
        let usable = self.in_reach.iter().filter(|it| {
            (for_rule || !it.is_signed && !it.may_be_absent)
                && (item.is_some() || !it.path.contains('['))
        });
        let number = self.rng.choice(usable.collect::<Vec<_>>())?;
        Some(Number {
            path: number.path.replace("{}", item.map_or("", String::as_str)),
            ..number.clone()
        })
    }

    fn amount(&mut self, may_end: bool) -> Value {
        match (self.rng.u8(..8), self.governor(false)) {
            (0..3, _) if may_end => "remaining".into(),
            (3, Some(number)) => json!({"field": number.path, "minus": 1}),
            (4, Some(number)) => json!({"field": number.path, "bitsSet": true}),
            (1.., Some(number)) => number.path.into(),
            _ => self.rng.u8(..4).into(),
        }
    }

    fn field(&mut self, name: &str, depth: usize, may_end: bool) -> Made {
        let plain = |json| Made { json, numbers: Vec::new() };
        let mut made = match self.rng.u8(..if depth < 3 { 16 } else { 11 }) {
            0..4 => self.integer(),
            4 => plain(json!({"type": self.rng.choice(["f32", "f64"])})),
            5 => plain(json!({"type": "bytes", "size": self.amount(may_end)})),
            6 => {
                let size = if self.one_in(3) { "terminated".into() } else { self.amount(may_end) };
                plain(
                    json!({"type": "string", "encoding": self.rng.choice(["utf8", "ascii"]), "size": size}),
                )
            }
            7 | 8 => {
                let size = *self.rng.choice(&[1, 1, 1, 2, 2, 3, 9]).unwrap();
                // A word of over 8 bytes needs a run that ends on a byte.
                let mut made = self.runs(8 * size.min(3));
                let wide = (0..size / 4).map(|_| json!({"name": self.name(), "width": 24}));
                made.json.as_array_mut().unwrap().extend(wide.collect::<Vec<_>>());
                let endian = self.rng.choice(["little", "little", "big"]);
                made.json =
                    json!({"type": "bits", "size": size, "endian": endian, "bits": made.json});
                made
            }
            9 => {
                let width = self.rng.u32(1..12);
                let Made { json, numbers } = self.runs(width);
                let json = json!({"type": "bitArray", "count": self.amount(may_end), "bits": json});
                Made { json, numbers: in_list(numbers) }
            }
            10 => self.enciphered(),
            11 if self.structs > 0 => plain(
                json!({"type": "struct", "struct": format!("S{}", self.rng.usize(..self.structs))}),
            ),
            11 | 12 => self.record(depth + 1, may_end),
            _ => self.array(depth, may_end),
        };
        made.json["name"] = name.into();
        made
    }

    fn integer(&mut self) -> Made {
        let ty = self.rng.choice(["u8", "u8", "u8", "u16", "u32", "u64", "i8", "i32"]).unwrap();
        let mut json = self.with_values(json!({"type": ty}), 4);
        if self.one_in(4) {
            json["endian"] = "big".into();
        }
        let (bits, is_signed) = (ty[1..].parse().unwrap(), ty.starts_with('i'));
        Made {
            json,
            numbers: vec![Number { path: String::new(), bits, is_signed, may_be_absent: false }],
        }
    }

    fn with_values(&mut self, mut json: Value, most: usize) -> Value {
        if self.one_in(3) {
            let names = self.rng.choose_multiple(NAMES, most);
            let values = names.iter().enumerate().skip(self.rng.usize(..2));
            json["values"] =
                values.map(|(key, name)| (key.to_string(), json!({"name": name}))).collect();
        }
        json
    }

    fn runs(&mut self, mut left: u32) -> Made {
        let (mut runs, mut numbers) = (Vec::new(), Vec::new());
        while left > 0 {
            let (name, bits) = (self.name(), self.rng.choice([1, 1, 2, 5, 12]).unwrap().min(left));
            runs.push(self.with_values(json!({"name": name, "width": bits}), 2));
            numbers.push(Number {
                path: format!(".{name}"),
                bits,
                is_signed: false,
                may_be_absent: false,
            });
            left -= bits;
        }
        Made { json: runs.into(), numbers }
    }

    fn enciphered(&mut self) -> Made {
        let text = json!({"name": self.name(), "type": "string", "encoding": "utf8", "size": 8});
        let Made { json: runs, numbers } = self.runs(64);
        let (mut json, numbers) = match self.rng.u8(..5) {
            0 => (json!({"type": "bits", "size": 8, "bits": runs}), numbers),
            1 => (json!({"type": "array", "count": 2, "items": text}), Vec::new()),
            2 => (json!({"type": "record", "fields": [text]}), Vec::new()),
            3 => (text, Vec::new()),
            _ => (
                json!({"type": "u64"}),
                vec![Number { path: String::new(), bits: 64, ..numbers[0].clone() }],
            ),
        };
        json["enciphered"] = true.into();
        Made { json, numbers }
    }

    fn array(&mut self, depth: usize, may_end: bool) -> Made {
        let (key, amount) = (if self.one_in(4) { "size" } else { "count" }, self.amount(may_end));
        let key = if amount.is_string() { key } else { "count" };
        let name = self.name();
        self.items.push(name.clone());
        let takes_the_rest = key == "size" && self.one_in(8);
        let mut item = self.field(&name, depth + 1, takes_the_rest);
        let rule = if self.one_in(5) { self.governor(true) } else { None };
        self.give_rule(&mut item, rule.as_ref(), false);
        self.items.pop();
        Made {
            json: json!({"type": "array", key: amount, "items": item.json}),
            numbers: in_list(item.numbers),
        }
    }
}

/// The numbers of an item, as the items of a later list name them.
fn in_list(numbers: Vec<Number>) -> Vec<Number> {
    let direct = numbers.into_iter().filter(|it| !it.path.contains('['));
    direct.map(|it| Number { path: format!("[{{}}]{}", it.path), ..it }).collect()
}
