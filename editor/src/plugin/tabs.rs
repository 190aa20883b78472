//! The open levels and campaigns, each in one of the editor's tabs.

use std::path::{Path, PathBuf};

use fairground_rules::Level;
use fairground_storage::{autosave::AutosaveEvent, library::Folder};
use fyrox::core::uuid::Uuid;
use fyroxed_base::{Editor, Message, scene::container::EditorSceneEntry};

use crate::{
    campaign::Campaign,
    files::{CampaignSource, Checkout},
    open_level::OpenLevel,
    panels::Content,
};

/// A longer name is cut short on its tab.
const MOST_LABEL_CHARACTERS: usize = 32;

pub struct LevelTab {
    /// The editor's name for it.
    pub id: Uuid,
    pub level: OpenLevel,
    /// For a new level, the checkout that it is meant for.
    pub checkout: Option<Checkout>,
}

impl LevelTab {
    /// Its file's name, or its own if it is new or one of My levels, whose files have only numbers.
    pub fn label(&self) -> String {
        let is_in_library =
            |file: &&Path| file.ancestors().nth(2).is_some_and(|it| it.ends_with(Folder::Levels.name()));
        match self.level.file().filter(|file| !is_in_library(file)).and_then(Path::file_name) {
            Some(name) => name.display().to_string(),
            None => label_of(&self.level.editor.draft.level().name),
        }
    }
}

/// It has no folder, by which Save can tell it from a path that has been chosen.
fn label_of(name: &str) -> String {
    let label = name.chars().take(MOST_LABEL_CHARACTERS).collect::<String>().replace(['/', '\\', '\n'], " ");
    if label.trim_matches(['.', ' ']).is_empty() { "Untitled".to_owned() } else { label }
}

#[derive(Default)]
pub struct Tabs {
    pub levels: Vec<LevelTab>,
    campaigns: Vec<(Uuid, Campaign)>,
}

impl Tabs {
    pub fn add_level(&mut self, editor: &mut Editor, level: OpenLevel, checkout: Option<Checkout>) {
        self.levels.push(LevelTab { id: add_entry(editor), level, checkout });
        self.sync_labels(editor);
    }

    /// If the campaign has a tab already, that is shown instead.
    pub fn show_campaign(
        &mut self,
        editor: &mut Editor,
        source: &CampaignSource,
        open: impl FnOnce() -> Campaign,
    ) {
        match self.campaigns.iter().find(|(_, campaign)| campaign.source == *source) {
            Some(&(id, _)) => editor.message_sender.send(Message::SetCurrentScene(id)),
            None => self.campaigns.push((add_entry(editor), open())),
        }
        self.sync_labels(editor);
    }

    /// Whether a tab is the plugin's, and no scene's.
    pub fn has(&self, id: Uuid) -> bool {
        !matches!(self.content(id), Content::Nothing)
    }

    pub fn content(&self, id: Uuid) -> Content<'_> {
        let level = self.levels.iter().find(|tab| tab.id == id).map(|tab| Content::Level(&tab.level));
        let campaign = self.campaigns.iter().find(|tab| tab.0 == id).map(|tab| Content::Campaign(&tab.1));
        level.or(campaign).unwrap_or(Content::Nothing)
    }

    pub fn level_tab(&mut self, id: Uuid) -> Option<&mut LevelTab> {
        self.levels.iter_mut().find(|tab| tab.id == id)
    }

    pub fn level(&mut self, id: Uuid) -> Option<&mut OpenLevel> {
        self.level_tab(id).map(|tab| &mut tab.level)
    }

    pub fn campaign(&mut self, id: Uuid) -> Option<&mut Campaign> {
        self.campaigns.iter_mut().find(|tab| tab.0 == id).map(|tab| &mut tab.1)
    }

    /// The open levels of a file. There are several only after a recovery.
    pub fn levels_of(&mut self, file: &Path) -> impl Iterator<Item = &mut OpenLevel> {
        self.levels.iter_mut().map(|tab| &mut tab.level).filter(move |level| level.file() == Some(file))
    }

    /// Lets a tab go, with any unsaved changes.
    pub fn close(&mut self, editor: &mut Editor, id: Uuid) {
        // The editor panics if it is left to close a tab that has no scene.
        if self.has(id) {
            editor.scenes.take_scene(id);
            editor.message_sender.send(Message::SetCurrentScene(current(editor)));
            editor.message_sender.send(Message::ForceSync);
        }
        self.levels
            .extract_if(.., |tab| tab.id == id)
            .for_each(|mut tab| tab.level.autosave.update(Vec::new(), false));
        self.campaigns.retain(|tab| tab.0 != id);
    }

    pub fn close_all(&mut self, editor: &mut Editor) {
        let ids: Vec<Uuid> = editor.scenes.entries.iter().map(|entry| entry.id).collect();
        ids.into_iter().for_each(|id| self.close(editor, id));
    }

    /// Keeps each tab's jobs in step. Only the campaign in view goes on with its reviews.
    pub fn update(&mut self, current: Uuid) {
        self.levels.iter_mut().for_each(|tab| tab.level.update());
        let levels = &self.levels;
        let open_level = |file: &Path| -> Option<&Level> {
            levels.iter().find(|tab| tab.level.file() == Some(file)).map(|tab| tab.level.editor.draft.level())
        };
        for (id, campaign) in &mut self.campaigns {
            campaign.update(open_level, *id == current);
        }
    }

    pub fn campaigns(&mut self) -> impl Iterator<Item = &mut Campaign> {
        self.campaigns.iter_mut().map(|tab| &mut tab.1)
    }

    /// Whether any tab's job has more to say.
    pub fn is_busy(&self) -> bool {
        self.levels.iter().any(|tab| tab.level.is_busy()) || self.campaigns.iter().any(|tab| tab.1.is_busy())
    }

    /// The next event of any level's file.
    pub fn poll_autosave(&mut self) -> Option<(&mut LevelTab, AutosaveEvent)> {
        self.levels.iter_mut().find_map(|tab| tab.level.autosave.poll().map(|event| (tab, event)))
    }

    /// Tells the editor what each tab is called and whether it is unsaved. Says whether any of that has changed.
    pub fn sync_labels(&self, editor: &mut Editor) -> bool {
        let levels = self.levels.iter().map(|tab| (tab.id, tab.label(), tab.level.is_unsaved()));
        let campaigns = self
            .campaigns
            .iter()
            .map(|(id, it)| (*id, format!("Table of {}", label_of(&it.manifest.title)), false));
        let mut has_changed = false;
        for (id, label, is_unsaved) in levels.chain(campaigns) {
            let (Some(entry), path) = (editor.scenes.entry_by_scene_id_mut(id), Some(PathBuf::from(label)))
            else {
                continue;
            };
            has_changed |= (&entry.path, entry.has_unsaved_changes) != (&path, is_unsaved);
            (entry.path, entry.has_unsaved_changes) = (path, is_unsaved);
        }
        if has_changed {
            editor.message_sender.send(Message::ForceSync);
        }
        has_changed
    }
}

/// The tab in view.
pub fn current(editor: &Editor) -> Uuid {
    editor.scenes.current_scene_entry_ref().id
}

/// A tab with no scene, which is shown at once.
fn add_entry(editor: &mut Editor) -> Uuid {
    let entry = EditorSceneEntry::new_null_scene(
        &mut editor.engine,
        &mut editor.settings,
        editor.message_sender.clone(),
    );
    let id = Uuid::new_v4();
    editor.scenes.entries.push(EditorSceneEntry { id, ..entry });
    editor.message_sender.send(Message::SetCurrentScene(id));
    id
}
