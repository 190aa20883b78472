//! The games, one folder each.

pub mod bounce;
pub mod endless_run;
pub mod falling_sky;
pub mod luxor;
pub mod platformer;
pub mod quiz;
pub mod snake;
pub mod survival;
pub mod word_scramble;
