//! The impl of `Message`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::DeriveInput;

use super::impls;
use crate::model::{Declaration, Message, Revision};
use crate::syntax::Route;

pub fn message(declaration: &Declaration<'_>) -> Option<TokenStream> {
    let (input, Message { name, opcode, revisions }) =
        (declaration.input, declaration.message.as_ref()?);
    let revisions = revisions.iter().map(revision);
    let (address, visit_prefix) = match opcode {
        Some((opcode, way)) => {
            (quote!(Opcode { opcode: #opcode, direction: __wire::Direction::#way }), None)
        }
        // Only links that address by revision pad, and read a message back to see what padding does.
        None => (quote!(Revisions(&[#(#revisions),*])), visit_prefix(input)),
    };
    let header = impls::header(input, quote!(__wire::Message), None, &[]);
    Some(quote!(#header {
        const NAME: &'static __form::str = #name;
        const ADDRESS: __wire::Address<'static> = __wire::Address::#address;
        #visit_prefix
    }))
}

/// Nothing for a type with type parameters or a `where`, which may hold only at its own lifetimes.
fn visit_prefix(DeriveInput { ident, generics, .. }: &DeriveInput) -> Option<TokenStream> {
    let is_plain = generics.type_params().next().is_none() && generics.where_clause.is_none();
    let lifetimes = generics.lifetimes().map(|_| quote!('__w));
    let constants = generics.const_params().map(|parameter| &parameter.ident);
    is_plain.then_some(quote! {
        #[inline]
        fn __visit_prefix<'__w>(
            __bytes: &'__w [__form::u8],
            __arena: &'__w __wire::Arena,
            __cipher: __form::Option<&'__w dyn __wire::Cipher>,
            __visitor: &mut dyn __wire::Visitor,
        ) -> __form::Option<__wire::Result<&'__w [__form::u8]>> {
            __form::Some(__form::visit_prefix::<#ident<#(#lifetimes,)* #(#constants,)*>>(
                __bytes, __arena, __cipher, __visitor,
            ))
        }
    })
}

fn revision(revision: &Revision) -> TokenStream {
    let Revision { from, until, command, direction, basis, .. } = revision;
    let (main, also_on) = (route(&revision.route), revision.also_on.iter().map(route));
    let basis = basis.as_ref().map_or(quote!(None), |basis| quote!(Some(__wire::Basis::#basis)));
    quote!(__wire::Revision {
        versions: __wire::Versions::between([#(#from),*], [#(#until),*]),
        command: #command,
        direction: __wire::Direction::#direction,
        route: #main,
        also_on: &[#(#also_on),*],
        basis: __form::#basis,
    })
}

fn route(Route { channel, delivery }: &Route) -> TokenStream {
    quote!(__wire::Route { channel: #channel, delivery: __wire::Delivery::#delivery })
}
