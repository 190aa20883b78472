//! Seeded mutations of good files, for every reader. Each must be read or refused, and what is read must be
//! fit to play and to edit. `FAIRGROUND_FUZZ=100 ./run test fuzz` is a long run.

use fairground_rules::{
    Buttons, Input, Level, Session,
    edit::{Draft, Overview},
    geometry::FIELD,
    registry,
    rng::Rng,
    solver::bot::Skill,
};

use crate::{
    map_meanings::JSON_MAP,
    maps::{infinite, layer, layer_with, map, objects, on_floor, packed},
    random_levels::{fuzz, one_of, random_level, random_point},
    read,
    sharing::code_of,
    sheets::{AIKEN, KAHOOT, OURS, QUIZIZZ},
    shipped, texts_in,
    workbooks::asking,
    xlsx_builder::zipped,
};

const NUMBERS: [&str; 16] = [
    "0",
    "1",
    "-1",
    "0.5",
    "255",
    "4096",
    "65536",
    "100000",
    "2147483647",
    "-2147483648",
    "4294967295",
    "18446744073709551615",
    "1e38",
    "1e-45",
    "NaN",
    "-inf",
];
const SCRAPS: [&str; 16] =
    ["\"", "(", ")", "[", "]", ",", ";", "\\", "\n", "<", ">", "/", "&", "é", "\u{feff}", "\u{1b}"];
const TICKS: u32 = 240;

/// A few slips: a number pushed to an end, a scrap put in, a stretch or a line lost or copied.
fn mutated(text: &str, rng: &mut Rng) -> String {
    let mut text = text.to_owned();
    for _ in 0..=rng.below(3) {
        let at = text.floor_char_boundary(rng.below(text.len()));
        let stretch = at..text.floor_char_boundary(at + rng.below(40));
        let line =
            text[..at].rfind('\n').unwrap_or(0)..text[at..].find('\n').map_or(text.len(), |end| at + end);
        let number = text[at..].find(|letter: char| letter.is_ascii_digit()).map_or(at..at, |start| {
            let digits = text[at + start..].bytes().take_while(|byte| b"0123456789.".contains(byte)).count();
            at + start..at + start + digits
        });
        let (range, instead) = match rng.below(9) {
            0 => (at..at, one_of(&SCRAPS, rng).to_owned()),
            1 => (stretch, String::new()),
            2 => (stretch.clone(), text[stretch].repeat(3)),
            3 => (line, String::new()),
            4 => (line.clone(), text[line].repeat(3)),
            _ => (number, one_of(&NUMBERS, rng).to_owned()),
        };
        text.replace_range(range, &instead);
    }
    text
}

fn import_and_use(name: &str, bytes: &[u8], rng: &mut Rng) {
    let mut reading = read(name, bytes, &[]);
    if let Some(legend) =
        reading.legend.as_ref().filter(|legend| !legend.entries.is_empty() && rng.chance(0.5))
    {
        let choose = |_| {
            let entry = &legend.entries[rng.below(legend.entries.len())];
            let offered = legend.offered_for(entry);
            (entry.name.as_str(), offered[rng.below(offered.len())].as_str())
        };
        reading = read(name, bytes, &[(); 2].map(choose));
    }
    let message = match reading.outcome {
        Ok(imported) => {
            play_and_edit(imported.level, rng);
            imported.report.to_string()
        }
        Err(refusal) => refusal.to_string(),
    };
    assert!(message.chars().all(|letter| letter == '\n' || !letter.is_control()), "{message:?}");
}

fn play_and_edit(level: Level, rng: &mut Rng) {
    if let Ok(level) = registry::playable(level.clone()) {
        let mut session = Session::start(&level, 1);
        let mut input = Input::IDLE;
        for _ in 0..TICKS {
            if rng.chance(0.2) {
                let choice = Some(rng.below(130) as u32);
                input = Input { choice, ..Input::press(Buttons(rng.below(64) as u8)) }
                    .pointing_at(random_point(rng));
            }
            session.tick(input);
        }
        registry::play_bot(&level, 1, Skill::EXPERT, TICKS / 8);
    }
    if let Ok(draft) = registry::draft(level.clone()) {
        edit(draft, &level, rng);
    }
}

/// Pastes, and works on all that there is. Undoing it all gives back the level.
fn edit(mut draft: Draft, clip: &Level, rng: &mut Rng) {
    let before = draft.level().to_string();
    Overview::of(draft.level(), draft.game());
    let pasted = draft.paste(clip, random_point(rng)).selection;
    draft.pick(random_point(rng), 20.0, &pasted);
    draft.select_box(FIELD);
    let all = draft.select_all();
    draft.copy(&all);
    draft.rotate(&all, 15.0);
    let all = draft.shift(&all, random_point(rng));
    registry::problems(draft.level());
    draft.delete(&all);
    draft.undo();
    assert_eq!(draft.level().to_string(), before);
}

#[test]
fn a_damaged_level_is_read_or_refused() {
    let levels = shipped();
    fuzz(200, |rng| import_and_use("a.ron", mutated(&one_of(&levels, rng).to_string(), rng).as_bytes(), rng));
}

#[test]
fn an_edit_that_changes_only_the_sign_of_a_zero_leaves_the_level_as_it_was() {
    let level =
        Level::parse(r#"(format: 1, game: "bounce", name: "", pieces: [(kind: "balloon", at: (0, 9))])"#);
    let mut draft = registry::draft(level.unwrap()).unwrap();
    let before = draft.level().to_string();
    draft.change_piece(0, |piece| piece.at.x = -0.0);
    assert_eq!(draft.level().to_string(), before);
}

#[test]
fn whatever_passes_check_can_be_played_and_edited() {
    let levels = shipped();
    fuzz(100, |rng| play_and_edit(random_level(&levels, rng), rng));
}

#[test]
fn a_damaged_selection_of_any_game_can_be_pasted_into_any_other() {
    let levels = shipped();
    fuzz(200, |rng| {
        let [from, into] = [(); 2].map(|()| registry::draft(one_of(&levels, rng)).unwrap());
        let copied = mutated(&from.copy(&from.select_all()).to_string(), rng);
        if let Some(clip) = Level::parse(&copied).ok().filter(|clip| !clip.size_errors().has_errors()) {
            edit(if rng.chance(0.5) { from } else { into }, &clip, rng);
        }
    });
}

#[test]
fn a_damaged_replay_is_run_or_refused() {
    let replays = texts_in("../rules/tests/stored");
    fuzz(100, |rng| {
        if let Ok(replay) = registry::parse_replay(&mutated(&one_of(&replays, rng), rng)) {
            assert!(registry::parse_replay(&replay.run().replay().to_string()).is_ok());
        }
    });
}

#[test]
fn a_damaged_share_code_is_refused_or_gives_the_very_same_level() {
    let codes: Vec<(Level, String)> =
        shipped().into_iter().map(|level| (level.clone(), code_of(&level))).collect();
    fuzz(300, |rng| {
        let (level, code) = one_of(&codes, rng);
        assert!(
            fairground_import::pasted(&mutated(&code, rng)).ok().is_none_or(|pasted| pasted.level == level)
        );
    });
}

#[test]
fn a_damaged_map_is_read_or_refused() {
    let things = r#"
        <object type="exit" gid="1" x="20" y="20" width="10" height="10" rotation="0"/>
        <object type="wall" x="0" y="0" width="20" height="10"/>
        <object type="lift" x="5" y="5"><polygon points="0,0 20,0 5,5"/></object>
        <object type="lift" width="10"><properties><property name="boundary_left" value="0"/>
        <property name="boundary_right" value="30"/></properties></object>"#;
    let maps = [
        on_floor(&format!(
            r#"<group offsetx="0" offsety="0">{}{}</group>"#,
            objects("A", things),
            layer("Coins", "1200 0000 0000")
        )),
        JSON_MAP.to_owned(),
        infinite(&[(-4, 0, "0000 0011 0000"), (0, 0, "0000 0000 1100")]),
        infinite(&[(0, 0, "0000 0000 1111")]).replace("</map>", &(objects("A", things) + "</map>")),
        map(&["zlib", "gzip", "zstd"].map(|how| layer_with("Ground", &packed(&[1; 48], how))).join("\n")),
    ];
    fuzz(500, |rng| import_and_use("a.tmx", mutated(&one_of(&maps, rng), rng).as_bytes(), rng));
}

#[test]
fn a_damaged_sheet_or_list_is_read_or_refused() {
    let texts = [
        OURS,
        KAHOOT,
        QUIZIZZ,
        AIKEN,
        "question,options,answer\nHot?,\"['ice', 'tea']\",B\nWet?,A) rain B) ash,rain\nDry?,\"{'a': 'ash', 'b': 'tea'}\",a\n",
        "Hot?,ice,tea,sun,B\nWet?,rain,ash,dust,A\nCold?,tea,fire,snow,C\n",
        "word\thint\n<b>cat</b>\t\"猫, it purrs\"\ndog\t狗\n",
        "cat [kat] n. 猫\ndog 狗\n",
        "1. cat;3\n2. dog;2\n",
        "cat\nguinea pig\nΣίσυφος\n",
    ];
    fuzz(500, |rng| import_and_use("a.txt", mutated(one_of(&texts, rng), rng).as_bytes(), rng));
}

#[test]
fn a_damaged_workbook_is_read_or_refused() {
    fuzz(200, |rng| {
        let format = mutated(
            one_of(
                &[
                    "#,##0.00%",
                    "[h]:mm:ss",
                    "d-mmm-yy",
                    "# ?/?",
                    "[<9]General;0.0E+0",
                    "m:ss.00",
                    "[$€-407]0,\"k\"",
                ],
                rng,
            ),
            rng,
        );
        let mut parts =
            asking(&format!(r#"<c r="B2" s="1"><v>{}</v></c>"#, one_of(&NUMBERS, rng)), &format, "a");
        let part = rng.below(2 * parts.len());
        parts.get_mut(part).into_iter().for_each(|(_, text)| *text = mutated(text, rng));
        let mut bytes = zipped(&parts).unwrap();
        let at = rng.below(3 * bytes.len());
        bytes.get_mut(at).into_iter().for_each(|byte| *byte = one_of(&[0, 1, 0x7f, 0xff], rng));
        import_and_use("a.xlsx", &bytes, rng);
    });
}
