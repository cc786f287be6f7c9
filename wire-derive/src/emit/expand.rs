//! The whole output of `#[derive(Wire)]`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::DeriveInput;

use super::emitter::Emitter;
use super::methods::Methods;
use super::output::Output;
use super::{message, scalar, union};
use crate::errors::gather;
use crate::model::{Declaration, Definition};

pub fn expand(input: &DeriveInput) -> TokenStream {
    let ((declaration, definition), errors) = &gather(|| Declaration::parse(input));
    let output = &Output { declaration, needs: Default::default() };
    let impls = match definition.as_ref().filter(|_| errors.is_empty()) {
        Some(Definition::Struct(sequence)) => structure(&Emitter::new(output, sequence, None)),
        Some(Definition::Union(union)) => union::union(output, union),
        Some(Definition::Scalar(values)) => scalar::scalar(output, values),
        None => stubs(output, definition.as_ref()),
    };
    let (items, message) = (declaration.items.borrow(), message::message(output));
    let (core, checks) = (&declaration.core, output.needs.take().checks);
    quote! {
        #errors
        const _: () = {
            use #core::{self as __wire, form as __form};
            #(#items)* #impls #checks #message
        };
    }
}

fn structure(emitter @ Emitter { output, .. }: &Emitter<'_>) -> TokenStream {
    emitter.check(true);
    let (pattern, read) = (emitter.pattern(), emitter.read());
    let (write, end, visit) = (emitter.write(), emitter.end(), emitter.visit());
    let all_certain =
        emitter.fields.iter().all(|it| it.certain_bits().is_some() && it.passed.is_empty());
    let methods = Methods {
        empty: emitter.empty(),
        read,
        write: quote!(let #pattern = self; #write __form::Ok(())),
        end: if all_certain { end } else { quote!(let #pattern = self; #end) },
        visit: quote!(let #pattern = self; #visit),
    };
    methods.impl_wire(output, emitter.own_layout(), output.order_use(std::slice::from_ref(emitter)))
}

/// Impls for a type with a mistake, so that it causes no errors where it is used. They are never run.
fn stubs(output: &Output<'_>, definition: Option<&Definition<'_>>) -> TokenStream {
    let never = quote!(::core::unreachable!());
    let [empty, read, write, end, visit] = std::array::repeat(never.clone());
    let methods = Methods { empty, read, write, end, visit };
    let wire = methods.impl_wire(output, quote!(*__form::MISTAKEN), None);
    // The sound fields are still checked, so that all the mistakes show at once.
    let check = |sequence| Emitter::new(output, sequence, None).check(false);
    match definition {
        Some(Definition::Struct(sequence)) => {
            check(sequence);
            wire
        }
        Some(Definition::Union(union)) => {
            let stub = methods.impl_union(output, "", quote!([]), never, quote!());
            union.arms.iter().for_each(|arm| check(&arm.sequence));
            let wire = (union.stands_alone || output.message.is_some()).then_some(wire);
            quote!(#stub #wire)
        }
        Some(Definition::Scalar(_)) | None => {
            let header = output.header(quote!(__wire::Scalar), &[]);
            let wire = definition.is_none().then_some(wire);
            quote!(#wire #header {
                const HOLDS: __wire::Holds = __wire::Holds::Any;
                fn empty() -> Self { #never }
                fn from_number(_: __form::i128) -> __form::Option<Self> { #never }
                fn to_number(&self) -> __form::i128 { #never }
            })
        }
    }
}
