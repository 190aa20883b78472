//! What each file of an archive is, by its name.

use fairground_rules::level::PictureName;
use fairground_storage::{Stored, library::Folder, packs, pictures, recovery};
use fairground_views::stalls::word_scramble::history::WordHistory;

use crate::progress::{BEST_FOLDER, Profile, UNFINISHED_FOLDER, accounts::Accounts};

const LEVELS: &str = Folder::Levels.name();
const DELETED_LEVELS: &str = Folder::Deleted.name();

/// In the order in which they are merged, since packs and unsaved work follow their levels.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Item {
    Profile,
    Accounts,
    WordHistory,
    /// With its path from the player's folder, which is only ever compared.
    Level(String),
    DeletedLevel,
    Unsaved,
    Picture(PictureName),
    Pack,
    /// These three have the run's path from the player's folder, made of fixed names and hexadecimal digits.
    BestRun(String),
    UnfinishedRun(String),
    KeptRun(String),
}

impl Item {
    /// For a name in an archive, which may have been packed again inside further folders.
    pub fn of(name: &str) -> Option<Self> {
        let starts = name.match_indices('/').map(|(slash, _)| slash + 1);
        let tails: Vec<&str> = [0].into_iter().chain(starts).map(|start| &name[start..]).collect();
        // A save's spare copy has the save's name.
        let is_spare = name.rsplit('/').nth(1) == Some("spare");
        tails.into_iter().rev().take(3).rev().find_map(Self::exactly).filter(|_| !is_spare)
    }

    /// For a path from the player's folder.
    pub fn exactly(path: &str) -> Option<Self> {
        match path.splitn(4, '/').collect::<Vec<&str>>()[..] {
            [Profile::FILE] => Some(Self::Profile),
            [Accounts::FILE] => Some(Self::Accounts),
            [WordHistory::FILE] => Some(Self::WordHistory),
            [LEVELS, _, file] if file.ends_with(".ron") => Some(Self::Level(path.to_owned())),
            [DELETED_LEVELS, _, file] if file.ends_with(".ron") => Some(Self::DeletedLevel),
            [recovery::FOLDER, file] if file.ends_with(".ron") => Some(Self::Unsaved),
            [pictures::FOLDER, file] => PictureName::parse(file).ok().map(Self::Picture),
            [packs::FOLDER, file] if file.ends_with(".ron") => Some(Self::Pack),
            [BEST_FOLDER, file] => run(BEST_FOLDER, file, Self::BestRun),
            [UNFINISHED_FOLDER, file] => run(UNFINISHED_FOLDER, file, Self::UnfinishedRun),
            [UNFINISHED_FOLDER, player, file] if is_fingerprint(player) => {
                run(&format!("{UNFINISHED_FOLDER}/{player}"), file, Self::UnfinishedRun)
            }
            _ => None,
        }
    }
}

fn run(folder: &str, file: &str, item: fn(String) -> Item) -> Option<Item> {
    let (stem, suffix) = file.split_once(".replay").filter(|(stem, _)| is_fingerprint(stem))?;
    let path = format!("{folder}/{stem}.replay");
    if suffix.is_empty() {
        Some(item(path))
    } else {
        suffix.starts_with(".kept-").then_some(Item::KeptRun(path))
    }
}

fn is_fingerprint(name: &str) -> bool {
    name.len() == 16 && name.bytes().all(|byte| byte.is_ascii_hexdigit())
}
