//! These need Debian's `fonts-dejavu-core` and `fonts-noto-color-emoji`, or fonts with the same scripts.

use super::*;

fn run(text: &str, is_right_to_left: bool) -> TextRun {
    TextRun { text: text.to_owned(), is_right_to_left, is_japanese: false }
}

/// Its width in ems, and its picture.
fn loaded(run: &TextRun) -> (f32, RunPicture) {
    let fonts = SystemFonts::new(WorkCounter::default());
    assert_eq!((fonts.width(run), fonts.poll()), (None, false), "a frame waited for a font");
    fonts.work.wait_until_idle();
    assert!(fonts.poll());
    let width = fonts.width(run).unwrap();
    let mut picture = RunPicture::clear(width, 40.0);
    fonts.draw(run, 40.0, &mut picture);
    (width, picture)
}

#[test]
fn arabic_letters_are_joined_with_no_gap_between_them() {
    let gaps = |text: &str| {
        let (_, RunPicture { size: [width, _], texels, .. }) = loaded(&run(text, true));
        let has_ink = |x: usize| texels.iter().skip(x).step_by(width).any(|texel| texel[3] > 100);
        (1..width).filter(|&x| has_ink(x) && !has_ink(x - 1)).count() - 1
    };
    assert_eq!((gaps("ببب"), gaps("ب\u{200c}ب\u{200c}ب")), (0, 2));
}

#[test]
fn a_family_emoji_is_one_picture_and_a_red_heart_is_red() {
    assert_eq!(loaded(&run("👨‍👩‍👧", false)).0, loaded(&run("👨", false)).0);
    let (_, heart) = loaded(&run("❤️", false));
    assert!(
        heart
            .texels
            .iter()
            .filter(|&&[red, green, _, alpha]| red > 180 && green < 110 && alpha > 200)
            .count()
            > 300
    );
}

#[test]
fn a_character_that_no_font_has_is_named_and_drawn_as_a_box() {
    assert_eq!(missing_glyphs(&['ש', '\u{50000}', 'ب', '🎂']), ['\u{50000}']);
    let (width, picture) = loaded(&run("\u{50000}", false));
    assert!(width == BOX_WIDTH && picture.texels.iter().any(|texel| texel[3] == 255));
}
