//! The sound device: a PulseAudio server of the test's own with a null sink, reached through ALSA.

use std::{
    fs,
    io::Read,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use crate::{
    game_window::{GameWindow, wait_for},
    x_server::ChildGuard,
};

/// A program that knows of no sound server but the one in a folder.
fn pulse(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    isolate(&mut command, folder);
    command.stderr(Stdio::null());
    command
}

fn isolate(command: &mut Command, folder: &Path) {
    command.envs(["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"].map(|variable| (variable, folder)));
    command.env("PULSE_SERVER", format!("unix:{}/socket", folder.display())).env("LC_ALL", "C");
    command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
}

fn start_server(folder: &Path) -> ChildGuard {
    let socket = format!("module-native-protocol-unix auth-anonymous=1 socket={}/socket", folder.display());
    let mut server = pulse("pulseaudio", folder);
    server.args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no", "--high-priority=no"]);
    server.args(["-L", "module-null-sink", "-L", &socket]);
    ChildGuard(Some(server.spawn().expect("PulseAudio is needed; ./run test installs it")))
}

/// Waits until the sink has been given something other than silence, and describes the streams that feed it.
fn wait_for_sound(folder: &Path) -> String {
    let streams = || pulse("pactl", folder).args(["list", "sink-inputs"]).output().unwrap().stdout;
    wait_for("a stream", || (!streams().is_empty()).then_some(()));
    let mut recorder = pulse("parec", folder);
    recorder.args(["--device=null.monitor", "--latency-msec=50"]).stdout(Stdio::piped());
    let mut recorder = ChildGuard(Some(recorder.spawn().unwrap()));
    let mut samples = recorder.0.as_mut().unwrap().stdout.take().unwrap();
    wait_for("the tune", || {
        let mut block = [0; 16_384];
        samples.read_exact(&mut block).unwrap();
        block.iter().any(|&byte| byte != 0).then_some(())
    });
    String::from_utf8(streams()).unwrap()
}

/// Waits until the game's sound thread uses no processor time to speak of. One that spins never does.
fn wait_until_idle(game: u32) {
    let ticks = || -> u64 {
        let threads = fs::read_dir(format!("/proc/{game}/task")).unwrap();
        let mut states =
            threads.filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("stat")).ok());
        let state = states.find(|state| state.contains("(audio)")).unwrap();
        state.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum()
    };
    wait_for("the sound thread to idle", || {
        let before = ticks();
        thread::sleep(Duration::from_secs(1));
        (ticks() - before < 3).then_some(())
    });
}

/// Opens the menu with a given kind of ALSA device as the default, and gives the game's process.
fn open_with(window: &mut GameWindow, device: &str) -> u32 {
    let folder = window.user.folder();
    window.user.write("alsa.conf", format!("pcm.default {{ type {device} }}"));
    let mut command = window.command(&[]);
    isolate(command.env("ALSA_CONFIG_PATH", folder.join("alsa.conf")), &folder);
    let game = command.spawn().unwrap();
    let process = game.id();
    window.attach(game);
    process
}

#[test]
fn one_stream_holds_at_most_30_ms_of_sound_and_idles_while_its_device_is_lost() {
    let mut window = GameWindow::new();
    let folder = window.user.folder();
    let server = start_server(&folder);
    wait_for("the server", || folder.join("socket").exists().then_some(()));
    let game = open_with(&mut window, "pulse");
    let streams = wait_for_sound(&folder);
    let queued: Vec<u32> = streams
        .lines()
        .filter_map(|line| line.trim().strip_prefix("Buffer Latency: ")?.strip_suffix(" usec")?.parse().ok())
        .collect();
    assert!(matches!(queued[..], [..=30_000]), "{streams}");
    drop(server);
    wait_until_idle(game);
    let _server = start_server(&folder);
    wait_for_sound(&folder);
    window.quit();
}

#[test]
fn sound_begins_when_a_device_appears_after_the_start() {
    let mut window = GameWindow::new();
    let game = open_with(&mut window, "pulse");
    wait_until_idle(game);
    let _server = start_server(&window.user.folder());
    wait_for_sound(&window.user.folder());
    window.quit();
}

#[test]
fn a_device_that_takes_samples_as_fast_as_they_come_causes_no_busy_loop() {
    let mut window = GameWindow::new();
    let game = open_with(&mut window, "null");
    wait_until_idle(game);
    window.quit();
}
