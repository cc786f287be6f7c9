//! Wire, called as a server would call it.

use wire_core::{Owned, Result, Wire};
#[cfg(feature = "league")]
use wire_messages::league::v4_20::Movement;

use super::workloads::{Damage, Large, List, Small, Text, Unions};
use super::{Contender, ContenderCases, Corpora};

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
pub(crate) fn decode<T: Owned + for<'a> Wire<'a>>(bytes: &[u8], _: &mut ()) -> Result<T> {
    T::decode(bytes)
}

pub(super) fn cases(corpora: &Corpora) -> ContenderCases {
    let cases = ContenderCases::new(Contender::Wire);
    #[cfg(feature = "league")]
    let cases = cases.add(&corpora.movement, decoder_in_arena!(Movement), Movement::encode);
    cases
        .add(&corpora.small, decode::<Small>, Small::encode)
        .add(&corpora.large, decode::<Large>, Large::encode)
        .add(&corpora.ascii, decoder_in_arena!(Text), Text::encode)
        .add(&corpora.cyrillic, decoder_in_arena!(Text), Text::encode)
        .add(&corpora.list, decoder_in_arena!(List), List::encode)
        .add(&corpora.unions, decoder_in_arena!(Unions), Unions::encode)
        .add(&corpora.damage, decode::<Damage>, Damage::encode)
}
