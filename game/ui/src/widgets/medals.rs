//! A level's three medals, and what each asks for.

use fairground_rules::{
    Level,
    level::medals::{THREE_STAR_SCORE, TWO_STAR_SCORE},
    session::rating,
};
use glam::Vec2;

use super::{hud, theme};
use crate::{common::art, draw::Canvas, ease, text::Text};

/// Bronze, silver and gold, side by side.
#[derive(Clone, Copy)]
pub struct Medals {
    /// Of the silver one.
    pub middle: Vec2,
    /// Pixels from one to the next.
    pub pitch: f32,
    /// Of each, in pixels.
    pub height: f32,
}

impl Medals {
    /// A fraction of `earned` is a medal that is just popping in.
    pub fn draw(self, canvas: &mut Canvas, earned: f32) {
        let scale = self.height / art::MEDAL[0].bounds.size().y;
        for (index, medal) in art::MEDAL.into_iter().enumerate() {
            art::NO_MEDAL.at(self.place(index)).scaled(scale).draw(canvas);
            medal.at(self.place(index)).scaled(scale * ease::overshoot(earned - index as f32)).draw(canvas);
        }
    }

    /// Writes one of a level's [`goals`] beneath each, unless one goal earns them all.
    pub fn draw_goals(self, canvas: &mut Canvas, goals: &[String; 3]) {
        for (index, goal) in goals.iter().enumerate().filter(|_| goals[0] != goals[2]) {
            let at = self.place(index) + Vec2::Y * (self.height / 2.0 + 11.0);
            Text::body(goal, 16.0).color(theme::LILAC).centered().within(self.pitch - 6.0).draw(canvas, at);
        }
    }

    fn place(self, index: usize) -> Vec2 {
        self.middle + Vec2::X * (index as f32 - 1.0) * self.pitch
    }
}

/// What earns each medal: a score, or just a win.
pub fn goals(level: &Level) -> [String; 3] {
    let [one, other] = [TWO_STAR_SCORE, THREE_STAR_SCORE].map(|setting| level.settings.get(&setting));
    let target = rating::target(level).unwrap_or(0);
    [target, one.min(other), one.max(other)].map(|score| match score.max(target) {
        0 => "Win".to_owned(),
        score => hud::grouped(score),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_medal_is_said_to_ask_for_less_than_the_one_before() {
        let goals_with = |settings: &str| {
            let source = format!(r#"(format: 1, game: "bounce", name: "A", settings: {{{settings}}})"#);
            goals(&Level::parse(&source).unwrap())
        };
        assert_eq!(goals_with(r#""two_star_score": 1500"#), ["Win", "Win", "1,500"]);
        assert_eq!(goals_with(r#""target_score": 40, "three_star_score": 90"#), ["40", "40", "90"]);
    }
}
