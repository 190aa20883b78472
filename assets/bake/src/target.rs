//! One folder to bake, and the stamp that tells whether it needs baking.
//!
//! The stamp holds fingerprints of the inputs and the outputs. Baking again and comparing would
//! not do: the Vorbis encoder's bytes differ between processors.

use std::{
    fs,
    hash::Hasher,
    path::{Path, PathBuf},
};

use fnv::FnvHasher;
use walkdir::WalkDir;

use crate::{Result, art, sound};

const STAMP: &str = "baked.txt";

/// Turns a folder of sources into the files of its output folder, by name.
type Baker = fn(&Path) -> Result<Vec<(String, Vec<u8>)>>;

/// Each kind is a folder of every stall, and the module of this tool that bakes it.
const KINDS: [(&str, Baker); 2] = [("art", art::bake), ("sound", sound::bake)];

/// The art or the sound of one stall.
pub struct Target {
    name: String,
    baker: Baker,
    baker_source: PathBuf,
    source: PathBuf,
    output: PathBuf,
}

impl Target {
    /// Every job of the project at `root`, in order of name.
    pub fn find_all(root: &Path) -> Result<Vec<Self>> {
        let mut targets: Vec<Self> = Vec::new();
        for stall in WalkDir::new(root.join("assets")).min_depth(1).max_depth(1).sort_by_file_name() {
            let stall = stall?;
            for (kind, baker) in KINDS {
                let name = format!("{}/{kind}", stall.file_name().display());
                let source = stall.path().join(kind);
                if source.is_dir() {
                    let baker_source = root.join("assets/bake/src").join(kind);
                    let output = root.join("data").join(&name);
                    targets.push(Self { name, baker, baker_source, source, output });
                }
            }
        }
        Ok(targets)
    }

    /// The folder's path below `assets/` and `data/`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether the output is what the present sources and the present tool gave.
    pub fn is_fresh(&self) -> Result<bool> {
        match fs::read_to_string(self.output.join(STAMP)) {
            Ok(stamp) => Ok(stamp == self.stamp()?),
            Err(_) => Ok(false),
        }
    }

    /// Replaces the output folder, once the whole bake has succeeded.
    pub fn bake(&self) -> Result<()> {
        let files = (self.baker)(&self.source)?;
        if self.output.exists() {
            fs::remove_dir_all(&self.output)?;
        }
        fs::create_dir_all(&self.output)?;
        for (name, bytes) in files {
            fs::write(self.output.join(name), bytes)?;
        }
        Ok(fs::write(self.output.join(STAMP), self.stamp()?)?)
    }

    fn stamp(&self) -> Result<String> {
        Ok(format!(
            "tool {:016x}\nsources {:016x}\noutput {:016x}\n",
            fingerprint(&self.baker_source)?,
            fingerprint(&self.source)?,
            fingerprint(&self.output)?,
        ))
    }
}

/// The files in `folder` with this extension, in order of name. A missing folder has none.
pub fn sources(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder).max_depth(1).sort_by_file_name().into_iter().flatten();
    entries
        .map(|entry| entry.into_path())
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .collect()
}

fn fingerprint(folder: &Path) -> Result<u64> {
    let mut hasher = FnvHasher::default();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() && entry.file_name() != STAMP {
            hasher.write(entry.file_name().as_encoded_bytes());
            hasher.write(&fs::read(entry.path())?);
        }
    }
    Ok(hasher.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHEET: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40">
        <g id="dot" transform="translate(20 20)"><circle r="5"/></g></svg>"#;

    #[test]
    fn a_change_to_the_sources_the_tool_or_the_output_makes_a_bake_stale() -> Result<()> {
        for changed in ["assets/a/art/dots.svg", "assets/bake/src/art/mod.rs", "data/a/art/sprites.tsv"] {
            let root = tempfile::tempdir()?;
            fs::create_dir_all(root.path().join("assets/a/art"))?;
            fs::create_dir_all(root.path().join("assets/bake/src/art"))?;
            fs::write(root.path().join("assets/a/art/dots.svg"), SHEET)?;
            let target = Target::find_all(root.path())?.remove(0);
            assert!(!target.is_fresh()?);
            target.bake()?;
            assert!(target.is_fresh()?);
            fs::write(root.path().join(changed), "changed")?;
            assert!(!target.is_fresh()?, "{changed}");
        }
        Ok(())
    }
}
