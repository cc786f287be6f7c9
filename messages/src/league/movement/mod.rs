//! Where units go, and which way they face.

mod groups;
mod orders;
mod paths;
mod routes;
mod waypoints;

pub use groups::*;
pub use orders::*;
pub use paths::*;
pub use routes::*;
pub use waypoints::Waypoint;
