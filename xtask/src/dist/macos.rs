//! The programs for both of Apple's processors, with the game as an application.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::{GAME, PROGRAMS, VERSION, compile, copy_notices};

const TARGETS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-apple-darwin"];
const APPLICATION: &str = "Ô Ăn Quan.app";
const EXECUTABLES: &str = "Contents/MacOS";

pub(super) fn build(sh: &Shell, folder: &Path) -> Result<()> {
    cmd!(sh, "rustup target add").args(TARGETS).run().context("both processors need a library")?;
    let [arm, intel] = [compile(sh, Some(TARGETS[0]))?, compile(sh, Some(TARGETS[1]))?];
    for name in PROGRAMS {
        let (halves, whole) = ([arm.join(name), intel.join(name)], folder.join(name));
        cmd!(sh, "lipo -create -output {whole} {halves...}").run()?;
    }
    let application = wrap(sh, folder)?;
    // This signature names nobody. Without one, macOS calls a downloaded application damaged.
    Ok(cmd!(sh, "codesign --force --sign - {application}").run()?)
}

/// Moves the folder's game into an application there, and leaves a link to it for the terminal.
fn wrap(sh: &Shell, folder: &Path) -> Result<PathBuf> {
    let (application, game) = (folder.join(APPLICATION), folder.join(GAME));
    let resources = application.join("Contents/Resources");
    copy_notices(sh, &resources)?;
    sh.copy_file("assets/icons/icon.icns", &resources)?;
    let about = sh.read_file("xtask/macos/Info.plist")?.replace("{{version}}", VERSION);
    sh.write_file(application.join("Contents/Info.plist"), about)?;
    let executables = sh.create_dir(application.join(EXECUTABLES))?;
    cmd!(sh, "mv {game} {executables}").run()?;
    cmd!(sh, "ln -s {APPLICATION}/{EXECUTABLES}/{GAME} {game}").run()?;
    Ok(application)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_application_holds_what_its_list_names_and_the_link_leads_to_the_game() {
        let (sh, folder) = (Shell::new().unwrap(), tempfile::tempdir().unwrap());
        sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
        sh.write_file(folder.path().join(GAME), "the game").unwrap();
        let contents = wrap(&sh, folder.path()).unwrap().join("Contents");

        let list = sh.read_file(contents.join("Info.plist")).unwrap();
        let value = |key: &str| {
            let (_, rest) = list.split_once(&format!("<key>{key}</key><string>")).expect(key);
            rest.split('<').next().unwrap().to_owned()
        };
        assert_eq!(value("CFBundleShortVersionString"), VERSION);
        let executable = contents.join("MacOS").join(value("CFBundleExecutable"));
        assert_eq!(sh.read_file(&executable).unwrap(), "the game");
        let link = folder.path().join(GAME);
        assert_eq!(link.canonicalize().unwrap(), executable.canonicalize().unwrap());
        let icon = contents.join("Resources").join(value("CFBundleIconFile"));
        assert!(sh.read_binary_file(icon).unwrap().starts_with(b"icns"));
    }
}
