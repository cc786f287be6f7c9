//! The impl of `Scalar`, for value enums and transparent structs.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Member, Type};

use super::checks::Checks;
use super::impls;
use super::tokens::{hot, number, table};
use crate::model::{Declaration, EnumValue, ValueEnum};

/// The values and bodies of `Scalar`'s items.
pub struct Items {
    pub holds: TokenStream,
    pub values: TokenStream,
    pub empty: TokenStream,
    pub from_number: TokenStream,
    pub to_number: TokenStream,
    /// Nothing, where every value does.
    pub reads_back: Option<TokenStream>,
}

pub fn scalar(declaration: &Declaration<'_>, inner: Option<&Type>, items: &Items) -> TokenStream {
    let Items { holds, values, empty, from_number, to_number, reads_back } = items;
    let reads_back = reads_back.iter();
    let generic = inner.filter(|_| declaration.input.generics.type_params().next().is_some());
    let bounds: Vec<_> = generic.iter().map(|ty| quote!(#ty: __wire::Scalar)).collect();
    let (header, hot) =
        (impls::plain_header(declaration.input, &quote!(__wire::Scalar), &bounds), hot());
    quote! {
        #header {
            const HOLDS: __wire::Holds = #holds;
            const VALUES: &'static [__wire::layout::NamedValue<'static>] = #values;
            #[inline]
            fn empty() -> Self { #empty }
            #hot
            fn from_number(__number: __form::i128) -> __form::Option<Self> { #from_number }
            #hot
            fn to_number(&self) -> __form::i128 { #to_number }
            #(#hot fn reads_back(&self) -> __form::bool { #reads_back })*
        }
    }
}

/// `<Type as Scalar>`, with the span of the type.
pub fn as_scalar(ty: &Type) -> TokenStream {
    quote_spanned!(ty.span()=> <#ty as __wire::Scalar>)
}

pub fn transparent(declaration: &Declaration<'_>, member: &Member, ty: &Type) -> TokenStream {
    let inner = as_scalar(ty);
    let items = Items {
        holds: quote!(#inner::HOLDS),
        values: quote!(#inner::VALUES),
        empty: quote!(Self { #member: #inner::empty() }),
        from_number: quote!(__form::Some(Self { #member: #inner::from_number(__number)? })),
        to_number: quote!(#inner::to_number(&self.#member)),
        reads_back: Some(quote!(#inner::reads_back(&self.#member))),
    };
    scalar(declaration, Some(ty), &items)
}

pub fn value_enum(declaration: &Declaration<'_>, values: &ValueEnum<'_>) -> TokenStream {
    let variants: Vec<_> = values.listed.iter().map(|listed| listed.variant).collect();
    let names = values.listed.iter().map(|listed| &listed.name);
    let (mut numbers, mut patterns) = (Vec::new(), Vec::new());
    for listed in &values.listed {
        let variant = listed.variant;
        let value = match &listed.value {
            EnumValue::Known(value) => number(*value).into_token_stream(),
            EnumValue::Constant(constant) => constant.expression(),
            EnumValue::Discriminant => quote!(Self::#variant as __form::i128),
        };
        patterns.push(if let EnumValue::Known(_) = listed.value {
            value.clone()
        } else {
            quote!(__n if __n == #value)
        });
        numbers.push(value);
    }
    let (holds, unlisted, kept, first) = match &values.other {
        Some(other) => {
            let (variant, member, inner) = (other.variant, &other.member, as_scalar(other.ty));
            (
                quote!(#inner::HOLDS),
                quote!(Self::#variant { #member: #inner::from_number(__number)? }),
                quote!(Self::#variant { #member: __kept } => #inner::to_number(__kept),),
                quote!(Self::#variant { #member: #inner::empty() }),
            )
        }
        None => {
            let first = variants[0];
            (
                quote!(__wire::Holds::Listed),
                quote!(return __form::None),
                quote!(),
                quote!(Self::#first {}),
            )
        }
    };
    let reads_back = values.other.as_ref().map(|other| {
        let (variant, member, inner) = (other.variant, &other.member, as_scalar(other.ty));
        quote! {
            #[allow(irrefutable_let_patterns)]
            let Self::#variant { #member: __kept } = self else { return true };
            match #inner::to_number(__kept) { #(#patterns => false,)* _ => #inner::reads_back(__kept) }
        }
    });
    let of = declaration.input.ident.unraw().to_string();
    let each = Vec::from_iter(variants.iter().map(|variant| quote!(Self::#variant {})));
    let known = values.listed.iter().map(|listed| match listed.value {
        EnumValue::Known(value) => Some(value),
        EnumValue::Constant(_) | EnumValue::Discriminant => None,
    });
    let items = Items {
        holds,
        reads_back,
        values: quote!(&[#(__wire::layout::NamedValue { name: #names, value: #numbers, of: #of }),*]),
        empty: quote!(<Self as __wire::Scalar>::from_number(0).unwrap_or(#first)),
        from_number: quote! {
            __form::Some(match __number { #(#patterns => Self::#variants {},)* _ => #unlisted })
        },
        to_number: table(&each, known)
            .filter(|_| values.other.is_none())
            .unwrap_or_else(|| quote!(match self { #(#each => #numbers,)* #kept })),
    };
    let mut checks = Checks::default();
    if values.listed.iter().any(|listed| matches!(listed.value, EnumValue::Constant(_))) {
        checks.add_own(
            declaration.input,
            &quote!(__form::duplicate_problem),
            &quote!(__wire::Scalar > ::VALUES),
        );
    }
    [scalar(declaration, values.other.as_ref().map(|other| other.ty), &items), checks.free]
        .into_iter()
        .collect()
}
