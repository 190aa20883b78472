//! For the build scripts of the crates under `game/`. It embeds `data/` and names each sprite and sound with a
//! constant, so that a missing one is a compile error and an unused one is a warning.
#![expect(clippy::disallowed_methods, reason = "it runs while the game is built")]

use std::{
    collections::BTreeMap,
    env,
    error::Error,
    fmt::Write,
    fs, io,
    path::{Path, PathBuf},
};

/// What a build script returns.
pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Writes `assets.rs`: a module with `art` and `sound` for each folder of `data/` whose name is wanted. The module that
/// includes it imports `Atlas`, `Sprite`, `Sound` and, if there are any, `Overlay`. Its crate depends on the platform.
pub fn art_and_sound(is_wanted: impl Fn(&str) -> bool) -> Result<()> {
    let mut code = String::new();
    for folder in folders()?.iter().filter(|folder| is_wanted(&stem(folder))) {
        writeln!(code, "pub mod {} {{", stem(folder).replace('-', "_"))?;
        writeln!(code, "pub mod art {{ {} }}\npub mod sound {{ {} }} }}", art(folder)?, sounds(folder)?)?;
    }
    write("assets.rs", &code)
}

/// Writes `levels.rs`: a slice with a `BuiltIn` for each level.
pub fn levels() -> Result<()> {
    let mut code = String::new();
    for folder in folders()? {
        let difficulties = rows(&folder.join("difficulty.tsv"))?;
        for file in entries(&folder.join("levels"))?.iter().map(|file| stem(file)) {
            // The number that orders a level is no part of its id.
            let (_, name) = file.split_once('-').ok_or("name levels NN-name.ron")?;
            let source = source_path(&folder, &format!("levels/{file}.ron"));
            let row = difficulties.iter().find(|row| row[0] == name);
            let difficulty: Option<u32> = row.and_then(|row| row.get(1)?.parse().ok());
            writeln!(
                code,
                "BuiltIn {{ id: \"{}/{name}\", source: include_str!({source}), difficulty: {difficulty:?} }},",
                stem(&folder)
            )?;
        }
    }
    write("levels.rs", &format!("&[{code}]"))
}

fn folders() -> Result<Vec<PathBuf>> {
    println!("cargo::rerun-if-changed=../../data");
    let data = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../../data");
    Ok(entries(&data)?.into_iter().filter(|entry| entry.is_dir()).collect())
}

fn write(file: &str, code: &str) -> Result<()> {
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(file), code)?)
}

fn art(folder: &Path) -> Result<String> {
    let mut atlases: BTreeMap<String, String> = BTreeMap::new();
    // A sprite's frames by number. A lone sprite is its own frame `None`.
    let mut sprites: BTreeMap<String, BTreeMap<Option<u32>, String>> = BTreeMap::new();
    for row in rows(&folder.join("art/sprites.tsv"))? {
        let [name, file, file_width, file_height, x, y, width, height, left, top] = &row[..] else {
            return Err("sprites.tsv is damaged: run ./run bake".into());
        };
        let (atlas, png) = (constant(file), asset(folder, &format!("art/{file}")));
        atlases.insert(atlas.clone(), format!("Atlas::new({png}, {file_width}, {file_height})"));
        let numbered =
            name.rsplit_once('-').and_then(|(name, frame)| Some((name, Some(frame.parse().ok()?))));
        let (name, frame) = numbered.unwrap_or((name, None));
        let sprite = format!("Sprite::baked(&{atlas}, [{x}, {y}, {width}, {height}], [{left}, {top}])");
        sprites.entry(constant(name)).or_default().insert(frame, sprite);
    }
    let mut code = String::from(if atlases.is_empty() { "" } else { "use super::super::{Atlas, Sprite};\n" });
    for (name, atlas) in atlases {
        writeln!(code, "static {name}: Atlas = {atlas};")?;
    }
    for row in rows(&folder.join("art/footprints.tsv"))? {
        let damaged = "footprints.tsv is damaged: run ./run bake";
        let [name, footprint] = &row[..] else { return Err(damaged.into()) };
        let name = constant(name);
        let sprite = sprites.remove(&name).and_then(|mut frames| frames.remove(&None)).ok_or(damaged)?;
        let fields = format!("sprite: {sprite}, footprint: &[0x{}]", footprint.replace(' ', ", 0x"));
        writeln!(code, "pub static {name}: super::super::Overlay = super::super::Overlay {{ {fields} }};")?;
    }
    for (name, frames) in sprites {
        match frames.get(&None) {
            Some(sprite) => writeln!(code, "pub const {name}: Sprite = {sprite};")?,
            None => writeln!(
                code,
                "pub const {name}: [Sprite; {}] = [{}];",
                frames.len(),
                Vec::from_iter(frames.into_values()).join(",")
            )?,
        }
    }
    Ok(code)
}

fn sounds(folder: &Path) -> Result<String> {
    let mut code = String::new();
    for row in rows(&folder.join("sound/sounds.tsv"))? {
        let [name, frames] = &row[..] else { return Err("sounds.tsv is damaged: run ./run bake".into()) };
        let ogg = asset(folder, &format!("sound/{name}.ogg"));
        writeln!(
            code,
            "pub static {}: super::super::Sound = super::super::Sound {{ asset: {ogg}, frames: {frames} }};",
            constant(name)
        )?;
    }
    Ok(code)
}

/// An expression for a file's handle.
fn asset(folder: &Path, file: &str) -> String {
    let (path, source) = (format!("{}/{file}", stem(folder)), source_path(folder, file));
    // A browser fetches each file when it is needed.
    let is_fetched = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    let embedded = if is_fetched { "None".to_owned() } else { format!("Some(include_bytes!({source}))") };
    format!("fairground_platform::Asset {{ path: {path:?}, embedded: {embedded} }}")
}

/// An expression for a file's path that holds wherever the checkout lies, since build folders outlive checkouts.
fn source_path(folder: &Path, file: &str) -> String {
    format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/../../data/{}/{file}\")", stem(folder))
}

fn constant(name: &str) -> String {
    name.to_uppercase().replace(['-', '.'], "_")
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().display().to_string()
}

fn rows(table: &Path) -> io::Result<Vec<Vec<String>>> {
    let text = if table.exists() { fs::read_to_string(table)? } else { String::new() };
    Ok(text.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect())
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.retain(|path| !stem(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}
