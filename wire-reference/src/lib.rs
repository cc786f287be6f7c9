//! For tests that read third-party references, from the folder that `WIRE_REFERENCE` names.
//!
//! These are macros so that a change of the variable rebuilds those tests and no library.

use proc_macro::TokenStream;
use quote::{format_ident, quote};
use syn::{Expr, ItemFn, parse_macro_input};

const VARIABLE: &str = "WIRE_REFERENCE";

/// A test that is ignored unless the variable is set.
///
/// While it is ignored its name ends in `_needs_reference`, so that a run of the ignored tests can
/// skip it.
#[proc_macro_attribute]
pub fn test(_: TokenStream, item: TokenStream) -> TokenStream {
    let mut test = parse_macro_input!(item as ItemFn);
    if std::env::var_os(VARIABLE).is_none_or(|folder| folder.is_empty()) {
        let reason = format!("needs {VARIABLE}");
        test.sig.ident = format_ident!("{}_needs_reference", test.sig.ident);
        test.attrs.push(syn::parse_quote!(#[ignore = #reason]));
    }
    // `option_env!` tells cargo that the test depends on the variable.
    quote!(const _: Option<&str> = option_env!(#VARIABLE); #[test] #test).into()
}

/// The `PathBuf` of a file or folder among the references. It panics if the variable is not set.
///
/// A relative folder is taken from the top of the workspace, where cargo is usually run.
#[proc_macro]
pub fn path(relative: TokenStream) -> TokenStream {
    let relative = parse_macro_input!(relative as Expr);
    let unset = format!("{VARIABLE} should name the folder of third-party references");
    quote! {
        std::path::Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("..")
            .join(std::env::var_os(#VARIABLE).filter(|folder| !folder.is_empty()).expect(#unset))
            .join(#relative)
    }
    .into()
}
