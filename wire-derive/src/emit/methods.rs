//! The methods that `Wire` and `Union` both have.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::emitter::Emitter;
use super::slots::Held;
use super::spans::Side;
use super::tokens::{hot, local, number};
use crate::model::{Declaration, Derivation, Field};
use crate::syntax::{Encoding, Seen, Width};

/// Their bodies.
pub struct Methods {
    pub empty: TokenStream,
    pub read: TokenStream,
    pub write: TokenStream,
    pub end: TokenStream,
    pub visit: TokenStream,
}

impl Methods {
    /// These, for a type that may be read or written with no holder to set its bit order.
    pub fn in_order_of(mut self, declaration: &Declaration<'_>) -> Self {
        if declaration.order.as_ref().is_some_and(|order| order.msb_first) {
            self.read = [quote!(__reader.start_msb_first();), self.read].into_iter().collect();
            self.write = [quote!(__writer.start_msb_first();), self.write].into_iter().collect();
        }
        self
    }

    /// `read_first` is what `read` takes before the reader.
    pub fn items(&self, read_first: TokenStream) -> TokenStream {
        let Self { empty, read, write, end, visit } = self;
        let (hot, given) = (hot(), quote!(__given: __wire::Scope<'_>));
        quote! {
            #[inline]
            fn empty() -> Self { #empty }
            #hot
            fn __read(#read_first __reader: &mut __wire::Reader<'__w>, #given) -> __form::Read<Self> { #read }
            #hot
            fn write(&self, __writer: &mut __wire::Writer<'_>, #given) -> __wire::Result<()> { #write }
            #[inline]
            fn end(&self, __at: __form::usize, #given) -> __form::usize { #end }
            #[inline]
            fn visit(&self, __visitor: &mut dyn __wire::Visitor, #given) { #visit }
        }
    }
}

/// All but `read` expect the fields bound by [`Emitter::pattern`].
impl Emitter<'_> {
    /// Success, with the value that the fields which were read make.
    pub fn decoded(&self) -> TokenStream {
        let value = self.construct();
        quote!(__form::Ok(__form::Decoded { under_error: __form::GAP, value: #value }))
    }

    /// Reads each field into its [`local`].
    pub fn read(&self) -> TokenStream {
        let (mut statements, mut in_run) = (TokenStream::new(), false);
        for field in self.fields {
            statements.extend(self.mark(field.index, Side::Read));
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
                statements.extend(self.fill(field, Held::ByValue));
            }
        }
        TokenStream::from_iter([statements, self.finish(Side::Read)])
    }

    fn open_run(&self, first: usize) -> TokenStream {
        let layout = &self.layout;
        let certain: Option<usize> = self.fields[first..].iter().map(Field::certain_bits).sum();
        let bits =
            certain.map_or_else(|| quote!(const { #layout.run_bits(#first) }), |it| quote!(#it));
        // An arm's layout is a call, which would otherwise be made each time.
        let layout = if self.arm.is_some() { &quote!(const { #layout }) } else { layout };
        let open = self.attempt(quote!(__reader.open_at(#bits, #layout, #first)), quote!());
        quote!(#open;)
    }

    fn read_field(&self, field: &Field<'_>) -> TokenStream {
        let Some(width) = field.plain() else {
            let (codec, scope) = (self.codec(field), field.scope(Held::ByValue));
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
            (self.fill_all(&quote!(__writer.position())), self.finish(Side::Write));
        let statements = self.fields.iter().map(|field| {
            let statement =
                field.plain().map_or_else(|| self.write_form(field), |it| self.put(field, it));
            let (mark, room) = (self.mark(field.index, Side::Write), self.leave_room(field));
            quote!(#mark #statement; #room)
        });
        quote!(#slots #(#statements)* #finish)
    }

    fn write_form(&self, field: &Field<'_>) -> TokenStream {
        let (codec, value, scope) =
            (self.codec(field), field.value(), field.scope(Held::ByReference));
        let write = quote!(#codec::write(#value, __writer, #scope));
        let Some(Derivation::Exact { input, .. }) = field.derivation else {
            return self.attempt(write, self.in_field(field));
        };
        // A derived number that does not fit is the fault of the field that it comes from.
        let (own, Field { name, labels, .. }) = (&field.name, &self.fields[input.field]);
        let secret = (field.labels.secret || labels.secret).then(|| quote!(.in_secret()));
        self.attempt(write, quote!(.in_derived(#own, #name) #secret))
    }

    fn put(&self, field: &Field<'_>, width: Width) -> TokenStream {
        let (local, bits) = (local(field.index), number(width.bits));
        let checked = match (width.encoding, field.seen) {
            (Encoding::Float, _) => return quote!(__writer.put(#local.to_bits() as _, #bits)),
            (Encoding::Signed, _) => quote!(signed),
            (_, Seen::Number(own)) if width.bits < own.bits => quote!(unsigned),
            _ => return quote!(__writer.put(*#local as _, #bits)),
        };
        self.attempt(quote!(__writer.#checked(*#local as _, #bits)), self.in_field(field))
    }

    /// An expression for the bit at which the fields end, when they start at `__at`.
    pub fn end(&self) -> TokenStream {
        let (all, varies) =
            (0..self.fields.len(), |it: &Field<'_>| it.is_derived() && it.certain_bits().is_none());
        if !self.fields.iter().any(|field| field.size_depends_on_inputs() || varies(field)) {
            return self.end_of(all, None);
        }
        [self.fill_all(&quote!(__at)), self.end_of(all, Some(&self.spanned()))]
            .into_iter()
            .collect()
    }

    pub fn visit(&self) -> TokenStream {
        let slots = self.fill_all(&quote!(0));
        let statements = self.fields.iter().map(|field| match (field.plain(), field.value()) {
            _ if field.hashes().is_some() => quote!(__visitor.positional(); __visitor.absent();),
            (Some(width), value) if width.is_integer() => quote!(__visitor.number(*#value as _);),
            (Some(_), value) => quote!(__visitor.number(#value.to_bits() as _);),
            (None, value) => {
                let (codec, scope) = (self.codec(field), field.scope(Held::ByReference));
                quote!(#codec::visit(#value, __visitor, #scope);)
            }
        });
        quote!(#slots #(#statements)*)
    }
}
