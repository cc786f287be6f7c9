//! Loading schema folders, holding declarations against them, and writing declarations out as one.

mod addresses;
mod bodies;
mod choices;
mod export;
mod fields;
mod files;
mod folder;
mod layouts;
mod pins;
mod rules;
