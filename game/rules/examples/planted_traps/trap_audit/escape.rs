//! A search for a way out of a trap that shares nothing with the prover: random play through the real rules.

use std::collections::BTreeSet;

use fairground_rules::{
    Buttons, Game, Input, Session, Snapshot, Status, games::platformer::Platformer, rng::Rng, session::rating,
};

const TICKS_A_TRY: u32 = 80;
/// Places this many pixels apart count as different.
const PLACE_GRAIN: f32 = 16.0;

/// What random play comes to within so many ticks, if it wins or is hurt. It sets out again and again from the moments
/// at which it came to a new place, the latest most often, which gets much further than single runs do.
pub fn way_out(from: &Session, ticks: u32, rng: &mut Rng) -> Option<&'static str> {
    let (trapped, target) = (from.game::<Platformer>()?, rating::target(from.level()));
    let mut game = Platformer::start(from.level(), from.seed());
    let mut moments: Vec<Snapshot> = vec![trapped.snapshot()];
    let mut visited: BTreeSet<([i32; 2], u32, u32)> = BTreeSet::new();
    for _ in 0..ticks / TICKS_A_TRY {
        let moment = rng.below(moments.len()).max(rng.below(moments.len()));
        game.restore(&moments[moment]).ok()?;
        let way = *rng.pick(&[Buttons::LEFT, Buttons::RIGHT])?;
        let (mut input, fickleness) = (Input::hold(way), rng.between(0.0, 0.3));
        for _ in 0..TICKS_A_TRY {
            input.pressed = Buttons::NONE;
            if rng.chance(fickleness) {
                input = Input::press(if rng.chance(0.6) {
                    way | Buttons::PRIMARY
                } else {
                    Buttons(rng.below(32) as u8)
                });
            }
            let hearts = game.state.rabbit.hearts;
            game.tick(input);
            if game.status() == Status::Won || target.is_some_and(|target| game.score() >= target) {
                return Some("wins");
            } else if game.state.rabbit.hearts < hearts || game.status() == Status::Lost {
                return Some("is hurt");
            }
            let place = (game.state.rabbit.feet.now / PLACE_GRAIN).as_ivec2();
            if visited.insert((place.into(), game.state.keys, game.state.carrots)) {
                moments.push(game.snapshot());
            }
        }
    }
    None
}
