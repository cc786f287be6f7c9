//! Casting, and the abilities that a character has ready.
//!
//! A client sends `CastSpell`. The server refuses with `CastRefused`, or sends `CastStarted`, then
//! `CastLanded` with the effects, and at last `CastEnded`. A `cast_id` is the server's number for
//! one cast, and a `request_id` is the client's. A `base_spell_id` names a spell, and a `spell_id`
//! one of its tiers.

mod abilities;
mod casting;
mod effects;
mod results;

pub use abilities::*;
pub use casting::*;
pub use effects::*;
pub use results::*;
