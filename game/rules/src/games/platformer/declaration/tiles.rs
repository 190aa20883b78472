//! What each tile is called, and what it does.

use crate::{games::platformer::Tile, level};

/// The headings of the palette that pieces stand under too.
pub(super) const DANGERS: &str = "Dangers";
pub(super) const RIDES: &str = "Rides";
pub(super) const COURSE: &str = "Start and goal";

pub(super) const TILES: &[level::Tile] = &[
    tile(Tile::Air, "air", "Nothing."),
    tile(Tile::Ground, "ground", "Solid from every side.").ground(),
    tile(Tile::Plank, "one-way platform", "Jumped through from below, and dropped through with Down.")
        .ledge(),
    tile(
        Tile::Crumbling,
        "falling platform",
        "One-way. Once stood on it shakes, cracks and drops, and later is back.",
    )
    .ledge(),
    tile(Tile::Spikes, "spikes", "They cost a heart."),
    tile(Tile::Carrot, "carrot", "It scores."),
    tile(Tile::Walker, "walking enemy", "A hedgehog, which turns at walls and edges."),
    level::Tile { at_least: 1, at_most: 1, ..tile(Tile::Start, "start", "Where the rabbit begins.") },
    level::Tile { at_least: 1, ..tile(Tile::Goal, "goal", "The burrow. Reaching it wins.") },
    tile(Tile::Hopper, "hopping enemy", "A horned toad, which crouches and leaps."),
    tile(Tile::Flyer, "flying enemy", "A wasp, which flies to and fro."),
    tile(Tile::Toadstool, "capped enemy", "A toadstool. Its sides hurt, and its cap bounces."),
    tile(Tile::Spring, "spring", "It throws the rabbit high, and breaks any fall."),
    tile(Tile::Ladder, "ladder", "Climbed with Up and Down. Its top can be stood on."),
    tile(Tile::Key, "key", "It opens any one door."),
    tile(Tile::Door, "door", "Solid until a key opens it. Cells that touch are one door."),
    tile(Tile::Heart, "spare heart", "One more heart."),
    tile(Tile::Checkpoint, "checkpoint", "After a loss, the player may go on from the last one passed."),
    tile(Tile::GoldenCarrot, "golden carrot", "A level's secret. It is counted apart from the score."),
    tile(Tile::FalseWall, "false wall", "It looks like ground, and is air."),
    tile(Tile::HiddenPlank, "hidden platform", "A one-way platform that shows only as a glint.").ledge(),
    tile(Tile::Dandelion, "dandelion", "Once it is picked, holding Jump glides, for one flight."),
    tile(Tile::WindLeft, "wind to the left", "It carries the rabbit. Amid water, it is a current.")
        .mirrors_to(Tile::WindRight.symbol()),
    tile(Tile::WindRight, "wind to the right", "The same, the other way.")
        .mirrors_to(Tile::WindLeft.symbol()),
    tile(Tile::Updraft, "updraft", "It lifts the rabbit, unless Down is held."),
    tile(Tile::Soil, "soil", "Solid until pushed into. Digging up out of it throws the rabbit high.")
        .ground(),
    tile(Tile::Water, "water", "Swum through, and jumped out of. It breaks any fall."),
    tile(Tile::Bubble, "bubble", "It carries the rabbit up for a while. Down or a roof pops it."),
    tile(Tile::Switch, "switch", "Touching it swaps the red and the blue blocks."),
    tile(Tile::RedBlock, "red block", "Solid at first, and open once swapped.").ledge(),
    tile(Tile::BlueBlock, "blue block", "Open at first, and solid once swapped.").ledge(),
    tile(Tile::Moss, "moss", "Ground whose sides the rabbit clings to and kicks off.").ground(),
    tile(Tile::Ice, "ice", "Ground with little grip, on which a run is faster and a jump longer.").ground(),
    tile(Tile::BeltLeft, "conveyor to the left", "It carries the rabbit, and adds its speed to a jump.")
        .ground()
        .mirrors_to(Tile::BeltRight.symbol()),
    tile(Tile::BeltRight, "conveyor to the right", "The same, the other way.")
        .ground()
        .mirrors_to(Tile::BeltLeft.symbol()),
    tile(Tile::Gate, "gate", "Solid until every boss round to its left is won."),
    tile(Tile::Dangler, "dangling enemy", "A spider, which drops from its cell on a thread."),
    tile(Tile::Leaper, "leaping enemy", "A fish, which leaps straight up from its cell."),
    tile(Tile::Swimmer, "swimming enemy", "A pike, which swims to and fro in water."),
    tile(Tile::Swooper, "swooping enemy", "A bat, which dips as it flies to and fro."),
    tile(Tile::Charger, "charging enemy", "A goat, which paws the ground and then dashes."),
    tile(Tile::Orbiter, "circling enemy", "A clockwork bird, which circles its cell, in front of any wall."),
];

const fn tile(tile: Tile, name: &'static str, help: &'static str) -> level::Tile {
    level::Tile::new(tile.symbol(), name, help).in_group(group(tile))
}

const fn group(tile: Tile) -> &'static str {
    use Tile::*;
    match tile {
        Air | Ground | Plank | Crumbling | HiddenPlank | FalseWall | Soil | Moss | Ice | Water => "Terrain",
        Spikes | Walker | Hopper | Flyer | Toadstool | Dangler | Leaper | Swimmer | Swooper | Charger
        | Orbiter => DANGERS,
        Carrot | GoldenCarrot | Heart | Key | Door | Switch | RedBlock | BlueBlock | Gate => {
            "Items and locks"
        }
        Start | Goal | Checkpoint => COURSE,
        Spring | Ladder | Dandelion | WindLeft | WindRight | Updraft | Bubble | BeltLeft | BeltRight => RIDES,
    }
}
