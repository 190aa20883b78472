//! The camera looks where the rabbit is going, holds still through a jump, and keeps buried ground out of view.

use fairground_rules::{
    games::platformer::{Cell, Footing, Map, Platformer, TILE, Tile, cell_at},
    geometry::{FIELD, Rect},
};
use fairground_ui::draw::Canvas;
use glam::{IVec2, Vec2};

use super::land::Land;

/// Pixels from the rabbit's feet to the middle of the view, when it faces right at rest with room beneath it.
const RESTING_LEAD: Vec2 = Vec2::new(70.0, -75.0);
/// It looks further ahead by the way that the rabbit runs in this many seconds.
const LOOK_AHEAD_SECONDS: f32 = 0.22;
/// It holds still while the rabbit rises this many pixels, and follows it from there.
const STILL_RISE: f32 = 110.0;
/// Pixels below the feet that it looks in a fall.
const FALLING_LEAD: f32 = 170.0;
/// The lead stays within this, which keeps the rabbit well in view.
const LEADS: Rect = Rect::new(-240.0, -290.0, 480.0, 480.0);
/// How quickly the lead comes to what is wanted, as a rate a second.
const FOLLOW_RATE: Vec2 = Vec2::new(2.0, 4.0);
/// Pixels of ground that show beneath the lowest floor.
const GROUND_SHOWN: f32 = 2.25 * TILE;
/// Pixels more of it on a touch screen.
const THUMB_ROOM: f32 = 1.25 * TILE;
/// Columns and rows to each side of the rabbit in which floors and roofs are looked for.
const REACH: IVec2 = IVec2::new(7, 10);
/// Rows of water or soil below the rabbit that count as room, when it is not in them.
const SHALLOWS: i32 = 2;
/// A boss within this many pixels draws the camera this share of the way to it.
const BOSS_PULL: (f32, f32) = (18.0 * TILE, 0.4);

/// It keeps only its offset from the rabbit, so it is on the rabbit after any jump in time.
pub(super) struct Camera {
    lead: Vec2,
    /// The y of the rabbit's feet in the last frame, and on its last footing.
    last_y: f32,
    footing_y: f32,
}

impl Camera {
    pub fn on(game: &Platformer) -> Self {
        let feet = game.state.rabbit.feet.now;
        let camera = Self { lead: Vec2::ZERO, last_y: feet.y, footing_y: feet.y };
        Self { lead: camera.wanted_lead(game, feet).clamp(LEADS.min, LEADS.max), ..camera }
    }

    pub fn follow(&mut self, game: &Platformer, blend: f32, delta: f32) {
        let feet = game.state.rabbit.feet.blended(blend);
        if game.state.rabbit.footing != Footing::Air {
            self.footing_y = feet.y;
        }
        self.lead.y -= feet.y - std::mem::replace(&mut self.last_y, feet.y);
        self.lead += (self.wanted_lead(game, feet) - self.lead) * (1.0 - (-FOLLOW_RATE * delta).exp());
        self.lead = self.lead.clamp(LEADS.min, LEADS.max);
    }

    /// What is in view. A map that is smaller than the field stands on its bottom edge, in the middle.
    pub fn view(&self, game: &Platformer, blend: f32) -> Rect {
        self.view_lowered(0.0, game, blend)
    }

    /// The same on a canvas. Thumbs cover its bottom corners on a touch screen, so the floor is put higher there.
    pub fn view_on(&self, canvas: &Canvas, game: &Platformer, blend: f32) -> Rect {
        self.view_lowered(canvas.touch_target.map_or(0.0, |_| THUMB_ROOM), game, blend)
    }

    fn view_lowered(&self, pixels: f32, game: &Platformer, blend: f32) -> Rect {
        let wanted = game.state.rabbit.feet.blended(blend) + self.lead + Vec2::Y * pixels - FIELD.center();
        let spare = game.map.area().size() - FIELD.size();
        let least = Vec2::new(spare.x / 2.0, spare.y).min(Vec2::ZERO);
        let corner = wanted.clamp(least, spare.max(least));
        Rect { min: corner, max: corner + FIELD.size() }
    }

    fn wanted_lead(&self, game: &Platformer, feet: Vec2) -> Vec2 {
        let (rabbit, above_footing) = (&game.state.rabbit, self.footing_y - feet.y);
        let ahead = rabbit.facing * RESTING_LEAD.x + rabbit.velocity.x * LOOK_AHEAD_SECONDS;
        let boss = game.boss().map(|boss| boss.home - feet).filter(|way| way.length() < BOSS_PULL.0);
        let unframed = (RESTING_LEAD.y + above_footing.min(STILL_RISE).abs()).min(FALLING_LEAD);
        let room = Room::around(&game.map, cell_at(feet - Vec2::Y));
        // A pit is worth a look only from what carries the rabbit over it, or on the way down.
        let is_over_a_drop =
            above_footing < -TILE || !matches!(rabbit.footing, Footing::Ground | Footing::Air);
        let floor = if is_over_a_drop { room.bottom } else { room.lowest_floor.unwrap_or(room.bottom) };
        let bottom = floor.max(self.footing_y) + GROUND_SHOWN;
        let middle = (bottom - FIELD.center().y).max((room.top + bottom - GROUND_SHOWN) / 2.0);
        Vec2::new(boss.map_or(ahead, |way| way.x * BOSS_PULL.1), unframed.min(middle - feet.y))
    }
}

/// The space that is joined to the rabbit's cell, within [`REACH`]. Each field is a y in pixels.
struct Room {
    top: f32,
    bottom: f32,
    lowest_floor: Option<f32>,
}

impl Room {
    fn around(map: &Map, start: Cell) -> Self {
        // From outside, a hidden way is not given away, and the depths of water or soil are not looked into.
        let medium = map.medium(start);
        let is_open = |cell: Cell| match map.medium(cell) {
            Tile::Air => map.substance(cell).is_none(),
            other => other == medium || other != Tile::FalseWall && cell.y <= start.y + SHALLOWS,
        };
        let (mut top, mut bottom, mut lowest_floor) = (start.y, start.y, None::<i32>);
        let (mut visited, mut waiting) = ([0_u32; 2 * REACH.y as usize + 1], vec![start]);
        while let Some(cell) = waiting.pop() {
            let place = cell - start + REACH;
            if (cell - start).abs().cmpgt(REACH).any() || visited[place.y as usize] >> place.x & 1 == 1 {
                continue;
            }
            visited[place.y as usize] |= 1 << place.x;
            (top, bottom) = (top.min(cell.y), bottom.max(cell.y));
            if !is_open(cell + IVec2::Y) || map.tile(cell + IVec2::Y) != Tile::Air {
                lowest_floor = lowest_floor.max(Some(cell.y));
            }
            let sides = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|side| cell + side);
            waiting.extend(sides.into_iter().filter(|&next| is_open(next)));
        }
        let below = |row: i32| (row + 1) as f32 * TILE;
        Self { top: below(top - 1), bottom: below(bottom), lowest_floor: lowest_floor.map(below) }
    }
}
