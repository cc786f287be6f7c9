//! The words that only a field takes, and the fields on the wire that a declared one becomes.

use std::cell::RefCell;

use darling::FromMeta;
use quote::{ToTokens, quote};
use syn::{Member, Type};

use super::layers::FormAttrs;
use super::state::{Collected, Lowering};
use crate::errors::refuse;
use crate::model::field::{Field, Labels, Ranged};
use crate::model::form::FormKind;
use crate::model::names::FieldScope;
use crate::model::order::{ByteOrder, Order};
use crate::syntax::{self, Attrs, FieldRange, GroupPath, Keyed, Name, Seen, Word, forbid, one_of};

#[derive(FromMeta)]
pub struct FieldAttrs {
    pub skip: Option<Word>,
    pub selector: Option<Word>,
    spans: Option<Keyed<FieldRange>>,
    checksum: Option<Keyed<Box<Type>>>,
    over: Option<Keyed<FieldRange>>,
    group: Option<Keyed<GroupPath>>,
    be_word: Option<Word>,
    flatten: Option<Word>,
    name: Option<Keyed<Name>>,
    values: Option<Keyed<Box<Type>>>,
    unseen: Option<Keyed<Name>>,
    pub secret: Option<Word>,
    verified: Option<Keyed<Name>>,
    #[darling(flatten)]
    form: FormAttrs,
}

/// The field, after its selector if that needs a field of its own.
pub fn fields<'a>(
    field: &'a syn::Field,
    member: Member,
    Attrs { typed: mut attrs, words, .. }: Attrs<FieldAttrs>,
    names: FieldScope<'_>,
) -> Option<(Option<Field<'a>>, Field<'a>)> {
    let (ty, seen) = (&field.ty, syntax::see(&field.ty));
    if !matches!(seen, Seen::Derived) {
        forbid(attrs.values.as_deref(), "is for a `Derived` field: make this one the enum itself");
        let filled = [attrs.spans.as_deref(), attrs.checksum.as_deref()];
        forbid(filled, "is filled in by the writer: make this field `Derived`");
    }
    let labels = labels(field, &attrs);
    let Order { bytes, msb_first } = names.order.clone();
    let bytes = match (bytes, &labels.be_word) {
        (_, Some(word)) if msb_first => {
            let fix = "declare the runs from the top down";
            return refuse(word, format!("an `msb_first` type needs no words: {fix}"));
        }
        (_, Some(_)) => ByteOrder::Little,
        (ByteOrder::Big, _) if !labels.group.is_empty() => ByteOrder::BigWhereWhole,
        (bytes, _) => bytes,
    };
    let (order, collected) = (&Order { bytes, msb_first }, &RefCell::default());
    let (names, is_boxed) = (FieldScope { order, ..names }, is_boxed(&attrs, ty));
    let form = Lowering { names, ty, is_boxed, collected }.form(&mut attrs.form, &words)?;

    let Collected { mut inputs, passed, selector } = collected.take();
    let (name, first) = (names.all[names.position].clone(), names.earlier.len());
    let selector = selector.map(|code| {
        let Labels { ref group, secret, states_order, .. } = labels;
        let labels = Labels { group: group.clone(), secret, states_order, ..Labels::default() };
        let form = FormKind::Num.coded(code);
        Field { labels, ..Field::new(first, format!("{name}_selector"), field, form) }
    });
    let own = Field::new(first + usize::from(selector.is_some()), name, field, form);
    inputs.iter_mut().for_each(|input| input.field = own.index);
    let (member, ranged) = (Some(member), ranged(&attrs));
    Some((selector, Field { member, seen, inputs, passed, labels, ranged, ..own }))
}

fn labels(field: &syn::Field, attrs: &FieldAttrs) -> Labels {
    let name = syntax::text(&attrs.name, "\"unused\"").into_iter();
    let unseen = syntax::variant(&attrs.unseen, &["present", "absent"]).into_iter();
    let verified = syntax::verified(&attrs.verified).into_iter();
    let group = attrs.group.as_ref().and_then(|group| group.get("header"));
    Labels {
        doc: syntax::doc(&field.attrs),
        group: group.map(|path| path.0.clone()).unwrap_or_default(),
        be_word: attrs.be_word.clone(),
        states_order: attrs.form.be.is_some() || attrs.form.le.is_some(),
        flatten: attrs.flatten.is_some(),
        secret: attrs.secret.is_some(),
        values: attrs.values.as_ref().and_then(|values| values.get("Kind")).cloned(),
        others: quote! {
            #(rename: __form::Some(#name),)*
            #(unseen: __form::Some(__form::Unseen::#unseen),)*
            #(verified: __form::Verified::#verified,)*
        },
    }
}

/// Whether it has a `Box` outside any list. A `&'a [T]` of one item that borrows too is the arena's `Box`.
fn is_boxed(attrs: &FieldAttrs, ty: &Type) -> bool {
    let is_one = attrs.form.count.iter().any(|it| it.rest.to_string().replace(' ', "") == "=1");
    let item_borrows = || ty.to_token_stream().to_string().matches('\'').count() > 1;
    let is_single = !syntax::is_list(ty) || matches!(syntax::see(ty), Seen::Array(_));
    let may_be_lazy = is_single && attrs.flatten.is_none() && attrs.form.enciphered.is_none();
    is_one && syntax::holds_slice(ty) && item_borrows()
        || may_be_lazy && syntax::mentions(ty.to_token_stream(), &|name| name == "Box")
}

/// Reads a field's `spans`, or its `checksum` and `over`.
fn ranged(attrs: &FieldAttrs) -> Option<Ranged> {
    one_of([attrs.spans.as_deref(), attrs.checksum.as_deref()]);
    let Some(sum) = &attrs.checksum else {
        forbid(attrs.over.as_deref(), "says what a `checksum` covers: add one");
        return Some(Ranged { range: attrs.spans.clone()?, hasher: None });
    };
    let mistake = "say which fields it covers, as in `over = ..` or `over = first..=last`";
    let range = attrs.over.clone().or_else(|| refuse(sum, mistake))?;
    Some(Ranged { range, hasher: Some(sum.get("Internet")?.clone()) })
}
