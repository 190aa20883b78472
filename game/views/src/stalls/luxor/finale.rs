//! The last marble: the game slows and zooms in on it, and it pours its bonus into the score.

use std::f32::consts::TAU;

use fairground_rules::{
    Game, Status,
    ecs::components::{Position, Velocity},
    games::luxor::{Ammo, BOSS_RADIUS, ChainItem, Event, Kind, Luxor, RADIUS, Shot, declaration::Round},
    geometry::{FIELD, spatial::Capsule},
    rng::Rng,
};
use fairground_ui::{
    audio::Audio,
    draw::{Canvas, Color},
    ease,
    text::Text,
    widgets::{hud, theme},
};
use glam::{Affine2, Vec2};

use super::STALL;
use crate::{
    api::Scene,
    assets::luxor::{art, sound},
    celebration,
};

/// Seconds of the game in each real one: round the last hit, and while the bonus pours.
const SLOW_PACE: f32 = 0.25;
const POURING_PACE: f32 = 0.8;
/// The game slows when the winning shot has so many pixels to go, and until so many seconds after the win.
const LAST_STRETCH: f32 = 130.0;
const SLOW_SECONDS: f32 = 0.2;
/// More marbles than this are not looked over for one last match.
const MOST_LAST_MARBLES: usize = 12;
const MOST_ZOOM: f32 = 0.4;
/// The share of the way to its goal that the zoom would go in a real second, at its first speed.
const ZOOM_RATE: f32 = 4.0;
const POUR_SECONDS: f32 = 0.75;
const FLIGHT_SECONDS: f32 = 0.6;
const COINS: u8 = 44;
const COIN_SOUND_SECONDS: f64 = 0.06;
const COIN_SCALE: [f32; 11] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0, 19.0, 21.0, 24.0];
const RAYS: u8 = 14;
const HEADLINE: Vec2 = Vec2::new(640.0, 300.0);
const WORDS_FADE_SECONDS: f32 = 0.08;

pub(super) struct Finale {
    /// Where the last marble is, or was.
    focus: Vec2,
    /// How far the picture has zoomed in, from 0 to 1.
    closeness: f32,
    was_slow: bool,
}

impl Default for Finale {
    fn default() -> Self {
        Self { focus: FIELD.center(), closeness: 0.0, was_slow: false }
    }
}

impl Finale {
    /// Called after each tick.
    pub fn watch(&mut self, game: &Luxor) {
        let taken = game.events.iter().rev().find_map(|event| match *event {
            Event::Scored { at, .. } | Event::Crumbled { at } | Event::BossBeaten { at } => Some(at),
            _ => None,
        });
        // A zoom that is under way keeps its centre, or the picture would jump.
        if self.closeness < 0.01 {
            self.focus = winning_hit(game).or(taken).unwrap_or(self.focus).clamp(FIELD.min, FIELD.max);
        }
    }

    pub fn animate(&mut self, game: &Luxor, scene: &Scene, audio: &mut Audio) {
        let pace = pace(game, scene.since_end);
        let is_slow = pace == SLOW_PACE;
        self.closeness += (f32::from(is_slow) - self.closeness) * (scene.delta / pace * ZOOM_RATE).min(1.0);
        match (std::mem::replace(&mut self.was_slow, is_slow), is_slow) {
            (false, true) => audio.play(&sound::LAST_MARBLE),
            (true, false) if game.status() == Status::Won => audio.play(&sound::FANFARE),
            _ => {}
        }
        let counted = counted(game, scene);
        if 0.0 < counted && counted < 1.0 && scene.is_due(COIN_SOUND_SECONDS) {
            let step = (counted * COIN_SCALE.len() as f32) as usize;
            audio.play_at(
                &sound::COIN,
                hud::SCORE_AREA.center().x,
                celebration::rising_pitch(&COIN_SCALE, step),
            );
        }
    }

    /// From the field to the picture. The focus moves toward the middle, as far as leaves none of the window bare.
    pub fn camera(&self, canvas: &Canvas) -> Affine2 {
        if canvas.reduced_motion || self.closeness < 0.002 {
            return Affine2::IDENTITY;
        }
        let zoom = 1.0 + MOST_ZOOM * self.closeness;
        let shift = self.focus.lerp(FIELD.center(), self.closeness) - self.focus * zoom;
        Affine2::from_scale_angle_translation(
            Vec2::splat(zoom),
            0.0,
            shift.clamp(FIELD.max * (1.0 - zoom), Vec2::ZERO),
        )
    }

    /// After a win: rays and coins from the last marble's place.
    pub fn draw(&self, game: &Luxor, scene: &Scene, canvas: &mut Canvas) {
        if let Some(seconds) = since_win(game, scene.since_end).filter(|_| !canvas.reduced_motion) {
            self.draw_rays(seconds, canvas);
            self.draw_coins(seconds, canvas);
        }
    }

    fn draw_rays(&self, seconds: f32, canvas: &mut Canvas) {
        let (reach, left) = (ease::out(seconds / SLOW_SECONDS), SLOW_SECONDS + POUR_SECONDS + 0.3 - seconds);
        for ray in 0..RAYS {
            let (length, color) = if ray % 2 == 0 { (4.4, theme::GOLD) } else { (3.0, theme::CREAM) };
            let ray = art::RAY.at(self.focus).rotated(TAU * f32::from(ray) / f32::from(RAYS) + seconds);
            ray.stretched(Vec2::new(length * reach, 1.1)).tinted(color).faded(left * 3.0).draw(canvas);
        }
    }

    /// Each is thrown out, and curves round to the score.
    fn draw_coins(&self, seconds: f32, canvas: &mut Canvas) {
        let (score, mut rng) = (hud::SCORE_AREA.center() + Vec2::X * 70.0, Rng::new(1));
        for coin in 0..COINS {
            let bend = self.focus + Vec2::new(rng.between(-420.0, 420.0), rng.between(-120.0, 480.0));
            let share = (seconds - SLOW_SECONDS / 2.0 - POUR_SECONDS * f32::from(coin) / f32::from(COINS))
                / FLIGHT_SECONDS;
            if (0.0..1.0).contains(&share) {
                let at = self.focus.lerp(bend, share).lerp(bend.lerp(score, share), share);
                let spin = Vec2::new((share * 9.0 + f32::from(coin)).cos().abs().max(0.25), 1.0);
                art::COIN.at(at).stretched(spin * (share * 8.0).min(1.0)).draw(canvas);
            }
        }
    }
}

/// After a win: a headline, and the bonus, which counts up as the coins leave.
pub(super) fn draw_words(game: &Luxor, scene: &Scene, canvas: &mut Canvas) {
    let Some(seconds) = since_win(game, scene.since_end) else { return };
    let headline = match (game.boss(), game.round()) {
        (Some(_), _) => "Victory!",
        (None, Round::Puzzle) => "Solved!",
        (None, Round::Bonus) => "Round over!",
        (None, Round::Track) => "All clear!",
    };
    let (shown, left) = (seconds - SLOW_SECONDS, STALL.ending_seconds - seconds);
    canvas.tinted(Color::WHITE.faded(shown.min(left) / WORDS_FADE_SECONDS), |canvas| {
        let size = 72.0 * canvas.pop_in_scale(0.4, shown / SLOW_SECONDS);
        Text::display(headline, size).color(theme::GOLD).centered().draw(canvas, HEADLINE);
        if let Some(tally) = game.tally() {
            let poured = (tally.bonus() as f32 * (shown / POUR_SECONDS).clamp(0.0, 1.0)) as u32;
            let words = format!("Bonus +{}", hud::grouped(poured));
            Text::display(&words, 42.0)
                .color(theme::CREAM)
                .centered()
                .draw(canvas, HEADLINE + Vec2::Y * 76.0);
        }
    });
}

pub(super) fn pace(game: &Luxor, since_end: Option<f32>) -> f32 {
    match since_win(game, since_end) {
        Some(seconds) if seconds < SLOW_SECONDS => SLOW_PACE,
        Some(_) => POURING_PACE,
        None if winning_hit(game).is_some() => SLOW_PACE,
        None => 1.0,
    }
}

/// The points of the bonus that have yet to reach the score's readout.
pub(super) fn uncounted(game: &Luxor, scene: &Scene) -> u32 {
    game.tally().map_or(0, |tally| (tally.bonus() as f32 * (1.0 - counted(game, scene))) as u32)
}

/// The share of the coins that have arrived.
fn counted(game: &Luxor, scene: &Scene) -> f32 {
    let seconds = since_win(game, scene.since_end).unwrap_or(0.0);
    ((seconds - SLOW_SECONDS / 2.0 - FLIGHT_SECONDS) / POUR_SECONDS).clamp(0.0, 1.0)
}

fn since_win(game: &Luxor, since_end: Option<f32>) -> Option<f32> {
    since_end.filter(|_| game.status() == Status::Won)
}

/// Where a shot is about to take the boss's last point of health, or to match all the marbles that are left.
fn winning_hit(game: &Luxor) -> Option<Vec2> {
    if game.status() != Status::Playing || game.is_survival() || game.round() == Round::Bonus {
        return None;
    }
    let mut flying = game.state.entities.query::<(&Shot, &Position, &Velocity)>();
    let mut paths = flying.iter().map(|(shot, position, Velocity(velocity))| {
        let to = position.now + velocity.normalize_or_zero() * LAST_STRETCH;
        (shot.ammo, Capsule { from: position.now, to, radius: RADIUS })
    });
    if let Some(boss) = game.boss() {
        let at = boss.position.now;
        let is_fatal = |(ammo, path): (Ammo, Capsule)| {
            boss.health == 1
                && boss.is_hurt_by(ammo)
                && path.nearest_to(at).distance(at) < BOSS_RADIUS + RADIUS
        };
        return paths.any(is_fatal).then_some(at);
    }
    let (lane, last) = last_run(game)?;
    if let Some(shot_in) = last.iter().find(|sphere| !sphere.is_settled) {
        return (last.len() > 2).then(|| game.tracks.lanes[lane].curve.position(shot_in.distance));
    }
    let matches = |ammo: Ammo| ammo == Ammo::Wild || last[0].color.map(Ammo::Sphere) == Some(ammo);
    paths
        .filter(|&(ammo, _)| matches(ammo))
        .find_map(|(_, path)| game.tracks.first_hit(&game.state.chains, path).map(|hit| path.at(hit.time)))
}

/// All the marbles that are left, if they are two or more of one colour on one lane, with that lane.
fn last_run(game: &Luxor) -> Option<(usize, Vec<ChainItem>)> {
    let left = Some(game.marbles_left()).filter(|left| (2..=MOST_LAST_MARBLES).contains(left))?;
    let lane = game.state.chains.iter().position(|chain| chain.sphere_count() == left)?;
    let run: Vec<ChainItem> = game.state.chains[lane].iter().filter(ChainItem::is_sphere).collect();
    run.iter().all(|sphere| sphere.kind == Kind::Plain && sphere.color == run[0].color).then_some((lane, run))
}
