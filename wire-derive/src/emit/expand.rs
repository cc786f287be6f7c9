//! The whole output of `#[derive(Wire)]`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::DeriveInput;

use super::{impls, message, scalar, stub, union};
use crate::errors::Errors;
use crate::model::{Declaration, Definition};
use crate::syntax;

pub fn expand(input: &DeriveInput) -> TokenStream {
    let (input, errors) = (&*syntax::without_self(input), Errors::default());
    let declaration = &Declaration::parse(input, &errors);
    let impls = match &declaration.definition {
        // A type with a mistake still gets impls, so that it causes no errors where it is used.
        _ if errors.count() > 0 => stub::impls(declaration),
        Definition::Struct(sequence) => impls::structure(declaration, sequence),
        Definition::Union(union) => union::union(declaration, union),
        Definition::Values(values) => scalar::value_enum(declaration, values),
        Definition::Transparent { member, ty } => scalar::transparent(declaration, member, ty),
        Definition::Unknown => TokenStream::new(),
    };
    let (errors, core) = (errors.into_tokens(), &declaration.core);
    let message = message::message(declaration);
    let items = &declaration.items;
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
