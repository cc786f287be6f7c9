//! The methods that `Wire` and `Union` both have.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::emitter::Emitter;
use super::output::Output;
use super::spans::Mode;
use super::tokens::{hot, local, number, shares_calls};
use crate::model::{Derivation, Field};
use crate::syntax::{Encoding, Seen};

/// Their bodies.
pub struct Methods {
    pub empty: TokenStream,
    pub read: TokenStream,
    pub write: TokenStream,
    pub end: TokenStream,
    pub visit: TokenStream,
}

impl Methods {
    pub fn impl_wire(
        &self,
        output: &Output<'_>,
        layout: TokenStream,
        order_use: Option<TokenStream>,
    ) -> TokenStream {
        let generics = &output.input.generics;
        let owned = generics.lifetimes().next().is_none().then(|| {
            let parameters = generics.type_params().map(|parameter| &parameter.ident);
            let bounds = Vec::from_iter(parameters.map(|name| quote!(#name: 'static)));
            output.header(quote!(__wire::Owned), &bounds)
        });
        // The type may be read or written with no holder to set its bit order.
        let is_msb_first = output.order.as_ref().is_some_and(|order| order.msb_first);
        let methods = self.items(quote!(), is_msb_first.then(|| quote!(start_msb_first())));
        let (header, layout) =
            (output.reading_header(quote!(__wire::Wire)), output.asserted(layout));
        let (order_use, owned) = (order_use.iter(), owned.iter());
        quote!(#header {
            const LAYOUT: &'static __wire::Layout<'static> = #layout;
            #(const ORDER_USE: __form::OrderUse = #order_use;)*
            #[inline(always)]
            fn read(__reader: &mut __wire::Reader<'__w>, __given: __wire::Scope<'_>) -> __wire::Result<Self> {
                __form::read(__reader, __given)
            }
            #methods
        } #(#owned {})*)
    }

    /// `case` is the body of that method, and `constants` are those that the trait has defaults for.
    pub fn impl_union(
        &self,
        output: &Output<'_>,
        name: &str,
        arms: TokenStream,
        case: TokenStream,
        constants: TokenStream,
    ) -> TokenStream {
        let (header, arms) = (output.reading_header(quote!(__form::Union)), output.asserted(arms));
        let (hot, methods) = (hot(), self.items(quote!(__case: __form::i128,), None));
        quote!(#header {
            const NAME: &'static __form::str = #name;
            const ARMS: &'static [__form::Arm<'static>] = #arms;
            #constants
            #hot
            fn case(&self) -> __form::i128 { #case }
            #methods
        })
    }

    /// `read_first` is what reading takes before the reader, and `start` is a first call to either cursor.
    fn items(&self, read_first: TokenStream, start: Option<TokenStream>) -> TokenStream {
        let Self { empty, read, write, end, visit } = self;
        let (hot, given, start) = (hot(), quote!(__given: __wire::Scope<'_>), start.as_slice());
        quote! {
            #[inline]
            fn empty() -> Self { #empty }
            #hot
            fn __read(#read_first __reader: &mut __wire::Reader<'__w>, #given) -> __form::Read<Self> { #(__reader.#start;)* #read }
            #hot
            fn write(&self, __writer: &mut __wire::Writer<'_>, #given) -> __wire::Result<()> { #(__writer.#start;)* #write }
            #[inline]
            fn end(&self, __at: __form::usize, #given) -> __form::usize { #end }
            #[inline]
            fn visit(&self, __visitor: &mut dyn __wire::Visitor, #given) { #visit }
        }
    }
}

/// All but `read` expect the fields bound by [`Emitter::pattern`].
impl Emitter<'_> {
    /// Reads each field into its [`local`], and gives the value that they make.
    pub fn read(&self) -> TokenStream {
        let (mut statements, mut in_run) = (TokenStream::new(), false);
        for field in self.fields {
            statements.extend(self.mark(field.index, Mode::Read));
            if !in_run && field.form.may_be_fixed() {
                statements.extend(self.open_run(field.index));
            }
            // After any other field the run may have ended. Where it has not, opening it again is free.
            in_run = field.certain_bits().is_some();

            let (local, value) = (local(field.index), self.read_field(field));
            let values = field.derivable_values().map(|values| quote!(expect(#values, __from)));
            let flags = field.derivable_flags().map(|mask| quote!(expect_flags(#mask, __from)));
            let check =
                values.or(flags).map(|it| self.attempt(quote!(#local.#it), self.in_field(field)));
            statements.extend(match check {
                Some(check) => {
                    quote!(let __from = __reader.position(); let #local = #value; #check;)
                }
                None => quote!(let #local = #value;),
            });
            if self.sequence.governs(field) || field.ranged.is_some() {
                statements.extend(self.fill(field));
            }
        }
        let (kept, finish, value) =
            (self.kept().into_iter(), self.finish(Mode::Read), self.construct());
        let close = self.arm.map(|_| quote!(__reader.close();));
        quote! {
            #(let __form::Some(__kept) = #kept::from_number(__case) else {
                return __form::Err(__reader.error(__form::SELECTOR_NOT_KEPT));
            };)*
            #statements #finish #close
            __form::Ok(__form::Decoded { under_error: __form::GAP, value: #value })
        }
    }

    fn open_run(&self, first: usize) -> TokenStream {
        let layout = &self.layout;
        let certain: Option<usize> = self.fields[first..].iter().map(Field::certain_bits).sum();
        let bits =
            certain.map_or_else(|| quote!(const { #layout.run_bits(#first) }), |it| quote!(#it));
        let owner = if shares_calls() { quote!(__form) } else { quote!(__wire::Reader) };
        let open =
            self.attempt(quote!(#owner::open_at(__reader, #bits, #layout, #first)), quote!());
        quote!(#open;)
    }

    fn read_field(&self, field: &Field<'_>) -> TokenStream {
        let Some(width) = field.plain().filter(|_| !shares_calls()) else {
            let (codec, scope) = (self.codec(field), self.scope(field));
            let read = self
                .read_fenced(field, &scope)
                .unwrap_or_else(|| quote!(#codec::read(__reader, #scope)));
            let read = self.attempt(read, self.in_field(field));
            return quote!(#read.value);
        };
        let Seen::Number(own) = field.seen else { return quote!(__reader.take(1) != 0) };
        let (bits, name) = (number(width.bits), format_ident!("{}", own.to_string()));
        match own.encoding {
            Encoding::Unsigned => quote!(__reader.take(#bits) as __form::#name),
            Encoding::Signed => quote!(__reader.take_signed(#bits) as __form::#name),
            _ => quote!(__form::#name::from_bits(__reader.take(#bits) as _)),
        }
    }

    pub fn write(&self) -> TokenStream {
        let (slots, finish) =
            (self.fill_all(&quote!(__writer.position())), self.finish(Mode::Write));
        let statements = self.fields.iter().map(|field| {
            let statement = self.put(field).unwrap_or_else(|| self.write_form(field));
            let mark = self.mark(field.index, Mode::Write);
            quote!(#mark #statement;)
        });
        quote!(#slots #(#statements)* #finish)
    }

    fn write_form(&self, field: &Field<'_>) -> TokenStream {
        let (codec, value, scope) = (self.codec(field), field.value(), self.scope(field));
        let write = self
            .write_fenced(field, &scope)
            .unwrap_or_else(|| quote!(#codec::write(#value, __writer, #scope)));
        let Some(Derivation::Exact { input, .. }) = &field.derivation else {
            return self.attempt(write, self.in_field(field));
        };
        // A derived number that does not fit is the fault of the field that it comes from.
        let (own, Field { name, labels, .. }) = (&field.name, &self.fields[input.field]);
        let secret = (field.labels.secret || labels.secret).then(|| quote!(.in_secret()));
        self.attempt(write, quote!(.in_derived(#own, #name) #secret))
    }

    fn put(&self, field: &Field<'_>) -> Option<TokenStream> {
        let width = field.plain().filter(|_| !shares_calls())?;
        let (local, bits) = (local(field.index), number(width.bits));
        let checked = match (width.encoding, field.seen) {
            (Encoding::Float, _) => {
                return Some(quote!(__writer.put(#local.to_bits() as _, #bits)));
            }
            (Encoding::Signed, _) => quote!(signed),
            (_, Seen::Number(own)) if width.bits < own.bits => quote!(unsigned),
            _ => return Some(quote!(__writer.put(*#local as _, #bits))),
        };
        Some(self.attempt(quote!(__writer.#checked(*#local as _, #bits)), self.in_field(field)))
    }

    /// An expression for the bit at which the fields end, when they start at `__at`.
    pub fn end(&self) -> TokenStream {
        let varies = |it: &Field<'_>| it.is_derived() && it.certain_bits().is_none();
        if !self.fields.iter().any(|field| field.size_depends_on_inputs() || varies(field)) {
            return self.end_of(0..self.fields.len(), None);
        }
        let end = self.end_of(0..self.fields.len(), Some(&self.spanning()));
        TokenStream::from_iter([self.fill_all(&quote!(__at)), end])
    }

    pub fn visit(&self) -> TokenStream {
        let slots = self.fill_all(&quote!(0));
        let statements = self.fields.iter().map(|field| match (field.plain(), field.value()) {
            _ if field.hashes().is_some() => quote!(__visitor.positional(); __visitor.absent();),
            (Some(width), value) if width.is_integer() => quote!(__visitor.number(*#value as _);),
            (Some(_), value) => quote!(__visitor.number(#value.to_bits() as _);),
            (None, value) => {
                let (codec, scope) = (self.codec(field), self.scope(field));
                quote!(#codec::visit(#value, __visitor, #scope);)
            }
        });
        quote!(#slots #(#statements)*)
    }
}
