//! Reads from a declaration which message it is.

use std::collections::HashMap;
use std::ops::Range;

use proc_macro2::{TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{BinOp, Expr, Lit, LitStr};
use wire_core::{Direction, Version, Versions};

use super::syntax::split;
use crate::import::names::word_or_string;

/// How many constants may lead to one another. Only a circle of them has more.
const LONGEST_CHAIN: usize = 16;

/// The value of each constant by its name, or nothing if the name has several.
pub(super) type Constants = HashMap<String, Option<Expr>>;

/// What a type says about the message that it declares.
#[derive(Clone, Default)]
pub(in crate::import) struct Declared {
    pub ty: String,
    pub message: String,
    /// The module whose file has it.
    pub(super) module: Vec<String>,
    pub(super) opcode: Option<Expr>,
    /// The direction, where the type states one for all its revisions.
    pub direction: Option<Direction>,
    /// Its words for a channel or a state and a delivery, as an import would spell them.
    pub route: Vec<String>,
    /// The range of each revision, and the bytes of the attribute that states it.
    pub(super) revisions: Vec<(Versions, Range<usize>)>,
}

impl Declared {
    /// What a type says, if it is a message.
    pub(super) fn of(item: &syn::DeriveInput, module: &[String]) -> syn::Result<Option<Self>> {
        let ty = item.ident.unraw().to_string();
        let mut declared =
            Self { message: ty.clone(), ty, module: module.into(), ..Self::default() };
        for attribute in item.attrs.iter().filter(|attribute| attribute.path().is_ident("wire")) {
            for word in split(attribute.meta.require_list()?.tokens.clone()) {
                declared.read_word(&word, attribute)?;
            }
        }
        Ok((declared.opcode.is_some() || !declared.revisions.is_empty()).then_some(declared))
    }

    pub fn versions(&self) -> impl Iterator<Item = Versions> {
        self.revisions.iter().map(|(versions, _)| *versions)
    }

    fn read_word(&mut self, word: &[TokenTree], attribute: &syn::Attribute) -> syn::Result<()> {
        let [TokenTree::Ident(key), rest @ ..] = word else { return Ok(()) };
        let value = || rest.iter().skip(1).cloned().collect::<TokenStream>();
        let name = || match rest {
            [_, TokenTree::Ident(name)] => Ok(name.unraw().to_string()),
            _ => syn::parse2::<LitStr>(value()).map(|name| name.value()),
        };
        let also = |way: Direction| Some(way.or(self.direction.unwrap_or(way)));
        match (key.to_string().as_str(), rest) {
            ("opcode", _) => self.opcode = Some(syn::parse2(value())?),
            ("message", _) => self.message = name()?,
            ("channel" | "state", _) => {
                self.route.push(format!("{key} = {}", word_or_string(&name()?)))
            }
            ("reliable" | "unreliable" | "unsequenced", _) => self.route.push(key.to_string()),
            ("to_client", _) => self.direction = also(Direction::ToClient),
            ("to_server", _) => self.direction = also(Direction::ToServer),
            ("revision", [TokenTree::Group(words)]) => {
                self.revisions.push((range(words.stream())?, attribute.span().byte_range()));
            }
            _ => {}
        }
        Ok(())
    }
}

/// The value of a literal or a constant, or of a sum or a bitwise or of those.
pub(super) fn evaluate(expr: &Expr, constants: &Constants, followed: usize) -> Option<u64> {
    let value = |expr| evaluate(expr, constants, followed);
    match expr {
        Expr::Lit(syn::ExprLit { lit: Lit::Int(literal), .. }) => literal.base10_parse().ok(),
        Expr::Paren(inner) => value(&inner.expr),
        Expr::Path(path) if followed < LONGEST_CHAIN => {
            let name = path.path.segments.last()?.ident.to_string();
            evaluate(constants.get(&name)?.as_ref()?, constants, followed + 1)
        }
        Expr::Binary(it) => match it.op {
            BinOp::Add(_) => value(&it.left)?.checked_add(value(&it.right)?),
            BinOp::BitOr(_) => Some(value(&it.left)? | value(&it.right)?),
            _ => None,
        },
        _ => None,
    }
}

/// The range among the words of a `revision(…)`.
fn range(words: TokenStream) -> syn::Result<Versions> {
    let version = |token: &TokenTree| {
        let text = syn::parse2::<LitStr>(token.clone().into())?;
        text.value().parse::<Version>().map_err(|cause| syn::Error::new(text.span(), cause))
    };
    let range = split(words.clone()).into_iter().find(|it| matches!(it[0], TokenTree::Literal(_)));
    match range.as_deref() {
        Some([from, _, _, until]) => Ok((version(from)?..version(until)?).into()),
        Some([from, _, _]) => Ok((version(from)?..).into()),
        _ => Err(syn::Error::new(words.span(), "this revision has no range of versions")),
    }
}
