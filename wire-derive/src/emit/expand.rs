//! The whole output of `#[derive(Wire)]`.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::DeriveInput;

use super::checks::Checks;
use super::emitter::Emitter;
use super::methods::Methods;
use super::{impls, message, scalar, union};
use crate::errors::gather;
use crate::model::{Declaration, Definition};

pub fn expand(input: &DeriveInput) -> TokenStream {
    let ((declaration, definition), errors) = &gather(|| Declaration::parse(input));
    let impls = match definition.as_ref().filter(|_| errors.is_empty()) {
        Some(Definition::Struct(sequence)) => {
            impls::structure(&Emitter::new(declaration, sequence, None))
        }
        Some(Definition::Union(union)) => union::union(declaration, union),
        Some(Definition::Values(values)) => scalar::scalar(input, values),
        None => stubs(declaration, definition.as_ref()),
    };
    let core = declaration.core.as_ref().map_or(quote!(::wire_core), ToTokens::to_token_stream);
    let (items, message) = (declaration.items.borrow(), message::message(declaration));
    quote! {
        #errors
        const _: () = {
            use #core::{self as __wire, form as __form};
            #(#items)*
            #impls
            #message
        };
    }
}

/// Impls for a type with a mistake, so that it causes no errors where it is used. They are never run.
fn stubs(declaration: &Declaration<'_>, definition: Option<&Definition<'_>>) -> TokenStream {
    let (input, never) = (declaration.input, quote!(::core::unreachable!()));
    let [empty, read, write, end, visit] = std::array::repeat(never.clone());
    let methods = Methods { empty, read, write, end, visit };
    let wire = impls::wire(input, quote!(__form::MISTAKEN), None, &methods, &Checks::default());
    let header = impls::header(input, quote!(__wire::Scalar), None, &[]);
    let number = quote!(#header {
        const HOLDS: __wire::Holds = __wire::Holds::Any;
        fn empty() -> Self { #never }
        fn from_number(_: __form::i128) -> __form::Option<Self> { #never }
        fn to_number(&self) -> __form::i128 { #never }
    });
    // The sound fields are still checked, so that all the mistakes show at once.
    let mut sound = Checks::default();
    let mut check = |sequence| sound.add_fields(&Emitter::new(declaration, sequence, None), false);
    let stubs = match definition {
        Some(Definition::Struct(sequence)) => {
            check(sequence);
            wire
        }
        Some(Definition::Union(union)) => {
            union.arms.iter().for_each(|arm| check(&arm.sequence));
            let header = impls::reading_header(input, quote!(__form::Union), &[]);
            let methods = methods.items(quote!(_: __form::i128,));
            let wire = (union.stands_alone || declaration.message.is_some()).then_some(wire);
            quote!(#header {
                const NAME: &'static __form::str = "";
                const ARMS: &'static [__wire::layout::Arm<'static>] = &[];
                fn case(&self) -> __form::i128 { #never }
                #methods
            } #wire)
        }
        Some(Definition::Values(_)) => number,
        None => quote!(#wire #number),
    };
    TokenStream::from_iter([stubs, sound.free])
}
