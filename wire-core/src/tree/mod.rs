//! Layouts as trees of widths, and their one-line text.
