//! The clipboard and dropped files on Wayland. The compositor is Weston, which like GNOME has no data-control
//! protocol. It shows on the test's X server, which gives it a keyboard and a mouse.

use std::{
    fs::{self, File, Permissions},
    os::unix::fs::PermissionsExt,
    process::{Command, Stdio},
    sync::mpsc,
    time::Duration,
};

use fairground_platform::desktop::Disk;
use fairground_storage::{BuiltIn, levels};

use crate::{
    editor::files_in,
    game_window::{GameWindow, forward_lines, wait_for},
    x_server::ChildGuard,
};

const SOCKET: &str = "wayland-test";
const WIDTH: usize = 1600;
const MAGENTA: [u8; 3] = [255, 0, 255];

/// The game on a Wayland desktop.
struct WaylandDesktop {
    game: ChildGuard,
    _compositor: ChildGuard,
    window: GameWindow,
}

impl WaylandDesktop {
    fn open(arguments: &[&str]) -> Self {
        let mut window = GameWindow::new();
        let folder = window.user.folder();
        fs::set_permissions(&folder, Permissions::from_mode(0o700)).unwrap();
        let mut weston = Command::new("weston");
        window.set_display(weston.env("XDG_RUNTIME_DIR", &folder).stderr(Stdio::null()));
        weston.args(["--backend=x11-backend.so", "--use-pixman", "--no-config", "--idle-time=0"]);
        weston.args(["--width=1600", "--height=900", "--socket", SOCKET]);
        let compositor = ChildGuard(Some(weston.spawn().expect("Weston is needed; ./run test installs it")));
        window.focus("^Weston");
        wait_for("the compositor", || folder.join(SOCKET).exists().then_some(()));
        let mut desktop = Self { game: ChildGuard(None), _compositor: compositor, window };
        let mut game = desktop.client(desktop.window.user.command(arguments));
        game.env("WAYLAND_DEBUG", "client").stderr(File::create(folder.join("protocol.log")).unwrap());
        desktop.game = ChildGuard(Some(game.spawn().unwrap()));
        desktop.wait_for_focus();
        desktop
    }

    fn client(&self, mut command: Command) -> Command {
        let folder = self.window.user.folder();
        command.env("XDG_RUNTIME_DIR", &folder).env("WAYLAND_DISPLAY", SOCKET).env_remove("DISPLAY");
        command.current_dir(folder);
        command
    }

    /// All that the game and the compositor have said to each other.
    fn protocol(&self) -> String {
        fs::read_to_string(self.window.user.folder().join("protocol.log")).unwrap()
    }

    fn wait_for_focus(&self) {
        wait_for("the keyboard", || {
            let protocol = self.protocol();
            let mut keyboard = protocol.lines().filter(|line| line.contains("wl_keyboard"));
            let last = keyboard.rfind(|line| line.contains(".enter(") || line.contains(".leave("));
            last?.contains(".enter(").then_some(())
        });
    }

    fn quit(mut self) {
        self.wait_for_focus();
        self.window.press("ctrl+q");
        let status = wait_for("the program to end", || self.game.0.as_mut().unwrap().try_wait().unwrap());
        self.game.0 = None;
        assert!(status.success());
    }
}

#[test]
fn on_wayland_the_window_has_its_application_id_and_another_program_pastes_what_it_copies() {
    let level = BuiltIn::of_game("snake").next().unwrap();
    let desktop = WaylandDesktop::open(&["edit", level.id]);
    assert!(desktop.protocol().contains(r#"set_app_id("fairground")"#));
    desktop.window.press("ctrl+e");
    wait_for("the copy", || desktop.protocol().contains("wl_data_offer").then_some(()));
    let pasted = desktop.client(Command::new("wl-paste")).output().expect("./run test installs wl-paste");
    let imported = desktop.window.user.run(&["import", String::from_utf8(pasted.stdout).unwrap().trim()]);
    assert!(imported.status == Some(0) && imported.out.contains(r#"game: "snake""#), "{imported:?}");
    desktop.quit();
}

#[test]
fn on_wayland_the_game_pastes_what_another_program_has_copied() {
    let (level, desktop) = (BuiltIn::of_game("snake").next().unwrap(), WaylandDesktop::open(&[]));
    let code = desktop.window.user.run(&["share", level.id]).out;
    let mut copy = desktop.client(Command::new("wl-copy"));
    let _copy =
        ChildGuard(Some(copy.args(["--foreground", "--", &code]).stderr(Stdio::null()).spawn().unwrap()));
    wait_for("the offer", || desktop.protocol().contains(r#".offer("text/plain"#).then_some(()));
    desktop.wait_for_focus();
    desktop.window.press("ctrl+v");
    let file = wait_for("the import", || files_in(&desktop.window, "levels/snake").pop());
    assert_eq!(levels::read(&Disk::default(), &file).unwrap().name, level.load().name);
    desktop.quit();
}

#[test]
fn on_wayland_files_that_are_dropped_on_the_window_are_imported() {
    let (desktop, names) = (WaylandDesktop::open(&[]), ["Café words.ron", "pets.ron"]);
    let window = &desktop.window;
    let level =
        |name: &str| format!(r#"(format: 1, game: "word-scramble", name: "{name}", words: ["cat", "dog"])"#);
    names.iter().for_each(|name| window.user.write(name, level(name)));
    let mut python = desktop.client(Command::new("/usr/bin/python3"));
    python.args(["-c", include_str!("drag_source.py")]).args(names);
    python.envs([
        ("GDK_BACKEND", "wayland"),
        ("NO_AT_BRIDGE", "1"),
        ("DBUS_SESSION_BUS_ADDRESS", "disabled:"),
    ]);
    let mut source = ChildGuard(Some(python.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()));
    let (sender, said) = mpsc::channel();
    forward_lines(source.0.as_mut().unwrap().stdout.take().unwrap(), sender);

    // Weston moves its pointer by as much as X moves its own, so the two agree only after both have been in a corner.
    window.xdotool("mousemove --window %window 1599 899 sleep 0.1 mousemove --window %window 0 0");
    // A press that comes while the window is still opening does not reach it, so each try is a whole drag.
    let x = wait_for("the drag", || {
        let corner = window.picture(None).as_chunks::<3>().0.iter().position(|&pixel| pixel == MAGENTA)?;
        let (x, y) = (corner % WIDTH + 40, corner / WIDTH + 40);
        let [start, near, far] =
            [0, 20, 40].map(|way| format!("mousemove --window %window {} {y} sleep 0.1", x + way));
        window.xdotool(&format!("{near} {start} mousedown 1 {near} {far}"));
        let has_begun = said.recv_timeout(Duration::from_secs(10)).is_ok();
        if !has_begun {
            window.xdotool("mouseup 1");
        }
        has_begun.then_some(x)
    });
    let mut wiggle = [20, 40].into_iter().cycle();
    // Wherever Weston has put the game's window, it covers both of these places.
    let target = if x < WIDTH / 2 { 1150 } else { 450 };
    wait_for("the game to accept the drag", || {
        window.xdotool(&format!("mousemove --window %window {} 450", target + wiggle.next().unwrap()));
        desktop.protocol().contains(".action(1)").then_some(())
    });
    window.xdotool("mouseup 1");
    wait_for("both imports", || (files_in(window, "levels/word-scramble").len() == 2).then_some(()));
    wait_for("the source to be told", || source.0.as_mut().unwrap().try_wait().unwrap());
    source.0 = None;
    window.click(target as u32, 450);
    desktop.quit();
}
