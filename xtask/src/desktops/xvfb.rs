//! A laptop's screen under X11: 1366×768, with a window manager that keeps room for a taskbar.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::process::{Running, wait_for, wait_until};

pub(super) const NEEDS: [(&str, &str); 5] = [
    ("Xvfb", "xvfb"),
    ("xdotool", "xdotool"),
    ("xwininfo", "x11-utils"),
    ("openbox", "openbox"),
    ("import", "imagemagick"),
];
pub(super) const SCREEN: [i32; 2] = [1366, 768];
pub(super) const TASKBAR: i32 = 40;
pub(super) const UNMAXIMIZE: &str = "F2";
pub(super) const CLOSE: &str = "F4";

pub(super) struct Screen<'a> {
    sh: &'a Shell,
    _manager: Running,
    _server: Running,
}

impl<'a> Screen<'a> {
    /// What the shell starts from now on opens here.
    pub(super) fn open(sh: &'a Shell) -> Result<Self> {
        let size = format!("{}x{}x24", SCREEN[0], SCREEN[1]);
        let xvfb = cmd!(sh, "Xvfb -displayfd 1 -screen 0 {size} -nolisten tcp -noreset");
        let mut server =
            Running::start(Command::from(xvfb).stdout(Stdio::piped()).stderr(Stdio::null()))?;
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().context("no pipe")?).read_line(&mut number)?;
        sh.set_var("DISPLAY", format!(":{}", number.trim()));
        sh.set_var("WINIT_X11_SCALE_FACTOR", "1");
        let settings = format!(
            r#"<openbox_config xmlns="http://openbox.org/3.4/rc">
                <margins><bottom>{TASKBAR}</bottom></margins>
                <keyboard>
                    <keybind key="{UNMAXIMIZE}"><action name="Unmaximize"/></keybind>
                    <keybind key="{CLOSE}"><action name="Close"/></keybind>
                </keyboard>
            </openbox_config>"#
        );
        sh.write_file("openbox.xml", settings)?;
        let openbox = cmd!(sh, "openbox --config-file openbox.xml --startup 'touch managed'");
        let manager = Running::start(Command::from(openbox).stderr(Stdio::null()))?;
        wait_until("the window manager", || sh.path_exists("managed"))?;
        Ok(Self { sh, _manager: manager, _server: server })
    }

    fn xdotool(&self, arguments: &[&str]) -> Result<String> {
        Ok(cmd!(self.sh, "xdotool {arguments...}").quiet().ignore_stderr().read()?)
    }

    /// The ids of the programs' windows that can be seen.
    pub(super) fn windows(&self) -> Vec<String> {
        let found = self.xdotool(&["search", "--onlyvisible", "--class", "."]).unwrap_or_default();
        found.lines().map(String::from).collect()
    }

    /// Waits for a window, and for it to have the keyboard.
    pub(super) fn active_window(&self) -> Result<String> {
        wait_for("a window", || {
            self.xdotool(&["getactivewindow"]).ok().filter(|it| self.windows().contains(it))
        })
    }

    pub(super) fn press(&self, keys: &[&str]) -> Result<()> {
        self.xdotool(&[&["key", "--delay", "60"], keys].concat()).map(drop)
    }

    /// The left, the top, the width and the height of a window's content.
    pub(super) fn place(&self, window: &str) -> Option<[i32; 4]> {
        let about = cmd!(self.sh, "xwininfo -id {window}").quiet().read().ok()?;
        let value = |name| about.split_once(name)?.1.split_whitespace().next()?.parse().ok();
        let corner = [value("Absolute upper-left X:")?, value("Absolute upper-left Y:")?];
        Some([corner[0], corner[1], value("Width:")?, value("Height:")?])
    }

    /// Waits for the game to be drawn, and returns its window.
    pub(super) fn drawn_game(&self) -> Result<String> {
        let (window, picture) = (self.active_window()?, self.sh.current_dir().join("screen.ppm"));
        wait_until("the game to be drawn", || {
            cmd!(self.sh, "import -silent -depth 8 -window root {picture}").quiet().run().is_ok()
                && super::player::shows_a_scene(&picture)
        })?;
        Ok(window)
    }

    /// The window must end above the taskbar, and fill the screen only while F11 asks for that.
    pub(super) fn check_fit_and_full_screen(&self, window: &str) -> Result<()> {
        let fits = || {
            self.place(window).is_some_and(|[left, top, width, height]| {
                let is_inside = left >= 0 && top > 0 && left + width <= SCREEN[0];
                is_inside && top + height <= SCREEN[1] - TASKBAR && height > 600
            })
        };
        wait_until("the window to fit above the taskbar", fits)?;
        self.press(&["F11"])?;
        wait_until("full screen", || self.place(window) == Some([0, 0, SCREEN[0], SCREEN[1]]))?;
        self.press(&["alt+Return"])?;
        wait_until("the window to come back from full screen", fits)?;
        println!("the window fits above the taskbar, and goes to full screen and back");
        Ok(())
    }
}
