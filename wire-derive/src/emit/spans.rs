//! The statements for ranges of fields: `spans`, `checksum`, and the fence around a `remaining`.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::emitter::Emitter;
use super::{form, slots};
use crate::model::{Amount, Derivation, checksum_order};

/// Which way a value travels.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Read,
    Write,
}

fn start(index: usize) -> Ident {
    format_ident!("__start{index}")
}

/// What comes before this field, or after the last: the bit there, if a check needs it, and for the
/// writer the start or end of a range that bounds a `remaining`.
pub fn mark(emitter: &Emitter<'_>, index: usize, side: Side) -> TokenStream {
    let (mut leaving, mut entering, mut is_needed) = (Vec::new(), Vec::new(), false);
    for (own, field) in emitter.fields() {
        let Some(Derivation::Spans(range) | Derivation::Checksum(_, range)) = &field.derivation
        else {
            continue;
        };
        is_needed |= [own, range.start, range.end].contains(&index);
        let bounds = range.clone().any(|it| {
            is_fenced(emitter, it)
                && matches!(emitter.sequence.spanned_by(it), Some((by, _)) if by == own)
        });
        let (outer, layout) = (format_ident!("__outer{own}"), &emitter.layout);
        if bounds && side == Side::Write && index == range.start {
            entering.push((
                range.end,
                quote!(let #outer = __writer.enter_range(const { #layout.bounds(#own) });),
            ));
        } else if bounds && side == Side::Write && index == range.end {
            leaving.push((
                range.start,
                emitter.attempt(&quote!(__writer.leave_range(#outer)), &emitter.in_field(own)),
            ));
        }
    }
    // Ranges are entered from the outside in, and left from the inside out.
    entering.sort_by_key(|(end, _)| std::cmp::Reverse(*end));
    leaving.sort_by_key(|(start, _)| std::cmp::Reverse(*start));
    let (leaving, entering) =
        (leaving.into_iter().map(|it| it.1), entering.into_iter().map(|it| it.1));
    let (start, cursor) =
        (start(index), if side == Side::Read { quote!(__reader) } else { quote!(__writer) });
    let mark = is_needed.then(|| quote!(let #start = #cursor.position();));
    quote!(#(#leaving;)* #mark #(#entering)*)
}

/// Whether this field may have a fence. Only its type can tell for sure.
fn is_fenced(emitter: &Emitter<'_>, index: usize) -> bool {
    let form = &emitter.sequence.fields[index].form;
    let may_reach_end = form.holds_type()
        || form.takes_the_rest()
        || matches!(form.when(), Some(Amount::Remaining));
    emitter.sequence.leaves_room(index)
        || may_reach_end && emitter.sequence.spanned_by(index).is_some()
}

/// An expression that reads this field within its fence, if it may have one.
pub fn read_fenced(
    emitter: &Emitter<'_>,
    index: usize,
    scope: &TokenStream,
) -> Option<TokenStream> {
    let layout = &emitter.layout;
    let fence = is_fenced(emitter, index).then(|| quote!(const { #layout.fence(#index) }))?;
    let end = emitter.sequence.spanned_by(index).map_or(quote!(__form::None), |(own, first)| {
        let (slot, [at, first]) = (slots::slot(own), [own, first].map(start));
        emitter.attempt(
            &quote!(__form::spanned_end(#fence, #slot, #at, #first, __reader)),
            &emitter.in_field(own),
        )
    });
    let (form, ty) = form::elided(&emitter.sequence.fields[index]);
    Some(quote!(__form::read_fenced::<#ty, #form>(#fence, #end, __reader, #scope)))
}

/// The statement that follows the writing of this field, if it may have a fence.
pub fn leave_room(emitter: &Emitter<'_>, index: usize) -> Option<TokenStream> {
    let layout = &emitter.layout;
    is_fenced(emitter, index)
        .then(|| quote!(__form::leave_room(const { #layout.fence(#index) }, __writer);))
}

/// Checks each `spans`, and checks or writes each checksum, once the cursor has passed every field.
pub fn finish(emitter: &Emitter<'_>, side: Side) -> TokenStream {
    let fields = &emitter.sequence.fields;
    let mut statements = mark(emitter, fields.len(), side);
    let others = (0..fields.len())
        .filter(|&index| matches!(fields[index].derivation, Some(Derivation::Spans(_))));
    for index in checksum_order(fields).unwrap_or_default().into_iter().chain(others) {
        let Some(Derivation::Spans(range) | Derivation::Checksum(_, range)) =
            &fields[index].derivation
        else {
            continue;
        };
        let (slot, [at, first, end]) =
            (slots::slot(index), [index, range.start, range.end].map(start));
        let form = form::form_of(&fields[index]);
        let step = match (&fields[index].derivation, side) {
            (Some(Derivation::Checksum(hasher, _)), Side::Read) => {
                quote!(__form::check_sum::<#hasher, #form>(#slot, #at, #first..#end, __reader))
            }
            (Some(Derivation::Checksum(hasher, _)), Side::Write) => {
                quote!(__form::write_sum::<#hasher, #form>(#at, #first..#end, __writer))
            }
            _ => quote!(__form::check_spans(#slot, #at, #first, #end)),
        };
        let step = emitter.attempt(&step, &emitter.in_field(index));
        statements.extend(quote!(#step;));
    }
    statements
}
