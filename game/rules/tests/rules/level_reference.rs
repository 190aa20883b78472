//! Keeps `docs/level-reference.md` equal to what the games declare.

use std::{env, fmt::Write, fs};

use fairground_rules::{
    level::{Backdrop, Declaration, List, Outline, PieceKind, Setting, decorations, medals},
    registry,
};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/level-reference.md");
const HEADER: &str = "# Level reference

What each game's levels may hold; [Levels and replays](files.md) gives the format. This page is generated
from the games' declarations by `UPDATE_REFERENCE=1 ./run test reference`.
";

fn table<const COLUMNS: usize>(
    page: &mut String,
    head: [&str; COLUMNS],
    rows: impl Iterator<Item = [String; COLUMNS]>,
) {
    let rows: Vec<String> =
        rows.map(|row| format!("| {} |\n", row.map(|cell| cell.replace('|', "\\|")).join(" | "))).collect();
    if !rows.is_empty() {
        write!(page, "\n| {} |\n|{}\n{}", head.join(" | "), "---|".repeat(COLUMNS), rows.concat()).unwrap();
    }
}

fn settings_table<'a>(page: &mut String, title: &str, settings: impl Iterator<Item = (String, &'a Setting)>) {
    let row = |(name, setting): (String, &Setting)| {
        [name, setting.range.to_string(), setting.default_value().to_string(), setting.help.to_owned()]
    };
    table(page, [title, "Values", "Default", "Meaning"], settings.map(row));
}

fn named(settings: &[Setting]) -> impl Iterator<Item = (String, &Setting)> {
    let title = |setting: &Setting| setting.title.map(|title| format!("The {title}, ")).unwrap_or_default();
    settings.iter().map(move |setting| (format!("{}`{}`", title(setting), setting.name), setting))
}

fn section(page: &mut String, game: &Declaration) {
    writeln!(page, "\n## `{}`", game.id).unwrap();
    match game.list {
        Some(List::Words) => page.push_str("\nIt needs `words`.\n"),
        Some(List::Questions) => page.push_str("\nIt needs `questions`.\n"),
        None => {}
    }
    if let Some(tracks) = &game.tracks {
        writeln!(page, "\nIt needs `tracks`. {}", tracks.help).unwrap();
        table(
            page,
            ["Span", "Meaning"],
            tracks.spans.iter().map(|span| [format!("`{}`", span.name), span.help.to_owned()]),
        );
    }
    let tiles = game
        .tiles
        .iter()
        .map(|tile| [format!("`{}`", tile.symbol), tile.name.to_owned(), tile.help.to_owned()]);
    table(page, ["Tile", "Name", "Meaning"], tiles);
    pieces_tables(page, game.pieces);
    for group in game.settings.chunk_by(|one, other| one.group == other.group) {
        settings_table(
            page,
            if group[0].group.is_empty() { "Setting" } else { group[0].group },
            named(group),
        );
    }
}

fn pieces_tables(page: &mut String, kinds: &[PieceKind]) {
    let pieces = kinds.iter().map(|piece| {
        let points = match piece.outline {
            Outline::Never => "no",
            Outline::Optional => "optional",
            Outline::Required => "needed",
        };
        [
            format!("`{}`", piece.name),
            if piece.turns { "optional" } else { "no" }.to_owned(),
            points.to_owned(),
            match (piece.has_text, piece.has_picture) {
                (true, _) => format!("{} It has `text`.", piece.help),
                (_, true) => format!("{} It needs `picture`.", piece.help),
                _ => piece.help.to_owned(),
            },
        ]
    });
    table(page, ["Piece", "`angle`", "`points`", "Meaning"], pieces);
    let of_pieces = kinds.iter().flat_map(|piece| {
        named(piece.settings).map(|(name, setting)| (format!("{} {name}", piece.name), setting))
    });
    settings_table(page, "Piece setting", of_pieces);
}

#[test]
fn the_level_reference_says_what_the_games_declare() {
    let mut page = format!("{HEADER}\n## Every game\n");
    settings_table(&mut page, medals::GROUP, named(medals::SETTINGS));
    settings_table(&mut page, "Backdrop setting", named(Backdrop::SETTINGS));
    page.push_str("\nA game that needs no `words` or `questions` also takes these decorations.\n");
    pieces_tables(&mut page, &decorations::KINDS);
    registry::all().for_each(|game| section(&mut page, game));
    if env::var_os("UPDATE_REFERENCE").is_some() {
        fs::write(PAGE, &page).unwrap();
    }
    assert!(fs::read_to_string(PAGE).unwrap() == page, "stale: run UPDATE_REFERENCE=1 ./run test reference");
}
