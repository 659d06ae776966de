//! The programs and libraries that the window, browser and Python tests need on Linux.

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

enum Sign {
    Program(&'static str),
    Library(&'static str),
}

/// How to tell that each is there, and the Debian packages that bring it.
const NEEDS: [(Sign, &str); 15] = [
    (Sign::Program("chromium"), "chromium"),
    (Sign::Program("node"), "nodejs"),
    (Sign::Program("npm"), "npm"),
    (Sign::Program("python3"), "python3"),
    (Sign::Program("Xvfb"), "xvfb"),
    (Sign::Program("xdotool"), "xdotool"),
    // The library's own package has different names in different releases; this one brings it.
    (Sign::Library("libasound.so.2"), "libasound2-plugins"),
    (Sign::Library("libvulkan.so.1"), "libvulkan1"),
    (Sign::Library("libvulkan_lvp.so"), "mesa-vulkan-drivers"),
    (Sign::Library("libEGL.so.1"), "libegl1"),
    (Sign::Library("libEGL_mesa.so.0"), "libegl-mesa0 libgl1-mesa-dri"),
    (Sign::Library("libxkbcommon-x11.so.0"), "libxkbcommon-x11-0"),
    (Sign::Library("libXcursor.so.1"), "libxcursor1"),
    (Sign::Library("libXi.so.6"), "libxi6"),
    (Sign::Library("libX11-xcb.so.1"), "libx11-xcb1"),
];

pub(crate) fn has_program(name: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path).any(|folder| folder.join(name).is_file())
}

fn missing_packages(sh: &Shell) -> Vec<&'static str> {
    let libraries = cmd!(sh, "/sbin/ldconfig -p").quiet().read().unwrap_or_default();
    let missing = NEEDS.iter().filter(|(sign, _)| match sign {
        Sign::Program("chromium") => {
            let others = ["chromium", "chromium-browser", "google-chrome"];
            std::env::var_os("CHROMIUM").is_none() && !others.into_iter().any(has_program)
        }
        Sign::Program(name) => !has_program(name),
        Sign::Library(name) => !libraries.contains(name),
    });
    missing.flat_map(|(_, packages)| packages.split(' ')).collect()
}

/// Installs what is missing if that needs no password, and otherwise names it.
pub(crate) fn provide_for_tests(sh: &Shell) -> Result<()> {
    let packages = if cfg!(target_os = "linux") { missing_packages(sh) } else { Vec::new() };
    install(sh, &packages)
}

/// The same for programs, each with the Debian packages that bring it.
pub(crate) fn provide(sh: &Shell, programs: &[(&str, &str)]) -> Result<()> {
    let missing = programs.iter().filter(|(program, _)| !has_program(program));
    install(sh, &missing.flat_map(|(_, packages)| packages.split(' ')).collect::<Vec<_>>())
}

/// The same for a check that opens the game's window, which needs its libraries too.
#[cfg(target_os = "linux")]
pub(crate) fn provide_for_window(sh: &Shell, programs: &[(&str, &str)]) -> Result<()> {
    let mut libraries = missing_packages(sh);
    libraries.retain(|name| name.starts_with("lib") || name.starts_with("mesa"));
    install(sh, &libraries)?;
    provide(sh, programs)
}

pub(crate) fn install(sh: &Shell, packages: &[&str]) -> Result<()> {
    if packages.is_empty() {
        return Ok(());
    }
    let is_root = cmd!(sh, "id -u").quiet().read()? == "0";
    let may_install = is_root || cmd!(sh, "sudo -n true").quiet().ignore_stderr().run().is_ok();
    if !(may_install && has_program("apt-get")) {
        let packages = packages.join(" ");
        bail!("this needs more. On Debian or Ubuntu:\n    sudo apt install {packages}");
    }
    let sudo: &[&str] = if is_root { &[] } else { &["sudo", "-n"] };
    cmd!(sh, "env {sudo...} apt-get update -qq").run()?;
    let install = ["install", "-qq", "-y", "--no-install-recommends"];
    cmd!(sh, "env {sudo...} env DEBIAN_FRONTEND=noninteractive apt-get {install...} {packages...}")
        .run()?;
    Ok(())
}
