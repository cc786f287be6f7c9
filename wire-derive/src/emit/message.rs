//! The impl of `Message`.

use proc_macro2::TokenStream;
use quote::quote;

use super::impls;
use crate::model::{Address, Declaration, Direction, Message, Revision, Route};

pub fn message(declaration: &Declaration<'_>) -> Option<TokenStream> {
    let Message { name, address } = declaration.message.as_ref()?;
    let address = match address {
        Address::Opcode { opcode, direction: way } => {
            let direction = direction(*way);
            quote!(Opcode { opcode: #opcode, direction: #direction })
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
    let Revision { from, until, command, .. } = revision;
    let (direction, main) = (direction(revision.direction), route(&revision.route));
    let also_on = revision.also_on.iter().map(route);
    quote! {
        __wire::Revision {
            versions: __wire::Versions::between([#(#from),*], [#(#until),*]),
            command: #command,
            direction: #direction,
            route: #main,
            also_on: &[#(#also_on),*],
        }
    }
}

fn route(Route { channel, delivery }: &Route) -> TokenStream {
    quote!(__wire::Route { channel: #channel, delivery: __wire::Delivery::#delivery })
}

fn direction(direction: Direction) -> TokenStream {
    match direction {
        Direction::ToServer => quote!(__wire::Direction::ToServer),
        Direction::ToClient => quote!(__wire::Direction::ToClient),
        Direction::Both => quote!(__wire::Direction::Both),
    }
}
