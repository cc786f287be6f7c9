//! The words that each kind of item takes: one field for each word.

use darling::FromMeta;
use proc_macro2::TokenStream;
use syn::{LitStr, Path, Type};

use super::expr::{AmountExpr, Case, Integer, Passed, Range, Several};
use super::typed::{Alternatives, Arguments, Value};
use super::values::{FieldRange, GroupPath, List, MemberWords, Name, RevisionExpr, Route};
use super::words::Word;

/// The values of `verified`.
pub const VERIFIED: [&str; 3] = ["layout", "meaning", "live"];

/// A struct of words.
pub trait Vocabulary: FromMeta {
    /// Where its words go, for an error.
    const PLACE: &str;
}

#[derive(FromMeta)]
pub struct TypeAttrs {
    #[darling(rename = "crate")]
    pub core: Option<Value<Path>>,
    pub opcode: Option<Value<TokenStream>>,
    #[darling(multiple)]
    pub revision: Vec<Arguments<RevisionExpr>>,
    pub message: Option<Value<Name>>,
    pub trailing_bytes: Option<Word>,
    /// Alone, or with a `const` parameter that says whether it holds.
    pub be: Option<Value<syn::Ident>>,
    pub le: Option<Word>,
    pub msb_first: Option<Word>,
    pub given: Option<Arguments<List<Name>>>,
    pub select: Option<Value<AmountExpr>>,
    pub transparent: Option<Word>,
    pub verified: Option<Value<Name>>,
    #[darling(flatten)]
    pub routing: RevisionAttrs,
}

impl Vocabulary for TypeAttrs {
    const PLACE: &str = "on a struct or enum";
}

/// In a `revision(…)`, or on the type for all of its revisions.
#[derive(FromMeta)]
pub struct RevisionAttrs {
    pub to_client: Option<Word>,
    pub to_server: Option<Word>,
    pub command: Option<Value<Integer>>,
    pub channel: Option<Value<Name>>,
    pub state: Option<Value<Name>>,
    #[darling(multiple)]
    pub also_on: Vec<Arguments<Route>>,
    pub reliable: Option<Word>,
    pub unreliable: Option<Word>,
    pub unsequenced: Option<Word>,
    pub basis: Option<Value<Name>>,
}

impl Vocabulary for RevisionAttrs {
    const PLACE: &str = "in a `revision(…)`";
}

#[derive(FromMeta)]
pub struct VariantAttrs {
    pub case: Option<Value<Several<Case>>>,
    pub default: Option<Word>,
    pub value: Option<Value<Integer>>,
    pub other: Option<Word>,
    pub name: Option<Value<Name>>,
}

impl Vocabulary for VariantAttrs {
    const PLACE: &str = "on a variant";
}

#[derive(FromMeta)]
pub struct FieldAttrs {
    pub skip: Option<Word>,
    pub selector: Option<Word>,
    pub spans: Option<Value<FieldRange>>,
    pub checksum: Option<Value<Box<Type>>>,
    pub over: Option<Value<FieldRange>>,
    pub group: Option<Value<GroupPath>>,
    pub be_word: Option<Word>,
    pub flatten: Option<Word>,
    pub name: Option<Value<Name>>,
    pub values: Option<Value<Box<Type>>>,
    pub unseen: Option<Value<Name>>,
    pub secret: Option<Word>,
    pub verified: Option<Value<Name>>,
    #[darling(flatten)]
    pub form: FormAttrs,
}

impl Vocabulary for FieldAttrs {
    const PLACE: &str = "on a field";
}

/// In an `each(…)`, or on a field: how a value goes on the wire.
#[derive(FromMeta)]
pub struct FormAttrs {
    pub be: Option<Word>,
    pub le: Option<Word>,
    pub count: Option<Value<AmountExpr>>,
    pub size: Option<Value<AmountExpr>>,
    pub until: Option<Value<Integer>>,
    pub max: Option<Value<Integer>>,
    pub pad_to: Option<Value<Integer>>,
    pub bit_array: Option<Word>,
    pub when: Option<Value<AmountExpr>>,
    pub equals: Option<Value<Several<Integer>>>,
    pub unless: Option<Value<Integer>>,
    pub default: Option<Value<Integer>>,
    pub each: Option<Arguments<TokenStream>>,
    pub enciphered: Option<Word>,
    #[darling(flatten)]
    pub element: ElementAttrs,
}

impl Vocabulary for FormAttrs {
    const PLACE: &str = "in an `each(…)`";
}

/// The words that describe the innermost item, even where they stand outside an `each(…)`.
#[derive(FromMeta)]
pub struct ElementAttrs {
    pub unsigned: Option<Value<LitStr>>,
    pub with: Option<Value<Box<Type>>>,
    pub pass: Option<Arguments<List<Passed>>>,
    pub range: Option<Value<Range>>,
    pub magic: Option<Value<TokenStream>>,
    pub bits: Option<Value<AmountExpr>>,
    pub terminated: Option<Word>,
    pub aligned: Option<Word>,
    pub counts_itself: Option<Word>,
    pub key: Option<Arguments<TokenStream>>,
    pub value: Option<Arguments<TokenStream>>,
    #[darling(flatten)]
    pub kind: Alternatives<ElementKind>,
}

/// What the innermost item is.
#[expect(dead_code, reason = "a `Word` is there to refuse a value")]
#[derive(FromMeta)]
#[darling(rename_all = "snake_case")]
pub enum ElementKind {
    /// Any width.
    #[darling(rename = "packed_float")]
    Number(Word),
    Code(Value<Box<Type>>),
    Pad(Value<Integer>),
    Align(Value<Integer>),
    Wide(Word),
    WideTerminated(Word),
    Narrow(Word),
    Utf8(Word),
    Ascii(Word),
    Utf16(Word),
    Bytes(Word),
    Blob(Value<AmountExpr>),
    Select(Value<AmountExpr>),
    Tuple(Arguments<List<MemberWords>>),
}
