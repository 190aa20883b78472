//! The search through every way to play a puzzle.
//!
//! A puzzle's shot leaves from a whole pixel, and only once all is at rest. So the outcomes of a turn are those of the
//! two spheres in hand from each of 1,245 places, and most places give the same.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use glam::Vec2;

use super::rows::{self, Row, Touch};
use crate::{
    Game, Level,
    games::luxor::{
        Chain, Color, Luxor, RADIUS, SHOOTER_Y,
        chain::MATCH_LENGTH,
        flight::{self, Obstacle},
        shots,
    },
    geometry::FIELD,
    rng::Rng,
};

/// Positions that are remembered as leading nowhere. Past this they are searched again, which costs only time.
const MOST_REMEMBERED: usize = 200_000;

/// One turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::games::luxor) struct Move {
    /// Where to stand.
    pub x: f32,
    /// Whether to swap before firing.
    pub swaps: bool,
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::games::luxor) enum Outcome {
    Solved(Vec<Move>),
    /// Every way was tried.
    Impossible,
    Stopped,
}

/// All that decides the rest of a puzzle, once it is known how many shots were fired.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Position {
    rows: Vec<Row>,
    loaded: Option<Color>,
    fired: usize,
}

/// A lane and a place on it, or nothing for a miss, with the x from which a shot lands there.
type Landings = Rc<[(Option<(usize, Touch)>, f32)]>;

pub(in crate::games::luxor) struct Search {
    /// A run whose chains are laid out anew to see where shots land.
    stage: Luxor,
    rears: Vec<f64>,
    start: Position,
    /// Pixels between the places that are tried. Only 1 tries them all.
    spacing: usize,
    /// Where shots land depends only on how long the rows are.
    landings: BTreeMap<Vec<usize>, Landings>,
    dead_ends: BTreeSet<Position>,
    /// With it, moves that look equally good are tried in any order.
    rng: Option<Rng>,
}

impl Search {
    /// One that leaves nothing out.
    pub fn exhaustive(level: &Level) -> Self {
        let stage = Luxor::start(level, 0);
        let row =
            |chain: &Chain| chain.iter().filter(|item| item.is_sphere()).map(|item| item.marble()).collect();
        let chains = &stage.state.chains;
        Self {
            rears: chains.iter().map(|chain| chain.rear().unwrap_or(0.0)).collect(),
            start: Position {
                rows: chains.iter().map(row).collect(),
                loaded: stage.tuning.given.first().copied(),
                fired: 0,
            },
            spacing: 1,
            landings: BTreeMap::new(),
            dead_ends: BTreeSet::new(),
            rng: None,
            stage,
        }
    }

    /// One that looks about as a person does.
    pub fn rough(level: &Level, rng: Rng) -> Self {
        Self { spacing: RADIUS as usize - 1, rng: Some(rng), ..Self::exhaustive(level) }
    }

    /// How many shots the puzzle gives.
    pub fn given(&self) -> usize {
        self.stage.tuning.given.len()
    }

    /// A solution with the fewest shots. `goes_on` is asked at each position.
    pub fn shortest(&mut self, goes_on: &mut dyn FnMut() -> bool) -> Outcome {
        let mut outcomes = (1..=self.given()).map(|shots| self.within(shots, goes_on));
        outcomes.find(|outcome| *outcome != Outcome::Impossible).unwrap_or(Outcome::Impossible)
    }

    /// A solution with at most so many shots.
    pub fn within(&mut self, shots: usize, goes_on: &mut dyn FnMut() -> bool) -> Outcome {
        self.dead_ends.clear();
        self.solve(self.start.clone(), shots, goes_on)
    }

    fn solve(&mut self, position: Position, shots: usize, goes_on: &mut dyn FnMut() -> bool) -> Outcome {
        if position.spheres() == 0 {
            return Outcome::Solved(Vec::new());
        }
        if !self.may_be_solved(&position, shots) || self.dead_ends.contains(&position) {
            return Outcome::Impossible;
        }
        if !goes_on() {
            return Outcome::Stopped;
        }
        for (next, first) in self.successors(&position, shots) {
            match self.solve(next, shots, goes_on) {
                Outcome::Solved(rest) => return Outcome::Solved([vec![first], rest].concat()),
                Outcome::Impossible => {}
                Outcome::Stopped => return Outcome::Stopped,
            }
        }
        if self.dead_ends.len() < MOST_REMEMBERED {
            self.dead_ends.insert(position);
        }
        Outcome::Impossible
    }

    /// A colour goes only three at a time, so one with fewer spheres than that needs shots of its own.
    fn may_be_solved(&self, position: &Position, shots: usize) -> bool {
        let mut counts = [0_usize; Color::COUNT];
        position
            .rows
            .iter()
            .flatten()
            .filter_map(|marble| marble.color)
            .for_each(|it| counts[usize::from(it.0)] += 1);
        let needs = counts.map(|count| if count == 0 { 0 } else { MATCH_LENGTH.saturating_sub(count) });
        // A swap reaches one shot further than the last that is fired.
        let to_come = self.stage.tuning.given.iter().take(shots + 1).skip(position.fired + 1);
        let in_reach =
            |color: Color| position.loaded.iter().chain(to_come.clone()).filter(|&&it| it == color).count();
        position.fired + needs.iter().sum::<usize>().max(1) <= shots
            && Color::all().zip(needs).all(|(color, need)| need == 0 || need <= in_reach(color))
    }

    /// The distinct positions one shot on, those with the fewest spheres first.
    fn successors(&mut self, position: &Position, shots: usize) -> Vec<(Position, Move)> {
        let landings = self.landings_on(&position.rows);
        let (loaded, next) = (position.loaded, self.stage.tuning.given.get(position.fired + 1).copied());
        let hands = [(false, loaded, next), (true, next.filter(|_| next != loaded), loaded)];
        let mut found: Vec<(Position, Move)> = Vec::new();
        for (swaps, color, kept) in hands {
            let Some(color) = color else { continue };
            for &(landing, x) in landings.iter() {
                let mut after =
                    Position { rows: position.rows.clone(), loaded: kept, fired: position.fired + 1 };
                if let Some((lane, touch)) = landing {
                    rows::shoot(&mut after.rows[lane], touch, color);
                }
                let is_open = after.spheres() == 0 || self.may_be_solved(&after, shots);
                if is_open && found.last().is_none_or(|(last, _)| *last != after) {
                    found.push((after, Move { x, swaps }));
                }
            }
        }
        let rng = &mut self.rng;
        found.sort_by_cached_key(|(after, _)| (after.spheres(), rng.as_mut().map(Rng::seed)));
        found
    }

    fn landings_on(&mut self, rows: &[Row]) -> Landings {
        let lengths: Vec<usize> = rows.iter().map(Vec::len).collect();
        if let Some(known) = self.landings.get(&lengths) {
            return Rc::clone(known);
        }
        self.stage.state.chains =
            rows.iter().zip(&self.rears).map(|(row, &rear)| Chain::standing(rear, row)).collect();
        let places = (RADIUS as usize..=(FIELD.max.x - RADIUS) as usize).step_by(self.spacing);
        let mut places_by_landing: BTreeMap<Option<(usize, Touch)>, Vec<f32>> = BTreeMap::new();
        for x in places.map(|x| x as f32) {
            places_by_landing.entry(self.landing_from(x)).or_default().push(x);
        }
        let landings: Landings = places_by_landing
            .into_iter()
            .map(|(landing, places)| (landing, places[places.len() / 2]))
            .collect();
        self.landings.insert(lengths, Rc::clone(&landings));
        landings
    }

    fn landing_from(&self, x: f32) -> Option<(usize, Touch)> {
        let landing = flight::trace(&self.stage, Vec2::new(x, SHOOTER_Y), |_| {});
        let Obstacle::Chain(hit) = landing.obstacle? else { return None };
        let opening = shots::opening_at(&self.stage, hit, landing.at);
        // A line is one group, whose first link is its pusher.
        Some((hit.lane, Touch { struck: hit.slot.link().checked_sub(1), opening: opening.link() - 1 }))
    }
}

impl Position {
    fn spheres(&self) -> usize {
        self.rows.iter().map(Vec::len).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Buttons, Input, Status, testing};

    /// Two lines, one partly behind the other, and a mirror, with stone, ice and few colours.
    fn any_puzzle(rng: &mut Rng) -> Level {
        let mut letters = |from: &[u8], count: usize| -> String {
            (0..count).filter_map(|_| rng.pick(from).copied().map(char::from)).collect()
        };
        let [far, near] = [12, 6].map(|count| letters(b"RRRBBBYYrb#", count));
        let shots = letters(b"RBY", 8);
        testing::draft(
            "luxor",
            &format!(
                r#"settings: {{"round": "puzzle"}},
                tracks: [(points: [(0, 200), (900, 240), (1000, 560)]), (points: [(1100, 450), (100, 420)])],
                pieces: [(kind: "line", at: (300, 215), text: "{far}"), (kind: "line", at: (700, 440), text: "{near}"),
                    (kind: "mirror", at: (1200, 260), angle: 45), (kind: "shots", at: (0, 0), text: "{shots}")]"#
            ),
        )
    }

    #[test]
    fn a_shot_from_any_place_does_to_the_rows_what_it_does_in_the_real_rules() {
        let (mut rng, mut matches) = (Rng::new(1), 0);
        for _ in 0..300 {
            let level = any_puzzle(&mut rng);
            let (mut search, mut game) = (Search::exhaustive(&level), Luxor::start(&level, 1));
            let mut rows = search.start.rows.clone();
            while let (Some(crate::games::luxor::Ammo::Sphere(color)), Status::Playing) =
                (game.state.shooter.loaded, game.status())
            {
                let x = rng.between(300.0, 1250.0).round();
                search.stage.state.chains =
                    rows.iter().zip(&search.rears).map(|(row, &rear)| Chain::standing(rear, row)).collect();
                if let Some((lane, touch)) = search.landing_from(x) {
                    let before = rows[lane].len();
                    rows::shoot(&mut rows[lane], touch, color);
                    matches += usize::from(rows[lane].len() < before);
                }
                game.tick(Input { pressed: Buttons::PRIMARY, ..Input::mouse_at(x) });
                while game.state.shooter.loaded.is_none() && game.status() == Status::Playing {
                    game.tick(Input::IDLE);
                }
                for ((chain, row), &rear) in game.state.chains.iter().zip(&rows).zip(&search.rears) {
                    let items =
                        |chain: &Chain| Vec::from_iter(chain.iter().map(|it| (it.marble(), it.distance)));
                    assert_eq!(items(chain), items(&Chain::standing(rear, row)), "from {x} in {level}");
                }
            }
        }
        assert!(matches > 100, "{matches}");
    }
}
