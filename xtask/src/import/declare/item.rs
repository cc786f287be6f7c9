//! Messages, structs, unions and value enums.

use std::mem;

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::{Data, DeriveInput, Ident, parse_quote};
use wire_core::Address;
use wire_core::layout::{Accepts, camel_case};
use wire_core::normal::{Code, Int, Node};

use super::address;
use super::hints::{Shared, Whole};
use super::plan::Piece;
use super::printer::{Printer, Scope};
use super::selection::{Arm, Union};
use super::value::{Field, Memory, Value, attribute, one_or_list};
use crate::import::folder::{Module, Reuse, Wish};
use crate::import::format::tokens;
use crate::import::names::{self, NameSet};

/// Clippy objects to a variant that is 200 bytes larger than the rest. Our sizes are only estimates.
const LARGE_VARIANT: usize = 120;

/// In a union with more arms than this, the types inside an arm are named after it.
const MANY_ARMS: usize = 8;

/// What makes a layout a message.
pub(in crate::import) struct Message<'m> {
    pub module: &'m Module,
    pub name: &'m str,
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
    /// The words of its first `wire` attribute.
    words: Vec<TokenStream>,
    /// The attributes after that.
    attributes: TokenStream,
    more_derives: TokenStream,
    /// What its holder must pass.
    passed: Vec<TokenStream>,
}

impl Draft {
    fn item(&self, name: &Ident, doc: &str) -> DeriveInput {
        let Self { body, attributes, more_derives, .. } = self;
        let words = attribute(&self.words);
        let doc = doc.lines().map(|line| format!(" {line}"));
        let copy = (!self.memory.owns).then(|| quote!(Copy,));
        let keyword = if self.is_enum { quote!(enum) } else { quote!(struct) };
        let lifetime = self.memory.borrows.then(|| quote!(<'a>));
        parse_quote! {
            #(#[doc = #doc])*
            #[derive(Wire, Clone, #copy Debug, PartialEq #more_derives)]
            #words
            #attributes
            pub #keyword #name #lifetime #body
        }
    }

    /// How a field holds it.
    fn value(self, name: &Ident) -> Value {
        let lifetime = self.memory.borrows.then(|| quote!(<'a>));
        let mut value = Value::new(quote!(#name #lifetime), 0);
        (value.memory, value.passed) = (self.memory, self.passed);
        value
    }
}

impl<'a> Printer<'_, 'a> {
    /// Declares the form as a message, with all that it holds.
    pub fn message(mut self, Message { module, name: message, wish, doc, address }: Message<'_>) {
        self.owner = wish;
        let nodes: Vec<_> = self.root.children().collect();
        let pieces = self.pieces(&nodes, Whole::Body);
        let mut draft = self.struct_draft(&nodes, pieces, &[]);
        let name = self.folder.contents.types.claim_message(&self.owner);
        let (mut words, revisions) = address::words(address, self.folder.spelling);
        if name != message {
            let message = names::word_or_string(message);
            words.insert(0, quote!(message = #message));
        }
        let trails = self.root.layout().is_some_and(|layout| layout.trailing_bytes);
        words.extend(trails.then(|| quote!(trailing_bytes)));
        draft.words.splice(..0, words);
        draft.attributes.extend(quote!(#(#[wire(#revisions)])*));
        self.keep(draft.item(&name, doc));
        self.file_items(module);
    }

    /// Declares the form as a struct, unless the folder has it, and gives its name.
    pub fn structure(mut self, shared: &Shared) -> TokenStream {
        let nodes: Vec<_> = self.root.children().collect();
        self.shared(shared, self.root.own_union(), &nodes).ty.into_iter().take(1).collect()
    }

    /// As [`structure`](Self::structure), with every field kept as it is, since a link finds the fields
    /// of a header by name.
    pub fn header(mut self, shared: &Shared) -> TokenStream {
        self.watched.extend(self.root.children().map(|field| field.content().id()));
        self.structure(shared)
    }

    /// A struct of these fields, or the enum of this union, that several messages can hold.
    pub(super) fn shared(
        &mut self,
        shared: &Shared,
        union: Option<Node<'a>>,
        nodes: &[Node<'a>],
    ) -> Value {
        let wish = &shared.wish;
        if let Some(value) = self.declared.0.get(wish) {
            return value.clone();
        }
        if let Some(name) = self.open.get_mut(wish).filter(|_| self.hints.is_idiomatic()) {
            let name = name.get_or_insert_with(|| self.folder.contents.types.claim_ahead(wish));
            return Value::pointer(quote!(#name<'a>), false);
        }
        self.open.insert(wish.clone(), None);
        let value = self.apart(shared, |printer| {
            let draft = match union {
                Some(union) => printer.selecting_enum(union),
                None => {
                    let pieces = printer.pieces(nodes, Whole::Shared);
                    printer.struct_draft(nodes, pieces, shared.field_names)
                }
            };
            match printer.open.remove(wish).flatten() {
                Some(name) => printer.keep_as(name, draft, shared.doc),
                None => printer.settle(draft, shared.doc, wish, Reuse::Namesake),
            }
        });
        if self.hints.is_idiomatic() {
            self.declared.0.insert(wish.clone(), value.clone());
        }
        value
    }

    /// Prints a type, and those inside it, into a module of their own.
    fn apart(&mut self, shared: &Shared, print: impl FnOnce(&mut Self) -> Value) -> Value {
        let outer =
            (mem::replace(&mut self.owner, shared.wish.clone()), mem::take(&mut self.items));
        let variant = mem::take(&mut self.variant);
        let value = print(self);
        self.variant = variant;
        self.file_items(&shared.module);
        (self.owner, self.items) = outer;
        value
    }

    /// A struct that belongs to the owner.
    pub(super) fn part(&mut self, name: &str, nodes: &[Node<'a>], pieces: Vec<Piece<'a>>) -> Value {
        let draft = self.struct_draft(nodes, pieces, &[]);
        self.settle_part(draft, name)
    }

    /// An enum that belongs to the owner, and carries its own selector.
    pub(super) fn selecting_part(&mut self, name: &str, union: Node<'a>) -> Value {
        let draft = self.selecting_enum(union);
        self.settle_part(draft, name)
    }

    fn selecting_enum(&mut self, node: Node<'a>) -> Draft {
        let (mut draft, selector) = (self.union_draft(Union::of(node)), self.amount(node));
        draft.words.push(quote!(select = #selector));
        draft
    }

    pub(super) fn union(&mut self, union: Union<'a>) -> Value {
        let field = union.nodes[0]
            .field()
            .filter(|_| self.hints.is_idiomatic() && !union.name.starts_with(char::is_uppercase));
        self.enumeration(field.map_or(union.name, |field| field.name), |printer| {
            printer.union_draft(union)
        })
    }

    /// An enum that is shared if it has a name of its own, and else belongs to the owner.
    fn enumeration(&mut self, name: &str, draft: impl FnOnce(&mut Self) -> Draft) -> Value {
        if !self.hints.is_idiomatic() || !name.starts_with(char::is_uppercase) {
            let draft = draft(self);
            return self.settle_part(draft, name);
        }
        let shared = Shared::named(Wish { name: name.into(), since: self.owner.since });
        self.apart(&shared, |printer| {
            let draft = draft(printer);
            printer.settle(draft, "", &shared.wish, Reuse::Namesake)
        })
    }

    fn union_draft(&mut self, union: Union<'a>) -> Draft {
        let outer = self.copies;
        self.copies = outer.saturating_mul(union.arms.len());
        let mut draft = self.within(union.nodes.clone(), |printer| {
            let (mut variants, mut memory) = (NameSet::default(), Memory::default());
            let arms = union.arms.iter().map(|arm| {
                let (variant, own) = printer.arm(arm, &mut variants, &union);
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
        draft
    }

    fn arm(
        &mut self,
        arm: &Arm<'a>,
        variants: &mut NameSet,
        union: &Union<'a>,
    ) -> (TokenStream, Memory) {
        let &Union { int: selector, outer_labels, .. } = union;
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
        let is_telling = self.hints.is_idiomatic() && union.arms.len() > MANY_ARMS;
        let outer = is_telling.then(|| mem::replace(&mut self.variant, variant.to_string()));
        let mut fields = self.fields(pieces, &[], outer_labels);
        if let Some(outer) = outer {
            self.variant = outer;
        }
        if arm.cases.len() != 1 && selector.code != Code::Text {
            let mut taken = NameSet::default();
            let given = self.scope.given.iter().map(|(name, _)| name);
            fields
                .iter()
                .map(|it| &it.ident)
                .chain(given)
                .for_each(|it| taken.insert(it.unraw().to_string()));
            let value = Value::integer(selector).with(quote!(selector));
            fields.insert(
                0,
                Field {
                    ident: taken.claim(&if self.hints.is_idiomatic() {
                        names::field(union.name)
                    } else {
                        "case".into()
                    }),
                    value,
                },
            );
        }

        let text = selector
            .values
            .iter()
            .find(|it| selector.code == Code::Text && arm.cases == [it.value]);
        let cases = text.map_or_else(|| one_or_list(&arm.cases), |it| it.name.to_token_stream());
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
        let draft =
            Draft { is_enum: true, body, memory, more_derives: quote!(, Eq), ..Draft::default() };
        let own_name = int.values.first().map(|it| it.of).filter(|it| !it.is_empty());
        self.enumeration(own_name.unwrap_or(field), |_| draft)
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
        let user = nodes.first().copied().unwrap_or(self.root);
        let outer = mem::replace(&mut self.scope, Scope { nodes, ..Scope::default() });
        let mut draft = draft(self);
        let given = mem::replace(&mut self.scope, outer).given;
        for (name, source) in &given {
            let number = self.number(source, user);
            let is_same = *name == number.to_string();
            draft.passed.push(if is_same { number } else { quote!(#name = #number) });
        }
        let names = given.iter().map(|(name, _)| name);
        let order = self.root.is_msb_first().then(|| quote!(msb_first));
        let given = (!given.is_empty()).then(|| quote!(given(#(#names),*)));
        draft.words.extend(order.into_iter().chain(given));
        draft
    }

    /// Names a type after the owner. Where the reference has names, any equal type will do for it.
    fn settle_part(&mut self, draft: Draft, name: &str) -> Value {
        let (owner, name) = (&self.owner.name, names::pascal_case(name));
        let owner = format!("{owner}{}", if self.variant == name { "" } else { &self.variant });
        let again = if draft.is_enum || !self.hints.is_idiomatic() { "Kind" } else { "Entry" };
        let name = format!("{owner}{}", if owner.ends_with(&name) { again } else { &name });
        let reuse = if self.hints.has_names() { Reuse::Any } else { Reuse::Namesake };
        self.settle(draft, "", &Wish { name, since: self.owner.since }, reuse)
    }

    /// Finds a type that is equal to the draft, or else names it and keeps it.
    fn settle(&mut self, draft: Draft, doc: &str, wish: &Wish, reuse: Reuse) -> Value {
        let item = draft.item(&names::ident("Unnamed"), doc);
        match self.folder.contents.types.find_equal(&item, wish, reuse) {
            Some(name) => draft.value(&name),
            None => {
                let name = self.folder.contents.types.claim(wish);
                self.keep_as(name, draft, doc)
            }
        }
    }

    fn keep_as(&mut self, name: Ident, draft: Draft, doc: &str) -> Value {
        self.keep(draft.item(&name, doc));
        draft.value(&name)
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
