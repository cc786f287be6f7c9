//! The impl of `Message`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::DeriveInput;

use super::impls;
use crate::model::{Address, Declaration, Message, Revision, Route};

pub fn message(declaration: &Declaration<'_>) -> Option<TokenStream> {
    let Message { name, address } = declaration.message.as_ref()?;
    // Only links that address by revision pad, and read a message back to see what padding does.
    let visit_prefix =
        matches!(address, Address::Revisions(_)).then(|| visit_prefix(declaration.input));
    let address = match address {
        Address::Opcode { opcode, direction } => {
            quote!(Opcode { opcode: #opcode, direction: __wire::Direction::#direction })
        }
        Address::Revisions(revisions) => {
            let revisions = revisions.iter().map(revision);
            quote!(Revisions(&[#(#revisions),*]))
        }
    };
    let header = impls::plain_header(declaration.input, &quote!(__wire::Message), &[]);
    Some(quote! {
        #header {
            const NAME: &'static __form::str = #name;
            const ADDRESS: __wire::Address<'static> = __wire::Address::#address;
            #visit_prefix
        }
    })
}

/// Nothing for a type with type parameters or a `where`, which may hold only at its own lifetimes.
fn visit_prefix(DeriveInput { ident, generics, .. }: &DeriveInput) -> Option<TokenStream> {
    if generics.type_params().next().is_some() || generics.where_clause.is_some() {
        return None;
    }
    let lifetimes = generics.lifetimes().map(|_| quote!('__w));
    let constants = generics.const_params().map(|parameter| &parameter.ident);
    Some(quote! {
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
    let Revision { from, until, command, direction, .. } = revision;
    let main = route(&revision.route);
    let also_on = revision.also_on.iter().map(route);
    let basis = match &revision.basis {
        Some(basis) => quote!(Some(__wire::Basis::#basis)),
        None => quote!(None),
    };
    quote! {
        __wire::Revision {
            versions: __wire::Versions::between([#(#from),*], [#(#until),*]),
            command: #command,
            direction: __wire::Direction::#direction,
            route: #main,
            also_on: &[#(#also_on),*],
            basis: __form::#basis,
        }
    }
}

fn route(Route { channel, delivery }: &Route) -> TokenStream {
    quote!(__wire::Route { channel: #channel, delivery: __wire::Delivery::#delivery })
}
