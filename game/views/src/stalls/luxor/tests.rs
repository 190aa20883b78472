//! The climax, the tune's tension and the banner, as a bot's run sets them off.

use fairground_rules::{
    Buttons, Game, Input, Level, Session, Status, TICK_SECONDS, TICKS_PER_SECOND,
    games::luxor::{Color, Event, Luxor, PowerUp},
    geometry::FIELD,
    registry,
};
use fairground_ui::{audio::Audio, draw::Canvas, effects::Effects};
use glam::Vec2;

use super::{LuxorView, finale, power_ups::Banner};
use crate::api::{Feedback, Scene, View};

/// Two red marbles above the shooter, and a red shot.
const LAST_MARBLES: &str = r#"settings: {"round": "puzzle", "par_seconds": 30},
    pieces: [(kind: "line", at: (590, 200), text: "RR"), (kind: "shots", at: (100, 600), text: "R")]"#;

fn start(contents: &str) -> Session {
    let track = "tracks: [(points: [(-40, 200), (1200, 200)])]";
    let level = Level::parse(&format!(r#"(format: 1, game: "luxor", name: "Test", {contents}, {track})"#));
    Session::start(&registry::playable(level.unwrap()).unwrap(), 1)
}

fn game(session: &Session) -> &Luxor {
    session.game().unwrap()
}

/// Fires once, and shows `watch` every tick up to the end of the run.
fn fire(session: &mut Session, mut watch: impl FnMut(&Session, &LuxorView)) {
    let mut view = LuxorView::new(game(session), session.level());
    let (mut effects, mut audio) = (Effects::default(), Audio::default());
    let mut input = Input::press(Buttons::PRIMARY);
    while !session.is_over() && session.ticks() < 5 * TICKS_PER_SECOND {
        session.tick(std::mem::replace(&mut input, Input::IDLE));
        let mut feedback = Feedback { effects: &mut effects, audio: &mut audio };
        view.react(game(session), &mut feedback);
        view.animate(game(session), &Scene { delta: TICK_SECONDS, ..Scene::at_rest(session) }, &mut feedback);
        watch(session, &view);
    }
}

#[test]
fn the_winning_shot_slows_and_is_zoomed_in_on_unless_motion_is_reduced() {
    let (mut session, mut paces, mut zooms) = (start(LAST_MARBLES), Vec::new(), [1.0_f32; 2]);
    fire(&mut session, |session, view| {
        paces.push(view.pace(game(session), session.is_over().then_some(0.0)));
        for (zoom, reduced_motion) in zooms.iter_mut().zip([false, true]) {
            let mut canvas = Canvas::default();
            canvas.reduced_motion = reduced_motion;
            let camera = view.finale.camera(&canvas);
            assert!(
                FIELD
                    .corners()
                    .iter()
                    .all(|&corner| FIELD.grown(0.1).contains(camera.inverse().transform_point2(corner)))
            );
            *zoom = zoom.max(camera.x_axis.x);
        }
    });
    assert_eq!(session.status(), Status::Won);
    assert!(
        paces[0] == 1.0 && paces[paces.len() - 5] < 0.5 && paces.is_sorted_by(|a, b| a >= b),
        "{paces:?}"
    );
    assert!(zooms[0] > 1.3 && zooms[1] == 1.0, "{zooms:?}");
}

#[test]
fn a_shot_that_cannot_win_does_not_slow() {
    let mut session = start(&LAST_MARBLES.replace("\"RR\"", "\"RRB\""));
    fire(&mut session, |session, view| assert_eq!(view.pace(game(session), None), 1.0));
}

#[test]
fn the_whole_bonus_reaches_the_score_before_the_card_comes_up() {
    let mut session = start(LAST_MARBLES);
    fire(&mut session, |_, _| {});
    let uncounted = |seconds: f32| {
        finale::uncounted(game(&session), &Scene { since_end: Some(seconds), ..Scene::at_rest(&session) })
    };
    assert_eq!(
        [uncounted(0.0), uncounted(super::STALL.ending_seconds)],
        [game(&session).tally().unwrap().bonus(), 0]
    );
}

#[test]
fn each_step_of_a_cascade_bursts_larger_than_the_last() {
    let (session, at) = (start(LAST_MARBLES), Vec2::splat(300.0));
    let quads = [1, 2, 3, 4, 5].map(|multiplier| {
        let (mut game, mut effects, mut canvas) =
            (Luxor::start(session.level(), 1), Effects::default(), Canvas::default());
        game.events =
            vec![Event::Vanished { at, color: Color(0) }, Event::Scored { at, points: 0, multiplier }];
        let mut feedback = Feedback { effects: &mut effects, audio: &mut Audio::default() };
        LuxorView::new(&game, session.level()).react(&game, &mut feedback);
        effects.draw(&mut canvas);
        canvas.list.quads.len()
    });
    assert!(quads.is_sorted_by(|a, b| a < b), "{quads:?}");
}

#[test]
fn the_tune_tightens_as_the_line_nears_the_tomb() {
    let (mut session, mut tensions) = (start(r#"settings: {"speed": 300}"#), Vec::new());
    while !session.is_over() {
        tensions.push(super::tension(game(&session)));
        session.tick(Input::IDLE);
    }
    assert!(tensions.is_sorted() && tensions[0] == 0.0 && tensions.last() == Some(&1.0));
}

#[test]
fn a_power_up_is_explained_only_when_it_is_first_caught() {
    let (mut game, mut banner) = (Luxor::start(start(LAST_MARBLES).level(), 1), Banner::default());
    let shown = [PowerUp::Net, PowerUp::Sort, PowerUp::Net].map(|power_up| {
        banner.advance(10.0);
        game.events = vec![Event::PowerUpCaught { at: Vec2::ZERO, power_up }];
        banner.watch(&game);
        banner.shown.map(|(power_up, _)| power_up)
    });
    assert_eq!(shown, [Some(PowerUp::Net), Some(PowerUp::Sort), None]);
}
