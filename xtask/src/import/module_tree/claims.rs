//! Reads from a declaration which message it is.

use proc_macro2::{TokenStream, TokenTree};
use syn::spanned::Spanned;
use wire_core::{Delivery, Direction, Versions};

/// A message type that a folder declares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    /// The type's name.
    pub ty: String,
    /// The message's name.
    pub message: String,
    /// Its opcode, in a protocol with one version.
    pub opcode: Option<u16>,
    /// Its direction, where the type states one for all its revisions.
    pub direction: Option<Direction>,
    /// Its channel, likewise.
    pub channel: Option<String>,
    /// Its delivery, likewise.
    pub delivery: Option<Delivery>,
    /// The ranges of its revisions.
    pub versions: Vec<Versions>,
}

impl Claim {
    /// The claim of a type that has said nothing yet.
    pub(super) fn new(ty: &str) -> Self {
        let (opcode, direction, channel, delivery, versions) = Default::default();
        Self { ty: ty.into(), message: ty.into(), opcode, direction, channel, delivery, versions }
    }

    /// What a type claims, if it is a message.
    pub(super) fn of(item: &syn::DeriveInput) -> syn::Result<Option<Self>> {
        Self::of_attributes(&unraw(&item.ident), &item.attrs)
    }

    pub(super) fn of_attributes(
        ty: &str,
        attributes: &[syn::Attribute],
    ) -> syn::Result<Option<Self>> {
        let mut claim = Self::new(ty);
        for attribute in attributes.iter().filter(|attribute| attribute.path().is_ident("wire")) {
            for word in split(attribute.meta.require_list()?.tokens.clone()) {
                claim.take(&word)?;
            }
        }
        Ok((claim.opcode.is_some() || !claim.versions.is_empty()).then_some(claim))
    }

    fn take(&mut self, word: &[TokenTree]) -> syn::Result<()> {
        let [TokenTree::Ident(key), rest @ ..] = word else { return Ok(()) };
        let value = || rest.iter().skip(1).cloned().collect::<TokenStream>();
        match (key.to_string().as_str(), rest) {
            ("opcode", _) => {
                let unknown = "an import can tell which opcode this is only from a literal";
                let literal = syn::parse2::<syn::LitInt>(value());
                let literal = literal.map_err(|_| syn::Error::new(key.span(), unknown))?;
                self.opcode = Some(literal.base10_parse()?);
            }
            ("message", [_, TokenTree::Ident(name)]) => self.message = unraw(name),
            ("message", _) => self.message = syn::parse2::<syn::LitStr>(value())?.value(),
            ("channel", [_, TokenTree::Ident(name)]) => self.channel = Some(unraw(name)),
            ("channel", _) => self.channel = Some(syn::parse2::<syn::LitStr>(value())?.value()),
            ("reliable", _) => self.delivery = Some(Delivery::Reliable),
            ("unreliable", _) => self.delivery = Some(Delivery::Unreliable),
            ("unsequenced", _) => self.delivery = Some(Delivery::Unsequenced),
            ("to_client", _) => self.travels(Direction::ToClient),
            ("to_server", _) => self.travels(Direction::ToServer),
            ("revision", [TokenTree::Group(words)]) => self.versions.push(range(words.stream())?),
            _ => {}
        }
        Ok(())
    }

    fn travels(&mut self, way: Direction) {
        let other_way = self.direction.is_some_and(|known| known != way);
        self.direction = Some(if other_way { Direction::Both } else { way });
    }
}

fn unraw(name: &syn::Ident) -> String {
    name.to_string().trim_start_matches("r#").into()
}

/// The words of an attribute, without the commas between them.
fn split(tokens: TokenStream) -> Vec<Vec<TokenTree>> {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let words = tokens.split(|token| matches!(token, TokenTree::Punct(p) if p.as_char() == ','));
    words.map(<[_]>::to_vec).collect()
}

/// The range among the words of a `revision(…)`.
fn range(words: TokenStream) -> syn::Result<Versions> {
    let version = |token: &TokenTree| {
        let text = syn::parse2::<syn::LitStr>(token.clone().into())?;
        text.value().parse().map_err(|cause| syn::Error::new(text.span(), cause))
    };
    for word in split(words.clone()) {
        if let [from @ TokenTree::Literal(_), _, _, until] = &word[..] {
            return Ok(Versions { from: version(from)?, until: version(until)? });
        }
    }
    Err(syn::Error::new(words.span(), "this revision has no range of versions"))
}
