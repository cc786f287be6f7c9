//! What makes a layout a message.

use crate::{Address, Arena, Cipher, Result, Visitor};

/// A type that is a whole message body. Derived from `opcode = …` or `revision(…)`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a message",
    note = "give its declaration `#[wire(opcode = …, to_client)]`, or a `revision(…)`"
)]
pub trait Message {
    /// The message's name. Types that are its layouts at different versions share it.
    const NAME: &'static str;
    /// How it is addressed.
    const ADDRESS: Address<'static>;

    /// Reads this type from the start of bytes of any lifetime, shows it to the visitor, and gives the
    /// bytes after it. `None` unless the derive could name the type at that lifetime.
    #[doc(hidden)]
    fn __visit_prefix<'a>(
        _bytes: &'a [u8],
        _arena: &'a Arena,
        _cipher: Option<&'a dyn Cipher>,
        _visitor: &mut dyn Visitor,
    ) -> Option<Result<&'a [u8]>> {
        None
    }
}
