//! The names of a folder's types. A type that is equal to one which is there is not declared again.

use std::collections::{BTreeSet, HashMap, HashSet};

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Data, DeriveInput, Ident};
use wire_core::Version;

use super::spelling::Spelling;
use crate::import::names::{self, NameSet};

/// The name that a type would like.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::import) struct Wish {
    pub name: String,
    /// The first version that has this layout. It is added to a name that another layout has taken.
    pub since: Option<Version>,
}

/// Which equal type can stand in for a new one.
#[derive(Clone, Copy)]
pub(in crate::import) enum Reuse {
    /// One whose name starts with the wished name.
    Namesake,
    Any,
}

#[derive(Default)]
pub(in crate::import) struct Types {
    pub(super) spelling: Spelling,
    names: NameSet,
    /// Names that only a message may take.
    reserved: HashSet<String>,
    by_fingerprint: HashMap<String, BTreeSet<String>>,
    /// The identifiers in the field types of each type that can be named from the top.
    pub(super) holds: HashMap<String, BTreeSet<String>>,
}

impl Types {
    /// Records a name that is in use.
    pub(super) fn occupy(&mut self, name: String) {
        self.names.insert(name);
    }

    /// Keeps a name for a message that is yet to be declared.
    pub fn reserve(&mut self, message: &str) {
        self.reserved.insert(names::type_name(message));
    }

    /// Records a type that can be named from the top.
    pub fn insert(&mut self, item: &DeriveInput) {
        let name = item.ident.to_string();
        let fields = fields(&mut item.clone()).map(|it| it.ty.to_token_stream()).collect();
        self.holds.insert(name.clone(), identifiers(fields).into_iter().collect());
        self.by_fingerprint.entry(fingerprint(item)).or_default().insert(name);
    }

    /// A type that is equal to this one and can stand in for it.
    pub fn find_equal(&self, item: &DeriveInput, wish: &Wish, reuse: Reuse) -> Option<Ident> {
        let stem = match reuse {
            Reuse::Namesake => names::type_name(&wish.name),
            Reuse::Any => String::new(),
        };
        let name = self.by_fingerprint.get(&fingerprint(item))?.range(stem.clone()..).next()?;
        name.starts_with(&stem).then(|| names::ident(name.trim_start_matches("r#")))
    }

    /// Takes a name for a type that is not a message.
    pub fn claim(&mut self, wish: &Wish) -> Ident {
        let name = names::type_name(&wish.name);
        let name = if self.reserved.contains(&name) { name + "Part" } else { name };
        self.claim_message(&Wish { name, since: wish.since })
    }

    /// The same, for a type that others will name before it is declared.
    pub fn claim_ahead(&mut self, wish: &Wish) -> Ident {
        let name = self.claim(wish);
        self.holds.insert(name.to_string(), BTreeSet::new());
        name
    }

    /// Takes a name for a message: `Damage`, or else `DamageV1_0_0_58`, or else a numbered one.
    pub fn claim_message(&mut self, wish: &Wish) -> Ident {
        let mut name = names::type_name(&wish.name);
        if let Some(since) = wish.since.filter(|_| self.names.contains(&name)) {
            name = format!("{name}V{}", self.spelling.version_in_name(since));
        }
        self.names.claim(&name)
    }
}

/// A type's name without the version that tells it from its other layouts.
pub(super) fn without_version(name: &str) -> &str {
    let is_version =
        |text: &str| text.contains('_') && text.replace('_', ".").parse::<Version>().is_ok();
    name.rsplit_once('V').filter(|(_, version)| is_version(version)).map_or(name, |(stem, _)| stem)
}

/// Every identifier among the tokens, at any depth.
pub(super) fn identifiers(tokens: TokenStream) -> Vec<String> {
    let each = tokens.into_iter().flat_map(|token| match token {
        TokenTree::Ident(name) => vec![name.to_string()],
        TokenTree::Group(group) => identifiers(group.stream()),
        TokenTree::Punct(_) | TokenTree::Literal(_) => Vec::new(),
    });
    each.collect()
}

fn fields(item: &mut DeriveInput) -> Box<dyn Iterator<Item = &mut syn::Field> + '_> {
    match &mut item.data {
        Data::Struct(data) => Box::new(data.fields.iter_mut()),
        Data::Enum(data) => Box::new(data.variants.iter_mut().flat_map(|it| &mut it.fields)),
        Data::Union(data) => Box::new(data.fields.named.iter_mut()),
    }
}

/// A declaration without its name, comments, lints and formatting.
fn fingerprint(item: &DeriveInput) -> String {
    let strip = |attributes: &mut Vec<syn::Attribute>| {
        attributes
            .retain(|it| ["doc", "allow", "cfg"].iter().all(|name| !it.path().is_ident(name)));
    };
    let mut item = DeriveInput { ident: names::ident("T"), ..item.clone() };
    strip(&mut item.attrs);
    fields(&mut item).for_each(|field| strip(&mut field.attrs));
    if let Data::Enum(data) = &mut item.data {
        data.variants.iter_mut().for_each(|variant| strip(&mut variant.attrs));
    }
    let text = item.to_token_stream().to_string().replace(' ', "");
    text.replace(",)", ")").replace(",}", "}").replace(")]#[wire(", ",")
}
