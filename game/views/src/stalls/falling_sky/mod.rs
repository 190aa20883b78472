//! The stall of Falling Sky.

mod clouds;
mod feedback;
mod icons;

use fairground_rules::{
    Game, Playable, Status,
    games::{
        falling_sky::{
            DECLARATION, FallingSky,
            declaration::{BACKDROP, Backdrop},
        },
        survival::GROUND_Y,
    },
    geometry::{FIELD, Rect},
    level::decorations::Layer,
};
use fairground_ui::{
    audio::Music,
    common,
    draw::{Canvas, Color, cycle},
    ease,
    effects::Effects,
    input::{Action, PointerUse, TouchScheme},
    text::Text,
    widgets::{
        prompt::{ControlHint, Prompt},
        theme,
    },
};
use glam::Vec2;

use super::{
    survival,
    survival::{Readouts, Scenery, hero, pickups},
};
use crate::{
    api::{EditorView, Feedback, Loss, Mascot, Results, Scene, Stall, View, boxed_view},
    assets::{
        falling_sky::{art, sound},
        falling_sky_peaks, prizes,
    },
    decorations,
    footstep_timer::FootstepTimer,
};

pub static STALL: Stall = Stall {
    game: &DECLARATION,
    title: "Falling Sky",
    worlds: &["Fair Weather", "Storm Season"],
    journey: None,
    results: Results::PLAIN,
    accent: theme::SKY,
    poster: art::POSTER,
    card: art::CARD,
    mascot: Mascot { idle: art::HOST_IDLE, cheer: &art::HOST_CHEER, sad: &art::HOST_SAD },
    tune: &sound::TUNE,
    how_to_play: "The sky is falling! Let no cloud touch the ground.\n\
                  Run beneath one and throw your star to push it up.\n\
                  Every second scores. In timed levels, so does\n\
                  each hit below the golden line.",
    controls: &[
        ControlHint {
            label: "Run",
            prompts: &[
                Prompt::LEFT,
                Prompt::RIGHT,
                Prompt::TouchButton(Action::Left),
                Prompt::TouchButton(Action::Right),
            ],
        },
        ControlHint {
            label: "Throw",
            prompts: &[Prompt::PRIMARY, Prompt::UP, Prompt::TouchButton(Action::Primary)],
        },
    ],
    hints_at: survival::HINTS_AT,
    pointer_use: PointerUse::None,
    touch: TouchScheme::Pad { has_vertical: false, primary: "Throw" },
    is_action: true,
    preview_ticks: 470,
    ending_seconds: 1.8,
    loss: Loss::Card,
    needs_sign_in: false,
    icon: icons::of,
    editor_view: EditorView {
        backdrop: Some(|level, canvas| scenery(level.settings.get(&BACKDROP)).draw_backdrop(level, canvas)),
        draw: Some(|scene, canvas| survival::editor_view::draw(scene, icons::of, canvas)),
        hero: |session| Some(session.game::<FallingSky>()?.state.ninja.position.now),
        movers: |session, scene, _, canvas| {
            let Some(game) = session.game::<FallingSky>() else { return };
            clouds::draw(game, scene, canvas);
            pickups::draw(game, scene, canvas);
            draw_ninja(game, scene, canvas);
            draw_star(game, scene, canvas);
        },
        ..EditorView::PLAIN
    },
    view: boxed_view::<FallingSkyView>,
};

fn scenery(backdrop: Backdrop) -> Scenery {
    match backdrop {
        Backdrop::Terraces => Scenery::leafy(art::TERRACES, 0xb8f09a),
        Backdrop::Lake => Scenery::leafy(art::LAKE, 0xffa070),
        Backdrop::Peaks => Scenery::speckled(art::PEAKS, 0xffffff, Vec2::new(-20.0, 40.0)),
    }
}

/// Where each bird of the flock flies, from its leader.
const FLOCK: [Vec2; 4] =
    [Vec2::ZERO, Vec2::new(-30.0, -14.0), Vec2::new(-36.0, 16.0), Vec2::new(-68.0, 26.0)];
const FLOCK_SPEED: f64 = 30.0;
const DOT_SPACING: usize = 32;

struct FallingSkyView {
    backdrop: Backdrop,
    readouts: Readouts,
    steps: FootstepTimer,
}

impl View for FallingSkyView {
    type Game = FallingSky;

    fn new(_game: &FallingSky, level: &Playable) -> Self {
        Self {
            readouts: Readouts { accent: STALL.accent },
            steps: FootstepTimer::default(),
            backdrop: level.settings.get(&BACKDROP),
        }
    }

    fn react(&mut self, game: &FallingSky, feedback: &mut Feedback) {
        feedback::react(game, &mut self.steps, feedback);
    }

    fn animate(&mut self, game: &FallingSky, scene: &Scene, feedback: &mut Feedback) {
        feedback::animate(game, scene, feedback);
    }

    fn draw(&self, game: &FallingSky, scene: &Scene, effects: &Effects, canvas: &mut Canvas) {
        let shake = effects.shake_offset(canvas);
        canvas.shifted(shake, |canvas| {
            scenery(self.backdrop).draw(
                (DECLARATION.id, self.backdrop as usize),
                scene.level,
                scene.time,
                canvas,
            );
            draw_birds(scene.time, canvas);
            draw_bonus_line(game, scene.time, canvas);
        });
        // No readout may hide a cloud as it comes in.
        self.readouts.draw(&game.state.stats, &game.scoring, scene, canvas);
        canvas.shifted(shake, |canvas| {
            clouds::draw(game, scene, canvas);
            pickups::draw(game, scene, canvas);
            draw_ninja(game, scene, canvas);
            effects.draw(canvas);
            draw_star(game, scene, canvas);
            decorations::draw(scene.level, Layer::Front, FIELD, canvas);
        });
    }

    fn draw_ghost(&self, _game: &FallingSky, ghost: &FallingSky, scene: &Scene, canvas: &mut Canvas) {
        draw_ninja(ghost, scene, canvas);
    }

    fn trail_point(&self, game: &FallingSky) -> Option<Vec2> {
        let (position, star) = game.star();
        if star.is_flying { Some(position.before) } else { hero::trail_point(&game.state.ninja) }
    }

    fn music(&self, _game: &FallingSky) -> Option<Music> {
        (self.backdrop != Backdrop::Terraces).then_some(Music::of(&falling_sky_peaks::sound::TUNE))
    }

    fn result_text(&self, game: &FallingSky) -> String {
        let what = if game.status() == Status::Won { "The sky is still up" } else { "A cloud touched down" };
        survival::result_text(what, &game.state.stats)
    }
}

fn draw_ninja(game: &FallingSky, scene: &Scene, canvas: &mut Canvas) {
    let (state, since_throw) = (&game.state, scene.age(game.star().1.ticks_since_throw));
    let scene = Scene { outfit: scene.outfit.or_hat(&prizes::art::STRAW_HAT), ..*scene };
    let is_stunned = state.mode.stunned_ticks > 0 && scene.since_end.is_none();
    canvas.tinted(if is_stunned { theme::SHADE } else { Color::WHITE }, |canvas| {
        hero::draw(&state.ninja, &state.stats, Some(since_throw), &scene, canvas);
    });
    if is_stunned {
        hero::draw_daze(state.ninja.position.now, scene.time, canvas);
    }
}

fn draw_birds(time: f64, canvas: &mut Canvas) {
    let x = (300.0 + time * FLOCK_SPEED).rem_euclid(f64::from(FIELD.max.x) + 200.0) as f32 - 20.0;
    for offset in FLOCK {
        let own_time = time + f64::from(offset.x) / 90.0;
        let at = Vec2::new(x, 170.0 + 6.0 * ease::wave(own_time, 0.25)) + offset;
        cycle(&art::BIRD, own_time * 3.0).at(at).scaled(0.7).faded(0.45).draw(canvas);
    }
}

/// A dotted line, below which a hit pays.
fn draw_bonus_line(game: &FallingSky, time: f64, canvas: &mut Canvas) {
    if game.scoring.bonus_points == 0 {
        return;
    }
    let y = GROUND_Y - game.tuning.bonus_height;
    let tag = Rect::new(12.0, y - 15.0, 124.0, 30.0);
    theme::WELL.draw(canvas, tag, Color::WHITE);
    Text::display("Bonus", 17.0).color(theme::GOLD).draw(canvas, tag.center().with_x(tag.min.x + 14.0));
    let arrow = common::art::ICON_ARROW.at(tag.center().with_x(tag.max.x - 22.0)).facing(Vec2::Y);
    arrow.scaled(0.65).tinted(theme::GOLD).draw(canvas);
    for x in (tag.max.x as usize + DOT_SPACING / 2..FIELD.max.x as usize).step_by(DOT_SPACING) {
        let glint = 0.92 + 0.08 * ease::wave(time - x as f64 / 300.0, 0.4);
        let dot = common::art::TWINKLE.at(Vec2::new(x as f32, y));
        dot.scaled(0.85).tinted(theme::INK).faded(0.45).draw(canvas);
        dot.scaled(0.62).tinted(theme::GOLD).faded(glint).draw(canvas);
    }
}

fn draw_star(game: &FallingSky, scene: &Scene, canvas: &mut Canvas) {
    let (position, star) = game.star();
    let at = position.blended(scene.blend);
    let (at, turn) = if star.is_flying {
        (at, at.y / 40.0)
    } else {
        (at + Vec2::Y * 3.0 * ease::wave(scene.time, 0.9), 0.25 * ease::wave(scene.time, 0.45))
    };
    let opacity = 1.0 - 3.0 * scene.since_end.unwrap_or(0.0);
    common::art::GLOW.at(at).scaled(1.1).tinted(Color::hex(0xffe27a)).faded(opacity).draw(canvas);
    art::STAR.at(at).rotated(turn).faded(opacity).draw(canvas);
}
