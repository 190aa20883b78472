//! The wind-up clown: his parts, his moods, and the works that show where a part has gone.

use std::f32::consts::TAU;

use fairground_rules::{
    Game, Status,
    games::word_scramble::{Part, WordScramble},
};
use fairground_ui::{
    draw::{Canvas, Sprite},
    ease,
};
use glam::{Affine2, Vec2};

use super::{lost_part_animations, seconds_since, wobble};
use crate::{api::Scene, assets::word_scramble::art};

pub(super) const FEET: Vec2 = Vec2::new(262.0, 494.0);
/// From his feet.
const KEY: Vec2 = Vec2::new(56.0, -150.0);
const GEAR: Vec2 = Vec2::new(-18.0, -152.0);
const HEART: Vec2 = Vec2::new(0.0, -196.0);
/// How long he answers a guess.
const REACTION_SECONDS: f32 = 0.9;
/// With no more parts than this he frets.
const FEW_PARTS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mood {
    Calm,
    Glad,
    Shocked,
    Worried,
}

/// How he stands in this frame.
struct Pose {
    mood: Mood,
    /// How far he is into a cheer or a start, from 0 to 1.
    strength: f32,
    time: f64,
}

/// The joint that a part turns on.
pub(super) fn joint(part: Part) -> Vec2 {
    FEET + match part {
        Part::LeftLeg => Vec2::new(-27.0, -118.0),
        Part::RightLeg => Vec2::new(27.0, -118.0),
        Part::LeftArm => Vec2::new(-56.0, -206.0),
        Part::RightArm => Vec2::new(56.0, -206.0),
        Part::Body => Vec2::new(0.0, -115.0),
        Part::Head => Vec2::new(0.0, -228.0),
    }
}

pub(super) fn sprite(part: Part) -> Sprite {
    match part {
        Part::LeftLeg => art::LEFT_LEG,
        Part::RightLeg => art::RIGHT_LEG,
        Part::LeftArm => art::LEFT_ARM,
        Part::RightArm => art::RIGHT_ARM,
        Part::Body => art::BODY,
        Part::Head => art::HEAD_IDLE,
    }
}

pub(super) fn draw(game: &WordScramble, scene: &Scene, canvas: &mut Canvas) {
    let pose = Pose::of(game, scene);
    let jolt = game.state.guesses.last().map_or(0.0, |guess| wobble(seconds_since(guess.tick, scene)));
    let squash = 0.008 * ease::wave(scene.time, 0.5) - 0.07 * jolt;
    let on_feet = Affine2::from_scale_angle_translation(Vec2::new(1.0 - squash, 1.0 + squash), 0.0, FEET);
    let draw_exit = |part: Part, canvas: &mut Canvas| {
        if let Some(miss) = game.loss_of(part) {
            lost_part_animations::draw(part, seconds_since(miss.tick, scene), canvas);
        }
    };
    canvas.with(on_feet * Affine2::from_translation(-FEET), |canvas| {
        draw_mechanism(game, scene, canvas);
        // The body takes off from behind his face, which is where a miss is read.
        draw_exit(Part::Body, canvas);
        for part in Part::ALL {
            match game.loss_of(part) {
                None => pose.draw_part(part, canvas),
                Some(miss) => pose.draw_stump(part, seconds_since(miss.tick, scene), canvas),
            }
        }
    });
    Part::ALL.into_iter().filter(|&part| part != Part::Body).for_each(|part| draw_exit(part, canvas));
}

/// They run down after a loss.
fn draw_mechanism(game: &WordScramble, scene: &Scene, canvas: &mut Canvas) {
    let stopped_for = scene.since_end.filter(|_| game.status() == Status::Lost).unwrap_or(0.0);
    let time = scene.time - f64::from(stopped_for - (1.0 - (-stopped_for).exp()));
    let turn = ease::wave(time + 0.5, 0.45);
    art::KEY.at(FEET + KEY).stretched(Vec2::new(1.0, turn.abs().max(0.18))).draw(canvas);
    art::STAND.at(FEET).draw(canvas);
    art::GEAR.at(FEET + GEAR).rotated((time / 4.0).fract() as f32 * TAU).draw(canvas);
    art::HEART.at(FEET + HEART).scaled(1.0 + 0.15 * ease::wave(time, 1.2).max(0.0)).draw(canvas);
}

impl Pose {
    fn of(game: &WordScramble, scene: &Scene) -> Self {
        let latest = game.state.guesses.last();
        let age = latest.map_or(f32::INFINITY, |guess| seconds_since(guess.tick, scene));
        let is_reacting = age < REACTION_SECONDS || game.status() != Status::Playing;
        let mood = match latest.filter(|_| is_reacting) {
            Some(guess) if guess.cost.is_none() => Mood::Glad,
            Some(_) => Mood::Shocked,
            None if game.parts_left().count() <= FEW_PARTS => Mood::Worried,
            None => Mood::Calm,
        };
        let settling =
            if game.status() == Status::Won { 1.0 } else { ease::out((REACTION_SECONDS - age) * 3.0) };
        Self { mood, strength: ease::out(age * 6.0) * settling, time: scene.time }
    }

    fn draw_part(&self, part: Part, canvas: &mut Canvas) {
        let sprite = if part == Part::Head { self.face() } else { sprite(part) };
        sprite.at(joint(part)).rotated(self.swing(part)).draw(canvas);
    }

    fn face(&self) -> Sprite {
        match self.mood {
            Mood::Calm if self.time % 3.4 > 3.25 => art::HEAD_BLINK,
            Mood::Calm => art::HEAD_IDLE,
            Mood::Glad => art::HEAD_GLAD,
            Mood::Shocked => art::HEAD_SHOCK,
            Mood::Worried => art::HEAD_WORRY,
        }
    }

    /// Radians clockwise about the part's joint.
    fn swing(&self, part: Part) -> f32 {
        let (sway, beat) = (ease::wave(self.time, 0.4), ease::wave(self.time, 2.0));
        let (arm, kick, nod) = match self.mood {
            Mood::Calm => (0.0, 0.0, 0.0),
            Mood::Glad => (1.85 * self.strength, 0.45 * self.strength, 0.12 * self.strength * beat),
            Mood::Shocked => (1.0 * self.strength, 0.0, -0.1 * self.strength),
            Mood::Worried => (0.03 * ease::wave(self.time, 7.0), 0.03, 0.015 * ease::wave(self.time, 6.0)),
        };
        let flap = 0.08 * sway + 0.3 * self.strength * beat;
        match part {
            Part::LeftLeg => kick * beat.max(0.0),
            Part::RightLeg => kick * beat.min(0.0),
            Part::LeftArm => 0.4 + arm + flap,
            Part::RightArm => -0.4 - arm + flap,
            Part::Body => 0.0,
            Part::Head => 0.05 * sway + nod,
        }
    }

    /// A limb leaves a spring behind, and the head leaves the chick who lived in it.
    fn draw_stump(&self, part: Part, age: f32, canvas: &mut Canvas) {
        let (at, swing) = (joint(part), self.swing(part) + wobble(age));
        match part {
            Part::Body => {}
            Part::Head => {
                let height = ease::overshoot((age - lost_part_animations::WIND_UP_SECONDS) * 3.0);
                let perch = at - Vec2::from_angle(swing).perp() * art::SPRING.bounds.max.y * height * 0.85;
                art::SPRING.at(at).stretched(Vec2::new(1.0, -height)).rotated(swing).draw(canvas);
                let chick = if self.mood == Mood::Glad { art::BIRD_GLAD } else { art::BIRD_CALM };
                chick.at(perch).scaled(1.3 * height).rotated(2.0 * swing).draw(canvas);
            }
            _ => art::SPRING.at(at).stretched(Vec2::new(1.0, 1.1 + wobble(age))).rotated(swing).draw(canvas),
        }
    }
}
