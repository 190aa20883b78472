//! Selected cells that have been moved or pasted float above the grid, which keeps what they cover.
//!
//! The level always shows them where they are, so it can be saved or played at any moment. To put them down is to
//! forget what they cover.

use std::sync::Arc;

use glam::IVec2;

use super::{Area, Draft, Selection};

/// Cells that lie on top of the grid. The empty ones among them are transparent.
#[derive(Clone, Debug, PartialEq)]
pub struct Floating {
    area: Area,
    /// Row by row. They are shared, since an editor keeps the selection of each step.
    symbols: Arc<[char]>,
    /// Each tile that is hidden, with its index in the area.
    covered: Vec<(usize, char)>,
}

impl Floating {
    pub(super) fn area(&self) -> Area {
        self.area
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &[char]> {
        self.symbols.chunks(self.area.size().x.max(1) as usize)
    }
}

impl Draft {
    /// The selected cells. Those that have not been moved yet, or have since been edited, cover nothing.
    pub(super) fn floating(&self, selection: &Selection) -> Option<Floating> {
        let (shown, empty) = (self.block(selection.cells?), self.empty_symbol());
        let is_current = |floating: &&Floating| {
            let mut pairs = floating.symbols.iter().zip(&shown.symbols);
            floating.area == shown.area && pairs.all(|(&own, &seen)| own == empty || own == seen)
        };
        let current = selection.floating.as_ref().filter(is_current).cloned();
        current.or_else(|| {
            Some(Floating { area: shown.area, symbols: shown.symbols.into(), covered: Vec::new() })
        })
    }

    /// Lays cells on an area of the grid.
    pub(super) fn add_floating(&mut self, area: Area, symbols: Arc<[char]>) -> Floating {
        let (mut shown, empty) = (self.block(area), self.empty_symbol());
        let mut covered: Vec<(usize, char)> = Vec::new();
        for (index, (seen, &own)) in shown.symbols.iter_mut().zip(symbols.iter()).enumerate() {
            if own != empty {
                covered.extend((*seen != empty).then_some((index, *seen)));
                *seen = own;
            }
        }
        self.write_block(&shown);
        Floating { area, symbols, covered }
    }

    /// Takes them off the grid, which shows again what they covered.
    pub(super) fn remove_floating(&mut self, floating: &Floating) {
        let (mut shown, empty) = (self.block(floating.area), self.empty_symbol());
        for (seen, _) in shown.symbols.iter_mut().zip(floating.symbols.iter()).filter(|pair| *pair.1 != empty)
        {
            *seen = empty;
        }
        floating.covered.iter().for_each(|&(index, symbol)| shown.symbols[index] = symbol);
        self.write_block(&shown);
    }

    /// Moves them by so many columns and rows, as far as the grid goes.
    pub(super) fn move_floating(&mut self, floating: &Floating, steps: IVec2) -> Floating {
        let Floating { area, symbols, .. } = floating;
        let steps = steps.clamp(-area.min, self.grid_area().max - area.max);
        if steps == IVec2::ZERO {
            return floating.clone();
        }
        self.remove_floating(floating);
        self.add_floating(area.shifted(steps), symbols.clone())
    }
}
