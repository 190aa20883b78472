//! Keeps a level's palette in step with the stamps' file, which the in-game editor shares.

use fairground_app::editor::stamps::Stamps;
use fairground_platform::Platform;
use fairground_storage::{SaveMessage, Saves};

use crate::editing::{EditCommand, Focus, LevelEditor};

pub(super) struct StampFile {
    saves: Saves,
    stamps: Stamps,
}

impl StampFile {
    pub fn new(platform: &Platform) -> Self {
        let saves = Saves::new(platform.storage.clone());
        Self { stamps: Stamps::load(&saves), saves }
    }

    /// For what another tab or window has kept.
    pub fn reload(&mut self) {
        self.stamps = Stamps::load(&self.saves);
    }

    pub fn is_busy(&self) -> bool {
        self.stamps.is_busy()
    }

    pub fn update(&mut self, editor: &mut LevelEditor) {
        for SaveMessage::Notice(words) | SaveMessage::Failure(words) in self.saves.poll() {
            editor.notice = Some(words);
        }
        let changed = self.stamps.take_changed(editor.draft.game(), &mut editor.removed_stamps);
        changed.into_iter().for_each(|it| editor.set_stamps(it));
    }

    pub fn keep_selection(&mut self, editor: &mut LevelEditor) {
        match self.stamps.keep(&editor.draft, &editor.selection, editor.stamps.len()) {
            Ok(stamp) => {
                self.update(editor);
                editor.execute(EditCommand::Focus(Focus::Level));
                editor.choose_stamp(&stamp);
                editor.notice = Some(Stamps::KEPT.to_owned());
            }
            Err(refusal) => editor.notice = Some(refusal),
        }
    }

    pub fn remove_chosen(&mut self, editor: &mut LevelEditor) {
        if let Some(stamp) = editor.stamp().map(|stamp| stamp.level().clone()) {
            self.stamps.discard(stamp, &editor.draft, &mut editor.removed_stamps);
        }
        self.update(editor);
    }
}
