//! One line of text that is being typed.

use fairground_rules::geometry::Rect;
use glam::Vec2;

use super::{Focus, Response, compact_controls, theme};
use crate::{
    draw::{Canvas, Color},
    input::{Action, Event},
    text::Text,
};

/// Pixels between the frame and the text.
const PADDING: f32 = 10.0;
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
        let before = self.text[..self.caret].chars().next_back().map_or(0, char::len_utf8);
        let after = self.text[self.caret..].chars().next().map_or(0, char::len_utf8);
        match event {
            Event::KeyDown { letter: Some(letter), .. } => return self.insert(&letter.to_string()),
            Event::KeyDown { action: Some(action), is_repeat, .. } => match action {
                Action::Erase => return self.replace(self.caret - before, self.caret, ""),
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
        let letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
        let fitting: String = letters.take(self.max_characters.saturating_sub(kept)).collect();
        self.replace(self.caret, self.caret, &fitting)
    }

    /// Puts the caret where the field was clicked.
    pub fn click(&mut self, canvas: &Canvas, area: Rect, x: f32) {
        let mut edge = self.left(canvas, area);
        let past = self.text.char_indices().find(|&(_, letter)| {
            let width = style(&letter.to_string(), area).width(canvas);
            edge += width;
            edge - width / 2.0 > x
        });
        self.move_caret(past.map_or(self.text.len(), |(byte, _)| byte));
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
        if self.text.is_empty() {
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

    /// With its caret, which blinks with `time`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, time: f64) {
        theme::KEYCAP.draw(canvas, area, Color::WHITE);
        let start = Vec2::new(self.left(canvas, area), area.center().y - 1.0);
        let height = area.size().y * 0.6;
        let band = |from: f32, width: f32| Rect::new(start.x + from, start.y - height / 2.0, width, height);
        canvas.clipped(area.grown(-3.0), |canvas| {
            if self.is_all_selected {
                canvas.fill(band(0.0, style(&self.text, area).width(canvas)), theme::GOLD);
            } else if time % BLINK_SECONDS < 0.7 * BLINK_SECONDS {
                canvas.fill(band(style(&self.text[..self.caret], area).width(canvas), 2.0), theme::RED);
            }
            style(&self.text, area).color(theme::INK).draw(canvas, start);
        });
    }

    /// Draws text as it stands in a field that is not being typed in, cut short if it does not fit.
    pub fn draw_inactive(canvas: &mut Canvas, area: Rect, text: &str, color: Color) {
        let shown = Self::overflow(canvas, area, text).map_or_else(
            || text.to_owned(),
            |end| format!("{}…", &text[..text.floor_char_boundary(end.saturating_sub(1))]),
        );
        style(&shown, area).color(color).draw(canvas, Vec2::new(area.min.x + PADDING, area.center().y));
    }

    /// Where a text stops fitting in a field, if it does.
    pub fn overflow(canvas: &Canvas, area: Rect, text: &str) -> Option<usize> {
        let mut room = area.size().x - 2.0 * PADDING;
        text.char_indices().find_map(|(index, letter)| {
            room -= style(letter.encode_utf8(&mut [0; 4]), area).width(canvas);
            (room < 0.0).then_some(index)
        })
    }

    /// Where the text begins. It slides left to keep the caret in view.
    fn left(&self, canvas: &Canvas, area: Rect) -> f32 {
        (area.min.x + PADDING).min(area.max.x - PADDING - style(&self.text[..self.caret], area).width(canvas))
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

fn style(text: &str, area: Rect) -> Text<'_> {
    Text::body(text, (area.size().y * 0.5).clamp(14.0, 20.0).round())
}

#[cfg(test)]
mod tests {
    use super::*;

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
