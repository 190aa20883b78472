//! Digging a trap into a floor that a win walks on.

use fairground_rules::{
    Level, Playable, Replay,
    games::platformer::{Cell, Footing, Platformer, area_of},
    geometry::Rect,
    registry,
    rng::Rng,
};

/// A trap, drawn from the floor's own row down. A space leaves a cell as it is.
struct Kind {
    name: &'static str,
    mouth: &'static str,
    /// It is repeated, from so many times to three more.
    shaft: (&'static str, usize),
    bottom: &'static [&'static str],
}

/// In each row, the floor that it is dug into is at this column.
const MOUTH_COLUMN: i32 = 5;
const KINDS: [Kind; 9] = [
    Kind { name: "pit", mouth: "   #...#", shaft: ("   #...#", 3), bottom: &["   #.c.#", "   #####"] },
    Kind { name: "slot", mouth: "    #.#", shaft: ("    #.#", 3), bottom: &["    #.#", "    ###"] },
    Kind {
        name: "fall that hurts",
        mouth: "   #..#",
        shaft: ("   #..#", 9),
        bottom: &["   #..#", "   ####"],
    },
    Kind {
        name: "cellar under planks",
        mouth: "####===####",
        shaft: ("#.........#", 4),
        bottom: &["#c.......c#", "###########"],
    },
    Kind {
        name: "cave under cracked stone",
        mouth: "   #FFF#",
        shaft: ("   #...#", 2),
        bottom: &["####...######", "#...........#", "#.##....#..c#", "#############"],
    },
    Kind {
        name: "ladder too short",
        mouth: "   #...#",
        shaft: ("   #...#", 4),
        bottom: &["   #H..#", "   #H..#", "   #H..#", "   #####"],
    },
    Kind {
        name: "spring under a roof",
        mouth: "   #..#",
        shaft: ("   #..#", 5),
        bottom: &["   #..######", "   #.......#", "   #......*#", "   #########"],
    },
    Kind {
        name: "key spent on the wrong door",
        mouth: "   #...#   H",
        shaft: ("####...####H#", 3),
        bottom: &["#c.D.k...D.H#", "#############"],
    },
    Kind {
        name: "door with no key",
        mouth: "   #...#   H",
        shaft: ("   #...####H#", 3),
        bottom: &["   #.....D.H#", "   ##########"],
    },
];

/// The level of a win with a trap in it, the trap's kind, which goes round with `turn`, and its area. Nothing, if
/// that leaves no valid level.
pub fn plant(win: &Replay, turn: usize, rng: &mut Rng) -> Option<(Playable, (&'static str, Rect))> {
    let Kind { name, mouth, shaft: (shaft, depth), bottom } = KINDS[turn % KINDS.len()];
    let rows: Vec<&str> = [&[mouth], &vec![shaft; depth + rng.below(4)][..], bottom].concat();
    let corner = *rng.pick(&floors(win))? + Cell::new(-MOUTH_COLUMN, 1);
    let size = Cell::new(rows.iter().map(|row| row.len()).max()? as i32, rows.len() as i32);
    let mut level = Level::clone(win.level());
    let last_row: String = level.grid.last()?.replace(|symbol| symbol != '#', ".");
    if corner.min_element() < 0 || (corner.x + size.x) as usize > last_row.len() {
        return None;
    }
    level.grid.resize(level.grid.len().max((corner.y + size.y) as usize), last_row);
    for (row, drawn) in level.grid[corner.y as usize..].iter_mut().zip(rows) {
        for (column, symbol) in (corner.x as usize..).zip(drawn.chars()).filter(|&(_, symbol)| symbol != ' ')
        {
            row.replace_range(column..=column, &symbol.to_string());
        }
    }
    let area = Rect { min: area_of(corner).min, max: area_of(corner + size).min };
    Some((registry::playable(level).ok()?, (name, area)))
}

/// The cell that the rabbit is in, for each tick that it is on the ground.
fn floors(win: &Replay) -> Vec<Cell> {
    let (mut session, mut cells) = (win.start(), Vec::<Cell>::new());
    while let Some(input) = win.next_input(&session) {
        session.tick(input);
        let rabbit = session.game::<Platformer>().map(|game| game.state.rabbit);
        cells.extend(rabbit.filter(|rabbit| rabbit.footing == Footing::Ground).map(|rabbit| rabbit.cell()));
    }
    cells
}
