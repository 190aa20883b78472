//! Fyrox with nothing in it, which is the least that any game on it can cost.

use std::process;

use fairground_rules::geometry::FIELD;
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    dpi::PhysicalSize,
    engine::{GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    plugin::{Plugin, PluginContext, error::GameResult},
    window::WindowAttributes,
};

use crate::startup_and_memory::print_memory;

/// Draws one frame, and prints its peak of memory.
pub fn open() -> crate::Result<()> {
    fyrox::core::log::Log::enable_writing_to_stdout(false);
    let window_attributes =
        WindowAttributes::default().with_inner_size(PhysicalSize::new(FIELD.max.x, FIELD.max.y));
    let parameters = GraphicsContextParams { window_attributes, ..GraphicsContextParams::default() };
    let mut executor = Executor::from_params(Some(EventLoop::new()?), parameters);
    executor.add_plugin(Empty { has_drawn: false });
    executor.run();
    Ok(())
}

#[derive(Clone, Debug, Reflect, Visit)]
struct Empty {
    has_drawn: bool,
}

impl Plugin for Empty {
    fn before_rendering(&mut self, _: PluginContext) -> GameResult {
        if std::mem::replace(&mut self.has_drawn, true) {
            print_memory("");
            process::exit(0);
        }
        Ok(())
    }
}
