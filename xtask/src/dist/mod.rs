//! The three programs as an archive. Linux gets a Debian package too, and macOS an application.

mod debian;
mod macos;

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

pub(crate) use debian::check as check_debian_package;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const GAME: &str = "oanquan";
const PROGRAMS: [&str; 3] = [GAME, "oanquan-engine", "oanquan-puzzlegen"];
const MOST_GAME_BYTES: usize = 30_000_000;
const STAGE: &str = "target/stage";

/// Builds the programs, for this system if no target is named, and returns their folder.
fn compile(sh: &Shell, target: Option<&str>) -> Result<PathBuf> {
    let packages = PROGRAMS.map(|name| format!("--package={name}"));
    let other = target.map(|target| format!("--target={target}"));
    cmd!(sh, "cargo build --profile=dist --locked --target-dir target {packages...} {other...}")
        .run()?;
    let built = Path::new("target").join(target.unwrap_or_default()).join("dist");
    let game = sh.read_binary_file(built.join(format!("{GAME}{EXE_SUFFIX}")))?;
    let bytes = game.len();
    ensure!(
        bytes <= MOST_GAME_BYTES,
        "the game has {bytes} bytes, over the limit of {MOST_GAME_BYTES}"
    );
    ensure!(
        !(cfg!(windows) && game.windows(9).any(|it| it.eq_ignore_ascii_case(b"vcruntime"))),
        "the game needs Visual C++'s DLL; unset RUSTFLAGS, which overrides .cargo/config.toml"
    );
    Ok(built)
}

fn copy_programs(sh: &Shell, from: &Path, to: &Path) -> Result<()> {
    sh.create_dir(to)?;
    let copy = |name| sh.copy_file(from.join(format!("{name}{EXE_SUFFIX}")), to);
    Ok(PROGRAMS.into_iter().try_for_each(copy)?)
}

fn copy_notices(sh: &Shell, to: &Path) -> Result<()> {
    sh.create_dir(to)?;
    let fonts = sh
        .read_dir("assets/fonts")?
        .into_iter()
        .filter(|it| it.extension() == Some("txt".as_ref()));
    let own = ["README.md", "LICENSE-MIT", "LICENSE-APACHE"].map(PathBuf::from);
    Ok(fonts.chain(own).try_for_each(|file| sh.copy_file(file, to))?)
}

/// Packs the notices, and whatever `fill` puts beside them.
fn archive(sh: &Shell, processor: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    let name = format!("oanquan-{VERSION}-{OS}-{processor}");
    let folder = Path::new(STAGE).join(&name);
    copy_notices(sh, &folder)?;
    fill(&folder)?;
    let extension = if cfg!(windows) { "zip" } else { "tar.gz" };
    Ok(cmd!(sh, "tar -a -c -f dist/{name}.{extension} -C {STAGE} {name}").run()?)
}

pub(crate) fn build(sh: &Shell) -> Result<()> {
    sh.remove_path(STAGE)?;
    sh.create_dir("dist")?;
    if cfg!(target_os = "macos") {
        return archive(sh, "universal", |folder| macos::build(sh, folder));
    }
    let built = compile(sh, None)?;
    archive(sh, ARCH, |folder| copy_programs(sh, &built, folder))?;
    if cfg!(target_os = "linux") {
        debian::package(sh, &built, Path::new("dist"), "xz")?;
    }
    Ok(())
}
