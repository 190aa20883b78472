//! What the name or the class of a layer, an object or a tile stands for.

use fairground_rules::games::platformer::Tile;

/// No more of a name than this is looked at.
const NAME_CHARACTERS: usize = 80;
/// Tiled's users hide these layers so as to see their art, and still mean them.
const COLLISION: &str = "collision";
/// Words that say nothing, but may be run together with one that does.
const FILLERS: [&str; 5] = ["layer", "tile", "object", "point", "level"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    Tile(Tile),
    /// Ground, or one-way if it is a thin object in a map that has other ground.
    Platform,
    MovingPlatform,
    Scenery,
    /// All that a tile's properties say is whether it is solid.
    Collides(bool),
}

/// A row of the table: a name has this meaning if it holds one word of each list.
type Rule = (Meaning, &'static [&'static str], &'static [&'static str]);

const PLATFORM: &[&str] = &["platform", "block", "floor"];
const ENEMY: &[&str] = &["enemy", "enemies", "monster", "mob", "foe"];

/// The first rule that fits decides, so `Enemy spawn` is an enemy and `Exit door` a goal.
const TABLE: [Rule; 27] = [
    (
        Meaning::Scenery,
        &["background", "foreground", "bg", "fg", "decor", "decoration", "overlay", "scenery", "parallax"],
        &[],
    ),
    (Meaning::MovingPlatform, &["moving"], PLATFORM),
    (Meaning::MovingPlatform, &["elevator", "lift"], &[]),
    (Meaning::Tile(Tile::Crumbling), &["falling", "breakable"], PLATFORM),
    (Meaning::Tile(Tile::Crumbling), &["crumbling", "crumble"], &[]),
    (Meaning::Tile(Tile::Plank), &["oneway", "jumpthrough", "semisolid", "plank", "bridge"], &[]),
    (Meaning::Tile(Tile::Flyer), &["flying"], ENEMY),
    (Meaning::Tile(Tile::Flyer), &["flyer", "wasp", "bee", "bat"], &[]),
    (Meaning::Tile(Tile::Hopper), &["hopping", "jumping"], ENEMY),
    (Meaning::Tile(Tile::Hopper), &["hopper", "toad", "frog"], &[]),
    (Meaning::Tile(Tile::Toadstool), &["toadstool"], &[]),
    (Meaning::Tile(Tile::Walker), ENEMY, &[]),
    (Meaning::Tile(Tile::Checkpoint), &["checkpoint"], &[]),
    (
        Meaning::Tile(Tile::Spikes),
        &["hazard", "spike", "lava", "bomb", "trap", "danger", "death", "donttouch"],
        &[],
    ),
    (Meaning::Tile(Tile::Key), &["key"], &[]),
    (Meaning::Tile(Tile::Heart), &["heart", "health"], &[]),
    (Meaning::Tile(Tile::Carrot), &["coin", "carrot", "gem", "collectible", "collectable", "pickup"], &[]),
    (Meaning::Tile(Tile::Spring), &["spring", "trampoline"], &[]),
    (Meaning::Tile(Tile::Ladder), &["ladder", "vine", "rope"], &[]),
    (Meaning::Tile(Tile::Ground), &["ground", "wall", "floor", "solid", "terrain", "block", COLLISION], &[]),
    (Meaning::Platform, &["platform"], &[]),
    (Meaning::Tile(Tile::Goal), &["exit", "goal", "finish", "end", "flag"], &[]),
    (Meaning::Tile(Tile::Start), &["start", "spawn", "player", "hero"], &[]),
    (Meaning::Tile(Tile::Door), &["door", "gate"], &[]),
    // These often only describe something else, as in `Gold door`.
    (Meaning::Tile(Tile::Ground), &["brick", "pipe"], &[]),
    (Meaning::Tile(Tile::Spikes), &["saw"], &[]),
    (Meaning::Tile(Tile::Carrot), &["gold", "diamond", "fruit", "cherry", "cherries", "apple"], &[]),
];

impl Meaning {
    pub fn of(name: &str) -> Option<Self> {
        let words = words_in(name);
        let has = |list: &[&str]| list.is_empty() || list.iter().any(|word| words.contains(word));
        TABLE.iter().find(|rule| has(rule.1) && has(rule.2)).map(|rule| rule.0)
    }
}

/// Whether a property says if a tile is solid.
pub(super) fn is_about_collisions(property: &str) -> bool {
    ["collides", "collide", "collidable", "solid", COLLISION]
        .iter()
        .any(|word| property.eq_ignore_ascii_case(word))
}

pub(super) fn is_for_collisions(name: &str) -> bool {
    words_in(name).contains(&COLLISION)
}

/// The table's words in a name, however they are joined or parted: `one-way`, `OneWay`, `MOVINGPLATFORMS`.
fn words_in(name: &str) -> Vec<&'static str> {
    let name: String = name.chars().take(NAME_CHARACTERS).filter(|letter| !"'’".contains(*letter)).collect();
    let mut words = words_between_spaces(&name.to_ascii_lowercase());
    let mut spaced = String::new();
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && spaced.ends_with(|last: char| last.is_ascii_lowercase()) {
            spaced.push(' ');
        }
        spaced.push(letter);
    }
    words.extend(words_between_spaces(&spaced.to_ascii_lowercase()));
    words
}

fn words_between_spaces(name: &str) -> Vec<&'static str> {
    let parts: Vec<&str> =
        name.split(|letter: char| !letter.is_ascii_alphabetic()).filter(|part| !part.is_empty()).collect();
    let mut words: Vec<&str> = parts.windows(2).filter_map(|pair| known(&pair.concat())).collect();
    for part in parts {
        let halves = || (2..part.len()).find_map(|at| Some(vec![known(&part[..at])?, known(&part[at..])?]));
        words.extend(known(part).map(|word| vec![word]).or_else(halves).unwrap_or_default());
    }
    words
}

fn known(word: &str) -> Option<&'static str> {
    let all = TABLE.iter().flat_map(|rule| rule.1.iter().chain(rule.2)).chain(&FILLERS);
    all.copied().find(|&known| known == word || Some(known) == word.strip_suffix('s'))
}
