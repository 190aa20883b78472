//! Turns the files that people already have into levels.
