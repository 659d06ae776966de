//! Runs cargo for another target, building its standard library where rustup cannot fetch one.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::system::has_program;

pub(crate) fn cargo(
    sh: &Shell,
    task: &str,
    target: &str,
    library: &str,
    what: &[&str],
) -> Result<()> {
    let cargo = |program: &Path| cmd!(sh, "{program} {task} --locked --target {target} {what...}");
    let installed = cmd!(sh, "rustc --print target-libdir --target {target}").quiet().read()?;
    if sh.path_exists(installed)
        || cmd!(sh, "rustup target add {target}").ignore_stderr().run().is_ok()
    {
        return Ok(cargo(Path::new("cargo")).run()?);
    }
    let toolchain = toolchain_with_source(sh).with_context(|| {
        format!(
            "there is no standard library for {target}; get one with `rustup target add {target}`"
        )
    })?;
    // rustc finds its library's source by where its own code is loaded from, and rustup's cargo would
    // point that at the installed toolchain.
    let cargo = cargo(&toolchain.join("bin/cargo")).env_remove("LD_LIBRARY_PATH");
    let cargo = cargo.arg(format!("-Zbuild-std={library}")).env("RUSTC_BOOTSTRAP", "1");
    Ok(cargo.env("RUSTC", toolchain.join("bin/rustc")).run()?)
}

/// This toolchain if it has the standard library's source, or else a copy with conda-forge's added.
fn toolchain_with_source(sh: &Shell) -> Result<PathBuf> {
    const SOURCE: &str = "lib/rustlib/src";
    let installed = PathBuf::from(cmd!(sh, "rustc --print sysroot").quiet().read()?);
    if sh.path_exists(installed.join(SOURCE)) {
        return Ok(installed);
    }
    let about = cmd!(sh, "rustc --version").quiet().read()?;
    let version = about.split(' ').nth(1).context("rustc gives no version")?;
    let copy = sh.current_dir().join(format!("target/toolchain-{version}"));
    if !sh.path_exists(copy.join(SOURCE)) {
        ensure!(has_program("micromamba"), "rustup cannot fetch it, and there is no micromamba");
        sh.remove_path(&copy)?;
        let download = copy.join("download");
        cmd!(
            sh,
            "micromamba create -q -y -p {download} -c conda-forge rust-src={version} --no-deps"
        )
        .run()?;
        let parts = ["bin", "lib"].map(|part| installed.join(part));
        cmd!(sh, "cp -a {parts...} {copy}").run()?;
        // Last, so that a copy with the source is a whole one.
        std::fs::rename(download.join(SOURCE), copy.join(SOURCE))?;
    }
    Ok(copy)
}
