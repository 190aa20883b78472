//! The picture by which drawing is timed beside other engines: a backdrop, and some moving sprites of 16 pixels.

use fairground_ui::common::art;
use glam::Vec2;

use crate::context::{Context, Screen, ScreenFactory, Transition, screen_factory};

/// With so many sprites. It quits after so many seconds.
pub fn sprite_benchmark(count: u32, seconds: f64) -> ScreenFactory {
    screen_factory(move |_| Sprites { count, seconds })
}

struct Sprites {
    count: u32,
    seconds: f64,
}

impl Screen for Sprites {
    fn name(&self) -> String {
        "sprites".to_owned()
    }

    fn is_in_motion(&self) -> bool {
        true
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        let (canvas, shift) = (&mut context.ui.canvas, context.ui.time as f32 * 60.0 % 1264.0);
        canvas.static_layer("sprites", |canvas| art::MIDWAY.at(Vec2::ZERO).draw(canvas));
        let scale = 16.0 / art::DOT.bounds.size().x;
        let corners = (0..self.count).map(|index| {
            let x = (index * 37 % 1264) as f32 + shift;
            Vec2::new(if x < 1264.0 { x } else { x - 1264.0 }, (index * 101 % 704) as f32)
        });
        art::DOT.at(Vec2::splat(8.0)).scaled(scale).draw_copies(canvas, corners);
        (context.ui.time > self.seconds).then_some(Transition::Quit)
    }
}
