//! The steps of each update: taking the jobs' replies, and drawing what has changed.

use std::mem;

use fairground_storage::autosave::AutosaveEvent;
use fyroxed_base::Editor;
use glam::Vec2;

use super::{LevelPlugin, tabs::current};
use crate::{
    campaign::CampaignEvent,
    forms::Form,
    panels::{Content, Panel, STATUS_HEIGHT, Shown},
    widgets::ui,
};

impl LevelPlugin {
    /// Any step may open a dialog, and there is only one at a time.
    pub(super) fn poll_files(&mut self, editor: &mut Editor) {
        match self.tabs.poll_autosave() {
            Some((tab, AutosaveEvent::Saved(result))) => {
                self.saver.finish(editor, tab, &mut self.messages, result);
                self.catalog.refresh();
            }
            Some((tab, AutosaveEvent::Stopped(message))) => {
                self.saver.abandon(tab.id);
                self.messages.status = message;
            }
            Some((_, AutosaveEvent::Failed(message))) => self.messages.status = message,
            _ => {}
        }
        if !self.messages.dialogs.is_open() {
            self.saver.poll(editor, &mut self.messages);
        }
        if !self.messages.dialogs.is_open() {
            self.playtest.poll(editor, &mut self.tabs, &mut self.messages);
        }
        if !self.messages.dialogs.is_open() {
            self.opener.poll(editor, &mut self.tabs, &mut self.messages);
        }
    }

    /// Passes on what the jobs and the tabs have to tell each other and the user.
    pub(super) fn update_tabs(&mut self, editor: &Editor) {
        self.catalog.poll();
        if self.pictures.poll() {
            self.surfaces.retry_pictures();
        }
        for level in self.tabs.levels.iter_mut().map(|tab| &mut tab.level) {
            level.follow_pictures(&self.pictures);
        }
        self.tabs.update(current(editor));
        for event in
            Vec::from_iter(self.tabs.campaigns().flat_map(|campaign| mem::take(&mut campaign.events)))
        {
            match event {
                CampaignEvent::Notice(notice) => self.messages.status = notice,
                CampaignEvent::Open(what) => self.opener.open(what),
                CampaignEvent::Loaded => self.catalog.refresh(),
                CampaignEvent::EditOpenLevel(file, edits) => {
                    self.tabs.levels_of(&file).take(1).for_each(|level| level.editor.apply(edits.clone()))
                }
                CampaignEvent::Renamed(from, to) => {
                    self.tabs.levels_of(&from).for_each(|level| level.autosave.move_to(to.clone()))
                }
            }
        }
        let notices = self.tabs.levels.iter_mut().filter_map(|tab| tab.level.editor.notice.take());
        notices.chain(self.pictures.notice.take()).for_each(|notice| self.messages.status = notice);
    }

    /// Says whether anything looks different, and whether anything is waiting for its art.
    pub(super) fn draw(&mut self, editor: &mut Editor) -> (bool, bool) {
        let id = current(editor);
        self.surfaces.measure(editor);
        if let Some((level, size)) = self.tabs.level(id).zip(self.surfaces.size(Panel::Viewport)) {
            level.editor.camera.resize(size - Vec2::Y * STATUS_HEIGHT);
        }
        let (content, pointer) = (self.tabs.content(id), self.mouse.pointer(&self.surfaces));
        let help = pointer
            .filter(|_| !self.mouse.is_dragging())
            .and_then(|(panel, at)| self.surfaces.state(panel).help_at(at));
        let status = Some(self.messages.status.as_str())
            .filter(|status| !status.is_empty())
            .or(help)
            .unwrap_or_default()
            .to_owned();
        let shown = Shown {
            content,
            catalog: &self.catalog,
            pictures: &self.pictures,
            held: self.mouse.held(),
            status: &status,
        };
        let painted = self.surfaces.paint(editor, shown, pointer);
        let form = match content {
            Content::Level(level) => Form::of_level(&level.editor),
            Content::Campaign(campaign) => Form::of_campaign(campaign),
            Content::Nothing => Form::default(),
        };
        self.inspected = id;
        painted.failure.into_iter().for_each(|failure| self.messages.status = failure);
        (
            painted.has_changed | self.inspector.show(ui(editor), form) | self.tabs.sync_labels(editor),
            painted.is_waiting,
        )
    }
}
