//! The panels that show the game's art, which are drawn on its own canvas. There is no window here.
//!
//! Each is drawn afresh from the state, and leaves a list of regions that says what a press there would do.

mod action;
mod art_browser;
mod campaign_table;
mod gui;
mod item_list;
mod layer_list;
mod level_list;
mod palette;
mod review;
mod timeline;
mod viewport;

use fairground_rules::geometry::Rect;
use fairground_ui::{draw::Canvas, widgets::theme};
use glam::Vec2;

pub use action::{Action, Art, Held};
pub use gui::PanelState;

use crate::{
    campaign::Campaign,
    files::{Catalog, LinkedPictures},
    open_level::OpenLevel,
};
use gui::Gui;

/// The height of the strip under the viewport that has the status line.
pub const STATUS_HEIGHT: f32 = 24.0;

/// One of the panels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Panel {
    /// The level, or the campaign's table.
    Viewport,
    /// The runs and the waves.
    Timeline,
    /// What can be opened.
    Levels,
    /// The tools, or the words or questions.
    Palette,
    /// Pictures and props.
    Art,
    /// The verdict, the review and the problems.
    Review,
    /// The layers and their contents.
    Layers,
}

/// What is in the tab in view.
#[derive(Clone, Copy)]
pub enum Content<'a> {
    /// There is no tab, or it is a scene's.
    Nothing,
    /// A level.
    Level(&'a OpenLevel),
    /// A campaign.
    Campaign(&'a Campaign),
}

/// All that the panels show.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    /// The tab in view.
    pub content: Content<'a>,
    /// What can be opened.
    pub catalog: &'a Catalog,
    /// The designer's pictures.
    pub pictures: &'a LinkedPictures,
    /// What the mouse is carrying.
    pub held: Option<&'a Held>,
    /// What has just happened, or what the pointer is on.
    pub status: &'a str,
}

impl Panel {
    /// The viewport comes first, so that its art is the first to be loaded.
    pub const ALL: [Self; 7] =
        [Self::Viewport, Self::Timeline, Self::Levels, Self::Palette, Self::Art, Self::Review, Self::Layers];

    /// Fills a canvas of this size. The pointer is given if it is on this panel.
    pub fn draw(
        self,
        shown: Shown,
        state: &mut PanelState,
        size: Vec2,
        pointer: Option<Vec2>,
        canvas: &mut Canvas,
    ) {
        let gui = &mut Gui::begin(canvas, Rect { min: Vec2::ZERO, max: size }, pointer, state);
        match (self, shown.content) {
            (Self::Levels, _) => level_list::show(gui, shown),
            (Self::Art, _) => art_browser::show(gui, shown),
            (Self::Viewport, content) => {
                let strip = gui.take_bottom(STATUS_HEIGHT);
                match content {
                    Content::Level(level) => {
                        gui.clipped(gui.area, |gui| viewport::show(gui, level, shown.held))
                    }
                    Content::Campaign(campaign) => campaign_table::show(gui, campaign, shown),
                    Content::Nothing => {}
                }
                let help =
                    if let Content::Level(level) = content { viewport::advice(level) } else { String::new() };
                let (words, color) = if shown.status.is_empty() {
                    (help.as_str(), gui::DIM)
                } else {
                    (shown.status, theme::CREAM)
                };
                gui.label(strip, words, color);
            }
            (Self::Timeline, Content::Level(level)) => timeline::show(gui, level),
            (Self::Timeline, Content::Campaign(campaign)) => campaign_table::show_details(gui, campaign),
            (Self::Palette, Content::Level(level)) if level.game().list.is_some() => {
                item_list::show(gui, &level.editor, shown.held)
            }
            (Self::Palette, Content::Level(level)) => palette::show(gui, &level.editor),
            (Self::Review, Content::Level(level)) => review::show(gui, level),
            (Self::Review, Content::Campaign(campaign)) => review::show_selected(gui, campaign),
            (Self::Layers, Content::Level(level)) => layer_list::show(gui, &level.editor),
            _ => gui.placeholder("Open a level, or begin a new one."),
        }
    }
}
