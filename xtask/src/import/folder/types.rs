//! The names of a folder's types. A type that is equal to one which is there is not declared again.

use std::collections::{BTreeSet, HashMap, HashSet};

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Data, DeriveInput};
use wire_core::Version;

use super::syntax::identifiers;
use crate::import::names::{self, NameSet};

/// The name that a type would like.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(in crate::import) struct Wish {
    pub name: String,
    /// The first version that has this layout. It is added to a name that another layout has taken.
    pub since: Option<Version>,
}

/// Which equal type can stand in for a new one.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::import) enum Reuse {
    /// One whose name starts with the wished name.
    Namesake,
    Any,
}

#[derive(Default)]
pub(in crate::import) struct Types {
    pub(super) names: NameSet,
    /// The names of messages that are yet to be declared.
    pub reserved: HashSet<String>,
    by_fingerprint: HashMap<String, BTreeSet<String>>,
    /// The identifiers in the field types of each type that can be named from the top.
    pub(super) holds: HashMap<String, BTreeSet<String>>,
}

impl Types {
    /// Records a type that can be named from the top.
    pub fn insert(&mut self, item: &DeriveInput) {
        let fields: Vec<_> = match &item.data {
            Data::Struct(data) => data.fields.iter().collect(),
            Data::Enum(data) => data.variants.iter().flat_map(|it| &it.fields).collect(),
            Data::Union(data) => data.fields.named.iter().collect(),
        };
        let held = identifiers(fields.iter().flat_map(|field| field.ty.to_token_stream()));
        self.holds.insert(item.ident.to_string(), held.into_iter().collect());
        self.by_fingerprint.entry(fingerprint(item)).or_default().insert(item.ident.to_string());
    }

    /// A type that is equal to this one and can stand in for it.
    pub fn find_equal(&self, item: &DeriveInput, wish: &Wish, reuse: Reuse) -> Option<&String> {
        let stem = if reuse == Reuse::Any { String::new() } else { names::type_name(&wish.name) };
        let mut equals = self.by_fingerprint.get(&fingerprint(item))?.range(stem.clone()..);
        equals.next().filter(|name| name.starts_with(&stem))
    }
}

/// A declaration without its name, comments, lints and formatting.
fn fingerprint(item: &DeriveInput) -> String {
    fn essence(tokens: TokenStream) -> String {
        let each = tokens.into_iter().map(|token| match token {
            TokenTree::Group(group) => match essence(group.stream()) {
                inner
                    if ["doc=", "doc(", "allow(", "cfg("]
                        .iter()
                        .any(|it| inner.starts_with(it)) =>
                {
                    String::new()
                }
                inner => format!("({})", inner.trim_end_matches(',')),
            },
            TokenTree::Punct(mark) if mark.as_char() == '#' => String::new(),
            other => other.to_string(),
        });
        each.collect()
    }
    let unnamed = DeriveInput { ident: syn::parse_quote!(T), ..item.clone() };
    essence(unnamed.into_token_stream()).replace("))(wire(", ",")
}
