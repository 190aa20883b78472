//! The commands that make packs and web pages, and what the others do with a pack.

use std::path::{Path, PathBuf};

use fairground_app::progress::open_entry;
use fairground_import::{
    Report,
    pack::{self, Manifest, Pack, PackedLevel},
    page,
    picture::{self, Picture, PictureUse},
};
use fairground_platform::{
    FileSystem,
    desktop::{Disk, SiteFolder},
};
use fairground_rules::{Level, level::Backdrop};
use fairground_storage::{
    files::{self, FileError},
    packs::{self, PackBuilder},
    pictures,
};

use super::output_check::check_unused;
use crate::{
    Failure,
    arguments::PackArguments,
    terminal::{print, print_message},
};

/// More than the largest pack takes in a page.
const MOST_PAGE_BYTES: u64 = 256 << 20;

/// Reads a pack, with a warning for each picture that it has to do without.
pub(super) fn read(file: &Path) -> Result<Pack, FileError> {
    let (pack, report) = packs::read_file(&Disk::default(), file)?;
    warn(file, &report);
    Ok(pack)
}

/// The same for one whose levels must all be fit to play.
pub(super) fn read_playable(file: &Path) -> Result<Pack, FileError> {
    let pack = read(file)?;
    packs::check_playable(&pack).map(|()| pack).map_err(|cause| FileError::new(file, cause))
}

/// Gives its manifest among the player's packs.
pub(super) fn add_to_library(file: &Path) -> Result<PathBuf, FileError> {
    Ok(packs::add(&Disk::default(), &read(file)?)?.0)
}

pub(super) fn pack(arguments: &PackArguments) -> Result<(), Failure> {
    let PackArguments { levels, out, title, author, closing, cover, backdrop, force } = arguments;
    check_unused(out, *force)?;
    pack::check_count(levels.len()).map_err(|cause| FileError::new(out, cause))?;
    let [cover, backdrop] = [cover, backdrop].map(|file| file.as_deref().map(import_picture).transpose());
    let (cover, backdrop) = (cover?, backdrop?);
    let (mut builder, first) = gather(levels, backdrop.as_ref())?;
    let manifest = Manifest {
        title: title.clone().unwrap_or(first.title),
        author: author.clone().unwrap_or(first.author),
        closing: closing.clone().unwrap_or(first.closing),
        cover: cover.as_ref().map(|cover| cover.name.clone()).or(first.cover),
        ..first
    };
    cover.into_iter().chain(backdrop).for_each(|picture| builder.offer(picture));
    write_pack(&finish(builder, manifest, out)?, out)
}

pub(super) fn export(
    source: &Path,
    out: &Path,
    site: Option<PathBuf>,
    may_replace: bool,
) -> Result<(), Failure> {
    let disk = Disk::default();
    files::check_writable(&disk, out)?;
    let is_page = || disk.read(out, MOST_PAGE_BYTES).is_ok_and(|old| old.is_empty() || page::is_page(&old));
    if !may_replace && disk.exists(out) && !is_page() {
        let cause = "it is not an exported page; name another file, or add `--force` to replace it";
        return Err(FileError::new(out, cause).into());
    }
    let (builder, manifest) = gather(&[source.to_owned()], None)?;
    let (pack, folder) = (finish(builder, manifest, source)?, site.map(SiteFolder).unwrap_or_default());
    let page = page::of_pack(&pack, |address| folder.read(address));
    write(out, page.map_err(|cause| cause.to_string())?.as_bytes())
}

/// Prints a pack's levels, or writes them as a pack, as one level's file or as a folder of files.
pub(super) fn import(file: &Path, out: Option<&Path>, may_replace: bool) -> Result<(), Failure> {
    let pack = read_playable(file)?;
    let Some(out) = out else {
        return pack.levels.iter().try_for_each(|level| print(level.text().trim_end()));
    };
    let is = |wanted: &str| out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted));
    let targets: Vec<PathBuf> = match pack.levels.len() {
        _ if is(pack::EXTENSION) => {
            check_unused(out, may_replace)?;
            return write_pack(&pack, out);
        }
        1 if is("ron") => vec![out.to_owned()],
        count if is("ron") => {
            let cause = format!("the pack has {count} levels; name a folder for them, or a `.fairpack`");
            return Err(FileError::new(out, cause).into());
        }
        _ => (1..).zip(&pack.levels).map(|(number, level)| out.join(file_name(number, level))).collect(),
    };
    targets.iter().try_for_each(|target| check_unused(target, may_replace))?;
    let disk = Disk::default();
    let create =
        |folder: &Path| disk.create_folder(folder).map_err(|error| files::unwritable(folder, &error));
    if !is("ron") {
        create(out)?;
    }
    for (target, level) in targets.iter().zip(&pack.levels) {
        files::write_text(&disk, target, level.text())?;
    }
    let beside = targets[0].with_file_name(pictures::FOLDER);
    pack.pictures.iter().try_for_each(|picture| {
        create(&beside)?;
        write(&beside.join(picture.name.as_str()), &picture.bytes)
    })
}

/// No word of the pack's own is in it.
fn file_name(number: usize, level: &PackedLevel) -> String {
    format!("{number:03}-{}.ron", level.game)
}

/// The levels that some names stand for, and the manifest that the first suggests.
fn gather(names: &[PathBuf], backdrop: Option<&Picture>) -> Result<(PackBuilder, Manifest), Failure> {
    let (disk, mut builder) = (Disk::default(), PackBuilder::default());
    let mut first: Option<Manifest> = None;
    for name in names {
        let mut add = |mut level: Level| {
            level.backdrop = backdrop.map(|picture| Backdrop::new(picture.name.clone())).or(level.backdrop);
            builder.add(&level, Some(name)).map_err(|cause| FileError::new(name, cause))
        };
        if packs::is_pack(&disk, name) {
            let Pack { manifest, levels, pictures } = read_playable(name)?;
            levels.iter().try_for_each(|level| add(level.level()))?;
            pictures.into_iter().for_each(|picture| builder.offer(picture));
            first.get_or_insert(manifest);
        } else {
            let level = open_entry(&disk, name)?.level;
            add(Level::clone(&level))?;
            first.get_or_insert_with(|| packs::manifest_for(&level));
        }
    }
    Ok((builder, first.unwrap_or_default()))
}

fn finish(builder: PackBuilder, manifest: Manifest, name: &Path) -> Result<Pack, FileError> {
    let (pack, report) =
        builder.finish(&Disk::default(), manifest).map_err(|cause| FileError::new(name, cause))?;
    warn(name, &report);
    Ok(pack)
}

fn import_picture(file: &Path) -> Result<Picture, FileError> {
    picture::import(&files::read_bytes(&Disk::default(), file)?, PictureUse::Backdrop)
        .map_err(|cause| FileError::new(file, cause))
}

fn warn(file: &Path, report: &Report) {
    report.0.iter().for_each(|note| print_message(format!("warning: {}", FileError::new(file, &note.text))));
}

fn write_pack(pack: &Pack, out: &Path) -> Result<(), Failure> {
    write(out, &pack.to_bytes().map_err(|cause| FileError::new(out, cause))?)
}

fn write(file: &Path, bytes: &[u8]) -> Result<(), Failure> {
    Ok(Disk::default().write(file, bytes).map_err(|error| files::unwritable(file, &error))?)
}
