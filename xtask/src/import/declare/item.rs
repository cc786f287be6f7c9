//! Messages, structs, unions and value enums.

use std::mem;

use itertools::Itertools;
use wire_core::Address;
use wire_core::layout::{Accepts, NamedValue, camel_case};
use wire_core::normal::{Code, Int, Node, NodeId};

use super::address;
use super::field::RustField;
use super::hints::FieldsOf;
use super::limits::must_own;
use super::plan::{FieldPlan, PlanKind};
use super::printer::{Owner, Printer, TypeScope};
use super::union::{ArmPlan, UnionPlan};
use crate::import::folder::TypeInfo;
use crate::import::format;
use crate::import::names::{self, NameSet};
use crate::import::rust_type::RustType;
use crate::view::attribute::{self, flag, joined};

/// Clippy objects to a variant that is 200 bytes larger than the rest. Our sizes are only estimates.
const LARGE_VARIANT: usize = 120;

/// In a union with more arms than this, the types inside an arm are named after it.
const MANY_ARMS: usize = 8;

/// A struct or an enum that has no name yet.
#[derive(Default)]
struct TypeDraft {
    is_enum: bool,
    is_eq: bool,
    /// The words of its first `wire` attribute.
    words: String,
    /// Those of each later one.
    revisions: Vec<String>,
    /// Its fields or variants.
    members: String,
    variants: NameSet,
    /// How a field holds it, but for the name.
    value: RustType,
}

impl TypeDraft {
    fn item(&self, name: &str, doc: &str) -> syn::DeriveInput {
        let Self { is_enum, members, value, .. } = self;
        let doc = doc.lines().map(|line| format!("/// {line}\n")).join("");
        let (copy, eq) = (flag(!value.owns, "Copy,"), flag(self.is_eq, ", Eq"));
        let attributes =
            [&self.words].into_iter().chain(&self.revisions).map(|it| wire(it)).join("");
        let large =
            flag(*is_enum && value.bytes > LARGE_VARIANT, "#[allow(clippy::large_enum_variant)]");
        let alike = flag(self.has_alike_variants(name), "#[allow(clippy::enum_variant_names)]");
        let (keyword, ty) = (if *is_enum { "enum" } else { "struct" }, self.value(name).ty);
        let body =
            if *is_enum || !members.is_empty() { format!("{{{members}}}") } else { ";".into() };
        format::parse(format_args!(
            "{doc} #[derive(Wire, Clone, {copy} Debug, PartialEq {eq})] {attributes} {large} {alike}
             pub {keyword} {ty} {body}"
        ))
    }

    fn value(&self, name: &str) -> RustType {
        RustType { ty: format!("{name}{}", flag(self.value.borrows, "<'a>")), ..self.value.clone() }
    }

    /// Counts in the fields of a struct, or of one more arm, and gives their text. `label` is what
    /// comes before a field's type.
    fn hold(&mut self, fields: &[RustField], label: fn(&str) -> String) -> String {
        let values = || fields.iter().map(|field| &field.value);
        self.value.borrows |= values().any(|it| it.borrows);
        self.value.owns |= values().any(|it| it.owns);
        let bytes = values().map(|it| it.bytes).fold(0, usize::saturating_add);
        self.value.bytes = self.value.bytes.max(bytes);
        fields.iter().map(|it| wire(&it.value.words) + &label(&it.name) + &it.value.ty).join(",")
    }

    /// Whether clippy would object that the variants repeat each other's words, or the enum's name.
    /// They are the reference's names, so they stay.
    fn has_alike_variants(&self, name: &str) -> bool {
        let name = names::snake_case(name);
        let variants = self.variants.taken.iter().map(|it| names::snake_case(it)).collect_vec();
        variants.len() >= 3
            && (variants.iter().map(|it| it.split('_').next()).all_equal()
                || variants.iter().map(|it| it.rsplit('_').next()).all_equal()
                || variants.iter().any(|it| it.starts_with(&name) || it.ends_with(&name)))
    }
}

impl<'a> Printer<'_, 'a> {
    /// Declares the form as the message with this name, with all that it holds.
    pub fn message(mut self, info: &TypeInfo, message: &str, address: Address<'_>) {
        self.owner.info = info.clone();
        let mut draft = self.draft(&Vec::from_iter(self.root.children()), FieldsOf::Body, &[]);
        let name = self.folder.claim(info, true);
        let (address, revisions) = address::words(address, self.folder.dialect);
        let renamed =
            flag(name != message, format!("message = {}", names::word_or_string(message)));
        let trails = flag(self.root.layout().is_some_and(|it| it.trailing_bytes), "trailing_bytes");
        (draft.words, draft.revisions) =
            (joined([renamed, address, trails, draft.words]), revisions);
        self.keep(&draft, &name, info.doc);
        self.folder.add(info, self.owner.items);
    }

    /// Declares the form as a struct, unless the folder has it, and gives its name. A link finds the
    /// fields of a header by name, so there none is derived or becomes a union.
    pub fn structure(mut self, info: &TypeInfo, is_header: bool) -> String {
        let fields = Vec::from_iter(self.root.children());
        self.watched.extend(fields.iter().filter(|_| is_header).map(|field| field.content().id()));
        self.shared(info, &fields).ty.replace("<'a>", "")
    }

    /// A type of these fields that several messages can hold. If it holds itself, it is named at that point,
    /// before it is finished.
    pub(super) fn shared(&mut self, info: &TypeInfo, fields: &[Node<'a>]) -> RustType {
        let place = fields.first().map(|first| first.id());
        // A cipher around it, or a field that takes a number from it, changes how it is declared.
        let is_watched =
            fields.iter().flat_map(|it| it.walk()).any(|it| self.watched.contains(&it.id()));
        let is_usual = !is_watched && fields.first().is_some_and(|&first| !must_own(first));
        if let Some(value) = self.folder.printed.get(info).filter(|_| is_usual) {
            return value.clone();
        } else if let Some(name) = self.open.get_mut(&(info.clone(), place)) {
            let name = name.get_or_insert_with(|| self.folder.claim(info, false));
            return RustType::pointer(format!("{name}<'a>"), false);
        }
        let draft = |it: &mut Self| it.draft(fields, FieldsOf::Shared, info.field_names);
        let value = self.top_level(info, place, draft);
        if is_usual && value.passed.is_empty() {
            self.folder.printed.insert(info.clone(), value.clone());
        }
        value
    }

    /// Declares a type that no message or struct owns, with those inside it. `place` is its first field.
    fn top_level(
        &mut self,
        info: &TypeInfo,
        place: Option<NodeId>,
        draft: impl FnOnce(&mut Self) -> TypeDraft,
    ) -> RustType {
        let (key, outer) = ((info.clone(), place), mem::take(&mut self.owner));
        self.owner.info = info.clone();
        self.open.insert(key.clone(), None);
        let draft = draft(self);
        let value = match self.open.remove(&key).flatten() {
            Some(name) => self.keep(&draft, &name, info.doc),
            None => self.find_or_keep(&draft, info, true),
        };
        self.folder.add(info, mem::replace(&mut self.owner, outer).items);
        value
    }

    /// A type of these fields that belongs to the owner.
    pub(super) fn part(&mut self, name: &str, fields: &[Node<'a>]) -> RustType {
        let draft = self.draft(fields, FieldsOf::Item, &[]);
        self.declare_part(&draft, name)
    }

    pub(super) fn union(&mut self, union: UnionPlan<'a>) -> RustType {
        let selector = format!("select = {}", self.amount(union.nodes[0]));
        self.enumeration(union.name, |printer| printer.union_draft(&union)).with(selector)
    }

    /// The enum of an integer's named values.
    pub(super) fn value_enum(&mut self, node: Node<'a>, int: Int<'a>) -> RustType {
        let (mut draft, RustType { ty, bytes, .. }) =
            (TypeDraft::default(), RustType::integer(int));
        (draft.is_enum, draft.is_eq, draft.value.bytes) = (true, true, 2 * bytes);
        for &NamedValue { name, value, .. } in int.values {
            let variant = draft.variants.claim(&names::variant(name));
            let renamed = flag(variant != name, format!(", name = {name:?}"));
            draft.members += &format!("#[wire(value = {value}{renamed})] {variant},");
        }
        if int.accepts != Accepts::Named {
            let other = if draft.variants.taken.contains("Other") { "Unlisted" } else { "Other" };
            draft.members += &format!("#[wire(other)] {}({ty}),", draft.variants.claim(other));
        }
        let own_name = int.values.first().map(|it| it.of).filter(|it| !it.is_empty());
        self.enumeration(own_name.or(node.field().map(|it| it.name)).unwrap_or_default(), |_| draft)
    }

    /// An enum that is shared if the reference gives it a type's name, and else belongs to the owner.
    fn enumeration(&mut self, name: &str, draft: impl FnOnce(&mut Self) -> TypeDraft) -> RustType {
        if self.has_names && name.starts_with(char::is_uppercase) {
            let info = TypeInfo::of_struct(name, self.owner.info.since);
            return self.top_level(&info, None, draft);
        }
        let draft = draft(self);
        self.declare_part(&draft, name)
    }

    /// A struct of these fields or, if they are a record's own union, an enum that carries its selector.
    fn draft(&mut self, fields: &[Node<'a>], of: FieldsOf, preferred: &[&str]) -> TypeDraft {
        if let Some(union) = fields.first().and_then(|it| it.parent()?.own_union()) {
            let draft = self.union_draft(&UnionPlan::of(union));
            return TypeDraft { words: joined([draft.words, self.words(union)]), ..draft };
        }
        self.within(fields, |printer, draft| {
            let plans = printer.plan(fields, of);
            let fields = printer.fields(plans, preferred, 0);
            draft.members = draft.hold(&fields, |name| format!("pub {name}: "));
        })
    }

    fn union_draft(&mut self, union: &UnionPlan<'a>) -> TypeDraft {
        self.within(&union.nodes, |printer, draft| {
            draft.is_enum = true;
            printer.scope.copies = printer.scope.copies.saturating_mul(union.arms.len());
            union.arms.iter().for_each(|arm| printer.arm(arm, union, draft));
        })
    }

    fn arm(&mut self, arm: &ArmPlan<'a>, union: &UnionPlan<'a>, draft: &mut TypeDraft) {
        let variant = draft.variants.claim(&names::variant(&arm.name));
        let plans = self.plan(&arm.fields, FieldsOf::Arm);
        // The only field of a tuple variant takes the variant's name.
        let implied = Some(camel_case(&names::snake_case(&variant)));
        let is_tuple = match &plans[..] {
            [FieldPlan { kind: PlanKind::Union(_), .. }] => false,
            [only] if self.has_names => only.node.field().map(|it| it.wire_name()) == implied,
            plans => plans.len() <= 1,
        };
        // An option can be in several arms. It keeps its labels, and the union's field has those too.
        let option = union.nodes[0].field().filter(|_| union.nodes[0].is_option());
        let outer = self.owner.variant.clone();
        if self.has_names && option.is_none() && union.arms.len() > MANY_ARMS {
            self.owner.variant = variant.clone();
        }
        let mut fields = self.fields(plans, &[], option.map_or(0, |field| field.group.len()));
        self.owner.variant = outer;

        let is_text = union.int.code == Code::Text;
        if arm.cases.len() != 1 && !is_text {
            let given = self.scope.given.iter().map(|(name, _)| name);
            let mut taken = NameSet::of(fields.iter().map(|it| &it.name).chain(given).cloned());
            let name = taken.claim(&names::field(union.selector));
            let value = RustType::integer(union.int).with("selector");
            fields.insert(0, RustField { name, value });
        }
        let case = match union.int.values.iter().find(|it| is_text && arm.cases == [it.value]) {
            Some(text) => format!("case = {:?}", text.name),
            None if arm.cases.is_empty() => "default".into(),
            None => format!("case = {}", attribute::numbers(&arm.cases)),
        };
        let body = match is_tuple {
            true => format!("({})", draft.hold(&fields, |_| String::new())),
            false => format!("{{{}}}", draft.hold(&fields, |name| format!("{name}: "))),
        };
        draft.members += &format!("#[wire({case})] {variant} {},", flag(!fields.is_empty(), body));
    }

    /// Drafts the type for these nodes, and hands down to it the numbers that it takes from outside.
    fn within(
        &mut self,
        nodes: &[Node<'a>],
        fill: impl FnOnce(&mut Self, &mut TypeDraft),
    ) -> TypeDraft {
        let scope =
            TypeScope { nodes: nodes.into(), copies: self.scope.copies, ..TypeScope::default() };
        let (outer, mut draft) = (mem::replace(&mut self.scope, scope), TypeDraft::default());
        fill(self, &mut draft);
        let given = mem::replace(&mut self.scope, outer).given;
        for (name, source) in &given {
            let number = self.number(source, nodes[0]);
            draft.value.passed.push(flag(*name != number, format!("{name} = ")) + &number);
        }
        let names = format!("given({})", given.iter().map(|(name, _)| name).join(", "));
        let order = flag(self.root.is_msb_first(), "msb_first");
        TypeDraft { words: joined([order, flag(!given.is_empty(), names)]), ..draft }
    }

    /// Names a type after the owner. Where the reference has names, any equal type will do for it.
    fn declare_part(&mut self, draft: &TypeDraft, name: &str) -> RustType {
        let (Owner { info, variant, .. }, name) = (&self.owner, names::pascal_case(name));
        let owner = info.name.clone() + &flag(*variant != name, variant);
        let again = if draft.is_enum { "Kind" } else { "Entry" };
        let name = format!("{owner}{}", if owner.ends_with(&name) { again } else { &name });
        self.find_or_keep(draft, &TypeInfo { name, doc: "", ..info.clone() }, !self.has_names)
    }

    /// Finds a type that is equal to the draft, or else names it and keeps it. With `same_stem`, the equal
    /// type's name must start with the one that the draft would get.
    fn find_or_keep(&mut self, draft: &TypeDraft, info: &TypeInfo, same_stem: bool) -> RustType {
        let stem = flag(same_stem, names::type_name(&info.name));
        if let Some(name) = self.folder.types.find_equal(&draft.item("Unnamed", ""), &stem) {
            return draft.value(name);
        }
        let name = self.folder.claim(info, false);
        self.keep(draft, &name, info.doc)
    }

    fn keep(&mut self, draft: &TypeDraft, name: &str, doc: &str) -> RustType {
        let item = draft.item(name, doc);
        self.folder.types.insert(&item);
        self.owner.items.push(item);
        draft.value(name)
    }
}

/// A `#[wire(…)]` that says these words, if there are any.
fn wire(words: &str) -> String {
    flag(!words.is_empty(), format!("#[wire({words})]"))
}
