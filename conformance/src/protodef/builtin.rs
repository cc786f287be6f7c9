//! The native types that cannot be defined in ProtoDef itself.

use std::collections::BTreeMap;

use heck::ToUpperCamelCase;
use serde::Deserialize;
use serde_json::Value as Json;
use wire_core::layout::{Code, Endian, Float, FloatFormat, Int, NamedValue, TextEncoding};
use wire_facts::refuse_misspelt_keys;

use super::parse::TypeParser;
use super::types::{
    BOOL, BitField, Checked, Length, Member, Switch, SwitchCase, SwitchOn, Type, number,
};
use crate::json::JsonError;

const VARINT: Int<'static> = varint(32, false);

/// What follows a type's name.
#[derive(Clone, Copy)]
struct Arguments<'j>(&'j Json);

impl<'j> Arguments<'j> {
    /// Refuses a misspelling of a key that may be left out, which would change the layout in silence.
    fn check(self) -> Checked<()> {
        let known = ["anon", "signed", "default", "encoding", "shift", "count", "countType"];
        refuse_misspelt_keys(self.0, &known).map_err(JsonError::new)
    }

    fn optional<T: Deserialize<'j>>(self, key: &str) -> Checked<Option<T>> {
        let value = self.0.get(key).map(T::deserialize).transpose();
        value.map_err(|cause| JsonError::new(cause).in_key(key))
    }

    fn get<T: Deserialize<'j>>(self, key: &str) -> Checked<T> {
        self.optional(key)?.ok_or_else(|| JsonError::new(format!("`{key}` is missing")))
    }

    fn part(self, key: &str) -> Checked<Self> {
        self.0.get(key).map(Self).ok_or_else(|| JsonError::new(format!("`{key}` is missing")))
    }

    fn list(self) -> Checked<impl Iterator<Item = Self>> {
        let items =
            self.0.as_array().ok_or_else(|| JsonError::new("expected a list"))?.iter().map(Self);
        items.clone().try_for_each(Self::check).map(|()| items)
    }

    fn entries(self, key: &str) -> Checked<&'j crate::json::Object> {
        self.part(key)?
            .0
            .as_object()
            .ok_or_else(|| JsonError::new("expected an object").in_key(key))
    }
}

impl<'s> TypeParser<'_, 's> {
    /// The built-in type with this name, if there is one.
    pub fn builtin(&mut self, name: &str, arguments: &Json) -> Option<Checked<Type<'s>>> {
        let of = Arguments(arguments);
        let ty = match name {
            "array" => self.length(of).and_then(|it| Ok(Type::Array(it, self.content(of)?))),
            "bitfield" => self.bitfield(of),
            "bitflags" => self.bitflags(of),
            "buffer" => self.length(of).map(Type::Bytes),
            "container" => self.container(of),
            "count" => self.content(of).copied(),
            "cstring" => text(of, Length::Until(0)),
            "entityMetadataLoop" => self.until(of),
            "mapper" => self.mapper(of),
            "option" => self.ty(arguments).map(|it| Type::Option(self.store.keep(it))),
            "pstring" => self.length(of).and_then(|length| text(of, length)),
            "registryEntryHolder" => self.holder(of),
            "registryEntryHolderSet" => self.holder_set(of),
            "switch" => self.switch(of),
            "topBitSetTerminatedArray" => self.continued(of),
            "unless" => {
                of.get::<i64>("value").and_then(|it| Ok(Type::Unless(it.into(), self.content(of)?)))
            }
            _ => Ok(scalar(name)?),
        };
        Some(of.check().and(ty))
    }

    /// The type under the key `type`.
    fn content(&mut self, of: Arguments<'_>) -> Checked<&'s Type<'s>> {
        Ok(self.store.keep(self.ty(of.part("type")?.0)?))
    }

    fn int(&mut self, json: Arguments<'_>) -> Checked<Int<'s>> {
        let Type::Int(int) = self.ty(json.0)? else {
            return Err(JsonError::new(format!("{} is not an integer", json.0)));
        };
        Ok(int)
    }

    fn name(&self, of: Arguments<'_>, key: &str) -> Checked<&'s str> {
        of.get(key).map(|name| self.store.text(name))
    }

    fn path(&mut self, text: &str) -> &'s str {
        let path = self.store.text(text);
        self.definitions.reached.extend(path.trim_start_matches("../").split('/').skip(1));
        path
    }

    fn member(&mut self, json: Arguments<'_>) -> Checked<Member<'s>> {
        let is_anonymous = json.optional("anon")? == Some(true);
        let name = (!is_anonymous).then(|| self.name(json, "name")).transpose()?;
        let ty = self.content(json).copied();
        Ok(Member { name, ty: ty.map_err(|fault| fault.in_key(name.unwrap_or("anon")))? })
    }

    fn length(&mut self, of: Arguments<'_>) -> Checked<Length<'s>> {
        Ok(match (of.part("countType"), of.0.get("count")) {
            (Ok(ty), _) => Length::Prefix(self.int(ty)?.width()),
            (_, Some(Json::String(path))) => {
                path.parse().map_or_else(|_| Length::Field(self.path(path), 0), Length::Literal)
            }
            (_, Some(_)) => Length::Literal(of.get("count")?),
            _ if of.optional("rest")? == Some(true) => Length::Remaining,
            _ => return Err(JsonError::new("it has neither `count` nor `countType`")),
        })
    }

    /// The members of an anonymous container count as its holder's.
    fn container(&mut self, of: Arguments<'_>) -> Checked<Type<'s>> {
        let mut members = Vec::new();
        for json in of.list()? {
            let member = self.member(json)?;
            match (member.name, self.definitions.members(member.ty)) {
                (None, Some(inner)) => members.extend(inner),
                (None, None) if member.switch().is_none() => {
                    members.push(Member::new("value", member.ty));
                }
                _ => members.push(member),
            }
        }
        Ok(Type::Container(self.store.slice(&members)))
    }

    fn switch(&mut self, of: Arguments<'_>) -> Checked<Type<'s>> {
        let on = match of.part("compareTo")?.part("prefix") {
            Ok(ty) => SwitchOn::Prefix(self.int(ty)?),
            Err(_) => SwitchOn::Field(self.path(of.get("compareTo")?), of.optional("mask")?),
        };
        let mut cases = Vec::new();
        for (key, json) in of.entries("fields")? {
            let ty = self.ty(json).map_err(|fault| fault.in_key(key))?;
            cases.push(SwitchCase { key: self.store.text(key), ty });
        }
        let default = match of.0.get("default") {
            Some(json) => Some(self.ty(json)?),
            None => (of.optional("closed")? != Some(true)).then_some(Type::Void),
        };
        Ok(self.choice(on, &cases, default))
    }

    fn choice(
        &self,
        on: SwitchOn<'s>,
        cases: &[SwitchCase<'s>],
        default: Option<Type<'s>>,
    ) -> Type<'s> {
        let switch =
            Switch { name: None, on, cases: self.store.slice(cases), default, default_name: None };
        Type::Switch(self.store.keep(switch))
    }

    fn mapper(&mut self, of: Arguments<'_>) -> Checked<Type<'s>> {
        let (int, mut values) = (self.int(of.part("type")?)?, BTreeMap::new());
        for (key, name) in of.entries("mappings")? {
            let value = number(key).filter(|&value| int.holds(value));
            let (Some(value), Some(name)) = (value, name.as_str()) else {
                let cause = format!("`{key}`: {name} does not name a value of `{int}`");
                return Err(JsonError::new(cause));
            };
            let named = NamedValue { name: self.store.text(name), value, of: "" };
            if values.insert(value, named).is_some() {
                return Err(JsonError::new(format!("{value} has two names")));
            }
        }
        let values = self.store.slice(&Vec::from_iter(values.into_values()));
        Ok(Type::Int(Int { values, ..int.width() }))
    }

    fn bitfield(&self, of: Arguments<'_>) -> Checked<Type<'s>> {
        let (mut members, mut total) = (Vec::new(), 0);
        for field in of.list()? {
            let (name, bits @ 1..=64) = (self.name(field, "name")?, field.get("size")?) else {
                return Err(JsonError::new("a bit field has 1 to 64 bits"));
            };
            members.push(bit_field(name, bits, field.optional("signed")? == Some(true)));
            total = (total + bits) % 8;
        }
        members.extend((total > 0).then(|| bit_field("padding", 8 - total, false)));
        Ok(Type::Container(self.store.slice(&members)))
    }

    /// A field for each flag, in the order that their bits travel. A number whose flags are not single
    /// bits in fixed places stays a number.
    fn bitflags(&mut self, of: Arguments<'_>) -> Checked<Type<'s>> {
        let int = self.int(of.part("type")?)?;
        let flags: Vec<(&str, Option<u32>)> = if of.part("flags")?.0.is_array() {
            of.get::<Vec<_>>("flags")?.into_iter().zip((0..).map(Some)).collect()
        } else {
            let shifts = of.optional("shift")? == Some(true);
            let bit = |it: u64| match shifts {
                true => it.try_into().ok(),
                false => it.is_power_of_two().then(|| it.ilog2()),
            };
            let stated: BTreeMap<_, _> = of.get("flags")?;
            stated.into_iter().map(|(name, it)| (name, bit(it))).collect()
        };
        let Code::Fixed { bits, endian } = int.code else { return Ok(Type::Int(int)) };
        if flags.iter().any(|(_, bit)| bit.is_none_or(|bit| bit >= bits)) {
            return Ok(Type::Int(int));
        }
        let travelling =
            (0..bits).map(|at| if endian == Endian::Big { bits - 1 - at } else { at ^ 7 });
        let names = travelling.map(|bit| flags.iter().find(|it| it.1 == Some(bit)).map(|it| it.0));
        let names = Vec::from_iter(names);
        let runs = names.chunk_by(|a, b| a.or(*b).is_none());
        let field = |run: &[Option<&str>]| {
            bit_field(self.store.text(run[0].unwrap_or("unused")), run.len() as u32, false)
        };
        Ok(Type::Container(self.store.slice(&Vec::from_iter(runs.map(field)))))
    }

    /// The mark is the item's first byte. Bit fields that make up that byte become one number.
    fn until(&mut self, of: Arguments<'_>) -> Checked<Type<'s>> {
        let (mark, mut item) = (of.get::<u8>("endVal")?, *self.content(of)?);
        let members = self.definitions.members(item).unwrap_or_default();
        let (mut parts, mut left) = (Vec::new(), 8u32);
        for member in members {
            let (Some(name), Type::Int(int)) = (member.name, member.ty) else { break };
            let Some(after) = left.checked_sub(int.bits()) else { break };
            parts.push(BitField { name, mask: (1 << left) - (1 << after) });
            left = after;
        }
        if left == 0 && parts.len() > 1 {
            let later = parts[1..].iter().map(|it| format!("And{}", it.name.to_upper_camel_case()));
            let name = self.store.text(&(parts[0].name.to_owned() + &String::from_iter(later)));
            let byte = Member::new(name, Type::Packed(self.store.slice(&parts)));
            item = Type::Container(self.store.slice(&[&[byte], &members[parts.len()..]].concat()));
        }
        Ok(Type::Array(Length::Until(mark.into()), self.store.keep(item)))
    }

    /// The top bit of each item's first byte says whether another follows.
    fn continued(&mut self, of: Arguments<'_>) -> Checked<Type<'s>> {
        let item = *self.content(of)?;
        let alone = [Member::new("value", item)];
        let mut members = self.definitions.members(item).unwrap_or(&alone).to_vec();
        match members.first_mut().map(|first| &mut first.ty) {
            Some(Type::Int(int)) if matches!(int.code, Code::Fixed { bits: 8, .. }) => {
                *int = Int { values: int.values, ..fixed(7, false, Endian::Big) };
            }
            _ => return Err(JsonError::new("each item must start with a byte, for the top bit")),
        }
        let item = Type::Container(self.store.slice(&members));
        Ok(Type::Array(Length::Continued, self.store.keep(item)))
    }

    /// An id plus one, or else 0 and the value itself.
    fn holder(&mut self, of: Arguments<'_>) -> Checked<Type<'s>> {
        let inline = self.member(of.part("otherwise")?)?.ty;
        let values = &[NamedValue { name: "inline", value: 0, of: "" }];
        let on = SwitchOn::Prefix(Int { values, ..VARINT });
        let cases = self.store.slice(&[SwitchCase { key: "inline", ty: inline }]);
        let (default, default_name) = (Some(Type::Void), Some("IdPlusOne"));
        Ok(Type::Switch(self.store.keep(Switch { name: None, on, cases, default, default_name })))
    }

    /// A count plus one and that many ids, or else 0 and a name.
    fn holder_set(&mut self, of: Arguments<'_>) -> Checked<Type<'s>> {
        const COUNT: &str = "countPlusOne";
        let name = self.member(of.part("base")?)?;
        let id = self.member(of.part("otherwise")?)?;
        let ids = Type::Array(Length::Field(COUNT, 1), self.store.keep(id.ty));
        let on = SwitchOn::Field(COUNT, None);
        let either = |ty, other| self.choice(on, &[SwitchCase { key: "0", ty }], Some(other));
        Ok(Type::Container(self.store.slice(&[
            Member::new(COUNT, Type::Int(VARINT)),
            Member { ty: either(name.ty, Type::Void), ..name },
            Member { ty: either(Type::Void, ids), ..id },
        ])))
    }
}

fn text<'s>(of: Arguments<'_>, length: Length<'s>) -> Checked<Type<'s>> {
    let (encoding, raw) = match of.optional("encoding")?.unwrap_or("utf8") {
        "utf8" | "utf-8" => (TextEncoding::Utf8, false),
        "ascii" => (TextEncoding::Ascii, false),
        "raw" | "latin1" | "binary" => (TextEncoding::Utf8, true),
        other => {
            return Err(JsonError::new(format!("Wire does not know the encoding `{other}`")));
        }
    };
    Ok(Type::Text { length, encoding, raw })
}

fn scalar(name: &str) -> Option<Type<'static>> {
    let (endian, width) =
        name.strip_prefix('l').map_or((Endian::Big, name), |it| (Endian::Little, it));
    Some(match (name, width.split_at_checked(1)?) {
        ("void", _) => Type::Void,
        ("bool", _) => Type::Int(BOOL),
        ("varint", _) => Type::Int(VARINT),
        ("varint64", _) => Type::Int(varint(64, false)),
        ("zigzag32", _) => Type::Int(varint(32, true)),
        ("zigzag64", _) => Type::Int(varint(64, true)),
        (_, ("f", "32")) => Type::Float(Float { format: FloatFormat::Single, endian }),
        (_, ("f", "64")) => Type::Float(Float { format: FloatFormat::Double, endian }),
        (_, (sign @ ("i" | "u"), bits @ ("8" | "16" | "24" | "32" | "64"))) => {
            Type::Int(fixed(bits.parse().ok()?, sign == "i", endian))
        }
        _ => return None,
    })
}

const fn varint(bits: u32, zigzag: bool) -> Int<'static> {
    Int { code: Code::Varint { bits, zigzag }, signed: true, ..Int::unsigned(bits) }
}

fn fixed(bits: u32, signed: bool, endian: Endian) -> Int<'static> {
    Int::fixed(bits, signed, if bits == 8 { Endian::Little } else { endian })
}

fn bit_field<'s>(name: &'s str, bits: u32, signed: bool) -> Member<'s> {
    Member::new(name, Type::Int(fixed(bits, signed, Endian::Big)))
}
