//! Hints. One comes up when a thing is first met or a sign is passed, and stays for as long as it takes to read.

mod panel;
mod sighting;
mod signs;
mod text;

use std::{cell::OnceCell, collections::BTreeSet};

use fairground_rules::{
    Level,
    games::platformer::{Platformer, declaration::Hint},
    geometry::Rect,
    level::Named,
};
use fairground_storage::{Saves, Stored};
use fairground_ui::{
    draw::{Canvas, Color, Sprite},
    widgets::prompt,
};
use serde::{Deserialize, Serialize};

use super::scenery::World;
use crate::{api::Scene, assets::platformer::art};
use signs::Signs;
pub(super) use signs::draw_with_words;
pub(super) use text::text_of;

/// Seconds to notice a hint, and letters a second to read it while playing.
const NOTICING_SECONDS: f32 = 1.5;
const LETTERS_A_SECOND: f32 = 14.0;
/// However long a sign's words are, they go this many seconds after it has been left.
const LONGEST_SECONDS: f32 = 10.0;
const FADE_SECONDS: f32 = 0.25;
/// A further thing's hint waits for its turn, and a sign's takes the place of the oldest.
const MOST_SHOWN: usize = 2;
/// The y of the first, and the pixels between two.
const TOP: f32 = 54.0;
const GAP: f32 = 6.0;

/// The hints that were given in runs that were won, by name. They do not come up again by themselves.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct LearntHints {
    names: BTreeSet<String>,
}

impl Stored for LearntHints {
    const FILE: &'static str = "carrot-hop.ron";
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Source {
    Sighting(Hint),
    /// The sign with this index.
    Sign(usize),
}

struct Shown {
    source: Source,
    icon: Sprite,
    seconds_left: f32,
    /// From 0 to 1.
    opacity: f32,
}

pub(super) struct Hints {
    signs: Signs,
    /// Those that this run has given, or that are left to a sign.
    covered: BTreeSet<Hint>,
    given: Vec<Hint>,
    /// The oldest first.
    shown: Vec<Shown>,
    /// Only a run that the player is playing has them. In any other, only signs speak.
    saves: OnceCell<Saves>,
}

impl Hints {
    pub fn of(level: &Level) -> Self {
        let signs = Signs::of(level);
        let covered = signs.all.iter().filter_map(signs::hint_of).collect();
        Self { signs, covered, given: Vec::new(), shown: Vec::new(), saves: OnceCell::new() }
    }

    pub fn load(&self, saves: &Saves) {
        self.saves.get_or_init(|| saves.clone()).load::<LearntHints>();
    }

    /// For the end of a run that was won.
    pub fn save(&self, saves: &Saves) {
        let given = self.given.clone();
        if !given.is_empty() {
            saves.change(move |learnt: &mut LearntHints| {
                learnt.names.extend(given.iter().map(|hint| hint.name().to_owned()))
            });
        }
    }

    pub fn follow(&mut self, game: &Platformer, world: &World, scene: &Scene) {
        let step = if scene.is_seek() { 1.0 } else { scene.delta / FADE_SECONDS };
        if scene.is_seek() || scene.since_end.is_some() {
            self.shown.iter_mut().for_each(|shown| shown.seconds_left = 0.0);
        }
        if scene.ticks > 0 && scene.since_end.is_none() {
            if let Some(sign) = self.signs.in_range(game.state.rabbit.feet.now) {
                self.read(sign);
            }
            self.look_around(game, world);
        }
        for shown in &mut self.shown {
            shown.seconds_left -= scene.delta;
            shown.opacity = (shown.opacity + step.copysign(shown.seconds_left - f32::EPSILON)).min(1.0);
        }
        self.shown.retain(|shown| shown.opacity > 0.0 || shown.seconds_left > 0.0);
    }

    pub fn draw_posts(&self, view: Rect, canvas: &mut Canvas) {
        self.signs.draw_posts(view, canvas);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let mut top = TOP;
        for shown in &self.shown {
            let words = match shown.source {
                Source::Sighting(hint) => prompt::fill_placeholders(canvas, text_of(hint)),
                Source::Sign(sign) => signs::words_of(&self.signs.all[sign], canvas),
            };
            canvas.tinted(Color::WHITE.faded(shown.opacity), |canvas| {
                top += (panel::draw(shown.icon, &words, top, canvas) + GAP) * shown.opacity;
            });
        }
    }

    fn read(&mut self, index: usize) {
        if let Some(shown) = self.shown.iter_mut().find(|shown| shown.source == Source::Sign(index)) {
            shown.seconds_left = shown.seconds_left.max(FADE_SECONDS);
            return;
        }
        let sign = &self.signs.all[index];
        let hint = signs::hint_of(sign);
        let seconds = reading_seconds(hint.map_or(&sign.text, |hint| text_of(hint)));
        self.given.extend(hint.filter(|hint| !self.given.contains(hint)));
        self.shown.iter_mut().rev().skip(MOST_SHOWN - 1).for_each(|older| older.seconds_left = 0.0);
        self.shown.push(Shown {
            source: Source::Sign(index),
            icon: art::SIGNPOST,
            seconds_left: seconds,
            opacity: 0.0,
        });
    }

    fn look_around(&mut self, game: &Platformer, world: &World) {
        let Some(learnt) = self.saves.get().and_then(Saves::get::<LearntHints>) else { return };
        let is_new = |hint: Hint| !self.covered.contains(&hint) && !learnt.names.contains(hint.name());
        let has_room = self.shown.len() < MOST_SHOWN;
        if let Some((hint, icon)) = has_room.then(|| sighting::nearest(game, world, is_new)).flatten() {
            let seconds_left = reading_seconds(text_of(hint));
            self.covered.insert(hint);
            self.given.push(hint);
            self.shown.push(Shown { source: Source::Sighting(hint), icon, seconds_left, opacity: 0.0 });
        }
    }
}

fn reading_seconds(words: &str) -> f32 {
    (NOTICING_SECONDS + words.chars().count() as f32 / LETTERS_A_SECOND).min(LONGEST_SECONDS)
}
