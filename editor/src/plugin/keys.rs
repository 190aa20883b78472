//! The keys that the editor has no use for in a tab with no scene. It keeps those that undo, save and play.

use fyrox::gui::message::{KeyCode, KeyboardModifiers};
use glam::Vec2;

use crate::{
    campaign::CampaignCommand,
    editing::{EditCommand, Tool},
    open_level::RunCommand,
    panels::Action,
};

/// What a key does to a level.
pub fn level_action(key: KeyCode, modifiers: KeyboardModifiers) -> Option<Action> {
    Some(Action::Edit(match (modifiers.control, key) {
        (true, KeyCode::KeyC) => return Some(Action::Copy),
        (true, KeyCode::KeyX) => return Some(Action::Cut),
        (true, KeyCode::KeyV) => return Some(Action::Paste),
        (true, KeyCode::KeyA) => EditCommand::SelectAll,
        (true, _) => return None,
        (_, KeyCode::Space) => return Some(Action::Run(RunCommand::PlayOrPause)),
        (_, KeyCode::KeyG) => return Some(Action::Run(RunCommand::ToggleGameView)),
        (_, KeyCode::KeyF) => EditCommand::ShowAll,
        (_, KeyCode::Escape) => EditCommand::Escape,
        (_, KeyCode::Delete) => EditCommand::Delete,
        // As the editor has them for a scene's modes.
        (_, KeyCode::Digit1 | KeyCode::Digit2) => EditCommand::Choose(Tool::Move),
        (_, KeyCode::Digit3) => EditCommand::Choose(Tool::Turn),
        (_, KeyCode::ArrowLeft) => EditCommand::Nudge(Vec2::NEG_X),
        (_, KeyCode::ArrowRight) => EditCommand::Nudge(Vec2::X),
        (_, KeyCode::ArrowUp) => EditCommand::Nudge(Vec2::NEG_Y),
        (_, KeyCode::ArrowDown) => EditCommand::Nudge(Vec2::Y),
        _ => return None,
    }))
}

/// What a key does to a campaign.
pub fn campaign_action(key: KeyCode, modifiers: KeyboardModifiers) -> Option<Action> {
    Some(Action::Campaign(match (modifiers.control, key) {
        (true, KeyCode::KeyA) => CampaignCommand::SelectAll(true),
        (false, KeyCode::Escape) => CampaignCommand::SelectAll(false),
        (false, KeyCode::Delete) => CampaignCommand::RemoveSelected,
        _ => return None,
    }))
}
