//! Structs, unions and value enums.

use wire_core::Address;
use wire_core::layout::{
    Accepts, Arm, Encoding, Endian, Layout, Number, Selector, Shape, Union, camel_case,
};

use super::field::integer;
use super::holder::{Holder, PrintedField};
use super::text::{attribute, doc_comment, one_or_list, verified};
use super::{Draft, Printer, Storage, Type, UNNAMED, address};
use crate::import::Error;
use crate::import::names::{self, Scope};

/// Clippy objects to a variant that is 200 bytes larger than the rest. Our sizes are only estimates.
const LARGE_VARIANT: usize = 120;
/// Under its default settings, rustfmt keeps a variant's fields on one line up to these widths.
const TUPLE_WIDTH: usize = 60;
const BRACES_WIDTH: usize = 35;

/// What makes a layout a message.
#[derive(Clone, Copy)]
pub(in crate::import) struct MessageHead<'a> {
    pub name: &'a str,
    pub address: Address<'a>,
}

/// A declaration from `pub` on, and what it needs above that.
struct Body {
    keyword: &'static str,
    /// All that follows the name and its lifetime.
    text: String,
    content: Type,
    words: Vec<String>,
    allowed_lints: Vec<&'static str>,
}

impl Body {
    fn new(keyword: &'static str, words: Vec<String>) -> Self {
        let content = Type::primitive("", 0);
        Self { keyword, text: String::new(), content, words, allowed_lints: Vec::new() }
    }

    /// Takes in these fields, and gives their size in memory.
    fn hold(&mut self, fields: &[PrintedField]) -> usize {
        for field in fields {
            self.content.borrows |= field.ty.borrows;
            self.content.uses.extend(field.ty.uses.clone());
        }
        fields.iter().fold(0, |bytes: usize, field| bytes.saturating_add(field.ty.bytes))
    }

    fn finish(&self, doc: &str, derives: &str, revisions: &[String]) -> String {
        let mut text = doc_comment("///", doc) + &format!("#[derive({derives})]\n");
        text += &attribute("", &self.words);
        text.extend(revisions.iter().map(|revision| format!("#[wire({revision})]\n")));
        text.extend(self.allowed_lints.iter().map(|lint| format!("#[allow(clippy::{lint})]\n")));
        let lifetime = if self.content.borrows { "<'a>" } else { "" };
        text + &format!("pub {} {UNNAMED}{lifetime}{}\n", self.keyword, self.text)
    }
}

impl Printer {
    /// Prints a layout and all that it holds, and gives its type's name.
    pub(in crate::import) fn declare(
        &mut self,
        layout: &Layout<'_>,
        message: Option<MessageHead<'_>>,
    ) -> Result<String, Error> {
        let ty = self.layout(layout, message)?;
        Ok(ty.text.trim_end_matches("<'a>").into())
    }

    pub(super) fn nested(&mut self, layout: &Layout<'_>) -> Result<Type, Error> {
        let address = std::ptr::from_ref(layout).addr();
        if let Some(ty) = self.seen.get(&address) {
            return Ok(ty.clone());
        }
        let ty = self.layout(layout, None)?;
        self.seen.insert(address, ty.clone());
        Ok(ty)
    }

    fn layout(
        &mut self,
        layout: &Layout<'_>,
        message: Option<MessageHead<'_>>,
    ) -> Result<Type, Error> {
        let mut name = names::type_name(layout.name);
        let mut body = match self_selecting(layout) {
            Some((union, selector)) => {
                let mut body = self.union_body(&name, union, selector)?;
                body.words.insert(0, format!("select = {selector}"));
                body
            }
            None => self.struct_body(&name, layout)?,
        };

        let mut revisions = Vec::new();
        if let Some(message) = message {
            // Settled here, since whether `message =` is needed depends on it.
            let wishes = self.lineage.as_ref().map_or(vec![name.clone()], |it| it.wishes(&name));
            let mut candidates =
                wishes.iter().cloned().chain(names::numbered(&wishes[wishes.len() - 1]));
            name = candidates.find(|name| !self.taken.contains_key(name)).unwrap_or_default();
            let mut address = address::words(message.address);
            if name != message.name {
                let word = format!("message = {}", names::word_or_string(message.name));
                address.shared.insert(0, word);
            }
            body.words.splice(0..0, address.shared);
            revisions = address.revisions;
        }
        body.words.extend(layout.trailing_bytes.then(|| "trailing_bytes".into()));
        body.words.extend(verified(layout.verified));

        let text = body.finish(layout.doc, self.derives(), &revisions);
        let is_message = message.is_some();
        let is_part = layout.name.starts_with(|first: char| first.is_ascii_lowercase());
        let wishes = match is_message {
            true => vec![name],
            false => self.wishes(&names::pascal_case(layout.name), is_part, vec![name]),
        };
        Ok(self.settle(Draft { wishes, is_message, is_part, text, content: body.content }))
    }

    fn derives(&self) -> &'static str {
        match self.storage {
            Storage::Borrowed => "Wire, Clone, Copy, Debug, PartialEq",
            Storage::Owned => "Wire, Clone, Debug, PartialEq",
        }
    }

    fn struct_body(&mut self, name: &str, layout: &Layout<'_>) -> Result<Body, Error> {
        let holder = Holder::new(name, layout, layout.given);
        let fields = self.fields(&holder)?;
        let mut body = Body::new("struct", holder.given_word().into_iter().collect());
        body.content.bytes = body.hold(&fields);
        body.text = if fields.is_empty() {
            ";".into()
        } else {
            let lines: String = fields.iter().map(|field| field.lines("    ", "pub ")).collect();
            format!(" {{\n{lines}}}")
        };
        Ok(body)
    }

    /// Prints the enum of a union whose selector is this number.
    pub(super) fn union(
        &mut self,
        holder: &str,
        union: &Union<'_>,
        selector: Number<'_>,
    ) -> Result<Type, Error> {
        let name = names::type_name(union.name);
        let body = self.union_body(&name, union, selector)?;
        let text = body.finish("", self.derives(), &[]);
        Ok(self.settle_part(holder, union.name, text, body.content))
    }

    fn union_body(
        &mut self,
        name: &str,
        union: &Union<'_>,
        selector: Number<'_>,
    ) -> Result<Body, Error> {
        let given = union.arms.first().map_or(&[][..], |arm| arm.layout.given);
        let mut body = Body::new("enum", Vec::new());
        let (mut scope, mut variants, mut lines) = (Scope::default(), Vec::new(), String::new());
        for arm in union.arms {
            let variant = scope.claim(&names::variant(arm.layout.name));
            let mut holder = Holder::new(name, arm.layout, given);
            let mut fields = self.fields(&holder)?;
            if arm.cases.len() != 1 {
                fields.insert(0, holder.selector_field(selector));
            }
            body.words = holder.given_word().into_iter().collect();
            body.content.bytes = body.hold(&fields).max(body.content.bytes);
            lines += &arm_lines(arm, &variant, &fields);
            variants.push(variant);
        }
        body.text = format!(" {{\n{lines}}}");
        if body.content.bytes > LARGE_VARIANT {
            body.allowed_lints.push("large_enum_variant");
        }
        body.allowed_lints.extend(variant_name_lint(name, &variants));
        Ok(body)
    }

    /// Prints the enum of a number's named values.
    pub(super) fn value_enum(&mut self, holder: &str, field: &str, number: Number<'_>) -> Type {
        let name = names::type_name(field);
        let (mut scope, mut variants, mut lines) = (Scope::default(), Vec::new(), String::new());
        for value in number.values {
            let variant = scope.claim(&names::variant(value.name));
            let mut words = vec![format!("value = {}", value.value)];
            words.extend((variant != value.name).then(|| format!("name = {:?}", value.name)));
            lines += &format!("{}    {variant},\n", attribute("    ", &words));
            variants.push(variant);
        }
        let repr = integer(number);
        if number.accepts != Accepts::Named {
            let is_taken = variants.iter().any(|variant| variant == "Other");
            let other = scope.claim(if is_taken { "Unlisted" } else { "Other" });
            lines += &format!("    #[wire(other)]\n    {other}({}),\n", repr.text);
            variants.push(other);
        }

        let mut body = Body::new("enum", Vec::new());
        body.text = format!(" {{\n{lines}}}");
        body.content.bytes = 2 * repr.bytes;
        body.allowed_lints.extend(variant_name_lint(&name, &variants));
        let text = body.finish("", "Wire, Clone, Copy, Debug, PartialEq, Eq", &[]);
        self.settle_part(holder, field, text, body.content)
    }

    /// Names an enum after its field, or after its holder too.
    fn settle_part(&mut self, holder: &str, field: &str, text: String, content: Type) -> Type {
        let name = names::type_name(field);
        let usual = vec![name.clone(), format!("{holder}{name}")];
        let wishes = self.wishes(&names::pascal_case(field), true, usual);
        self.settle(Draft { wishes, is_message: false, is_part: true, text, content })
    }
}

/// The union of a layout that is nothing but an enum with its own selector.
fn self_selecting<'a>(layout: &Layout<'a>) -> Option<(&'a Union<'a>, Number<'static>)> {
    let [field] = layout.fields() else { return None };
    let Shape::Union(union) = field.shape else { return None };
    let Selector::Prefix(prefix) = union.selector else { return None };
    // `be` on the enum would reach the arms' fields too.
    let plain = layout.is_selecting_enum() && prefix.endian == Endian::Little;
    plain.then_some((union, prefix.number()))
}

fn arm_lines(arm: &Arm<'_>, variant: &str, fields: &[PrintedField]) -> String {
    let mut words = vec![match arm.cases {
        [] => "default".into(),
        cases => format!("case = {}", one_or_list(cases)),
    }];
    words.extend(verified(arm.layout.verified));
    let head = doc_comment("    ///", arm.layout.doc) + &attribute("    ", &words);

    // A tuple variant's only field on the wire takes the variant's name.
    let takes_variants_name = match arm.layout.fields() {
        [] => true,
        [only] => {
            only.doc.is_empty() && only.wire_name() == camel_case(&names::snake_case(variant))
        }
        _ => false,
    };
    let tuple: Vec<_> = fields.iter().map(PrintedField::inline).collect();
    let tuple = tuple.join(", ");
    let bare: Option<Vec<_>> = fields.iter().map(PrintedField::bare).collect();
    let bare = bare.map(|fields| fields.join(", ")).filter(|line| line.len() <= BRACES_WIDTH);

    let rest = if fields.is_empty() {
        String::new()
    } else if takes_variants_name && tuple.len() <= TUPLE_WIDTH {
        format!("({tuple})")
    } else if let Some(line) = bare {
        format!(" {{ {line} }}")
    } else {
        let lines: String = fields.iter().map(|field| field.lines("        ", "")).collect();
        format!(" {{\n{lines}    }}")
    };
    format!("{head}    {variant}{rest},\n")
}

/// The names are the reference's, so clippy's wish that they had less in common cannot be met.
fn variant_name_lint(name: &str, variants: &[String]) -> Option<&'static str> {
    let words: Vec<String> = variants.iter().map(|variant| names::snake_case(variant)).collect();
    let share =
        |end: fn(&str) -> Option<&str>| words.windows(2).all(|pair| end(&pair[0]) == end(&pair[1]));
    let repeats_name = |variant: &String| {
        variant != name && (variant.starts_with(name) || variant.ends_with(name))
    };
    let objects = share(|word| word.split('_').next())
        || share(|word| word.rsplit('_').next())
        || variants.iter().any(repeats_name);
    (variants.len() >= 3 && objects).then_some("enum_variant_names")
}

/// The widest number that these arms could be selected by.
pub(super) fn widest_selector(union: &Union<'_>) -> Number<'static> {
    let negative = union.arms.iter().flat_map(|arm| arm.cases).any(|case| *case < 0);
    Number::new(if negative { Encoding::Signed } else { Encoding::Unsigned }, 64)
}
