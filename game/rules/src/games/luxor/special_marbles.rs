//! What happens to stone, ice and chameleons.

use super::{Chain, ChainItem, Color, Event, Kind, Luxor, Marble, Slot, scoring};
use crate::TICKS_PER_SECOND;

/// Ticks for which a chameleon keeps a colour.
pub(super) const COLOR_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// A shot has struck this slot, or a match at this step of a cascade has gone beside it.
pub(super) fn wear(game: &mut Luxor, lane: usize, slot: Slot, step: u8) {
    let (at, chain) = (game.place_of(lane, slot), &mut game.state.chains[lane]);
    match chain.get(slot) {
        ChainItem { is_vanishing: true, .. } => {}
        ChainItem { kind: Kind::Stone, .. } => {
            chain.replace(slot, Marble { kind: Kind::CrackedStone, color: None });
            game.events.push(Event::Cracked { at });
        }
        ChainItem { kind: Kind::CrackedStone, .. } => scoring::take(game, [(lane, slot)], at, step),
        ChainItem { kind: Kind::Ice, .. } => {
            for slot in chain.ice_through(slot) {
                make_plain(&mut game.state.chains[lane], slot);
                game.events.push(Event::Thawed { at: game.place_of(lane, slot) });
            }
        }
        _ => {}
    }
}

/// The chameleons on either side of a sphere that was just shot in keep the colours that they have.
pub(super) fn settle_chameleons(chain: &mut Chain, shot: Slot) {
    for slot in chain.beside(shot, shot).into_iter().flatten() {
        if chain.get(slot).kind == Kind::Chameleon {
            make_plain(chain, slot);
        }
    }
}

pub(super) fn change_colors(game: &mut Luxor) {
    if !game.tuning.has_chameleons || !game.state.ticks.is_multiple_of(COLOR_TICKS) {
        return;
    }
    let next: Vec<Color> = Color::all().map(|color| game.color_after(color)).collect();
    let mut has_changed = false;
    for chain in &mut game.state.chains {
        let chameleons: Vec<ChainItem> = chain.iter().filter(|item| item.kind == Kind::Chameleon).collect();
        for ChainItem { slot, kind, color, distance, .. } in chameleons {
            chain.replace(slot, Marble { kind, color: color.map(|color| next[usize::from(color.0)]) });
            has_changed |= distance >= 0.0;
        }
    }
    game.events.extend(has_changed.then_some(Event::ColorsChanged));
}

fn make_plain(chain: &mut Chain, slot: Slot) {
    chain.replace(slot, Marble { kind: Kind::Plain, color: chain.get(slot).color });
}
