//! The values that are arithmetic: numbers, constants, ranges, cases and amounts.

use std::fmt;

use proc_macro2::{Delimiter, Group, Ident, Literal, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{BinOp, Expr, Lit, LitByteStr, LitStr, Token, UnOp, token};

use super::tokens::regroup;
use super::values::CommaList;

/// Whether a name is spelt as Rust's constants are.
fn is_constant(name: &str) -> bool {
    name.trim_start_matches('_').starts_with(char::is_uppercase)
        && !name.contains(char::is_lowercase)
}

/// A number that is fixed when the program is built: a literal, a constant, or a sum of those.
#[derive(Clone)]
pub struct Integer {
    /// Nothing, where only the compiler can work it out.
    pub value: Option<i128>,
    /// It, as an expression of the type `i128`.
    expression: TokenStream,
    /// What the user wrote, for an error to point at.
    pub tokens: TokenStream,
}

impl Integer {
    pub fn known(value: i128) -> Self {
        let tokens = Literal::i128_unsuffixed(value).into_token_stream();
        Self { value: Some(value), expression: tokens.clone(), tokens }
    }

    /// The number that an expression is, if it names nothing but constants.
    pub fn of(expr: &Expr) -> Option<Self> {
        let opaque = || Self {
            value: None,
            expression: quote!(((#expr) as __form::i128)),
            tokens: quote!(),
        };
        let integer = match expr {
            Expr::Lit(literal) => Self::known(match &literal.lit {
                Lit::Int(digits) => digits.base10_parse::<u128>().ok()? as i128,
                Lit::Byte(byte) => byte.value().into(),
                Lit::Char(letter) => u32::from(letter.value()).into(),
                Lit::Bool(truth) => truth.value.into(),
                _ => return None,
            }),
            Expr::Paren(inner) => Self::of(&inner.expr)?,
            Expr::Group(inner) => Self::of(&inner.expr)?,
            Expr::Unary(unary) if matches!(unary.op, UnOp::Neg(_)) => {
                Self::known(0).minus(&Self::of(&unary.expr)?)?
            }
            Expr::Binary(binary) => {
                Self::of(&binary.left)?.combine(binary.op, &Self::of(&binary.right)?)?
            }
            Expr::Cast(cast) => Self::of(&cast.expr).map(|_| opaque())?,
            Expr::Unary(unary) => Self::of(&unary.expr).map(|_| opaque())?,
            Expr::Path(path)
                if path.path.get_ident().is_none_or(|name| is_constant(&name.to_string())) =>
            {
                opaque()
            }
            Expr::Call(call) if !matches!(&*call.func, Expr::Path(path) if path.path.is_ident("code")) => {
                opaque()
            }
            _ => return None,
        };
        Some(Self { tokens: expr.to_token_stream(), ..integer })
    }

    /// The result of an operator, unless it overflows or is not arithmetic.
    pub fn combine(&self, operator: BinOp, other: &Self) -> Option<Self> {
        let apply: fn(i128, i128) -> Option<i128> = match operator {
            BinOp::Add(_) => i128::checked_add,
            BinOp::Sub(_) => i128::checked_sub,
            BinOp::Mul(_) => i128::checked_mul,
            BinOp::Div(_) => i128::checked_div,
            BinOp::Shl(_) => |a, b| a.checked_mul(2i128.checked_pow(b.try_into().ok()?)?),
            BinOp::BitOr(_) => |a, b| Some(a | b),
            BinOp::BitAnd(_) => |a, b| Some(a & b),
            _ => return None,
        };
        match (self.value, other.value) {
            (Some(left), Some(right)) => apply(left, right).map(Self::known),
            _ => Some(Self {
                value: None,
                expression: quote!((#self #operator #other)),
                tokens: self.tokens.clone(),
            }),
        }
    }

    pub fn plus(&self, other: &Self) -> Option<Self> {
        self.combine(BinOp::Add(Default::default()), other)
    }

    pub fn minus(&self, other: &Self) -> Option<Self> {
        self.combine(BinOp::Sub(Default::default()), other)
    }

    /// It, as a generic argument or an expression of another type. `convert` makes that of an `i128`.
    pub fn converted(&self, convert: impl FnOnce(&Self) -> TokenStream) -> TokenStream {
        let converted = || Group::new(Delimiter::Brace, convert(self)).into_token_stream();
        self.value.map_or_else(converted, |_| self.expression.clone())
    }

    /// It, as a generic argument of the type `i128`.
    pub fn argument(&self) -> TokenStream {
        self.converted(Self::to_token_stream)
    }

    /// It, as a `usize`, which it is known to fit.
    pub fn size(&self) -> TokenStream {
        self.converted(|number| quote!(#number as __form::usize))
    }
}

impl PartialEq for Integer {
    fn eq(&self, other: &Self) -> bool {
        self.expression.to_string() == other.expression.to_string()
    }
}

impl fmt::Display for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tokens = if self.value.is_some() { &self.expression } else { &self.tokens };
        tokens.to_string().replace(' ', "").fmt(f)
    }
}

impl Parse for Integer {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let mut tokens = TokenStream::new();
        while !input.is_empty() && !input.peek(Token![,]) && !input.peek(Token![..]) {
            tokens.extend([input.parse::<TokenTree>()?]);
        }
        Self::of(&syn::parse2(tokens)?).ok_or_else(|| input.error("not a constant"))
    }
}

impl ToTokens for Integer {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        self.expression.to_tokens(tokens);
    }
}

/// `1..=255`, `1..256`, `1..` or `..=255`. An open end is that of `i128`.
#[derive(Clone, PartialEq)]
pub struct Range {
    pub first: Integer,
    pub last: Integer,
}

impl Range {
    pub fn single(number: Integer) -> Self {
        Self { first: number.clone(), last: number }
    }

    /// Its ends, unless only the compiler can work one out.
    pub fn known(&self) -> Option<(i128, i128)> {
        self.first.value.zip(self.last.value)
    }
}

impl Parse for Range {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let first =
            if input.peek(Token![..]) { Integer::known(i128::MIN) } else { input.parse()? };
        if input.parse::<Option<Token![..=]>>()?.is_some() {
            return Ok(Self { first, last: input.parse()? });
        }
        input.parse::<Token![..]>()?;
        if input.is_empty() || input.peek(Token![,]) {
            return Ok(Self { first, last: Integer::known(i128::MAX) });
        }
        let last = input.parse::<Integer>()?.minus(&Integer::known(1));
        Ok(Self { first, last: last.ok_or_else(|| input.error("an empty range"))? })
    }
}

/// One or more of `T`: `3`, or `[1, 2]`.
pub struct Several<T>(pub Vec<T>);

impl<T: Parse> Parse for Several<T> {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        if !input.peek(token::Bracket) {
            return Ok(Self(vec![input.parse()?]));
        }
        let inside;
        syn::bracketed!(inside in input);
        let CommaList(items) = inside.parse()?;
        if items.is_empty() { Err(input.error("no items")) } else { Ok(Self(items)) }
    }
}

/// What picks an arm.
pub enum Case {
    Number(Integer),
    Range(Range),
    Text(LitStr),
}

impl Parse for Case {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        if let Some(bytes) = input.parse::<Option<LitByteStr>>()? {
            let text = String::from_utf8(bytes.value()).map_err(|error| input.error(error))?;
            return Ok(Self::Text(LitStr::new(&text, bytes.span())));
        }
        if input.peek(LitStr) {
            return input.parse().map(Self::Text);
        }
        match input.fork().parse::<Range>() {
            Ok(_) => input.parse().map(Self::Range),
            Err(_) => input.parse().map(Self::Number),
        }
    }
}

/// Where a `count`, `size`, `select` or `when` gets its number: an expression in Rust's syntax. The
/// `[]` of `list[].field` is held as `[0]`.
pub struct AmountExpr(pub Expr);

impl AmountExpr {
    /// Its name, if it is one word.
    pub fn word(&self) -> Option<&Ident> {
        if let Expr::Path(path) = &self.0 { path.path.get_ident() } else { None }
    }

    pub fn is(&self, word: &str) -> bool {
        self.word().is_some_and(|own| own == word)
    }
}

impl Parse for AmountExpr {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let mut tokens = TokenStream::new();
        while !input.is_empty() && !input.peek(Token![,]) {
            tokens.extend([input.parse::<TokenTree>()?]);
        }
        syn::parse2(as_rust(tokens)?).map(Self)
    }
}

fn as_rust(tokens: TokenStream) -> syn::Result<TokenStream> {
    let token = |token| {
        Ok(match token {
            TokenTree::Group(old) => {
                let inside = match old.delimiter() {
                    Delimiter::Bracket if old.stream().is_empty() => quote!(0),
                    Delimiter::Bracket => return Err(syn::Error::new(old.span(), "an index")),
                    _ => as_rust(old.stream())?,
                };
                regroup(&old, inside)
            }
            // A field such as `r#type` may be named without its `r#`.
            TokenTree::Ident(name)
                if syn::parse2::<Ident>(name.to_token_stream()).is_err()
                    && !["as", "crate", "self", "super", "Self", "true", "false", "_"]
                        .iter()
                        .any(|it| name == it) =>
            {
                Ident::new_raw(&name.to_string(), name.span()).into()
            }
            token => token,
        })
    };
    tokens
        .into_iter()
        .map(token)
        .collect::<syn::Result<Vec<TokenTree>>>()
        .map(TokenStream::from_iter)
}

/// `name`, or `name = other`, in a `pass(…)`.
pub struct Passed {
    pub name: String,
    pub source: AmountExpr,
}

impl Parse for Passed {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let name = Ident::parse_any(&input.fork())?.unraw().to_string();
        if input.peek2(Token![=]) && !input.peek2(Token![==]) {
            Ident::parse_any(input)?;
            input.parse::<Token![=]>()?;
        }
        Ok(Self { name, source: input.parse()? })
    }
}
