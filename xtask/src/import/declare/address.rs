//! The attribute words that make a type a message.

use proc_macro2::TokenStream;
use quote::quote;
use wire_core::{Address, Direction, Revision, Route};

use crate::import::folder::{Claim, Spelling};
use crate::import::format::tokens;
use crate::import::names::{ident, word_or_string};

/// The words for a type's first attribute, and a `revision(…)` for each of the others.
pub(super) fn words(
    address: Address<'_>,
    spelling: Spelling,
) -> (Vec<TokenStream>, Vec<TokenStream>) {
    match address {
        Address::Opcode { opcode, direction } => {
            let opcode = tokens(format_args!("{opcode:#06X}"));
            (vec![quote!(opcode = #opcode), ways(direction)], Vec::new())
        }
        Address::Revisions(revisions) => {
            let Some(first) = revisions.first() else { return Default::default() };
            // What all revisions have in common stands once, on the type.
            let on_type = [
                revisions.iter().all(|it| it.direction == first.direction),
                revisions.iter().all(|it| it.route.channel == first.route.channel),
                revisions.iter().all(|it| it.route.delivery == first.route.delivery),
            ];
            let lines = revisions.iter().map(|it| revision(it, on_type, spelling));
            (routing(first, on_type, spelling).collect(), lines.collect())
        }
    }
}

/// One more `revision(…)` for a declared type, unless it goes against what the type states.
pub(in crate::import) fn revision_for(
    ty: &Claim,
    new: &Revision<'_>,
    spelling: Spelling,
) -> Option<TokenStream> {
    let agreements = [
        ty.direction.map(|stated| stated == new.direction),
        ty.channel.as_ref().map(|stated| stated == new.route.channel),
        ty.delivery.map(|stated| stated == new.route.delivery),
    ];
    (!agreements.contains(&Some(false)))
        .then(|| revision(new, agreements.map(|it| it.is_some()), spelling))
}

/// The wanted ones of a revision's direction, channel and delivery.
fn routing(
    revision: &Revision<'_>,
    wanted: [bool; 3],
    spelling: Spelling,
) -> impl Iterator<Item = TokenStream> + use<> {
    let (channel, delivery) = route(&revision.route);
    let route = match spelling {
        Spelling::Channels => vec![quote!(channel = #channel), quote!(#delivery)],
        Spelling::States => vec![quote!(state = #channel)],
    };
    let words = [ways(revision.direction)].into_iter().chain(route);
    words.zip(wanted).filter_map(|(word, wanted)| wanted.then_some(word))
}

fn revision(revision: &Revision<'_>, on_type: [bool; 3], spelling: Spelling) -> TokenStream {
    let from = spelling.version(revision.versions.from);
    let until = (!revision.versions.is_open()).then(|| spelling.version(revision.versions.until));
    let command = tokens(revision.command);
    let own = routing(revision, on_type.map(|is_on_type| !is_on_type), spelling);
    let (channels, deliveries): (Vec<_>, Vec<_>) = revision.also_on.iter().map(route).unzip();
    quote!(revision(#from..#until, command = #command #(, #own)* #(, also_on(#channels, #deliveries))*))
}

fn route(route: &Route<'_>) -> (TokenStream, syn::Ident) {
    (word_or_string(route.channel), ident(&route.delivery.to_string()))
}

fn ways(direction: Direction) -> TokenStream {
    match direction {
        Direction::ToServer => quote!(to_server),
        Direction::ToClient => quote!(to_client),
        Direction::Both => quote!(to_client, to_server),
    }
}
