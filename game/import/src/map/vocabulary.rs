//! What a name in a map seems to mean: a thing's own declared name, or a common word of platform games.

use std::{collections::BTreeSet, sync::LazyLock};

use fairground_rules::games::platformer::{
    Tile,
    declaration::{PLATFORM, ZIP_LINE},
};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::meaning::Meaning;

/// No more of a name than this is looked at.
const NAME_CHARACTERS: usize = 80;
/// Words that say nothing, but may be run together with one that does.
const FILLERS: &str = "layer tile object obj point level is set sprite item zone area";
/// Words by which the images of one thing differ.
const VARIANTS: &str =
    "red green blue yellow bronze top mid bottom high low left right big small idle walk open closed png";
/// Tiled's users hide such layers so as to see their art, and still mean them.
const COLLISION: &str = "collision collider collide collidable collideable coll colision colisione colisao colisoes colisor \
    collisione kollision kollisionen solid solido blocked impassable hitbox physics коллизия коллизии";
const PLATFORMS: &str = "platform plateforme plataforma plattform piattaforma платформа платформы";
const ENEMY: &str = "enemy enemies enemie monster mob foe baddie badguy villain minion creature enemigo ennemi inimigo \
    gegner nemici nemico monstre monstro monstruo musuh враг враги";

/// A name has a row's meaning if it holds a word of the first list, and one of the second if that has any.
type Rule = (Meaning, &'static str, &'static str);

/// The first rule that fits decides, so `Enemy spawn` is an enemy and `Exit door` a goal.
const FIRST_RULES: &[Rule] = &[
    (Meaning::Tile(Tile::Ground), "foreground fg", "block terrain"),
    (
        Meaning::Nothing,
        "background foreground backdrop back front bg fg decor deco decoration decorative detail overlay scenery parallax \
         behind bkg foliage cosmetic aesthetic fondo fond fundo hintergrund decoracion decoracao decorado deko фон \
         декор camera constraint waypoint debug",
        "",
    ),
    (Meaning::Nothing, "no non not", COLLISION),
    // Where enemies turn round.
    (Meaning::Nothing, ENEMY, "boundary boundaries bound border barrier limit path patrol stop stopper"),
    (Meaning::Nothing, ENEMY, "wall blocker collision collider"),
    (Meaning::Piece(PLATFORM.name), "moving move movable", PLATFORMS),
    (Meaning::Piece(PLATFORM.name), "moving", "block floor"),
    (Meaning::Piece(PLATFORM.name), "elevator lift", ""),
    (Meaning::Tile(Tile::Crumbling), "falling breakable disappearing vanishing", PLATFORMS),
    (Meaning::Tile(Tile::Crumbling), "falling breakable", "block floor"),
    (Meaning::Tile(Tile::Crumbling), "crumbling crumble", ""),
    (
        Meaning::Tile(Tile::Plank),
        "oneway jumpthrough jumpthru passthrough dropthrough semisolid plank bridge ledge",
        "",
    ),
    (Meaning::Tile(Tile::Flyer), "flying fly", ENEMY),
    (Meaning::Tile(Tile::Flyer), "flyer wasp bee fly bird eagle ghost drone", ""),
    (Meaning::Tile(Tile::Swooper), "bat", ""),
    (Meaning::Tile(Tile::Hopper), "hopping jumping", ENEMY),
    (Meaning::Tile(Tile::Hopper), "hopper toad frog", ""),
    (Meaning::Tile(Tile::Toadstool), "toadstool", ""),
    (Meaning::Tile(Tile::Dangler), "spider", ""),
    (Meaning::Tile(Tile::Leaper), "fish", ""),
    (Meaning::Tile(Tile::Swimmer), "pike piranha shark", ""),
    (Meaning::Tile(Tile::Charger), "goat boar rhino", ""),
    (Meaning::Tile(Tile::Walker), ENEMY, ""),
    (
        Meaning::Tile(Tile::Walker),
        "walker hedgehog goomba koopa turtle slime skeleton zombie snail crab goblin orc snake rat opossum blob \
         golem yeti knight soldier wolf dino robot alien worm pig chicken mummy guard bandit beetle \
         demon troll ogre archer turret",
        "",
    ),
    (Meaning::Tile(Tile::Checkpoint), "checkpoint savepoint respawn", ""),
    (
        Meaning::Tile(Tile::Spikes),
        "hazard spike lava bomb trap danger dangerous death deadly dead donttouch nottouch damage kill killer hurt harm lethal \
         acid thorn die fatal poison toxic void pit abyss reset laser blade pic pique piege pincho pico trampa \
         muerte peligro espinho morte perigo stachel шипы",
        "",
    ),
    (Meaning::Tile(Tile::Key), "key llave chave cle ключ", ""),
    (Meaning::Tile(Tile::Heart), "heart health life lives medkit potion vial powerup", ""),
    (
        Meaning::Tile(Tile::Carrot),
        "coin carrot gem collectible collectable collect pickup reward moneda moeda munze munzen moneta monete koin \
         coleccionable монета монеты",
        "",
    ),
    (Meaning::Tile(Tile::Spring), "spring trampoline jumppad bounce bouncer bouncy", ""),
    (Meaning::Tile(Tile::Ladder), "ladder vine climbable escalera escada echelle leiter лестницы", ""),
    (Meaning::Tile(Tile::BeltLeft), "conveyor belt", "left"),
    (Meaning::Tile(Tile::BeltRight), "conveyor belt", ""),
    (Meaning::Tile(Tile::WindLeft), "wind", "left"),
    (Meaning::Tile(Tile::WindRight), "wind", ""),
    (Meaning::Tile(Tile::Switch), "switch lever button", ""),
    (Meaning::Tile(Tile::FalseWall), "false fake", "wall block ground platform"),
    (Meaning::Tile(Tile::HiddenPlank), "hidden invisible", PLATFORMS),
    (Meaning::Tile(Tile::Water), "water agua eau wasser вода", ""),
    (Meaning::Tile(Tile::Gate), "bossgate", ""),
    (Meaning::Piece(ZIP_LINE.name), "zipline", ""),
];
/// These come after the declared names, so that `Ice blocks` are ice.
const LAST_RULES: &[Rule] = &[
    (Meaning::Tile(Tile::Ground), COLLISION, ""),
    (
        Meaning::Tile(Tile::Ground),
        "ground wall floor terrain block ceiling sol mur suelo piso pared chao parede boden wand terreno \
         tierra terre muro bloque bloco bloc земля стены",
        "",
    ),
    (Meaning::Platform, PLATFORMS, ""),
    (
        Meaning::Tile(Tile::Goal),
        "exit goal finish end flag flagpole win victory final nextlevel portal trophy target burrow salida meta fin sortie \
         saida fim ziel выход",
        "",
    ),
    (
        Meaning::Tile(Tile::Start),
        "start player hero begin entrance character protagonist jugador personaje depart joueur jogador spieler inicio игрок",
        "",
    ),
    (Meaning::Tile(Tile::Door), "door gate puerta porte porta дверь", ""),
    // These often only describe something else, as in `Gold door`.
    (Meaning::Tile(Tile::Ground), "brick pipe crate box slope land dirt barrier stone geom geometry", ""),
    (Meaning::Obstacle, "obstacle obstaculo", ""),
    (Meaning::Tile(Tile::Spikes), "saw fire", ""),
    (
        Meaning::Tile(Tile::Carrot),
        "gold silver diamond fruit cherry cherries apple banana star crystal jewel treasure chest money bonus loot \
         ruby emerald orb ring token candy berry berries strawberry melon kiwi pineapple fruta estrella estrela gema",
        "",
    ),
    (Meaning::Spawn, "spawn spawner", ""),
    (
        Meaning::Nothing,
        "sky ocean sea cloud tree bush plant flower torch candle light shadow prop mountain",
        "",
    ),
];

/// Each meaning that is on offer, with the words of its name.
static DECLARED: LazyLock<Vec<(Meaning, Vec<String>)>> =
    LazyLock::new(|| Meaning::offered().map(|meaning| (meaning, parts(meaning.name(), true))).collect());
static KNOWN: LazyLock<BTreeSet<&'static str>> = LazyLock::new(|| {
    let listed = FIRST_RULES.iter().chain(LAST_RULES).flat_map(|rule| [rule.1, rule.2]).chain([FILLERS]);
    let declared = DECLARED.iter().flat_map(|declared| &declared.1).map(String::as_str);
    listed.flat_map(str::split_whitespace).chain(declared).collect()
});

/// Nothing if no word of it is known.
pub(super) fn guess(name: &str) -> Option<Meaning> {
    let words = words_in(name);
    if words.is_empty() {
        return None;
    }
    let has = |list: &str| list.is_empty() || list.split_whitespace().any(|word| words.contains(word));
    let by_rule = |rules: &[Rule]| rules.iter().find(|rule| has(rule.1) && has(rule.2)).map(|rule| rule.0);
    let is_named = |own: &[String]| own.iter().all(|word| words.contains(word.as_str()));
    // The longest name that fits, so that a golden carrot is no mere carrot. The rules know better what `enemy` is.
    let declared =
        DECLARED.iter().filter(|it| is_named(&it.1) && it.1 != ["enemy"]).max_by_key(|it| it.1.len());
    let is_ruled = |meaning: Meaning| FIRST_RULES.iter().chain(LAST_RULES).any(|rule| rule.0 == meaning);
    let is_whole = |own: &[String]| {
        let is_own =
            |word: &&str| own.iter().any(|own| own.trim_end_matches('s') == word.trim_end_matches('s'));
        words.iter().all(|word| is_own(word) || is_in(FILLERS, word))
    };
    let whole = declared.filter(|it| is_whole(&it.1)).map(|it| it.0);
    // A piece's name within a longer one, as in `Exit sign`, is the last resort.
    let tile = declared.map(|it| it.0).filter(|&it| matches!(it, Meaning::Tile(_)) && !is_ruled(it));
    whole
        .or_else(|| by_rule(FIRST_RULES))
        .or(tile)
        .or_else(|| by_rule(LAST_RULES))
        .or(declared.map(|it| it.0))
        .or_else(|| is_in("item items", &name.trim().to_lowercase()).then_some(Meaning::Tile(Tile::Carrot)))
}

/// The same for the name of a file or a tile set, which must have no other word.
pub(super) fn guess_strictly(name: &str) -> Option<Meaning> {
    parts(name, true)
        .iter()
        .all(|part| known(part).next().is_some() || is_in(VARIANTS, part))
        .then(|| guess(name))?
}

/// A meaning as a user types it: one that is on offer, or any word for one.
pub(super) fn parse(meaning: &str) -> Option<Meaning> {
    let offered = Meaning::offered().find(|offered| offered.name() == meaning);
    let is_nothing = ["air", "none", "ignore", "skip"].contains(&meaning);
    offered.or(is_nothing.then_some(Meaning::Nothing)).or_else(|| guess_strictly(meaning))
}

/// Whether a layer or a property says what is solid.
pub(super) fn is_about_collisions(name: &str) -> bool {
    let words = words_in(name);
    words.iter().any(|word| is_in(COLLISION, word)) && guess(name) == Some(Meaning::Tile(Tile::Ground))
}

/// Whether it is called the foreground, which in many maps is where the play is.
pub(super) fn is_foreground(name: &str) -> bool {
    let words = words_in(name);
    words.iter().any(|word| is_in("foreground fg front", word)) && !words.contains("parallax")
}

fn is_in(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

/// The known words in a name, however they are joined or parted: `one-way`, `OneWay`, `MOVINGPLATFORMS`.
fn words_in(name: &str) -> BTreeSet<&'static str> {
    let mut words: BTreeSet<&str> = BTreeSet::new();
    for parts in [parts(name, false), parts(name, true)] {
        for pair in parts.windows(2) {
            words.extend(known(&pair.concat()));
        }
        for part in &parts {
            let is_known = |word: &str| known(word).next().is_some();
            let mut cuts = part.char_indices().skip(2).map(|(at, _)| part.split_at(at));
            match cuts.find(|cut| !is_known(part) && is_known(cut.0) && is_known(cut.1)) {
                Some((first, second)) => words.extend(known(first).chain(known(second))),
                None => words.extend(known(part)),
            }
        }
    }
    words
}

/// A name's runs of letters, in small letters and with no accents.
fn parts(name: &str, is_split_at_capitals: bool) -> Vec<String> {
    let mut spaced = String::new();
    for letter in
        name.chars().take(NAME_CHARACTERS).nfd().filter(|&it| !is_combining_mark(it) && !"'’".contains(it))
    {
        if is_split_at_capitals && letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(letter);
    }
    spaced
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|part| !part.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// A word as it is, and as the singular that it may be the plural of.
fn known(word: &str) -> impl Iterator<Item = &'static str> {
    let is_sibilant = |stem: &&str| stem.ends_with(['h', 'x', 's']);
    let forms = [Some(word), word.strip_suffix('s'), word.strip_suffix("es").filter(is_sibilant)];
    forms.into_iter().flatten().filter_map(|form| KNOWN.get(form).copied())
}
