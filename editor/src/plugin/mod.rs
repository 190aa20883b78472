//! The plugin itself. It hands the editor's events to its parts, and polls the work that they have started.

mod analysis;
mod message_filter;
mod opener;
mod palette;
mod playtest;
mod saver;
mod tab;
mod tabs;
mod viewport_input;

use std::path::PathBuf;

use fairground_platform::Platform;
use fairground_rules::registry;
use fairground_storage::{Document, autosave::AutosaveEvent};
use fyrox::{engine::ApplicationLoopController, gui::message::UiMessage};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin};

use crate::{
    level_file::LevelFile,
    panels::{self, Answer, DialogPurpose, InspectorForm, PanelAction, Panels},
    scene::{ArtCache, coordinates},
    tool::Tool,
    viewport::{ShapeMode, TilePainter},
    widgets::ui,
};
use message_filter::MessageFilter;
use opener::Opener;
use palette::Palette;
use playtest::Playtest;
use saver::Saver;
use tab::{NewTab, Tab};
use tabs::Tabs;
use viewport_input::{ViewportEvent, ViewportInput};

const NO_LEVEL: &str = "Open a level first.";
/// The editor does not draw the update in which it falls asleep.
const UPDATES_TO_SHOW_RESULT: u8 = 4;

pub struct LevelPlugin {
    platform: Platform,
    filter: MessageFilter,
    art: ArtCache,
    tabs: Tabs,
    panels: Panels,
    palette: Palette,
    input: ViewportInput,
    opener: Opener,
    saver: Saver,
    playtest: Playtest,
    /// Whether the scene may have changed without a command, as it does under a gizmo.
    is_stale: bool,
    updates_before_sleep: u8,
}

impl LevelPlugin {
    /// `start_folder` is where the editor was started from, and `scratch` its working folder.
    pub fn new(
        editor: &mut Editor,
        platform: Platform,
        (first, document): (LevelFile, Document),
        start_folder: PathBuf,
        scratch: PathBuf,
    ) -> Self {
        let panels = Panels::new(editor, platform.storage.clone(), first.game);
        let mut opener = Opener::new(&platform, start_folder.clone());
        opener.open_loaded(first, document);
        Self {
            filter: MessageFilter::install(editor),
            art: ArtCache::default(),
            tabs: Tabs::default(),
            panels,
            palette: Palette::default(),
            input: ViewportInput::default(),
            opener,
            saver: Saver::new(platform.storage.clone()),
            playtest: Playtest::new(&platform, start_folder, scratch),
            is_stale: false,
            updates_before_sleep: 0,
            platform,
        }
    }

    fn on_panel_action(&mut self, editor: &mut Editor, action: PanelAction) {
        match (action, self.tabs.current(editor)) {
            (PanelAction::New(game), _) => {
                if let Some(game) = registry::find(game) {
                    self.opener.open_loaded(LevelFile::blank(game), Document::default());
                }
            }
            (PanelAction::Open(path), _) => self.opener.open(path),
            (PanelAction::Browse, _) => self.opener.browse(ui(editor), &mut self.panels.dialogs),
            // As the editor's own Save does, so that it waits for a save that is under way.
            (PanelAction::Save, Some(tab)) => {
                editor.message_sender.send(Message::SaveScene { id: tab.id, path: tab.file.label() })
            }
            (PanelAction::SaveAs, Some(tab)) => self.saver.save_as(tab),
            (PanelAction::Choose(tool), Some(tab)) => self.palette.choose(editor, tab, &mut self.art, tool),
            (PanelAction::ShowAll, Some(tab)) => tab.show_all(),
            (PanelAction::Show(problem), Some(tab)) => tab.show_problem(editor, &problem),
            (_, None) => self.panels.main.set_status(ui(editor), NO_LEVEL),
        }
    }

    fn on_answer(&mut self, editor: &mut Editor, purpose: DialogPurpose, answer: Answer) {
        match (purpose, answer) {
            (DialogPurpose::Open, Answer::File(path)) => self.opener.open(path),
            (DialogPurpose::Open, _) => {}
            (DialogPurpose::Recover, answer) => {
                let new = self.opener.answer_offer(ui(editor), &mut self.panels.dialogs, answer);
                self.add_tab(editor, new);
            }
            (DialogPurpose::Save, answer) => self.saver.answer(editor, &mut self.tabs, &self.panels, answer),
        }
    }

    /// Answers a message that the filter has kept from the editor.
    fn on_filtered_message(&mut self, editor: &mut Editor, message: Message) {
        match (message, self.tabs.current(editor)) {
            (Message::SaveScene { id, path }, _) => match self.tabs.get(id) {
                Some(tab) if tab.file.label() == path => self.saver.save(editor, tab),
                Some(tab) => self.saver.save_as(tab),
                None => {}
            },
            (Message::SwitchToBuildMode { play_after_build: false }, _) => {
                self.panels.main.set_status(ui(editor), "A level needs no building. Press Play.")
            }
            (Message::SwitchToBuildMode { .. } | Message::SwitchMode, tab) => match tab {
                Some(tab) => self.playtest.start(editor, &tab.scene_level.level),
                None => self.panels.main.set_status(ui(editor), NO_LEVEL),
            },
            // The editor asks about one tab, and after a No would drop the changes of them all.
            (Message::Exit { .. }, _) => {
                if let Some(asked) = editor.scenes.first_unsaved_scene() {
                    editor.message_sender.send(Message::CloseScene(asked.id));
                }
                editor.message_sender.send(Message::Exit { force: false });
            }
            (Message::FocusObject(node), Some(tab)) => {
                tab.camera.reveal(coordinates::global_transform(tab.graph(editor), node).translation);
            }
            _ => {}
        }
    }

    /// Says whether any message went through to the editor.
    fn pass_messages(&mut self, editor: &mut Editor) -> bool {
        if self.saver.take_failure() {
            self.filter.cancel_closing();
        }
        !self.panels.dialogs.is_open()
            && self.filter.pass_messages(editor, &mut self.tabs, self.saver.is_busy())
    }

    /// Any step may open a dialog, and there is only one at a time.
    fn poll_files(&mut self, editor: &mut Editor) {
        match self.tabs.poll_autosave() {
            Some((tab, AutosaveEvent::Saved(result))) => {
                self.saver.finish(editor, tab, &mut self.panels, result)
            }
            Some((tab, AutosaveEvent::Stopped(message))) => {
                self.saver.abandon(tab.id);
                self.panels.main.set_status(ui(editor), message);
            }
            Some((_, AutosaveEvent::Failed(message))) => self.panels.main.set_status(ui(editor), message),
            _ => {}
        }
        if !self.panels.dialogs.is_open() {
            self.saver.poll(editor, &mut self.tabs, &mut self.panels);
        }
        if !self.panels.dialogs.is_open() {
            self.playtest.poll(editor, &mut self.panels);
        }
        if !self.panels.dialogs.is_open() {
            let new = self.opener.poll(editor, &self.tabs, &mut self.panels);
            self.add_tab(editor, new);
        }
    }

    /// Whether a later frame has something to poll or to pass on.
    fn has_work(&mut self, editor: &Editor) -> bool {
        let has_steps = self.filter.has_messages()
            || self.opener.is_busy()
            || self.saver.is_busy()
            || self.playtest.is_busy();
        (has_steps && !self.panels.dialogs.is_open())
            || self.panels.main.levels.is_loading()
            || self.tabs.current(editor).is_some_and(|tab| tab.analysis.is_busy())
    }

    fn add_tab(&mut self, editor: &mut Editor, new: Option<NewTab>) {
        if let Some(tab) = new.and_then(|new| Tab::open(editor, &self.platform, &mut self.art, new)) {
            self.tabs.push(tab);
        }
    }

    fn refresh(&mut self, editor: &mut Editor) {
        self.is_stale = false;
        self.tabs.remove_closed(editor);
        let Some(tab) = self.tabs.current(editor) else {
            self.panels.main.show_nothing(ui(editor));
            return self.panels.inspector.show(ui(editor), InspectorForm::default());
        };
        tab.refresh(editor, &mut self.art);
        self.panels.main.show_problems(ui(editor), tab.analysis.problems());
        let form = InspectorForm::of(tab.file.game, &tab.scene_level, &tab.selected(editor));
        self.panels.inspector.show(ui(editor), form);
        self.poll_analysis(editor);
    }

    fn poll_analysis(&mut self, editor: &mut Editor) {
        let Some(tab) = self.tabs.current(editor) else { return };
        if tab.analysis.poll() {
            tab.analysis.redraw(tab.graph(editor), &self.art, &tab.scene_level);
            self.panels.main.show_problems(ui(editor), tab.analysis.problems());
        }
        self.panels.main.verdict.show(ui(editor), &mut self.art, tab.analysis.proof_status());
    }
}

impl EditorPlugin for LevelPlugin {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        // What has just been let through is not done yet, and all that follows must see it done.
        if !self.pass_messages(editor) && !self.panels.dialogs.is_open() {
            if !self.saver.is_busy()
                && let Some(message) = self.filter.take()
            {
                self.on_filtered_message(editor, message);
            } else {
                if let Some(tab) = self.tabs.current(editor) {
                    self.palette.sync_with_mode(editor, tab, &mut self.art, &mut self.panels.main);
                }
                self.poll_files(editor);
            }
        }
        self.panels.main.levels.poll(ui(editor));
        // This comes first, since in a drag each refresh puts what has just been found out of date.
        self.poll_analysis(editor);
        if self.is_stale {
            self.refresh(editor);
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if let Some(tab) = self.tabs.current(editor) {
            tab.prepare_frame(editor);
        }
        self.updates_before_sleep = if self.has_work(editor) {
            UPDATES_TO_SHOW_RESULT
        } else {
            self.updates_before_sleep.saturating_sub(1)
        };
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let has_dialog = self.panels.dialogs.is_open();
        if !has_dialog {
            self.panels.inspector.release_focus(editor, message);
        }
        if let Some((purpose, answer)) = self.panels.dialogs.answer(message) {
            self.on_answer(editor, purpose, answer);
            self.panels.focus_viewport(editor);
        } else if let Some(action) = self.panels.main.handle(ui(editor), message) {
            self.on_panel_action(editor, action);
            self.panels.focus_viewport(editor);
        } else if let Some(tab) = self.tabs.current(editor) {
            match self.panels.inspector.entry(ui(editor), message) {
                Some((field, Ok(value))) => {
                    let commands =
                        self.panels.inspector.form.enter(tab.graph(editor), &tab.scene_level, field, value);
                    tab.run(editor, commands);
                    self.panels.main.set_status(ui(editor), "");
                }
                Some((_, Err(cause))) => {
                    self.panels.main.set_status(ui(editor), format!("Not changed: {cause}."))
                }
                None => match self.input.handle(editor, tab, &mut self.art, message, has_dialog) {
                    Some(ViewportEvent::SceneChanged) => self.is_stale = true,
                    Some(ViewportEvent::Escape) => {
                        self.palette.choose(editor, tab, &mut self.art, Tool::Move)
                    }
                    None => {}
                },
            }
        }
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        if matches!(message, Message::SetInteractionMode(TilePainter::MODE)) {
            self.palette.on_tile_mode();
        }
        self.pass_messages(editor);
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        self.refresh(editor);
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.palette.close_tile_panel(ui(editor));
        self.panels.main.set_status(ui(editor), "");
        self.tabs.enable_only_current(editor);
        let tab = self.tabs.current(editor);
        panels::collapse_3d_controls(editor, tab.is_some());
        if let Some(tab) = tab {
            self.panels.main.levels.show(ui(editor), tab.file.game, tab.file.path.clone());
            editor.message_sender.send(Message::SetInteractionMode(ShapeMode::ID));
        }
    }

    fn on_mode_changed(&mut self, editor: &mut Editor) {
        self.panels.main.set_status(ui(editor), "");
    }

    fn on_exit(&mut self, _: &mut Editor) {
        // This stops their searches, and lets their recovery files be brought up to date.
        self.tabs = Tabs::default();
        self.platform.wait_until_idle();
    }

    /// The editor sleeps while nothing happens, unless this holds.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.updates_before_sleep > 0
    }
}
