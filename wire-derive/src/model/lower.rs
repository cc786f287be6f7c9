//! Turns a field's words into its form and its inputs.

use proc_macro2::{Ident, TokenStream};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{LitInt, LitStr, Token};

use super::inputs::Names;
use super::order::{Order, byte_order};
use super::{Amount, Form, Input, Operation, Role, Rule, Selector};
use crate::errors::Errors;
use crate::syntax::{Named, Place, Source, Width, Word, Words, integers};

/// Whether the word says what the innermost item is. A field has one such word at most.
fn is_element(word: &str) -> bool {
    let kinds =
        ["pad", "wide", "narrow", "wide_terminated", "utf8", "ascii", "bytes", "blob", "select"];
    Width::is_like(word) || kinds.contains(&word)
}

/// Whether the word describes the innermost item, even where it stands outside an `each(…)`.
fn describes_element(word: &str) -> bool {
    is_element(word) || ["unsigned", "with", "pass", "aligned", "counts_itself"].contains(&word)
}

/// `name`, or `name = other`, in a `pass(…)`.
struct Passed {
    name: String,
    source: Named,
}

impl Parse for Passed {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let name = Ident::parse_any(&input.fork())?.unraw().to_string();
        if input.peek2(Token![=]) {
            Ident::parse_any(input)?;
            input.parse::<Token![=]>()?;
        }
        Ok(Self { name, source: input.parse()? })
    }
}

/// One field, while its words are read. Each method gives `None` once it has reported a mistake.
pub struct Lowering<'l> {
    names: Names<'l>,
    errors: &'l Errors,
    /// The field's type is spelt as an array.
    is_array: bool,
    pub inputs: Vec<Input>,
    pub passed: Vec<String>,
}

/// How deep in the field a set of words stands.
#[derive(Clone, Copy)]
struct Level {
    order: Order,
    in_list: bool,
}

impl<'l> Lowering<'l> {
    pub fn new(names: Names<'l>, is_array: bool) -> Self {
        Self {
            names,
            errors: names.context.errors,
            is_array,
            inputs: Vec::new(),
            passed: Vec::new(),
        }
    }

    pub fn field(&mut self, words: Words<'l>, order: Order) -> Option<Form> {
        self.level(words, Level { order, in_list: false })
    }

    /// From the inside out, so that the inputs of `pass` come first.
    fn level(&mut self, mut words: Words<'l>, mut level: Level) -> Option<Form> {
        let stated_order = byte_order(&mut words, self.errors);
        if let Some(word) = &stated_order {
            level.order = if word.name == "be" { Order::Big } else { Order::Little };
        }
        let count = words.take("count");
        let each = words.take("each");
        let sizes_element =
            each.is_none() && ["utf8", "ascii", "bytes"].iter().any(|w| words.has(w));
        let size = if sizes_element { None } else { words.take("size") };
        let repeats = count.is_some() || each.is_some();
        let item_level = Level { in_list: level.in_list || repeats, ..level };

        let item = match &each {
            Some(each) => self.each(each, &mut words, item_level),
            None => self.element(&mut words, item_level, size.is_some()),
        };
        let bit_array = count.as_ref().and_then(|_| words.flag("bit_array")).is_some();
        let mut form = match (count, size) {
            (Some(_), Some(size)) => {
                let fix = "for the size of each item, write `each(size = …)`";
                self.refuse(size, format!("a list has a `count` or a `size`, not both; {fix}"))
            }
            (Some(word), None) => {
                let count = self.amount(&word, Role::Count, level);
                count.zip(item.map(Box::new)).map(|(count, item)| Form::List {
                    count,
                    item,
                    bit_array,
                })
            }
            (None, Some(word)) => {
                let size = self.amount(&word, Role::Size, level);
                size.zip(item.map(Box::new)).map(|(size, item)| Form::BySize { size, item })
            }
            (None, None) if each.is_some() => item.map(Box::new).map(Form::Array),
            (None, None) => item,
        };
        if words.flag("enciphered").is_some() {
            form = form.map(Box::new).map(Form::Enciphered);
        }
        if let Some(when) = words.take("when") {
            let rule = self.rule(&when, words.take("equals"), level);
            form = rule.zip(form.map(Box::new)).map(|(rule, inner)| Form::Optional { rule, inner });
        }
        if let (Some(Form::Nested), Some(word)) = (&form, stated_order) {
            self.errors.add(word, "byte order does not reach into another type: state it there");
        }
        words.refuse_rest(|word| match word {
            "equals" => "narrows a `when`: add one",
            "bit_array" => "needs a `count`",
            "unsigned" => "needs an unsigned width, such as `u8`",
            _ => "needs `blob = …`",
        });
        form
    }

    fn each(&mut self, each: &Word, outer: &mut Words<'l>, level: Level) -> Option<Form> {
        let handed_in = outer.take_all(describes_element);
        let tokens = each.inside(TokenStream::parse, "u8, count = u4", self.errors)?;
        let mut words = Words::parse(tokens, Place::Each, self.errors);
        handed_in.into_iter().for_each(|word| words.put(word));
        self.level(words, level)
    }

    fn element(&mut self, words: &mut Words<'l>, level: Level, sized: bool) -> Option<Form> {
        let in_list = level.in_list || sized || self.is_array;
        let passed = words.take("pass").map_or(Some(()), |word| self.pass(&word, in_list));
        let form = match words.one_of(is_element) {
            Some(word) => {
                self.kind(&word, words, Level { in_list: level.in_list || sized, ..level })
            }
            None => Some(Form::Nested),
        };
        let Some(with) = words.take("with") else { return passed.and(form) };
        let converter = with.value("MyConversion", self.errors)?;
        passed.and(Some(Form::With { converter, inner: Box::new(form?) }))
    }

    fn kind(&mut self, word: &Word, words: &mut Words<'l>, level: Level) -> Option<Form> {
        let errors = self.errors;
        if !matches!(&*word.name, "pad" | "blob" | "select") {
            word.expect_bare(errors);
        }
        match &*word.name {
            "wide" | "wide_terminated" if level.order != Order::Little => {
                self.refuse(word, "wide text is little endian: add `le`")
            }
            "wide" => Some(Form::Wide),
            "wide_terminated" => Some(Form::WideTerminated),
            "narrow" => Some(Form::Narrow),
            "utf8" | "ascii" => self.text(word, words.take("size"), level),
            "bytes" => match words.take("size") {
                Some(size) => self.amount(&size, Role::Size, level).map(Some).map(Form::Bytes),
                None => Some(Form::Bytes(None)),
            },
            "blob" => self.blob(word, words, level),
            "select" => self.selector(word, level).map(Form::Select),
            "pad" => match word.value::<LitInt>("5", errors)?.base10_parse::<u16>() {
                Ok(bits @ 1..) => Some(Form::Pad(bits.into())),
                _ => self.refuse(word, "padding is 1 to 65535 bits"),
            },
            _ => self.number(word, words, level),
        }
    }

    fn number(&self, word: &Word, words: &mut Words<'l>, level: Level) -> Option<Form> {
        let unsigned = if word.name.starts_with('u') { words.take("unsigned") } else { None };
        if let Some(unsigned) = &unsigned {
            let reason: LitStr = unsigned.value("\"the client reads -1 as 255\"", self.errors)?;
            if reason.value().trim().is_empty() {
                return self.refuse(reason, "say why an unsigned width is meant");
            }
        }
        let width = Width::of(&word.key, self.errors)?;
        let big_endian = level.order.applied(width, &word.key, self.errors);
        Some(Form::Number { width, big_endian, reinterpreted: unsigned.is_some() })
    }

    fn text(&mut self, word: &Word, size: Option<Word>, level: Level) -> Option<Form> {
        let ascii = word.name == "ascii";
        let Some(size) = size else {
            let sizes = "a number, a width, a field, `terminated` or `remaining`";
            return self.refuse(word, format!("`{}` needs `size = …`: {sizes}", word.name));
        };
        match self.source(&size)? {
            Source::Terminated => Some(Form::TerminatedText { ascii }),
            source => {
                let size = self.amount_from(source, &size, Role::Size, level)?;
                Some(Form::SizedText { ascii, size })
            }
        }
    }

    fn blob(&self, word: &Word, words: &mut Words<'l>, level: Level) -> Option<Form> {
        let (aligned, counts_itself) = (words.flag("aligned"), words.flag("counts_itself"));
        let Source::Prefix(width) = word.value("u32", self.errors)? else {
            return self.refuse(word, "a blob starts with its length, such as `blob = u32`");
        };
        let length = level.order.prefix(&width, false, self.errors)?;
        if let Some(word) = counts_itself.as_ref().filter(|_| !length.width.bits.is_multiple_of(8))
        {
            return self.refuse(word, "a length that counts itself must be whole bytes");
        }
        Some(Form::Blob {
            length,
            aligned: aligned.is_some(),
            counts_itself: counts_itself.is_some(),
        })
    }

    fn source(&self, word: &Word) -> Option<Source> {
        let example = match &*word.name {
            "count" | "size" => {
                "u8`, `= field`, `= field - 1`, `= field.count_ones()` or `= remaining"
            }
            "when" => "u1`, `= field` or `= remaining",
            _ => "u8` or `= field",
        };
        word.value(example, self.errors)
    }

    fn amount(&mut self, word: &Word, role: Role, level: Level) -> Option<Amount> {
        self.amount_from(self.source(word)?, word, role, level)
    }

    fn amount_from(
        &mut self,
        source: Source,
        word: &Word,
        role: Role,
        level: Level,
    ) -> Option<Amount> {
        match source {
            Source::Literal(amount) => Some(Amount::Literal(amount)),
            Source::Prefix(width) => {
                level.order.prefix(&width, false, self.errors).map(Amount::Prefix)
            }
            Source::Remaining => Some(Amount::Remaining),
            Source::Named(named) => {
                self.input(&named, word, role, level.in_list).map(Amount::Input)
            }
            Source::Terminated => {
                self.refuse(word, "only text is terminated: write `utf8, size = terminated`")
            }
        }
    }

    fn selector(&mut self, word: &Word, level: Level) -> Option<Selector> {
        match self.source(word)? {
            Source::Prefix(width) => {
                level.order.prefix(&width, true, self.errors).map(Selector::Prefix)
            }
            Source::Named(named) => {
                self.input(&named, word, Role::Selector, level.in_list).map(Selector::Input)
            }
            _ => self.refuse(word, "a selector is a width, such as `u8`, or an earlier field"),
        }
    }

    fn rule(&mut self, when: &Word, equals: Option<Word>, level: Level) -> Option<Rule> {
        let values = match &equals {
            Some(word) => word.value_with(integers, "3` or `= [1, 2]", self.errors)?,
            None => Vec::new(),
        };
        match (self.source(when)?, &values[..]) {
            (Source::Remaining, []) => Some(Rule::Remaining),
            (Source::Remaining, _) => {
                self.refuse(equals, "`remaining` has no value: remove `equals`")
            }
            (Source::Prefix(width), [] | [_]) => {
                let flag = level.order.prefix(&width, false, self.errors)?;
                let present = values.first().map_or(1, |value| value.value);
                if !flag.width.holds(present) {
                    return self.refuse(equals, format!("{present} does not fit {}", flag.width));
                }
                Some(Rule::Prefix { flag, present: present as u64 })
            }
            (Source::Prefix(_), _) => self.refuse(
                equals,
                "a prefix cannot keep which of these it was: declare it as a field, and name that",
            ),
            (Source::Named(named), _) => {
                let index = self.input(&named, when, Role::Presence, level.in_list)?;
                let input = &mut self.inputs[index];
                if !values.is_empty() {
                    input.operation = self.names.equals(&input.reference, &values);
                }
                Some(Rule::Input(index))
            }
            _ => self.refuse(when, "`when` takes a width, an earlier field or `remaining`"),
        }
    }

    fn pass(&mut self, word: &Word, in_list: bool) -> Option<()> {
        let list = Punctuated::<Passed, Token![,]>::parse_terminated;
        let mut resolved = Some(());
        for Passed { name, source } in word.inside(list, "a, b = field", self.errors)? {
            resolved = self.input(&source, word, Role::Passed, in_list).and(resolved);
            self.passed.push(name);
        }
        resolved
    }

    /// Adds an input, and gives its index.
    fn input(&mut self, named: &Named, word: &Word, role: Role, in_list: bool) -> Option<usize> {
        let operation = named.operation.clone();
        if operation != Operation::Value && matches!(role, Role::Selector | Role::Presence) {
            return self
                .refuse(word, format!("`{}` names a field as it is, with no sum", word.name));
        }
        let reference = self.names.resolve(named, role, in_list)?;
        let direct = !in_list && role != Role::Passed;
        self.inputs.push(Input {
            reference,
            operation,
            role,
            direct,
            derived: None,
            word: word.clone(),
        });
        Some(self.inputs.len() - 1)
    }

    fn refuse<T>(
        &self,
        tokens: impl quote::ToTokens,
        message: impl std::fmt::Display,
    ) -> Option<T> {
        self.errors.add(tokens, message);
        None
    }
}
