//! The screen that stands in for another while the player's progress loads.

use fairground_ui::widgets::menu_backdrop;

use crate::context::{Context, LOADING, Screen, ScreenFactory, Transition};

struct LoadingScreen {
    next_screen: Option<ScreenFactory>,
}

/// Opens a screen at once if the player's progress is ready, and otherwise as soon as it is.
pub(crate) fn after_loading(next_screen: ScreenFactory) -> ScreenFactory {
    Box::new(|context| {
        if context.progress.is_ready() {
            next_screen(context)
        } else {
            Box::new(LoadingScreen { next_screen: Some(next_screen) })
        }
    })
}

impl Screen for LoadingScreen {
    fn name(&self) -> String {
        LOADING.to_owned()
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        context.ui.canvas.static_layer(LOADING, menu_backdrop::draw_dimmed);
        self.next_screen.take_if(|_| context.progress.is_ready()).map(Transition::To)
    }
}
