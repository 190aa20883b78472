//! How a campaign's difficulty rises from level to level.

use fairground_app::assets::editor::art;
use fairground_rules::geometry::Rect;
use fairground_ui::{draw::Color, text::Text, widgets::theme};
use glam::Vec2;

use super::difficulty;
use crate::{
    campaign::{CampaignCommand, Row},
    panels::{
        Action,
        gui::{DIM, Gui, RAISED, SUNKEN, take_left},
    },
};

const SCALE_WIDTH: f32 = 72.0;

pub(super) fn difficulty_color(share: f32) -> Color {
    if share < 0.5 {
        theme::GREEN.mixed(theme::GOLD, 2.0 * share)
    } else {
        theme::GOLD.mixed(theme::RED, 2.0 * share - 1.0)
    }
}

pub(super) fn show(gui: &mut Gui, mut area: Rect, rows: &[Row]) {
    gui.canvas.fill(area, SUNKEN);
    let scale = take_left(&mut area, SCALE_WIDTH);
    let plot = area.grown(-10.0);
    for (name, share) in [("very hard", 1.0), ("moderate", 0.45), ("very easy", 0.0)] {
        let y = (plot.max.y - share * plot.size().y).round();
        gui.canvas.fill(Rect::new(plot.min.x, y, plot.size().x, 1.0), RAISED);
        Text::body(name, 12.0).color(DIM).right().draw(gui.canvas, Vec2::new(scale.max.x, y));
    }
    let width = plot.size().x / rows.len().max(1) as f32;
    let point = |(index, row): (usize, &Row)| {
        let share = difficulty(row)?.percent_failed() / 100.0;
        Some((
            index,
            share,
            Vec2::new(plot.min.x + (index as f32 + 0.5) * width, plot.max.y - share * plot.size().y),
        ))
    };
    let points = Vec::from_iter(rows.iter().enumerate().filter_map(point));
    points.windows(2).for_each(|pair| gui.canvas.line(pair[0].2, pair[1].2, 2.0, theme::LILAC.faded(0.7)));
    for (index, share, at) in points {
        let name = rows[index].draft.as_ref().map_or("", |draft| &draft.level().name);
        let help = format!("{}. {name}: difficulty {:.0}.", index + 1, 100.0 * share);
        let column = Rect::around(at.with_y(area.center().y), width, area.size().y);
        let is_lit = gui.region(column, Some(Action::Campaign(CampaignCommand::Select(index))), help)
            || rows[index].is_selected;
        let size = (width / 16.0).clamp(0.4, 0.8) * if is_lit { 1.5 } else { 1.0 };
        art::HANDLE.at(at).scaled(size).tinted(difficulty_color(share)).draw(gui.canvas);
    }
}
