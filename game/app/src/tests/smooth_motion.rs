//! Nothing pops or jitters: sprites are followed through frames that are much shorter than a tick.

use fairground_rules::{
    Level, Playable, Session, TICK_SECONDS, TICKS_PER_SECOND,
    games::{
        bounce::{BED_Y, Bounce},
        luxor,
        luxor::Luxor,
        platformer,
        platformer::Platformer,
    },
    geometry::{FIELD, Rect},
    registry,
    solver::bot::Skill,
};
use fairground_storage::BuiltIn;
use fairground_ui::{
    audio::Audio,
    draw::{Canvas, Sprite},
};
use fairground_views::assets;
use glam::{Affine2, Vec2};

use crate::run::LiveRun;

/// Motion shrinks with the length of a frame, and a pop does not.
const FRAMES_A_TICK: u32 = 4;
/// A sprite that is smaller or fainter than this share of itself may come and go.
const NOTICEABLE: f32 = 0.5;

/// One sprite in one frame.
struct SpriteSample {
    placement: Affine2,
    is_noticeable: bool,
}

impl SpriteSample {
    fn at(&self) -> Vec2 {
        self.placement.translation
    }
}

/// Where a sprite lies in its atlas, which tells its quads from all others.
fn corners_on_sheet(sprite: Sprite) -> [Vec2; 2] {
    let mut canvas = Canvas::default();
    sprite.at(FIELD.center()).draw(&mut canvas);
    [0, 2].map(|corner| canvas.list.vertices()[corner].texture_position)
}

fn samples(sprites: &[(Sprite, [Vec2; 2])], canvas: &Canvas) -> Vec<SpriteSample> {
    let quads = canvas.list.quads.iter().map(|quad| quad.vertices());
    let sighted = quads.filter_map(|quad| {
        let corners = [quad[0].texture_position, quad[2].texture_position];
        let bounds = sprites.iter().find(|known| known.1 == corners)?.0.bounds;
        let (across, down) = (quad[1].position - quad[0].position, quad[3].position - quad[0].position);
        let placement =
            Affine2::from_cols(across / bounds.size().x, down / bounds.size().y, quad[0].position)
                * Affine2::from_translation(-bounds.min);
        let presence = placement.x_axis.length().min(f32::from(quad[0].tint.0[3]) / 255.0);
        Some(SpriteSample { placement, is_noticeable: presence > NOTICEABLE })
    });
    sighted.collect()
}

fn built_in(id: &str) -> Playable {
    BuiltIn::all().find(|known| known.id == id).unwrap().load()
}

/// Where the sprites are in each frame of a bot's run. `happens` sees every frame, and must hold in some.
fn sample_frames(
    level: Playable,
    seconds: u32,
    sprites: &[Sprite],
    mut happens: impl FnMut(&Session) -> bool,
) -> Vec<Vec<SpriteSample>> {
    let replay = registry::play_bot(&level, 1, Skill::EXPERT, seconds * TICKS_PER_SECOND).replay();
    let sprites: Vec<(Sprite, [Vec2; 2])> =
        sprites.iter().map(|&sprite| (sprite, corners_on_sheet(sprite))).collect();
    let (mut run, mut canvas, mut has_happened) = (LiveRun::new(replay.start()), Canvas::default(), false);
    let shoot = |_| {
        let delta = TICK_SECONDS / FRAMES_A_TICK as f32;
        run.advance(delta, &mut Audio::default(), |session| replay.next_input(session));
        has_happened |= happens(&run.session);
        canvas.clear();
        run.draw(&mut canvas);
        samples(&sprites, &canvas)
    };
    let frames: Vec<Vec<SpriteSample>> =
        (0..(replay.outcome().ticks - 1) * FRAMES_A_TICK).map(shoot).collect();
    assert!(has_happened && frames.iter().any(|frame| !frame.is_empty()));
    frames
}

/// Anything within `area` must have been near there in the frame before, and be near there in the next.
fn assert_nothing_jumps(frames: &[Vec<SpriteSample>], area: Rect, pixels_a_tick: f32) {
    for pair in frames.windows(2) {
        for (these, those) in [(&pair[0], &pair[1]), (&pair[1], &pair[0])] {
            for this in these.iter().filter(|this| this.is_noticeable && area.contains(this.at())) {
                let step =
                    those.iter().map(|that| that.at().distance(this.at())).fold(f32::INFINITY, f32::min);
                assert!(step * FRAMES_A_TICK as f32 <= pixels_a_tick, "{step} pixels at {}", this.at());
            }
        }
    }
}

#[test]
fn no_marble_leaps_as_it_is_inserted_or_in_a_cascade() {
    let level = r#"(format: 1, game: "luxor", name: "Straight", settings: {"spheres": 90, "colors": 3, "drop_chance": 0},
        tracks: [(points: [(-900, 200), (2400, 200)])])"#;
    let level = registry::playable(Level::parse(level).unwrap()).unwrap();
    let frames = sample_frames(level, 40, &assets::luxor::art::SPHERE, |session| {
        let events = &session.game::<Luxor>().unwrap().events;
        events.iter().any(|event| matches!(event, luxor::Event::Scored { multiplier: 2.., .. }))
    });
    // The shooter below is the player's hand, and goes where that goes.
    let board = Rect::new(30.0, 60.0, 1_220.0, 540.0);
    assert_nothing_jumps(&frames, board, 36.0);
}

#[test]
fn the_rabbit_does_not_leap_on_the_screen_as_it_jumps_and_lands() {
    use assets::platformer::art::*;
    let poses = [RABBIT_JUMP, RABBIT_FLOAT, RABBIT_FALL, RABBIT_SKID, RABBIT_HURT];
    let sprites = [&poses[..], &RABBIT_RUN, &RABBIT_IDLE, &RABBIT_CLIMB].concat();
    let frames = sample_frames(built_in("platformer/clover-meadow"), 20, &sprites, |session| {
        let mut events = session.game::<Platformer>().unwrap().events.iter();
        events.any(|event| matches!(event, platformer::Event::Landed(_)))
    });
    assert_nothing_jumps(&frames, FIELD, 24.0);
}

#[test]
fn a_falling_platform_shakes_drops_and_comes_back_with_no_leap() {
    let frames =
        sample_frames(built_in("platformer/avalanche"), 15, &assets::platformer::art::SLAB, |session| {
            let mut events = session.game::<Platformer>().unwrap().events.iter();
            events.any(|event| matches!(event, platformer::Event::Dropped(_)))
        });
    assert_nothing_jumps(&frames, FIELD.grown(-20.0), 40.0);
}

#[test]
fn the_ninja_bounces_with_no_leap_and_turns_his_somersault_with_no_snap() {
    use assets::bounce::art::*;
    let sprites = [&[NINJA_TUCK][..], &NINJA_RISE, &NINJA_FALL].concat();
    let frames = sample_frames(built_in("bounce/classic"), 15, &sprites, |session| {
        session.game::<Bounce>().unwrap().state.bounces > 2
    });
    assert_nothing_jumps(&frames, FIELD, 36.0);
    let heights: Vec<f32> =
        frames.iter().step_by(FRAMES_A_TICK as usize).map(|frame| frame[0].at().y).collect();
    for way in heights.windows(4).filter(|way| way[0] > BED_Y - 100.0) {
        let [first, second, third] = [0, 1, 2].map(|tick| way[tick + 1] - way[tick]);
        assert!(second > first.min(third).min(12.0) - 1.0 || third < 0.0, "he stalls as he lands: {way:?}");
    }
    // Near the walls and the bed a blow turns him round, as it should.
    let open_air = Rect::new(240.0, 120.0, 800.0, 360.0);
    for pair in frames.windows(2).filter(|pair| open_air.contains(pair[0][0].at())) {
        let turn = pair[0][0].placement.y_axis.angle_to(pair[1][0].placement.y_axis);
        assert!(turn.abs() < 0.3, "{turn} radians at {}", pair[0][0].at());
    }
}
