//! Plays by the keys, and follows the game in its data folder.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, ensure};
use oanquan_rules::{Direction, Record, Side};
use tempfile::TempDir;
use xshell::Shell;

use super::process::wait_for;

/// Flags that make a run quick and repeatable. `--data-dir` is relative, so that wine can use it too.
pub(super) const QUICK: [&str; 5] =
    ["--lang=en", "--seed=1", "--quality=low", "--speed=instant", "--data-dir=data"];

/// A folder for one check, and a shell in it that reaches none of the user's own desktop or files.
pub(super) fn apart(sh: &Shell) -> Result<(Shell, TempDir)> {
    let (sh, folder) = (sh.clone(), tempfile::tempdir()?);
    sh.change_dir(folder.path());
    for name in ["HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"] {
        sh.set_var(name, folder.path());
    }
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "SWAYSOCK"] {
        sh.set_var(name, "");
    }
    sh.set_var("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}/bus", folder.path().display()));
    sh.set_var("ALSA_CONFIG_PATH", folder.path().join("no-sound.conf"));
    sh.set_var("LC_ALL", "C.UTF-8");
    Ok((sh, folder))
}

/// The saved game, once it has so many moves and South is to move or it is over.
pub(super) fn saved(sh: &Shell, moves: usize) -> Result<Record> {
    wait_for(&format!("a saved game of {moves} moves"), || {
        let record = Record::from_bytes(&sh.read_binary_file("data/game.oaq").ok()?).ok()?;
        let game = record.game();
        let is_ready = game.is_over() || game.position().turn() == Side::South;
        (is_ready && game.moves().len() >= moves).then_some(record)
    })
}

/// Plays South's greediest move until the game is over. Keys have their X11 names.
pub(super) fn play_to_the_end(sh: &Shell, press: impl Fn(&[&str]) -> Result<()>) -> Result<Record> {
    let mut record = saved(sh, 0)?;
    loop {
        let (game, played) = (record.game(), record.game().moves().len());
        let greediest =
            game.position().successors().max_by_key(|(_, next)| next.score(Side::South));
        let Some((mv, _)) = greediest.filter(|_| !game.is_over()) else { break };
        let arrow = if mv.direction() == Direction::Right { "Right" } else { "Left" };
        press(&["space", &mv.number().to_string(), arrow])?;
        record = saved(sh, played + 1)?;
        ensure!(record.game().moves()[played] == mv, "the keys for {mv} gave:\n{record}");
    }
    let filed = Record::from_bytes(&sh.read_binary_file("data/games/00001.oaq")?)?;
    ensure!(filed.game() == record.game(), "the finished game was not filed");
    println!(
        "a game of {} moves was played: {}",
        record.game().moves().len(),
        record.game().status()
    );
    Ok(record)
}

/// Whether a PPM file has far more colours than an empty window or a desktop has.
pub(super) fn shows_a_scene(picture: &Path) -> bool {
    let bytes = std::fs::read(picture).unwrap_or_default();
    bytes.as_rchunks::<3>().1.iter().collect::<HashSet<_>>().len() > 2000
}
