//! Hands the palette's tiles to the editor's own tile-map tools.
//!
//! Their state is private, so this works their panel as a user would: it picks a tile and presses a button.

use fyrox::{
    core::{
        pool::Handle,
        uuid::{Uuid, uuid},
    },
    graph::SceneGraph,
    gui::{
        UiNode, UserInterface,
        button::{Button, ButtonMessage},
        decorator::Decorator,
        widget::WidgetMessage,
        window::{Window, WindowMessage},
    },
    scene::tilemap::TilePaletteStage,
};
use fyroxed_base::plugins::tilemap::palette::{PaletteMessage, PaletteWidget};

use crate::scene::tile_map;

/// The panel's buttons, by their places in its tab order.
const DRAW: usize = 0;
const ERASE: usize = 1;
/// Flood fill, rectangle, nine-slice and line, which go on with whatever tile is picked.
const FILLS: [usize; 4] = [2, 4, 5, 6];

#[derive(Default)]
pub struct TilePainter {
    /// The tile to pick once the panel has opened.
    pub requested_tile: Option<usize>,
    panel: Option<Handle<UiNode>>,
}

impl TilePainter {
    /// The editor's tile-map mode.
    pub const MODE: Uuid = uuid!("33fa8ef9-a29c-45d4-a493-79571edd870a");

    /// Picks the requested tile if the panel is ready. A new panel is moved off the level and over `cover`.
    pub fn update(&mut self, ui: &UserInterface, cover: Handle<Window>) {
        let Some(tile) = self.requested_tile else { return };
        let is_palette = |widget: &PaletteWidget| {
            widget.kind == TilePaletteStage::Tiles && !widget.editable && widget.page.is_some()
        };
        let Some((palette, _)) = ui.find_from_root(&mut |node| node.cast().is_some_and(is_palette)) else {
            return;
        };
        let Some((panel, _)) = ui.find_up(palette, &mut |node| node.cast::<Window>().is_some()) else {
            return;
        };
        if self.panel.replace(panel) != Some(panel) {
            arrange(ui, panel, palette, cover);
        }
        let button = |order: usize| {
            ui.find(panel, &mut |node| node.cast::<Button>().is_some() && *node.tab_index == Some(order))
        };
        let is_pressed = |(_, button): (Handle<UiNode>, &UiNode)| {
            let decorator =
                button.cast::<Button>().and_then(|button| ui[*button.decorator].cast::<Decorator>());
            decorator.is_some_and(|decorator| *decorator.is_selected)
        };
        if tile > 0 {
            ui.send(palette, PaletteMessage::SelectOne(tile_map::slot(tile)));
        }
        if (tile == 0 || !FILLS.into_iter().filter_map(button).any(is_pressed))
            && let Some((button, _)) = button(if tile == 0 { ERASE } else { DRAW })
        {
            ui.post(button, ButtonMessage::Click);
        }
        self.requested_tile = None;
    }

    /// Closes the panel, which would otherwise keep one game's tiles for another game's map.
    pub fn close(&mut self, ui: &UserInterface) {
        self.requested_tile = None;
        if let Some(panel) = self.panel.take() {
            ui.send(panel, WindowMessage::Close);
        }
    }
}

fn arrange(ui: &UserInterface, panel: Handle<UiNode>, palette: Handle<UiNode>, cover: Handle<Window>) {
    let (corner, size) =
        (ui.screen_to_root_canvas_space(ui[cover].screen_position()), ui[cover].actual_local_size());
    ui.send_many(
        panel,
        [WidgetMessage::DesiredPosition(corner), WidgetMessage::Width(size.x), WidgetMessage::Height(size.y)],
    );
    ui.send(palette, PaletteMessage::Center(tile_map::slot(tile_map::MIDDLE_TILE)));
    // The first line names the brush's file, and says "Error" of a brush that has none.
    let content = ui[panel].cast::<Window>().and_then(|panel| ui[panel.content].children().first());
    if let Some(&file_name) = content {
        ui.send(file_name, WidgetMessage::Visibility(false));
    }
}
