//! The game under sway, with no screen and no X11 to fall back on.

use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use oanquan_rules::Record;
use xshell::{Shell, cmd};

use super::player::{self, QUICK};
use super::process::{Running, wait_for, wait_until};
use crate::system::provide_for_window;

const NEEDS: [(&str, &str); 4] =
    [("sway", "sway"), ("wtype", "wtype"), ("wl-copy", "wl-clipboard"), ("grim", "grim")];
/// The name of the menu entry's file, without `.desktop`.
const MENU_ENTRY: &str = "oanquan";
const NOBODY: u32 = 65534;

pub(super) fn check(sh: &Shell) -> Result<()> {
    provide_for_window(sh, &NEEDS)?;
    ensure!(
        sh.path_exists(format!("xtask/linux/{MENU_ENTRY}.desktop")),
        "the menu entry has moved"
    );
    let game = super::native_game(sh)?;
    let (sh, _folder) = player::apart(sh)?;
    let _sway = start_sway(&sh)?;
    // Each wtype is a keyboard. Without one that stays, the game would miss the others' first keys.
    let _keyboard = Running::start(&mut cmd!(sh, "wtype -s 2000000").into())?;
    let running = Running::start(&mut cmd!(sh, "{game} {QUICK...} --opponent=easy").into())?;
    wait_until("the game to be drawn", || {
        cmd!(sh, "grim -t ppm screen.ppm").quiet().run().is_ok()
            && player::shows_a_scene(&sh.current_dir().join("screen.ppm"))
    })?;
    let window = window(&sh).context("sway has no window")?;
    ensure!(window["app_id"] == MENU_ENTRY, "the app id is {}", window["app_id"]);
    println!("the window's app id is the menu entry's");

    let press = |keys: &[&str]| {
        let keys = keys.iter().flat_map(|key| ["-k", key]);
        Ok(cmd!(sh, "wtype -s 100 {keys...}").quiet().run()?)
    };
    let record = player::play_to_the_end(&sh, press)?;
    check_clipboard(&sh, &record)?;
    for mode in [1, 0] {
        press(&["F11"])?;
        wait_until("F11 to be obeyed", || {
            self::window(&sh).is_some_and(|window| window["fullscreen_mode"] == mode)
        })?;
    }
    println!("it goes to full screen and back");
    cmd!(sh, "swaymsg --quiet kill").quiet().run()?;
    running.finish("the game")
}

fn start_sway(sh: &Shell) -> Result<Running> {
    let folder = sh.current_dir();
    sh.write_file("sway.conf", "xwayland disable\noutput * resolution 960x540\n")?;
    sh.set_var("SWAYSOCK", folder.join("sway.sock"));
    let mut sway = Command::from(cmd!(sh, "sway --config sway.conf"));
    sway.envs([("WLR_BACKENDS", "headless"), ("WLR_RENDERER", "pixman")]).stderr(Stdio::null());
    // sway is for ordinary users, and does not run as root.
    if folder.metadata()?.uid() == 0 {
        for owned in [&folder, &folder.join("sway.conf")] {
            chown(owned, Some(NOBODY), Some(NOBODY))?;
        }
        sway.uid(NOBODY).gid(NOBODY);
    }
    let running = Running::start(&mut sway)?;
    wait_until("sway", || {
        cmd!(sh, "swaymsg --quiet -t get_version").quiet().ignore_stderr().run().is_ok()
    })?;
    sh.set_var("WAYLAND_DISPLAY", "wayland-1");
    Ok(running)
}

/// What sway says of the only window.
fn window(sh: &Shell) -> Option<serde_json::Value> {
    let tree = cmd!(sh, "swaymsg -t get_tree").quiet().read().ok()?;
    let mut nodes: Vec<serde_json::Value> = vec![serde_json::from_str(&tree).ok()?];
    while let Some(node) = nodes.pop() {
        if node["pid"].is_number() {
            return Some(node);
        }
        nodes.extend(node["nodes"].as_array()?.iter().cloned());
    }
    None
}

/// Copies the game. Then pastes another, which opens, and copies that.
fn check_clipboard(sh: &Shell, played: &Record) -> Result<()> {
    let control = |letter: &str| cmd!(sh, "wtype -s 100 -M ctrl {letter} -m ctrl").quiet().run();
    let held = || cmd!(sh, "wl-paste").quiet().ignore_stderr().read().ok();
    let copies = |wanted: &Record| {
        wait_for("the record on the clipboard", || {
            control("c").ok()?;
            let copied = held().filter(|text| text.contains("[Rules "))?.parse::<Record>().ok()?;
            (copied.game() == wanted.game()).then_some(())
        })
    };
    copies(played)?;
    let other = "1R 2R 4R";
    let _offer = Running::start(&mut cmd!(sh, "wl-copy --foreground {other}").into())?;
    wait_until("the other record to be offered", || held().is_some_and(|it| it.trim() == other))?;
    control("v")?;
    std::thread::sleep(std::time::Duration::from_secs(2));
    copies(&other.parse()?)?;
    println!("a record was copied, and one was pasted");
    Ok(())
}
