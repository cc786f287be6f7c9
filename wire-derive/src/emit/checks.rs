//! The assertions for the rules that need to see inside a type.
//!
//! Each sits in a free `const`, which `cargo check` evaluates; one in an impl would wait for a use.
//! Only a generic type's must wait.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::DeriveInput;
use syn::spanned::Spanned;

use super::emitter::Emitter;
use crate::model::{Amount, Derivation, Field, Kind, Role};

#[derive(Default)]
pub struct Checks {
    /// Items.
    pub free: TokenStream,
    /// Statements for the start of the `const` that holds the layout, which is then `__layout`.
    pub deferred: TokenStream,
    /// Predicates that the impl needs.
    pub bounds: Vec<TokenStream>,
}

impl Checks {
    /// A type with a mistake has no layout, so each of its fields is checked alone.
    pub fn add_fields(&mut self, emitter: &Emitter<'_>, has_layout: bool) {
        let Emitter { fields, sequence, .. } = emitter;
        for field in *fields {
            if !field.mistyped && !is_decided(field) {
                self.add_field(emitter, field, has_layout && depends_on_layout(emitter, field));
            }
            if let Some(Derivation::Exact { input, .. }) = field.derivation
                && let user = &fields[input.field]
                && user.inputs[input.position].role == Role::Passed
            {
                let codec = emitter.codec(user);
                let shape =
                    if user.form.kind == Kind::Lazy { quote!(INNERMOST) } else { quote!(SHAPE) };
                let check = quote_spanned!(user.ty.span()=> __form::refuse(__form::derivation_problem(&#codec::#shape)););
                self.add(check, emitter.is_generic(codec));
            }
        }
        let skipped = sequence.skipped.iter().map(|field| (field.ty, quote!(__form::Default)));
        let kept = sequence.selector.iter().map(|field| (field.ty, quote!(__wire::Scalar)));
        let generic =
            skipped.chain(kept).filter(|(ty, _)| emitter.is_generic(&ty.to_token_stream()));
        self.bounds.extend(generic.map(|(ty, bound)| quote!(#ty: #bound)));
    }

    fn add_field(&mut self, emitter: &Emitter<'_>, field: &Field<'_>, in_layout: bool) {
        let (input, span, codec) =
            (emitter.declaration.input, field.ty.span(), emitter.codec(field));
        let mut problem = quote_spanned!(span=> #codec::PROBLEM);
        if emitter.is_generic(codec) {
            let (form, ty) = (field.spelt_form(), field.value_type());
            self.bounds.push(quote!(#form: __form::Codec<'__w, #ty>));
        } else if is_generic(input) || !in_layout {
            self.free.extend(quote_spanned!(span=> const _: () = __form::refuse(#problem);));
            problem = quote!(__form::None);
        }
        let layout = match emitter.arm {
            _ if !in_layout => return,
            None => own_constant(input, quote!(__wire::Wire<'_>), quote!(LAYOUT)),
            Some((index, _)) => {
                let arms = own_constant(input, quote!(__form::Union<'_>), quote!(ARMS));
                quote!(#arms[#index].layout())
            }
        };
        let Field { index, passed, .. } = field;
        let check = quote_spanned!(span=> __form::check(#problem, #codec::INNERMOST, #layout, #index, &[#(#passed),*]););
        self.add(check, is_generic(input));
    }

    /// Adds a rule about one of the constants that the type has from the trait `owner`.
    pub fn add_own(
        &mut self,
        input: &DeriveInput,
        rule: TokenStream,
        owner: TokenStream,
        name: TokenStream,
    ) {
        let constant = own_constant(input, owner, name);
        self.add(
            quote_spanned!(input.ident.span()=> __form::refuse(#rule(#constant));),
            is_generic(input),
        );
    }

    fn add(&mut self, check: TokenStream, must_wait: bool) {
        if must_wait {
            self.deferred.extend(check)
        } else {
            self.free.extend(quote!(const _: () = #check))
        }
    }

    /// The value of the `const` that holds the layout.
    pub fn guard(&self, value: TokenStream) -> TokenStream {
        let deferred = &self.deferred;
        if deferred.is_empty() {
            value
        } else {
            quote!({ let __layout = #value; #deferred __layout })
        }
    }
}

/// Whether it is a bare number in a type that the model can see, and so has held to every rule.
fn is_decided(field @ Field { form, labels, .. }: &Field<'_>) -> bool {
    form.number().is_some_and(|code| code.range.is_none() && code.custom.is_none())
        && (field.is_derived() || field.seen.is_primitive())
        && (labels.values.is_none() && !labels.flatten && field.passed.is_empty())
}

/// Whether any rule but its form's own can apply to it.
fn depends_on_layout(emitter: &Emitter<'_>, field @ Field { form, .. }: &Field<'_>) -> bool {
    form.holds_type()
        || form
            .nested()
            .any(|it| it.kind == Kind::AlignedBlob || matches!(it.amount, Some(Amount::Remaining)))
        || field.labels.flatten
        || !field.passed.is_empty()
        || emitter.sequence.governs(field)
        || emitter.is_generic(emitter.codec(field))
}

fn is_generic(input: &DeriveInput) -> bool {
    input.generics.params.len() > input.generics.lifetimes().count()
}

/// How a check names the constant that it is about.
fn own_constant(input: &DeriveInput, owner: TokenStream, name: TokenStream) -> TokenStream {
    let (ty, lifetimes) = (&input.ident, input.generics.lifetimes().map(|_| quote!('_)));
    if is_generic(input) {
        quote!(__layout)
    } else {
        quote!(<#ty<#(#lifetimes),*> as #owner>::#name)
    }
}
