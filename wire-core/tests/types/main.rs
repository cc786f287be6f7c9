//! Input that is only cut short, and field types beyond the basic ones.

#[path = "../derive/harness.rs"]
#[allow(dead_code, reason = "it is shared with the tests of the derive")]
mod harness;
mod needed;
