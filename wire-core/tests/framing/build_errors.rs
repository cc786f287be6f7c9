//! Mistakes in a registry or a `Dispatch` enum fail the build, and say which types are at fault.

#[rustversion::attr(not(stable(1.95)), ignore = "the expected text is that of Rust 1.95")]
#[test]
fn mistakes_fail_the_build_with_their_own_messages() {
    trybuild::TestCases::new().compile_fail("tests/framing/ui/*.rs");
}
