//! Writes random fields: any element, in any lists, sizes and rules, under any kind of amount.

use fastrand::Rng;

use crate::declaration::Declaration;

#[derive(Clone)]
pub struct Field {
    pub name: String,
    pub words: String,
    pub ty: String,
}

/// A field's words and type, from the inside out.
struct Form {
    words: String,
    ty: String,
}

fn form(words: impl Into<String>, ty: impl Into<String>) -> Form {
    Form { words: words.into(), ty: ty.into() }
}

const NUMBERS: &[(&str, &str)] = &[
    ("u1", "bool"),
    ("u3", "u8"),
    ("u8", "u8"),
    ("i5", "i8"),
    ("u16", "u16"),
    ("u16, be", "u16"),
    ("i24, le", "i32"),
    ("u64", "u64"),
    ("u8, unsigned = \"test\"", "i8"),
    ("u2", "bool"),
    ("f32", "f32"),
    ("packed_float", "f32"),
    ("u2", "Side"),
    ("u3", "Weather"),
    ("u8", "Forecast"),
    ("u4, with = Doubled", "u16"),
];
const TEXT: &[&str] = &["&'a str", "String", "RawText<'a>", "Vec<u8>"];
const WIDE_TEXT: &[&str] = &["&'a str", "String", "&'a [u16]"];
const BYTES: &[&str] = &["&'a [u8]", "Vec<u8>"];

/// The fields of one struct or arm.
pub struct Fields<'f> {
    parts: &'f [Declaration],
    random: &'f mut Rng,
    fields: Vec<Field>,
    /// The numbers that a field can name.
    governors: Vec<String>,
    /// The lists of numbers that another can run beside.
    peers: Vec<String>,
}

impl<'f> Fields<'f> {
    pub fn new(parts: &'f [Declaration], is_given: bool, random: &'f mut Rng) -> Self {
        let governors = Vec::from_iter(is_given.then(|| "outer".into()));
        Self { parts, random, fields: Vec::new(), governors, peers: Vec::new() }
    }

    pub fn generate(mut self, count: usize) -> Vec<Field> {
        for index in 0..count {
            match self.random.u8(..24) {
                0 => _ = self.push(form("skip", "u8")),
                1 => {
                    let range = self.pick(&["..", "f0..", "..=f0"]);
                    self.push(form(format!("u8, spans = {range}"), "Derived"));
                }
                2 => {
                    let word = format!("group = word{index}, be_word");
                    let ty = self.pick(&["u8", "Derived"]);
                    self.push(form(format!("u13, {word}"), "u16"));
                    let name = self.push(form(format!("u3, {word}"), ty));
                    let role = self.pick(&["count", "when"]);
                    let ty = if role == "when" { "Option<u8>" } else { "Vec<u8>" };
                    self.push(form(format!("u3, {role} = {name}"), ty));
                }
                3 => {
                    let count = self.amount(false, false);
                    let name = self.push(form(format!("u2, count = {count}"), "Vec<u8>"));
                    self.peers.push(name);
                }
                _ => {
                    let form = self.field(index + 2 >= count, false);
                    self.push(form);
                }
            }
        }
        self.fields
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.random.usize(..options.len())]
    }

    fn push(&mut self, Form { words, ty }: Form) -> String {
        let name = format!("f{}", self.fields.len());
        self.fields.push(Field { name: name.clone(), words, ty });
        name
    }

    /// `near_end`: `remaining` has a fair chance of compiling here.
    fn field(&mut self, near_end: bool, in_list: bool) -> Form {
        let inner = match self.random.u8(..if in_list { 30 } else { 12 }) {
            0..4 => self.list(near_end, in_list),
            4 => {
                let item = self.element(false, true);
                form(format!("each({})", item.words), format!("[{}; 2]", item.ty))
            }
            _ => self.element(near_end, in_list),
        };
        let rule = match self.random.u8(..20) {
            0 => "u1".into(),
            1 => "u2, equals = 2".into(),
            2 | 3 if near_end => "remaining".into(),
            4 | 5 => self.governor(in_list),
            6 => {
                format!("{}, equals = {}", self.governor(in_list), self.pick(&["0", "1", "[0, 1]"]))
            }
            _ => return inner,
        };
        form(format!("{}, when = {rule}", inner.words), format!("Option<{}>", inner.ty))
    }

    fn list(&mut self, near_end: bool, in_list: bool) -> Form {
        let (amount, item) = (self.amount(near_end, in_list), self.field(false, true));
        let words = match self.random.u8(..6) {
            0 | 1 => format!("size = {amount}"),
            2 => format!("count = {amount}, bit_array"),
            _ => format!("count = {amount}"),
        };
        let owns = ["Vec", "String", "Box", "T"].iter().any(|owner| item.ty.contains(owner));
        let ty = match self.random.u8(..if owns { 8 } else { 2 }) {
            0 => format!("&'a [{}]", item.ty),
            _ => format!("Vec<{}>", item.ty),
        };
        form(format!("{words}, each({})", item.words), ty)
    }

    fn element(&mut self, near_end: bool, in_list: bool) -> Form {
        match self.random.u8(..24) {
            0..6 => {
                let (words, ty) = self.pick(NUMBERS);
                form(words, ty)
            }
            6 => form(self.pick(&["pad = 3", "pad = 8"]), "()"),
            7 => form(self.pick(&["wide, le", "wide_terminated, le"]), self.pick(WIDE_TEXT)),
            8 => form(self.pick(&["narrow", "utf8, size = terminated"]), self.pick(TEXT)),
            9..13 => {
                let size = self.amount(near_end, in_list);
                form(format!("{}, size = {size}", self.pick(&["utf8", "ascii"])), self.pick(TEXT))
            }
            13 => {
                form(format!("bytes, size = {}", self.amount(near_end, in_list)), self.pick(BYTES))
            }
            14 => {
                let blobs = [
                    "blob = u3",
                    "blob = u8, counts_itself",
                    "blob = u8, aligned",
                    "blob = u8, aligned, counts_itself",
                ];
                form(self.pick(&blobs), self.pick(BYTES))
            }
            15 => {
                let (words, ty) = self.pick(&[
                    ("bytes", "[u8; 8]"),
                    ("u64", "u64"),
                    ("utf8, size = 8", "String"),
                    ("u16, count = 4", "Vec<u16>"),
                ]);
                form(format!("{words}, enciphered"), ty)
            }
            _ if self.parts.is_empty() => form("bytes", "[u8; 2]"),
            _ => self.nested(near_end, in_list),
        }
    }

    fn nested(&mut self, near_end: bool, in_list: bool) -> Form {
        let part = &self.parts[self.random.usize(..self.parts.len())];
        let mut words = Vec::new();
        if part.is_given {
            words.push(format!("pass(outer = {})", self.governor(in_list)));
        }
        if part.is_union && (!part.is_message || self.random.bool()) {
            let selector = if self.random.bool() { "u2".into() } else { self.governor(in_list) };
            words.push(format!("select = {selector}"));
        } else if self.random.bool() {
            words.push(format!("size = {}", self.amount(near_end, in_list)));
        }
        let ty = format!("{}{}", part.name, if part.borrows { "<'a>" } else { "" });
        form(words.join(", "), if self.random.u8(..8) == 0 { format!("Box<{ty}>") } else { ty })
    }

    fn amount(&mut self, near_end: bool, in_list: bool) -> String {
        match self.random.u8(..16) {
            0..4 => self.pick(&["u2", "u3", "u8"]).into(),
            4 | 5 => self.pick(&["1", "3", "4"]).into(),
            6..9 if near_end => "remaining".into(),
            9 => format!("{} - 1", self.governor(in_list)),
            10 => format!(
                "{}{}",
                self.governor(in_list),
                self.pick(&[".saturating_sub(1)", ".count_ones()"])
            ),
            _ => self.governor(in_list),
        }
    }

    /// The name of a number: one that is there already, or a new field.
    fn governor(&mut self, in_list: bool) -> String {
        if let Some(list) =
            self.random.choice(&self.peers).filter(|_| in_list && self.random.bool())
        {
            return format!("{list}[]");
        }
        if let Some(name) = self.random.choice(&self.governors).filter(|_| self.random.bool()) {
            return name.clone();
        }
        let plain = [
            ("u3", "u8"),
            ("u8", "u8"),
            ("u2", "u8"),
            ("u1", "bool"),
            ("u2", "Side"),
            ("u3", "Weather"),
        ];
        let derived = ["u2", "u8", "u8", "u1", "u16, be", "u64, enciphered"];
        let (words, ty) = match self.random.u8(..12) {
            0..5 if !in_list => (self.pick(&derived), "Derived"),
            5 => ("u2, when = u1", "Option<u8>"),
            _ => self.pick(&plain),
        };
        let name = self.push(form(words, ty));
        self.governors.push(name.clone());
        name
    }
}
