//! A level's problems and its verdict, which jobs work out after every change.

use fairground_app::jobs::{ProofStatus, ProverWorker, ValidationResult, ValidationWorker};
use fairground_platform::Platform;
use fairground_rules::{Level, edit::Edit, level::Declaration};
use fyrox::scene::graph::Graph;

use crate::{
    scene::{ArtCache, SceneLevel, SceneProblem, list_problems},
    viewport::Overlay,
};

pub struct Analysis {
    game: &'static Declaration,
    validator: ValidationWorker,
    prover: ProverWorker,
    /// Until the validator has caught up, they are of an earlier state of the scene.
    problems: Vec<SceneProblem>,
    overlay: Overlay,
}

impl Analysis {
    pub fn start(platform: &Platform, game: &'static Declaration, level: &Level, overlay: Overlay) -> Self {
        let (validator, prover) =
            (ValidationWorker::spawn(platform, level.clone()), ProverWorker::spawn(platform, level.clone()));
        Self { game, validator, prover, problems: Vec::new(), overlay }
    }

    pub fn send(&mut self, edits: &[Edit]) {
        self.validator.send(edits.to_vec());
        self.prover.send(edits.to_vec());
    }

    /// Says whether there is anything new to draw.
    pub fn poll(&mut self) -> bool {
        [self.prover.poll(), self.validator.poll()].contains(&true)
    }

    pub fn is_busy(&self) -> bool {
        self.prover.is_busy() || self.validator.problems().is_none()
    }

    /// As of the last redraw.
    pub fn problems(&self) -> &[SceneProblem] {
        &self.problems
    }

    /// Nothing until the level as it stands has been checked.
    pub fn has_errors(&self) -> Option<bool> {
        self.validator.problems().and(self.validator.latest()).map(ValidationResult::has_errors)
    }

    pub fn proof_status(&self) -> ProofStatus<'_> {
        self.prover.status()
    }

    pub fn redraw(&mut self, graph: &mut Graph, art: &ArtCache, scene_level: &SceneLevel) {
        if let Some(problems) = self.validator.problems() {
            self.problems = list_problems(self.game, scene_level, problems);
        }
        self.overlay.redraw_analysis(graph, art, scene_level.origin, self.prover.status(), &self.problems);
        // Left to itself, the graph overlooks a new node that takes the slot of one just removed.
        graph.update_hierarchical_data();
    }
}
