//! What a game would ask before play, as a row on a newcomer's start card, so that Start Game is the last press.

use fairground_rules::geometry::Rect;
use fairground_storage::BuiltIn;
use fairground_ui::{
    Ui,
    common::art,
    widgets::{Button, theme},
};
use fairground_views::api::StartOption;
use glam::Vec2;

use super::{LevelEntry, LiveRun, PlayAction};

/// So few levels are a choice of theme, and no ladder to climb.
const MOST_THEMES: usize = 3;
/// Pixels between buttons, and between the themes and the rest.
const GAP: f32 = 12.0;
const GROUP_GAP: f32 = 28.0;

pub(super) struct FirstRunOptions {
    themes: Vec<LevelEntry>,
    start_options: Vec<StartOption>,
    /// Which of the options.
    chosen: usize,
}

impl FirstRunOptions {
    /// Nothing for a game that has nothing to ask.
    pub fn of(run: &LiveRun, ui: &mut Ui) -> Option<Self> {
        let levels = || BuiltIn::of_game(run.stall.game.id);
        let has_themes = (2..=MOST_THEMES).contains(&levels().count());
        let themes: Vec<LevelEntry> = levels()
            .filter(|_| has_themes)
            .filter_map(|it| LevelEntry::built_in_or_notice(it, &mut ui.notices))
            .collect();
        let start_options = run.view.start_options(&run.session);
        (themes.len() + start_options.len() > 0).then_some(Self { themes, start_options, chosen: 0 })
    }

    /// The option that is ticked, with its place among the game's widgets.
    pub fn chosen(&self) -> Option<(usize, StartOption)> {
        Some((self.chosen, *self.start_options.get(self.chosen)?))
    }

    pub fn show(&mut self, entry: &LevelEntry, row: Rect, ui: &mut Ui) -> Option<PlayAction> {
        let group_gap = if self.themes.is_empty() || self.start_options.is_empty() { 0.0 } else { GROUP_GAP };
        let pitch = (row.size().x + GAP - group_gap) / (self.themes.len() + self.start_options.len()) as f32;
        let place = |index: usize, indent: f32| {
            Rect::new(row.min.x + indent + pitch * index as f32, row.min.y, pitch - GAP, row.size().y)
        };
        let mut action: Option<PlayAction> = None;
        for (index, theme) in self.themes.iter().enumerate() {
            if show_choice(&theme.level.name, place(index, 0.0), theme.id == entry.id, ui) {
                action = Some(PlayAction::Theme(theme.clone()));
            }
        }
        for (index, option) in self.start_options.iter().enumerate() {
            if show_choice(
                option.label,
                place(self.themes.len() + index, group_gap),
                index == self.chosen,
                ui,
            ) {
                self.chosen = index;
            }
        }
        action
    }
}

/// Says whether it was pressed. That hands the focus back to Start Game.
fn show_choice(label: &str, area: Rect, is_chosen: bool, ui: &mut Ui) -> bool {
    let color = if is_chosen { theme::TEAL } else { theme::VIOLET.mixed(theme::INK, 0.3) };
    let is_pressed = Button::new(label, area).color(color).show(ui);
    if is_chosen {
        art::ICON_CHECK.at(area.min + Vec2::new(10.0, 6.0)).tinted(theme::GOLD).draw(&mut ui.canvas);
    }
    if is_pressed {
        ui.focus.move_to(0);
    }
    is_pressed
}
