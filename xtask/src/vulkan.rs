//! A game at each tier, in a real window, under Vulkan's validation layer.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use xshell::{Shell, cmd};

/// The layer writes to the game's output. It is asked for its notes too, as one of them shows that
/// it runs: the loader ignores a layer that it cannot find.
const SETTINGS: &str = "\
khronos_validation.debug_action = VK_DBG_LAYER_ACTION_LOG_MSG
khronos_validation.log_filename = stdout
khronos_validation.report_flags = error,warn,perf,info
khronos_validation.enables = VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT,\
VALIDATION_CHECK_ENABLE_SYNCHRONIZATION_VALIDATION_QUEUE_SUBMIT
";
const GREETING: &str = "Khronos Validation Layer Active";
/// Each run begins with no cache, so that every shader is checked, and the layer notes that.
const NO_CACHE: &str = "Cannot open shader validation cache";

const PAUSE: Duration = Duration::from_millis(250);
/// So many pauses, which only a failing run reaches.
const PATIENCE: usize = 480;

/// Ends its process when it is dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// An X server of its own.
struct Desk<'a> {
    sh: &'a Shell,
    display: String,
    /// The server keeps its screen in this file.
    screen: PathBuf,
    _server: Running,
}

impl<'a> Desk<'a> {
    fn new(sh: &'a Shell, folder: &Path) -> Result<Self> {
        let mut server: Command =
            cmd!(sh, "Xvfb -displayfd 1 -screen 0 700x700x24 -nolisten tcp -fbdir {folder}").into();
        let server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Running(server.context("Xvfb did not start")?);
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().context("no pipe")?).read_line(&mut number)?;
        let (display, screen) = (format!(":{}", number.trim()), folder.join("Xvfb_screen0"));
        Ok(Self { sh, display, screen, _server: server })
    }

    fn xdotool(&self, words: &str) -> Result<String> {
        let words = words.split(' ');
        Ok(cmd!(self.sh, "xdotool {words...}").env("DISPLAY", &self.display).quiet().read()?)
    }

    /// Gives xdotool's commands, and lets the picture change a few times, but at least once.
    fn watch(&self, words: &str) -> Result<()> {
        let mut last = std::fs::read(&self.screen)?;
        self.xdotool(words)?;
        let (mut changes, mut still) = (0, 0);
        while changes < 8 && still < if changes == 0 { PATIENCE } else { 8 } {
            sleep(PAUSE);
            let now = std::fs::read(&self.screen)?;
            (changes, still) = if now == last { (changes, still + 1) } else { (changes + 1, 0) };
            last = now;
        }
        ensure!(changes > 0, "nothing was drawn after `{words}`");
        Ok(())
    }
}

pub(crate) fn validate(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo build --locked --bin oanquan").run()?;
    for (quality, board, time) in
        [("low", "sand", "morning"), ("medium", "wood", "evening"), ("high", "wood", "afternoon")]
    {
        let folder = sh.current_dir().join("target/vulkan").join(quality);
        sh.remove_path(&folder)?;
        sh.write_file(folder.join("vk_layer_settings.txt"), SETTINGS)?;
        sh.write_file(folder.join("game.oaq"), "[Computer \"easy\"]\n\n1. 3R 1R\n")?;
        play(sh, &folder, &["--quality", quality, "--board", board, "--time", time])?;
        let log = folder.join("log.txt");
        let text = sh.read_file(&log)?;
        let messages = complaints(&text);
        ensure!(messages.is_empty(), "{}:\n{}", log.display(), messages.join("\n"));
        println!("{quality}: no message");
    }
    Ok(())
}

/// The ladder, the yard, a game to its end with resizes and a lost device, and closing the window.
fn play(sh: &Shell, folder: &Path, flags: &[&str]) -> Result<()> {
    let (desk, log) = (Desk::new(sh, folder)?, folder.join("log.txt"));
    let start = "--screen ladder --speed fast --lang en --seed 1 --size 480x270".split(' ');
    let program = sh.current_dir().join("target/debug/oanquan");
    let mut game: Command = cmd!(sh, "{program} {start...} {flags...} --data-dir {folder}").into();
    let output = File::create(&log)?;
    game.env("DISPLAY", &desk.display)
        .env("WGPU_BACKEND", "vulkan")
        .env("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation")
        .env("VK_LAYER_SETTINGS_PATH", folder)
        .env("XDG_RUNTIME_DIR", folder)
        .env("XDG_CACHE_HOME", folder)
        // An empty file, so no sound device.
        .env("ALSA_CONFIG_PATH", "/dev/null")
        .env_remove("WAYLAND_DISPLAY")
        .stdin(Stdio::null())
        .stdout(output.try_clone()?)
        .stderr(output);
    let mut game = Running(game.spawn()?);
    let search = format!("search --all --onlyvisible --pid {}", game.0.id());
    let window = wait_for("the window", || desk.xdotool(&search).ok())?;
    desk.watch(&format!("windowfocus --sync {window}"))?;
    let text = sh.read_file(&log)?;
    ensure!(
        text.contains(GREETING) && text.contains("SYNCHRONIZATION_VALIDATION"),
        "the validation layer did not run; Debian has it in vulkan-validationlayers"
    );
    for keys in ["Escape", "Return", "2 Right"] {
        desk.watch(&format!("key {keys}"))?;
    }
    for size in ["470 280", "660 330", "300 500", "480 270"] {
        desk.watch(&format!("windowsize --sync {window} {size}"))?;
    }
    desk.watch("key F9 v")?;
    let mut pits = (1..=5).cycle();
    wait_for("the game to end", || {
        desk.xdotool(&format!("key space {} Right", pits.next()?)).ok()?;
        sh.path_exists(folder.join("games/00001.oaq")).then_some(())
    })?;
    desk.watch("key space Tab")?;
    // With no window manager the window can only be destroyed, which must not happen in a frame.
    let mut last = String::new();
    wait_for("the game to rest", || {
        let now = std::fs::read_to_string(format!("/proc/{}/stat", game.0.id())).ok()?;
        sleep(4 * PAUSE);
        (std::mem::replace(&mut last, now) == last).then_some(())
    })?;
    desk.xdotool(&format!("windowclose {window}"))?;
    wait_for("the game to close", || game.0.try_wait().ok()?).map(drop)
}

fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> Result<T> {
    for _ in 0..PATIENCE {
        match found() {
            Some(it) => return Ok(it),
            None => sleep(PAUSE),
        }
    }
    bail!("it gave up waiting for {what}")
}

/// The first line of all that the layer or the game wrote, but for the layer's two notes.
fn complaints(log: &str) -> Vec<&str> {
    let first_lines = log.lines().filter(|line| !line.is_empty() && !line.starts_with(' '));
    first_lines.filter(|line| !line.contains(GREETING) && !line.contains(NO_CACHE)).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn all_but_the_layers_greeting_is_a_complaint() {
        let log = "UNASSIGNED(INFO / SPEC): Khronos Validation Layer Active:\n    Enables\n\n\
                   SYNC-HAZARD-WRITE-AFTER-WRITE(ERROR / SPEC)\n    Objects: 1\noanquan: failed\n";
        let expected = ["SYNC-HAZARD-WRITE-AFTER-WRITE(ERROR / SPEC)", "oanquan: failed"];
        assert_eq!(super::complaints(log), expected);
    }
}
