//! The values that words take.

use std::fmt;

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{LitStr, Token, token};

use crate::errors::refuse;

/// What a number's bits mean.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Encoding {
    Unsigned,
    Signed,
    Float,
    PackedFloat,
}

/// How a number's bits are written.
#[derive(Clone, Copy, PartialEq)]
pub enum Coding {
    Fixed,
    Varint,
    Zigzag,
    /// A user's own, of which the derive knows nothing.
    Custom,
}

/// `u14`, `i5`, `var_u32`, `f32` or `packed_float`.
#[derive(Clone, Copy, PartialEq)]
pub struct Width {
    pub encoding: Encoding,
    pub bits: u32,
    pub coding: Coding,
}

impl Width {
    pub const fn fixed(encoding: Encoding, bits: u32) -> Self {
        Self { encoding, bits, coding: Coding::Fixed }
    }

    /// Whether the word is meant as a width, valid or not.
    pub fn is_like(word: &Ident) -> bool {
        let word = word.to_string();
        let digits = Self::split(&word).1.strip_prefix(['u', 'i', 'f']).unwrap_or_default();
        word == "packed_float" || !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit())
    }

    /// Whether it is meant as the width of a prefix. That is never a float, so `f1` is a field.
    pub fn is_prefix(word: &Ident) -> bool {
        Self::is_like(word) && !word.to_string().starts_with(['f', 'p'])
    }

    fn split(word: &str) -> (Coding, &str) {
        match word.split_once('_') {
            Some(("var", rest)) => (Coding::Varint, rest),
            Some(("zigzag", rest)) => (Coding::Zigzag, rest),
            _ => (Coding::Fixed, word),
        }
    }

    /// The width of a word that [is like one](Self::is_like).
    pub fn of(word: &Ident) -> Option<Self> {
        let name = word.to_string();
        let (coding, name) = Self::split(&name);
        let width = |encoding, bits| Some(Self { encoding, bits, coding });
        let mistake = match (&name[..1], name[1..].parse(), coding) {
            ("u", Ok(bits @ 1..=64), Coding::Varint) => return width(Encoding::Unsigned, bits),
            ("i", Ok(bits @ 1..=64), _) => return width(Encoding::Signed, bits),
            _ if coding != Coding::Fixed => {
                "a varint is `var_u`, `var_i` or `zigzag_i`, with 1 to 64 bits"
            }
            ("p", ..) => return width(Encoding::PackedFloat, 16),
            ("u", Ok(bits @ 1..=128), _) => return width(Encoding::Unsigned, bits),
            ("i", Ok(bits @ 1..=128), _) => return width(Encoding::Signed, bits),
            ("f", Ok(bits @ (32 | 64)), _) => return width(Encoding::Float, bits),
            ("f", ..) => "a float is `f32`, `f64` or `packed_float`",
            _ => "a width is 1 to 128 bits: split a wider field, or use an array",
        };
        refuse(word, mistake)
    }

    pub fn is_fixed(self) -> bool {
        self.coding == Coding::Fixed
    }

    pub fn is_integer(self) -> bool {
        matches!(self.encoding, Encoding::Unsigned | Encoding::Signed)
    }

    pub fn holds(self, value: i128) -> bool {
        match self.encoding {
            _ if self.coding == Coding::Custom || self.bits == 128 => true,
            Encoding::Signed => matches!(value >> (self.bits - 1), 0 | -1),
            _ => value >> self.bits == 0,
        }
    }
}

impl fmt::Display for Width {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.coding {
            Coding::Fixed | Coding::Custom => "",
            Coding::Varint => "var_",
            Coding::Zigzag => "zigzag_",
        })?;
        match self.encoding {
            Encoding::Unsigned => write!(f, "u{}", self.bits),
            Encoding::Signed => write!(f, "i{}", self.bits),
            Encoding::Float => write!(f, "f{}", self.bits),
            Encoding::PackedFloat => f.write_str("packed_float"),
        }
    }
}

/// `a, b`: any number of items.
pub struct CommaList<T>(pub Vec<T>);

impl<T: Parse> Parse for CommaList<T> {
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

/// The words of one member of a `tuple(…)`. Several are in parentheses, and none is `_`.
pub struct MemberWords(pub TokenStream);

impl Parse for MemberWords {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        if input.peek(token::Paren) {
            let words;
            syn::parenthesized!(words in input);
            return words.parse().map(Self);
        }
        let mut word = TokenStream::new();
        if input.parse::<Option<Token![_]>>()?.is_none() {
            while word.is_empty() || !input.is_empty() && !input.peek(Token![,]) {
                word.extend([input.parse::<TokenTree>()?]);
            }
        }
        Ok(Self(word))
    }
}
