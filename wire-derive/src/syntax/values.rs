//! The values that words take.

use std::fmt;

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{LitInt, LitStr, Token, token};

use crate::errors::Errors;

/// What a number's bits mean.
#[derive(Clone, Copy, PartialEq)]
pub enum Encoding {
    Unsigned,
    Signed,
    Float,
    PackedFloat,
}

/// `u14`, `i5`, `f32` or `packed_float`.
#[derive(Clone, Copy, PartialEq)]
pub struct Width {
    pub encoding: Encoding,
    pub bits: u32,
}

impl Width {
    /// Whether the word is meant as a width, valid or not.
    pub fn is_like(word: &str) -> bool {
        let digits = word.strip_prefix(['u', 'i', 'f']).unwrap_or_default();
        word == "packed_float" || !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit())
    }

    /// The width of a word that [is like one](Self::is_like).
    pub fn of(word: &Ident, errors: &Errors) -> Option<Self> {
        let name = word.to_string();
        let (encoding, bits) = match (&name[..1], name[1..].parse()) {
            ("p", _) => (Encoding::PackedFloat, 16),
            ("u", Ok(bits @ 1..=64)) => (Encoding::Unsigned, bits),
            ("i", Ok(bits @ 1..=64)) => (Encoding::Signed, bits),
            ("f", Ok(bits @ (32 | 64))) => (Encoding::Float, bits),
            ("f", _) => return errors.refuse(word, "a float is `f32`, `f64` or `packed_float`"),
            _ => {
                let fix = "split a wider field, or use an array";
                return errors.refuse(word, format!("a width is 1 to 64 bits: {fix}"));
            }
        };
        Some(Self { encoding, bits })
    }

    pub fn is_integer(self) -> bool {
        matches!(self.encoding, Encoding::Unsigned | Encoding::Signed)
    }

    pub fn holds(self, value: i128) -> bool {
        match self.encoding {
            Encoding::Signed => matches!(value >> (self.bits - 1), 0 | -1),
            _ => value >> self.bits == 0,
        }
    }
}

impl fmt::Display for Width {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.encoding {
            Encoding::Unsigned => write!(f, "u{}", self.bits),
            Encoding::Signed => write!(f, "i{}", self.bits),
            Encoding::Float => write!(f, "f{}", self.bits),
            Encoding::PackedFloat => f.write_str("packed_float"),
        }
    }
}

/// An integer literal, perhaps negative.
#[derive(Clone)]
pub struct Integer {
    pub value: i128,
    tokens: TokenStream,
}

impl Integer {
    /// The value, to be written where an `i128` is expected.
    pub fn literal(&self) -> Literal {
        Literal::i128_unsuffixed(self.value)
    }
}

impl Parse for Integer {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let minus: Option<Token![-]> = input.parse()?;
        let digits: LitInt = input.parse()?;
        let magnitude: i128 = digits.base10_parse()?;
        let value = if minus.is_some() { -magnitude } else { magnitude };
        Ok(Self { value, tokens: quote::quote!(#minus #digits) })
    }
}

impl ToTokens for Integer {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        self.tokens.to_tokens(tokens);
    }
}

/// `3`, or `[1, 2]`.
pub struct Integers(pub Vec<Integer>);

impl Parse for Integers {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        if !input.peek(token::Bracket) {
            return Ok(Self(vec![input.parse()?]));
        }
        let inside;
        syn::bracketed!(inside in input);
        let List(integers) = inside.parse()?;
        if integers.is_empty() { Err(input.error("no integers")) } else { Ok(Self(integers)) }
    }
}

/// `a, b`: any number of items.
pub struct List<T>(pub Vec<T>);

impl<T: Parse> Parse for List<T> {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        Ok(Self(input.parse_terminated(T::parse, Token![,])?.into_iter().collect()))
    }
}

/// `outer.inner`: the names of a group and of those around it.
pub struct GroupPath(pub Vec<String>);

impl Parse for GroupPath {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let names = Punctuated::<Name, Token![.]>::parse_separated_nonempty(input)?;
        Ok(Self(names.into_iter().map(|name| name.0).collect()))
    }
}

/// An identifier without its `r#`, or a string.
pub struct Name(pub String);

impl Parse for Name {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        if input.peek(LitStr) {
            return Ok(Self(input.parse::<LitStr>()?.value()));
        }
        Ok(Self(Ident::parse_any(input)?.unraw().to_string()))
    }
}

/// `reliable` as `Reliable`.
pub fn variant_name(word: &str) -> Ident {
    Ident::new(&(word[..1].to_uppercase() + &word[1..]), Span::call_site())
}

/// `events, reliable`.
#[derive(Clone)]
pub struct Route {
    pub channel: String,
    /// The variant of `Delivery`.
    pub delivery: Ident,
}

impl Parse for Route {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let (Name(channel), _, Name(delivery)) =
            (input.parse()?, input.parse::<Token![,]>()?, input.parse()?);
        if !matches!(&*delivery, "reliable" | "unreliable" | "unsequenced") {
            return Err(input.error("not a delivery"));
        }
        Ok(Self { channel, delivery: variant_name(&delivery) })
    }
}

/// `"1.0".."2.0", words`.
pub struct RevisionExpr {
    pub from: LitStr,
    pub dots: Token![..],
    pub until: Option<LitStr>,
    pub words: TokenStream,
}

impl Parse for RevisionExpr {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let (from, dots, until) = (input.parse()?, input.parse()?, input.parse()?);
        Ok(Self { from, dots, until, words: input.parse()? })
    }
}

/// `..`, `first..`, `..after` or `first..=last`: neighbouring fields, by name.
#[derive(Clone)]
pub struct FieldRange {
    pub first: Option<Ident>,
    pub last: Option<Ident>,
    /// It is written with `..=`.
    pub includes_last: bool,
}

impl Parse for FieldRange {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let first = input.parse()?;
        let includes_last = input.parse::<Option<Token![..=]>>()?.is_some();
        if includes_last {
            return Ok(Self { first, last: Some(input.parse()?), includes_last });
        }
        input.parse::<Token![..]>()?;
        Ok(Self { first, last: input.parse()?, includes_last })
    }
}

/// Where a `count`, `size`, `select` or `when` gets its number.
pub enum AmountExpr {
    Literal(usize),
    /// A word that is like a width.
    Prefix(Ident),
    Remaining,
    Terminated,
    Named(Named),
}

/// `field`, `list[]` or `list[].field`, perhaps with `- 1`, `.saturating_sub(1)` or `.count_ones()`.
pub struct Named {
    pub field: Ident,
    /// It has `[]`.
    pub peer: bool,
    pub peer_field: Option<Ident>,
    pub operation: Operation,
}

/// What is done to a number on its way to the field that names it.
#[derive(Clone, PartialEq)]
pub enum Operation {
    Value,
    Minus(u64),
    SaturatingMinus(u64),
    CountOnes,
    Equals(Vec<i128>),
}

impl Parse for AmountExpr {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        if input.peek(LitInt) {
            return Ok(Self::Literal(input.parse::<LitInt>()?.base10_parse::<u32>()? as usize));
        }
        let named: Named = input.parse()?;
        let bare = !named.peer && named.operation == Operation::Value;
        Ok(match named.field.to_string().as_str() {
            "remaining" if bare => Self::Remaining,
            "terminated" if bare => Self::Terminated,
            // A prefix is never a float, so `f1` is a field.
            word if bare && word.starts_with(['u', 'i']) && Width::is_like(word) => {
                Self::Prefix(named.field)
            }
            _ => Self::Named(named),
        })
    }
}

impl Parse for Named {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let field = Ident::parse_any(input)?;
        let peer = input.peek(token::Bracket);
        let mut named = Self { field, peer, peer_field: None, operation: Operation::Value };
        if peer {
            let _nothing;
            syn::bracketed!(_nothing in input);
            if input.peek(Token![.]) && !input.peek3(token::Paren) {
                input.parse::<Token![.]>()?;
                named.peer_field = Some(input.parse()?);
            }
        }
        if input.parse::<Option<Token![-]>>()?.is_some() {
            named.operation = Operation::Minus(input.parse::<LitInt>()?.base10_parse()?);
        } else if input.parse::<Option<Token![.]>>()?.is_some() {
            let (method, arguments): (Ident, _);
            method = input.parse()?;
            syn::parenthesized!(arguments in input);
            named.operation = if method == "count_ones" {
                Operation::CountOnes
            } else if method == "saturating_sub" {
                Operation::SaturatingMinus(arguments.parse::<LitInt>()?.base10_parse()?)
            } else {
                return Err(input.error("nothing else is computed"));
            };
        }
        Ok(named)
    }
}

/// `name`, or `name = other`, in a `pass(…)`.
pub struct Passed {
    pub name: String,
    pub source: Named,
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
