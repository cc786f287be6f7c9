//! A message's opcode, or its revisions.

use darling::FromMeta;
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};
use syn::LitStr;
use syn::ext::IdentExt;

use crate::errors::{refuse, report, sound};
use crate::syntax::{
    Arguments, Attrs, Integer, Keyed, Name, RevisionExpr, Route, Word, accepts, forbid, mentions,
    one_of, text, variant, variant_name,
};

/// The end of a range such as `"1.20"..`, as `Versions::since` has it.
const OPEN_END: [u32; 4] = [u32::MAX; 4];

const VERSION_FORM: &str =
    "a version is up to four numbers with dots between them, such as \"4.20.0.315\"";

/// The words on a type that make it a message.
#[derive(FromMeta)]
pub struct MessageAttrs {
    opcode: Option<Keyed<TokenStream>>,
    #[darling(multiple)]
    revision: Vec<Arguments<RevisionExpr>>,
    message: Option<Keyed<Name>>,
    #[darling(flatten)]
    addressing: RevisionAttrs,
}

/// In a `revision(…)`, or on the type for all of its revisions.
#[derive(FromMeta)]
struct RevisionAttrs {
    to_client: Option<Word>,
    to_server: Option<Word>,
    command: Option<Keyed<TokenStream>>,
    channel: Option<Keyed<Name>>,
    state: Option<Keyed<Name>>,
    #[darling(multiple)]
    also_on: Vec<Arguments<Route>>,
    reliable: Option<Word>,
    unreliable: Option<Word>,
    unsequenced: Option<Word>,
    basis: Option<Keyed<Name>>,
}

pub struct Message {
    pub name: String,
    /// Nothing, where it has a mistake.
    pub address: Option<Address>,
}

pub enum Address {
    /// A literal or an expression for a `u16`, and the variant of `Direction`.
    Opcode(TokenStream, Ident),
    /// Ascending.
    Revisions(Vec<Revision>),
}

pub struct Revision {
    pub from: [u32; 4],
    pub until: [u32; 4],
    /// It has a command, a channel and a direction.
    pub addressing: Addressing,
    range: TokenStream,
}

/// What a revision, or the type for all of them, states. An `Ident` is a variant of the enum of its name.
#[derive(Clone, Default)]
pub struct Addressing {
    pub command: Option<u16>,
    pub channel: Option<String>,
    pub direction: Option<Ident>,
    pub delivery: Option<Ident>,
    pub also_on: Vec<Route>,
    pub basis: Option<Ident>,
}

impl Message {
    /// `None` for a type that is not meant as a message.
    pub(super) fn parse(ty: &Ident, attrs: &MessageAttrs, words: &[Word]) -> Option<Self> {
        let MessageAttrs { opcode, revision: revisions, message, addressing } = attrs;
        let (to_client, to_server) = (addressing.to_client.as_ref(), addressing.to_server.as_ref());
        if opcode.is_some() || revisions.is_empty() {
            let is_direction = |word: &Word| word.key == "to_client" || word.key == "to_server";
            let words = words.iter().filter(|it| !is_direction(it) && accepts::<RevisionAttrs>(it));
            forbid(words, "needs a `revision(…)`");
        }
        if opcode.is_none() && revisions.is_empty() {
            let reason = "needs an `opcode` or a `revision(…)`";
            forbid([to_client, to_server, message.as_deref()], reason);
            return None;
        }
        let address =
            sound(|| opcode.as_ref().map_or_else(|| by_revision(attrs), |it| by_opcode(it, attrs)));
        Some(Self { name: text(message, "Damage").unwrap_or(ty.unraw().to_string()), address })
    }
}

fn by_opcode(word: &Keyed<TokenStream>, attrs: &MessageAttrs) -> Option<Address> {
    if let Some(revision) = attrs.revision.first() {
        report(revision, "a message has an `opcode` or revisions, not both");
    }
    let mistake = "a message needs a direction: add `to_client`, `to_server` or both";
    let direction = direction(&attrs.addressing).or_else(|| refuse(word, mistake));
    let mut opcode = word.get("0x0123")?.clone();
    if !mentions(opcode.clone(), &|_| true) {
        opcode = identifier(word, &opcode)?.into_token_stream();
    }
    Some(Address::Opcode(opcode, direction?))
}

fn by_revision(attrs: &MessageAttrs) -> Option<Address> {
    let shared = sound(|| Some(Addressing::parse(&attrs.addressing, Addressing::default())))?;
    let mut revisions =
        Vec::from_iter(attrs.revision.iter().filter_map(|it| Revision::parse(it, shared.clone())));
    revisions.sort_by_key(|revision| revision.from);
    for [earlier, later] in revisions.array_windows().filter(|[a, b]| b.from < a.until) {
        let other = earlier.range.to_string().replace(' ', "");
        report(&later.range, format!("this range overlaps {other}: a version has one revision"));
    }
    Some(Address::Revisions(revisions))
}

impl Revision {
    fn parse(word: &Arguments<RevisionExpr>, shared: Addressing) -> Option<Self> {
        let RevisionExpr { from, dots, until, words } =
            word.get(r#""1.0.0.25".."1.0.0.58", command = 1"#)?;
        let range = quote!(#from #dots #until);
        let addressing = sound(|| {
            Some(Addressing::parse(&Attrs::<RevisionAttrs>::nested(words, Vec::new()), shared))
        });
        let ends = (version(from), until.as_ref().map_or(Some(OPEN_END), version));
        let (addressing, from, until) = (addressing?, ends.0?, ends.1?);
        if from >= until {
            report(&range, "this range is empty: the second version is the first one after it");
        }
        let required = [
            (addressing.command.is_some(), "`command = …`"),
            (addressing.channel.is_some(), "`channel = …` or `state = …`"),
            (addressing.direction.is_some(), "`to_client` or `to_server`"),
        ];
        for (_, what) in required.iter().filter(|(is_stated, _)| !is_stated) {
            report(&word.key, format!("this revision needs {what}, here or on the type"));
        }
        let mut channels = vec![addressing.channel.as_ref()?];
        for Route { channel, .. } in &addressing.also_on {
            if channels.contains(&channel) {
                report(&word.key, format!("this revision names `{channel}` twice: remove one"));
            }
            channels.push(channel);
        }
        required.iter().all(|it| it.0).then_some(Self { from, until, addressing, range })
    }
}

impl Addressing {
    /// What these words do not state comes from `shared`.
    fn parse(attrs: &RevisionAttrs, shared: Self) -> Self {
        let RevisionAttrs { channel, state, command, also_on, basis, .. } = attrs;
        // A stream's state is a channel under another word.
        one_of([channel.as_deref(), state.as_deref()]);
        let deliveries =
            [&attrs.reliable, &attrs.unreliable, &attrs.unsequenced].map(Option::as_ref);
        let routes = also_on.iter().filter_map(|route| route.get("events, reliable")).cloned();
        Self {
            channel: text(channel, "events").or_else(|| text(state, "play")).or(shared.channel),
            delivery: one_of(deliveries)
                .map(|it| variant_name(&it.key.to_string()))
                .or(shared.delivery),
            command: command
                .as_ref()
                .and_then(|it| identifier(it, it.get("0x0123")?))
                .or(shared.command),
            direction: direction(attrs).or(shared.direction),
            also_on: if also_on.is_empty() { shared.also_on } else { routes.collect() },
            basis: variant(basis, &["traffic", "published", "inferred"]).or(shared.basis),
        }
    }
}

fn direction(attrs: &RevisionAttrs) -> Option<Ident> {
    match (&attrs.to_server, &attrs.to_client) {
        (Some(_), Some(_)) => Some(variant_name("Both")),
        (Some(_), None) => Some(variant_name("ToServer")),
        (None, to_client) => to_client.as_ref().map(|_| variant_name("ToClient")),
    }
}

/// An opcode or a command.
fn identifier(word: &Word, tokens: &TokenStream) -> Option<u16> {
    let number = syn::parse2(tokens.clone()).ok().and_then(|it: Integer| it.value?.try_into().ok());
    number.or_else(|| refuse(tokens, format!("`{}` must be a literal from 0 to 0xFFFF", word.key)))
}

fn version(dotted: &LitStr) -> Option<[u32; 4]> {
    match dotted.value().split('.').map(str::parse).collect::<Result<Vec<_>, _>>() {
        Ok(parts) if parts.len() <= 4 => {
            Some(std::array::from_fn(|at| *parts.get(at).unwrap_or(&0)))
        }
        _ => refuse(dotted, VERSION_FORM),
    }
}
