//! Waiting for an event without drawing. The executor draws after every event while it has a window, so the
//! window is kept from it meanwhile.

use std::time::Duration;

use fyrox::{
    engine::{ApplicationLoopController, GraphicsContext, GraphicsContextParams},
    event_loop::ControlFlow,
    plugin::PluginContext,
};

#[derive(Default)]
pub(crate) struct IdleWait {
    withheld: Option<GraphicsContext>,
}

impl IdleWait {
    /// A gamepad does not wake the window, so it is asked this often.
    pub const LENGTH: Duration = Duration::from_millis(100);

    pub fn begin(&mut self, context: &mut PluginContext) {
        if let ApplicationLoopController::ActiveEventLoop(event_loop) = context.loop_controller {
            event_loop.set_control_flow(ControlFlow::wait_duration(Self::LENGTH));
            let none = GraphicsContext::Uninitialized(GraphicsContextParams::default());
            self.withheld = Some(std::mem::replace(context.graphics_context, none));
        }
    }

    /// To be called for every event. A plugin is told of each before the executor acts on it.
    pub fn end(&mut self, graphics: &mut GraphicsContext) {
        if let Some(withheld) = self.withheld.take() {
            *graphics = withheld;
        }
    }
}
