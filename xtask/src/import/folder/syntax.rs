//! Picks things out of Rust code that has been parsed only as far as tokens.

use proc_macro2::{Group, TokenStream, TokenTree};
use quote::ToTokens;
use wire_core::Version;

/// The entries of a list, without the commas between them.
pub(super) fn split(tokens: TokenStream) -> Vec<Vec<TokenTree>> {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let words = tokens.split(|token| matches!(token, TokenTree::Punct(p) if p.as_char() == ','));
    words.filter(|word| !word.is_empty()).map(<[_]>::to_vec).collect()
}

/// The last group among the tokens: the brackets of a list, or the arguments of a call.
pub(super) fn last_group(code: impl ToTokens) -> Option<Group> {
    let tokens = code.into_token_stream().into_iter();
    tokens.filter_map(|it| if let TokenTree::Group(group) = it { Some(group) } else { None }).last()
}

/// The version that the last group among the tokens spells with its numbers.
pub(super) fn version(code: impl ToTokens) -> Option<Version> {
    last_group(code)?.stream().to_string().replace(' ', "").replace(',', ".").parse().ok()
}

/// Every identifier among the tokens, at any depth.
pub(super) fn identifiers(tokens: impl IntoIterator<Item = TokenTree>) -> Vec<String> {
    let each = tokens.into_iter().flat_map(|token| match token {
        TokenTree::Ident(name) => vec![name.to_string()],
        TokenTree::Group(group) => identifiers(group.stream()),
        TokenTree::Punct(_) | TokenTree::Literal(_) => Vec::new(),
    });
    each.collect()
}

/// The paths that an item imports, if it is a `use`: `a::b`, `a::*` or `a::b as c`.
pub(super) fn imports(item: &syn::Item) -> Vec<String> {
    fn paths(tree: &syn::UseTree) -> Vec<String> {
        match tree {
            syn::UseTree::Path(it) if it.ident == "self" => paths(&it.tree),
            syn::UseTree::Path(it) => {
                paths(&it.tree).iter().map(|rest| format!("{}::{rest}", it.ident)).collect()
            }
            syn::UseTree::Group(group) => group.items.iter().flat_map(paths).collect(),
            last => vec![last.to_token_stream().to_string()],
        }
    }
    if let syn::Item::Use(it) = item { paths(&it.tree) } else { Vec::new() }
}
