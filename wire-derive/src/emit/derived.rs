//! The statements that work out each `Derived` field, and every other slot, before writing.

use proc_macro2::TokenStream;
use quote::quote;

use super::emitter::Emitter;
use super::size::{self, Measured};
use super::slots::{self, Held, fill, scope, scope_of, size_depends_on_inputs, slot};
use super::tokens::local;
use super::{form, layout};
use crate::model::{Derivation, Field, Operation, Role};
use crate::syntax::{Coding, Integer, Seen, see};

/// Fills every slot from a whole value, which starts at the bit `start`.
pub fn fill_all(emitter: &Emitter<'_>, start: &TokenStream) -> TokenStream {
    let [mut first, mut later] = [(); 2].map(|()| TokenStream::new());
    let mut sizes = Vec::new();
    for (index, field) in emitter.fields() {
        let slot = slot(index);
        match &field.derivation {
            None => first.extend(
                emitter.sequence.governs(index).then(|| fill(index, field, Held::ByReference)),
            ),
            Some(Derivation::Spans(_)) => {
                sizes.push(index);
                first.extend(quote!(let #slot = __form::None::<__form::i128>;))
            }
            // A size can depend on other slots, so it comes after them.
            Some(derivation @ Derivation::Exact { field, input, .. })
                if is_added_up(&emitter.sequence.fields[*field], *input) =>
            {
                let value = derive(emitter, derivation, start);
                first.extend(quote!(let #slot = __form::None::<__form::i128>;));
                later.extend(quote!(let #slot = #value;));
                sizes.push(index);
            }
            Some(derivation) => {
                let value = derive(emitter, derivation, start);
                first.extend(quote!(let #slot = #value;));
            }
        }
    }
    let spans = spans(emitter);
    for (done, Measured { own, range }) in spans.iter().enumerate() {
        let (slot, bits, field) = (slot(*own), size::bits(*own), &emitter.sequence.fields[*own]);
        let [from, to] = [0..range.start, range.clone()]
            .map(|fields| size::end_of(emitter, fields, Some(&spans[..done])));
        let mut total =
            quote!({ let __at: __form::usize = #start; let __at = { #from }; ({ #to }) - __at });
        if range.contains(own) && field.form.fixed_width().is_none() {
            let form = form::form_of(field);
            total = quote!(__form::with_own_width::<#form>(#total, #slot));
        }
        later.extend(quote!(let #bits = #total; let #slot = __form::Some(#bits.div_ceil(8) as __form::i128);));
    }
    let later = settled(emitter, &sizes, &spans, later);
    quote!(#first #later)
}

/// Repeats the statements that work out these sizes, if the width of one may move an `align`.
fn settled(
    emitter: &Emitter<'_>,
    sizes: &[usize],
    spans: &[Measured],
    statements: TokenStream,
) -> TokenStream {
    let fields = &emitter.sequence.fields;
    let varying = sizes.iter().filter(|&&index| {
        fields[index].form.width().is_some_and(|width| width.coding != Coding::Fixed)
    });
    let widths = Vec::from_iter(varying.map(|&index| {
        let (codec, value) = (emitter.codec(index), slots::value(index, &fields[index]));
        quote!(#codec::end(#value, 0, __wire::Scope::EMPTY))
    }));
    if widths.is_empty() || !fields.iter().any(|field| field.form.may_align()) {
        return statements;
    }
    let slots = Vec::from_iter(sizes.iter().copied().map(slot));
    let (bits, zeros) =
        (spans.iter().map(|it| size::bits(it.own)), spans.iter().map(|_| quote!(0)));
    let all = quote!(([#(#slots),*], (#(#bits,)*)));
    quote! {
        let #all = __form::settle(
            ([#(#slots),*], (#(#zeros,)*)),
            __given,
            |([#(#slots),*], _), __given| { #statements #all },
            |([#(#slots),*], _)| [#(#widths),*],
        );
    }
}

/// The fields with `spans`, in the order in which they are worked out: from the inside out.
pub fn spans(emitter: &Emitter<'_>) -> Vec<Measured> {
    let mut spans =
        Vec::from_iter(emitter.fields().filter_map(|(own, field)| match &field.derivation {
            Some(Derivation::Spans(range)) => Some(Measured { own, range: range.clone() }),
            _ => None,
        }));
    let ranges = Vec::from_iter(spans.iter().map(|it| (it.own, it.range.clone())));
    spans.sort_by_key(|Measured { own, range }| {
        // A range that has a varint needs that one's width, even if it is the shorter of the two.
        let around = ranges.iter().filter(|(other, around)| other != own && around.contains(own));
        let varies = emitter.sequence.fields[*own].form.fixed_width().is_none();
        let needed_by = around.filter(|_| varies).map(|(_, around)| around.len() - 1);
        needed_by.fold(range.len(), usize::min)
    });
    spans
}

/// Whether this input is a size that may depend on the field's other inputs, or on where it starts.
fn is_added_up(governed: &Field<'_>, input: usize) -> bool {
    let is_placed = governed.form.holds_type()
        && !matches!(governed.seen, Seen::List(item) if matches!(see(item), Seen::Primitive(_)));
    let has_inputs = governed.inputs.len() > 1 && size_depends_on_inputs(governed);
    governed.inputs[input].role == Role::Size && (is_placed || has_inputs)
}

fn derive(emitter: &Emitter<'_>, derivation: &Derivation, start: &TokenStream) -> TokenStream {
    let demand = |index: usize, input: usize| {
        let field = &emitter.sequence.fields[index];
        let (codec, local) = (emitter.codec(index), local(index));
        let scope = if is_added_up(field, input) {
            let (scope, end) =
                (scope(field, Held::ByReference), size::end_of(emitter, 0..index, Some(&[])));
            quote!(#scope.starting_at({ let __at: __form::usize = #start; #end }))
        } else {
            scope_of(field, &[])
        };
        quote!(#codec::demand(#local, #input, #scope))
    };
    match derivation {
        Derivation::Exact { field, input, operation: Operation::Value, or_zero: false } => {
            demand(*field, *input)
        }
        Derivation::Exact { field, input, operation, or_zero } => {
            let (demand, operation) = (demand(*field, *input), layout::operation(operation));
            let absent = if *or_zero { quote!(Some(0)) } else { quote!(None) };
            // If no number comes to the amount, the field that this one governs refuses it.
            quote!(match #demand { __form::Some(__n) => __form::Some((#operation).floor_inverse(__n)), _ => __form::#absent })
        }
        // Each is worked out once the others are.
        Derivation::Spans(_) | Derivation::Checksum(..) => quote!(__form::Some::<__form::i128>(0)),
        Derivation::Masks(flags) => {
            let present = flags.iter().map(|flag| demand(flag.field, flag.input));
            let masks = flags.iter().map(|flag| flag.value.expression());
            quote!(__form::Some::<__form::i128>(0 #(| if let __form::Some(1) = #present { #masks } else { 0 })*))
        }
        Derivation::Flags { flags, absent } => {
            let present = flags.iter().map(|flag| demand(flag.field, flag.input));
            let values = flags.iter().map(|flag| flag.value.expression());
            let absent = absent.as_ref().map_or(quote!(0), Integer::expression);
            quote!(__form::Some::<__form::i128>(#(if let __form::Some(1) = #present { #values } else)* { #absent }))
        }
    }
}
