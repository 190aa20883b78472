//! A campaign's levels, a row for each, under the curve of their difficulty.

mod curve;

use fairground_app::{
    editor::level_drawing,
    jobs::{NoteKind, ProofResult},
};
use fairground_rules::{
    TICKS_PER_SECOND,
    geometry::Rect,
    solver::{difficulty::Difficulty, review::Medal},
};
use fairground_ui::{
    common,
    text::Text,
    widgets::{hud, theme},
};
use fairground_views::stalls;

use super::{
    Action, Held, Shown,
    gui::{DIM, Gui, RAISED, ROW_HEIGHT, SUNKEN, take_left, take_right},
    review,
};
use crate::campaign::{Campaign, CampaignCommand, ExportFormat, Row, count_of_levels};
use curve::difficulty_color;

const CURVE_HEIGHT: f32 = 104.0;
const LEVEL_HEIGHT: f32 = 60.0;
const TICK_WIDTH: f32 = 58.0;
const PICTURE_WIDTH: f32 = 102.0;
/// The columns at the right, each with its width.
const COLUMNS: [(&str, f32); 5] =
    [("Verdict", 134.0), ("Traps", 54.0), ("Medals", 118.0), ("Length", 64.0), ("Difficulty", 128.0)];

pub(super) fn show(gui: &mut Gui, campaign: &Campaign, shown: Shown) {
    let (buttons, curve) = (gui.take_top(ROW_HEIGHT + 6.0), gui.take_top(CURVE_HEIGHT));
    show_buttons(gui, buttons, campaign, shown);
    curve::show(gui, curve.grown(-6.0), &campaign.rows);
    let mut heading = gui.take_top(ROW_HEIGHT);
    let are_all_selected = !campaign.rows.is_empty() && campaign.rows.iter().all(|row| row.is_selected);
    let command = CampaignCommand::SelectAll(!are_all_selected);
    show_tick_box(gui, take_left(&mut heading, TICK_WIDTH / 2.0), are_all_selected, command);
    if campaign.rows.len() as f32 * LEVEL_HEIGHT > gui.area.size().y {
        take_right(&mut heading, super::gui::SCROLL_BAR_WIDTH);
    }
    COLUMNS.iter().rev().for_each(|&(name, width)| gui.label(take_right(&mut heading, width), name, DIM));
    gui.label(heading, &count_of_levels(campaign.rows.len()), DIM);
    if campaign.rows.is_empty() && !campaign.is_loading() {
        return gui.placeholder("Press New level, or list My levels and press Add beside one.");
    }
    let current = campaign.rows.iter().position(|row| row.is_selected);
    gui.list(LEVEL_HEIGHT, campaign.rows.len(), current, |gui, index, area| {
        show_row(gui, area, index, &campaign.rows[index]);
        match shown.held.filter(|_| gui.is_hovered(area)) {
            Some(&Held::Row(held)) => gui.drop_mark(area, held, index),
            Some(Held::Art(_)) => gui.canvas.outline(area, 2.0, theme::GOLD),
            _ => {}
        }
    });
}

/// Under the table, where a level has its timeline: what the whole campaign comes to.
pub(super) fn show_details(gui: &mut Gui, campaign: &Campaign) {
    let results = Vec::from_iter(campaign.rows.iter().filter_map(|row| review::status_of(row).result()));
    let waiting = campaign.rows.iter().filter(|row| row.review.is_none() && row.draft.is_ok()).count();
    let is_sound = |result: &&&ProofResult| result.is_won() && result.review.warning().is_none();
    let sound = results.iter().filter(is_sound).count();
    let seconds = results.iter().filter_map(|result| length(result)).sum::<u32>() / TICKS_PER_SECOND;
    let lines = [
        format!("{} of {} reviewed.", campaign.rows.len() - waiting, count_of_levels(campaign.rows.len())),
        format!(
            "{sound} beatable with no warning, and {} to look at.",
            campaign.rows.len() - waiting - sound
        ),
        format!("One win of each takes {} in all.", hud::clock(seconds)),
    ];
    let title = gui.take_top(ROW_HEIGHT + 8.0);
    gui.sized_label(title, &campaign.manifest.title, 18.0, theme::GOLD);
    for line in lines.into_iter().filter(|_| !campaign.rows.is_empty()) {
        let row = gui.take_top(ROW_HEIGHT - 4.0);
        gui.label(row, &line, theme::CREAM);
    }
}

fn show_buttons(gui: &mut Gui, mut row: Rect, campaign: &Campaign, shown: Shown) {
    let act = |command: CampaignCommand| Some(Action::Campaign(command));
    let has_levels = !campaign.rows.is_empty();
    let export = |format: ExportFormat| act(CampaignCommand::Export(format)).filter(|_| has_levels);
    gui.button(
        take_right(&mut row, 136.0),
        "Export web page",
        false,
        export(ExportFormat::Page),
        "Put one page that plays them all among your downloads.",
    );
    gui.button(
        take_right(&mut row, 104.0),
        "Export pack",
        false,
        export(ExportFormat::Pack),
        "Put a .fairpack among your downloads.",
    );
    if campaign.is_pack() {
        let game = shown.catalog.game;
        let (label, help) = (
            format!("New level of {}", stalls::of_game(game).title),
            "Add one to the pack, and open it. The posters on the left choose the game.",
        );
        gui.button(take_left(&mut row, 244.0), &label, false, act(CampaignCommand::AddNew(game.id)), help);
        let remove =
            act(CampaignCommand::RemoveSelected).filter(|_| campaign.rows.iter().any(|row| row.is_selected));
        gui.button(
            take_left(&mut row, 80.0),
            "Remove",
            false,
            remove,
            "Take the ticked levels out of the pack. They stay in My levels.",
        );
    }
    if campaign.levels().any(|(_, level)| shown.pictures.is_outdated(level)) {
        let help = "Some levels show an older version of a picture that has been saved again.";
        gui.button(take_left(&mut row, 130.0), "Update pictures", true, Some(Action::UpdatePictures), help);
    }
}

/// How the bots have fared, if they have played. An unbeatable level has no figure.
fn difficulty(row: &Row) -> Option<&Difficulty> {
    review::status_of(row).result().map(|result| &result.review.difficulty).filter(|it| it.seeds() > 0)
}

/// Of the bots' middle win, or else of the prover's.
fn length(result: &ProofResult) -> Option<u32> {
    result.review.difficulty.median_ticks().or(result.is_won().then_some(result.route.ticks))
}

fn show_tick_box(gui: &mut Gui, area: Rect, is_ticked: bool, command: CampaignCommand) {
    let is_hovered =
        gui.region(area, Some(Action::Campaign(command)), "Tick levels to change them together.");
    let square = Rect::around(area.center().round(), 16.0, 16.0);
    gui.canvas.fill(square, SUNKEN);
    gui.canvas.outline(square, 1.0, if is_hovered { theme::CREAM } else { DIM });
    if is_ticked {
        common::art::ICON_CHECK.within(square.grown(-1.0)).tinted(theme::GOLD).draw(gui.canvas);
    }
}

fn show_row(gui: &mut Gui, mut area: Rect, index: usize, row: &Row) {
    let grab = |opens: bool| Some(Action::GrabRow { row: index, opens });
    gui.row(area, false, grab(false), "Drag to reorder. Click to tick, with Shift for a run of levels.");
    if row.is_selected {
        gui.canvas.fill(area, super::gui::CHOSEN.faded(0.5));
    }
    gui.canvas.fill(Rect::new(area.min.x, area.min.y, area.size().x, 1.0), RAISED);
    show_tick_box(
        gui,
        take_left(&mut area, TICK_WIDTH / 2.0),
        row.is_selected,
        CampaignCommand::Toggle(index),
    );
    let number = take_left(&mut area, TICK_WIDTH / 2.0).center();
    Text::body(&(index + 1).to_string(), 13.0).color(DIM).centered().draw(gui.canvas, number);
    let draft = match &row.draft {
        Ok(draft) => draft,
        Err(cause) => return gui.paragraph(area, &format!("{}: {cause}", row.file.display()), theme::PINK),
    };
    let mut cells = COLUMNS.map(|_| area);
    (0..COLUMNS.len()).rev().for_each(|column| cells[column] = take_right(&mut area, COLUMNS[column].1));
    let is_hovered = gui.region(area, grab(true), "Click to open, or drag to reorder.");
    let (stall, picture) = (stalls::of_game(draft.game()), take_left(&mut area, PICTURE_WIDTH));
    level_drawing::draw_thumbnail(stall, draft, Rect::around(picture.center(), 96.0, 54.0), gui.canvas);
    gui.label(half(area, 0), &draft.level().name, if is_hovered { theme::GOLD } else { theme::CREAM });
    gui.sized_label(half(area, 1), stall.title, 12.0, DIM);

    let ([verdict, traps, medals, time, hardness], status) = (cells, review::status_of(row));
    gui.region(verdict, None, status.reason());
    review::draw_verdict(gui, verdict, status, 14.0);
    for (index, medal) in [Medal::Silver, Medal::Gold].into_iter().enumerate() {
        review::draw_medal(
            gui,
            half(medals, index),
            medal,
            draft.level(),
            status.result().map(|it| &it.review),
        );
    }
    let Some(result) = status.result() else { return };
    match result.review.notes.iter().filter(|note| note.kind == NoteKind::Trap).count() {
        0 => gui.label(traps, "none", DIM),
        count => gui.label(traps, &count.to_string(), theme::GOLD),
    }
    length(result)
        .into_iter()
        .for_each(|ticks| gui.label(time, &hud::clock(ticks / TICKS_PER_SECOND), theme::CREAM));
    if let Some(difficulty) = difficulty(row) {
        let share = difficulty.percent_failed() / 100.0;
        gui.label(
            half(hardness, 0),
            &format!("{}, {}", difficulty.rating(), difficulty.grade()),
            theme::CREAM,
        );
        review::draw_share(gui, half(hardness, 1).grown(-6.0), share, difficulty_color(share));
    }
}

/// The upper line of a cell, or the lower.
fn half(cell: Rect, line: usize) -> Rect {
    Rect::new(cell.min.x, cell.center().y - 22.0 + 22.0 * line as f32, cell.size().x, 22.0)
}
