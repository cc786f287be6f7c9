//! Writes the impls.
//!
//! Thousands of types derive `Wire`, so every token costs build time: logic belongs in `wire-core`.
//! All output sits in an anonymous `const`, where `__wire` is the core crate and `__form` its
//! `form` module, which also re-exports what it needs of the prelude. Locals start with `__`.

mod checks;
mod empty;
mod form;
mod impls;
mod layout;
mod message;
mod read;
mod scalar;
mod slots;
mod spans;
mod stub;
mod union;
mod write;

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use crate::model::{Body, Declaration, Field, Input, Reference, Sequence};

pub fn declaration(declaration: &Declaration<'_>) -> TokenStream {
    let impls = match &declaration.body {
        Body::Struct(sequence) => impls::structure(declaration, sequence),
        Body::Union(union) => union::union(declaration, union),
        Body::Values(values) => scalar::value_enum(declaration, values),
        Body::Transparent { member, ty } => scalar::transparent(declaration, member, ty),
        Body::Unknown => TokenStream::new(),
    };
    scoped(declaration, &impls)
}

/// Impls with no behaviour, so that a type with a mistake causes no errors where it is used.
pub fn stub(declaration: &Declaration<'_>) -> TokenStream {
    scoped(declaration, &stub::impls(declaration))
}

fn scoped(declaration: &Declaration<'_>, impls: &TokenStream) -> TokenStream {
    let core = &declaration.core;
    let message = message::message(declaration);
    quote! {
        const _: () = {
            use #core::{self as __wire, form as __form};
            #impls
            #message
        };
    }
}

/// The fields of a struct or of an arm, with what their code needs to know about where they are.
struct Site<'s> {
    declaration: &'s Declaration<'s>,
    sequence: &'s Sequence<'s>,
    /// `Self`, or `Self::Variant`.
    constructor: TokenStream,
    /// An expression for their `&'static Layout`.
    layout: TokenStream,
    arm: Option<String>,
}

impl Site<'_> {
    fn fields(&self) -> impl Iterator<Item = (usize, &Field<'_>)> {
        self.sequence.fields.iter().enumerate()
    }

    /// The value of a `Result`, or an early return with `place` and the arm added to the error.
    fn attempt(&self, result: &TokenStream, place: &TokenStream) -> TokenStream {
        let arm = self.arm.as_ref().map(|arm| quote!(.in_field(#arm)));
        quote! {
            match #result {
                __form::Ok(__value) => __value,
                __form::Err(__error) => return __form::Err(__error #place #arm),
            }
        }
    }

    /// What adds this field to an error's path, and hides any secret that the error could show.
    fn in_field(&self, index: usize) -> TokenStream {
        let (fields, layout) = (&self.sequence.fields, &self.layout);
        let Field { name, inputs, labels, .. } = &fields[index];
        let names_secret = |input: &Input| matches!(input.reference, Reference::Field(named) if fields[named].labels.secret);
        let secret = if labels.secret || inputs.iter().any(names_secret) {
            quote!(.in_secret())
        } else if inputs.iter().any(|input| matches!(input.reference, Reference::Peer { .. })) {
            // Only the other list's type knows whether its items have secrets.
            quote!(.in_secret_if(const { #layout.could_show_secret(&#layout.fields()[#index]) }))
        } else {
            quote!()
        };
        quote!(#secret.in_field(#name))
    }

    /// A pattern that binds each field's [`local`], and a kept selector as `__kept`.
    fn pattern(&self) -> TokenStream {
        let constructor = &self.constructor;
        let members = self.fields().map(|(_, field)| &field.member);
        let locals = self.fields().map(|(index, _)| local(index));
        let kept = self.sequence.selector.iter().map(|kept| &kept.member);
        quote!(#constructor { #(#members: #locals,)* #(#kept: __kept,)* .. })
    }

    /// The value made of each field's [`local`], and of `__kept`.
    fn construct(&self) -> TokenStream {
        let constructor = &self.constructor;
        let fields = self.fields().map(|(index, field)| {
            let (member, local) = (&field.member, local(index));
            if field.is_derived {
                quote!(#member: __wire::Derived)
            } else {
                quote!(#member: #local)
            }
        });
        let skipped = self.sequence.skipped.iter().map(|skipped| {
            let (member, ty) = (&skipped.member, skipped.ty);
            quote!(#member: <#ty as __form::Default>::default())
        });
        let kept = self.sequence.selector.iter().map(|kept| &kept.member);
        quote!(#constructor { #(#fields,)* #(#skipped,)* #(#kept: __kept,)* })
    }
}

/// The variable that holds a field's value.
fn local(index: usize) -> Ident {
    format_ident!("__field{index}")
}

fn number(value: impl TryInto<i128>) -> Literal {
    Literal::i128_unsuffixed(value.try_into().unwrap_or(i128::MAX))
}

/// Inlining is what folds offsets into constants. Forcing it in debug builds would only slow them.
fn hot() -> TokenStream {
    quote!(#[cfg_attr(debug_assertions, inline)] #[cfg_attr(not(debug_assertions), inline(always))])
}
