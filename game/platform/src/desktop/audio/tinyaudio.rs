//! The default device on systems other than Linux, through tinyaudio.

use std::{
    error::Error,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use tinyaudio::OutputDeviceParameters;

/// Two of these are queued. DirectSound mixes 10 ms at a time, and needs several of those in each.
const BLOCK_FRAMES: usize = if cfg!(windows) { 1024 } else { 384 };
/// A device that asks for nothing for this long is lost, which tinyaudio does not report.
const STALL: Duration = Duration::from_secs(5);

/// Plays stereo samples until it is told to stop or the device fails.
pub fn play(
    sample_rate: u32,
    mut fill: impl FnMut(&mut [f32]) + Send + 'static,
    should_stop: impl Fn() -> bool,
) -> Result<(), Box<dyn Error>> {
    let parameters = OutputDeviceParameters {
        sample_rate: sample_rate as usize,
        channels_count: 2,
        channel_sample_count: BLOCK_FRAMES,
    };
    let blocks = Arc::new(AtomicUsize::new(0));
    let counter = blocks.clone();
    let _device = tinyaudio::run_output_device(parameters, move |samples| {
        counter.fetch_add(1, Relaxed);
        fill(samples);
    })?;
    loop {
        thread::park_timeout(STALL);
        if should_stop() {
            return Ok(());
        }
        if blocks.swap(0, Relaxed) == 0 {
            return Err("it takes no more samples".into());
        }
    }
}

/// These systems share a device between streams, so the engine's silent one is left alone.
pub fn hide_from_engine() {}
