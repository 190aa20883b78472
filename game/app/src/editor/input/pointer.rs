//! What a press on the level begins, tool by tool.

use fairground_rules::{
    edit::{Owner, Part, Selection},
    level::Outline,
};
use fairground_ui::{
    Ui,
    input::{Action, MouseButton},
};
use glam::Vec2;

use super::{
    Gesture, ToolGesture, Workspace,
    gesture::{TRACK_PICK_RADIUS, ToolContext},
    path_tool::{self, PathStroke},
};
use crate::{
    assets::editor::sound,
    editor::{
        commands::ScreenCommand,
        state::{Brush, Model, Tool, Toolbox},
    },
};

pub(super) fn press(button: MouseButton, at: Vec2, workspace: &mut Workspace, ui: &mut Ui) {
    let Workspace { model, tools, camera, status, gesture, .. } = &mut *workspace;
    let tool = match button {
        MouseButton::Primary if !ui.input.is_held(Action::Primary) => tools.tool,
        MouseButton::Primary | MouseButton::Middle => Tool::Pan,
        MouseButton::Secondary => Tool::Erase,
    };
    let (tile, is_shifted) = (tools.tile(), ui.input.is_shift_held || tools.is_shift_locked);
    if tool == Tool::Erase || (tile.is_some() && (tool == Tool::Draw || tool.is_for_tiles())) {
        model.deselect();
    }
    let (hit, cell) = (model.pick(at, camera.zoom), model.draft.cell_at(at));
    let context = &mut ToolContext { model, tools, camera: *camera, audio: &mut ui.audio };
    match (tool, tile) {
        (Tool::Pan, _) => *gesture = Some(Gesture::Pan { held: at }),
        (Tool::Erase, _) => *gesture = Some(begin_erasing(at, hit, context).into()),
        (Tool::Select, _) => {
            let hit = hit.or_else(|| model.decoration_at(at));
            *gesture = Some(begin_selecting(at, hit, is_shifted, model).into());
        }
        (Tool::Route, _) => match begin_route(at, hit, model) {
            Some(route) => *gesture = Some(route.into()),
            None => status.show("Begin on a piece that can travel."),
        },
        (Tool::Draw, Some(symbol)) => *gesture = Some(context.paint(at, at, symbol).into()),
        (Tool::Draw, None) => *gesture = begin_drawing(at, hit, context).map(Gesture::from),
        (Tool::Line | Tool::Rectangle, Some(symbol)) => {
            *gesture = Some(ToolGesture::Shape { from: cell, symbol }.into())
        }
        (Tool::Fill, Some(symbol)) => {
            model.draft.fill(cell, symbol);
            ui.audio.play(&sound::PUT);
            workspace.end_step(&mut ui.audio);
        }
        (Tool::Line | Tool::Rectangle | Tool::Fill, None) => {}
        (Tool::Pick, _) => pick_brush(at, hit, model, tools),
        (Tool::PlayHere, _) => {
            tools.tool = Tool::Draw;
            workspace.screen_commands.push(ScreenCommand::PlayFrom(at));
        }
    }
}

/// What lies under the press.
type Hit = Option<(Owner, Part)>;

fn begin_selecting(at: Vec2, hit: Hit, is_adding: bool, model: &mut Model) -> ToolGesture {
    let selection = &mut model.selection;
    let is_on_cells = selection.cells.is_some_and(|cells| cells.contains(model.draft.cell_at(at)));
    match hit {
        Some(part) if is_adding => {
            if !selection.parts.remove(&part) {
                selection.parts.insert(part);
            }
            ToolGesture::Done
        }
        _ if is_on_cells && !is_adding => ToolGesture::move_selection(at, at, model),
        // With several things selected, a press on a point of one of them means them all.
        Some((owner, _)) if selection.parts.len() > 1 && selection.parts.contains(&(owner, Part::Whole)) => {
            ToolGesture::grab((owner, Part::Whole), at, model)
        }
        Some(part) => ToolGesture::grab(part, at, model),
        None => ToolGesture::BoxSelect {
            from: at,
            kept: if is_adding { selection.clone() } else { Selection::default() },
        },
    }
}

fn begin_erasing(at: Vec2, hit: Hit, context: &mut ToolContext) -> ToolGesture {
    match hit {
        Some(part) => context.erase(part),
        None if context.model.draft.grid_area().is_empty() => {}
        None => return context.paint(at, at, context.model.draft.empty_symbol()),
    }
    ToolGesture::Erase { last: at }
}

/// With any brush but a tile.
fn begin_drawing(at: Vec2, hit: Hit, context: &mut ToolContext) -> Option<ToolGesture> {
    let (brush, model) = (context.tools.brush()?, &mut *context.model);
    Some(match (brush, hit) {
        (Brush::Stamp(_), _) => {
            model.deselect();
            ToolGesture::Stamp
        }
        (Brush::Span(kind), _) => {
            model.deselect();
            let (track, from) = model.draft.picker(at, TRACK_PICK_RADIUS / context.camera.zoom).track()?;
            ToolGesture::Span { track, from, to: from, kind: kind.name }
        }
        (_, Some((owner, Part::Point(0))))
            if model.open_path() == Some(owner) && path_tool::can_close(owner, model) =>
        {
            ToolGesture::ClosePath { owner, from: at }
        }
        (_, Some(handle @ (_, Part::Point(_)))) => ToolGesture::grab(handle, at, model),
        _ if brush.is_path() => ToolGesture::Path(PathStroke::with_brush(brush, at, model, context.tools)),
        (_, Some(part @ (owner, _))) if model.is_on_piece(owner, at) => ToolGesture::grab(part, at, model),
        _ => {
            let last = context.tools.snapped(at);
            context.place_piece(last, false);
            ToolGesture::PlaceRow { last }
        }
    })
}

/// Draws a new route from a piece, or adds to that of the selected one.
fn begin_route(at: Vec2, hit: Hit, model: &mut Model) -> Option<ToolGesture> {
    let can_travel =
        |&owner: &Owner| model.piece_kind(owner).is_some_and(|kind| kind.outline == Outline::Optional);
    let selected = model.selection.parts.first().map(|part| part.0).filter(can_travel);
    let (owner, is_from_start) = match hit.filter(|hit| can_travel(&hit.0)) {
        Some(handle @ (_, Part::Point(_))) => return Some(ToolGesture::grab(handle, at, model)),
        Some((owner, _)) if model.is_on_piece(owner, at) => (owner, model.open_path() != Some(owner)),
        _ => (selected?, false),
    };
    Some(ToolGesture::Path(PathStroke::new(owner, is_from_start, at, model)))
}

fn pick_brush(at: Vec2, hit: Hit, model: &mut Model, tools: &mut Toolbox) {
    let draft = &model.draft;
    let is_picked = |brush: &Brush| match (*brush, hit) {
        (Brush::Piece(kind), Some((Owner::Piece(piece), _))) => draft.level().pieces[piece].kind == kind.name,
        (Brush::Span(kind), Some((owner, Part::Span(span)))) => draft.spans(owner)[span].kind == kind.name,
        (Brush::Track(_), Some((Owner::Track(_), Part::Whole | Part::Point(_)))) => true,
        (Brush::Tile(tile), None) => Some(tile.symbol) == draft.symbol_at(draft.cell_at(at)),
        _ => false,
    };
    if let Some(index) = tools.palette.iter().position(is_picked) {
        tools.set_brush(index);
        model.selection = hit.map(|(owner, _)| Selection::of(owner, Part::Whole)).unwrap_or_default();
    }
}
