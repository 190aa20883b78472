//! The commands by which levels come in and go out: `import` and `share`.

use std::path::Path;

use fairground_app::progress::open_entry;
use fairground_import::{
    Imported, NoteKind, Reading,
    legend::{EntryKind, FileKind, Legend, Meanings},
    share,
};
use fairground_platform::{FileSystem, desktop::Disk};
use fairground_storage::{files, files::FileError, imports, packs::is_pack, pictures};

use super::{output_check, packs};
use crate::{
    Failure,
    arguments::ImportArguments,
    terminal::{print, print_message},
};

pub(super) fn import(
    ImportArguments { file, out, force, update, meanings, .. }: &ImportArguments,
) -> Result<(), Failure> {
    let (disk, out) = (Disk::default(), out.as_deref());
    let mut said = Meanings::default();
    meanings.iter().for_each(|(name, meaning)| said.set(name, meaning));
    let code = file.to_str().filter(|text| !disk.exists(file) && share::is_in(text));
    let is_pack = is_pack(&disk, file);
    if (is_pack || code.is_some()) && (*update || !said.is_empty()) {
        return Err("`--as` and `--update` are not for a pack or a share code".to_owned().into());
    } else if is_pack {
        return packs::import(file, out, *force);
    }
    out.iter().try_for_each(|out| output_check::check_unused(out, *force || *update))?;
    let Reading { legend, outcome } = match code {
        Some(code) => Reading {
            legend: None,
            outcome: Ok(fairground_import::pasted(code).map_err(|it| it.to_string())?),
        },
        None => imports::read(&disk, file, &files::read_bytes(&disk, file)?, &said),
    };
    let is_refused = outcome.is_err();
    outcome.iter().for_each(|imported| print_message(&imported.report));
    legend.iter().for_each(|legend| print_message(advice(legend, is_refused)));
    let imported = outcome.map_err(|refusal| FileError::new(file, refusal))?;
    if imported.report.count(NoteKind::Error) > 0 {
        return Err(FileError::new(file, "its level cannot be played, so nothing is written").into());
    } else if *update && legend.as_ref().is_none_or(|legend| legend.kind != FileKind::Map) {
        return Err(FileError::new(file, "only a map updates a level; `--force` replaces one").into());
    }
    write(&disk, &imported, out, *update)?;
    if legend.is_some_and(|legend| !imports::remember_meanings(&disk, &legend, &said)) {
        print_message("warning: these meanings cannot be saved for the next file");
    }
    Ok(())
}

fn write(disk: &Disk, imported: &Imported, out: Option<&Path>, is_update: bool) -> Result<(), Failure> {
    imported.pictures.iter().try_for_each(|picture| pictures::write(disk, picture))?;
    match out {
        Some(out) if is_update && disk.exists(out) => {
            drop(imports::update_level(disk, out, &imported.level)?)
        }
        Some(out) => {
            files::write_text(disk, out, &imported.text)?;
            if !imported.pictures.is_empty() {
                pictures::write_beside(disk, &imported.level, out)?;
            }
        }
        None => print(imported.text.trim_end())?,
    }
    Ok(())
}

/// The options that would bring in what was left out. For a sheet that is refused, what each column was taken for.
fn advice(legend: &Legend, is_refused: bool) -> String {
    let suggestions = legend.entries.iter().filter_map(|entry| Some((entry, entry.suggestion.as_ref()?)));
    let mut lines: Vec<String> = suggestions
        .map(|(entry, meaning)| format!("to bring in: {}", option(&entry.name, meaning)))
        .collect();
    if is_refused {
        let columns = legend.entries.iter().filter(|entry| entry.kind == EntryKind::Column);
        lines.extend(
            columns.filter_map(|entry| {
                Some(format!("taken as: {}", option(&entry.name, entry.meaning.as_ref()?)))
            }),
        );
    }
    if !lines.is_empty() {
        lines.push(format!("meanings: {}", legend.offered.join(", ")));
    }
    lines.join("\n")
}

/// Quoted so that a shell takes the name as it is.
fn option(name: &str, meaning: &str) -> String {
    if name.contains(['"', '$', '`', '\\', '!', '%']) {
        return format!("--as '{}={meaning}'", name.replace('\'', r"'\''"));
    }
    format!("--as \"{name}={meaning}\"")
}

pub(super) fn share(name: &Path) -> Result<(), Failure> {
    print(
        share::encode(&open_entry(&Disk::default(), name)?.level)
            .map_err(|refusal| FileError::new(name, refusal))?,
    )
}
