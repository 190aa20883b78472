//! What a review holds against a level, one sentence for each thing.

use std::fmt;

use glam::Vec2;

use super::{Medal, MedalCheck, MedalReach, Review};
use crate::Playable;

/// One thing that a designer should look at.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// What sort of thing.
    pub kind: FindingKind,
    /// Lower case, with no full stop.
    pub text: String,
    /// Its place on the level, if it has one.
    pub at: Option<Vec2>,
}

/// The sorts of finding. Each is shown as the word with which `fairground review` begins its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FindingKind {
    /// The trap with this index.
    Trap(usize),
    /// A medal that cannot be had, or that is out of order.
    Medal,
    /// The goal, in a level that a target score clears.
    UnreachedGoal,
    /// Something to collect.
    Unreached,
}

impl FindingKind {
    /// Whether a level that has it fails its review.
    pub fn is_fault(self) -> bool {
        matches!(self, Self::Trap(_) | Self::Medal)
    }
}

impl fmt::Display for FindingKind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Trap(_) => "trap",
            Self::Medal => "medal",
            Self::UnreachedGoal | Self::Unreached => "unreached",
        })
    }
}

impl Review {
    /// The worst first. `unreached` is what the prover could not collect.
    pub fn findings(&self, level: &Playable, unreached: &[Vec2]) -> Vec<Finding> {
        let traps = self.traps.iter().enumerate().map(|(index, trap)| Finding {
            kind: FindingKind::Trap(index),
            text: trap.reason.clone(),
            at: Some(trap.at),
        });
        let medals = out_of_order(level).into_iter().chain(self.medals.iter().filter_map(out_of_reach));
        let medals = medals.map(|text| Finding { kind: FindingKind::Medal, text, at: None });
        let goal = self.unreachable_goal.iter().map(|reason| Finding {
            kind: FindingKind::UnreachedGoal,
            text: format!("only the target score clears it: {reason}"),
            at: None,
        });
        let unreached = unreached.iter().map(|&at| Finding {
            kind: FindingKind::Unreached,
            text: format!("no run collected what is at {}", level.describe_place(at)),
            at: Some(at),
        });
        traps.chain(medals).chain(goal).chain(unreached).collect()
    }
}

fn out_of_order(level: &Playable) -> Option<String> {
    let (silver, gold) = (Medal::Silver.score_in(level)?, Medal::Gold.score_in(level)?);
    (gold < silver).then(|| format!("gold, at {gold}, is below silver, at {silver}"))
}

fn out_of_reach(&MedalCheck { medal, score, reach }: &MedalCheck) -> Option<String> {
    match reach {
        MedalReach::Earned => None,
        MedalReach::Impossible(bound) => {
            Some(format!("{medal}, at {score}, cannot be had: no run scores more than {bound}"))
        }
        MedalReach::NotReached(best) => {
            Some(format!("{medal}, at {score}, was not reached: the best run found scores {best}"))
        }
    }
}
