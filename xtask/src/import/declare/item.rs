//! Messages, structs, unions and value enums.

use std::mem;

use itertools::Itertools;
use syn::{Data, DeriveInput, parse_quote};
use wire_core::Address;
use wire_core::layout::{Accepts, camel_case};
use wire_core::normal::{Code, Int, Node};

use super::address;
use super::field::Field;
use super::hints::Whole;
use super::plan::{Piece, PieceKind};
use super::printer::{Owner, Printer, Scope};
use super::union::{Arm, Union};
use crate::import::folder::{Filing, Reuse, Wish};
use crate::import::format;
use crate::import::names::{self, NameSet};
use crate::import::value::Value;
use crate::view::attribute::{self, joined};

/// Clippy objects to a variant that is 200 bytes larger than the rest. Our sizes are only estimates.
const LARGE_VARIANT: usize = 120;

/// In a union with more arms than this, the types inside an arm are named after it.
const MANY_ARMS: usize = 8;

/// A struct or an enum that has no name yet.
#[derive(Default)]
struct Draft {
    is_enum: bool,
    is_eq: bool,
    /// The words of its first `wire` attribute.
    words: String,
    /// The attributes after that.
    attributes: String,
    /// All that follows the name and its lifetime.
    body: String,
    /// How a field holds it, but for the name.
    value: Value,
}

impl Draft {
    fn item(&self, name: &str, doc: &str) -> DeriveInput {
        let Self { attributes, body, .. } = self;
        let doc = doc.lines().map(|line| format!("/// {line}\n")).join("");
        let copy = if self.value.owns { "" } else { "Copy," };
        let eq = if self.is_eq { ", Eq" } else { "" };
        let keyword = if self.is_enum { "enum" } else { "struct" };
        let (words, ty) = (wire(&self.words), self.value(name).ty);
        format::parse(format_args!(
            "{doc} #[derive(Wire, Clone, {copy} Debug, PartialEq {eq})] {words} {attributes}
             pub {keyword} {ty} {body}"
        ))
    }

    fn value(&self, name: &str) -> Value {
        let lifetime = if self.value.borrows { "<'a>" } else { "" };
        Value { ty: format!("{name}{lifetime}"), ..self.value.clone() }
    }

    /// Counts the fields of a struct, or of one more arm, towards how it keeps its data.
    fn hold(&mut self, fields: &[Field]) {
        let values = || fields.iter().map(|field| &field.value);
        self.value.borrows |= values().any(|it| it.borrows);
        self.value.owns |= values().any(|it| it.owns);
        self.value.bytes =
            values().map(|it| it.bytes).fold(0, usize::saturating_add).max(self.value.bytes);
    }
}

impl<'a> Printer<'_, 'a> {
    /// Declares the form as the message with this name, with all that it holds.
    pub fn message(mut self, filing: &Filing, message: &str, address: Address<'_>) {
        let fields = Vec::from_iter(self.root.children());
        let trails = self.root.layout().is_some_and(|layout| layout.trailing_bytes);
        let (address, revisions) = address::words(address, self.folder.spelling);
        self.apart(filing, |printer| {
            let mut draft = printer.draft(&fields, Whole::Body, &[]);
            let name = printer.folder.claim_message(&filing.wish);
            let renamed =
                (name != message).then(|| format!("message = {}", names::word_or_string(message)));
            let trails = trails.then(|| "trailing_bytes".into());
            draft.words =
                joined([renamed, Some(address), trails, Some(draft.words)].into_iter().flatten());
            draft.attributes.extend(revisions.iter().map(|words| wire(words)));
            printer.keep(&draft, &name, filing.doc)
        });
    }

    /// Declares the form as a struct, unless the folder has it, and gives its name.
    pub fn structure(mut self, filing: &Filing) -> String {
        self.shared(filing, &Vec::from_iter(self.root.children())).ty.replace("<'a>", "")
    }

    /// As [`structure`](Self::structure), with every field kept as it is, since a link finds the fields
    /// of a header by name.
    pub fn header(mut self, filing: &Filing) -> String {
        self.watched.extend(self.root.children().map(|field| field.content().id()));
        self.structure(filing)
    }

    /// A type of these fields that several messages can hold.
    pub(super) fn shared(&mut self, filing: &Filing, fields: &[Node<'a>]) -> Value {
        let wish = &filing.wish;
        // Otherwise the place that holds it changes how it is declared.
        let mut nodes = fields.iter().flat_map(|field| field.walk());
        let is_usual = !self.must_own && !nodes.any(|node| self.watched.contains(&node.id()));
        if let Some(value) = self.folder.declared.get(wish).filter(|_| is_usual) {
            return value.clone();
        }
        self.open.insert(wish.clone(), None);
        let value = self.apart(filing, |printer| {
            let draft = printer.draft(fields, Whole::Shared, filing.field_names);
            match printer.open.remove(wish).flatten() {
                Some(name) => printer.keep(&draft, &name, filing.doc),
                None => printer.settle(&draft, filing.doc, wish, Reuse::Namesake),
            }
        });
        if is_usual && value.passed.is_empty() {
            self.folder.declared.insert(wish.clone(), value.clone());
        }
        value
    }

    /// The same, for a type that holds itself. Inside itself, it takes its name at once.
    pub(super) fn recurring(&mut self, filing: &Filing, fields: &[Node<'a>]) -> Value {
        let Some(name) = self.open.get_mut(&filing.wish) else {
            return self.shared(filing, fields);
        };
        let name = name.get_or_insert_with(|| self.folder.claim(&filing.wish));
        Value::pointer(format!("{name}<'a>"), false)
    }

    /// Prints a type and those inside it, and files them so that a reader meets the outermost first.
    fn apart(&mut self, filing: &Filing, print: impl FnOnce(&mut Self) -> Value) -> Value {
        let outer =
            mem::replace(&mut self.owner, Owner { wish: filing.wish.clone(), ..Owner::default() });
        let value = print(self);
        let mut items = mem::replace(&mut self.owner, outer).items;
        if !items.is_empty() {
            items.reverse();
            self.folder.add(&filing.module, &items);
        }
        value
    }

    /// A type of these fields that belongs to the owner.
    pub(super) fn part(&mut self, name: &str, fields: &[Node<'a>]) -> Value {
        let draft = self.draft(fields, Whole::Item, &[]);
        self.settle_part(&draft, name)
    }

    pub(super) fn union(&mut self, union: Union<'a>) -> Value {
        let selector = self.amount(union.nodes[0]);
        let value = self.enumeration(union.name, |printer| printer.union_draft(&union));
        value.with(format!("select = {selector}"))
    }

    /// The enum of an integer's named values.
    pub(super) fn value_enum(&mut self, node: Node<'a>, int: Int<'a>) -> Value {
        let (mut variants, mut body) = (NameSet::default(), String::new());
        for named in int.values {
            let (variant, name) = (variants.claim(&names::variant(named.name)), named.name);
            let renamed =
                if variant == name { String::new() } else { format!(", name = {name:?}") };
            body += &format!("#[wire(value = {}{renamed})] {variant},", named.value);
        }
        let Value { ty, bytes, .. } = Value::integer(int);
        if int.accepts != Accepts::Named {
            let other =
                variants.claim(if variants.taken.contains("Other") { "Unlisted" } else { "Other" });
            body += &format!("#[wire(other)] {other}({ty}),");
        }
        let (body, value) = (format!("{{ {body} }}"), Value::new("", 2 * bytes));
        let own_name = int.values.first().map(|it| it.of).filter(|it| !it.is_empty());
        let name = own_name.or(node.field().map(|field| field.name)).unwrap_or_default();
        self.enumeration(name, |_| Draft {
            is_enum: true,
            is_eq: true,
            body,
            value,
            ..Draft::default()
        })
    }

    /// An enum that is shared if the reference gives it a type's name, and else belongs to the owner.
    fn enumeration(&mut self, name: &str, draft: impl FnOnce(&mut Self) -> Draft) -> Value {
        if !self.hints.has_names() || !name.starts_with(char::is_uppercase) {
            let draft = draft(self);
            return self.settle_part(&draft, name);
        }
        let filing = Filing::of_struct(name, self.owner.wish.since);
        self.apart(&filing, |printer| {
            let draft = draft(printer);
            printer.settle(&draft, "", &filing.wish, Reuse::Namesake)
        })
    }

    /// A struct of these fields or, if they are a record's own union, an enum that carries its selector.
    fn draft(&mut self, fields: &[Node<'a>], whole: Whole, preferred: &[&str]) -> Draft {
        if let Some(union) = fields.first().and_then(|it| it.parent()?.own_union()) {
            let draft = self.union_draft(&Union::of(union));
            return Draft { words: joined([draft.words, self.words(union)]), ..draft };
        }
        let pieces = self.plan(fields, whole);
        self.within(fields, |printer, draft| {
            let fields = printer.fields(pieces, preferred, 0);
            draft.hold(&fields);
            draft.body = if fields.is_empty() { ";".into() } else { braced(&fields, "pub") };
        })
    }

    fn union_draft(&mut self, union: &Union<'a>) -> Draft {
        self.within(&union.nodes, |printer, draft| {
            let (outer, mut variants) = (printer.copies, NameSet::default());
            printer.copies = outer.saturating_mul(union.arms.len());
            let arms = union.arms.iter().map(|arm| {
                printer.arm(arm, variants.claim(&names::variant(&arm.name)), union, draft)
            });
            let arms = String::from_iter(arms);
            (draft.is_enum, draft.body, printer.copies) = (true, format!("{{ {arms} }}"), outer);
            if draft.value.bytes > LARGE_VARIANT {
                draft.attributes += "#[allow(clippy::large_enum_variant)]";
            }
        })
    }

    fn arm(
        &mut self,
        arm: &Arm<'a>,
        variant: String,
        union: &Union<'a>,
        draft: &mut Draft,
    ) -> String {
        let (pieces, has_names) = (self.plan(&arm.fields, Whole::Arm), self.hints.has_names());
        // The only field of a tuple variant takes the variant's name.
        let is_tuple = match &pieces[..] {
            [Piece { kind: PieceKind::Union(_), .. }] => false,
            [Piece { node, .. }] if has_names => node
                .field()
                .is_some_and(|it| it.wire_name() == camel_case(&names::snake_case(&variant))),
            pieces => pieces.len() <= 1,
        };
        // An option can be in several arms. It keeps its labels, and the union's field has those too.
        let option = union.nodes[0].field().filter(|_| union.nodes[0].is_option());
        let outer = self.owner.variant.clone();
        if has_names && option.is_none() && union.arms.len() > MANY_ARMS {
            self.owner.variant = variant.clone();
        }
        let mut fields = self.fields(pieces, &[], option.map_or(0, |field| field.group.len()));
        self.owner.variant = outer;

        let is_text = union.int.code == Code::Text;
        if arm.cases.len() != 1 && !is_text {
            let given = self.scope.given.iter().map(|(name, _)| name);
            let mut taken = NameSet::of(fields.iter().map(|it| &it.name).chain(given).cloned());
            let name = taken.claim(&names::field(union.selector));
            fields.insert(0, Field { name, value: Value::integer(union.int).with("selector") });
        }
        draft.hold(&fields);
        let case = match union.int.values.iter().find(|it| is_text && arm.cases == [it.value]) {
            Some(text) => format!("case = {:?}", text.name),
            None if arm.cases.is_empty() => "default".into(),
            None => format!("case = {}", attribute::numbers(&arm.cases)),
        };
        let mut types = fields.iter().map(|it| wire(&it.value.words) + &it.value.ty);
        let body = match is_tuple {
            _ if fields.is_empty() => String::new(),
            true => format!("({})", types.join(", ")),
            false => braced(&fields, ""),
        };
        format!("#[wire({case})] {variant} {body},")
    }

    /// Drafts the type for these nodes, and hands down to it the numbers that it takes from outside.
    fn within(&mut self, nodes: &[Node<'a>], fill: impl FnOnce(&mut Self, &mut Draft)) -> Draft {
        let outer =
            mem::replace(&mut self.scope, Scope { nodes: nodes.into(), ..Scope::default() });
        let mut draft = Draft::default();
        fill(self, &mut draft);
        let given = mem::replace(&mut self.scope, outer).given;
        for (name, source) in &given {
            let number = self.number(source, nodes[0]);
            draft.value.passed.push(if *name == number {
                number
            } else {
                format!("{name} = {number}")
            });
        }
        let names = given.iter().map(|(name, _)| name).join(", ");
        let order = self.root.is_msb_first().then(|| "msb_first".into());
        draft.words =
            joined(order.into_iter().chain((!given.is_empty()).then(|| format!("given({names})"))));
        draft
    }

    /// Names a type after the owner. Where the reference has names, any equal type will do for it.
    fn settle_part(&mut self, draft: &Draft, name: &str) -> Value {
        let (Owner { wish, variant, .. }, name) = (&self.owner, names::pascal_case(name));
        let owner = format!("{}{}", wish.name, if *variant == name { "" } else { variant });
        let again = if draft.is_enum { "Kind" } else { "Entry" };
        let name = format!("{owner}{}", if owner.ends_with(&name) { again } else { &name });
        let reuse = if self.hints.has_names() { Reuse::Any } else { Reuse::Namesake };
        self.settle(draft, "", &Wish { name, since: wish.since }, reuse)
    }

    /// Finds a type that is equal to the draft, or else names it and keeps it.
    fn settle(&mut self, draft: &Draft, doc: &str, wish: &Wish, reuse: Reuse) -> Value {
        if let Some(name) = self.folder.types.find_equal(&draft.item("Unnamed", doc), wish, reuse) {
            return draft.value(name);
        }
        let name = self.folder.claim(wish);
        self.keep(draft, &name, doc)
    }

    fn keep(&mut self, draft: &Draft, name: &str, doc: &str) -> Value {
        let mut item = draft.item(name, doc);
        if has_alike_variants(&item) {
            item.attrs.push(parse_quote!(#[allow(clippy::enum_variant_names)]));
        }
        self.folder.types.insert(&item);
        self.owner.items.push(item);
        draft.value(name)
    }
}

/// A `#[wire(…)]` that says these words, if there are any.
fn wire(words: &str) -> String {
    if words.is_empty() { String::new() } else { format!("#[wire({words})]") }
}

/// Named fields, in braces.
fn braced(fields: &[Field], visibility: &str) -> String {
    let field = |Field { name, value }: &Field| {
        format!("{} {visibility} {name}: {},", wire(&value.words), value.ty)
    };
    format!("{{ {} }}", fields.iter().map(field).join(""))
}

/// Whether clippy would object that an enum's variants repeat each other's words, or its name. They
/// are the reference's names, so they stay.
fn has_alike_variants(item: &DeriveInput) -> bool {
    let Data::Enum(data) = &item.data else { return false };
    let name = names::snake_case(&item.ident.to_string());
    let variants =
        data.variants.iter().map(|it| names::snake_case(&it.ident.to_string())).collect_vec();
    variants.len() >= 3
        && (variants.iter().map(|it| it.split('_').next()).all_equal()
            || variants.iter().map(|it| it.rsplit('_').next()).all_equal()
            || variants.iter().any(|it| it.starts_with(&name) || it.ends_with(&name)))
}
