//! Lays out a line that is not [plain](super::coverage::is_plain): in spans, each with its direction and its place.

use std::{
    cell::{Cell, RefCell},
    ops::Range,
    rc::Rc,
};

use fairground_platform::{Fonts, TextRun, is_emoji, is_invisible};
use fnv::FnvHashMap;
use unicode_bidi::{Direction, Level, ParagraphBidiInfo};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::{GlyphCache, is_built_in};

/// A longer word is shaped in parts, so that its picture fits the atlas.
const MOST_GRAPHEMES: usize = 32;
/// Of the text that is remembered before all is forgotten, which is many screenfuls.
const MOST_CACHED_BYTES: usize = 128 * 1024;
/// Signs that face the other way in right-to-left text, in pairs.
const MIRRORED: [char; 12] = ['(', ')', '[', ']', '{', '}', '<', '>', '«', '»', '‹', '›'];

/// What a span shows.
pub(crate) enum Ink {
    /// One grapheme in the built-in font, or none.
    BuiltIn(String),
    /// A word or a single character in the system's fonts.
    System(TextRun),
}

/// A part of a line that is drawn as one. Lengths are in ems.
pub(crate) struct Span {
    pub bytes: Range<usize>,
    pub left: f32,
    pub width: f32,
    pub is_right_to_left: bool,
    pub ink: Ink,
}

/// A line that has been laid out.
pub(crate) struct LineLayout {
    /// In the order in which they are read.
    pub spans: Vec<Span>,
    /// In ems.
    pub width: f32,
}

/// The system's fonts, with what has been measured in them.
#[derive(Default)]
pub struct FontCache {
    /// Without them, only what the built-in font has is drawn.
    pub system: Option<Rc<dyn Fonts>>,
    /// Those that begin on the left, and those that begin on the right.
    lines: [RefCell<FnvHashMap<String, Rc<LineLayout>>>; 2],
    widths: RefCell<FnvHashMap<TextRun, f32>>,
    cached_bytes: Cell<usize>,
    is_waiting: Cell<bool>,
}

impl FontCache {
    /// Whether some text has been left out until its font has loaded.
    pub fn is_waiting(&self) -> bool {
        self.is_waiting.get()
    }

    /// Begins a frame. Says whether fonts have arrived, so that text must be drawn again.
    pub(super) fn poll(&mut self) -> bool {
        let has_arrived = self.is_waiting() && self.system.as_ref().is_some_and(|fonts| fonts.poll());
        if has_arrived {
            self.lines = Default::default();
            self.is_waiting.set(false);
        }
        if self.cached_bytes.get() > MOST_CACHED_BYTES {
            (self.lines, self.widths, self.cached_bytes) = Default::default();
        }
        has_arrived
    }

    /// In ems, once its font has loaded.
    pub(crate) fn width(&self, run: &TextRun) -> Option<f32> {
        let widths = &mut *self.widths.borrow_mut();
        if let Some(&width) = widths.get(run) {
            return Some(width);
        }
        let width = self.system.as_ref()?.width(run);
        self.is_waiting.set(self.is_waiting() || width.is_none());
        widths.insert(run.clone(), width?);
        self.cached_bytes.update(|bytes| bytes + run.text.len());
        width
    }

    /// How far into a span the text before a byte of the line reaches, in ems.
    pub(crate) fn advance_in(&self, span: &Span, byte: usize) -> f32 {
        match &span.ink {
            _ if byte >= span.bytes.end => span.width,
            Ink::System(run) if byte > span.bytes.start => {
                // The joiner keeps the last letter in the form that it has within the word.
                let joiner = if run.is_right_to_left { "\u{200d}" } else { "" };
                let text = [&run.text[..byte - span.bytes.start], joiner].concat();
                self.width(&TextRun { text, ..*run }).unwrap_or_default().min(span.width)
            }
            _ => 0.0,
        }
    }

    pub(crate) fn line(&self, glyphs: &GlyphCache, text: &str, is_right_to_left: bool) -> Rc<LineLayout> {
        let lines = &mut *self.lines[usize::from(is_right_to_left)].borrow_mut();
        if let Some(line) = lines.get(text) {
            return line.clone();
        }
        let line = Rc::new(self.lay_out(glyphs, text, is_right_to_left));
        lines.insert(text.to_owned(), line.clone());
        self.cached_bytes.update(|bytes| bytes + text.len());
        line
    }

    fn lay_out(&self, glyphs: &GlyphCache, text: &str, is_right_to_left: bool) -> LineLayout {
        let levels =
            ParagraphBidiInfo::new(text, Some(if is_right_to_left { Level::rtl() } else { Level::ltr() }))
                .levels;
        let is_japanese = text.contains(|letter| matches!(letter, '\u{3041}'..='\u{30fa}'));
        let span = |(bytes, kind): (Range<usize>, Kind)| {
            let (text, is_right_to_left) = (&text[bytes.clone()], levels[bytes.start].is_rtl());
            let ink = match kind {
                Kind::BuiltIn => Ink::BuiltIn(shown_letters(text, is_right_to_left)),
                _ => Ink::System(TextRun { text: text.to_owned(), is_right_to_left, is_japanese }),
            };
            let width = match &ink {
                Ink::BuiltIn(letters) => letters.chars().map(|letter| glyphs.advance(letter)).sum(),
                // Few scripts are wider than this, so room that is set aside meanwhile is enough.
                Ink::System(run) => self.width(run).unwrap_or_else(|| text.graphemes(true).count() as f32),
            };
            Span { bytes, left: 0.0, width, is_right_to_left, ink }
        };
        let mut spans = Vec::from_iter(split(text, &levels).into_iter().map(span));
        let levels = Vec::from_iter(spans.iter().map(|span| levels[span.bytes.start]));
        let mut width = 0.0;
        for index in ParagraphBidiInfo::reorder_visual(&levels) {
            spans[index].left = width;
            width += spans[index].width;
        }
        LineLayout { spans, width }
    }
}

/// Whether the first letter of a text that has a direction is written from the right.
pub(crate) fn is_right_to_left(text: &str) -> bool {
    !text.is_ascii() && unicode_bidi::get_base_direction(text) == Direction::Rtl
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    BuiltIn,
    /// It looks the same wherever it stands, as a Han character or an emoji does.
    Alone,
    /// Its shape may depend on its neighbours.
    Joining,
}

fn kind(grapheme: &str) -> Kind {
    let is_shown_as_emoji = grapheme.chars().nth(1).is_some() && is_emoji(grapheme);
    match grapheme.chars().next().unwrap_or_default() {
        _ if is_shown_as_emoji => Kind::Alone,
        _ if grapheme.chars().all(|letter| is_built_in(letter) || is_invisible(letter)) => Kind::BuiltIn,
        '\u{1100}'..='\u{11ff}'
        | '\u{2000}'..='\u{9fff}'
        | '\u{ac00}'..='\u{faff}'
        | '\u{ff00}'..='\u{ffff}' => Kind::Alone,
        '\u{1f000}'.. => Kind::Alone,
        _ => Kind::Joining,
    }
}

fn split(text: &str, levels: &[Level]) -> Vec<(Range<usize>, Kind)> {
    let (mut parts, mut count) = (Vec::<(Range<usize>, Kind)>::new(), 0);
    for (start, grapheme) in text.grapheme_indices(true) {
        let (kind, end) = (kind(grapheme), start + grapheme.len());
        match parts.last_mut() {
            Some((word, Kind::Joining))
                if kind == Kind::Joining
                    && levels[word.start] == levels[start]
                    && count < MOST_GRAPHEMES
                    && !is_between_syllables(text, start) =>
            {
                (word.end, count) = (end, count + 1);
            }
            _ => {
                parts.push((start..end, kind));
                count = 1;
            }
        }
    }
    parts
}

/// Thai and Lao have no spaces between words. Without a dictionary, the places known to be safe are before a vowel
/// that begins a syllable, and after one that ends it.
fn is_between_syllables(text: &str, byte: usize) -> bool {
    let (before, after) = text.split_at(byte);
    after.starts_with(|letter| matches!(letter, 'เ'..='ไ' | 'ເ'..='ໄ'))
        || (before.ends_with(['ะ', 'ำ', 'ๆ', 'ະ', 'ຳ']) && !after.starts_with('ๆ'))
}

/// With accents joined to their letters.
fn shown_letters(grapheme: &str, is_right_to_left: bool) -> String {
    let mirrored = |letter: char| match MIRRORED.iter().position(|&sign| sign == letter) {
        Some(index) if is_right_to_left => MIRRORED[index ^ 1],
        _ => letter,
    };
    let joined = String::from_iter(grapheme.chars().nfc());
    let letters = if joined.chars().all(is_built_in) { &joined } else { grapheme };
    letters.chars().filter(|&letter| !is_invisible(letter)).map(mirrored).collect()
}
