//! A container of buttons, each with its action.

use fyrox::{
    core::pool::Handle,
    gui::{UserInterface, button::Button},
};

use super::PanelAction;
use crate::widgets::{self, Widget};

pub struct ButtonList {
    pub container: Widget,
    pub buttons: Vec<(Handle<Button>, PanelAction)>,
}

impl ButtonList {
    pub fn new(container: Widget) -> Self {
        Self { container, buttons: Vec::new() }
    }

    pub fn fill(&mut self, ui: &UserInterface, buttons: Vec<(Handle<Button>, PanelAction)>) {
        widgets::refill(ui, self.container, buttons.iter().map(|button| button.0));
        self.buttons = buttons;
    }

    pub fn highlight(&self, ui: &UserInterface, chosen: Option<PanelAction>) {
        for (button, action) in &self.buttons {
            widgets::highlight(ui, *button, Some(action) == chosen.as_ref());
        }
    }
}
