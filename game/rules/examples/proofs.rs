//! Makes the stored proofs anew, for the shipped level files that are named. `./run proofs` calls it.
#![allow(clippy::disallowed_methods, reason = "a developer's tool, which reads level files")]

use std::{
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
    process::ExitCode,
};

use fairground_rules::{
    Level, registry,
    session::rating,
    solver::prover::{SearchResult, Verdict},
};

fn main() -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    for path in env::args_os().skip(1).map(PathBuf::from) {
        match store_proof(&path) {
            Ok(reason) => println!("{}: {reason}", path.display()),
            Err(error) => {
                eprintln!("error: {}: {error}", path.display());
                status = ExitCode::FAILURE;
            }
        }
    }
    status
}

fn store_proof(path: &Path) -> Result<String, Box<dyn Error>> {
    let level = registry::playable(Level::parse(&fs::read_to_string(path)?)?)?;
    let file =
        proof_file(&path.canonicalize()?, &level.game).ok_or("it is not data/GAME/levels/NN-NAME.ron")?;
    match registry::prove_medal(&level, rating::top_score(&level), &mut |_| true) {
        SearchResult { verdict: Verdict::Beatable, reason, run: Some(run), .. } => {
            file.parent().into_iter().try_for_each(fs::create_dir_all)?;
            fs::write(file, run.to_string())?;
            Ok(reason)
        }
        SearchResult { verdict, reason, .. } => {
            Err(format!("no run earns all three medals: {verdict}: {reason}").into())
        }
    }
}

/// It is named for the level's id, so that it stays when the levels are put in another order.
fn proof_file(level: &Path, game: &str) -> Option<PathBuf> {
    let (_, name) = level.file_stem()?.to_str()?.split_once('-')?;
    let root = level.ancestors().nth(3).filter(|data| data.ends_with("data"))?.parent()?;
    Some(root.join(format!("game/rules/tests/proofs/{game}/{name}.replay")))
}
