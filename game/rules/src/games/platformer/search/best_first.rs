//! A best-first search over held keys.

use std::{cmp::Reverse, collections::BinaryHeap, iter};

use fnv::{FnvHashMap, FnvHashSet};

use super::{
    Budget, Cancelled, Destination, DistanceField, LaunchMap, SearchParams, Step,
    kept_tries::{KeptTries, Script},
    params::{StateKey, WAIT_TICKS},
    random_tries::{Outsets, RandomTry},
    tree::{SearchState, SearchTree},
};
use crate::{
    Buttons,
    games::platformer::{Cell, Footing, Platformer, Tile, cells_under, checkpoints, pickups},
    rng::Rng,
};

/// This bounds the memory of one search.
const MOST_NODES: usize = 400_000;
/// Costs are in ticks. A cell still to go counts for about twice its time, which hurries the search on.
const CELL_COST: u32 = 16;
/// Standing still is cheap, or it would try every way of passing the time before it waited for a platform.
const WAIT_COST: u32 = 2;
/// A change of keys costs a little, which keeps the play steady.
const CHANGE_COST: u32 = 1;
/// Each change after the first in one flight costs this until it lands, so that plain jumps are tried first.
const SWERVE_COST: u32 = 20;
/// A cell costs this for each state that has been there, so that no dead end holds the search.
const CROWD_COST: u32 = 2;
/// That grows by one for each so many, so that it soon thinks of going a long way back.
const CROWD_STEP: u32 = 32;
/// The cells that are added for each stride through a place from which the distance field knows no way.
const LOST_CELLS: u32 = 12;
/// The cells that are allowed for going on from an objective's end to firm ground.
const LANDING_CELLS: u32 = 64;

/// Random tries begin after this much work without getting nearer, and then get so many times as much as the search.
const PATIENCE: u64 = 30_000;
const RANDOM_SHARE: u64 = 3;
/// This share of them are changes to one that was kept, which has fewer ticks than this.
const CHANGED_SHARE: f32 = 0.6;
const LONGEST_SCRIPT: u32 = 500;
/// A random try waits for what moves within about this many ticks of it.
const LOOK_AHEAD_TICKS: u32 = 60;

/// What to search for.
#[derive(Clone, Copy)]
pub struct SearchProblem<'a> {
    pub game: &'a Platformer,
    /// The keys that are down now.
    pub held: Buttons,
    pub launches: &'a LaunchMap,
    /// It leads to the objective's end.
    pub field: &'a DistanceField,
    /// It leads on from there: the objective is not over until the rabbit is on firm ground or aboard where this knows
    /// a way. With none, any footing will do.
    pub onward: Option<&'a DistanceField>,
    pub params: SearchParams,
}

/// What a search came to.
pub struct Plan {
    /// They complete the objective, or else lead to the safe place that is nearest to its end.
    pub steps: Vec<Step>,
    pub completes_objective: bool,
    /// Whether it stopped for lack of a way on, as opposed to having gone far enough for one search.
    pub is_stuck: bool,
}

/// A state, and how it came about.
#[derive(Clone, Copy)]
struct Node {
    state: SearchState,
    parent: Option<u32>,
    /// What its moves have cost.
    spent: u32,
    /// Changes of keys since it last had a footing.
    swerves: u32,
    /// Cells to go.
    distance: u32,
    /// Once it has touched the end, the cells that the onward distance field counted from there.
    touched_at: Option<u32>,
    has_key: bool,
    /// Whether it has won, opened a door or is ready to lose, after which the search cannot simulate further.
    is_last: bool,
    /// Whether keeping its keys as they are has been tried, and the other moves put off.
    has_kept_on: bool,
}

impl Node {
    /// The lower this is, the sooner it is gone on from.
    fn cost(&self, damage: u32, crowd: u32) -> u32 {
        let swerving = self.swerves.saturating_sub(1) * SWERVE_COST;
        let crowding = crowd.saturating_mul(CROWD_COST + crowd / CROWD_STEP);
        crowding.saturating_add(self.spent + damage + self.distance * CELL_COST + swerving)
    }
}

struct Search<'a> {
    problem: SearchProblem<'a>,
    tree: SearchTree<'a>,
    nodes: Vec<Node>,
    open: BinaryHeap<Reverse<(u32, usize)>>,
    /// These two are only asked what they hold, so their order cannot matter.
    seen: FnvHashSet<(StateKey, bool)>,
    crowds: FnvHashMap<(Cell, u8, [bool; 4]), u32>,
    outsets: Outsets,
    kept_tries: KeptTries,
    rng: Rng,
}

impl SearchProblem<'_> {
    /// Once the search is cancelled it is stuck, so that the way it has found so far is not lost.
    pub fn plan(self, budget: &mut Budget) -> Plan {
        let (tree, state) = SearchTree::of(self.game, self.held);
        let root = Node {
            state,
            parent: None,
            spent: 0,
            swerves: 0,
            distance: self.field.distance_now(self.game, self.launches).unwrap_or(0) + LANDING_CELLS,
            touched_at: None,
            has_key: self.game.state.keys > 0,
            is_last: false,
            has_kept_on: false,
        };
        let (nodes, open, rng) = (vec![root], BinaryHeap::from([Reverse((0, 0))]), Rng::new(budget.spent()));
        let (seen, crowds, outsets, kept_tries) = Default::default();
        Search { problem: self, tree, nodes, open, seen, crowds, outsets, kept_tries, rng }.run(budget)
    }
}

impl Search<'_> {
    fn run(&mut self, budget: &mut Budget) -> Plan {
        let (params, whole_way) = (self.problem.params, self.nodes[0].distance);
        let (mut best, mut nearest, mut gained_at) = (0, whole_way, budget.spent());
        let mut random_work: u64 = 0;
        while budget.spent() - gained_at < params.give_up_after {
            let (spent, stuck_for) = (budget.spent(), (budget.spent() - gained_at).saturating_sub(PATIENCE));
            if params.tries_at_random
                && (self.open.is_empty() || random_work * (RANDOM_SHARE + 1) < stuck_for * RANDOM_SHARE)
                && let Some(outset) = self.outsets.next()
            {
                if self.try_at_random(outset, budget).is_err() {
                    break;
                }
                random_work += budget.spent() - spent;
            }
            let Some(Reverse((cost, index))) = self.open.pop() else {
                if budget.spent() == spent { break } else { continue }
            };
            let node = self.nodes[index];
            let is_safe = self.is_safe(&node);
            if node.is_last || (node.touched_at.is_some() && self.has_landed(&node)) {
                return Plan { steps: self.steps_to(index), completes_objective: true, is_stuck: false };
            }
            if node.state.rabbit.footing != Footing::Air && node.distance < nearest {
                (nearest, gained_at, random_work) = (node.distance, budget.spent(), 0);
            }
            if is_safe && node.touched_at.is_none() && node.distance < self.nodes[best].distance {
                best = index;
            }
            if whole_way - self.nodes[best].distance >= params.plan_cells || self.nodes.len() >= MOST_NODES {
                let steps = self.steps_to(self.stopping_place(best));
                return Plan { is_stuck: steps.is_empty(), steps, completes_objective: false };
            }
            if self.expand(index, cost, budget).is_err() {
                break;
            }
        }
        Plan { steps: self.steps_to(best), completes_objective: false, is_stuck: true }
    }

    /// Tries the moves from a node. While keeping on gets nearer, the others wait until the search comes back for them.
    fn expand(&mut self, index: usize, cost: u32, budget: &mut Budget) -> Result<(), Cancelled> {
        let (SearchProblem { game, params, .. }, Node { state, has_kept_on, .. }) =
            (self.problem, self.nodes[index]);
        let movers = self.tree.look_around(&state, params.stride_ticks);
        let does_time_matter = movers > 0 || self.tree.has_cracks(&state);
        let moves = params.moves(&state, does_time_matter, game);
        let keeping_on = moves.clone().filter(|&(held, _)| held == state.held && !has_kept_on);
        for (held, ticks) in keeping_on.chain(moves.filter(|&(held, _)| held != state.held)) {
            budget.progress.ticks += u64::from(ticks);
            budget.spend(u64::from(ticks * (1 + movers / 4)))?;
            let next_cost = self.after(index, held, ticks).and_then(|node| self.add(node, does_time_matter));
            if held == state.held && next_cost.is_some_and(|next_cost| next_cost < cost) {
                self.nodes[index].has_kept_on = true;
                self.open.push(Reverse((cost, index)));
                break;
            }
        }
        Ok(())
    }

    /// Gives the node's cost, unless it is too like an earlier one or takes a hit that is not allowed.
    fn add(&mut self, node: Node, does_time_matter: bool) -> Option<u32> {
        let SearchProblem { game, params, .. } = self.problem;
        let hurts = u32::from(game.state.rabbit.hearts - node.state.rabbit.hearts);
        let damage = if hurts == 0 { 0 } else { hurts * params.heart_cost? };
        let state_key = params.state_key(&node.state, does_time_matter, &game.tuning);
        let has_touched = node.touched_at.is_some();
        let is_outset = params.tries_at_random
            && self.outsets.add(self.nodes.len(), &node.state, has_touched, node.distance);
        (self.seen.insert((state_key, has_touched)) || node.is_last || is_outset).then_some(())?;
        let cost = node.cost(damage, self.join_crowd(&node));
        self.open.push(Reverse((cost, self.nodes.len())));
        self.nodes.push(node);
        Some(cost)
    }

    /// Plays at random from a node, and keeps the moves only if they come to a new footing.
    fn try_at_random(&mut self, outset: usize, budget: &mut Budget) -> Result<(), Cancelled> {
        let SearchProblem { game, params, field, .. } = self.problem;
        let changed =
            self.rng.chance(CHANGED_SHARE).then(|| self.kept_tries.changed(&mut self.rng)).flatten();
        let Script { outset, mut keys } = changed.unwrap_or(Script { outset, keys: Vec::new() });
        let first = self.nodes[outset].state;
        let does_time_matter = self.tree.look_around(&first, LOOK_AHEAD_TICKS) > 0;
        let mut random_try = RandomTry::after(&keys, does_time_matter, &mut self.rng);
        let (mut kept, mut last, mut nearest) = (self.nodes.len(), outset, None);
        loop {
            let state = self.nodes[last].state;
            let played = (state.tick - first.tick) as usize;
            let Some((held, ticks)) =
                random_try.next_move(&keys[played..], &state, &params, game, &mut self.rng)
            else {
                break;
            };
            budget.progress.ticks += u64::from(ticks);
            budget.spend(u64::from(ticks * (1 + self.tree.look_around(&state, ticks) / 4)))?;
            let is_allowed =
                |node: &Node| params.heart_cost.is_some() || node.state.rabbit.hearts == state.rabbit.hearts;
            let Some(node) = self.after(last, held, ticks).filter(is_allowed) else { break };
            last = self.nodes.len();
            self.nodes.push(node);
            keys.resize(keys.len().max((node.state.tick - first.tick) as usize), held);
            if self.kept_tries.visit(&node.state.rabbit) {
                let distance = field.distance_from(node.state.rabbit.cell());
                nearest =
                    nearest.into_iter().chain(distance.map(|it| (it, node.state.tick - first.tick))).min();
            }
            if node.is_last || self.outsets.add(last, &node.state, node.touched_at.is_some(), node.distance) {
                // The time that it took is forgiven, or the search would not go on from it.
                self.nodes[last].spent = self.nodes[outset].spent;
                self.open.push(Reverse((0, last)));
                kept = self.nodes.len();
            }
            if node.is_last {
                break;
            }
        }
        self.nodes.truncate(kept);
        if let Some((distance, ticks)) = nearest.filter(|&(_, ticks)| ticks < LONGEST_SCRIPT) {
            keys.truncate(ticks as usize);
            self.kept_tries.keep(Script { outset, keys }, distance);
        }
        Ok(())
    }

    /// Counts a state in its cell, and gives the count of those there that are like it.
    fn join_crowd(&mut self, node: &Node) -> u32 {
        let rabbit = node.state.rabbit;
        let marks = [
            node.touched_at.is_some(),
            rabbit.footing == Footing::Air,
            rabbit.has_dandelion,
            rabbit.is_swapped,
        ];
        let kind = (rabbit.cell(), rabbit.hearts, marks);
        *self.crowds.entry(kind).and_modify(|count| *count += 1).or_insert(1)
    }

    /// The state in which keys are held for a while, unless that ends the run or wastes a key.
    fn after(&mut self, parent: usize, held: Buttons, ticks: u32) -> Option<Node> {
        let SearchProblem { game, field, params, .. } = self.problem;
        let mut node = Node { parent: Some(parent as u32), has_kept_on: false, ..self.nodes[parent] };
        let SearchState { tick: first_tick, held: held_before, .. } = node.state;
        for _ in 0..ticks {
            let before = node.state.rabbit;
            self.tree.tick(&mut node.state, held);
            self.check_contacts(&mut node)?;
            if node.is_last || params.cuts_stride(&before, &node.state.rabbit, &game.tuning) {
                break;
            }
        }
        node.spent += if ticks == WAIT_TICKS && game.map.chasers.is_empty() {
            WAIT_COST
        } else {
            node.state.tick - first_tick
        };
        node.spent += if held == held_before { 0 } else { CHANGE_COST };
        let is_in_air = node.state.rabbit.footing == Footing::Air;
        node.swerves = if is_in_air { node.swerves + u32::from(held != held_before) } else { 0 };
        let distance = match (node.touched_at, self.problem.onward) {
            _ if node.is_last => Some(0),
            // A shot cannot be steered, so it is taken on trust until it is spent.
            _ if node.state.rabbit.shot_ticks > 0 => Some(node.distance.saturating_sub(1)),
            (None, _) => self.distance(field, &node).map(|cells| cells + LANDING_CELLS),
            (Some(_), None) => Some(0),
            (Some(touched_at), Some(onward)) => self
                .distance(onward, &node)
                .map(|cells| (cells + LANDING_CELLS / 2).saturating_sub(touched_at)),
        };
        node.distance = distance.unwrap_or(node.distance + LOST_CELLS);
        Some(node)
    }

    /// Notes what the rabbit touches. Nothing, if that spoils the objective.
    fn check_contacts(&self, node: &mut Node) -> Option<()> {
        let (SearchProblem { game, field, .. }, rabbit) = (self.problem, node.state.rabbit);
        (rabbit.hearts > 0).then_some(())?;
        for cell in cells_under(rabbit.body()) {
            let tile = game.map.tile(cell);
            node.has_key |= tile == Tile::Key && game.tile(cell) == Tile::Key;
            let is_end = match field.objective.end {
                Destination::Goal => tile == Tile::Goal,
                Destination::Cell(end) => cell == end,
                Destination::BeforeLoss(end) => {
                    let is_passed = checkpoints::passed_from(rabbit.cell(), &game.map) == Some(end);
                    let is_end = is_passed || (cell == end && tile == Tile::Key);
                    node.is_last |= is_end;
                    is_end
                }
                Destination::Boss(round) => rabbit.boss_hits > round,
            };
            if is_end && node.touched_at.is_none() {
                let onward = self.problem.onward.and_then(|onward| onward.distance_from(cell));
                node.touched_at = Some(onward.unwrap_or(0));
            }
            node.is_last |= tile == Tile::Goal;
        }
        if node.is_last {
            return node.touched_at.is_some().then_some(());
        }
        let Some(door) = node.has_key.then(|| pickups::door_in_reach(game, rabbit)).flatten() else {
            return Some(());
        };
        node.is_last = true;
        let is_on_the_way =
            field.distance_from(door).is_some_and(|distance| distance + LANDING_CELLS <= node.distance);
        (node.touched_at.is_some() || (field.objective.unlocks && is_on_the_way)).then_some(())
    }

    fn is_safe(&self, node: &Node) -> bool {
        let (Platformer { map, tuning, .. }, rabbit) = (self.problem.game, node.state.rabbit);
        let is_on_beat =
            tuning.swap_ticks > 0 && matches!(rabbit.floor_tile(map), Tile::RedBlock | Tile::BlueBlock);
        matches!(rabbit.footing, Footing::Water | Footing::Soil)
            || (rabbit.has_firm_footing(map) && !is_on_beat)
    }

    fn has_landed(&self, node: &Node) -> bool {
        match self.problem.onward {
            Some(onward) => {
                (self.is_safe(node) || matches!(node.state.rabbit.footing, Footing::Platform(_)))
                    && self.distance(onward, node).is_some()
            }
            None => node.state.rabbit.footing != Footing::Air,
        }
    }

    fn distance(&self, field: &DistanceField, node: &Node) -> Option<u32> {
        field.distance(&node.state.rabbit, node.state.tick, self.problem.game, self.problem.launches)
    }

    /// A stretch may end just before trouble, so its last part is left to be planned with the next in view.
    fn stopping_place(&self, end: usize) -> usize {
        let (root, last) = (self.nodes[0], self.nodes[end].state);
        let latest = last.tick - (last.tick - root.state.tick) / 4;
        let is_fit =
            |node: &Node| node.state.tick <= latest && node.distance < root.distance && self.is_safe(node);
        self.path_back(end).find(|&index| is_fit(&self.nodes[index])).unwrap_or(end)
    }

    fn path_back(&self, end: usize) -> impl Iterator<Item = usize> {
        iter::successors(Some(end), |&index| Some(self.nodes[index].parent? as usize))
    }

    fn steps_to(&mut self, end: usize) -> Vec<Step> {
        let path: Vec<usize> = self.path_back(end).collect();
        let mut steps: Vec<Step> = Vec::new();
        for pair in path.windows(2).rev() {
            let (SearchState { tick, held, .. }, mut state) =
                (self.nodes[pair[0]].state, self.nodes[pair[1]].state);
            self.tree.look_around(&state, tick - state.tick);
            while state.tick < tick {
                steps.push(Step { from: state.rabbit.feet.now, held });
                self.tree.tick(&mut state, held);
            }
        }
        steps
    }
}
