//! Selected cells that have been moved or pasted float above the grid, which keeps what they cover.
//!
//! The level always shows them where they are, so it can be saved or played at any moment. To put them down is to
//! forget what they cover.

use std::sync::Arc;

use glam::IVec2;

use super::{Area, Block, Draft, Selection, Transform};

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

    /// Flips or turns them about their middle, or as near to it as the grid allows, unless they would not fit.
    pub(super) fn transform_floating(
        &mut self,
        floating: &Floating,
        transform: Transform,
    ) -> Option<Floating> {
        let (old_size, size) = (floating.area.size(), transform.size(floating.area.size()));
        let last_corner = Some(self.grid_area().max - size).filter(|corner| corner.min_element() >= 0)?;
        let area = Area { min: IVec2::ZERO, max: size };
        let mut block = Block { area, symbols: floating.symbols.to_vec() };
        for (cell, &symbol) in floating.area.cells().zip(floating.symbols.iter()) {
            block.set(
                transform.cell(cell - floating.area.min, old_size),
                transform.symbol(self.game(), symbol),
            );
        }
        // The division rounds toward 0, so a second turn undoes the half cell by which the first was off.
        let corner = (floating.area.min + (old_size - size) / 2).clamp(IVec2::ZERO, last_corner);
        self.remove_floating(floating);
        Some(self.add_floating(area.shifted(corner), block.symbols.into()))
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
