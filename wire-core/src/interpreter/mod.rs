//! Reads and writes values from a layout alone.
