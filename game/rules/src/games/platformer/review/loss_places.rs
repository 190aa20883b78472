//! Where a run that was not won went wrong.

use glam::Vec2;

use crate::{
    Session,
    games::platformer::{Damage, Event, Footing, Platformer},
};

/// Each place that cost a heart, and for a run that never ended, where it is stuck.
pub fn loss_places(run: &Session) -> Vec<Vec2> {
    let (mut session, mut places) = (Session::start(run.level(), run.seed()), Vec::<Vec2>::new());
    // A fall out of the map is shown at the gap that was missed, and not far beneath it.
    let (mut last_footing, mut missed_at) = (f32::MAX, Vec2::ZERO);
    for input in run.inputs_from(0) {
        session.tick(input);
        let Some(game) = session.game::<Platformer>() else { break };
        let (rabbit, middle) = (game.state.rabbit, game.state.rabbit.body().center());
        if rabbit.footing != Footing::Air {
            last_footing = rabbit.feet.now.y;
        }
        if rabbit.feet.now.y <= last_footing {
            missed_at = middle;
        }
        places.extend(game.events.iter().filter_map(|event| match event {
            Event::Hurt(Damage::Pit) => Some(missed_at),
            Event::Hurt(_) => Some(middle),
            _ => None,
        }));
    }
    let stuck = run.game::<Platformer>().filter(|_| !run.is_over());
    places.extend(stuck.map(|game| game.state.rabbit.body().center()));
    places
}
