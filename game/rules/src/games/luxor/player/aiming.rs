//! Choosing where to shoot from, by what is in sight.

use glam::Vec2;

use crate::{
    TICK_SECONDS,
    games::luxor::{
        Ammo, Boss, Color, Elevation, Gate, Hit, Kind, Luxor, RADIUS, SHOOTER_Y,
        flight::{self, Landing, Obstacle},
    },
    geometry::FIELD,
};

/// Pixels between the columns that are considered over the whole field, and around one place.
const WIDE_SPACING: usize = 14;
const CLOSE_SPACING: usize = 9;
/// A gate is worth a shot if the shut track has this many more pixels free than the open one.
const GATE_GAIN: f64 = 250.0;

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

/// What a shot would strike from each place where the shooter can stand.
pub(super) struct AimTable<'a>(Vec<Column<'a>>);

struct Column<'a> {
    x: f32,
    /// Pixels by which what is there moves during the flight of a shot.
    lead: f32,
    target: Target<'a>,
}

enum Target<'a> {
    Nothing,
    Marble {
        kind: Kind,
        color: Option<Color>,
        /// How many alike can be seen in a row there.
        run: usize,
        /// From 1 at the start of a track to 2 at its end.
        urgency: f32,
    },
    Gate {
        should_swing: bool,
    },
    /// One that will still stand as it does when the shot arrives.
    Boss(&'a Boss),
}

impl<'a> AimTable<'a> {
    pub fn of(game: &'a Luxor) -> Self {
        Self::spanning(game, [0.0, FIELD.max.x], WIDE_SPACING)
    }

    /// Only of the places within `reach` of `x`.
    pub fn around(game: &'a Luxor, x: f32, reach: f32) -> Self {
        Self::spanning(game, [x - reach, x + reach], CLOSE_SPACING)
    }

    fn spanning(game: &'a Luxor, ends: [f32; 2], spacing: usize) -> Self {
        let [first, last] = ends.map(|end| end.clamp(RADIUS, FIELD.max.x - RADIUS) as usize);
        Self((first..=last).step_by(spacing).map(|x| Column::above(game, x as f32)).collect())
    }

    /// The best place for this ammunition, once `bias` of each place has been added to its worth.
    pub fn best(&self, ammo: Ammo, mut bias: impl FnMut(f32) -> f32) -> Aim {
        // A column whose neighbours are good too forgives a slip.
        let aims = self.0.array_windows().map(|near @ [_, Column { x, lead, .. }, _]| Aim {
            worth: near.iter().map(|column| column.target.worth(ammo)).sum::<f32>() / 3.0 + bias(*x),
            column: *x,
            x: x + lead,
        });
        aims.max_by(|a, b| a.worth.total_cmp(&b.worth)).unwrap_or_default()
    }
}

impl<'a> Column<'a> {
    fn above(game: &'a Luxor, x: f32) -> Self {
        let mut is_straight = true;
        let Landing { obstacle, way, .. } =
            flight::trace(game, Vec2::new(x, SHOOTER_Y), |_| is_straight = false);
        let speed = game.speed_of(game.state.shooter.loaded.unwrap_or(Ammo::Wild));
        let flight_ticks = way / speed / TICK_SECONDS;
        let (target, drift) = match obstacle {
            Some(Obstacle::Chain(hit)) => marble_at(game, hit),
            Some(Obstacle::Gate(gate)) => {
                (Target::Gate { should_swing: should_swing(game, &game.state.gates[gate]) }, 0.0)
            }
            Some(Obstacle::Boss) => {
                let steady = game.boss().filter(|boss| boss.ticks_left_in_step() as f32 > flight_ticks);
                (steady.map_or(Target::Nothing, Target::Boss), 0.0)
            }
            Some(Obstacle::Mirror(_)) | None => (Target::Nothing, 0.0),
        };
        Self { x, lead: if is_straight { drift * flight_ticks } else { 0.0 }, target }
    }
}

/// With the pixels that it moves to the right in a tick.
fn marble_at<'a>(game: &Luxor, Hit { lane, slot, .. }: Hit) -> (Target<'a>, f32) {
    let (chain, lane) = (&game.state.chains[lane], &game.tracks.lanes[lane]);
    let struck = chain.get(slot);
    let is_in_sight = |&distance: &f64| {
        lane.elevation(distance) != Elevation::Tunnel
            && FIELD.grown(RADIUS).contains(lane.curve.position(distance))
    };
    let target = Target::Marble {
        kind: struck.kind,
        color: struck.color,
        run: chain.run_through(slot).map(|slot| chain.get(slot).distance).filter(is_in_sight).count(),
        urgency: 1.0 + (struck.distance / lane.curve.length()) as f32,
    };
    (target, lane.curve.heading(struck.distance).x * (struck.distance - chain.blended(slot, 0.0).0) as f32)
}

fn should_swing(game: &Luxor, gate: &Gate) -> bool {
    let room = |side: usize| {
        let lane = gate.lanes[side];
        game.tracks.lanes[lane].curve.length()
            - game.state.chains[lane].sphere_count() as f64 * f64::from(2.0 * RADIUS)
    };
    let has_waves = game.tuning.is_endless || game.waves_sent() < game.wave_count();
    has_waves && room(1 - gate.open) > room(gate.open) + GATE_GAIN
}

impl Target<'_> {
    /// With nothing worth hitting, a sphere is better thrown away than added to the chain.
    fn worth(&self, ammo: Ammo) -> f32 {
        match *self {
            Self::Nothing => 0.0,
            Self::Gate { should_swing } => {
                if should_swing {
                    2.0
                } else {
                    -1.0
                }
            }
            Self::Boss(boss) => {
                if boss.is_hurt_by(ammo) {
                    4.2
                } else {
                    0.0
                }
            }
            Self::Marble { kind, color, run, urgency } => {
                let worth = match (ammo, kind) {
                    (_, Kind::Pusher) => -1.0,
                    (Ammo::Sphere(_) | Ammo::Wild, Kind::Stone) => 0.5,
                    (Ammo::Sphere(_) | Ammo::Wild, Kind::CrackedStone | Kind::Ice) => 1.0,
                    (Ammo::Sphere(own), _) if Some(own) != color => -1.0,
                    (Ammo::Sphere(_) | Ammo::Wild, _) if run < 2 => 0.6,
                    _ => 2.0 + run as f32 / 4.0,
                };
                worth * urgency
            }
        }
    }
}
