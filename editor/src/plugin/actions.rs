//! Carries out what the user asks for on a panel, by a key or in the inspector.

use fairground_rules::{edit::Edit, level::Backdrop, registry};
use fyrox::{
    core::uuid::Uuid,
    gui::{message::UiMessage, widget::WidgetMessage},
};
use fyroxed_base::{Editor, Message};

use super::{LevelPlugin, keys, tabs::current};
use crate::{
    campaign::CampaignCommand,
    editing::EditCommand,
    panels::{Action, Content, Panel},
    widgets::{DialogPurpose, ui},
};

impl LevelPlugin {
    pub(super) fn act(&mut self, editor: &mut Editor, action: Action) {
        let (id, dialogs) = (current(editor), &mut self.messages.dialogs);
        self.messages.status.clear();
        match action {
            Action::Open(what) => self.opener.open(what),
            Action::List(game, section) => {
                self.catalog.show(registry::find(game).unwrap_or(self.catalog.game), section)
            }
            Action::Browse => dialogs.choose_file(ui(editor), &self.start_folder, None, DialogPurpose::Open),
            Action::AddPicture => {
                let folder = self.pictures.links().last().and_then(|link| link.file.parent());
                dialogs.choose_file(
                    ui(editor),
                    folder.unwrap_or(&self.start_folder),
                    None,
                    DialogPurpose::AddPicture,
                );
            }
            Action::RemovePicture(file) => self.pictures.remove(file),
            // As the editor's own Save does, so that it waits for a save that is under way.
            Action::Save => editor.message_sender.send(Message::SaveScene { id, path: "level".into() }),
            Action::SaveAs => self.tabs.level_tab(id).into_iter().for_each(|tab| self.saver.save_as(tab)),
            action if self.tabs.level(id).is_some() => self.act_on_level(id, action),
            action => self.act_on_campaign(id, action),
        }
    }

    fn act_on_level(&mut self, id: Uuid, action: Action) {
        let Some(level) = self.tabs.level(id) else { return };
        match action {
            Action::Edit(command) => level.editor.execute(command),
            Action::Run(command) => level.execute(command),
            Action::UseAsBackdrop(picture, _) => level.editor.execute(EditCommand::SetBackdrop(picture)),
            Action::Copy | Action::Cut => {
                let Some(clip) = level.editor.copy() else { return };
                self.clipboard = Some(clip);
                self.messages.status =
                    "Copied. Ctrl+V pastes it at the pointer, here or in another tab.".to_owned();
                if action == Action::Cut {
                    level.editor.execute(EditCommand::DeleteCopied);
                }
            }
            Action::Paste => {
                let (camera, pointer) = (level.editor.camera, self.mouse.pointer(&self.surfaces));
                let at = pointer
                    .filter(|it| it.0 == Panel::Viewport)
                    .map_or(camera.view().center(), |it| camera.to_level(it.1));
                self.clipboard.iter().for_each(|clip| level.editor.paste(clip, at));
            }
            _ => {}
        }
    }

    fn act_on_campaign(&mut self, id: Uuid, action: Action) {
        let Some(campaign) = self.tabs.campaign(id) else { return };
        match action {
            Action::Campaign(command) => campaign.execute(command),
            Action::OpenRow(row) => {
                campaign.openable(row).into_iter().for_each(|what| self.opener.open(what))
            }
            Action::UseAsBackdrop(picture, row) => campaign.execute(CampaignCommand::Edit(
                campaign.rows_with(row),
                Edit::Backdrop(Some(Backdrop::new(picture))),
            )),
            Action::UpdatePictures => campaign.edit_all(|level| self.pictures.updates(level)),
            _ => {}
        }
    }

    pub(super) fn on_key(&mut self, editor: &mut Editor, message: &UiMessage) {
        let Some(&WidgetMessage::KeyDown(key)) = message.data().filter(|_| !message.handled()) else {
            return;
        };
        let modifiers = ui(editor).keyboard_modifiers();
        let action = match self.tabs.content(current(editor)) {
            Content::Level(_) => keys::level_action(key, modifiers),
            Content::Campaign(_) => keys::campaign_action(key, modifiers),
            Content::Nothing => None,
        };
        action.into_iter().for_each(|action| self.act(editor, action));
    }

    pub(super) fn on_entry(&mut self, editor: &mut Editor, message: &UiMessage) {
        let Some((key, value)) = self.inspector.entry(ui(editor), message) else { return };
        self.messages.status =
            value.as_ref().err().map(|cause| format!("Not changed: {cause}.")).unwrap_or_default();
        let Ok(value) = value else { return };
        if let Some(level) = self.tabs.level(self.inspected) {
            self.inspector.form.enter_in_level(&mut level.editor, &key, value);
        } else if let Some(campaign) = self.tabs.campaign(self.inspected) {
            self.inspector.form.enter_in_campaign(campaign, &key, value);
        }
    }
}
