//! `#[derive(Dispatch)]`: an index of an enum's messages, and a `match` on what it finds.

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::{Data, DeriveInput, Fields, GenericParam, Ident, Lifetime, Path, Type, parse_quote};

use crate::errors::{gather, report};

/// A variant, and the message that it holds.
struct Variant<'a> {
    name: &'a Ident,
    /// The path to its items: see [`message`].
    message: TokenStream,
    /// It holds `&Message`, which lives in the arena.
    by_reference: bool,
}

/// Expands the derive. A bad enum still gets an impl, so that its uses add no errors.
pub fn expand(input: &DeriveInput) -> TokenStream {
    let ((core, variants), errors) = gather(|| (crate_path(input), variants(input)));
    let implementation = implementation(input, &core, &variants, errors.is_empty());
    quote!(#errors #implementation)
}

fn crate_path(input: &DeriveInput) -> Path {
    let mut core = parse_quote!(::wire_core);
    for attribute in input.attrs.iter().filter(|attribute| attribute.path().is_ident("wire")) {
        let parsed = attribute.parse_nested_meta(|word| {
            if !word.path.is_ident("crate") {
                return Err(word.error("`Dispatch` takes only `#[wire(crate = path)]`"));
            }
            core = word.value()?.call(Path::parse_mod_style)?;
            Ok(())
        });
        if let Err(error) = parsed {
            report(attribute, error);
        }
    }
    core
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
        match &variant.fields {
            Fields::Unnamed(fields) if fields.unnamed.len() == 1 => {
                let (ty, referent) = (&fields.unnamed[0].ty, referent(&fields.unnamed[0].ty));
                let (message, by_reference) = (message(referent.unwrap_or(ty)), referent.is_some());
                variants.push(Variant { name, message, by_reference });
            }
            fields => {
                let hint = match fields {
                    Fields::Unit => "; a message that no variant holds decodes as `None`",
                    _ => "",
                };
                let problem = format!("a variant holds one message: `{name}(Message)`{hint}");
                report(name, problem);
            }
        }
    }
    variants
}

/// What a reference refers to.
fn referent(ty: &Type) -> Option<&Type> {
    match ty {
        Type::Reference(reference) => Some(&reference.elem),
        // A `macro_rules!` wraps the types that it passes on.
        Type::Group(group) => referent(&group.elem),
        _ => None,
    }
}

/// Every use of a variant's type is through this one trait, so that the compiler merges what it has to
/// say of a type that is no message.
fn message(ty: &Type) -> TokenStream {
    quote!(<#ty as __wire::Variant>)
}

fn implementation(
    input: &DeriveInput,
    core: &Path,
    variants: &[Variant<'_>],
    valid: bool,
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
    let own_generics = valid.then_some(own_generics);

    // These cannot be captured by a user's constants of the same names.
    let (address, position) = (quote!(__wire_address), quote!(__wire_position));
    let (body, held) = (quote!(__wire_body), quote!(__wire_message));
    let variants = if valid { variants } else { &[] };
    let count = variants.len();
    let members = variants.iter().map(|Variant { name: variant, message, by_reference }| {
        let label = format!("{name}::{variant}");
        quote!(#message::MEMBER.variant(#label, #by_reference))
    });
    let reads =
        variants.iter().enumerate().map(|(index, Variant { name, message, by_reference })| {
            let read = if *by_reference { quote!(by_reference) } else { quote!(by_value) };
            quote!(#index => #message::#read(#body, Self::#name),)
        });
    let views = variants.iter().map(
        |Variant { name, message, .. }| quote!(Self::#name(ref #held) => #message::erase(#held),),
    );
    let unreachable = (!valid).then(|| quote!(_ => ::core::unreachable!(),));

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
                    #address: __wire::PacketAddress<'_>,
                ) -> ::core::option::Option<::core::primitive::usize> {
                    __INDEX.position(#address)
                }

                const __MEMBERS: &'static [__wire::Member] = __MEMBERS;

                // Inlined, its `match` and the caller's become one jump.
                #[cfg_attr(not(debug_assertions), inline(always))]
                fn __read(
                    #position: ::core::primitive::usize,
                    #body: &__wire::Body<#payload>,
                ) -> #core::Result<::core::option::Option<Self>> {
                    match #position {
                        #(#reads)*
                        _ => ::core::result::Result::Ok(::core::option::Option::None),
                    }
                }
            }
        };
    }
}
