//! The static reference that `docs` writes. Its pages open from disk, and fetch nothing.

mod addresses;
mod diagram;
mod fields;
mod files;
mod html;
mod index;
mod markdown;
mod message;
mod model;
mod parts;
mod position;
mod rules;
mod search;

pub(crate) use files::{protocol, protocols};
pub(crate) use html::MARK;
pub(crate) use model::Site;
