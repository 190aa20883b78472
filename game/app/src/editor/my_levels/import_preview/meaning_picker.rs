//! All that one name may mean, to choose from.

use fairground_import::legend::{AUTO, FileKind};
use fairground_rules::geometry::Rect;
use fairground_ui::{
    Ui,
    widgets::{Button, card::bottom, draw_tile, fingertip, theme},
};

use super::{
    contents_area, draw_title,
    name_list::{Pager, draw_with_icon, press_named},
};
use crate::imports::preview::Preview;

/// Columns and the least height of a row, for many meanings and for few.
const SMALL: (usize, f32) = (5, 48.0);
const LARGE: (usize, f32) = (3, 96.0);
const GAP: f32 = 8.0;

pub(super) struct MeaningPicker {
    pub name: String,
    /// The widget that had the focus before.
    pub opened_from: usize,
    offered: Vec<String>,
    current: Option<String>,
    is_chosen: bool,
    is_in_map: bool,
    pager: Pager,
}

impl MeaningPicker {
    /// For the legend's entry at this place.
    pub fn new(preview: &Preview, index: usize, ui: &mut Ui) -> Self {
        let (legend, opened_from) = (&preview.legend, ui.focus.focused());
        let entry = &legend.entries[index];
        ui.focus.reset();
        Self {
            name: entry.name.clone(),
            opened_from,
            offered: legend.offered_for(entry).to_vec(),
            current: entry.meaning.clone().filter(|_| !entry.is_unknown),
            is_chosen: entry.is_chosen,
            is_in_map: legend.kind == FileKind::Map,
            pager: Pager::default(),
        }
    }

    /// Once it is to close, the meaning that was chosen, if any.
    pub fn show(&mut self, ui: &mut Ui) -> Option<Option<String>> {
        draw_title(&self.name, "What does it mean?", ui);
        let area = contents_area(ui);
        let (columns, height) = if self.offered.len() > 15 { SMALL } else { LARGE };
        let rows = (((area.size().y + GAP) / (fingertip::side(&ui.canvas, height) + GAP)) as usize).max(1);
        let (width, height) = ((area.size().x + GAP) / columns as f32, (area.size().y + GAP) / rows as f32);
        let mut chosen: Option<Option<String>> = None;
        if Button::new("Back", bottom(138.0, 220.0)).show(ui) {
            chosen = Some(None);
        }
        if self.is_chosen && Button::new("Forget my choice", bottom(402.0, 280.0)).color(theme::TEAL).show(ui)
        {
            chosen = Some(Some(AUTO.to_owned()));
        }
        for (slot, meaning) in
            self.offered[self.pager.items(self.offered.len(), rows * columns)].iter().enumerate()
        {
            let (x, y) =
                (area.min.x + width * (slot % columns) as f32, area.min.y + height * (slot / columns) as f32);
            let (tile, is_current) =
                (Rect::new(x, y, width - GAP, height - GAP), Some(meaning) == self.current.as_ref());
            if is_current {
                theme::TILE.draw(&mut ui.canvas, tile, theme::GOLD);
            } else {
                draw_tile(&mut ui.canvas, tile);
            }
            draw_with_icon(
                meaning,
                self.is_in_map,
                tile.grown(-4.0),
                if is_current { theme::INK } else { theme::CREAM },
                ui,
            );
            if press_named(meaning, tile, ui) {
                chosen = Some(Some(meaning.clone()));
            }
        }
        self.pager.show(self.offered.len(), rows * columns, ui);
        chosen
    }
}
