//! What the code for a struct and for a union's arm have in common.

use std::cell::OnceCell;

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::ext::IdentExt;

use super::tokens::local;
use super::{form, slots};
use crate::model::{Declaration, Derivation, Field, Reference, Sequence};

/// The fields of a struct or of an arm, with what their code needs to know about where they are.
pub struct Emitter<'s> {
    pub declaration: &'s Declaration<'s>,
    pub sequence: &'s Sequence<'s>,
    /// `Self`, or `Self::Variant`.
    constructor: TokenStream,
    /// An expression for their `&'static Layout`.
    pub layout: TokenStream,
    arm: Option<String>,
    /// Each field's [`form::codec`], which most of the methods need.
    codecs: Vec<OnceCell<TokenStream>>,
}

impl<'s> Emitter<'s> {
    /// `arm` is the variant that has these fields.
    pub fn new(
        declaration: &'s Declaration<'s>,
        sequence: &'s Sequence<'s>,
        layout: TokenStream,
        arm: Option<&Ident>,
    ) -> Self {
        let constructor = arm.map_or_else(|| quote!(Self), |variant| quote!(Self::#variant));
        let arm = arm.map(|variant| variant.unraw().to_string());
        let codecs = vec![OnceCell::new(); sequence.fields.len()];
        Self { declaration, sequence, constructor, layout, arm, codecs }
    }

    pub fn codec(&self, index: usize) -> &TokenStream {
        self.codecs[index].get_or_init(|| form::codec(&self.sequence.fields[index]))
    }

    pub fn fields(&self) -> impl Iterator<Item = (usize, &Field<'_>)> {
        self.sequence.fields.iter().enumerate()
    }

    /// The value of a `Result`, or an early return with `place` and the arm added to the error.
    pub fn attempt(&self, result: &TokenStream, place: &TokenStream) -> TokenStream {
        let arm = self.arm.as_ref().map(|arm| quote!(.in_field(#arm)));
        quote! {
            match #result {
                __form::Ok(__value) => __value,
                __form::Err(__error) => return __form::Err(__error #place #arm),
            }
        }
    }

    /// What adds this field to an error's path, and hides any secret that the error could show.
    pub fn in_field(&self, index: usize) -> TokenStream {
        let (fields, layout) = (&self.sequence.fields, &self.layout);
        let Field { name, inputs, labels, .. } = &fields[index];
        let references = || inputs.iter().flat_map(|input| input.references());
        let is_hashed = matches!(fields[index].derivation, Some(Derivation::Checksum(..)));
        let secret = if labels.secret
            || references()
                .any(|it| matches!(it, Reference::Field(named) if fields[*named].labels.secret))
        {
            quote!(.in_secret())
        } else if is_hashed
            || references().any(|it| matches!(it, Reference::Peer { .. } | Reference::Path { .. }))
        {
            // Only the other field's type knows whether it has secrets.
            quote!(.in_secret_if(#layout.could_show_secret(&#layout.fields()[#index])))
        } else {
            quote!()
        };
        let undefined = slots::undefined(&fields[index]);
        quote!(#(.in_formula(#undefined))* #secret.in_field(#name))
    }

    /// A pattern that binds each field's [`local`], and a kept selector as `__kept`.
    pub fn pattern(&self) -> TokenStream {
        let constructor = &self.constructor;
        let (members, locals): (Vec<_>, Vec<_>) = self
            .fields()
            .filter_map(|(index, field)| Some((field.member.as_ref()?, local(index))))
            .unzip();
        let kept = self.sequence.selector.iter().map(|kept| &kept.member);
        quote!(#constructor { #(#members: #locals,)* #(#kept: __kept,)* .. })
    }

    /// The value made of each field's [`local`], and of `__kept`.
    pub fn construct(&self) -> TokenStream {
        let constructor = &self.constructor;
        let fields = self.fields().filter_map(|(index, field)| {
            let (member, local) = (field.member.as_ref()?, local(index));
            Some(if field.is_derived {
                quote!(#member: __wire::Derived)
            } else {
                quote!(#member: #local)
            })
        });
        let skipped = self.sequence.skipped.iter().map(|skipped| {
            let (member, ty) = (&skipped.member, skipped.ty);
            quote!(#member: <#ty as __form::Default>::default())
        });
        let kept = self.sequence.selector.iter().map(|kept| &kept.member);
        quote!(#constructor { #(#fields,)* #(#skipped,)* #(#kept: __kept,)* })
    }
}
