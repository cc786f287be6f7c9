//! What is known of a field while its words are read, and the inputs that its amounts add to that.

use std::cell::RefCell;

use proc_macro2::TokenStream;
use quote::quote_spanned;
use syn::{BinOp, Expr};

use crate::errors::refuse;
use crate::model::form::Amount;
use crate::model::inputs::{Input, Linear, Number, Operation, Purpose};
use crate::model::names::FieldScope;
use crate::model::order::Code;
use crate::model::terms::Term;
use crate::syntax::{
    self, AmountExpr, Arguments, CommaList, Encoding, Integer, Keyed, Passed, Seen, Word,
};

/// Where the words of a field stand, or those in one of its `each(…)` or members.
#[derive(Clone, Copy)]
pub struct Lowering<'l> {
    pub names: FieldScope<'l>,
    pub ty: &'l syn::Type,
    /// These are the field's own words, and its type has a `Box` outside any list.
    pub is_boxed: bool,
    pub collected: &'l RefCell<Collected>,
}

/// What the field's words give besides its form.
#[derive(Default)]
pub struct Collected {
    pub inputs: Vec<Input>,
    pub passed: Vec<String>,
    /// The prefix of a union that has a `size` too. It comes before that, as a field of its own.
    pub selector: Option<Code>,
}

pub fn expression(value: &Keyed<AmountExpr>, purpose: Purpose) -> Option<&AmountExpr> {
    value.get(match purpose {
        Purpose::Selector => "u8` or `= field",
        Purpose::Presence => "u1`, `= field`, `= field & 0x04` or `= remaining",
        Purpose::Width => "field",
        _ => "u8`, `= field`, `= field * 4 - 1`, `= field.count_ones()` or `= remaining",
    })
}

impl Lowering<'_> {
    /// Resolves a `count`, `size`, `select`, `when` or `bits`.
    pub fn amount(&self, value: &Keyed<AmountExpr>, purpose: Purpose) -> Option<Amount> {
        let expression = expression(value, purpose)?;
        let is_length = matches!(purpose, Purpose::Count | Purpose::Size);
        let is_presence = purpose == Purpose::Presence;
        let mut parameters = self.names.generics.const_params().map(|it| &it.ident);
        let names = FieldScope { is_selector: purpose == Purpose::Selector, ..self.names };
        let term = match (expression.word().map(ToString::to_string).as_deref(), &expression.0) {
            (Some("remaining"), _) if is_length || is_presence => return Some(Amount::Remaining),
            (Some("continued"), _) if value.key == "count" && !self.names.has("continued") => {
                return Some(Amount::Continued);
            }
            (Some("terminated"), _) if is_length => {
                let fix = "write `utf8, size = terminated`, or `until = 0` for a list";
                return refuse(value, format!("only text is terminated: {fix}"));
            }
            (Some("remaining" | "terminated"), _) => Term::Constant(Integer::known(0)),
            (Some(word), _) if is_length && let Some(own) = parameters.find(|own| *own == word) => {
                return Some(Amount::Parameter(own.clone()));
            }
            // Presence asks for any number but zero as it is.
            (_, Expr::Binary(test @ syn::ExprBinary { op: BinOp::Ne(_), .. }))
                if is_presence && Integer::of(&test.right) == Some(Integer::known(0)) =>
            {
                names.term(&test.left)?
            }
            (_, expr) => names.term(expr)?,
        };
        let mistake = match (term, purpose) {
            (Term::Number(number), _) => return Some(self.add_input(number, value, purpose)),
            (_, Purpose::Width) => "`bits` names an earlier field",
            (Term::Prefix(code, linear), Purpose::Presence)
                if linear != Linear::default() || code.width.encoding != Encoding::Unsigned =>
            {
                "the prefix of a `when` is an unsigned width as it is, such as `u1`"
            }
            (Term::Prefix(code, linear), _) => return Some(Amount::Prefix(code, linear)),
            (_, Purpose::Selector) => "a selector is a width, such as `u8`, or an earlier field",
            (_, Purpose::Presence) => "`when` takes a width, an earlier field or `remaining`",
            (Term::Constant(amount), _) => {
                return self.in_range(amount, value).map(Amount::Literal);
            }
        };
        refuse(value, mistake)
    }

    /// A number of bits, bytes or items, as a generic argument.
    pub fn natural(&self, word: &Keyed<Integer>) -> Option<TokenStream> {
        Some(self.in_range(word.get("4")?.clone(), word)?.size())
    }

    fn in_range(&self, number: Integer, word: &Word) -> Option<Integer> {
        match number.value.map(u32::try_from) {
            Some(Err(_)) => refuse(word, format!("`{}` is from 0 to {}", word.key, u32::MAX)),
            Some(Ok(_)) => Some(number),
            // Checked in a `const` of its own, a constant that is out of range is one error.
            None => {
                let span = word.key.span();
                let name = self.names.declare(|name| {
                    quote_spanned!(span=> const #name: __form::u32 = __form::natural(#number, 0);)
                });
                Integer::of(&syn::parse_quote!(#name))
            }
        }
    }

    pub fn pass(&self, pass: &Arguments<CommaList<Passed>>) -> Option<()> {
        let (mut names, mut resolved) = (self.names, Some(()));
        names.in_list |= matches!(syntax::see(self.ty), Seen::Array(_));
        for Passed { name, source } in &pass.get("a, b = field")?.0 {
            let number = names.term(&source.0).and_then(|term| term.number(&source.0));
            resolved = number.map(|it| self.add_input(it, pass, Purpose::Passed)).and(resolved);
            self.collected.borrow_mut().passed.push(name.clone());
        }
        resolved
    }

    pub fn add_input(&self, mut number: Number, word: &Word, purpose: Purpose) -> Amount {
        if number.operation == Operation::Linear(Linear::default()) {
            number.operation = Operation::Value;
        }
        let (inputs, word) = (&mut self.collected.borrow_mut().inputs, word.clone());
        let (field, position) = (self.names.earlier.len(), inputs.len());
        let direct = !self.names.in_list && purpose != Purpose::Passed;
        inputs.push(Input { number, field, position, purpose, direct, derived: None, word });
        Amount::Input(position)
    }
}
