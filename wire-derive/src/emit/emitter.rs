//! What the code for a struct and for a union's arm have in common.

use std::cell::OnceCell;

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;

use super::output::Output;
use super::tokens::{as_scalar, local, shares_calls};
use crate::model::{Arm, Field, FormKind, Sequence};
use crate::syntax::with_lifetimes;

/// The fields of a struct or of an arm, with what their code needs to know about where they are.
pub struct Emitter<'s> {
    pub output: &'s Output<'s>,
    pub sequence: &'s Sequence<'s>,
    pub fields: &'s [Field<'s>],
    pub arm: Option<&'s Arm<'s>>,
    /// An expression for their `&'static Layout`.
    pub layout: TokenStream,
    codecs: Vec<OnceCell<TokenStream>>,
}

impl<'s> Emitter<'s> {
    pub fn new(
        output: &'s Output<'s>,
        sequence: &'s Sequence<'s>,
        arm: Option<&'s Arm<'s>>,
    ) -> Self {
        let layout = match arm {
            Some(Arm { index, .. }) => quote!(<Self as __form::Union<'__w>>::ARMS[#index].layout()),
            None => quote!(<Self as __wire::Wire<'__w>>::LAYOUT),
        };
        let (fields, codecs) = (&sequence.fields, vec![OnceCell::new(); sequence.fields.len()]);
        Self { output, sequence, fields, arm, layout, codecs }
    }

    /// `<Form as Codec<'_, Type>>`
    ///
    /// Every use is spelt the same and has the span of the user's type, in an impl or outside one. So
    /// the compiler reports a type that the form does not describe once, and at the field.
    pub fn codec(&self, field: &Field<'_>) -> &TokenStream {
        self.codecs[field.index].get_or_init(|| {
            let (form, ty) = (self.form(field), with_lifetimes(field.value_type(), "_"));
            quote_spanned!(field.ty.span()=> <#form as __form::Codec<'_, #ty>>)
        })
    }

    /// The field's form, with its lifetimes left out.
    pub fn form(&self, field: &Field<'_>) -> TokenStream {
        let form = field.spelt_form();
        let form = if shares_calls() { quote!(__form::Shared<#form>) } else { form };
        if field.form.has(&[FormKind::With, FormKind::Tuple, FormKind::Named]) {
            with_lifetimes(form, "_")
        } else if field.form.kind == FormKind::Nested || self.output.has_parameter(&form) {
            form
        } else {
            self.output.alias(form, field.ty.span())
        }
    }

    /// `<Type as Scalar>` for the field that keeps an arm's selector.
    pub fn kept(&self) -> Option<TokenStream> {
        Some(as_scalar(self.sequence.selector.as_ref()?.ty))
    }

    /// The value of a `Result`, or an early return with `place` and the arm added to the error.
    pub fn attempt(&self, result: TokenStream, place: TokenStream) -> TokenStream {
        let arm = self.arm.iter().map(|arm| arm.variant.unraw().to_string());
        quote! {
            match #result {
                __form::Ok(__value) => __value,
                __form::Err(__error) => return __form::Err(__error #place #(.in_field(#arm))*),
            }
        }
    }

    /// A pattern that binds each field's [`local`], and a kept selector as `__kept`.
    pub fn pattern(&self) -> TokenStream {
        self.literal(false, quote!(..))
    }

    /// The value made of each field's [`local`], and of `__kept`.
    pub fn construct(&self) -> TokenStream {
        let members = self.sequence.skipped.iter().map(|skipped| &skipped.member);
        let types = self.sequence.skipped.iter().map(|skipped| skipped.ty);
        self.literal(true, quote!(#(#members: <#types as __form::Default>::default(),)*))
    }

    fn literal(&self, is_value: bool, rest: TokenStream) -> TokenStream {
        let fields = self.fields.iter().filter_map(|field| {
            let (member, local) = (field.member.as_ref()?, local(field.index));
            let derived =
                (is_value && field.is_derived()).then(|| quote!(#member: __wire::Derived));
            derived.or(Some(quote!(#member: #local)))
        });
        let variant = self.arm.iter().map(|arm| arm.variant);
        let kept = self.sequence.selector.iter().map(|kept| &kept.member);
        quote!(Self #(::#variant)* { #(#fields,)* #(#kept: __kept,)* #rest })
    }
}
