//! The impl of `Union`, and of `Wire` for a union that carries its own selector.

use proc_macro2::{Span, TokenStream};
use quote::quote;

use super::checks::{Checks, Holder};
use super::emitter::Emitter;
use super::impls::{self, Methods};
use super::scalar::as_scalar;
use super::tokens::{hot, table};
use super::{empty, form, layout, read, write};
use crate::model::{Amount, Arm, Declaration, Form, Number, Reference, Union};
use crate::syntax::Range;

pub fn union(declaration: &Declaration<'_>, union: &Union<'_>) -> TokenStream {
    let mut checks = Checks::default();
    let mut arms = Vec::new();
    for (index, arm) in union.arms.iter().enumerate() {
        let (holder, variant) = (Holder::of_arm(index), arm.variant);
        checks.add_sequence(declaration.input, &arm.sequence, Some(&holder));
        let emitter = Emitter::new(declaration, &arm.sequence, holder.layout(), Some(variant));
        arms.push(ArmEmitter { index, arm, emitter });
    }
    let layouts = union.arms.iter().map(|arm| {
        let layout =
            layout::layout(declaration, arm.variant, &arm.doc, &layout::fields(&arm.sequence));
        let (cases, ranges): (Vec<_>, Vec<_>) =
            arm.cases.iter().partition(|case| case.first == case.last);
        let cases = cases.iter().map(|case| case.first.expression());
        let (firsts, lasts) = (
            ranges.iter().map(|it| it.first.expression()),
            ranges.iter().map(|it| it.last.expression()),
        );
        let ranges = (!ranges.is_empty()).then(
            || quote!(.with_ranges(&[#(__form::Interval { first: #firsts, last: #lasts }),*])),
        );
        quote!(__wire::layout::Arm::of(&[#(#cases),*], &#layout) #ranges)
    });
    if !union.arms.iter().flat_map(|arm| &arm.cases).all(is_known) {
        checks.add_own(
            declaration.input,
            &quote!(__form::overlap_problem),
            &quote!(__form::Union<'_>>::ARMS),
        );
    }
    let (names, values) = (&union.names, 0..union.names.len() as i128);
    let names = (!names.is_empty()).then(|| {
        quote!(const NAMES: &'static [__wire::layout::NamedValue<'static>] = &[#(__wire::layout::NamedValue { name: #names, value: #values, of: "" }),*];)
    });
    let layouts = checks.guard(quote!(&[#(#layouts),*]));
    let patterns: Vec<_> = arms.iter().map(|arm| arm.emitter.pattern()).collect();
    let known = union
        .arms
        .iter()
        .map(|arm| arm.cases.first().filter(|_| arm.sequence.selector.is_none())?.first.value);
    let case = table(&patterns, known).unwrap_or_else(|| {
        let cases = arms.iter().map(ArmEmitter::case);
        quote!(match self { #(#patterns => #cases,)* })
    });
    let methods = methods(union, &arms, &patterns).items(&quote!(__case: __form::i128,));

    let header = impls::header(declaration.input, &quote!(__form::Union), &checks.bounds);
    let (name, hot, free) = (declaration.name(), hot(), &checks.free);
    let lean = layout::lean(declaration, union.arms.iter().map(|arm| &arm.sequence));
    let wire =
        union.selector.as_ref().map(|selector| with_selector(declaration, selector, &checks));
    quote! {
        #header {
            const NAME: &'static __form::str = #name;
            const ARMS: &'static [__wire::layout::Arm<'static>] = #layouts;
            #names
            #lean
            #hot
            fn case(&self) -> __form::i128 { #case }
            #methods
        }
        #free
        #wire
    }
}

fn methods(union: &Union<'_>, arms: &[ArmEmitter<'_>], patterns: &[TokenStream]) -> Methods {
    let (listed, default): (Vec<_>, Vec<_>) =
        arms.iter().partition(|arm| !arm.arm.cases.is_empty());
    let reads = listed.iter().map(|arm| {
        let (cases, read) = (pattern(&arm.arm.cases), arm.read());
        quote!(#cases => #read)
    });
    let unlisted = default.first().map_or_else(
        || quote!(__form::Err(__reader.error(__wire::Cause::UnknownSelector { case: __case }))),
        |arm| arm.read(),
    );
    let writes = arms.iter().map(|arm| arm.write(union));
    let ends = arms.iter().map(|arm| write::end(&arm.emitter));
    let visits = arms.iter().map(|arm| write::visit(&arm.emitter));

    let has_zero = |case: &Range| {
        case.first.value.is_some_and(|it| it <= 0) && case.last.value.is_some_and(|it| it >= 0)
    };
    let for_zero = listed.iter().filter(|arm| arm.arm.cases.iter().any(has_zero));
    let is_zero_free =
        union.arms.iter().flat_map(|arm| &arm.cases).all(|case| is_known(case) && !has_zero(case));
    let at_zero = for_zero
        .chain(default.iter().filter(|_| is_zero_free || listed.is_empty()))
        .map(|arm| (arm, quote!(0)));
    let at_first = listed.iter().map(|arm| {
        let Range { first, last } = &arm.arm.cases[0];
        (arm, if first.value == Some(i128::MIN) { last } else { first }.expression())
    });
    let choices = Vec::from_iter(at_zero.chain(at_first));
    let (first, case) = &choices[0];
    let mut empty = first.empty(case);
    // In a type that holds itself, the arm for zero may have no value that ends.
    let others = choices.iter().filter(|(arm, _)| arm.index != first.index);
    if let Some((other, case)) =
        others.min_by_key(|(arm, _)| arm.may_box()).filter(|_| first.may_box())
    {
        let (index, other) = (first.index, other.empty(case));
        let shape = quote!(<Self as __form::Union<'__w>>::ARMS[#index].shape);
        empty = quote!(if const { #shape.extent().boxed } && __form::is_endless(&#shape, 0) { #other } else { #empty });
    }
    Methods {
        empty,
        read: quote!(match __case { #(#reads,)* _ => #unlisted }),
        write: quote!(match self { #(#patterns => { #writes })* } __form::Ok(())),
        end: quote!(match self { #(#patterns => { #ends })* }),
        visit: quote!(match self { #(#patterns => { #visits })* }),
    }
}

fn is_known(case: &Range) -> bool {
    case.first.value.is_some() && case.last.value.is_some()
}

/// A pattern for these cases, with a guard where any is a constant.
fn pattern<'c>(cases: impl IntoIterator<Item = &'c Range>) -> TokenStream {
    let cases = Vec::from_iter(cases);
    let (firsts, lasts) =
        (cases.iter().map(|it| it.first.expression()), cases.iter().map(|it| it.last.expression()));
    if !cases.iter().copied().all(is_known) {
        return quote!(_ if #(__form::Interval::new(#firsts, #lasts).contains(__case))||*);
    }
    let each = firsts.zip(lasts).zip(&cases).map(|((first, last), case)| {
        if case.first == case.last { first } else { quote!(#first..=#last) }
    });
    quote!(#(#each)|*)
}

struct ArmEmitter<'s> {
    index: usize,
    arm: &'s Arm<'s>,
    emitter: Emitter<'s>,
}

impl ArmEmitter<'_> {
    /// `<Type as Scalar>` for the field that keeps the selector.
    fn kept(&self) -> Option<TokenStream> {
        Some(as_scalar(self.arm.sequence.selector.as_ref()?.ty))
    }

    fn case(&self) -> TokenStream {
        match self.kept() {
            Some(scalar) => quote!(#scalar::to_number(__kept)),
            None => match self.arm.cases.first() {
                Some(case) => case.first.expression(),
                None => quote!(__form::UNLISTED_NAME),
            },
        }
    }

    /// Whether every value of it may have a `Box`. Only its fields' types can tell for sure.
    fn may_box(&self) -> bool {
        self.arm
            .sequence
            .fields
            .iter()
            .any(|field| matches!(field.form, Form::Lazy(_) | Form::Nested))
    }

    fn empty(&self, case: &TokenStream) -> TokenStream {
        let kept = self.kept().map(|scalar| {
            quote!(let __kept = #scalar::from_number(#case).unwrap_or_else(#scalar::empty);)
        });
        let (fields, construct) = (empty::fields(&self.emitter), self.emitter.construct());
        quote!(#kept #fields #construct)
    }

    fn read(&self) -> TokenStream {
        let kept = self.kept().map(|scalar| {
            quote! {
                let __form::Some(__kept) = #scalar::from_number(__case) else {
                    return __form::Err(__reader.error(__form::SELECTOR_NOT_KEPT));
                };
            }
        });
        let (fields, construct) = (read::fields(&self.emitter), self.emitter.construct());
        quote!({ #kept #fields __reader.close(); __form::Ok(#construct) })
    }

    fn write(&self, union: &Union<'_>) -> TokenStream {
        let kept = self.kept().map(|scalar| {
            let wrong = quote! {
                return __form::Err(__writer.error(__wire::Cause::WrongArm { case: __case }))
            };
            let (own, all) = (pattern(&self.arm.cases), pattern(union.arms.iter().flat_map(|arm| &arm.cases)));
            let verdicts = match self.arm.cases[..] {
                [] if all.is_empty() => quote!(_ => {}),
                [] => quote!(#all => #wrong, _ => {}),
                _ => quote!(#own => {} _ => #wrong),
            };
            quote! {
                let __case = #scalar::to_number(__kept);
                if !#scalar::reads_back(__kept) {
                    return __form::Err(__writer.error(__wire::Cause::ListedValue { value: __case }));
                }
                match __case { #verdicts }
            }
        });
        let fields = write::write(&self.emitter);
        quote!(#kept #fields __writer.close();)
    }
}

fn with_selector(declaration: &Declaration<'_>, selector: &Amount, arms: &Checks) -> TokenStream {
    let form =
        form::spell(&Form::Select { on: selector.clone(), by_text: false }, &[], Span::call_site());
    let codec = quote!(<#form as __form::Codec<'__w, Self>>);
    let methods = Methods {
        empty: quote!(#codec::empty()),
        read: quote!(#codec::read(__reader, __given)),
        write: quote!(#codec::write(self, __writer, __given)),
        end: quote!(#codec::end(self, __at, __given)),
        visit: quote!(#codec::visit(self, __visitor, __given)),
    }
    .in_order_of(declaration);
    let inputs = (0..declaration.given.len())
        .map(|index| layout::input(&Number::of(Reference::Given(index))));
    let line = layout::line(declaration.input.ident.span());
    let field = quote!(__form::Field::new("0", #line, #codec::SHAPE).with_inputs(&[#(#inputs),*]));
    let layout = layout::of_type(declaration, &[field]);
    let checks = Checks { bounds: arms.bounds.clone(), ..Checks::default() };
    let lean = declaration
        .order
        .is_none()
        .then(|| quote!(const LEAN: __form::Lean = #codec::SUMMARY.lean;));
    impls::wire(declaration.input, quote!(&#layout), lean, &methods, &checks)
}
