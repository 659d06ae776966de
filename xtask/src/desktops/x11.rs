//! What needs a window manager or a clock: the window's size, and the turn of the day.

use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use super::player::{self, QUICK};
use super::process::{Running, wait_for, wait_until};
use super::xvfb::{self, SCREEN, Screen};
use crate::system::provide_for_window;

pub(super) fn check(sh: &Shell) -> Result<()> {
    provide_for_window(sh, &xvfb::NEEDS)?;
    let game = super::native_game(sh)?;
    let (sh, _folder) = player::apart(sh)?;
    let screen = Screen::open(&sh)?;
    check_size(&sh, &screen, &game)?;
    check_midnight(&sh, &screen, &game)
}

fn check_size(sh: &Shell, screen: &Screen<'_>, game: &Path) -> Result<()> {
    let start = || {
        wait_until("the last window to go", || screen.windows().is_empty())?;
        let running = Running::start(&mut cmd!(sh, "{game} {QUICK...}").into())?;
        anyhow::Ok((running, screen.drawn_game()?))
    };
    let has_size = |window: &str, size: [i32; 2]| {
        let what = format!("a window of {size:?}");
        wait_until(&what, || screen.place(window).is_some_and(|place| place[2..] == size))
    };
    let (first, window) = start()?;
    screen.check_fit_and_full_screen(&window)?;
    screen.press(&[xvfb::UNMAXIMIZE])?;
    has_size(&window, [1280, 608])?;
    cmd!(sh, "xdotool windowsize {window} 900 500").quiet().run()?;
    wait_until("the size to be saved", || {
        sh.read_file("data/window.json").is_ok_and(|it| it.contains("[900,500]"))
    })?;
    drop(first);

    let (second, window) = start()?;
    has_size(&window, [900, 500])?;
    screen.press(&["F11"])?;
    has_size(&window, SCREEN)?;
    screen.press(&[xvfb::CLOSE])?;
    second.finish("the game")?;

    let (_third, window) = start()?;
    has_size(&window, SCREEN)?;
    screen.press(&["F11"])?;
    has_size(&window, [900, 500])?;
    println!("its size outlives a kill, and full screen outlives closing it");
    Ok(())
}

/// Opens the game in a time zone where midnight is half a minute away, and begins a game after it.
fn check_midnight(sh: &Shell, screen: &Screen<'_>, game: &Path) -> Result<()> {
    const DAY: u64 = 24 * 60 * 60;
    wait_until("the last window to go", || screen.windows().is_empty())?;
    let west = (SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs() + 30) % DAY;
    sh.set_var("TZ", format!("ZONE{}:{:02}:{:02}", west / 3600, west / 60 % 60, west % 60));
    let date = || cmd!(sh, "date -d '-2 seconds' +%F").quiet().read().ok();
    let yesterday = date();
    let _game = Running::start(&mut cmd!(sh, "{game} {QUICK...} --screen=new-game").into())?;
    screen.drawn_game()?;
    ensure!(date() == yesterday, "the window took until after midnight to open");
    let today = wait_for("midnight", || date().filter(|now| Some(now) != yesterday.as_ref()))?;
    // The first key may only show where the focus is.
    wait_until("a game to begin", || {
        screen.press(&["Return"]).ok();
        std::thread::sleep(std::time::Duration::from_secs(1));
        sh.path_exists("data/game.oaq")
    })?;
    let record = player::saved(sh, 0)?;
    ensure!(record.tag("Date") == Some(&today), "on {today} this game was begun:\n{record}");
    println!("a window that is left open over midnight has the new day");
    Ok(())
}
