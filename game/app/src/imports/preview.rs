//! Reads a map, a sheet or a word list for the player to look over, and makes its level once they agree.

use std::path::{Path, PathBuf};

use fairground_import::{
    Imported, Note, NoteKind, Reading, Refusal,
    legend::{EXAMPLES, FileKind, Legend, Meanings},
    source,
};
use fairground_platform::FileSystem;
use fairground_rules::{
    edit::{Draft, Overview},
    level::PictureName,
    registry,
};
use fairground_storage::{files::ImportFiles, imports, pictures};
use serde::{Deserialize, Serialize};

use super::job::{ImportedLevel, write_new};

/// The gravest of a report's notes that a preview shows.
const MOST_NOTES: usize = 4;

/// A file, and what the player has said of its names.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Request {
    pub file: PathBuf,
    pub said: Meanings,
}

/// How a preview was closed.
#[derive(Serialize, Deserialize)]
pub(crate) enum Answer {
    /// The file becomes a new level.
    Add,
    /// It updates the level in this file.
    Update(PathBuf),
    /// Nothing comes of it.
    Cancel,
}

/// What would come of a file. Nothing of it is in My levels yet.
#[derive(Serialize, Deserialize)]
pub(crate) struct Preview {
    pub file: PathBuf,
    pub legend: Legend,
    /// Nothing if the file is refused as it is now understood.
    pub level: Option<PreviewLevel>,
    /// The gravest first. A refusal is an error among them.
    pub notes: Vec<Note>,
    /// The file and the name of the level that a map of this name became before.
    pub earlier: Option<(PathBuf, String)>,
    /// Those that were stored only so that it could be drawn.
    pub new_pictures: Vec<PictureName>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct PreviewLevel {
    /// Of a list, it has only the first items.
    #[serde(with = "crate::jobs::serde_draft")]
    pub draft: Draft,
    pub overview: Overview,
    /// Words or questions in the whole list.
    pub items: usize,
}

pub(super) fn read(files: &dyn FileSystem, Request { file, said }: &Request) -> Result<Reading, Refusal> {
    Ok(imports::read(files, file, &source::read_ordinary(&ImportFiles(files), file)?, said))
}

impl Preview {
    /// An error if no meanings could change what comes of the file.
    pub(super) fn of(
        files: &dyn FileSystem,
        file: &Path,
        Reading { legend, outcome }: Reading,
    ) -> Result<Self, Refusal> {
        let Some(legend) = legend else {
            return Err(outcome.err().unwrap_or_else(|| "it has changed".into()));
        };
        let mut preview = Self {
            file: file.to_owned(),
            legend,
            level: None,
            notes: Vec::new(),
            earlier: None,
            new_pictures: Vec::new(),
        };
        match outcome {
            Ok(imported) => preview.show(files, imported)?,
            Err(cause) => preview.notes.push(Note { kind: NoteKind::Error, text: cause.to_string() }),
        }
        Ok(preview)
    }

    fn show(
        &mut self,
        files: &dyn FileSystem,
        Imported { mut level, report, pictures: art, .. }: Imported,
    ) -> Result<(), Refusal> {
        for picture in art.into_iter().filter(|picture| pictures::read(files, &picture.name, None).is_err()) {
            pictures::write(files, &picture).map_err(|error| format!("its picture {}", error.cause))?;
            self.new_pictures.push(picture.name);
        }
        self.notes = Vec::from_iter(report.0.into_iter().filter(|note| note.kind != NoteKind::Mapped));
        // A map's list already shows what is left out.
        let is_listed = |note: &Note| self.legend.kind == FileKind::Map && note.kind == NoteKind::LeftOut;
        self.notes.sort_by_key(|note| (is_listed(note), note.kind));
        self.notes.truncate(MOST_NOTES);
        if self.legend.kind == FileKind::Map {
            self.earlier = imports::earlier_level(files, &self.file, &level.game)
                .map(|(file, level)| (file, level.name));
        }
        let items = level.words.len() + level.questions.len();
        level.words.truncate(EXAMPLES);
        level.questions.truncate(EXAMPLES);
        level.hints.retain(|word, _| level.words.contains(word));
        let draft = registry::draft(level).map_err(|problems| problems.to_string())?;
        self.level = Some(PreviewLevel { overview: Overview::of(draft.level(), draft.game()), draft, items });
        Ok(())
    }
}

/// Nothing for an import that is cancelled. `spare` has the pictures that were stored for its previews.
pub(super) fn close(
    files: &dyn FileSystem,
    request: &Request,
    answer: &Answer,
    spare: &[PictureName],
) -> Result<Option<ImportedLevel>, Refusal> {
    spare.iter().for_each(|name| pictures::remove(files, name));
    if matches!(answer, Answer::Cancel) {
        return Ok(None);
    }
    let Reading { legend, outcome } = read(files, request)?;
    let Imported { mut level, text, mut report, pictures: art } = outcome?;
    art.iter()
        .try_for_each(|picture| pictures::write(files, picture))
        .map_err(|error| format!("its picture {}", error.cause))?;
    let file = if let Answer::Update(file) = answer {
        level = imports::update_level(files, file, &level)
            .map_err(|error| format!("its level {}", error.cause))?;
        file.clone()
    } else {
        write_new(files, &level, &text)?
    };
    let is_remembered = legend.is_none_or(|legend| {
        imports::remember_meanings(files, &legend, &request.said)
            && (legend.kind != FileKind::Map || imports::remember_level(files, &request.file, &file))
    });
    if !is_remembered {
        let text = "your choices cannot be saved for the next import".to_owned();
        report.0.push(Note { kind: NoteKind::Warning, text });
    }
    let is_update = matches!(answer, Answer::Update(_));
    Ok(Some(ImportedLevel { file, name: level.name, game: level.game, report, is_update }))
}
