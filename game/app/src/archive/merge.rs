//! Adds what an archive holds to the player's files. Nothing is lost on either side, and a second merge changes nothing.
//!
//! A job writes the levels and the runs. The small saves then go through [`Saves`], as another window's do.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use fairground_import::{
    Refusal, archive,
    pack::{self, Manifest},
    source,
};
use fairground_platform::FileSystem;
use fairground_rules::{Level, registry, text};
use fairground_storage::{
    Saves, Stored, backup,
    files::{self, FileError},
    fingerprint,
    library::{self, Folder},
    packs, pictures, recovery,
};
use fairground_views::stalls::word_scramble::history::WordHistory;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Item;
use crate::progress::{Profile, Progress, accounts::Accounts, save_if_best};

/// Any more files that were left out are only counted.
const MOST_NAMED: usize = 8;

/// What the job has done, and the saves that are still to be merged.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Merged {
    profile: Option<Profile>,
    accounts: Option<Accounts>,
    best_streak: u32,
    levels: usize,
    unsaved_levels: usize,
    runs: usize,
    packs: usize,
    /// A sentence for each file.
    left_out: Vec<String>,
}

/// Nothing if the zip archive holds none of a player's files, as a workbook does not.
pub(crate) fn merge(files: &dyn FileSystem, bytes: &[u8]) -> Result<Option<Merged>, Refusal> {
    let entries = archive::unpack(bytes, |name| Item::of(name).is_some())?;
    let mut entries =
        Vec::from_iter(entries.into_iter().filter_map(|entry| Some((Item::of(&entry.name)?, entry))));
    if entries.is_empty() {
        return Ok(None);
    }
    entries.sort_by(|(ours, _), (theirs, _)| ours.cmp(theirs));
    let mut merger = Merger::new(files);
    for (item, archive::Entry { name, bytes }) in entries {
        if let Err(cause) = bytes.and_then(|bytes| merger.add(item, &bytes)) {
            let (name, cause) = (name.rsplit('/').next().unwrap_or_default(), cause.to_string());
            let cause = cause.lines().next().unwrap_or_default();
            merger.merged.left_out.push(format!("{} was left out: {cause}.", text::quote(name)));
        }
    }
    Ok(Some(merger.merged))
}

impl Merged {
    /// Merges the saves, and gives what to tell the player.
    pub fn finish(self, progress: &mut Progress, saves: &Saves) -> Vec<String> {
        let Self { profile, accounts, best_streak, levels, unsaved_levels, runs, packs, mut left_out } = self;
        let before = progress.profile.clone();
        if let Some(accounts) = accounts {
            saves.run(|files| _ = files.change(Accounts::default(), |ours| ours.merge(accounts)));
        }
        if let Some(profile) = profile {
            progress.change_profile(move |ours| ours.take_in(&profile));
        }
        if best_streak > 0 {
            saves.change(move |history: &mut WordHistory| {
                history.streak.best = history.streak.best.max(best_streak)
            });
        }
        progress.runs.refresh();
        let records =
            progress.profile.records.iter().filter(|&(key, new)| before.records.get(key) != Some(new));
        let counts = [
            (records.count(), "record"),
            (runs, "run"),
            (levels, "level"),
            (packs, "pack"),
            (unsaved_levels, "unsaved level"),
        ];
        let news = counts.into_iter().filter(|&(count, _)| count > 0);
        let news = Vec::from_iter(
            news.map(|(count, noun)| format!("{count} {noun}{}", if count > 1 { "s" } else { "" })),
        );
        let summary = if news.is_empty() {
            "The archive is merged. It had no new record, run or level.".to_owned()
        } else {
            format!("The archive is merged. New or better: {}.", news.join(", "))
        };
        if left_out.len() > MOST_NAMED {
            let more = left_out.split_off(MOST_NAMED - 1).len();
            left_out.push(format!("{more} more files were left out."));
        }
        [summary].into_iter().chain(left_out).collect()
    }
}

/// Where a level's text is kept. One that is there need not be added to that place or to a later one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Levels,
    Deleted,
    Unsaved,
}

struct Merger<'a> {
    files: &'a dyn FileSystem,
    /// By the fingerprint of its text, each level that is here, with its file if it is saved.
    known: BTreeMap<String, (Place, PathBuf)>,
    /// Where each of the archive's levels now is, by its path from the other device's folder.
    local_files: BTreeMap<String, PathBuf>,
    merged: Merged,
}

impl<'a> Merger<'a> {
    fn new(files: &'a dyn FileSystem) -> Self {
        let unsaved =
            recovery::unsaved_texts(files).map(|text| (key(&text), (Place::Unsaved, PathBuf::new())));
        let saved = |(folder, place): (Folder, Place)| {
            let paths = library::list(files, folder, None).into_iter();
            paths.filter_map(move |path| Some((key(&files::read_text(files, &path).ok()?), (place, path))))
        };
        // Of two with one key, the later stays.
        let saved =
            [(Folder::Deleted, Place::Deleted), (Folder::Levels, Place::Levels)].into_iter().flat_map(saved);
        let mut known = BTreeMap::from_iter(unsaved);
        known.extend(saved);
        Self { files, known, local_files: BTreeMap::new(), merged: Merged::default() }
    }

    fn add(&mut self, item: Item, bytes: &[u8]) -> Result<(), Refusal> {
        let text = &source::decode(if matches!(item, Item::Picture(_)) { &[] } else { bytes })?;
        match item {
            Item::Picture(name) => {
                pictures::write(self.files, &pack::check_picture(bytes, &name)?).map_err(cause)?
            }
            Item::Pack => self.add_pack(Manifest::parse(text)?)?,
            Item::Profile => {
                let profile: Profile = parse(text)?;
                self.merged.profile.get_or_insert_default().take_in(&profile);
            }
            Item::Accounts => {
                let accounts: Accounts = parse(text)?;
                self.merged.accounts.get_or_insert_default().merge(accounts);
            }
            Item::WordHistory => {
                self.merged.best_streak =
                    self.merged.best_streak.max(parse::<WordHistory>(text)?.streak.best);
            }
            Item::Level(path) => {
                let file = self.add_level(text, Place::Levels)?;
                self.local_files.insert(path, file);
            }
            Item::DeletedLevel => _ = self.add_level(text, Place::Deleted)?,
            Item::Unsaved => self.add_unsaved(text)?,
            Item::BestRun(path) => self.add_best_run(&self.run_path(&path), text)?,
            Item::UnfinishedRun(path) => self.add_unfinished_run(&self.run_path(&path), text)?,
            Item::KeptRun(path) => {
                _ = backup::keep_version(self.files, &self.run_path(&path), text).map_err(cause)?
            }
        }
        Ok(())
    }

    /// Gives its file, which is a new one with a new name unless the same level is here.
    fn add_level(&mut self, text: &str, place: Place) -> Result<PathBuf, Refusal> {
        if let Some((_, file)) = self.known.get(&key(text)).filter(|(known, _)| *known <= place) {
            return Ok(file.clone());
        }
        let new_file = if place == Place::Levels { library::new_file } else { library::new_deleted_file };
        let file = new_file(self.files, game_of(text)?);
        library::write(self.files, &file, text).map_err(cause)?;
        self.known.insert(key(text), (place, file.clone()));
        self.merged.levels += usize::from(place == Place::Levels);
        Ok(file)
    }

    fn add_pack(&mut self, mut manifest: Manifest) -> Result<(), Refusal> {
        let levels = manifest.levels.iter().filter_map(|name| self.local_files.get(name));
        manifest.levels = levels.map(|file| library::name_of(file)).collect();
        let is_same = |ours: Manifest| {
            let levels =
                packs::level_files(self.files, &ours).iter().map(|file| library::name_of(file)).collect();
            Manifest { levels, ..ours } == manifest
        };
        if !packs::list(self.files)
            .iter()
            .any(|file| packs::read_manifest(self.files, file).is_ok_and(is_same))
        {
            packs::write_manifest(self.files, &packs::new_file(self.files), &manifest).map_err(cause)?;
            self.merged.packs += 1;
        }
        Ok(())
    }

    fn add_unsaved(&mut self, text: &str) -> Result<(), Refusal> {
        let key = key(recovery::level_text(text));
        if !self.known.contains_key(&key) {
            game_of(text)?;
            recovery::add_foreign(self.files, text, |path| match Item::of(&path.replace('\\', "/"))? {
                Item::Level(path) => self.local_files.get(&path).cloned(),
                _ => None,
            })?;
            self.known.insert(key, (Place::Unsaved, PathBuf::new()));
            self.merged.unsaved_levels += 1;
        }
        Ok(())
    }

    fn add_best_run(&mut self, path: &Path, text: &str) -> Result<(), Refusal> {
        let before = files::read_bytes(self.files, path).ok();
        save_if_best(self.files, path, &registry::parse_replay(text).map_err(|error| error.to_string())?)
            .map_err(cause)?;
        self.merged.runs += usize::from(files::read_bytes(self.files, path).ok() != before);
        Ok(())
    }

    /// Continue leads to this device's own, and the other is kept beside it.
    fn add_unfinished_run(&mut self, path: &Path, text: &str) -> Result<(), Refusal> {
        registry::parse_replay(text).map_err(|error| error.to_string())?;
        if self.files.exists(path) {
            backup::keep_version(self.files, path, text).map_err(cause)?;
        } else {
            files::write_text(self.files, path, text).map_err(cause)?;
            self.merged.runs += 1;
        }
        Ok(())
    }

    /// Also makes its folder. If that cannot be done, the write says so.
    fn run_path(&self, path: &str) -> PathBuf {
        let path = self.files.home().join(path);
        path.parent().map(|folder| self.files.create_folder(folder));
        path
    }
}

/// The same for two texts that differ only in their line ends.
fn key(level: &str) -> String {
    fingerprint(&level.replace('\r', ""))
}

/// The id of a level's game, if the level could be opened. It may be unfinished.
fn game_of(text: &str) -> Result<&'static str, Refusal> {
    let draft = registry::draft(Level::parse(text)?).map_err(|problems| problems.first_cause())?;
    Ok(draft.game().id)
}

fn parse<T: DeserializeOwned>(source: &str) -> Result<T, Refusal> {
    Ok(text::parse(source)?)
}

fn cause(error: FileError) -> Refusal {
    error.cause.into()
}
