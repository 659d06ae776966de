//! Tests the rules crate with the oldest Rust that its manifest promises.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::system::has_program;

pub(crate) fn test(sh: &Shell) -> Result<()> {
    let manifest: toml::Table = toml::from_str(&sh.read_file("crates/rules/Cargo.toml")?)?;
    let version = manifest.get("package").and_then(|package| package.get("rust-version")?.as_str());
    let version = version.context("the rules crate has no rust-version of its own")?;
    let bin = toolchain(sh, version)?.join("bin");
    cmd!(sh, "{bin}/rustc --version").run()?;
    let what = ["--package=oanquan-rules", "--all-features", "--locked"];
    cmd!(sh, "{bin}/cargo test {what...} --target-dir target/msrv/build")
        .env("RUSTC", bin.join("rustc"))
        .env("RUSTDOC", bin.join("rustdoc"))
        // The cargo that started this task points it at its own toolchain's libraries.
        .env_remove("LD_LIBRARY_PATH")
        .run()?;
    Ok(())
}

/// Gets the toolchain from rustup, or else from conda-forge, and returns its folder.
fn toolchain(sh: &Shell, version: &str) -> Result<PathBuf> {
    let install = cmd!(sh, "rustup toolchain install {version} --profile minimal --no-self-update");
    if install.ignore_stderr().run().is_ok() {
        return Ok(cmd!(sh, "rustup run {version} rustc --print sysroot").read()?.into());
    }
    let folder = sh.current_dir().join(format!("target/msrv/rust-{version}"));
    if !sh.path_exists(folder.join("bin/cargo")) {
        ensure!(
            has_program("micromamba"),
            "Rust {version} is missing; get it with `rustup toolchain install {version}`"
        );
        // Their dependencies are a C compiler and its libraries, which the system has.
        let host = cmd!(sh, "rustc --print host-tuple").quiet().read()?;
        let packages = [format!("rust={version}"), format!("rust-std-{host}={version}")];
        cmd!(sh, "micromamba create -q -y -p {folder} -c conda-forge {packages...} --no-deps")
            .run()?;
    }
    Ok(folder)
}
