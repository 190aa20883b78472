//! The browser's fonts. It does the shaping too, so neither a font nor a shaper is downloaded.

use wasm_bindgen::prelude::*;

use crate::api::{Fonts, RunPicture, TextRun};

#[wasm_bindgen]
extern "C" {
    /// `fonts.js`.
    pub type BrowserFonts;

    #[wasm_bindgen(method)]
    fn measure(this: &BrowserFonts, text: &str, is_right_to_left: bool, is_japanese: bool) -> f32;

    #[wasm_bindgen(method)]
    fn paint(
        this: &BrowserFonts,
        text: &str,
        is_right_to_left: bool,
        is_japanese: bool,
        em: f32,
        frame: &[usize],
        texels: &mut [u8],
    );

    #[wasm_bindgen(method)]
    pub(super) fn missing(this: &BrowserFonts, characters: &str) -> String;
}

impl Fonts for BrowserFonts {
    fn width(&self, run: &TextRun) -> Option<f32> {
        Some(self.measure(&run.text, run.is_right_to_left, run.is_japanese))
    }

    fn draw(&self, run: &TextRun, em: f32, RunPicture { size, origin, texels }: &mut RunPicture) {
        let (frame, texels) = ([*size, *origin], texels.as_flattened_mut());
        self.paint(&run.text, run.is_right_to_left, run.is_japanese, em, frame.as_flattened(), texels);
    }
}
