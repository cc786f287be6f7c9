//! The impl of `Message`.

use proc_macro2::TokenStream;
use quote::quote;

use super::impls;
use crate::model::{Address, Declaration, Message, Revision, Route};

pub fn message(declaration: &Declaration<'_>) -> Option<TokenStream> {
    let Message { name, address } = declaration.message.as_ref()?;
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
        }
    })
}

fn revision(revision: &Revision) -> TokenStream {
    let Revision { from, until, command, direction, .. } = revision;
    let main = route(&revision.route);
    let also_on = revision.also_on.iter().map(route);
    quote! {
        __wire::Revision {
            versions: __wire::Versions::between([#(#from),*], [#(#until),*]),
            command: #command,
            direction: __wire::Direction::#direction,
            route: #main,
            also_on: &[#(#also_on),*],
        }
    }
}

fn route(Route { channel, delivery }: &Route) -> TokenStream {
    quote!(__wire::Route { channel: #channel, delivery: __wire::Delivery::#delivery })
}
