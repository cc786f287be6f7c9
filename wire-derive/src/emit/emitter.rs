//! What the code for a struct and for a union's arm have in common.

use std::cell::OnceCell;

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;

use super::tokens::local;
use crate::model::{Declaration, Field, Kind, Sequence};
use crate::syntax::{mentions, with_lifetimes};

/// The fields of a struct or of an arm, with what their code needs to know about where they are.
pub struct Emitter<'s> {
    pub declaration: &'s Declaration<'s>,
    pub sequence: &'s Sequence<'s>,
    pub fields: &'s [Field<'s>],
    /// The position and the name of the arm.
    pub arm: Option<(usize, &'s Ident)>,
    /// An expression for their `&'static Layout`.
    pub layout: TokenStream,
    codecs: Vec<OnceCell<TokenStream>>,
}

impl<'s> Emitter<'s> {
    pub fn new(
        declaration: &'s Declaration<'s>,
        sequence: &'s Sequence<'s>,
        arm: Option<(usize, &'s Ident)>,
    ) -> Self {
        let layout = match arm {
            Some((index, _)) => quote!(<Self as __form::Union<'__w>>::ARMS[#index].layout()),
            None => quote!(<Self as __wire::Wire<'__w>>::LAYOUT),
        };
        let (fields, codecs) = (&sequence.fields, vec![OnceCell::new(); sequence.fields.len()]);
        Self { declaration, sequence, fields, arm, layout, codecs }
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
    ///
    /// Each number in it costs the compiler a `const` to check, so it is spelt once, in an alias.
    pub fn form(&self, field: &Field<'_>) -> TokenStream {
        let (form, span) = (field.spelt_form(), field.ty.span());
        if field.form.has(&[Kind::With, Kind::Tuple, Kind::Named, Kind::PlainName]) {
            return with_lifetimes(form, "_");
        } else if field.form.kind == Kind::Nested || self.is_generic(&form) {
            return form;
        }
        let mut aliases = self.declaration.aliases.borrow_mut();
        let (next, items) = (aliases.len(), &self.declaration.items);
        let index = *aliases.entry(form.to_string()).or_insert(next);
        let name = format_ident!("__Form{index}", span = span);
        items.borrow_mut().extend((index == next).then(|| quote!(type #name = #form;)));
        name.into_token_stream()
    }

    /// Whether these tokens name a type parameter or a `const` one.
    pub fn is_generic(&self, tokens: &TokenStream) -> bool {
        let generics = &self.declaration.input.generics;
        let types = generics.type_params().map(|it| &it.ident);
        let parameters = Vec::from_iter(types.chain(generics.const_params().map(|it| &it.ident)));
        !parameters.is_empty() && mentions(tokens.clone(), &|name| parameters.contains(&name))
    }

    /// The value of a `Result`, or an early return with `place` and the arm added to the error.
    pub fn attempt(&self, result: TokenStream, place: TokenStream) -> TokenStream {
        let arm = self.arm.iter().map(|(_, variant)| variant.unraw().to_string());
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
            Some(if is_value && field.is_derived() {
                quote!(#member: __wire::Derived)
            } else {
                quote!(#member: #local)
            })
        });
        let variant = self.arm.iter().map(|(_, variant)| variant);
        let kept = self.sequence.selector.iter().map(|kept| &kept.member);
        quote!(Self #(::#variant)* { #(#fields,)* #(#kept: __kept,)* #rest })
    }
}
