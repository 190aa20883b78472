//! A run that can be taken back to any moment of any earlier try, as a session cannot.

use crate::{
    Buttons, Game, Replay, Session, Snapshot, Status,
    games::platformer::{
        Platformer,
        search::{
            Budget, Cancelled, DistanceField, LaunchMap, Objective, Risk, SearchParams, SearchProblem,
            input_for,
        },
    },
};

/// No list of save points grows once it holds this much.
pub const MOST_SAVE_BYTES: usize = 32 << 20;
/// A tick of the whole game is this much work.
const TICK_WORK: u64 = 4;

/// A moment of a simulation.
pub struct SavePoint {
    state: Snapshot,
    tick: u32,
    held: Buttons,
}

impl SavePoint {
    pub fn bytes(&self) -> usize {
        self.state.bytes() + size_of::<Self>()
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }
}

/// The real rules, and the buttons that were held in each tick.
pub struct Simulation<'a> {
    pub game: Platformer,
    pub launches: &'a LaunchMap,
    pub inputs: Vec<Buttons>,
}

impl<'a> Simulation<'a> {
    pub fn new(game: Platformer, launches: &'a LaunchMap) -> Self {
        Self { game, launches, inputs: Vec::new() }
    }

    pub fn is_playing(&self) -> bool {
        self.game.status() == Status::Playing
    }

    pub fn save_point(&self) -> SavePoint {
        SavePoint { state: self.game.snapshot(), tick: self.game.state.tick, held: self.held() }
    }

    /// Goes to a save point. Unless that lies behind, of the inputs that lead there only the last is right.
    pub fn restore(&mut self, save_point: &SavePoint) {
        self.game.restore(&save_point.state).expect("a mark is of this game");
        self.inputs.resize(save_point.tick as usize, Buttons::NONE);
        if let Some(held) = self.inputs.last_mut() {
            *held = save_point.held;
        }
    }

    pub fn hold(&mut self, held: Buttons, budget: &mut Budget) -> Result<(), Cancelled> {
        budget.spend(TICK_WORK)?;
        self.tick(held);
        Ok(())
    }

    pub fn hold_each(&mut self, inputs: &[Buttons], budget: &mut Budget) -> Result<(), Cancelled> {
        inputs.iter().try_for_each(|&held| self.hold(held, budget))
    }

    /// Plays an objective, or as much of it as can be found, and says whether it is complete.
    pub fn run(
        &mut self,
        objective: Objective,
        onward: Option<&DistanceField>,
        params: SearchParams,
        budget: &mut Budget,
    ) -> Result<bool, Cancelled> {
        let Some(field) = self.field(objective, params.risk, budget)? else { return Ok(false) };
        Ok(self.follow(&field, onward, params, budget))
    }

    /// The same, for the objective of a distance field that is at hand.
    pub fn follow(
        &mut self,
        field: &DistanceField,
        onward: Option<&DistanceField>,
        params: SearchParams,
        budget: &mut Budget,
    ) -> bool {
        loop {
            let (game, launches) = (&self.game, self.launches);
            let plan =
                SearchProblem { game, held: self.held(), launches, field, onward, params }.plan(budget);
            plan.steps.iter().for_each(|step| self.tick(step.held));
            if plan.completes_objective || plan.is_stuck {
                return plan.completes_objective;
            }
        }
    }

    pub fn field(
        &self,
        objective: Objective,
        risk: Risk,
        budget: &mut Budget,
    ) -> Result<Option<DistanceField>, Cancelled> {
        DistanceField::for_rabbit(objective, risk, (&self.game, self.launches), budget)
    }

    /// A distance field that is flooded over the whole map.
    pub fn whole_distance_field(
        &self,
        objective: Objective,
        risk: Risk,
        budget: &mut Budget,
    ) -> Result<DistanceField, Cancelled> {
        DistanceField::toward(objective, risk, (&self.game, self.launches), |_| false, budget)
    }

    fn tick(&mut self, held: Buttons) {
        self.game.tick(input_for(held, self.held()));
        self.inputs.push(held);
    }

    pub fn held(&self) -> Buttons {
        self.inputs.last().copied().unwrap_or_default()
    }
}

/// The inputs of a run that a search has made.
pub fn held_buttons(run: &Replay) -> Vec<Buttons> {
    (0..).map_while(|tick| run.recording.input_at(tick)).map(|input| input.held).collect()
}

/// Gives a session the inputs of a simulation.
pub fn play_inputs(inputs: &[Buttons], session: &mut Session) {
    let mut held_before = Buttons::NONE;
    for &held in inputs {
        session.tick(input_for(held, std::mem::replace(&mut held_before, held)));
    }
}
