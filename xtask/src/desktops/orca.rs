//! A turn, as the screen reader Orca says it.

use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::player::{self, QUICK};
use super::process::{Running, wait_for, wait_until};
use super::xvfb::{self, Screen};
use crate::system::provide_for_window;

const NEEDS: [(&str, &str); 2] = [("orca", "orca at-spi2-core"), ("dbus-daemon", "dbus")];

/// All that Orca has said so far.
fn speech(sh: &Shell) -> Vec<String> {
    let log = sh.read_binary_file("orca.log").unwrap_or_default();
    let log = String::from_utf8_lossy(&log);
    let said = log.lines().filter_map(|line| line.split_once("SPEECH OUTPUT: '"));
    said.filter_map(|(_, rest)| Some(rest.split_once("' ")?.0.to_owned())).collect()
}

pub(super) fn check(sh: &Shell) -> Result<()> {
    provide_for_window(sh, &[&xvfb::NEEDS[..], &NEEDS].concat())?;
    let game = super::native_game(sh)?;
    let (sh, _folder) = player::apart(sh)?;
    let screen = Screen::open(&sh)?;
    // Orca logs its words whether or not there is a voice, so none is started.
    sh.set_var("SPEECHD_CMD", "/bin/false");
    sh.set_var("GSETTINGS_BACKEND", "memory");
    let address = sh.var("DBUS_SESSION_BUS_ADDRESS")?;
    let bus = cmd!(sh, "dbus-daemon --session --nofork --address={address}");
    let _bus = Running::start(Command::from(bus).stdout(Stdio::null()).stderr(Stdio::null()))?;
    wait_until("the bus", || sh.path_exists("bus"))?;
    let version = cmd!(sh, "orca --version").quiet().read()?;
    let _orca = Running::start(&mut cmd!(sh, "orca --debug-file orca.log").into())?;
    let _game = Running::start(&mut cmd!(sh, "{game} {QUICK...} --opponent=easy").into())?;
    screen.drawn_game()?;

    // Orca writes its log in blocks, so the focus is kept moving until the words come out.
    let hears = |words: &str| {
        wait_for(&format!("Orca ({version}) to say \"{words}\""), || {
            sleep(Duration::from_secs(3));
            let said = speech(&sh).into_iter().find(|said| said.contains(words));
            said.or_else(|| screen.press(&["Tab"]).ok().and(None))
        })
    };
    println!("{version}\nsaid: {}", hears("Pit ")?);
    screen.press(&["3"])?;
    hears("Now choose which way").context(
        "Orca 43 reads controls but has no announcements; Debian 12 has a newer one in backports",
    )?;
    screen.press(&["Right"])?;
    let answer = player::saved(&sh, 2)?.game().moves()[1];
    for turn in ["You: pit 3".into(), format!("Computer: pit {}", answer.number())] {
        let said = hears(&turn)?;
        let is_whole = said.split_once(&turn).is_some_and(|(_, rest)| rest.contains("Score:"));
        ensure!(is_whole, "a turn was not told to its end: {said}");
        println!("said: {said}");
    }
    Ok(())
}
