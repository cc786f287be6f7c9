//! Spells the `const` layout.

use std::ops::Range;

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};
use syn::Member;
use syn::ext::IdentExt;

use super::form;
use super::tokens::number;
use crate::model::{Declaration, Derivation, Field, Form, Number, Operation, Reference, Sequence};
use crate::syntax::{Encoding, Integer, Primitive};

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
    let order = declaration.order.as_ref().map(|order| match form::is_big(&order.bytes) {
        _ if order.msb_first => quote!(.order(__wire::layout::Order::MsbFirst)),
        is_big => quote!(.order(const { if #is_big { __wire::layout::Order::Big } else { __wire::layout::Order::Little } })),
    });
    quote!(__wire::Layout::new(#name, &[#(#fields),*]).at(::core::file!(), #line) #doc #given #order)
}

/// The same for the type itself, with the marks that only a type has.
pub fn of_type(declaration: &Declaration<'_>, fields: &[TokenStream]) -> TokenStream {
    let layout = layout(declaration, &declaration.input.ident, &declaration.doc, fields);
    let verified = declaration.verified.iter();
    let trailing = declaration.trailing_bytes.then(|| quote!(.trailing_bytes()));
    quote!(#layout #(.verified(__wire::layout::Verified::#verified))* #trailing)
}

/// The constant that says how much a type with no order of its own depends on one. It leaves out the
/// types in lists and boxes, which may be this one.
pub fn lean<'s>(
    declaration: &Declaration<'_>,
    sequences: impl IntoIterator<Item = &'s Sequence<'s>>,
) -> Option<TokenStream> {
    if declaration.order.is_some() {
        return None;
    }
    let (mut widths, mut others) = (Vec::new(), Vec::new());
    let fields = sequences.into_iter().flat_map(|sequence| &sequence.fields);
    for field in fields.filter(|field| !field.labels.states_order && field.run.is_none()) {
        if let Some(width) = field.form.fixed_width() {
            widths.push(width.bits);
        } else if field.form.may_recur() {
            widths.extend(field.form.prefixes().map(|width| width.bits));
        } else {
            others.push(form::codec(field));
        }
    }
    let own = if widths.iter().any(|&bits| bits < 8) { quote!(Bits) } else { quote!(None) };
    let lean = match widths.iter().any(|&bits| bits > 8) {
        true => quote!(Bytes),
        false => quote!(#own #(.or(#others::SUMMARY.lean))*),
    };
    Some(quote!(const LEAN: __form::Lean = __form::Lean::#lean;))
}

pub fn fields(sequence: &Sequence<'_>) -> Vec<TokenStream> {
    sequence
        .fields
        .iter()
        .enumerate()
        .map(|(index, own)| field(own, sequence.leaves_room(index)))
        .collect()
}

fn field(field: &Field<'_>, leaves_room: bool) -> TokenStream {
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
    let inputs = field.inputs.iter().map(|own| input(own));
    let labelled = [
        (!doc.is_empty()).then(|| quote!(.with_doc(#doc))),
        labels.rename.as_ref().map(|name| quote!(.with_rename(#name))),
        (!field.inputs.is_empty()).then(|| quote!(.with_inputs(&[#(#inputs),*]))),
        (!group.is_empty()).then(|| quote!(.with_group(&[#(#group),*]))),
        field.run.map(|run| {
            let (bytes, offset) = (number(run.word_bytes), number(run.offset));
            quote!(.with_word(#bytes, #offset))
        }),
        (field.is_derived || matches!(field.form, Form::Magic { .. }))
            .then(|| quote!(.with_derived())),
        match &field.derivation {
            Some(Derivation::Spans(Range { start, end })) => {
                Some(quote!(.with_spans(#start, #end)))
            }
            Some(Derivation::Checksum(hasher, Range { start, end })) => {
                let name = hasher.to_token_stream().to_string().replace(' ', "");
                Some(quote!(.with_checksum(&__wire::layout::Checksum {
                    algorithm: __wire::layout::Algorithm { name: #name, hash: __form::hash::<#hasher> },
                    over: __wire::layout::FieldRange { start: #start, end: #end },
                })))
            }
            _ => derivable_flags(field).map(|mask| quote!(.only_flags(#mask))),
        },
        leaves_room.then(|| quote!(.with_room())),
        labels.states_order.then(|| quote!(.with_order())),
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
    let mut values: Vec<_> = flags.iter().map(|flag| &flag.value).chain(absent).collect();
    values.sort_by_key(|value| value.value);
    values.dedup();
    let all = Some(values.len() as u128) == 1u128.checked_shl(field.form.width()?.bits);
    let values = values.into_iter().map(Integer::expression);
    (!all).then(|| quote!(&const { [#(#values),*] }))
}

/// The bits that a derived word of flags can have.
pub fn derivable_flags(field: &Field<'_>) -> Option<TokenStream> {
    let Some(Derivation::Masks(flags)) = &field.derivation else { return None };
    let masks = flags
        .iter()
        .map(|flag| flag.value.converted(|it| quote!(const { __form::mask(#it, true) })));
    Some(quote!(0 #(| #masks)*))
}

/// An expression for its `Input`.
pub fn input(Number { reference, operation: own }: &Number) -> TokenStream {
    let reference = match reference {
        Reference::Field(index) => quote!(Field(#index)),
        Reference::Given(index) => quote!(Given(#index)),
        Reference::Peer { list, field } => {
            let field = field.as_ref().map(|field| field.unraw().to_string()).unwrap_or_default();
            quote!(Peer { list: #list, field: #field })
        }
        Reference::Path { field, members } => {
            let members = members.iter().map(|member| match member {
                Member::Named(name) => name.unraw().to_string(),
                Member::Unnamed(position) => position.index.to_string(),
            });
            quote!(Path(&__wire::layout::FieldPath { layouts_out: 0, field: #field, lists_out: __form::None, members: &[#(#members),*] }))
        }
        Reference::Constant(constant) => {
            let constant = constant.expression();
            quote!(Constant(&const { #constant }))
        }
        Reference::Formula { operator, operands } => {
            let [left, right] = operands.each_ref().map(input);
            quote!(Formula(&const { __form::Formula { left: #left, operator: __form::Operator::#operator, right: #right } }))
        }
    };
    let operation = operation(own);
    quote!(__form::Input { reference: __form::Reference::#reference, operation: #operation })
}

/// A constant expression for its `Operation`.
pub fn operation(operation: &Operation) -> TokenStream {
    let variant = match operation {
        Operation::Value => return quote!(__form::Operation::Value),
        Operation::Linear(linear) => {
            let linear = form::linear(linear);
            return quote!(const { #linear });
        }
        Operation::SaturatingMinus(less) => quote!(SaturatingMinus(#less)),
        Operation::CountOnes => quote!(CountOnes),
        Operation::Mask(mask) => {
            let mask = mask.converted(|it| quote!(__form::mask(#it, false)));
            quote!(Mask(#mask))
        }
        Operation::Equals(values) => {
            let values = values.iter().map(Integer::expression);
            quote!(Equals(&[#(#values),*]))
        }
        Operation::Within(range) => {
            let (first, last) = (range.first.expression(), range.last.expression());
            quote!(Within(&__form::Interval { first: #first, last: #last }))
        }
    };
    quote!(const { __form::Operation::#variant })
}

pub fn line(span: Span) -> proc_macro2::Literal {
    // Outside the compiler, as in a unit test, a span has no line.
    number(if proc_macro::is_available() { span.unwrap().line() } else { 0 })
}
