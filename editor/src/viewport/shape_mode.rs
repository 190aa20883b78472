//! The editor's interaction mode under which the palette's tools work.

use fyrox::{
    core::{
        algebra::Vector2,
        pool::Handle,
        uuid::{Uuid, uuid},
    },
    engine::Engine,
    gui::{BuildContext, button::Button},
};
use fyroxed_base::{
    interaction::InteractionMode,
    scene::{Selection, controller::SceneController},
    settings::Settings,
};

use crate::widgets;

/// The toolbar's entry for the palette's tools. While it is chosen, no stock mode takes the mouse, and the
/// plugin, which needs more of the editor than a mode is given, answers it instead.
pub struct ShapeMode;

impl ShapeMode {
    pub const ID: Uuid = uuid!("7d0c1f5e-52b3-4a7e-9b61-3f8a2c6d94e1");
}

type Point = Vector2<f32>;

impl InteractionMode for ShapeMode {
    fn on_left_mouse_button_down(
        &mut self,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        _: Point,
        _: Point,
        _: &Settings,
    ) {
    }

    fn on_left_mouse_button_up(
        &mut self,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        _: Point,
        _: Point,
        _: &Settings,
    ) {
    }

    fn on_mouse_move(
        &mut self,
        _: Point,
        _: Point,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        _: Point,
        _: &Settings,
    ) {
    }

    fn make_button(&mut self, context: &mut BuildContext, is_selected: bool) -> Handle<Button> {
        let button =
            widgets::button(context, "Palette", "Use the tool that is chosen in the Fairground panel.");
        widgets::highlight(context.inner(), button, is_selected);
        button
    }

    fn uuid(&self) -> Uuid {
        Self::ID
    }
}
