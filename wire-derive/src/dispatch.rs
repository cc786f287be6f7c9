//! `#[derive(Dispatch)]`: an index of an enum's messages, and a `match` on what it finds.

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::{Data, DeriveInput, Fields, GenericParam, Ident, Lifetime, Path, Type, parse_quote};

use crate::errors::{gather, report};
use crate::model::TypeAttrs;
use crate::syntax::{Attrs, bare};

/// A variant, and the message that it holds.
struct Variant<'a> {
    name: &'a Ident,
    message: &'a Type,
    /// It holds `&Message`, which lives in the arena.
    by_reference: bool,
}

/// Expands the derive. A bad enum still gets an impl, so that its uses add no errors.
pub fn expand(input: &DeriveInput) -> TokenStream {
    let ((core, variants), errors) = gather(|| (crate_path(input), variants(input)));
    let implementation = implementation(input, &core, errors.is_empty().then_some(&variants));
    quote!(#errors #implementation)
}

fn crate_path(input: &DeriveInput) -> Path {
    let attrs = Attrs::<TypeAttrs>::of(&input.attrs);
    let reason = "does not apply: `Dispatch` takes only `#[wire(crate = path)]`";
    attrs.allow_only(&[attrs.core.as_deref()], reason);
    attrs.core()
}

fn variants(input: &DeriveInput) -> Vec<Variant<'_>> {
    let Data::Enum(data) = &input.data else {
        let problem = "`Dispatch` is for an enum with one message in each variant, \
                       such as `enum Request<'a> { Chat(Chat<'a>) }`; one message needs no derive";
        report(&input.ident, problem);
        return Vec::new();
    };
    for parameter in &input.generics.params {
        if !matches!(parameter, GenericParam::Lifetime(_)) {
            let problem = "a `Dispatch` enum can be generic only over lifetimes, \
                           as its messages are indexed while compiling";
            report(parameter, problem);
        }
    }
    let mut variants = Vec::new();
    for variant in &data.variants {
        let attributes = variant.attrs.iter().chain(variant.fields.iter().flat_map(|it| &it.attrs));
        for attribute in attributes.filter(|attribute| attribute.path().is_ident("wire")) {
            let problem = "a `Dispatch` variant takes no attributes: state this on the message";
            report(attribute, problem);
        }
        let name = &variant.ident;
        let (Fields::Unnamed(_), [field]) = (&variant.fields, &Vec::from_iter(&variant.fields)[..])
        else {
            let is_unit = matches!(variant.fields, Fields::Unit);
            let hint =
                if is_unit { "; a message that no variant holds decodes as `None`" } else { "" };
            report(name, format!("a variant holds one message: `{name}(Message)`{hint}"));
            continue;
        };
        let (message, by_reference) = match bare(&field.ty) {
            Type::Reference(reference) => (&*reference.elem, true),
            _ => (&field.ty, false),
        };
        variants.push(Variant { name, message, by_reference });
    }
    variants
}

/// `variants` is `None` for an enum with a mistake.
fn implementation(
    input: &DeriveInput,
    core: &Path,
    variants: Option<&[Variant<'_>]>,
) -> TokenStream {
    let name = &input.ident;
    let mut generics = input.generics.clone();
    let payload = match input.generics.lifetimes().collect::<Vec<_>>()[..] {
        [only] => only.lifetime.clone(),
        ref all => {
            let payload = Lifetime::new("'__wire", Span::call_site());
            let all = all.iter().map(|parameter| &parameter.lifetime);
            generics.params.insert(0, parse_quote!(#payload: #(#all)+*));
            payload
        }
    };
    let (impl_generics, _, where_clause) = generics.split_for_impl();
    let (own_generics, type_generics, _) = input.generics.split_for_impl();
    let own_generics = variants.and(Some(own_generics));
    let unreachable = variants.is_none().then(|| quote!(_ => ::core::unreachable!(),));

    let (mut members, mut reads, mut views) = (Vec::new(), Vec::new(), Vec::new());
    for (index, Variant { name: variant, message, by_reference }) in
        variants.into_iter().flatten().enumerate()
    {
        // With every use through one trait, the compiler says only once that a type is no message.
        let (message, label) =
            (quote!(<#message as __wire::Variant>), format!("{name}::{variant}"));
        let read = if *by_reference { quote!(by_reference) } else { quote!(by_value) };
        members.push(quote!(#message::MEMBER.variant(#label, #by_reference)));
        reads.push(quote!(#index => #message::#read(__wire_body, Self::#variant),));
        views.push(quote!(Self::#variant(ref __wire_message) => #message::erase(__wire_message),));
    }
    let count = members.len();
    quote! {
        #[allow(long_running_const_eval, deprecated)]
        const _: () = {
            use #core::framing::__private as __wire;

            // A function, since the variants' types may name the enum's lifetimes.
            const fn __members #own_generics() -> [__wire::Member; #count] {
                [#(#members),*]
            }
            #core::__index!(__members(), ::core::option::Option::None);

            #[automatically_derived]
            impl #impl_generics #core::framing::Dispatch<#payload> for #name #type_generics
            #where_clause
            {
                #[inline]
                fn as_message(&self) -> &dyn #core::framing::AnyMessage {
                    match *self { #(#views)* #unreachable }
                }

                #[inline(always)]
                fn __position(
                    __wire_address: __wire::PacketAddress<'_>,
                ) -> ::core::option::Option<::core::primitive::usize> {
                    __INDEX.position(__wire_address)
                }

                const __MEMBERS: &'static [__wire::Member] = __MEMBERS;

                // Inlined, its `match` and the caller's become one jump.
                #[cfg_attr(not(debug_assertions), inline(always))]
                fn __read(
                    __wire_position: ::core::primitive::usize,
                    __wire_body: &__wire::PacketBody<#payload>,
                ) -> #core::Result<::core::option::Option<Self>> {
                    match __wire_position {
                        #(#reads)*
                        _ => ::core::result::Result::Ok(::core::option::Option::None),
                    }
                }
            }
        };
    }
}
