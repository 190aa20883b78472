//! On a tablet, every target of the panels is as large as a fingertip, in the field, and clear of the others.

use std::collections::BTreeSet;

use fairground_rules::{
    edit::{Owner, Part, Selection},
    geometry::{FIELD, Rect},
};
use fairground_storage::BuiltIn;
use fairground_views::stalls;

use super::*;
use crate::editor::{
    commands::{self, ScreenCommand},
    ghost::{GhostCommand, GhostSource},
    layout::{FINGERTIP, SIDEBAR, VIEWPORT},
    state::{InspectorPage, ListId, Tool},
};

fn is_on_level(command: &Command) -> bool {
    use Command::{DragGridSide, DragMinimap, DragRotation, DragSpanEnd, InsertPoint};
    matches!(command, DragGridSide(_) | DragMinimap(_) | DragRotation(_) | DragSpanEnd(_) | InsertPoint(..))
}

impl Harness {
    /// The handles on the level lie wherever it puts them.
    fn panel_targets(&self) -> Vec<(Rect, Command)> {
        let mut targets = self.editor.panels.targets();
        targets.retain(|it| !is_on_level(&it.1));
        targets
    }

    fn has_target(&self, command: &Command) -> bool {
        self.panel_targets().iter().any(|it| it.1 == *command)
    }

    #[track_caller]
    fn check_targets(&mut self) {
        self.whole_frame(TICK_SECONDS);
        let (game, targets) = (self.editor.workspace.model.draft.game().id, self.panel_targets());
        for (area, command) in self.editor.panels.targets() {
            assert!(area.size().min_element() > FINGERTIP - 0.01, "{game}: {command:?} is {area:?}");
        }
        for (index, (area, command)) in targets.iter().enumerate() {
            assert_eq!(area.within(FIELD), *area, "{game}: {command:?}");
            let under = targets[..index].iter().find(|other| other.0.grown(-0.01).overlaps(*area));
            assert_eq!(under, None, "{game}: {command:?} at {area:?}");
        }
    }

    /// Drags the inspector's list to its end, and checks each screenful.
    fn check_inspector(&mut self) {
        self.check_targets();
        let Some(list) = self.editor.panels.scroll_area_at(SIDEBAR.center()) else { return };
        for _ in 0..list.hidden_rows.div_ceil(3) {
            self.stroke(list.area.center(), list.area.center() - Vec2::Y * 3.0 * list.row_height);
            self.check_targets();
        }
        assert_eq!(self.editor.workspace.lists.first_row(list), list.hidden_rows);
    }
}

#[test]
fn every_games_panels_suit_a_finger_on_each_tab_and_with_each_piece_selected() {
    for stall in stalls::ALL {
        let mut harness = Harness::of(BuiltIn::of_game(stall.game.id).next().unwrap().id).on_tablet();
        harness.editor.workspace.lists.open_groups.extend(stall.game.settings.iter().map(|it| it.group));
        for page in
            [InspectorPage::Review, InspectorPage::Words, InspectorPage::Backdrop, InspectorPage::Settings]
        {
            harness.tap(Command::OpenPage(page));
            assert!(harness.editor.workspace.model.page == page);
            harness.check_inspector();
        }
        let mut harness = Harness::of(stall.game.id).on_tablet();
        harness.check_targets();
        for kind in stall.game.placeable_pieces() {
            let fields =
                format!(r#"game: {:?}, pieces: [(kind: {:?}, at: (200, 200))]"#, stall.game.id, kind.name);
            let mut harness = Harness::of_file(&fields).on_tablet();
            harness.editor.workspace.model.selection = Selection::of(Owner::Piece(0), Part::Whole);
            for is_choosing in [true, false] {
                harness.editor.workspace.model.is_choosing_prop = is_choosing;
                harness.check_inspector();
            }
            assert!(harness.has_target(&Command::Deselect));
        }
    }
}

#[test]
fn problems_long_lists_and_the_timeline_suit_a_finger() {
    let words = Vec::from_iter((0..200).map(|index| format!("word{index}")));
    let mut harness =
        Harness::of_file(&format!(r#"game: "word-scramble", settings: {{"nope": 1}}, words: {words:?}"#))
            .on_tablet();
    harness.wait_until(|it| it.editor.analysis.has_errors());
    harness.check_targets();
    assert!(harness.has_target(&Command::Screen(ScreenCommand::GoToProblem(0))));
    assert!(harness.editor.panels.center_of(|it| matches!(it, Command::DragScrollBar(_))).is_some());

    let mut harness = meadow();
    harness.wait_until(|it| it.editor.analysis.prover_run().is_some());
    let mut harness = harness.on_tablet();
    harness.tap(commands::ghost(GhostCommand::Toggle(GhostSource::Prover)));
    harness.wait_until(|it| it.editor.ghost.frame().is_some());
    harness.check_targets();
    assert!(harness.editor.panels.center_of(|it| matches!(it, Command::DragScrubber(_))).is_some());
}

#[test]
fn a_long_palette_scrolls_by_a_drag_and_by_its_arrows() {
    let mut harness = meadow().on_tablet();
    let count = harness.editor.workspace.tools.palette.len();
    let list = harness.editor.panels.scroll_area_at(Vec2::new(VIEWPORT.center().x, 690.0)).unwrap();
    assert!(list.id == ListId::Palette && !harness.has_target(&Command::SetBrush(count - 1)));
    for _ in 0..count / 8 {
        harness.stroke(list.area.center(), list.area.center() - Vec2::X * list.area.size().x);
    }
    harness.tap(Command::SetBrush(count - 1));
    assert_eq!(harness.editor.workspace.tools.brush_index, count - 1);
    for _ in 0..count / 8 {
        harness.tap(Command::Scroll(list, list.hidden_rows as f32 - count as f32));
    }
    assert!(harness.has_target(&Command::SetBrush(0)));
}

#[test]
fn the_whole_palette_suits_a_phone_and_leads_to_its_last_entry() {
    const PHONE: f32 = 100.0;
    let mut harness = meadow().on_tablet();
    harness.app.ui().smallest_target = PHONE;
    harness.whole_frame(TICK_SECONDS);
    let is_large = |area: &Rect| area.size().min_element() >= PHONE;
    let open = harness.editor.panels.areas_of(|it| *it == Command::TogglePalette).find(is_large).unwrap();
    harness.stroke(open.center(), open.center());
    let (count, mut seen) = (harness.editor.workspace.tools.palette.len(), BTreeSet::new());
    for _ in 0..8 {
        harness.check_targets();
        let targets = harness.panel_targets().into_iter().filter(|it| is_large(&it.0));
        seen.extend(
            targets.filter_map(|it| if let Command::SetBrush(index) = it.1 { Some(index) } else { None }),
        );
        harness.stroke(VIEWPORT.center(), VIEWPORT.center() - Vec2::Y * 2.0 * PHONE);
    }
    assert_eq!((seen.len(), harness.is_unsaved()), (count, false));
    harness.tap(Command::SetBrush(count - 1));
    let tools = &harness.editor.workspace.tools;
    assert_eq!((tools.brush_index, tools.is_palette_open), (count - 1, false));
    assert!(harness.has_target(&Command::SetBrush(count - 1)), "the strip has scrolled to it");
}

#[test]
fn the_handles_and_the_buttons_of_a_selection_suit_a_finger() {
    let track = r#"tracks: [(points: [(200, 400), (600, 400), (1000, 400)], spans: [(kind: "tunnel", from: 0.2, to: 1)])]"#;
    let mut harness = Harness::of_file(&format!(r#"game: "luxor", {track}"#)).on_tablet();
    [Command::SetTool(Tool::Select), Command::SelectAll].into_iter().for_each(|command| harness.tap(command));
    harness.check_targets();
    assert_eq!(harness.editor.panels.areas_of(is_on_level).count(), 4);
    assert!(harness.has_target(&Command::Screen(ScreenCommand::AddStamp)));
}
