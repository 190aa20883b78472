//! The board: its floor, walls, rim and portals.

use std::hash::BuildHasher;

use fairground_rules::{
    Level, Playable,
    games::snake::{
        Board, Cell, DECLARATION, Ground, Snake,
        declaration::{SCENERY, Scenery},
    },
    geometry::{FIELD, Rect},
    level::decorations::Layer,
    rng::Rng,
};
use fairground_ui::{
    common,
    draw::{Canvas, Color, Sprite},
    ease,
    shapes::NineSlice,
    widgets::{card, theme},
};
use fnv::FnvBuildHasher;
use glam::{IVec2, Vec2};

use super::camera::{ART_CELL, Camera};
use crate::{assets::snake::art, backdrop, decorations};

/// The maze that each of [`art::WALLS`] pictures. Taken as repeating, it holds every way for four cells to meet.
const SAMPLE_MAZE: [&[u8; 4]; 4] = [b".#..", b".###", b"###.", b"..#."];
/// Cells after which [`art::FLOOR`] repeats.
const FLOOR_PERIOD: i32 = 6;
const RIM: NineSlice = NineSlice { sprite: art::RIM, corner: 16.0 };
const RIM_WIDTH: f32 = 14.0;
/// The share of walls that carry an ornament.
const ORNAMENT_CHANCE: f32 = 0.22;
/// How much of the floor shows over a level's own picture: enough to count cells by.
const FLOOR_OVER_PICTURE: f32 = 0.25;
/// Each pair has its own shape as well.
const PORTAL_COLORS: [Color; 4] = [theme::GOLD, theme::PINK, theme::SKY, theme::AMBER];

pub(super) struct BoardStyle {
    /// Tells this board's static layer from another's.
    key: u64,
}

/// What floor and walls are drawn from, in cells.
pub(super) struct BoardLayout<'a> {
    pub size: Vec2,
    pub view: Rect,
    pub is_wall: &'a dyn Fn(Cell) -> bool,
}

impl BoardStyle {
    /// Which frame of the floor and of the walls.
    fn scenery_of(level: &Level) -> usize {
        match level.settings.get(&SCENERY) {
            Scenery::Orchard => 0,
            Scenery::Courtyard => 1,
            Scenery::BigTop => 2,
        }
    }

    pub fn new(level: &Playable) -> Self {
        let look = (Self::scenery_of(level), backdrop::key(level), decorations::scenery_origin(level));
        Self { key: FnvBuildHasher::default().hash_one((&level.game, &level.grid, look)) }
    }

    pub fn draw(&self, game: &Snake, level: &Level, camera: Camera, time: f64, canvas: &mut Canvas) {
        let edge = Rect { min: camera.origin, max: camera.origin + game.layout.size };
        let draw_backdrop = |canvas: &mut Canvas| draw_backdrop(level, canvas);
        let is_wall = &|cell: Cell| game.board.ground(cell) == Some(Ground::Wall);
        let plot = BoardLayout { size: game.board.size(), view: camera.view(), is_wall };
        let draw_board = |canvas: &mut Canvas| Self::draw_board(level, &plot, camera, canvas);
        if game.layout.scrolls() {
            // The floor is a whole layer by itself, so the backdrop is left out wherever it would be hidden.
            if level.backdrop.is_some() || !FIELD.corners().into_iter().all(|corner| edge.contains(corner)) {
                canvas.static_layer(self.key, draw_backdrop);
            }
            draw_board(canvas);
        } else {
            canvas.static_layer(self.key, |canvas| {
                draw_backdrop(canvas);
                draw_board(canvas);
            });
            card::draw_bulbs(canvas, edge.grown(RIM_WIDTH / 2.0), time);
        }
        draw_decorations(level, Layer::Behind, camera, canvas);
        for (pair, at) in portals(game) {
            draw_portal(pair, at, camera, time, canvas);
        }
    }

    pub fn draw_board(level: &Level, plot: &BoardLayout, camera: Camera, canvas: &mut Canvas) {
        let edge = Rect { min: camera.origin, max: camera.place(plot.size) };
        let (scenery, floor) =
            (Self::scenery_of(level), if level.backdrop.is_some() { FLOOR_OVER_PICTURE } else { 1.0 });
        canvas.tinted(Color::WHITE.faded(floor), |canvas| Self::draw_floor(scenery, plot, camera, canvas));
        RIM.draw_border(canvas, edge.grown(RIM_WIDTH), Color::WHITE);
        Self::draw_walls(scenery, decorations::scenery_origin(level), plot, camera, canvas);
    }

    fn draw_floor(scenery: usize, plot: &BoardLayout, camera: Camera, canvas: &mut Canvas) {
        let period = FLOOR_PERIOD as f32;
        let view = Rect { min: plot.view.min / period, max: plot.view.max / period };
        for patch in cells_within(view, (plot.size / period).ceil()) {
            let corner = (patch.center() - 0.5) * period;
            let part = Rect { min: Vec2::ZERO, max: (plot.size - corner).min(Vec2::splat(period)) };
            draw_part(art::FLOOR[scenery], part, corner, camera, canvas);
        }
    }

    /// A tile lies on each corner where four cells meet, so that sixteen make a wall of any shape.
    fn draw_walls(
        scenery: usize,
        strewn: Option<IVec2>,
        plot: &BoardLayout,
        camera: Camera,
        canvas: &mut Canvas,
    ) {
        let is_wall = plot.is_wall;
        let is_sample_wall =
            |cell: Cell| SAMPLE_MAZE[cell.row as usize % 4][cell.column as usize % 4] == b'#';
        let mut tiles = [Rect::default(); 16];
        for cell in cells_within(Rect::new(0.0, 0.0, 4.0, 4.0), Vec2::splat(4.0)) {
            tiles[meeting(cell, is_sample_wall)] = Rect::around(cell.center(), 1.0, 1.0);
        }
        for corner in cells_within(plot.view, plot.size + 1.0) {
            let first = Cell::new(corner.column - 1, corner.row - 1);
            match meeting(first, is_wall) {
                0 => {}
                walls => draw_part(art::WALLS[scenery], tiles[walls], first.center(), camera, canvas),
            }
        }
        let Some(origin) = strewn else { return };
        for cell in cells_within(plot.view, plot.size).filter(|&cell| is_wall(cell)) {
            let place = origin + IVec2::new(cell.column, cell.row);
            let mut rng = Rng::new(FnvBuildHasher::default().hash_one(place.to_array()));
            if rng.chance(ORNAMENT_CHANCE) {
                camera.stamp(art::ORNAMENT[2 * scenery + rng.below(2)], cell.center()).draw(canvas);
            }
        }
    }
}

pub(super) fn draw_backdrop(level: &Level, canvas: &mut Canvas) {
    backdrop::draw_or(level, canvas, |canvas| canvas.stretch(art::ORCHARD, FIELD, Color::WHITE));
}

pub(super) fn draw_decorations(level: &Level, layer: Layer, camera: Camera, canvas: &mut Canvas) {
    let view = Rect {
        min: camera.view().min * DECLARATION.cell_size,
        max: camera.view().max * DECLARATION.cell_size,
    };
    let zoom = camera.cell / DECLARATION.cell_size;
    canvas.zoomed(zoom, camera.origin, |canvas| decorations::draw(level, layer, view, canvas));
}

/// The whirl in the middle of each portal. It lies over the snake, which fades into it.
pub(super) fn draw_portal_throats(game: &Snake, camera: Camera, time: f64, canvas: &mut Canvas) {
    for (pair, at) in portals(game) {
        draw_portal_throat(pair, at, camera, time, canvas);
    }
}

pub(super) fn draw_portal(pair: usize, at: Vec2, camera: Camera, time: f64, canvas: &mut Canvas) {
    let size = 1.0 + 0.04 * ease::wave(time, 0.8);
    camera.stamp(common::art::GLOW, at).scaled(1.5 * size).tinted(PORTAL_COLORS[pair]).draw(canvas);
    camera.stamp(art::PORTAL[pair], at).scaled(size).tinted(PORTAL_COLORS[pair]).draw(canvas);
}

pub(super) fn draw_portal_throat(pair: usize, at: Vec2, camera: Camera, time: f64, canvas: &mut Canvas) {
    camera.stamp(art::THROAT, at).draw(canvas);
    camera.stamp(art::SWIRL, at).rotated(-3.0 * time as f32).tinted(PORTAL_COLORS[pair]).draw(canvas);
}

pub(super) fn portal_color(board: &Board, cell: Cell) -> Color {
    if let Some(Ground::Portal(pair)) = board.ground(cell) {
        PORTAL_COLORS[usize::from(pair)]
    } else {
        Color::WHITE
    }
}

/// Each end of each portal: the number of its pair, and its middle.
fn portals(game: &Snake) -> impl Iterator<Item = (usize, Vec2)> {
    let pairs = game.board.portals.iter().enumerate();
    pairs.flat_map(|(pair, ends)| ends.iter().map(move |end| (pair, end.center())))
}

/// One bit for each wall among a cell and its neighbours to the right and below.
fn meeting(first: Cell, is_wall: impl Fn(Cell) -> bool) -> usize {
    (0..4)
        .map(|bit| usize::from(is_wall(Cell::new(first.column + bit % 2, first.row + bit / 2))) << bit)
        .sum()
}

/// The cells of a grid of this size that `area` touches.
fn cells_within(area: Rect, size: Vec2) -> impl Iterator<Item = Cell> {
    let (first, end) = (Cell::holding(area.min.max(Vec2::ZERO)), Cell::holding(area.max.ceil().min(size)));
    (first.row..end.row)
        .flat_map(move |row| (first.column..end.column).map(move |column| Cell::new(column, row)))
}

/// Draws a part of a sprite with that part's top left at `corner`. Both are measured in cells.
fn draw_part(sprite: Sprite, part: Rect, corner: Vec2, camera: Camera, canvas: &mut Canvas) {
    let cropped = sprite.cropped(Rect { min: part.min * ART_CELL, max: part.max * ART_CELL });
    camera.stamp(cropped, corner - part.min).draw(canvas);
}
