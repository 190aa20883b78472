//! The editor worked by a script, so that its frames can be timed.

use fairground_rules::solver::review::ReviewStep;
use fairground_ui::input::{Event, MouseButton};
use glam::Vec2;

use super::{Editor, LevelToEdit, hints::Hint, layout::VIEWPORT, state::Camera};
use crate::context::{Context, Screen, ScreenFactory, Transition, screen_factory};

/// The same view of any level: its top left corner.
const CAMERA: Camera = Camera::new(Vec2::new(700.0, 420.0), 0.66);
const MOVES_PER_STROKE: u8 = 24;

/// What the script does in one frame.
#[derive(Clone, Copy, Debug)]
pub enum ScriptStep {
    /// Draws a whole wavy stroke across the view, with the first thing in the palette.
    Stroke,
    /// Makes only the move of that stroke with this number, as a hand does in one frame.
    Move(u8),
    /// Takes a stroke back.
    Undo,
    /// Nothing.
    Rest,
    /// Nothing, for as many frames as the review takes to reach this step.
    AwaitReview(ReviewStep),
}

impl ScriptStep {
    /// The moves of one stroke.
    pub fn moves() -> impl Iterator<Item = Self> {
        (0..=MOVES_PER_STROKE).map(Self::Move)
    }

    fn events(self) -> Vec<Event> {
        let place = |step: u8| {
            let share = f32::from(step) / f32::from(MOVES_PER_STROKE);
            Event::PointerMoved(
                VIEWPORT.center() + Vec2::new(600.0 * (share - 0.5), 80.0 * (share * 9.0).sin()),
            )
        };
        match self {
            Self::Stroke => Self::moves().flat_map(Self::events).collect(),
            Self::Move(0) => vec![place(0), Event::PointerDown(MouseButton::Primary)],
            Self::Move(last @ MOVES_PER_STROKE) => vec![place(last), Event::PointerUp(MouseButton::Primary)],
            Self::Move(step) => vec![place(step)],
            Self::Undo => vec![Event::Shortcut('z')],
            Self::Rest | Self::AwaitReview(_) => Vec::new(),
        }
    }
}

/// Opens the editor, does each step in a frame, and quits.
pub fn timedemo(level: LevelToEdit, script: Vec<ScriptStep>) -> ScreenFactory {
    screen_factory(move |context| {
        let mut editor = Editor::new(level, context);
        editor.workspace.camera = CAMERA;
        editor.hints.learn(Hint::Draw);
        Timedemo { editor, script: script.into_iter() }
    })
}

struct Timedemo {
    editor: Editor,
    script: std::vec::IntoIter<ScriptStep>,
}

impl Screen for Timedemo {
    fn name(&self) -> String {
        self.editor.name()
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        let Some(&step) = self.script.as_slice().first() else { return Some(Transition::Quit) };
        let reached: Option<ReviewStep> = self.editor.analysis.review().map(|review| review.step);
        if !matches!(step, ScriptStep::AwaitReview(wanted) if reached < Some(wanted)) {
            self.script.next();
        }
        step.events().into_iter().for_each(|event| context.ui.input.push(event));
        self.editor.frame(context)
    }

    fn leave(&mut self, context: &mut Context) {
        self.editor.leave(context);
    }
}
