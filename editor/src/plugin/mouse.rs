//! The mouse on the panels: what is under it, and the drag that is under way.

use fairground_rules::TICKS_PER_SECOND;
use fyrox::{
    core::algebra::Vector2,
    gui::{
        UserInterface,
        message::{MouseButton, UiMessage},
        widget::WidgetMessage,
    },
};
use glam::Vec2;

use crate::{
    campaign::CampaignCommand,
    editing::{EditCommand, Focus, Layer, Pointer, TimeAxis},
    open_level::{OpenLevel, RunCommand},
    panels::{Action, Art, Held, Panel},
    widgets::Surfaces,
};

const PIXELS_PER_NOTCH: f32 = 66.0;

enum Drag {
    /// The level's own gesture, which began on this panel.
    Edit(Panel),
    /// With where the pointer last was in the viewport.
    Pan(Vec2),
    Scrub(TimeAxis),
    Scroll(Panel),
    /// With what a click that goes nowhere does.
    Carry(Held, Option<Action>),
}

#[derive(Default)]
pub struct Mouse {
    /// On the screen.
    at: Vec2,
    /// The panel that it is on, unless another window is in the way.
    panel: Option<Panel>,
    drag: Option<Drag>,
}

impl Mouse {
    /// The panel that it is on, and its place there.
    pub fn pointer(&self, surfaces: &Surfaces) -> Option<(Panel, Vec2)> {
        self.panel.map(|panel| (panel, surfaces.to_panel(panel, self.at)))
    }

    pub fn held(&self) -> Option<&Held> {
        if let Some(Drag::Carry(held, _)) = &self.drag { Some(held) } else { None }
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Takes a message of the editor's interface. Gives whatever it asks for that is no drag.
    pub fn handle(
        &mut self,
        ui: &mut UserInterface,
        message: &UiMessage,
        surfaces: &mut Surfaces,
        level: Option<&mut OpenLevel>,
    ) -> Option<Action> {
        let (event, target) = (message.data::<WidgetMessage>()?, surfaces.panel_of(message.destination()));
        match *event {
            WidgetMessage::MouseDown { pos, button } if self.drag.is_none() => {
                self.move_to(pos, target, surfaces);
                let click = self.press(ui, button, target?, surfaces, level);
                if self.drag.is_some() {
                    ui.capture_mouse(message.destination());
                    self.follow(ui, surfaces, None);
                }
                return click;
            }
            WidgetMessage::MouseMove { pos, .. } => {
                self.move_to(pos, target, surfaces);
                self.follow(ui, surfaces, level);
            }
            WidgetMessage::MouseUp { pos, .. } if self.drag.is_some() => {
                self.move_to(pos, target, surfaces);
                ui.release_mouse_capture();
                return self.release(surfaces, level);
            }
            WidgetMessage::MouseWheel { pos, amount } => {
                self.move_to(pos, target, surfaces);
                match (self.pointer(surfaces)?, level) {
                    ((Panel::Viewport, at), Some(level)) => level.editor.camera.zoom_about(at, amount),
                    ((panel, _), _) => surfaces.state_mut(panel).scroll_by(-amount * PIXELS_PER_NOTCH),
                }
            }
            WidgetMessage::MouseLeave if self.drag.is_none() && self.panel == target => self.panel = None,
            _ => {}
        }
        None
    }

    /// In a drag every message is for the panel that it began on, wherever the pointer is.
    fn move_to(&mut self, at: Vector2<f32>, target: Option<Panel>, surfaces: &Surfaces) {
        self.at = Vec2::new(at.x, at.y);
        self.panel = if self.drag.is_some() { surfaces.panel_at(self.at) } else { target };
    }

    fn pointer_on(&self, panel: Panel, ui: &UserInterface, surfaces: &Surfaces) -> Pointer {
        let keys = ui.keyboard_modifiers();
        Pointer { at: surfaces.to_panel(panel, self.at), has_shift: keys.shift, has_control: keys.control }
    }

    fn press(
        &mut self,
        ui: &UserInterface,
        button: MouseButton,
        panel: Panel,
        surfaces: &mut Surfaces,
        level: Option<&mut OpenLevel>,
    ) -> Option<Action> {
        let pointer = self.pointer_on(panel, ui, surfaces);
        if button != MouseButton::Left {
            self.drag = (panel == Panel::Viewport).then_some(Drag::Pan(pointer.at));
            return None;
        }
        let action = surfaces.state(panel).actions_at(pointer.at).next()?.clone();
        self.drag = Some(match (action, level) {
            (Action::UseTool, Some(level)) if !level.is_game_view => {
                level.editor.press(pointer);
                Drag::Edit(panel)
            }
            (Action::GrabWave(piece, grip, lanes), Some(level)) => {
                level.editor.grab_wave(piece, grip, lanes, pointer);
                Drag::Edit(panel)
            }
            (Action::Scrub(axis), Some(level)) => {
                scrub(level, axis, pointer);
                Drag::Scrub(axis)
            }
            (Action::Scroll, _) => Drag::Scroll(panel),
            (Action::GrabArt(art), _) => Drag::Carry(Held::Art(art), None),
            (Action::GrabItem(item), Some(level)) => {
                level.editor.execute(EditCommand::Focus(Focus::Item(item)));
                Drag::Carry(Held::Item(item), None)
            }
            (Action::GrabRow { row, opens }, _) => {
                let select = |command: CampaignCommand| Action::Campaign(command);
                let click = match (pointer.has_shift, pointer.has_control, opens) {
                    (true, ..) => select(CampaignCommand::SelectTo(row)),
                    (_, true, _) => select(CampaignCommand::Toggle(row)),
                    (.., true) => Action::OpenRow(row),
                    (.., false) => select(CampaignCommand::Select(row)),
                };
                Drag::Carry(Held::Row(row), Some(click))
            }
            (action, _) => return Some(action),
        });
        None
    }

    fn follow(&mut self, ui: &UserInterface, surfaces: &mut Surfaces, level: Option<&mut OpenLevel>) {
        let pointer = |panel: Panel| self.pointer_on(panel, ui, surfaces);
        match (&self.drag, level) {
            (&Some(Drag::Edit(panel)), Some(level)) => level.editor.drag(pointer(panel)),
            (&Some(Drag::Scrub(axis)), Some(level)) => scrub(level, axis, pointer(Panel::Timeline)),
            (&Some(Drag::Pan(last)), Some(level)) => {
                let at = pointer(Panel::Viewport).at;
                level.editor.camera.pan(at - last);
                self.drag = Some(Drag::Pan(at));
            }
            (&Some(Drag::Scroll(panel)), _) => {
                let y = pointer(panel).at.y;
                surfaces.state_mut(panel).drag_scroll_bar(y);
            }
            _ => {}
        }
    }

    fn release(&mut self, surfaces: &Surfaces, level: Option<&mut OpenLevel>) -> Option<Action> {
        let (held, click) = match (self.drag.take()?, level) {
            (Drag::Edit(_), Some(level)) => {
                level.editor.finish();
                return None;
            }
            (Drag::Carry(Held::Art(art), _), Some(level)) => return self.drop_in_level(art, surfaces, level),
            (Drag::Carry(held, click), _) => (held, click),
            _ => return None,
        };
        let (panel, at) = self.pointer(surfaces)?;
        let row = surfaces.state(panel).actions_at(at).find_map(|action| match *action {
            Action::GrabRow { row, .. } if !matches!(held, Held::Item(_)) => Some(row),
            Action::GrabItem(item) if matches!(held, Held::Item(_)) => Some(item),
            _ => None,
        })?;
        match held {
            Held::Row(from) | Held::Item(from) if from == row => click,
            Held::Item(from) => Some(Action::Edit(EditCommand::MoveItem(row as isize - from as isize))),
            Held::Row(from) => Some(Action::Campaign(CampaignCommand::Move(from, row))),
            Held::Art(Art::Picture(picture)) => Some(Action::UseAsBackdrop(picture, Some(row))),
            Held::Art(Art::Prop(_)) => None,
        }
    }

    fn drop_in_level(&self, art: Art, surfaces: &Surfaces, level: &OpenLevel) -> Option<Action> {
        let (panel, at) = self.pointer(surfaces)?;
        let place = level.editor.camera.to_level(at);
        Some(Action::Edit(match (surfaces.state(panel).actions_at(at).next()?, art) {
            (Action::UseTool, Art::Prop(prop)) => EditCommand::PlaceProp(prop, place),
            (Action::UseTool, Art::Picture(picture)) => EditCommand::PlacePicture(picture, place),
            (Action::Edit(EditCommand::OpenLayer(Layer::Backdrop)), Art::Picture(picture)) => {
                EditCommand::SetBackdrop(picture)
            }
            _ => return None,
        }))
    }
}

fn scrub(level: &mut OpenLevel, axis: TimeAxis, pointer: Pointer) {
    level.execute(RunCommand::Seek((axis.seconds_at(pointer.at.x) * TICKS_PER_SECOND as f32).round() as u32));
}
