//! The viewer's controls, and what it makes of a replay that diverges.

use std::rc::Rc;

use fairground_platform::desktop::SystemClock;
use fairground_rules::{
    Input, Replay, Session, TICK_SECONDS, TICKS_PER_SECOND, registry, session::Divergence, solver::bot::Skill,
};
use fairground_storage::BuiltIn;
use fairground_ui::input::{
    Action,
    Action::{Back, Down, End, Home, Left, Primary, Right, Up},
    Event, MouseButton,
};
use fairground_views::stalls;
use glam::Vec2;
use tempfile::{TempDir, tempdir};

use super::{ReplayViewer, ViewerMode};
use crate::{
    context::{Report, Screen},
    screens,
    tests::AppTester,
};

/// A viewer whose insides can be seen. The tester lends it a context.
struct ViewerTester {
    watch: ReplayViewer,
    tester: AppTester,
    _home: TempDir,
}

impl ViewerTester {
    fn of(replay: Replay) -> Self {
        let home = tempdir().unwrap();
        Self {
            watch: ReplayViewer::new(replay, ViewerMode::File, Rc::new(SystemClock)),
            tester: AppTester::launch(home.path(), screens::menu()),
            _home: home,
        }
    }

    fn frames(&mut self, count: u32) {
        for _ in 0..count {
            let context = &mut self.tester.app.context;
            context.ui.canvas.clear();
            context.ui.delta = TICK_SECONDS;
            assert!(self.watch.show(context));
        }
    }

    /// Sends events, waits for any seek to arrive, and gives the tick on show.
    fn send(&mut self, events: &[Event]) -> u32 {
        events.iter().for_each(|&event| self.tester.app.context.ui.input.push(event));
        self.frames(1);
        while self.watch.player.is_seeking() {
            self.frames(1);
        }
        self.watch.player.run.session.ticks()
    }

    fn press(&mut self, actions: &[Action]) -> u32 {
        self.send(&Vec::from_iter(actions.iter().map(|&action| key(action))))
    }
}

fn key(action: Action) -> Event {
    Event::KeyDown { action: Some(action), letter: None, is_repeat: false }
}

fn played(game: &str, seconds: u32) -> Replay {
    let level = BuiltIn::of_game(game).next().unwrap().load();
    registry::play_bot(&level, 1, Skill::EXPERT, seconds * TICKS_PER_SECOND).replay()
}

fn standing_still(ticks: u32) -> Replay {
    let mut session = Session::start(&BuiltIn::of_game("platformer").next().unwrap().load(), 1);
    (0..ticks).for_each(|_| session.tick(Input::IDLE));
    session.replay()
}

#[test]
fn seeking_either_way_in_any_game_lands_on_the_state_that_playing_reaches() {
    for stall in stalls::ALL {
        let replay = played(stall.game.id, 20);
        let mut viewer = ViewerTester::of(replay.clone());
        assert_eq!(viewer.press(&[Primary, End]), replay.ticks());
        assert_eq!(viewer.watch.player.run.session.outcome(), replay.outcome());
        assert_eq!(viewer.press(&[Left]), replay.ticks().saturating_sub(300));
        assert_eq!(viewer.press(&[Home]), 0);
        viewer.press(&[Right, Right, Right, Right]);
        assert_eq!(viewer.watch.player.run.session.outcome(), replay.outcome(), "{}", stall.game.id);
    }
}

#[test]
fn keys_pause_it_change_its_speed_and_step_by_a_tick() {
    let mut viewer = ViewerTester::of(standing_still(3_000));
    for (keys, ticks) in [(&[][..], 60), (&[Up, Up], 240), (&[Down; 9], 15), (&[Back], 0), (&[Back], 15)] {
        let before = viewer.press(keys);
        viewer.frames(60);
        assert!((viewer.watch.player.tick() - before).abs_diff(ticks) <= 1, "{keys:?}");
    }
    let paused_at = viewer.press(&[Primary]);
    assert_eq!(viewer.send(&[Event::Shift(true), key(Left)]), paused_at - 1);
    assert!(!viewer.watch.is_in_motion());
}

#[test]
fn the_knob_follows_a_drag_and_play_goes_on_from_where_it_is_dropped() {
    let mut viewer = ViewerTester::of(standing_still(3_000));
    let at = |x: f32| Event::PointerMoved(Vec2::new(x, 689.0));
    assert_eq!(viewer.send(&[at(616.0), Event::PointerDown(MouseButton::Primary)]), 1_500);
    assert_eq!(viewer.send(&[at(1_270.0)]), 3_000);
    assert_eq!(viewer.send(&[at(435.0), Event::PointerUp(MouseButton::Primary), at(900.0)]), 750);
    viewer.frames(30);
    assert!((779..=781).contains(&viewer.watch.player.tick()));
}

#[test]
fn a_seek_through_an_hour_is_spread_over_frames_and_can_be_cancelled() {
    let hour = 3_600 * TICKS_PER_SECOND;
    let mut viewer = ViewerTester::of(standing_still(hour));
    viewer.tester.app.context.ui.input.push(key(End));
    viewer.frames(1);
    assert!(viewer.watch.player.is_seeking());
    assert_eq!(viewer.press(&[Home]), 0);
    assert_eq!(viewer.press(&[End]), hour);
}

#[test]
fn a_replay_that_diverges_is_labelled_from_its_last_good_checksum_however_one_gets_there() {
    let text = standing_still(900).to_string().replace("(900,0,0,", "(400,0,0,None,None),(500,2,0,");
    let mut viewer = ViewerTester::of(registry::parse_replay(&text).unwrap());
    viewer.press(&[Primary]);
    let diverged = Some(Divergence { tick: 420 });
    for (keys, visible_divergence) in
        [(&[End][..], diverged), (&[Home, Right], None), (&[Right], diverged), (&[Left], None)]
    {
        viewer.press(keys);
        assert_eq!(viewer.watch.player.visible_divergence(), visible_divergence, "{keys:?}");
    }
    viewer.press(&[Primary]);
    while viewer.watch.player.visible_divergence().is_none() {
        viewer.frames(1);
    }
    assert!((361..=362).contains(&viewer.watch.player.tick()));
    let reports: Vec<Report> = viewer.tester.reports.try_iter().collect();
    assert!(matches!(&reports[..], [Report::Failure(message)] if message.contains("by tick 420")));
}
