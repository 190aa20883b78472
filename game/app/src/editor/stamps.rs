//! Stamps: selections that are kept in the palette, for every level of their game, among the player's files.

use std::sync::Arc;

use fairground_rules::{
    Level,
    edit::{Draft, Selection},
    level::Declaration,
    registry,
    text::Format,
};
use fairground_storage::{Saves, Stored};
use serde::{Deserialize, Serialize};

pub use super::state::RemovedStamps;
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

/// The stamps' file, which both editors share.
pub struct Stamps {
    saves: Saves,
    /// What the palette was last made from.
    shown: Option<Arc<SavedStamps>>,
}

impl Stamps {
    /// What to say once one has been kept.
    pub const KEPT: &str = "The stamp is at the end of the palette, for every level of this game.";

    /// Starts to load them.
    pub fn load(saves: &Saves) -> Self {
        saves.load::<SavedStamps>();
        Self { saves: saves.clone(), shown: None }
    }

    /// Whether the file is being read or written.
    pub fn is_busy(&self) -> bool {
        self.saves.is_busy::<SavedStamps>()
    }

    /// A game's stamps, with those that Undo has brought back, if they have changed since the last call.
    pub fn take_changed(&mut self, game: &Declaration, removed: &mut RemovedStamps) -> Option<Vec<Draft>> {
        removed.take_restored().for_each(|stamp| self.save(stamp));
        let is_new =
            |saved: &Arc<SavedStamps>| self.shown.as_ref().is_none_or(|shown| !Arc::ptr_eq(shown, saved));
        let saved = self.saves.get::<SavedStamps>().filter(is_new)?;
        let own = self.shown.insert(saved).stamps.iter().filter(|it| it.game == game.id && is_small(it));
        Some(own.filter_map(|stamp| registry::draft(stamp.clone()).ok()).take(MOST_PER_GAME).collect())
    }

    /// Keeps what is selected, beside the `count` that its game has. The error is a sentence.
    pub fn keep(&self, draft: &Draft, selection: &Selection, count: usize) -> Result<Level, String> {
        let stamp = Level { name: "Stamp".to_owned(), ..draft.copy(selection) };
        if selection.parts.is_empty() && !draft.has_tiles(selection) {
            return Err("Select some tiles or pieces first, to keep as a stamp.".to_owned());
        } else if !is_small(&stamp) {
            return Err(format!(
                "A stamp holds up to {MOST_CELLS} cells, and {MOST_POINTS} pieces and points."
            ));
        } else if count >= MOST_PER_GAME {
            return Err(format!(
                "A game has room for {MOST_PER_GAME} stamps. Choose one and remove it first."
            ));
        }
        self.save(stamp.clone());
        Ok(stamp)
    }

    fn save(&self, stamp: Level) {
        self.saves.change(move |saved: &mut SavedStamps| {
            if !saved.stamps.contains(&stamp) {
                saved.stamps.push(stamp.clone());
            }
        });
    }

    /// Takes one out of the file, as a step in the history of the draft that is open.
    pub fn discard(&self, stamp: Level, draft: &Draft, removed: &mut RemovedStamps) {
        removed.add(stamp.clone(), draft);
        self.saves.change(move |saved: &mut SavedStamps| saved.stamps.retain(|other| *other != stamp));
    }

    /// Has the palette follow the file.
    pub(super) fn update(&mut self, model: &mut Model, tools: &mut Toolbox) {
        self.take_changed(model.draft.game(), &mut model.removed_stamps)
            .into_iter()
            .for_each(|stamps| tools.set_stamps(stamps));
    }

    /// Keeps what is selected, and chooses it to draw with. Gives what to tell the player.
    pub(super) fn add(&mut self, model: &mut Model, tools: &mut Toolbox) -> String {
        let stamp = match self.keep(&model.draft, &model.selection, tools.stamps.len()) {
            Ok(stamp) => stamp,
            Err(refusal) => return refusal,
        };
        self.update(model, tools);
        tools.choose_stamp(&stamp);
        model.deselect();
        Self::KEPT.to_owned()
    }

    /// Removes the one that is chosen.
    pub(super) fn remove(&mut self, model: &mut Model, tools: &mut Toolbox) {
        tools
            .stamp()
            .into_iter()
            .for_each(|stamp| self.discard(stamp.level().clone(), &model.draft, &mut model.removed_stamps));
        self.update(model, tools);
    }
}

fn is_small(stamp: &Level) -> bool {
    let of_pieces = stamp.pieces.iter().map(|piece| piece.points.len() + 1);
    let points: usize = of_pieces.chain(stamp.tracks.iter().map(|track| track.points.len())).sum();
    stamp.columns() * stamp.grid.len() <= MOST_CELLS && points <= MOST_POINTS
}
