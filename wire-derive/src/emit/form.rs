//! Spells a field's form as a type of `wire_core::form`.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;

use super::tokens::number;
use crate::model::{
    Amount, ByteOrder, Code, Field, Form, FormKind::*, Input, Linear, Operation, Sharing,
};
use crate::syntax::{Coding, Encoding};

impl Field<'_> {
    /// Its form, with the span of its type.
    pub(super) fn spelt_form(&self) -> TokenStream {
        let span = self.ty.span();
        let form = spell(&self.form, None, &self.inputs, span);
        let Some(run) = self.run else { return form };
        let (bytes, offset) = (number(run.word_bytes), number(run.offset));
        quote_spanned!(span=> __form::InWord<#form, #bytes, #offset>)
    }

    /// The type that the form reads and writes: the field's own, unless that is `Derived`.
    pub(super) fn value_type(&self) -> TokenStream {
        match (self.is_derived().then(|| self.slot_type()), self.form.when()) {
            (None, _) => self.ty.to_token_stream(),
            (Some(slot), Some(_)) => quote!(__form::Option<#slot>),
            (Some(slot), None) => slot,
        }
    }

    pub(super) fn slot_type(&self) -> TokenStream {
        let names = self.labels.values.iter();
        quote!(__form::Slot #(<#names>)*)
    }
}

/// `max` bounds the form's own count or size.
pub fn spell(form: &Form, max: Option<&TokenStream>, inputs: &[Input], span: Span) -> TokenStream {
    let Form { kind, name, options, .. } = form;
    // Only text and enclosures care whether their size is derived.
    let inputs_seen =
        if matches!(kind, ByteText | WideText | BySize | Enclosed) { inputs } else { &[] };
    let amount = form.amount.iter().map(|own| amount(own, inputs_seen));
    let amount = amount.map(|it| max.iter().fold(it, |it, max| quote!(__form::AtMost<#it, #max>)));
    let code = form.code.iter().map(code);
    let max = options.first().filter(|_| *kind == Bounded);
    let inner = form.inner.iter().map(|inner| spell(inner, max, inputs, span));
    let arguments = match kind {
        Tuple => quote!((#(#inner,)*), #(#options,)*),
        _ => quote!(#(#amount,)* #(#code,)* #(#inner,)* #(#options,)*),
    };
    let name = Ident::new(&name.map_or_else(|| format!("{kind:?}"), str::to_owned), span);
    quote_spanned!(span=> __form::#name<#arguments>)
}

fn code(Code { width, order, custom, range, .. }: &Code) -> TokenStream {
    let (bits, signed, big) =
        (number(width.bits), width.encoding == Encoding::Signed, order.bytes.is_big());
    let code = match width.coding {
        Coding::Custom => quote!(__form::Custom<#custom>),
        Coding::Varint => quote!(__form::Varint<#bits, #signed, false>),
        Coding::Zigzag => quote!(__form::Varint<#bits, true, true>),
        Coding::Fixed if order.msb_first => quote!(__form::Fixed<#bits, #signed, #big, true>),
        Coding::Fixed if !signed && order.bytes == ByteOrder::Little => quote!(__form::U<#bits>),
        Coding::Fixed => quote!(__form::Fixed<#bits, #signed, #big>),
    };
    let Some(range) = range else { return code };
    let (first, last) = (range.first.argument(), range.last.argument());
    quote!(__form::Within<#code, #first, #last>)
}

/// The `times` and the `plus`, in the types that `wire_core` has for them.
pub fn steps(Linear { times, plus }: &Linear) -> [TokenStream; 2] {
    let times = times.converted(|it| quote!(__form::natural(#it, 1)));
    [times, plus.converted(|it| quote!(__form::offset(#it)))]
}

fn amount(amount: &Amount, inputs: &[Input]) -> TokenStream {
    let (name, arguments) = match amount {
        Amount::Literal(amount) => (quote!(Literal), amount.size()),
        Amount::Parameter(parameter) => (quote!(Literal), quote!(#parameter)),
        Amount::Prefix(prefix, own) if *own == Linear::default() => {
            (quote!(Prefixed), code(prefix))
        }
        Amount::Prefix(prefix, own) => {
            let (code, [times, plus]) = (code(prefix), steps(own));
            (quote!(Prefixed), quote!(#code, #plus, #times))
        }
        &Amount::Input(index) => {
            let (shared, index) =
                (inputs.get(index).and_then(is_shared).into_iter(), number(index));
            (quote!(FromInput), quote!(#index #(, true, #shared)*))
        }
        Amount::Until(mark) => (quote!(Until), mark.argument()),
        Amount::Remaining => (quote!(Remaining), quote!()),
        Amount::Continued => (quote!(Continued), quote!()),
    };
    quote!(__form::#name<#arguments>)
}

/// For a derived size, a constant that says whether the writer is not free to make it any number.
fn is_shared(input: &Input) -> Option<TokenStream> {
    let (Sharing::Sole, Operation::Linear(own)) = (input.derived?, &input.operation) else {
        return Some((input.derived == Some(Sharing::Shared)).to_token_stream());
    };
    let [times, plus] = steps(own);
    let late = quote!({
        ::core::matches!(__form::Operation::linear(#times, #plus), __form::Operation::Linear { .. })
    });
    Some(own.states_any().map_or(late, |states_any| (!states_any).to_token_stream()))
}
