//! Decides what switches stand for: an option, or the arms of a union.

use std::collections::{BTreeMap, HashMap};

use heck::{ToSnakeCase, ToUpperCamelCase};
use itertools::Itertools;
use wire_core::layout::{Int, NamedValue, Store, camel_case, snake_case, unnamed_arm};

use super::types::{BOOL, Checked, Member, Switch, Type, free_name, number, uses};
use crate::json::JsonError;

/// A switch, with the number that each of its keys stands for.
pub(super) struct Outcomes<'s> {
    pub name: Option<&'s str>,
    cases: BTreeMap<i128, Type<'s>>,
    default: Option<Type<'s>>,
    default_name: Option<&'s str>,
}

/// The one value that a switch may have, and when it has it.
pub(super) struct AsOption<'s> {
    pub ty: Type<'s>,
    /// Without any, it is there unless the number is zero.
    pub equals: Option<Vec<i128>>,
}

/// An arm of a union.
pub(super) struct SwitchArm<'s> {
    pub name: &'s str,
    /// The default arm has none.
    pub case: Option<i128>,
    pub members: Vec<Member<'s>>,
    /// The members are those of one container.
    pub is_container: bool,
}

impl<'s> Outcomes<'s> {
    /// A key that the selector can never equal is left out, since it picks nothing.
    pub fn new(
        name: Option<&'s str>,
        switch: &Switch<'s>,
        int: Int<'_>,
        mask: Option<u64>,
    ) -> Self {
        let by_key: HashMap<_, _> = switch.cases.iter().map(|case| (case.key, case.ty)).collect();
        let named = int.values.iter().filter_map(|it| Some((it.value, *by_key.get(it.name)?)));
        let is_unnamed =
            |value: &i128| int.values.binary_search_by_key(value, |it| it.value).is_err();
        let plain = switch.cases.iter().filter_map(|case| match case.key {
            "false" | "true" => is_flag(int).then_some(((case.key == "true").into(), case.ty)),
            key => Some((number(key).filter(is_unnamed)?, case.ty)),
        });
        let (mut cases, shift) = (BTreeMap::new(), mask.map_or(0, u64::trailing_zeros));
        for (value, ty) in named.chain(plain).filter(|&(value, _)| int.accepts(value)) {
            cases.entry(value << shift).or_insert(ty);
        }
        Self { name, cases, default: switch.default, default_name: switch.default_name }
    }

    /// Its type for a value of the selector, or for all that have no case. None is an error.
    pub fn outcome(&self, case: Option<i128>) -> Option<Type<'s>> {
        case.and_then(|case| self.cases.get(&case).copied()).or(self.default)
    }

    /// What it is as an option, if it is one. `flag` is the selector's only value besides zero.
    pub fn optional(&self, flag: Option<i128>) -> Option<AsOption<'s>> {
        let (default, void) = (self.default?, Type::Void);
        let others = self.cases.iter().filter(|(_, ty)| **ty != default);
        let (cases, types): (Vec<i128>, Vec<Type<'_>>) = others.unzip();
        let other = *types.first().filter(|first| types.iter().all(|it| it == *first))?;
        match cases[..] {
            [0] if other == void => Some(AsOption { ty: default, equals: None }),
            [case] if default == void && flag == Some(case) => {
                Some(AsOption { ty: other, equals: None })
            }
            _ => (default == void).then_some(AsOption { ty: other, equals: Some(cases) }),
        }
    }
}

/// The arms that switches on one selector come to together: one for each value that has a name or a
/// case, and one for the rest.
pub(super) fn variants<'s>(
    switches: &[Outcomes<'s>],
    selector: &str,
    int: Int<'s>,
    store: &'s Store,
) -> Checked<Vec<SwitchArm<'s>>> {
    let mut names = BTreeMap::new();
    names.extend(switches.iter().flat_map(|it| it.cases.keys()).map(|&case| (case, None)));
    names.extend(as_variants(int.values, store).iter().map(|it| (it.value, Some(it.name.into()))));
    if is_flag(int) {
        names.extend([0, 1].into_iter().zip(flag_names(selector).map(Some)));
    }
    let has_all = is_flag(int) || names.len() as i128 > int.max() - int.min();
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
            _ => {
                let used = uses(&members);
                let own = store.text(&free_name(own, |it| !used.contains_key(it)));
                (
                    members.iter().map(|it| Member::new(it.name.unwrap_or(own), it.ty)).collect(),
                    false,
                )
            }
        };
        variants.push(SwitchArm { name, case, members, is_container });
    }
    if variants.is_empty() {
        Err(JsonError::new("a closed switch has no case"))
    } else {
        Ok(variants)
    }
}

fn is_flag(int: Int<'_>) -> bool {
    int == BOOL || int.bits() == 1
}

/// A mapper's values, named as variants. `namespace:name` loses its namespace, unless it needs that.
pub(super) fn as_variants<'s>(values: &[NamedValue<'s>], store: &'s Store) -> &'s [NamedValue<'s>] {
    let short = |name: &str| name.rsplit(':').next().unwrap_or(name).to_upper_camel_case();
    let namesakes = values.iter().counts_by(|it| short(it.name));
    store.slice(&Vec::from_iter(values.iter().map(|it| {
        let name = Some(short(it.name)).filter(|short| namesakes[short] == 1);
        NamedValue {
            name: store.text(&name.unwrap_or_else(|| it.name.to_upper_camel_case())),
            ..*it
        }
    })))
}

/// A name for an arm whose value has none.
fn describe(switches: &[Outcomes<'_>], case: Option<i128>, members: &[Member<'_>]) -> String {
    let only_void =
        |it: &Outcomes<'_>| it.cases.len() == 1 && it.cases.values().all(|ty| *ty == Type::Void);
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
