//! How finely a search looks: the keys that it tries, and the states that it counts as one.

use std::cmp;

use super::{Risk, tree::SearchState};
use crate::{
    Buttons,
    games::platformer::{Cell, Footing, Platformer, Rabbit, Tile, Tuning},
    rng::Rng,
};

/// Ticks of standing still. Near things that move, moments this far apart count as different.
pub const WAIT_TICKS: u32 = 18;

/// The ticks between the moments at which a cannon may be fired.
const AIMING_TICKS: u32 = 3;

/// Equal for states that are too alike to be worth telling apart.
pub type StateKey = ([i32; 6], u64);

/// The parameters of one search.
#[derive(Clone, Copy)]
pub struct SearchParams {
    pub risk: Risk,
    /// Ticks for which keys stay as they are.
    pub stride_ticks: u32,
    /// States count as one if they are this many pixels apart.
    pub place_grain: f32,
    /// The same, in pixels a second.
    pub speed_grain: f32,
    /// What a heart is worth, in ticks. With none, it takes no hit at all.
    pub heart_cost: Option<u32>,
    /// It gives up after this much work without getting any nearer.
    pub give_up_after: u64,
    /// A plan is long enough once it has come this many cells nearer.
    pub plan_cells: u32,
    /// Whether it also plays at random where it is stuck.
    pub tries_at_random: bool,
}

impl SearchParams {
    /// Ten decisions a second, as a person might make.
    pub const HUMAN: Self = Self {
        risk: Risk::Low,
        stride_ticks: 6,
        place_grain: 14.0,
        speed_grain: 180.0,
        heart_cost: Some(900),
        give_up_after: 1_000_000,
        plan_cells: u32::MAX,
        tries_at_random: false,
    };

    /// Whichever of the two searches harder.
    pub fn or_harder(self, other: Self) -> Self {
        cmp::max_by_key(other, self, |params| (params.give_up_after, params.risk))
    }

    /// The keys that are worth trying, each with the ticks to hold them for.
    pub fn moves(
        &self,
        SearchState { rabbit, held, .. }: &SearchState,
        does_time_matter: bool,
        Platformer { map, tuning, .. }: &Platformer,
    ) -> impl Iterator<Item = (Buttons, u32)> + Clone + use<> {
        let (footing, cell) = (rabbit.footing, rabbit.cell());
        let (is_in_air, is_loaded) = (footing == Footing::Air, matches!(footing, Footing::Cannon(_)));
        let goes_any_way = matches!(footing, Footing::Water | Footing::Soil);
        // The jump key is only ever pressed where that does something, and kept down in the air.
        let may_press = self.may_jump(rabbit, tuning) || (is_in_air && rabbit.has_dandelion);
        let may_jump = goes_any_way || if held.any(Buttons::PRIMARY) { is_in_air } else { may_press };
        let is_at_ladder = map.tile(cell) == Tile::Ladder || footing == Footing::Ladder;
        let lets_through = |floor: Cell| {
            map.tile(floor).is_plank() || map.tile(floor) == Tile::Ladder || map.fill(floor) == Tile::Soil
        };
        let may_dive = goes_any_way || map.wind(cell).y < 0;
        let may_let_go =
            matches!(footing, Footing::Wall | Footing::Bubble | Footing::Rope(_) | Footing::ZipLine(_));
        let may_descend =
            is_at_ladder || may_dive || may_let_go || rabbit.cells_underfoot().any(lets_through);
        let may_steer = !is_loaded && rabbit.shot_ticks == 0;
        let may_run = may_steer && !footing.is_held();
        let may_wait = does_time_matter && !is_in_air && !footing.is_held() && rabbit.velocity.x == 0.0;
        let stride = if is_loaded { self.stride_ticks.min(AIMING_TICKS) } else { self.stride_ticks };
        let moves = [
            (Buttons::RIGHT, stride, may_run),
            (Buttons::LEFT, stride, may_run),
            (Buttons::NONE, if may_wait { WAIT_TICKS } else { stride }, true),
            (Buttons::PRIMARY | Buttons::RIGHT, stride, may_jump && may_steer),
            (Buttons::PRIMARY | Buttons::LEFT, stride, may_jump && may_steer),
            (Buttons::PRIMARY, stride, may_jump && rabbit.shot_ticks == 0),
            (Buttons::UP, stride, is_at_ladder),
            (Buttons::DOWN, stride, may_descend),
            (Buttons::DOWN | Buttons::RIGHT, stride, may_dive),
            (Buttons::DOWN | Buttons::LEFT, stride, may_dive),
        ];
        moves.into_iter().filter_map(|(held, ticks, is_worthwhile)| is_worthwhile.then_some((held, ticks)))
    }

    /// The ticks of a move in random play. Only a player who takes risks changes keys within a stride.
    pub(super) fn ticks_at_random(&self, rng: &mut Rng) -> u32 {
        let longest = Self::HUMAN.stride_ticks;
        if self.risk == Risk::Low { longest } else { 1 + rng.below(longest as usize) as u32 }
    }

    /// Whether a player who takes risks would think again before the stride is over: on landing, and at the last chance to jump.
    pub(super) fn cuts_stride(&self, before: &Rabbit, after: &Rabbit, tuning: &Tuning) -> bool {
        let (was_in_air, is_in_air) = (before.footing == Footing::Air, after.footing == Footing::Air);
        self.risk > Risk::Low
            && if is_in_air { after.coyote_ticks_left(tuning) == Some(0) } else { was_in_air }
    }

    pub fn state_key(&self, state: &SearchState, does_time_matter: bool, tuning: &Tuning) -> StateKey {
        let rabbit = &state.rabbit;
        let place = (rabbit.feet.now / self.place_grain).as_ivec2();
        let speed = (rabbit.velocity / self.speed_grain).as_ivec2();
        let marks = [
            rabbit.footing == Footing::Air,
            rabbit.footing == Footing::Ladder,
            rabbit.velocity.x == 0.0,
            rabbit.safe_ticks > 0,
            state.held.any(Buttons::PRIMARY),
            self.may_jump(rabbit, tuning),
        ];
        let marks =
            marks.into_iter().fold(i32::from(rabbit.hearts), |bits, mark| bits << 1 | i32::from(mark));
        let moment_ticks = if matches!(rabbit.footing, Footing::Cannon(_)) { 1 } else { WAIT_TICKS };
        let moment = if does_time_matter { (state.tick / moment_ticks) as i32 } else { -1 };
        ([place.x, place.y, speed.x, speed.y, marks, moment], rabbit.mode_key())
    }

    fn may_jump(&self, rabbit: &Rabbit, tuning: &Tuning) -> bool {
        !matches!(rabbit.footing, Footing::Air | Footing::Bubble)
            || (self.risk > Risk::Low && rabbit.footing == Footing::Air)
                && rabbit.coyote_ticks_left(tuning).is_some()
    }
}
