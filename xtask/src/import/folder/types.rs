//! The names of a folder's types. A type that is equal to one which is there is not declared again.

use std::collections::{BTreeSet, HashMap, HashSet};

use proc_macro2::{Delimiter, TokenTree};
use quote::ToTokens;
use syn::{Data, DeriveInput};

use super::syntax::identifiers;
use crate::import::names::NameSet;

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

    /// A type that is equal to this one, and whose name starts with `stem`.
    pub fn find_equal(&self, item: &DeriveInput, stem: &str) -> Option<&String> {
        let mut equals = self.by_fingerprint.get(&fingerprint(item))?.range(stem.to_owned()..);
        equals.next().filter(|name| name.starts_with(stem))
    }
}

/// A declaration without its name, comments, lints and formatting.
fn fingerprint(item: &DeriveInput) -> String {
    fn essence(token: TokenTree) -> String {
        let TokenTree::Group(group) = token else { return token.to_string() };
        let inner: String = group.stream().into_iter().map(essence).collect();
        let is_remark = group.delimiter() == Delimiter::Bracket
            && ["doc=", "doc(", "allow(", "cfg("].iter().any(|it| inner.starts_with(it));
        format!("({})", if is_remark { "" } else { inner.trim_end_matches(',') })
    }
    let unnamed = DeriveInput { ident: syn::parse_quote!(T), ..item.clone() };
    let text: String = unnamed.into_token_stream().into_iter().map(essence).collect();
    text.replace("#()", "").replace("))#(wire(", ",")
}
