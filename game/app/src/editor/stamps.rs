//! Stamps: selections that are kept in the palette, for every level of their game, among the player's files.

use std::sync::Arc;

use fairground_rules::{Level, registry, text::Format};
use fairground_storage::{Saves, Stored};
use serde::{Deserialize, Serialize};

use super::state::{Model, Toolbox};

/// Each is drawn in every frame, on its button.
const MOST_PER_GAME: usize = 24;
const MOST_CELLS: usize = 1_024;
/// Counting pieces, and the points of paths.
const MOST_POINTS: usize = 256;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedStamps {
    format: Format<1>,
    /// Each is a small level, as on the clipboard.
    stamps: Vec<Level>,
}

impl Stored for SavedStamps {
    const FILE: &'static str = "stamps.ron";
}

pub(super) struct Stamps {
    saves: Saves,
    /// What the palette was last made from.
    shown: Option<Arc<SavedStamps>>,
}

impl Stamps {
    /// Starts to load them.
    pub fn load(saves: &Saves) -> Self {
        saves.load::<SavedStamps>();
        Self { saves: saves.clone(), shown: None }
    }

    /// Has the palette follow the file.
    pub fn update(&mut self, model: &Model, tools: &mut Toolbox) {
        let is_new =
            |saved: &Arc<SavedStamps>| self.shown.as_ref().is_none_or(|shown| !Arc::ptr_eq(shown, saved));
        let Some(saved) = self.saves.get::<SavedStamps>().filter(is_new) else { return };
        let own = saved.stamps.iter().filter(|stamp| stamp.game == model.draft.game().id && is_small(stamp));
        tools.set_stamps(
            own.filter_map(|stamp| registry::draft(stamp.clone()).ok()).take(MOST_PER_GAME).collect(),
        );
        self.shown = Some(saved);
    }

    /// Keeps what is selected, and chooses it to draw with. Gives what to tell the player.
    pub fn add(&mut self, model: &mut Model, tools: &mut Toolbox) -> String {
        let stamp = Level { name: "Stamp".to_owned(), ..model.draft.copy(&model.selection) };
        if model.selection.parts.is_empty() && !model.draft.has_tiles(&model.selection) {
            return "Select some tiles or pieces first, to keep as a stamp.".to_owned();
        } else if !is_small(&stamp) {
            return format!("A stamp holds up to {MOST_CELLS} cells, and {MOST_POINTS} pieces and points.");
        } else if tools.stamps.len() >= MOST_PER_GAME {
            return format!("A game has room for {MOST_PER_GAME} stamps. Choose one and remove it first.");
        }
        let added = stamp.clone();
        self.saves.change(move |saved: &mut SavedStamps| {
            if !saved.stamps.contains(&added) {
                saved.stamps.push(added.clone());
            }
        });
        self.update(model, tools);
        tools.choose_stamp(&stamp);
        model.deselect();
        "The stamp is at the end of the palette, for every level of this game.".to_owned()
    }

    /// Removes the one that is chosen.
    pub fn remove(&mut self, model: &Model, tools: &mut Toolbox) {
        let Some(stamp) = tools.stamp().map(|stamp| stamp.level().clone()) else { return };
        self.saves.change(move |saved: &mut SavedStamps| saved.stamps.retain(|other| *other != stamp));
        self.update(model, tools);
    }
}

fn is_small(stamp: &Level) -> bool {
    let of_pieces = stamp.pieces.iter().map(|piece| piece.points.len() + 1);
    let points: usize = of_pieces.chain(stamp.tracks.iter().map(|track| track.points.len())).sum();
    stamp.columns() * stamp.grid.len() <= MOST_CELLS && points <= MOST_POINTS
}
