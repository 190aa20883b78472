//! A font in which every character is the same box.

use std::{cell::Cell, rc::Rc};

use super::scheduler::Queue;
use crate::api::{Fonts, RunPicture, TextRun, is_invisible};

/// It has every character but those for private use.
pub(super) fn has_glyph(character: char) -> bool {
    !('\u{e000}'..='\u{f8ff}').contains(&character)
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Unwanted,
    Loading,
    Arrived,
    Ready,
}

/// It loads when the test waits. Each visible character is one em wide.
pub(super) struct BoxFont {
    queue: Queue,
    stage: Rc<Cell<Stage>>,
}

impl BoxFont {
    pub fn new(queue: Queue) -> Self {
        Self { queue, stage: Rc::default() }
    }
}

impl Fonts for BoxFont {
    fn width(&self, run: &TextRun) -> Option<f32> {
        if self.stage.get() == Stage::Unwanted {
            self.stage.set(Stage::Loading);
            let stage = self.stage.clone();
            self.queue.borrow_mut().push_back(Box::new(move |_| stage.set(Stage::Arrived)));
        }
        let visible = run.text.chars().filter(|&character| !is_invisible(character));
        (self.stage.get() == Stage::Ready).then(|| visible.count() as f32)
    }

    fn draw(&self, run: &TextRun, em: f32, picture: &mut RunPicture) {
        let ([left, baseline], width) = (picture.origin, self.width(run).unwrap_or_default() * em);
        for row in picture.texels.chunks_mut(picture.size[0]).take(baseline).rev().take((0.7 * em) as usize) {
            row[left..left + width as usize].fill([255; 4]);
        }
    }

    fn poll(&self) -> bool {
        let has_arrived = self.stage.get() == Stage::Arrived;
        if has_arrived {
            self.stage.set(Stage::Ready);
        }
        has_arrived
    }
}
