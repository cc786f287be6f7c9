//! The impl of `Union`, and of `Wire` for a union that carries its own selector.

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::ext::IdentExt;

use super::checks::Checks;
use super::emitter::Emitter;
use super::methods::Methods;
use super::scalar::as_scalar;
use super::tokens::{hot, table};
use super::{form, impls, layout};
use crate::model::{Amount, Arm, Declaration, Kind, Number, Reference, Union};
use crate::syntax::Range;

struct ArmEmitter<'s> {
    index: usize,
    arm: &'s Arm<'s>,
    emitter: Emitter<'s>,
    /// `<Type as Scalar>` for the field that keeps the selector.
    kept: Option<TokenStream>,
}

pub fn union(
    declaration @ Declaration { input, .. }: &Declaration<'_>,
    union: &Union<'_>,
) -> TokenStream {
    let mut checks = Checks::default();
    let arms = Vec::from_iter(union.arms.iter().enumerate().map(|(index, arm)| {
        let emitter = Emitter::new(declaration, &arm.sequence, Some((index, arm.variant)));
        checks.add_fields(&emitter, true);
        ArmEmitter {
            index,
            arm,
            emitter,
            kept: arm.sequence.selector.as_ref().map(|it| as_scalar(it.ty)),
        }
    }));
    if !union.cases().all(|case| case.known().is_some()) {
        checks.add_own(
            input,
            quote!(__form::overlap_problem),
            quote!(__form::Union<'_>),
            quote!(ARMS),
        );
    }
    let (texts, values) = (&union.texts, 0..union.texts.len() as i128);
    let texts = (!texts.is_empty()).then(|| {
        quote!(const NAMES: &'static [__wire::layout::NamedValue<'static>] = &[#(__wire::layout::NamedValue { name: #texts, value: #values, of: "" }),*];)
    });
    let layouts = arms.iter().map(ArmEmitter::layout);
    let layouts = checks.guard(quote!(&[#(#layouts),*]));
    let patterns = Vec::from_iter(arms.iter().map(|arm| arm.emitter.pattern()));
    let known =
        arms.iter().map(|it| it.arm.cases.first().filter(|_| it.kept.is_none())?.first.value);
    let cases = arms.iter().map(ArmEmitter::case);
    let case =
        table(&patterns, known).unwrap_or_else(|| quote!(match self { #(#patterns => #cases,)* }));
    let methods = methods(union, &arms, &patterns).items(quote!(__case: __form::i128,));

    let header = impls::reading_header(input, quote!(__form::Union), &checks.bounds);
    let (name, hot) = (input.ident.unraw().to_string(), hot());
    let lean = layout::lean(declaration, arms.iter().map(|arm| &arm.emitter));
    let Checks { free, bounds, .. } = checks;
    let wire = union.selector.clone().map(|selector| with_selector(declaration, selector, bounds));
    quote!(#header {
        const NAME: &'static __form::str = #name;
        const ARMS: &'static [__wire::layout::Arm<'static>] = #layouts;
        #texts
        #lean
        #hot
        fn case(&self) -> __form::i128 { #case }
        #methods
    } #free #wire)
}

fn methods(union: &Union<'_>, arms: &[ArmEmitter<'_>], patterns: &[TokenStream]) -> Methods {
    let (listed, default): (Vec<_>, Vec<_>) = arms.iter().partition(|it| !it.arm.cases.is_empty());
    let (cases, reads) =
        (listed.iter().map(|it| pattern(&it.arm.cases)), listed.iter().map(|it| it.read()));
    let unknown =
        quote!(__form::Err(__reader.error(__wire::Cause::UnknownSelector { case: __case })));
    let unlisted = default.first().map_or(unknown, |arm| arm.read());
    let writes = arms.iter().map(|arm| arm.write(union));
    let ends = arms.iter().map(|arm| arm.emitter.end());
    let visits = arms.iter().map(|arm| arm.emitter.visit());
    Methods {
        empty: empty(union, &listed, default.first().copied()),
        read: quote!(match __case { #(#cases => #reads,)* _ => #unlisted }),
        write: quote!(match self { #(#patterns => { #writes })* } __form::Ok(())),
        end: quote!(match self { #(#patterns => { #ends })* }),
        visit: quote!(match self { #(#patterns => { #visits })* }),
    }
}

/// The empty value of the arm that zero picks, or else of the first.
fn empty(
    union: &Union<'_>,
    listed: &[&ArmEmitter<'_>],
    default: Option<&ArmEmitter<'_>>,
) -> TokenStream {
    let has_zero = |case: &Range| case.known().map(|(first, last)| first <= 0 && last >= 0);
    let for_zero =
        listed.iter().filter(|it| it.arm.cases.iter().any(|case| has_zero(case) == Some(true)));
    let default = default.filter(|_| union.cases().all(|case| has_zero(case) == Some(false)));
    let at_zero = for_zero.copied().chain(default).map(|arm| (arm, quote!(0)));
    let choices = Vec::from_iter(at_zero.chain(listed.iter().map(|&it| {
        let Range { first, last } = &it.arm.cases[0];
        (it, if first.value == Some(i128::MIN) { last } else { first }.expression())
    })));
    let (first @ ArmEmitter { index, .. }, case) = &choices[0];
    let (empty, others) =
        (first.empty(case), choices.iter().filter(|(arm, _)| arm.index != *index));
    // In a type that holds itself, the arm for zero may have no value that ends.
    let other = others.min_by_key(|(arm, _)| arm.may_box()).filter(|_| first.may_box());
    let Some(other) = other.map(|(arm, case)| arm.empty(case)) else { return empty };
    let shape = quote!(<Self as __form::Union<'__w>>::ARMS[#index].shape);
    quote!(if const { #shape.extent().boxed } && __form::is_endless(&#shape, 0) { #other } else { #empty })
}

/// A pattern for these cases, with a guard where any is a constant.
fn pattern<'c>(cases: impl IntoIterator<Item = &'c Range>) -> TokenStream {
    let cases = Vec::from_iter(cases);
    let each = cases.iter().map(|case| {
        let (first, last) = (case.first.expression(), case.last.expression());
        case.known().map(|(from, to)| if from == to { first } else { quote!(#first..=#last) })
    });
    match each.collect::<Option<Vec<_>>>() {
        Some(each) => quote!(#(#each)|*),
        None => quote!(_ if #((#cases).contains(__case))||*),
    }
}

impl ArmEmitter<'_> {
    fn layout(&self) -> TokenStream {
        let layout =
            layout::layout(self.emitter.declaration, Some(self.arm), self.emitter.field_layouts());
        let (cases, ranges): (Vec<_>, Vec<_>) =
            self.arm.cases.iter().partition(|it| it.first == it.last);
        let cases = cases.iter().map(|case| case.first.expression());
        let ranges = (!ranges.is_empty()).then(|| quote!(.with_ranges(&[#(#ranges),*])));
        quote!(__wire::layout::Arm::of(&[#(#cases),*], #layout) #ranges)
    }

    fn case(&self) -> TokenStream {
        match (&self.kept, self.arm.cases.first()) {
            (Some(scalar), _) => quote!(#scalar::to_number(__kept)),
            (None, Some(case)) => case.first.expression(),
            (None, None) => quote!(__form::UNLISTED_NAME),
        }
    }

    /// Whether every value of it may have a `Box`. Only its fields' types can tell for sure.
    fn may_box(&self) -> bool {
        self.emitter.fields.iter().any(|field| matches!(field.form.kind, Kind::Lazy | Kind::Nested))
    }

    fn empty(&self, case: &TokenStream) -> TokenStream {
        let (scalar, fields, construct) =
            (self.kept.iter(), self.emitter.empty(), self.emitter.construct());
        quote!(#(let __kept = #scalar::from_number(#case).unwrap_or_else(#scalar::empty);)* #fields #construct)
    }

    fn read(&self) -> TokenStream {
        let (scalar, fields, decoded) =
            (self.kept.iter(), self.emitter.read(), self.emitter.decoded());
        quote!({
            #(let __form::Some(__kept) = #scalar::from_number(__case) else {
                return __form::Err(__reader.error(__form::SELECTOR_NOT_KEPT));
            };)*
            #fields __reader.close(); #decoded
        })
    }

    fn write(&self, union: &Union<'_>) -> TokenStream {
        let kept = self.kept.as_ref().map(|scalar| {
            let wrong = quote!(return __form::Err(__writer.error(__wire::Cause::WrongArm { case: __case })));
            let verdicts = match (pattern(&self.arm.cases), pattern(union.cases())) {
                (_, all) if all.is_empty() => quote!(_ => {}),
                (own, all) if own.is_empty() => quote!(#all => #wrong, _ => {}),
                (own, _) => quote!(#own => {} _ => #wrong),
            };
            quote! {
                let __case = #scalar::to_number(__kept);
                if !#scalar::reads_back(__kept) {
                    return __form::Err(__writer.error(__wire::Cause::ListedValue { value: __case }));
                }
                match __case { #verdicts }
            }
        });
        let fields = self.emitter.write();
        quote!(#kept #fields __writer.close();)
    }
}

fn with_selector(
    declaration: &Declaration<'_>,
    selector: Amount,
    bounds: Vec<TokenStream>,
) -> TokenStream {
    let form = form::spell(&Kind::Select.by(selector), None, &[], Span::call_site());
    let codec = quote!(<#form as __form::Codec<'__w, Self>>);
    let methods = Methods {
        empty: quote!(#codec::empty()),
        read: quote!(#codec::read(__reader, __given)),
        write: quote!(#codec::write(self, __writer, __given)),
        end: quote!(#codec::end(self, __at, __given)),
        visit: quote!(#codec::visit(self, __visitor, __given)),
    };
    let Declaration { input, given, order, .. } = declaration;
    let inputs = (0..given.len()).map(|index| Number::of(Reference::Given(index)));
    let line = layout::line(input.ident.span());
    let field = quote!(__form::Field::new("0", #line, #codec::SHAPE).with_inputs(&[#(#inputs),*]));
    let lean = order.is_none().then(|| quote!(const LEAN: __form::Lean = #codec::SUMMARY.lean;));
    let (layout, checks) =
        (layout::layout(declaration, None, field), Checks { bounds, ..Checks::default() });
    impls::wire(input, layout, lean, &methods.in_order_of(declaration), &checks)
}
