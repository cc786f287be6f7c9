//! Messages, structs, unions and value enums.

use std::mem;

use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;
use syn::{Data, DeriveInput, Ident, parse_quote};
use wire_core::Address;
use wire_core::layout::{Accepts, camel_case};
use wire_core::normal::{Int, Node};

use super::address;
use super::hints::{Shared, Whole};
use super::plan::Piece;
use super::printer::{Printer, Scope};
use super::selection::Arm;
use super::value::{Field, Memory, Value, attribute, one_or_list};
use crate::import::folder::{Module, Reuse, Wish};
use crate::import::format::tokens;
use crate::import::names::{self, NameSet};

/// Clippy objects to a variant that is 200 bytes larger than the rest. Our sizes are only estimates.
const LARGE_VARIANT: usize = 120;

/// What makes a layout a message.
pub(in crate::import) struct Message<'m> {
    pub module: &'m Module,
    pub wish: Wish,
    pub doc: &'m str,
    pub address: Address<'m>,
}

/// A struct or an enum that has no name yet.
#[derive(Default)]
struct Draft {
    is_enum: bool,
    /// All that follows the name and its lifetime.
    body: TokenStream,
    memory: Memory,
    /// The attributes after its `derive`.
    attributes: TokenStream,
    more_derives: TokenStream,
    /// What its holder must pass.
    passed: Vec<TokenStream>,
}

impl Draft {
    fn item(&self, name: &Ident, doc: &str) -> DeriveInput {
        let Self { body, attributes, more_derives, .. } = self;
        let doc = doc.lines().map(|line| format!(" {line}"));
        let copy = (!self.memory.owns).then(|| quote!(Copy,));
        let keyword = if self.is_enum { quote!(enum) } else { quote!(struct) };
        let lifetime = self.memory.borrows.then(|| quote!(<'a>));
        parse_quote! {
            #(#[doc = #doc])*
            #[derive(Wire, Clone, #copy Debug, PartialEq #more_derives)]
            #attributes
            pub #keyword #name #lifetime #body
        }
    }
}

impl<'a> Printer<'_, 'a> {
    /// Declares the form as a message, with all that it holds.
    pub fn message(mut self, Message { module, wish, doc, address }: Message<'_>) {
        self.owner = wish;
        let nodes: Vec<_> = self.root.children().collect();
        let pieces = self.pieces(&nodes, Whole::Body);
        let mut draft = self.struct_draft(&nodes, pieces, &[]);
        let name = self.folder.contents.types.claim_message(&self.owner);
        let (mut words, revisions) = address::words(address);
        if name != self.owner.name {
            let message = names::word_or_string(&self.owner.name);
            words.insert(0, quote!(message = #message));
        }
        let trails = self.root.layout().is_some_and(|layout| layout.trailing_bytes);
        words.extend(trails.then(|| quote!(trailing_bytes)));
        draft.attributes.extend(attribute(&words));
        draft.attributes.extend(quote!(#(#[wire(#revisions)])*));
        self.keep(draft.item(&name, doc));
        self.file_items(module);
    }

    /// Declares the form as a struct, unless the folder has it, and gives its name.
    pub fn structure(mut self, shared: &Shared) -> TokenStream {
        let nodes: Vec<_> = self.root.children().collect();
        self.shared(shared, &nodes).ty.into_iter().take(1).collect()
    }

    /// As [`structure`](Self::structure), with every field kept as it is, since a link finds the fields
    /// of a header by name.
    pub fn header(mut self, shared: &Shared) -> TokenStream {
        self.watched.extend(self.root.children().map(|field| field.content().id()));
        self.structure(shared)
    }

    pub(super) fn shared(&mut self, shared: &Shared, nodes: &[Node<'a>]) -> Value {
        let outer =
            (mem::replace(&mut self.owner, shared.wish.clone()), mem::take(&mut self.items));
        let pieces = self.pieces(nodes, Whole::Shared);
        let draft = self.struct_draft(nodes, pieces, shared.field_names);
        let value = self.settle(draft, shared.doc, &shared.wish, Reuse::Namesake);
        self.file_items(&shared.module);
        (self.owner, self.items) = outer;
        value
    }

    /// A struct that belongs to the owner.
    pub(super) fn part(&mut self, name: &str, nodes: &[Node<'a>], pieces: Vec<Piece<'a>>) -> Value {
        let draft = self.struct_draft(nodes, pieces, &[]);
        self.settle_part(draft, name)
    }

    pub(super) fn union(
        &mut self,
        name: &str,
        selector: Int<'a>,
        nodes: Vec<Node<'a>>,
        arms: Vec<Arm<'a>>,
        outer_labels: usize,
    ) -> Value {
        let outer = self.copies;
        self.copies = outer.saturating_mul(arms.len());
        let mut draft = self.within(nodes, |printer| {
            let (mut variants, mut memory) = (NameSet::default(), Memory::default());
            let arms = arms.iter().map(|arm| {
                let (variant, own) = printer.arm(arm, &mut variants, selector, outer_labels);
                memory = Memory { bytes: memory.bytes.max(own.bytes), ..memory.and(own) };
                variant
            });
            let body = quote!({ #(#arms,)* });
            Draft { is_enum: true, body, memory, ..Draft::default() }
        });
        self.copies = outer;
        if draft.memory.bytes > LARGE_VARIANT {
            draft.attributes.extend(quote!(#[allow(clippy::large_enum_variant)]));
        }
        self.settle_part(draft, name)
    }

    fn arm(
        &mut self,
        arm: &Arm<'a>,
        variants: &mut NameSet,
        selector: Int<'a>,
        outer_labels: usize,
    ) -> (TokenStream, Memory) {
        let variant = variants.claim(&names::variant(&arm.name));
        // The only field of a tuple variant takes the variant's name.
        let own_name = names::snake_case(&variant.to_string());
        let pieces = self.pieces(&arm.fields, Whole::Arm);
        let is_tuple = match &pieces[..] {
            [only] if self.hints.has_names() => only
                .node()
                .and_then(Node::field)
                .is_some_and(|it| it.wire_name() == camel_case(&own_name)),
            pieces => pieces.len() <= 1,
        };
        let mut fields = self.fields(pieces, &[], outer_labels);
        if arm.cases.len() != 1 {
            let mut taken = NameSet::default();
            let given = self.scope.given.iter().map(|(name, _)| name);
            fields
                .iter()
                .map(|it| &it.ident)
                .chain(given)
                .for_each(|it| taken.insert(it.unraw().to_string()));
            let value = Value::integer(selector).with(quote!(selector));
            fields.insert(0, Field { ident: taken.claim("case"), value });
        }

        let cases = one_or_list(&arm.cases);
        let case = if arm.cases.is_empty() { quote!(default) } else { quote!(case = #cases) };
        let (attributes, idents, types) = columns(&fields);
        let body = match is_tuple {
            _ if fields.is_empty() => quote!(),
            true => quote!((#(#attributes #types),*)),
            false => quote!({ #(#attributes #idents: #types),* }),
        };
        (quote!(#[wire(#case)] #variant #body), memory(&fields))
    }

    /// The enum of an integer's named values.
    pub(super) fn value_enum(&mut self, field: &str, int: Int<'_>) -> Value {
        let (mut variants, mut body) = (NameSet::default(), TokenStream::new());
        for named in int.values {
            let (variant, name, value) =
                (variants.claim(&names::variant(named.name)), named.name, tokens(named.value));
            let renamed = (variant != name).then(|| quote!(, name = #name));
            body.extend(quote!(#[wire(value = #value #renamed)] #variant,));
        }
        let Value { ty, memory, .. } = Value::integer(int);
        if int.accepts != Accepts::Named {
            let other =
                variants.claim(if variants.contains("Other") { "Unlisted" } else { "Other" });
            body.extend(quote!(#[wire(other)] #other(#ty),));
        }
        let (body, memory) = (quote!({ #body }), memory.and(memory));
        self.settle_part(
            Draft { is_enum: true, body, memory, more_derives: quote!(, Eq), ..Draft::default() },
            field,
        )
    }

    fn struct_draft(
        &mut self,
        nodes: &[Node<'a>],
        pieces: Vec<Piece<'a>>,
        preferred: &[&str],
    ) -> Draft {
        self.within(nodes.into(), |printer| {
            let fields = printer.fields(pieces, preferred, 0);
            let (attributes, idents, types) = columns(&fields);
            let body = if fields.is_empty() {
                quote!(;)
            } else {
                quote!({ #(#attributes pub #idents: #types,)* })
            };
            Draft { body, memory: memory(&fields), ..Draft::default() }
        })
    }

    /// Drafts the type for these nodes, and hands down to it the numbers that it takes from outside.
    fn within(&mut self, nodes: Vec<Node<'a>>, draft: impl FnOnce(&mut Self) -> Draft) -> Draft {
        let outer = mem::replace(&mut self.scope, Scope { nodes, ..Scope::default() });
        let mut draft = draft(self);
        let given = mem::replace(&mut self.scope, outer).given;
        for (name, source) in &given {
            let number = self.number(source);
            let is_same = *name == number.to_string();
            draft.passed.push(if is_same { number } else { quote!(#name = #number) });
        }
        let names = given.iter().map(|(name, _)| name);
        draft.attributes.extend((!given.is_empty()).then(|| quote!(#[wire(given(#(#names),*))])));
        draft
    }

    /// Names a type after the owner. Where the reference has names, any equal type will do for it.
    fn settle_part(&mut self, draft: Draft, name: &str) -> Value {
        let (owner, name) = (&self.owner.name, names::pascal_case(name));
        let name = format!("{owner}{}", if owner.ends_with(&name) { "Kind" } else { &name });
        let reuse = if self.hints.has_names() { Reuse::Any } else { Reuse::Namesake };
        self.settle(draft, "", &Wish { name, since: self.owner.since }, reuse)
    }

    /// Finds a type that is equal to the draft, or else names it and keeps it.
    fn settle(&mut self, draft: Draft, doc: &str, wish: &Wish, reuse: Reuse) -> Value {
        let item = draft.item(&names::ident("Unnamed"), doc);
        let name = self.folder.contents.types.find_equal(&item, wish, reuse).unwrap_or_else(|| {
            let ident = self.folder.contents.types.claim(wish);
            self.keep(DeriveInput { ident: ident.clone(), ..item });
            ident
        });
        let lifetime = draft.memory.borrows.then(|| quote!(<'a>));
        let mut value = Value::new(quote!(#name #lifetime), 0);
        (value.memory, value.passed) = (draft.memory, draft.passed);
        value
    }

    fn keep(&mut self, mut item: DeriveInput) {
        if has_alike_variants(&item) {
            item.attrs.push(parse_quote!(#[allow(clippy::enum_variant_names)]));
        }
        self.folder.contents.types.insert(&item);
        self.items.push(item);
    }

    /// Files the owner's types, so that a reader meets the owner first.
    fn file_items(&mut self, module: &Module) {
        self.items.reverse();
        self.folder.add(module, &self.items);
    }
}

fn columns(fields: &[Field]) -> (Vec<Option<TokenStream>>, Vec<&Ident>, Vec<&TokenStream>) {
    fields.iter().map(|it| (attribute(&it.value.words), &it.ident, &it.value.ty)).collect()
}

fn memory(fields: &[Field]) -> Memory {
    fields.iter().map(|field| field.value.memory).fold(Memory::default(), Memory::and)
}

/// Whether clippy would object that an enum's variants repeat each other's words, or its name. They
/// are the reference's names, so they stay.
fn has_alike_variants(item: &DeriveInput) -> bool {
    let Data::Enum(data) = &item.data else { return false };
    let name = names::snake_case(&item.ident.to_string());
    let variants: Vec<_> =
        data.variants.iter().map(|it| names::snake_case(&it.ident.to_string())).collect();
    let share =
        |end: fn(&str) -> Option<&str>| variants.windows(2).all(|it| end(&it[0]) == end(&it[1]));
    variants.len() >= 3
        && (share(|it| it.split('_').next())
            || share(|it| it.rsplit('_').next())
            || variants.iter().any(|it| it.starts_with(&name) || it.ends_with(&name)))
}
