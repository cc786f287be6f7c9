//! A message's opcode, or its revisions.

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{LitStr, Token};

use super::variant_name;
use crate::errors::Errors;
use crate::syntax::{Integer, Name, Place, Word, Words};

const DELIVERIES: [&str; 3] = ["reliable", "unreliable", "unsequenced"];

/// The end of a range such as `"1.20"..`, as `Versions::since` has it.
const OPEN_END: [u32; 4] = [u32::MAX; 4];

pub struct Message {
    pub name: String,
    pub address: Address,
}

pub enum Address {
    Opcode {
        /// A literal, or an expression for a `u16`.
        opcode: TokenStream,
        direction: Direction,
    },
    /// Ascending.
    Revisions(Vec<Revision>),
}

#[derive(Clone, Copy)]
pub enum Direction {
    ToServer,
    ToClient,
    Both,
}

pub struct Revision {
    pub from: [u32; 4],
    pub until: [u32; 4],
    pub command: u16,
    pub direction: Direction,
    pub route: Route,
    pub also_on: Vec<Route>,
    range: TokenStream,
}

#[derive(Clone)]
pub struct Route {
    pub channel: String,
    /// The variant of `Delivery`.
    pub delivery: Ident,
}

/// What a revision, or the type for all of them, states.
struct Routing {
    command: Option<u16>,
    channel: Option<String>,
    direction: Option<Direction>,
    delivery: Option<Ident>,
    also_on: Vec<Route>,
}

impl Message {
    /// `None` for a type that is not meant as a message.
    pub(super) fn parse(ty: &Ident, words: &mut Words<'_>, errors: &Errors) -> Option<Self> {
        let revisions = words.take_all(|word| word == "revision");
        let address = match words.take("opcode") {
            Some(opcode) => {
                if let Some(revision) = revisions.first() {
                    errors.add(revision, "a message has an `opcode` or revisions, not both");
                }
                by_opcode(&opcode, words, errors).unwrap_or(Address::Revisions(Vec::new()))
            }
            None if revisions.is_empty() => {
                for word in
                    words.take_all(|word| ["to_client", "to_server", "message"].contains(&word))
                {
                    errors.add(
                        &word,
                        format!("`{}` needs an `opcode` or a `revision(…)`", word.name),
                    );
                }
                return None;
            }
            None => by_revision(&revisions, words, errors),
        };
        let name = words.take("message").and_then(|word| word.value::<Name>("Damage", errors));
        Some(Self { name: name.map_or_else(|| ty.unraw().to_string(), |name| name.0), address })
    }
}

fn by_opcode(word: &Word, words: &mut Words<'_>, errors: &Errors) -> Option<Address> {
    let direction = direction(words);
    if direction.is_none() {
        errors.add(word, "a message needs a direction: add `to_client`, `to_server` or both");
    }
    let opcode = match word.value_with(|input| input.parse::<TokenStream>(), "0x0123", errors)? {
        constant
            if constant.clone().into_iter().any(|token| matches!(token, TokenTree::Ident(_))) =>
        {
            constant
        }
        _ => identifier(word, errors)?.into_token_stream(),
    };
    Some(Address::Opcode { opcode, direction: direction? })
}

fn by_revision(revisions: &[Word], words: &mut Words<'_>, errors: &Errors) -> Address {
    let before = errors.count();
    let shared = Routing::parse(words, errors);
    if errors.count() > before {
        return Address::Revisions(Vec::new());
    }
    let mut revisions: Vec<_> =
        revisions.iter().filter_map(|word| Revision::parse(word, &shared, errors)).collect();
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
    fn parse(word: &Word, shared: &Routing, errors: &Errors) -> Option<Self> {
        let parts = |input: ParseStream| {
            let (from, dots, until): (LitStr, Token![..], Option<LitStr>) =
                (input.parse()?, input.parse()?, input.parse()?);
            Ok((quote::quote!(#from #dots #until), (from, until), input.parse::<TokenStream>()?))
        };
        let example = r#""1.0.0.25".."1.0.0.58", command = 1"#;
        let before = errors.count();
        let (range, (from, until), rest) = word.inside(parts, example, errors)?;
        let own = Routing::parse(&mut Words::parse(rest, Place::Revision, errors), errors);
        let from = version(&from, errors);
        let until = until.map_or(Some(OPEN_END), |until| version(&until, errors));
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
        let channel = required(channel, "`channel = …`", word, errors);
        let direction = own.direction.or(shared.direction);
        let direction = required(direction, "`to_client` or `to_server`", word, errors);
        let delivery = own.delivery.or_else(|| shared.delivery.clone());
        let delivery =
            required(delivery, "`reliable`, `unreliable` or `unsequenced`", word, errors);

        let route = Route { channel: channel?, delivery: delivery? };
        let also_on = if own.also_on.is_empty() { shared.also_on.clone() } else { own.also_on };
        for (index, Route { channel, .. }) in also_on.iter().enumerate() {
            if also_on[..index].iter().chain([&route]).any(|other| other.channel == *channel) {
                errors.add(&word.key, format!("this revision names `{channel}` twice: remove one"));
            }
        }
        Some(Self { from, until, command: command?, direction: direction?, route, also_on, range })
    }
}

impl Routing {
    fn parse(words: &mut Words<'_>, errors: &Errors) -> Self {
        let route = |input: ParseStream| {
            let (Name(channel), _, Name(delivery)) =
                (input.parse()?, input.parse::<Token![,]>()?, input.parse()?);
            if !DELIVERIES.contains(&delivery.as_str()) {
                return Err(input.error("not a delivery"));
            }
            Ok(Route { channel, delivery: variant_name(&delivery) })
        };
        let channel = words.take("channel").and_then(|word| word.value::<Name>("events", errors));
        let delivery = words.one_of(|word| DELIVERIES.contains(&word));
        let also_on = words.take_all(|word| word == "also_on").into_iter();
        Self {
            command: words.take("command").and_then(|word| identifier(&word, errors)),
            channel: channel.map(|name| name.0),
            direction: direction(words),
            delivery: delivery
                .inspect(|word| word.expect_bare(errors))
                .map(|word| variant_name(&word.name)),
            also_on: also_on
                .filter_map(|word| word.inside(route, "events, reliable", errors))
                .collect(),
        }
    }
}

fn direction(words: &mut Words<'_>) -> Option<Direction> {
    match (words.flag("to_server"), words.flag("to_client")) {
        (Some(_), Some(_)) => Some(Direction::Both),
        (Some(_), None) => Some(Direction::ToServer),
        (None, Some(_)) => Some(Direction::ToClient),
        (None, None) => None,
    }
}

/// An opcode or a command.
fn identifier(word: &Word, errors: &Errors) -> Option<u16> {
    let number: Integer = word.value("0x0123", errors)?;
    let message = format!("`{}` must be 0 to 0xFFFF", word.name);
    u16::try_from(number.value).inspect_err(|_| errors.add(&number, message)).ok()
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
