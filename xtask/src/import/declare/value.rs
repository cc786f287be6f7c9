//! A Rust type, with the attribute words that describe it on the wire.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::Ident;
use wire_core::normal::Int;

use crate::import::format::tokens;

/// A fixed run that would take more memory than this is a slice, so that no value fills a stack.
const LARGEST_ARRAY: usize = 4096;
const SLICE_BYTES: usize = 24;

/// How a type keeps its data.
#[derive(Clone, Copy, Default)]
pub(super) struct Memory {
    /// It has the lifetime `'a`.
    pub borrows: bool,
    /// It holds a `Vec` or a `String`, so it is not `Copy` and cannot be kept in an arena.
    pub owns: bool,
    /// Roughly its size.
    pub bytes: usize,
}

impl Memory {
    /// The memory of a type that has both as fields.
    pub fn and(self, other: Self) -> Self {
        let bytes = self.bytes.saturating_add(other.bytes);
        Self { borrows: self.borrows || other.borrows, owns: self.owns || other.owns, bytes }
    }
}

pub(super) struct Field {
    pub ident: Ident,
    pub value: Value,
}

/// The value of a field, or the item of a list.
#[derive(Clone, Default)]
pub(super) struct Value {
    pub ty: TokenStream,
    pub memory: Memory,
    pub words: Vec<TokenStream>,
    /// It has an amount or a rule, which a list around it would take for its own.
    is_measured: bool,
    /// What is passed to the innermost type.
    pub passed: Vec<TokenStream>,
}

impl Value {
    pub fn new(ty: impl ToTokens, bytes: usize) -> Self {
        Self {
            ty: ty.to_token_stream(),
            memory: Memory { bytes, ..Memory::default() },
            ..Self::default()
        }
    }

    /// The narrowest primitive that holds an integer.
    pub fn integer(int: Int<'_>) -> Self {
        let bits = int.bits().next_power_of_two().max(8);
        Self::new(
            tokens(format_args!("{}{bits}", if int.signed { 'i' } else { 'u' })),
            bits as usize / 8,
        )
    }

    /// A slice, a `str`, a `Vec` or the like.
    pub fn pointer(ty: TokenStream, owns: bool) -> Self {
        Self { memory: Memory { borrows: !owns, owns, bytes: SLICE_BYTES }, ..Self::new(ty, 0) }
    }

    pub fn with(mut self, word: TokenStream) -> Self {
        self.words.push(word);
        self
    }

    pub fn measured(self, word: TokenStream) -> Self {
        Self { is_measured: true, ..self.with(word) }
    }

    pub fn optional(self, rule: TokenStream) -> Self {
        let (ty, bytes) = (&self.ty, self.memory.bytes.saturating_add(self.memory.bytes.min(8)));
        Self {
            ty: quote!(Option<#ty>),
            memory: Memory { bytes, ..self.memory },
            ..self.measured(rule)
        }
    }

    /// Whether this many of it are small enough for an array.
    pub fn fits_array(&self, count: usize) -> bool {
        self.memory.bytes.saturating_mul(count) <= LARGEST_ARRAY
    }

    pub fn array(self, count: usize) -> Self {
        let (ty, length) = (&self.ty, tokens(count));
        let memory = Memory { bytes: self.memory.bytes * count, ..self.memory };
        Self { ty: quote!([#ty; #length]), memory, ..self.repeated(None) }
    }

    /// A list under this `count` or `size`. It borrows where it can.
    pub fn list(self, amount: TokenStream, must_own: bool) -> Self {
        let (ty, owns) = (&self.ty, must_own || self.memory.owns);
        let memory = Memory { borrows: self.memory.borrows || !owns, owns, bytes: SLICE_BYTES };
        let ty = if owns { quote!(Vec<#ty>) } else { quote!(&'a [#ty]) };
        Self { ty, memory, ..self.repeated(Some(amount)) }
    }

    fn repeated(mut self, amount: Option<TokenStream>) -> Self {
        let item = if self.is_measured { std::mem::take(&mut self.words) } else { Vec::new() };
        self.words.extend(amount);
        self.words.extend((!item.is_empty()).then(|| quote!(each(#(#item),*))));
        Self { is_measured: true, ..self }
    }
}

/// `3`, or `[1, 2]`.
pub(super) fn one_or_list(values: &[i128]) -> TokenStream {
    if let [one] = values { tokens(one) } else { tokens(format_args!("{values:?}")) }
}

/// A `#[wire(…)]` that says these words, if there are any.
pub(super) fn attribute(words: &[TokenStream]) -> Option<TokenStream> {
    (!words.is_empty()).then(|| quote!(#[wire(#(#words),*)]))
}
