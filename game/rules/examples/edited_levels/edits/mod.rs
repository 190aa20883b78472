//! Random edits to a level, such as an author might make on purpose or by mistake.

mod bounce;
mod luxor;
mod platformer;
mod snake;

use std::{env, ops::RangeInclusive};

use fairground_rules::{Level, Playable, level::Setting, registry, rng::Rng};

/// A level gets from one to this many edits.
const MOST_EDITS: i32 = 5;

/// Its name, and what it does. All of a game's are equally likely.
type Edit = (&'static str, fn(&mut Editor));

pub const GAMES: &[(&str, &[Edit])] = &[
    ("platformer", platformer::EDITS),
    ("luxor", luxor::EDITS),
    ("bounce", bounce::EDITS),
    ("snake", snake::EDITS),
];

/// One of the `originals` after some edits, and their names, if its game has any. The seed decides it all.
/// With `EDIT_KINDS=N` in the environment, only the first so many kinds of edit are made.
pub fn edited(originals: &[Playable], seed: u64) -> Option<(Playable, Vec<&'static str>)> {
    let kinds: usize = env::var("EDIT_KINDS").ok().and_then(|kinds| kinds.parse().ok()).unwrap_or(usize::MAX);
    let mut rng = Rng::new(seed);
    let mut level: Playable = rng.pick(originals)?.clone();
    let &(_, edits) = GAMES.iter().find(|(game, _)| *game == level.game)?;
    let mut editor = Editor { level: Level::default(), rng };
    let (count, mut names) = (editor.draw(1..=MOST_EDITS) as usize, Vec::new());
    while names.len() < count {
        let &(name, edit) = editor.rng.pick(&edits[..kinds.min(edits.len())])?;
        editor.level = Level::clone(&level);
        edit(&mut editor);
        // One that finds nothing to change does not count, nor does one that validation refuses.
        if editor.level != *level
            && let Ok(changed) = registry::playable(editor.level.clone())
        {
            level = changed;
            names.push(name);
        }
    }
    Some((level, names))
}

pub struct Editor {
    level: Level,
    rng: Rng,
}

impl Editor {
    fn set(&mut self, setting: &Setting<f32>, least: f32, most: f32) {
        let tenths = (self.rng.between(least, most) * 10.0).round();
        self.level.settings.set(setting, f64::from(tenths) / 10.0);
    }

    fn set_whole(&mut self, setting: &Setting<u32>, range: RangeInclusive<i32>) {
        let number = self.draw(range) as u32;
        self.level.settings.set(setting, number);
    }

    fn draw(&mut self, range: RangeInclusive<i32>) -> i32 {
        *range.start() + self.rng.below(range.count()) as i32
    }
}
