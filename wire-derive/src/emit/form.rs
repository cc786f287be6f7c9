//! Spells a field's form as a type of `wire_core::form`.

use proc_macro2::{Group, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;

use super::tokens::number;
use crate::model::{Amount, Bytes, Code, Field, Form, Input, Linear, Operation, Sharing};
use crate::syntax::{Coding, Encoding, Integer};

/// `<Form as Codec<'_, Type>>`
///
/// Every use is spelt the same and has the span of the user's type, in an impl or outside one. So
/// the compiler reports a type that the form does not describe once, and at the field.
pub fn codec(field: &Field<'_>) -> TokenStream {
    let (form, ty) = elided(field);
    quote_spanned!(field.ty.span()=> <#form as __form::Codec<'_, #ty>>)
}

/// The form and the type that it reads, with their lifetimes left out.
pub fn elided(field: &Field<'_>) -> (TokenStream, TokenStream) {
    let (form, ty) = (form_of(field), with_lifetimes(&value_type(field), "_"));
    // Few forms can have a lifetime, and searching for one is slow.
    let has_types =
        |form: &Form| matches!(form, Form::With { .. } | Form::Tuple { .. } | Form::Named { .. });
    (if field.form.nested().any(has_types) { with_lifetimes(&form, "_") } else { form }, ty)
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
    spell_bounded(form, None, inputs, span)
}

/// `max` bounds the form's own count or size.
fn spell_bounded(form: &Form, max: Option<&Integer>, inputs: &[Input], span: Span) -> TokenStream {
    let spell = |inner| spell(inner, inputs, span);
    let bounded = |measure: TokenStream| match max.map(Integer::size) {
        Some(max) => quote!(__form::AtMost<#measure, #max>),
        None => measure,
    };
    let length = |length| bounded(amount(length));
    // Only text and enclosures care whether their size is derived.
    let size_of = |size| match size {
        &Amount::Input(index) if let Some(sharing) = inputs[index].derived => {
            let shared = match &inputs[index].operation {
                Operation::Linear(own) if sharing == Sharing::Sole => {
                    match (own.states_any(), linear(own)) {
                        (Some(states_any), _) => (!states_any).to_token_stream(),
                        (None, own) => {
                            quote!({ ::core::matches!(#own, __form::Operation::Linear { .. }) })
                        }
                    }
                }
                _ => (sharing == Sharing::Shared).to_token_stream(),
            };
            let index = number(index);
            bounded(quote!(__form::FromInput<#index, true, #shared>))
        }
        size => length(size),
    };
    let (name, arguments) = match form {
        Form::Number { code: own, reinterpreted, range } => {
            let meaning = match own.width.encoding {
                Encoding::Unsigned if *reinterpreted => quote!(, __form::Reinterpreted),
                Encoding::Unsigned | Encoding::Signed => quote!(),
                Encoding::Float => quote!(, __form::Float),
                Encoding::PackedFloat => quote!(, __form::Packed),
            };
            let code = range.iter().fold(code(own), |code, range| {
                let (first, last) = (range.first.argument(), range.last.argument());
                quote!(__form::Within<#code, #first, #last>)
            });
            ("Num", quote!(#code #meaning))
        }
        Form::OfWidth { bits, widest } => ("OfWidth", list([amount(bits), code(widest)])),
        Form::Magic { code: own, value } => ("Magic", list([code(own), value.argument()])),
        Form::MagicBytes(signature) => ("MagicBytes", quote!(#signature)),
        Form::Pad(bits) => ("Pad", bits.size()),
        Form::Align(bytes) => ("Align", bytes.size()),
        Form::Nested => ("Nested", quote!()),
        Form::Wide => ("Wide", quote!()),
        Form::WideTerminated => ("WideTerminated", quote!()),
        Form::Narrow => ("SizedText", quote!(__form::Prefixed<__form::ShortOrLong>, true)),
        Form::SizedText { ascii, size, terminated: false } => {
            ("SizedText", list([size_of(size), quote!(#ascii)]))
        }
        Form::SizedText { ascii, size, .. } => {
            ("SizedText", list([size_of(size), quote!(#ascii, true)]))
        }
        Form::TerminatedText { ascii, end } => {
            ("TerminatedText", list([length(end), quote!(#ascii)]))
        }
        Form::Utf16 { count, order, terminated } => {
            ("Utf16", list([size_of(count), is_big(&order.bytes), quote!(#terminated)]))
        }
        Form::Named { text, union, is_derived } => {
            (if *is_derived { "Named" } else { "PlainName" }, list([spell(text), quote!(#union)]))
        }
        Form::Bytes(Some(size)) => ("Bytes", length(size)),
        Form::Bytes(None) => ("BySize", quote!(__form::ByteArray, __form::ByteArray)),
        Form::Blob { length: own, aligned } => {
            let blob = list([length(own), quote!(true)]);
            if *aligned { ("Aligned", quote!(__form::Bytes<#blob>)) } else { ("Bytes", blob) }
        }
        Form::Select { on, by_text: false } => ("Select", amount(on)),
        Form::Select { on, .. } => ("Select", list([amount(on), quote!(true)])),
        Form::Tuple { members, is_entry } => {
            let members = members.iter().map(spell);
            ("Tuple", quote!((#(#members,)*), #is_entry))
        }
        Form::List { count, item, bit_array } => {
            ("List", list([length(count), spell(item), quote!(#bit_array)]))
        }
        Form::BySize { size, item } => ("BySize", list([size_of(size), spell(item)])),
        Form::Enclosed { size, inner } => ("Enclosed", list([size_of(size), spell(inner)])),
        Form::Array(item) => ("Array", spell(item)),
        Form::Optional { when: when @ Amount::Prefix(..), present, inner } => (
            "Optional",
            list([amount(when), spell(inner), present.converted(|it| quote!(#it as __form::u64))]),
        ),
        Form::Optional { when, inner, .. } => ("Optional", list([amount(when), spell(inner)])),
        Form::Defaulted { when, value, inner } => {
            ("Defaulted", list([amount(when), spell(inner), value.argument()]))
        }
        Form::With { converter, inner } => ("With", list([quote!(#converter), spell(inner)])),
        Form::Bounded(max, inner) => {
            ("Bounded", list([spell_bounded(inner, Some(max), inputs, span), max.size()]))
        }
        Form::PaddedTo(bytes, inner) => ("PaddedTo", list([spell(inner), bytes.size()])),
        Form::Enciphered(inner) => ("Enciphered", spell(inner)),
        Form::Lazy(inner) => ("Lazy", spell(inner)),
    };
    let name = Ident::new(name, span);
    quote_spanned!(span=> __form::#name<#arguments>)
}

fn list<const N: usize>(arguments: [TokenStream; N]) -> TokenStream {
    quote!(#(#arguments),*)
}

pub fn is_big(bytes: &Bytes) -> TokenStream {
    match bytes {
        Bytes::BigIf(parameter) => quote!(#parameter),
        bytes => (*bytes != Bytes::Little).to_token_stream(),
    }
}

fn code(Code { width, order, custom }: &Code) -> TokenStream {
    let (bits, signed, big) =
        (number(width.bits), width.encoding == Encoding::Signed, is_big(&order.bytes));
    match width.coding {
        Coding::Custom => quote!(__form::Custom<#custom>),
        Coding::Varint => quote!(__form::Varint<#bits, #signed, false>),
        Coding::Zigzag => quote!(__form::Varint<#bits, true, true>),
        Coding::Fixed if order.msb_first => quote!(__form::Fixed<#bits, #signed, #big, true>),
        Coding::Fixed if signed || order.bytes != Bytes::Little => {
            quote!(__form::Fixed<#bits, #signed, #big>)
        }
        Coding::Fixed => quote!(__form::U<#bits>),
    }
}

/// The `times` and the `plus`, in the types that `wire_core` has for them.
fn steps(Linear { times, plus }: &Linear) -> (TokenStream, TokenStream) {
    (
        times.converted(|it| quote!(__form::natural(#it, 1))),
        plus.converted(|it| quote!(__form::offset(#it))),
    )
}

/// An expression for its `Operation`.
pub fn linear(linear: &Linear) -> TokenStream {
    let (times, plus) = steps(linear);
    quote!(__form::Operation::linear(#times, #plus))
}

fn amount(amount: &Amount) -> TokenStream {
    let (name, arguments) = match amount {
        Amount::Literal(amount) => (quote!(Literal), amount.size()),
        Amount::Parameter(parameter) => (quote!(Literal), quote!(#parameter)),
        Amount::Prefix(prefix, own) if *own == Linear::default() => {
            (quote!(Prefixed), code(prefix))
        }
        Amount::Prefix(prefix, own) => {
            let (times, plus) = steps(own);
            (quote!(Prefixed), list([code(prefix), plus, times]))
        }
        Amount::Input(index) => (quote!(FromInput), number(*index).to_token_stream()),
        Amount::Until(mark) => (quote!(Until), mark.argument()),
        Amount::Remaining => return quote!(__form::Remaining),
        Amount::Continued => return quote!(__form::Continued),
    };
    quote!(__form::#name<#arguments>)
}
