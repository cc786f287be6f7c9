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
    if field.form.nested().any(|form| matches!(form, Form::With { .. } | Form::Tuple { .. })) {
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
    let spell = |inner| spell(inner, inputs, span);
    // Only text and enclosures care whether their size is derived.
    let size_of = |size| match size {
        Amount::Input(index) if let Some(sharing) = inputs[index].derived => {
            let (index, shared) = (number(index), sharing == Sharing::Shared);
            quote!(__form::FromInput<#index, true, #shared>)
        }
        size => amount(size),
    };
    let (name, arguments) = match form {
        &Form::Number { width, big_endian, reinterpreted } => {
            let meaning = match width.encoding {
                Encoding::Unsigned if reinterpreted => quote!(, __form::Reinterpreted),
                Encoding::Unsigned | Encoding::Signed => quote!(),
                Encoding::Float => quote!(, __form::Float),
                Encoding::PackedFloat => quote!(, __form::Packed),
            };
            let code = code(Prefix { width, big_endian });
            ("Num", quote!(#code #meaning))
        }
        Form::Pad(bits) => ("Pad", number(*bits).to_token_stream()),
        Form::Nested => ("Nested", quote!()),
        Form::Wide => ("Wide", quote!()),
        Form::WideTerminated => ("WideTerminated", quote!()),
        Form::Narrow => ("SizedText", quote!(__form::Prefixed<__form::ShortOrLong>, true)),
        Form::SizedText { ascii, size } => ("SizedText", list([size_of(*size), quote!(#ascii)])),
        Form::TerminatedText { ascii } => ("TerminatedText", quote!(#ascii)),
        Form::Bytes(Some(size)) => ("Bytes", amount(*size)),
        Form::Bytes(None) => ("BySize", quote!(__form::ByteArray, __form::ByteArray)),
        &Form::Blob { length, aligned, counts_itself } => {
            let (code, less) =
                (code(length), number(if counts_itself { length.width.bits / 8 } else { 0 }));
            let blob = quote!(__form::Prefixed<#code, #less>, true);
            if aligned { ("Aligned", quote!(__form::Bytes<#blob>)) } else { ("Bytes", blob) }
        }
        Form::Select(from) => ("Select", amount(*from)),
        Form::List { count, item, bit_array } => {
            ("List", list([amount(*count), spell(item), quote!(#bit_array)]))
        }
        Form::BySize { size, item } => ("BySize", list([size_of(*size), spell(item)])),
        Form::Array(item) => ("Array", spell(item)),
        Form::Tuple { members, is_entry } => {
            let members = members.iter().map(spell);
            ("Tuple", quote!((#(#members,)*), #is_entry))
        }
        Form::Optional { when: when @ Amount::Prefix(_), present, inner } => {
            ("Optional", list([amount(*when), spell(inner), number(*present).to_token_stream()]))
        }
        Form::Optional { when, inner, .. } => ("Optional", list([amount(*when), spell(inner)])),
        Form::With { converter, inner } => ("With", list([quote!(#converter), spell(inner)])),
        Form::Enciphered(inner) => ("Enciphered", spell(inner)),
    };
    let name = Ident::new(name, span);
    quote_spanned!(span=> __form::#name<#arguments>)
}

fn list<const N: usize>(arguments: [TokenStream; N]) -> TokenStream {
    quote!(#(#arguments),*)
}

fn code(Prefix { width, big_endian }: Prefix) -> TokenStream {
    let (bits, signed) = (number(width.bits), width.encoding == Encoding::Signed);
    if signed || big_endian {
        quote!(__form::Fixed<#bits, #signed, #big_endian>)
    } else {
        quote!(__form::U<#bits>)
    }
}

fn amount(amount: Amount) -> TokenStream {
    let (name, arguments) = match amount {
        Amount::Literal(amount) => (quote!(Literal), number(amount).to_token_stream()),
        Amount::Prefix(prefix) => (quote!(Prefixed), code(prefix)),
        Amount::Input(index) => (quote!(FromInput), number(index).to_token_stream()),
        Amount::Remaining => return quote!(__form::Remaining),
    };
    quote!(__form::#name<#arguments>)
}
