//! The panels round the viewport. They show widgets, and change nothing.

mod background;
mod content_pages;
mod context_bar;
mod inspector;
mod inspector_layout;
mod inspector_rows;
mod item_list;
mod messages;
mod palette;
mod problem_list;
mod review_page;
mod timeline;
mod toolbars;
mod verdict;
mod wave_rows;

pub(super) use background::draw_background;
pub(super) use context_bar::show_context_bar;
pub(super) use inspector::Inspector;
pub(super) use item_list::ItemList;
pub(super) use messages::{draw_hint, draw_status_line, tool_advice};
pub(super) use palette::{show_palette, show_whole_palette};
pub(super) use timeline::{Timeline, draw_run_preview};
pub(super) use toolbars::{show_surprise_button, show_tools, show_top_bar};
pub(super) use verdict::VerdictCard;
