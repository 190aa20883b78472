//! The installed fonts. None is looked at until some text needs one, and then on a thread of its own.

mod font;
mod library;
#[cfg(test)]
mod tests;

use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    ops::Range,
    thread,
};

pub use library::missing_glyphs;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::work_counter::WorkCounter;
use crate::api::{Fonts, Pending, RunPicture, TextRun, is_emoji, is_invisible};
use font::{Font, texel_at};
use library::{Library, Writing};

/// The width and the height in ems of the box that stands for a character that no font has.
const BOX_WIDTH: f32 = 0.6;
const BOX_HEIGHT: f32 = 0.7;

/// Characters, by how they are written.
type Wanted = HashMap<Writing, HashSet<char>>;

type Found = Vec<(Writing, Font)>;

pub(super) struct SystemFonts {
    work: WorkCounter,
    state: RefCell<State>,
}

#[derive(Default)]
struct State {
    loaded: HashMap<Writing, Vec<Font>>,
    /// What has been looked for. If no loaded font has it, none does.
    searched: Wanted,
    /// What the next search is to look for.
    wanted: Wanted,
    search: Option<(Wanted, Pending<Found>)>,
}

impl SystemFonts {
    /// Its searches count as `work`.
    pub fn new(work: WorkCounter) -> Self {
        Self { work, state: RefCell::default() }
    }

    fn start_search(&self, state: &mut State) {
        if state.search.is_some() || state.wanted.is_empty() {
            return;
        }
        let (wanted, (promise, pending), guard) =
            (std::mem::take(&mut state.wanted), Pending::channel(), self.work.begin());
        state.search = Some((wanted.clone(), pending));
        thread::spawn(move || {
            let (mut library, mut found) = (Library::lock(), Vec::new());
            for (writing, characters) in wanted {
                let fonts = library.load(writing, Vec::from_iter(characters));
                found.extend(fonts.into_iter().filter_map(Font::parse).map(|font| (writing, font)));
            }
            promise.resolve(Ok(found));
            drop(guard);
        });
    }
}

impl State {
    /// Notes each character of a run whose font has yet to be looked for, and says whether there was one.
    fn request(&mut self, run: &TextRun) -> bool {
        let mut is_waiting = false;
        for (_, grapheme, writing) in graphemes(run) {
            for character in visible(grapheme) {
                let is_loaded = self.fonts(writing).iter().any(|font| font.has(character));
                if !is_loaded && !self.searched.get(&writing).is_some_and(|set| set.contains(&character)) {
                    self.wanted.entry(writing).or_default().insert(character);
                    is_waiting = true;
                }
            }
        }
        is_waiting
    }

    fn fonts(&self, writing: Writing) -> &[Font] {
        self.loaded.get(&writing).map_or(&[], Vec::as_slice)
    }

    /// The stretches of a run that share a font, from left to right. A grapheme that has none stands alone.
    fn stretches(&self, run: &TextRun) -> Vec<(Range<usize>, Option<&Font>)> {
        let mut stretches: Vec<(Range<usize>, Option<&Font>)> = Vec::new();
        for (start, grapheme, writing) in graphemes(run) {
            let having = |most: usize| {
                self.fonts(writing).iter().find(|font| visible(grapheme).take(most).all(|it| font.has(it)))
            };
            let (font, end) = (having(usize::MAX).or_else(|| having(1)), start + grapheme.len());
            match (stretches.last_mut(), font) {
                (Some((range, Some(last))), Some(font)) if std::ptr::eq(*last, font) => range.end = end,
                _ => stretches.push((start..end, font)),
            }
        }
        if run.is_right_to_left {
            stretches.reverse();
        }
        stretches
    }
}

impl Fonts for SystemFonts {
    fn width(&self, run: &TextRun) -> Option<f32> {
        let state = &mut *self.state.borrow_mut();
        if state.request(run) {
            return None;
        }
        let width = |(range, font): (Range<usize>, Option<&Font>)| {
            font.map_or(BOX_WIDTH, |font| font.width(&run.text[range], run.is_right_to_left))
        };
        Some(state.stretches(run).into_iter().map(width).sum())
    }

    fn draw(&self, run: &TextRun, em: f32, picture: &mut RunPicture) {
        let mut left = 0.0;
        for (range, font) in self.state.borrow().stretches(run) {
            left = match font {
                Some(font) => font.draw(&run.text[range], run.is_right_to_left, em, left, picture),
                None => draw_box(em, left, picture),
            };
        }
    }

    fn poll(&self) -> bool {
        let state = &mut *self.state.borrow_mut();
        let Some(found) = state.search.as_mut().and_then(|(_, pending)| pending.poll()) else {
            self.start_search(state);
            return false;
        };
        for (writing, font) in found.unwrap_or_default() {
            state.loaded.entry(writing).or_default().push(font);
        }
        for (writing, characters) in state.search.take().into_iter().flat_map(|(searched, _)| searched) {
            state.searched.entry(writing).or_default().extend(characters);
        }
        // Whatever is still on show is measured again, and asks again.
        state.wanted.clear();
        true
    }
}

/// Each with its start. Punctuation and digits are written as the letters beside them are.
fn graphemes(run: &TextRun) -> impl Iterator<Item = (usize, &str, Writing)> {
    let own_script = |character: char| match (character, character.script()) {
        (_, Script::Hiragana | Script::Katakana) | ('\u{3099}'..='\u{30ff}', _) => Some(Script::Hiragana),
        (_, Script::Han) | ('\u{3000}'..='\u{303f}' | '\u{ff00}'..='\u{ffef}', _) => {
            Some(if run.is_japanese { Script::Hiragana } else { Script::Han })
        }
        (_, Script::Common | Script::Inherited) => None,
        (_, script) => Some(script),
    };
    let usual = run.text.chars().find_map(own_script).unwrap_or(Script::Common);
    run.text.grapheme_indices(true).map(move |(start, grapheme)| {
        let script = grapheme.chars().find_map(own_script).unwrap_or(usual);
        (start, grapheme, if is_emoji(grapheme) { Writing::Emoji } else { Writing::Script(script) })
    })
}

fn visible(grapheme: &str) -> impl Iterator<Item = char> {
    grapheme.chars().filter(|&character| !is_invisible(character))
}

/// Gives where it ends.
fn draw_box(em: f32, left: f32, picture: &mut RunPicture) -> f32 {
    let [margin, line] = [0.08 * em, (0.07 * em).max(1.0)].map(|texels| texels as usize);
    let [width, height] = [(BOX_WIDTH * em) as usize - 2 * margin, (BOX_HEIGHT * em) as usize];
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let is_edge = x.min(y).min(width - 1 - x).min(height - 1 - y) < line;
        if let Some(texel) =
            texel_at(picture, left + (margin + x) as f32, -1.0 - y as f32).filter(|_| is_edge)
        {
            texel[3] = 255;
        }
    }
    left + BOX_WIDTH * em
}
