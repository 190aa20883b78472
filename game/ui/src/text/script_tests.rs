//! Text beyond the built-in font, in the in-memory font, where each character is one em wide.

use fairground_platform::{Platform, memory::Memory};

use super::*;

fn canvas_and_platform() -> (Canvas, Platform) {
    let (mut canvas, platform) = (Canvas::default(), Memory::default().platform());
    canvas.fonts.system = Some(platform.fonts.clone());
    (canvas, platform)
}

/// One whose font has loaded.
pub(crate) fn canvas() -> Canvas {
    let (mut canvas, platform) = canvas_and_platform();
    Text::body("字", 10.0).width(&canvas);
    platform.wait_until_idle();
    canvas.clear();
    canvas
}

fn quads(list: &crate::draw::DrawList) -> usize {
    list.batches.iter().map(|batch| batch.quads).sum()
}

#[test]
fn a_static_layer_is_drawn_again_once_its_font_has_loaded() {
    let (mut canvas, platform) = canvas_and_platform();
    let mut frame = || {
        canvas.clear();
        canvas.static_layer((), |canvas| Text::body("A你好", 20.0).draw(canvas, Vec2::splat(100.0)));
        (canvas.new_static_layer.take().as_ref().map(quads), canvas.fonts.is_waiting())
    };
    assert_eq!([frame(), frame()], [(Some(1), true), (None, true)]);
    platform.wait_until_idle();
    assert_eq!([frame(), frame()], [(Some(3), false), (None, false)]);
}

#[test]
fn text_that_the_built_in_font_has_asks_for_no_other() {
    let (mut canvas, _) = canvas_and_platform();
    Text::body("H₂O, Привет, Ελλάδα, Vie\u{323}\u{302}t", 20.0).draw(&mut canvas, Vec2::splat(100.0));
    assert!(!canvas.fonts.is_waiting());
    assert_eq!(Text::body("e\u{301}", 20.0).width(&canvas), Text::body("é", 20.0).width(&canvas));
}

#[test]
fn text_with_no_spaces_wraps_but_not_before_a_full_stop_or_after_a_leading_vowel() {
    let canvas = canvas();
    let lines = |text: &'static str, ems: f32| Text::body(text, 10.0).lines(&canvas, 10.0 * ems + 1.0);
    assert_eq!(lines("今日は晴れ。明日「雨」だ", 5.0), ["今日は晴", "れ。明日", "「雨」だ"]);
    assert_eq!(lines("ไปโรงเรียน", 6.0), ["ไปโรง", "เรียน"]);
    assert_eq!(lines("생일 축하해요", 5.0), ["생일", "축하해요"]);
}

#[test]
fn wrapping_at_any_width_loses_nothing_and_splits_no_grapheme() {
    let (canvas, text) = (canvas(), "a👨‍👩‍👧🇯🇵 नमस्ते مرحبا (12) שָׁלוֹם น้ำแข็ง 漢字e\u{301}\u{202e}z");
    let graphemes = |text: &'static str| text.graphemes(true).filter(|&grapheme| grapheme != " ");
    for width in 0..300 {
        let lines = Text::body(text, 10.0).lines(&canvas, width as f32);
        assert!(lines.iter().copied().flat_map(graphemes).eq(graphemes(text)), "{lines:?}");
    }
}

#[test]
fn hebrew_runs_from_the_right_and_a_number_in_it_from_the_left() {
    let (canvas, text) = (canvas(), Text::body("אב 12 גד", 10.0));
    let [start, bet, one, two, end] = [0, 4, 6, 7, 12].map(|byte| text.caret_offset(&canvas, byte));
    assert!((start - text.width(&canvas)).abs() < 0.01 && (start - bet - 20.0).abs() < 0.01);
    assert!(end == 0.0 && 20.0 < one && one < two && two < bet);
}

#[test]
fn a_wrapped_line_keeps_the_direction_of_its_paragraph() {
    let lines = Text::body("אבגדה ab וז", 10.0).wrapped(&canvas(), 55.0);
    assert_eq!(
        Vec::from_iter(lines.iter().map(|line| (line.text, line.is_right_to_left))),
        [("אבגדה", true), ("ab וז", true)]
    );
}

#[test]
fn a_heading_keeps_its_font_for_accents_and_emoji_and_leaves_it_for_another_script() {
    for heading in ["Größe", "¿Señor Ørsted’s œuvre?", "Łódź", "Tiếng Việt", "Cafe\u{301}", "Party 🎂"]
    {
        assert!(Text::display(heading, 20.0).is_display, "{heading}");
    }
    assert!(!Text::display("Привет", 20.0).is_display && !Text::display("Level 一", 20.0).is_display);
    let mut canvas = canvas();
    Text::display("éö", 20.0).draw(&mut canvas, Vec2::splat(100.0));
    assert_eq!(quads(&canvas.list), 5);
    assert_eq!(Text::display("éö", 20.0).width(&canvas), Text::display("EO", 20.0).width(&canvas));
}

#[test]
fn more_large_characters_than_the_atlas_holds_are_soon_all_drawn() {
    let (mut canvas, characters) = (canvas(), Vec::from_iter(('一'..).take(400).map(String::from)));
    for _ in 0..8 {
        canvas.clear();
        characters.iter().for_each(|text| Text::body(text, 96.0).draw(&mut canvas, Vec2::splat(100.0)));
    }
    assert_eq!(quads(&canvas.list), 400);
}

#[test]
fn any_mix_of_marks_controls_and_scripts_is_drawn_with_its_carets_within_it() {
    let parts = Vec::from_iter(
        "a1 (\n\r\tאبกำเकि्字。🇯❤é\u{301}\u{200d}\u{202e}\u{2066}\u{2069}\u{2029}\u{fe0f}".chars(),
    );
    let (mut canvas, mut seed) = (canvas(), 1_u32);
    for length in (0..12).cycle().take(1500) {
        let text = String::from_iter((0..length).map(|_| {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            parts[(seed >> 16) as usize % parts.len()]
        }));
        let body = Text::body(&text, 10.0);
        body.draw_wrapped(&mut canvas, Rect::new(0.0, 0.0, 25.0, 900.0));
        Text::display(&text, 10.0).draw(&mut canvas, Vec2::ZERO);
        let mut carets = text.grapheme_indices(true).map(|(byte, _)| body.caret_offset(&canvas, byte));
        assert!(carets.all(|x| (-0.01..body.width(&canvas) + 0.01).contains(&x)), "{text:?}");
        canvas.clear();
    }
}
