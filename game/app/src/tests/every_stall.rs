//! What holds for every stall in the registry.

use fairground_rules::{TICK_SECONDS, TICKS_PER_SECOND, registry, rng::Rng, solver::bot::Skill};
use fairground_storage::BuiltIn;
use fairground_ui::{
    audio::Audio,
    draw::Canvas,
    input::{Action, Event, MouseButton},
};
use fairground_views::{api::Element, stalls};
use glam::Vec2;
use tempfile::tempdir;

use super::AppTester;
use crate::{progress::LevelEntry, run::LiveRun, screens};

#[test]
fn the_two_registries_list_the_same_games_and_each_has_levels() {
    let ids: Vec<&str> = registry::all().map(|game| game.id).collect();
    assert_eq!(stalls::ALL.iter().map(|stall| stall.game.id).collect::<Vec<&str>>(), ids);
    assert!(ids.iter().all(|id| BuiltIn::of_game(id).next().is_some()));
}

#[test]
fn everything_that_a_game_declares_has_a_picture() {
    for stall in stalls::ALL {
        let tiles = stall.game.tiles.iter().skip(1).map(|tile| Element::Tile(tile.symbol));
        let pieces = stall.game.pieces.iter().map(|piece| Element::Piece(piece.name));
        let tracks = stall.game.tracks.iter().flat_map(|tracks| {
            tracks.spans.iter().map(|span| Element::Span(span.name)).chain([Element::Track])
        });
        for element in tiles.chain(pieces).chain(tracks) {
            assert!((stall.icon)(element).is_some(), "{}: {element:?}", stall.game.id);
        }
    }
}

#[test]
fn every_frame_of_a_replay_of_every_level_is_a_sound_picture() {
    let home = tempdir().unwrap();
    for level in BuiltIn::all() {
        let replay = registry::play_bot(&level.load(), 1, Skill::EXPERT, 60 * TICKS_PER_SECOND).replay();
        let mut tester = AppTester::launch(home.path(), screens::watch(replay.clone(), false));
        for _ in 0..replay.outcome().ticks / 5 + 60 {
            tester.frame(5.3 * TICK_SECONDS);
            let vertices = &tester.app.context.ui.canvas.list.vertices();
            assert!(
                vertices.len() > 40 && vertices.iter().all(|vertex| vertex.position.is_finite()),
                "{}",
                level.id
            );
        }
        assert!(!tester.app.is_in_motion(), "{}", level.id);
        assert_eq!(tester.reports.try_recv().ok(), None, "{}", level.id);
    }
}

#[test]
fn no_run_draws_its_static_layer_again_but_for_a_sky_that_darkens_with_height() {
    for level in stalls::ALL.iter().flat_map(|stall| BuiltIn::of_game(stall.game.id).take(2)) {
        let replay = registry::play_bot(&level.load(), 1, Skill::EXPERT, 60 * TICKS_PER_SECOND).replay();
        let (mut run, mut canvas) = (LiveRun::new(replay.start()), Canvas::default());
        let redraws = (0..replay.outcome().ticks / 5 + 60).filter(|_| {
            run.advance(5.0 * TICK_SECONDS, &mut Audio::default(), |session| replay.next_input(session));
            canvas.clear();
            run.draw(&mut canvas);
            canvas.new_static_layer.take().is_some()
        });
        let most =
            if level.id.starts_with("platformer/") { replay.outcome().ticks / TICKS_PER_SECOND } else { 1 };
        assert!((1..=most as usize).contains(&redraws.count()), "{}", level.id);
    }
}

#[test]
fn random_keys_and_clicks_never_break_a_screen_or_a_save() {
    const ACTIONS: [Action; 10] = {
        use Action::{Back, Confirm, Down, Erase, Left, Next, Previous, Primary, Right, Up};
        [Left, Right, Up, Down, Primary, Confirm, Back, Next, Previous, Erase]
    };
    let (home, mut rng) = (tempdir().unwrap(), Rng::new(1));
    for level in stalls::ALL.iter().flat_map(|stall| BuiltIn::of_game(stall.game.id).take(2)) {
        let mut tester = AppTester::launch(home.path(), screens::play(LevelEntry::built_in(level)));
        tester.press(&[Action::Confirm]);
        for _ in 0..300 {
            let action = ACTIONS[rng.below(ACTIONS.len())];
            match rng.below(6) {
                0 => tester.click(rng.between(-50.0, 1330.0), rng.between(-50.0, 770.0)),
                1 => tester.send(&[
                    Event::PointerMoved(Vec2::splat(rng.between(0.0, 720.0))),
                    Event::PointerDown(MouseButton::Secondary),
                ]),
                2 => tester.type_text(["a", "é", "7", "r"][rng.below(4)]),
                3 => tester.send(&[Event::KeyDown {
                    action: Some(action),
                    letter: None,
                    is_repeat: rng.chance(0.3),
                }]),
                _ => tester.press(&[action]),
            }
        }
        tester.app.quit();
        assert_eq!(tester.reports.try_recv().ok(), None, "{}", level.id);
        let notices = &tester.app.context.ui.notices.waiting;
        let is_good_news = |notice: &String| notice.starts_with("Feat:") || notice.contains(" copied");
        assert!(notices.iter().all(is_good_news), "{}: {notices:?}", level.id);
    }
}
