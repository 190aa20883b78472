//! Replays as releases have stored them. They pin the format, and that the rules take the same course on
//! every machine. Add to these files, and never rewrite one.

use std::fs;

use fairground_rules::registry;

#[test]
fn each_stored_replay_opens_and_runs_as_it_was_recorded() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored");
    let mut seen: Vec<String> = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let replay = registry::parse_replay(&fs::read_to_string(&path).unwrap()).unwrap();
        assert_eq!(replay.verify(&replay.run()), Ok(()), "{}", path.display());
        seen.push(replay.level().game.clone());
    }
    assert!(seen.len() >= 16, "{seen:?}");
}
