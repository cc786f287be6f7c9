//! Writes random fields: any element, in any lists, sizes and rules, under any kind of amount.

use fastrand::Rng;

use crate::part::{Order, Part, Selection};
use crate::vocabulary::*;

#[derive(Clone)]
pub struct Field {
    pub name: String,
    pub words: String,
    pub ty: String,
}

impl Field {
    pub fn recurs(&self) -> bool {
        self.ty.contains("Self")
    }
}

/// A field's words and type, from the inside out.
struct Form {
    words: String,
    ty: String,
}

fn form(words: impl Into<String>, ty: impl Into<String>) -> Form {
    Form { words: words.into(), ty: ty.into() }
}

/// The fields of one struct or arm.
pub struct Fields<'f> {
    /// The type that has them.
    own: &'f Part,
    parts: &'f [&'f Part],
    random: &'f mut Rng,
    fields: Vec<Field>,
    /// The numbers that a field can name.
    governors: Vec<String>,
    /// The lists of numbers that another can run beside.
    peers: Vec<String>,
}

impl<'f> Fields<'f> {
    pub fn new(own: &'f Part, parts: &'f [&'f Part], random: &'f mut Rng) -> Self {
        let governors = Vec::from_iter(own.is_given.then(|| "outer".into()));
        Self { own, parts, random, fields: Vec::new(), governors, peers: Vec::new() }
    }

    pub fn generate(mut self, count: usize) -> Vec<Field> {
        for index in 0..count {
            let near_end = index + 2 >= count;
            match self.random.u8(..30) {
                0 => _ = self.push(form("skip", "u8")),
                1 | 2 => self.spanned(),
                3 if self.own.order != Order::MsbFirst => self.word(index),
                4 => {
                    let count = self.amount(false, false);
                    let name = self.push(form(format!("u2, count = {count}"), "Vec<u8>"));
                    self.peers.push(name);
                }
                5 => self.summed(near_end),
                6 => self.flagged(),
                7 if !self.fields.iter().any(Field::recurs) => self.recursive(),
                8 if index + 1 == count => {
                    let rest = self.rest();
                    self.push(rest);
                    let (words, ty) = self.pick(&[("u16", "u16"), ("magic = b\"z\"", "()")]);
                    self.push(form(words, ty));
                }
                _ => self.push_any(near_end),
            }
        }
        self.fields
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.random.usize(..options.len())]
    }

    fn one_in(&mut self, count: u8) -> bool {
        self.random.u8(..count) == 0
    }

    fn push(&mut self, Form { words, ty }: Form) -> String {
        let name = format!("f{}", self.fields.len());
        self.fields.push(Field { name: name.clone(), words, ty });
        name
    }

    fn push_any(&mut self, near_end: bool) {
        let form = self.field(near_end, false);
        self.push(form);
    }

    fn word(&mut self, index: usize) {
        let word = format!("group = word{index}, be_word");
        let ty = self.pick(&["u8", "Derived"]);
        self.push(form(format!("u13, {word}"), "u16"));
        let name = self.push(form(format!("u3, {word}"), ty));
        let role = self.pick(&["count", "when"]);
        let ty = if role == "when" { "Option<u8>" } else { "Vec<u8>" };
        self.push(form(format!("u3, {role} = {name}"), ty));
    }

    /// A field with `spans`, which may bound a `remaining` that follows it.
    fn spanned(&mut self) {
        let (own, width) = (self.fields.len(), self.pick(&["u8", "u8", "u6", "var_u9"]));
        self.push(form(width, "Derived"));
        let range = if self.one_in(3) {
            self.pick(&["..", "f0..", "..=f0"]).into()
        } else {
            let form = if self.one_in(3) { self.field(true, false) } else { self.rest() };
            let last = self.push(form);
            format!("f{}..={last}", self.pick(&[0, own, own + 1, own + 1]))
        };
        self.fields[own].words += &format!(", spans = {range}");
    }

    /// A checksum before or after a field, on the byte boundaries that it needs.
    fn summed(&mut self, near_end: bool) {
        let first = self.push(form("align = 1", "()"));
        let sum = self.pick(&["u16, checksum = Internet", "u8, checksum = DefaultHasher"]);
        let before = self.one_in(2).then(|| self.push(form(sum, "Derived")));
        self.push_any(near_end && self.fields.len().is_multiple_of(4));
        let last = self.push(form("align = 1", "()"));
        let own = before.unwrap_or_else(|| self.push(form(sum, "Derived")));
        let over = [format!("{first}..={last}"), format!("..{own}"), "..".into()];
        let own = self.fields.iter_mut().find(|field| field.name == own).unwrap();
        own.words += &format!(", over = {}", over[self.random.usize(..over.len())]);
    }

    /// A `Derived` word of flags.
    fn flagged(&mut self) {
        let width = self.pick(&["u3", "u8", "var_u9"]);
        let flags = self.push(form(width, "Derived"));
        for mask in ["1", "FLAG"] {
            let Form { words, ty } = self.element(false, false);
            self.push(form(format!("{words}, when = {flags} & {mask}"), format!("Option<{ty}>")));
        }
    }

    /// A field that holds the type that has it.
    fn recursive(&mut self) {
        let (own, is_list) = (self.own, self.random.bool());
        let words = self.holding(own, false, is_list);
        let form = if is_list {
            let (role, amount) =
                (self.pick(&["count", "count", "size"]), self.pick(&["u2", "u8", "var_u9"]));
            form(format!("{role} = {amount}, each({words})"), "Vec<Self>")
        } else {
            form(format!("when = u1, {words}"), "Option<Box<Self>>")
        };
        self.push(form);
    }

    /// A field that depends on where the bytes end.
    fn rest(&mut self) -> Form {
        match self.random.u8(..6) {
            0 => form("bytes, size = remaining", self.pick(BYTES)),
            1 => form(format!("{}, size = remaining", self.pick(&["utf8", "utf16"])), "String"),
            2 => {
                let Form { words, ty } = self.element(false, false);
                form(format!("{words}, when = remaining"), format!("Option<{ty}>"))
            }
            _ => {
                let (role, item) = (self.pick(&["count", "size"]), self.element(false, true));
                form(
                    format!("{role} = remaining, each({})", item.words),
                    format!("Vec<{}>", item.ty),
                )
            }
        }
    }

    /// `near_end`: `remaining` has a fair chance of compiling here.
    fn field(&mut self, near_end: bool, in_list: bool) -> Form {
        let mut inner = match self.random.u8(..if in_list { 40 } else { 16 }) {
            0..4 => self.list(near_end, in_list),
            4 => {
                let item = self.element(false, true);
                form(format!("each({})", item.words), format!("[{}; 2]", item.ty))
            }
            5 | 6 => return self.marked(in_list),
            7 if self.random.bool() => {
                let ((words, ty), rule) =
                    (self.pick(PLAIN_GOVERNORS), self.plain_governor(in_list));
                return form(format!("{words}, when = {rule}, default = 1"), ty);
            }
            _ => self.element(near_end, in_list),
        };
        if self.one_in(20) {
            inner.words += ", pad_to = 6";
        }
        let rule = match self.random.u8(..24) {
            0 => "u1".into(),
            1 => "u2, equals = 2".into(),
            2 | 3 if near_end => "remaining".into(),
            4 | 5 => self.governor(in_list),
            6 => {
                format!("{}, equals = {}", self.governor(in_list), self.pick(&["0", "1", "[0, 1]"]))
            }
            7 | 8 => {
                let test = self.pick(&["& 3", "& 2", ">= 1", ">= 2", "< 2", "!= 1", "% 2 == 0"]);
                format!("{} {test}", self.plain_governor(in_list))
            }
            _ => return inner,
        };
        form(format!("{}, when = {rule}", inner.words), format!("Option<{}>", inner.ty))
    }

    /// A list under `until`, or an option under `unless`.
    fn marked(&mut self, in_list: bool) -> Form {
        let is_list = self.random.bool();
        let (words, ty, mark) = self.pick(MARKED);
        let (Form { words, ty }, mark) = match self.one_in(3) {
            true => (self.element(false, in_list || is_list), self.pick(&["0", "1"])),
            false => (form(words, ty), mark),
        };
        if is_list {
            form(format!("until = {mark}{}, each({words})", self.max()), format!("Vec<{ty}>"))
        } else {
            form(format!("{words}, unless = {mark}"), format!("Option<{ty}>"))
        }
    }

    fn list(&mut self, near_end: bool, in_list: bool) -> Form {
        let words = match self.random.u8(..7) {
            0 | 1 => format!("size = {}", self.length(near_end, in_list)),
            2 => format!("count = {}, bit_array", self.length(near_end, in_list)),
            3 => self.pick(&["count = continued", "count = continued, bit_array"]).into(),
            _ => format!("count = {}", self.length(near_end, in_list)),
        };
        let item = self.field(false, true);
        let owns = ["Vec", "String", "Box", "T"].iter().any(|owner| item.ty.contains(owner));
        let ty = match self.random.u8(..if owns { 8 } else { 2 }) {
            0 => format!("&'a [{}]", item.ty),
            _ => format!("Vec<{}>", item.ty),
        };
        form(format!("{words}, each({})", item.words), ty)
    }

    fn element(&mut self, near_end: bool, in_list: bool) -> Form {
        let is_msb_first = self.own.order == Order::MsbFirst;
        match self.random.u8(..34) {
            0..9 => {
                let (words, ty) = self.pick(NUMBERS);
                form(words, ty)
            }
            9 | 10 => form(self.pick(FILLERS), "()"),
            11 if !is_msb_first => {
                form(self.pick(&["wide, le", "wide_terminated, le"]), self.pick(WIDE_TEXT))
            }
            12 if !is_msb_first => form("narrow", self.pick(TEXT)),
            11..14 => form(
                self.pick(&["utf8, size = terminated", "ascii, until = b'c'"]),
                self.pick(TEXT),
            ),
            14..17 => {
                let (text, size) = match self.one_in(4) {
                    true => ("utf8, terminated", self.pick(PREFIXES).into()),
                    false => (self.pick(&["utf8", "ascii"]), self.length(near_end, in_list)),
                };
                form(format!("{text}, size = {size}"), self.pick(TEXT))
            }
            17 => {
                let length = match self.random.u8(..5) {
                    0 => "size = terminated".into(),
                    1 => format!("size = {}", self.length(near_end, in_list)),
                    2 => format!("terminated, count = {}", self.pick(PREFIXES)),
                    _ => format!("count = {}", self.length(false, in_list)),
                };
                form(format!("utf16, {length}"), self.pick(WIDE_TEXT))
            }
            18 => {
                form(format!("bytes, size = {}", self.length(near_end, in_list)), self.pick(BYTES))
            }
            19 => form(self.pick(BLOBS), self.pick(BYTES)),
            20 => {
                let (words, ty) = self.pick(BLOCKS);
                form(format!("{words}, enciphered"), ty)
            }
            21 => {
                let (ty, order) =
                    (self.pick(&["u16", "i32"]), if is_msb_first { "" } else { ", le" });
                form(format!("{ty}{order}, bits = {}", self.plain_governor(in_list)), ty)
            }
            _ if self.parts.is_empty() => form("bytes", "[u8; 2]"),
            _ => self.nested(near_end, in_list),
        }
    }

    fn nested(&mut self, near_end: bool, in_list: bool) -> Form {
        // Most are of the holder's bit order, as the others need a byte boundary.
        let (first, second) = (self.pick(self.parts), self.pick(self.parts));
        let is_alike = (first.order == Order::MsbFirst) == (self.own.order == Order::MsbFirst);
        let part = if is_alike { first } else { second };
        let mut words = self.holding(part, near_end, in_list);
        if part.order == Order::Unstated && matches!(self.own.order, Order::Big | Order::MsbFirst) {
            words += if words.is_empty() { "le" } else { ", le" };
        }
        let ty = format!("{}{}", part.name, if part.borrows { "<'a>" } else { "" });
        form(words, if self.one_in(8) { format!("Box<{ty}>") } else { ty })
    }

    /// The words of a field or an item of this type.
    fn holding(&mut self, part: &Part, near_end: bool, in_list: bool) -> String {
        let mut words = Vec::new();
        if part.is_given {
            let number =
                if self.one_in(6) { self.formula(in_list) } else { self.governor(in_list) };
            words.push(format!("pass(outer = {number})"));
        }
        let selector = match part.selection {
            Selection::None => None,
            Selection::Own if self.random.bool() => None,
            Selection::Text => {
                let text = self.pick(NAMES);
                Some(self.push(form(text, "Derived")))
            }
            _ if self.random.bool() => Some(self.pick(&["u2", "u2", "var_u9", "u3 - 1"]).into()),
            _ => Some(self.governor(in_list)),
        };
        words.extend(selector.iter().map(|selector| format!("select = {selector}")));
        if (selector.is_none() || !in_list) && self.random.bool() {
            words.push(format!("size = {}", self.length(near_end, in_list)));
        }
        words.join(", ")
    }

    /// An amount, which may have a `max`.
    fn length(&mut self, near_end: bool, in_list: bool) -> String {
        let amount = self.amount(near_end, in_list);
        if LITERALS.contains(&&*amount) { amount } else { amount + self.max() }
    }

    fn max(&mut self) -> &'static str {
        if self.one_in(8) { ", max = 3" } else { "" }
    }

    fn amount(&mut self, near_end: bool, in_list: bool) -> String {
        match self.random.u8(..20) {
            0..6 => self.pick(PREFIXES).into(),
            6 | 7 => self.pick(LITERALS).into(),
            8..11 if near_end => "remaining".into(),
            11 | 12 => {
                let scale = self.pick(&["- 1", "- 1", "+ 1", "* 2", "* SLOTS - 3"]);
                format!("{} {scale}", self.governor(in_list))
            }
            13 => {
                let method = self.pick(&["saturating_sub(1)", "count_ones()"]);
                format!("{}.{method}", self.plain_governor(in_list))
            }
            14 => self.formula(in_list),
            _ => self.governor(in_list),
        }
    }

    fn formula(&mut self, in_list: bool) -> String {
        let (left, right) = (self.plain_governor(in_list), self.plain_governor(in_list));
        match self.random.u8(..4) {
            0 => format!("({left} + {right}) % 3"),
            1 => format!("{left} & 3"),
            _ => format!("{left} {} {right}", self.pick(&["*", "-", "/", "<<", "^"])),
        }
    }

    /// The name of a number: one that is there already, or a new field.
    fn governor(&mut self, in_list: bool) -> String {
        if in_list || self.random.u8(..3) > 0 {
            return self.plain_governor(in_list);
        }
        let words = self.pick(DERIVED_GOVERNORS);
        self.push_governor(form(words, "Derived"))
    }

    /// The same, but a new field is not `Derived`.
    fn plain_governor(&mut self, in_list: bool) -> String {
        if let Some(list) =
            self.random.choice(&self.peers).filter(|_| in_list && self.random.bool())
        {
            return format!("{list}[]");
        }
        if let Some(name) = self.random.choice(&self.governors).filter(|_| self.random.bool()) {
            return name.clone();
        }
        let (words, ty) = match self.random.u8(..10) {
            0 => ("u2, when = u1", "Option<u8>"),
            1 => return self.push(form("", "Head")) + ".len",
            _ => self.pick(PLAIN_GOVERNORS),
        };
        self.push_governor(form(words, ty))
    }

    fn push_governor(&mut self, form: Form) -> String {
        let name = self.push(form);
        self.governors.push(name.clone());
        name
    }
}
