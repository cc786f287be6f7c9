//! The assertions for the rules that need to see inside a field's type.

use quote::{quote, quote_spanned};
use syn::spanned::Spanned;

use super::emitter::Emitter;
use crate::model::{Amount, Derivation, Field, Form, FormKind, Purpose};

impl Emitter<'_> {
    /// A type with a mistake has no layout, so each of its fields is checked alone.
    pub fn check(&self, has_layout: bool) {
        let Self { output, sequence, .. } = self;
        for field in self.fields {
            if !field.mistyped && !is_decided(field) {
                self.check_field(field, has_layout && self.depends_on_layout(field));
            }
            if let Some(Derivation::Exact { input, .. }) = &field.derivation
                && input.purpose == Purpose::Passed
            {
                let user = &self.fields[input.field];
                let (codec, span) = (self.codec(user), user.ty.span());
                let shape = if user.form.kind == FormKind::Lazy {
                    quote!(INNERMOST)
                } else {
                    quote!(SHAPE)
                };
                let call =
                    quote_spanned!(span=> refuse(__form::derivation_problem(&#codec::#shape)));
                output.assert(span, call, output.has_parameter(codec));
            }
        }
        let skipped = sequence.skipped.iter().map(|field| (field.ty, quote!(__form::Default)));
        let kept = sequence.selector.iter().map(|field| (field.ty, quote!(__wire::Scalar)));
        for (ty, bound) in skipped.chain(kept).filter(|(ty, _)| output.has_parameter(ty)) {
            output.needs.borrow_mut().bounds.push(quote!(#ty: #bound));
        }
    }

    fn check_field(&self, field @ Field { index, passed, .. }: &Field<'_>, in_layout: bool) {
        let (output, span, codec) = (self.output, field.ty.span(), self.codec(field));
        let mut problem = quote_spanned!(span=> #codec::PROBLEM);
        if output.has_parameter(codec) {
            let (form, ty) = (field.spelt_form(), field.value_type());
            output.needs.borrow_mut().bounds.push(quote!(#form: __form::Codec<'__w, #ty>));
        } else if output.is_generic() || !in_layout {
            output.assert(span, quote_spanned!(span=> refuse(#problem)), false);
            problem = quote!(__form::None);
        }
        let arm = self.arm.map(|arm| arm.index).into_iter();
        let layout = match self.arm {
            _ if !in_layout => return,
            None => output.own_constant(quote!(__wire::Wire<'_>), quote!(LAYOUT)),
            Some(_) => output.own_constant(quote!(__form::Union<'_>), quote!(ARMS)),
        };
        let call = quote_spanned!(span=> check(#problem, #codec::INNERMOST, #layout #([#arm].layout())*, #index, &[#(#passed),*]));
        output.assert(span, call, output.is_generic());
    }

    /// Whether any rule but its form's own can apply to it, or that one must wait for the layout.
    fn depends_on_layout(&self, field: &Field<'_>) -> bool {
        let is_placed = |it: &Form| {
            it.kind == FormKind::AlignedBlob || matches!(it.amount, Some(Amount::Remaining))
        };
        field.form.holds_type()
            || field.form.nested().any(is_placed)
            || (field.labels.flatten || !field.passed.is_empty() || self.sequence.governs(field))
            || self.output.has_parameter(self.codec(field))
    }
}

/// Whether it is a bare number in a type that the model can see, and so has held to every rule.
fn is_decided(field @ Field { form, labels, .. }: &Field<'_>) -> bool {
    form.number().is_some_and(|code| code.range.is_none() && code.custom.is_none())
        && (field.is_derived() || field.seen.is_primitive())
        && (labels.values.is_none() && !labels.flatten && field.passed.is_empty())
}
