//! For the bot and the prover: choosing where to shoot from, by what is in sight.

use glam::Vec2;

use super::{Ammo, Color, Elevation, Hit, Luxor, RADIUS, SHOOTER_Y, shots};
use crate::{TICK_SECONDS, geometry::FIELD};

/// Pixels between the columns that are considered.
const COLUMN_SPACING: usize = 9;

/// A place to shoot from.
#[derive(Clone, Copy, Default)]
pub(super) struct Aim {
    /// Below 0 if the shot would only make the chain longer.
    pub worth: f32,
    /// Where the sphere to strike is.
    pub column: f32,
    /// Where to stand, allowing for how far the chain moves during the flight.
    pub x: f32,
}

/// What lies straight above each place where the shooter can stand.
pub(super) struct AimTable(Vec<Column>);

#[derive(Default)]
struct Column {
    x: f32,
    /// Pixels by which what is there moves during the flight of a shot.
    lead: f32,
    /// Of what a shot would strike. A pusher has none.
    color: Option<Color>,
    /// How many alike can be seen in a row there.
    run: usize,
    /// From 1 at the start of a track to 2 at its end, and 0 if the shot would strike nothing.
    urgency: f32,
}

impl AimTable {
    pub fn of(game: &Luxor) -> Self {
        Self::around(game, FIELD.center().x, FIELD.center().x)
    }

    /// Only of the places within `reach` of `x`.
    pub fn around(game: &Luxor, x: f32, reach: f32) -> Self {
        let [first, last] =
            [x - reach, x + reach].map(|end| end.clamp(RADIUS, FIELD.max.x - RADIUS) as usize);
        Self((first..=last).step_by(COLUMN_SPACING).map(|x| Column::above(game, x as f32)).collect())
    }

    /// The best place for this ammunition, once `bias` of each place has been added to its worth.
    pub fn best(&self, ammo: Ammo, mut bias: impl FnMut(f32) -> f32) -> Aim {
        // A column whose neighbours are good too forgives a slip.
        let aims = self.0.array_windows().map(|near @ [_, Column { x, lead, .. }, _]| Aim {
            worth: near.iter().map(|column| column.worth(ammo)).sum::<f32>() / 3.0 + bias(*x),
            column: *x,
            x: x + lead,
        });
        aims.max_by(|a, b| a.worth.total_cmp(&b.worth)).unwrap_or_default()
    }
}

impl Column {
    fn above(game: &Luxor, x: f32) -> Self {
        let path = shots::straight_up(Vec2::new(x, SHOOTER_Y), RADIUS);
        let Some(Hit { time, lane, slot }) = game.tracks.first_hit(&game.state.chains, path) else {
            return Self { x, ..Self::default() };
        };
        let (chain, lane) = (&game.state.chains[lane], &game.tracks.lanes[lane]);
        let struck = chain.get(slot);
        let is_in_sight = |&distance: &f64| {
            lane.elevation(distance) != Elevation::Tunnel
                && FIELD.grown(RADIUS).contains(lane.curve.position(distance))
        };
        let flight_ticks = time * (path.from.y - path.to.y) / game.tuning.shot_speed / TICK_SECONDS;
        let step = (struck.distance - chain.blended(slot, 0.0).0) as f32;
        Self {
            x,
            lead: lane.curve.heading(struck.distance).x * step * flight_ticks,
            color: struck.color,
            run: chain.run_through(slot).map(|slot| chain.get(slot).distance).filter(is_in_sight).count(),
            urgency: 1.0 + (struck.distance / lane.curve.length()) as f32,
        }
    }

    /// With nothing worth hitting, a sphere is better thrown away than added to the chain.
    fn worth(&self, ammo: Ammo) -> f32 {
        let worth = match (ammo, self.color) {
            (_, None) => -1.0,
            (Ammo::Sphere(color), Some(struck)) if color != struck => -1.0,
            (Ammo::Sphere(_) | Ammo::Wild, _) if self.run < 2 => 0.6,
            _ => 2.0 + self.run as f32 / 4.0,
        };
        worth * self.urgency
    }
}
