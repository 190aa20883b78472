//! What can be done to one of My levels.

use std::path::Path;

use fairground_rules::{Playable, edit::Edit, limits};

use super::Gallery;
use crate::{
    Context,
    data::editor::sound,
    editor::{
        self, Work,
        keeping::{self, shelf},
    },
    input::Event,
    screens::{self, Entry, Opening},
    storage::files::FileError,
    ui::{Keyed, TextField},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Deed {
    Edit,
    Play,
    Rename,
    Duplicate,
    Share,
    Delete,
    Restore,
}

impl Gallery {
    pub(super) fn carry_out(
        &mut self,
        deed: Deed,
        index: usize,
        context: &mut Context,
    ) -> Result<Option<Opening>, FileError> {
        let file = self.levels[index].0.clone();
        let mut page = self.page;
        match deed {
            Deed::Edit | Deed::Play => return open(deed, &file).map(Some),
            Deed::Share => {
                let outcome = context.share(Work::read(&file)?.draft.level());
                context.notices.add(outcome);
                return Ok(None);
            }
            Deed::Rename => {
                let name = Work::read(&file)?.draft.level().name.clone();
                self.renaming = Some((index, TextField::new(name, limits::NAME_CHARACTERS)));
                return Ok(None);
            }
            Deed::Duplicate => {
                let draft = Work::read(&file)?.draft;
                shelf::add(&context.store, draft.game(), &keeping::copied(draft.level()))?;
                page = 0;
            }
            Deed::Delete => {
                self.just_deleted = Some(shelf::put(&context.store, &file, true)?);
                context.audio.play(&sound::RUB);
            }
            Deed::Restore => {
                shelf::put(&context.store, &file, false)?;
                self.just_deleted = None;
            }
        }
        self.turn_to(self.view, page, context);
        Ok(None)
    }

    pub(super) fn type_name(&mut self, context: &mut Context) {
        while let Some((_, field)) = &mut self.renaming
            && let Some(event) = context.devices.next_event()
        {
            match if matches!(event, Event::PointerDown(_)) { Keyed::Done } else { field.handle(event) } {
                Keyed::Done => self.finish_renaming(context),
                Keyed::Cancelled => self.renaming = None,
                Keyed::Changed | Keyed::Unchanged => {}
            }
        }
    }

    pub(super) fn finish_renaming(&mut self, context: &mut Context) {
        let Some((index, field)) = self.renaming.take() else { return };
        let renamed = Work::read(&self.levels[index].0).and_then(|work| {
            let (mut draft, mut document) = work.settle(&context.store);
            draft.apply(Edit::Name(field.text().to_owned()));
            if document.is_behind(&draft) { document.save(&draft) } else { Ok(()) }
        });
        tell(renamed, context);
        self.turn_to(self.view, 0, context);
    }
}

/// Opens a level to edit it, or else to play it.
pub(super) fn open(deed: Deed, file: &Path) -> Result<Opening, FileError> {
    let work = Work::read(file)?;
    if deed == Deed::Edit {
        return Ok(editor::open(work));
    }
    let level = Playable::new(work.draft.level().clone()).map_err(|problems| FileError {
        file: "This level cannot be played yet".to_owned(),
        cause: problems.errors().next().map(|error| error.cause.clone()).unwrap_or_default(),
    })?;
    Ok(screens::play(Entry::own(level, Some(file.to_owned()))))
}

/// Shows the player an error, or gives the result.
pub(super) fn tell<T>(outcome: Result<T, FileError>, context: &mut Context) -> Option<T> {
    outcome.map_err(|error| context.notices.add(error.to_string())).ok()
}
