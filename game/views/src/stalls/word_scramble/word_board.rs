//! The hanging board, with the dashes of the word and the letters that have been found.

use std::{f32::consts::TAU, ops::Range};

use fairground_rules::{
    Game, Status,
    games::word_scramble::{WordScramble, letters},
    geometry::Rect,
};
use fairground_ui::{
    common,
    draw::{Canvas, Color},
    ease,
    shapes::NineSlice,
    text::Text,
    widgets::theme,
};
use glam::{Affine2, Vec2};

use super::{keyboard, letter_blocks::Blocks, seconds_since, wobble};
use crate::{api::Scene, assets::word_scramble::art};

pub(super) const AREA: Rect = Rect::new(396.0, 116.0, 852.0, 196.0);
/// Where the word may lie.
const SLATE: Rect = Rect::new(426.0, 156.0, 792.0, 124.0);
const HINT_AREA: Rect = Rect::new(AREA.min.x + 20.0, AREA.max.y + 8.0, 812.0, 64.0);
const FRAME: NineSlice = NineSlice { sprite: art::BOARD, corner: 40.0 };
const LONGEST_LINE: usize = 20;
/// From one character to the next at most, and from line to line in such steps.
const WIDEST_PITCH: f32 = 102.0;
const LINE_PITCH: f32 = 1.2;
/// The pitch for which a dash is drawn.
const DASH_PITCH: f32 = 74.0;
const BULBS_ACROSS: u8 = 21;
const BULBS_DOWN: u8 = 5;
/// From a key to the word.
pub(super) const FLIGHT_SECONDS: f32 = 0.3;
/// After a loss, until the missing letters begin to show.
const REVEAL_SECONDS: f32 = 0.5;
const COLORS: [Color; 5] = [theme::PINK, theme::GOLD, theme::TEAL, theme::SKY, theme::AMBER];
/// Of a letter that was never found. It also sits askew, and is smaller so as to clear its neighbours.
const MISSING: Color = Color::hex(0x665c9c);
const MISSING_SIZE: f32 = 0.92;

/// Where a word's characters lie.
struct Layout {
    /// The middle of each.
    places: Vec<Vec2>,
    pitch: f32,
}

impl Layout {
    fn of(word: &[char]) -> Self {
        let lines = lines(word);
        let visible = |line: &Range<usize>| line.len() - usize::from(word[line.end - 1] == ' ');
        let columns = lines.iter().map(visible).max().unwrap_or(1);
        let extent = Vec2::new(columns as f32, lines.len() as f32 * LINE_PITCH);
        let pitch = (SLATE.size() / extent).min_element().min(WIDEST_PITCH);
        let mut places: Vec<Vec2> = Vec::new();
        for (row, line) in lines.iter().enumerate() {
            let last = Vec2::new(visible(line) as f32, lines.len() as f32) - 1.0;
            let cells = (0..line.len()).map(|column| Vec2::new(column as f32, row as f32) - last / 2.0);
            places.extend(
                cells.map(|cell| {
                    SLATE.center() + (cell * Vec2::new(1.0, LINE_PITCH) - Vec2::Y * 0.08) * pitch
                }),
            );
        }
        Self { places, pitch }
    }
}

/// The middle of each place on the board where a letter stands.
pub(super) fn places_of(game: &WordScramble, letter: char) -> impl Iterator<Item = Vec2> {
    let places = game.word().iter().zip(Layout::of(game.word()).places);
    places.filter_map(move |(&character, at)| (game.word_list.letters.key(character) == letter).then_some(at))
}

/// Breaks after a space or a hyphen, and within a word that is too long for any line.
fn lines(word: &[char]) -> Vec<Range<usize>> {
    let mut lines: Vec<Range<usize>> = Vec::new();
    let mut start = 0;
    while start < word.len() {
        let rest = &word[start..];
        let gap = rest.iter().take(LONGEST_LINE + 1).rposition(|character| matches!(character, ' ' | '-'));
        let even_share = rest.len().div_ceil(rest.len().div_ceil(LONGEST_LINE));
        let length = gap.filter(|_| rest.len() > LONGEST_LINE).map_or(even_share, |gap| gap + 1);
        lines.push(start..start + length);
        start += length;
    }
    lines
}

/// The part that does not move.
pub(super) fn draw_frame(name: &str, canvas: &mut Canvas) {
    for x in [AREA.min.x + 70.0, AREA.max.x - 70.0] {
        art::ROPE.at(Vec2::new(x, AREA.min.y + 4.0)).draw(canvas);
    }
    FRAME.draw(canvas, AREA, Color::WHITE);
    common::art::BULB_OFF.at(Vec2::ZERO).draw_copies(canvas, bulbs());
    let heading = Vec2::new(AREA.center().x, AREA.min.y + 6.0);
    common::art::BANNER.at(heading).stretched(Vec2::new(0.8, 0.66)).tinted(theme::TEAL).draw(canvas);
    Text::display(name, 25.0).centered().within(330.0).draw(canvas, heading - Vec2::Y * 7.0);
}

pub(super) fn draw_hint(hint: &str, canvas: &mut Canvas) {
    let text = Text::body(hint, 23.0).color(theme::CREAM).centered();
    let panel = Rect::around(
        HINT_AREA.center(),
        (text.width(canvas) + 48.0).min(HINT_AREA.size().x),
        HINT_AREA.size().y,
    );
    theme::WELL.draw(canvas, panel, Color::WHITE);
    text.draw_wrapped(canvas, Rect::around(panel.center(), panel.size().x - 32.0, panel.size().y - 4.0));
}

pub(super) fn draw_lights(game: &WordScramble, scene: &Scene, canvas: &mut Canvas) {
    let steps_a_second = if game.status() == Status::Won { 7.0 } else { 2.0 };
    let first_lit = (scene.time * steps_a_second) as usize % 3;
    for at in bulbs().skip(first_lit).step_by(3).filter(|_| game.status() != Status::Lost) {
        common::art::BULB_ON.at(at).draw(canvas);
    }
}

pub(super) fn draw_word(game: &WordScramble, scene: &Scene, canvas: &mut Canvas) {
    let Some(deal) = game.state.deal else { return };
    let Layout { places, pitch } = Layout::of(game.word());
    let blocks = Blocks::new(game, pitch * 0.92);
    for (index, (&character, &at)) in game.word().iter().zip(&places).enumerate() {
        if !letters::is_letter(character) {
            blocks.draw_character(canvas, character, at);
            continue;
        }
        let share = index as f32 / places.len() as f32;
        let laid = ease::overshoot((seconds_since(deal.tick, scene) - 0.3 * share) * 5.0);
        // As a pose, their overshoot does not call for a finer atlas.
        let popping = |at: Vec2| Affine2::from_scale_angle_translation(Vec2::splat(laid), 0.0, at);
        canvas.with(popping(at + Vec2::Y * pitch * 0.58), |canvas| {
            art::DASH.at(Vec2::ZERO).scaled(pitch / DASH_PITCH).draw(canvas);
        });
        canvas.with(popping(at), |canvas| blocks.draw_socket(canvas));
        if let Some(hit) = game.hit_on(character) {
            let age = seconds_since(hit.tick, scene);
            let home = at - Vec2::Y * pitch * victory_hop(game, scene, share);
            blocks.draw(
                canvas,
                character,
                COLORS[index % COLORS.len()],
                flight(keyboard::middle(game, character, canvas.touch_target), home, age),
            );
        } else if let Some(since_end) = scene.since_end {
            let size =
                Vec2::splat(MISSING_SIZE * ease::overshoot((since_end - REVEAL_SECONDS - 0.5 * share) * 5.0));
            let tilt = if index % 2 == 0 { 0.1 } else { -0.1 };
            blocks.draw(canvas, character, MISSING, Affine2::from_scale_angle_translation(size, tilt, at));
        }
    }
}

/// A block tumbles from its key to its place, and lands with a squash.
fn flight(key: Vec2, home: Vec2, age: f32) -> Affine2 {
    let (share, squash) = (ease::out(age / FLIGHT_SECONDS), 0.3 * wobble(age - FLIGHT_SECONDS));
    let size = Vec2::new(1.0 + squash, 1.0 - squash);
    Affine2::from_scale_angle_translation(size, (share - 1.0) * TAU, key.lerp(home, share))
}

/// A wave that runs along a word that has been won, in pitches.
fn victory_hop(game: &WordScramble, scene: &Scene, share: f32) -> f32 {
    let seconds = scene.since_end.filter(|_| game.status() == Status::Won).unwrap_or(0.0);
    0.22 * ease::wave((seconds - FLIGHT_SECONDS - 0.5 * share).max(0.0).into(), 1.3).max(0.0)
}

/// Clockwise round the rim, but for those that the heading would hide.
fn bulbs() -> impl Iterator<Item = Vec2> {
    let rim = AREA.grown(-12.5);
    let (corners, counts) = (rim.corners(), [BULBS_ACROSS, BULBS_DOWN]);
    let along = move |side: usize| {
        let (from, to, count) = (corners[side], corners[(side + 1) % 4], counts[side % 2]);
        (0..count).map(move |step| from.lerp(to, (f32::from(step) + 0.5) / f32::from(count)))
    };
    (0..4).flat_map(along).filter(move |at| at.y > rim.min.y + 1.0 || (at.x - rim.center().x).abs() > 235.0)
}

#[cfg(test)]
mod tests {
    use fairground_rules::games::word_scramble::LONGEST_WORD;

    use super::*;

    #[test]
    fn a_word_of_any_length_stays_on_the_board_and_can_be_read() {
        for pattern in ["a", "ab ", "a abcdefghijklmnopq ", "abcdefgh-"] {
            for length in 1..=LONGEST_WORD {
                let word: Vec<char> = pattern.chars().cycle().take(length).collect();
                let Layout { places, pitch } = Layout::of(&word);
                assert!(places.len() == length && pitch > 20.0, "{word:?}: {pitch}");
                let mut seen = word.iter().zip(places).filter(|&(&character, _)| character != ' ');
                assert!(seen.all(|(_, place)| SLATE.contains(place)), "{word:?}");
            }
        }
    }
}
