//! The statements for ranges of fields: `spans`, `checksum`, and the fence around a `remaining`.

use std::cmp::Reverse;

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::emitter::Emitter;
use super::tokens::slot;
use crate::model::{Amount, Derivation, Field, checksum_order};
use crate::syntax::with_lifetimes;

/// Whether the code reads or writes.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Read,
    Write,
}

fn start(index: usize) -> Ident {
    format_ident!("__start{index}")
}

impl Emitter<'_> {
    /// What comes before this field, or after the last: the bit there, if a check needs it, and for the
    /// writer the start or end of a range that bounds a `remaining`.
    pub fn mark(&self, index: usize, mode: Mode) -> TokenStream {
        let (mut leaving, mut entering, mut mark) = (Vec::new(), Vec::new(), None);
        for field in self.fields {
            let (own, Some(range)) = (field.index, field.spans().or(field.hashes())) else {
                continue;
            };
            if [own, range.start, range.end].contains(&index) {
                let name = if mode == Mode::Read { quote!(__reader) } else { quote!(__writer) };
                let start = start(index);
                mark = Some(quote!(let #start = #name.position();));
            }
            let is_bounded = |it: &Field<'_>| {
                self.is_fenced(it) && self.spanned_by(it).is_some_and(|by| by.index == own)
            };
            if mode == Mode::Read || !self.fields[range.clone()].iter().any(is_bounded) {
                continue;
            }
            let (outer, layout) = (format_ident!("__outer{own}"), &self.layout);
            if index == range.start {
                let enter =
                    quote!(let #outer = __writer.enter_range(const { #layout.bounds(#own) }));
                entering.push((range.end, enter));
            } else if index == range.end {
                let leave = quote!(__writer.leave_range(#outer));
                leaving.push((range.start, self.attempt(leave, self.in_field(field))));
            }
        }
        // Ranges are entered from the outside in, and left from the inside out.
        let [leaving, entering] = [leaving, entering].map(|mut statements| {
            statements.sort_by_key(|(other_end, _)| Reverse(*other_end));
            statements.into_iter().map(|(_, statement)| statement)
        });
        quote!(#(#leaving;)* #mark #(#entering;)*)
    }

    /// The earlier field whose `spans` has this one and ends soonest.
    fn spanned_by(&self, field: &Field<'_>) -> Option<&Field<'_>> {
        let earlier = self.fields[..field.index].iter().rev();
        let around =
            earlier.filter(|it| it.spans().is_some_and(|range| range.contains(&field.index)));
        around.min_by_key(|it| it.spans().map(|range| range.end))
    }

    /// Whether this field may have a fence. Only its type can tell for sure.
    fn is_fenced(&self, field @ Field { form, .. }: &Field<'_>) -> bool {
        let may_reach_end = form.holds_type()
            || form.takes_the_rest()
            || matches!(form.when(), Some(Amount::Remaining));
        self.sequence.leaves_room(field) || may_reach_end && self.spanned_by(field).is_some()
    }

    fn fence(&self, field: &Field<'_>) -> Option<TokenStream> {
        let (layout, index) = (&self.layout, field.index);
        self.is_fenced(field).then(|| quote!(const { #layout.fence(#index) }))
    }

    /// An expression that reads this field within its fence, if it may have one.
    pub fn read_fenced(&self, field: &Field<'_>, scope: &TokenStream) -> Option<TokenStream> {
        let (fence, mut end) = (self.fence(field)?, quote!(__form::None));
        if let Some(by) = self.spanned_by(field) {
            let (slot, [at, first]) = (slot(by.index), [by.index, by.spans()?.start].map(start));
            end = self.attempt(
                quote!(__form::spanned_end(#fence, #slot, #at, #first, __reader)),
                self.in_field(by),
            );
        }
        let (form, ty) = (self.form(field), with_lifetimes(field.value_type(), "_"));
        Some(quote!(__form::read_fenced::<#ty, #form>(#fence, #end, __reader, #scope)))
    }

    /// The same for writing it.
    pub fn write_fenced(&self, field: &Field<'_>, scope: &TokenStream) -> Option<TokenStream> {
        let (fence, value) = (self.fence(field)?, field.value());
        let (form, ty) = (self.form(field), with_lifetimes(field.value_type(), "_"));
        Some(quote!(__form::write_fenced::<#ty, #form>(#fence, #value, __writer, #scope)))
    }

    /// Checks each `spans`, and checks or writes each checksum, once the cursor has passed every field.
    pub fn finish(&self, mode: Mode) -> TokenStream {
        let sizes = self.fields.iter().filter(|field| field.spans().is_some());
        let steps = checksum_order(self.fields).unwrap_or_default().into_iter().chain(sizes).filter_map(|field| {
            let (range, form) = (field.spans().or(field.hashes())?, field.spelt_form());
            let (slot, [at, first, end]) = (slot(field.index), [field.index, range.start, range.end].map(start));
            let step = match (&field.derivation, mode) {
                (Some(Derivation::Checksum(hasher, _)), Mode::Read) => {
                    quote!(__form::check_sum::<#hasher, #form>(#slot, #at, #first..#end, __reader))
                }
                (Some(Derivation::Checksum(hasher, _)), Mode::Write) => {
                    quote!(__form::write_sum::<#hasher, #form>(#at, #first..#end, __writer))
                }
                _ => quote!(__form::check_spans(#slot, #at, #first, #end)),
            };
            Some(self.attempt(step, self.in_field(field)))
        });
        let mark = self.mark(self.fields.len(), mode);
        quote!(#mark #(#steps;)*)
    }
}
