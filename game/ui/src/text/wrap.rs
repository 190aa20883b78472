//! Where text stops fitting, where it may be broken, and where a caret stands in it.

use unicode_segmentation::UnicodeSegmentation;

use super::Text;
use crate::draw::{
    Canvas,
    line_layout::{Ink, LineLayout, Span},
};

/// Chinese and Japanese signs that no line begins with, and those that none ends with.
const NEVER_FIRST: &str =
    "、。，．：；！？）］｝〉》」』】〕・ー々〜ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;!?)]}%…”’";
const NEVER_LAST: &str = "（［｛〈《「『【〔([{“‘";

impl<'a> Text<'a> {
    /// Breaks at spaces, between the characters of a script that has none, and within a word that is too long for any line.
    pub fn lines(self, canvas: &Canvas, max_width: f32) -> Vec<&'a str> {
        self.wrapped(canvas, max_width).into_iter().map(|line| line.text).collect()
    }

    /// The start of the first grapheme that does not fit in `max_width`, if there is one.
    pub fn overflow(self, canvas: &Canvas, max_width: f32) -> Option<usize> {
        self.overflow_from(canvas, self.layout(canvas).as_deref(), 0, max_width)
    }

    /// How far from its left end a caret before this byte stands.
    pub fn caret_offset(self, canvas: &Canvas, byte: usize) -> f32 {
        let Some(layout) = self.layout(canvas) else {
            return Self { text: &self.text[..byte], ..self }.natural_width(canvas);
        };
        // Between two directions it keeps to the letter before it, which is the one that was just typed.
        let offset = |span: &Span| {
            let advance = canvas.fonts.advance_in(span, byte);
            span.left + if span.is_right_to_left { span.width - advance } else { advance }
        };
        let span = layout.spans.get(layout.spans.partition_point(|span| span.bytes.end < byte));
        span.map_or(0.0, offset) * self.size
    }

    /// Each line keeps the direction of its paragraph.
    pub(super) fn wrapped(self, canvas: &Canvas, max_width: f32) -> Vec<Self> {
        let mut lines: Vec<Self> = Vec::new();
        for text in self.text.lines() {
            let paragraph = Self { text, is_right_to_left: super::is_right_to_left(text), ..self };
            let (layout, mut start) = (paragraph.layout(canvas), 0);
            while let Some(overflow) = paragraph.overflow_from(canvas, layout.as_deref(), start, max_width) {
                let overflow = overflow.max(start + text[start..].graphemes(true).next().map_or(0, str::len));
                if overflow == text.len() {
                    break;
                }
                let space =
                    text[start..overflow].rfind(' ').filter(|&space| space > 0).map(|space| start + space);
                let gap = layout.as_ref().and_then(|layout| last_gap(text, layout, start, overflow));
                let end = space.max(gap).unwrap_or(overflow);
                lines.push(Self { text: &text[start..end], ..paragraph });
                start = text.len() - text[end..].trim_start().len();
            }
            lines.push(Self { text: &text[start..], ..paragraph });
        }
        lines
    }

    fn overflow_from(
        self,
        canvas: &Canvas,
        layout: Option<&LineLayout>,
        start: usize,
        max_width: f32,
    ) -> Option<usize> {
        let mut width = 0.0;
        let Some(layout) = layout else {
            let overflow = Self { text: &self.text[start..], ..self }.letters().find(|&(_, letter)| {
                width += self.advance(canvas, letter);
                width > max_width
            });
            return overflow.map(|(byte, _)| start + byte);
        };
        for span in &layout.spans[layout.spans.partition_point(|span| span.bytes.end <= start)..] {
            let from = span.bytes.start.max(start);
            let reach = |byte: usize| {
                width
                    + (canvas.fonts.advance_in(span, byte) - canvas.fonts.advance_in(span, from)) * self.size
            };
            if reach(span.bytes.end) > max_width {
                let mut graphemes = self.text[from..span.bytes.end].grapheme_indices(true);
                let overflow =
                    graphemes.find(|(byte, grapheme)| reach(from + byte + grapheme.len()) > max_width);
                return overflow.map(|(byte, _)| from + byte);
            }
            width = reach(span.bytes.end);
        }
        None
    }
}

/// The last place after `start`, and up to `end`, at which a line may break with no space.
fn last_gap(text: &str, layout: &LineLayout, start: usize, end: usize) -> Option<usize> {
    let spans = &layout.spans[..layout.spans.partition_point(|span| span.bytes.start <= end)];
    let pairs = spans.windows(2).rev().take_while(|pair| pair[1].bytes.start > start);
    let is_unspaced = |span: &Span| match &span.ink {
        // Korean has spaces, and so has every script before Thai.
        Ink::System(run) => run.text.starts_with(|letter| letter >= 'ก' && !('가'..='힣').contains(&letter)),
        Ink::BuiltIn(_) => false,
    };
    pairs.filter(|pair| pair.iter().any(is_unspaced)).map(|pair| pair[1].bytes.start).find(|&byte| {
        !text[byte..].starts_with(|letter| NEVER_FIRST.contains(letter))
            && !text[..byte].ends_with(|letter| letter == ' ' || NEVER_LAST.contains(letter))
    })
}
