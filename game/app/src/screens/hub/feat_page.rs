//! The feats, a few to a page.

use fairground_rules::geometry::Rect;
use fairground_ui::{
    common::art,
    draw::{Canvas, Color},
    text::Text,
    widgets::{draw_tile, theme},
};
use fairground_views::stalls;
use glam::Vec2;

use super::{Page, note, show_arrows};
use crate::{
    context::{Context, Transition},
    rewards::feats::{self, Feat},
};

const ROWS: usize = 5;
const A_PAGE: usize = 2 * ROWS;
const FIRST_TILE: Rect = Rect::new(44.0, 132.0, 592.0, 86.0);
const PITCH: Vec2 = Vec2::new(600.0, 92.0);

#[derive(Default)]
pub(super) struct FeatPage {
    number: usize,
}

impl Page for FeatPage {
    fn show(&mut self, Context { ui, progress, .. }: &mut Context) -> Option<Transition> {
        let pages = feats::ALL.len().div_ceil(A_PAGE);
        for (index, feat) in feats::ALL.iter().skip(self.number * A_PAGE).take(A_PAGE).enumerate() {
            let shift = Vec2::new((index / ROWS) as f32, (index % ROWS) as f32) * PITCH;
            let area = Rect { min: FIRST_TILE.min + shift, max: FIRST_TILE.max + shift };
            draw_feat(feat, feat.is_done(&progress.profile), area, &mut ui.canvas);
        }
        let done = feats::done(&progress.profile).count();
        let words = format!("{done} of {} done. Page {} of {pages}", feats::ALL.len(), self.number + 1);
        Text::display(&words, 24.0)
            .color(theme::CREAM)
            .centered()
            .draw(&mut ui.canvas, Vec2::new(600.0, 676.0));
        self.number = (self.number + pages).saturating_add_signed(show_arrows(1110.0, ui) as isize) % pages;
        None
    }
}

fn draw_feat(feat: &Feat, is_done: bool, area: Rect, canvas: &mut Canvas) {
    let at = |x: f32, y: f32| area.min + Vec2::new(x, y);
    draw_tile(canvas, area);
    let tint = if is_done { Color::WHITE } else { theme::INK.faded(0.55) };
    art::ROSETTE.within(Rect::around(at(40.0, 43.0), 56.0, 66.0)).tinted(tint).draw(canvas);
    Text::display(feat.name, 22.0)
        .color(if is_done { theme::GOLD } else { theme::CREAM })
        .within(290.0)
        .draw(canvas, at(78.0, 25.0));
    if let Some(stall) = feat.game().and_then(stalls::find) {
        let title = note(stall.title, canvas).color(stall.accent.mixed(Color::WHITE, 0.45));
        title.right().within(200.0).draw(canvas, at(576.0, 25.0));
    }
    note(feat.task, canvas)
        .color(theme::LILAC)
        .draw_wrapped(canvas, Rect::new(area.min.x + 78.0, area.min.y + 38.0, 502.0, 46.0));
}
