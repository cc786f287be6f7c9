//! The impl of `Wire`, and the header of any impl.

use proc_macro2::TokenStream;
use quote::quote;
use syn::DeriveInput;

use super::checks::Checks;
use super::emitter::Emitter;
use super::layout;
use super::methods::Methods;

/// `impl<…> Trait for Type<…> where …`, with a parameter of the trait's own before the type's.
pub fn header(
    input: &DeriveInput,
    owner: TokenStream,
    first: Option<TokenStream>,
    bounds: &[TokenStream],
) -> TokenStream {
    let (name, (parameters, arguments, own)) = (&input.ident, input.generics.split_for_impl());
    // They come between `<` and `>`, if there are any.
    let mut parameters = quote!(#parameters).into_iter().skip(1).collect::<Vec<_>>();
    parameters.pop();
    let own = own.iter().flat_map(|clause| &clause.predicates);
    quote! {
        #[automatically_derived]
        impl<#first #(#parameters)*> #owner for #name #arguments where #(#own,)* #(#bounds,)*
    }
}

/// The same for a trait that reads a payload, which outlives all that the type borrows.
pub fn reading_header(
    input: &DeriveInput,
    owner: TokenStream,
    bounds: &[TokenStream],
) -> TokenStream {
    let borrowed = input.generics.lifetimes().map(|parameter| &parameter.lifetime);
    header(input, quote!(#owner<'__w>), Some(quote!('__w: #(#borrowed)+*,)), bounds)
}

pub fn wire(
    input: &DeriveInput,
    layout: TokenStream,
    lean: Option<TokenStream>,
    methods: &Methods,
    checks: &Checks,
) -> TokenStream {
    let (layout, methods, free) = (checks.guard(layout), methods.items(quote!()), &checks.free);
    let owned = input.generics.lifetimes().next().is_none().then(|| {
        let parameters = input.generics.type_params().map(|parameter| &parameter.ident);
        let bounds = Vec::from_iter(parameters.map(|name| quote!(#name: 'static)));
        header(input, quote!(__wire::Owned), None, &bounds)
    });
    let (header, owned) =
        (reading_header(input, quote!(__wire::Wire), &checks.bounds), owned.iter());
    quote! {
        #header {
            const LAYOUT: &'static __wire::Layout<'static> = #layout;
            #lean
            #[inline(always)]
            fn read(__reader: &mut __wire::Reader<'__w>, __given: __wire::Scope<'_>) -> __wire::Result<Self> {
                __form::read(__reader, __given)
            }
            #methods
        }
        #(#owned {})*
        #free
    }
}

pub fn structure(emitter @ Emitter { declaration, .. }: &Emitter<'_>) -> TokenStream {
    let (pattern, construct) = (emitter.pattern(), emitter.construct());
    let (empty, read, decoded) = (emitter.empty(), emitter.read(), emitter.decoded());
    let (write, end, visit) = (emitter.write(), emitter.end(), emitter.visit());
    let all_certain = emitter.fields.iter().all(|field| field.certain_bits().is_some());
    let methods = Methods {
        empty: quote!(#empty #construct),
        read: quote!(#read #decoded),
        write: quote!(let #pattern = self; #write __form::Ok(())),
        end: if all_certain { end } else { quote!(let #pattern = self; #end) },
        visit: quote!(let #pattern = self; #visit),
    };
    let mut checks = Checks::default();
    checks.add_fields(emitter, true);
    let (layout, lean) = (
        layout::layout(declaration, None, emitter.field_layouts()),
        layout::lean(declaration, [emitter]),
    );
    wire(declaration.input, layout, lean, &methods.in_order_of(declaration), &checks)
}
