//! What the compiler says about a declaration that breaks a rule. One topic a file in `cases/`.
//!
//! After a change to a message, review and accept the new text with `TRYBUILD=overwrite`.

#[rustversion::attr(not(stable(1.95)), ignore = "the expected text is that of Rust 1.95")]
#[test]
fn each_mistake_gets_one_error_at_the_declaration() {
    trybuild::TestCases::new().compile_fail("tests/mistakes/cases/*.rs");
}
