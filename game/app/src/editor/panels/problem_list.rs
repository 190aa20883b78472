//! The live list of what is wrong with the level. A press on a problem goes to it.

use fairground_rules::{edit::Draft, geometry::Rect, level::Problem};
use fairground_ui::{
    text::Text,
    widgets::{
        compact_controls::{BUTTON_COLOR, left_middle},
        theme,
    },
};
use glam::Vec2;

use crate::{
    assets::editor::art,
    editor::{
        commands::{Command, ScreenCommand},
        gui::{Gui, problem_icon, problem_summary, problem_tooltip},
        layout::TOUCH_ROW_HEIGHT,
        state::{ListId, Lists},
    },
};

const ROW_HEIGHT: f32 = 40.0;
const BIN_SIDE: f32 = 32.0;

pub(super) fn show(gui: &mut Gui, list: Rect, problems: &[Problem], draft: &Draft, lists: &Lists) {
    let row_height = gui.by_device(ROW_HEIGHT, TOUCH_ROW_HEIGHT);
    for (index, area) in gui.list(lists, ListId::Problems, list, row_height, problems.len()) {
        let problem = &problems[index];
        let is_removable = draft.removal_for(problem).is_some();
        let (beside_bin, bin) = gui.split_row(area, BIN_SIDE);
        let row = if is_removable { beside_bin } else { area };
        let is_hovered = gui.row(row, Command::Screen(ScreenCommand::GoToProblem(index)));
        theme::PILL.draw(gui.canvas, area, BUTTON_COLOR.faded(if is_hovered { 0.9 } else { 0.45 }));
        problem_icon(problem).at(left_middle(area, 17.0)).scaled(0.68).draw(gui.canvas);
        let margin = if is_removable { area.max.x - bin.min.x } else { 4.0 };
        let label = Rect { min: area.min.with_x(area.min.x + 34.0), max: area.max - Vec2::X * margin };
        Text::body(&problem_summary(problem), 14.0).color(theme::CREAM).draw_wrapped(gui.canvas, label);
        if is_hovered {
            gui.tooltip(area, problem_tooltip(problem));
        }
        if is_removable {
            let remove = Command::Screen(ScreenCommand::RemoveCause(index));
            gui.icon_button(bin, art::BIN, remove, "Remove it from the level");
        }
    }
}
