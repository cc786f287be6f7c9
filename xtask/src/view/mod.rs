//! Layouts and values, written out for people.

pub(crate) mod attribute;
pub(crate) mod changes;
pub(crate) mod columns;
pub(crate) mod explain;
pub(crate) mod frame;
pub(crate) mod notation;
pub(crate) mod value;
