//! Spells a field's form as a type of `wire_core::form`.

use proc_macro2::{Group, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;

use super::tokens::number;
use crate::model::{Amount, Field, Form, Input, Prefix, Sharing};
use crate::syntax::Encoding;

/// `<Form as Codec<'_, Type>>`
///
/// Every use is spelt the same and has the span of the user's type, in an impl or outside one. So
/// the compiler reports a type that the form does not describe once, and at the field.
pub fn codec(field: &Field<'_>) -> TokenStream {
    let (mut form, ty) = (form_of(field), with_lifetimes(&value_type(field), "_"));
    // Only a converter can put a lifetime in a form, and searching for one is slow.
    if field.form.nested().any(|form| matches!(form, Form::With { .. })) {
        form = with_lifetimes(&form, "_");
    }
    quote_spanned!(field.ty.span()=> <#form as __form::Codec<'_, #ty>>)
}

/// The type, with this name for each of its lifetimes.
pub fn with_lifetimes(ty: &TokenStream, lifetime: &str) -> TokenStream {
    let mut after_apostrophe = false;
    let replaced = ty.clone().into_iter().map(|token| {
        let is_lifetime = after_apostrophe;
        after_apostrophe = matches!(&token, TokenTree::Punct(punct) if punct.as_char() == '\'');
        match token {
            TokenTree::Ident(name) if is_lifetime && name != "static" => {
                Ident::new(lifetime, name.span()).into()
            }
            TokenTree::Group(old) => {
                let mut group =
                    Group::new(old.delimiter(), with_lifetimes(&old.stream(), lifetime));
                group.set_span(old.span());
                group.into()
            }
            token => token,
        }
    });
    replaced.collect()
}

pub fn form_of(field: &Field<'_>) -> TokenStream {
    let span = field.ty.span();
    let form = spell(&field.form, &field.inputs, span);
    let Some(run) = field.run else { return form };
    let (bytes, offset) = (number(run.word_bytes), number(run.offset));
    quote_spanned!(span=> __form::InWord<#form, #bytes, #offset>)
}

/// The type that the form reads and writes: the field's own, unless that is `Derived`.
pub fn value_type(field: &Field<'_>) -> TokenStream {
    if !field.is_derived {
        return field.ty.to_token_stream();
    }
    let slot = slot_type(field);
    if field.form.when().is_some() { quote!(__form::Option<#slot>) } else { slot }
}

pub fn slot_type(field: &Field<'_>) -> TokenStream {
    let names = field.labels.values.as_ref().map(|names| quote!(<#names>));
    quote!(__form::Slot #names)
}

pub fn spell(form: &Form, inputs: &[Input], span: Span) -> TokenStream {
    let spell = |inner, span| spell(inner, inputs, span);
    let size_of = |size| match size {
        Amount::Input(index) if let Some(sharing) = inputs[index].derived => {
            let (index, shared) = (number(index), sharing == Sharing::Shared);
            quote!(__form::FromDerived<#index, #shared>)
        }
        size => amount(size),
    };
    let (name, arguments) = match form {
        Form::Number { width, big_endian, reinterpreted } => {
            let kind = match width.encoding {
                Encoding::Unsigned if *reinterpreted => quote!(Reinterpreted),
                Encoding::Unsigned => quote!(Unsigned),
                Encoding::Signed => quote!(Signed),
                Encoding::Float => quote!(Float),
                Encoding::PackedFloat => quote!(Packed),
            };
            let bits = number(width.bits);
            ("Num", quote!(__form::#kind, #bits, #big_endian))
        }
        Form::Pad(bits) => ("Pad", number(*bits).to_token_stream()),
        Form::Nested => ("Nested", quote!()),
        Form::Wide => ("Wide", quote!()),
        Form::WideTerminated => ("WideTerminated", quote!()),
        Form::Narrow => ("Narrow", quote!()),
        Form::SizedText { ascii, size } => ("SizedText", list([size_of(*size), quote!(#ascii)])),
        Form::TerminatedText { ascii } => ("TerminatedText", quote!(#ascii)),
        Form::Bytes(Some(size)) => ("Bytes", amount(*size)),
        Form::Bytes(None) => ("BySize", quote!(__form::ByteArray, __form::ByteArray)),
        Form::Blob { length, aligned, counts_itself } => {
            ("Blob", list([prefix(*length), quote!(#aligned, #counts_itself)]))
        }
        Form::Select(from) => ("Select", amount(*from)),
        Form::List { count, item, bit_array } => {
            ("List", list([amount(*count), spell(item, span), quote!(#bit_array)]))
        }
        Form::BySize { size, item } => ("BySize", list([size_of(*size), spell(item, span)])),
        Form::Array(item) => ("Array", spell(item, span)),
        Form::Optional { when: Amount::Prefix(flag), present, inner } => {
            let (flag, present) = (prefix(*flag), number(*present));
            ("Optional", list([quote!(__form::Flag<#flag, #present>), spell(inner, span)]))
        }
        Form::Optional { when, inner, .. } => {
            ("Optional", list([amount(*when), spell(inner, span)]))
        }
        Form::With { converter, inner } => ("With", list([quote!(#converter), spell(inner, span)])),
        Form::Enciphered(inner) => ("Enciphered", spell(inner, span)),
    };
    let name = Ident::new(name, span);
    quote_spanned!(span=> __form::#name<#arguments>)
}

fn list<const N: usize>(arguments: [TokenStream; N]) -> TokenStream {
    quote!(#(#arguments),*)
}

fn prefix(Prefix { width, big_endian }: Prefix) -> TokenStream {
    let bits = number(width.bits);
    quote!(#bits, #big_endian)
}

fn amount(amount: Amount) -> TokenStream {
    let (name, arguments) = match amount {
        Amount::Literal(amount) => (quote!(Literal), number(amount).to_token_stream()),
        Amount::Prefix(signed) if signed.width.encoding == Encoding::Signed => {
            (quote!(SignedPrefix), prefix(signed))
        }
        Amount::Prefix(length) => (quote!(Prefixed), prefix(length)),
        Amount::Input(index) => (quote!(FromInput), number(index).to_token_stream()),
        Amount::Remaining => return quote!(__form::Remaining),
    };
    quote!(__form::#name<#arguments>)
}
