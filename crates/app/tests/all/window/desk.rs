//! An X server of the test's own, with the real game running on it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use glam::Vec2;
use tempfile::TempDir;

/// Ends its process when the test does, however that is.
pub(crate) struct Running(pub(crate) Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub(crate) struct Desk {
    display: String,
    _server: Running,
    /// Where the server keeps its screen, as a file.
    screen: TempDir,
}

/// Only a limit on a failing test: a passing one goes on as soon as it can.
#[track_caller]
pub(crate) fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let tries = (0..2400).map(|_| {
        found().or_else(|| {
            sleep(Duration::from_millis(50));
            None
        })
    });
    tries.flatten().next().unwrap_or_else(|| panic!("two minutes passed, waiting for {what}"))
}

impl Desk {
    pub(crate) fn new() -> Self {
        let screen = tempfile::tempdir().expect("a folder");
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-screen",
                "0",
                "1000x1000x24",
                "-nolisten",
                "tcp",
                "-noreset",
            ])
            .arg("-fbdir")
            .arg(screen.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Running)
            .expect("Xvfb is installed");
        let mut number = String::new();
        let announcement = server.0.stdout.take().expect("a pipe");
        BufReader::new(announcement).read_line(&mut number).expect("Xvfb names its display");
        Self { display: format!(":{}", number.trim()), _server: server, screen }
    }

    /// The game's command, with one pixel to a point.
    pub(crate) fn game(&self, data: &Path, [width, height]: [u32; 2]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_oanquan"));
        command
            .args([
                "--lang",
                "en",
                "--seed",
                "1",
                "--size",
                &format!("{width}x{height}"),
                "--data-dir",
            ])
            .arg(data)
            .env("DISPLAY", &self.display)
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("OANQUAN_CACHE_DIR", data.join("cache"))
            .env("XDG_RUNTIME_DIR", data)
            // No sound device, unless the test writes this file.
            .env("ALSA_CONFIG_PATH", data.join("alsa.conf"))
            .env_remove("WAYLAND_DISPLAY")
            .stdin(Stdio::null());
        command
    }

    /// Starts the game, and gives its window the keyboard. Returns the window's id too.
    pub(crate) fn start(&self, game: &mut Command) -> (Running, String) {
        let running = Running(game.spawn().expect("the game starts"));
        let search = ["search", "--all", "--onlyvisible", "--pid", &running.0.id().to_string()];
        let window =
            wait_for("the window", || self.xdotool(&search).lines().next().map(String::from));
        self.xdotool(&["windowfocus", "--sync", &window]);
        (running, window)
    }

    pub(crate) fn xdotool(&self, arguments: &[&str]) -> String {
        let output = Command::new("xdotool").args(arguments).env("DISPLAY", &self.display).output();
        String::from_utf8_lossy(&output.expect("xdotool is installed").stdout).into_owned()
    }

    /// With no window manager the window is at the screen's corner, so its pixels are the screen's.
    pub(crate) fn point(&self, at: Vec2, then: &str) {
        let [x, y] = at.round().to_array().map(|pixel| pixel.to_string());
        self.xdotool(&["mousemove", &x, &y, then, "1"]);
    }

    /// The red, green and blue of a pixel of the screen, whose rows end the server's file.
    pub(crate) fn pixel(&self, at: Vec2) -> [u8; 3] {
        let screen =
            std::fs::read(self.screen.path().join("Xvfb_screen0")).expect("the screen's file");
        let place = screen.len() - 4 * 1000 * 1000 + 4 * (at.y as usize * 1000 + at.x as usize);
        [screen[place + 2], screen[place + 1], screen[place]]
    }

    pub(crate) fn keys(&self, keys: &[&str]) {
        self.xdotool(&[&["key"], keys].concat());
    }
}
