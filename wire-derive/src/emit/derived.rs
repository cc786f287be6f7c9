//! The statements that work out each `Derived` field, and every other slot, before writing.

use proc_macro2::TokenStream;
use quote::quote;

use super::emitter::Emitter;
use super::size::bits;
use super::tokens::{local, slot};
use crate::model::{Derivation, Field, Input, Operation, Purpose};
use crate::syntax::{Integer, Seen, see};

impl Emitter<'_> {
    /// Fills every slot from a whole value, which starts at the bit `start`.
    pub fn fill_all(&self, start: &TokenStream) -> TokenStream {
        let (mut first, mut later, mut sizes) =
            (TokenStream::new(), TokenStream::new(), Vec::new());
        for field in self.fields {
            let Some(derivation) = &field.derivation else {
                first.extend(self.sequence.governs(field).then(|| self.fill(field)));
                continue;
            };
            let (slot, value) = (slot(field.index), self.derive(derivation, start));
            // A size can depend on other slots, so it comes after them.
            let is_late =
                matches!(derivation, Derivation::Exact { input, .. } if self.is_added_up(input));
            if is_late || field.spans().is_some() {
                first.extend(quote!(let #slot = __form::None::<__form::i128>;));
                later.extend(is_late.then(|| quote!(let #slot = #value;)));
                sizes.push(field);
            } else {
                first.extend(quote!(let #slot = #value;));
            }
        }
        let spanning = self.spanning();
        for (done, field) in spanning.iter().enumerate() {
            let (slot, bits, Some(range)) = (slot(field.index), bits(field), field.spans()) else {
                continue;
            };
            let [from, to] =
                [0..range.start, range.clone()].map(|it| self.end_of(it, Some(&spanning[..done])));
            let mut total = quote!({ let __at: __form::usize = #start; let __at = { #from }; ({ #to }) - __at });
            if range.contains(&field.index) && field.form.fixed_width().is_none() {
                let form = field.spelt_form();
                total = quote!(__form::with_own_width::<#form>(#total, #slot));
            }
            later.extend(quote!(let #bits = #total; let #slot = __form::Some(#bits.div_ceil(8) as __form::i128);));
        }
        TokenStream::from_iter([first, self.settled(&sizes, later)])
    }

    /// Repeats the statements that work out these sizes, if the width of one may move an `align`.
    fn settled(&self, sizes: &[&Field<'_>], statements: TokenStream) -> TokenStream {
        let varying = sizes.iter().filter(|it| it.form.width().is_some_and(|it| !it.is_fixed()));
        let (codecs, values): (Vec<_>, Vec<_>) =
            varying.map(|it| (self.codec(it), it.value())).unzip();
        if codecs.is_empty() || !self.fields.iter().any(|field| field.form.may_align()) {
            return statements;
        }
        let slots = Vec::from_iter(sizes.iter().map(|field| slot(field.index)));
        let bits = Vec::from_iter(self.spanning().into_iter().map(bits));
        let zeros = bits.iter().map(|_| quote!(0));
        let all = quote!(([#(#slots),*], (#(#bits,)*)));
        quote! {
            let #all = __form::settle(
                ([#(#slots),*], (#(#zeros,)*)),
                __given,
                |([#(#slots),*], _), __given| { #statements #all },
                |([#(#slots),*], _)| [#(#codecs::end(#values, 0, __wire::Scope::EMPTY)),*],
            );
        }
    }

    /// Whether this input is a size that may depend on its field's other inputs, or on where that starts.
    fn is_added_up(&self, input: &Input) -> bool {
        let field = &self.fields[input.field];
        let is_numbers = matches!(field.seen, Seen::List(item) if see(item).is_primitive());
        let has_inputs = field.inputs.len() > 1 && field.size_depends_on_inputs();
        input.purpose == Purpose::Size && (field.form.may_align() && !is_numbers || has_inputs)
    }

    /// An expression for what the field's value says that this input must be.
    fn demand(&self, input: &Input, start: &TokenStream) -> TokenStream {
        let (field, position) = (&self.fields[input.field], input.position);
        let (codec, local, mut scope) =
            (self.codec(field), local(field.index), field.scope_of(&[]));
        if self.is_added_up(input) {
            let own = self.scope(field);
            let end = self.end_of(0..field.index, Some(&[]));
            scope = quote!(#own.starting_at({ let __at: __form::usize = #start; #end }));
        }
        quote!(#codec::demand(#local, #position, #scope))
    }

    fn derive(&self, derivation: &Derivation, start: &TokenStream) -> TokenStream {
        let number = match derivation {
            Derivation::Exact { input, or_zero } => {
                let (demand, operation) = (self.demand(input, start), &input.operation);
                if *operation == Operation::Value && !or_zero {
                    return demand;
                }
                let absent = if *or_zero { quote!(Some(0)) } else { quote!(None) };
                // If no number comes to the amount, the field that this one governs refuses it.
                return quote!(match #demand { __form::Some(__n) => __form::Some((#operation).floor_inverse(__n)), _ => __form::#absent });
            }
            // Each is worked out once the others are.
            Derivation::Spans(_) | Derivation::Checksum(..) => quote!(0),
            Derivation::Masks(flags) | Derivation::Flags { flags, .. } => {
                let present = flags.iter().map(|flag| self.demand(&flag.input, start));
                let values = flags.iter().map(|flag| &flag.value);
                if let Derivation::Flags { absent, .. } = derivation {
                    let absent = absent.clone().unwrap_or(Integer::known(0));
                    quote!(#(if let __form::Some(1) = #present { #values } else)* { #absent })
                } else {
                    quote!(0 #(| if let __form::Some(1) = #present { #values } else { 0 })*)
                }
            }
        };
        quote!(__form::Some::<__form::i128>(#number))
    }
}
