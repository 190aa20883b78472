//! Challenges, from one player's ending card to another's.

use fairground_import::challenge::{self, Challenge, ChallengeLevel};
use fairground_rules::{Level, Replay, Session, Status, registry, solver::bot::Skill};
use fairground_storage::BuiltIn;
use fairground_ui::input::Action::Restart;
use fairground_views::stalls;

use super::{Device, SHORT, SITE, code_of};
use crate::{screens, tests::own_level};

/// The run on show, which leaving stores.
fn run_of(device: &mut Device) -> Replay {
    device.app.quit();
    let folder = crate::tests::files_in(&device.disk().home.join("unfinished"));
    fairground_storage::files::read_replay(&device.disk(), &folder[0]).unwrap()
}

pub(super) fn challenge_link() -> String {
    let mut sender = Device::browser(&code_of(SHORT));
    sender.win(3.0);
    sender.choose(&["Challenge a friend"]);
    sender.assert_told("Challenge link copied");
    sender.copied()
}

#[test]
fn a_friend_plays_with_the_senders_seed_and_can_pass_the_challenge_on() {
    let link = challenge_link();
    let fragment = link.strip_prefix(&format!("{SITE}#")).unwrap();
    let mut friend = Device::new(Some(SITE), 99, screens::link(fragment.to_owned()));
    friend.win(3.0);
    friend.choose(&["Challenge a friend"]);
    assert_eq!(friend.copied(), link);
    friend.press(&[Restart]);
    assert_eq!(run_of(&mut friend).seed(), 1);
}

#[test]
fn the_desktop_opens_a_pasted_challenge_and_adds_no_level() {
    let mut friend = Device::desktop(screens::menu());
    friend.paste(&challenge_link());
    assert!(friend.screen() == "luxor/start" && friend.levels().is_empty());
    friend.win(3.0);
    friend.choose(&["Challenge a friend"]);
    assert!(friend.copied().starts_with("FGC1-"));
}

#[test]
fn a_rewound_run_is_no_challenge() {
    let mut device = Device::browser(&code_of(SHORT));
    device.choose(&["Start Game"]);
    device.wait(3.5);
    device.rewind(0.3);
    device.click(560.0, 300.0);
    (0..80).for_each(|_| device.frame(0.1));
    assert!(device.screen() == "luxor/ending" && !device.find("Challenge a friend"));
}

#[test]
fn every_game_that_needs_no_sign_in_begins_as_the_senders_run_did() {
    for stall in stalls::ALL.iter().filter(|stall| !stall.needs_sign_in) {
        let built_in = BuiltIn::of_game(stall.game.id).next().unwrap();
        let run = registry::play_bot(&built_in.load(), 7, Skill::EXPERT, 600).replay();
        let code =
            Challenge::new(ChallengeLevel::BuiltIn(built_in.id.to_owned()), &run).unwrap().encode().unwrap();
        let mut friend = Device::browser(&code);
        assert_eq!(friend.notices(), "");
        friend.choose(&["Start Game"]);
        assert_eq!((friend.screen(), run_of(&mut friend).seed()), (format!("{}/play", stall.game.id), 7));
    }
}

#[test]
fn a_word_scramble_challenge_deals_the_senders_word() {
    use fairground_rules::{
        Input,
        games::word_scramble::{Choice, WordScramble},
    };
    let built_in = BuiltIn::of_game("word-scramble").next().unwrap();
    let word =
        |session: &Session| session.game::<WordScramble>().unwrap().state.deal.as_ref().map(|it| it.word);
    for place in [3, 4] {
        let mut session = Session::start(&built_in.load(), 7);
        session.tick(Input::choose(Choice::Word(place).code()));
        session.tick(Input::choose(Choice::Letter('e').code()));
        let challenge =
            Challenge::new(ChallengeLevel::BuiltIn(built_in.id.to_owned()), &session.replay()).unwrap();
        let mut friend = Device::browser(&challenge.encode().unwrap());
        friend.choose(&["Start Game"]);
        assert_eq!(word(&run_of(&mut friend).run()), word(&session));
    }
}

#[test]
fn a_run_that_no_longer_replays_is_owned_up_to_and_the_level_is_still_offered() {
    let run = registry::play_bot(&own_level(SHORT).level, 7, Skill::EXPERT, 6_000);
    assert_eq!(run.status(), Status::Won);
    let other = ChallengeLevel::Own(Box::new(
        Level::parse(&SHORT.replace("\"spheres\": 4", "\"spheres\": 9")).unwrap(),
    ));
    let mut friend = Device::browser(&Challenge::new(other, &run.replay()).unwrap().encode().unwrap());
    friend.assert_told("no longer goes as it was played");
    friend.choose(&["Start Game"]);
    assert_eq!(run_of(&mut friend).seed(), 1);
}

#[test]
fn an_unchanged_built_in_level_travels_as_its_id() {
    let built_in = BuiltIn::find("luxor/first-steps").unwrap();
    let mut device = Device::browser("");
    let run = registry::play_bot(&built_in.load(), 7, Skill::EXPERT, 120).replay();
    device.app.context.exports.copy_challenge(built_in.load(), run);
    device.wait(0.1);
    assert_eq!(
        challenge::find(&device.copied()).unwrap().unwrap().level,
        ChallengeLevel::BuiltIn(built_in.id.into())
    );
}
