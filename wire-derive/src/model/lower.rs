//! Turns a field's words into its form and its inputs.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote_spanned};
use syn::{BinOp, Expr, Member};

use super::derived;
use super::field::{Field, Labels};
use super::form::{Amount, Form};
use super::inputs::{Input, Linear, Number, Operation, Reference, Role};
use super::names::Names;
use super::order::{Bytes, Code, Order};
use super::terms::{Term, Terms};
use crate::errors::Errors;
use crate::syntax::{
    self, AmountExpr, Arguments, Attrs, ElementAttrs, ElementKind, FieldAttrs, FormAttrs, Integer,
    Passed, Seen, Value, Word, accepts, one_of, refuse,
};

mod element;

/// The field, after its selector if that needs a field of its own. `None` once a mistake has been
/// reported.
pub fn field<'a>(
    field: &'a syn::Field,
    member: Member,
    attrs: &Attrs<FieldAttrs>,
    names: Names<'_>,
) -> Option<(Option<Field<'a>>, Field<'a>)> {
    let (errors, seen) = (names.context.errors, syntax::see(&field.ty));
    let (is_derived, is_array) = (matches!(seen, Seen::Derived), matches!(seen, Seen::Array(_)));
    if !is_derived {
        derived::refuse_words(attrs, errors);
    }
    let labels = Labels::parse(field, attrs, errors);
    let Order { bytes, msb_first } = names.context.order.clone();
    let bytes = match bytes {
        _ if labels.be_word.is_some() => Bytes::Little,
        Bytes::Big if !labels.group.is_empty() => Bytes::BigWhereWhole,
        bytes => bytes,
    };
    if msb_first && let Some(word) = &labels.be_word {
        return errors.refuse(
            word,
            "an `msb_first` type needs no words: declare the runs from the top down",
        );
    }
    let is_boxed = syntax::mentions(field.ty.to_token_stream(), "Box")
        && !labels.flatten
        && attrs.form.enciphered.is_none();
    let is_list = syntax::is_list(&field.ty);
    let mut lowering = Lowering {
        names,
        errors,
        is_array,
        is_list,
        inputs: Vec::new(),
        passed: Vec::new(),
        selector: None,
    };
    let level = Level {
        order: Order { bytes, msb_first },
        in_list: false,
        is_boxed: is_boxed && (!is_list || is_array) || is_pointer(attrs, &field.ty),
    };
    let form = lowering.form(&attrs.form, &attrs.words, level)?;
    let name = &names.all[names.position];
    let blank = |name: String, form: Form, labels: Labels| Field {
        member: None,
        name,
        ty: &field.ty,
        seen: Seen::Derived,
        tokens: field
            .ident
            .as_ref()
            .map_or_else(|| field.ty.to_token_stream(), Ident::to_token_stream),
        form,
        inputs: Vec::new(),
        passed: Vec::new(),
        labels,
        is_derived: true,
        ranged: None,
        mistyped: false,
        derivation: None,
        run: None,
    };
    let selector = lowering.selector.map(|code| {
        let labels = Labels {
            group: labels.group.clone(),
            secret: labels.secret,
            states_order: labels.states_order,
            ..Labels::default()
        };
        blank(
            format!("{name}_selector"),
            Form::Number { code, reinterpreted: false, range: None },
            labels,
        )
    });
    let (inputs, passed, ranged) =
        (lowering.inputs, lowering.passed, derived::ranged(attrs, errors));
    Some((
        selector,
        Field {
            member: Some(member),
            seen,
            inputs,
            passed,
            is_derived,
            ranged,
            ..blank(name.clone(), form, labels)
        },
    ))
}

/// One field, while its words are read. Each method gives `None` once it has reported a mistake.
struct Lowering<'l> {
    names: Names<'l>,
    errors: &'l Errors,
    /// The field's type is spelt as an array.
    is_array: bool,
    /// It is spelt as any kind of list.
    is_list: bool,
    inputs: Vec<Input>,
    passed: Vec<String>,
    /// The prefix of a union that has a `size` too. It comes before that, as a field of its own.
    selector: Option<Code>,
}

/// What the words of a field or an `each(…)` inherit from those around them.
#[derive(Clone)]
struct Level {
    order: Order,
    in_list: bool,
    /// These are the field's own words, and its type has a `Box` outside any list.
    is_boxed: bool,
}

impl Lowering<'_> {
    /// Works from the inside out, so that the inputs of `pass` come first.
    fn form(&mut self, attrs: &FormAttrs, words: &[Word], mut level: Level) -> Option<Form> {
        let (errors, is_boxed) = (self.errors, std::mem::take(&mut level.is_boxed));
        let stated_order = one_of([attrs.be.as_deref(), attrs.le.as_deref()], errors);
        level.order = level.order.with(stated_order);
        let mut form = self.measured(attrs, words, &level);
        if let Some(bytes) = &attrs.pad_to {
            form = self
                .natural(bytes)
                .zip(form)
                .map(|(bytes, form)| Form::PaddedTo(bytes, form.into()));
        }
        if attrs.enciphered.is_some() {
            form = form.map(Box::new).map(Form::Enciphered);
        }
        form = form
            .map(|form| if is_boxed && form.holds_type() { Form::Lazy(form.into()) } else { form });
        one_of([attrs.when.as_deref(), attrs.unless.as_deref()], errors);
        if let (Some(Form::Nested), Some(word)) = (&form, attrs.be.as_deref()) {
            errors.add(word, "byte order does not reach into another type: state it there");
        }
        if let Some(when) = &attrs.when {
            return self.optional(when, attrs, form, &level);
        }
        refuse(attrs.equals.as_deref(), "narrows a `when`: add one", errors);
        refuse(
            attrs.default.as_deref(),
            "is the value where a `when` does not hold: add one",
            errors,
        );
        let Some(mark) = &attrs.unless else { return form };
        let when = Amount::Until(mark.get("-1", errors)?.clone());
        Some(Form::Optional { when, present: Integer::known(1), inner: form?.into() })
    }

    /// The element, with any list or size around it.
    fn measured(&mut self, attrs: &FormAttrs, words: &[Word], level: &Level) -> Option<Form> {
        let (errors, FormAttrs { each, element, .. }) = (self.errors, attrs);
        let kind = element.kind.0.first().map(|(_, kind)| kind).filter(|_| each.is_none());
        let is_text = matches!(
            kind,
            Some(ElementKind::Utf8(_) | ElementKind::Ascii(_) | ElementKind::Utf16(_))
        );
        // Text takes the first of these that it has. What is left describes a list.
        let size = attrs
            .size
            .as_ref()
            .filter(|_| !is_text && !matches!(kind, Some(ElementKind::Bytes(_))));
        let counts_text = matches!(kind, Some(ElementKind::Utf16(_))) && attrs.size.is_none();
        let count = attrs.count.as_ref().filter(|_| !counts_text);
        let until = attrs
            .until
            .as_ref()
            .filter(|_| !is_text || attrs.size.is_some() || counts_text && attrs.count.is_some());
        let is_sized_union = matches!(kind, Some(ElementKind::Select(_)))
            && size.is_some()
            && !self.is_list
            && !level.in_list;
        let repeats = count.is_some()
            || until.is_some()
            || each.is_some()
            || size.is_some() && !is_sized_union;
        let inside = Level { in_list: level.in_list || repeats, ..level.clone() };
        let mut item = match each {
            Some(each) => self.each(each, words, inside),
            None => self.element(attrs, &inside),
        };
        let mut max = attrs.max.as_ref();
        if size.is_none() && attrs.size.is_some() || !repeats && size.is_none() {
            if let (Some(max), Some(_)) = (max, count) {
                return errors.refuse(
                    &**max,
                    "this could bound the `count` or the `size`: put the `size` in an `each(…)`",
                );
            }
            item = self.bounded(max.take(), item);
        }
        refuse(attrs.bit_array.as_deref().filter(|_| count.is_none()), "needs a `count`", errors);
        let list = |count: Option<Amount>, item: Option<Form>| {
            Some(Form::List {
                count: count?,
                item: item?.into(),
                bit_array: attrs.bit_array.is_some(),
            })
        };
        let form = match (count, size, until) {
            (Some(_), Some(size), _) | (_, Some(size), Some(_)) => {
                let (fix, other) = (
                    "for the size of each item, write `each(size = …)`",
                    if count.is_some() { "a `count`" } else { "an `until`" },
                );
                errors.refuse(&**size, format!("a list has {other} or a `size`, not both; {fix}"))
            }
            (Some(_), _, Some(until)) => {
                errors.refuse(&**until, "a list has a `count` or an `until`, not both")
            }
            (Some(count), ..) => list(self.amount(count, Role::Count, level), item),
            (.., Some(until)) => list(until.get("0", errors).cloned().map(Amount::Until), item),
            (_, Some(word), _) => match (self.amount(word, Role::Size, level)?, item?) {
                (size, Form::Select { on: Amount::Prefix(code, linear), .. }) if is_sized_union => {
                    if attrs.when.is_some() || attrs.unless.is_some() {
                        return errors.refuse(&**word, "a type, a length and a value that may be absent are a struct: declare one");
                    }
                    self.selector = Some(code);
                    let number = Number {
                        reference: Reference::Field(self.names.earlier.len()),
                        operation: Operation::Linear(linear),
                    };
                    let on = Amount::Input(self.add_input(number, word, Role::Selector, false));
                    Some(Form::Enclosed { size, inner: Form::Select { on, by_text: false }.into() })
                }
                (size, item) => Some(Form::BySize { size, item: item.into() }),
            },
            _ if each.is_some() => item.map(Box::new).map(Form::Array),
            _ => item,
        };
        self.bounded(max, form)
    }

    fn bounded(&self, max: Option<&Value<Integer>>, form: Option<Form>) -> Option<Form> {
        let (Some(max), Some(inner)) = (max, &form) else { return form };
        match inner.length().or(inner.padded_size()) {
            Some(amount) if amount.is_literal() => self.errors.refuse(&**max, "this length is fixed: remove the `max`"),
            None if !matches!(inner, Form::TerminatedText { .. } | Form::Blob { .. }) => {
                self.errors.refuse(&**max, "`max` bounds a `count`, a `size` or an `until`; for a number, write `range = ..=63`")
            }
            _ => Some(Form::Bounded(self.natural(max)?, form?.into())),
        }
    }

    /// A number of bits, bytes or items.
    fn natural(&self, word: &Value<Integer>) -> Option<Integer> {
        self.checked_natural(word.get("4", self.errors)?.clone(), word)
    }

    fn checked_natural(&self, number: Integer, word: &Word) -> Option<Integer> {
        match number.value.map(u32::try_from) {
            Some(Err(_)) => {
                self.errors.refuse(word, format!("`{}` is from 0 to {}", word.name, u32::MAX))
            }
            Some(Ok(_)) => Some(number),
            // Checked in a `const` of its own, a constant that is out of range is one error.
            None => {
                let (expression, span) = (number.expression(), word.key.span());
                let name = self.names.context.declare(|name| {
                    quote_spanned!(span=> const #name: __form::u32 = __form::natural(#expression, 0);)
                });
                Integer::of(&syn::parse_quote!(#name))
            }
        }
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

    fn expression<'v>(&self, value: &'v Value<AmountExpr>, role: Role) -> Option<&'v AmountExpr> {
        let example = match role {
            Role::Selector => "u8` or `= field",
            Role::Presence => "u1`, `= field`, `= field & 0x04` or `= remaining",
            Role::Width => "field",
            _ => "u8`, `= field`, `= field * 4 - 1`, `= field.count_ones()` or `= remaining",
        };
        value.get(example, self.errors)
    }

    fn terms<'t>(&'t self, role: Role, level: &'t Level) -> Terms<'t> {
        Terms { names: self.names, order: &level.order, role, in_list: level.in_list }
    }

    /// Resolves a `count`, `size`, `select`, `when` or `bits`.
    fn amount(&mut self, value: &Value<AmountExpr>, role: Role, level: &Level) -> Option<Amount> {
        let (errors, expression) = (self.errors, self.expression(value, role)?);
        let is_length = matches!(role, Role::Count | Role::Size);
        let is_field = |word: &str| {
            self.names.all.iter().chain(self.names.context.given).any(|name| name == word)
        };
        let mut parameters = self.names.context.generics.const_params().map(|it| &it.ident);
        let term = match &expression.0 {
            _ if expression.is("remaining") && (is_length || role == Role::Presence) => {
                return Some(Amount::Remaining);
            }
            _ if expression.is("continued") && value.name == "count" && !is_field("continued") => {
                return Some(Amount::Continued);
            }
            _ if expression.is("terminated") && is_length => {
                return errors.refuse(&**value, "only text is terminated: write `utf8, size = terminated`, or `until = 0` for a list");
            }
            _ if is_length
                && let Some(own) = parameters.find(|own| expression.word() == Some(own)) =>
            {
                return Some(Amount::Parameter(own.clone()));
            }
            _ if expression.is("remaining") || expression.is("terminated") => {
                Term::Constant(Integer::known(0))
            }
            // Presence asks for any number but zero as it is.
            Expr::Binary(test)
                if role == Role::Presence
                    && matches!(test.op, BinOp::Ne(_))
                    && Integer::of(&test.right) == Some(Integer::known(0)) =>
            {
                self.terms(role, level).term(&test.left)?
            }
            expr => self.terms(role, level).term(expr)?,
        };
        let mistake = match (term, role) {
            (Term::Number(number), _) => {
                return Some(Amount::Input(self.add_input(number, value, role, level.in_list)));
            }
            (_, Role::Width) => "`bits` names an earlier field",
            (Term::Prefix(code, linear), Role::Presence)
                if linear != Linear::default()
                    || code.width.encoding != syntax::Encoding::Unsigned =>
            {
                "the prefix of a `when` is an unsigned width as it is, such as `u1`"
            }
            (Term::Prefix(code, linear), _) => return Some(Amount::Prefix(code, linear)),
            (Term::Constant(_), Role::Selector) => {
                "a selector is a width, such as `u8`, or an earlier field"
            }
            (Term::Constant(_), Role::Presence) => {
                "`when` takes a width, an earlier field or `remaining`"
            }
            (Term::Constant(amount), _) => {
                return self.checked_natural(amount, value).map(Amount::Literal);
            }
        };
        errors.refuse(&**value, mistake)
    }

    fn optional(
        &mut self,
        when: &Value<AmountExpr>,
        attrs: &FormAttrs,
        inner: Option<Form>,
        level: &Level,
    ) -> Option<Form> {
        let errors = self.errors;
        let values = match &attrs.equals {
            Some(equals) => &equals.get("3` or `= [1, 2]", errors)?.0[..],
            None => &[],
        };
        let refuse = |message: &str| errors.refuse(attrs.equals.as_deref(), message);
        let (when, mut present) = (self.amount(when, Role::Presence, level)?, Integer::known(1));
        match (&when, values) {
            (_, []) => {}
            (&Amount::Input(index), _) if self.inputs[index].operation == Operation::Value => {
                let number = &mut self.inputs[index].number;
                number.operation = self.names.equals(&number.reference, values);
            }
            (Amount::Input(_), _) => {
                return refuse("`equals` takes a field as it is: compare this with `==`");
            }
            (Amount::Prefix(flag, _), [only])
                if only.value.is_none_or(|it| flag.width.holds(it)) =>
            {
                present = only.clone()
            }
            (Amount::Prefix(flag, _), [only]) => {
                return refuse(&format!("{only} does not fit {}", flag.width));
            }
            (Amount::Prefix(..), _) => {
                let fix = "declare it as a field, and name that";
                return refuse(&format!("a prefix cannot keep which of these it was: {fix}"));
            }
            _ => return refuse("`remaining` has no value: remove `equals`"),
        }
        let Some(default) = &attrs.default else {
            return Some(Form::Optional { when, present, inner: inner?.into() });
        };
        let is_derived = |(index, field): (usize, &Field<'_>)| {
            field.is_derived && self.inputs.iter().any(|it| it.names(index))
        };
        if !matches!(when, Amount::Input(_))
            || self.names.earlier.iter().enumerate().any(is_derived)
        {
            return errors.refuse(&**default, "the value could not say whether it was there: name a plain field in the `when`, or use an `Option`");
        }
        Some(Form::Defaulted {
            when,
            value: default.get("0", errors)?.clone(),
            inner: inner?.into(),
        })
    }

    fn pass(&mut self, element: &ElementAttrs, level: &Level) -> Option<()> {
        let (mut resolved, level) =
            (Some(()), Level { in_list: level.in_list || self.is_array, ..level.clone() });
        let Some(pass) = &element.pass else { return resolved };
        for Passed { name, source } in &pass.get("a, b = field", self.errors)?.0 {
            let terms = self.terms(Role::Passed, &level);
            let number = terms.term(&source.0).and_then(|term| terms.number(term, &source.0));
            resolved =
                number.map(|number| self.add_input(number, pass, Role::Passed, true)).and(resolved);
            self.passed.push(name.clone());
        }
        resolved
    }

    /// Adds an input, and gives its index.
    fn add_input(&mut self, mut number: Number, word: &Word, role: Role, in_list: bool) -> usize {
        if number.operation == Operation::Linear(Linear::default()) {
            number.operation = Operation::Value;
        }
        self.inputs.push(Input {
            number,
            role,
            direct: !in_list,
            derived: None,
            word: word.clone(),
        });
        self.inputs.len() - 1
    }
}

/// Whether it is a `&'a [T]` of one item, where `T` borrows too. That is the arena's `Box`.
fn is_pointer(attrs: &FieldAttrs, ty: &syn::Type) -> bool {
    let is_one = attrs
        .form
        .count
        .as_ref()
        .is_some_and(|count| count.rest.to_string().replace(' ', "") == "=1");
    let tokens = ty.to_token_stream();
    let item_borrows =
        syntax::mentions(tokens.clone(), "Self") || tokens.to_string().matches('\'').count() > 1;
    is_one && syntax::holds_slice(ty) && item_borrows
}
