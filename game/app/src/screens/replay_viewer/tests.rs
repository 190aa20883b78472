//! The viewer's controls, and what it makes of a replay that goes astray.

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

use super::{Occasion, ReplayViewer};
use crate::{
    context::{Report, Screen},
    screens,
    tests::AppTester,
};

/// A viewer whose insides can be seen. The visitor lends it a context.
struct Audience {
    watch: ReplayViewer,
    tester: AppTester,
    _home: TempDir,
}

impl Audience {
    fn of(replay: Replay) -> Self {
        let home = tempdir().unwrap();
        Self {
            watch: ReplayViewer::new(replay, Occasion::File),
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
        while self.watch.player.is_winding() {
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
        let mut audience = Audience::of(replay.clone());
        assert_eq!(audience.press(&[Primary, End]), replay.ticks());
        assert_eq!(audience.watch.player.run.session.outcome(), replay.outcome());
        assert_eq!(audience.press(&[Left]), replay.ticks().saturating_sub(300));
        assert_eq!(audience.press(&[Home]), 0);
        audience.press(&[Right, Right, Right, Right]);
        assert_eq!(audience.watch.player.run.session.outcome(), replay.outcome(), "{}", stall.game.id);
    }
}

#[test]
fn keys_pause_it_change_its_speed_and_step_by_a_tick() {
    let mut audience = Audience::of(standing_still(3_000));
    for (keys, ticks) in [(&[][..], 60), (&[Up, Up], 240), (&[Down; 9], 15), (&[Back], 0), (&[Back], 15)] {
        let before = audience.press(keys);
        audience.frames(60);
        assert!((audience.watch.player.tick() - before).abs_diff(ticks) <= 1, "{keys:?}");
    }
    let paused_at = audience.press(&[Primary]);
    assert_eq!(audience.send(&[Event::Shift(true), key(Left)]), paused_at - 1);
    assert!(!audience.watch.is_in_motion());
}

#[test]
fn the_knob_follows_a_drag_and_play_goes_on_from_where_it_is_dropped() {
    let mut audience = Audience::of(standing_still(3_000));
    let at = |x: f32| Event::PointerMoved(Vec2::new(x, 689.0));
    assert_eq!(audience.send(&[at(616.0), Event::PointerDown(MouseButton::Primary)]), 1_500);
    assert_eq!(audience.send(&[at(1_270.0)]), 3_000);
    assert_eq!(audience.send(&[at(435.0), Event::PointerUp(MouseButton::Primary), at(900.0)]), 750);
    audience.frames(30);
    assert!((779..=781).contains(&audience.watch.player.tick()));
}

#[test]
fn a_seek_through_an_hour_is_spread_over_frames_and_can_be_called_back() {
    let hour = 3_600 * TICKS_PER_SECOND;
    let mut audience = Audience::of(standing_still(hour));
    audience.tester.app.context.ui.input.push(key(End));
    audience.frames(1);
    assert!(audience.watch.player.is_winding());
    assert_eq!(audience.press(&[Home]), 0);
    assert_eq!(audience.press(&[End]), hour);
}

#[test]
fn a_replay_that_goes_astray_is_labelled_from_its_last_good_checksum_however_one_gets_there() {
    let text = standing_still(900).to_string().replace("(900,0,0,", "(400,0,0,None,None),(500,2,0,");
    let mut audience = Audience::of(registry::parse_replay(&text).unwrap());
    audience.press(&[Primary]);
    let astray = Some(Divergence { tick: 420 });
    for (keys, doubt) in [(&[End][..], astray), (&[Home, Right], None), (&[Right], astray), (&[Left], None)] {
        audience.press(keys);
        assert_eq!(audience.watch.player.doubt(), doubt, "{keys:?}");
    }
    audience.press(&[Primary]);
    while audience.watch.player.doubt().is_none() {
        audience.frames(1);
    }
    assert!((361..=362).contains(&audience.watch.player.tick()));
    let reports: Vec<Report> = audience.tester.reports.try_iter().collect();
    assert!(matches!(&reports[..], [Report::Failure(message)] if message.contains("by tick 420")));
}
