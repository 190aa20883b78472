//! Carries out commands.

use fairground_rules::{
    edit::{Edit, Owner, Part, Selection, Splice, Symmetry, Transform},
    games::luxor::waves,
    level::{Place, Problem},
};
use fairground_ui::{
    Ui,
    common::sound as common_sound,
    input::{NOT_COPIED, ShortcutModifier},
    widgets::prompt::fill_placeholders,
};
use glam::Vec2;

use super::{Gesture, ToolGesture, Workspace, clipboard, gesture::ROTATION_STEP_DEGREES};
use crate::{
    assets::editor::sound,
    editor::{
        commands::{Command, ScreenCommand},
        layout::VIEWPORT,
        state::{Camera, InputField, InspectorPage, Lists, Model, StatusLine, Tool},
    },
};

/// How much a zoom button zooms.
const ZOOM_STEP: f32 = 1.4;
/// Rows of a group that are scrolled into view as it opens.
const REVEALED_SETTINGS: usize = 3;

/// Whether a command would do anything just now.
pub(in crate::editor) fn is_enabled(command: &Command, model: &Model, lists: &Lists) -> bool {
    match command {
        Command::Undo => model.can_undo(),
        Command::Redo => model.draft.can_redo(),
        Command::Cut | Command::Copy | Command::Duplicate | Command::Delete => {
            !model.selection.is_empty() || lists.current_item(model).is_some()
        }
        Command::Rotate
        | Command::RotateBack
        | Command::Flip(_)
        | Command::Screen(ScreenCommand::AddStamp) => !model.selection.is_empty(),
        Command::Reverse => !model.selection.parts.is_empty(),
        Command::Tune => model.has_tunable_tiles(),
        _ => true,
    }
}

/// Nothing is being dragged or typed when this is called. `pointer` is where the mouse was pressed, if it was.
pub(super) fn execute(command: Command, pointer: Option<Vec2>, workspace: &mut Workspace, ui: &mut Ui) {
    let Workspace { model, tools, camera, lists, status, gesture, .. } = &mut *workspace;
    match command {
        _ if !is_enabled(&command, model, lists) => return,
        Command::SetBrush(index) if index >= tools.palette.len() => return,
        Command::Screen(_) => {}
        Command::Undo | Command::Redo => ui.audio.play(&sound::REWIND),
        Command::Cut | Command::Delete | Command::RemoveItem(_) | Command::RemoveAnswer(..) => {
            ui.audio.play(&sound::RUB)
        }
        _ => ui.audio.play(&common_sound::MOVE),
    }
    let at = camera.to_level(pointer.unwrap_or_default());
    match command {
        Command::Screen(command) => workspace.screen_commands.push(command),

        Command::SetTool(tool) => tools.set_tool(tool),
        Command::SetBrush(index) => {
            tools.set_brush(index);
            model.deselect();
        }
        Command::TogglePalette => tools.is_palette_open ^= true,
        Command::CycleMirror => cycle_mirror(model, status),
        Command::ToggleSnap => tools.is_snapping ^= true,
        Command::ToggleShift => tools.is_shift_locked ^= true,

        Command::Undo => model.undo(),
        Command::Redo => model.redo(),
        Command::SelectAll => (model.selection, tools.tool) = (model.draft.select_all(), Tool::Select),
        Command::Deselect if tools.is_palette_open => tools.is_palette_open = false,
        Command::Deselect => model.deselect(),
        Command::Delete => delete(model, lists),
        Command::Rotate | Command::RotateBack => {
            rotate(ui.input.is_shift_held || command == Command::RotateBack, model, status)
        }
        Command::Flip(flip) => transform(flip, model, status),
        Command::Tune => {
            model.selection = model.draft.tiles_to_pieces(model.selection.cells.unwrap_or_default())
        }
        Command::Reverse => model.selection.by_owner().into_keys().for_each(|it| model.draft.reverse(it)),
        Command::SetSetting(name, value) => model.set_setting(&name, value),

        Command::OpenPage(page) => {
            model.deselect();
            model.page = page;
        }
        Command::ToggleGroup(group, list, row) => {
            // The focus keeps its place on screen, so only a pointer's press scrolls.
            if !lists.open_groups.remove(group) && lists.open_groups.insert(group) && pointer.is_some() {
                lists.wanted_row = Some((list, row + REVEALED_SETTINGS));
            }
        }
        Command::ChooseProp(is_choosing) => model.is_choosing_prop = is_choosing,
        Command::SelectPiece(index) => {
            (model.selection, tools.tool) = (Selection::of(Owner::Piece(index), Part::Whole), Tool::Select)
        }
        Command::AddWave(track) => {
            let (index, wave) =
                (model.draft.level().pieces.len(), waves::next_piece(model.draft.level(), track));
            model.draft.apply(Edit::Pieces(Splice::insert(index, [wave])));
            (model.selection, tools.tool) = (Selection::of(Owner::Piece(index), Part::Whole), Tool::Select);
        }
        Command::RemoveBackdrop => model.draft.apply(Edit::Backdrop(None)),
        Command::RemovePicture(question) => model.change_question(question, |it| it.picture = None),

        Command::Cut | Command::Copy => {
            let is_copied = ui.clipboard.copy(clipboard::fragment(model, lists).to_string());
            if command == Command::Cut {
                // A path is copied whole, so it is cut whole.
                model.selection.parts = model.selection.parts.iter().map(|it| (it.0, Part::Whole)).collect();
                delete(model, lists);
            }
            let words = fill_placeholders(
                &ui.canvas,
                "Copied. <Ctrl+V pastes it,|You can paste it> here or in another level.",
            );
            let copied = ShortcutModifier::default().label(&words);
            status.show(if is_copied { &copied } else { NOT_COPIED });
        }
        Command::Paste => workspace.request_paste(ui),
        Command::Duplicate => clipboard::duplicate(workspace),

        Command::ZoomIn => camera.zoom_about(VIEWPORT.center(), ZOOM_STEP),
        Command::ZoomOut => camera.zoom_about(VIEWPORT.center(), 1.0 / ZOOM_STEP),
        Command::ZoomToFit => {
            *camera = Camera { is_following: camera.is_following, ..Camera::fitting(&model.draft) }
        }

        Command::DragSlider(setting, groove) => *gesture = Some(Gesture::Slide { setting, groove }),
        Command::Scroll(area, rows) => _ = lists.scroll_by(area, rows),
        Command::DragScrollBar(area) => *gesture = Some(Gesture::Scroll(area)),
        Command::DragMinimap(minimap) => *gesture = Some(Gesture::Minimap(minimap)),
        Command::DragScrubber(scrubber) => *gesture = Some(Gesture::Scrub(scrubber)),
        Command::DragGridSide(side) => {
            *gesture = Some(ToolGesture::Resize { side, from: at, area: model.draft.grid_area() }.into())
        }
        Command::DragRotation(piece) => *gesture = Some(ToolGesture::Rotate { piece }.into()),
        Command::DragSpanEnd(end) => {
            model.selection = Selection::of(Owner::Track(end.track), Part::Span(end.span));
            let offset = model.draft.position(Owner::Track(end.track), end.ends[0].max(0.0)) - at;
            *gesture = Some(ToolGesture::SpanEnd { end, offset }.into());
        }
        Command::DragQuestion(from, list) => {
            lists.current = from;
            *gesture = Some(Gesture::Reorder { from, list });
        }
        Command::InsertPoint(owner, segment) => {
            model.draft.insert_point(owner, segment, at);
            *gesture = Some(ToolGesture::grab((owner, Part::Point(segment + 1)), at, model).into());
        }

        Command::EditText(field, area) => {
            workspace.begin_typing(field);
            if let (Some(entry), Some(pointer), true) =
                (&mut workspace.text_entry, pointer, field.is_sentence())
            {
                entry.text.click(&ui.canvas, area, pointer.x);
            }
        }
        Command::AddQuestion => workspace.begin_typing(InputField::NewQuestion),
        Command::OpenQuestion(question) => lists.current = question,
        Command::RemoveItem(item) => remove_item(item, model, lists),
        Command::RemoveAnswer(question, answer) => {
            model.change_question(question, |it| drop(it.answers.remove(answer)))
        }
        Command::MarkCorrect(question, answer) => {
            model.change_question(question, |it| it.answers[..=answer].rotate_right(1))
        }
    }
    if workspace.gesture.is_none() && workspace.text_entry.is_none() {
        workspace.end_step(&mut ui.audio);
    }
}

/// Selects what a problem is about, and brings it into view.
pub(in crate::editor) fn go_to_problem(
    problem: &Problem,
    model: &mut Model,
    camera: &mut Camera,
    lists: &mut Lists,
) {
    if let Some(place) = model.draft.locate(problem) {
        camera.look_closely_at(place);
    }
    model.selection = match problem.place {
        Place::Piece(piece) | Place::PieceSetting { piece, .. } => {
            Selection::of(Owner::Piece(piece), Part::Whole)
        }
        Place::TrackPoint { track, point } => Selection::of(Owner::Track(track), Part::Point(point)),
        Place::Span { track, span } => Selection::of(Owner::Track(track), Part::Span(span)),
        Place::Track(track) => Selection::of(Owner::Track(track), Part::Whole),
        _ => Selection::default(),
    };
    match &problem.place {
        &(Place::Word(item) | Place::Question(item)) => lists.go_to(item),
        Place::Setting(name) => {
            let label = model.setting(name).map_or(name.as_str(), |setting| setting.label());
            (model.page, lists.setting_search) = (InspectorPage::Settings, label.to_owned());
        }
        Place::TopLevel("backdrop") => model.page = InspectorPage::Backdrop,
        Place::TopLevel("author" | "description" | "closing") => model.page = InspectorPage::Words,
        _ => {}
    }
}

/// Tiles turn by a quarter, and take along whatever is selected with them.
fn rotate(is_back: bool, model: &mut Model, status: &mut StatusLine) {
    if model.draft.has_tiles(&model.selection) {
        transform(if is_back { Transform::Anticlockwise } else { Transform::Clockwise }, model, status);
    } else {
        model
            .draft
            .rotate(&model.selection, if is_back { -ROTATION_STEP_DEGREES } else { ROTATION_STEP_DEGREES });
    }
}

fn transform(transform: Transform, model: &mut Model, status: &mut StatusLine) {
    match model.draft.transform(&model.selection, transform) {
        Some(selection) => model.selection = selection,
        None => status.show("That would not fit the grid when turned. Select less, or make the grid larger."),
    }
}

fn cycle_mirror(model: &mut Model, status: &mut StatusLine) {
    let (next, words) = match model.symmetry {
        Symmetry::Off => (Symmetry::LeftRight, "left and right"),
        Symmetry::LeftRight => (Symmetry::TopBottom, "top and bottom"),
        Symmetry::TopBottom => (Symmetry::Quarters, "all four quarters"),
        Symmetry::Quarters => (Symmetry::Off, "off"),
    };
    model.symmetry = next;
    status.show(format!("Mirror: {words}."));
}

fn delete(model: &mut Model, lists: &mut Lists) {
    match lists.current_item(model).filter(|_| model.selection.is_empty()) {
        Some(item) => remove_item(item, model, lists),
        None => model.draft.delete(&std::mem::take(&mut model.selection)),
    }
}

fn remove_item(item: usize, model: &mut Model, lists: &mut Lists) {
    if model.has_word_list() {
        model.draft.replace_word(item, None);
    } else {
        model.draft.apply(Edit::Questions(Splice::remove(item)));
    }
    lists.current -= usize::from(lists.current > item);
    lists.keep_current_in(model);
}
