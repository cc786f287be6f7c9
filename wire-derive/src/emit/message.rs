//! The impl of `Message`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::DeriveInput;

use super::output::Output;
use crate::model::{Address, Addressing, Message, Revision};

pub fn message(output: &Output<'_>) -> Option<TokenStream> {
    let Message { name, address } = output.message.as_ref()?;
    // Only links that address by revision pad, and read a message back to see what padding does.
    let (address, visit_prefix) = match address {
        Some(Address::Opcode(opcode, direction)) => {
            (quote!(Opcode { opcode: #opcode, direction: __wire::Direction::#direction }), None)
        }
        Some(Address::Revisions(revisions)) => {
            let revisions = revisions.iter().map(revision);
            (quote!(Revisions(&[#(#revisions),*])), visit_prefix(output.input))
        }
        None => (quote!(Revisions(&[])), None),
    };
    let header = output.header(quote!(__wire::Message), &[]);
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

fn revision(Revision { from, until, addressing, .. }: &Revision) -> TokenStream {
    let Addressing { command, channel, direction, delivery, also_on, basis } = addressing;
    let delivery = delivery.as_ref().map_or(quote!(Reliable), |delivery| quote!(#delivery));
    let (channels, deliveries) =
        (also_on.iter().map(|it| &it.channel), also_on.iter().map(|it| &it.delivery));
    let basis = basis.as_ref().map_or(quote!(None), |basis| quote!(Some(__wire::Basis::#basis)));
    quote!(__wire::Revision {
        versions: __wire::Versions::between([#(#from),*], [#(#until),*]),
        command: #command,
        direction: __wire::Direction::#direction,
        route: __wire::Route { channel: #channel, delivery: __wire::Delivery::#delivery },
        also_on: &[#(__wire::Route { channel: #channels, delivery: __wire::Delivery::#deliveries }),*],
        basis: __form::#basis,
    })
}
