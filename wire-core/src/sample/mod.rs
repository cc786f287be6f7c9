//! Seeded valid values of any layout.
