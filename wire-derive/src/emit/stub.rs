//! Impls for a type with a mistake. They are never run, since the build fails.

use proc_macro2::TokenStream;
use quote::quote;

use super::checks::Checks;
use super::impls::{self, Methods};
use super::scalar::{Items, scalar};
use crate::model::{Declaration, Definition};

pub fn impls(declaration: &Declaration<'_>) -> TokenStream {
    let input = declaration.input;
    let never = || quote!(::core::unreachable!());
    let methods =
        Methods { empty: never(), read: never(), write: never(), end: never(), visit: never() };
    let wire = || impls::wire(input, quote!(__form::MISTAKEN), None, &methods, &Checks::default());
    let number = || {
        let (holds, values) = (quote!(__wire::Holds::Any), quote!(&[]));
        let items = Items {
            holds,
            values,
            empty: never(),
            from_number: never(),
            to_number: never(),
            reads_back: None,
        };
        scalar(declaration, None, &items)
    };
    // The sound fields are still checked, so that all the mistakes show at once.
    let mut sound = Checks::default();
    let stubs = match &declaration.definition {
        Definition::Struct(sequence) => {
            sound.add_sequence(input, sequence, None);
            wire()
        }
        Definition::Values(_) | Definition::Transparent { .. } => number(),
        Definition::Unknown => [wire(), number()].into_iter().collect(),
        Definition::Union(union) => {
            union.arms.iter().for_each(|arm| sound.add_sequence(input, &arm.sequence, None));
            let header = impls::header(input, &quote!(__form::Union), &[]);
            let (never, items) = (never(), methods.items(&quote!(_: __form::i128,)));
            let wire = (union.stands_alone || declaration.message.is_some()).then(wire);
            quote! {
                #header {
                    const NAME: &'static __form::str = "";
                    const ARMS: &'static [__wire::layout::Arm<'static>] = &[];
                    fn case(&self) -> __form::i128 { #never }
                    #items
                }
                #wire
            }
        }
    };
    [stubs, sound.free].into_iter().collect()
}
