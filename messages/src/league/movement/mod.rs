//! Where units go, and which way they face.

mod groups;
mod orders;
mod paths;
mod routes;

pub use groups::*;
pub use orders::*;
pub use paths::*;
pub use routes::*;
