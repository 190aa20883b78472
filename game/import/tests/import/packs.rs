//! Packs as they are written, as people zip them again, and as strangers damage them.

use std::io::{Cursor, Write};

use fairground_import::{
    archive,
    pack::{MOST_LEVELS, Manifest, Pack, PackedLevel},
    picture,
};
use fairground_rules::{registry, rng::Rng, solver::prover::Verdict};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::{assert_says, shipped};

/// It must open in every release.
const SAMPLE: &[u8] = include_bytes!("../packs/version-1.fairpack");
const EXAMPLE: &[u8] = include_bytes!("../../../../docs/examples/birthday.fairpack");

type Entries = Vec<(String, Vec<u8>)>;

fn sample() -> Pack {
    Pack::from_bytes(SAMPLE).unwrap().0
}

/// The sample's manifest, its two levels and its picture, changed and zipped again with no compression.
fn changed(change: impl FnOnce(&mut Entries)) -> Vec<u8> {
    let entries = archive::unpack(SAMPLE, |_| true).unwrap().into_iter();
    let mut entries: Entries = entries.map(|entry| (entry.name, entry.bytes.unwrap())).collect();
    change(&mut entries);
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        writer
            .start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))
            .unwrap();
        writer.write_all(&bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn listing(levels: Vec<String>) -> Vec<u8> {
    Manifest { levels, ..Manifest::default() }.to_string().into_bytes()
}

#[test]
fn the_stored_sample_opens() {
    let (pack, report) = Pack::from_bytes(SAMPLE).unwrap();
    let Manifest { title, author, closing, cover, .. } = &pack.manifest;
    assert_eq!([title, author, closing], ["For Zoë", "Ada", "Happy birthday!"]);
    assert_eq!(Vec::from_iter(pack.levels.iter().map(|level| level.game)), ["snake", "quiz"]);
    assert_eq!((cover.as_ref(), report.0.len()), (Some(&pack.pictures[0].name), 0));
}

#[test]
fn the_manuals_example_opens_whole_and_each_of_its_levels_is_beatable() {
    const MOST_TICKS: u64 = 20_000_000;
    let (pack, report) = Pack::from_bytes(EXAMPLE).unwrap();
    assert!(report.0.is_empty(), "{report}");
    assert_eq!((pack.manifest.title.as_str(), pack.levels.len()), ("Happy birthday!", 5));
    assert!(pack.manifest.cover.is_some());
    for packed in &pack.levels {
        let (level, name) = (packed.level(), &packed.name);
        assert!(registry::problems(&level).0.is_empty(), "{name} has problems");
        let playable = registry::playable(level).unwrap();
        let result = registry::prove(&playable, 1, &mut |progress| progress.ticks < MOST_TICKS);
        assert_eq!(result.verdict, Verdict::Beatable, "{name}");
    }
}

#[test]
fn a_pack_of_every_level_comes_back_exactly_and_gives_the_same_bytes() {
    let mut pack = sample();
    pack.manifest.closing = "\"Quoted\" \\ and\non two lines, 生日快乐".to_owned();
    pack.levels.extend(shipped().iter().map(|level| PackedLevel::new(level).unwrap()));
    let bytes = pack.to_bytes().unwrap();
    let (read, _) = Pack::from_bytes(&bytes).unwrap();
    assert!(read == pack && read.to_bytes().unwrap() == bytes);
    assert!(read.levels[2..].iter().map(PackedLevel::level).eq(shipped()));
}

#[test]
fn a_pack_that_was_zipped_again_by_hand_opens() {
    let renames: [fn(&str) -> String; 4] = [
        |name| format!("My gift/{name}"),
        |name| format!("gift\\{}", name.replace('/', "\\")),
        |name| name.to_uppercase(),
        |name| format!("./{name}"),
    ];
    for rename in renames {
        let bytes = changed(|entries| {
            entries.iter_mut().for_each(|entry| entry.0 = rename(&entry.0));
            entries.extend(
                ["__MACOSX/pack.ron", "._pack.ron", ".DS_Store"].map(|name| (name.to_owned(), vec![0])),
            );
        });
        assert_eq!(Pack::from_bytes(&bytes).unwrap().0, sample());
    }
}

#[test]
fn a_picture_that_is_missing_damaged_or_swapped_is_named_and_the_levels_stay() {
    let other =
        picture::import(include_bytes!("../../../../data/editor/art/atlas.png"), picture::PictureUse::Cover);
    let (name, other) = (sample().pictures[0].name.to_string(), other.unwrap().bytes);
    let packs = [
        changed(|entries| drop(entries.pop())),
        changed(|entries| entries[3].1.truncate(40)),
        changed(|entries| entries[3].1 = other),
    ];
    for bytes in packs {
        let (pack, report) = Pack::from_bytes(&bytes).unwrap();
        assert_says(report, &name);
        assert_eq!((pack.levels, pack.pictures), (sample().levels, Vec::new()));
    }
}

#[test]
fn a_pack_that_is_not_whole_or_is_past_a_limit_is_refused_with_the_cause() {
    let level = || "levels/001.ron".to_owned();
    let cases = [
        (changed(|entries| drop(entries.remove(0))), "no `pack.ron`"),
        (changed(|entries| drop(entries.remove(2))), "`levels/002.ron`: it is not in the pack"),
        (changed(|entries| entries[0].1 = listing(vec!["../../etc/passwd".to_owned()])), "not in the pack"),
        (changed(|entries| entries[0].1 = listing(Vec::new())), "no levels"),
        (changed(|entries| entries[0].1 = listing(vec![level(); MOST_LEVELS + 1])), "500 levels"),
        (
            changed(|entries| entries[0].1 = b"(format: 2, title: \"\", levels: [])".to_vec()),
            "update Fairground",
        ),
        (changed(|entries| entries.push(("PACK.RON".to_owned(), Vec::new()))), "two files"),
        (SAMPLE[..SAMPLE.len() / 2].to_vec(), "cut short"),
    ];
    for (bytes, cause) in cases {
        assert_says(Pack::from_bytes(&bytes).unwrap_err(), cause);
    }
}

#[test]
fn no_damage_makes_the_reader_panic_and_what_it_takes_can_be_written_again() {
    let (mut rng, mut opened) = (Rng::new(1), 0);
    let mut damage = |bytes: &mut Vec<u8>| {
        let at = rng.below(bytes.len());
        match rng.below(4) {
            0 => bytes.truncate(at),
            1 => bytes[at..].iter_mut().take(4).for_each(|byte| *byte = 0xff),
            2 => drop(bytes.remove(at)),
            _ => bytes[at] = rng.below(256) as u8,
        }
    };
    for round in 0..1_200 {
        // Damage within an entry gets past the archive's checksums.
        let mut bytes =
            changed(|entries| entries.get_mut(round % 8).into_iter().for_each(|it| damage(&mut it.1)));
        if round % 8 > 3 {
            damage(&mut bytes);
        }
        if let Ok((pack, _)) = Pack::from_bytes(&bytes) {
            assert_eq!(Pack::from_bytes(&pack.to_bytes().unwrap()).unwrap().0, pack, "round {round}");
            opened += 1;
        }
    }
    assert!((100..1_100).contains(&opened), "{opened}");
}
