//! The inside of `tuple(…)`.

use proc_macro2::{TokenStream, TokenTree};
use syn::parse::{Parse, ParseStream};
use syn::{Token, token};

/// The words of each member: `u8, (utf8, size = u8), _`. Several are in parentheses, and none is `_`.
pub struct Members(pub Vec<TokenStream>);

impl Parse for Members {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        Ok(Self(input.parse_terminated(member, Token![,])?.into_iter().collect()))
    }
}

fn member(input: ParseStream<'_>) -> syn::Result<TokenStream> {
    if input.peek(token::Paren) {
        let words;
        syn::parenthesized!(words in input);
        return words.parse();
    }
    let mut word = TokenStream::new();
    if input.parse::<Option<Token![_]>>()?.is_none() {
        while word.is_empty() || !input.is_empty() && !input.peek(Token![,]) {
            word.extend([input.parse::<TokenTree>()?]);
        }
    }
    Ok(word)
}
