//! One line of text that is being typed.

use fairground_platform::is_emoji;
use fairground_rules::geometry::Rect;
use glam::Vec2;
use unicode_segmentation::UnicodeSegmentation;

use super::{Focus, Response, compact_controls, theme};
use crate::{
    draw::{Canvas, Color},
    input::{Action, Event},
    text::{Text, is_right_to_left},
};

/// Pixels between the frame and the text.
const PADDING: f32 = 10.0;
/// More than any field has room for. The rest of a longer text need not be laid out.
const MOST_SHOWN_BYTES: usize = 2048;
const BLINK_SECONDS: f64 = 1.1;

/// What an event did to a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextFieldResponse {
    /// The text is new.
    Changed,
    /// The caret moved, or not even that.
    Unchanged,
    /// Enter or Tab.
    Done,
    /// Escape.
    Cancelled,
}

/// Text with a caret.
pub struct TextField {
    text: String,
    /// In bytes.
    caret: usize,
    /// Whether the next letter replaces it all.
    is_all_selected: bool,
    max_characters: usize,
}

impl TextField {
    /// With all its text selected.
    pub fn new(text: String, max_characters: usize) -> Self {
        Self { caret: text.len(), is_all_selected: !text.is_empty(), text, max_characters }
    }

    /// As it now is.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Takes a key or a shortcut.
    pub fn handle(&mut self, event: Event) -> TextFieldResponse {
        let before = self.text[..self.caret].graphemes(true).next_back().unwrap_or_default();
        let after = self.text[self.caret..].graphemes(true).next().map_or(0, str::len);
        // A vowel sign or a tone mark was typed by itself, and is erased by itself. An emoji goes whole.
        let erased = if is_emoji(before) {
            before.len()
        } else {
            before.chars().next_back().map_or(0, char::len_utf8)
        };
        let (before, is_mirrored) = (before.len(), is_right_to_left(&self.text));
        let in_reading_order = |action: Action| match action {
            Action::Left if is_mirrored => Action::Right,
            Action::Right if is_mirrored => Action::Left,
            _ => action,
        };
        match event {
            Event::KeyDown { letter: Some(letter), .. } => return self.insert(&letter.to_string()),
            Event::KeyDown { action: Some(action), is_repeat, .. } => match in_reading_order(action) {
                Action::Erase => return self.replace(self.caret - erased, self.caret, ""),
                Action::Delete => return self.replace(self.caret, self.caret + after, ""),
                // A key that is held must not run on through the fields that follow.
                Action::Confirm | Action::Next | Action::Previous | Action::Back if is_repeat => {}
                Action::Confirm | Action::Next | Action::Previous => return TextFieldResponse::Done,
                Action::Back => return TextFieldResponse::Cancelled,
                Action::Left if !self.is_all_selected => self.move_caret(self.caret - before),
                Action::Right if !self.is_all_selected => self.move_caret(self.caret + after),
                Action::Left | Action::Home => self.move_caret(0),
                Action::Right | Action::End => self.move_caret(self.text.len()),
                _ => {}
            },
            Event::Shortcut('x') => return self.replace(0, self.text.len(), ""),
            Event::Shortcut('a') => self.is_all_selected = true,
            _ => {}
        }
        TextFieldResponse::Unchanged
    }

    /// Types text, with a space for each line break or tab.
    pub fn insert(&mut self, text: &str) -> TextFieldResponse {
        let kept = if self.is_all_selected { 0 } else { self.text.chars().count() };
        let mut room = self.max_characters.saturating_sub(kept);
        let fits =
            |grapheme: &&str| room.checked_sub(grapheme.chars().count()).map(|left| room = left).is_some();
        let letters = text.graphemes(true).take_while(fits).flat_map(str::chars);
        let fitting: String = letters.map(|letter| if letter.is_control() { ' ' } else { letter }).collect();
        self.replace(self.caret, self.caret, &fitting)
    }

    /// Types a line break, which the field itself shows as a space.
    pub fn break_line(&mut self) -> TextFieldResponse {
        if !self.is_all_selected && self.text.chars().count() >= self.max_characters {
            return TextFieldResponse::Unchanged;
        }
        self.replace(self.caret, self.caret, "\n")
    }

    /// Puts the caret where the field was clicked.
    pub fn click(&mut self, canvas: &Canvas, area: Rect, x: f32) {
        let shown = on_one_line(&self.text);
        let (text, left) = (style(&shown, area), left(canvas, area, &shown, self.caret));
        let places = self.text.grapheme_indices(true).map(|(byte, _)| byte).chain([self.text.len()]);
        let distances = places.map(|byte| ((left + text.caret_offset(canvas, byte) - x).abs(), byte));
        self.move_caret(distances.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |(_, byte)| byte));
    }

    /// Shows it as a widget, with `placeholder` in the place of empty text.
    pub fn show(
        &self,
        canvas: &mut Canvas,
        focus: &mut Focus,
        area: Rect,
        placeholder: &str,
        time: f64,
    ) -> Response {
        self.draw(canvas, area, time);
        if self.text.is_empty() && canvas.preedit.is_empty() {
            Self::draw_inactive(canvas, area, placeholder, compact_controls::BUTTON_COLOR);
        }
        focus.register(area)
    }

    /// The same for a field that is not being typed in.
    pub fn show_inactive(
        canvas: &mut Canvas,
        focus: &mut Focus,
        area: Rect,
        text: &str,
        placeholder: &str,
    ) -> Response {
        let response = focus.register(area);
        let (text, color) = match text {
            "" => (placeholder, theme::LILAC.faded(0.75)),
            _ => (text, if response.is_hovered { theme::GOLD } else { theme::CREAM }),
        };
        theme::WELL.draw(canvas, area, Color::WHITE);
        Self::draw_inactive(canvas, area, text, color);
        response
    }

    /// With its caret, which blinks with `time`, and underlined before that whatever an input method is composing.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, time: f64) {
        theme::KEYCAP.draw(canvas, area, Color::WHITE);
        let is_composing = !canvas.preedit.is_empty();
        let (before, after) =
            if is_composing && self.is_all_selected { ("", "") } else { self.text.split_at(self.caret) };
        let (shown, caret) =
            (on_one_line(&[before, &canvas.preedit, after].concat()), before.len() + canvas.preedit.len());
        let text = style(&shown, area).color(theme::INK);
        let start = Vec2::new(left(canvas, area, &shown, caret), area.center().y - 1.0);
        let height = area.size().y * 0.6;
        let band = |from: f32, width: f32| Rect::new(start.x + from, start.y - height / 2.0, width, height);
        canvas.clipped(area.grown(-3.0), |canvas| {
            let offset = text.caret_offset(canvas, caret);
            if is_composing {
                let from = text.caret_offset(canvas, before.len());
                let composed = band(from.min(offset), (offset - from).abs());
                canvas.fill(Rect::new(composed.min.x, composed.max.y, composed.size().x, 2.0), theme::INK);
            }
            if self.is_all_selected && !is_composing {
                canvas.fill(band(0.0, text.width(canvas)), theme::GOLD);
            } else if time % BLINK_SECONDS < 0.7 * BLINK_SECONDS {
                canvas.fill(band(offset, 2.0), theme::RED);
            }
            text.draw(canvas, start);
        });
    }

    /// Draws text as it stands in a field that is not being typed in, cut short if it does not fit.
    pub fn draw_inactive(canvas: &mut Canvas, area: Rect, text: &str, color: Color) {
        let shown = Self::overflow(canvas, area, text)
            .map_or_else(|| on_one_line(text), |end| with_ellipsis(&on_one_line(&text[..end])));
        style(&shown, area)
            .color(color)
            .draw(canvas, Vec2::new(left(canvas, area, &shown, 0), area.center().y));
    }

    /// Where a text stops fitting in a field, if it does.
    pub fn overflow(canvas: &Canvas, area: Rect, text: &str) -> Option<usize> {
        let start = on_one_line(&text[..text.floor_char_boundary(MOST_SHOWN_BYTES)]);
        style(&start, area).overflow(canvas, area.size().x - 2.0 * PADDING)
    }

    fn move_caret(&mut self, to: usize) {
        (self.caret, self.is_all_selected) = (to, false);
    }

    fn replace(&mut self, from: usize, to: usize, text: &str) -> TextFieldResponse {
        let (from, to) = if self.is_all_selected { (0, self.text.len()) } else { (from, to) };
        self.text.replace_range(from..to, text);
        self.move_caret(from + text.len());
        TextFieldResponse::Changed
    }
}

/// Where the left end of a text is. It begins on the side that it is read from, and slides to keep the caret in view.
fn left(canvas: &Canvas, area: Rect, text: &str, caret: usize) -> f32 {
    let (least, most, styled) = (area.min.x + PADDING, area.max.x - PADDING, style(text, area));
    let (left, caret) = (
        if is_right_to_left(text) { most - styled.width(canvas) } else { least },
        styled.caret_offset(canvas, caret),
    );
    left.max(least - caret).min(most - caret)
}

/// Every byte keeps its place.
fn on_one_line(text: &str) -> String {
    text.replace('\n', " ")
}

/// In the place of its last grapheme.
fn with_ellipsis(text: &str) -> String {
    format!("{}…", &text[..text.grapheme_indices(true).next_back().map_or(0, |(byte, _)| byte)])
}

fn style(text: &str, area: Rect) -> Text<'_> {
    Text::body(text, (area.size().y * 0.5).clamp(14.0, 20.0).round())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::script_tests::canvas;

    const AREA: Rect = Rect::new(0.0, 0.0, 220.0, 40.0);

    fn after_keys(text: &str, actions: &[Action]) -> String {
        let mut field = TextField::new(String::new(), 40);
        field.insert(text);
        for &action in actions {
            field.handle(Event::KeyDown { action: Some(action), letter: None, is_repeat: false });
        }
        field.insert("|");
        field.text
    }

    #[test]
    fn backspace_takes_a_whole_emoji_but_only_the_last_mark_of_a_syllable() {
        assert_eq!(after_keys("a👨‍👩‍👧🇯🇵", &[Action::Erase, Action::Erase]), "a|");
        assert_eq!(after_keys("ที่", &[Action::Erase]), "ที|");
        assert_eq!(after_keys("aที่", &[Action::Left]), "a|ที่");
        assert_eq!(with_ellipsis("a👨‍👩‍👧"), "a…");
    }

    #[test]
    fn in_hebrew_the_right_arrow_and_the_right_end_of_the_field_lead_to_the_start() {
        assert_eq!(after_keys("אבג", &[Action::Right]), "אב|ג");
        let (canvas, mut field) = (canvas(), TextField::new("אבג".to_owned(), 9));
        let carets = [215.0, 192.0, 20.0].map(|x| {
            field.click(&canvas, AREA, x);
            field.caret
        });
        assert_eq!(carets, [0, 2, 6]);
    }

    #[test]
    fn what_is_being_composed_is_shown_but_is_not_yet_the_text() {
        let (mut canvas, field) = (canvas(), TextField::new("old".to_owned(), 9));
        canvas.preedit = "にほんご".to_owned();
        field.draw(&mut canvas, AREA, 0.0);
        let letters =
            canvas.list.batches.iter().filter(|batch| batch.texture == crate::draw::Texture::Glyphs);
        assert_eq!((letters.map(|batch| batch.quads).sum::<usize>(), field.text()), (4, "old"));
    }

    #[test]
    fn a_held_backspace_goes_on_erasing_and_a_held_enter_ends_only_one_field() {
        let held = |action: Action| Event::KeyDown { action: Some(action), letter: None, is_repeat: true };
        let mut field = TextField::new(String::new(), 6);
        field.insert("abc");
        assert_eq!(
            [Action::Erase, Action::Confirm].map(|action| field.handle(held(action))),
            [TextFieldResponse::Changed, TextFieldResponse::Unchanged]
        );
    }

    #[test]
    fn the_caret_steps_over_whole_letters_and_the_text_stops_at_its_limit() {
        let key = |action: Action| Event::KeyDown { action: Some(action), letter: None, is_repeat: false };
        let mut field = TextField::new("old".to_owned(), 6);
        field.insert("Größe");
        for action in [Action::Left, Action::Erase, Action::Left, Action::Delete] {
            field.handle(key(action));
        }
        field.insert("ü\nnever");
        assert_eq!(field.text(), "Grü ne");
    }
}
