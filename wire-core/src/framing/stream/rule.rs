//! What a message changes about the rest of its connection.

use crate::framing::any_message::Identity;
use crate::framing::by_layout::{self, VisitPrefix};
use crate::framing::compile_time::{NameHash, find, same};
use crate::{
    Address, Arena, Cause, Cipher, Direction, Error, Layout, Message, Result, Version, Versions,
    Wire,
};

/// A version, and the number that a handshake states for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Release {
    /// The version.
    pub version: Version,
    /// Its protocol number, which other releases may share.
    pub number: i64,
}

/// What changes after a message, whichever end sent it. Framers follow it, and so do tools.
#[derive(Clone, Copy, Debug)]
pub struct Rule {
    /// The message's name.
    pub message: &'static str,
    /// How the message is addressed.
    pub address: Address<'static>,
    /// Its body, or as much of the start of that as the rule needs.
    pub layout: &'static Layout<'static>,
    /// The versions at which the rule holds.
    pub versions: Versions,
    /// The ways whose state, threshold or cipher changes.
    pub affects: Direction,
    /// The change.
    pub effect: Effect,
    /// The message's state, if every revision has the same.
    pub(super) state: Option<NameHash>,
    visit_prefix: VisitPrefix,
}

/// What a [`Rule`] changes. A `field` is a number of the message itself, and not of a struct in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The state is this one.
    State(&'static str),
    /// A field chooses the state. Any other value is an error, and changes nothing.
    StateBy {
        /// The field.
        field: &'static str,
        /// The state for each value.
        states: &'static [NextState],
    },
    /// A field has the number of a [`Release`].
    Version {
        /// The field.
        field: &'static str,
    },
    /// A field has the least size that is compressed. A negative one turns compression off.
    Threshold {
        /// The field.
        field: &'static str,
    },
    /// The stream cipher starts.
    Cipher,
}

/// The state that one value of a field chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextState {
    /// The value.
    pub value: i128,
    /// The state.
    pub name: &'static str,
}

impl Rule {
    /// This effect follows the message `T`, at every version and for both ways.
    ///
    /// # Panics
    ///
    /// If the effect names a field that is not one of `T`'s numbers. In a `const` that fails the build.
    pub const fn after<'a, T: Wire<'a> + Message>(effect: Effect) -> Self {
        if let Effect::StateBy { field, .. }
        | Effect::Version { field }
        | Effect::Threshold { field } = effect
        {
            let field =
                find!(T::LAYOUT.fields(), |it| same(it.name, field) && it.shape.int().is_some());
            assert!(field.is_some(), "the message has no number with the name that the rule gives");
        }
        Self {
            message: T::NAME,
            address: T::ADDRESS,
            layout: T::LAYOUT,
            versions: Versions::since([0; 4]),
            affects: Direction::Both,
            effect,
            state: Identity::of::<T>().channel,
            visit_prefix: T::__visit_prefix,
        }
    }

    /// It holds only at these versions.
    pub const fn during(self, versions: Versions) -> Self {
        Self { versions, ..self }
    }

    /// It changes only what travels this way.
    pub const fn affecting(self, affects: Direction) -> Self {
        Self { affects, ..self }
    }

    /// The value of one of its message's numbers.
    pub(super) fn number(
        &self,
        field: &'static str,
        body: &[u8],
        cipher: Option<&dyn Cipher>,
    ) -> Result<i128> {
        let (code, arena) = (Some(self.visit_prefix), Arena::new());
        let (value, _) = by_layout::decode_prefix(self.layout, code, body, &arena, cipher)?;
        let number = by_layout::number(self.layout, &value, field);
        number.ok_or_else(|| self.blame(field, Cause::GovernorAbsent))
    }

    pub(super) fn blame(&self, field: &'static str, error: impl Into<Error>) -> Error {
        error.into().in_field(field).in_type(self.layout.name)
    }
}
