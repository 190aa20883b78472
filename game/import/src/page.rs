//! One web page that plays a pack, made from the files of a built site.

use std::collections::{BTreeMap, BTreeSet};

use base64::{Engine, prelude::BASE64_STANDARD as BASE64};
use fairground_rules::{
    games::{
        luxor::{
            self,
            declaration::{BACKDROP, Backdrop},
            looks::{LANDMARK, Landmark},
        },
        platformer::{
            self,
            declaration::{SCENERY, Scenery},
        },
    },
    level::Named,
    text::{printable_line, quote},
};
use serde::Deserialize;

use crate::{
    Refusal,
    pack::{Pack, PackedLevel},
};

/// The address of a site's list of what pages are made from.
pub const INDEX: &str = "export.json";
/// What to do about a site that is missing or will not do.
pub const HOW_TO_GET_A_SITE: &str = "build one with `./run web --out DIR` and name it with `--site DIR` or \
    FAIRGROUND_SITE, or run the program from the release archive, which carries one";
const VERSION: &str = env!("CARGO_PKG_VERSION");
const MODULES: [&str; 2] = ["page.wasm", "worker.wasm"];
const PACK_ENTRY: &str = "\"pack.fairpack\":[\"data:;base64,";
const TITLE_MARKER: &str = "{{title}}";
const FILES_MARKER: &str = "{{files}}";
/// The folders of `data/` that any game may use: those of the menus, of decorations and of what heroes wear.
const FOLDERS_OF_ALL: [&str; 3] = ["common", "props", "prizes"];
/// The other folders that are no game's own, each with the games that use it.
const SHARED_FOLDERS: [(&str, &[&str]); 1] = [("ninja", &["endless-run", "falling-sky"])];

/// Whether a game, or a screen on the way to it, draws or plays a file with this path under `data/`.
pub fn is_used_by(game: &str, path: &str) -> bool {
    let folder = path.split('/').next().unwrap_or_default();
    folder.strip_prefix(game).is_some_and(|world| world.is_empty() || world.starts_with('-'))
        || FOLDERS_OF_ALL.contains(&folder)
        || SHARED_FOLDERS.iter().any(|(shared, games)| *shared == folder && games.contains(&game))
}

/// The worlds and the landmarks that a pack's levels of Luxor show, and the platformer's tunes. All of them would treble the size of a page.
struct Scenes {
    worlds: BTreeSet<Backdrop>,
    landmarks: BTreeSet<Landmark>,
    sceneries: Vec<Scenery>,
}

impl Scenes {
    fn of(pack: &Pack) -> Self {
        let levels = |game: &'static str| {
            pack.levels.iter().filter(move |level| level.game == game).map(PackedLevel::level)
        };
        let (worlds, landmarks) = levels(luxor::DECLARATION.id)
            .map(|level| (level.settings.get(&BACKDROP), level.settings.get(&LANDMARK)))
            .unzip();
        let sceneries =
            levels(platformer::DECLARATION.id).map(|level| level.settings.get(&SCENERY)).collect();
        Self { worlds, landmarks, sceneries }
    }

    /// Whether a file is of some other landmark or world.
    fn can_spare(&self, path: &str) -> bool {
        if let Some(world) =
            path.strip_prefix("platformer-").and_then(|rest| rest.strip_suffix("/sound/tune.ogg"))
        {
            return Scenery::named(world).is_some_and(|scenery| !self.sceneries.contains(&scenery));
        }
        let Some((world, file)) = path.strip_prefix("luxor-").and_then(|rest| rest.split_once('/')) else {
            return false;
        };
        let stem = file.trim_start_matches("art/").trim_end_matches(".png");
        match Landmark::ALL.iter().find(|landmark| landmark.name() == stem) {
            Some(landmark) => !self.landmarks.contains(landmark),
            None => Backdrop::ALL.iter().any(|known| known.name() == world && !self.worlds.contains(known)),
        }
    }
}

/// Whether a file is a page that [`Site::assemble`] made.
pub fn is_page(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_ok_and(|text| text.contains(PACK_ENTRY))
}

/// The part of a site that a pack needs.
#[derive(Deserialize)]
pub struct Site {
    template: String,
    /// By path, each file's address and the size that the page is told.
    files: BTreeMap<String, (String, u64)>,
}

#[derive(Deserialize)]
struct Versioned {
    version: String,
}

impl Site {
    /// Reads its [`INDEX`].
    pub fn for_pack(index: &[u8], pack: &Pack) -> Result<Self, Refusal> {
        let damaged = |error: serde_json::Error| {
            unfit(&format!("has a damaged `{INDEX}` ({})", printable_line(&error.to_string())))
        };
        let Versioned { version } = serde_json::from_slice(index).map_err(damaged)?;
        if version != VERSION {
            return Err(unfit(&format!("is of version {}, and this program of {VERSION}", quote(&version))));
        }
        let mut site: Self = serde_json::from_slice(index).map_err(damaged)?;
        if let Some(module) = MODULES.iter().find(|module| !site.files.contains_key(**module)) {
            return Err(unfit(&format!("has no `{module}`")));
        }
        let (games, scenes) = (pack.games(), Scenes::of(pack));
        site.files.retain(|path, _| {
            MODULES.contains(&path.as_str())
                || games.iter().any(|game| is_used_by(game, path)) && !scenes.can_spare(path)
        });
        Ok(site)
    }

    /// Those of the files that a page is made from.
    pub fn addresses(&self) -> Vec<String> {
        [&self.template].into_iter().chain(self.files.values().map(|(address, _)| address)).cloned().collect()
    }

    /// The page, given the contents of each of [`Self::addresses`] in that order.
    pub fn assemble(&self, contents: &[&[u8]], title: &str, pack: &[u8]) -> Result<String, Refusal> {
        let (template, contents) = contents
            .split_first()
            .filter(|(_, contents)| contents.len() == self.files.len())
            .ok_or_else(|| unfit("changed while it was being read"))?;
        let (head, tail) = str::from_utf8(template)
            .ok()
            .and_then(|template| template.split_once(FILES_MARKER))
            .ok_or_else(|| unfit("has a damaged template"))?;
        let title = html_escape::encode_quoted_attribute(title);
        let mut page = head.replace(TITLE_MARKER, &title) + "{";
        let mut add = |opening: &str, bytes: &[u8], size: u64, closing: char| {
            page.push_str(opening);
            BASE64.encode_string(bytes, &mut page);
            page.push_str(&format!("\",{size}]{closing}"));
        };
        for ((path, (_, size)), bytes) in self.files.iter().zip(contents) {
            // Within a script, only `<` can end it.
            let path = serde_json::Value::from(path.as_str()).to_string().replace('<', "\\u003c");
            add(&format!("{path}:[\"data:;base64,"), bytes, *size, ',');
        }
        add(PACK_ENTRY, pack, pack.len() as u64, '}');
        page.push_str(&tail.replace(TITLE_MARKER, &title));
        Ok(page)
    }
}

/// A pack's page, where the site's files can be read at once.
pub fn of_pack(pack: &Pack, read: impl Fn(&str) -> std::io::Result<Vec<u8>>) -> Result<String, Refusal> {
    let read = |address: &str| read(address).map_err(|error| unreadable(address, &error));
    let (packed, site) = (pack.to_bytes()?, Site::for_pack(&read(INDEX)?, pack)?);
    let contents: Vec<Vec<u8>> = site.addresses().iter().map(|it| read(it)).collect::<Result<_, _>>()?;
    site.assemble(&Vec::from_iter(contents.iter().map(Vec::as_slice)), &pack.manifest.title, &packed)
}

/// The refusal for a file of a site that cannot be had.
pub fn unreadable(address: &str, error: &std::io::Error) -> Refusal {
    if address == INDEX {
        format!("there is no site to make a page from ({error}); {HOW_TO_GET_A_SITE}").into()
    } else {
        unfit(&format!("has no readable {} ({error})", quote(address)))
    }
}

fn unfit(fault: &str) -> Refusal {
    format!("the site that a page is made from {fault}; {HOW_TO_GET_A_SITE}").into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_needs_only_the_worlds_and_landmarks_that_its_levels_show() {
        let scenes = Scenes {
            worlds: [Backdrop::Peaks].into(),
            landmarks: [Landmark::Crocodile].into(),
            sceneries: vec![Scenery::River],
        };
        let needed = [
            "luxor/art/atlas.png",
            "luxor-peaks/sound/tune.ogg",
            "luxor-oasis/art/crocodile.png",
            "luxor-danger/sound/tune.ogg",
        ];
        assert!(needed.iter().all(|path| is_used_by("luxor", path) && !scenes.can_spare(path)));
        assert!(
            scenes.can_spare("luxor-oasis/art/ground.png") && scenes.can_spare("luxor-oasis/art/lotus.png")
        );
        let tunes = ["river", "chases", "peaks"].map(|world| format!("platformer-{world}/sound/tune.ogg"));
        assert_eq!(tunes.map(|tune| scenes.can_spare(&tune)), [false, false, true]);
    }
}
