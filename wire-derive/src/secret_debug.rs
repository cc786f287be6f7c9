//! `#[derive(SecretDebug)]`: a `Debug` that hides the fields marked `secret`.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use syn::ext::IdentExt;
use syn::{Data, DeriveInput, Fields, parse_quote};

use crate::errors::gather;
use crate::model::FieldAttrs;
use crate::syntax::Attrs;

pub fn expand(input: &DeriveInput) -> TokenStream {
    let arms = match &input.data {
        Data::Struct(data) => arm(&quote!(Self), &input.ident, &data.fields),
        Data::Enum(data) => TokenStream::from_iter(data.variants.iter().map(|variant| {
            let name = &variant.ident;
            arm(&quote!(Self::#name), name, &variant.fields)
        })),
        Data::Union(_) => quote!(_ => ::core::compile_error!("declare a union as an `enum`")),
    };
    let mut generics = input.generics.clone();
    for parameter in generics.type_params_mut() {
        parameter.bounds.push(parse_quote!(::core::fmt::Debug));
    }
    let (name, (parameters, arguments, bounds)) = (&input.ident, generics.split_for_impl());
    quote! {
        #[automatically_derived]
        impl #parameters ::core::fmt::Debug for #name #arguments #bounds {
            fn fmt(&self, __out: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                match self { #arms }
            }
        }
    }
}

/// The match arm that prints a struct or a variant.
fn arm(constructor: &TokenStream, name: &Ident, fields: &Fields) -> TokenStream {
    let (mut bindings, mut calls) = (Vec::new(), Vec::new());
    for (index, (field, member)) in fields.iter().zip(fields.members()).enumerate() {
        // The `Wire` derive reports any mistake in these attributes.
        let (attrs, _) = gather(|| Attrs::<FieldAttrs>::of(&field.attrs));
        let value = if attrs.secret.is_some() {
            quote!(&::core::format_args!("<secret>"))
        } else {
            let local = format_ident!("__field{index}");
            bindings.push(quote!(#member: #local));
            quote!(#local)
        };
        let label = field.ident.iter().map(|name| name.unraw().to_string());
        calls.push(quote!(.field(#(#label,)* #value)));
    }
    let builder =
        if matches!(fields, Fields::Named(_)) { quote!(debug_struct) } else { quote!(debug_tuple) };
    let name = name.unraw().to_string();
    quote!(#constructor { #(#bindings,)* .. } => __out.#builder(#name) #(#calls)* .finish(),)
}
