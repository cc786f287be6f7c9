//! The impl of `Union`, and of `Wire` for a union that carries its own selector.

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::ext::IdentExt;

use super::emitter::Emitter;
use super::methods::Methods;
use super::output::Output;
use super::tokens::table;
use super::{form, layout};
use crate::model::{Amount, FormKind, Number, Reference, Union};
use crate::syntax::Range;

pub fn union(output: &Output<'_>, union: &Union<'_>) -> TokenStream {
    let arms = union.arms.iter().map(|arm| Emitter::new(output, &arm.sequence, Some(arm)));
    let arms = Vec::from_iter(arms.inspect(|arm| arm.check(true)));
    if !union.cases().all(|case| case.known().is_some()) {
        output.assert_own(quote!(overlap_problem), quote!(__form::Union<'_>), quote!(ARMS));
    }
    let patterns = Vec::from_iter(arms.iter().map(Emitter::pattern));
    let known =
        arms.iter().map(|it| it.cases().first().filter(|_| it.kept().is_none())?.first.value);
    let cases = arms.iter().map(Emitter::case);
    let case =
        table(&patterns, known).unwrap_or_else(|| quote!(match self { #(#patterns => #cases,)* }));

    let listed = arms.iter().filter(|arm| !arm.cases().is_empty());
    let cases = listed.clone().map(|arm| pattern(arm.cases()));
    let unknown =
        quote!(__form::Err(__reader.error(__wire::Cause::UnknownSelector { case: __case })));
    let unlisted = arms.iter().find(|arm| arm.cases().is_empty()).map_or(unknown, Emitter::read);
    let (reads, writes) = (listed.map(Emitter::read), arms.iter().map(Emitter::write));
    let (ends, visits) = (arms.iter().map(Emitter::end), arms.iter().map(Emitter::visit));
    let checks = arms.iter().map(|arm| arm.check_kept(union));
    let methods = Methods {
        empty: empty(union, &arms),
        read: quote!(match __case { #(#cases => { #reads })* _ => { #unlisted } }),
        write: quote!(match self { #(#patterns => { #checks #writes __writer.close(); })* } __form::Ok(())),
        end: quote!(match self { #(#patterns => { #ends })* }),
        visit: quote!(match self { #(#patterns => { #visits })* }),
    };

    let (texts, values) = (&union.texts, 0..union.texts.len() as i128);
    let texts = (!texts.is_empty()).then(|| {
        quote!(const NAMES: &'static [__form::NamedValue<'static>] = &[#(__form::NamedValue { name: #texts, value: #values, of: "" }),*];)
    });
    let (layouts, order_use) =
        (arms.iter().map(Emitter::arm_layout), output.order_use(&arms).into_iter());
    let (name, layouts) = (output.input.ident.unraw(), quote!([#(#layouts),*]));
    let own = methods.impl_union(
        output,
        &name.to_string(),
        layouts,
        case,
        quote!(#texts #(const ORDER_USE: __form::OrderUse = #order_use;)*),
    );
    let wire = union.selector.clone().map(|selector| with_selector(output, selector));
    quote!(#own #wire)
}

/// The empty value of the arm that zero picks, or else of the first.
fn empty(union: &Union<'_>, arms: &[Emitter<'_>]) -> TokenStream {
    let has_zero = |case: &Range| case.known().map(|(first, last)| first <= 0 && last >= 0);
    let for_zero = arms.iter().filter(|arm| match arm.cases() {
        [] => union.cases().all(|case| has_zero(case) == Some(false)),
        cases => cases.iter().any(|case| has_zero(case) == Some(true)),
    });
    let listed = arms.iter().filter_map(|arm| {
        let Range { first, last } = arm.cases().first()?;
        Some((arm, if first.value == Some(i128::MIN) { quote!(#last) } else { quote!(#first) }))
    });
    let choices = Vec::from_iter(for_zero.map(|arm| (arm, quote!(0))).chain(listed));
    let make = |(arm, case): &(&Emitter<'_>, TokenStream)| {
        let (scalar, value) = (arm.kept().into_iter(), arm.empty());
        quote!(#(let __kept = #scalar::from_number(#case).unwrap_or_else(#scalar::empty);)* #value)
    };
    let (first, empty) = (choices[0].0, make(&choices[0]));
    // In a type that holds itself, the arm for zero may have no value that ends.
    let others = choices.iter().filter(|(arm, _)| first.may_box() && !std::ptr::eq(*arm, first));
    let Some(other) = others.min_by_key(|(arm, _)| arm.may_box()).map(make) else { return empty };
    let index = first.arm.map(|arm| arm.index);
    let shape = quote!(<Self as __form::Union<'__w>>::ARMS[#index].shape);
    quote!(if const { #shape.extent().boxed } && __form::is_endless(&#shape, 0) { #other } else { #empty })
}

/// A pattern for these cases, with a guard where any is a constant.
fn pattern<'c>(cases: impl IntoIterator<Item = &'c Range>) -> TokenStream {
    let cases = Vec::from_iter(cases);
    if !cases.iter().all(|case| case.known().is_some()) {
        return quote!(_ if #((#cases).contains(__case))||*);
    }
    let each =
        cases.iter().map(
            |Range { first, last }| {
                if first == last { quote!(#first) } else { quote!(#first..=#last) }
            },
        );
    quote!(#(#each)|*)
}

impl Emitter<'_> {
    fn cases(&self) -> &[Range] {
        self.arm.map_or(&[], |arm| &arm.cases)
    }

    fn arm_layout(&self) -> TokenStream {
        let (cases, ranges): (Vec<_>, Vec<_>) =
            self.cases().iter().partition(|it| it.first == it.last);
        let (cases, layout) = (cases.iter().map(|it| &it.first), self.own_layout());
        let ranges = (!ranges.is_empty()).then(|| quote!(.with_ranges(&[#(#ranges),*])));
        quote!(__form::Arm::of(&[#(#cases),*], &#layout) #ranges)
    }

    fn case(&self) -> TokenStream {
        match (self.kept(), self.cases().first()) {
            (Some(scalar), _) => quote!(#scalar::to_number(__kept)),
            (None, Some(Range { first, .. })) => quote!(#first),
            (None, None) => quote!(__form::UNLISTED_NAME),
        }
    }

    /// Whether every value of it may have a `Box`. Only its fields' types can tell for sure.
    fn may_box(&self) -> bool {
        self.fields.iter().any(|field| matches!(field.form.kind, FormKind::Lazy | FormKind::Nested))
    }

    /// Refuses to write a kept selector that would not pick this arm again.
    fn check_kept(&self, union: &Union<'_>) -> Option<TokenStream> {
        let scalar = self.kept()?;
        let wrong =
            quote!(return __form::Err(__writer.error(__wire::Cause::WrongArm { case: __case })));
        let verdicts = match (pattern(self.cases()), pattern(union.cases())) {
            (_, all) if all.is_empty() => quote!(_ => {}),
            (own, all) if own.is_empty() => quote!(#all => #wrong, _ => {}),
            (own, _) => quote!(#own => {} _ => #wrong),
        };
        Some(quote! {
            let __case = #scalar::to_number(__kept);
            if !#scalar::reads_back(__kept) {
                return __form::Err(__writer.error(__wire::Cause::ListedValue { value: __case }));
            }
            match __case { #verdicts }
        })
    }
}

fn with_selector(output: &Output<'_>, selector: Amount) -> TokenStream {
    let form = form::spell(&FormKind::Select.by(selector), None, &[], Span::call_site());
    let form = if output.is_generic() { form } else { output.alias(form, Span::call_site()) };
    let codec = quote!(<#form as __form::Codec<'__w, Self>>);
    let methods = Methods {
        empty: quote!(#codec::empty()),
        read: quote!(#codec::read(__reader, __given)),
        write: quote!(#codec::write(self, __writer, __given)),
        end: quote!(#codec::end(self, __at, __given)),
        visit: quote!(#codec::visit(self, __visitor, __given)),
    };
    let inputs = (0..output.given.len()).map(|index| Number::of(Reference::Given(index)));
    let line = layout::line(output.input.ident.span());
    let field = quote!(__form::Field::new("0", #line, #codec::SHAPE).with_inputs(&[#(#inputs),*]));
    let order_use = output.order.is_none().then(|| quote!(#codec::SUMMARY.order_use));
    methods.impl_wire(output, output.layout(None, field), order_use)
}
