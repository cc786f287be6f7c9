//! Turns a field's words into its form and its inputs.

use proc_macro2::{Ident, TokenStream};
use quote::ToTokens;
use syn::Member;

use super::derived;
use super::field::{Field, Labels};
use super::form::{Amount, Form};
use super::inputs::{Input, Role};
use super::names::Names;
use super::order::Order;
use crate::errors::Errors;
use crate::syntax::{
    self, AmountExpr, Arguments, Attrs, ElementAttrs, ElementKind, FieldAttrs, FormAttrs, Integers,
    Members, Named, Operation, Passed, Seen, Value, Width, Word, accepts, one_of, refuse,
};

/// `None` once a mistake has been reported.
pub fn field<'a>(
    field: &'a syn::Field,
    member: Member,
    attrs: &Attrs<FieldAttrs>,
    names: Names<'_>,
) -> Option<Field<'a>> {
    let (errors, seen) = (names.context.errors, syntax::see(&field.ty));
    let (is_derived, is_array) = (matches!(seen, Seen::Derived), matches!(seen, Seen::Array(_)));
    if !is_derived {
        derived::refuse_words(attrs, errors);
    }
    let labels = Labels::parse(field, attrs, errors);
    let order = match names.context.order {
        _ if labels.be_word.is_some() => Order::Little,
        Order::Big if !labels.group.is_empty() => Order::BigWhereWhole,
        order => order,
    };
    let mut lowering = Lowering { names, errors, is_array, inputs: Vec::new(), passed: Vec::new() };
    let form = lowering.form(&attrs.form, &attrs.words, Level { order, in_list: false })?;
    Some(Field {
        member,
        name: names.all[names.position].clone(),
        ty: &field.ty,
        seen,
        tokens: field
            .ident
            .as_ref()
            .map_or_else(|| field.ty.to_token_stream(), Ident::to_token_stream),
        form,
        inputs: lowering.inputs,
        passed: lowering.passed,
        labels,
        is_derived,
        spans: attrs.spans.clone(),
        mistyped: false,
        derivation: None,
        run: None,
    })
}

/// One field, while its words are read. Each method gives `None` once it has reported a mistake.
struct Lowering<'l> {
    names: Names<'l>,
    errors: &'l Errors,
    /// The field's type is spelt as an array.
    is_array: bool,
    inputs: Vec<Input>,
    passed: Vec<String>,
}

/// What the words of a field or an `each(…)` inherit from those around them.
#[derive(Clone, Copy)]
struct Level {
    order: Order,
    in_list: bool,
}

impl Lowering<'_> {
    /// Works from the inside out, so that the inputs of `pass` come first.
    fn form(&mut self, attrs: &FormAttrs, words: &[Word], mut level: Level) -> Option<Form> {
        let (errors, FormAttrs { count, each, element, .. }) = (self.errors, attrs);
        let stated_order = one_of([attrs.be.as_deref(), attrs.le.as_deref()], errors);
        level.order = stated_order.map_or(level.order, Order::of);
        let takes_size = |(_, kind): &(Word, ElementKind)| {
            matches!(kind, ElementKind::Utf8(_) | ElementKind::Ascii(_) | ElementKind::Bytes(_))
        };
        let sizes_element = each.is_none() && element.kind.0.iter().any(takes_size);
        let size = attrs.size.as_ref().filter(|_| !sizes_element);
        let in_list = level.in_list || count.is_some() || each.is_some() || size.is_some();
        let item = match each {
            Some(each) => self.each(each, words, Level { in_list, ..level }),
            None => self.element(attrs, Level { in_list, ..level }),
        };
        let mut form = match (count, size) {
            (Some(_), Some(size)) => {
                let fix = "for the size of each item, write `each(size = …)`";
                errors.refuse(&**size, format!("a list has a `count` or a `size`, not both; {fix}"))
            }
            (Some(count), None) => {
                let bit_array = attrs.bit_array.is_some();
                let count = self.amount(count, Role::Count, level);
                count.zip(item.map(Box::new)).map(|(count, item)| Form::List {
                    count,
                    item,
                    bit_array,
                })
            }
            (None, Some(size)) => {
                let size = self.amount(size, Role::Size, level);
                size.zip(item.map(Box::new)).map(|(size, item)| Form::BySize { size, item })
            }
            (None, None) if each.is_some() => item.map(Box::new).map(Form::Array),
            (None, None) => item,
        };
        if attrs.enciphered.is_some() {
            form = form.map(Box::new).map(Form::Enciphered);
        }
        match &attrs.when {
            Some(when) => form = self.optional(when, attrs.equals.as_ref(), form, level),
            None => refuse(attrs.equals.as_deref(), "narrows a `when`: add one", errors),
        }
        if let (Some(Form::Nested), Some(word)) = (&form, stated_order) {
            errors.add(word, "byte order does not reach into another type: state it there");
        }
        refuse(attrs.bit_array.as_deref().filter(|_| count.is_none()), "needs a `count`", errors);
        form
    }

    fn each(
        &mut self,
        each: &Arguments<TokenStream>,
        outer: &[Word],
        level: Level,
    ) -> Option<Form> {
        let inherited = outer.iter().filter(|word| accepts::<ElementAttrs>(word)).cloned();
        let tokens = each.get("u8, count = u4", self.errors)?;
        let attrs = Attrs::<FormAttrs>::nested(tokens, inherited.collect(), self.errors);
        self.form(&attrs, &attrs.words, level)
    }

    fn element(&mut self, attrs: &FormAttrs, level: Level) -> Option<Form> {
        let (errors, element) = (self.errors, &attrs.element);
        let passed = self.pass(element, level.in_list || self.is_array);
        let kind = element.kind.chosen(errors);
        let entry = element.key.as_deref().or(element.value.as_deref());
        one_of([entry, kind.map(|(word, _)| word)], errors);
        let form = match (entry, kind) {
            (Some(word), _) => self.entry(word, element, level),
            (None, Some((word, kind))) => self.kind(word, kind, attrs, level),
            (None, None) => Some(Form::Nested),
        };
        if !matches!(kind, Some((word, ElementKind::Number(_))) if word.name.starts_with('u')) {
            refuse(element.unsigned.as_deref(), "needs an unsigned width, such as `u8`", errors);
        }
        if !matches!(kind, Some((_, ElementKind::Blob(_)))) {
            let words = [&element.aligned, &element.counts_itself].into_iter().flatten();
            refuse(words.map(|flag| &**flag), "needs `blob = …`", errors);
        }
        let Some(with) = &element.with else { return passed.and(form) };
        let converter = with.get("MyConversion", errors)?.clone();
        passed.and(Some(Form::With { converter, inner: Box::new(form?) }))
    }

    fn kind(
        &mut self,
        word: &Word,
        kind: &ElementKind,
        attrs: &FormAttrs,
        level: Level,
    ) -> Option<Form> {
        match kind {
            ElementKind::Number(_) => self.number(word, &attrs.element, level),
            ElementKind::Wide(_) | ElementKind::WideTerminated(_)
                if level.order != Order::Little =>
            {
                self.errors.refuse(word, "wide text is little endian: add `le`")
            }
            ElementKind::Wide(_) => Some(Form::Wide),
            ElementKind::WideTerminated(_) => Some(Form::WideTerminated),
            ElementKind::Narrow(_) => Some(Form::Narrow),
            ElementKind::Utf8(_) => self.text(word, false, attrs, level),
            ElementKind::Ascii(_) => self.text(word, true, attrs, level),
            ElementKind::Bytes(_) => match &attrs.size {
                Some(size) => self.amount(size, Role::Size, level).map(Some).map(Form::Bytes),
                None => Some(Form::Bytes(None)),
            },
            ElementKind::Blob(length) => self.blob(length, &attrs.element, level),
            ElementKind::Select(from) => self.amount(from, Role::Selector, level).map(Form::Select),
            ElementKind::Tuple(members) => {
                match members.get("u8, (utf8, size = u8), _", self.errors)? {
                    Members(members) if matches!(members.len(), 2..=8) => {
                        self.tuple(word, members, false, level)
                    }
                    _ => self.errors.refuse(word, "a tuple has 2 to 8 members: declare a struct"),
                }
            }
            ElementKind::Pad(bits) => match bits.get("5", self.errors)?.base10_parse::<u16>() {
                Ok(bits @ 1..) => Some(Form::Pad(bits.into())),
                _ => self.errors.refuse(word, "padding is 1 to 65535 bits"),
            },
        }
    }

    /// A `key` or a `value` that is not stated has a layout of its own.
    fn entry(&mut self, word: &Word, element: &ElementAttrs, level: Level) -> Option<Form> {
        let [key, value] = [&element.key, &element.value].map(|member| match member {
            Some(words) => words.get("u8", self.errors).cloned(),
            None => Some(TokenStream::new()),
        });
        self.tuple(word, &[key?, value?], true, level)
    }

    fn tuple(
        &mut self,
        word: &Word,
        members: &[TokenStream],
        is_entry: bool,
        level: Level,
    ) -> Option<Form> {
        let (errors, inputs) = (self.errors, self.inputs.len());
        let members = Vec::from_iter(members.iter().map(|words| {
            let attrs = Attrs::<FormAttrs>::nested(words, Vec::new(), errors);
            self.form(&attrs, &attrs.words, level)
        }));
        if let Some(input) = self.inputs.get(inputs) {
            let fix = "declare a struct with `given(…)`";
            return errors
                .refuse(&input.word, format!("`{}(…)` cannot name a field: {fix}", word.name));
        }
        Some(Form::Tuple { members: members.into_iter().collect::<Option<_>>()?, is_entry })
    }

    fn number(&self, word: &Word, element: &ElementAttrs, level: Level) -> Option<Form> {
        if let Some(unsigned) = &element.unsigned {
            let reason = unsigned.get("\"the client reads -1 as 255\"", self.errors)?;
            if reason.value().trim().is_empty() {
                return self.errors.refuse(reason, "say why an unsigned width is meant");
            }
        }
        let width = Width::of(&word.key, self.errors)?;
        let big_endian = level.order.applied(width, &word.key, self.errors);
        Some(Form::Number { width, big_endian, reinterpreted: element.unsigned.is_some() })
    }

    fn text(&mut self, word: &Word, ascii: bool, attrs: &FormAttrs, level: Level) -> Option<Form> {
        let Some(size) = &attrs.size else {
            let sizes = "a number, a width, a field, `terminated` or `remaining`";
            return self.errors.refuse(word, format!("`{}` needs `size = …`: {sizes}", word.name));
        };
        match self.expression(size, Role::Size)? {
            AmountExpr::Terminated => Some(Form::TerminatedText { ascii }),
            _ => Some(Form::SizedText { ascii, size: self.amount(size, Role::Size, level)? }),
        }
    }

    fn blob(&self, blob: &Value<AmountExpr>, element: &ElementAttrs, level: Level) -> Option<Form> {
        let errors = self.errors;
        let AmountExpr::Prefix(width) = blob.get("u32", errors)? else {
            return errors.refuse(&**blob, "a blob starts with its length, such as `blob = u32`");
        };
        let length = level.order.prefix(width, false, errors)?;
        let (aligned, counts_itself) =
            (element.aligned.is_some(), element.counts_itself.as_deref());
        if counts_itself.is_some() && !length.width.bits.is_multiple_of(8) {
            return errors.refuse(counts_itself, "a length that counts itself must be whole bytes");
        }
        Some(Form::Blob { length, aligned, counts_itself: counts_itself.is_some() })
    }

    fn expression<'v>(&self, value: &'v Value<AmountExpr>, role: Role) -> Option<&'v AmountExpr> {
        let example = match role {
            Role::Selector => "u8` or `= field",
            Role::Presence => "u1`, `= field` or `= remaining",
            _ => "u8`, `= field`, `= field - 1`, `= field.count_ones()` or `= remaining",
        };
        value.get(example, self.errors)
    }

    /// Resolves a `count`, `size`, `select` or `when`.
    fn amount(&mut self, value: &Value<AmountExpr>, role: Role, level: Level) -> Option<Amount> {
        let mistake = match (self.expression(value, role)?, role) {
            (AmountExpr::Prefix(width), _) => {
                let prefix = level.order.prefix(width, role == Role::Selector, self.errors);
                return prefix.map(Amount::Prefix);
            }
            (AmountExpr::Named(named), _) => {
                return self.input(named, value, role, level.in_list).map(Amount::Input);
            }
            (_, Role::Selector) => "a selector is a width, such as `u8`, or an earlier field",
            (AmountExpr::Remaining, _) => return Some(Amount::Remaining),
            (_, Role::Presence) => "`when` takes a width, an earlier field or `remaining`",
            (AmountExpr::Literal(amount), _) => return Some(Amount::Literal(*amount)),
            (AmountExpr::Terminated, _) => {
                "only text is terminated: write `utf8, size = terminated`"
            }
        };
        self.errors.refuse(&**value, mistake)
    }

    fn optional(
        &mut self,
        when: &Value<AmountExpr>,
        equals: Option<&Value<Integers>>,
        inner: Option<Form>,
        level: Level,
    ) -> Option<Form> {
        let errors = self.errors;
        let values = match equals {
            Some(equals) => &equals.get("3` or `= [1, 2]", errors)?.0[..],
            None => &[],
        };
        let refuse = |message: &str| errors.refuse(equals.map(|equals| &**equals), message);
        let (when, mut present) = (self.amount(when, Role::Presence, level)?, 1);
        match (when, values) {
            (_, []) => {}
            (Amount::Input(index), _) => {
                let input = &mut self.inputs[index];
                input.operation = self.names.equals(&input.reference, values);
            }
            (Amount::Prefix(flag), [only]) if flag.width.holds(only.value) => {
                present = only.value as u64;
            }
            (Amount::Prefix(flag), [only]) => {
                return refuse(&format!("{} does not fit {}", only.value, flag.width));
            }
            (Amount::Prefix(_), _) => {
                let fix = "declare it as a field, and name that";
                return refuse(&format!("a prefix cannot keep which of these it was: {fix}"));
            }
            _ => return refuse("`remaining` has no value: remove `equals`"),
        }
        Some(Form::Optional { when, present, inner: Box::new(inner?) })
    }

    fn pass(&mut self, element: &ElementAttrs, in_list: bool) -> Option<()> {
        let mut resolved = Some(());
        let Some(pass) = &element.pass else { return resolved };
        for Passed { name, source } in &pass.get("a, b = field", self.errors)?.0 {
            resolved = self.input(source, pass, Role::Passed, in_list).and(resolved);
            self.passed.push(name.clone());
        }
        resolved
    }

    /// Adds an input, and gives its index.
    fn input(&mut self, named: &Named, word: &Word, role: Role, in_list: bool) -> Option<usize> {
        let operation = named.operation.clone();
        if operation != Operation::Value && matches!(role, Role::Selector | Role::Presence) {
            refuse([word], "names a field as it is, with no sum", self.errors);
            return None;
        }
        let reference = self.names.resolve(named, role, in_list)?;
        let (direct, word) = (!in_list && role != Role::Passed, word.clone());
        self.inputs.push(Input { reference, operation, role, direct, derived: None, word });
        Some(self.inputs.len() - 1)
    }
}
