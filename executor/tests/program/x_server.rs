//! A virtual screen, and control of its keyboard and mouse. The tests of the Fyrox editor use it too.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

/// Only a hang takes this long. No test depends on how fast the machine is.
pub const TIMEOUT: Duration = Duration::from_secs(300);

/// A process that ends with the test, however that ends.
pub struct ChildGuard(pub Option<Child>);

impl Drop for ChildGuard {
    fn drop(&mut self) {
        if let Some(child) = &mut self.0 {
            // A plain request lets the X server remove its socket.
            Command::new("kill").arg(child.id().to_string()).status().ok();
            child.wait().ok();
        }
    }
}

/// An X server with no window manager.
pub struct XServer {
    window: String,
    display: String,
    _server: ChildGuard,
}

impl XServer {
    pub fn new() -> Self {
        let arguments = ["-displayfd", "1", "-screen", "0", "1600x900x24", "-nolisten", "tcp", "-noreset"];
        let server =
            Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = server.expect("Xvfb is needed; ./run test installs it");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { window: String::new(), display: format!(":{number}"), _server: ChildGuard(Some(server)) }
    }

    /// Puts any program on this screen.
    pub fn set_display(&self, command: &mut Command) {
        command
            .env("DISPLAY", &self.display)
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env_remove("WAYLAND_DISPLAY");
    }

    /// Waits for a window whose title or class matches a pattern, and works on that one from then on.
    pub fn focus(&mut self, title: &str) {
        self.window = wait_for("the window", || {
            Some(self.xdotool(&format!("search --onlyvisible --name --class {title}")))
                .filter(|id| !id.is_empty())
        });
        self.xdotool("windowfocus --sync %window");
    }

    /// Taps keys, given by their X names with spaces between.
    pub fn press(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    /// Clicks at a place in the window.
    pub fn click(&self, x: u32, y: u32) {
        self.xdotool(&format!("mousemove --window {} {x} {y} click 1", self.window));
    }

    /// Runs xdotool on this screen. `%window` stands for the window.
    pub fn xdotool(&self, arguments: &str) -> String {
        let arguments = arguments.replace("%window", &self.window);
        let output =
            Command::new("xdotool").args(arguments.split(' ')).env("DISPLAY", &self.display).output();
        String::from_utf8_lossy(&output.expect("xdotool is needed; ./run test installs it").stdout)
            .trim()
            .to_owned()
    }

    /// The pixels of the window, or of a part given as `WxH+X+Y`: red, green and blue.
    pub fn picture(&self, part: Option<&str>) -> Vec<u8> {
        self.capture(&self.window, part)
    }

    /// The same of any window, or of `root` for the whole screen.
    pub fn capture(&self, window: &str, part: Option<&str>) -> Vec<u8> {
        // Given a window that has gone, it waits for a click on another.
        let mut import = Command::new("timeout");
        import
            .args(["10", "import", "-silent", "-window", window, "-depth", "8"])
            .args(part.into_iter().flat_map(|part| ["-crop", part]));
        import
            .arg("rgb:-")
            .env("DISPLAY", &self.display)
            .output()
            .expect("ImageMagick is needed; ./run test installs it")
            .stdout
    }

    pub fn color_at(&self, x: u32, y: u32) -> [u8; 3] {
        self.picture(Some(&format!("1x1+{x}+{y}"))).try_into().unwrap_or_default()
    }
}

/// Tries again and again until `attempt` gives something.
pub fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(result) = attempt() {
            return result;
        }
        assert!(start.elapsed() < TIMEOUT, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(50));
    }
}
