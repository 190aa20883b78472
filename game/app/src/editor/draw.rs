//! Puts the viewport and the panels together into one frame.

use fairground_rules::Session;
use fairground_ui::{Ui, draw::Color, input::TextInput, widgets::card};

use super::{
    analysis::Analysis,
    ghost::Ghost,
    gui::{Gui, PanelFocus},
    hints::Hint,
    input::{Gesture, Workspace},
    layout::SIDEBAR,
    panels::{self, Inspector, ItemList, Timeline, VerdictCard},
    viewport,
};

/// The ghost's, which is shown in place of a list while it is played or scrubbed.
pub(super) fn previewed_session<'a>(workspace: &Workspace, ghost: &'a Ghost) -> Option<&'a Session> {
    let is_moving = ghost.is_playing() || matches!(workspace.gesture, Some(Gesture::Scrub(_)));
    ghost.frame().map(|frame| &frame.session).filter(|_| is_moving && !workspace.model.has_viewport)
}

/// What a frame shows.
pub(super) struct EditorFrame<'a> {
    pub workspace: &'a Workspace,
    pub analysis: &'a Analysis,
    pub ghost: &'a Ghost,
    pub is_unsaved: bool,
    /// Whether a generated level could take its place, with nothing lost.
    pub offers_surprise: bool,
    /// The first that the player has not followed yet.
    pub hint: Option<Hint>,
    /// Seconds since a dialog came up over it.
    pub dialog_age: Option<f32>,
}

impl EditorFrame<'_> {
    pub fn show(&self, focus: &mut PanelFocus, ui: &mut Ui) {
        let Workspace { model, tools, camera, lists, gesture, .. } = self.workspace;
        let (analysis, ghost) = (self.analysis, self.ghost);
        let preview = previewed_session(self.workspace, ghost);
        ui.canvas.tinted(self.dialog_age.map_or(Color::WHITE, card::backdrop_tint), |canvas| {
            let key = (viewport::backdrop_key(model, *camera), preview.map(|session| session.ticks()));
            canvas.static_layer(key, |canvas| {
                viewport::draw_backdrop(canvas, model, *camera);
                panels::draw_background(canvas, model.has_viewport);
                preview
                    .into_iter()
                    .for_each(|session| panels::draw_run_preview(canvas, model.stall, session));
            });
            let is_busy = self.dialog_age.is_some() || gesture.is_some();
            let mut gui = Gui::begin(canvas, ui.time, ui.input.pointer, is_busy, focus);
            gui.is_in_browser = ui.is_in_browser;
            gui.active_field = self.workspace.active_field();
            if tools.is_palette_open {
                panels::show_whole_palette(&mut gui, model, tools, lists);
            } else if model.has_viewport {
                viewport::show(&mut gui, model, tools, *camera, gesture.as_ref(), analysis, ghost);
            }
            if preview.is_none() {
                ItemList { model, lists, problems: analysis.problems() }.show(&mut gui);
            }
            self.show_panels(&mut gui);
            gui.finish(&model.draft);
        });
        if let Some(field) = self.workspace.chosen_field().filter(|_| self.dialog_age.is_none()) {
            // A field that has been scrolled out of view still takes what is typed.
            let area = focus.area_of_field(field).unwrap_or(SIDEBAR);
            ui.text_input = Some(TextInput { area, kind: field.kind() });
        }
    }

    fn show_panels(&self, gui: &mut Gui) {
        let Workspace { model, tools, lists, status, .. } = self.workspace;
        let (analysis, ghost, has_viewport) = (self.analysis, self.ghost, model.has_viewport);
        let hint = self.hint.filter(|hint| match hint {
            _ if tools.is_palette_open => false,
            Hint::Draw => has_viewport && !ghost.has_player_run() && ghost.source().is_none(),
            Hint::Play => analysis.is_playable(),
            Hint::Save => self.is_unsaved,
        });
        Inspector { model, lists, status: analysis.proof_status() }.show(gui);
        VerdictCard { model, lists, analysis, ghost }.show(gui);
        // The first hint stands where the timeline will, once there is a ghost.
        if hint != Some(Hint::Draw) && !tools.is_palette_open {
            Timeline { ghost, has_prover_run: analysis.prover_run().is_some(), has_viewport }.show(gui);
        }
        panels::show_top_bar(gui, model, tools, lists, self.is_unsaved);
        panels::show_tools(gui, model, tools);
        panels::show_palette(gui, model, tools, lists);
        if tools.is_palette_open {
            return;
        }
        if has_viewport {
            panels::show_context_bar(gui, model, tools, lists);
        }
        if self.offers_surprise {
            panels::show_surprise_button(gui);
        }
        let advice = panels::tool_advice(model, tools, gui.canvas).filter(|_| self.hint != Some(Hint::Draw));
        panels::draw_status_line(gui, status.message(), advice.as_deref(), has_viewport);
        if let Some(hint) = hint.filter(|_| self.dialog_age.is_none()) {
            panels::draw_hint(gui, hint);
        }
    }
}
