//! Facts tables, their comparison with declarations, and pins.

#![forbid(unsafe_code)]
