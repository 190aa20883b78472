//! The editor's dealings with the ghost and the judge: what it tells them, and what the player asks of them.

use fairground_platform::Shared;
use fairground_rules::session::InputLog;
use glam::Vec2;

use super::Whose;
use crate::{
    context::Context,
    editor::{Editor, Gesture, viewport},
    jobs::ProofStatus,
};

/// A ruling is held back until the edits have paused for this long, or it would flicker all through a drag.
const SETTLING_SECONDS: f32 = 0.12;

/// What the player asks of the ghost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::editor) enum GhostCommand {
    /// Puts this run on the timeline, or takes it off.
    Show(Whose),
    PlayOrPause,
    /// Takes hold of the timeline's knob.
    Scrub,
    /// Moves by so many ticks.
    Step(i32),
    /// Goes on playing from the moment on show.
    TakeOver,
    /// Draws the prover's route, or stops drawing it.
    Route,
}

impl Editor {
    /// What there is to say of the level just now.
    pub(in crate::editor) fn standing(&self) -> ProofStatus<'_> {
        match self.judge.status() {
            ProofStatus::Done(_) if self.since_edit < SETTLING_SECONDS => ProofStatus::Pending,
            // As often as not, an edit leaves the error there.
            ProofStatus::Pending if self.validation.latest().is_some_and(|it| it.has_errors()) => {
                ProofStatus::Unplayable
            }
            standing => standing,
        }
    }

    pub(in crate::editor) fn can_haunt(&self, haunt: GhostCommand) -> bool {
        match haunt {
            GhostCommand::Show(whose) if self.ghost.whose() == Some(whose) => true,
            GhostCommand::Show(Whose::Yours) => self.ghost.has_yours(),
            GhostCommand::Show(Whose::Provers) => self.provers_tape().is_some(),
            GhostCommand::Route => true,
            _ => self.ghost.whose().is_some(),
        }
    }

    pub(in crate::editor) fn haunt(&mut self, haunt: GhostCommand) {
        match haunt {
            GhostCommand::Show(Whose::Provers) if self.has_run_to_watch() => {
                self.provers_tape().into_iter().for_each(|inputs| self.ghost.watch(inputs))
            }
            GhostCommand::Show(whose) if self.ghost.whose() == Some(whose) => self.ghost.hide(),
            GhostCommand::Show(_) => self.ghost.show_yours(),
            GhostCommand::PlayOrPause => self.ghost.play_or_pause(),
            GhostCommand::Scrub => self.gesture = Some(Gesture::Scrub),
            GhostCommand::Step(ticks) => self.ghost.seek(self.ghost.tick().saturating_add_signed(ticks)),
            GhostCommand::TakeOver => self.ghost.depart_from_playhead(),
            GhostCommand::Route => self.is_route_drawn ^= true,
        }
        self.is_following_ghost |= haunt != GhostCommand::Route;
    }

    /// Whether the prover has a run that is not the one on the timeline.
    pub(in crate::editor) fn has_run_to_watch(&self) -> bool {
        let shown = self.ghost.act().filter(|_| self.ghost.whose() == Some(Whose::Provers));
        self.provers_tape().is_some_and(|inputs| shown.is_none_or(|act| act.inputs != inputs))
    }

    /// Hands every thread this frame's changes, and takes what each has found.
    pub(in crate::editor) fn consult(&mut self, context: &mut Context) {
        let changes = self.draft.take_changes();
        if !changes.is_empty() {
            (self.since_edit, self.is_following_ghost) = (0.0, false);
        }
        self.ghost.tell(changes.clone(), self.draft.version());
        self.judge.send(changes.clone());
        self.validation.send(changes.clone());
        for event in self.document.update(changes, &self.draft, context) {
            self.on_document_event(event, context);
        }
        self.validation.poll();
        self.judge.poll();
        if let Some(departure) = self.ghost.listen() {
            self.begin_trial(departure, context);
        }
    }

    /// Moves the ghost on, and the view after it, until the player edits or takes hold of something else.
    pub(in crate::editor) fn follow_ghost(&mut self, delta: f32) {
        self.since_edit += delta;
        self.ghost.advance(delta);
        self.is_following_ghost &= matches!(self.gesture, None | Some(Gesture::Scrub));
        if let Some(hero) = self.ghost_place().filter(|_| self.is_following_ghost) {
            self.camera.follow(hero, viewport::ground_of(&self.draft), delta);
        }
    }

    /// Where the ghost's hero is at the moment on show.
    pub(in crate::editor) fn ghost_place(&self) -> Option<Vec2> {
        (self.stall.editor_view.hero)(&self.ghost.seen.as_ref()?.session)
    }

    fn provers_tape(&self) -> Option<Shared<InputLog>> {
        self.standing().result()?.inputs.clone()
    }
}
