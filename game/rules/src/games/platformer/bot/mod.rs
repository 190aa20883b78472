//! A player that picks an objective, searches real inputs for the next stretch of it, and plays them with
//! human hands: ten decisions a second, now and then late, and slow to notice that a plan has gone wrong.

mod knowledge;

use std::{any::Any, collections::VecDeque, sync::Arc};

use super::{
    Platformer, TILE,
    search::{
        Budget, Cancelled, DistanceField, Objective, SearchParams, SearchProblem, SearchTree, Step, input_for,
    },
};
use crate::{
    Buttons, Input, Session,
    rng::Rng,
    solver::bot::{Bot, Skill},
};
use knowledge::Knowledge;

/// Work is counted in cells flooded and bodies moved. It earns this much a tick and stands still while in debt, so
/// its time grows with the length of the run, whatever the level.
const WORK_A_TICK: i64 = 2_000;
const WORK_AT_START: i64 = 40_000_000;
/// Ticks that it waits after finding no way on. They grow fourfold with each failure in a row.
const FIRST_REST: u32 = 10;
/// It gives up for good once so many searches have got stuck.
const MOST_STUCK_SEARCHES: u32 = 10;
/// The most ticks by which a timing error delays a change of keys.
const LONGEST_DELAY: usize = 4;
/// Nothing in a level is left to chance, so an expert who never slipped would win every run or none.
const LEAST_SLIP_CHANCE: f32 = 0.05;
/// A plan still works if it strays no further than this many pixels.
const MOST_DRIFT: f32 = 1.5 * TILE;
/// Ticks between two looks for enemies as it thinks a plan through.
const LOOK_TICKS: usize = 6;
/// It plans about a screen and a half ahead.
const PARAMS: SearchParams = SearchParams { plan_cells: 32, give_up_after: 400_000, ..SearchParams::HUMAN };

pub(super) struct PlatformerBot {
    skill: Skill,
    rng: Rng,
    knowledge: Option<Knowledge>,
    /// With the [`Objective::progress_hash`] when it was chosen. Once that changes, so has the objective.
    field: Option<(Arc<DistanceField>, u64)>,
    /// The plans that it has made, as long as all has gone as planned.
    flawless_plans: Option<usize>,
    plan: VecDeque<Step>,
    held: Buttons,
    /// Ticks for which its hand stays as it is.
    delay_ticks: usize,
    /// Ticks for which things have not been as it planned.
    ticks_off_plan: u32,
    work_left: i64,
    failures: u32,
    stuck_searches: u32,
    rests_until: u32,
}

impl Bot for PlatformerBot {
    fn new(skill: Skill, seed: u64) -> Self {
        Self {
            skill,
            rng: Rng::new(!seed),
            knowledge: None,
            flawless_plans: Some(0),
            field: None,
            plan: VecDeque::new(),
            held: Buttons::NONE,
            delay_ticks: 0,
            ticks_off_plan: 0,
            work_left: WORK_AT_START,
            failures: 0,
            stuck_searches: 0,
            rests_until: 0,
        }
    }

    fn inherit(&mut self, earlier: Box<dyn Bot>) {
        self.knowledge =
            (earlier as Box<dyn Any>).downcast::<Self>().ok().and_then(|earlier| earlier.knowledge);
    }

    fn input(&mut self, session: &Session) -> Input {
        let Some(game) = session.game::<Platformer>() else { return Input::IDLE };
        self.work_left += WORK_A_TICK;
        self.notice(game);
        let can_think = self.work_left > 0 && self.stuck_searches < MOST_STUCK_SEARCHES;
        if self.plan.is_empty() && can_think && game.state.tick >= self.rests_until {
            self.think(game);
        }
        let wanted = self.plan.pop_front().map_or(Buttons::NONE, |step| step.held);
        let held = self.delay_input(wanted);
        self.flawless_plans.take_if(|_| held != wanted || self.ticks_off_plan > 0);
        input_for(held, std::mem::replace(&mut self.held, held))
    }
}

impl PlatformerBot {
    /// Drops a plan that has gone wrong, once it has had time to react. One that still works is kept.
    fn notice(&mut self, game: &Platformer) {
        let is_off_plan = self.plan.front().is_some_and(|step| step.from != game.state.rabbit.feet.now);
        self.ticks_off_plan = if is_off_plan { self.ticks_off_plan + 1 } else { 0 };
        if self.ticks_off_plan as f32 > self.skill.between(26.0, 10.0) {
            self.plan = self.rehearse(game).unwrap_or_default();
        }
    }

    /// The rest of the plan from where the rabbit really is, if it still ends unhurt and about where it was to.
    fn rehearse(&self, game: &Platformer) -> Option<VecDeque<Step>> {
        let (mut tree, mut state) = SearchTree::of(game, self.held);
        let mut steps: VecDeque<Step> = VecDeque::new();
        for (index, &Step { held, .. }) in self.plan.iter().enumerate() {
            if index % LOOK_TICKS == 0 {
                tree.look_around(&state, LOOK_TICKS as u32);
            }
            steps.push_back(Step { from: state.rabbit.feet.now, held });
            tree.tick(&mut state, held);
            let planned = self.plan.get(index + 1).map_or(state.rabbit.feet.now, |next| next.from);
            if state.rabbit.hearts < game.state.rabbit.hearts
                || planned.distance(state.rabbit.feet.now) > MOST_DRIFT
            {
                return None;
            }
        }
        state.rabbit.has_firm_footing(&game.map).then_some(steps)
    }

    fn think(&mut self, game: &Platformer) {
        let mut endless = |_| true;
        let mut budget = Budget::new(&mut endless);
        self.plan = self.search(game, &mut budget).unwrap_or_default().into();
        self.work_left -= budget.spent() as i64;
        if self.plan.is_empty() {
            self.field = None;
            self.rests_until =
                game.state.tick.saturating_add(FIRST_REST.saturating_mul(1 << (2 * self.failures).min(20)));
            self.failures += 1;
        } else {
            self.failures = 0;
        }
    }

    fn search(&mut self, game: &Platformer, budget: &mut Budget) -> Result<Vec<Step>, Cancelled> {
        let knowledge = match &mut self.knowledge {
            Some(knowledge) => knowledge,
            none => none.insert(Knowledge::of(game)?),
        };
        let progress = Objective::progress_hash(game);
        let has_way = |field: &DistanceField| field.distance_now(game, &knowledge.launches).is_some();
        if self.field.as_ref().is_none_or(|(field, chosen_at)| *chosen_at != progress || !has_way(field)) {
            self.field = knowledge.choose_objective(game, budget)?.map(|field| (field, progress));
        }
        let Some((field, _)) = &self.field else { return Ok(Vec::new()) };
        let flawless = self.flawless_plans;
        self.flawless_plans = flawless.map(|count| count + 1);
        if let Some((steps, work)) = flawless.and_then(|index| knowledge.flawless_plans.get(index)) {
            budget.spend(*work)?;
            return Ok(steps.clone());
        }
        // Like a person who is stuck, it experiments.
        let params = SearchParams { risk: field.risk, tries_at_random: self.failures > 0, ..PARAMS };
        let (launches, spent) = (&knowledge.launches, budget.spent());
        let plan =
            SearchProblem { game, held: self.held, launches, field, onward: None, params }.plan(budget);
        let steps = plan.steps;
        // A plan that is handed on to other runs must count the same in each.
        self.stuck_searches += u32::from(plan.is_stuck && flawless.is_none());
        knowledge.flawless_plans.extend(flawless.map(|_| (steps.clone(), budget.spent() - spent)));
        Ok(steps)
    }

    /// The keys that its hand really holds.
    fn delay_input(&mut self, wanted: Buttons) -> Buttons {
        let least_chance = if self.skill.is_fallible { LEAST_SLIP_CHANCE } else { 0.0 };
        if self.delay_ticks > 0 {
            self.delay_ticks -= 1;
        } else if wanted != self.held && self.rng.chance(self.skill.between(0.3, 0.0).max(least_chance)) {
            self.delay_ticks = 1 + self.rng.below(LONGEST_DELAY);
        }
        if self.delay_ticks > 0 { self.held } else { wanted }
    }
}
