//! Schema folders, their comparison with declarations, and vectors.

#![forbid(unsafe_code)]
