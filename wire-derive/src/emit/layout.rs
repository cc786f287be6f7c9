//! Spells the `const` layout.

use std::ops::Range;

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;
use syn::ext::IdentExt;

use super::form;
use super::tokens::number;
use crate::model::{Declaration, Derivation, Field, Input, Operation, Reference};
use crate::syntax::{Encoding, Primitive};

/// An expression for the `Layout` of a type or an arm with these fields.
pub fn layout(
    declaration: &Declaration<'_>,
    name: &Ident,
    doc: &str,
    fields: &[TokenStream],
) -> TokenStream {
    let (line, name) = (line(name.span()), name.unraw().to_string());
    let doc = (!doc.is_empty()).then(|| quote!(.doc(#doc)));
    let given = &declaration.given;
    let given = (!given.is_empty()).then(|| quote!(.given(&[#(#given),*])));
    quote!(__wire::Layout::new(#name, &[#(#fields),*]).at(::core::file!(), #line) #doc #given)
}

/// The same for the type itself, with the marks that only a type has.
pub fn of_type(declaration: &Declaration<'_>, fields: &[TokenStream]) -> TokenStream {
    let layout = layout(declaration, &declaration.input.ident, &declaration.doc, fields);
    let verified = declaration.verified.iter();
    let trailing = declaration.trailing_bytes.then(|| quote!(.trailing_bytes()));
    quote!(#layout #(.verified(__wire::layout::Verified::#verified))* #trailing)
}

pub fn field(field: &Field<'_>) -> TokenStream {
    let (name, line, labels) = (&field.name, line(field.span()), &field.labels);
    let mut tokens = if let Some(plain) = field.plain() {
        let encoding = match plain.width.encoding {
            Encoding::Unsigned => quote!(Unsigned),
            Encoding::Signed => quote!(Signed),
            Encoding::Float | Encoding::PackedFloat => quote!(Float),
        };
        let bits = number(plain.width.bits);
        let only = (plain.ty == Primitive::Bool).then(|| quote!(.only(&[0, 1])));
        quote!(__form::Field::plain(#name, #line, __form::Encoding::#encoding, #bits) #only)
    } else {
        let codec = form::codec(field);
        quote!(__form::Field::new(#name, #line, #codec::SHAPE))
    };
    let (doc, group) = (&labels.doc, &labels.group);
    let inputs = field.inputs.iter().map(input);
    let labelled = [
        (!doc.is_empty()).then(|| quote!(.with_doc(#doc))),
        labels.rename.as_ref().map(|name| quote!(.with_rename(#name))),
        (!field.inputs.is_empty()).then(|| quote!(.with_inputs(&[#(#inputs),*]))),
        (!group.is_empty()).then(|| quote!(.with_group(&[#(#group),*]))),
        field.run.map(|run| {
            let (bytes, offset) = (number(run.word_bytes), number(run.offset));
            quote!(.with_word(#bytes, #offset))
        }),
        field.is_derived.then(|| quote!(.with_derived())),
        match &field.derivation {
            Some(Derivation::Spans(Range { start, end })) => {
                Some(quote!(.with_spans(#start, #end)))
            }
            _ => None,
        },
        derivable_values(field).map(|values| quote!(.only(#values))),
        labels.flatten.then(|| quote!(.with_flatten())),
        labels.secret.then(|| quote!(.with_secret())),
        labels.unseen.as_ref().map(|side| quote!(.with_unseen(__wire::layout::Unseen::#side))),
        labels.verified.as_ref().map(|how| quote!(.with_verified(__wire::layout::Verified::#how))),
    ];
    tokens.extend(labelled.into_iter().flatten());
    tokens
}

/// The values that a derived flag can be written as, where its width holds others too.
pub fn derivable_values(field: &Field<'_>) -> Option<TokenStream> {
    let Some(Derivation::Flags { flags, absent }) = &field.derivation else { return None };
    let mut values: Vec<_> = flags.iter().map(|flag| flag.value).chain(*absent).collect();
    values.sort_unstable();
    values.dedup();
    let all = values.len() as u128 == 1 << field.form.width()?.bits;
    let values = values.into_iter().map(number);
    (!all).then(|| quote!(&[#(#values),*]))
}

fn input(input: &Input) -> TokenStream {
    spell_input(&input.reference, &input.operation)
}

pub fn spell_input(reference: &Reference, operation: &Operation) -> TokenStream {
    let reference = match reference {
        Reference::Field(index) => quote!(Field(#index)),
        Reference::Given(index) => quote!(Given(#index)),
        Reference::Peer { list, field } => {
            let field = field.as_ref().map(|field| field.unraw().to_string()).unwrap_or_default();
            quote!(Peer { list: #list, field: #field })
        }
    };
    let operation = match operation {
        Operation::Value => quote!(Value),
        Operation::Minus(less) => quote!(Minus(#less)),
        Operation::SaturatingMinus(less) => quote!(SaturatingMinus(#less)),
        Operation::CountOnes => quote!(CountOnes),
        Operation::Equals(values) => quote!(Equals(&[#(#values),*])),
    };
    quote!(__form::Input { reference: __form::Reference::#reference, operation: __form::Operation::#operation })
}

pub fn line(span: Span) -> proc_macro2::Literal {
    // Outside the compiler, as in a unit test, a span has no line.
    number(if proc_macro::is_available() { span.unwrap().line() } else { 0 })
}
