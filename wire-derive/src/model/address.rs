//! A message's opcode, or its revisions.

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::LitStr;
use syn::ext::IdentExt;

use crate::errors::{refuse, report, sound, watch};
use crate::syntax::{
    self, Arguments, Attrs, Integer, RevisionAttrs, RevisionExpr, Route, TypeAttrs, Value, Word,
    forbid, one_of, variant_name,
};

/// The end of a range such as `"1.20"..`, as `Versions::since` has it.
const OPEN_END: [u32; 4] = [u32::MAX; 4];

pub struct Message {
    pub name: String,
    /// A literal or an expression for a `u16`, and the variant of `Direction`.
    pub opcode: Option<(TokenStream, Ident)>,
    /// Ascending.
    pub revisions: Vec<Revision>,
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
#[derive(Clone)]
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
    pub(super) fn parse(ty: &Ident, attrs: &TypeAttrs) -> Option<Self> {
        let TypeAttrs { opcode, revision: revisions, message, routing, .. } = attrs;
        let RevisionAttrs { to_client, to_server, command, basis, channel, state, also_on, .. } =
            routing;
        if opcode.is_some() || revisions.is_empty() {
            let words =
                [command.as_deref(), basis.as_deref(), channel.as_deref(), state.as_deref()];
            let words = words.into_iter().chain(deliveries(routing));
            forbid(
                words.chain(also_on.iter().map(|route| Some(&**route))),
                "needs a `revision(…)`",
            );
        }
        let (opcode, revisions) = match (opcode, revisions.first()) {
            (None, None) => {
                let words = [to_client.as_ref(), to_server.as_ref(), message.as_deref()];
                forbid(words, "needs an `opcode` or a `revision(…)`");
                return None;
            }
            (None, Some(_)) => (None, by_revision(attrs).unwrap_or_default()),
            (Some(opcode), revision) => {
                revision
                    .inspect(|it| report(it, "a message has an `opcode` or revisions, not both"));
                (by_opcode(opcode, routing), Vec::new())
            }
        };
        let name = syntax::text(message, "Damage").unwrap_or_else(|| ty.unraw().to_string());
        Some(Self { name, opcode, revisions })
    }
}

fn by_opcode(word: &Value<TokenStream>, attrs: &RevisionAttrs) -> Option<(TokenStream, Ident)> {
    let fix = "add `to_client`, `to_server` or both";
    let direction =
        direction(attrs).or_else(|| refuse(word, format!("a message needs a direction: {fix}")));
    let mut opcode = word.get("0x0123")?.clone();
    if !opcode.clone().into_iter().any(|token| matches!(token, TokenTree::Ident(_))) {
        opcode = identifier(&Value::new(Word::clone(word)))?.into_token_stream();
    }
    Some((opcode, direction?))
}

fn by_revision(attrs: &TypeAttrs) -> Option<Vec<Revision>> {
    let shared = sound(|| Some(Routing::parse(&attrs.routing)))?;
    let mut revisions =
        Vec::from_iter(attrs.revision.iter().filter_map(|it| Revision::parse(it, shared.clone())));
    revisions.sort_by_key(|revision| revision.from);
    sound(|| {
        for [earlier, later] in revisions.array_windows().filter(|[a, b]| b.from < a.until) {
            let other = earlier.range.to_string().replace(' ', "");
            report(
                &later.range,
                format!("this range overlaps {other}: a version has one revision"),
            );
        }
        Some(revisions)
    })
}

impl Revision {
    fn parse(word: &Arguments<RevisionExpr>, shared: Routing) -> Option<Self> {
        let RevisionExpr { from, dots, until, words } =
            word.get(r#""1.0.0.25".."1.0.0.58", command = 1"#)?;
        let range = quote!(#from #dots #until);
        let (own, is_sound) = watch(|| Routing::parse(&Attrs::<RevisionAttrs>::nested(words, [])));
        let ends = (version(from), until.as_ref().map_or(Some(OPEN_END), version));
        let (Some(from), Some(until)) = is_sound.then_some(ends)? else { return None };
        if from >= until {
            report(&range, "this range is empty: the second version is the first one after it");
        }

        let missing = |what| format!("this revision needs {what}, here or on the type");
        let command =
            own.command.or(shared.command).or_else(|| refuse(&word.key, missing("`command = …`")));
        let channel = own
            .channel
            .or(shared.channel)
            .or_else(|| refuse(&word.key, missing("`channel = …` or `state = …`")));
        let direction = own
            .direction
            .or(shared.direction)
            .or_else(|| refuse(&word.key, missing("`to_client` or `to_server`")));
        let delivery = own.delivery.or(shared.delivery).unwrap_or_else(|| variant_name("reliable"));
        let (route, basis) = (Route { channel: channel?, delivery }, own.basis.or(shared.basis));
        let also_on = if own.also_on.is_empty() { shared.also_on } else { own.also_on };
        for (index, Route { channel, .. }) in also_on.iter().enumerate() {
            if also_on[..index].iter().chain([&route]).any(|other| other.channel == *channel) {
                report(&word.key, format!("this revision names `{channel}` twice: remove one"));
            }
        }
        Some(Self {
            from,
            until,
            command: command?,
            direction: direction?,
            route,
            also_on,
            basis,
            range,
        })
    }
}

impl Routing {
    fn parse(attrs: &RevisionAttrs) -> Self {
        let RevisionAttrs { channel, state, also_on, .. } = attrs;
        // A stream's state is a channel under another word.
        one_of([channel.as_deref(), state.as_deref()]);
        Self {
            channel: syntax::text(channel, "events").or_else(|| syntax::text(state, "play")),
            delivery: one_of(deliveries(attrs)).map(|word| variant_name(&word.name)),
            command: attrs.command.as_ref().and_then(identifier),
            direction: direction(attrs),
            also_on: also_on.iter().filter_map(|it| it.get("events, reliable")).cloned().collect(),
            basis: syntax::variant(&attrs.basis, &["traffic", "published", "inferred"]),
        }
    }
}

fn deliveries(attrs: &RevisionAttrs) -> [Option<&Word>; 3] {
    [&attrs.reliable, &attrs.unreliable, &attrs.unsequenced].map(Option::as_ref)
}

fn direction(attrs: &RevisionAttrs) -> Option<Ident> {
    match (&attrs.to_server, &attrs.to_client) {
        (Some(_), Some(_)) => Some(variant_name("Both")),
        (Some(_), None) => Some(variant_name("ToServer")),
        (None, to_client) => to_client.as_ref().map(|_| variant_name("ToClient")),
    }
}

/// An opcode or a command.
fn identifier(word: &Value<Integer>) -> Option<u16> {
    let number = word.get("0x0123")?;
    let identifier = number.value.and_then(|value| value.try_into().ok());
    identifier
        .or_else(|| refuse(number, format!("`{}` must be a literal from 0 to 0xFFFF", word.name)))
}

fn version(text: &LitStr) -> Option<[u32; 4]> {
    match text.value().split('.').map(str::parse).collect::<Result<Vec<_>, _>>() {
        Ok(parts) if parts.len() <= 4 => {
            Some(std::array::from_fn(|at| *parts.get(at).unwrap_or(&0)))
        }
        _ => refuse(
            text,
            "a version is up to four numbers with dots between them, such as \"4.20.0.315\"",
        ),
    }
}
