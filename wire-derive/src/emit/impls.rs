//! The impl of `Wire`, and the outline that the impl of `Union` shares with it.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{DeriveInput, parse_quote};

use super::checks::{Checks, Holder};
use super::emitter::Emitter;
use super::tokens::hot;
use super::{empty, layout, read, write};
use crate::model::{Declaration, Sequence};

/// The bodies of the methods that `Wire` and `Union` both have.
pub struct Methods {
    pub empty: TokenStream,
    pub read: TokenStream,
    pub write: TokenStream,
    pub end: TokenStream,
    pub visit: TokenStream,
}

impl Methods {
    /// These, for a type that may be read or written with no holder to set its bit order.
    pub fn in_order_of(self, declaration: &Declaration<'_>) -> Self {
        if !declaration.order.as_ref().is_some_and(|order| order.msb_first) {
            return self;
        }
        let Self { read, write, .. } = self;
        Self {
            read: quote!(__reader.start_msb_first(); #read),
            write: quote!(__writer.start_msb_first(); #write),
            ..self
        }
    }

    /// `read_first` is what `read` takes before the reader.
    pub fn items(&self, read_first: &TokenStream) -> TokenStream {
        let Self { empty, read, write, end, visit } = self;
        let (hot, given) = (hot(), quote!(__given: __wire::Scope<'_>));
        quote! {
            #[inline]
            fn empty() -> Self { #empty }
            #hot
            fn read(#read_first __reader: &mut __wire::Reader<'__w>, #given) -> __wire::Result<Self> { #read }
            #hot
            fn write(&self, __writer: &mut __wire::Writer<'_>, #given) -> __wire::Result<()> { #write }
            #[inline]
            fn end(&self, __at: __form::usize, #given) -> __form::usize { #end }
            #[inline]
            fn visit(&self, __visitor: &mut dyn __wire::Visitor, #given) { #visit }
        }
    }
}

/// `impl<'__w, …> Trait<'__w> for Type<…> where …`. The payload outlives all that the type borrows.
pub fn header(input: &DeriveInput, owner: &TokenStream, bounds: &[TokenStream]) -> TokenStream {
    let mut generics = input.generics.clone();
    let borrowed = input.generics.lifetimes().map(|parameter| &parameter.lifetime);
    generics.params.insert(0, parse_quote!('__w: #(#borrowed)+*));
    let (name, (parameters, _, _)) = (&input.ident, generics.split_for_impl());
    let (_, arguments, own) = input.generics.split_for_impl();
    let own = own.iter().flat_map(|clause| &clause.predicates);
    quote! {
        #[automatically_derived]
        impl #parameters #owner<'__w> for #name #arguments where #(#own,)* #(#bounds,)*
    }
}

/// `impl<…> Trait for Type<…> where …`, for a trait with no lifetime.
pub fn plain_header(
    input: &DeriveInput,
    owner: &TokenStream,
    bounds: &[TokenStream],
) -> TokenStream {
    let (name, (parameters, arguments, own)) = (&input.ident, input.generics.split_for_impl());
    let own = own.iter().flat_map(|clause| &clause.predicates);
    quote! {
        #[automatically_derived]
        impl #parameters #owner for #name #arguments where #(#own,)* #(#bounds,)*
    }
}

pub fn wire(
    input: &DeriveInput,
    layout: TokenStream,
    lean: Option<TokenStream>,
    methods: &Methods,
    checks: &Checks,
) -> TokenStream {
    let header = header(input, &quote!(__wire::Wire), &checks.bounds);
    let (layout, methods, free) = (checks.guard(layout), methods.items(&quote!()), &checks.free);
    let owned = input.generics.lifetimes().next().is_none().then(|| {
        let parameters = input.generics.type_params().map(|parameter| &parameter.ident);
        let bounds: Vec<_> = parameters.map(|name| quote!(#name: 'static)).collect();
        let header = plain_header(input, &quote!(__wire::Owned), &bounds);
        quote!(#header {})
    });
    quote! {
        #header {
            const LAYOUT: &'static __wire::Layout<'static> = #layout;
            #lean
            #methods
        }
        #owned
        #free
    }
}

pub fn structure(declaration: &Declaration<'_>, sequence: &Sequence<'_>) -> TokenStream {
    let holder = Holder::of_type();
    let emitter = Emitter::new(declaration, sequence, holder.layout(), None);
    let (pattern, construct) = (emitter.pattern(), emitter.construct());
    let (empty, read) = (empty::fields(&emitter), read::fields(&emitter));
    let (write, end, visit) =
        (write::write(&emitter), write::end(&emitter), write::visit(&emitter));
    let all_certain = sequence.fields.iter().all(|field| field.certain_bits().is_some());
    let methods = Methods {
        empty: quote!(#empty #construct),
        read: quote!(#read __form::Ok(#construct)),
        write: quote!(let #pattern = self; #write __form::Ok(())),
        end: if all_certain { end } else { quote!(let #pattern = self; #end) },
        visit: quote!(let #pattern = self; #visit),
    }
    .in_order_of(declaration);
    let mut checks = Checks::default();
    checks.add_sequence(declaration.input, sequence, Some(&holder));
    let fields = layout::fields(sequence);
    let layout = layout::of_type(declaration, &fields);
    wire(
        declaration.input,
        quote!(&#layout),
        layout::lean(declaration, [sequence]),
        &methods,
        &checks,
    )
}
