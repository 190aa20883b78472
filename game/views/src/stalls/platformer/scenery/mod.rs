//! A level's look and tune: those of its world, but for what its settings change.

mod backdrop;
mod catalogue;
mod sky;
mod weather;
mod worlds;

use fairground_rules::{
    Level,
    games::platformer::{
        declaration::SCENERY,
        looks::{GROUND, HORIZON, Horizon, LANDMARK, LIGHT, Light, WEATHER, Weather},
    },
    level::Named,
};
use fairground_ui::draw::{Color, Sprite};
use glam::IVec2;

use crate::decorations;
pub(super) use backdrop::foot_of;
pub(super) use catalogue::Material;
pub(super) use sky::draw_fade;
pub(super) use worlds::{BossArt, ChaserArt, World};

/// The ground takes this share of the light's colour. With less than the backdrop, it stands out.
const GROUND_LIGHTING: f32 = 0.4;

/// The art of one level.
pub(super) struct Scenery {
    pub world: &'static World,
    pub ground: Material,
    pub ice: Material,
    pub trees: &'static [Sprite],
    /// Where the grid lies in the pattern of the plants and finds that are strewn over it, if any are.
    pub strewn: Option<IVec2>,
    horizon: Horizon,
    light: Light,
    weather: Weather,
    pub landmark: Option<Sprite>,
}

impl Scenery {
    pub fn of(level: &Level) -> Self {
        let (settings, world) = (&level.settings, World::of(level.settings.get(&SCENERY)));
        let ground = chosen_or(settings.get(&GROUND), world.ground);
        let horizon = chosen_or(settings.get(&HORIZON), world.horizon);
        Self {
            world,
            ground: catalogue::material(ground),
            ice: catalogue::ice(ground),
            trees: if horizon == Horizon::Cellar { &[] } else { world.trees },
            strewn: decorations::scenery_origin(level),
            horizon,
            light: chosen_or(settings.get(&LIGHT), world.light),
            weather: chosen_or(settings.get(&WEATHER), world.weather),
            landmark: catalogue::landmark(settings.get(&LANDMARK)),
        }
    }

    /// The tint of the ground and of what grows on it.
    pub fn ground_tint(&self) -> Color {
        Color::WHITE.mixed(sky::Sky::of(self.light).tint, GROUND_LIGHTING)
    }
}

/// The first option of each of these settings is `usual`.
fn chosen_or<T: Named + PartialEq>(choice: T, usual: T) -> T {
    if choice == T::ALL[0] { usual } else { choice }
}
