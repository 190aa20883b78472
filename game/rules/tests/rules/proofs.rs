//! Every shipped level has a stored run that wins it with all three medals. A change to its play, its medals or the rules
//! that spoils one fails here.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use fairground_rules::{Level, Playable, Status, level::medals, registry, session::rating};

use crate::{playable, shipped_files};

fn medal_scores(level: &Level) -> [u32; 3] {
    [medals::TARGET_SCORE, medals::TWO_STAR_SCORE, medals::THREE_STAR_SCORE].map(|it| level.settings.get(&it))
}

fn check(level: &Playable, proof: &Path) -> Result<(), String> {
    let text = fs::read_to_string(proof).map_err(|error| format!("its proof cannot be read: {error}"))?;
    let replay =
        registry::parse_replay(&text).map_err(|error| format!("its proof does not open: {error}"))?;
    let all_that_counts = |level: &Playable| (level.gameplay(), medal_scores(level));
    if all_that_counts(replay.level()) != all_that_counts(level) {
        return Err("it has changed since its proof was made".to_owned());
    }
    let run = replay.run();
    replay.verify(&run).map_err(|divergence| divergence.to_string())?;
    match (rating::effective_status(&run), rating::medals(&run)) {
        (Status::Won, rating::MOST_MEDALS) => Ok(()),
        (status, medals) => Err(format!("its proof is {status}, with {medals} medals")),
    }
}

#[test]
fn every_shipped_level_has_a_proof_that_earns_all_three_medals() {
    let mut faults: Vec<String> = Vec::new();
    for game in registry::all().map(|game| game.id) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/proofs").join(game);
        let mut spare: BTreeSet<PathBuf> =
            fs::read_dir(&folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
        for file in shipped_files(game) {
            let (_, name) = file.file_stem().unwrap().to_str().unwrap().split_once('-').unwrap();
            let proof = folder.join(format!("{name}.replay"));
            if let Err(fault) = check(&playable(&fs::read_to_string(&file).unwrap()), &proof) {
                faults
                    .push(format!("{game}/{name}: {fault}; make it anew with `./run proofs {game}/{name}`"));
            }
            spare.remove(&proof);
        }
        faults.extend(spare.iter().map(|proof| format!("{} proves no level; delete it", proof.display())));
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_shipped_level_asks_more_for_each_medal() {
    for level in crate::all_shipped() {
        let scores = medal_scores(&level);
        assert!(scores.is_sorted_by(|a, b| a < b), "{}: {} has {scores:?}", level.game, level.name);
    }
}
