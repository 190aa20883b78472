//! How each lost part leaves the field. Every animation is a formula of the seconds since the miss.

use std::f32::consts::{FRAC_PI_2, PI};

use fairground_rules::games::word_scramble::Part;
use fairground_ui::{audio::Sound, draw::Canvas, ease};
use glam::Vec2;

use super::clown::{joint, sprite};
use crate::assets::word_scramble::{art, sound};

/// A part gathers itself for this long before it goes.
pub(super) const WIND_UP_SECONDS: f32 = 0.35;
/// By now every part is out of sight.
const ANIMATION_SECONDS: f32 = 2.4;

/// What is read and heard as a part goes.
pub(super) fn cry(part: Part) -> (&'static str, &'static Sound) {
    match part {
        Part::LeftLeg => ("Boing!", &sound::BOING),
        Part::RightLeg => ("Wheee!", &sound::SKATE),
        Part::LeftArm => ("Bye-bye!", &sound::FLOAT),
        Part::RightArm => ("Whirr!", &sound::WHIRR),
        Part::Body => ("Lift-off!", &sound::ROCKET),
        Part::Head => ("Pffft!", &sound::DEFLATE),
    }
}

pub(super) fn draw(part: Part, age: f32, canvas: &mut Canvas) {
    if age > ANIMATION_SECONDS {
        return;
    }
    let exit = PartAnimation {
        part,
        from: joint(part),
        ready: ease::out(age / WIND_UP_SECONDS),
        gone: (age - WIND_UP_SECONDS).max(0.0),
        age,
    };
    match part {
        Part::LeftLeg => exit.hop_off(canvas),
        Part::RightLeg => exit.skate_away(canvas),
        Part::LeftArm => exit.wave_from_a_balloon(canvas),
        Part::RightArm => exit.whirl_off(canvas),
        Part::Body => exit.lift_off(canvas),
        Part::Head => exit.puff_up_and_fizzle(canvas),
    }
}

struct PartAnimation {
    part: Part,
    from: Vec2,
    /// How far the wind-up has come, from 0 to 1.
    ready: f32,
    /// Seconds since the wind-up ended.
    gone: f32,
    age: f32,
}

impl PartAnimation {
    fn hop_off(&self, canvas: &mut Canvas) {
        let height = ease::wave(self.gone.into(), 1.25).abs();
        let squash = 0.25 * self.ready * (1.0 - 3.0 * height).max(-0.4);
        let sunk = squash * sprite(self.part).bounds.max.y;
        let at = self.from + Vec2::new(-210.0 * self.gone, sunk - 80.0 * height);
        sprite(self.part).at(at).stretched(Vec2::new(1.0 + squash, 1.0 - squash)).draw(canvas);
    }

    fn skate_away(&self, canvas: &mut Canvas) {
        let leg = sprite(self.part);
        let at = self.from + Vec2::new(200.0 * self.gone + 240.0 * self.gone * self.gone, -8.0 * self.ready);
        let sole = at + Vec2::new(20.0, leg.bounds.max.y);
        let lean = -0.25 * ease::out(self.gone * 3.0) + 0.1 * ease::wave(self.gone.into(), 2.0);
        art::SKATEBOARD.at(sole).scaled(self.ready).draw(canvas);
        leg.at(sole + Vec2::from_angle(lean).rotate(at - sole)).rotated(lean).draw(canvas);
    }

    fn wave_from_a_balloon(&self, canvas: &mut Canvas) {
        let drift = Vec2::new(-70.0 * ease::out(self.age), -60.0 * self.gone - 90.0 * self.gone * self.gone);
        let wave = 0.4 + self.ready * (0.7 + 0.5 * ease::wave(self.age.into(), 2.5));
        art::BALLOON.at(self.from + drift).scaled(self.ready).rotated(-0.15 * wave).draw(canvas);
        sprite(self.part).at(self.from + drift).rotated(wave).draw(canvas);
    }

    fn whirl_off(&self, canvas: &mut Canvas) {
        let rising_pitch = Vec2::new(420.0, 110.0 - 210.0 * self.gone) * self.gone;
        let spin = -0.4 - 9.0 * self.age - 5.0 * self.age * self.age;
        for (lag, opacity) in [(0.7, 0.2), (0.35, 0.4), (0.0, 1.0)] {
            sprite(self.part)
                .at(self.from + rising_pitch)
                .rotated(spin + lag * self.ready)
                .faded(opacity)
                .draw(canvas);
        }
    }

    fn lift_off(&self, canvas: &mut Canvas) {
        let rumble = ease::wave(self.age.into(), 13.0);
        let at = self.from
            + Vec2::new(3.0 * rumble + 90.0 * self.gone * self.gone, -380.0 * self.gone * self.gone);
        let tilt = 0.23 * ease::out(self.gone);
        art::FLAME
            .at(at)
            .stretched(Vec2::new(1.2, self.ready * (1.2 + 0.15 * rumble)))
            .rotated(tilt)
            .draw(canvas);
        sprite(self.part).at(at).rotated(tilt).draw(canvas);
    }

    /// It loops the loop, like a balloon that has been let go.
    fn puff_up_and_fizzle(&self, canvas: &mut Canvas) {
        let angle = 2.2 * PI * self.gone;
        let looped = (Vec2::from_angle(FRAC_PI_2 - angle) - Vec2::Y) * 70.0;
        let at = self.from + looped + Vec2::new(520.0, 60.0 - 70.0 * self.gone) * self.gone;
        let size = (1.0 + 0.3 * self.ready) * (1.0 - 0.45 * self.gone);
        art::HEAD_SHOCK.at(at).scaled(size).rotated(-angle).draw(canvas);
    }
}
