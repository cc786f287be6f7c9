//! The words that each kind of item takes: one field for each word.

use darling::FromMeta;
use proc_macro2::TokenStream;
use syn::{LitStr, Path, Type};

use super::expr::{AmountExpr, Cases, Integer, Integers, Passed, Range};
use super::members::Members;
use super::typed::{Alternatives, Arguments, Flag, Value};
use super::values::{FieldRange, GroupPath, List, Name, RevisionExpr, Route};
use super::words::Word;

/// The values of `verified`.
pub const VERIFIED: [&str; 3] = ["layout", "meaning", "live"];

/// On a struct or an enum.
#[derive(Default, FromMeta)]
pub struct TypeAttrs {
    #[darling(rename = "crate")]
    pub core: Option<Value<Path>>,
    pub opcode: Option<Value<TokenStream>>,
    #[darling(multiple)]
    pub revision: Vec<Arguments<RevisionExpr>>,
    pub message: Option<Value<Name>>,
    pub trailing_bytes: Option<Flag>,
    /// Alone, or with a `const` parameter that says whether it holds.
    pub be: Option<Word>,
    pub le: Option<Flag>,
    pub msb_first: Option<Flag>,
    pub given: Option<Arguments<List<Name>>>,
    pub select: Option<Value<AmountExpr>>,
    pub transparent: Option<Flag>,
    pub verified: Option<Value<Name>>,
    #[darling(flatten)]
    pub routing: RevisionAttrs,
}

/// In a `revision(…)`, or on the type for all of its revisions.
#[derive(Default, FromMeta)]
pub struct RevisionAttrs {
    pub to_client: Option<Flag>,
    pub to_server: Option<Flag>,
    pub command: Option<Value<Integer>>,
    pub channel: Option<Value<Name>>,
    pub state: Option<Value<Name>>,
    #[darling(multiple)]
    pub also_on: Vec<Arguments<Route>>,
    pub reliable: Option<Flag>,
    pub unreliable: Option<Flag>,
    pub unsequenced: Option<Flag>,
    pub basis: Option<Value<Name>>,
}

/// On a variant of a union or a value enum.
#[derive(Default, FromMeta)]
pub struct VariantAttrs {
    pub case: Option<Value<Cases>>,
    pub default: Option<Flag>,
    pub value: Option<Value<Integer>>,
    pub other: Option<Flag>,
    pub name: Option<Value<Name>>,
}

/// On a field.
#[derive(Default, FromMeta)]
pub struct FieldAttrs {
    pub skip: Option<Flag>,
    pub selector: Option<Flag>,
    pub spans: Option<Value<FieldRange>>,
    pub checksum: Option<Value<Box<Type>>>,
    pub over: Option<Value<FieldRange>>,
    pub group: Option<Value<GroupPath>>,
    pub be_word: Option<Flag>,
    pub flatten: Option<Flag>,
    pub name: Option<Value<Name>>,
    pub values: Option<Value<Box<Type>>>,
    pub unseen: Option<Value<Name>>,
    pub secret: Option<Flag>,
    pub verified: Option<Value<Name>>,
    #[darling(flatten)]
    pub form: FormAttrs,
}

/// In an `each(…)`, or on a field: how a value goes on the wire.
#[derive(Default, FromMeta)]
pub struct FormAttrs {
    pub be: Option<Flag>,
    pub le: Option<Flag>,
    pub count: Option<Value<AmountExpr>>,
    pub size: Option<Value<AmountExpr>>,
    pub until: Option<Value<Integer>>,
    pub max: Option<Value<Integer>>,
    pub pad_to: Option<Value<Integer>>,
    pub bit_array: Option<Flag>,
    pub when: Option<Value<AmountExpr>>,
    pub equals: Option<Value<Integers>>,
    pub unless: Option<Value<Integer>>,
    pub default: Option<Value<Integer>>,
    pub each: Option<Arguments<TokenStream>>,
    pub enciphered: Option<Flag>,
    #[darling(flatten)]
    pub element: ElementAttrs,
}

/// The words that describe the innermost item, even where they stand outside an `each(…)`.
#[derive(Default, FromMeta)]
pub struct ElementAttrs {
    pub unsigned: Option<Value<LitStr>>,
    pub with: Option<Value<Box<Type>>>,
    pub pass: Option<Arguments<List<Passed>>>,
    pub range: Option<Value<Range>>,
    pub magic: Option<Value<TokenStream>>,
    pub bits: Option<Value<AmountExpr>>,
    pub terminated: Option<Flag>,
    pub aligned: Option<Flag>,
    pub counts_itself: Option<Flag>,
    pub key: Option<Arguments<TokenStream>>,
    pub value: Option<Arguments<TokenStream>>,
    #[darling(flatten)]
    pub kind: Alternatives<ElementKind>,
}

/// What the innermost item is.
#[expect(dead_code, reason = "a `Flag` is there to refuse a value")]
#[derive(FromMeta)]
#[darling(rename_all = "snake_case")]
pub enum ElementKind {
    /// Any width.
    #[darling(rename = "packed_float")]
    Number(Flag),
    Code(Value<Box<Type>>),
    Pad(Value<Integer>),
    Align(Value<Integer>),
    Wide(Flag),
    WideTerminated(Flag),
    Narrow(Flag),
    Utf8(Flag),
    Ascii(Flag),
    Utf16(Flag),
    Bytes(Flag),
    Blob(Value<AmountExpr>),
    Select(Value<AmountExpr>),
    Tuple(Arguments<Members>),
}
