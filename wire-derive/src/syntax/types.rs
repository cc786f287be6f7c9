//! What can be told about a type from its spelling.
//!
//! It buys better messages and plainer code for the common cases. Nothing depends on it: a type
//! behind an alias is checked and coded through its traits.

use syn::{GenericArgument, PathArguments, Type, TypeGroup, TypeParen};

use super::values::{Encoding, Width};

/// A type, as far as its spelling shows.
#[derive(Clone, Copy)]
pub enum Seen<'t> {
    Bool,
    /// A number whose name is its own width.
    Number(Width),
    Derived,
    /// `&str` or `String`.
    Text,
    Option(&'t Type),
    /// `&[T]` or `Vec<T>`.
    List(&'t Type),
    Array(&'t Type),
    Tuple(&'t syn::TypeTuple),
    /// `BTreeMap<K, V>` or `HashMap<K, V>`.
    Map([&'t Type; 2]),
    Other,
}

impl Seen<'_> {
    pub fn is_primitive(self) -> bool {
        matches!(self, Self::Bool | Self::Number(_))
    }
}

/// The type without any parentheses, or the invisible group that `macro_rules!` puts around it.
pub fn bare(ty: &Type) -> &Type {
    match ty {
        Type::Group(TypeGroup { elem, .. }) | Type::Paren(TypeParen { elem, .. }) => bare(elem),
        ty => ty,
    }
}

pub fn see(ty: &Type) -> Seen<'_> {
    match bare(ty) {
        Type::Array(array) => Seen::Array(&array.elem),
        Type::Tuple(tuple) if !tuple.elems.is_empty() => Seen::Tuple(tuple),
        Type::Reference(reference) => match &*reference.elem {
            Type::Slice(slice) => Seen::List(&slice.elem),
            Type::Path(path) if path.path.is_ident("str") => Seen::Text,
            _ => Seen::Other,
        },
        Type::Path(path) if path.qself.is_none() => see_path(&path.path).unwrap_or(Seen::Other),
        _ => Seen::Other,
    }
}

/// Whether it is a `&[T]`, or options, arrays or vectors of one.
pub fn holds_slice(ty: &Type) -> bool {
    match (bare(ty), see(ty)) {
        (Type::Reference(_), Seen::List(_)) => true,
        (_, Seen::Option(inner) | Seen::List(inner) | Seen::Array(inner)) => holds_slice(inner),
        _ => false,
    }
}

/// Whether it is spelt as a list or a map, or as an option of one.
pub fn is_list(ty: &Type) -> bool {
    let is_named =
        |it: &syn::PathSegment| ["Vec", "SmallVec", "Cow"].iter().any(|name| it.ident == name);
    match (bare(ty), see(ty)) {
        (_, Seen::Option(inner)) => is_list(inner),
        (Type::Path(path), Seen::Other) => path.path.segments.last().is_some_and(is_named),
        (_, seen) => matches!(seen, Seen::List(_) | Seen::Array(_) | Seen::Map(_)),
    }
}

fn see_path(path: &syn::Path) -> Option<Seen<'_>> {
    let last = path.segments.last()?;
    let name = last.ident.to_string();
    if name == "Derived" && last.arguments.is_none() {
        return Some(Seen::Derived);
    }
    if path.segments.len() > 1 {
        return None;
    }
    if let PathArguments::AngleBracketed(arguments) = &last.arguments {
        return match (name.as_str(), arguments.args.first()?) {
            ("Option", GenericArgument::Type(inner)) => Some(Seen::Option(inner)),
            ("Vec", GenericArgument::Type(item)) => Some(Seen::List(item)),
            ("BTreeMap" | "HashMap", GenericArgument::Type(key))
                if let Some(GenericArgument::Type(value)) = arguments.args.get(1) =>
            {
                Some(Seen::Map([key, value]))
            }
            _ => None,
        };
    }
    let encoding = match name.as_str() {
        "String" => return Some(Seen::Text),
        "bool" => return Some(Seen::Bool),
        "u8" | "u16" | "u32" | "u64" | "u128" => Encoding::Unsigned,
        "i8" | "i16" | "i32" | "i64" | "i128" => Encoding::Signed,
        "f32" | "f64" => Encoding::Float,
        _ => return None,
    };
    Some(Seen::Number(Width::fixed(encoding, name[1..].parse().ok()?)))
}
