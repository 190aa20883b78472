//! The things near the rabbit that have a hint.

use fairground_rules::{
    ecs::components::{OnRoute, Position},
    games::platformer::{
        Cell, Device, Enemy, Platformer, Species, TILE, Tile, cells_under, declaration::Hint, floor_of,
    },
    geometry::Rect,
};
use fairground_ui::draw::Sprite;
use glam::Vec2;

use super::super::{icons, scenery::World};
use crate::assets::platformer::art;

/// The area about the rabbit in which a thing is met. At a run, its edge is a second away.
const RANGE: Vec2 = Vec2::new(19.0 * TILE, 9.0 * TILE);
/// A hidden way is hinted at only from close by.
const SECRET_RANGE: i32 = 3;

/// The hint and the picture of the nearest thing whose hint is wanted.
pub(super) fn nearest(
    game: &Platformer,
    world: &World,
    is_wanted: impl Fn(Hint) -> bool,
) -> Option<(Hint, Sprite)> {
    let (map, rabbit) = (&game.map, game.state.rabbit.body().center());
    let near = Rect::around(rabbit - Vec2::Y * TILE, RANGE.x, RANGE.y);
    let mut best: (f32, Option<(Hint, Sprite)>) = (f32::MAX, None);
    let mut offer = |hint: Hint, icon: Option<Sprite>, at: Vec2| {
        if at.distance(rabbit) < best.0 && is_wanted(hint) {
            best = (at.distance(rabbit), icon.map(|icon| (hint, icon)));
        }
    };
    if !map.chasers.is_empty() {
        offer(Hint::Chase, Some(art::WARNING), rabbit);
    }
    if let Some(boss) = game.boss().filter(|boss| near.grown(3.0 * TILE).contains(boss.home)) {
        offer(Hint::Boss, Some(world.boss.resting[0]), boss.home);
    }
    map.visit_devices_near(near, |device| match device {
        Device::Rope(index) => offer(Hint::Rope, Some(art::ROPE_ICON), map.ropes[index as usize].pivot),
        Device::ZipLine(index) => {
            offer(Hint::ZipLine, Some(art::ZIP_LINE_ICON), map.zip_lines[index as usize].from)
        }
        Device::Cannon(index) => offer(Hint::Cannon, Some(art::CANNON_ICON), map.cannons[index as usize].at),
    });
    for (cell, hint) in cells_under(near).filter_map(|cell| Some((cell, of_cell(game, cell)?))) {
        offer(hint, icons::of_tile(map.tile(cell)), floor_of(cell));
    }
    for (position, enemy, route) in
        &mut game.state.entities.query::<(&Position, Option<&Enemy>, Option<&OnRoute>)>()
    {
        match enemy.map(|enemy| map.patrols[enemy.0 as usize].species) {
            _ if !near.contains(position.now) => {}
            Some(species) => offer(of_species(species), icons::of_tile(species.tile()), position.now),
            None if route.is_some() => offer(Hint::Ride, Some(art::DECK), position.now),
            None => {}
        }
    }
    best.1
}

fn of_cell(game: &Platformer, cell: Cell) -> Option<Hint> {
    let is_close = (cell - game.state.rabbit.cell()).abs().max_element() <= SECRET_RANGE;
    Some(match (game.tile(cell), game.map.fill(cell)) {
        (Tile::FalseWall, _) if is_close => Hint::Secret,
        (_, Tile::FalseWall) => return None,
        (Tile::HiddenPlank, _) if is_close => Hint::Glint,
        (Tile::GoldenCarrot, _) => Hint::Golden,
        (Tile::Plank, _) => Hint::Plank,
        (Tile::Crumbling, _) => Hint::Crumble,
        (Tile::Spring, _) => Hint::Spring,
        (Tile::Ladder, _) => Hint::Ladder,
        (Tile::Key | Tile::Door, _) => Hint::Key,
        (Tile::Dandelion, _) => Hint::Dandelion,
        (Tile::WindLeft | Tile::WindRight | Tile::Updraft, Tile::Water) => Hint::Current,
        (Tile::WindLeft | Tile::WindRight, _) => Hint::Wind,
        (Tile::Updraft, _) => Hint::Updraft,
        (Tile::Soil, _) => Hint::Soil,
        (Tile::Water, _) => Hint::Water,
        (Tile::Bubble, _) => Hint::Bubble,
        (Tile::Switch, _) => Hint::Switch,
        (Tile::RedBlock | Tile::BlueBlock, _) if game.tuning.swap_ticks > 0 => Hint::Beat,
        (Tile::Moss, _) => Hint::Moss,
        (Tile::Ice, _) => Hint::Ice,
        (Tile::BeltLeft | Tile::BeltRight, _) => Hint::Belt,
        _ => return None,
    })
}

fn of_species(species: Species) -> Hint {
    match species {
        Species::Walker => Hint::Enemy,
        Species::Hopper => Hint::Toad,
        Species::Flyer => Hint::Wasp,
        Species::Toadstool => Hint::Cap,
        Species::Dangler => Hint::Spider,
        Species::Leaper => Hint::Fish,
        Species::Swimmer => Hint::Pike,
        Species::Swooper => Hint::Bat,
        Species::Charger => Hint::Goat,
        Species::Orbiter => Hint::Bird,
    }
}
