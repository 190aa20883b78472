//! Kip the koala: a puppet of jointed parts, so that every costume can strike every pose.

use std::f32::consts::PI;

use fairground_ui::{common::art as shared, draw::Canvas, ease, widgets::theme};
use glam::{Affine2, FloatExt, Vec2};

use crate::assets::quiz::art;

/// The blazer and the microphone, for the screens that belong to no league.
pub const PRESENTER: usize = 3;

/// Joints on his right as we see him, counted from the middle of his hips.
const HIP: Vec2 = Vec2::new(20.0, 1.0);
const SHOULDER: Vec2 = Vec2::new(37.0, -56.0);
const NECK: Vec2 = Vec2::new(0.0, -68.0);
/// Counted from his neck.
const TEAR_DUCT: Vec2 = Vec2::new(36.0, -38.0);
const HIP_HEIGHT: f32 = 52.0;
/// From his shoulder to what he holds.
const REACH: f32 = 60.0;
/// The tempo of the tune.
const BEATS_A_SECOND: f64 = 2.2;

/// Kip's expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// At rest.
    Calm,
    /// After a right answer or a win.
    Glad,
    /// After a wrong answer or a loss.
    Sad,
    /// When time runs short.
    Shocked,
}

/// Angles are in radians. Those of arms and legs, left then right, count outward from hanging down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// His expression.
    pub face: Face,
    /// Of the hips, from where they rest.
    offset: Vec2,
    lean: f32,
    head_tilt: f32,
    /// Pixels by which the head hangs.
    slump: f32,
    arms: [f32; 2],
    legs: [f32; 2],
}

/// One step to a beat: two disco points, two side kicks, a twist each way, a crouch and a star jump.
const DANCE: [Pose; 8] = [
    Pose::step((-22.0, 0.0), -0.2, [2.2, 0.3], [0.0, 0.5]),
    Pose::step((22.0, 0.0), 0.2, [0.3, 2.2], [0.5, 0.0]),
    Pose::step((30.0, -6.0), 0.28, [1.7, 1.2], [1.3, 0.0]),
    Pose::step((-30.0, -6.0), -0.28, [1.2, 1.7], [0.0, 1.3]),
    Pose::step((16.0, 4.0), -0.25, [1.6, -1.5], [0.5, -0.2]),
    Pose::step((-16.0, 4.0), 0.25, [-1.5, 1.6], [-0.2, 0.5]),
    Pose::step((0.0, 16.0), 0.0, [0.5, 0.5], [0.8, 0.8]),
    Pose::step((0.0, -56.0), 0.0, [2.1, 2.1], [0.75, 0.75]),
];

impl Pose {
    const STANDING: Self = Self { face: Face::Calm, ..Self::step((0.0, 0.0), 0.0, [0.25, 0.7], [0.0; 2]) };

    const fn step((x, y): (f32, f32), lean: f32, arms: [f32; 2], legs: [f32; 2]) -> Self {
        Self {
            face: Face::Glad,
            offset: Vec2::new(x, y),
            lean,
            head_tilt: lean * 0.6,
            slump: 0.0,
            arms,
            legs,
        }
    }

    /// Greeting the player.
    pub fn waving(time: f64) -> Self {
        let sway = ease::wave(time, 0.55);
        let arms = [2.0 + 0.25 * ease::wave(time, 1.6), 0.7];
        Self { lean: 0.03 * sway, head_tilt: 0.06 * sway + 0.06, arms, ..Self::STANDING }
    }

    /// Weighing his ball, and tapping his foot.
    pub fn pondering(time: f64) -> Self {
        let tap = ease::wave(time, BEATS_A_SECOND).max(0.0);
        let head_tilt = 0.12 * ease::wave(time, 0.3);
        Self { head_tilt, arms: [0.35, 0.95 + 0.12 * tap], legs: [0.16 * tap, 0.0], ..Self::STANDING }
    }

    /// Startled.
    pub fn alarmed(time: f64) -> Self {
        let flap = 0.25 * ease::wave(time, 2.8);
        let legs = [flap.max(0.0), (-flap).max(0.0)];
        Self { face: Face::Shocked, ..Self::step((0.0, -2.0), flap * 0.15, [1.7 + flap, 1.5 - flap], legs) }
    }

    /// With his arms up.
    pub fn cheering(time: f64) -> Self {
        let hop = ease::wave(time, BEATS_A_SECOND / 2.0).abs();
        Self::step((0.0, -26.0 * hop), 0.0, [1.4 + 0.7 * hop; 2], [0.4 * hop; 2])
    }

    /// Crying on his feet.
    pub fn sobbing(time: f64) -> Self {
        let heave = ease::wave(time, 2.6) * ease::wave(time, 0.4).max(0.0);
        let (head_tilt, slump) = (0.1 * ease::wave(time, 0.4), 11.0 + 4.0 * heave);
        Self {
            face: Face::Sad,
            head_tilt,
            slump,
            arms: [0.08, 0.2 + 0.06 * heave],
            legs: [-0.1; 2],
            ..Self::STANDING
        }
    }

    /// Sobbing, having sat down on the ground over the share `sunk` of the way.
    pub fn collapsed(time: f64, sunk: f32) -> Self {
        let standing = Self::sobbing(time);
        standing.mixed(Self { offset: Vec2::Y * 30.0, legs: [1.15; 2], arms: [0.6, 0.75], ..standing }, sunk)
    }

    /// The dance after a win.
    pub fn dancing(time: f64) -> Self {
        let is_step = time.max(0.0) * BEATS_A_SECOND;
        let (beat, share) = (is_step as usize, is_step.fract() as f32);
        let mut pose =
            DANCE[beat % DANCE.len()].mixed(DANCE[(beat + 1) % DANCE.len()], ease::overshoot(share * 1.3));
        pose.offset.y -= 12.0 * (share * PI).sin();
        pose
    }

    /// The share `amount` of the way to `other`, with its face.
    pub fn mixed(self, other: Self, amount: f32) -> Self {
        let pair = |from: [f32; 2], to: [f32; 2]| [0, 1].map(|side| from[side].lerp(to[side], amount));
        Self {
            face: other.face,
            offset: self.offset.lerp(other.offset, amount),
            lean: self.lean.lerp(other.lean, amount),
            head_tilt: self.head_tilt.lerp(other.head_tilt, amount),
            slump: self.slump.lerp(other.slump, amount),
            arms: pair(self.arms, other.arms),
            legs: pair(self.legs, other.legs),
        }
    }
}

/// Kip, dressed and placed. At a scale of 1 he is about 240 px tall.
#[derive(Clone, Copy)]
pub struct Koala {
    /// Which frame of each part he wears.
    pub costume: usize,
    /// Where he stands.
    pub feet: Vec2,
    /// How large he is.
    pub scale: f32,
}

impl Koala {
    /// Draws him in a pose.
    pub fn draw(self, canvas: &mut Canvas, pose: Pose, time: f64) {
        canvas.with(
            Affine2::from_scale_angle_translation(Vec2::splat(self.scale), 0.0, self.feet),
            |canvas| {
                art::SHADOW.at(Vec2::X * pose.offset.x).scaled(1.0 + pose.offset.y / 150.0).draw(canvas);
                let hips = pose.offset - Vec2::Y * HIP_HEIGHT;
                for (side, angle) in [(-1.0, pose.legs[0]), (1.0, pose.legs[1])] {
                    art::LEG[self.costume]
                        .at(hips + HIP.with_x(HIP.x * side))
                        .rotated(-angle * side)
                        .draw(canvas);
                }
                let breath = Vec2::new(-0.012, 0.016) * ease::wave(time, 0.5);
                canvas.with(Affine2::from_scale_angle_translation(1.0 + breath, pose.lean, hips), |canvas| {
                    self.draw_from_hips_up(canvas, pose, time)
                });
            },
        );
    }

    fn draw_from_hips_up(self, canvas: &mut Canvas, pose: Pose, time: f64) {
        art::KIT[self.costume].at(Vec2::ZERO).draw(canvas);
        for (side, angle) in [(-1.0, pose.arms[0]), (1.0, pose.arms[1])] {
            art::ARM[self.costume].at(SHOULDER.with_x(SHOULDER.x * side)).rotated(-angle * side).draw(canvas);
        }
        art::PROP[self.costume].at(SHOULDER + Vec2::from_angle(-pose.arms[1]).perp() * REACH).draw(canvas);
        canvas.with(Affine2::from_angle_translation(pose.head_tilt, NECK + Vec2::Y * pose.slump), |canvas| {
            self.draw_head(canvas, pose.face, time)
        });
    }

    fn draw_head(self, canvas: &mut Canvas, face: Face, time: f64) {
        let features = match face {
            Face::Calm if time % 3.2 > 3.05 => art::FACE_BLINK,
            Face::Calm => art::FACE_OPEN,
            Face::Glad => art::FACE_GLAD,
            Face::Sad => art::FACE_SAD,
            Face::Shocked => art::FACE_SHOCK,
        };
        for part in [art::HEAD, features, art::HAT[self.costume]] {
            part.at(Vec2::ZERO).draw(canvas);
        }
        if face == Face::Sad {
            for (side, delay) in [(-1.0, 0.0), (1.0, 0.25), (-1.0, 0.5), (1.0, 0.75)] {
                let fall = (time * 1.1 + delay).fract() as f32;
                let at = (TEAR_DUCT + Vec2::new(44.0 * fall, 110.0 * fall * fall)) * Vec2::new(side, 1.0);
                shared::DROP
                    .at(at)
                    .scaled(0.8 + fall)
                    .tinted(theme::SKY)
                    .faded(4.0 - 4.0 * fall)
                    .draw(canvas);
            }
        }
    }

    /// Hangs a small rain cloud over him.
    pub fn draw_cloud(self, canvas: &mut Canvas, time: f64) {
        const DROPS: u8 = 9;
        let cloud = self.feet + Vec2::new(10.0 * ease::wave(time, 0.25), -285.0) * self.scale;
        for drop in (0..DROPS).map(f32::from) {
            let fall = (time * 1.7 + f64::from(drop) * 0.37).fract() as f32;
            let at = cloud
                + Vec2::new((drop / f32::from(DROPS - 1) - 0.5) * 140.0, 20.0 + fall * 90.0) * self.scale;
            shared::DROP.at(at).scaled(self.scale).tinted(theme::SKY).faded(3.0 - 3.0 * fall).draw(canvas);
        }
        art::CLOUD.at(cloud).scaled(self.scale).draw(canvas);
    }
}
