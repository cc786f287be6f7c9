//! What the derive writes, and how it splits words. `wire-core` tests what the code does.

use quote::quote;
use syn::{DeriveInput, parse_quote};

use crate::errors::gather;
use crate::model::FieldAttrs;
use crate::syntax::Attrs;

fn expansion(input: &DeriveInput) -> String {
    prettyplease::unparse(&syn::parse2(crate::emit::expand(input)).unwrap())
}

#[test]
fn a_message_with_a_derived_count() {
    insta::assert_snapshot!(expansion(&parse_quote! {
        #[wire(opcode = 7, to_client)]
        struct Scores<'a> {
            #[wire(u5)] length: Derived,
            #[wire(u14, when = u1)] bonus: Option<u16>,
            #[wire(u16, count = length)] scores: &'a [u16],
        }
    }));
}

#[test]
fn a_union_with_its_own_selector() {
    insta::assert_snapshot!(expansion(&parse_quote! {
        #[wire(select = i8)]
        enum Reward {
            #[wire(case = -1)] Gold(#[wire(u32)] u32),
            #[wire(default)] Other(#[wire(selector)] i8),
        }
    }));
}

#[test]
fn a_comma_ends_a_word_unless_it_is_among_type_arguments() {
    let values = ["version >= 3", "a < 3", "a <= 3", "a << 3", "flags & 0x04", "..=options"];
    for value in values.into_iter().chain([r#"b"RIFF""#, "flags[].far", "A<B<C, D>, E>"]) {
        let value: proc_macro2::TokenStream = value.parse().unwrap();
        let attribute = parse_quote!(#[wire(when = #value, u8, count = b > 2, with = A<B, C>)]);
        let (attrs, errors) = gather(|| Attrs::<FieldAttrs>::of(&[attribute]));
        let names = Vec::from_iter(attrs.words.iter().map(|word| &word.key));
        assert_eq!(names, ["when", "u8", "count", "with"], "{value}");
        assert_eq!(attrs.words[0].rest.to_string(), quote!(= #value).to_string());
        assert!(errors.is_empty());
    }
}
