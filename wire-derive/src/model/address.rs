//! A message's opcode, or its revisions.

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::ToTokens;
use syn::LitStr;
use syn::ext::IdentExt;

use crate::errors::Errors;
use crate::syntax::{
    Arguments, Attrs, Integer, RevisionAttrs, RevisionExpr, Route, TypeAttrs, Value, Word, one_of,
    refuse, variant_name,
};

/// The end of a range such as `"1.20"..`, as `Versions::since` has it.
const OPEN_END: [u32; 4] = [u32::MAX; 4];

/// The values of `basis`.
const BASES: [&str; 3] = ["traffic", "published", "inferred"];

pub struct Message {
    pub name: String,
    pub address: Address,
}

pub enum Address {
    Opcode {
        /// A literal, or an expression for a `u16`.
        opcode: TokenStream,
        /// The variant of `Direction`.
        direction: Ident,
    },
    /// Ascending.
    Revisions(Vec<Revision>),
}

pub struct Revision {
    pub from: [u32; 4],
    pub until: [u32; 4],
    pub command: u16,
    /// The variant of `Direction`.
    pub direction: Ident,
    pub route: Route,
    pub also_on: Vec<Route>,
    /// The variant of `Basis`.
    pub basis: Option<Ident>,
    range: TokenStream,
}

/// What a revision, or the type for all of them, states.
struct Routing {
    command: Option<u16>,
    channel: Option<String>,
    direction: Option<Ident>,
    delivery: Option<Ident>,
    also_on: Vec<Route>,
    basis: Option<Ident>,
}

impl Message {
    /// `None` for a type that is not meant as a message.
    pub(super) fn parse(ty: &Ident, attrs: &TypeAttrs, errors: &Errors) -> Option<Self> {
        let TypeAttrs { opcode, revision: revisions, message, routing, .. } = attrs;
        if opcode.is_some() || revisions.is_empty() {
            let also_on = routing.also_on.iter().map(|route| &**route);
            let words = [routing.command.as_deref(), routing.basis.as_deref()]
                .into_iter()
                .chain(channels(routing));
            let words = words.chain(deliveries(routing)).flatten().chain(also_on);
            refuse(words, "needs a `revision(…)`", errors);
        }
        let address = match opcode {
            Some(opcode) => {
                if let Some(revision) = revisions.first() {
                    errors.add(&**revision, "a message has an `opcode` or revisions, not both");
                }
                by_opcode(opcode, routing, errors).unwrap_or(Address::Revisions(Vec::new()))
            }
            None if revisions.is_empty() => {
                let words = [
                    routing.to_client.as_deref(),
                    routing.to_server.as_deref(),
                    message.as_deref(),
                ];
                refuse(words.into_iter().flatten(), "needs an `opcode` or a `revision(…)`", errors);
                return None;
            }
            None => by_revision(attrs, errors),
        };
        let name = message.as_ref().and_then(|name| name.text("Damage", errors));
        Some(Self { name: name.unwrap_or_else(|| ty.unraw().to_string()), address })
    }
}

fn by_opcode(word: &Value<TokenStream>, attrs: &RevisionAttrs, errors: &Errors) -> Option<Address> {
    let direction = direction(attrs);
    if direction.is_none() {
        errors.add(&**word, "a message needs a direction: add `to_client`, `to_server` or both");
    }
    let mut opcode = word.get("0x0123", errors)?.clone();
    if !opcode.clone().into_iter().any(|token| matches!(token, TokenTree::Ident(_))) {
        opcode = identifier(&Value::new(Word::clone(word)), errors)?.into_token_stream();
    }
    Some(Address::Opcode { opcode, direction: direction? })
}

fn by_revision(attrs: &TypeAttrs, errors: &Errors) -> Address {
    let before = errors.count();
    let shared = Routing::parse(&attrs.routing, errors);
    if errors.count() > before {
        return Address::Revisions(Vec::new());
    }
    let mut revisions: Vec<_> =
        attrs.revision.iter().filter_map(|word| Revision::parse(word, &shared, errors)).collect();
    revisions.sort_by_key(|revision| revision.from);
    let before = errors.count();
    for [earlier, later] in revisions.array_windows() {
        if later.from < earlier.until {
            let other = earlier.range.to_string().replace(' ', "");
            errors.add(
                &later.range,
                format!("this range overlaps {other}: a version has one revision"),
            );
        }
    }
    Address::Revisions(if errors.count() > before { Vec::new() } else { revisions })
}

impl Revision {
    fn parse(word: &Arguments<RevisionExpr>, shared: &Routing, errors: &Errors) -> Option<Self> {
        let example = r#""1.0.0.25".."1.0.0.58", command = 1"#;
        let before = errors.count();
        let RevisionExpr { from, dots, until, words } = word.get(example, errors)?;
        let range = quote::quote!(#from #dots #until);
        let own =
            Routing::parse(&Attrs::<RevisionAttrs>::nested(words, Vec::new(), errors), errors);
        let from = version(from, errors);
        let until = until.as_ref().map_or(Some(OPEN_END), |until| version(until, errors));
        let (from, until) = from.zip(until).filter(|_| errors.count() == before)?;
        if from >= until {
            errors.add(&range, "this range is empty: the second version is the first one after it");
        }

        fn required<T>(stated: Option<T>, what: &str, word: &Word, errors: &Errors) -> Option<T> {
            if stated.is_none() {
                errors.add(&word.key, format!("this revision needs {what}, here or on the type"));
            }
            stated
        }
        let command = required(own.command.or(shared.command), "`command = …`", word, errors);
        let channel = own.channel.or_else(|| shared.channel.clone());
        let channel = required(channel, "`channel = …` or `state = …`", word, errors);
        let direction = own.direction.or_else(|| shared.direction.clone());
        let direction = required(direction, "`to_client` or `to_server`", word, errors);
        let delivery = own.delivery.or_else(|| shared.delivery.clone());
        let delivery = delivery.unwrap_or_else(|| variant_name("reliable"));

        let route = Route { channel: channel?, delivery };
        let also_on = if own.also_on.is_empty() { shared.also_on.clone() } else { own.also_on };
        for (index, Route { channel, .. }) in also_on.iter().enumerate() {
            if also_on[..index].iter().chain([&route]).any(|other| other.channel == *channel) {
                errors.add(&word.key, format!("this revision names `{channel}` twice: remove one"));
            }
        }
        let (command, direction) = (command?, direction?);
        let basis = own.basis.or_else(|| shared.basis.clone());
        Some(Self { from, until, command, direction, route, also_on, basis, range })
    }
}

impl Routing {
    fn parse(attrs: &RevisionAttrs, errors: &Errors) -> Self {
        let also_on =
            attrs.also_on.iter().filter_map(|route| route.get("events, reliable", errors));
        one_of(channels(attrs), errors);
        let channel = attrs.channel.as_ref().map(|name| name.text("events", errors));
        Self {
            channel: channel.unwrap_or_else(|| attrs.state.as_ref()?.text("play", errors)),
            delivery: one_of(deliveries(attrs), errors).map(|word| variant_name(&word.name)),
            command: attrs.command.as_ref().and_then(|command| identifier(command, errors)),
            direction: direction(attrs),
            also_on: also_on.cloned().collect(),
            basis: attrs.basis.as_ref().and_then(|basis| basis.variant(&BASES, errors)),
        }
    }
}

/// A stream's state is a channel under another word.
fn channels(attrs: &RevisionAttrs) -> [Option<&Word>; 2] {
    [&attrs.channel, &attrs.state].map(Option::as_deref)
}

fn deliveries(attrs: &RevisionAttrs) -> [Option<&Word>; 3] {
    [&attrs.reliable, &attrs.unreliable, &attrs.unsequenced].map(Option::as_deref)
}

fn direction(attrs: &RevisionAttrs) -> Option<Ident> {
    match (&attrs.to_server, &attrs.to_client) {
        (Some(_), Some(_)) => Some(variant_name("Both")),
        (Some(_), None) => Some(variant_name("ToServer")),
        (None, Some(_)) => Some(variant_name("ToClient")),
        (None, None) => None,
    }
}

/// An opcode or a command.
fn identifier(word: &Value<Integer>, errors: &Errors) -> Option<u16> {
    let number = word.get("0x0123", errors)?;
    let message = format!("`{}` must be a literal from 0 to 0xFFFF", word.name);
    u16::try_from(number.value.unwrap_or(-1)).inspect_err(|_| errors.add(number, message)).ok()
}

fn version(text: &LitStr, errors: &Errors) -> Option<[u32; 4]> {
    let parts: Option<Vec<_>> = text.value().split('.').map(|part| part.parse().ok()).collect();
    let parts = parts.filter(|parts| parts.len() <= 4);
    let version = parts.map(|parts| std::array::from_fn(|at| parts.get(at).copied().unwrap_or(0)));
    if version.is_none() {
        errors.add(
            text,
            "a version is up to four numbers with dots between them, such as \"4.20.0.315\"",
        );
    }
    version
}
