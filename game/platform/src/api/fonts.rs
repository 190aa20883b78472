//! The system's fonts, for text that the built-in font cannot set.

/// A word or a single character, with one direction.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TextRun {
    /// In the order in which it is read.
    pub text: String,
    /// Whether it begins on the right.
    pub is_right_to_left: bool,
    /// Whether Han characters take their Japanese forms.
    pub is_japanese: bool,
}

/// How far the picture of a run reaches above the baseline, in ems.
const ASCENT: f32 = 1.4;
/// The same below it, and beyond each end.
const DESCENT: f32 = 0.7;
const OVERHANG: f32 = 0.5;

/// The picture of a run.
pub struct RunPicture {
    /// Texels across and down.
    pub size: [usize; 2],
    /// The texel at the left end of the baseline.
    pub origin: [usize; 2],
    /// Row by row, as straight RGBA. Letters are white, and emoji have their own colours.
    pub texels: Vec<[u8; 4]>,
}

impl RunPicture {
    /// A clear one with room for a run that is `width` ems wide, at `em` texels to the em.
    pub fn clear(width: f32, em: f32) -> Self {
        let texels = |ems: f32| (ems * em).ceil() as usize;
        let size = [texels(width + 2.0 * OVERHANG), texels(ASCENT + DESCENT)];
        Self {
            size,
            origin: [texels(OVERHANG), texels(ASCENT)],
            texels: vec![[255, 255, 255, 0]; size[0] * size[1]],
        }
    }
}

/// Shapes and rasterises text in bold sans-serif fonts. No method waits for a disk.
pub trait Fonts {
    /// In ems. Nothing if the run needs a font that has yet to load, which it then starts to.
    fn width(&self, run: &TextRun) -> Option<f32>;

    /// Paints a run whose width is known, at `em` texels to the em.
    fn draw(&self, run: &TextRun, em: f32, picture: &mut RunPicture);

    /// Takes in the fonts that have loaded, and says whether there were any. Called once a frame.
    fn poll(&self) -> bool {
        false
    }
}

/// Whether a character only steers those around it, as a joiner or a mark of direction does, and needs no glyph.
pub fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{34f}' | '\u{61c}' | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e0fff}'
        )
}

/// Whether a grapheme is a picture, which is shown in colour where a font allows.
pub fn is_emoji(grapheme: &str) -> bool {
    grapheme.chars().any(|character| {
        matches!(
            character,
            '\u{fe0f}' | '\u{231a}'..='\u{23ff}' | '\u{2600}'..='\u{27bf}' | '\u{2b1b}'..='\u{2b55}' | '\u{1f000}'..='\u{1faff}'
        )
    })
}
