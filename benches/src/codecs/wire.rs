//! Wire, called as a server would call it.

use wire_core::{Owned, Result, Wire};
#[cfg(feature = "league")]
use wire_messages::league::v4_20::Movement;

use super::workloads::{Damage, Large, List, Small, Text, Unions};
use super::{Contender, Courses, Entries};

/// A function that resets the arena and decodes this type in it. A generic function would not do,
/// since the type changes with the arena's lifetime.
macro_rules! decoder_in_arena {
    ($message:ident) => {{
        #[inline]
        fn decode<'a>(
            bytes: &'a [u8],
            arena: &'a mut wire_core::Arena,
        ) -> wire_core::Result<$message<'a>> {
            arena.reset();
            wire_core::Wire::decode_in(bytes, arena)
        }
        decode
    }};
}
pub(crate) use decoder_in_arena;

#[inline]
fn decode<T: Owned + for<'a> Wire<'a>>(bytes: &[u8], _: &mut ()) -> Result<T> {
    T::decode(bytes)
}

pub(super) fn enter(courses: &Courses) -> Entries {
    let entries = Entries::new(Contender::Wire);
    #[cfg(feature = "league")]
    let entries = entries.add(&courses.movement, decoder_in_arena!(Movement), Movement::encode);
    entries
        .add(&courses.small, decode::<Small>, Small::encode)
        .add(&courses.large, decode::<Large>, Large::encode)
        .add(&courses.ascii, decoder_in_arena!(Text), Text::encode)
        .add(&courses.cyrillic, decoder_in_arena!(Text), Text::encode)
        .add(&courses.list, decoder_in_arena!(List), List::encode)
        .add(&courses.unions, decoder_in_arena!(Unions), Unions::encode)
        .add(&courses.damage, decode::<Damage>, Damage::encode)
}
