//! The commands by which levels come in and go out: `import` and `share`.

use std::path::Path;

use fairground_app::progress::open_entry;
use fairground_import::{Imported, NoteKind, share};
use fairground_platform::{FileSystem, desktop::Disk};
use fairground_storage::{files, files::FileError, packs::is_pack};

use super::{output_check, packs};
use crate::{
    Failure,
    terminal::{print, print_message},
};

pub(super) fn import(file: &Path, out: Option<&Path>, may_replace: bool) -> Result<(), Failure> {
    let disk = Disk::default();
    if is_pack(&disk, file) {
        return packs::import(file, out, may_replace);
    }
    out.iter().try_for_each(|out| output_check::check_unused(out, may_replace))?;
    let imported = match file.to_str().filter(|text| !disk.exists(file) && share::is_in(text)) {
        Some(code) => fairground_import::pasted(code).map_err(|refusal| refusal.to_string()),
        None => fairground_import::file(&files::ImportFiles(&disk), file)
            .map_err(|refusal| FileError::new(file, refusal).to_string()),
    };
    let Imported { text, report, .. } = imported?;
    print_message(&report);
    if report.count(NoteKind::Error) > 0 {
        return Err(FileError::new(file, "its level cannot be played, so nothing is written").into());
    }
    match out {
        Some(out) => Ok(files::write_text(&disk, out, &text)?),
        None => print(text.trim_end()),
    }
}

pub(super) fn share(name: &Path) -> Result<(), Failure> {
    print(
        share::encode(&open_entry(&Disk::default(), name)?.level)
            .map_err(|refusal| FileError::new(name, refusal))?,
    )
}
