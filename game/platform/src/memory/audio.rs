//! A sound device from which a test takes the samples.

use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
};

use crate::api::{AudioCallback, AudioDevice, AudioStream};

/// It is plugged in at first, and plays the latest stream.
#[derive(Default)]
pub struct MemoryAudio {
    is_unplugged: Rc<Cell<bool>>,
    fill: RefCell<Weak<RefCell<AudioCallback>>>,
}

impl MemoryAudio {
    /// Plugs it in or unplugs it.
    pub fn set_plugged(&self, is_plugged: bool) {
        self.is_unplugged.set(!is_plugged);
    }

    /// The stream's next samples, left and right in turn, or silence if it has been dropped.
    pub fn render(&self, count: usize) -> Vec<f32> {
        let mut samples = vec![0.0; count];
        if let Some(fill) = self.fill.borrow().upgrade() {
            fill.borrow_mut()(&mut samples);
        }
        samples
    }
}

impl AudioDevice for MemoryAudio {
    fn play(&self, _sample_rate: u32, fill: AudioCallback) -> Box<dyn AudioStream> {
        let fill = Rc::new(RefCell::new(fill));
        self.fill.replace(Rc::downgrade(&fill));
        Box::new(Stream { is_unplugged: self.is_unplugged.clone(), _fill: fill })
    }
}

struct Stream {
    is_unplugged: Rc<Cell<bool>>,
    _fill: Rc<RefCell<AudioCallback>>,
}

impl AudioStream for Stream {
    fn is_open(&self) -> bool {
        !self.is_unplugged.get()
    }

    fn take_error(&mut self) -> Option<String> {
        None
    }
}
