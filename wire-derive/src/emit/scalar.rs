//! The impl of `Scalar`, for value enums and transparent structs.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::ext::IdentExt;

use super::output::Output;
use super::tokens::{as_scalar, hot, table};
use crate::model::{ListedValue, Other, ScalarType};

pub fn scalar(output: &Output<'_>, ScalarType { listed, other }: &ScalarType<'_>) -> TokenStream {
    let (mut each, mut numbers, mut patterns) = (Vec::new(), Vec::new(), Vec::new());
    for own @ ListedValue { variant, value, .. } in listed {
        let discriminant = quote!(Self::#variant as __form::i128);
        let number = value.as_ref().map_or(discriminant, ToTokens::to_token_stream);
        each.push(quote!(Self::#variant {}));
        patterns.push(own.known().map_or(quote!(__n if __n == #number), |_| number.clone()));
        numbers.push(number);
    }
    if listed.iter().any(|listed| listed.value.is_some() && listed.known().is_none()) {
        output.assert_own(quote!(duplicate_problem), quote!(__wire::Scalar), quote!(VALUES));
    }
    let (of, names) = (output.input.ident.unraw().to_string(), listed.iter().map(|it| &it.name));
    let mut values = quote!(&[#(__form::NamedValue { name: #names, value: #numbers, of: #of }),*]);
    let (mut holds, mut unlisted) = (quote!(__wire::Holds::Listed), quote!(return __form::None));
    let (mut first, mut kept, mut reads_back) = (each.first().cloned(), None, None);
    let (mut bounds, hot) = (Vec::new(), hot());
    if let Some(Other { variant, member, ty }) = other {
        let (inner, path) = (as_scalar(ty), variant.iter());
        let path = quote!(Self #(::#path)*);
        if variant.is_none() {
            values = quote!(#inner::VALUES);
        }
        bounds.extend(output.has_parameter(ty).then(|| quote!(#ty: __wire::Scalar)));
        (holds, first) = (quote!(#inner::HOLDS), Some(quote!(#path { #member: #inner::empty() })));
        unlisted = quote!(#path { #member: #inner::from_number(__number)? });
        kept = Some(quote!(#path { #member: __kept } => #inner::to_number(__kept)));
        reads_back = Some(quote!(#hot fn reads_back(&self) -> __form::bool {
            #[allow(irrefutable_let_patterns)]
            let #path { #member: __kept } = self else { return true };
            match #inner::to_number(__kept) { #(#patterns => false,)* _ => #inner::reads_back(__kept) }
        }));
    }
    let table = table(&each, listed.iter().map(ListedValue::known)).filter(|_| other.is_none());
    let to_number = table.unwrap_or_else(|| quote!(match self { #(#each => #numbers,)* #kept }));
    let zero = quote!(<Self as __wire::Scalar>::from_number(0).unwrap_or(#first));
    let empty = if listed.is_empty() { first } else { Some(zero) };
    let header = output.header(quote!(__wire::Scalar), &bounds);
    quote!(#header {
        const HOLDS: __wire::Holds = #holds;
        const VALUES: &'static [__form::NamedValue<'static>] = #values;
        #[inline]
        fn empty() -> Self { #empty }
        #hot
        fn from_number(__number: __form::i128) -> __form::Option<Self> {
            __form::Some(match __number { #(#patterns => #each,)* _ => #unlisted })
        }
        #hot
        fn to_number(&self) -> __form::i128 { #to_number }
        #reads_back
    })
}
