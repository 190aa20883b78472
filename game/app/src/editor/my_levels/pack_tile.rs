//! One of the player's packs, as a tile of My levels.

use std::path::PathBuf;

use fairground_import::pack::Manifest;
use fairground_platform::FileSystem;
use fairground_rules::{geometry::Rect, session::rating::MOST_MEDALS};
use fairground_storage::{files::FileError, library, packs};
use fairground_ui::{
    Ui,
    draw::Canvas,
    text::Text,
    widgets::{Button, TextField, press_tile, theme},
};
use serde::{Deserialize, Serialize};

use super::{
    page::{self, Listing},
    tiles,
};
use crate::{
    editor::{LevelToEdit, level_drawing},
    pack_cover,
};

#[derive(Serialize, Deserialize)]
pub(super) struct PackTile {
    pub file: PathBuf,
    pub manifest: Result<Manifest, FileError>,
    /// The id of each level's game.
    games: Vec<String>,
    /// Those of its levels that can be played.
    pub level_ids: Vec<String>,
    /// The screen fills it in.
    pub medals: usize,
}

#[derive(Clone, Copy)]
pub(super) enum PackAction {
    Edit,
    Play,
    Delete,
    Restore,
}

impl PackTile {
    pub fn read(files: &dyn FileSystem, file: PathBuf) -> Self {
        let manifest = packs::read_manifest(files, &file);
        let levels = manifest.as_ref().map(|it| packs::level_files(files, it)).unwrap_or_default();
        let id = |file: &PathBuf| page::level_id(&LevelToEdit::read_latest(files, file).ok()?);
        let games = levels.iter().map(|file| library::game_of(file)).collect();
        Self { file, manifest, games, level_ids: levels.iter().filter_map(id).collect(), medals: 0 }
    }

    pub fn draw(&self, slot: usize, canvas: &mut Canvas) {
        let picture = tiles::picture_area(slot);
        theme::TILE.draw(canvas, tiles::face(slot, canvas), theme::PINK.mixed(theme::INK, 0.5));
        let manifest = match &self.manifest {
            Ok(manifest) => manifest,
            Err(error) => {
                return Text::body(&error.cause, 15.0).color(theme::CREAM).draw_wrapped(canvas, picture);
            }
        };
        let stalls = pack_cover::distinct_stalls(self.games.iter().map(String::as_str));
        pack_cover::draw(manifest.cover.as_ref(), &stalls, picture, canvas);
        let (count, plural) = (self.games.len(), if self.games.len() == 1 { "" } else { "s" });
        let words = match self.medals {
            0 => format!("{count} level{plural}"),
            medals => format!("{medals}/{} medals", count * usize::from(MOST_MEDALS)),
        };
        level_drawing::draw_caption(canvas, &words, picture);
        TextField::draw_inactive(canvas, tiles::name_area(slot, canvas), &manifest.title, theme::CREAM);
    }

    /// For fingers the whole tile does the first thing, and the pack's own screen has the others.
    pub fn show_buttons(&self, slot: usize, listing: Listing, ui: &mut Ui) -> Option<PackAction> {
        let buttons: &[(&str, PackAction)] = match (listing, &self.manifest) {
            (Listing::Deleted, _) => &[("Put back", PackAction::Restore)],
            (_, Err(_)) => &[("Delete", PackAction::Delete)],
            _ => &[("Edit pack", PackAction::Edit), ("Play pack", PackAction::Play)],
        };
        let face = tiles::face(slot, &ui.canvas);
        if ui.canvas.touch_target.is_some() {
            return press_tile(face, ui).then_some(buttons[0].1);
        }
        let is_editable = matches!(buttons[0].1, PackAction::Edit);
        let mut pressed =
            (is_editable && press_tile(tiles::picture_area(slot), ui)).then_some(PackAction::Edit);
        let pitch = (face.size().x - 16.0) / buttons.len() as f32;
        for (column, (&(label, action), color)) in buttons.iter().zip([theme::TEAL, theme::GREEN]).enumerate()
        {
            let area =
                Rect::new(face.min.x + 10.0 + pitch * column as f32, face.max.y - 50.0, pitch - 4.0, 42.0);
            pressed = Button::new(label, area).color(color).show(ui).then_some(action).or(pressed);
        }
        pressed
    }
}
