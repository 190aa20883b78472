//! A `.fairpack`: a zip archive of a manifest, levels and pictures. A name in it is only ever compared, and never a path.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
};

use fairground_rules::{
    Level,
    level::PictureName,
    limits, registry,
    text::{self, Format, quote},
};
use serde::{Deserialize, Serialize};

use crate::{
    NoteKind, Refusal, Report, archive,
    picture::{self, Picture},
    source,
};

/// What a pack's file name ends in.
pub const EXTENSION: &str = "fairpack";
/// Levels in a pack.
pub const MOST_LEVELS: usize = 500;
const MANIFEST: &str = "pack.ron";
const PICTURES: &str = "pictures";
/// Ample for its words and the names of its levels.
const MOST_MANIFEST_BYTES: usize = 1 << 20;

/// What a pack says of itself.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    /// The version of the file format.
    pub format: Format<1>,
    /// What players see it called.
    pub title: String,
    /// Who made it.
    #[serde(default)]
    pub author: String,
    /// The picture on its page.
    #[serde(default)]
    pub cover: Option<PictureName>,
    /// What its ending says.
    #[serde(default)]
    pub closing: String,
    /// Its levels' files, in the order of play.
    pub levels: Vec<String>,
}

impl Manifest {
    /// Reads one that is within the limits.
    pub fn parse(source: &str) -> Result<Self, Refusal> {
        if source.len() > MOST_MANIFEST_BYTES {
            return Err(format!("it is past the limit of {} MiB", MOST_MANIFEST_BYTES >> 20).into());
        }
        let manifest: Self = text::parse(source)?;
        manifest.check_limits().map(|()| manifest)
    }

    /// Its text. It refuses what [`Self::parse`] would not take back.
    pub fn to_text(&self) -> Result<String, Refusal> {
        self.check_limits()?;
        let text = self.to_string();
        text::parse::<Self>(&text).map_err(|error| error.cause)?;
        Ok(text)
    }

    fn check_limits(&self) -> Result<(), Refusal> {
        let texts = [
            ("title", &self.title, limits::NAME_CHARACTERS),
            ("author", &self.author, limits::NAME_CHARACTERS),
            ("closing message", &self.closing, limits::TEXT_CHARACTERS),
        ];
        match texts.into_iter().find(|(_, text, most)| text.chars().count() > *most) {
            Some((noun, _, most)) => Err(format!("the {noun} is past the limit of {most} characters").into()),
            None => check_count(self.levels.len()),
        }
    }
}

impl fmt::Display for Manifest {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "(\n    format: {},", text::one_line(&self.format)?)?;
        writeln!(out, "    title: {},", text::one_line(&self.title)?)?;
        writeln!(out, "    author: {},", text::one_line(&self.author)?)?;
        writeln!(out, "    cover: {},", text::one_line(&self.cover)?)?;
        writeln!(out, "    closing: {},\n    levels: [", text::one_line(&self.closing)?)?;
        self.levels.iter().try_for_each(|level| writeln!(out, "        {},", text::one_line(level)?))?;
        writeln!(out, "    ],\n)")
    }
}

/// Refuses more levels than a pack may have.
pub fn check_count(levels: usize) -> Result<(), Refusal> {
    if levels > MOST_LEVELS {
        return Err(format!("it is past a pack's limit of {MOST_LEVELS} levels").into());
    }
    Ok(())
}

/// One level of a pack. It is kept as text, which takes far less memory than a [`Level`] may.
#[derive(Clone, Debug, PartialEq)]
pub struct PackedLevel {
    /// What players see it called.
    pub name: String,
    /// Its game's id.
    pub game: &'static str,
    /// The pictures that it shows.
    pub pictures: BTreeSet<PictureName>,
    text: String,
}

impl PackedLevel {
    /// It must be of a known game and within the limits. It may have other errors.
    pub fn new(level: &Level) -> Result<Self, Refusal> {
        Self::parse(&level.to_string())
    }

    fn parse(text: &str) -> Result<Self, Refusal> {
        source::check_size(text.len())?;
        let level = Level::parse(text)?;
        let game = registry::game_of(&level).map_err(|problems| problems.first_cause())?.id;
        if level.size_errors().has_errors() {
            return Err(level.size_errors().first_cause().into());
        }
        let pictures = level.distinct_pictures().into_iter().cloned().collect();
        Ok(Self { name: level.name, game, pictures, text: text.to_owned() })
    }

    /// As it is saved.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The level itself.
    pub fn level(&self) -> Level {
        Level::parse(&self.text).expect("it was read once already")
    }
}

/// A whole pack.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pack {
    /// Its words and its cover. Its list of files is empty, since that belongs to one way of storing it.
    pub manifest: Manifest,
    /// In the order of play.
    pub levels: Vec<PackedLevel>,
    /// Those that its cover and its levels show, less any that is missing or damaged.
    pub pictures: Vec<Picture>,
}

impl Pack {
    /// Every picture that it shows, with words for the first place that does.
    pub fn wanted_pictures(&self) -> BTreeMap<PictureName, String> {
        let of_levels = self.levels.iter().rev().flat_map(|level| {
            level.pictures.iter().map(|name| (name.clone(), format!("of the level {}", quote(&level.name))))
        });
        let mut wanted =
            BTreeMap::from_iter(self.manifest.cover.clone().map(|it| (it, "of the cover".into())));
        wanted.extend(of_levels);
        wanted
    }

    /// The ids of its levels' games.
    pub fn games(&self) -> BTreeSet<&'static str> {
        self.levels.iter().map(|level| level.game).collect()
    }

    /// Its file. The same pack always gives the same bytes.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Refusal> {
        if self.levels.is_empty() {
            return Err("it has no levels".into());
        }
        let names = Vec::from_iter((1..=self.levels.len()).map(|number| format!("levels/{number:03}.ron")));
        let manifest = Manifest { levels: names.clone(), ..self.manifest.clone() }.to_text()?;
        let mut files: Vec<(String, &[u8])> = vec![(MANIFEST.to_owned(), manifest.as_bytes())];
        files.extend(names.into_iter().zip(self.levels.iter().map(|level| level.text.as_bytes())));
        let pictures = self.pictures.iter().map(|it| (format!("{PICTURES}/{}", it.name), &it.bytes[..]));
        files.extend(BTreeMap::from_iter(pictures));
        archive::pack(&files)
    }

    /// Reads a pack, and names each picture that it has to do without.
    pub fn from_bytes(bytes: &[u8]) -> Result<(Self, Report), Refusal> {
        if !archive::is_zip(bytes) {
            return Err("it is not a pack, which is a zip archive".into());
        }
        let folder = manifest_folder(bytes)?.ok_or(format!("it is not a pack: it has no `{MANIFEST}`"))?;
        let entries = archive::unpack(bytes, |name| key(name).starts_with(&folder))?;
        let mut files: BTreeMap<String, Result<Vec<u8>, Refusal>> = BTreeMap::new();
        for archive::Entry { name, bytes } in entries {
            if files.insert(key(&name).split_off(folder.len()), bytes).is_some() && !name.ends_with('/') {
                return Err(format!("it has two files called {}", quote(&name)).into());
            }
        }
        let mut manifest = read_text(&files, MANIFEST, Manifest::parse)?;
        let (mut levels, mut level_bytes): (Vec<PackedLevel>, u64) = (Vec::new(), 0);
        for name in std::mem::take(&mut manifest.levels) {
            let level = read_text(&files, &name, PackedLevel::parse)?;
            // The manifest may list one file many times.
            level_bytes += level.text.len() as u64;
            archive::check_limits(level_bytes, 0)?;
            levels.push(level);
        }
        if levels.is_empty() {
            return Err("it has no levels".into());
        }
        let (mut pack, mut report) = (Self { manifest, levels, pictures: Vec::new() }, Report::default());
        for (name, place) in pack.wanted_pictures() {
            let file = format!("{PICTURES}/{name}");
            let bytes = files.remove(&file).unwrap_or_else(|| Err("it is missing".into()));
            match bytes.and_then(|bytes| check_picture(&bytes, &name)) {
                Ok(picture) => pack.pictures.push(picture),
                Err(cause) => report.add(NoteKind::LeftOut, format!("the picture `{file}` {place}: {cause}")),
            }
        }
        Ok((pack, report))
    }
}

/// Whether a zip archive holds a pack, whatever it is called.
pub fn is_in(bytes: &[u8]) -> bool {
    manifest_folder(bytes).is_ok_and(|folder| folder.is_some())
}

/// A pack that was zipped again by hand may lie in a folder. This is empty, or ends in `/`.
fn manifest_folder(bytes: &[u8]) -> Result<Option<String>, Refusal> {
    let folders = archive::names(bytes)?.into_iter().filter_map(|name| {
        let folder = key(&name).strip_suffix(MANIFEST)?.to_owned();
        (folder.is_empty() || folder.ends_with('/')).then_some(folder)
    });
    Ok(folders.min_by_key(String::len))
}

/// The same for every way in which systems spell one name.
fn key(name: &str) -> String {
    name.replace('\\', "/").trim_start_matches("./").to_lowercase()
}

fn read_text<T>(
    files: &BTreeMap<String, Result<Vec<u8>, Refusal>>,
    name: &str,
    parse: fn(&str) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    let parsed = match files.get(&key(name)) {
        None => Err("it is not in the pack".into()),
        Some(Err(cause)) => Err(cause.to_string().into()),
        Some(Ok(bytes)) => source::decode(bytes).and_then(|text| parse(&text)),
    };
    parsed.map_err(|cause| format!("{}: {cause}", quote(name)).into())
}

/// A stored picture that has come from elsewhere, if it is sound and is the one that its name stands for.
pub fn check_picture(bytes: &[u8], name: &PictureName) -> Result<Picture, Refusal> {
    let picture = picture::check(bytes)?;
    if picture.name != *name {
        return Err("it is damaged: it has changed since it was stored".into());
    }
    Ok(picture)
}
