//! What can be done to one of My levels. Each deed reads the file afresh, and none does so on the frame's thread.

use std::path::{Path, PathBuf};

use fairground_rules::{limits, registry};
use fairground_storage::{Store, files::FileError};
use fairground_ui::{
    input::Event,
    widgets::{TextField, TextFieldResponse},
};

use super::{MyLevels, Sequel};
use crate::{
    context::Context,
    data::editor::sound,
    editor,
    editor::{
        LevelToEdit, document,
        document::{Unsaved, library},
        imports,
    },
    progress::LevelEntry,
    screens,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LevelAction {
    Edit,
    Play,
    Rename,
    Duplicate,
    Share,
    Delete,
    Restore,
}

impl MyLevels {
    pub(super) fn carry_out(
        &mut self,
        deed: LevelAction,
        file: PathBuf,
        context: &mut Context,
    ) -> Result<(), FileError> {
        match deed {
            // The editor offers unsaved changes back itself.
            LevelAction::Edit => self.send_for(context, move |_| {
                let work = LevelToEdit::read(&file)?;
                Ok(Box::new(|_, _| Ok(Some(editor::open(work)))))
            }),
            LevelAction::Play => {
                self.send_for(context, move |store| play(&LevelToEdit::read_latest(&file, store)?, file))
            }
            LevelAction::Share => {
                self.send_for(context, move |store| Ok(share(&LevelToEdit::read_latest(&file, store)?)))
            }
            LevelAction::Rename => self.begin_renaming(&file),
            LevelAction::Duplicate => self.send_for(context, move |store| {
                LevelToEdit::read_latest(&file, store)?.duplicate(store).map(|()| first_page())
            }),
            LevelAction::Delete | LevelAction::Restore => {
                let moved = library::put(&context.store, &file, deed == LevelAction::Delete)?;
                self.just_deleted = (deed == LevelAction::Delete).then_some(moved);
                if deed == LevelAction::Delete {
                    context.ui.audio.play(&sound::RUB);
                }
                self.turn_to(self.page.view, self.page.number, context);
            }
        }
        Ok(())
    }

    fn send_for(
        &mut self,
        context: &Context,
        deed: impl FnOnce(&Store) -> Result<Sequel, FileError> + Send + 'static,
    ) {
        let store = document::reopened(&context.store);
        self.send(move || deed(&store).unwrap_or_else(|error| Box::new(|_, _| Err(error))));
    }

    fn begin_renaming(&mut self, file: &Path) {
        if let Some(index) = self.page.levels.iter().position(|level| level.0 == file)
            && let Ok(LevelToEdit { draft, .. }) = &self.page.levels[index].1
        {
            self.renaming =
                Some((index, TextField::new(draft.level().name.clone(), limits::NAME_CHARACTERS)));
        }
    }

    pub(super) fn type_name(&mut self, context: &mut Context) {
        while let Some((_, field)) = &mut self.renaming
            && let Some(event) = context.ui.input.next_event()
        {
            match if matches!(event, Event::PointerDown(_)) {
                TextFieldResponse::Done
            } else {
                field.handle(event)
            } {
                TextFieldResponse::Done => self.finish_renaming(context),
                TextFieldResponse::Cancelled => self.renaming = None,
                TextFieldResponse::Changed | TextFieldResponse::Unchanged => {}
            }
        }
    }

    pub(super) fn finish_renaming(&mut self, context: &Context) {
        let Some((index, field)) = self.renaming.take() else { return };
        let file = self.page.levels[index].0.clone();
        let shown = self.page.levels[index].1.as_ref().map(|work| work.draft.level().name.as_str());
        if shown.is_ok_and(|name| name != field.text()) {
            self.send_for(context, move |store| {
                document::rename(&file, field.text(), store).map(|()| first_page())
            });
        } else {
            self.turn_to(self.page.view, self.page.number, context);
        }
    }
}

/// Where a level that has just been written is.
fn first_page() -> Sequel {
    Box::new(|gallery, context| {
        gallery.turn_to(gallery.page.view, 0, context);
        Ok(None)
    })
}

fn play(work: &LevelToEdit, file: PathBuf) -> Result<Sequel, FileError> {
    let level = registry::playable(work.draft.level().clone()).map_err(|problems| FileError {
        file: "This level cannot be played yet".to_owned(),
        cause: editor::first_error(&problems),
    })?;
    let entry = LevelEntry::own(level, Some(file));
    Ok(Box::new(|_, _| Ok(Some(screens::play(entry)))))
}

fn share(work: &LevelToEdit) -> Sequel {
    let code = imports::share_code(work.draft.level());
    let has_changes = code.is_ok() && work.unsaved == Some(Unsaved::Included);
    Box::new(move |_, context| {
        let outcome = context.copy_code(code);
        context.ui.notices.add(outcome + if has_changes { " It includes your unsaved changes." } else { "" });
        Ok(None)
    })
}
