//! The screen that waits for a new level.

use fairground_platform::Worker;
use fairground_rules::Playable;
use fairground_ui::widgets::{Signal, menu_backdrop};
use fairground_views::{
    MascotDialog,
    api::{Mood, Stall},
    stalls,
};

use crate::{
    context::{Context, Screen, ScreenFactory, Transition, screen_factory},
    jobs::generate::{GenerateJob, Generated, LevelOrder},
};

/// By so many seconds the meter is half full. How long it will take is not known.
const USUAL_SECONDS: f32 = 1.0;

/// Where the level leads. There is none if the player cancels, or none could be made.
type Onward = Box<dyn FnOnce(Option<Playable>, &mut Context) -> Transition>;

struct GeneratingScreen {
    stall: &'static Stall,
    worker: Worker<GenerateJob>,
    onward: Option<Onward>,
    age: f32,
}

pub(crate) fn open(
    order: LevelOrder,
    onward: impl FnOnce(Option<Playable>, &mut Context) -> Transition + 'static,
) -> ScreenFactory {
    screen_factory(|context| GeneratingScreen {
        stall: stalls::find(&order.game).expect("levels are ordered only for games that there are"),
        worker: Worker::start(&context.platform, order),
        onward: Some(Box::new(onward)),
        age: 0.0,
    })
}

impl Screen for GeneratingScreen {
    fn name(&self) -> String {
        format!("{}/generating", self.stall.game.id)
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        let ui = &mut context.ui;
        self.age += ui.delta;
        ui.canvas.static_layer("generating", menu_backdrop::draw_dimmed);
        let is_left = ui.poll_input() == Some(Signal::Back);
        let card = MascotDialog {
            stall: self.stall,
            heading: self.stall.title,
            words: "Building a new level, and trying it out.",
            mood: Mood::Idle,
            progress: Some(self.age / (self.age + USUAL_SECONDS)),
            age: self.age,
        };
        let mut level: Option<Playable> = None;
        if card.show(vec![("Cancel", ())], ui).is_none() && !is_left {
            level = self.worker.poll()?.ok().flatten().map(|Generated(level)| level);
            if level.is_none() {
                ui.notices.add("No level came out well this time.".to_owned());
            }
        }
        self.onward.take().map(|onward| onward(level, context))
    }
}
