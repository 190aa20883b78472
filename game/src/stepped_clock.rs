//! A clock that a script advances: each line of standard input is a number of ticks to play and then draw.

use std::{
    env,
    io::{self, Write},
};

use fairground_rules::TICK_SECONDS;

pub(crate) struct SteppedClock {
    /// Ticks that have been asked for and not yet played.
    requested_ticks: Option<usize>,
}

impl SteppedClock {
    pub fn if_wanted() -> Option<Self> {
        env::var_os("FAIRGROUND_STEPPED").map(|_| Self { requested_ticks: Some(0) })
    }

    /// The seconds of each frame that is to pass before the next picture. Even no ticks take a frame, to draw.
    pub fn deltas(&mut self) -> Vec<f32> {
        let ticks = self.requested_ticks.take().filter(|&ticks| ticks > 0);
        ticks.map_or_else(|| vec![0.0], |ticks| vec![TICK_SECONDS; ticks])
    }

    /// Once a step is in the window, says so and waits for the next. Says whether the input goes on.
    pub fn wait(&mut self) -> Result<bool, String> {
        if self.requested_ticks.is_some() {
            return Ok(true);
        }
        let mut line = String::new();
        let asked = writeln!(io::stdout(), "stepped").and_then(|()| io::stdin().read_line(&mut line));
        if asked.map_err(|error| format!("FAIRGROUND_STEPPED: {error}"))? == 0 {
            return Ok(false);
        }
        let ticks: u16 = line.trim().parse().map_err(|_| {
            format!("FAIRGROUND_STEPPED: {:?} is not a number of ticks from 0 to {}", line.trim(), u16::MAX)
        })?;
        self.requested_ticks = Some(ticks.into());
        Ok(true)
    }
}
