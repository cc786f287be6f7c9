//! Spells the `const` layout.

use std::ops::Range;

use proc_macro2::{Literal, Span, TokenStream};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::spanned::Spanned;

use super::emitter::Emitter;
use super::form::steps;
use super::output::Output;
use super::tokens::number;
use crate::model::{
    Arm, BitRun, ByteOrder, Derivation, Field, Form, FormKind, Number, Operation, Reference,
    name_of,
};
use crate::syntax::{self, Seen};

impl Output<'_> {
    /// An expression for the `Layout` of the type, or of one of its arms.
    pub fn layout(&self, arm: Option<&Arm<'_>>, fields: TokenStream) -> TokenStream {
        let (name, given) = (arm.map_or(&self.input.ident, |arm| arm.variant), &self.given);
        let doc = arm.map_or_else(|| syntax::doc(&self.input.attrs), |arm| arm.doc.clone());
        let order = self.order.iter().map(|order| match &order.bytes {
            _ if order.msb_first => quote!(__form::Order::MsbFirst),
            ByteOrder::BigIf(is_big) => {
                quote!(const { if #is_big { __form::Order::Big } else { __form::Order::Little } })
            }
            ByteOrder::Little => quote!(__form::Order::Little),
            ByteOrder::Big | ByteOrder::BigWhereWhole => quote!(__form::Order::Big),
        });
        let doc = (!doc.is_empty()).then(|| quote!(doc: #doc,));
        let given = (!given.is_empty()).then(|| quote!(given: &[#(#given),*],));
        let trailing =
            (self.trailing_bytes && arm.is_none()).then(|| quote!(trailing_bytes: true,));
        let verified = self.verified.iter().filter(|_| arm.is_none());
        let (line, name) = (line(name.span()), name.unraw().to_string());
        quote!(__wire::Layout {
            file: ::core::file!(), line: #line, #doc #given #trailing
            #(order: __form::Some(#order),)* #(verified: __form::Verified::#verified,)*
            ..__wire::Layout::new(#name, &__form::all([#fields]))
        })
    }

    /// How much a type with no order of its own depends on one. It leaves out the types in lists and
    /// boxes, which may be this one.
    pub fn order_use(&self, emitters: &[Emitter<'_>]) -> Option<TokenStream> {
        let (mut codes, mut others) = self.order.is_none().then_some((Vec::new(), Vec::new()))?;
        let fields = emitters.iter().flat_map(|own| own.fields.iter().map(move |it| (own, it)));
        for (emitter, field @ Field { form, .. }) in
            fields.filter(|(_, it)| !it.labels.states_order && it.run.is_none())
        {
            if form.holds_type()
                && form.has(&[FormKind::List, FormKind::BySize, FormKind::Lazy, FormKind::Tuple])
            {
                codes.extend(form.nested().filter_map(Form::prefix));
            } else if form.fixed_width().is_some() {
                codes.extend(&form.code);
            } else {
                others.push(emitter.codec(field));
            }
        }
        codes.retain(|code| code.width.is_fixed());
        if codes.iter().any(|code| code.width.bits > 8) {
            return Some(quote!(__form::OrderUse::Bytes));
        }
        let own =
            if codes.iter().any(|it| it.width.bits < 8) { quote!(Bits) } else { quote!(None) };
        Some(quote!(__form::OrderUse::#own #(.or(#others::SUMMARY.order_use))*))
    }
}

impl Emitter<'_> {
    /// An expression that makes their `Layout`.
    pub fn own_layout(&self) -> TokenStream {
        let fields = self.fields.iter().map(|field| self.field_layout(field));
        self.output.layout(self.arm, quote!(#(#fields),*))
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
        let (group, doc) = (&labels.group, &labels.doc);
        let numbers = inputs.iter().map(|it| &it.number);
        let is_magic = field.form.kind == FormKind::Magic && field.form.code.is_some();
        let calls = [
            (!doc.is_empty()).then(|| quote!(.with_doc(#doc))),
            (!inputs.is_empty()).then(|| quote!(.with_inputs(&[#(#numbers),*]))),
            (!group.is_empty()).then(|| quote!(.with_group(&[#(#group),*]))),
            (field.is_derived() || is_magic).then(|| quote!(.with_derived())),
            field.derivable_flags().map(|mask| quote!(.only_flags(#mask))),
            field.derivable_values().map(|values| quote!(.only(#values))),
        ];
        let (usual, rare) = (quote!(__form::Field::#bare #(#calls)*), self.rare_members(field));
        if rare.is_empty() { usual } else { quote!(__form::Field { #rare ..#usual }) }
    }

    /// The members that few fields set. The usual ones have calls, which take fewer tokens.
    fn rare_members(&self, field @ Field { labels, .. }: &Field<'_>) -> TokenStream {
        let fields = |Range { start, end }: &Range<usize>| quote!(__form::FieldRange { start: #start, end: #end });
        let members = [
            field.run.map(|BitRun { word_bytes, offset }| {
                quote!(word: __form::Some(__form::Word { bytes: #word_bytes, offset: #offset }),)
            }),
            field.spans().map(fields).map(|range| quote!(spans: __form::Some(#range),)),
            if let Some(Derivation::Checksum(hasher, over)) = &field.derivation {
                let (name, over) = (hasher.to_token_stream().to_string().replace(' ', ""), fields(over));
                let algorithm = quote!(__form::Algorithm { name: #name, hash: __form::hash::<#hasher> });
                Some(quote!(checksum: __form::Some(&__form::Checksum { algorithm: #algorithm, over: #over }),))
            } else {
                None
            },
            self.sequence.leaves_room(field).then(|| quote!(leaves_room: true,)),
            labels.states_order.then(|| quote!(states_order: true,)),
            labels.flatten.then(|| quote!(flatten: true,)),
            labels.secret.then(|| quote!(secret: true,)),
        ];
        let others = &labels.others;
        quote!(#(#members)* #others)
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
                quote!(Path(&__form::FieldPath { layouts_out: 0, field: #field, lists_out: __form::None, members: &[#(#members),*] }))
            }
            Reference::Constant(constant) => {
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
            Self::Equals(values) => (quote!(Equals), vec![quote!(&[#(#values),*])]),
            Self::Within(range) => (quote!(Within), vec![quote!(&#range)]),
        };
        tokens.extend(quote!(const { __form::Operation::#variant(#(#arguments),*) }));
    }
}

/// An expression for its `Interval`.
impl ToTokens for syntax::Range {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let Self { first, last } = self;
        tokens.extend(quote!(__form::Interval { first: #first, last: #last }));
    }
}

pub fn line(span: Span) -> Literal {
    // Outside the compiler, as in a unit test, a span has no line.
    number(if proc_macro::is_available() { span.unwrap().line() } else { 0 })
}
