//! What bots have worked out about one level. It is handed from run to run, which saves time and changes no run.

use std::sync::Arc;

use crate::games::platformer::{
    Platformer,
    search::{Budget, Cancelled, Destination, DistanceField, LaunchMap, Objective, Risk, Step},
};

/// The distance fields that are kept. The oldest makes room for a new one.
const MOST_FIELDS: usize = 48;

/// Something that was worked out, and the work that it took, which counts again each time that it is used.
type Worked<T> = (T, u64);

pub struct Knowledge {
    pub launches: LaunchMap,
    /// Each with the [`Objective::progress_hash`] for which it holds.
    fields: Vec<(u64, Worked<Arc<DistanceField>>)>,
    /// The plans of a run in which nothing has gone wrong yet, in order. All such runs are the same.
    pub flawless_plans: Vec<Worked<Vec<Step>>>,
}

impl Knowledge {
    pub fn of(game: &Platformer) -> Result<Self, Cancelled> {
        let launches = LaunchMap::of(game, &mut Budget::new(&mut |_| true))?;
        Ok(Self { launches, fields: Vec::new(), flawless_plans: Vec::new() })
    }

    /// The distance field of the likeliest objective that has a way, and a careful way if there is one.
    pub fn choose_objective(
        &mut self,
        game: &Platformer,
        budget: &mut Budget,
    ) -> Result<Option<Arc<DistanceField>>, Cancelled> {
        let objectives = Objective::toward(Destination::Goal, game);
        for risk in [Risk::Low, Risk::Medium] {
            for &objective in &objectives {
                let field = self.field(objective, risk, game, budget)?;
                if field.distance_now(game, &self.launches).is_some() {
                    return Ok(Some(field));
                }
            }
        }
        Ok(None)
    }

    fn field(
        &mut self,
        objective: Objective,
        risk: Risk,
        game: &Platformer,
        budget: &mut Budget,
    ) -> Result<Arc<DistanceField>, Cancelled> {
        let (progress, spent) = (Objective::progress_hash(game), budget.spent());
        let mut known = self.fields.iter().filter(|known| known.0 == progress).map(|known| &known.1);
        if let Some((field, work)) =
            known.find(|(field, _)| (field.objective, field.risk) == (objective, risk))
        {
            budget.spend(*work)?;
            return Ok(Arc::clone(field));
        }
        let field =
            Arc::new(DistanceField::toward(objective, risk, (game, &self.launches), |_| false, budget)?);
        if self.fields.len() == MOST_FIELDS {
            self.fields.remove(0);
        }
        self.fields.push((progress, (Arc::clone(&field), budget.spent() - spent)));
        Ok(field)
    }
}
