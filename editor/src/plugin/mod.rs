//! The plugin itself. It hands the editor's events to its parts.

mod actions;
mod alarm;
mod keys;
mod message_filter;
mod messages;
mod mouse;
mod opener;
mod playtest;
mod saver;
mod tabs;
mod update;

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use fairground_platform::Platform;
use fairground_rules::Level;
use fyrox::{
    core::uuid::Uuid,
    engine::ApplicationLoopController,
    event_loop::EventLoopProxy,
    gui::{message::UiMessage, widget::WidgetMessage},
};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin, plugins::inspector::InspectorPlugin};

use crate::{
    campaign::CampaignCommand,
    editing::EditCommand,
    files::{Catalog, Checkout, LinkedPictures, Openable, Opened},
    panels::{Action, Content},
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
        self.tabs.level(id).into_iter().for_each(|level| level.reload_stamps());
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
