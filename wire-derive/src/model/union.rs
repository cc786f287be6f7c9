//! An enum whose variants have cases.

use proc_macro2::Ident;
use syn::Variant;

use super::form::Amount;
use super::names::FieldScope;
use super::order::Code;
use super::sequence::Sequence;
use super::terms::Term;
use super::variant::{VariantAttrs, Variants};
use crate::errors::{gather, refuse, report};
use crate::syntax::{self, AmountExpr, Attrs, Case, Integer, Keyed, Range, Width, one_of};

pub struct Union<'a> {
    pub arms: Vec<Arm<'a>>,
    /// It has a `select` of its own, so it is also a `Wire` type.
    pub stands_alone: bool,
    pub selector: Option<Amount>,
    /// The cases that are text. Each stands in its arm as its position here.
    pub texts: Vec<String>,
}

pub struct Arm<'a> {
    pub index: usize,
    pub variant: &'a Ident,
    pub doc: String,
    /// The default arm has none. A single case is a range of one.
    pub cases: Vec<Range>,
    pub sequence: Sequence<'a>,
}

fn selector(select: &Keyed<AmountExpr>, names: FieldScope<'_>) -> Option<Amount> {
    let expression = select.get("u8")?;
    if let Some(word) = expression.word().filter(|word| Width::is_prefix(word)) {
        return Some(Amount::Prefix(names.order.prefix(word)?, Default::default()));
    }
    match gather(|| names.term(&expression.0)) {
        (Some(Term::Prefix(code, linear)), errors) if errors.is_empty() => {
            Some(Amount::Prefix(code, linear))
        }
        _ => refuse(select, "an enum's own selector is a width, such as `select = u8`"),
    }
}

impl<'a> Union<'a> {
    pub(super) fn parse(
        name: &Ident,
        variants: &Variants<'a>,
        select: Option<&Keyed<AmountExpr>>,
        names: FieldScope<'_>,
    ) -> Self {
        let (stands_alone, selector) =
            (select.is_some(), select.and_then(|it| selector(it, names)));
        if variants.0.is_empty() {
            report(name, "a union needs at least one arm");
        }
        let by_text = variants.have_text();
        let mut union = Self { arms: Vec::new(), stands_alone, selector, texts: Vec::new() };
        for (variant, attrs) in &variants.0 {
            let arm =
                union.parse_arm(variant, attrs, by_text, names).inspect(|arm| union.check(arm));
            union.arms.extend(arm);
        }
        let expected = union.texts.len() + usize::from(union.default_arm().is_some());
        let keeps = union.arms.iter().any(|arm| arm.sequence.selector.is_some());
        if !union.texts.is_empty() && (stands_alone || keeps || union.arms.len() != expected) {
            let rule = "cases that are text go with no others, and with no `selector`";
            let fix = "give each arm one text, and select the enum by a text field";
            report(name, format!("{rule}: {fix}"));
        }
        union
    }

    fn parse_arm(
        &mut self,
        variant: &'a Variant,
        attrs: &Attrs<VariantAttrs>,
        by_text: bool,
        names: FieldScope<'_>,
    ) -> Option<Arm<'a>> {
        let (name, own) = (&variant.ident, [attrs.case.as_deref(), attrs.default.as_ref()]);
        let picked_by = one_of(own);
        attrs
            .allow_only(&own, "is for a value enum, and this is a union: its variants have `case`");
        if attrs.words.is_empty() && attrs.is_spelt_right {
            report(name, "an arm needs its selector: add `#[wire(case = …)]`");
        }
        let sequence = Sequence::parse(&variant.fields, Some(name), names);
        let (word, example) = (picked_by?, "2`, `= [2, 5]` or `= 3..=255");
        let stated = attrs.case.as_ref().map_or(Some(&[][..]), |it| Some(&it.get(example)?.0))?;
        let cases = Vec::from_iter(stated.iter().map(|case| match case {
            Case::Number(number) => Range::single(number.clone()),
            Case::Range(range) => range.clone(),
            Case::Text(text) => {
                if self.texts.contains(&text.value()) {
                    report(text, "this case already picks another arm");
                }
                self.texts.push(text.value());
                Range::single(Integer::known(self.texts.len() as i128 - 1))
            }
        }));
        if !by_text && !matches!(stated, [Case::Number(_)]) && sequence.selector.is_none() {
            let fix = "add a field such as `#[wire(selector)] case: u8`";
            report(word, format!("an arm for several selectors must keep which it was: {fix}"));
        }
        let (index, doc) = (self.arms.len(), syntax::doc(&variant.attrs));
        Some(Arm { index, variant: name, doc, cases, sequence })
    }

    /// Holds an arm's cases against those before them, and against the selector.
    fn check(&self, arm: &Arm<'a>) {
        for (index, case) in arm.cases.iter().enumerate() {
            let Some((first, last)) = case.known() else { continue };
            let earlier = self.arms.iter().map(|other| (other, &other.cases[..]));
            let shared = earlier.chain([(arm, &arm.cases[..index])]).find_map(|(other, cases)| {
                let mut known = cases.iter().filter_map(Range::known);
                let (from, _) = known.find(|&(from, to)| from <= last && first <= to)?;
                Some(format!("case {} already picks `{}`", from.max(first), other.variant))
            });
            if let Some(mistake) = shared {
                report(&case.first.tokens, mistake);
            } else if first > last {
                report(&case.first.tokens, "this range has no cases: put the least first");
            }
            let mut ends =
                [first, last].into_iter().filter(|&end| !matches!(end, i128::MIN | i128::MAX));
            if let Some(Amount::Prefix(Code { width, .. }, linear)) = &self.selector
                && *linear == Default::default()
                && let Some(end) = ends.find(|&end| !width.holds(end))
            {
                report(
                    &case.first.tokens,
                    format!("case {end} does not fit the selector, `{width}`"),
                );
            }
        }
        if let Some(other) = self.default_arm().filter(|_| arm.cases.is_empty()) {
            report(arm.variant, format!("`{}` is already the default arm", other.variant));
        }
    }

    fn default_arm(&self) -> Option<&Arm<'a>> {
        self.arms.iter().find(|arm| arm.cases.is_empty())
    }

    /// The cases of all its arms.
    pub fn cases(&self) -> impl Iterator<Item = &Range> {
        self.arms.iter().flat_map(|arm| &arm.cases)
    }
}
