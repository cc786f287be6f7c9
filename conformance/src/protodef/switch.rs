//! Decides what switches stand for: an option, or the arms of a union.

use std::collections::BTreeMap;

use heck::{ToSnakeCase, ToUpperCamelCase};
use wire_core::layout::{Int, Store, camel_case, snake_case, unnamed_arm};

use super::scope::variant_name;
use super::types::{BOOL, Checked, Member, Switch, Type, number};
use crate::json::JsonError;

/// A switch, with the number that each of its keys stands for.
pub(super) struct Decided<'s> {
    pub name: Option<&'s str>,
    cases: BTreeMap<i128, Type<'s>>,
    default: Option<Type<'s>>,
    default_name: Option<&'s str>,
}

/// The one value that a switch may have, and when it has it.
pub(super) struct Optional<'s> {
    pub ty: Type<'s>,
    /// Without any, it is there unless the number is zero.
    pub equals: Option<Vec<i128>>,
}

/// An arm of a union.
pub(super) struct Variant<'s> {
    pub name: &'s str,
    /// The default arm has none.
    pub case: Option<i128>,
    pub members: Vec<Member<'s>>,
    /// The members are those of one container.
    pub is_container: bool,
}

impl<'s> Decided<'s> {
    /// A key that the selector can never equal is left out, since it picks nothing.
    pub fn new(
        name: Option<&'s str>,
        switch: &Switch<'s>,
        int: Int<'_>,
        mask: Option<u64>,
    ) -> Self {
        let mut cases = BTreeMap::new();
        for case in switch.cases {
            let named = int.values.iter().filter(|it| it.name == case.key).map(|it| it.value);
            let plain = match case.key {
                "false" | "true" => {
                    (int == BOOL || int.bits() == 1).then_some((case.key == "true").into())
                }
                key => number(key).filter(|&value| int.values.iter().all(|it| it.value != value)),
            };
            let shift = mask.map_or(0, u64::trailing_zeros);
            for value in named.chain(plain).filter(|&value| int.accepts(value)) {
                cases.entry(value << shift).or_insert(case.ty);
            }
        }
        Self { name, cases, default: switch.default, default_name: switch.default_name }
    }

    fn outcome(&self, case: Option<i128>) -> Option<Type<'s>> {
        case.and_then(|case| self.cases.get(&case).copied()).or(self.default)
    }

    /// What it is as an option, if it is one. `flag` is the selector's only value besides zero.
    pub fn optional(&self, flag: Option<i128>) -> Option<Optional<'s>> {
        let (default, void) = (self.default?, Type::Void);
        let others = self.cases.iter().filter(|(_, ty)| **ty != default);
        let (cases, types): (Vec<i128>, Vec<Type<'_>>) = others.unzip();
        let other = *types.first().filter(|first| types.iter().all(|it| it == *first))?;
        match cases[..] {
            [0] if other == void => Some(Optional { ty: default, equals: None }),
            [case] if default == void && flag == Some(case) => {
                Some(Optional { ty: other, equals: None })
            }
            _ => (default == void).then_some(Optional { ty: other, equals: Some(cases) }),
        }
    }
}

/// The arms that switches on one selector come to together: one for each value that has a name or a
/// case, and one for the rest.
pub(super) fn variants<'s>(
    switches: &[Decided<'s>],
    selector: &str,
    int: Int<'s>,
    store: &'s Store,
) -> Checked<Vec<Variant<'s>>> {
    let mut names = BTreeMap::new();
    names.extend(switches.iter().flat_map(|it| it.cases.keys()).map(|&case| (case, None)));
    let all = int.values.iter().map(|it| it.name);
    names.extend(int.values.iter().map(|it| (it.value, Some(variant_name(it.name, all.clone())))));
    let is_flag = int == BOOL || int.bits() == 1;
    if is_flag {
        names.extend([0, 1].into_iter().zip(flag_names(selector).map(Some)));
    }
    let has_all = is_flag || names.len() as i128 > int.max() - int.min();
    let cases = names.into_iter().map(|(case, name)| (Some(case), name));

    let mut variants = Vec::new();
    for (case, name) in
        cases.chain((!has_all).then(|| (None, switches[0].default_name.map(String::from))))
    {
        let outcomes =
            switches.iter().map(|it| Some(Member { name: it.name, ty: it.outcome(case)? }));
        let Some(mut members) = outcomes.collect::<Option<Vec<_>>>() else { continue };
        members.retain(|member| member.ty != Type::Void);
        let name = store.text(&name.unwrap_or_else(|| describe(switches, case, &members)));
        // The only field of a tuple variant is named after the variant.
        let own = store.text(&camel_case(&snake_case(name)));
        let (members, is_container) = match (switches, &members[..]) {
            ([_], [Member { ty: Type::Container(inner), .. }]) => (inner.to_vec(), true),
            ([_], [only]) => (vec![Member::new(own, only.ty)], false),
            _ => (
                members.iter().map(|it| Member::new(it.name.unwrap_or(own), it.ty)).collect(),
                false,
            ),
        };
        variants.push(Variant { name, case, members, is_container });
    }
    if variants.is_empty() {
        Err(JsonError::new("a closed switch has no case"))
    } else {
        Ok(variants)
    }
}

/// A name for an arm whose value has none.
fn describe(switches: &[Decided<'_>], case: Option<i128>, members: &[Member<'_>]) -> String {
    let only_void =
        |it: &Decided<'_>| it.cases.len() == 1 && it.cases.values().all(|ty| *ty == Type::Void);
    match case {
        _ if switches.iter().all(only_void) && case.is_some() == members.is_empty() => {
            if members.is_empty() { "Absent" } else { "Present" }.into()
        }
        Some(case) => unnamed_arm(case),
        None => "Other".into(),
    }
}

/// The arms of a flag such as `hasName`, `isEntity` or `present`, for false and for true.
fn flag_names(selector: &str) -> [String; 2] {
    let name = selector.to_snake_case();
    let (not, rest) = match name.split_once('_') {
        Some(("has", rest)) => ("No", rest),
        Some(("is", rest)) => ("Not", rest),
        _ => ("Not", &*name),
    };
    [format!("{not}{}", rest.to_upper_camel_case()), rest.to_upper_camel_case()]
}
