//! A run that can be taken back to any moment of any earlier try, as a session cannot.

use crate::{
    Buttons, Game, Session, Snapshot,
    games::platformer::{
        Platformer,
        search::{Daring, Effort, Errand, Field, Halt, Launches, Manner, Quest, input_for},
    },
};

/// No list of marks grows once it holds this much.
pub const MOST_MARK_BYTES: usize = 32 << 20;
/// A tick of the whole game is this much effort.
const TICK_EFFORT: u64 = 4;

/// A moment of a trial.
pub struct Mark {
    state: Snapshot,
    tick: u32,
    held: Buttons,
}

impl Mark {
    pub fn bytes(&self) -> usize {
        self.state.bytes() + size_of::<Self>()
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }
}

/// The real rules, and the keys that were held in each tick.
pub struct Trial<'a> {
    pub game: Platformer,
    pub launches: &'a Launches,
    pub keys: Vec<Buttons>,
}

impl Trial<'_> {
    pub fn mark(&self) -> Mark {
        Mark { state: self.game.snapshot(), tick: self.game.state.tick, held: self.held() }
    }

    /// Goes to a mark. Unless that lies behind, of the keys that lead there only the last is right.
    pub fn go_to(&mut self, mark: &Mark) {
        self.game.restore(&mark.state).expect("a mark is of this game");
        self.keys.resize(mark.tick as usize, Buttons::NONE);
        if let Some(held) = self.keys.last_mut() {
            *held = mark.held;
        }
    }

    pub fn hold(&mut self, held: Buttons, effort: &mut Effort) -> Result<(), Halt> {
        effort.spend(TICK_EFFORT)?;
        self.tick(held);
        Ok(())
    }

    pub fn hold_each(&mut self, keys: &[Buttons], effort: &mut Effort) -> Result<(), Halt> {
        keys.iter().try_for_each(|&held| self.hold(held, effort))
    }

    /// Plays an errand, or as much of it as can be found, and says whether it has been run.
    pub fn run(
        &mut self,
        errand: Errand,
        onward: Option<&Field>,
        manner: Manner,
        effort: &mut Effort,
    ) -> Result<bool, Halt> {
        let Some(field) = self.field(errand, manner.daring, effort)? else { return Ok(false) };
        Ok(self.follow(&field, onward, manner, effort))
    }

    /// The same, for the errand of a field that is at hand.
    pub fn follow(
        &mut self,
        field: &Field,
        onward: Option<&Field>,
        manner: Manner,
        effort: &mut Effort,
    ) -> bool {
        loop {
            let (game, launches) = (&self.game, self.launches);
            let plan = Quest { game, held: self.held(), launches, field, onward, manner }.plan(effort);
            plan.steps.iter().for_each(|step| self.tick(step.held));
            if plan.runs_errand || plan.is_stuck {
                return plan.runs_errand;
            }
        }
    }

    pub fn field(&self, errand: Errand, daring: Daring, effort: &mut Effort) -> Result<Option<Field>, Halt> {
        Field::for_rabbit(errand, daring, (&self.game, self.launches), effort)
    }

    /// A field that is flooded over the whole map.
    pub fn whole_field(&self, errand: Errand, daring: Daring, effort: &mut Effort) -> Result<Field, Halt> {
        Field::toward(errand, daring, (&self.game, self.launches), |_| false, effort)
    }

    fn tick(&mut self, held: Buttons) {
        self.game.tick(input_for(held, self.held()));
        self.keys.push(held);
    }

    fn held(&self) -> Buttons {
        self.keys.last().copied().unwrap_or_default()
    }
}

/// Gives a session the keys of a trial.
pub fn perform(keys: &[Buttons], session: &mut Session) {
    let mut held_before = Buttons::NONE;
    for &held in keys {
        session.tick(input_for(held, std::mem::replace(&mut held_before, held)));
    }
}
