//! Where the mix is played.

/// Fills a block with the next samples, left and right in turn. It may be called from any thread.
pub type AudioCallback = Box<dyn FnMut(&mut [f32]) + Send>;

/// A system's default sound device.
pub trait AudioDevice {
    /// Plays what `fill` gives, whenever the system has a device. It does not wait for one.
    fn play(&self, sample_rate: u32, fill: AudioCallback) -> Box<dyn AudioStream>;
}

/// It plays for as long as it is kept. Dropping it lets go of the device.
pub trait AudioStream {
    /// Whether a device is taking samples now.
    fn is_open(&self) -> bool;

    /// Why a device was lost, once for each loss.
    fn take_error(&mut self) -> Option<String>;
}
