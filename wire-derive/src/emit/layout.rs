//! Spells the `const` layout.

use std::ops::Range;

use proc_macro2::{Literal, Span, TokenStream};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::spanned::Spanned;

use super::emitter::Emitter;
use super::form::steps;
use super::tokens::number;
use crate::model::{
    Amount, Arm, Bytes, Declaration, Derivation, Field, Kind, Number, Operation, Reference, name_of,
};
use crate::syntax::{self, Coding, Integer, Seen};

/// An expression for the `&Layout` of the type, or of one of its arms.
pub fn layout(
    declaration: &Declaration<'_>,
    arm: Option<&Arm<'_>>,
    fields: TokenStream,
) -> TokenStream {
    let Declaration { input, given, order, verified, trailing_bytes, .. } = declaration;
    let name = arm.map_or(&input.ident, |arm| arm.variant);
    let doc = arm.map_or_else(|| syntax::doc(&input.attrs), |arm| arm.doc.clone());
    let order = order.as_ref().map(|order| match &order.bytes {
        _ if order.msb_first => quote!(__wire::layout::Order::MsbFirst),
        Bytes::BigIf(is_big) => quote!(const { if #is_big { __wire::layout::Order::Big } else { __wire::layout::Order::Little } }),
        Bytes::Little => quote!(__wire::layout::Order::Little),
        Bytes::Big | Bytes::BigWhereWhole => quote!(__wire::layout::Order::Big),
    });
    let labels = [
        (!doc.is_empty()).then(|| quote!(doc: #doc,)),
        (!given.is_empty()).then(|| quote!(given: &[#(#given),*],)),
        order.map(|order| quote!(order: __form::Some(#order),)),
        verified
            .as_ref()
            .filter(|_| arm.is_none())
            .map(|how| quote!(verified: __wire::layout::Verified::#how,)),
        (*trailing_bytes && arm.is_none()).then(|| quote!(trailing_bytes: true,)),
    ];
    let (line, name) = (line(name.span()), name.unraw().to_string());
    quote!(&__wire::Layout { #(#labels)* ..__wire::Layout::new(#name, &[#fields]).at(::core::file!(), #line) })
}

/// The constant that says how much a type with no order of its own depends on one. It leaves out the
/// types in lists and boxes, which may be this one.
pub fn lean<'e>(
    declaration: &Declaration<'_>,
    emitters: impl IntoIterator<Item = &'e Emitter<'e>>,
) -> Option<TokenStream> {
    let (mut widths, mut others) =
        declaration.order.is_none().then_some((Vec::new(), Vec::new()))?;
    for emitter in emitters {
        for field @ Field { form, .. } in
            emitter.fields.iter().filter(|it| !it.labels.states_order && it.run.is_none())
        {
            if form.holds_type() && form.has(&[Kind::List, Kind::BySize, Kind::Lazy, Kind::Tuple]) {
                widths.extend(form.nested().filter_map(|form| match &form.amount {
                    Some(Amount::Prefix(code, _)) if code.width.coding == Coding::Fixed => {
                        Some(code.width)
                    }
                    _ => None,
                }));
            } else if let Some(width) = form.fixed_width() {
                widths.push(width);
            } else {
                others.push(emitter.codec(field));
            }
        }
    }
    let own = if widths.iter().any(|width| width.bits < 8) { quote!(Bits) } else { quote!(None) };
    let is_bytes = widths.iter().any(|width| width.bits > 8);
    let lean = if is_bytes { quote!(Bytes) } else { quote!(#own #(.or(#others::SUMMARY.lean))*) };
    Some(quote!(const LEAN: __form::Lean = __form::Lean::#lean;))
}

impl Emitter<'_> {
    /// An expression for each `Field`, with commas between them.
    pub fn field_layouts(&self) -> TokenStream {
        let fields = self.fields.iter().map(|field| self.field_layout(field));
        quote!(#(#fields),*)
    }

    fn field_layout(&self, field: &Field<'_>) -> TokenStream {
        let (Field { name, labels, inputs, .. }, line) = (field, line(field.tokens.span()));
        let bare = if let Some(width) = field.plain() {
            let (bits, encoding) =
                (number(width.bits), syntax::variant_name(&format!("{:?}", width.encoding)));
            let only = matches!(field.seen, Seen::Bool).then(|| quote!(.only(&[0, 1])));
            quote!(plain(#name, #line, __form::Encoding::#encoding, #bits) #only)
        } else {
            let codec = self.codec(field);
            quote!(new(#name, #line, #codec::SHAPE))
        };
        let (doc, group, numbers) =
            (&labels.doc, &labels.group, inputs.iter().map(|it| &it.number));
        let labels = [
            (!doc.is_empty()).then(|| quote!(.with_doc(#doc))),
            labels.rename.as_ref().map(|name| quote!(.with_rename(#name))),
            (!inputs.is_empty()).then(|| quote!(.with_inputs(&[#(#numbers),*]))),
            (!group.is_empty()).then(|| quote!(.with_group(&[#(#group),*]))),
            field
                .run
                .map(|run| [run.word_bytes, run.offset].map(number))
                .map(|it| quote!(.with_word(#(#it),*))),
            (field.is_derived() || field.form.kind == Kind::Magic).then(|| quote!(.with_derived())),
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
                _ => field.derivable_flags().map(|mask| quote!(.only_flags(#mask))),
            },
            self.sequence.leaves_room(field).then(|| quote!(.with_room())),
            labels.states_order.then(|| quote!(.with_order())),
            field.derivable_values().map(|values| quote!(.only(#values))),
            labels.flatten.then(|| quote!(.with_flatten())),
            labels.secret.then(|| quote!(.with_secret())),
            labels.unseen.as_ref().map(|side| quote!(.with_unseen(__wire::layout::Unseen::#side))),
            labels
                .verified
                .as_ref()
                .map(|how| quote!(.with_verified(__wire::layout::Verified::#how))),
        ];
        quote!(__form::Field::#bare #(#labels)*)
    }
}

impl Field<'_> {
    /// The values that a derived flag can be written as, where its width holds others too.
    pub(super) fn derivable_values(&self) -> Option<TokenStream> {
        let Some(Derivation::Flags { flags, absent }) = &self.derivation else { return None };
        let mut values = Vec::from_iter(flags.iter().map(|flag| &flag.value).chain(absent));
        values.sort_by_key(|value| value.value);
        values.dedup();
        let all = Some(values.len() as u128) == 1u128.checked_shl(self.form.width()?.bits);
        let values = values.into_iter().map(Integer::expression);
        (!all).then(|| quote!(&const { [#(#values),*] }))
    }

    /// The bits that a derived word of flags can have.
    pub(super) fn derivable_flags(&self) -> Option<TokenStream> {
        let Some(Derivation::Masks(flags)) = &self.derivation else { return None };
        let masks = flags
            .iter()
            .map(|it| it.value.converted(|it| quote!(const { __form::mask(#it, true) })));
        Some(quote!(0 #(| #masks)*))
    }
}

/// An expression for its `Input`.
impl ToTokens for Number {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let reference = match &self.reference {
            Reference::Field(index) => quote!(Field(#index)),
            Reference::Given(index) => quote!(Given(#index)),
            Reference::Peer { list, field } => {
                let field = field.as_ref().map(name_of).unwrap_or_default();
                quote!(Peer { list: #list, field: #field })
            }
            Reference::Path { field, members } => {
                let members = members.iter().map(name_of);
                quote!(Path(&__wire::layout::FieldPath { layouts_out: 0, field: #field, lists_out: __form::None, members: &[#(#members),*] }))
            }
            Reference::Constant(constant) => {
                let constant = constant.expression();
                quote!(Constant(&const { #constant }))
            }
            Reference::Formula { operator, operands } => {
                let [left, right] = &**operands;
                quote!(Formula(&const { __form::Formula { left: #left, operator: __form::Operator::#operator, right: #right } }))
            }
        };
        let operation = &self.operation;
        tokens.extend(quote!(__form::Input { reference: __form::Reference::#reference, operation: #operation }));
    }
}

/// A constant expression for it.
impl ToTokens for Operation {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let (variant, arguments) = match self {
            Self::Value => return tokens.extend(quote!(__form::Operation::Value)),
            Self::CountOnes => return tokens.extend(quote!(__form::Operation::CountOnes)),
            Self::Linear(linear) => (quote!(linear), steps(linear).into()),
            Self::SaturatingMinus(less) => (quote!(SaturatingMinus), vec![quote!(#less)]),
            Self::Mask(mask) => {
                (quote!(Mask), vec![mask.converted(|it| quote!(__form::mask(#it, false)))])
            }
            Self::Equals(values) => {
                let values = values.iter().map(Integer::expression);
                (quote!(Equals), vec![quote!(&[#(#values),*])])
            }
            Self::Within(range) => (quote!(Within), vec![quote!(&#range)]),
        };
        tokens.extend(quote!(const { __form::Operation::#variant(#(#arguments),*) }));
    }
}

/// An expression for its `Interval`.
impl ToTokens for syntax::Range {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let (first, last) = (self.first.expression(), self.last.expression());
        tokens.extend(quote!(__form::Interval { first: #first, last: #last }));
    }
}

pub fn line(span: Span) -> Literal {
    // Outside the compiler, as in a unit test, a span has no line.
    number(if proc_macro::is_available() { span.unwrap().line() } else { 0 })
}
