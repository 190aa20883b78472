//! The plugin itself. It hands the editor's events to its parts, and polls the work that they have started.

mod alarm;
mod keys;
mod message_filter;
mod messages;
mod mouse;
mod opener;
mod playtest;
mod saver;
mod tabs;

use std::{
    mem,
    path::{Path, PathBuf},
    time::Duration,
};

use fairground_platform::Platform;
use fairground_rules::{Level, edit::Edit, level::Backdrop, registry};
use fairground_storage::autosave::AutosaveEvent;
use fyrox::{
    core::uuid::Uuid,
    engine::ApplicationLoopController,
    event_loop::EventLoopProxy,
    gui::{message::UiMessage, widget::WidgetMessage},
};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin, plugins::inspector::InspectorPlugin};
use glam::Vec2;

use crate::{
    campaign::{CampaignCommand, CampaignEvent},
    editing::EditCommand,
    files::{Catalog, Checkout, LinkedPictures, Openable, Opened},
    forms::Form,
    panels::{Action, Content, Panel, STATUS_HEIGHT, Shown},
    widgets::{self, Answer, DialogPurpose, Inspector, SceneControls, Surfaces, ui},
};
use alarm::Alarm;
use message_filter::MessageFilter;
use messages::Messages;
use mouse::Mouse;
use opener::Opener;
use playtest::Playtest;
use saver::Saver;
use tabs::{Tabs, current};

/// How soon the editor looks again while a job has more to say, and while only files or the game are being watched.
const POLL_DELAYS: (Duration, Duration) = (Duration::from_millis(30), Duration::from_millis(200));

/// What the editor is started with.
pub struct Start {
    pub platform: Platform,
    pub first: Opened,
    pub checkout: Option<Checkout>,
    /// Where it was started from.
    pub start_folder: PathBuf,
    /// Its working folder.
    pub scratch: PathBuf,
}

pub struct LevelPlugin {
    platform: Platform,
    start_folder: PathBuf,
    filter: MessageFilter,
    alarm: Alarm,
    tabs: Tabs,
    catalog: Catalog,
    pictures: LinkedPictures,
    clipboard: Option<Level>,
    surfaces: Surfaces,
    scene_controls: SceneControls,
    inspector: Inspector,
    /// The tab whose form the inspector shows.
    inspected: Uuid,
    messages: Messages,
    mouse: Mouse,
    opener: Opener,
    saver: Saver,
    playtest: Playtest,
}

impl LevelPlugin {
    pub fn new(editor: &mut Editor, event_loop: EventLoopProxy<()>, start: Start) -> Self {
        let Start { platform, first, checkout, start_folder, scratch } = start;
        let head = editor.plugins.get::<InspectorPlugin>().head.to_base();
        let (inspector, surfaces) =
            (Inspector::new(ui(editor), head), Surfaces::new(editor, &platform, first.level()));
        widgets::dock(editor);
        let type_name_row = inspector.type_name_row(ui(editor));
        let mut scene_controls = SceneControls::find(editor, type_name_row);
        scene_controls.enable(editor, false);
        Self {
            filter: MessageFilter::install(editor),
            alarm: Alarm::new(editor, event_loop),
            tabs: Tabs::default(),
            catalog: Catalog::new(&platform, checkout),
            pictures: LinkedPictures::new(&platform),
            clipboard: None,
            surfaces,
            scene_controls,
            inspector,
            inspected: Uuid::nil(),
            messages: Messages::default(),
            mouse: Mouse::default(),
            opener: Opener::new(&platform, first),
            saver: Saver::new(platform.storage.clone(), start_folder.clone()),
            playtest: Playtest::new(&platform, start_folder.clone(), scratch),
            start_folder,
            platform,
        }
    }

    fn act(&mut self, editor: &mut Editor, action: Action) {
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

    fn on_answer(&mut self, editor: &mut Editor, purpose: DialogPurpose, answer: Answer) {
        match (purpose, answer) {
            (DialogPurpose::Open, Answer::File(path)) => self.opener.open(Openable::File(path)),
            (DialogPurpose::AddPicture, Answer::File(path)) => self.pictures.add(path),
            (DialogPurpose::Open | DialogPurpose::AddPicture, _) => {}
            (DialogPurpose::Recover, answer) => {
                self.opener.answer_offer(editor, &mut self.tabs, &mut self.messages, answer)
            }
            (DialogPurpose::Save, answer) => self.saver.answer(&mut self.tabs, &mut self.messages, answer),
        }
        // The dialog is about to go, and keys sent to it would be lost.
        if !self.messages.dialogs.is_open() {
            editor.engine.user_interfaces.first().send(editor.scene_viewer.frame(), WidgetMessage::Focus);
        }
    }

    /// Answers a message that the filter has kept from the editor.
    fn on_filtered_message(&mut self, editor: &mut Editor, message: Message) {
        match message {
            Message::SaveScene { id, path } => match self.tabs.level_tab(id) {
                // With a folder, it is from the editor's own Save As, and is meant for a scene.
                Some(tab) if path.parent() == Some(Path::new("")) => self.saver.save(tab),
                Some(tab) => self.saver.save_as(tab),
                None => self.messages.status = "A table is saved as it is changed.".to_owned(),
            },
            Message::SwitchToBuildMode { play_after_build: false } => {
                self.messages.status = "A level needs no building. Press Play.".to_owned()
            }
            Message::SwitchToBuildMode { .. } | Message::SwitchMode => {
                match self.tabs.level_tab(current(editor)) {
                    Some(tab) => self.playtest.start(tab.id, tab.level.editor.draft.level()),
                    None => self.messages.status = "Open a level first.".to_owned(),
                }
            }
            // The editor asks about one tab, and after a No would drop the changes of them all.
            Message::Exit { .. } => {
                if let Some(asked) = editor.scenes.first_unsaved_scene() {
                    editor.message_sender.send(Message::CloseScene(asked.id));
                }
                editor.message_sender.send(Message::Exit { force: false });
            }
            _ => {}
        }
    }

    /// Says whether any message went through to the editor.
    fn pass_messages(&mut self, editor: &mut Editor) -> bool {
        if self.saver.take_failure() {
            self.filter.cancel_closing();
        }
        !self.messages.dialogs.is_open()
            && self.filter.pass_messages(editor, &mut self.tabs, self.saver.is_busy())
    }

    /// Any step may open a dialog, and there is only one at a time.
    fn poll_files(&mut self, editor: &mut Editor) {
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
    fn update_tabs(&mut self, editor: &Editor) {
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
    fn draw(&mut self, editor: &mut Editor) -> (bool, bool) {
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

    fn on_key(&mut self, editor: &mut Editor, message: &UiMessage) {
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

    fn on_entry(&mut self, editor: &mut Editor, message: &UiMessage) {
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

impl EditorPlugin for LevelPlugin {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        Alarm::begin_update(editor);
        // What has just been let through is not done yet, and all that follows must see it done.
        if !self.pass_messages(editor) && !self.messages.dialogs.is_open() {
            match if self.saver.is_busy() { None } else { self.filter.take() } {
                Some(message) => self.on_filtered_message(editor, message),
                None => self.poll_files(editor),
            }
            self.pass_messages(editor);
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.update_tabs(editor);
        let (has_changed, is_waiting) = self.draw(editor);
        let is_playing = matches!(self.tabs.content(current(editor)), Content::Level(level) if level.playback.is_playing());
        let has_steps = self.filter.has_messages() || self.opener.is_busy() || self.saver.is_busy();
        if has_changed || is_playing {
            Alarm::stay_awake(editor);
        }
        let is_busy = is_waiting
            || (has_steps && !self.messages.dialogs.is_open())
            || self.tabs.is_busy()
            || self.catalog.is_loading();
        let is_watching = self.pictures.is_watching()
            || self.playtest.is_under_way()
            || self.tabs.levels.iter().any(|it| it.level.is_unsaved());
        self.alarm.set(is_busy.then_some(POLL_DELAYS.0).or(is_watching.then_some(POLL_DELAYS.1)));
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if let Some((purpose, answer)) = self.messages.dialogs.answer(message) {
            return self.on_answer(editor, purpose, answer);
        } else if self.messages.dialogs.is_open() {
            return;
        }
        self.on_key(editor, message);
        self.inspector.release_focus(editor, message);
        self.on_entry(editor, message);
        if let Some(WidgetMessage::MouseDown { .. }) = message.data() {
            self.messages.status.clear();
        }
        let level = self.tabs.level(current(editor));
        if let Some(action) = self.mouse.handle(ui(editor), message, &mut self.surfaces, level) {
            self.act(editor, action);
        }
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        let step = match message {
            Message::UndoCurrentSceneCommand => Some((EditCommand::Undo, CampaignCommand::Undo)),
            Message::RedoCurrentSceneCommand => Some((EditCommand::Redo, CampaignCommand::Redo)),
            _ => None,
        };
        if let Some((in_level, in_campaign)) = step {
            self.act(editor, Action::Edit(in_level));
            self.act(editor, Action::Campaign(in_campaign));
        }
        self.pass_messages(editor);
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        let id = current(editor);
        let is_scene = editor.scenes.has_active_scene() && !self.tabs.has(id);
        self.surfaces.show_viewport(ui(editor), !is_scene);
        self.scene_controls.enable(editor, is_scene);
        self.tabs.levels.iter_mut().for_each(|tab| tab.level.editor.finish());
        self.tabs.campaign(id).into_iter().for_each(|campaign| campaign.reload());
        let game = self.tabs.level(id).map_or(self.catalog.game, |level| level.game());
        self.catalog.show(game, self.catalog.section);
    }

    fn on_exit(&mut self, _: &mut Editor) {
        // This stops their searches, and lets their recovery files be brought up to date.
        self.tabs = Tabs::default();
        self.platform.wait_until_idle();
    }
}
