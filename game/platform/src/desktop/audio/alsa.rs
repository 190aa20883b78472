//! ALSA's default device, which on a desktop leads to PipeWire or PulseAudio.
//!
//! tinyaudio neither reports a lost device nor takes more than two periods, and the versions of cpal that recover
//! from one cannot be linked beside the engine's `alsa-sys`.

use std::{
    error::Error,
    ptr, thread,
    time::{Duration, Instant},
};

use alsa::{
    Direction, PCM, ValueOr,
    pcm::{Access, Format, Frames, HwParams},
};

/// 4 ms. Short periods keep the buffer nearly full, so that nearly all of it covers for a late thread.
const PERIOD_FRAMES: Frames = 176;
/// 24 ms, which is how long a sound waits in the game before the system has it.
const BUFFER_FRAMES: Frames = 6 * PERIOD_FRAMES;
/// A device that takes nothing for this long is lost. A wireless one may take seconds to wake.
const STALL_MILLISECONDS: u32 = 5000;

/// Plays stereo samples until it is told to stop or the device fails.
pub fn play(
    sample_rate: u32,
    mut fill: impl FnMut(&mut [f32]),
    should_stop: impl Fn() -> bool,
) -> Result<(), Box<dyn Error>> {
    raise_priority();
    let pcm = open(sample_rate)?;
    let (writer, period) = (pcm.io_i16()?, pcm.get_params()?.1 as usize);
    let (mut mixed, mut unwritten): (Vec<f32>, Vec<i16>) = (vec![0.0; 2 * period], Vec::new());
    let (start, mut frames_written) = (Instant::now(), 0);
    while !should_stop() {
        // Mixing only once there is room saves a period of latency.
        let written = match pcm.wait(Some(STALL_MILLISECONDS)) {
            Ok(false) => return Err("it takes no more samples".into()),
            Ok(true) => {
                if unwritten.is_empty() {
                    fill(&mut mixed);
                    unwritten.extend(mixed.iter().map(|sample| (sample * f32::from(i16::MAX)) as i16));
                }
                writer.writei(&unwritten)
            }
            Err(error) => Err(error),
        };
        match written {
            Ok(frames) => {
                unwritten.drain(..2 * frames);
                frames_written += frames;
            }
            Err(error) if error.errno() == libc::EAGAIN => thread::sleep(Duration::from_millis(1)),
            // It recovers from an underrun and from a suspend.
            Err(error) => pcm.try_recover(error, true)?,
        }
        // ALSA's null device takes samples as fast as they come. No real one is a second ahead and twice as fast.
        let seconds_written = frames_written as f64 / f64::from(sample_rate);
        if seconds_written > 1.0 + 2.0 * start.elapsed().as_secs_f64() {
            thread::sleep(Duration::from_millis(100));
        }
    }
    Ok(())
}

fn open(sample_rate: u32) -> alsa::Result<PCM> {
    reload_configuration();
    // A blocking call would wait for ever for a card that another program holds.
    let pcm = PCM::new("default", Direction::Playback, true)?;
    {
        let hardware = HwParams::any(&pcm)?;
        hardware.set_access(Access::RWInterleaved)?;
        hardware.set_format(Format::s16())?;
        hardware.set_channels(2)?;
        hardware.set_rate_near(sample_rate, ValueOr::Nearest)?;
        let period = hardware.set_period_size_near(PERIOD_FRAMES, ValueOr::Nearest)?;
        hardware.set_buffer_size_near(BUFFER_FRAMES.max(2 * period))?;
        pcm.hw_params(&hardware)?;
        let (software, (buffer, period)) = (pcm.sw_params_current()?, pcm.get_params()?);
        software.set_avail_min(period as Frames)?;
        software.set_start_threshold((buffer - period) as Frames)?;
        pcm.sw_params(&software)?;
    }
    Ok(pcm)
}

/// ALSA settles what `default` is when it reads its files, by which sound server is running then.
#[expect(unsafe_code, reason = "the `alsa` crate does not wrap this call")]
fn reload_configuration() {
    // SAFETY: it takes ALSA's own lock, and whatever is open keeps a counted reference to the old tree.
    unsafe { alsa_sys::snd_config_update_free_global() };
}

/// Leaves ALSA with no devices until [`play`] reads its files again.
///
/// The engine opens a stream of its own with its window, and has no way to decline or close it. That stream is silent,
/// takes a card that cannot be shared, and spins for ever once its device is lost.
#[expect(unsafe_code, reason = "the `alsa` crate does not wrap these calls")]
pub fn hide_from_engine() {
    let (mut root, mut devices) = (ptr::null_mut(), ptr::null_mut());
    // SAFETY: each pointer is used only after the call that sets it has succeeded, and no thread is using ALSA yet.
    unsafe {
        if alsa_sys::snd_config_update_ref(&mut root) >= 0 {
            if alsa_sys::snd_config_search(root, c"pcm".as_ptr(), &mut devices) >= 0 {
                alsa_sys::snd_config_delete(devices);
            }
            alsa_sys::snd_config_unref(root);
        }
    }
}

/// Asks for real-time scheduling, or else for a short time slice. Anyone may have that, and from Linux 6.12 it lets a
/// waking thread run before the busy ones. Threads that ALSA's plugins start from this one inherit either.
#[expect(unsafe_code, reason = "no crate of ours wraps this call")]
fn raise_priority() {
    const SLICE_NANOSECONDS: u64 = 200_000;
    let request = |policy: i32, priority: u32, slice: u64| {
        let attributes = libc::sched_attr {
            size: size_of::<libc::sched_attr>() as u32,
            sched_policy: policy as u32,
            sched_flags: 0,
            // SAFETY: it takes no pointer. Asking for less niceness than the thread has would be refused.
            sched_nice: unsafe { libc::getpriority(libc::PRIO_PROCESS, 0) },
            sched_priority: priority,
            sched_runtime: slice,
            sched_deadline: 0,
            sched_period: 0,
        };
        // SAFETY: the kernel only reads the structure, whose size it is told. Thread 0 is the calling one.
        unsafe { libc::syscall(libc::SYS_sched_setattr, 0, &raw const attributes, 0) == 0 }
    };
    if !request(libc::SCHED_RR, 1, 0) {
        request(libc::SCHED_OTHER, 0, SLICE_NANOSECONDS);
    }
}
