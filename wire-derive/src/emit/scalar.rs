//! The impl of `Scalar`, for value enums and transparent structs.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{DeriveInput, Type};

use super::checks::Checks;
use super::impls;
use super::tokens::{hot, table};
use crate::model::{Listed, Other, Values};

/// `<Type as Scalar>`, with the span of the type.
pub fn as_scalar(ty: &Type) -> TokenStream {
    quote_spanned!(ty.span()=> <#ty as __wire::Scalar>)
}

pub fn scalar(input: &DeriveInput, Values { listed, other }: &Values<'_>) -> TokenStream {
    let each =
        Vec::from_iter(listed.iter().map(|Listed { variant, .. }| quote!(Self::#variant {})));
    let numbers = Vec::from_iter(listed.iter().map(|Listed { variant, value, .. }| {
        value.as_ref().map_or_else(|| quote!(Self::#variant as __form::i128), |it| it.expression())
    }));
    let patterns = Vec::from_iter(listed.iter().zip(&numbers).map(|(listed, number)| {
        if listed.known().is_some() { number.clone() } else { quote!(__n if __n == #number) }
    }));
    let (of, names, hot) =
        (input.ident.unraw().to_string(), listed.iter().map(|it| &it.name), hot());
    let mut values =
        quote!(&[#(__wire::layout::NamedValue { name: #names, value: #numbers, of: #of }),*]);
    let or_zero =
        |first: &TokenStream| quote!(<Self as __wire::Scalar>::from_number(0).unwrap_or(#first));
    let mut checks = Checks::default();
    let (holds, empty, unlisted, to_number, reads_back) = match other {
        None => {
            let to_number = table(&each, listed.iter().map(Listed::known));
            let to_number =
                to_number.unwrap_or_else(|| quote!(match self { #(#each => #numbers,)* }));
            (
                quote!(__wire::Holds::Listed),
                or_zero(&each[0]),
                quote!(return __form::None),
                to_number,
                None,
            )
        }
        Some(Other { variant, member, ty }) => {
            let (inner, path) = (as_scalar(ty), variant.iter());
            let path = quote!(Self #(::#path)*);
            let (kept, mut empty) =
                (quote!(#path { #member: __kept }), quote!(#path { #member: #inner::empty() }));
            if variant.is_some() {
                empty = or_zero(&empty)
            } else {
                values = quote!(#inner::VALUES)
            }
            checks
                .bounds
                .extend(input.generics.type_params().next().map(|_| quote!(#ty: __wire::Scalar)));
            let unlisted = quote!(#path { #member: #inner::from_number(__number)? });
            let to_number =
                quote!(match self { #(#each => #numbers,)* #kept => #inner::to_number(__kept), });
            let reads_back = quote!(#hot fn reads_back(&self) -> __form::bool {
                #[allow(irrefutable_let_patterns)]
                let #kept = self else { return true };
                match #inner::to_number(__kept) { #(#patterns => false,)* _ => #inner::reads_back(__kept) }
            });
            (quote!(#inner::HOLDS), empty, unlisted, to_number, Some(reads_back))
        }
    };
    if listed.iter().any(|listed| listed.value.is_some() && listed.known().is_none()) {
        checks.add_own(
            input,
            quote!(__form::duplicate_problem),
            quote!(__wire::Scalar),
            quote!(VALUES),
        );
    }
    let (header, free) =
        (impls::header(input, quote!(__wire::Scalar), None, &checks.bounds), &checks.free);
    quote!(#header {
        const HOLDS: __wire::Holds = #holds;
        const VALUES: &'static [__wire::layout::NamedValue<'static>] = #values;
        #[inline]
        fn empty() -> Self { #empty }
        #hot
        fn from_number(__number: __form::i128) -> __form::Option<Self> {
            __form::Some(match __number { #(#patterns => #each,)* _ => #unlisted })
        }
        #hot
        fn to_number(&self) -> __form::i128 { #to_number }
        #reads_back
    } #free)
}
