//! The impl of `Union`, and of `Wire` for a union that carries its own selector.

use proc_macro2::{Span, TokenStream};
use quote::quote;

use super::checks::{Checks, Holder};
use super::emitter::Emitter;
use super::impls::{self, Methods};
use super::scalar::as_scalar;
use super::tokens::{hot, number};
use super::{empty, form, layout, read, write};
use crate::model::{Amount, Arm, Declaration, Form, Operation, Prefix, Reference, Union};
use crate::syntax::Integer;

pub fn union(declaration: &Declaration<'_>, union: &Union<'_>) -> TokenStream {
    let mut checks = Checks::default();
    let mut arms = Vec::new();
    for (index, arm) in union.arms.iter().enumerate() {
        let (holder, variant) = (Holder::of_arm(index), arm.variant);
        checks.add_sequence(declaration.input, &arm.sequence, Some(&holder));
        let emitter = Emitter::new(declaration, &arm.sequence, holder.layout(), Some(variant));
        arms.push(ArmEmitter { arm, emitter });
    }
    let layouts = union.arms.iter().map(|arm| {
        let fields: Vec<_> = arm.sequence.fields.iter().map(layout::field).collect();
        let layout = layout::layout(declaration, arm.variant, &arm.doc, &fields);
        let cases = arm.cases.iter().map(Integer::literal);
        quote!(__wire::layout::Arm::of(&[#(#cases),*], &#layout))
    });
    let layouts = checks.guard(quote!(&[#(#layouts),*]));
    let patterns: Vec<_> = arms.iter().map(|arm| arm.emitter.pattern()).collect();
    let cases = arms.iter().map(ArmEmitter::case);
    let methods = methods(union, &arms, &patterns).items(&quote!(__case: __form::i128,));

    let header = impls::header(declaration.input, &quote!(__form::Union), &checks.bounds);
    let (name, hot, free) = (declaration.name(), hot(), &checks.free);
    let wire = union.selector.map(|selector| with_selector(declaration, selector, &checks));
    quote! {
        #header {
            const NAME: &'static __form::str = #name;
            const ARMS: &'static [__wire::layout::Arm<'static>] = #layouts;
            #hot
            fn case(&self) -> __form::i128 { match self { #(#patterns => #cases,)* } }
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
        let (cases, read) = (arm.arm.cases.iter().map(Integer::literal), arm.read());
        quote!(#(#cases)|* => #read)
    });
    let unlisted = default.first().map_or_else(
        || quote!(__form::Err(__reader.error(__wire::Cause::UnknownSelector { case: __case }))),
        |arm| arm.read(),
    );
    let writes = arms.iter().map(|arm| arm.write(union));
    let ends = arms.iter().map(|arm| write::end(&arm.emitter));
    let visits = arms.iter().map(|arm| write::visit(&arm.emitter));

    let for_zero = listed.iter().find(|arm| arm.arm.cases.iter().any(|case| case.value == 0));
    let empty = match for_zero.or(default.first()) {
        Some(arm) => arm.empty(0),
        None => listed[0].empty(listed[0].arm.cases[0].value),
    };
    Methods {
        empty,
        read: quote!(match __case { #(#reads,)* _ => #unlisted }),
        write: quote!(match self { #(#patterns => { #writes })* } __form::Ok(())),
        end: quote!(match self { #(#patterns => { #ends })* }),
        visit: quote!(match self { #(#patterns => { #visits })* }),
    }
}

struct ArmEmitter<'s> {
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
            None => {
                let case = self.arm.cases[0].literal();
                quote!(#case)
            }
        }
    }

    fn empty(&self, case: i128) -> TokenStream {
        let case = number(case);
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
            let own = self.arm.cases.iter().map(Integer::literal);
            let all: Vec<_> =
                union.arms.iter().flat_map(|arm| &arm.cases).map(Integer::literal).collect();
            let verdicts = match self.arm.cases[..] {
                [] if all.is_empty() => quote!(_ => {}),
                [] => quote!(#(#all)|* => #wrong, _ => {}),
                _ => quote!(#(#own)|* => {} _ => #wrong),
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

fn with_selector(declaration: &Declaration<'_>, selector: Prefix, arms: &Checks) -> TokenStream {
    let form = form::spell(&Form::Select(Amount::Prefix(selector)), &[], Span::call_site());
    let codec = quote!(<#form as __form::Codec<'__w, Self>>);
    let methods = Methods {
        empty: quote!(#codec::empty()),
        read: quote!(#codec::read(__reader, __given)),
        write: quote!(#codec::write(self, __writer, __given)),
        end: quote!(#codec::end(self, __at, __given)),
        visit: quote!(#codec::visit(self, __visitor, __given)),
    };
    let inputs = (0..declaration.given.len())
        .map(|index| layout::spell_input(&Reference::Given(index), &Operation::Value));
    let line = layout::line(declaration.input.ident.span());
    let field = quote!(__form::Field::new("0", #line, #codec::SHAPE).with_inputs(&[#(#inputs),*]));
    let layout = layout::of_type(declaration, &[field]);
    let checks = Checks { bounds: arms.bounds.clone(), ..Checks::default() };
    impls::wire(declaration.input, quote!(&#layout), &methods, &checks)
}
