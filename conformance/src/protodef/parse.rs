//! Reads the JSON of a type, following its names and filling in their arguments.

use std::collections::HashMap;

use heck::ToUpperCamelCase;
use serde_json::Value as Json;
use wire_core::layout::{Int, NamedValue, Store};

use super::types::{Checked, Definitions, Member, Switch, Type};
use crate::json::{JsonError, Object};

/// How deeply types may lie inside one another, with each name on the way counted.
const DEEPEST: usize = 100;
/// How many parts the types of one file may come to, once the names in them are filled in.
const MOST_PARTS: usize = 1 << 20;

/// Types by name.
#[derive(Clone, Copy)]
pub(super) struct Namespace<'j> {
    /// What tells its types from others of the same name.
    pub qualifier: &'j str,
    pub types: &'j Object,
}

/// Reads the types of one file.
pub(super) struct TypeParser<'j, 's> {
    pub store: &'s Store,
    /// Where names are looked up, the nearest first. The natives come after what is built in.
    pub namespaces: Vec<Namespace<'j>>,
    natives: Namespace<'j>,
    pub definitions: Definitions<'s>,
    /// What each definition that has been met comes to, by its address.
    known: HashMap<*const Json, ReadState<'s>>,
    /// The definition that has each name as a type.
    names: HashMap<String, *const Json>,
    depth: usize,
    parts: usize,
}

/// How far a definition has been read.
#[derive(Clone, Copy, PartialEq)]
enum ReadState<'s> {
    Open,
    /// It has been met again inside itself.
    Recurs,
    /// Its type, and how many parts each use of it adds.
    Read(Type<'s>, usize),
}

impl<'j, 's> TypeParser<'j, 's> {
    pub fn new(store: &'s Store, natives: &'j Object) -> Self {
        let natives = Namespace { qualifier: "", types: natives };
        let (namespaces, definitions, known, names) = Default::default();
        Self { store, namespaces, natives, definitions, known, names, depth: 0, parts: 0 }
    }

    pub fn ty(&mut self, json: &Json) -> Checked<Type<'s>> {
        self.spend(1)?;
        self.depth += 1;
        let ty = match (json, json.as_array().map(Vec::as_slice)) {
            (Json::String(name), _) => self.named(name, &Json::Null),
            (_, Some([Json::String(name), arguments])) => self.named(name, arguments),
            _ => Err(JsonError::new("a type is a name, or a name and its arguments")),
        };
        self.depth -= 1;
        ty
    }

    fn named(&mut self, name: &str, arguments: &Json) -> Checked<Type<'s>> {
        let find = |namespace: &Namespace<'j>| {
            Some((namespace.qualifier, namespace.types.get(name).filter(|it| *it != "native")?))
        };
        let own = self.namespaces.iter().find_map(find);
        if own.is_none()
            && let Some(ty) = self.builtin(name, arguments)
        {
            return ty;
        }
        let Some((qualifier, json)) = own.or_else(|| find(&self.natives)) else {
            let is_native = self.namespaces.iter().any(|it| it.types.contains_key(name));
            return Err(JsonError::new(match is_native {
                true => format!(
                    "Wire does not know the native type `{name}`: define it in natives.json"
                ),
                false => format!("there is no type `{name}`"),
            }));
        };
        let name_here = self.unique_name(qualifier, name, json);
        let ty = match arguments.as_object() {
            Some(arguments) => {
                self.ty(&filled(json, arguments)).map(|it| self.label(it, name_here))
            }
            None => self.define(name_here, json),
        };
        ty.map_err(|fault| fault.in_key(name))
    }

    /// Reads a definition once. A container becomes a struct, and so does anything that holds itself.
    fn define(&mut self, name: &'s str, json: &Json) -> Checked<Type<'s>> {
        let known = self.known.entry(json).and_modify(|it| {
            *it = if *it == ReadState::Open { ReadState::Recurs } else { *it };
        });
        match *known.or_insert(ReadState::Open) {
            ReadState::Read(ty, parts) => return self.spend(parts).map(|()| ty),
            ReadState::Recurs => return Ok(Type::Struct(name)),
            ReadState::Open => {}
        }
        let (before, ty) = (self.parts, self.ty(json)?);
        let recurs = self.known[&(json as _)] == ReadState::Recurs;
        let mut reaches_out = false;
        ty.paths(0, &mut |path, depth| reaches_out |= path.matches("../").count() >= depth);
        let members = match ty {
            Type::Container(members) if recurs || !reaches_out => Some(members),
            _ => recurs.then(|| self.store.slice(&[Member::new("value", ty)])),
        };
        self.definitions.structs.extend(members.map(|members| (name, members)));
        let (ty, parts) = match members {
            Some(_) => (Type::Struct(name), 0),
            None => (self.label(ty, name), self.parts - before),
        };
        self.known.insert(json, ReadState::Read(ty, parts));
        Ok(ty)
    }

    /// Gives a switch or a mapper the first name that it is known by.
    fn label(&self, ty: Type<'s>, name: &'s str) -> Type<'s> {
        match ty {
            Type::Switch(&switch @ Switch { name: None, .. }) => {
                Type::Switch(self.store.keep(Switch { name: Some(name), ..switch }))
            }
            Type::Int(int @ Int { values: [NamedValue { of: "", .. }, ..], .. }) => {
                let values =
                    Vec::from_iter(int.values.iter().map(|&it| NamedValue { of: name, ..it }));
                Type::Int(Int { values: self.store.slice(&values), ..int })
            }
            _ => ty,
        }
    }

    /// A definition's name as a type, which no other definition of the file has.
    fn unique_name(&mut self, qualifier: &str, name: &str, json: &Json) -> &'s str {
        let plain = name.to_upper_camel_case();
        let qualified = format!("{qualifier} {name}").to_upper_camel_case();
        let numbered = (2..).map(|number| format!("{plain}{number}"));
        let mut names = [plain.clone(), qualified].into_iter().chain(numbered);
        let free =
            names.find(|it| std::ptr::eq(*self.names.entry(it.clone()).or_insert(json), json));
        self.store.text(&free.unwrap_or_default())
    }

    /// Counts parts against the limits.
    fn spend(&mut self, parts: usize) -> Checked<()> {
        self.parts += parts;
        if self.parts > MOST_PARTS || self.depth > DEEPEST {
            let limit = format!("{MOST_PARTS} parts, nested at most {DEEPEST} deep");
            return Err(JsonError::new(format!("the types are past the limit of {limit}")));
        }
        Ok(())
    }
}

/// A definition, with each `$name` replaced by that argument.
fn filled(json: &Json, arguments: &Object) -> Json {
    match json {
        Json::String(text) => {
            text.strip_prefix('$').and_then(|name| arguments.get(name)).unwrap_or(json).clone()
        }
        Json::Array(items) => items.iter().map(|item| filled(item, arguments)).collect(),
        Json::Object(all) => all.iter().map(|(key, it)| (key, filled(it, arguments))).collect(),
        Json::Null | Json::Bool(_) | Json::Number(_) => json.clone(),
    }
}
